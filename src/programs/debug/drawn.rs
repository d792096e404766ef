//! A recording with the way in which it is drawn, which its steps, its code and its tree all read.

use std::cell::OnceCell;
use std::ops::Range;
use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use super::{Diagnosed, Finding, Trial, Variable};
use crate::engine::code::{Holds, Indices};
use crate::engine::spot::Spot;
use crate::engine::text::Language;

pub(super) struct Drawn<P: Diagnosed> {
    pub trial: Rc<Trial<P>>,
    pub drawing: Box<dyn Drawing<P::Contents>>,
    pub language: Language,
    /// Only the tree asks for these.
    pub originals: OnceCell<Vec<u32>>,
}

/// A program's own arrays, as the board shows them.
pub(crate) trait Drawing<Contents> {
    /// `finding` is given on its own step only.
    fn contents(&self, at: u32, finding: Option<&Finding>) -> Contents;
    /// Each store to a spot, in order.
    fn stores(&self) -> &[(u32, Spot)];
    /// What a step's stores to one spot come to.
    fn stored(&self, at: u32, spot: Spot) -> Vec<Stored>;
    /// The first step whose stores are the program's work, and not its input.
    fn start(&self) -> u32;
    /// The spot that an entry stands for, and what such entries hold.
    fn entry(&self, variable: &Variable, path: &[i32]) -> Option<(Spot, Holds)>;
    fn indices(&self) -> Option<Indices>;

    /// Whether the stores are a search's choices, and not the results of calls.
    fn stores_choices(&self) -> bool {
        false
    }
    /// If so, the spot that the last change within these steps takes.
    fn taken(&self, _steps: Range<u32>) -> Option<Spot> {
        None
    }
}

/// One store to the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "what", rename_all = "kebab-case")]
#[tsify(rename = "ProgramStore")]
pub(crate) enum Stored {
    /// `entry` is as the program would write it, such as `dp[2][3]`.
    Count { spot: Spot, value: String, entry: Option<String> },
    /// Whether the slot has a rung, before and after. Neither is known until the program has read the whole ladder.
    Rung { spot: Spot, had: Option<bool>, has: Option<bool> },
}
