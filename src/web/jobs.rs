//! Work that may outlast a frame. The page calls these in a worker.

use js_sys::{Function, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{Answer, all_from_ts, from_ts, to_js, to_ts, unpack};
use super::types::{Doc, Solution};
use crate::city::{CellReport, City};
use crate::engine::board::{Overlay, Shown};
use crate::engine::puzzle::{Options, Puzzle};
use crate::engine::spot::Spot;
use crate::engine::trace::whole_number;
use crate::ladder::Ladder;
use crate::puzzles::registry::{Kind, for_kind};
use crate::teaching::practice::{Growth, Practised};
use crate::teaching::task::{Goal, Standing, Tasked, Unfit};

/// The solution, however long that takes.
#[wasm_bindgen]
pub fn solve(
    doc: Ts<Doc>,
    #[wasm_bindgen(unchecked_param_type = "(bounds: Bounds) => void")] report: &Function,
) -> Answer<Ts<Solution>> {
    let doc = from_ts(doc)?;
    for_kind!(doc.kind, P => {
        let (puzzle, settings) = doc.open::<P>()?;
        to_js(&puzzle.solution_reporting(settings, &mut |progress| {
            // A report that fails costs only the progress line.
            let _ = to_js(&progress).and_then(|progress| report.call1(&JsValue::NULL, &progress));
        })?).map(Ts::new_unchecked)
    })
}

#[wasm_bindgen(js_name = tokensWalked)]
pub fn tokens_walked(ladder: &[u8], options: Ts<Options>) -> Answer<String> {
    Ok(unpack::<Ladder>(ladder)?.tokens_walked(Ladder::settings(&from_ts(options)?)?)?.to_string())
}

#[wasm_bindgen(js_name = cellReport)]
pub fn cell_report(city: &[u8], spot: Ts<Spot>) -> Answer<Ts<CellReport>> {
    to_ts(&unpack::<City>(city)?.report(from_ts(spot)?)?)
}

#[derive(Serialize, Tsify)]
pub(crate) struct ShadedOverlay {
    #[serde(flatten)]
    overlay: Overlay,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    shades: Uint8Array,
}

/// Route traffic, or where the routes are cut off.
#[wasm_bindgen(js_name = cityShades)]
pub fn city_shades(city: &[u8], cut_off: bool) -> Answer<Ts<ShadedOverlay>> {
    let city = unpack::<City>(city)?;
    let overlay = if cut_off { city.cut_off() } else { city.traffic() };
    to_ts(&ShadedOverlay { shades: overlay.shades[..].into(), overlay })
}

#[derive(Serialize, Tsify)]
pub(crate) struct Route {
    number: String,
    spots: Vec<Spot>,
}

/// The route with this number, or with none given, a random one.
#[wasm_bindgen(js_name = cityRoute)]
pub fn city_route(city: &[u8], number: Option<String>, seed: u32) -> Answer<Ts<Route>> {
    let city = unpack::<City>(city)?;
    let random = || Ok(city.random_route_number(&mut fastrand::Rng::with_seed(seed.into())));
    let number = number.map_or_else(random, |digits| whole_number("route", &digits))?;
    to_ts(&Route { spots: city.route(&number)?, number: number.to_string() })
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum GoalOrUnfit {
    Goal(Goal),
    Unfit(Unfit),
}

#[wasm_bindgen]
pub fn challenge(kind: Ts<Kind>, puzzle: &[u8], seed: u32) -> Answer<Ts<GoalOrUnfit>> {
    let goal = for_kind!(from_ts(kind)?, P: Tasked => unpack::<P>(puzzle)?.challenge(seed));
    to_ts(&goal.map_or_else(GoalOrUnfit::Unfit, GoalOrUnfit::Goal))
}

/// The `moves` are those that `playMoves` leaves.
#[wasm_bindgen]
pub fn standing(kind: Ts<Kind>, puzzle: &[u8], goal: Ts<Goal>, moves: Vec<Ts<Spot>>) -> Answer<Ts<Standing>> {
    let (goal, moves) = (from_ts(goal)?, all_from_ts(moves)?);
    to_ts(&for_kind!(from_ts(kind)?, P: Tasked => goal.standing(&unpack::<P>(puzzle)?, &moves)?))
}

#[wasm_bindgen]
pub fn growth(kind: Ts<Kind>, options: Ts<Options>) -> Answer<Ts<Growth>> {
    let options = from_ts(options)?;
    to_ts(&for_kind!(from_ts(kind)?, P: Tasked => P::growth(P::settings(&options)?)?))
}
