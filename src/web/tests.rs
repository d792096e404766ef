//! What only a browser can show: real pixels, real JavaScript values, and a 32-bit `usize`.

use js_sys::{JSON, Reflect};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::board::BoardHandle;
use super::library::{PuzzleHandle, exact_count};
use super::puzzles::parse;
use super::types::Doc;
use crate::city::City;
use crate::engine::puzzle::Puzzle;
use crate::engine::scene::Theme;
use crate::puzzles::registry::Kind;

wasm_bindgen_test_configure!(run_in_browser);

fn js(json: &str) -> JsValue {
    JSON::parse(json).unwrap()
}

fn typed<T: Tsify>(json: &str) -> Ts<T> {
    Ts::new_unchecked(js(json))
}

fn named(kind: &str) -> Ts<Kind> {
    Ts::new_unchecked(kind.into())
}

fn doc(kind: &str, puzzle: &[u8]) -> Ts<Doc> {
    let doc = js(&format!(r#"{{"kind":"{kind}","options":{{}}}}"#));
    Reflect::set(&doc, &"puzzle".into(), &js_sys::Uint8Array::from(puzzle)).unwrap();
    Ts::new_unchecked(doc)
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap()
}

/// The colour that a board paints near the middle of a cell, on a canvas with `ratio` device pixels to a pixel.
fn colour_of(board: &BoardHandle, cell: &str, ratio: u32, offset: f64) -> Vec<u8> {
    let document = web_sys::window().unwrap().document().unwrap();
    let canvas: HtmlCanvasElement = document.create_element("canvas").unwrap().unchecked_into();
    canvas.set_width(400 * ratio);
    canvas.set_height(400 * ratio);
    board.paint(&canvas, typed("{}")).unwrap();
    let at: Vec<f64> = board.locate(typed(cell)).unwrap().iter().map(|at| (at + offset) * f64::from(ratio)).collect();
    let context: CanvasRenderingContext2d = canvas.get_context("2d").unwrap().unwrap().unchecked_into();
    context.get_image_data(at[0], at[1], 1.0, 1.0).unwrap().data().0
}

#[wasm_bindgen_test]
fn cells_are_painted_where_they_are_hit_at_any_pixel_ratio() {
    // The small city is drawn as shapes, and the large one as an image.
    for (side, offset) in [(4, 30.0), (60, 0.0)] {
        let mut city = City::new(side, side).unwrap();
        city.set(crate::Spot::new(2, 3), crate::city::Cell::Blocked).unwrap();
        let mut board = BoardHandle::new(doc("city", &city.pack())).unwrap();
        board.resize(400.0, 400.0);
        for ratio in [1, 3] {
            assert_eq!(colour_of(&board, r#"{"row":2,"column":3}"#, ratio, offset), Theme::LIGHT.wall.0);
            assert_eq!(colour_of(&board, r#"{"row":3,"column":2}"#, ratio, offset), Theme::LIGHT.paper.0);
        }
    }
}

#[wasm_bindgen_test]
fn bad_text_throws_an_input_error() {
    let error = parse(named("ladder"), "4 2 3\n1 1\n1 2\n").unwrap_err();
    assert!(error.is_instance_of::<js_sys::Error>());
    assert_eq!(field(&error, "name"), "InputError");
    assert_eq!(field(&error, "code"), "rungs-touch");
    assert_eq!(field(&error, "line"), 3);
    assert_eq!(field(&field(&error, "details"), "other"), 1);
}

#[wasm_bindgen_test]
fn sizes_that_wrap_32_bits_are_refused() {
    for (kind, text) in [("city", "65536 65536\n0\n"), ("city", "4294967297 1\n0\n"), ("ladder", "4294967299 0 3\n")] {
        assert_eq!(field(&parse(named(kind), text).unwrap_err(), "line"), 1);
    }
}

#[wasm_bindgen_test]
fn counts_and_steps_pass_32_bits() {
    let packed = City::new(20, 20).unwrap().pack();
    assert_eq!(exact_count(&packed).unwrap(), "35345263800");
    let trace = PuzzleHandle::new(named("city"), &packed).unwrap().trace(typed(r#"{"algorithm":"dfs"}"#)).unwrap();
    let done = trace.step(&(trace.length().parse::<u64>().unwrap() - 1).to_string()).unwrap().into();
    assert_eq!(field(&done, "kind"), "done");
    assert_eq!(field(&field(&done, "totals"), "routes"), "35345263800");
}
