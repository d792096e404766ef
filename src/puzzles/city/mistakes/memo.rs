//! Top-down recursion whose memo is keyed by the cell alone.

use crate::city::graph::Graph;
use crate::city::state::Visit;
use crate::city::table::add;
use crate::city::{City, Event, Rule, recursion};
use crate::engine::spot::Spot;

/// What the wrong program answers. `watch` sees each step.
pub(in crate::puzzles::city) fn count(city: &City, watch: &mut dyn FnMut(&Event)) -> u32 {
    let graph = Graph { city: city.clone(), forward: false };
    routes(&graph, graph.first(), &mut vec![None; city.cells().len()], watch)
}

fn routes(graph: &Graph, visit: Visit, memo: &mut [Option<u32>], watch: &mut dyn FnMut(&Event)) -> u32 {
    let Visit { spot: spot @ Spot { row, column }, direction } = visit;
    let index = graph.city.index_of(spot);
    if let Some(value) = memo[index] {
        watch(&Event::Hit { row, column, direction, value });
        return value;
    }
    watch(&Event::Call { row, column, direction, cell: graph.city.at(spot) });
    let rule = recursion::rule(&graph.city, spot);
    let mut value = u32::from(rule == Rule::Start);
    for next in graph.next(visit) {
        value = add(value, routes(graph, next, memo, watch));
    }
    memo[index] = matches!(rule, Rule::Sum | Rule::NoTurn).then_some(value);
    watch(&Event::Return { row, column, direction, value, rule });
    value
}
