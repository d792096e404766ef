//! What one run of a program came to.

use serde::Serialize;
use tsify::Tsify;

use super::Case;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Verdict {
    /// A judge would accept it, as far as the suite can tell.
    #[default]
    Pass,
    /// Its answers are right, and a note says why a judge would refuse it as it stands.
    WouldBeRejected,
    /// A limit of our runtime, and no fault of the program.
    NotRun,
    /// No fault so far, and the check was ended early.
    Incomplete,
    CompileError,
    WrongAnswer,
    TimeOut,
    Crash,
    UnreadableOutput,
}

/// What sets a failure apart from others with its verdict, so that one does not hide the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Symptom {
    /// The map is 1 × 1, so the start is the goal.
    SingleCell,
    /// The answer would be right if its remainder were taken.
    Unreduced,
}

/// Two failures count as one fault if this is the same for both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Signature {
    pub verdict: Verdict,
    pub symptom: Option<Symptom>,
}

impl Signature {
    pub fn of(case: &dyn Case, outcome: &Outcome) -> Self {
        let verdict = outcome.verdict(case.expected());
        Self { verdict, symptom: if verdict == Verdict::Pass { None } else { case.symptom(outcome) } }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// Its digits, since a program that forgets a modulus may print hundreds.
    Number(String),
    Unreadable,
    TimeOut,
    Crash,
}

impl Outcome {
    /// Judges compare words, so `3.0`, `+3` and `03` are not the number 3.
    pub fn of_answer(word: &str) -> Self {
        let digits = word.strip_prefix('-').unwrap_or(word);
        let plain = digits.starts_with(|first| first != '0') && digits.bytes().all(|byte| byte.is_ascii_digit());
        if plain || word == "0" { Self::Number(word.into()) } else { Self::Unreadable }
    }

    pub fn is(&self, answer: i64) -> bool {
        matches!(self, Self::Number(digits) if *digits == answer.to_string())
    }

    pub fn verdict(&self, expected: i64) -> Verdict {
        match self {
            Self::Number(_) if self.is(expected) => Verdict::Pass,
            Self::Number(_) => Verdict::WrongAnswer,
            Self::Unreadable => Verdict::UnreadableOutput,
            Self::TimeOut => Verdict::TimeOut,
            Self::Crash => Verdict::Crash,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_one_plain_number_is_readable() {
        for (output, answer) in [("0", 0), ("-1", -1), ("30", 30)] {
            assert!(Outcome::of_answer(output).is(answer), "{output:?}");
        }
        for output in ["", "-", "-0", "+3", "03", "3.0", "1 2", "1\n1", "answer: 3", "３"] {
            assert_eq!(Outcome::of_answer(output), Outcome::Unreadable, "{output:?}");
        }
    }
}
