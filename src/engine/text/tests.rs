//! What only the crate can see: answers, titles, error codes and literals. The forms are in `tests/reader_*.rs`.

use super::{Language, MAX_TEXT_BYTES};
use crate::city::City;
use crate::engine::error::{InputError, TextFault};
use crate::engine::puzzle::Puzzle;
use crate::ladder::Ladder;

#[test]
fn expected_answers_go_to_their_cities() {
    let cases: &[(&str, &[Option<i64>])] = &[
        ("0 0\n0 0\n\n2", &[Some(2)]),
        ("0 1\n1 0\n\n0", &[Some(0)]),
        ("0 0\n0 0\n\nOutput: 5\nShould be: 7", &[Some(7)]),
        ("0 0\n0 0\n\nshould be 7\nOutput: 5", &[Some(7)]),
        ("0 0\n0 0\n\nOutput: 5\nIt should be: 7", &[Some(7)]),
        ("2\t2\t[[0,0],[0,0]]\t2", &[Some(2)]),
        ("|1|1|[[0]]|1|\n|2|2|[[0,0],[0,0]]|2|", &[Some(1), Some(2)]),
        ("assert solution(1, 1, [[0]]) == 1", &[Some(1)]),
        ("expect(solution(1, 1, [[0]])).toBe(1);", &[Some(1)]),
        ("print(solution(1, 1, [[0]]))  # expected: 1", &[Some(1)]),
        ("print(solution(1, 1, [[0]]))  # test 7", &[None]),
        ("입력값 〉\t1, 1, [[0]]\n기댓값 〉\t1\n실행 결과 〉\t실행한 결괏값 0이 기댓값 1과 다릅니다.", &[Some(1)]),
        (r#"[{"map": [[0]], "answer": 1}, {"map": [[0, 0]], "answer": 5}]"#, &[Some(1), Some(5)]),
        (r#"[{"answer": 1, "map": [[0]]}, {"answer": 5, "map": [[0, 0]]}]"#, &[None, None]),
    ];
    for &(text, expected) in cases {
        let found: Vec<_> = super::read::<City>(text).expect(text).iter().map(|reading| reading.expected).collect();
        assert_eq!(found, expected, "{text}");
    }
}

#[test]
fn expected_answers_go_to_their_ladders() {
    let cases: &[(&str, &[Option<i64>])] = &[
        ("예제 입력 1 복사\n3 0 4\n예제 출력 1 복사\n0", &[Some(0)]),
        ("3 0 4\n예제 출력 1", &[None]),
        ("3 0 4\nOutput 2\n-1", &[Some(-1)]),
        ("3 0 4\nanswer -1\n\n2 0 1\nanswer 0", &[Some(-1), Some(0)]),
        ("3 0 4\nOutput: -1\nExpected: 3", &[Some(3)]),
        ("3 0 4\nExpected: 3\nOutput: -1", &[Some(3)]),
        ("3 0 4\n출력\n-1\n정답\n3", &[Some(3)]),
        ("3 0 4\n정답\n3\n출력\n-1", &[Some(3)]),
        ("3 0 4\n출력 -1\n정답 3\n\n2 0 1\n출력: 0", &[Some(3), Some(0)]),
        ("3 0 4\nMy answer: -1\nExpected output: 3", &[Some(3)]),
        ("3 0 4\n내 출력: -1\n정답: 3", &[Some(3)]),
        ("3 0 4\n\nYour output: -1\nCorrect output: 3", &[Some(3)]),
        ("3 0 4\nOutput: -1\nCorrect: 3", &[Some(3)]),
        ("3 0 4\nmy answer: -1\nreal answer: 3", &[None]),
        ("3 1 4 1 1 => 1", &[Some(1)]),
        ("3 1 4\n1 1 // 정답: 1", &[Some(1)]),
        ("2\n3 0 4\n3 1 4\n1 1\nOutput\n0\n1", &[Some(0), Some(1)]),
        ("3 0 4\n\n3 1 4\n1 1\n\n1", &[None, Some(1)]),
    ];
    for &(text, expected) in cases {
        let found: Vec<_> = super::read::<Ladder>(text).expect(text).iter().map(|reading| reading.expected).collect();
        assert_eq!(found, expected, "{text}");
    }
}

#[test]
fn a_reading_has_its_line_and_title() {
    let text =
        format!("My map\n\n0 0\n\nTest 2\nInput:\nm = 1\nn = 1\n[[0]]\n\n{}\n0 0 0\n---\n[[0]]", "가".repeat(99));
    let found: Vec<_> =
        super::read::<City>(&text).unwrap().into_iter().map(|reading| (reading.line, reading.title)).collect();
    assert_eq!(
        found,
        [(3, Some("My map".into())), (7, Some("Test 2".into())), (12, Some("가".repeat(80))), (14, None)]
    );
}

#[test]
fn a_fault_names_its_cause() {
    let cases = [
        ("0 0\n0 O", TextFault::BadCell { found: "O".into() }.at(2)),
        (",2,0\n0,0,0", TextFault::EmptyCell {}.at(1)),
        ("0,0\n0,,0", TextFault::EmptyCell {}.at(2)),
        ("| | | |\n|-|-|-|\n| | 1 | |\n| 2 | | |", TextFault::EmptyCell {}.at(3)),
        ("Map\n|a|b|c|\n|-|-|-|\n||1||\n|2|||", TextFault::EmptyCell {}.at(4)),
        ("| | 1 | |\n|-|-|-|\n| 2 | | |", TextFault::EmptyCell {}.at(1)),
        ("0 0\n...\n0 0", TextFault::Ellipsis {}.at(2)),
        ("3 2\n0 0\n0 0\n\n", TextFault::MissingRows { promised: 3, found: 2 }.at(3)),
        ("[[0, 0],\n[0, 0]", TextFault::UnbalancedBracket { found: "[".into() }.at(2)),
        ("[[0]]\n[[0]]", TextFault::SeveralPuzzles { found: 2 }.at(2)),
        (&format!("0\n{}\n0", "z".repeat(99)), TextFault::WordsBetweenRows { found: "z".repeat(24) + "…" }.at(2)),
    ];
    for (text, fault) in cases {
        assert_eq!(City::parse(text), Err(fault), "{text}");
    }
}

#[test]
fn limits_are_named() {
    let fault = |text: String| City::parse_all(&text).unwrap_err().cause;
    let cause = |fault: TextFault| InputError::from(fault).cause;
    assert_eq!(fault(" ".repeat(MAX_TEXT_BYTES + 1)), cause(TextFault::TextTooLarge { megabytes: 32 }));
    assert_eq!(fault("[".repeat(1_000_000)), cause(TextFault::NestedTooDeep { most: 64 }));
    assert_eq!(fault("a ".repeat(500_001)), cause(TextFault::TooManyWords { most: 500_000 }));
    assert_eq!(fault("[[0]]\n".repeat(10_001)), cause(TextFault::TooManyPuzzles { most: 10_000 }));
    assert_eq!(
        fault(format!("[{}] ", "[0],".repeat(100)).repeat(1000)),
        cause(TextFault::TooManyRows { most: 100_000 })
    );
}

#[test]
fn literals_read_back() {
    for language in [Language::Python, Language::Cpp, Language::Java] {
        for text in ["3 0 4", "2 1 1\n1 1", "32 3 200\n1 1\n1 31\n200 10"] {
            let ladder = Ladder::parse(text).unwrap();
            assert_eq!(Ladder::parse(&ladder.to_literal(language)), Ok(ladder), "{language:?}");
        }
        for text in ["0", "0 1 0", "0\n2\n0", "0 1\n2 0"] {
            let city = City::parse(text).unwrap();
            assert_eq!(City::parse(&city.to_literal(language)), Ok(city), "{language:?}");
        }
    }
    let literal = City::parse("0 1\n2 0").unwrap().to_literal(Language::Java);
    assert_eq!(literal, "int m = 2, n = 2;\nint[][] cityMap = {\n    {0, 1},\n    {2, 0},\n};\n");
}
