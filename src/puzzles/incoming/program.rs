//! Tells a learner's program from a puzzle that is only written in code.

use crate::engine::text::Language;

/// For each language: what shows that a text is in it, and what shows that it reads input or defines a solution.
const SIGNS: [(Language, &[&str], &[&str]); 3] = [
    (
        Language::Java,
        &["import java.", "System.", "int[][] ", "class Solution", "String[] ", "IO.readln("],
        &["System.in", "IO.readln(", "int solution("],
    ),
    (
        Language::Cpp,
        &["#include", "std::", "vector<", "int main(", "using namespace", "scanf("],
        &["cin>>", "cin >>", "scanf(", "scanf_s(", "getchar(", "fread(", "getline(", "int solution(", "long solution("],
    ),
    (
        Language::Python,
        &["def ", "import ", "input(", "print(", "open(0"],
        &["input()", "stdin", "open(0", "def solution("],
    ),
];

/// The language that the text shows most signs of, among those in which it is a program.
pub(super) fn language(text: &str) -> Option<Language> {
    // Every program has a call, and most large puzzles have none.
    if !text.contains('(') || ["require(", "console.log", "function solution"].iter().any(|sign| text.contains(sign)) {
        return None;
    }
    let count = |signs: &[&str]| signs.iter().filter(|sign| text.contains(**sign)).count();
    let programs = SIGNS.iter().rev().filter(|(_, _, acts)| count(acts) > 0);
    let ranked = programs.map(|&(language, signs, _)| (count(signs), language));
    ranked.filter(|&(signs, _)| signs > 0).max_by_key(|&(signs, _)| signs).map(|(_, language)| language)
}
