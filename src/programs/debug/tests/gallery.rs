//! Our own listings, given as unknown programs.

use super::python::{FEW_PUZZLES, Python};
use super::{kind_of, line_of};
use crate::city::City;
use crate::engine::puzzle::Options;
use crate::engine::run::Variant;
use crate::engine::text::Language;
use crate::ladder::Ladder;
use crate::programs::debug::{Diagnosed, Seen};

/// The Python program of an algorithm or of a mistake.
fn listing<P: Diagnosed>(name: &str) -> String {
    let mistake = P::MISTAKES.iter().find(|mistake| mistake.id == name);
    let algorithm = Some(mistake.map_or(name, |mistake| mistake.algorithm).into());
    let settings = P::settings(&Options { algorithm, ..Options::default() }).unwrap();
    P::LISTING.unwrap()(Variant { settings, flaw: P::flaw(name) }).listing(Language::Python).source
}

/// Each mistake with the kind of its finding, and a text on the finding's line.
fn check_gallery<P: Diagnosed>(array: &[&str], expected: &[(&str, &str, &str)], verify: fn(&P, &Seen)) {
    assert_eq!(expected.len(), P::MISTAKES.len());
    let mut python = Python::start();
    let mut misses = Vec::new();
    for &(id, kind, text) in expected {
        let source = listing::<P>(id);
        let report =
            python.debug::<P>(&source, if kind == "repeated-work" { FEW_PUZZLES } else { usize::MAX }).report();
        let finding = report.finding.expect(id);
        let is_drawn = report.arrays.iter().any(|name| array.contains(&name.as_str()));
        if !is_drawn || kind_of(&finding) != kind || finding.line != Some(line_of(&source, text)) {
            misses.push(format!("{id}: {:?} {finding:?}", report.arrays));
        }
        verify(&P::parse(&report.shown.unwrap()).unwrap(), &finding.seen);
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

#[test]
fn every_ladder_mistake_gets_a_true_finding() {
    let expected = [
        ("skips-first-slot", "repair-never-tried", "for slot in"),
        ("forgets-to-remove", "rung-left-behind", "return False\n\n\ndef solve"),
        ("carries-start-gap", "repair-never-tried", "if column < left"),
        ("takes-first-repair", "repair-never-tried", "for slot in"),
        ("lets-rungs-touch", "illegal-rung", "board[row][column] = 1"),
        ("marks-both-ends", "repair-rejected", "if follow(token)"),
        ("prunes-odd-gaps", "repair-never-tried", "if odd_gaps() >"),
        ("rejects-odd-gaps", "repair-never-tried", "if odd_gaps() >"),
        ("restarts-each-level", "repeated-work", "for slot in"),
    ];
    check_gallery::<Ladder>(&["board"], &expected, |ladder, seen| {
        if let Seen::RepairNeverTried { repair, .. } | Seen::RepairRejected { repair } = seen {
            assert!(ladder.with(repair).destinations().is_sorted(), "{seen:?}");
        }
    });
}

#[test]
fn every_city_mistake_gets_a_true_finding() {
    let expected = [
        ("counts-start-twice", "wrong-count", "right[row][column] ="),
        ("fills-past-wall", "wrong-count", "right[row][column] ="),
        ("subtracts-diagonal", "wrong-count", "right[row][column] ="),
        ("no-final-modulus", "wrong-result", "return answer"),
        ("adds-both-leaving-counts", "wrong-result", "return answer"),
        ("memo-without-direction", "wrong-count", "memo[row][column] = "),
        ("memo-never-read", "repeated-work", "routes(row, column - 1"),
    ];
    check_gallery::<City>(&["down", "memo"], &expected, |_, seen| match seen {
        Seen::WrongCount { held, right, .. } => assert_ne!(*held, right.to_string()),
        Seen::WrongResult { got, right, modulus } => {
            assert_eq!(modulus.is_some(), got.parse::<i32>().unwrap() % 20_170_805 == *right);
        }
        _ => {}
    });
}

#[test]
fn a_right_listing_gets_no_finding() {
    fn check<P: Diagnosed>(names: &[&str]) {
        let mut python = Python::start();
        for name in names {
            let report = python.debug::<P>(&listing::<P>(name), FEW_PUZZLES).report();
            assert_eq!((report.judged.faults.len(), report.finding), (0, None), "{name}");
        }
    }
    check::<Ladder>(&["backtracking", "combinations", "cycles"]);
    check::<City>(&["table", "table-outgoing", "memo"]);
}
