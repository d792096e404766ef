//! The ladder's listings, and what each of them holds at a step.

mod arrays;
mod backtracking;
mod combinations;
mod cycles;

use super::mistakes::Flaw;
use super::registration::Settings;
use super::view::Walk;
use super::{Algorithm, Budget, Check, Event, Ladder, Prune};
use crate::engine::code::{Code, CodeWriter, Files, Indices, Listing, Source, texts};
use crate::engine::run::{Listed, Moment, Stepped, Variant};
use crate::engine::spot::Spot;
use crate::engine::text::Language;

pub(super) const BACKTRACKING: Files =
    Files { own: texts!("ladder", "backtracking"), shared: texts!("ladder", "shared"), mistake: None };

/// One program at one position.
struct At<'a> {
    ladder: &'a Ladder,
    settings: Settings,
    flaw: Option<Flaw>,
    event: &'a Event,
    added: &'a [Spot],
    depth: usize,
    walk: Option<Walk>,
    /// The program counts from 0, in an array with a column for each line and each gap.
    widened: bool,
}

fn files(variant: Variant<Ladder>) -> Files {
    let own = match variant.settings.algorithm {
        Algorithm::Backtracking if variant.settings.prune == Prune::None => BACKTRACKING.own,
        // The widened array is too slow for a program that is meant to be copied.
        Algorithm::Backtracking => [texts!(@ "ladder", "/pruning.py"), BACKTRACKING.own[1], BACKTRACKING.own[2]],
        Algorithm::Combinations => texts!("ladder", "combinations"),
        Algorithm::Cycles => texts!("ladder", "cycles"),
    };
    let mistake = variant.flaw.map(|flaw| match flaw {
        Flaw::SkipsFirstSlot => texts!("ladder", mistake "skips-first-slot"),
        Flaw::ForgetsToRemove => texts!("ladder", mistake "forgets-to-remove"),
        Flaw::CarriesStartGap => texts!("ladder", mistake "carries-start-gap"),
        Flaw::TakesFirstRepair => texts!("ladder", mistake "takes-first-repair"),
        Flaw::LetsRungsTouch => texts!("ladder", mistake "lets-rungs-touch"),
        Flaw::MarksBothEnds => texts!("ladder", mistake "marks-both-ends"),
        Flaw::PrunesOddGaps => texts!("ladder", mistake "prunes-odd-gaps"),
        Flaw::RejectsOddGaps => texts!("ladder", mistake "rejects-odd-gaps"),
        Flaw::RestartsEachLevel => texts!("ladder", mistake "restarts-each-level"),
    });
    Files { own, mistake, ..BACKTRACKING }
}

fn source(variant: Variant<Ladder>, language: Language) -> Source {
    let Settings { algorithm, budget, check, prune } = variant.settings;
    let is_full = check == Check::Full && algorithm != Algorithm::Cycles;
    let conditions = [
        (budget == Budget::Unlimited).then_some("unlimited"),
        is_full.then_some("full"),
        (prune != Prune::None).then_some("pruned"),
        (prune == Prune::Misplaced).then_some("misplaced"),
        (prune == Prune::Cycles).then_some("cycles"),
    ];
    Source::new(files(variant), language, &conditions.map(Option::unwrap_or_default))
}

fn is_widened(settings: Settings, source: &Source) -> bool {
    settings.algorithm == Algorithm::Backtracking
        && settings.prune == Prune::None
        && source.language == Language::Python
}

pub(super) fn listed(variant: Variant<Ladder>) -> Box<dyn Listed<Ladder>> {
    Box::new(Program(variant))
}

struct Program(Variant<Ladder>);

impl Listed<Ladder> for Program {
    fn listing(&self, language: Language) -> Listing {
        let variant = self.0;
        let source = source(variant, language);
        let (row, column) = if is_widened(variant.settings, &source) { ((1, -1), (2, -1)) } else { ((1, 0), (1, 0)) };
        let mut listing = source.listing(Indices::of_row_and_column(row, column));
        let budget = format!("BUDGET = {}", variant.settings.budget.rungs());
        listing.source = listing.source.replacen("BUDGET = 3", &budget, 1);
        listing
    }

    fn code(&self, ladder: &Ladder, moment: &Moment<Event>, language: Language, around: Option<Spot>) -> Code {
        let variant = self.0;
        let source = source(variant, language);
        let at = At {
            ladder,
            settings: variant.settings,
            flaw: variant.flaw,
            event: &moment.step.event,
            added: &moment.state.added,
            depth: moment.state.depth.unwrap_or_default(),
            walk: ladder.detail(variant, moment).walk,
            widened: is_widened(variant.settings, &source),
        };
        let mut code = CodeWriter::new(source);
        write_main(&at, &mut code);
        match at.settings.algorithm {
            Algorithm::Backtracking => backtracking::write(&at, &mut code),
            Algorithm::Combinations => combinations::write(&at, &mut code),
            Algorithm::Cycles => cycles::write(&at, &mut code),
        }
        write_walk(&at, &mut code);
        code.finish(arrays::arrays(&at, around))
    }

    fn inner_stop(&self, ladder: &Ladder, tag: &str, after: Option<usize>) -> Option<(&'static str, usize)> {
        let arrives = ["walk", "arrive"].iter().position(|&line| line == tag)? == 1;
        let (from, rows) = (after.map_or(0, |inner| inner + 1), ladder.rows());
        (from..=from + rows).find(|inner| (inner % (rows + 1) == rows) == arrives).map(|inner| ("check", inner))
    }
}

fn write_main(at: &At, code: &mut CodeWriter) {
    code.global("n", at.ladder.lines()).global("m", at.ladder.rungs().count()).global("h", at.ladder.rows());
    if at.widened {
        code.global("width", 2 * at.ladder.lines() - 1);
    }
    match (at.event, code.is_python()) {
        (Event::Done { answer }, true) => code.call("<module>", "done").global("answer", answer),
        (Event::Done { answer }, false) => code.call("main", "done").with("answer", answer),
        (_, true) => code.call("<module>", "in-main"),
        (_, false) => code.call("main", "in-main"),
    };
}

/// The calls inside a check.
fn write_walk(at: &At, code: &mut CodeWriter) {
    let Some(Walk { token, row, line, arrived, .. }) = at.walk else { return };
    let own = |number: usize| number - usize::from(at.widened);
    code.call("all_home", "in-all-home");
    if at.settings.check == Check::Full && at.settings.algorithm != Algorithm::Cycles {
        let (ladder, mut ends) = (at.ladder.with(at.added), vec![0; own(at.ladder.lines()) + 1]);
        for earlier in 1..token {
            ends[own(earlier)] = own(ladder.destination(earlier));
        }
        code.with("ends", code.notation.numbers(&ends));
    }
    code.with("token", own(token));
    code.call("follow", if arrived { "arrive" } else { "walk" }).with("token", own(token)).with("line", own(line));
    if !arrived || code.is_python() {
        code.with("row", own(row.min(at.ladder.rows())));
    }
}
