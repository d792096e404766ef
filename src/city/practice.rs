//! The city's quiz questions, challenge and growth curve.

use super::{Algorithm, City, Event, Rule, explain};
use crate::board::{Ask, Challenge, Growth, Practised, Question, Reply};
use crate::error::InputError;
use crate::spot::Spot;

impl Practised for City {
    fn question(algorithm: Algorithm, event: &Event, turn: usize) -> Option<Question> {
        let here = event.cell();
        let (ask, reply, about) = match event {
            Event::Fill { rule: Rule::Sum | Rule::NoTurn, feeds, .. }
                if turn.is_multiple_of(3) && !feeds.is_empty() =>
            {
                (Ask::Feeds, Reply::Spots(feeds.iter().map(|feed| Spot::new(feed.row, feed.column)).collect()), here)
            }
            Event::Fill { down, right, .. } => (Ask::Counts, Reply::Numbers(vec![*down, *right]), here),
            Event::Hit { .. } => (Ask::MemoHit, Reply::Yes(true), here),
            Event::Call { .. } if algorithm == Algorithm::Memo && turn % 3 == 2 => {
                (Ask::MemoHit, Reply::Yes(false), here)
            }
            Event::Call { .. } | Event::Enter { .. } => (Ask::NextCell, Reply::Spots(here.into_iter().collect()), None),
            Event::Return { value, .. } => (Ask::Returns, Reply::Numbers(vec![*value]), here),
            _ => return None,
        };
        Some(Question { ask, about, token: None, reply })
    }

    fn challenge(&self, seed: u32, moves: &[Spot]) -> Result<Challenge, InputError> {
        Ok(explain::challenge(self, seed, moves))
    }

    fn growth(algorithm: Algorithm) -> Result<Vec<Growth>, InputError> {
        explain::growth(algorithm)
    }
}
