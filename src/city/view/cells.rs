//! Draws the cells in view: numbers when near, signs when further, and a heat map when far.

use itertools::iproduct;

use super::{glyphs, stored};
use crate::board::{OverlayKind, Picture, Shown};
use crate::city::state::Stored;
use crate::city::{Cell, City, Direction, heat};
use crate::scene::{Align, Color, Pen, Point, Rect, Scene, Shape, Theme};
use crate::spot::Spot;

/// The sizes of a cell, in pixels, from which each kind of detail shows.
pub(super) const NUMBERS_FROM: f64 = 38.0;
const TILES_FROM: f64 = 26.0;
const SIGNS_FROM: f64 = 11.0;
const GRID_FROM: f64 = 6.0;

/// Behind numbers, the heat stays pale enough to read them.
const PALE: f64 = 0.5;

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

pub(super) fn draw_ground(city: &City, picture: &Picture<City>, scene: &mut Scene) {
    let (view, theme, unit) = (scene.view, scene.theme, scene.view.unit.x);
    let (rows, columns) = (view.rows(), view.columns());
    let stored = stored(picture.moment);
    let overlaid = picture.overlay.shades.len() == city.cells().len();
    let palette = Palette::new(theme, if unit >= NUMBERS_FROM && !overlaid { PALE } else { 1.0 }, unit >= SIGNS_FROM);
    let shades: &[u8] = match stored {
        _ if overlaid => &picture.overlay.shades,
        Stored::Nothing => &[],
        _ => picture.heat.get_or_init(|| heat::reach(city)),
    };

    // Far out, several cells share a pixel, and one of them stands for all.
    let stride = (0.7 / unit).ceil() as usize;
    let width = columns.len().div_ceil(stride);
    let mut pixels = vec![[0; 4]; width * rows.len().div_ceil(stride)];
    let (mut painted, is_memo) = (0, matches!(stored, Stored::After(store, _) if store.filled_in_row(0, 0).is_none()));
    for row in rows.clone().step_by(stride) {
        let (cells, first) = (city.row(row), row * city.columns());
        let filled = match stored {
            _ if overlaid => city.columns(),
            Stored::After(store, step) => store.filled_in_row(row, *step).unwrap_or(0),
            Stored::Nothing => 0,
        };
        // This loop runs for every pixel of every frame, and a build for size does not inline iterators.
        let mut column = columns.start;
        while column < columns.end {
            let known = column < filled || (is_memo && stored.counts(Spot::new(row, column)) != [None; 2]);
            let shade = if known { usize::from(shades[first + column]) } else { Palette::BLANK };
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

pub(super) fn draw_contents(city: &City, picture: &Picture<City>, scene: &mut Scene) {
    let (view, theme, unit) = (scene.view, scene.theme, scene.view.unit.x);
    let stored = stored(picture.moment);
    let numbered = unit >= NUMBERS_FROM && !matches!(stored, Stored::Nothing);
    let counts_at = |spot| if numbered { stored.counts(spot) } else { [None; 2] };
    // A sign moves to the corner of its cell once numbers need the room.
    let sign = |spot: Spot| {
        let centre = view.to_screen(City::centre(spot));
        if counts_at(spot) == [None; 2] {
            (centre, unit * 0.25)
        } else {
            (centre + Point::new(0.32, -0.32) * unit, unit * 0.115)
        }
    };

    for spot in iproduct!(view.rows(), view.columns())
        .take_while(|_| unit >= SIGNS_FROM)
        .map(|(row, column)| Spot::new(row, column))
    {
        let (at, size) = sign(spot);
        match city.at(spot) {
            Cell::Blocked if unit >= TILES_FROM => glyphs::wall(scene, view.to_screen(City::centre(spot)), unit * 0.2),
            Cell::NoTurn => glyphs::no_turn(scene, at, size * 1.15),
            _ => {}
        }
        if city.at(spot) != Cell::Blocked {
            draw_counts(spot, counts_at(spot), scene);
        }
    }
    let ends: [(Spot, glyphs::Glyph); 2] = [(city.goal(), glyphs::goal), (City::START, glyphs::start)];
    // On a map of one cell, the goal's flag stands for both.
    for (spot, glyph) in ends.into_iter().take(city.cells().len()) {
        let (at, size) = sign(spot);
        if unit < SIGNS_FROM {
            scene.disc(at, 9.0, theme.paper);
        }
        glyph(scene, at, if unit < SIGNS_FROM { 6.0 } else { size.max(4.0) }, theme.ink);
    }
    if picture.overlay.kind == OverlayKind::Attempt {
        for &spot in &picture.overlay.spots {
            let at = view.to_screen(City::centre(spot));
            scene.fill(Rect::around(at, (unit * 0.44).max(2.0), (unit * 0.44).max(2.0)), unit * 0.1, theme.tried);
            scene.cross(at, unit * 0.15, Pen::solid(theme.paper, unit * 0.06));
        }
    }
}

fn draw_counts(spot: Spot, counts: [Option<u32>; 2], scene: &mut Scene) {
    let (centre, unit) = (scene.view.to_screen(City::centre(spot)), scene.view.unit.x);
    for (direction, count) in Direction::BOTH.into_iter().zip(counts) {
        let Some(count) = count else { continue };
        let (which, digits) = (direction as usize, count.to_string());
        let color = if count == 0 { scene.theme.muted } else { scene.theme.directions[which] };
        let long = digits.len() > 3;
        let at = centre + Point::new(if long { -0.39 } else { -0.24 }, [-0.09, 0.23][which]) * unit;
        let arm = [Point::new(0.0, 1.0), Point::new(1.0, 0.0)][which] * unit * if long { 0.05 } else { 0.075 };
        scene.arrow([at - arm, at + arm], unit * 0.045, Pen::solid(color, (unit * 0.02).max(1.1)));
        let size = unit * (1.15 / digits.len() as f64).min(0.25);
        let at = at + Point::new(if long { 0.09 } else { 0.15 } * unit, 0.0);
        if count == 0 {
            scene.text(at, digits, size, color, Align::Start);
        } else {
            scene.bold(at, digits, size, color, Align::Start);
        }
    }
}
