//! The length of a search, counted with one row of big numbers, so that it works at any size.

use num_bigint::BigUint;

use super::City;
use super::graph::Graph;
use super::state::Visit;

/// The length of the trace of `dfs` (forward) or `recursion`.
pub(super) fn search_steps(city: &City, forward: bool) -> BigUint {
    let graph = Graph { city: city.clone(), forward };
    // A call looks only at its own row and the one before, so two rows take turns.
    let slot = |visit: Visit| graph.subproblem(visit) % (4 * city.columns());
    let mut sizes = vec![BigUint::ZERO; 4 * city.columns()];
    for visit in graph.leaves_first().filter(|&visit| graph.key(visit) == graph.subproblem(visit)) {
        let mut size = std::mem::take(&mut sizes[slot(visit)]);
        size.assign_from_slice(&[2 + u32::from(forward && graph.ends_route(visit.spot))]);
        for next in graph.next(visit) {
            size += &sizes[slot(next)];
        }
        sizes[slot(visit)] = size;
    }
    &sizes[slot(graph.first())] + 1u8
}
