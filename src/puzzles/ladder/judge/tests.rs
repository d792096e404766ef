use super::demands::demands;
use super::*;
use crate::engine::run::Mistaken;
use crate::engine::trace::{Counter, Trace};
use crate::ladder::mistakes::{self, Flaw};
use crate::ladder::{Budget, Check, Event};
use crate::programs::judge::testing::generated;

fn right_answer(ladder: &Ladder) -> i32 {
    ladder.solve(Algorithm::Cycles, Budget::default()).unwrap().answer
}

fn texts(seed: u32) -> Vec<String> {
    Ladder::suite_of(generated::<Ladder>(seed)).iter().map(|case| case.text()).collect()
}

fn suite(seed: u32) -> Vec<Ladder> {
    texts(seed).iter().map(|text| Ladder::parse(text).unwrap()).collect()
}

/// Visits every way to add up to `rungs` rungs.
fn each_ladder(ladder: &mut Ladder, from: usize, rungs: usize, visit: &mut dyn FnMut(&Ladder)) {
    visit(ladder);
    for index in (from..ladder.slot_count()).filter(|_| rungs > 0) {
        let slot = ladder.slot(index);
        if ladder.obstacle(slot).is_none() {
            ladder.place(slot);
            each_ladder(ladder, index + 1, rungs - 1, visit);
            ladder.remove(slot);
        }
    }
}

#[test]
fn no_smaller_ladder_shows_a_mistake() {
    for mistake in Ladder::MISTAKES {
        let shows = |ladder: &Ladder| match mistake.flaw {
            Flaw::RestartsEachLevel => {
                let [slow, right] = ladder.flawed_and_right_traces(mistake.flaw).unwrap();
                slow.total(Counter::Checks).unwrap() > right.total(Counter::Checks).unwrap()
            }
            flaw => mistakes::answer(ladder, flaw) != Some(right_answer(ladder)),
        };
        let example = Ladder::parse(mistake.counterexample).unwrap();
        assert!(shows(&example), "{}", mistake.id);
        let span = example.lines() + example.rows();
        for (lines, rows) in itertools::iproduct!(2..span, 1..span).filter(|(lines, rows)| lines + rows <= span) {
            let rungs = if lines + rows == span { example.rungs().count() - 1 } else { usize::MAX };
            each_ladder(&mut Ladder::new(lines, rows).unwrap(), 0, rungs, &mut |ladder| {
                // Elsewhere this mistake is the right search, and millions of ladders would take long.
                let may_show =
                    mistake.flaw != Flaw::RejectsOddGaps || (ladder.odd_gaps() > 3 && right_answer(ladder) >= 0);
                assert!(!(may_show && shows(ladder)), "{}: {}", mistake.id, ladder.to_text());
            });
        }
    }
}

#[test]
fn a_mistake_takes_the_right_steps_until_it_parts() {
    for ladder in suite(1).iter().filter(|ladder| ladder.slot_count() <= 16) {
        let right = ladder.trace(Algorithm::Backtracking, Budget::default(), Check::default()).unwrap();
        for mistake in Ladder::MISTAKES {
            let (wrong, parting) = ladder.mistake_trace(mistake.id).unwrap();
            let answer = mistakes::answer(ladder, mistake.flaw).unwrap();
            assert_eq!(wrong.step(&wrong.last()).unwrap().event, Event::Done { answer }, "{}", mistake.id);
            let shared = parting.clone().unwrap_or_else(|| right.length().clone());
            for at in (0..u32::try_from(&shared).unwrap()).step_by(7) {
                assert_eq!(wrong.0.moment(&at.into()), right.0.moment(&at.into()), "{} at {at}", mistake.id);
            }
            assert_eq!(wrong.step(&shared) == right.step(&shared), parting.is_none());
        }
    }
}

#[test]
fn a_counted_mistake_takes_the_steps_of_its_real_run() {
    for (ladder, mistake) in
        itertools::iproduct!(suite(1).iter().filter(|ladder| ladder.slot_count() <= 24), Ladder::MISTAKES)
    {
        let (counted, real) =
            (mistakes::trace(ladder, mistake.flaw).unwrap(), mistakes::record(ladder, mistake.flaw).unwrap());
        let all = |trace: &Trace<Event>| trace.steps(&0u8.into(), usize::MAX);
        assert!(all(&counted) == all(&real), "{}: {}", mistake.id, ladder.to_text());
        for at in (0..=4u8).map(|quarter| real.last() * quarter / 4u8) {
            assert_eq!(counted.0.moment(&at), real.0.moment(&at), "{}: {}", mistake.id, ladder.to_text());
        }
    }
}

#[test]
fn every_mistake_is_traced_at_contest_size_and_a_far_longer_run_is_refused() {
    for (ladder, mistake) in itertools::iproduct!(&suite(1), Ladder::MISTAKES) {
        let answer = ladder.mistake_answer(mistake.id).unwrap() as i32;
        let (wrong, _) = ladder.mistake_trace(mistake.id).unwrap();
        assert_eq!(wrong.step(&wrong.last()).unwrap().event, Event::Done { answer });
    }
    let hard = Ladder::parse("20 4 60\n1 1\n1 3\n1 5\n1 7\n").unwrap();
    assert_eq!(hard.mistake_trace("skips-first-slot").err(), Some(crate::engine::run::TooLong.into()));
    assert!(hard.mistake_trace("no-such-mistake").is_err());
}

#[test]
fn a_seed_fixes_the_suite() {
    assert_eq!(texts(7), texts(7));
    assert_ne!(texts(7), texts(8));
}

#[test]
fn the_suite_keeps_to_the_contest_and_has_every_answer() {
    let ladders = suite(2);
    for ladder in &ladders {
        assert!(ladder.lines() <= Ladder::CONTEST_LINES && ladder.rows() <= Ladder::CONTEST_ROWS);
        assert_eq!(demands(ladder).answer.map_or(-1, |rungs| rungs as i32), right_answer(ladder));
    }
    for least in -1..=4 {
        let mut small = ladders.iter().filter(|ladder| ladder.slot_count() < 30);
        assert!(small.any(|ladder| ladder.solve(Algorithm::Cycles, Budget::Unlimited).unwrap().answer == least));
    }
}

#[test]
fn the_generators_expose_every_mistake_without_the_gallery() {
    for seed in 0..5 {
        let cases = generated::<Ladder>(seed);
        for mistake in Ladder::MISTAKES.iter().filter(|mistake| mistake.flaw != Flaw::RestartsEachLevel) {
            let exposes = |case: &Rc<dyn Case>| case.answer_by(mistake.id) != Some(case.expected());
            assert!(cases.iter().any(exposes), "{} with seed {seed}", mistake.id);
        }
    }
}
