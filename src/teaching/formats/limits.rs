//! How large each thing in a lesson or a hand-in may be.

use serde::Serialize;
use tsify::Tsify;

use crate::engine::link::characters;
use crate::engine::spot::Spot;
use crate::teaching::task::{Attempt, Task};

/// Texts are counted in characters.
#[derive(Serialize, Tsify)]
pub(crate) struct Limits {
    /// A lesson's file.
    pub whole: usize,
    pub pages: usize,
    pub title: usize,
    pub text: usize,
    /// Rows × columns, over all the pages.
    pub cells: usize,
    /// A student's name.
    pub name: usize,
    /// An answer's program.
    pub source: usize,
    /// An answer's drawing. It is far past what any task has room for.
    pub drawing: usize,
}

pub(crate) const LIMITS: Limits = Limits {
    whole: 500_000,
    pages: 100,
    title: 120,
    text: 10_000,
    cells: 25_000_000,
    name: 60,
    source: 100_000,
    drawing: 20_000,
};

const MOST_ITEMS: usize = 1000;
const LAST_PLACE: usize = 9999;
const LARGEST_GOAL: i32 = 999_999_999;
const LONGEST_ID: usize = 60;
/// JavaScript holds no larger whole number exactly.
const LARGEST_ENTRY: u64 = (1 << 53) - 1;

fn is_near(spot: &Spot) -> bool {
    spot.row.max(spot.column) <= LAST_PLACE
}

fn is_list_of<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    items.len() <= MOST_ITEMS && items.iter().all(test)
}

fn are_entries(entries: &[Option<i64>]) -> bool {
    is_list_of(entries, |entry| entry.is_none_or(|number| number.unsigned_abs() <= LARGEST_ENTRY))
}

impl Task {
    /// It may still not fit its view.
    pub fn is_within_limits(&self) -> bool {
        match self {
            Self::Predict { token: Some(token), .. } => (1..=LAST_PLACE).contains(token),
            Self::Routes { target } => *target <= LARGEST_GOAL as u64,
            Self::Draw { answer } => (-1..=LARGEST_GOAL).contains(answer),
            Self::AddRung { slot } => is_near(slot),
            Self::Break { mistake: id } | Self::Function { name: id } | Self::Reach { tag: id } => {
                characters(id) <= LONGEST_ID
            }
            _ => true,
        }
    }
}

impl Attempt {
    pub fn is_within_limits(&self) -> bool {
        match self {
            Self::Numbers(entries) => are_entries(entries),
            Self::Yes(_) => true,
            Self::Spots(spots) => is_list_of(spots, is_near),
            Self::Table(cells) => is_list_of(cells, |entries| are_entries(entries)),
            Self::Puzzle(text) | Self::Position(text) => characters(text) <= LIMITS.drawing,
            Self::Program { language, source } => {
                ["python", "cpp", "c", "java"].contains(&language.as_str()) && characters(source) <= LIMITS.source
            }
        }
    }
}
