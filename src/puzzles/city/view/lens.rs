//! Where the cells are too small for their counts, a lens shows the current one and its feeders beside the map.

use super::contents::Contents;
use super::counts::Block;
use super::{glyphs, marks};
use crate::city::{Cell, City, Direction};
use crate::engine::scene::{Align, Face, Pen, Point, Rect, Scene, Viewport};
use crate::engine::spot::Spot;

const SIZE: f64 = 11.0;
const CAPTION_SIZE: f64 = 9.0;
const CARD_HEIGHT: f64 = 46.0;
const PADDING: f64 = 8.0;
/// Between the cards and the edge of the lens.
const RIM: f64 = 5.0;

struct Card {
    spot: Spot,
    /// The way from here to the current cell, if this is a feeder.
    feeding: Option<(Direction, u32)>,
    block: Block,
}

pub(super) struct Lens {
    /// The current cell comes last, at the bottom right.
    cards: Vec<Card>,
    card_size: Point,
    pub bounds: Rect,
}

fn caption(spot: Spot) -> String {
    format!("({}, {})", spot.row, spot.column)
}

impl Lens {
    /// A lens, if the map cannot show these counts. It keeps clear of the step, and of what is `taken`.
    pub fn of(city: &City, contents: &Contents, view: Viewport, taken: &[Rect]) -> Option<Self> {
        let current = contents.current.filter(|&spot| city.contains(spot) && contents.counts.is_some())?;
        let card = |spot, feeding| Card { spot, feeding, block: Block::of(contents.held(spot)) };
        let feeders = contents.feeds.iter().map(|feed| (Spot::new(feed.row, feed.column), feed.direction, feed.routes));
        let cards: Vec<Card> = feeders
            .filter(|&(spot, ..)| city.contains(spot))
            .map(|(spot, way, routes)| card(spot, Some((way, routes))))
            .chain([card(current, None)])
            .collect();
        let unwritten = |card: &Card| card.block.width() > 0.0 && card.block.size_in(view.unit.x).is_none();
        if !cards.iter().any(unwritten) {
            return None;
        }

        let width =
            |card: &Card| (card.block.width() * SIZE).max(Face::Plain.width(&caption(card.spot)) * CAPTION_SIZE);
        let card_size = Point::new(cards.iter().map(width).fold(0.0, f64::max) + 2.0 * PADDING, CARD_HEIGHT);
        let cards_along =
            |way| if cards.iter().any(|card| card.feeding.is_some_and(|(its, _)| its == way)) { 2.0 } else { 1.0 };
        let size = Point::new(card_size.x * cards_along(Direction::Right), card_size.y * cards_along(Direction::Down));
        let step = marks::area(view, current).grown(view.unit.x + 4.0);
        let places = places(view, size + Point::new(RIM, RIM) * 2.0, step.centre());
        let clear = |place: &&Rect| taken.iter().chain([&step]).all(|taken| !taken.overlaps(**place));
        let furthest =
            |a: &&Rect, b: &&Rect| a.centre().distance(step.centre()).total_cmp(&b.centre().distance(step.centre()));
        let bounds = *places.iter().find(clear).or(places.iter().max_by(furthest))?;
        Some(Self { cards, card_size, bounds })
    }

    pub fn draw(self, city: &City, arrived: bool, scene: &mut Scene) {
        let (theme, size) = (scene.theme, self.card_size);
        let current = self.bounds.grown(-RIM).max - size * 0.5;
        let away = |way| Point::new(glyphs::heading(way).x * size.x, glyphs::heading(way).y * size.y);
        let area = |card: &Card| {
            Rect::around(card.feeding.map_or(current, |(way, _)| current - away(way)), size.x / 2.0, size.y / 2.0)
        };
        scene.fill(self.bounds, 7.0, theme.paper);
        scene.outline(self.bounds, 7.0, Pen::solid(theme.muted.faded(0.5), 1.0));
        let feeders: Vec<_> = self.cards.iter().filter_map(|card| card.feeding).collect();
        for card in self.cards {
            let (rect, at) = (area(&card), area(&card).centre());
            match card.feeding {
                Some((way, routes)) => scene.outline(rect.grown(-1.5), 3.0, marks::feeder_pen(theme, way, routes)),
                None => {
                    scene.outline(rect, 3.0, Pen::solid(if arrived { theme.right_answer } else { theme.current }, 2.0));
                }
            }
            scene.text(at - Point::new(0.0, 12.5), caption(card.spot), CAPTION_SIZE, theme.muted, Align::Middle);
            if city.at(card.spot) == Cell::Blocked && card.block.is_zero() {
                scene.disc(at + Point::new(0.0, 6.0), 10.0, theme.wall);
                glyphs::wall(scene, at + Point::new(0.0, 6.0), 7.0);
            } else {
                card.block.write(at + Point::new(0.0, 6.0), SIZE, 12.5, scene);
            }
        }
        for (way, routes) in feeders {
            glyphs::inlet(scene, current - away(way) * 0.5, way, 4.0, marks::feeder_pen(theme, way, routes).color);
        }
    }
}

/// Where a lens may lie, best first: beside the map, under it, then in the corners that few routes pass.
fn places(view: Viewport, size: Point, step: Point) -> Vec<Rect> {
    let (visible, after) = (view.visible(), view.size - view.room().max);
    let (inside, screen) = (visible.grown(-6.0), Rect { min: Point::default(), max: view.size }.grown(-3.0));
    let at = |x: f64, y: f64| Rect { min: Point::new(x, y), max: Point::new(x, y) + size };
    let outside = [
        at(visible.max.x + after.x * 0.8, visible.centre().y - size.y / 2.0),
        at(visible.centre().x - size.x / 2.0, visible.max.y + after.y + 4.0),
    ];
    let (left, right) = (inside.min.x.min(screen.max.x - size.x), (inside.max.x - size.x).max(screen.min.x));
    let (top, bottom) = (inside.min.y.min(screen.max.y - size.y), (inside.max.y - size.y).max(screen.min.y));
    let on_screen = |place: &Rect| screen.contains(place.min) && screen.contains(place.max);
    // Going by the half that the step is in, it changes corners once as a table fills.
    let corners = if step.y < visible.centre().y {
        [at(left, bottom), at(right, top)]
    } else {
        [at(right, top), at(left, bottom)]
    };
    outside.into_iter().filter(on_screen).chain(corners).chain([at(left, top), at(right, bottom)]).collect()
}
