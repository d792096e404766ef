//! A learner in the algorithm's place.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{Answer, all_from_ts, to_ts, unpack};
use crate::city::{City, HandTable};
use crate::engine::spot::Spot;
use crate::ladder::{HandSearch, Ladder};

#[wasm_bindgen(js_name = searchedByHand)]
pub fn searched_by_hand(ladder: &[u8], moves: &str) -> Answer<Ts<HandSearch>> {
    to_ts(&unpack::<Ladder>(ladder)?.searched_by_hand(moves))
}

#[wasm_bindgen(js_name = filledByHand)]
pub fn filled_by_hand(city: &[u8], order: Vec<Ts<Spot>>) -> Answer<Ts<HandTable>> {
    to_ts(&unpack::<City>(city)?.filled_by_hand(&all_from_ts(order)?))
}
