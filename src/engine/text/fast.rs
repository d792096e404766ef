//! Short cuts through bytes, for the digits that make up nearly all of a large city. They never refuse a text: what
//! they do not recognise is left to the general reader.

/// Whether a number surely ends before these bytes.
fn ends_number(after: &[u8]) -> bool {
    matches!(after, [] | [b' ' | b',' | b'\t' | b'\r' | b'\n' | b';' | b'|' | b'"' | b']' | b'}' | b')', ..])
}

/// The plain digits that `text` starts with, or those in the likes of `np.int64(2)`, and what follows them.
pub(super) fn number(text: &str) -> Option<(&str, &str)> {
    if let Some(scalar) = text.strip_prefix("np.") {
        let (name, after) = scalar.split_at(scalar.bytes().take_while(u8::is_ascii_alphanumeric).count());
        let inside = after.strip_prefix('(').filter(|_| name.ends_with(['2', '4', '6', '8']))?;
        let (number, rest) = inside.split_at(inside.bytes().take_while(|byte| b"0123456789.-".contains(byte)).count());
        return Some((number, rest.strip_prefix(')').filter(|_| !number.is_empty())?));
    }
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    (!digits.is_empty() && ends_number(rest.as_bytes())).then_some((digits, rest))
}

pub(super) fn line_length(text: &str) -> usize {
    text.bytes().position(|byte| byte == b'\n' || byte == b'\r').unwrap_or(text.len())
}

/// Where the slice `number` starts in `step`, which is the text from the end of the last number to the end of this one.
fn offset(step: &str, number: &str) -> usize {
    number.as_ptr().addr() - step.as_ptr().addr()
}

/// How many digits a step has, and which of them is its number, if that is one digit such as `2` or `2.0e+00`.
pub(super) fn shape(step: &str, number: &str) -> Option<(usize, usize)> {
    let digits = |text: &str| text.bytes().filter(u8::is_ascii_digit).count();
    let zeros = number.strip_prefix(|c: char| c.is_ascii_digit())?;
    let is_single = zeros.is_empty()
        || zeros.strip_prefix(".0").is_some_and(|rest| matches!(rest.trim_start_matches('0'), "" | "e+00"));
    is_single.then(|| (digits(step), digits(&step[..offset(step, number)])))
}

/// How often the step that `text` starts with comes again, with any digit as its number.
pub(super) fn repeats(text: &str, step: &str, number: &str) -> usize {
    let (bytes, stride, mut digit) = (text.as_bytes(), step.len(), step.len() + offset(step, number));
    let mut at = stride;
    while at < bytes.len() && if at == digit { bytes[at].is_ascii_digit() } else { bytes[at] == bytes[at - stride] } {
        digit += if at == digit { stride } else { 0 };
        at += 1;
    }
    (at / stride - 1).saturating_sub(usize::from(!ends_number(&bytes[at - at % stride..])))
}

/// The text of numbers that all have one shape.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Digits<'a> {
    pub text: &'a str,
    pub(super) shape: (usize, usize),
}

impl Digits<'_> {
    /// Writes over `found` the value that each number stands for. Returns whether every number has one.
    pub fn fill<T: Copy>(self, found: &mut [T], values: &[T]) -> bool {
        let (bytes, (stride, mut wait), mut at, mut count) = (self.text.as_bytes(), self.shape, 0, 0);
        while at < bytes.len() {
            let digit = usize::from(bytes[at].wrapping_sub(b'0'));
            if digit < 10 && wait > 0 {
                wait -= 1;
            } else if digit < values.len() {
                (found[count], count, wait) = (values[digit], count + 1, stride - 1);
            } else if digit < 10 {
                return false;
            }
            at += 1;
        }
        true
    }
}
