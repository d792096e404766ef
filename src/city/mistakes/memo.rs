//! Top-down recursion whose memo is keyed by the cell alone.

use std::rc::Rc;

use crate::city::event::Stored;
use crate::city::graph::{Graph, Visit};
use crate::city::memo_tree::{Entry, Memo};
use crate::city::table::add;
use crate::city::{City, Direction, Event, Rule, State, recursion};
use crate::judge::{Recorder, TooLong};
use crate::spot::Spot;
use crate::trace::{Counter, Recording, Step, Totals, Trace};

pub(super) fn answer(city: &City) -> Option<u32> {
    let graph = Graph { city: city.clone(), forward: false };
    Run::new(&graph, None).routes(graph.first()).ok()
}

pub(super) fn trace(city: &City) -> Result<Trace<Event>, TooLong> {
    let graph = Graph { city: city.clone(), forward: false };
    let mut recorder = Recorder::new();
    let mut run = Run::new(&graph, Some(&mut recorder));
    let answer = run.routes(graph.first())?;
    run.note(Event::Done { answer })?;

    // A cell's one value answers for both directions.
    let mut entries = vec![Entry::default(); graph.keys()];
    for (step, (Step { event, .. }, _)) in (0..).zip(&recorder.moments) {
        if let Event::Return { row, column, value, rule: Rule::Sum | Rule::NoTurn, .. } = *event {
            for direction in Direction::BOTH {
                let entry = &mut entries[graph.key(Visit { spot: Spot::new(row, column), direction })];
                (entry.returned_at, entry.value) = (step, value);
            }
        }
    }
    let memo = Rc::new(Memo { graph, entries });
    for (step, (_, state)) in (0..).zip(&mut recorder.moments) {
        state.stored = Stored::Memo(Rc::clone(&memo), step);
    }
    Ok(Trace::new(Recording::new(recorder.moments)))
}

struct Run<'a> {
    graph: &'a Graph,
    memo: Vec<Option<u32>>,
    path: Vec<Visit>,
    calls: u32,
    hits: u32,
    recorder: Option<&'a mut Recorder<Event>>,
}

impl<'a> Run<'a> {
    fn new(graph: &'a Graph, recorder: Option<&'a mut Recorder<Event>>) -> Self {
        Self { graph, memo: vec![None; graph.city.cells().len()], path: Vec::new(), calls: 0, hits: 0, recorder }
    }

    fn routes(&mut self, visit: Visit) -> Result<u32, TooLong> {
        let graph = self.graph;
        let Visit { spot: spot @ Spot { row, column }, direction } = visit;
        let index = graph.city.index_of(spot);
        self.calls += 1;
        self.path.push(visit);
        let value = if let Some(value) = self.memo[index] {
            self.hits += 1;
            self.note(Event::Hit { row, column, direction, value })?;
            value
        } else {
            self.note(Event::Call { row, column, direction, cell: graph.city.at(spot) })?;
            let rule = recursion::rule(&graph.city, spot);
            let mut value = u32::from(rule == Rule::Start);
            for next in graph.next(visit) {
                value = add(value, self.routes(next)?);
            }
            self.memo[index] = matches!(rule, Rule::Sum | Rule::NoTurn).then_some(value);
            self.note(Event::Return { row, column, direction, value, rule })?;
            value
        };
        self.path.pop();
        Ok(value)
    }

    fn note(&mut self, event: Event) -> Result<(), TooLong> {
        let Some(recorder) = &mut self.recorder else { return Ok(()) };
        let totals = Totals::of([(Counter::Calls, self.calls), (Counter::Hits, self.hits)]);
        let state = State { path: self.path.clone(), stored: Stored::Nothing };
        recorder.record(Step { event, totals }, state, self.path.len())
    }
}
