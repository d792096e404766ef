//! The city's listings, and what each of them holds at a step.

mod arrays;
mod dfs;
mod recursion;
mod table;

use std::cell::OnceCell;

use super::mistakes::{Flaw, TableFlaw};
use super::table::Counts;
use super::{Algorithm, City, Event, State, tuned};
use crate::engine::code::{Code, CodeWriter, Files, Indices, Listing, Source, texts};
use crate::engine::run::{Listed, Moment, Variant};
use crate::engine::spot::Spot;
use crate::engine::text::Language;
use crate::engine::trace::Totals;

pub(super) const TABLE: Files = Files { own: texts!("city", "table"), shared: texts!("city", "shared"), mistake: None };

/// One program at one step.
struct At<'a> {
    city: &'a City,
    algorithm: Algorithm,
    flaw: Option<Flaw>,
    event: &'a Event,
    totals: &'a Totals,
    state: &'a State,
    leaving: &'a OnceCell<Vec<Counts>>,
}

impl At<'_> {
    /// What a right `routes` returns for a cell, by direction.
    fn leaving(&self, spot: Spot) -> Counts {
        self.leaving.get_or_init(|| tuned::tables::fill(self.city, true))[self.city.index_of(spot)]
    }
}

fn files(variant: Variant<City>) -> Files {
    let own = match variant.settings {
        Algorithm::Table => TABLE.own,
        Algorithm::TableOutgoing => texts!("city", "table-outgoing"),
        Algorithm::Recursion | Algorithm::Memo => texts!("city", "recursion"),
        Algorithm::Dfs => texts!("city", "dfs"),
    };
    let mistake = variant.flaw.map(|flaw| match flaw {
        Flaw::Table(TableFlaw::CountsStartTwice) => texts!("city", mistake "counts-start-twice"),
        Flaw::Table(TableFlaw::FillsPastWall) => texts!("city", mistake "fills-past-wall"),
        Flaw::Table(TableFlaw::SubtractsDiagonal) => texts!("city", mistake "subtracts-diagonal"),
        Flaw::Table(TableFlaw::NoFinalModulus) => texts!("city", mistake "no-final-modulus"),
        Flaw::Table(TableFlaw::AddsBothLeavingCounts) => texts!("city", mistake "adds-both-leaving-counts"),
        Flaw::MemoWithoutDirection => texts!("city", mistake "memo-without-direction"),
        Flaw::MemoNeverRead => texts!("city", mistake "memo-never-read"),
    });
    Files { own, mistake, ..TABLE }
}

fn source(variant: Variant<City>, language: Language) -> Source {
    Source::new(files(variant), language, if variant.settings == Algorithm::Memo { &["memo"] } else { &[] })
}

pub(super) fn listed(variant: Variant<City>) -> Box<dyn Listed<City>> {
    Box::new(Program { variant, leaving: OnceCell::new() })
}

struct Program {
    variant: Variant<City>,
    /// The table of leaving routes, since a plain recursion's trace keeps no values.
    leaving: OnceCell<Vec<Counts>>,
}

impl Listed<City> for Program {
    fn listing(&self, language: Language) -> Listing {
        source(self.variant, language).listing(Indices::of_row_and_column((1, 0), (1, 0)))
    }

    fn code(&self, city: &City, moment: &Moment<Event>, language: Language, around: Option<Spot>) -> Code {
        let Self { variant, ref leaving } = *self;
        let at = At {
            city,
            algorithm: variant.settings,
            flaw: variant.flaw,
            event: &moment.step.event,
            totals: &moment.step.totals,
            state: &moment.state,
            leaving,
        };
        let mut code = CodeWriter::new(source(variant, language));
        if code.is_python() {
            code.call("<module>", "in-module");
        }
        call_with_size(&at, &mut code, "main", "in-main");
        match at.algorithm {
            Algorithm::Table | Algorithm::TableOutgoing => table::write(&at, &mut code),
            Algorithm::Recursion | Algorithm::Memo => recursion::write(&at, &mut code),
            Algorithm::Dfs => dfs::write(&at, &mut code),
        }
        let map = if code.is_python() { "city_map" } else { "city" };
        code.finish(arrays::arrays(&at, map, around.unwrap_or_default()))
    }
}

fn call_with_size(at: &At, code: &mut CodeWriter, name: &str, tag: &str) {
    code.call(name, tag).with("m", at.city.rows()).with("n", at.city.columns());
}
