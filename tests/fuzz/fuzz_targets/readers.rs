//! No text makes a reader panic. What is accepted reads back from its plain form, and an error blames a real line.
#![no_main]

use std::fmt::Debug;

use stepladder::InputError;
use stepladder::city::City;
use stepladder::ladder::Ladder;

fn check<P: Debug + PartialEq>(
    text: &str,
    parse_all: fn(&str) -> Result<Vec<P>, InputError>,
    to_text: fn(&P) -> String,
) {
    match parse_all(text) {
        Ok(puzzles) => {
            let plain: Vec<String> = puzzles.iter().map(to_text).collect();
            assert_eq!(parse_all(&plain.join("\n")), Ok(puzzles));
        }
        Err(error) => {
            let lines = 1 + text.matches(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']).count();
            assert!(error.line().is_some_and(|line| (1..=lines).contains(&line)), "{error}");
            assert!(error.to_string().chars().count() < 250, "{error}");
        }
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    check(text, Ladder::parse_all, Ladder::to_text);
    check(text, City::parse_all, City::to_text);
});
