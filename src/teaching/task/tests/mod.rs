mod brute;
mod marking;
mod moves;
mod variants;

use super::{Stage, Tasked};
use crate::engine::puzzle::Options;
use crate::engine::spot::Spot;

pub(crate) const SMALL: &str = "4 4 5\n1 1\n3 2\n4 1\n4 3\n";
pub(crate) const TOWN: &str = "4 5\n0 0 0 0 0\n0 2 0 1 0\n0 0 2 0 0\n1 0 0 0 0\n";

pub(crate) fn stage<P: Tasked>(text: &str, algorithm: &str, step: usize) -> Stage<P> {
    let settings = P::settings(&Options { algorithm: Some(algorithm.into()), ..Options::default() }).unwrap();
    Stage { puzzle: P::parse(text).unwrap(), settings, step: step.into() }
}

fn ladder(text: &str) -> Stage<crate::ladder::Ladder> {
    stage(text, "backtracking", 0)
}

fn city(text: &str) -> Stage<crate::city::City> {
    stage(text, "table", 0)
}

fn empty_city(side: usize) -> String {
    crate::city::City::new(side, side).unwrap().to_text()
}

fn spots(pairs: &[(usize, usize)]) -> Vec<Spot> {
    pairs.iter().map(|&(row, column)| Spot::new(row, column)).collect()
}
