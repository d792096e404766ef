//! The formats against their specification, and against every sample that a release has stored.

mod counting;
mod frozen;
mod hand_ins;
mod lessons;

use serde_json::Value;

fn sample(path: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/data/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn json_sample(path: &str) -> Value {
    serde_json::from_str(&sample(path)).unwrap()
}

/// An object with some fields put in.
fn with(object: &Value, fields: Value) -> Value {
    let (mut changed, Value::Object(fields)) = (object.clone(), fields) else { panic!("fields are an object") };
    changed.as_object_mut().unwrap().extend(fields);
    changed
}

/// As mail quotes a long line.
fn wrapped(text: &str) -> String {
    text.as_bytes().chunks(70).map(String::from_utf8_lossy).collect::<Vec<_>>().join("\r\n> ")
}
