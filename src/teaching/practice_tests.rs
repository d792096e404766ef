use itertools::iproduct;
use num_bigint::BigUint;

use super::practice::*;
use super::question::*;
use super::quiz::Asked;
use crate::city::{Cell, City};
use crate::engine::board::Board;
use crate::engine::board::tests::{board, city, ladder, random};
use crate::engine::spot::Spot;

/// The first questions of a quiz.
fn quiz<P: Practised>(board: &Board<P>, seed: usize) -> Vec<Asked> {
    let mut from = BigUint::ZERO;
    let next = |turn| board.question(&from, seed * 100 + turn).inspect(|asked| from.clone_from(&asked.step));
    (0..60).map_while(next).collect()
}

#[test]
fn yes_is_as_likely_as_no() {
    let mut asked = Vec::new();
    for seed in 0..40 {
        for algorithm in ["backtracking", "combinations"] {
            asked.extend(quiz(&board(random(&ladder(), 4, 5, 40, seed as u32), algorithm), seed));
        }
        asked.extend(quiz(&board(random(&city(), 5, 5, 15, seed as u32), "memo"), seed));
    }
    for ask in [Ask::GetsHome, Ask::RungsTouch, Ask::MemoHit] {
        let count = |yes| asked.iter().filter(|a| a.question.ask == ask && a.question.reply == Reply::Yes(yes)).count();
        let (yes, no) = (count(true), count(false));
        assert!(yes + no >= 30 && yes * 2 > no && no * 2 > yes, "{ask:?}: {yes} yes, {no} no");
    }
}

#[test]
fn only_cells_that_pass_routes_on_feed() {
    let mut seen = 0;
    for (seed, algorithm) in iproduct!(0..30, ["table", "table-outgoing"]) {
        let city = random(&city(), 4, 4, 40, seed);
        for Asked { question, .. } in quiz(&board(city.clone(), algorithm), 0) {
            let Reply::Spots(feeds) = question.reply else { continue };
            for spot in feeds {
                let report = city.report(spot).unwrap();
                assert!(report.cell != Cell::Blocked && report.arriving != ["0", "0"]);
                seen += 1;
            }
        }
    }
    assert!(seen > 50);
}

#[test]
fn every_cell_whose_opening_makes_a_route_is_outlined() {
    let found = City::parse("4 5\n00220\n00001\n00120\n00010\n").unwrap();
    assert!(found.cut_off().spots.contains(&Spot::new(2, 2)));
    let mut rng = fastrand::Rng::with_seed(1);
    let scattered = |_| {
        let cells = (0..18).map(|_| Cell::from_digit(rng.u8(0..4) % 3).unwrap());
        City::from_cells(5, [Cell::Free].into_iter().chain(cells).chain([Cell::Free]).collect()).unwrap()
    };
    let cut_off = (0..300).map(scattered).filter(|city| city.exact_count().bits() == 0);
    let mut seen = 0;
    for city in cut_off.chain([found]) {
        let outlined = city.cut_off().spots;
        for spot in iproduct!(0..4, 0..5).map(|(row, column)| Spot::new(row, column)) {
            let mut opened = city.clone();
            opened.set(spot, Cell::Free).unwrap();
            if opened.exact_count().bits() > 0 {
                assert!(outlined.contains(&spot), "{spot:?} in {}", city.to_text());
                seen += 1;
            }
        }
    }
    assert!(seen > 20);
}
