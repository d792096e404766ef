//! The city as a `Puzzle`.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::tuned::packing;
use super::{Algorithm, Cell, City, Event, rolling};
use crate::engine::error::InputError;
use crate::engine::puzzle::{Options, Puzzle, choose};
use crate::engine::text::Language;
use crate::engine::trace::Trace;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub(crate) struct CitySolution {
    /// The number of routes, modulo 20170805.
    pub answer: u32,
}

impl Puzzle for City {
    const KIND: &'static str = "city";
    type Settings = Algorithm;
    type Solution = CitySolution;
    type Event = Event;

    fn parse(text: &str) -> Result<Self, InputError> {
        Self::parse(text)
    }

    fn to_text(&self) -> String {
        self.to_text()
    }

    fn to_literal(&self, language: Language) -> String {
        let declaration = match language {
            Language::Python => "city_map",
            Language::Cpp => "std::vector<std::vector<int>> city_map",
            Language::Java => "int[][] cityMap",
        };
        let cell = |&cell: &Cell| [',', ' ', char::from(b'0' + cell as u8)];
        let rows = self.cells().chunks(self.columns()).map(|row| row.iter().flat_map(cell).skip(2).collect());
        language.literal(&[("m", self.rows()), ("n", self.columns())], declaration, rows)
    }

    fn pack(&self) -> Vec<u8> {
        let [rows, columns] = [self.rows(), self.columns()].map(|side| (side as u16).to_le_bytes());
        [&rows[..], &columns, &packing::pack(self.cells())].concat()
    }

    fn unpack(bytes: &[u8]) -> Option<Self> {
        let (size, digits) = bytes.split_first_chunk::<4>()?;
        let [rows, columns] = [0, 2].map(|at| usize::from(u16::from_le_bytes([size[at], size[at + 1]])));
        if ![rows, columns].iter().all(|side| (1..=Self::MAX_SIDE).contains(side)) {
            return None;
        }
        Self::from_cells(columns, packing::unpack(digits, rows * columns)?).ok()
    }

    fn settings(options: &Options) -> Result<Algorithm, InputError> {
        let names = Algorithm::ALL.map(|algorithm| (algorithm.name(), algorithm));
        Ok(choose("algorithm", options.algorithm.as_deref(), &names)?.unwrap_or_default())
    }

    fn options(algorithm: Algorithm) -> Options {
        Options { algorithm: Some(algorithm.name().into()), ..Options::default() }
    }

    fn solve_with(&self, options: &Options) -> Result<CitySolution, InputError> {
        Ok(CitySolution { answer: self.solve(Self::settings(options)?)? })
    }

    fn solution(&self, _: Algorithm) -> Result<CitySolution, InputError> {
        Ok(CitySolution { answer: rolling::count(self) })
    }

    fn trace_with(&self, _: &CitySolution, algorithm: Algorithm) -> Result<Trace<Event>, InputError> {
        self.trace(algorithm)
    }
}
