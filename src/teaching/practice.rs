//! What the activities ask of a puzzle: questions and a growth curve.

use num_bigint::BigUint;
use num_traits::ToPrimitive;
use serde::Serialize;
use tsify::Tsify;

use crate::engine::board::{Shown, Size};
use crate::engine::error::InputError;
use crate::engine::text::Language;
use crate::engine::trace::decimal;
use crate::teaching::question::{Coming, Question};

const LIMIT_SECONDS: u32 = 2;
/// Listings and machines differ, so an estimate within this factor of the limit settles nothing.
const DOUBT: f64 = 3.0;

pub(crate) trait Practised: Shown {
    /// The work that the slow listing gets through in a second. `tests/bench/rows/11-listing-rates.js` measures it.
    const RATES: [(Language, u32); 3];

    /// All that could be asked about a step, leaving out whatever the step before it gives away. Stored tasks and
    /// their variants rest on this, so no question may be added to a kind of step or dropped from it.
    fn questions(&self, settings: Self::Settings, coming: &Coming<Self>) -> Vec<Question>;
    /// Work against size, on a family of hard puzzles up to the contest's limit.
    fn work_by_size(settings: Self::Settings) -> Result<Vec<GrowthPoint>, InputError>;

    fn growth(settings: Self::Settings) -> Result<Growth, InputError> {
        let points = Self::work_by_size(settings)?;
        let most = points.last().and_then(|point| point.work.to_f64()).unwrap_or(f64::INFINITY);
        let outlooks = Self::RATES.map(|(language, rate)| Outlook { language, rate, pace: Pace::of(most, rate) });
        Ok(Growth { points, seconds: LIMIT_SECONDS, outlooks: outlooks.into() })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct Growth {
    pub points: Vec<GrowthPoint>,
    /// The time limit.
    pub seconds: u32,
    pub outlooks: Vec<Outlook>,
}

/// The work of an algorithm on one puzzle of a family.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct GrowthPoint {
    pub size: Size,
    #[serde(serialize_with = "decimal")]
    #[tsify(type = "string")]
    pub work: BigUint,
}

/// How a listing in one language fares on the largest puzzle of the family.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct Outlook {
    pub language: Language,
    pub rate: u32,
    pub pace: Pace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Pace {
    InTime,
    Close,
    TooSlow,
}

impl Pace {
    fn of(work: f64, rate: u32) -> Self {
        match work / f64::from(rate) / f64::from(LIMIT_SECONDS) {
            share if share * DOUBT <= 1.0 => Self::InTime,
            share if share < DOUBT => Self::Close,
            _ => Self::TooSlow,
        }
    }
}
