use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::read::Damaged;
use super::{Action, Recording, Value};

fn read(records: &str) -> Result<Recording, Damaged> {
    Recording::read(format!("stepladder-recording 1\n{}\n", records.replace("; ", "\n")).as_bytes())
}

fn global(recording: &Recording, name: &str, at: u32) -> Value {
    recording.variable(0, recording.word(name).unwrap(), at)
}

fn numbers(recording: &Recording, list: Value, at: u32) -> Vec<Option<i32>> {
    recording.parts(list, at, 99).into_iter().map(|(_, part)| part.int()).collect()
}

#[test]
fn one_record_makes_nested_lists_whose_ids_go_level_by_level() {
    let recording = read("L 1; N 1 list 2,3,2 7; V dp #1; L 2; S 9 1 5; N 10 set").unwrap();
    let entry = |path: [i32; 3], at| {
        path.iter().fold(global(&recording, "dp", at), |list, &index| recording.part(list, Value::Int(index), at))
    };
    assert_eq!([entry([1, 2, 1], 0), entry([1, 2, 1], 1), entry([1, 2, 0], 1)], [7, 5, 7].map(Value::Int));
    assert_eq!(entry([2, 0, 0], 1), Value::Gone);
    assert_eq!(read("N 1 list 2,3,2 7; N 9 set").err(), Some(Damaged(3)));
}

#[test]
fn a_list_grows_and_shrinks() {
    let recording = read("L 1; N 1 list 1 4; V a #1; L 2; Z 1 3; A 1 1 5 6; L 3; Z 1 2").unwrap();
    let at = |step| numbers(&recording, global(&recording, "a", step), step);
    assert_eq!([at(0), at(1), at(2)], [vec![Some(4)], vec![Some(4), Some(5), Some(6)], vec![Some(4), Some(5)]]);
}

#[test]
fn a_change_after_a_return_is_a_step_on_the_callers_line() {
    let recording = read(r#"L 7; C 2 f; L 3; R 5; V x 5; O "a\sb\\n\n"#).unwrap();
    let steps: Vec<_> = recording.steps.iter().map(|step| (step.line, step.action)).collect();
    assert_eq!(steps[3..], [(3, Action::Return), (7, Action::Resume)]);
    assert_eq!([global(&recording, "x", 3), global(&recording, "x", 4)], [Value::Gone, Value::Int(5)]);
    assert_eq!([recording.output(3), recording.output(4)], ["", "a b\\n\n"]);
}

#[test]
fn damage_is_refused_with_its_line() {
    assert_eq!(Recording::read(b"hello").err(), Some(Damaged(1)));
    for record in
        ["R", "L", "L -1", "V x #1", "U 1 x 1", "V x (2 1", "N 1 list 99999,99999,2 0", "V x 1.5", "é", "V x é"]
    {
        assert_eq!(read(&format!("L 1; {record}")).err(), Some(Damaged(3)), "{record}");
    }
    assert!(read(&format!("L 1; V x {}1", "(1 ".repeat(9999))).is_err());
}

#[test]
fn a_recording_past_a_limit_is_cut_and_not_refused() {
    let recording = read(&"L 1\n".repeat(2_000_010)).unwrap();
    assert_eq!((recording.is_cut, recording.steps.len()), (true, 2_000_000));
    assert!(read("L 1; !; nonsense").unwrap().is_cut);
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(100) })]

    #[test]
    fn any_step_holds_what_replaying_up_to_it_gives(stores in prop::collection::vec((0..6i32, -1..4i32), 1..40)) {
        let word = |value: i32| if value < 0 { "_".into() } else { value.to_string() };
        let records: Vec<_> = stores.iter().map(|&(key, value)| format!("L 2; S 1 {key} {}", word(value))).collect();
        let recording = read(&format!("L 1; N 1 map; {}", records.join("; "))).unwrap();
        let mut replayed = std::collections::BTreeMap::new();
        for (step, &(key, value)) in (1..).zip(&stores) {
            replayed.insert(Value::Int(key), Value::Int(value));
            replayed.retain(|_, value| *value != Value::Int(-1));
            prop_assert_eq!(recording.parts(Value::Object(1), step, 99), replayed.clone().into_iter().collect::<Vec<_>>());
        }
    }
}
