//! What must hold of a picture, at the sizes at which people see it.

use std::rc::Rc;

use itertools::{Itertools, iproduct};

use super::tests::{board, city, ladder, random, texts};
use super::*;
use crate::city::{self, City, Counts, Held};
use crate::engine::code::Indices;
use crate::engine::run::Happening;
use crate::engine::run::Mistaken;
use crate::engine::scene::{Color, Face, Rect, Shape, Text};
use crate::ladder::{self, Ladder, Mark};

const SCREENS: [(f64, f64); 5] = [(390.0, 260.0), (420.0, 230.0), (390.0, 520.0), (760.0, 460.0), (1200.0, 860.0)];

fn fitted<P: Shown>(board: &Board<P>, (width, height): (f64, f64), look: &Look) -> Scene {
    board.scene(Viewport::fit(board.puzzle.layout(), Point::new(width, height)), &Overlay::default(), look)
}

fn indexed(scale: i32, offset: i32) -> Look {
    Look { indices: Some(Indices::of_row_and_column((1, offset), (scale, offset))), ..Look::default() }
}

fn lines(scene: &Scene, color: Color) -> Vec<(&[Point], f64)> {
    let line = |shape| match shape {
        &Shape::Line { ref points, pen } if pen.color == color => Some((&points[..], pen.width)),
        _ => None,
    };
    scene.shapes.iter().filter_map(line).collect()
}

/// Every text is on the screen, large enough to read, and clear of other texts and of whatever is filled in after it.
fn assert_legible(scene: &Scene, case: &str) {
    let screen = Rect { min: Point::default(), max: scene.view.size };
    for (at, shape) in scene.shapes.iter().enumerate() {
        let Shape::Text(text) = shape else { continue };
        let bounds = text.bounds();
        assert!(screen.contains(bounds.min) && screen.contains(bounds.max) && text.size >= 7.0, "{case}: {text:?}");
        for later in &scene.shapes[at + 1..] {
            let hides = match later {
                Shape::Text(other) => other.bounds().overlaps(bounds),
                Shape::Box { rect, fill: Some(_), .. } => rect.overlaps(bounds),
                Shape::Polygon { points, .. } => points.iter().any(|&point| bounds.contains(point)),
                _ => false,
            };
            assert!(!hides, "{case}: {text:?} lies under {later:?}");
        }
    }
}

fn assert_legible_throughout<P: Shown>(puzzle: &P, algorithm: &str, look: &Look) {
    let mut board = board(puzzle.clone(), algorithm);
    let length = board.run.as_ref().unwrap().length().clone();
    for step in (0..=12u8).map(|twelfth| &length * twelfth / 12u8).dedup() {
        board.seek(Place::At(step.clone().into()));
        for screen in SCREENS {
            let size = puzzle.facts().size;
            assert_legible(&fitted(&board, screen, look), &format!("{algorithm} on {size:?} at {step} in {screen:?}"));
        }
    }
}

#[test]
fn no_text_is_crowded_or_hidden() {
    for (rows, columns) in [(1, 2), (5, 4), (12, 7), (30, 10), (60, 32)] {
        for algorithm in ["backtracking", "cycles"] {
            let edit = Edit::Random { rows, columns, density: 20, answer: Some(i32::from(rows > 1) * 2), seed: 3 };
            assert_legible_throughout(&ladder().edited(&edit).unwrap(), algorithm, &indexed(2, -1));
        }
    }
    for (rows, columns, density) in [(1, 1, 0), (4, 5, 30), (3, 20, 0), (9, 9, 20), (15, 15, 0), (120, 120, 5)] {
        for (algorithm, offset) in [("table", 1), ("memo", 0), ("dfs", 0)] {
            assert_legible_throughout(&random(&city(), rows, columns, density, 3), algorithm, &indexed(1, offset));
        }
    }
}

#[test]
fn the_current_cell_and_its_feeders_always_show_their_counts() {
    let mut board = board(City::new(15, 15).unwrap(), "table");
    board.seek("224".parse().unwrap());
    for screen in SCREENS.into_iter().chain([(420.0, 210.0)]) {
        let scene = fitted(&board, screen, &Look::default());
        let written = |count: u32| texts(&scene).iter().filter(|text| text.words == count.to_string()).count();
        // The goal takes C(27, 13) routes from each side, and each feeder takes C(26, 13) and C(26, 12).
        assert!(written(20_058_300) == 2 && written(10_400_600) >= 2 && written(9_657_700) >= 2, "{screen:?}");
    }
}

#[test]
fn every_step_of_a_table_shows_its_counts_on_a_phone() {
    let choose = |n: usize, k: usize| (1..=k).fold(1, |ways, i| ways * (n + 1 - i) / i);
    let screens = SCREENS.into_iter().chain([(360.0, 175.0), (360.0, 260.0), (360.0, 360.0), (320.0, 220.0)]);
    let mut unshown = Vec::new();
    for (side, screen) in iproduct!([7, 10, 15], screens) {
        let mut board = board(City::new(side, side).unwrap(), "table");
        // The first row and column come before these steps.
        for step in 2 * side - 1..side * side {
            board.seek(step.to_string().parse().unwrap());
            let Spot { row, column } = board.frame.as_ref().unwrap().focus.unwrap();
            let scene = fitted(&board, screen, &Look::default());
            let is_written = |count: usize| texts(&scene).iter().any(|text| text.words == count.to_string());
            if ![row, column].into_iter().all(|along| is_written(choose(row + column - 1, along))) {
                unshown.push(format!("{side} × {side} on {screen:?}"));
            }
        }
    }
    assert_eq!(unshown.iter().dedup_with_count().collect_vec(), []);
}

#[test]
fn a_close_up_never_covers_the_step_or_much_of_the_map() {
    for (side, screen) in iproduct!([4, 7, 15, 60], SCREENS.into_iter().chain([(360.0, 175.0), (180.0, 150.0)])) {
        let mut board = board(City::new(side, side).unwrap(), "table");
        for step in (0..side * side).step_by(side - 1) {
            board.seek(step.to_string().parse().unwrap());
            let scene = fitted(&board, screen, &Look::default());
            let Some(lens) = scene.floating else { continue };
            let covers = |spot: Spot| lens.contains(scene.view.to_screen(City::centre(spot)));
            let covered = iproduct!(0..side, 0..side).filter(|&(row, column)| covers(Spot::new(row, column))).count();
            assert!(covered * 5 <= side * side, "{covered} cells of {side} × {side} on {screen:?}");
            assert!(!covers(board.frame.as_ref().unwrap().focus.unwrap()));
        }
    }
}

#[test]
fn a_small_city_shows_its_counts_in_its_cells_on_a_phone() {
    let mut board = board(City::new(4, 5).unwrap(), "table");
    board.seek("19".parse().unwrap());
    let scene = fitted(&board, (360.0, 175.0), &Look::default());
    // C(6, 2) routes reach the goal from above, and C(6, 3) from the left.
    assert!(["15", "20"].iter().all(|count| texts(&scene).iter().any(|text| text.words == *count)));
    assert_eq!(scene.floating, None);
    assert_legible(&scene, "a phone");
}

#[test]
fn gaps_are_numbered_and_a_program_s_indices_stand_opposite() {
    let scene = fitted(&board(ladder(), "backtracking"), (760.0, 460.0), &indexed(2, -1));
    let (view, all) = (scene.view, texts(&scene));
    let along = |keep: &dyn Fn(&Text) -> bool| all.iter().filter(|text| keep(text)).map(|text| &text.words).join(" ");
    for gap in 1..=3 {
        let x = view.to_screen(Ladder::centre(Spot::new(1, gap))).x;
        assert_eq!(along(&|text| (text.at.x - x).abs() < 1.0), format!("{gap} {}", 2 * gap - 1));
    }
    for row in 1..=5 {
        let y = view.to_screen(Ladder::centre(Spot::new(row, 1))).y;
        assert_eq!(along(&|text| (text.at.y - y).abs() < 1.0), format!("{row} {}", row - 1));
    }
    assert_eq!(along(&|text| text.face == Face::Code && text.words.len() > 1), "column row");
}

#[test]
fn only_indices_that_differ_from_the_board_s_are_named_and_in_the_page_s_language() {
    let names = |look: Look| {
        let scene = fitted(&board(city(), "table"), (760.0, 460.0), &look);
        texts(&scene).iter().map(|text| &text.words).filter(|words| words.starts_with(char::is_alphabetic)).join(" ")
    };
    assert_eq!(names(indexed(1, 0)), "");
    assert_eq!(names(indexed(1, 1)), "column row");
    assert_eq!(names(Look { korean: true, ..indexed(1, 1) }), "코드열 코드행");
}

#[test]
fn a_ladder_uses_a_small_screen() {
    for ((rows, lines), (width, height)) in iproduct!([(5, 4), (8, 5), (30, 10)], [SCREENS[0], SCREENS[1]]) {
        let size = Viewport::fit(Ladder::new(lines, rows).unwrap().layout(), Point::new(width, height)).bounds().size();
        assert!(size.x >= width * 0.7 && size.y >= height * 0.6, "{rows} rows in {width} × {height}: {size:?}");
    }
}

#[test]
fn a_route_on_a_large_city_is_seen_at_the_width_of_a_blog() {
    let mut board = board(City::new(500, 500).unwrap(), "table");
    board.seek(Place::End);
    let spots = Spot::new(0, 0).line_to(Spot::new(499, 499));
    let overlay = Overlay { kind: OverlayKind::Answer, spots, ..Overlay::default() };
    for view in
        [Viewport::figure(board.puzzle.layout()), Viewport::fit(board.puzzle.layout(), Point::new(700.0, 700.0))]
    {
        let scene = board.scene(view, &overlay, &Look::default());
        let [(points, width)] = lines(&scene, scene.theme.right_answer)[..] else { panic!("not one route") };
        assert!(points.len() == 999 && width * 700.0 / view.size.x >= 2.5, "{width} of {:?}", view.size);
    }
}

#[test]
fn revealing_brings_any_spot_clear_of_the_margins() {
    fn reveal<P: Shown>(puzzle: &P) {
        let Facts { first_spot: first, last_spot: last, .. } = puzzle.facts();
        let spots = [first, last, Spot::new(first.row, last.column), Spot::new(last.row / 2 + 1, first.column)];
        for ((width, height), zoom, pan, spot) in iproduct!(SCREENS, [1.0, 1.3, 9.0, 900.0], [-1e6, 90.0, 1e6], spots) {
            let view = Viewport::fit(puzzle.layout(), Point::new(width, height));
            let view = view.zoomed(zoom, Point::default()).panned(Point::new(pan, -pan)).revealing(P::centre(spot));
            assert!(view.room().contains(view.to_screen(P::centre(spot))), "{spot:?} in {view:?}");
            assert_eq!(view.revealing(P::centre(spot)).bounds().min.distance(view.bounds().min).round() as i32, 0);
        }
    }
    for (rows, columns) in [(3, 2), (200, 32), (200, 2)] {
        reveal(&Ladder::new(columns, rows).unwrap());
        reveal(&City::new(rows * 10, columns).unwrap());
    }
}

#[test]
fn a_mistake_s_tokens_are_drawn_and_walked_as_it_checks_them() {
    let mut unlawful = 0;
    for mistake in Ladder::MISTAKES {
        let given = Ladder::parse(mistake.counterexample).unwrap();
        let mut board = board(given.clone(), "backtracking");
        board.load(given.clone(), board.settings, RunChoice::Mistake(mistake.id.into()), Place::default());
        let run = board.run.as_deref().unwrap();
        for (at, step) in run.steps(&BigUint::ZERO, 400).into_iter().enumerate() {
            let Happening::Algorithm(ladder::Event::Check { miss, walked, .. }) = step.event else { continue };
            let end = miss.map_or(walked, |miss| miss.line);
            let frame = run.frame(&at.to_string().parse().unwrap());
            assert_eq!(frame.contents.routes[walked - 1].lines.last(), Some(&end), "{} at {at}", mistake.id);

            let inside = run.frame(&format!("{at}.{}", frame.inner_count - 1).parse().unwrap());
            let walk = &serde_json::to_value(inside.detail).unwrap()["walk"];
            assert_eq!((&walk["token"], &walk["line"], &walk["arrived"]), (&walked.into(), &end.into(), &true.into()));
            let lawful = ladder::Contents::of_rungs(&given, frame.contents.added, Vec::new());
            unlawful += usize::from(lawful.routes.get(walked - 1).and_then(|route| route.lines.last()) != Some(&end));
        }
    }
    assert!(unlawful > 0);
}

fn showing<P: Shown>(puzzle: P, algorithm: &str, contents: P::Contents) -> Board<P> {
    let mut board = board(puzzle, algorithm);
    board.frame.as_mut().unwrap().contents = contents;
    board
}

fn unlawful_ladder() -> Board<Ladder> {
    let added = [(2, 1), (3, 4), (5, 0), (6, 2), (0, 1), (900, 900)].map(|(row, gap)| Spot::new(row, gap)).into();
    let mut contents = ladder::Contents::of_rungs(&ladder(), added, vec![Spot::new(4, 1)]);
    contents.marks = vec![(Spot::new(3, 4), Mark::Fault), (Spot::new(3, 2), Mark::Missed)];
    showing(ladder(), "backtracking", contents)
}

#[test]
fn rungs_that_break_the_rules_are_drawn_where_they_are() {
    let board = unlawful_ladder();
    for screen in SCREENS {
        let scene = fitted(&board, screen, &indexed(2, -1));
        let (view, theme) = (scene.view, scene.theme);
        let middles = |color| lines(&scene, color).iter().map(|(ends, _)| ends[0].toward(ends[1], 0.5)).collect_vec();
        let slots = |color| middles(color).into_iter().filter_map(|at| board.hit(view, at, false)).collect_vec();
        assert_eq!(slots(theme.tried), [Spot::new(2, 1)]);
        assert_eq!(slots(theme.ink), [Spot::new(1, 3), Spot::new(2, 2), Spot::new(5, 3)]);
        assert_eq!(slots(theme.right_answer), [Spot::new(3, 2)]);
        let on_screen = |at: &&Point| Rect { min: Point::default(), max: view.size }.contains(**at);
        assert_eq!((middles(theme.wrong).iter().filter(on_screen).count(), slots(theme.wrong)), (5, Vec::new()));
        assert_legible(&scene, "unlawful rungs");
    }
    let content = |row, gap| board.puzzle.describe(Spot::new(row, gap), board.contents()).content;
    assert_eq!([content(2, 1), content(4, 1), content(3, 3)], [Occupant::Added, Occupant::Free, Occupant::Touches]);
}

/// One count a cell: in a wall, negative, and as long as they come.
struct Totals;

impl Counts for Totals {
    fn at(&self, spot: Spot) -> Held {
        match (spot.row, spot.column) {
            (1, 3) => Held::One(77),
            (1, 2) => Held::One(i64::MIN),
            (0, column) => Held::One(-500 - column as i64),
            _ => Held::Nothing,
        }
    }
}

fn unlawful_city() -> Board<City> {
    let (current, faults) = (Some(Spot::new(1, 2)), vec![Spot::new(1, 3), Spot::new(3, 1), Spot::new(2, 40)]);
    showing(
        city(),
        "table",
        city::Contents { counts: Some(Rc::new(Totals)), current, faults, ..city::Contents::default() },
    )
}

#[test]
fn any_count_is_written_as_it_is_given() {
    let board = unlawful_city();
    let scene = fitted(&board, (760.0, 460.0), &Look::default());
    for count in ["77", "-503", "-9223372036854775808"] {
        assert!(texts(&scene).iter().any(|text| text.words == count), "{count}");
    }
    assert_legible(&scene, "wrong counts");
    assert_eq!(board.puzzle.describe(Spot::new(1, 3), board.contents()).total, Some(Count(77)));
    assert!(board.puzzle.csv(0, board.contents()).starts_with("row,column,cell,down,right,total\r\n0,0,0,,,-500\r\n"));
}
