//! The city as a `Puzzle`.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Algorithm, Cell, City, Event, rolling};
use crate::error::InputError;
use crate::puzzle::{Options, Puzzle, choose, pack_bits, unpack_bits};
use crate::text::{Language, Reading};
use crate::trace::Trace;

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

    fn read(text: &str) -> Result<Vec<Reading<Self>>, InputError> {
        Self::read(text)
    }

    fn to_text(&self) -> String {
        self.to_text()
    }

    fn to_literal(&self, language: Language) -> String {
        self.to_literal(language)
    }

    fn pack(&self) -> Vec<u8> {
        let digits: Vec<u8> = self.cells().iter().map(|&cell| cell as u8).collect();
        [self.rows(), self.columns()]
            .into_iter()
            .flat_map(|side| (side as u16).to_le_bytes())
            .chain(pack_bits(&digits, 2))
            .collect()
    }

    fn unpack(bytes: &[u8]) -> Option<Self> {
        let (size, digits) = bytes.split_first_chunk::<4>()?;
        let [rows, columns] = [0, 2].map(|at| usize::from(u16::from_le_bytes([size[at], size[at + 1]])));
        let mut city = Self::new(rows, columns).ok()?;
        for (index, digit) in unpack_bits(digits, 2, rows * columns)?.enumerate().filter(|&(_, digit)| digit != 0) {
            city.set(city.spot(index), Cell::from_digit(digit)?).ok()?;
        }
        Some(city)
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

    fn quick_solution(&self, algorithm: Algorithm) -> Option<CitySolution> {
        self.solution(algorithm).ok()
    }

    fn trace_with(&self, _: &CitySolution, algorithm: Algorithm) -> Result<Trace<Event>, InputError> {
        self.trace(algorithm)
    }
}
