//! Which part of a program's output is its answer. A judge wants the number alone, but the answers are judged past any
//! other print, so that the learner hears of both faults.

use std::ops::Range;

use serde::Serialize;
use tsify::Tsify;

use super::Outcome;
use super::job::{Ending, Reply};

#[derive(Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[tsify(rename = "JudgeReading")]
pub(crate) struct Reading {
    /// It need not be a number.
    pub answer: String,
    /// All else that was printed.
    pub prints: String,
    /// Standard output holds more than the answer, and a judge would read it.
    #[serde(skip)]
    pub has_extra: bool,
}

impl Reply {
    /// Absent if the job could not be run.
    pub fn outcome(&self, reading: &Reading) -> Option<Outcome> {
        match self.ending {
            Ending::Skipped | Ending::Unsupported => None,
            Ending::Exit => Some(Outcome::of_answer(&reading.answer)),
            Ending::Flood => Some(Outcome::Unreadable),
            Ending::TimeOut => Some(Outcome::TimeOut),
            Ending::Crash | Ending::Memory => Some(Outcome::Crash),
        }
    }
}

impl Reading {
    /// `expected` only chooses between a number that comes first and one that comes last.
    pub fn of(reply: &Reply, expected: i64) -> Self {
        let output = reply.stdout.trim_start_matches('\u{feff}');
        let is_printed = reply.ending == Ending::Exit && reply.returned.is_none();
        let place = if is_printed { answer_in(output, &expected.to_string()) } else { 0..0 };
        let (before, after) = (&output[..place.start], &output[place.end..]);
        let rest = [before, if before.ends_with('\n') { after.trim_start() } else { after }].concat();
        let streams = [rest.trim_end().trim_start_matches(['\r', '\n']), reply.stderr.trim_end()];
        Self {
            answer: reply.returned.clone().unwrap_or_else(|| output[place].into()),
            prints: streams.into_iter().filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n"),
            has_extra: is_printed && !rest.trim_ascii().is_empty(),
        }
    }
}

/// The last number, or the first if only that is right. One on a line of its own goes before one among words, and a
/// whole number before a fraction, which is a timing. Where there is no number, it is all of the output.
fn answer_in(output: &str, expected: &str) -> Range<usize> {
    let numbers = numbers_in(output);
    let rank = |place: &Range<usize>| {
        let is_alone = output[..place.start]
            .trim_end_matches([' ', '\t'])
            .bytes()
            .last()
            .is_none_or(|end| end == b'\n')
            && output[place.end..].trim_start_matches([' ', '\t', '\r']).bytes().next().is_none_or(|end| end == b'\n');
        let is_whole = output[place.clone()].parse::<f64>().is_ok_and(|number| number.fract() == 0.0);
        (is_whole, is_alone)
    };
    let Some(best) = numbers.iter().map(rank).max() else {
        let start = output.len() - output.trim_start().len();
        return start..start + output.trim().len();
    };
    let likeliest: Vec<_> = numbers.into_iter().filter(|place| rank(place) == best).collect();
    let (first, last) = (likeliest[0].clone(), likeliest[likeliest.len() - 1].clone());
    if output[first.clone()] == *expected && output[last.clone()] != *expected { first } else { last }
}

/// Each with its sign, fraction and exponent, so that `3.0` is not read as 3 and 0.
fn numbers_in(output: &str) -> Vec<Range<usize>> {
    let bytes = output.as_bytes();
    let digits_from = |at: usize| bytes.iter().skip(at).take_while(|byte| byte.is_ascii_digit()).count();
    let (mut numbers, mut at) = (Vec::new(), 0);
    while at < bytes.len() {
        let start = at;
        for lead in [&["-", "+", ""][..], &["."], &["e+", "e-", "E-", "E"]] {
            let follows = |lead: &&&str| bytes[at..].starts_with(lead.as_bytes()) && digits_from(at + lead.len()) > 0;
            match lead.iter().find(follows) {
                Some(lead) => at += lead.len() + digits_from(at + lead.len()),
                None if at == start => break,
                None => {}
            }
        }
        if at == start { at += 1 } else { numbers.push(start..at) }
    }
    numbers
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(stdout: &str) -> Reading {
        Reading::of(&Reply { stdout: stdout.into(), ..Reply::default() }, 3)
    }

    #[test]
    fn white_space_around_the_answer_is_no_fault() {
        for stdout in ["3", " 3 \r\n\n", "\u{feff}3\n", "\n3"] {
            assert_eq!(read(stdout), Reading { answer: "3".into(), ..Reading::default() }, "{stdout:?}");
        }
    }

    #[test]
    fn the_answer_is_found_among_other_prints() {
        for (stdout, answer, prints) in [
            ("정답: 3\n", "3", "정답:"),
            ("크기 입력: 정답:-1개\n", "-1", "크기 입력: 정답:개"),
            ("#1 3\n", "3", "#1"),
            ("3\n3\n", "3", "3"),
            ("debug: [1, 2]\n0\n4\n", "4", "debug: [1, 2]\n0"),
            ("4\n0.013\n", "4", "0.013"),
            ("4\n2.5e-05\n", "4", "2.5e-05"),
            ("4\ntook 3 ms\n", "4", "took 3 ms"),
            ("3\n1204\n", "3", "1204"),
            ("1\n3\n4\n", "4", "1\n3"),
        ] {
            assert_eq!(read(stdout), Reading { answer: answer.into(), prints: prints.into(), has_extra: true });
        }
    }

    #[test]
    fn what_is_no_plain_number_stays_as_it_was_printed() {
        for stdout in ["", "3.0", "+3", "03", "None", "3e+00", "３"] {
            assert_eq!(read(stdout), Reading { answer: stdout.into(), ..Reading::default() });
        }
    }

    #[test]
    fn the_prints_of_a_function_are_no_fault() {
        let reply = Reply { stdout: "4\n".into(), returned: Some("3".into()), ..Reply::default() };
        assert_eq!(Reading::of(&reply, 4), Reading { answer: "3".into(), prints: "4".into(), has_extra: false });
    }
}
