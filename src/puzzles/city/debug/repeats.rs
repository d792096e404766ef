//! Work that a program does again and again.

use itertools::Itertools;

use super::arrays::Arrays;
use super::timeline::Timeline;
use crate::city::City;
use crate::engine::spot::Spot;
use crate::programs::debug::recording::{Recording, Value};
use crate::programs::debug::{Finding, Seen, Trial, position};

/// A sound table stores to an entry a few times: it clears it, adds from two sides, and takes a remainder.
const MANY_STORES: usize = 12;
const MANY_CALLS: usize = 6;

/// The calls that call their own function, which a memo would have answered at once.
pub(super) fn searching_calls(recording: &Recording) -> impl Iterator<Item = u32> {
    let goes_deeper = |&call: &u32| {
        recording.children(call).any(|child| recording.call(child).function == recording.call(call).function)
    };
    (1..recording.calls.len() as u32).filter(goes_deeper)
}

pub(super) fn repeated_calls(Trial { recording, puzzle, .. }: &Trial<City>) -> Option<Finding> {
    let question = |&call: &u32| {
        let made = recording.call(call);
        // Any other object, such as the map, may be a fresh copy in each call.
        let plain = |value| match value {
            Value::Object(_) => position(recording, value, made.first).unwrap_or_default(),
            _ => vec![value],
        };
        (made.function, recording.arguments(call).flat_map(plain).collect_vec())
    };
    let calls: Vec<_> = searching_calls(recording).map(|call| (question(&call), call)).sorted().collect();
    let most = calls.chunk_by(|one, next| one.0 == next.0).max_by_key(|same| same.len())?;
    // A call that is still waiting for its repeat is going round in a circle.
    let again = most.get(1).map(|&(_, call)| call).filter(|&again| again >= recording.call(most[0].1).after)?;
    let numbers = |call: u32| recording.arguments(call).filter_map(Value::int).collect_vec();
    let siblings = calls.iter().filter(|((function, _), _)| *function == most[0].0.0);
    let all = siblings.map(|&(_, call)| numbers(call)).unique().collect_vec();
    let spot = cell(&all, &numbers(again), puzzle).filter(|_| !recording.is_cut);
    let given = recording.arguments(again).map(|value| recording.plain(value)).join(", ");
    let call = Some(format!("{}({given})", recording.text(most[0].0.0)));
    let is_about_a_cell = most[0].0.1.len() >= 2 || most[0].0.1.iter().any(|value| value.has_parts());
    let finding = Seen::RepeatedWork { times: most.len(), rungs: Vec::new(), call }.at(
        recording,
        recording.call(again).first,
        spot,
    );
    let line = recording.call(again).from_line;
    (most.len() >= MANY_CALLS && is_about_a_cell).then_some(Finding { line: Some(line), ..finding })
}

/// The cell that a call is about, if two of the arguments run over exactly the rows and the columns.
fn cell(all: &[Vec<i32>], own: &[i32], city: &City) -> Option<Spot> {
    let number = |side: usize| {
        (0..own.len()).find_map(|nth| {
            let (least, most) = all.iter().filter_map(|path| path.get(nth)).minmax().into_option()?;
            (most.abs_diff(*least) as usize + 1 == side).then(|| own[nth].abs_diff(*least) as usize)
        })
    };
    Some(Spot::new(number(city.rows())?, number(city.columns())?)).filter(|_| city.rows() != city.columns())
}

pub(super) fn repeated_stores(Trial { recording, puzzle, .. }: &Trial<City>, arrays: &Arrays) -> Option<Finding> {
    let timeline = Timeline::new(puzzle, arrays, recording);
    let most = timeline.histories().max_by_key(|history| history.len())?;
    let (times, last) = (most.iter().filter(|entry| entry.step > 0 && !entry.is_first).count(), most.last()?);
    let line = recording.step(last.step).line;
    let times = times.min(most.iter().filter(|entry| recording.step(entry.step).line == line).count());
    let seen = Seen::RepeatedWork { times, rungs: Vec::new(), call: None };
    (times >= MANY_STORES && arrays.is_sure)
        .then(|| seen.at(recording, last.step, Some(puzzle.spot(last.cell as usize))))
}
