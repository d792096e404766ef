//! Backtracking with a learner in the place of the program. Their moves become a run, with a tree of its own.
//!
//! Moves are written with dots between: `2-1` places a rung, `c` checks, `u` undoes, and `d` begins the next round.

use serde::Serialize;
use tsify::Tsify;

use super::check::check;
use super::{Budget, Check, Event, Ladder, State};
use crate::engine::spot::Spot;
use crate::engine::trace::{Counter, KeptTree, Step, Totals, Trace};

const MOST_MOVES: usize = 2000;

/// Where a learner's search stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct HandSearch {
    /// Each move that the rules allow is one step, after the first round's `deepen`.
    pub step: usize,
    pub depth: usize,
    /// The rungs whose calls are running.
    pub placed: usize,
    /// The ladder as it stands has been checked, and has failed.
    pub has_failed: bool,
    /// The rungs that are still on the ladder, though the search has gone on without them.
    pub left_behind: Vec<Spot>,
    #[tsify(optional)]
    pub answer: Option<i32>,
}

struct Player {
    ladder: Ladder,
    search: HandSearch,
    running: Vec<Spot>,
    counts: [u32; 2],
    tree: KeptTree<Event>,
}

impl Ladder {
    pub(crate) fn searched_by_hand(&self, moves: &str) -> HandSearch {
        Player::after(self, moves).search
    }

    pub(super) fn trace_by_hand(&self, moves: &str) -> Trace<Event> {
        let mut player = Player::after(self, moves);
        let HandSearch { answer, depth, .. } = player.search;
        // A call ends on its last step, so those of an unfinished search need one that is never shown.
        if answer.is_none() {
            player.note(Event::Deepen { depth });
        }
        let (done, state) = player.moment(Event::Done { answer: answer.unwrap_or(-1) });
        player.tree.finish(done, state)
    }
}

impl Player {
    /// A move that cannot be made is passed over.
    fn after(ladder: &Ladder, moves: &str) -> Self {
        let search = HandSearch::default();
        let mut player =
            Self { ladder: ladder.clone(), search, running: Vec::new(), counts: [0, 0], tree: KeptTree::new() };
        player.begin_round();
        for written in moves.split('.').take(MOST_MOVES) {
            if player.search.answer.is_none() && player.play(written).is_some() {
                player.search.step += 1;
                player.search.placed = player.running.len();
            }
        }
        player
    }

    fn play(&mut self, written: &str) -> Option<()> {
        match written {
            "c" => (self.left() == 0 && !self.search.has_failed).then(|| self.check()),
            "u" => self.undo(),
            "d" => (self.search.depth > 0 || self.search.has_failed).then(|| self.deepen()),
            _ => {
                let (row, column) = written.split_once('-')?;
                self.place(Spot::new(row.parse().ok()?, column.parse().ok()?))
            }
        }
    }

    fn left(&self) -> usize {
        self.search.depth - self.running.len()
    }

    fn check(&mut self) {
        let result = check(&self.ladder, Check::EarlyExit);
        let has_passed = matches!(result, Event::Check { passed: true, .. });
        self.search.has_failed = !has_passed;
        self.search.answer = has_passed.then_some(self.search.depth as i32);
        self.counts[1] += 1;
        self.note(result);
    }

    fn place(&mut self, slot: Spot) -> Option<()> {
        let goes_on_from_failure = self.search.has_failed && self.search.depth > 0;
        if !self.ladder.contains(slot)
            || self.ladder.obstacle(slot).is_some()
            || self.left() == 0 && !goes_on_from_failure
        {
            return None;
        }
        if goes_on_from_failure {
            self.leave_behind(self.running.len() - 1);
        }
        self.ladder.place(slot);
        self.running.push(slot);
        self.counts[0] += 1;
        self.tree.enter(format!("search({}, {})", self.ladder.index_of(slot) + 1, self.left()), Some(slot));
        self.note(Event::Place { row: slot.row, column: slot.column });
        Some(())
    }

    fn undo(&mut self) -> Option<()> {
        let slot @ Spot { row, column } = self.running.pop()?;
        self.ladder.remove(slot);
        self.search.has_failed = false;
        self.note(Event::Remove { row, column });
        self.tree.leave();
        Some(())
    }

    /// Returns from all but the first `kept` calls, with no undo.
    fn leave_behind(&mut self, kept: usize) {
        for slot in self.running.split_off(kept) {
            self.search.left_behind.push(slot);
            self.tree.leave();
        }
        self.search.has_failed = false;
    }

    fn deepen(&mut self) {
        self.leave_behind(0);
        self.tree.leave();
        if self.search.depth == Budget::default().rungs() {
            self.search.answer = Some(-1);
        } else {
            self.search.depth += 1;
            self.begin_round();
        }
    }

    fn begin_round(&mut self) {
        let depth = self.search.depth;
        self.tree.enter(format!("search(0, {depth})"), None);
        self.note(Event::Deepen { depth });
    }

    fn moment(&self, event: Event) -> (Step<Event>, State) {
        let totals = Totals::of([Counter::Placements, Counter::Checks].into_iter().zip(self.counts));
        let added = [&self.search.left_behind[..], &self.running].concat();
        (Step { event, totals }, State { added, depth: Some(self.search.depth) })
    }

    fn note(&mut self, event: Event) {
        let (step, state) = self.moment(event);
        self.tree.keep(step, state);
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use itertools::Itertools;
    use proptest::prelude::*;

    use super::*;
    use crate::engine::trace::plain_run::{events_of, seeded};
    use crate::ladder::Algorithm;
    use crate::ladder::fixtures::{drawn, ladders};

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn a_learner_who_makes_the_moves_of_the_program_has_its_run(ladder in ladders(2..=4, 1..=4)) {
            let mut events = events_of(&ladder.trace(Algorithm::Backtracking, Budget::default(), Check::EarlyExit)?);
            events.retain(|event| !matches!(event, Event::Skip { .. }));
            let moves = events[1..].iter().map(|event| match event {
                Event::Place { row, column } => format!("{row}-{column}"),
                Event::Check { .. } => "c".into(),
                Event::Remove { .. } => "u".into(),
                _ => "d".into(),
            }).join(".");
            prop_assert_eq!(events_of(&ladder.trace_by_hand(&moves)), events);
            prop_assert_eq!(ladder.searched_by_hand(&moves).left_behind, []);
        }

        #[test]
        fn any_moves_give_a_run_that_has_their_step(ladder in ladders(2..=4, 1..=4), moves in r"((c|u|d|[0-4]-[0-4]|x|)\.){0,40}") {
            let (trace, search) = (ladder.trace_by_hand(&moves), ladder.searched_by_hand(&moves));
            let added = trace.0.moment(&search.step.into()).1.added;
            prop_assert!(search.step < events_of(&trace).len() && ladder.try_with(&added).is_some());
            prop_assert_eq!(added.len(), search.placed + search.left_behind.len());
        }
    }

    #[test]
    fn a_rung_that_is_not_taken_back_spoils_the_repair() {
        let ladder = drawn(3, 3, &[(2, 2)]);
        assert_eq!(ladder.searched_by_hand("c.d.1-1.c.u.3-2.c").answer, Some(1));
        let forgetful = ladder.searched_by_hand("c.d.1-1.c.3-2.c");
        assert_eq!((forgetful.answer, forgetful.left_behind), (None, vec![Spot::new(1, 1)]));
    }
}
