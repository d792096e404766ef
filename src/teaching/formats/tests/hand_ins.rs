use serde_json::{Value, json};

use super::{json_sample, sample, with, wrapped};
use crate::teaching::formats::hand_in::Damage;
use crate::teaching::formats::{Collected, Damaged, Received, hand_ins_in, seed_of, student_key, tidy_name};

fn kim(fields: Value) -> String {
    with(&json_sample("homework-1/kim.hand-in.json"), fields).to_string()
}

fn whole(text: &str) -> Collected {
    let [Received::Whole(collected)] = &hand_ins_in(text, None)[..] else { panic!("not one hand-in: {text}") };
    collected.clone()
}

fn damaged(text: &str) -> Damaged {
    let [Received::Damaged(damaged)] = &hand_ins_in(text, None)[..] else { panic!("not damaged: {text}") };
    damaged.clone()
}

#[test]
fn a_hand_in_is_the_same_as_a_file_a_code_and_a_record() {
    let file = sample("homework-1/kim.hand-in.json");
    let collected = whole(&file);
    assert_eq!(collected.hand_in.file(), file);
    let code = collected.hand_in.code();
    let from_a_phone = code.replace("stepladder", "Stepladder").replace('(', " (\u{200b}").replace(')', "==)");
    for text in [kim(json!({ "score": 100, "madeAt": 1_798_211_912_419.0 })), wrapped(&code), from_a_phone, code] {
        assert_eq!(whole(&text).key, collected.key);
    }
    assert_eq!(Collected::revive(&json!(collected)), Some(collected));
}

#[test]
fn a_file_is_not_searched_for_codes() {
    let program =
        json!({ "program": { "language": "python", "source": format!("# {}", sample("homework-1/code.txt")) } });
    let file = kim(json!({ "tasks": [{ "page": 1, "puzzle": "", "answer": program }] }));
    assert_eq!(whole(&file).hand_in.student, "김민수");
}

#[test]
fn damage_is_named_with_the_student_and_the_page() {
    let field = |name: &str, page| Damage::Field { name: name.into(), page };
    let answering = |answer| kim(json!({ "tasks": [{ "page": 4, "puzzle": "", "answer": answer }] }));
    let bad_answers = [
        json!({ "numbers": "two" }),
        json!({ "numbers": [1.5] }),
        json!({ "numbers": [1_i64 << 53] }),
        json!({ "numbers": vec![0; 1001] }),
        json!({ "numbers": [1], "yes": true }),
        json!({ "spots": [{ "row": 10_000, "column": 0 }] }),
        json!({ "puzzle": "0".repeat(20_001) }),
        json!({ "program": { "language": "rust", "source": "" } }),
    ];
    let others = [
        (sample("homework-1/kim.hand-in.json")[..200].into(), Damage::NotJson),
        (kim(json!({ "version": 2 })), Damage::TooNew { version: 2 }),
        (kim(json!({ "homework": "week-4" })), field("homework", None)),
        (kim(json!({ "title": "x".repeat(121) })), field("title", None)),
        (kim(json!({ "madeAt": 9e15 as i64 })), field("madeAt", None)),
        (kim(json!({ "tasks": {} })), field("tasks", None)),
        (kim(json!({ "tasks": [{ "page": -1, "puzzle": "" }] })), field("page", None)),
        (kim(json!({ "tasks": [{ "page": 2 }] })), field("puzzle", Some(2))),
    ];
    for (text, damage) in bad_answers.map(|it| (answering(it), field("answer", Some(4)))).into_iter().chain(others) {
        let found = damaged(&text);
        assert_eq!((found.damage, found.student.as_deref()), (damage, Some("김민수")));
    }
}

#[test]
fn damage_that_hides_the_student_is_named() {
    let code = sample("homework-1/code.txt");
    for (text, damage) in [
        (String::new(), Damage::NotAHandIn),
        ("%PDF-".into(), Damage::NotAHandIn),
        (kim(json!({ "format": "other" })), Damage::NotAHandIn),
        (kim(json!({ "student": " \u{200b}" })), Damage::Field { name: "student".into(), page: None }),
        (kim(json!({ "more": "x".repeat(1_000_000) })), Damage::TooLarge),
        (code[..100].into(), Damage::CutShort),
        (code.replace("AURX", "AURY"), Damage::Changed),
        (code.replace("-1(", "-2("), Damage::TooNew { version: 2 }),
    ] {
        let found = damaged(&text);
        assert_eq!((found.damage, found.student), (damage, None));
    }
}

#[test]
fn a_code_whose_name_was_cut_or_changed_still_counts() {
    let code = sample("homework-1/code.txt");
    let bare = &code[code.find('(').unwrap()..];
    let log = [&code, &code[1..], &code.replace("hand-", "hand-\n"), &code.replace('-', "\u{2011}"), bare];
    let found = hand_ins_in(&log.join("\n(smile) [Sam] "), None);
    assert_eq!(found.iter().filter(|each| matches!(each, Received::Whole(_))).count(), 5);
    assert_eq!(found.len(), 5);
}

#[test]
fn a_damaged_hand_in_keeps_the_id_under_which_it_was_stored() {
    let cut = format!("[Sam] {} and more", &sample("homework-1/code.txt")[..40]);
    assert_eq!([damaged("{ 김").id, damaged(&cut).id], ["05711fdea88bcb79", "a8d49e9cfd72d73e"]);
}

#[test]
fn each_code_in_a_log_has_its_line_and_sender() {
    let code = sample("homework-1/code.txt");
    let (code, cut) = (code.trim(), &code[..100]);
    let log = format!("Monday\n[Sam] {cut}\n[Lee]  {} {code}\n\n{}{code}", wrapped(code), "가".repeat(70));
    let found = hand_ins_in(&log, Some("chat.txt")).into_iter().map(|received| match received {
        Received::Whole(Collected { origin, .. }) => json!([true, origin.line, origin.sender]),
        Received::Damaged(Damaged { origin, .. }) => json!([false, origin.line, origin.sender]),
    });
    let found: Vec<_> = found.collect();
    assert_eq!(found[..2], [json!([false, 2, "[Sam]"]), json!([true, 3, "[Lee]"])]);
    assert_eq!((found.len(), &found[3]), (4, &json!([true, 10, "가".repeat(60)])));
}

#[test]
fn a_student_is_one_however_the_name_is_typed() {
    assert_eq!(tidy_name(" Jose\u{301}\t\u{202e}Kim\u{7}\u{feff}"), "José Kim");
    for (one, other) in [("Kim Min", " kimmin"), ("３　１２", "3  12"), ("김 민수", "\u{1100}\u{1175}\u{11b7}민수")]
    {
        assert_eq!(student_key(one), student_key(other));
    }
    assert_eq!(["1 12", "11 2", "Class 1 A"].map(student_key), ["1 12", "11 2", "class1a"]);
    assert_eq!(seed_of("38b454bcaafbe58b", "ＪＯＳÉ 3 12", 2), 786_043_477);
}
