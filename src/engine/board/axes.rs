//! Numbers the rows and columns of a board: its own way on the left and top, and a program's way on the far sides.

use std::ops::Range;

use crate::engine::code::{Axis, Indices};
use crate::engine::scene::{Align, Face, Point, Rect, Scene, Text};
use crate::engine::spot::Spot;

const NAME_SIZE: f64 = 10.0;

pub(crate) struct Axes {
    /// The numbers of the first row and column.
    pub first: Spot,
    pub lit_row: Option<usize>,
    pub lit_column: Option<usize>,
    pub indices: Option<Indices>,
    pub korean: bool,
    /// From the board's edge to the near end of a row's number, and to the middle of a column's.
    pub gutter: Point,
    /// Where something else is drawn. A label that would touch any of these, or another label, is left out.
    pub taken: Vec<Rect>,
}

/// The room that `most` takes as the number of a row.
pub(crate) fn number_width(most: usize) -> f64 {
    Face::Bold.width(&most.to_string()) * 11.0
}

/// How far apart numbered rows or columns must be, so that their labels have `room` pixels each.
fn stride(unit: f64, room: f64) -> usize {
    [1, 2, 5, 10, 20, 50, 100, 200, 500].into_iter().find(|&stride| stride as f64 * unit >= room).unwrap_or(1000)
}

fn index(axis: Option<&Axis>, number: usize) -> String {
    let (scale, offset) = axis.map_or((1, 0), |axis| (i64::from(axis.scale), i64::from(axis.offset)));
    (scale * number as i64 + offset).to_string()
}

/// The numbers in view that have a label, the lit one first.
fn labelled(in_view: Range<usize>, first: usize, lit: Option<usize>, stride: usize) -> impl Iterator<Item = usize> {
    let numbers = in_view.start + first..in_view.end + first;
    let lit = lit.filter(|number| numbers.contains(number));
    lit.into_iter().chain(numbers.filter(move |number| number % stride == 0))
}

impl Axes {
    pub fn draw(mut self, scene: &mut Scene) {
        let (visible, gutter) = (scene.view.visible(), self.gutter);
        let (near, far) = (visible.min - gutter, visible.max + gutter);
        self.rows(None, near.x, Align::End, scene);
        self.columns(None, near.y, scene);
        // Indices that are the board's own numbers need no second telling.
        let differ = |Indices { row, column }: &Indices| [row, column].iter().any(|it| (it.scale, it.offset) != (1, 0));
        let Some(Indices { row, column }) = self.indices.filter(differ) else { return };
        self.rows(Some(&row), far.x, Align::Start, scene);
        self.columns(Some(&column), far.y, scene);
        // Each name stands at the head of the numbers that it names.
        // In Korean sentences, the bare words mean the board's own numbers.
        let [row, column] = if self.korean { ["코드행", "코드열"] } else { ["row", "column"] };
        self.name(column, Point::new(near.x, far.y), Align::End, scene);
        self.name(row, Point::new(far.x, near.y), Align::Start, scene);
    }

    fn rows(&mut self, axis: Option<&Axis>, x: f64, align: Align, scene: &mut Scene) {
        let (view, lit) = (scene.view, self.lit_row);
        for row in labelled(view.rows(), self.first.row, lit, stride(view.unit.y, 13.0)) {
            let y = view.to_screen(Point::new(0.0, (row - self.first.row) as f64 + 0.5)).y;
            if (view.visible().min.y..=view.visible().max.y).contains(&y) {
                self.number(axis, row, lit == Some(row), (Point::new(x, y), align), scene);
            }
        }
    }

    fn columns(&mut self, axis: Option<&Axis>, y: f64, scene: &mut Scene) {
        let (view, lit) = (scene.view, self.lit_column);
        let widest = Face::Bold.width(&index(axis, view.columns().end)) * 11.0;
        for column in labelled(view.columns(), self.first.column, lit, stride(view.unit.x, widest * 1.2 + 3.0)) {
            let x = view.to_screen(Point::new((column - self.first.column) as f64 + 0.5, 0.0)).x;
            if (view.visible().min.x..=view.visible().max.x).contains(&x) {
                self.number(axis, column, lit == Some(column), (Point::new(x, y), Align::Middle), scene);
            }
        }
    }

    fn number(
        &mut self,
        axis: Option<&Axis>,
        number: usize,
        lit: bool,
        (at, align): (Point, Align),
        scene: &mut Scene,
    ) {
        let (view, theme) = (scene.view, scene.theme);
        let face =
            [[Face::Plain, Face::Bold], [Face::Code, Face::BoldCode]][usize::from(axis.is_some())][usize::from(lit)];
        let largest = 11.0 + 2.0 * view.ease().x.min(view.ease().y);
        let size = (view.unit.x.min(view.unit.y) * 0.27).clamp(11.0, largest);
        let color = if lit { theme.current } else { theme.muted };
        self.place(Text { at, words: index(axis, number), size, color, align, face }, scene);
    }

    fn name(&mut self, name: &str, at: Point, align: Align, scene: &mut Scene) {
        let words = name.into();
        self.place(Text { at, words, size: NAME_SIZE, color: scene.theme.ink, align, face: Face::Code }, scene);
    }

    fn place(&mut self, mut text: Text, scene: &mut Scene) {
        let Rect { min, max } = text.bounds();
        text.at.x += (1.0 - min.x).max(0.0) - (max.x + 1.0 - scene.view.size.x).max(0.0);
        let bounds = text.bounds().grown(0.75);
        if !self.taken.iter().any(|taken| taken.overlaps(bounds)) {
            self.taken.push(bounds);
            scene.write(text);
        }
    }
}
