use serde_json::{Value, json};

use super::with;
use crate::city::City;
use crate::engine::error::Fault;
use crate::engine::link::{Link, pack_text};
use crate::engine::puzzle::Puzzle;
use crate::puzzles::lessons::{survey, try_task};
use crate::puzzles::link::{decode, encode};
use crate::teaching::formats::{Homework, Lesson, LessonFault, LessonRefusal};
use crate::teaching::task::Unfit;

const VIEW: &str = "v1/ladder/backtracking/9/eJxjYRVxAgAAjQBg";

fn page(fields: Value) -> Value {
    with(&json!({ "view": VIEW, "text": { "en": "Fine." } }), fields)
}

fn lesson(fields: Value) -> Value {
    let head = json!({ "format": "stepladder-lesson", "version": 1, "id": "test", "title": {} });
    with(&with(&head, json!({ "pages": [page(json!({}))] })), fields)
}

fn with_second_page(fields: Value) -> Value {
    lesson(json!({ "pages": [page(json!({})), page(fields)] }))
}

fn refusal(lesson: &Value) -> LessonRefusal {
    Lesson::read(&lesson.to_string(), survey).unwrap_err()
}

fn limit(of: &'static str, most: usize) -> LessonFault {
    LessonFault::Limit { of, most }
}

#[test]
fn a_fault_of_the_whole_is_named() {
    let long_page = page(json!({ "text": { "en": "x".repeat(10_000) } }));
    for (fields, fault) in [
        (json!({ "format": "other" }), LessonFault::NotALesson),
        (json!({ "version": 2, "pages": "of another shape" }), LessonFault::TooNew { version: 2 }),
        (json!({ "version": "1" }), LessonFault::field("version")),
        (json!({ "id": "../x" }), LessonFault::field("id")),
        (json!({ "title": "Plain" }), LessonFault::field("title")),
        (json!({ "title": { "ko": "가".repeat(121) } }), limit("title", 120)),
        (json!({ "title": { "en": "🪜".repeat(61) } }), limit("title", 120)),
        (json!({ "pages": 3 }), LessonFault::field("pages")),
        (json!({ "pages": [] }), LessonFault::NoPages),
        (json!({ "pages": vec![page(json!({})); 101] }), limit("pages", 100)),
        (json!({ "pages": vec![long_page; 50] }), limit("whole", 500_000)),
    ] {
        assert_eq!(refusal(&lesson(fields)), fault.into());
    }
}

#[test]
fn a_fault_of_a_page_is_named_with_the_page() {
    let view = |fault: Fault| LessonFault::View { cause: fault.into() };
    for (fields, fault) in [
        (json!({ "view": VIEW[..VIEW.len() - 3] }), view(Fault::LinkDamaged {})),
        (json!({ "view": VIEW.replace("v1", "v9") }), view(Fault::LinkTooNew { version: 9 })),
        (json!({ "text": { "en": 5 } }), LessonFault::field("text.en")),
        (json!({ "text": { "en": "x".repeat(10_001) } }), limit("text", 10_000)),
        (json!({ "until": 5 }), LessonFault::field("until")),
        (json!({ "until": "end" }), LessonFault::field("until")),
        (json!({ "until": "8.3" }), LessonFault::Range),
        (json!({ "reveal": "yes" }), LessonFault::field("reveal")),
        (json!({ "task": { "kind": "essay" } }), LessonFault::field("task.kind")),
        (json!({ "task": { "kind": "routes" } }), LessonFault::field("task.target")),
        (json!({ "task": { "kind": "draw", "answer": -2 } }), LessonFault::field("task")),
    ] {
        assert_eq!(refusal(&with_second_page(fields)), fault.on_page(1));
    }
    for (third, lacks) in [(json!(null), "view"), (json!({ "text": {} }), "view"), (json!({ "view": VIEW }), "text")] {
        let pages = json!({ "pages": [page(json!({})), page(json!({})), third] });
        assert_eq!(refusal(&lesson(pages)), LessonFault::field(lacks).on_page(2));
    }
}

#[test]
fn the_page_that_passes_the_limit_of_cells_is_named() {
    let small = decode("v1/city/memo/7/eJxjYmBmYGACAAAgAAg").unwrap();
    let view = encode(&Link { puzzle: City::new(2000, 2000).unwrap().pack(), ..small }).unwrap();
    let pages = json!({ "pages": vec![page(json!({ "view": view })); 7] });
    assert_eq!(refusal(&lesson(pages)), limit("cells", 25_000_000).on_page(6));
}

#[test]
fn a_task_that_cannot_be_done_is_refused() {
    let unfit = Lesson::revive(&with_second_page(json!({ "task": { "kind": "answer", "of": "hits" } }))).unwrap();
    assert_eq!(try_task(&unfit.pages[1]), Err(LessonFault::Unfit { unfit: Unfit::NoSuchCount }));
}

#[test]
fn a_file_or_a_link_that_is_cut_short_or_too_long_is_refused() {
    let file = lesson(json!({})).to_string();
    let link = format!("#lesson/{}", pack_text(&file));
    for length in "#lesson/".len()..link.len() {
        assert_eq!(Lesson::read(&link[..length], survey), Err(LessonFault::LinkDamaged.into()), "{length}");
    }
    for (text, fault) in [
        (file[..file.len() - 1].into(), LessonFault::NotJson),
        ("{ 3 }".into(), LessonFault::NotALesson),
        ("[".repeat(100_000), LessonFault::NotALesson),
        (format!("#lesson/{}", pack_text(&" ".repeat(2_000_000))), limit("whole", 500_000)),
    ] {
        assert_eq!(Lesson::read(&text, survey), Err(fault.into()));
    }
}

#[test]
fn what_says_nothing_is_dropped() {
    let spare = json!({ "view": format!("#{VIEW}"), "text": { "en": "Fine.", "ko": "" }, "asks": true, "later": 1 });
    assert_eq!(json!(Lesson::revive(&with_second_page(spare)).unwrap()), with_second_page(json!({})));
}

#[test]
fn half_an_emoji_does_not_cost_the_lesson() {
    let file = lesson(json!({ "title": { "en": "@" } })).to_string().replace('@', r"\ud83e\ude9c \\ud83e \ud83e");
    assert_eq!(Lesson::draft(&file).unwrap().title.en.unwrap(), "🪜 \\ud83e \u{fffd}");
}

#[test]
fn homework_is_refused_for_its_own_faults_and_its_lessons() {
    let sound = json!(Homework::set(Lesson::revive(&lesson(json!({}))).unwrap(), true));
    for (fields, refusal) in [
        (json!({ "version": 2 }), LessonFault::TooNew { version: 2 }.into()),
        (json!({ "id": "ABCDEF0123456789" }), LessonFault::field("id").into()),
        (json!({ "variants": 1 }), LessonFault::field("variants").into()),
        (json!({ "firstPages": [0] }), LessonFault::field("firstPages").into()),
        (json!({ "firstPages": ["one"] }), LessonFault::field("firstPages").into()),
        (json!({ "lesson": with_second_page(json!({ "until": "8" })) }), LessonFault::Range.on_page(1)),
    ] {
        assert_eq!(Homework::read(&with(&sound, fields).to_string(), survey), Err(refusal));
    }
}

#[test]
fn the_id_of_homework_takes_a_slot_as_row_then_column() {
    let task = json!({ "task": { "kind": "add-rung", "slot": { "row": 3, "column": 2 } } });
    assert_eq!(Homework::set(Lesson::revive(&with_second_page(task)).unwrap(), false).id, "58f5e5be6a5d0430");
}
