//! Draws the cells in view: numbers when near, signs when further, and a heat map when far.

use itertools::iproduct;

use super::contents::{Contents, Counts, Held};
use super::counts::{Block, NUMBERS_FROM};
use super::{glyphs, marks};
use crate::city::{Cell, City, heat};
use crate::engine::board::{Picture, Shown};
use crate::engine::scene::{Color, Pen, Point, Rect, Scene, Shape, Theme};
use crate::engine::spot::Spot;

/// The sizes of a cell, in pixels, from which each kind of detail shows.
const TILES_FROM: f64 = 26.0;
const SIGNS_FROM: f64 = 11.0;
const GRID_FROM: f64 = 6.0;

/// Behind numbers, the heat stays pale enough to read them.
const PALE: f64 = 0.5;

/// The shade of a count whose size means nothing to us.
const COUNTED: u8 = 70;

/// The colours of cells: by what stands there, then by shade. The last shade is for a cell with nothing worked out.
struct Palette([[Color; 257]; 3]);

impl Palette {
    const BLANK: usize = 256;

    fn new(theme: &Theme, strength: f64, near: bool) -> Self {
        let free: [Color; 257] = std::array::from_fn(|shade| match shade {
            0 => theme.paper.toward(theme.faint, 0.35),
            Self::BLANK => theme.paper,
            _ => theme.heat[0].toward(theme.heat[1], shade as f64 / 255.0 * strength),
        });
        let no_turn = if near {
            free
        } else {
            free.map(|color| color.toward(theme.no_turn, if color == theme.paper { 0.55 } else { 0.3 }))
        };
        // Far out, scattered walls at full strength would drown the heat.
        let wall = |shade: usize| {
            if near || shade == Self::BLANK {
                theme.wall
            } else {
                theme.wall.toward(theme.heat[1], 0.3).toward(theme.paper, 0.3)
            }
        };
        Self([free, std::array::from_fn(wall), no_turn])
    }
}

pub(super) fn draw_ground(city: &City, picture: &Picture<City>, counts: Option<&dyn Counts>, scene: &mut Scene) {
    let (view, theme, unit) = (scene.view, scene.theme, scene.view.unit.x);
    let (rows, columns) = (view.rows(), view.columns());
    let overlaid = picture.overlay.shades.len() == city.cells().len();
    let palette = Palette::new(theme, if unit >= NUMBERS_FROM && !overlaid { PALE } else { 1.0 }, unit >= SIGNS_FROM);
    let shades: &[u8] = match counts {
        _ if overlaid => &picture.overlay.shades,
        Some(counts) if counts.are_from_start() => picture.heat.get_or_init(|| heat::reach(city)),
        _ => &[],
    };
    // Where counts can be read, a shade never belies one, even a wrong one. Far out, speed comes first.
    let far = unit < SIGNS_FROM && !shades.is_empty();
    let shade_of = |counts: &dyn Counts, spot: Spot| match counts.at(spot) {
        held if held.is_empty() => Palette::BLANK,
        held if held.is_zero() => 0,
        _ => usize::from(shades.get(city.index_of(spot)).map_or(COUNTED, |&shade| shade.max(1))),
    };

    // Far out, several cells share a pixel, and one of them stands for all.
    let stride = (0.7 / unit).ceil() as usize;
    let width = columns.len().div_ceil(stride);
    let mut pixels = vec![[0; 4]; width * rows.len().div_ceil(stride)];
    let mut painted = 0;
    for row in rows.clone().step_by(stride) {
        let (cells, first) = (city.row(row), row * city.columns());
        let (filled, asked) = match counts.map(|counts| counts.filled_in_row(row)) {
            _ if overlaid => (city.columns(), None),
            Some(Some(filled)) if far => (filled, None),
            _ => (0, counts),
        };
        // This loop runs for every pixel of every frame, and a build for size does not inline iterators.
        let mut column = columns.start;
        while column < columns.end {
            let shade = match asked {
                Some(counts) if !far => shade_of(counts, Spot::new(row, column)),
                Some(counts) if counts.holds(Spot::new(row, column)) => usize::from(shades[first + column]),
                None if column < filled => usize::from(shades[first + column]),
                _ => Palette::BLANK,
            };
            pixels[painted] = palette.0[cells[column] as usize][shade].0;
            (painted, column) = (painted + 1, column + stride);
        }
    }

    let corner = |row: usize, column: usize| view.to_screen(Point::new(column as f64, row as f64));
    let rect = Rect { min: corner(rows.start, columns.start), max: corner(rows.end, columns.end) };
    if unit >= TILES_FROM {
        for ((row, column), pixel) in
            iproduct!(rows.clone(), columns.clone()).zip(pixels).filter(|(_, pixel)| *pixel != theme.paper.0)
        {
            scene.fill(Rect { min: corner(row, column), max: corner(row + 1, column + 1) }, 0.0, Color(pixel));
        }
    } else {
        scene.shapes.push(Shape::Image { rect, width, pixels });
    }
    if unit >= GRID_FROM {
        let pen = Pen::solid(theme.muted.faded(if unit >= TILES_FROM { 0.4 } else { 0.22 }), 1.0);
        rows.clone().for_each(|row| scene.line([corner(row, columns.start), corner(row, columns.end)], pen));
        columns.clone().for_each(|column| scene.line([corner(rows.start, column), corner(rows.end, column)], pen));
    }
    scene.outline(view.bounds(), 0.0, Pen::solid(theme.muted, 1.5));
}

/// The signs and counts of the cells. No count is written where something `over` the map would hide it.
pub(super) fn draw_contents(city: &City, contents: &Contents, over: &[Rect], scene: &mut Scene) {
    let (view, theme, unit) = (scene.view, scene.theme, scene.view.unit.x);
    let held = |spot| {
        let held = if unit >= NUMBERS_FROM { contents.held(spot) } else { Held::Nothing };
        // A wall's zeros go without saying, but routes in a wall are a fault to see.
        Some(held).filter(|held| !held.is_empty() && (city.at(spot) != Cell::Blocked || !held.is_zero()))
    };
    // A sign moves to the corner of its cell once numbers need the room.
    let sign = |spot: Spot| {
        let centre = view.to_screen(City::centre(spot));
        if held(spot).is_none() {
            (centre, unit * 0.23)
        } else {
            (centre + Point::new(0.33, -0.35) * unit, unit * 0.095)
        }
    };

    let apart = (unit * 0.3).max(10.0);
    let near = iproduct!(view.rows(), view.columns()).take_while(|_| unit >= SIGNS_FROM);
    for spot in near.map(|(row, column)| Spot::new(row, column)) {
        let ((at, size), held) = (sign(spot), held(spot));
        match city.at(spot) {
            Cell::Blocked if unit >= TILES_FROM => glyphs::wall(scene, at, size * 0.85),
            Cell::NoTurn => glyphs::no_turn(scene, at, size * 1.1),
            _ => {}
        }
        let Some(held) = held else { continue };
        let centre = view.to_screen(City::centre(spot)) + Point::new(0.0, unit * 0.04);
        if city.at(spot) == Cell::Blocked {
            scene.fill(Rect::around(centre, unit * 0.42, apart * 0.95), unit * 0.05, theme.paper);
        }
        let block = Block::of(held);
        // A count that a margin cuts short would read as another number.
        let in_sight = |size: f64| {
            let (written, screen) =
                (Rect::around(centre, block.width() * size / 2.0, f64::midpoint(apart, size)), view.room());
            screen.contains(written.min)
                && screen.contains(written.max)
                && !over.iter().any(|over| over.overlaps(written))
        };
        match block.size_in(unit) {
            Some(size) if in_sight(size) => block.write(centre, size, apart, scene),
            _ => [-4.0, 0.0, 4.0].into_iter().for_each(|x| scene.disc(centre + Point::new(x, 0.0), 1.0, theme.muted)),
        }
    }
    let ends: [(Spot, glyphs::Glyph); 2] = [(city.goal(), glyphs::goal), (City::START, glyphs::start)];
    // On a map of one cell, the goal's flag stands for both.
    for (spot, glyph) in ends.into_iter().take(city.cells().len()) {
        let (at, size) = sign(spot);
        if unit < SIGNS_FROM {
            let size = 5.0 * marks::boldness(view);
            scene.disc(at, size * 1.45, theme.paper);
            glyph(scene, at, size, theme.ink);
        } else {
            glyph(scene, at, size.max(3.5), theme.ink);
        }
    }
}
