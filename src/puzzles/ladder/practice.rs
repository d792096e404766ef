//! The ladder's quiz questions and growth curve.

use super::registration::Settings;
use super::{Algorithm, Budget, Event, Ladder};
use crate::engine::board::Size;
use crate::engine::error::InputError;
use crate::engine::spot::Spot;
use crate::engine::text::Language;
use crate::teaching::practice::{GrowthPoint, Practised};
use crate::teaching::question::{Ask, Coming, Question, Reply};

impl Practised for Ladder {
    const RATES: [(Language, u32); 3] =
        [(Language::Python, 1_900_000), (Language::Java, 280_000_000), (Language::Cpp, 570_000_000)];

    fn questions(&self, settings: Settings, coming: &Coming<Self>) -> Vec<Question> {
        let new_rungs = |ask, rungs| Question { conceal_after: true, ..Question::new(ask, Reply::Spots(rungs)) };
        let touch = |yes| Question { conceal: true, ..Question::new(Ask::RungsTouch, Reply::Yes(yes)) };
        let questions = match *coming.event {
            Event::Place { row, column } => vec![new_rungs(Ask::NextSlot, vec![Spot::new(row, column)])],
            Event::Choose { ref rungs } if !rungs.is_empty() => vec![new_rungs(Ask::Combination, rungs.clone())],
            Event::Reject { .. } => vec![touch(true)],
            // The one check of `cycles` comes when the sentence has said that every token is home.
            Event::Check { .. } if settings.algorithm != Algorithm::Cycles => {
                let ends = self.with_those_that_fit((coming.contents)().added.into_iter()).destinations();
                let tokens = ends.into_iter().zip(1..).flat_map(|(line, token)| {
                    // A check draws the first token that strays, which need not be this one.
                    let end = Question { retrace: true, ..end_of(token, line) };
                    [Question { ask: Ask::GetsHome, reply: Reply::Yes(line == token), ..end.clone() }, end]
                });
                let could_touch = matches!(coming.shown, Event::Choose { rungs } if rungs.len() > 1);
                tokens.chain(could_touch.then(|| touch(false))).collect()
            }
            // The last token has the one line that is left.
            Event::Follow { token, line } if token < self.lines() => vec![end_of(token, line)],
            Event::Bound { bound, .. } => vec![Question::number(Ask::Bound, bound)],
            Event::Swap { cycles, .. } => {
                vec![Question { about: coming.event.slot(), ..Question::number(Ask::Cycles, cycles) }]
            }
            _ => Vec::new(),
        };
        let uncaptioned = settings.algorithm == Algorithm::Cycles;
        questions.into_iter().map(|question| Question { uncaptioned, ..question }).collect()
    }

    /// Work is steps, plus one for each row that a token passes.
    fn work_by_size(settings: Settings) -> Result<Vec<GrowthPoint>, InputError> {
        let settings = Settings { budget: Budget::default(), ..settings };
        let point = |rows: usize| {
            // Five swaps need five rungs, so every search runs to its end.
            let swaps = (1..Self::CONTEST_LINES).step_by(2).map(|gap| Spot::new(1, gap));
            let ladder = Self::new(Self::CONTEST_LINES, rows)?.with_those_that_fit(swaps);
            let steps = ladder.trace_of(settings)?.length().clone();
            let work = steps + ladder.tokens_walked(settings)? * rows as u64;
            Ok(GrowthPoint { size: Size { rows, columns: ladder.lines() }, work })
        };
        [2, 3, 4, 6, 8, 11, 15, 20, 25, Self::CONTEST_ROWS].into_iter().map(point).collect()
    }
}

fn end_of(token: usize, line: usize) -> Question {
    Question { token: Some(token), line: Some(line), conceal: true, ..Question::number(Ask::Destination, line) }
}
