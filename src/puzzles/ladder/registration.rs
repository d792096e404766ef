//! The ladder as a `Puzzle`.

use super::{Algorithm, Budget, Check, Event, Ladder, Prune, Solution};
use crate::engine::error::InputError;
use crate::engine::error::bad_option;
use crate::engine::puzzle::{Options, Puzzle, choose, unpack_bits};
use crate::engine::text::Language;
use crate::engine::trace::Trace;

const ALGORITHMS: [(&str, Algorithm); 3] = [
    ("backtracking", Algorithm::Backtracking),
    ("combinations", Algorithm::Combinations),
    ("cycles", Algorithm::Cycles),
];
const CHECKS: [(&str, Check); 2] = [("early-exit", Check::EarlyExit), ("full", Check::Full)];
const PRUNES: [(&str, Prune); 3] = [("none", Prune::None), ("misplaced", Prune::Misplaced), ("cycles", Prune::Cycles)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub algorithm: Algorithm,
    pub budget: Budget,
    pub check: Check,
    /// Only `backtracking` has any.
    pub prune: Prune,
}

impl Settings {
    pub const fn unpruned(algorithm: Algorithm, budget: Budget, check: Check) -> Self {
        Self { algorithm, budget, check, prune: Prune::None }
    }
}

fn budget(found: Option<&str>) -> Result<Budget, InputError> {
    match found {
        None => Ok(Budget::default()),
        Some("unlimited") => Ok(Budget::Unlimited),
        Some(digits) if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) => {
            Ok(Budget::Rungs(digits.parse().unwrap_or(usize::MAX).min(Budget::MOST)))
        }
        Some(other) => Err(bad_option("budget", other, "0, 1, 2, … | unlimited")),
    }
}

impl Puzzle for Ladder {
    const KIND: &'static str = "ladder";
    type Settings = Settings;
    type Solution = Solution;
    type Event = Event;

    fn parse(text: &str) -> Result<Self, InputError> {
        Self::parse(text)
    }

    fn to_text(&self) -> String {
        self.to_text()
    }

    fn to_literal(&self, language: Language) -> String {
        let declaration = match language {
            Language::Python => "rungs",
            Language::Cpp => "std::vector<std::pair<int, int>> rungs",
            Language::Java => "int[][] rungs",
        };
        let sizes = [("n", self.lines()), ("m", self.rungs().count()), ("h", self.rows())];
        language.literal(&sizes, declaration, self.rungs().map(|rung| format!("{}, {}", rung.row, rung.column)))
    }

    fn pack(&self) -> Vec<u8> {
        let mut bytes = vec![self.lines() as u8, self.rows() as u8];
        // The slots go in a row at a time, and out a byte at a time.
        let (mut waiting, mut bits) = (0, 0);
        for row in 1..=self.rows() {
            waiting |= self.row_flags(row) >> 1 << bits;
            bits += self.gaps();
            while bits >= 8 {
                bytes.push(waiting as u8);
                (waiting, bits) = (waiting >> 8, bits - 8);
            }
        }
        bytes.extend((bits > 0).then_some(waiting as u8));
        bytes
    }

    fn unpack(bytes: &[u8]) -> Option<Self> {
        let [lines, rows, flags @ ..] = bytes else { return None };
        let mut ladder = Self::new(usize::from(*lines), usize::from(*rows)).ok()?;
        for (slot, flag) in ladder.slots().zip(unpack_bits(flags, 1, ladder.slot_count())?) {
            if flag == 1 {
                ladder.add(slot).ok()?;
            }
        }
        Some(ladder)
    }

    fn settings(options: &Options) -> Result<Settings, InputError> {
        let algorithm =
            choose("algorithm", options.algorithm.as_deref(), &ALGORITHMS)?.unwrap_or(Algorithm::Backtracking);
        let prune = choose("prune", options.prune.as_deref(), &PRUNES)?;
        Ok(Settings {
            algorithm,
            prune: prune.filter(|_| algorithm == Algorithm::Backtracking).unwrap_or_default(),
            budget: budget(options.budget.as_deref())?,
            check: choose("check", options.check.as_deref(), &CHECKS)?.unwrap_or_default(),
        })
    }

    fn options(settings: Settings) -> Options {
        Options {
            algorithm: Some(ALGORITHMS[settings.algorithm as usize].0.into()),
            budget: Some(match settings.budget {
                Budget::Rungs(rungs) => rungs.to_string(),
                Budget::Unlimited => "unlimited".into(),
            }),
            check: Some(CHECKS[settings.check as usize].0.into()),
            prune: (settings.prune != Prune::None).then(|| PRUNES[settings.prune as usize].0.into()),
        }
    }

    fn solve_with(&self, options: &Options) -> Result<Solution, InputError> {
        let settings = Self::settings(options)?;
        self.solve(if options.algorithm.is_some() { settings.algorithm } else { Algorithm::Cycles }, settings.budget)
    }

    fn solution(&self, settings: Settings) -> Result<Solution, InputError> {
        self.solve(Algorithm::Cycles, settings.budget)
    }

    fn quick_solution(&self, settings: Settings) -> Option<Solution> {
        self.solve_briefly(settings.budget)
    }

    fn trace_with(&self, solution: &Solution, settings: Settings) -> Result<Trace<Event>, InputError> {
        self.trace_to(solution, settings)
    }
}
