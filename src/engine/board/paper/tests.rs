use std::collections::BTreeSet;

use itertools::iproduct;

use super::*;
use crate::engine::board::tests::{board, city, ladder, random};
use crate::engine::board::{Look, Overlay};

const PAGE: PaperSize = PaperSize { width: 688.0, height: 900.0 };

/// Each text of a printed figure, with its size in points.
fn texts(figure: &PaperFigure) -> Vec<(String, f64)> {
    let between = |text: &str, from: &str, to: char| text.split(from).nth(1)?.split(to).next().map(str::to_owned);
    let number = |text: &str, from: &str| between(text, from, '"').unwrap().parse::<f64>().unwrap();
    let points = figure.size.width / number(&figure.svg, " width=\"") * 0.75;
    let lines = figure.svg.lines().filter(|line| line.starts_with("<text"));
    lines.map(|line| (between(line, ">", '<').unwrap(), number(line, "font-size=\"") * points)).collect()
}

fn printed<P: Shown>(board: &Board<P>, part: PaperPart, room: PaperSize) -> PaperFigure {
    Press::of(board).figure(Some(part), room, |view| board.scene(view, &Overlay::default(), &Look::default()))
}

/// The parts hold each spot once. Each fits the page, at its least size too, and shows its numbers and counts at 8 pt.
fn assert_split_legibly<P: Shown>(board: &Board<P>) -> usize {
    let (press, mut seen) = (Press::of(board), BTreeSet::new());
    let parts = press.parts(PAGE);
    for (&part, tight) in iproduct!(&parts, [false, true]) {
        let room = if tight { press.least_size(Some(part)) } else { PAGE };
        let figure = printed(board, part, room);
        assert!(figure.size.width < room.width + 0.5 && figure.size.height < room.height + 0.5, "{part:?}");
        let texts = texts(&figure);
        assert!(texts.iter().all(|&(_, points)| points >= 8.0), "{texts:?}");
        for (row, column) in iproduct!(part.first.row..=part.last.row, part.first.column..=part.last.column) {
            let spot = Spot::new(row, column);
            assert!(tight || seen.insert(spot));
            let counts = board.puzzle.describe(spot, board.contents()).counts.into_iter().flatten();
            for number in counts.map(|count| count.0).filter(|&count| count > 0).chain([row as i64, column as i64]) {
                assert!(texts.iter().any(|(words, _)| *words == number.to_string()), "{number} of {spot:?}");
            }
        }
    }
    assert_eq!(seen.len(), press.whole.rows() * press.whole.columns());
    parts.len()
}

#[test]
fn a_board_is_split_only_when_it_must_be_and_loses_no_number() {
    let ladders = [(1, 2), (5, 4), (30, 10), (200, 32)].map(|(rows, lines)| {
        let mut board = board(random(&ladder(), rows, lines, 0, 1), "cycles");
        board.seek("end".parse().unwrap());
        assert_split_legibly(&board)
    });
    assert_eq!(ladders, [1, 1, 1, 10]);
    let cities = [1, 5, 10, 30].map(|side| {
        let mut board = board(random(&city(), side, side, 20, 1), "table");
        board.seek("end".parse().unwrap());
        assert_split_legibly(&board) > 1
    });
    assert_eq!(cities, [false, false, false, true]);
}

#[test]
fn a_window_holds_the_step_wherever_that_is() {
    let (mut board, room) =
        (board(random(&city(), 500, 500, 20, 1), "table"), PaperSize { width: 330.0, height: 400.0 });
    for step in ["0", "499", "998", "125000", "end"] {
        board.seek(step.parse().unwrap());
        let (part, focus) = (Press::of(&board).window(room), board.frame.as_ref().unwrap().focus.unwrap());
        assert!((part.first.row..=part.last.row).contains(&focus.row) && board.holds(part.last));
        assert!((part.first.column..=part.last.column).contains(&focus.column));
        let size = printed(&board, part, room).size;
        assert!(size.width < room.width + 0.5 && size.height < room.height + 0.5);
    }
}
