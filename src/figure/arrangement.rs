//! Where the boards, trees and code of a figure go. The words are set above and below them.

use super::{PADDING, listing};
use crate::scene::{Layout, Point, Rect, Viewport};

/// A figure is laid out at least this wide before it is enlarged: a blog's column.
const USUAL_WIDTH: f64 = 720.0;
/// The widths of a figure with more than a board, when none is asked for.
const OWN_WIDTHS: [f64; 2] = [480.0, 1200.0];
const TREE_WIDTH: f64 = 720.0;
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

pub(super) struct Arrangement {
    pub width: f64,
    pub height: f64,
    pub scale: f64,
    pub boards: Vec<Rect>,
    pub trees: Vec<Rect>,
    pub code: Option<Rect>,
}

impl Arrangement {
    pub fn of(wants: &Wants, asked: Option<f64>) -> Self {
        let own = wants.own_width();
        let width = match asked {
            Some(asked) => own.max(USUAL_WIDTH).min(asked),
            None if wants.is_lone_board() => own,
            None => own.clamp(OWN_WIDTHS[0], OWN_WIDTHS[1]),
        };
        let scale = asked.map_or(1.0, |asked| asked / width);
        let mut places = Self { width, height: 0.0, scale, boards: Vec::new(), trees: Vec::new(), code: None };
        match wants.board {
            Some(layout) if asked.is_none() && wants.is_lone_board() => {
                places.boards = places.row(1, Viewport::figure(layout).size.y);
            }
            Some(layout) => places.put_boards(wants, layout),
            None => {}
        }
        if wants.trees > places.trees.len() {
            let most = if wants.board.is_some() { 0.5 } else { 0.62 };
            places.trees = places.row(wants.trees, (width * most).clamp(300.0, 560.0));
        }
        if let Some(lines) = wants.code_lines.filter(|_| places.code.is_none()) {
            let most = CODE_LINES[usize::from(places.height == 0.0)];
            places.code = Some(places.row(1, listing::height_of(lines.min(most)) + 2.0 * PADDING)[0].grown(-PADDING));
        }
        places
    }

    fn put_boards(&mut self, wants: &Wants, layout: Layout) {
        let code_beside = wants.code_lines.is_some() && self.width >= CODE_BESIDE_FROM;
        let tree_beside = wants.code_lines.is_none() && wants.trees > 0 && self.width >= TREE_BESIDE_FROM;
        if wants.runs > 1 || !(code_beside || tree_beside) {
            let shares_height = wants.trees > 0 || wants.code_lines.is_some();
            let most = if shares_height { (self.width * 0.55).max(360.0) } else { self.width };
            self.boards = self.row(wants.runs, board_height(layout, self.width / wants.runs as f64).min(most));
            return;
        }
        let board_width = wants.board_width().min(self.width * BOARD_SHARE).round();
        let least = listing::height_of(CODE_LINES[0] + 3) + 2.0 * PADDING;
        let row = self.row(1, board_height(layout, board_width).min(self.width * 0.75).max(least))[0];
        self.boards = vec![Rect { max: Point::new(board_width, row.max.y), ..row }];
        let rest = Rect { min: Point::new(board_width, row.min.y), ..row };
        if code_beside {
            let padded = rest.grown(-PADDING);
            self.code = Some(Rect { min: Point::new(board_width + 4.0, padded.min.y), ..padded });
        } else {
            self.trees = vec![rest];
        }
    }

    /// Adds a row of equal places.
    fn row(&mut self, count: usize, height: f64) -> Vec<Rect> {
        let (size, top) = (Point::new(self.width / count as f64, height.ceil()), self.height);
        self.height += size.y;
        let corners = (0..count).map(|at| Point::new(size.x * at as f64, top));
        corners.map(|min| Rect { min, max: min + size }).collect()
    }
}

/// The height at which a board of this width keeps its shape.
fn board_height(layout: Layout, width: f64) -> f64 {
    let (natural, margins) = (layout.natural(), layout.roomy.total());
    natural.y * ((width - margins.x).max(width * 0.75) / natural.x).min(LARGEST_BOARD) + margins.y
}
