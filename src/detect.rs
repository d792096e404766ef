//! Tells which puzzle a pasted text holds.

use std::cmp::Ordering;

use crate::city::City;
use crate::ladder::Ladder;
use crate::text::{Content, MAX_TEXT_BYTES, Number, Pieces};

const LADDER: &str = "ladder";
const CITY: &str = "city";

/// `"ladder"` or `"city"`: the puzzle that reads, or `preferred` if both do.
///
/// If neither does, it is the one that the text is most like, whose error will be the useful one.
pub(crate) fn detect(text: &str, preferred: &str) -> &'static str {
    let preferred = if preferred == CITY { CITY } else { LADDER };
    if text.len() > MAX_TEXT_BYTES {
        return preferred;
    }
    match (Ladder::read(text).err(), City::read(text).err()) {
        (None, None) => preferred,
        (None, Some(_)) => LADDER,
        (Some(_), None) => CITY,
        (Some(as_ladder), Some(as_city)) => match as_ladder.line().cmp(&as_city.line()) {
            Ordering::Greater => LADDER,
            Ordering::Less => CITY,
            Ordering::Equal => by_first_row(text).unwrap_or(preferred),
        },
    }
}

fn by_first_row(text: &str) -> Option<&'static str> {
    let mut pieces = Pieces::new(text);
    loop {
        match pieces.peek().content {
            Content::Row(row) if row.len > 1 => {
                let like_cells = row.numbers().all(|number| number.value().unwrap_or(0) <= 2)
                    && row.numbers().any(Number::starts_with_zero);
                let like_city_sizes = row.len == 2 && !row.bracketed;
                let starts_free = row.first().is_some_and(Number::starts_with_zero);
                return Some(if like_cells || like_city_sizes || starts_free { CITY } else { LADDER });
            }
            Content::Row(row) if row.first().is_some_and(Number::starts_with_zero) => return Some(CITY),
            Content::Fault(_) | Content::End => return by_share_of_zeros(text),
            _ => pieces.advance(),
        }
    }
}

/// Most cells are free, and no rung is in row or gap 0.
fn by_share_of_zeros(text: &str) -> Option<&'static str> {
    let digits = text.bytes().filter(u8::is_ascii_digit);
    let (all, zeros) = (digits.clone().count(), digits.filter(|&digit| digit == b'0').count());
    (all > 0).then_some(if zeros * 3 >= all { CITY } else { LADDER })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_goes_to_the_puzzle_that_it_is_most_like() {
        let ladders = ["3 1 4\n1 1", "4 2 3\n1 1\n1 2", "1 0 3", "4 x 5", "N=4, H=5, rungs=[[1,1],[1,2]]", "99 0 3"];
        let cities = ["[[0]]", "2 2\n0 0\n0 3", "[[1,0],[0,0]]", "0 O 0", "0 x 0", "3 4", "100000 100000\n0"];
        for preferred in [LADDER, CITY] {
            for text in ladders {
                assert_eq!(detect(text, preferred), LADDER, "{text}");
            }
            for text in cities {
                assert_eq!(detect(text, preferred), CITY, "{text}");
            }
            assert_eq!(detect("hello", preferred), preferred);
        }
    }
}
