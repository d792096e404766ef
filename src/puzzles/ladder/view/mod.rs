//! The ladder on the page.

mod contents;
mod measures;
mod paper;
mod rungs;
mod signs;
mod steps;
mod tokens;
mod walk;

use serde::Serialize;
use tsify::Tsify;

use super::cycles::Bounds;
use super::mistakes::Flaw;
use super::registration::Settings;
use super::{Event, Ladder, Prune, Solution, code, edit};
use crate::engine::board::{Axes, Edit, Facts, Occupant, Overlay, OverlayKind, Picture, Shown, Sign, Size, SpotInfo};
use crate::engine::error::InputError;
use crate::engine::run::{ByHand, Gallery, Lister, Moment, Stepped, Variant};
use crate::engine::scene::{Layout, Point, Scene};
use crate::engine::spot::Spot;
use crate::programs::debug::ProgramEvent;
pub(crate) use contents::{Contents, Mark};
pub(super) use walk::Walk;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct LadderDetail {
    /// The number of rungs that the search has in place.
    placed: usize,
    depth: Option<usize>,
    pub(super) walk: Option<Walk>,
}

impl Stepped for Ladder {
    type Contents = Contents;
    type Detail = LadderDetail;
    type Flaw = Flaw;
    type Recorded = Box<ProgramEvent>;

    const LISTING: Option<Lister<Self>> = Some(code::listed);
    const GALLERY: Option<Gallery<Self>> = Some(Gallery::OF_MISTAKES);
    const BY_HAND: Option<ByHand<Self>> = Some(Self::trace_by_hand);

    fn contents(&self, variant: Variant<Self>, moment: &Moment<Event>) -> Contents {
        steps::contents(self, variant, moment)
    }

    fn inner_count(&self, event: &Event) -> usize {
        Walk::count(self, event)
    }

    fn detail(&self, variant: Variant<Self>, moment: &Moment<Event>) -> LadderDetail {
        LadderDetail {
            placed: moment.state.added.len(),
            depth: moment.state.depth,
            walk: steps::walk(self, variant, moment),
        }
    }

    fn focus(&self, variant: Variant<Self>, moment: &Moment<Event>) -> Option<Spot> {
        let walking = steps::walk(self, variant, moment)
            .map(|walk| Spot::new(walk.row.clamp(1, self.rows()), walk.line.min(self.gaps())));
        walking.or(moment.step.event.slot()).or(moment.state.added.last().copied())
    }
}

impl Shown for Ladder {
    const SIGNS: &'static [Sign] = signs::SIGNS;

    type Progress = Bounds;

    fn facts(&self) -> Facts {
        Facts {
            size: Size { rows: self.rows(), columns: self.lines() },
            least: Size { rows: 1, columns: Self::MIN_LINES },
            most: Size { rows: Self::MAX_ROWS, columns: Self::MAX_LINES },
            contest: Size { rows: Self::CONTEST_ROWS, columns: Self::CONTEST_LINES },
            first_spot: Spot::new(1, 1),
            last_spot: Spot::new(self.rows(), self.gaps()),
        }
    }

    fn edited(&self, edit: &Edit) -> Result<Self, InputError> {
        edit::edited(self, edit)
    }

    fn traces_quickly(&self, settings: Settings) -> bool {
        let (slots, rungs) = (self.slot_count(), settings.budget.rungs().min(20));
        if settings.prune == Prune::None {
            return slots * rungs <= 8000;
        }
        // A pruned search is counted call by call, down to its last rung but one.
        (slots as f64).powi(rungs as i32 - 1) <= 100_000.0
    }

    fn solution_reporting(&self, settings: Settings, report: &mut dyn FnMut(Bounds)) -> Result<Solution, InputError> {
        self.solve_reporting(settings.budget, report)
    }

    fn layout(&self) -> Layout {
        measures::layout(self)
    }

    fn centre(slot: Spot) -> Point {
        Point::new(slot.column as f64 - 0.5, slot.row as f64 - 0.5)
    }

    fn draw(&self, picture: &Picture<Self>, scene: &mut Scene) {
        let (view, look, own) = (scene.view, picture.look, overlaid(self, picture.overlay));
        let contents = picture.contents.unwrap_or(&own);
        let routes = if look.conceal { &[] } else { &contents.routes[..] };
        rungs::draw_washes(contents, scene);
        rungs::draw_lines(self, scene);
        tokens::draw_routes(routes, look.progress, scene);
        rungs::draw(self, contents, look.progress, scene);
        // The pointer edits the given ladder, or an attempt, and never what a run has added.
        let edited = if picture.overlay.kind == OverlayKind::Attempt { &own } else { &Contents::default() };
        rungs::draw_pointer(&|slot| edited.has_rung(self, slot), look, scene);

        scene.cover_ends();
        if contents.arcs {
            tokens::draw_arcs(routes, scene);
        }
        let walkers = tokens::draw_tokens(self.lines(), routes, look.progress, scene);
        let marked = contents.marks.iter().map(|&(slot, _)| slot);
        // The view also follows spots that the step is not about, such as the newest rung.
        let slot = picture.focus.filter(|&focus| marked.clone().any(|slot| slot == focus));
        let walking = routes.iter().any(|route| route.passed[1] <= self.rows());
        let astray = contents.added.iter().copied().chain(marked).filter(|&slot| !self.contains(slot));
        let axes = Axes {
            first: Spot::new(1, 1),
            lit_row: slot.or(picture.focus.filter(|_| walking)).map(|slot| slot.row),
            lit_column: slot.map(|slot| slot.column),
            indices: look.indices,
            korean: look.korean,
            gutter: measures::gutter(view),
            taken: astray.map(|slot| rungs::area(view, slot)).chain(walkers).collect(),
        };
        scene.cover_sides(axes.gutter.x - 4.0);
        axes.draw(scene);
    }

    fn printed_units(&self, contents: Option<&Contents>) -> [Point; 2] {
        paper::units(contents)
    }

    fn describe(&self, slot: Spot, contents: Option<&Contents>) -> SpotInfo {
        let bare = Contents::default();
        let contents = contents.unwrap_or(&bare);
        let content = if contents.added.contains(&slot) {
            Occupant::Added
        } else if contents.has_rung(self, slot) {
            Occupant::Rung
        } else if rungs::beside(slot).into_iter().any(|other| contents.has_rung(self, other)) {
            Occupant::Touches
        } else {
            Occupant::Free
        };
        SpotInfo { content, counts: [None; 2], total: None }
    }

    fn csv(&self, row: usize, contents: Option<&Contents>) -> String {
        let line = |slot: Spot| {
            let added = contents.is_some_and(|contents| contents.added.contains(&slot));
            format!("{},{},{},{}\r\n", slot.row, slot.column, u8::from(self.has(slot)), u8::from(added))
        };
        let names = (row == 0).then(|| "row,gap,given,added\r\n".to_owned());
        names.into_iter().chain(self.slots().filter(|slot| slot.row == row + 1).map(line)).collect()
    }
}

/// What stands on the ladder in place of a step.
fn overlaid(given: &Ladder, overlay: &Overlay) -> Contents {
    let added = overlay.spots.iter().copied().filter(|&slot| given.contains(slot)).collect();
    let mut contents = Contents::of_rungs(given, added, Vec::new());
    contents.repaired = overlay.kind == OverlayKind::Answer;
    contents.arcs = overlay.kind == OverlayKind::Reason;
    if let Some(token) = overlay.token {
        contents.pick_out(&[token]);
    }
    contents
}
