//! Who a student is: the name or number that they typed.

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use super::json::{digest, is_space};

/// Such as a zero-width space, or a mark that turns the text around.
pub(super) fn is_unseen(letter: char) -> bool {
    !letter.is_ascii() && letter.general_category() == GeneralCategory::Format
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_space).filter(|word| !word.is_empty())
}

/// As it is shown: on one line, and with nothing hidden in it.
pub(crate) fn tidy_name(typed: &str) -> String {
    let mut name = words(&typed.nfc().collect::<String>()).collect::<Vec<_>>().join(" ");
    name.retain(|letter| !letter.is_control() && !is_unseen(letter));
    name.trim().into()
}

/// Case, spaces and full-width forms do not make another student. But class 1's number 12 is not class 11's number 2.
pub(crate) fn student_key(name: &str) -> String {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let mut key = String::new();
    for word in words(&tidy_name(name).nfkc().collect::<String>().to_lowercase()) {
        if key.ends_with(is_digit) && word.starts_with(is_digit) {
            key.push(' ');
        }
        key += word;
    }
    key
}

/// The seed of a student's variant of a page, which is counted from 0.
pub(crate) fn seed_of(homework: &str, name: &str, page: usize) -> u32 {
    (digest(&format!("{page}/{}/{homework}", student_key(name))) >> 32) as u32
}
