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

/// How often the separator and digit that take up the first `stride` bytes come again, with any digit.
pub(super) fn repeats(bytes: &[u8], stride: usize) -> usize {
    let (earlier, later) = (&bytes[..bytes.len() - stride], &bytes[stride..]);
    let mut at = 0;
    // No branch may depend on which digit it is, or a random city would be several times slower.
    while at < later.len() && (earlier[at] == later[at]) | ((earlier[at] ^ b'0').max(later[at] ^ b'0') < 10) {
        at += 1;
    }
    let whole = at / stride;
    whole.saturating_sub(usize::from(!ends_number(&later[whole * stride..])))
}

/// Adds the value that each digit of `text` stands for, up to the first digit that has none.
pub(crate) fn push_digits<T: Copy>(text: &str, values: &[T], found: &mut Vec<T>) {
    found.extend(text.bytes().filter(u8::is_ascii_digit).map_while(|digit| values.get(usize::from(digit - b'0'))));
}
