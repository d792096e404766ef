//! Which hand-ins count: none that was altered, and one for each student.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::student_key;
use crate::engine::error::InputError;
use crate::engine::link::Link;

/// The puzzle and the step that a page asks about.
#[derive(Deserialize, Tsify)]
pub(crate) struct PagePuzzle {
    pub page: u32,
    /// A link's fragment.
    pub puzzle: String,
}

/// The pages that a hand-in lacks, adds, repeats, or answers for a puzzle that its student was not given.
pub(crate) fn altered_pages(
    given: &[PagePuzzle],
    handed: &[PagePuzzle],
    decode: fn(&str) -> Result<Link, InputError>,
) -> Vec<u32> {
    // Two links to one puzzle may differ, so it is what they hold that is compared.
    let held = |all: &[PagePuzzle], page: u32| {
        let [only] = all.iter().filter(|each| each.page == page).collect::<Vec<_>>()[..] else { return None };
        decode(&only.puzzle).ok().map(|link| (link.kind, link.puzzle, link.options, link.position))
    };
    let pages: BTreeSet<u32> = given.iter().chain(handed).map(|each| each.page).collect();
    pages.into_iter().filter(|&page| held(handed, page).is_none_or(|it| Some(it) != held(given, page))).collect()
}

/// What decides between one student's hand-ins.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Claim {
    pub key: String,
    pub student: String,
    pub made_at: f64,
    #[serde(default)]
    pub chosen_at: Option<f64>,
}

/// One student's hand-ins, by their places in the list.
#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct OneStudents {
    pub counts: usize,
    pub others: Vec<usize>,
}

/// The one that the teacher chose last counts, or else the latest. The keys settle a tie, so that all tabs agree.
pub(crate) fn count_one_each(claims: &[Claim]) -> Vec<OneStudents> {
    let mut ranked: Vec<_> = claims.iter().enumerate().collect();
    ranked.sort_by(|(_, a), (_, b)| {
        let by_choice = b.chosen_at.unwrap_or(0.0).total_cmp(&a.chosen_at.unwrap_or(0.0));
        by_choice.then(b.made_at.total_cmp(&a.made_at)).then(a.key.cmp(&b.key))
    });
    let mut students = BTreeMap::<String, OneStudents>::new();
    for (at, claim) in ranked {
        students
            .entry(student_key(&claim.student))
            .and_modify(|counted| counted.others.push(at))
            .or_insert(OneStudents { counts: at, others: Vec::new() });
    }
    students.into_values().collect()
}
