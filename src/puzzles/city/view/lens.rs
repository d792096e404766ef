//! Where the cells are too small for their counts, a lens shows the current one and its feeders beside the map.

use itertools::chain;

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
/// The most of the map in view that a lens may lie over.
const MOST_COVERED: f64 = 1.0 / 7.0;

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
    /// The cards stand in one line, for want of room to lie as the cells do.
    line: Option<Direction>,
    pub bounds: Rect,
}

fn caption(spot: Spot) -> String {
    format!("({}, {})", spot.row, spot.column)
}

impl Lens {
    /// A lens, if the map cannot show these counts and there is room. It keeps clear of the step and of what is `taken`.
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
        let cell = marks::area(view, current);
        let rimmed = |size: Point| size + Point::new(RIM, RIM) * 2.0;
        let row = Point::new(card_size.x * cards.len() as f64, card_size.y);
        let column = Point::new(card_size.x, card_size.y * cards.len() as f64);
        let (map, screen) = (view.visible(), view.screen());
        let in_corners = |of: Rect, size: Point| corners(view, of, rimmed(size), cell.centre());
        let mut places = chain!(
            outside(view, rimmed(size)).map(|place| (place, None)),
            outside(view, rimmed(column)).map(|place| (place, Some(Direction::Down))),
            outside(view, rimmed(row)).map(|place| (place, Some(Direction::Right))),
            in_corners(map, size).map(|place| (place, None)),
            in_corners(screen, column).map(|place| (place, Some(Direction::Down))),
            in_corners(screen, row).map(|place| (place, Some(Direction::Right))),
        );
        let is_clear = |place: Rect, step: Rect| {
            !place.overlaps(map) || taken.iter().chain([&step]).all(|taken| !taken.overlaps(place))
        };
        // Where a few cells fill the screen, every corner touches a neighbour of the step.
        let furthest = || {
            let away = |place: &Rect| place.centre().distance(cell.centre());
            let clear = in_corners(map, size).filter(|&place| is_clear(place, cell));
            Some((clear.max_by(|a, b| away(a).total_cmp(&away(b)))?, None))
        };
        let (bounds, line) =
            places.find(|&(place, _)| is_clear(place, cell.grown(view.unit.x + 4.0))).or_else(furthest)?;
        Some(Self { cards, card_size, line, bounds })
    }

    pub fn draw(self, city: &City, arrived: bool, scene: &mut Scene) {
        let (theme, size) = (scene.theme, self.card_size);
        let current = self.bounds.grown(-RIM).max - size * 0.5;
        let away = |way| Point::new(glyphs::heading(way).x * size.x, glyphs::heading(way).y * size.y);
        let count = self.cards.len();
        let centre = |nth: usize, card: &Card| match (self.line, card.feeding) {
            (Some(line), _) => current - away(line) * (count - 1 - nth) as f64,
            (None, Some((way, _))) => current - away(way),
            (None, None) => current,
        };
        scene.floating = Some(self.bounds);
        scene.fill(self.bounds, 7.0, theme.paper);
        scene.outline(self.bounds, 7.0, Pen::solid(theme.muted.faded(0.5), 1.0));
        let feeders: Vec<_> = self.cards.iter().filter_map(|card| card.feeding).collect();
        for (nth, card) in self.cards.into_iter().enumerate() {
            let at = centre(nth, &card);
            let rect = Rect::around(at, size.x / 2.0, size.y / 2.0);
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
        for (way, routes) in feeders.into_iter().filter(|_| self.line.is_none()) {
            glyphs::inlet(scene, current - away(way) * 0.5, way, 4.0, marks::feeder_pen(theme, way, routes).color);
        }
    }
}

fn on_screen(view: Viewport, size: Point, corners: impl IntoIterator<Item = (f64, f64)>) -> impl Iterator<Item = Rect> {
    let screen = view.screen().grown(-3.0);
    let place = move |(x, y)| Rect { min: Point::new(x, y), max: Point::new(x, y) + size };
    corners.into_iter().map(place).filter(move |place| screen.contains(place.min) && screen.contains(place.max))
}

/// Beside the map, then under it.
fn outside(view: Viewport, size: Point) -> impl Iterator<Item = Rect> {
    let (visible, after) = (view.visible(), view.size - view.room().max);
    let beside = (visible.max.x + after.x * 0.8, visible.centre().y - size.y / 2.0);
    on_screen(view, size, [beside, (visible.centre().x - size.x / 2.0, visible.max.y + after.y + 4.0)])
}

/// The corners of a rectangle where the map can spare the room, first those that few routes pass.
fn corners(view: Viewport, of: Rect, size: Point, step: Point) -> impl Iterator<Item = Rect> {
    let (inside, map) = (of.grown(-6.0), view.visible().grown(-6.0));
    let (Point { x: left, y: top }, Point { x: right, y: bottom }) = (inside.min, inside.max - size);
    // Going by the half that the step is in, it changes corners once as a table fills.
    let [first, second] =
        if step.y < inside.centre().y { [(left, bottom), (right, top)] } else { [(right, top), (left, bottom)] };
    let can_spare = move |place: &Rect| map.area_under(*place) <= MOST_COVERED * map.area_under(map);
    on_screen(view, size, [first, second, (left, top), (right, bottom)]).filter(can_spare)
}
