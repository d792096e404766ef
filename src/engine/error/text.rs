//! What can be wrong with the shape of a text.

use serde::Serialize;
use strum_macros::IntoStaticStr;
use thiserror::Error;
use tsify::Tsify;

/// What can be wrong with the shape of a text. What users wrote is kept as text, cut short.
#[derive(Clone, Debug, PartialEq, Eq, Error, IntoStaticStr, Serialize, Tsify)]
#[serde(tag = "code", content = "details", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum TextFault {
    #[error("The text is longer than the limit of {megabytes} MB. Give the puzzle alone.")]
    TextTooLarge { megabytes: usize },
    #[error("The text holds more than the limit of {most} puzzles. Split it.")]
    TooManyPuzzles { most: usize },
    #[error("One line or literal holds more than the limit of {most} rows. Split it.")]
    TooManyRows { most: usize },
    #[error("The text holds more than the limit of {most} words and signs around its puzzles. Give the puzzles alone.")]
    TooManyWords { most: usize },
    #[error("Brackets are nested more than {most} deep. A puzzle needs only a list of rows.")]
    NestedTooDeep { most: usize },

    #[error("There is no puzzle in this text. Give its sizes, then its rows of numbers.")]
    NoPuzzle {},
    #[error("The text holds {found} puzzles where one is wanted. Keep one of them.")]
    SeveralPuzzles { found: usize },
    #[error("The count at the top promises {promised} puzzles, but the text holds {found}. Correct or remove it.")]
    PuzzleCount { promised: String, found: usize },

    #[error("\"{found}\" stands where a whole number from 0 up belongs. Correct or remove it.")]
    NotANumber { found: String },
    #[error("The number {found} is not a size, part of a row or an answer. Remove it, or label it as the answer.")]
    StrayNumber { found: String },
    #[error("An ellipsis stands for numbers that were left out. Give the whole puzzle.")]
    Ellipsis {},
    #[error("\"{found}\" stands among the rows of a puzzle. Remove it, or put a blank line between two puzzles.")]
    WordsBetweenRows { found: String },
    #[error("The bracket \"{found}\" has no partner. Check that the whole literal was copied.")]
    UnbalancedBracket { found: String },
    #[error("It is unclear where the rows begin and end. Write one row a line, or one list of rows, evenly separated.")]
    UnclearRows {},
    #[error("This heading may number the columns, or be the first row. Remove it, or remove the rule below it.")]
    NumberedHeading {},
    #[error(
        "The heading \"{found}\" may mean another order. Give the sizes as N M H, and each rung as its row, then its gap."
    )]
    HeadingOrder { found: String },
    #[error(
        "This line changes \"{found}\", and no code is run here. Write the finished puzzle as one literal, or print it and paste that."
    )]
    ChangedLater { found: String },

    #[error("A cell is empty. Write 0 for a free cell.")]
    EmptyCell {},
    #[error("\"{found}\" is not a cell. Use 0 (free), 1 (blocked) or 2 (no turning).")]
    BadCell { found: String },
    #[error("Each row needs {expected} cells, and this one has {found}. Correct the row or the size.")]
    RowLength { expected: usize, found: usize },
    #[error("The size promises {promised} rows, but the city has {found}. Add the missing rows, or correct the size.")]
    MissingRows { promised: usize, found: usize },
    #[error("This row comes after the city's last, row {rows}. Correct the size, or put --- between two cities.")]
    ExtraRow { rows: usize },

    #[error("A ladder starts with three sizes: its lines, rungs and rows (N M H). Put them before the rungs.")]
    LadderSizes {},
    #[error("A rung is two numbers, its row and its gap, and this one has {found}. Correct it.")]
    RungLength { found: usize },
    #[error("The sizes promise {promised} rungs, but at most {most} fit. Give them in the order lines, rungs, rows.")]
    TooManyRungs { promised: String, most: usize },
    #[error("The sizes promise {promised} rungs, but the ladder has {found}. Add the missing rungs, or correct M.")]
    MissingRungs { promised: usize, found: usize },
    #[error("There are more rungs than the {promised} that the sizes promise. Remove this one, or correct M.")]
    ExtraRung { promised: usize },
}

/// The start of what a user wrote, short enough for a message.
pub(crate) fn excerpt(text: &str) -> String {
    const MOST: usize = 24;
    let mut short: String = text.chars().take(MOST).map(|c| if c.is_control() { ' ' } else { c }).collect();
    if text.chars().nth(MOST).is_some() {
        short.push('…');
    }
    short
}
