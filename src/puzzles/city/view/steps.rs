//! What each step of an algorithm or a mistake puts on the city.

use std::rc::Rc;

use super::contents::{Bubble, Contents, Counts, Held, Motion};
use crate::city::state::Stored;
use crate::city::{City, Event};
use crate::engine::run::Moment;
use crate::engine::spot::Spot;

impl Counts for Stored {
    fn at(&self, spot: Spot) -> Held {
        Held::Two(self.counts(spot).map(|count| count.map(i64::from)))
    }

    fn holds(&self, spot: Spot) -> bool {
        matches!(self, Self::After(store, step) if store.holds(spot, *step))
    }

    fn filled_in_row(&self, row: usize) -> Option<usize> {
        if let Self::After(store, step) = self { store.filled_in_row(row, *step) } else { None }
    }

    fn are_from_start(&self) -> bool {
        true
    }
}

pub(super) fn contents(city: &City, Moment { step, state, .. }: &Moment<Event>) -> Contents {
    let event = &step.event;
    let bubble = |words: String, good: bool| Some(Bubble { words, good });
    Contents {
        counts: matches!(state.stored, Stored::After(..)).then(|| Rc::new(state.stored.clone()) as Rc<dyn Counts>),
        path: state.path.iter().map(|visit| visit.spot).collect(),
        motion: match event {
            Event::Enter { .. } | Event::Call { .. } | Event::Hit { .. } => Motion::Advancing,
            Event::Leave { .. } | Event::Return { .. } => Motion::Retreating,
            _ => Motion::Still,
        },
        current: Some(event.cell().unwrap_or(city.goal())),
        arrived: matches!(event, Event::Done { .. } | Event::Route { .. }),
        feeds: if let Event::Fill { feeds, .. } = event { feeds.clone() } else { Vec::new() },
        bubble: match event {
            Event::Call { direction, .. } => bubble(format!("{} ?", direction.arrow()), false),
            Event::Return { direction, value, .. } => bubble(format!("{} {value}", direction.arrow()), false),
            Event::Hit { direction, value, .. } => bubble(format!("★ {} {value}", direction.arrow()), true),
            Event::Route { .. } => bubble("+1".into(), true),
            _ => None,
        },
        faults: Vec::new(),
    }
}
