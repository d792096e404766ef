//! The plain form stands in for the other forms here. Delete this file once the full reader defines these.

use crate::text::Language;
use crate::{city::City, ladder::Ladder};

impl Ladder {
    pub(crate) fn to_literal(&self, _: Language) -> String {
        self.to_text()
    }
}
impl City {
    pub(crate) fn to_literal(&self, _: Language) -> String {
        self.to_text()
    }
}

pub(crate) mod detect {
    pub(crate) fn detect(text: &str, _: &str) -> &'static str {
        if super::Ladder::parse(text).is_ok() { "ladder" } else { "city" }
    }
}
