//! Which questions a worksheet asks, so that they differ and none gives another away.

use std::collections::BTreeMap;

use itertools::Itertools;
use num_bigint::BigUint;

use crate::engine::board::{Board, Count, Occupant, Place};
use crate::teaching::question::{Ask, Question, Reply};
use crate::teaching::quiz::Asked;
use crate::teaching::task::{Quantity, Stage, Task, Tasked};

/// How many places in a run are looked at for questions.
const PLACES: usize = 24;
const TRIES_APART: usize = 12;
/// How many steps a question may be moved.
const REACH: usize = 40;

/// What a student could copy from one answer to the next: Yes or No, or how many places are named.
fn gist(question: &Question) -> usize {
    match &question.reply {
        Reply::Yes(yes) => usize::from(*yes),
        Reply::Spots(spots) => spots.len(),
        Reply::Numbers(_) => 0,
    }
}

fn board_at<P: Tasked>(Stage { puzzle, settings, step }: &Stage<P>) -> Board<P> {
    Board::running(puzzle.clone(), *settings, Place::At(step.clone().into()))
}

/// Up to `count` questions on what the algorithm does next: of as many kinds as it has, and from all along its run.
pub(crate) fn about_steps<P: Tasked>(stage: &Stage<P>, count: usize) -> Vec<Asked> {
    let board = board_at(stage);
    let length = board.run.as_ref().map(|run| run.length().clone()).unwrap_or_default();
    let mut kinds: Vec<Vec<Asked>> = Vec::new();
    for asked in (0..PLACES).filter_map(|place| board.question(&(&length * place / PLACES), place)) {
        // What holds at the start is in the rules at the head of the sheet.
        if asked.question.about.is_some_and(|spot| stage.puzzle.describe(spot, None).content == Occupant::Start) {
            continue;
        }
        match kinds.iter_mut().find(|kind| kind[0].question.ask == asked.question.ask) {
            None => kinds.push(vec![asked]),
            Some(kind) => match kind.iter_mut().find(|other| other.step == asked.step) {
                None => kind.push(asked),
                Some(same) => *same = asked,
            },
        }
    }
    // The table asks where tokens go, so a spare question is about the algorithm.
    kinds.sort_by_key(|kind| kind[0].question.token.is_some());
    // Each kind takes a turn, for as long as it has questions left.
    let turns = (0..count).flat_map(|round| kinds.iter().positions(move |kind| kind.len() > round));
    let turns = turns.take(count).collect_vec();
    let share = |at: usize| turns.iter().filter(|&&turn| turn == at).count();
    let chosen = kinds.iter().enumerate().flat_map(|(at, kind)| spread(kind, share(at)));
    chosen.sorted_by(|one, other| one.step.cmp(&other.step)).cloned().collect()
}

/// Up to `count`, evenly from all along, and each with another gist than the one before where there is one.
fn spread(all: &[Asked], count: usize) -> Vec<&Asked> {
    let mut chosen: Vec<&Asked> = Vec::new();
    for nth in 1..=count {
        let (earlier, later) = all.split_at(nth * all.len() / (count + 1));
        let left = later.iter().chain(earlier.iter().rev()).filter(|asked| !chosen.contains(asked));
        let before = chosen.last().map(|asked| gist(&asked.question));
        let next = left.min_by_key(|asked| Some(gist(&asked.question)) == before);
        chosen.extend(next);
    }
    chosen
}

/// Whether the task is done by stepping, or counts what is seen only by stepping.
pub(crate) fn needs_screen<P: Tasked>(task: &Task, settings: P::Settings) -> bool {
    match *task {
        Task::Answer { of: None | Some(Quantity::Answer | Quantity::Bound) } => false,
        Task::Answer { of: Some(of) } => of == Quantity::Steps || !P::is_worked_by_hand(settings),
        _ => task.asks_to_step(),
    }
}

/// A question on a sheet.
pub(crate) struct Printed<P: Tasked> {
    pub stage: Stage<P>,
    pub task: Task,
    /// An author has set it, so it is changed only if it shares its puzzle.
    pub authored: bool,
}

/// The picture of a step shows counts, routes and rungs, which answer other questions on the same puzzle. So each such
/// question gets a puzzle that no other has, and one for which there is none is dropped. The keys are the questions'
/// places on the sheet, from which their new puzzles are drawn.
pub(crate) fn set_apart<P: Tasked>(sheet: &mut BTreeMap<usize, Printed<P>>) {
    // From the end, so that the first of several keeps its puzzle.
    for at in sheet.keys().rev().copied().collect_vec() {
        let Some(printed) = sheet.remove(&at) else { continue };
        let others = sheet.values().filter(|other| other.task.is_about_puzzle()).collect_vec();
        let stage = if printed.task.shows_step() { printed.apart_from(&others, at) } else { Some(printed.stage) };
        sheet.extend(stage.map(|stage| (at, Printed { stage, ..printed })));
    }
}

impl<P: Tasked> Printed<P> {
    fn question_on(&self, stage: &Stage<P>) -> Option<Question> {
        stage.pose(&self.task).ok()?.question
    }

    /// The first stage with a puzzle of its own, the same gist and no echo, or else the last with a puzzle of its own.
    fn apart_from(&self, others: &[&Self], place: usize) -> Option<Stage<P>> {
        let wanted = self.question_on(&self.stage).as_ref().map(gist);
        let mut apart = None;
        for tries in 0..=TRIES_APART {
            let variant = (tries > 0).then(|| self.stage.variant(&self.task, (place * TRIES_APART + tries) as u32));
            let mut stage = variant.flatten().map_or_else(|| self.stage.clone(), |(stage, _)| stage);
            if others.iter().any(|other| other.stage.puzzle == stage.puzzle) {
                continue;
            }
            if !self.authored {
                stage = self.nearest_with(wanted, &stage).unwrap_or(stage);
            }
            let will_do = |own: Question| Some(gist(&own)) == wanted && !others.iter().any(|other| other.echoes(&own));
            if (self.authored && tries == 0) || self.question_on(&stage).is_none_or(will_do) {
                return Some(stage);
            }
            apart = Some(stage);
        }
        apart
    }

    /// The nearest step at which the answer has this gist. A variant keeps no Yes, and those are rare.
    fn nearest_with(&self, wanted: Option<usize>, stage: &Stage<P>) -> Option<Stage<P>> {
        let step = &stage.step;
        let around = |by: usize| [Some(step + by), (by > 0 && *step >= BigUint::from(by)).then(|| step - by)];
        let mut near = (0..=REACH).flat_map(around).flatten().map(|step| Stage { step, ..stage.clone() });
        near.find(|near| self.question_on(near).as_ref().map(gist) == wanted)
    }

    /// Whether, by chance, this question or its picture has the other's answer in it, or the other way about.
    fn echoes(&self, other: &Question) -> bool {
        let Some(own) = self.question_on(&self.stage) else { return false };
        let names = |one: &Question, other: &Question| {
            other.ask == Ask::NextCell && one.about.is_some_and(|spot| other.reply == Reply::Spots(vec![spot]))
        };
        let shows = |spot, numbers: &[u32]| {
            let board = board_at(&self.stage);
            let counts = board.holds(spot).then(|| board.puzzle.describe(spot, board.contents()).counts);
            counts.is_some_and(|counts| numbers.iter().all(|&number| counts.contains(&Some(Count(number.into())))))
        };
        names(&own, other)
            || names(other, &own)
            || matches!((other.about, &other.reply), (Some(spot), Reply::Numbers(numbers)) if shows(spot, numbers))
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use crate::city::City;
    use crate::ladder::Ladder;
    use crate::teaching::task::tests::{SMALL, TOWN, stage};

    fn sheet_on<P: Tasked>(on: &Stage<P>, count: usize) -> BTreeMap<usize, Printed<P>> {
        let predictions = about_steps(on, count).into_iter().map(|Asked { step, question }| {
            (
                Stage { step: step - 1u8, ..on.clone() },
                Task::Predict { ask: question.ask, token: question.token, only: None },
            )
        });
        let all = [(on.clone(), Task::Table)].into_iter().chain(predictions);
        all.map(|(stage, task)| Printed { stage, task, authored: false }).enumerate().collect()
    }

    fn assert_stands_apart<P: Tasked>(on: &Stage<P>) {
        let mut sheet = sheet_on(on, 4);
        let gists = |sheet: &BTreeMap<_, Printed<P>>| {
            sheet.values().filter_map(|printed| printed.question_on(&printed.stage)).map(|own| gist(&own)).collect_vec()
        };
        let wanted = gists(&sheet);
        set_apart(&mut sheet);
        assert_eq!((sheet.len(), gists(&sheet)), (5, wanted));
        assert!(sheet[&0].stage.puzzle == on.puzzle);
        assert!(sheet.values().map(|printed| printed.stage.puzzle.pack()).all_unique());
    }

    #[test]
    fn each_step_has_a_puzzle_of_its_own_and_keeps_its_gist() {
        for algorithm in ["backtracking", "combinations", "cycles"] {
            assert_stands_apart(&stage::<Ladder>(SMALL, algorithm, 0));
        }
        for algorithm in ["table", "table-outgoing", "recursion", "memo", "dfs"] {
            assert_stands_apart(&stage::<City>(TOWN, algorithm, 0));
        }
    }

    #[test]
    fn the_kinds_of_question_take_turns() {
        let asked = about_steps(&stage::<City>(TOWN, "memo", 0), 6);
        assert!(asked.is_sorted_by_key(|asked| &asked.step));
        assert_eq!(asked.iter().counts_by(|asked| asked.question.ask).into_values().collect_vec(), [2, 2, 2]);
    }

    #[test]
    fn a_step_with_no_other_puzzle_is_dropped() {
        let mut sheet = sheet_on(&stage::<City>("2 3\n000\n000\n", "table", 0), 1);
        assert_eq!(sheet.len(), 2);
        set_apart(&mut sheet);
        assert!(sheet.keys().eq(&[0]));
    }

    #[test]
    fn only_what_stepping_shows_needs_a_screen() {
        let needs = |algorithm, of| {
            needs_screen::<Ladder>(&Task::Answer { of: Some(of) }, stage::<Ladder>(SMALL, algorithm, 0).settings)
        };
        assert!(needs("backtracking", Quantity::Steps) && needs("cycles", Quantity::Checks));
        assert!(!needs("backtracking", Quantity::Checks) && !needs("cycles", Quantity::Bound));
    }
}
