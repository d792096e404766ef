//! The city's quiz questions and growth curve.

use super::{Algorithm, Cell, City, Direction, Event, work};
use crate::engine::board::{Count, Shown, Size};
use crate::engine::error::InputError;
use crate::engine::spot::Spot;
use crate::engine::text::Language;
use crate::teaching::practice::{GrowthPoint, Practised};
use crate::teaching::question::{Ask, Coming, Question, Reply};

impl Practised for City {
    const RATES: [(Language, u32); 3] =
        [(Language::Python, 3_100_000), (Language::Java, 150_000_000), (Language::Cpp, 210_000_000)];

    fn questions(&self, algorithm: Algorithm, &Coming { event, shown, contents }: &Coming<Self>) -> Vec<Question> {
        let Some(here) = event.cell() else { return Vec::new() };
        let given = |ask| match ask {
            // Even a phone shows every count of so small a city.
            _ if self.rows() <= 4 && self.columns() <= 5 => Vec::new(),
            Ask::Counts | Ask::Feeds | Ask::Returns => {
                Direction::BOTH.into_iter().filter_map(|way| Self::before(here, way)).chain([here]).collect()
            }
            Ask::Ways => [here, Spot::new(here.row + 1, here.column), Spot::new(here.row, here.column + 1)]
                .into_iter()
                .filter(|&spot| self.contains(spot))
                .collect(),
            _ => Vec::new(),
        };
        // With fewer than 28 moves there are at most C(27, 13) routes, which is under the modulus.
        let modulus = |ask| (matches!(ask, Ask::Counts | Ask::Returns) && self.may_wrap()).then_some(super::MODULUS);
        let about = |ask, reply| Question {
            about: Some(here),
            given: given(ask),
            modulus: modulus(ask),
            ..Question::new(ask, reply)
        };
        let of_call = |ask, reply, way: Direction| Question { arrow: Some(way.arrow()), ..about(ask, reply) };
        let next_cell = || Question::new(Ask::NextCell, Reply::Spots(vec![here]));
        let offers = match *event {
            Event::Fill { down, right, ref feeds, .. } => {
                let feeding = feeds.iter().filter(|feed| feed.routes > 0 && self.at(here) != Cell::Blocked);
                let feeding: Vec<Spot> = feeding.map(|feed| Spot::new(feed.row, feed.column)).collect();
                let repeats = matches!(*shown, Event::Fill { down: d, right: r, .. } if (d, r) == (down, right));
                let unnamed = feeding.iter().any(|&spot| Some(spot) != shown.cell());
                [
                    (!repeats).then(|| about(Ask::Counts, Reply::Numbers(vec![down, right]))),
                    unnamed.then(|| about(Ask::Feeds, Reply::Spots(feeding))),
                ]
            }
            Event::Hit { direction, .. } => [Some(of_call(Ask::MemoHit, Reply::Yes(true), direction)), None],
            Event::Call { direction, .. } => [
                (algorithm == Algorithm::Memo).then(|| of_call(Ask::MemoHit, Reply::Yes(false), direction)),
                Some(next_cell()),
            ],
            Event::Return { direction, value, .. } => {
                // A call often hands on what it has just been given, and a free cell's two counts are the same.
                let said = matches!(*shown, Event::Return { value: v, .. } | Event::Hit { value: v, .. } if v == value);
                let on_screen =
                    said || self.describe(here, Some(&contents())).counts.contains(&Some(Count(value.into())));
                [(!on_screen).then(|| of_call(Ask::Returns, Reply::Numbers(vec![value]), direction)), None]
            }
            // The sentence for entering a cell says which way the car goes on.
            Event::Enter { ref exits, .. } => [
                matches!(shown, Event::Leave { .. }).then(next_cell),
                (here != self.goal()).then(|| about(Ask::Ways, Reply::Numbers(vec![exits.len() as u32]))),
            ],
            _ => [None, None],
        };
        offers.into_iter().flatten().collect()
    }

    /// Work is steps, on empty square cities.
    fn work_by_size(algorithm: Algorithm) -> Result<Vec<GrowthPoint>, InputError> {
        let point = |side: usize| {
            let city = Self::new(side, side)?;
            let steps = match algorithm {
                Algorithm::Dfs | Algorithm::Recursion => work::search_steps(&city, algorithm == Algorithm::Dfs),
                _ => city.trace(algorithm)?.length().clone(),
            };
            Ok(GrowthPoint { size: Size { rows: side, columns: side }, work: steps })
        };
        (2..=24).chain([Self::CONTEST_SIDE]).map(point).collect()
    }
}
