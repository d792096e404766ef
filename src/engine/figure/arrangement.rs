//! Where the boards, trees and code of a figure go. The words are set above and below them.

use super::{PADDING, listing};
use crate::engine::scene::{Layout, Point, Rect, Viewport};

/// A figure is laid out at least this wide before it is enlarged: a blog's column.
const USUAL_WIDTH: f64 = 720.0;
/// The widths of a figure with more than a board, when none is asked for.
const OWN_WIDTHS: [f64; 2] = [480.0, 1200.0];
const TREE_WIDTH: f64 = 720.0;
/// Up to this width, a tree uses more room to label more of its calls.
const WIDEST_TREE: f64 = 1024.0;
const CODE_WIDTH: f64 = 600.0;
/// The widths of a figure from which its code, or else its tree, stands beside the board.
const CODE_BESIDE_FROM: f64 = 700.0;
const TREE_BESIDE_FROM: f64 = 900.0;
/// The most that a board takes of a row that it shares.
const BOARD_SHARE: f64 = 0.42;
const LARGEST_BOARD: f64 = 1.25;
/// The lines of code under other parts, and with none.
const CODE_LINES: [usize; 2] = [15, 26];

pub(super) struct Wants {
    pub board: Option<Layout>,
    pub runs: usize,
    pub trees: usize,
    pub code_lines: Option<usize>,
    pub words: bool,
}

impl Wants {
    fn board_width(&self) -> f64 {
        self.board.map_or(0.0, |layout| Viewport::figure(layout).size.x)
    }

    fn is_lone_board(&self) -> bool {
        self.runs == 1 && self.trees == 0 && self.code_lines.is_none() && !self.words
    }

    fn own_width(&self) -> f64 {
        let code = if self.code_lines.is_some() { CODE_WIDTH } else { 0.0 };
        let trees = TREE_WIDTH * self.trees as f64;
        let beside = match self.runs {
            1 if code > 0.0 => code,
            1 => trees,
            _ => self.board_width(),
        };
        (self.board_width() + beside).max(trees).max(code)
    }
}

/// Pictures side by side. Their places are measured from its top.
#[derive(Default)]
pub(super) struct Row {
    pub height: f64,
    pub boards: Vec<Rect>,
    pub trees: Vec<Rect>,
    pub code: Option<Rect>,
}

pub(super) struct Arrangement {
    pub width: f64,
    pub scale: f64,
    pub rows: Vec<Row>,
}

impl Arrangement {
    pub fn of(wants: &Wants, asked: Option<f64>) -> Self {
        let own = wants.own_width();
        let width = match asked {
            Some(asked) => own.max(if wants.trees > 0 { WIDEST_TREE } else { USUAL_WIDTH }).min(asked),
            None if wants.is_lone_board() => own,
            None => own.clamp(OWN_WIDTHS[0], OWN_WIDTHS[1]),
        };
        let mut rows = Vec::from_iter(wants.board.map(|layout| match asked {
            None if wants.is_lone_board() => boards_alone(1, width, Viewport::figure(layout).size.y),
            _ => board_row(wants, layout, width),
        }));
        if wants.trees > 0 && rows.iter().all(|row| row.trees.is_empty()) {
            let height = (width * if rows.is_empty() { 0.62 } else { 0.55 }).clamp(320.0, 560.0).ceil();
            rows.push(Row { height, trees: columns(wants.trees, width, height), ..Row::default() });
        }
        if let Some(lines) = wants.code_lines.filter(|_| rows.iter().all(|row| row.code.is_none())) {
            let height = listing::height_of(lines.min(CODE_LINES[usize::from(rows.is_empty())])) + 2.0 * PADDING;
            rows.push(Row { height, code: Some(columns(1, width, height)[0].grown(-PADDING)), ..Row::default() });
        }
        Self { width, scale: asked.map_or(1.0, |asked| asked / width), rows }
    }
}

fn columns(count: usize, width: f64, height: f64) -> Vec<Rect> {
    let size = Point::new(width / count as f64, height);
    (0..count).map(|at| Point::new(size.x * at as f64, 0.0)).map(|min| Rect { min, max: min + size }).collect()
}

fn boards_alone(count: usize, width: f64, height: f64) -> Row {
    Row { height, boards: columns(count, width, height), ..Row::default() }
}

fn board_row(wants: &Wants, layout: Layout, width: f64) -> Row {
    let code_beside = wants.code_lines.is_some() && width >= CODE_BESIDE_FROM;
    let tree_beside = wants.code_lines.is_none() && wants.trees > 0 && width >= TREE_BESIDE_FROM;
    if wants.runs > 1 || !(code_beside || tree_beside) {
        let shares_height = wants.trees > 0 || wants.code_lines.is_some();
        let most = if shares_height { (width * 0.55).max(360.0) } else { width };
        return boards_alone(wants.runs, width, board_height(layout, width / wants.runs as f64).min(most).ceil());
    }
    let board_width = wants.board_width().min(width * BOARD_SHARE).round();
    let least = if code_beside { listing::height_of(CODE_LINES[0] + 3) + 2.0 * PADDING } else { TREE_WIDTH * 0.6 };
    let height = board_height(layout, board_width).min(width * 0.75).max(least).ceil();
    let rest = Rect { min: Point::new(board_width, 0.0), max: Point::new(width, height) };
    Row {
        trees: Vec::from_iter(tree_beside.then_some(rest)),
        code: code_beside.then(|| Rect { min: Point::new(board_width + 4.0, PADDING), ..rest.grown(-PADDING) }),
        ..boards_alone(1, board_width, height)
    }
}

/// The height at which a board of this width keeps its shape.
fn board_height(layout: Layout, width: f64) -> f64 {
    let (natural, margins) = (layout.natural(), layout.roomy.total());
    natural.y * ((width - margins.x).max(width * 0.75) / natural.x).min(LARGEST_BOARD) + margins.y
}
