//! Why a lesson or a homework cannot be opened. The page words it.

use serde::Serialize;
use tsify::Tsify;

use super::LIMITS;
use super::json::Misread;
use crate::engine::error::InputError;
use crate::engine::link::NotUnpacked;
use crate::teaching::task::Unfit;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct LessonRefusal {
    pub fault: LessonFault,
    /// Counted from 0.
    #[tsify(optional)]
    pub page: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub(crate) enum LessonFault {
    NotJson,
    NotALesson,
    LinkDamaged,
    NoPages,
    /// A page's steps end before they begin.
    Range,
    TooNew {
        version: u32,
    },
    Limit {
        #[tsify(type = r#""whole" | "pages" | "title" | "text" | "cells""#)]
        of: &'static str,
        most: usize,
    },
    Field {
        name: String,
    },
    /// The link's reader refuses a page's view. JavaScript gets its error as the `cause`.
    View {
        #[serde(skip)]
        cause: InputError,
    },
    Unfit {
        unfit: Unfit,
    },
}

impl LessonFault {
    pub(super) const TOO_LONG: Self = Self::Limit { of: "whole", most: LIMITS.whole };

    pub(super) fn field(name: &str) -> Self {
        Self::Field { name: name.into() }
    }

    pub fn on_page(self, page: usize) -> LessonRefusal {
        LessonRefusal { fault: self, page: Some(page) }
    }
}

impl From<LessonFault> for LessonRefusal {
    fn from(fault: LessonFault) -> Self {
        Self { fault, page: None }
    }
}

impl From<InputError> for LessonFault {
    fn from(cause: InputError) -> Self {
        Self::View { cause }
    }
}

impl From<NotUnpacked> for LessonRefusal {
    fn from(why: NotUnpacked) -> Self {
        match why {
            NotUnpacked::Damaged => LessonFault::LinkDamaged.into(),
            NotUnpacked::TooLong => LessonFault::TOO_LONG.into(),
        }
    }
}

impl From<Misread> for LessonRefusal {
    fn from(misread: Misread) -> Self {
        match misread {
            Misread::OtherFormat => LessonFault::NotALesson.into(),
            Misread::TooNew(version) => LessonFault::TooNew { version }.into(),
            // A page that is no object lacks its first field.
            Misread::Field { item, path } if path.is_empty() => Self { fault: LessonFault::field("view"), page: item },
            Misread::Field { item, path } => Self { fault: LessonFault::field(&path.join(".")), page: item },
        }
    }
}
