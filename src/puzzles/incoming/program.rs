//! Tells the language of a source, and a learner's program from a puzzle that is only written in code.

use itertools::Itertools;
use serde::Serialize;
use tsify::Tsify;

/// The page takes no program of more characters.
const MOST_READ: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum SourceLanguage {
    Python,
    C,
    Cpp,
    Java,
}

// A sign is a run of tokens. `^` is the start of a line, `*` is any word, and `|` parts alternatives.
const JAVA: &[&str] = &[
    "^ import java|javax .",
    "^ import static java|javax .",
    "System . out|in",
    "IO . readln",
    "public class *",
    "public final class *",
    "int|long|boolean|String [ ] * ,|)|=|;",
    "int|long|boolean|String [ ] [ ] * ,|)|=|;",
    "int|long|boolean|String [ ] [ ] [ ] * ,|)|=|;",
    "[ ] [ ] ) {",
];
const CPP: &[&str] = &["^ # include < * >", "^ # include < bits /", "using namespace", "std : :", "vector <"];
const C: &[&str] = &["^ # include <|\"", "^ int|void main|solution (", "^ scanf ( \""];
/// What only C++ allows, in a program that includes only C's headers.
const BEYOND_C: &[&str] = &["^ template <", "^ class *", "new * [|(", "int|bool|long & * ,|)|="];
const PYTHON: &[&str] =
    &["^ def * (", "^ import *", "^ from * import|.", "input|print (", "sys . stdin", "open ( 0 )|,"];

/// What shows that a text reads input or defines a solution.
const ACTS: &[&str] = &[
    "System.in",
    "IO.readln(",
    "cin>>",
    "cin >>",
    "scanf(",
    "scanf_s(",
    "getchar(",
    "fread(",
    "getline(",
    "input()",
    "stdin",
    "open(0",
    "int solution(",
    "long solution(",
    "def solution(",
];
const JAVASCRIPT: &[&str] = &["require(", "console.log", "function solution"];

/// None for a text that is no source, such as a puzzle's numbers.
pub(crate) fn language(text: &str) -> Option<SourceLanguage> {
    let tokens = tokens(&text[..text.char_indices().nth(MOST_READ).map_or(text.len(), |(at, _)| at)]);
    let shows = |signs: &[&str]| signs.iter().any(|sign| holds(&tokens, sign));
    if shows(JAVA) {
        Some(SourceLanguage::Java)
    } else if shows(CPP) {
        Some(SourceLanguage::Cpp)
    } else if shows(C) {
        Some(if shows(BEYOND_C) { SourceLanguage::Cpp } else { SourceLanguage::C })
    } else {
        shows(PYTHON).then_some(SourceLanguage::Python)
    }
}

/// The language of a text that is a program.
pub(super) fn program(text: &str) -> Option<SourceLanguage> {
    let has = |signs: &[&str]| signs.iter().any(|sign| text.contains(sign));
    // Every program has a call, and most large puzzles have none.
    (text.contains('(') && has(ACTS) && !has(JAVASCRIPT)).then(|| language(text))?
}

fn is_in_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

/// Words and single signs, with a line break before each line. Lines of comment are left out.
fn tokens(text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    for mut rest in text.split(['\r', '\n']).map(without_number_or_prompt) {
        let is_remark = rest.strip_prefix('#').is_some_and(|after| !after.trim_start().starts_with("include"));
        if rest.is_empty() || is_remark || rest.starts_with("//") {
            continue;
        }
        tokens.push("\n");
        while let Some(first) = rest.chars().next() {
            let word = rest.len() - rest.trim_start_matches(is_in_word).len();
            let (token, after) = rest.split_at(word.max(first.len_utf8()));
            tokens.push(token);
            rest = after.trim_start();
        }
    }
    tokens
}

fn without_number_or_prompt(line: &str) -> &str {
    let line = line.trim_start();
    let after = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    if after.len() == line.len() {
        return line.trim_start_matches(">>>").trim_start();
    }
    after.trim_start().trim_start_matches(['.', ':', ')', '|', '│']).trim_start()
}

fn holds(tokens: &[&str], sign: &str) -> bool {
    let sign = sign.split(' ').map(|place| place.split('|').collect_vec()).collect_vec();
    let fits = |(token, allowed): (&&str, &Vec<&str>)| match allowed[..] {
        ["^"] => *token == "\n",
        ["*"] => token.starts_with(is_in_word),
        _ => allowed.contains(token),
    };
    tokens.windows(sign.len()).any(|run| run.iter().zip(&sign).all(fits))
}

#[cfg(test)]
mod tests {
    use super::{SourceLanguage, language};

    #[test]
    fn python_may_have_a_scanf_of_its_own() {
        let reader = "import sys\nscanf = sys.stdin.readline\nprint(int(scanf()))";
        for source in [reader, "def scanf():\n    return input()", "n = input()  # like scanf(\"%d\", &n)"] {
            assert_eq!(language(source), Some(SourceLanguage::Python), "{source}");
        }
        assert_eq!(language("int n;\nscanf(\"%d\", &n);"), Some(SourceLanguage::C));
    }
}
