//! Work that may outlast a frame. The page calls these in a worker.

use js_sys::Function;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::convert::{Answer, from_js, to_js, unpack, with_bytes};
use crate::board::Shown;
use crate::city::City;
use crate::ladder::Ladder;
use crate::puzzle::Puzzle;
use crate::registry::{Kind, for_kind};
use crate::spot::Spot;
use crate::trace::whole_number;

#[wasm_bindgen(js_name = solveLadder, unchecked_return_type = "LadderSolution")]
pub fn solve_ladder(
    ladder: &[u8],
    #[wasm_bindgen(unchecked_param_type = "Options")] options: JsValue,
    #[wasm_bindgen(unchecked_param_type = "(bounds: Bounds) => void")] report: &Function,
) -> Answer {
    let budget = Ladder::settings(&from_js(options)?)?.budget;
    to_js(&unpack::<Ladder>(ladder)?.solve_reporting(budget, &mut |bounds| {
        // A report that fails costs only the progress line.
        let _ = to_js(&bounds).and_then(|bounds| report.call1(&JsValue::NULL, &bounds));
    })?)
}

#[wasm_bindgen(js_name = ladderReason, unchecked_return_type = "LadderReason")]
pub fn ladder_reason(ladder: &[u8]) -> Answer {
    to_js(&unpack::<Ladder>(ladder)?.reason())
}

#[wasm_bindgen(js_name = tokensWalked)]
pub fn tokens_walked(
    ladder: &[u8],
    #[wasm_bindgen(unchecked_param_type = "Options")] options: JsValue,
) -> Answer<String> {
    Ok(unpack::<Ladder>(ladder)?.tokens_walked(Ladder::settings(&from_js(options)?)?)?.to_string())
}

#[wasm_bindgen(js_name = cellReport, unchecked_return_type = "CellReport")]
pub fn cell_report(city: &[u8], #[wasm_bindgen(unchecked_param_type = "Spot")] spot: JsValue) -> Answer {
    to_js(&unpack::<City>(city)?.report(from_js(spot)?)?)
}

/// Route traffic, or where the routes are cut off.
#[wasm_bindgen(js_name = cityShades, unchecked_return_type = "Overlay & { shades: Uint8Array }")]
pub fn city_shades(city: &[u8], cut_off: bool) -> Answer {
    let city = unpack::<City>(city)?;
    let overlay = if cut_off { city.cut_off() } else { city.traffic() };
    with_bytes(&overlay, "shades", &overlay.shades)
}

#[derive(Serialize, Tsify)]
struct Route {
    number: String,
    spots: Vec<Spot>,
}

/// The route with this number, or with none given, a random one.
#[wasm_bindgen(js_name = cityRoute, unchecked_return_type = "Route")]
pub fn city_route(city: &[u8], number: Option<String>, seed: u32) -> Answer {
    let city = unpack::<City>(city)?;
    let random = || Ok(city.random_route_number(&mut fastrand::Rng::with_seed(seed.into())));
    let number = number.map_or_else(random, |digits| whole_number("route", &digits))?;
    to_js(&Route { spots: city.route(&number)?, number: number.to_string() })
}

#[wasm_bindgen(unchecked_return_type = "Challenge")]
pub fn challenge(
    #[wasm_bindgen(unchecked_param_type = "Kind")] kind: &str,
    puzzle: &[u8],
    seed: u32,
    #[wasm_bindgen(unchecked_param_type = "Spot[]")] moves: JsValue,
) -> Answer {
    let moves: Vec<Spot> = from_js(moves)?;
    to_js(&for_kind!(Kind::named(kind)?, P => unpack::<P>(puzzle)?.challenge(seed, &moves)?))
}

#[wasm_bindgen(unchecked_return_type = "Growth[]")]
pub fn growth(
    #[wasm_bindgen(unchecked_param_type = "Kind")] kind: &str,
    #[wasm_bindgen(unchecked_param_type = "Options")] options: JsValue,
) -> Answer {
    let options = from_js(options)?;
    to_js(&for_kind!(Kind::named(kind)?, P => P::growth(P::settings(&options)?)?))
}

/// The options in full, with their defaults.
#[wasm_bindgen(js_name = fullOptions, unchecked_return_type = "Options")]
pub fn full_options(
    #[wasm_bindgen(unchecked_param_type = "Kind")] kind: &str,
    #[wasm_bindgen(unchecked_param_type = "Options")] options: JsValue,
) -> Answer {
    let options = from_js(options)?;
    to_js(&for_kind!(Kind::named(kind)?, P => P::options(P::settings(&options)?)))
}
