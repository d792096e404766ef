//! Plain causes of a failure, which lie in how a program takes its puzzle or gives its answer.

use itertools::Itertools;

use super::recording::{Action, Recording, Value, Write};
use super::source::{Source, is_loop, words};
use super::{Diagnosed, Finding, Seen, Trial};
use crate::programs::judge::{Ending, Reply};

/// Names on a line that reads numbers, and on one that reads a text of the program's own.
const READERS: [&str; 6] = ["cin", "scanf", "scanf_s", "nextInt", "parseInt", "int"];
const OWN_TEXTS: [&str; 6] =
    ["StringIO(", "BytesIO(", "stringstream", "Scanner(\"", "StringReader(", "ByteArrayInputStream("];
/// A loop over tests reads a puzzle's first line within this many steps.
const STEPS_TO_A_TEST: u32 = 12;

pub(super) struct Causes<'a, P> {
    pub source: Source<'a>,
    pub calls_solution: bool,
    /// The plain run that failed, and its recording.
    pub reply: &'a Reply,
    pub failure: Option<&'a Trial<P>>,
    pub probes: &'a [&'a Trial<P>],
    /// The failure's puzzle.
    pub text: &'a str,
}

fn numbers(text: &str) -> Vec<Value> {
    text.split_whitespace().map_while(|word| word.parse().ok()).map(Value::Int).collect()
}

fn first_line(text: &str) -> &str {
    text.lines().next().unwrap_or_default()
}

impl Recording {
    fn numbers_set(&self) -> impl Iterator<Item = &Write> {
        self.writes.iter().filter(|write| write.owner.call().is_some() && write.value.int().is_some())
    }
}

impl<P: Diagnosed> Causes<'_, P> {
    /// A cause that explains whatever else the run shows.
    pub fn foremost(&self) -> Option<Finding> {
        let finding = if self.calls_solution {
            self.prints_answer().or_else(|| self.returns_nothing())
        } else {
            let of_input = || self.input_unread().or_else(|| self.count_of_tests()).or_else(|| self.other_input());
            self.other_parameters().or_else(of_input)
        };
        let on_line = |line| {
            let recording = &self.failure?.recording;
            (0..=recording.last()).find(|&at| recording.step(at).line == line)
        };
        finding.map(|finding| Finding { step: finding.step.or_else(|| on_line(finding.line?)), ..finding })
    }

    /// What can still be said where the run shows nothing else.
    pub fn last_resort(&self) -> Option<Finding> {
        let is_silent = !self.calls_solution && self.reply.stdout.trim().is_empty();
        let seen = match self.trials().map(|trial| &trial.got).all_equal_value() {
            _ if self.reply.ending != Ending::Exit => return None,
            _ if is_silent => Seen::NoOutput,
            Ok(Some(got)) if self.probes.len() == P::PROBES.len() => {
                Seen::SameAnswer { got: got.clone(), puzzles: self.probes.len() }
            }
            _ => return None,
        };
        Some(Finding { step: self.failure.map(|trial| trial.recording.last()), ..seen.nowhere() })
    }

    fn trials(&self) -> impl Iterator<Item = &Trial<P>> {
        self.probes.iter().copied().chain(self.failure)
    }

    fn header(&self) -> usize {
        numbers(first_line(self.text)).len()
    }

    /// Of a program that is only a function, which the runtime could not call.
    fn other_parameters(&self) -> Option<Finding> {
        let (line, heading) =
            (1..).zip(self.source.0.lines()).filter(|(_, line)| line.starts_with("def solution(")).last()?;
        let does_nothing = self.reply.ending == Ending::Exit && !self.reply.read_input && self.reply.stdout.is_empty();
        (does_nothing && heading.contains(','))
            .then(|| Seen::OtherParameters { given: self.header() + 1 }.on(Some(line)))
    }

    fn prints_answer(&self) -> Option<Finding> {
        let print = |trial: &Trial<P>| {
            let (step, _) = trial.recording.prints().rfind(|(_, text)| !text.trim().is_empty())?;
            let last_word = trial.recording.output(step).split_whitespace().next_back()?;
            (step >= *trial.recording.entries.last()? && last_word == trial.expected.to_string()).then_some(step)
        };
        let is_habit = self.trials().all(|trial| trial.recording.is_cut || print(trial).is_some());
        let failure = self.failure.filter(|_| is_habit && self.reply.ending == Ending::Exit)?;
        Some(Seen::PrintsAnswer.at(&failure.recording, print(failure)?, None))
    }

    fn returns_nothing(&self) -> Option<Finding> {
        let Trial { recording, got, .. } = self.failure.filter(|_| self.reply.ending == Ending::Exit)?;
        let step = recording.answering_step("").filter(|_| got.is_none() && !recording.is_cut)?;
        let is_nothing = matches!(recording.call(recording.step(step).call).returned, Value::Gone | Value::Null);
        is_nothing.then(|| Seen::ReturnsNothing.at(recording, step, None))
    }

    fn input_unread(&self) -> Option<Finding> {
        let is_constant = self.trials().map(|trial| &trial.got).all_equal() && !self.reply.stdout.trim().is_empty();
        let own = self.source.lines().filter(|(_, line)| OWN_TEXTS.iter().any(|mark| line.contains(mark)));
        let line = own.map(|(number, _)| number).exactly_one().ok();
        (self.reply.ending == Ending::Exit && !self.reply.read_input && is_constant).then(|| Seen::InputUnread.on(line))
    }

    /// The loop that is the only use of a variable, after the line that sets it.
    fn only_use(&self, name: &str, set_on: u32) -> Option<u32> {
        let uses = self.source.lines().filter(|&(number, line)| number > set_on && words(line).contains(&name));
        uses.exactly_one().ok().filter(|(_, line)| is_loop(line)).map(|(number, _)| number)
    }

    fn count_of_tests(&self) -> Option<Finding> {
        let goes_on = || self.trials().map(|trial| self.loop_over_first_number(trial)).all_equal_value().ok()?;
        Some(Seen::CountOfTests.on(Some(self.count_refused().or_else(goes_on)?)))
    }

    /// The line that takes all of the input's first line for one number, which would only have bounded a loop.
    fn count_refused(&self) -> Option<u32> {
        let (error, header) = (self.reply.error.as_ref()?, first_line(self.text));
        let is_quoted = ['\'', '"'].iter().any(|mark| error.message.contains(&format!("{mark}{header}")));
        let number = error.line.filter(|_| is_quoted)?;
        let line = self.source.line(number);
        if is_loop(line) {
            return line.contains("range(").then_some(number);
        }
        let name = words(line.split_once('=')?.0).next_back()?;
        // Sizes that are read one to a line.
        let reads_on = words(self.source.line(number + 1)).any(|word| READERS.contains(&word));
        self.only_use(name, number).filter(|&heading| heading == number + 1 || !reads_on).map(|_| number)
    }

    /// The line that reads the first number alone, for a loop whose first round goes on to read the second.
    fn loop_over_first_number(&self, Trial { puzzle, recording, .. }: &Trial<P>) -> Option<u32> {
        let header = numbers(first_line(&puzzle.to_text()));
        let read = recording.numbers_set().find(|write| write.value == header[0] && self.reads(recording, write))?;
        let (Value::Text(name), line) = (read.key, recording.step(read.step).line) else { return None };
        let heading = self.only_use(recording.text(name), line)?;
        let start = (read.step..=recording.last()).find(|&at| recording.step(at).line == heading)?;
        let mut later = recording.numbers_set().filter(|write| write.step >= read.step && write.key != read.key);
        let second = later.find(|write| write.value == header[1] && self.reads(recording, write))?;
        (start + 1..start + STEPS_TO_A_TEST).contains(&second.step).then_some(line)
    }

    fn reads(&self, recording: &Recording, write: &Write) -> bool {
        let (step, line) = (recording.step(write.step), self.source.line(recording.step(write.step).line));
        let is_reader = |word| READERS.contains(&word) && (word != "int" || line.contains("input("));
        step.action != Action::Call && words(line).any(is_reader)
    }

    /// The first line that reads numbers, and how many variables get one before anything else is done.
    fn first_numbers(&self, Trial { puzzle, recording, .. }: &Trial<P>) -> Option<(u32, usize)> {
        let line = |at: u32| recording.step(at).line;
        let first = recording.numbers_set().find(|write| self.reads(recording, write))?.step;
        let end = (first..=recording.last()).find(|&at| is_loop(self.source.line(line(at))))?;
        let reads = recording.numbers_set().skip_while(|write| write.step < first).take_while(|write| write.step < end);
        let read = reads.filter(|write| self.reads(recording, write)).map(|write| write.value).sorted().collect_vec();
        let is_input = numbers(&puzzle.to_text()).into_iter().take(read.len()).sorted().eq(read.iter().copied());
        is_input.then(|| (line(first), read.len()))
    }

    /// Python's own words for a first line that has another count of numbers.
    fn unpacking(&self) -> Option<(u32, usize)> {
        let error = self.reply.error.as_ref()?;
        let wanted = words(error.message.split_once("values to unpack (expected ")?.1).next()?.parse().ok()?;
        let has_read = |Trial { puzzle, recording, .. }: &Trial<P>| {
            recording.numbers_set().any(|write| numbers(&puzzle.to_text()).first() == Some(&write.value))
        };
        let line = error.line.filter(|&line| self.source.line(line).contains("split("))?;
        let is_first_line = !self.trials().all(has_read) && !self.trials().any(|trial| trial.got.is_some());
        is_first_line.then_some((line, wanted))
    }

    fn other_input(&self) -> Option<Finding> {
        let read = || self.trials().map(|trial| self.first_numbers(trial)).all_equal_value().ok()?;
        let ((line, wanted), given) = (self.unpacking().or_else(read)?, self.header());
        let is_mostly_wrong = 2 * self.probes.iter().filter(|probe| probe.is_right()).count() < P::PROBES.len();
        (wanted > 1 && wanted != given && is_mostly_wrong).then(|| Seen::OtherInput { wanted, given }.on(Some(line)))
    }
}
