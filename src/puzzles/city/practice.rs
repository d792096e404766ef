//! The city's quiz questions, challenge and growth curve.

use std::cmp::Ordering;

use fastrand::Rng;

use super::{Algorithm, Cell, City, Direction, Event, explain};
use crate::engine::board::{Count, OverlayKind, Shown};
use crate::engine::error::InputError;
use crate::engine::spot::Spot;
use crate::engine::text::Language;
use crate::teaching::practice::{Challenge, GrowthPoint, Headway, Practised, Refusal, replay};
use crate::teaching::question::{Ask, Coming, Question, Reply};

/// The most walls that a challenge asks for.
const CHALLENGE_WALLS: usize = 2;

impl Practised for City {
    const RATES: [(Language, u32); 3] =
        [(Language::Python, 3_100_000), (Language::Java, 150_000_000), (Language::Cpp, 210_000_000)];

    fn questions(&self, algorithm: Algorithm, &Coming { event, shown, contents }: &Coming<Self>) -> Vec<Question> {
        let Some(here) = event.cell() else { return Vec::new() };
        let about = |ask, reply| Question { about: Some(here), ..Question::new(ask, reply) };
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

    fn refusal(&self, _: &[Spot], spot: Spot) -> Option<Refusal> {
        if !self.contains(spot) || spot == Self::START || spot == self.goal() {
            return Some(Refusal::Forbidden);
        }
        (self.at(spot) == Cell::Blocked).then_some(Refusal::Given)
    }

    /// Block cells to reach a number of routes. The number comes from secret walls, so it can always be reached.
    fn challenge(&self, seed: u32, clicks: &[Spot]) -> Result<Challenge, InputError> {
        let on_board = clicks.iter().copied().filter(|&spot| self.contains(spot));
        let (moves, refusal) = replay(on_board, |moves, spot| self.refusal(moves, spot));
        let secret = secret_walls(self, seed);
        let (target, current) = (with_walls(self, &secret).exact_count(), with_walls(self, &moves).exact_count());
        let progress = match current.cmp(&target) {
            Ordering::Equal if !secret.is_empty() => Headway::Solved,
            Ordering::Less => Headway::Overshot,
            _ => Headway::Open,
        };
        let stray = moves.iter().rfind(|spot| !secret.contains(spot));
        let hint = stray.or_else(|| secret.iter().find(|spot| !moves.contains(spot)));
        Ok(Challenge {
            overlay: OverlayKind::Attempt,
            refusal,
            target: (!secret.is_empty()).then(|| target.to_string()),
            current: current.to_string(),
            progress,
            hint: hint.copied().filter(|_| progress != Headway::Solved),
            moves,
        })
    }

    fn work_by_size(algorithm: Algorithm) -> Result<Vec<GrowthPoint>, InputError> {
        explain::work_by_size(algorithm)
    }
}

pub(super) fn with_walls(city: &City, walls: &[Spot]) -> City {
    let mut city = city.clone();
    for &wall in walls {
        city.paint(wall, Cell::Blocked);
    }
    city
}

fn secret_walls(city: &City, seed: u32) -> Vec<Spot> {
    let mut rng = Rng::with_seed(seed.into());
    let mut secret = Vec::new();
    for _ in 0..CHALLENGE_WALLS {
        // A cell that one route takes and another does not lowers the count, and leaves it above 0.
        let walled = with_walls(city, &secret);
        let routes = walled.exact_count();
        let drawn = walled.random_route_number(&mut rng);
        let other = if drawn == routes { 1u8.into() } else { routes };
        if let (Ok(taken), Ok(spared)) = (walled.route(&drawn), walled.route(&other)) {
            let apart: Vec<Spot> = taken.into_iter().zip(spared).filter(|(a, b)| a != b).map(|(a, _)| a).collect();
            secret.extend(rng.choice(apart));
        }
    }
    secret
}
