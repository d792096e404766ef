//! Lessons, homework and hand-ins. They come in as JSON text, since anyone may have written them.

use js_sys::{Error, Object};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{Answer, from_ts, to_js};
use crate::puzzles::lessons::{survey, try_task};
use crate::puzzles::link;
use crate::teaching::formats::{
    self, Claim, Collected, Damaged, HandIn, Homework, LIMITS, Lesson, LessonFault, LessonPage, LessonRefusal, Limits,
    OneStudents, PagePuzzle, Received,
};
use crate::teaching::task::{Attempt, Task};

/// As `JSON.parse` would give it: a number that was left out stays `null`.
fn as_json<T: Tsify + Serialize>(value: &T) -> Answer<Ts<T>> {
    Ok(Ts::new_unchecked(value.serialize(&Serializer::json_compatible())?))
}

fn from_json<T: DeserializeOwned>(json: &str) -> Option<T> {
    T::deserialize(formats::parse(json)?).ok()
}

impl From<LessonRefusal> for JsValue {
    fn from(refusal: LessonRefusal) -> Self {
        let thrown = Error::new("This lesson cannot be opened.");
        thrown.set_name("LessonError");
        if let Ok(fields) = to_js(&refusal) {
            Object::assign(&thrown, fields.unchecked_ref());
        }
        if let LessonFault::View { cause } = refusal.fault {
            thrown.set_cause(&cause.into());
        }
        thrown.into()
    }
}

#[wasm_bindgen(js_name = formatLimits)]
pub fn format_limits() -> Answer<Ts<Limits>> {
    as_json(&LIMITS)
}

/// Checks the shape alone, so a lesson that is still being written passes.
#[wasm_bindgen(js_name = reviveLesson)]
pub fn revive_lesson(json: &str) -> Answer<Option<Ts<Lesson>>> {
    Lesson::draft(json).ok().as_ref().map(as_json).transpose()
}

/// Reads a file, or a message that holds a link. It gives a lesson whose every page opens, or throws a `LessonError`.
#[wasm_bindgen(js_name = readLesson)]
pub fn read_lesson(text: &str) -> Answer<Ts<Lesson>> {
    as_json(&Lesson::read(text, survey)?)
}

/// The same for the lesson that a view carries.
#[wasm_bindgen(js_name = unpackLesson)]
pub fn unpack_lesson(packed: &str) -> Answer<Ts<Lesson>> {
    as_json(&Lesson::unpack(packed, survey)?)
}

/// Throws a `LessonError` if the task on this page of a lesson cannot be done.
#[wasm_bindgen(js_name = tryTask)]
pub fn try_page(json: &str, at: usize) -> Answer<()> {
    let page: LessonPage = from_json(json).ok_or(LessonFault::NotJson.on_page(at))?;
    Ok(try_task(&page).map_err(|fault| fault.on_page(at))?)
}

#[wasm_bindgen(js_name = packLesson)]
pub fn pack_lesson(json: &str) -> Answer<String> {
    Ok(Lesson::draft(json)?.pack())
}

#[wasm_bindgen(js_name = lessonFile)]
pub fn lesson_file(json: &str) -> Answer<String> {
    Ok(Lesson::draft(json)?.file())
}

/// The task, less any unknown field, if the JSON has the shape of one.
#[wasm_bindgen(js_name = readTask)]
pub fn read_task(json: &str) -> Answer<Option<Ts<Task>>> {
    from_json(json).filter(Task::is_within_limits).as_ref().map(as_json).transpose()
}

/// The same for an answer.
#[wasm_bindgen(js_name = readAnswer)]
pub fn read_answer(json: &str) -> Answer<Option<Ts<Attempt>>> {
    from_json(json).filter(Attempt::is_within_limits).as_ref().map(as_json).transpose()
}

/// `earlier` is the homework that this lesson has been set as, newest first.
#[wasm_bindgen(js_name = setAsHomework)]
pub fn set_as_homework(lesson_json: &str, variants: bool, earlier: Vec<String>) -> Answer<Ts<Homework>> {
    let earlier: Vec<_> = earlier.into_iter().filter_map(|json| Homework::draft(&json).ok()).collect();
    as_json(&Homework::set(Lesson::draft(lesson_json)?, variants).following(&earlier))
}

/// Checks the shape alone.
#[wasm_bindgen(js_name = reviveHomework)]
pub fn revive_homework(json: &str) -> Answer<Option<Ts<Homework>>> {
    Homework::draft(json).ok().as_ref().map(as_json).transpose()
}

/// Reads a file, or all that follows a link's `homework/`, or throws a `LessonError`.
#[wasm_bindgen(js_name = readHomework)]
pub fn read_homework(text: &str) -> Answer<Ts<Homework>> {
    as_json(&Homework::read(text, survey)?)
}

/// The fragment, with no `#`.
#[wasm_bindgen(js_name = homeworkLink)]
pub fn homework_link(json: &str) -> Answer<String> {
    Ok(Homework::draft(json)?.link())
}

#[wasm_bindgen(js_name = homeworkFile)]
pub fn homework_file(json: &str) -> Answer<String> {
    Ok(Homework::draft(json)?.file())
}

#[derive(Serialize, Tsify)]
pub(crate) struct WrittenHandIn {
    file: String,
    code: String,
}

#[wasm_bindgen(js_name = writeHandIn)]
pub fn write_hand_in(json: &str) -> Answer<Ts<WrittenHandIn>> {
    let hand_in: HandIn = from_json(json).ok_or_else(|| Error::new("This is not a hand-in."))?;
    as_json(&WrittenHandIn { file: hand_in.file(), code: hand_in.code() })
}

/// Every hand-in in a file or a paste, which may be a chat's whole log.
#[wasm_bindgen(js_name = handInsIn)]
#[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen cannot lend an optional string")]
pub fn hand_ins_in(text: &str, file: Option<String>) -> Answer<Vec<Ts<Received>>> {
    formats::hand_ins_in(text, file.as_deref()).iter().map(as_json).collect()
}

#[wasm_bindgen(js_name = reviveCollected)]
pub fn revive_collected(json: &str) -> Answer<Option<Ts<Collected>>> {
    formats::parse(json).as_ref().and_then(Collected::revive).as_ref().map(as_json).transpose()
}

#[wasm_bindgen(js_name = reviveDamaged)]
pub fn revive_damaged(json: &str) -> Answer<Option<Ts<Damaged>>> {
    from_json(json).as_ref().map(as_json).transpose()
}

#[wasm_bindgen(js_name = alteredPages)]
pub fn altered_pages(given: Vec<Ts<PagePuzzle>>, handed: Vec<Ts<PagePuzzle>>) -> Answer<Vec<u32>> {
    let [given, handed] = [given, handed].map(|pages| pages.into_iter().map(from_ts).collect::<Answer<Vec<_>>>());
    Ok(formats::altered_pages(&given?, &handed?, link::decode))
}

#[wasm_bindgen(js_name = countOneEach)]
pub fn count_one_each(claims: Vec<Ts<Claim>>) -> Answer<Vec<Ts<OneStudents>>> {
    let claims = claims.into_iter().map(from_ts).collect::<Answer<Vec<_>>>()?;
    formats::count_one_each(&claims).iter().map(as_json).collect()
}

#[wasm_bindgen(js_name = tidyName)]
pub fn tidy_name(typed: &str) -> String {
    formats::tidy_name(typed)
}

#[wasm_bindgen(js_name = studentKey)]
pub fn student_key(name: &str) -> String {
    formats::student_key(name)
}

#[wasm_bindgen(js_name = seedOf)]
pub fn seed_of(homework: &str, name: &str, page: usize) -> u32 {
    formats::seed_of(homework, name, page)
}
