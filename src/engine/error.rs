//! The one error type. Each cause has a stable code and details, so that a page can word it in any language.

mod text;

use std::fmt;

use serde::Serialize;
use strum_macros::IntoStaticStr;
use thiserror::Error;
use tsify::Tsify;

use crate::engine::spot::Spot;

pub(crate) use text::{TextFault, excerpt};

/// Input that Stepladder refuses: its cause, and for a text the first line at which it can no longer be right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    pub(crate) cause: Box<Cause>,
    line: Option<usize>,
}

impl InputError {
    /// The stable name of the cause, the same as in the JavaScript library.
    ///
    /// ```
    /// use stepladder::ladder::Ladder;
    ///
    /// let error = Ladder::parse("3 2 1\n1 1\n1 2\n").unwrap_err();
    /// assert_eq!((error.code(), error.line()), ("rungs-touch", Some(3)));
    /// assert_eq!(Ladder::parse("").unwrap_err().code(), "no-puzzle");
    /// ```
    pub fn code(&self) -> &'static str {
        match &*self.cause {
            Cause::Text(fault) => fault.into(),
            Cause::Other(fault) => fault.into(),
        }
    }

    /// The line to blame, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    pub(crate) fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(out, "Line {line}: ")?;
        }
        self.cause.fmt(out)
    }
}

impl std::error::Error for InputError {}

impl From<Fault> for InputError {
    fn from(fault: Fault) -> Self {
        Self { cause: Box::new(Cause::Other(fault)), line: None }
    }
}

impl TextFault {
    pub(crate) fn at(self, line: usize) -> InputError {
        InputError::from(self).at_line(line)
    }
}

impl From<TextFault> for InputError {
    fn from(fault: TextFault) -> Self {
        Self { cause: Box::new(Cause::Text(fault)), line: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Tsify)]
#[serde(untagged)]
pub(crate) enum Cause {
    #[error(transparent)]
    Text(TextFault),
    #[error(transparent)]
    Other(Fault),
}

/// What can be wrong apart from the shape of a text. Numbers that users wrote are kept as text, since they may be huge.
#[derive(Clone, Debug, PartialEq, Eq, Error, IntoStaticStr, Serialize, Tsify)]
#[serde(tag = "code", content = "details", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Fault {
    #[error("A ladder has {least} to {most} lines, and this one has {found}.")]
    LadderLines { found: String, least: usize, most: usize },
    #[error("A ladder has 1 to {most} rows, and this one has {found}.")]
    LadderRows { found: String, most: usize },
    #[error("A rung is in row {found}, but the rows are counted from 1 to {rows}.")]
    RungRow { found: String, rows: usize },
    #[error("A rung is in gap {found}, but the gaps are counted from 1 to {gaps}.")]
    RungGap { found: String, gaps: usize },
    #[error("The rung in row {row}, gap {column} is given twice. Remove one of them.")]
    RungRepeated { row: usize, column: usize },
    #[error("The rungs in gaps {other} and {column} of row {row} share a line. Move one to another row.")]
    RungsTouch { row: usize, column: usize, other: usize },
    #[error("A city has 1 to {most} rows and columns, and this one is {rows} × {columns}.")]
    CitySize { rows: String, columns: String, most: usize },
    #[error("The start, at the top left, must be a free cell (0).")]
    StartNotFree {},
    #[error("The goal, at the bottom right, must be a free cell (0).")]
    GoalNotFree {},
    #[error("There is no cell ({row}, {column}) in this city. Rows and columns are counted from 0.")]
    NoSuchCell { row: usize, column: usize },

    #[error("{found:?} is not a valid {option}. Use {allowed}.")]
    BadOption { option: String, found: String, allowed: String },
    #[error("There is no step {step}. This trace has {length} steps, counted from 0.")]
    NoSuchStep { step: String, length: String },
    #[error("There is no route {route}. This city has {routes} routes, counted from 1.")]
    NoSuchRoute { route: String, routes: String },
    #[error("No repair exists, so with no budget this search would deepen for ever. Set a budget, or use cycles.")]
    EndlessSearch {},
    #[error("{algorithm} would take {steps} steps on this puzzle and cannot finish. Use {instead}.")]
    RunTooLong { algorithm: String, steps: String, instead: String },
    #[error("Traces of {algorithm} go up to {most} × {most} cells. Use a table, or a smaller city.")]
    CityTooLargeToTrace { algorithm: String, most: usize },
    #[error("Counting a search {depth} rungs deep on this ladder would pass the memory limit. Lower the budget.")]
    SearchTooDeepToTrace { depth: usize },
    #[error(
        "The search reached its memory limit. Any repair needs at least {at_least} rungs. {} \
         Lower the budget, or make the ladder smaller.",
        best_repair(added)
    )]
    SearchOutOfMemory { at_least: usize, at_most: Option<usize>, added: Vec<Spot> },
    #[error("No random ladder of this size and density with that answer turned up. Change one of them.")]
    NoSuchRandomLadder {},
    #[error("This puzzle is too large to trace a mistake on. Use a smaller one, such as its counterexample.")]
    MistakeTooLongToTrace {},

    #[error("This link is damaged or cut short. Ask for it again, or for the puzzle as a file.")]
    LinkDamaged {},
    #[error("This link is in format {version}, from a newer Stepladder. Update Stepladder to open it.")]
    LinkTooNew { version: u32 },
    #[error("This link unpacks to more than the limit of {megabytes} MB.")]
    LinkTooLarge { megabytes: usize },
}

pub(crate) fn bad_option(option: &str, found: &str, allowed: &str) -> InputError {
    Fault::BadOption { option: option.into(), found: found.chars().take(40).collect(), allowed: allowed.into() }.into()
}

fn best_repair(added: &[Spot]) -> String {
    let rungs: Vec<String> = added.iter().map(|rung| format!("{} {}", rung.row, rung.column)).collect();
    match rungs.len() {
        0 => "None was found.".into(),
        count => format!("The best one found has {count}, by row and gap: {}.", rungs.join(", ")),
    }
}
