//! The ladder's quiz questions, challenge and growth curve.

use super::puzzle::Obstacle;
use super::registration::Settings;
use super::{Algorithm, Budget, Event, Ladder, explain};
use crate::engine::board::OverlayKind;
use crate::engine::error::InputError;
use crate::engine::spot::Spot;
use crate::engine::text::Language;
use crate::teaching::practice::{Challenge, GrowthPoint, Headway, Practised, Refusal, replay};
use crate::teaching::question::{Ask, Coming, Question, Reply};

impl Practised for Ladder {
    const RATES: [(Language, u32); 3] =
        [(Language::Python, 1_900_000), (Language::Java, 280_000_000), (Language::Cpp, 570_000_000)];

    fn questions(&self, settings: Settings, coming: &Coming<Self>) -> Vec<Question> {
        let new_rungs = |ask, rungs| Question { conceal_after: true, ..Question::new(ask, Reply::Spots(rungs)) };
        let touch = |yes| Question { conceal: true, ..Question::new(Ask::RungsTouch, Reply::Yes(yes)) };
        match *coming.event {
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
        }
    }

    fn refusal(&self, moves: &[Spot], slot: Spot) -> Option<Refusal> {
        if !self.contains(slot) {
            return Some(Refusal::Forbidden);
        }
        self.with(moves).obstacle(slot).map(|obstacle| match obstacle {
            Obstacle::Taken => Refusal::Given,
            Obstacle::Touches(_) => Refusal::Forbidden,
        })
    }

    /// Repair the ladder by hand, in the fewest rungs.
    fn challenge(&self, _: u32, clicks: &[Spot]) -> Result<Challenge, InputError> {
        let on_board = clicks.iter().copied().filter(|&slot| self.contains(slot));
        let (moves, refusal) = replay(on_board, |moves, slot| self.refusal(moves, slot));
        let repair = self.solve(Algorithm::Cycles, Budget::Unlimited)?.added;
        let fewest = repair.len();
        let home = self.with(&moves).destinations().into_iter().eq(1..=self.lines());
        let progress = match (home, moves.len()) {
            _ if fewest == 0 => Headway::Open,
            (true, played) if played == fewest => Headway::Solved,
            (true, _) => Headway::Wasteful,
            (false, played) if played >= fewest => Headway::Overshot,
            (false, _) => Headway::Open,
        };
        Ok(Challenge {
            overlay: if progress == Headway::Solved { OverlayKind::Answer } else { OverlayKind::Attempt },
            refusal,
            target: (fewest > 0).then(|| fewest.to_string()),
            current: moves.len().to_string(),
            progress,
            hint: hint(self, &moves, repair)?,
            moves,
        })
    }

    fn work_by_size(settings: Settings) -> Result<Vec<GrowthPoint>, InputError> {
        explain::work_by_size(settings)
    }
}

fn end_of(token: usize, line: usize) -> Question {
    Question { token: Some(token), line: Some(line), conceal: true, ..Question::number(Ask::Destination, line) }
}

/// Keeps each move that a smallest repair shares with the moves kept before it. No such repair holds any of the others,
/// so a rung that is taken back is never suggested later.
fn hint(ladder: &Ladder, moves: &[Spot], mut rest: Vec<Spot>) -> Result<Option<Spot>, InputError> {
    let (mut kept, mut stray) = (ladder.clone(), None);
    for &rung in moves {
        let solved = |left| kept.with(&[rung]).solve(Algorithm::Cycles, Budget::Rungs(left));
        match rest.len().checked_sub(1).map(solved).transpose()?.filter(|solution| solution.answer >= 0) {
            Some(solution) => {
                kept.place(rung);
                rest = solution.added;
            }
            None => stray = Some(rung),
        }
    }
    Ok(stray.or(rest.first().copied()))
}
