//! A figure: boards, trees, code and words, set on one sheet. Every export is one, so that no two can disagree.
//!
//! The pictures' sizes follow from the plan and the puzzle, never from the step, so the frames of an animation line up.

mod arrangement;
pub(crate) mod film;
mod legend;
mod listing;
mod prose;
mod syntax;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod tree_signs;

use serde::Deserialize;
use tsify::Tsify;

use crate::engine::board::{Look, Sign};
use crate::engine::code::Listing;
use crate::engine::scene::{Layout, Point, Rect, Scene, Theme, Viewport};
use crate::engine::text::Language;
use crate::engine::tree::{Reveal, Sight, Tree, TreeLook, TreeSign};
use arrangement::{Arrangement, Row, Wants};
use legend::Entry;
use prose::Style;

/// Between the edge of the sheet and any words. Boards and trees have margins of their own.
const PADDING: f64 = 16.0;

/// What a figure holds. The words come ready, in the reader's language.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
#[tsify(rename = "FigurePlan")]
#[expect(clippy::struct_excessive_bools, reason = "each is a choice of its own")]
pub(crate) struct Plan {
    /// In pixels. Without it, the parts have the size that suits them.
    pub width: Option<f64>,
    pub dark: bool,
    /// For the few words that a board or a tree writes itself.
    pub korean: bool,
    pub boards: bool,
    /// Nothing may depend on a later step.
    pub hide_answer: bool,
    /// Hides what would give a quiz's answer away.
    pub conceal: bool,
    /// One or two.
    #[tsify(type = "FigureColumn[]")]
    pub columns: Vec<Column>,
    /// The step's number.
    pub place: Option<String>,
    /// Each sign, with its name.
    pub legend: Vec<(String, String)>,
    pub tree_legend: Vec<(TreeSign, String)>,
    /// It is one frame of many.
    pub animated: bool,
}

/// What is shown of one run.
#[derive(Clone, Debug, Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
#[tsify(rename = "FigureColumn")]
pub(crate) struct Column {
    pub title: Option<String>,
    /// The puzzle alone, with nothing of the step.
    pub bare: bool,
    pub tree: bool,
    /// Stands in place of a tree that has nothing to show.
    pub no_tree: String,
    pub code: Option<Language>,
    pub sentence: Option<String>,
    /// The longest sentence of an animation. Every frame leaves the room that it takes.
    pub room_for: Option<String>,
}

/// A run at a step, as a figure draws it.
pub(crate) trait Subject {
    fn layout(&self) -> Layout;
    fn signs(&self) -> &'static [Sign];
    fn board(&self, view: Viewport, look: &Look, bare: bool) -> Scene;
    fn sight(&self, reveal: Reveal) -> Option<Sight<'_>>;
    /// The program, and its lit line.
    fn program(&self, language: Language) -> Option<(Listing, Option<usize>)>;
}

pub(crate) struct Figure {
    pub scene: Scene,
    /// Pixels to one of the scene's. A wide figure of a small puzzle grows as a whole, words and all.
    pub scale: f64,
}

/// The program that is shown: the place of its run, its listing and its lit line.
type Program = (usize, (Listing, Option<usize>));
type Runs<'a> = [(&'a Column, &'a dyn Subject)];

impl Figure {
    /// There is a subject for each of the plan's columns, and at least one.
    pub fn compose(plan: &Plan, subjects: &[&dyn Subject]) -> Self {
        let runs: Vec<_> = plan.columns.iter().zip(subjects.iter().copied()).collect();
        let program =
            runs.iter().enumerate().find_map(|(at, (column, subject))| Some((at, subject.program(column.code?)?)));
        let has_legend = !(plan.legend.is_empty() && plan.tree_legend.is_empty());
        let wants = Wants {
            board: plan.boards.then(|| subjects[0].layout()),
            runs: runs.len(),
            trees: runs.iter().filter(|(column, _)| column.tree).count(),
            code_lines: program.as_ref().map(|(_, (listing, _))| listing.source.lines().count()),
            words: has_legend || runs.iter().any(|(column, _)| column.sentence.is_some()),
        };
        let Arrangement { width, scale, rows } = Arrangement::of(&wants, plan.width);
        let theme = if plan.dark { &Theme::DARK } else { &Theme::LIGHT };
        let mut sheet = Sheet { scene: Scene::new(Viewport::plain(Point::default()), theme), width, top: 0.0 };

        // Of two runs, what only one has is set under all that both have, with that run's title over it.
        let owner = |row: &Row| match row.trees.len() {
            _ if runs.len() == 1 || !row.boards.is_empty() => None,
            0 => program.as_ref().map(|(at, _)| *at),
            1 => runs.iter().position(|(column, _)| column.tree),
            _ => None,
        };
        let shared = rows.iter().filter(|row| owner(row).is_none()).collect::<Vec<_>>();
        if !shared.is_empty() || runs.iter().any(|(column, _)| column.sentence.is_some()) {
            sheet.titles(&runs);
        }
        if !plan.boards {
            sheet.board_legend(plan, &runs);
        }
        for row in shared {
            sheet.row(row, plan, &runs, program.as_ref());
        }
        let sentences = runs.iter().map(|(column, _)| {
            column.sentence.as_deref().map(|sentence| (sentence, column.room_for.as_deref().unwrap_or(sentence)))
        });
        sheet.paragraphs(&sentences.collect::<Vec<_>>(), Style::SENTENCE, PADDING * 0.75);
        sheet.paragraphs(&[plan.place.as_deref().map(|place| (place, ""))], Style::NOTE, 2.0);
        for (row, at) in rows.iter().filter_map(|row| Some((row, owner(row)?))) {
            sheet.top += PADDING / 2.0;
            sheet.titles(&runs[at..=at]);
            sheet.row(row, plan, &runs, program.as_ref());
        }

        let height = sheet.top + if wants.words { PADDING * 0.75 } else { 0.0 };
        sheet.scene.view = Viewport::plain(Point::new(width, height.ceil().max(1.0)));
        Self { scene: sheet.scene, scale }
    }

    /// In whole pixels.
    pub fn size(&self) -> Point {
        let size = self.scene.view.size * self.scale;
        Point::new(size.x.round(), size.y.round())
    }

    pub fn to_svg(&self) -> String {
        self.scene.to_svg_sized(self.size())
    }
}

/// The figure so far. It is filled from the top down.
struct Sheet {
    scene: Scene,
    width: f64,
    top: f64,
}

impl Sheet {
    fn titles(&mut self, runs: &Runs) {
        let titles = runs.iter().map(|(column, _)| column.title.as_deref().map(|title| (title, title)));
        self.paragraphs(&titles.collect::<Vec<_>>(), Style::TITLE, PADDING * 0.75);
    }

    /// A row of pictures, with their legends under it.
    fn row(&mut self, row: &Row, plan: &Plan, runs: &Runs, program: Option<&Program>) {
        let down = Point::new(0.0, self.top);
        for (at, (&(column, subject), place)) in runs.iter().zip(&row.boards).enumerate() {
            // Beside its code, a board is numbered as that code numbers it, out to its very edge.
            let coded = program.filter(|(its, _)| *its == at && !column.bare);
            let indices = coded.and_then(|(_, (listing, _))| listing.indices);
            let inset = Point::new(if coded.is_some() { PADDING / 2.0 } else { 0.0 }, 0.0);
            let look = Look {
                dark: plan.dark,
                conceal: plan.conceal || column.bare,
                indices,
                korean: plan.korean,
                ..Look::default()
            };
            let board = subject.board(Viewport::fit(subject.layout(), place.size() - inset * 2.0), &look, column.bare);
            self.scene.paste(board, place.min + inset + down);
        }
        let reveal = match (plan.conceal, plan.hide_answer) {
            (true, _) => Reveal::Before,
            (_, true) => Reveal::SoFar,
            _ => Reveal::Ahead,
        };
        let look = TreeLook { dark: plan.dark, korean: plan.korean, reveal, ..TreeLook::default() };
        let mut signs = Vec::new();
        for ((column, subject), place) in runs.iter().filter(|(column, _)| column.tree).zip(&row.trees) {
            let place = place.grown(-PADDING / 2.0);
            let sight = subject.sight(reveal).filter(|_| !column.bare);
            let tree = sight.map(|mut sight| Tree::new(&mut sight, place.size(), &look));
            let Some(tree) = tree.filter(|tree| !tree.is_empty()) else {
                let line = Rect::around(place.centre() + down, place.size().x / 2.0, PADDING * 1.25);
                Style::NOTE.write(&column.no_tree, line, &mut self.scene);
                continue;
            };
            self.scene.paste(tree.scene(&look), place.min + down);
            signs.extend(tree.signs());
        }
        if let Some(((at, (listing, lit)), place)) = program.zip(row.code) {
            let place = Rect { min: place.min + down, max: place.max + down };
            listing::draw(listing, lit.filter(|_| !runs[*at].0.bare), place, &mut self.scene);
        }
        self.top += row.height;
        if !row.boards.is_empty() {
            self.board_legend(plan, runs);
        }
        if !row.trees.is_empty() {
            self.tree_legend(plan, &signs);
        }
    }

    /// Beside the bare puzzle, the signs of a run are left out.
    fn board_legend(&mut self, plan: &Plan, runs: &Runs) {
        let is_puzzle = !plan.animated && runs.iter().all(|(column, _)| column.bare);
        let signs = runs.first().map_or(&[][..], |(_, subject)| subject.signs());
        let sign = |id: &str| signs.iter().find(|sign| sign.id == id && (sign.of_puzzle || !is_puzzle));
        let entries: Vec<Entry> =
            plan.legend.iter().filter_map(|(id, name)| Some((sign(id)?.draw, &name[..]))).collect();
        legend::draw(&entries, &entries, self);
    }

    /// It names only what is `shown`, but an animation leaves room for all that may come.
    fn tree_legend(&mut self, plan: &Plan, shown: &[TreeSign]) {
        let entries = |all: bool| -> Vec<Entry> {
            let named = plan.tree_legend.iter().filter(|(sign, _)| all || shown.contains(sign));
            named.map(|(sign, name)| (tree_signs::drawing_of(*sign), &name[..])).collect()
        };
        legend::draw(&entries(false), &entries(plan.animated), self);
    }

    /// A row of texts in equal columns, `gap` below what is there. Each comes with the text that its room is made for.
    fn paragraphs(&mut self, texts: &[Option<(&str, &str)>], style: Style, gap: f64) {
        let column = self.width / texts.len() as f64;
        let measure = column - 2.0 * PADDING;
        let heights = texts.iter().flatten().map(|(_, room_for)| style.height_of(room_for, measure));
        let Some(height) = heights.reduce(f64::max) else { return };
        for (at, text) in texts.iter().enumerate() {
            let min = Point::new(column * at as f64 + PADDING, self.top + gap);
            let place = Rect { min, max: min + Point::new(measure, height) };
            style.write(text.unwrap_or_default().0, place, &mut self.scene);
        }
        self.top += gap + height;
    }
}
