//! The crate from Rust: solve both puzzles, and look into a run that nobody could wait for.
//!
//! Run it with `cargo run --example solve`.

use stepladder::city::{self, Cell, City};
use stepladder::ladder::{self, Budget, Ladder};
use stepladder::{BigUint, Counter, InputError, Spot};

fn main() -> Result<(), InputError> {
    let ladder = Ladder::parse("4 3 6\n1 1\n2 2\n3 3\n")?;
    let solution = ladder.solve(ladder::Algorithm::Cycles, Budget::Unlimited)?;
    println!("The ladder needs {} more rungs:", solution.answer);
    for Spot { row, column } in solution.added {
        println!("  row {row}, gap {column}");
    }

    let mut city = City::new(50, 50)?;
    city.set(Spot::new(10, 10), Cell::Blocked)?;
    city.set(Spot::new(20, 30), Cell::NoTurn)?;
    let answer = city.solve(city::Algorithm::Table)?;
    println!("The city has {} routes, which is {answer} modulo {}.", city.exact_count(), city::MODULUS);

    let trace = city.trace(city::Algorithm::Dfs)?;
    let middle: BigUint = trace.length() / 2u8;
    println!("dfs takes {} steps. In the middle:", trace.length());
    for step in trace.steps(&middle, 3) {
        let routes = step.totals.get(Counter::Routes).unwrap_or(&BigUint::ZERO);
        println!("  {:?}, with {routes} routes found", step.event);
    }
    Ok(())
}
