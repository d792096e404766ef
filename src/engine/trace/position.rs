use std::fmt;
use std::str::FromStr;

use num_bigint::BigUint;

use crate::engine::error::InputError;
use crate::engine::error::bad_option;

/// No trace has a longer step number, and reading a huge one would take long.
const MOST_DIGITS: usize = 4000;

/// A place in a trace, written `1204`, or `1204.7` for the inside of a step.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Position {
    pub step: BigUint,
    pub inner: Option<usize>,
}

impl From<BigUint> for Position {
    fn from(step: BigUint) -> Self {
        Self { step, inner: None }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.step.fmt(out)?;
        self.inner.map_or(Ok(()), |inner| write!(out, ".{inner}"))
    }
}

impl FromStr for Position {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let Some((step, inner)) = text.split_once('.') else { return whole_number("step", text).map(Self::from) };
        let inner = inner.parse().map_err(|_| bad_option("step", text, "0, 1, 2, …"))?;
        Ok(Self { step: whole_number("step", step)?, inner: Some(inner) })
    }
}

/// Reads decimal digits as the value of `option`.
pub(crate) fn whole_number(option: &str, digits: &str) -> Result<BigUint, InputError> {
    let plain = digits.len() <= MOST_DIGITS && digits.bytes().all(|byte| byte.is_ascii_digit());
    plain.then(|| digits.parse().ok()).flatten().ok_or_else(|| bad_option(option, digits, "0, 1, 2, …"))
}
