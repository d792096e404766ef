use itertools::Itertools;
use num_bigint::BigUint;
use proptest::prelude::*;

use super::*;
use crate::city::{Cell, City};
use crate::engine::puzzle::{Options, Puzzle};
use crate::engine::scene::{Shape, Text};
use crate::engine::trace::Position;
use crate::engine::trace::plain_run::seeded;
use crate::ladder::{Algorithm, Budget, Ladder};

const LADDER: &str = "4 4 5\n1 3\n2 2\n4 1\n5 3\n";
const CITY: &str = "3 4\n0 0 0 0\n0 2 0 1\n1 0 0 0\n";

pub(crate) fn board<P: Shown>(puzzle: P, algorithm: &str) -> Board<P> {
    let settings = P::settings(&Options { algorithm: Some(algorithm.into()), ..Options::default() }).unwrap();
    let board = Board::running(puzzle, settings, Place::default());
    assert!(board.run.is_some());
    board
}

fn figure<P: Shown>(board: &mut Board<P>, position: &str) -> Scene {
    board.seek(position.parse().unwrap());
    board.scene(Viewport::figure(board.puzzle.layout()), &Overlay::default(), &Look::default())
}

pub(crate) fn texts(scene: &Scene) -> Vec<&Text> {
    scene.shapes.iter().filter_map(|shape| if let Shape::Text(text) = shape { Some(text) } else { None }).collect()
}

fn stroke(path: &[(usize, usize)], brush: u8, rectangle: bool) -> Edit {
    let path = path.iter().map(|&(row, column)| Spot::new(row, column)).collect();
    Edit::Stroke(Stroke { path, brush, rectangle, finished: true })
}

pub(crate) fn random<P: Shown>(any: &P, rows: usize, columns: usize, density: u8, seed: u32) -> P {
    any.edited(&Edit::Random { rows, columns, density, answer: None, seed }).unwrap()
}

pub(crate) fn ladder() -> Ladder {
    Ladder::parse(LADDER).unwrap()
}

pub(crate) fn city() -> City {
    City::parse(CITY).unwrap()
}

#[test]
fn figures_match_their_snapshots() {
    insta::assert_snapshot!("ladder", figure(&mut board(ladder(), "backtracking"), "4").to_svg());
    insta::assert_snapshot!("city", figure(&mut board(city(), "table"), "7").to_svg());
}

#[test]
fn a_picture_does_not_depend_on_the_way_there() {
    for algorithm in ["table", "table-outgoing", "recursion", "memo", "dfs"] {
        let mut wandering = board(city(), algorithm);
        let others = ["999", "0", "9"].map(|position| figure(&mut wandering, position));
        let scene = figure(&mut wandering, "5");
        assert_eq!(scene, figure(&mut board(city(), algorithm), "5"));
        assert!(!others.contains(&scene));
    }
}

#[test]
fn a_scene_holds_only_what_is_in_view() {
    let mut board = board(random(&city(), 500, 500, 30, 1), "table");
    board.seek("200000".parse().unwrap());
    let far = Viewport::fit(board.puzzle.layout(), Point::new(800.0, 600.0));
    let shapes = |view| board.scene(view, &Overlay::default(), &Look::default()).shapes;
    let images = |shapes: &[Shape]| shapes.iter().filter(|shape| matches!(shape, Shape::Image { .. })).count();
    let (far, near) = (shapes(far), shapes(far.zoomed(70.0, Point::new(400.0, 300.0))));
    assert!(images(&far) == 1 && far.len() < 100);
    assert!(images(&near) == 0 && (100..2000).contains(&near.len()));
}

fn position<P: Shown>(board: &Board<P>) -> String {
    board.frame.as_ref().unwrap().position.to_string()
}

#[test]
fn an_edit_keeps_the_end_always_and_a_step_while_the_length_holds() {
    let after = |place: &str, edit: Edit| {
        let mut board = board(city(), "table");
        board.seek(place.parse().unwrap());
        board.edit(&edit).unwrap();
        position(&board)
    };
    let larger = || Edit::Resize { rows: 4, columns: 4 };
    assert_eq!(after("7", stroke(&[(0, 2)], 1, false)), "7");
    assert_eq!(after("7", larger()), "0");
    for end in ["end", "12", "999"] {
        assert_eq!(after(end, larger()), "16");
    }
}

#[test]
fn a_refused_edit_changes_nothing() {
    let mut board = board(ladder(), "backtracking");
    let before = figure(&mut board, "4");
    assert!(board.edit(&Edit::Resize { rows: 0, columns: 4 }).is_err());
    assert_eq!(board.scene(before.view, &Overlay::default(), &Look::default()), before);
}

#[test]
fn each_move_of_a_drag_starts_from_the_board_before_it() {
    let mut board = board(ladder(), "backtracking");
    board.seek("4".parse().unwrap());
    board.preview(&stroke(&[(2, 2), (3, 3)], 0, false)).unwrap();
    assert_eq!((board.puzzle.to_text(), position(&board)), ("4 4 5\n1 3\n3 3\n4 1\n5 3\n".into(), "0".into()));
    board.edit(&stroke(&[(2, 2), (3, 3), (2, 2)], 0, false)).unwrap();
    assert_eq!((board.puzzle.to_text(), position(&board)), (LADDER.into(), "4".into()));
}

#[test]
fn a_solution_from_elsewhere_is_kept_until_the_puzzle_or_the_budget_changes() {
    let settings = |algorithm: &str, budget: &str| {
        Ladder::settings(&Options {
            algorithm: Some(algorithm.into()),
            budget: Some(budget.into()),
            ..Options::default()
        })
        .unwrap()
    };
    // No solver gives this one, so it shows where a solution came from.
    let given = crate::ladder::Solution::from(None);
    let mut board = board(ladder(), "backtracking");
    board.solved(given.clone(), Place::End);
    board.preview(&Edit::Clear).unwrap();
    board.load(ladder(), settings("combinations", "3"), RunChoice::Algorithm, Place::End);
    assert_eq!(board.solution, Some(given));
    board.load(ladder(), settings("combinations", "4"), RunChoice::Algorithm, Place::End);
    assert_eq!(board.solution.unwrap().answer, 2);
}

#[test]
fn a_run_that_cannot_open_leaves_the_solution_and_says_why() {
    let mut board = board(city(), "dfs");
    board.seek(Place::End);
    board.edit(&Edit::Resize { rows: 1, columns: 501 }).unwrap();
    assert!(board.frame.is_none() && board.solution.unwrap().answer == 1);
    assert!(board.refusal.as_ref().unwrap().to_string().contains("500 × 500"));
    board.edit(&Edit::Resize { rows: 1, columns: 1 }).unwrap();
    assert_eq!((position(&board), board.refusal), ("3".into(), None));
}

#[test]
fn ladder_strokes_add_remove_and_move_rungs() {
    let after = |path: &[(usize, usize)]| ladder().edited(&stroke(path, 0, false)).unwrap().to_text();
    assert_eq!(after(&[(3, 1)]), "4 5 5\n1 3\n2 2\n3 1\n4 1\n5 3\n");
    assert_eq!(after(&[(2, 2)]), "4 3 5\n1 3\n4 1\n5 3\n");
    assert_eq!(after(&[(2, 2), (3, 3)]), "4 4 5\n1 3\n3 3\n4 1\n5 3\n");
    // A drag skips the slot that touches a rung, and a rung that is dropped on such a slot goes back.
    assert_eq!(after(&[(1, 1), (3, 1)]), "4 6 5\n1 1\n1 3\n2 2\n3 1\n4 1\n5 3\n");
    assert_eq!(after(&[(2, 2), (1, 2)]), LADDER);
}

#[test]
fn city_edits_spare_the_start_and_the_goal() {
    let after = |edit: Edit| city().edited(&edit).unwrap().to_text();
    assert_eq!(after(stroke(&[(2, 3), (0, 0)], 1, true)), "3 4\n0 1 1 1\n1 1 1 1\n1 1 1 0\n");
    assert_eq!(after(stroke(&[(0, 0), (0, 3)], 2, false)), "3 4\n0 2 2 2\n0 2 0 1\n1 0 0 0\n");
    assert_eq!(after(stroke(&[(1, 1)], 2, false)), "3 4\n0 0 0 0\n0 0 0 1\n1 0 0 0\n");
    assert_eq!(after(Edit::Resize { rows: 2, columns: 4 }), "2 4\n0 0 0 0\n0 2 0 0\n");
}

#[test]
fn a_random_ladder_has_the_chosen_answer() {
    for (answer, (rows, columns), density) in itertools::iproduct!(-1..=3, [(6, 5), (30, 10), (200, 32)], [10, 40]) {
        let edit = Edit::Random { rows, columns, density, answer: Some(answer), seed: 7 };
        assert_eq!(ladder().edited(&edit).unwrap().solve(Algorithm::Cycles, Budget::default()).unwrap().answer, answer);
    }
    assert!(ladder().edited(&Edit::Random { rows: 1, columns: 2, density: 50, answer: Some(3), seed: 7 }).is_err());
}

#[test]
fn heat_reaches_the_same_cells_past_the_range_of_floats() {
    for side in [500, 600] {
        let mut walled = City::new(side, side).unwrap();
        walled.set(Spot::new(0, 1), Cell::Blocked).unwrap();
        let (reach, traffic) = (walled.cut_off().shades, walled.traffic().shades);
        let unreached = |shades: &[u8]| shades.iter().positions(|&shade| shade == 0).collect::<Vec<_>>();
        assert_eq!(unreached(&reach), (1..side).collect::<Vec<_>>());
        assert_eq!(unreached(&traffic), unreached(&reach));
        assert!(traffic[side] > 250 && traffic[side * (side - 1)] == 1);
    }
}

/// Seeks, draws and describes a board in ways that a page may.
fn exercise<P: Shown>(mut board: Board<P>, step: usize, size: (f64, f64), zoom: f64) -> Result<(), TestCaseError> {
    let length = board.run.as_ref().unwrap().length().clone();
    let position = Position { step: BigUint::from(step) % length, inner: Some(step % 9) };
    board.seek(Place::At(position.clone()));
    prop_assert_eq!(&board.frame.as_ref().unwrap().position.step, &position.step);
    let fitted = Viewport::fit(board.puzzle.layout(), Point::new(size.0, size.1));
    let view = fitted.zoomed(zoom, Point::new(size.1, size.0)).panned(Point::new(size.0, -size.1));
    let spot = Spot::new(step % 8, step % 7);
    let look = Look { progress: 0.4, hover: Some(spot), cursor: Some(spot), marks: vec![spot], ..Look::default() };
    let svg = board.scene(view, &Overlay::default(), &look).to_svg();
    prop_assert!(svg.ends_with("</svg>\n") && !svg.contains("18446744073709551"), "a length is not finite");
    prop_assert!(
        !board
            .run
            .as_ref()
            .unwrap()
            .code(&position, crate::engine::text::Language::Java, None)
            .unwrap()
            .arrays
            .is_empty()
    );
    if board.holds(spot) {
        prop_assert_eq!(board.hit(view, view.to_screen(P::centre(spot)), false), Some(spot));
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_view_of_any_step_is_drawn(
        (rows, columns, density, seed) in (1..7usize, 2..7usize, 0..100u8, any::<u32>()),
        step in 0..5000usize, size in (1.0..1500.0, 1.0..900.0), zoom in 0.2..40.0,
    ) {
        for algorithm in ["backtracking", "combinations", "cycles"] {
            exercise(board(random(&ladder(), rows, columns, density, seed), algorithm), step, size, zoom)?;
        }
        for algorithm in ["table", "table-outgoing", "recursion", "memo", "dfs"] {
            exercise(board(random(&city(), rows, columns - 1, density, seed), algorithm), step, size, zoom)?;
        }
    }

    #[test]
    fn a_cell_report_agrees_with_changing_the_cell(density in 0..70u8, seed: u32, row in 0..5usize, column in 0..6usize) {
        let (city, spot) = (random(&city(), 5, 6, density, seed), Spot::new(row, column));
        let report = city.report(spot).unwrap();
        let mut changed = city.clone();
        let toggled = changed.set(spot, if report.cell == Cell::Blocked { Cell::Free } else { Cell::Blocked });
        prop_assert_eq!(report.otherwise, toggled.ok().map(|()| changed.exact_count().to_string()));
        if report.cell != Cell::Blocked {
            let share = report.through.parse::<f64>().unwrap() / city.exact_count().to_string().parse::<f64>().unwrap();
            let shade = city.traffic().shades[city.index_of(spot)];
            prop_assert_eq!(shade == 0, report.through == "0");
            prop_assert!((f64::from(shade) - 1.0 - 254.0 * share.sqrt()).abs() < 4.0);
        }
    }
}
