//! What users hold must open for ever, and mean what it meant.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{json_sample, sample, wrapped};
use crate::engine::error::InputError;
use crate::engine::link::{Link, Setting};
use crate::engine::puzzle::{Options, Puzzle};
use crate::puzzles::lessons::{stage_of, survey, try_task};
use crate::puzzles::link::{decode, encode};
use crate::puzzles::registry::{Kind, for_kind};
use crate::teaching::formats::hand_in::Answered;
use crate::teaching::formats::{Homework, Lesson, LessonPage, Received, hand_ins_in, seed_of};
use crate::teaching::task::{Mark, Stage, Task};

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn entries(path: &str) -> Vec<Value> {
    Vec::deserialize(json_sample(path)).unwrap()
}

#[test]
fn each_link_of_version_1_names_its_puzzle_options_and_step() -> Result<(), InputError> {
    for entry in entries("format-1/links.json") {
        let kind = text(&entry["kind"]);
        let meant = Link {
            kind: kind.into(),
            puzzle: for_kind!(Kind::named(kind)?, P => <P as Puzzle>::parse(text(&entry["text"]))?.pack()),
            options: Options::deserialize(&entry["options"]).unwrap(),
            position: text(&entry["position"]).parse()?,
            setting: Setting::default(),
        };
        assert_eq!(decode(text(&entry["link"]))?, meant);
    }
    Ok(())
}

#[test]
fn the_links_in_stored_records_and_shelves_open() {
    let storage = json_sample("format-1/storage.json");
    let records = storage.as_object().unwrap().values().map(|record| serde_json::from_str(text(record)).unwrap());
    let shelves = ["format-1", "lesson-1"].map(|folder| json_sample(&format!("{folder}/shelf.json")));
    let puzzles = shelves.iter().flat_map(|shelf| shelf["puzzles"].as_array().unwrap().clone());
    let links: Vec<_> = records.chain(puzzles).filter_map(|entry| entry["link"].as_str().map(String::from)).collect();
    assert_eq!(links.len(), 6);
    for link in links {
        assert_eq!(encode(&decode(&link).unwrap()).unwrap(), link);
    }
}

#[test]
fn each_link_of_version_2_gives_its_view() {
    let runs = |left: Value, right: Value| json!([left, right]);
    let meant = [
        json!({ "visit": "activity", "activity": { "name": "compare", "state": {} }, "runs": runs(
            json!({ "options": { "algorithm": "backtracking", "check": "early-exit" } }),
            json!({ "options": { "algorithm": "cycles" } }),
        ) }),
        json!({ "visit": "activity", "activity": { "name": "mistakes", "state": {} }, "runs": runs(
            json!({ "options": { "algorithm": "table" } }),
            json!({ "options": { "algorithm": "table" }, "mistake": "fills-past-wall" }),
        ) }),
        json!({ "visit": "lesson", "lesson": { "id": "ladder-rules", "page": 2 } }),
        json!({ "language": "java", "hideAnswer": true }),
        json!({ "visit": "example", "tab": "text", "overlay": "answer" }),
        json!({ "activity": { "name": "unknown", "state": {} }, "tab": "unknown" }),
    ];
    for (entry, meant) in itertools::zip_eq(entries("format-2/links.json"), meant) {
        let link = decode(text(&entry["link"])).unwrap();
        assert_eq!(link.setting, Setting::deserialize(meant).unwrap());
        assert_eq!(encode(&link).unwrap(), text(&entry["link"]).replace("&future=1", ""));
    }
}

#[test]
fn each_variant_is_the_same_in_every_release() -> Result<(), InputError> {
    let samples = entries("format-1/variants.json");
    assert!(samples.len() > 20);
    for entry in samples {
        let (task, seed) = (Task::deserialize(&entry["task"]).unwrap(), u32::deserialize(&entry["seed"]).unwrap());
        let variant = for_kind!(Kind::named(text(&entry["kind"]))?, P: Tasked => {
            let puzzle = <P as Puzzle>::parse(text(&entry["text"]))?;
            let settings = P::settings(&Options::deserialize(&entry["options"]).unwrap())?;
            let stage = Stage { puzzle, settings, step: text(&entry["position"]).parse().unwrap() };
            stage.variant(&task, seed).map(|(own, task)| {
                json!({ "text": Puzzle::to_text(&own.puzzle), "position": own.step.to_string(), "task": task })
            })
        });
        assert_eq!(json!(variant), entry["variant"]);
    }
    Ok(())
}

#[test]
fn the_lesson_is_the_same_by_every_way_in_and_is_written_as_it_was() {
    let (file, links) = (sample("lesson-1/week-3.lesson.json"), json_sample("lesson-1/links.json"));
    let lesson = Lesson::read(&file, survey).unwrap();
    assert_eq!(lesson.file(), file);
    let link = format!("#{}", text(&links["lesson"]));
    let mail = format!("See https://elsewhere.example/{}\r\nThanks\r\nKim", wrapped(&link));
    for message in [format!("\u{feff}{file}"), link.replace('_', "\\_"), format!("({link})."), mail, link] {
        assert_eq!(Lesson::read(&message, survey).as_ref(), Ok(&lesson), "{message}");
    }
    let carried = decode(text(&links["secondPage"])).unwrap().setting.lesson.unwrap();
    assert_eq!((carried.id.as_str(), carried.page), ("week-3", 1));
    for packed in [carried.source.unwrap(), lesson.pack()] {
        assert_eq!(Lesson::unpack(&packed, survey).as_ref(), Ok(&lesson));
    }
}

#[test]
fn the_lessons_on_a_shelf_lose_nothing() {
    let shelf = json_sample("lesson-1/shelf.json");
    for at in 0..2 {
        let written = &shelf["lessons"][at]["lesson"];
        assert_eq!(&json!(Lesson::revive(written).unwrap()), written);
    }
}

/// The page shows these without reading them through the format.
#[test]
fn our_own_lessons_are_sound_and_written_in_full() {
    let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/content/lessons")).unwrap();
    let paths: Vec<_> = folders.flat_map(|folder| folder.unwrap().path().read_dir().unwrap()).collect();
    assert!(paths.len() > 5);
    for path in paths {
        let file = std::fs::read_to_string(path.unwrap().path()).unwrap();
        let lesson = Lesson::read(&file, survey).unwrap();
        assert_eq!(json!(lesson), serde_json::from_str::<Value>(&file).unwrap());
        assert_eq!(lesson.pages.iter().try_for_each(try_task), Ok(()), "{}", lesson.id);
    }
}

fn homework() -> Homework {
    Homework::read(&sample("homework-1/week-4.homework.json"), survey).unwrap()
}

#[test]
fn the_homework_is_the_same_as_a_file_and_as_a_link() {
    assert_eq!(homework().file(), sample("homework-1/week-4.homework.json"));
    for link in [sample("homework-1/link.txt"), homework().link()] {
        assert_eq!(Homework::read(link.split_once("homework/").unwrap().1, survey), Ok(homework()));
    }
}

#[test]
fn the_lesson_gives_the_homework_its_id_whatever_its_words_and_tabs_but_not_with_another_step() {
    let id_with = |change: fn(&str) -> String, variants| {
        let mut lesson = homework().lesson;
        for page in &mut lesson.pages {
            (page.view, page.text.en) = (change(&page.view), Some("New".into()));
        }
        Homework::set(lesson, variants).id
    };
    let in_another_tab = |view: &str| view.replace("v1/", "v2/").replace("/eJ", "/tab=data&language=java/eJ");
    assert_eq!(id_with(in_another_tab, true), "38b454bcaafbe58b");
    assert_ne!(id_with(in_another_tab, false), "38b454bcaafbe58b");
    assert_ne!(id_with(|view| view.replace("/0/", "/1/"), true), "38b454bcaafbe58b");
}

#[test]
fn the_homework_outlasts_any_change_but_one_to_its_tasks() {
    let set_again = |earlier: &Homework, change: fn(&mut Vec<LessonPage>)| {
        let mut lesson = earlier.lesson.clone();
        change(&mut lesson.pages);
        Homework::set(lesson, true).following(std::slice::from_ref(earlier))
    };
    let first = homework();
    let mut pages: Vec<_> = (0..first.lesson.pages.len()).filter(|&at| first.lesson.pages[at].task.is_some()).collect();

    let longer = set_again(&first, |pages| pages.insert(0, LessonPage { task: None, asks: false, ..pages[0].clone() }));
    assert_eq!((&longer.id, longer.first_pages.as_ref()), (&first.id, Some(&pages)));
    let version = |homework: &Homework| serde_json::to_value(homework).unwrap()["version"].clone();
    assert_eq!([version(&first), version(&longer)], [1, 2]);
    assert_eq!(Homework::read(&longer.file(), survey).as_ref(), Ok(&longer));
    assert_eq!(set_again(&longer, |pages| drop(pages.remove(0))), first);

    let backwards = set_again(&longer, |pages| pages.reverse());
    pages.reverse();
    assert_eq!((&backwards.id, backwards.first_pages), (&first.id, Some(pages)));

    assert_ne!(set_again(&longer, |pages| pages.extend(pages.clone())).id, first.id);
    assert_ne!(set_again(&longer, |pages| pages.truncate(3)).id, first.id);
    assert_ne!(Homework::set(longer.lesson, false).following(&[homework()]).id, first.id);
}

/// The mark of one answer, which must be about the puzzle that this student gets.
fn verdict(student: &str, answered: &Answered) -> Result<String, InputError> {
    let (homework, at, handed) = (homework(), answered.page as usize, decode(&answered.puzzle)?);
    let page = &homework.lesson.pages[at];
    let mark = for_kind!(Kind::named(&handed.kind)?, P: Tasked => {
        let set = stage_of::<P>(decode(&page.view)?)?;
        let (own, task) = set.variant(page.task.as_ref().unwrap(), seed_of(&homework.id, student, at)).unwrap();
        assert_eq!((own.puzzle.pack(), &own.step), (handed.puzzle, &handed.position.step));
        answered.answer.as_ref().map_or(Mark::BLANK, |answer| own.mark(&task, answer))
    });
    Ok(text(&json!(mark.verdict)).into())
}

#[test]
fn the_hand_ins_get_their_marks_and_keep_their_keys() {
    for (name, student, key, verdicts) in [
        ("kim.hand-in.json", "김민수", "37e962972f90cf67", ["right"; 5]),
        ("code.txt", "3 12", "c16c3021928b9ef8", ["wrong", "blank", "right", "wrong", "blank"]),
    ] {
        let [Received::Whole(collected)] = &hand_ins_in(&sample(&format!("homework-1/{name}")), None)[..] else {
            panic!("{name} holds one hand-in");
        };
        let hand_in = &collected.hand_in;
        assert_eq!((hand_in.student.as_str(), &collected.key), (student, &format!("hand-in/38b454bcaafbe58b/{key}")));
        assert_eq!(hand_in.tasks.iter().map(|each| verdict(student, each).unwrap()).collect::<Vec<_>>(), verdicts);
    }
}
