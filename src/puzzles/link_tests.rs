use proptest::prelude::*;

use super::link::{decode, encode};
use crate::city::{Cell, City};
use crate::engine::error::Fault;
use crate::engine::link::{Link, Setting};
use crate::engine::puzzle::{Options, Puzzle};
use crate::engine::trace::plain_run::seeded;
use crate::ladder::Ladder;
use crate::ladder::fixtures::{drawn, ladders, scattered};

fn link<P: Puzzle>(puzzle: &P, options: Options, position: &str) -> Link {
    let position = position.parse().unwrap();
    Link { kind: P::KIND.into(), puzzle: puzzle.pack(), options, position, ..Link::default() }
}

fn ladder_link(ladder: &Ladder, [algorithm, budget, check]: [&str; 3], position: &str) -> Link {
    let options = Options {
        algorithm: Some(algorithm.into()),
        budget: Some(budget.into()),
        check: Some(check.into()),
        prune: None,
    };
    link(ladder, options, position)
}

fn city_link(city: &City, algorithm: &str, position: &str) -> Link {
    let options = Options { algorithm: Some(algorithm.into()), ..Options::default() };
    link(city, options, position)
}

fn examples() -> [Link; 2] {
    let mut city = City::new(2, 3).unwrap();
    city.set(crate::Spot::new(1, 1), Cell::NoTurn).unwrap();
    let ladder = drawn(3, 4, &[(1, 1), (2, 2)]);
    [ladder_link(&ladder, ["combinations", "unlimited", "full"], "12.3"), city_link(&city, "memo", "7")]
}

fn in_a_quiz() -> Link {
    let [_, city] = examples();
    Link { setting: Setting::read("activity=quiz&quiz.seed=7"), ..city }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_ladder_comes_back_from_its_link(
        ladder in ladders(2..=32, 1..=200),
        algorithm in "backtracking|combinations|cycles",
        budget in "0|3|17|unlimited",
        check in "early-exit|full",
        position in r"[0-9]{1,300}(\.[0-9]{1,3})?",
    ) {
        let link = ladder_link(&ladder, [&algorithm, &budget, &check], &position);
        prop_assert_eq!(&decode(&encode(&link)?)?, &link);
        prop_assert_eq!(Ladder::unpack(&link.puzzle), Some(ladder));
    }

    #[test]
    fn a_city_comes_back_from_its_link(
        (rows, columns) in (1..=300usize, 1..=300usize),
        seed in any::<u64>(),
        algorithm in "table|table-outgoing|recursion|memo|dfs",
    ) {
        let (mut city, mut random) = (City::new(rows, columns)?, fastrand::Rng::with_seed(seed));
        for index in 1..rows * columns - 1 {
            city.set(city.spot(index), Cell::from_digit(random.u8(..3)).unwrap())?;
        }
        let link = city_link(&city, &algorithm, "0");
        prop_assert_eq!(&decode(&format!("#{}\n", encode(&link)?))?, &link);
        prop_assert_eq!(City::unpack(&link.puzzle), Some(city));
    }
}

#[test]
fn links_that_were_shared_still_open() {
    let shared = ["v1/ladder/combinations.unlimited.full/12.3/eJxjZuEEAAAdABE", "v1/city/memo/7/eJxjYmBmYGACAAAgAAg"];
    assert_eq!(shared.map(decode), examples().map(Ok));
}

#[test]
fn a_setting_makes_it_version_2() {
    let fragment = "v2/city/memo/7/activity=quiz&quiz.seed=7/eJxjYmBmYGACAAAgAAg";
    assert_eq!(decode(fragment), Ok(in_a_quiz()));
    assert!(encode(&in_a_quiz()).unwrap().starts_with("v2/city/memo/7/activity=quiz&quiz.seed=7/"));
    assert_eq!(decode(&fragment.replace('=', "%3D").replace('&', "%2526").replace('/', "%2f")), Ok(in_a_quiz()));
    for damaged in [fragment.replace("v2", "v1"), fragment.replace("quiz&", "<b>&")] {
        assert_eq!(decode(&damaged), Err(Fault::LinkDamaged {}.into()), "{damaged}");
    }
    assert!(encode(&Link { setting: Setting::read("tab=a/b"), ..in_a_quiz() }).is_err());
}

#[test]
fn a_link_cut_short_anywhere_is_damaged() {
    for fragment in examples().into_iter().chain([in_a_quiz()]).map(|link| encode(&link).unwrap()) {
        for length in 0..fragment.len() {
            assert_eq!(decode(&fragment[..length]), Err(Fault::LinkDamaged {}.into()), "{length} of {fragment}");
        }
    }
}

#[test]
fn a_mistyped_character_never_gives_another_puzzle() {
    for link in examples() {
        let fragment = encode(&link).unwrap();
        for (at, typo) in itertools::iproduct!(0..fragment.len(), ["A", "z", "0", "_", "/", ".", "한"]) {
            let opened = decode(&[&fragment[..at], typo, &fragment[at + 1..]].concat());
            assert!(opened.ok().is_none_or(|opened| opened.puzzle == link.puzzle), "{typo} at {at} of {fragment}");
        }
    }
}

#[test]
fn a_link_to_a_puzzle_that_breaks_a_rule_is_damaged() {
    let touching_rungs = ("ladder".into(), vec![3, 1, 0b11]);
    let too_many_lines = ("ladder".into(), vec![33, 1, 0, 0, 0, 0]);
    let blocked_start = ("city".into(), vec![1, 0, 2, 0, 0b01]);
    let unknown_cell = ("city".into(), vec![1, 0, 3, 0, 0b1100]);
    let missing_cells = ("city".into(), vec![9, 0, 9, 0, 0]);
    for (kind, puzzle) in [touching_rungs, too_many_lines, blocked_start, unknown_cell, missing_cells] {
        let link = Link { kind, puzzle, ..Link::default() };
        assert_eq!(decode(&encode(&link).unwrap()), Err(Fault::LinkDamaged {}.into()), "{link:?}");
    }
}

#[test]
fn a_newer_format_is_named_as_such() {
    assert_eq!(decode("v3/anything"), Err(Fault::LinkTooNew { version: 3 }.into()));
}

#[test]
fn a_link_that_unpacks_past_the_limit_is_refused() {
    let [_, city] = examples();
    let fragment = encode(&Link { puzzle: vec![0; (32 << 20) + 1], ..city }).unwrap();
    assert!(fragment.len() < 1 << 20);
    assert_eq!(decode(&fragment), Err(Fault::LinkTooLarge { megabytes: 32 }.into()));
}

#[test]
fn a_link_to_a_contest_size_ladder_is_short() {
    for rungs in 0..=120 {
        let link = ladder_link(&scattered(10, 30, rungs, 1), ["backtracking", "3", "early-exit"], "9999999");
        let url = format!("https://a-long-user-name.github.io/stepladder/#{}", encode(&link).unwrap());
        assert!(url.len() < 150, "{url}");
    }
}

#[test]
fn a_setting_that_is_half_stated_is_made_whole() {
    for (written, meant) in [
        ("lesson=a&page=x", "visit=lesson&lesson=a&page=0"),
        ("boards=9&right.program=own&left.program=no", "visit=activity&boards=2&right.program=own"),
        ("overlay=answer&answer=hidden", "answer=hidden"),
        ("visit=far&language=rust&boards=-1&page=2&quiz.seed=1&activity=", ""),
    ] {
        assert_eq!(Setting::read(written).write(), meant);
    }
}

#[test]
fn a_run_that_cannot_be_made_is_refused() {
    let refusal = decode("v2/city/memo/7/boards=1&left.algorithm=cycles/eJxjYmBmYGACAAAgAAg").unwrap_err();
    assert_eq!(refusal.code(), "bad-option");
}
