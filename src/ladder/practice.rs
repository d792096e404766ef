//! The ladder's quiz questions, challenge and growth curve.

use super::registration::Settings;
use super::{Algorithm, Event, Ladder, explain};
use crate::board::{Ask, Challenge, Growth, Practised, Question, Reply};
use crate::error::InputError;
use crate::spot::Spot;

impl Practised for Ladder {
    fn question(settings: Settings, event: &Event, _: usize) -> Option<Question> {
        let (ask, reply, token) = match *event {
            Event::Place { row, column } => (Ask::NextSlot, Reply::Spots(vec![Spot::new(row, column)]), None),
            Event::Reject { .. } => (Ask::RungsTouch, Reply::Yes(true), None),
            // Asking this of some sound combinations too keeps the question from answering itself.
            Event::Check { miss: Some(miss), .. }
                if settings.algorithm == Algorithm::Combinations && miss.line % 3 == 0 =>
            {
                (Ask::RungsTouch, Reply::Yes(false), None)
            }
            Event::Check { passed, .. } => (Ask::CheckPasses, Reply::Yes(passed), None),
            Event::Follow { token, line } => (Ask::Destination, Reply::Numbers(vec![line as u32]), Some(token)),
            Event::Bound { bound, .. } => (Ask::Bound, Reply::Numbers(vec![bound as u32]), None),
            _ => return None,
        };
        Some(Question { ask, about: None, token, reply })
    }

    fn challenge(&self, _: u32, moves: &[Spot]) -> Result<Challenge, InputError> {
        explain::challenge(self, moves)
    }

    fn growth(settings: Settings) -> Result<Vec<Growth>, InputError> {
        explain::growth(settings)
    }
}
