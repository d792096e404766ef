//! Where a board stands in its run, and what becomes of that when the puzzle changes.

use std::str::FromStr;

use num_bigint::BigUint;

use crate::engine::error::InputError;
use crate::engine::trace::Position;

/// A position, or `end` for the last step of a run of any length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    At(Position),
    End,
}

impl Default for Place {
    fn default() -> Self {
        Self::At(Position::default())
    }
}

impl FromStr for Place {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        if text == "end" { Ok(Self::End) } else { text.parse().map(Self::At) }
    }
}

impl Place {
    /// The nearest position in a run of this length.
    pub(super) fn within(&self, length: &BigUint) -> Position {
        match self {
            Self::At(position) if position.step < *length => position.clone(),
            _ => (length - 1u8).into(),
        }
    }
}

/// A place as an edit keeps it. A finished run stays finished, and any other step keeps its meaning only while the run
/// keeps its length.
#[derive(Clone)]
pub(super) struct Standing {
    pub place: Place,
    length: Option<BigUint>,
}

impl Standing {
    pub fn of(place: &Place, length: Option<&BigUint>) -> Self {
        let place = match place {
            Place::At(Position { step, .. }) if length.is_none_or(|length| step + 1u8 < *length) => {
                Place::At(step.clone().into())
            }
            _ => Place::End,
        };
        Self { place, length: length.cloned() }
    }

    pub fn holds_for(&self, length: Option<&BigUint>) -> bool {
        self.place == Place::End || self.length.as_ref() == length
    }
}
