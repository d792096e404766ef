//! What the library, the links and the page ask of any puzzle.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::engine::error::{InputError, bad_option};
use crate::engine::text::Language;
use crate::engine::trace::{self, Trace};

/// A caller's choices, as they were written. Each puzzle checks those that it knows, so that a wrong one is refused by
/// name and not by the deserializer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub(crate) struct Options {
    #[tsify(optional, type = "Algorithm")]
    pub algorithm: Option<String>,
    #[tsify(optional, type = r#"`${number}` | "unlimited""#)]
    pub budget: Option<String>,
    #[tsify(optional, type = "Check")]
    pub check: Option<String>,
    #[tsify(optional, type = "Prune")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prune: Option<String>,
}

/// Looks up the value of an option by its name.
pub(crate) fn choose<T: Copy>(option: &str, found: Option<&str>, names: &[(&str, T)]) -> Result<Option<T>, InputError> {
    let Some(found) = found else { return Ok(None) };
    let chosen = names.iter().find(|(name, _)| *name == found).map(|&(_, value)| Some(value));
    chosen
        .ok_or_else(|| bad_option(option, found, &names.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(" | ")))
}

pub(crate) trait Puzzle: Clone + PartialEq + 'static {
    const KIND: &'static str;
    /// Checked options.
    type Settings: Copy + PartialEq;
    type Solution: Clone + Serialize + DeserializeOwned;
    type Event: trace::Event + Serialize;

    fn parse(text: &str) -> Result<Self, InputError>;
    fn to_text(&self) -> String;
    fn to_literal(&self, language: Language) -> String;

    /// The compact form that links and storage hold. `docs/formats.md` specifies it.
    fn pack(&self) -> Vec<u8>;
    fn unpack(bytes: &[u8]) -> Option<Self>;

    /// Checks the options of a trace, and fills in their defaults.
    fn settings(options: &Options) -> Result<Self::Settings, InputError>;
    /// The options in full.
    fn options(settings: Self::Settings) -> Options;

    /// The solution by the algorithm that the options name, if they name one.
    fn solve_with(&self, options: &Options) -> Result<Self::Solution, InputError> {
        self.solution(Self::settings(options)?)
    }
    /// The solution by the fastest algorithm.
    fn solution(&self, settings: Self::Settings) -> Result<Self::Solution, InputError>;
    /// The same, unless that would outlast a frame.
    fn quick_solution(&self, settings: Self::Settings) -> Option<Self::Solution> {
        self.solution(settings).ok()
    }
    fn trace_with(&self, solution: &Self::Solution, settings: Self::Settings)
    -> Result<Trace<Self::Event>, InputError>;
}

/// Packs small numbers of `width` bits each, the first in the lowest bits of the first byte.
pub(crate) fn pack_bits(values: &[u8], width: usize) -> impl Iterator<Item = u8> {
    values.chunks(8 / width).map(move |chunk| chunk.iter().rev().fold(0, |byte, value| byte << width | value))
}

/// The inverse of `pack_bits`, if `bytes` is exactly as long as `count` values need.
pub(crate) fn unpack_bits(bytes: &[u8], width: usize, count: usize) -> Option<impl Iterator<Item = u8>> {
    let value = move |index: usize| bytes[index * width / 8] >> (index * width % 8) & ((1 << width) - 1);
    (bytes.len() == (count * width).div_ceil(8)).then(|| (0..count).map(value))
}
