//! Wrong variants of the city's algorithms. Each also exists as a program in `content/listings/city/mistakes`.

pub(super) mod memo;
mod table;

use num_traits::ToPrimitive;

use super::tuned::memo_run::Key;
use super::{Algorithm, City, Event, memo_tree, rolling, work};
use crate::engine::error::InputError;
use crate::engine::run::{Mistake, Mistaken, TooLong};
use crate::engine::trace::{MOST_STEPS_TO_RUN, Trace};
pub(super) use table::TableFlaw;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    Table(TableFlaw),
    MemoWithoutDirection,
    MemoNeverRead,
}

impl Flaw {
    const fn algorithm(self) -> (Algorithm, &'static str) {
        match self {
            Self::Table(TableFlaw::AddsBothLeavingCounts) => (Algorithm::TableOutgoing, "table-outgoing"),
            Self::Table(_) => (Algorithm::Table, "table"),
            Self::MemoWithoutDirection | Self::MemoNeverRead => (Algorithm::Memo, "memo"),
        }
    }
}

const fn mistake(id: &'static str, flaw: Flaw, counterexample: &'static str) -> Mistake<Flaw> {
    Mistake { id, algorithm: flaw.algorithm().1, counterexample, flaw }
}

/// Of all maps with more routes than the modulus, this has the fewest cells.
const PAST_THE_MODULUS: &str = "12 18
0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
";

/// The steps of a run whose only fault is that it is slow.
pub(super) fn slow_steps(city: &City, flaw: Flaw) -> Option<u64> {
    (flaw == Flaw::MemoNeverRead).then(|| work::search_steps(city, false).to_u64().unwrap_or(u64::MAX))
}

impl Mistaken for City {
    const MISTAKES: &'static [Mistake<Flaw>] = &[
        mistake("counts-start-twice", Flaw::Table(TableFlaw::CountsStartTwice), "1 1\n0\n"),
        mistake("fills-past-wall", Flaw::Table(TableFlaw::FillsPastWall), "1 3\n0 1 0\n"),
        mistake("subtracts-diagonal", Flaw::Table(TableFlaw::SubtractsDiagonal), "2 3\n0 2 0\n0 2 0\n"),
        mistake("no-final-modulus", Flaw::Table(TableFlaw::NoFinalModulus), PAST_THE_MODULUS),
        mistake("adds-both-leaving-counts", Flaw::Table(TableFlaw::AddsBothLeavingCounts), "1 1\n0\n"),
        mistake("memo-without-direction", Flaw::MemoWithoutDirection, "2 3\n0 2 0\n0 0 0\n"),
        mistake("memo-never-read", Flaw::MemoNeverRead, "2 4\n0 0 0 0\n0 0 0 0\n"),
    ];

    fn flawed_answer(&self, flaw: Flaw) -> Option<i64> {
        let answer = match flaw {
            Flaw::Table(flaw) => table::answer(self, flaw),
            Flaw::MemoWithoutDirection => memo::count(self, &mut |_| {}),
            Flaw::MemoNeverRead if slow_steps(self, flaw)? > MOST_STEPS_TO_RUN.into() => return None,
            Flaw::MemoNeverRead => rolling::count(self),
        };
        Some(answer.into())
    }

    fn flawed_and_right_traces(&self, flaw: Flaw) -> Result<[Trace<Event>; 2], InputError> {
        // Finding where two traces part reads both, step by step.
        if self.rows().max(self.columns()) > City::CONTEST_SIDE {
            return Err(TooLong.into());
        }
        let right = || self.trace(flaw.algorithm().0);
        let wrong = match flaw {
            Flaw::Table(flaw) => table::trace(self, flaw, right()?),
            Flaw::MemoWithoutDirection => memo_tree::trace(self, Key::Cell),
            // With no reads, the memo changes no step.
            Flaw::MemoNeverRead => self.trace(Algorithm::Recursion)?,
        };
        Ok([wrong, right()?])
    }
}
