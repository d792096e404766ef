//! What is written on a node, and the room that it takes, in pixels before any scaling.

use num_bigint::BigUint;

use super::sight::{NodeKind, TreeNode};
use crate::engine::scene::{Face, Point};
use crate::engine::trace::Outcome;

pub(super) const TEXT: f64 = 12.0;
pub(super) const SMALL_TEXT: f64 = 10.5;
pub(super) const LINE: f64 = 15.0;
/// Between the boxes of two neighbours.
pub(super) const APART: f64 = 5.0;
const PADDING: f64 = 7.0;
const MOST_LETTERS: usize = 13;
/// The page, too, writes a longer number as a power of ten.
const MOST_DIGITS: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Form {
    /// The choice, over the outcome.
    Tall,
    /// The same, with the choice's arrow moved down beside the outcome.
    Narrow,
    /// The choice, then the outcome.
    Flat,
    /// The outcome alone, in this much room.
    Mark(f64),
}

pub(super) fn shortened(text: &str) -> String {
    if text.chars().count() <= MOST_LETTERS {
        return text.into();
    }
    text.chars().take(MOST_LETTERS - 1).chain(['…']).collect()
}

/// `1,204`, or `1.234×10²⁹⁹`.
fn written(count: &BigUint) -> String {
    let digits = count.to_string();
    if digits.len() > MOST_DIGITS {
        let raised = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0'));
        let power: String = (digits.len() - 1).to_string().bytes().filter_map(raised).collect();
        return format!("{}.{}×10{power}", &digits[..1], &digits[1..4]);
    }
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// The words of a wedge or a gap.
pub(super) fn caption(node: &TreeNode, korean: bool) -> String {
    let count = if node.kind == NodeKind::Gap { written(&node.calls.into()) } else { written(&node.steps) };
    match (node.kind, korean) {
        (NodeKind::Gap, true) => format!("호출 {count}개"),
        (NodeKind::Gap, false) => format!("{count} calls"),
        (_, true) => format!("{count}단계"),
        (_, false) => format!("{count} step{}", if count == "1" { "" } else { "s" }),
    }
}

pub(super) fn value(outcome: &Outcome) -> Option<String> {
    if let Outcome::Returned(value) | Outcome::Hit(value) = outcome { Some(shortened(value)) } else { None }
}

pub(super) fn outcome_width(outcome: Option<&Outcome>) -> f64 {
    outcome.map_or(0.0, |outcome| value(outcome).map_or(9.0, |value| Face::Bold.width(&value) * TEXT))
}

pub(super) fn choice_width(node: &TreeNode) -> f64 {
    Face::Plain.width(&shortened(&node.choice)) * TEXT
}

/// The choice without its arrow, and that arrow or nothing.
pub(super) fn parted(node: &TreeNode) -> (String, &str) {
    let (rest, arrow) = node.choice.split_at(node.choice.trim_end_matches(['↓', '→']).len());
    (shortened(rest), arrow)
}

pub(super) fn arrow_width(arrow: &str) -> f64 {
    if arrow.is_empty() { 0.0 } else { 0.85 * TEXT }
}

/// `caption` is that of a wedge or a gap.
pub(super) fn size(node: &TreeNode, caption: &str, form: Form) -> Point {
    let outcome = outcome_width(node.eventual.as_ref());
    match form {
        Form::Mark(room) => Point::new(room, room),
        _ if node.kind != NodeKind::Call => {
            // Its letters are narrower than the digits for which a face allows.
            let width = (Face::Plain.width(caption) * 0.92 * SMALL_TEXT).max(40.0);
            Point::new(width, if node.kind == NodeKind::Gap { LINE + 4.0 } else { 2.0 * LINE + 4.0 })
        }
        Form::Tall => Point::new(choice_width(node).max(outcome) + PADDING, 2.0 * LINE + 2.0),
        Form::Narrow => {
            let (rest, arrow) = parted(node);
            let widest = (Face::Plain.width(&rest) * TEXT).max(arrow_width(arrow) + outcome);
            Point::new(widest + PADDING * 0.7, 2.0 * LINE + 2.0)
        }
        Form::Flat => Point::new(choice_width(node) + outcome + PADDING + outcome.min(4.0), LINE + 3.0),
    }
}
