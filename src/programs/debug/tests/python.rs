//! Drives a debugger with a real Python, which records with the recorder that the page uses.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::json;

use crate::engine::text::Language;
use crate::programs::debug::{Debugger, Diagnosed, Order};
use crate::programs::judge::{Job, Prepared, Reply};

/// A right program is judged on this many puzzles only, to keep the tests quick.
pub const FEW_PUZZLES: usize = 12;

pub struct Python {
    child: Child,
    replies: BufReader<ChildStdout>,
}

impl Python {
    pub fn start() -> Self {
        let runner = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/learners/run.py");
        let command = Command::new("python3").arg(runner).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = command.expect("these tests need python3");
        Self { replies: BufReader::new(child.stdout.take().unwrap()), child }
    }

    pub fn run(&mut self, source: &str, job: &Job) -> (Reply, Option<String>) {
        let Job { input, before, steps, seconds, listing } = job;
        if listing.is_some() {
            return (Reply { ms: 100.0, ..Reply::default() }, None);
        }
        let seconds = if steps.is_some() { *seconds } else { seconds / 8.0 };
        let calls = calls_solution(source);
        let job = json!({ "source": source, "calls": calls, "input": input, "before": before, "steps": steps, "seconds": seconds });
        writeln!(self.child.stdin.as_ref().unwrap(), "{job}").unwrap();
        let mut line = String::new();
        self.replies.read_line(&mut line).unwrap();
        let (reply, recording): (Reply, _) = serde_json::from_str(&line).unwrap();
        (Reply { ms: reply.ms * 8.0, ..reply }, recording)
    }

    /// Judges on at most `puzzles` of the suite, and finds the fault. The program's clock runs eight times too fast.
    pub fn debug<P: Diagnosed>(&mut self, source: &str, puzzles: usize) -> Debugger<P> {
        let mut debugger = Debugger::new(order(source));
        self.finish(source, &mut debugger, puzzles);
        debugger
    }

    pub fn finish<P: Diagnosed>(&mut self, source: &str, debugger: &mut Debugger<P>, puzzles: usize) {
        while let Some(job) = debugger.next() {
            let (reply, recording) = self.run(source, &job);
            debugger.reply(reply, recording.as_deref().map(str::as_bytes));
            let progress = debugger.progress();
            if (progress.phase == "judging" && progress.tried >= puzzles) || progress.phase == "confirming" {
                debugger.hurry();
            }
        }
    }
}

impl Drop for Python {
    fn drop(&mut self) {
        drop(self.child.stdin.take());
        self.child.wait().unwrap();
    }
}

pub fn order(source: &str) -> Order {
    let shape = if calls_solution(source) { "solution" } else { "stdin" };
    let prepared = Prepared { shape: shape.into(), ..Prepared::default() };
    Order { seed: 1, language: Language::Python, source: source.into(), prepared, earlier: vec![], is_marked: false }
}

fn calls_solution(source: &str) -> bool {
    source.contains("def solution(")
}
