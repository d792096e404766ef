use super::SourceLanguage::{self, C, Cpp, Java, Python};
use super::{Incoming, IncomingFile, identify, language};
use crate::puzzles::registry::Kind::{self, City, Ladder};

const LINK: &str = "#v1/ladder/backtracking.3.full/38.14/eJxjYRVxAgAAjQBg";

fn text(puzzles: Option<Kind>, program: Option<SourceLanguage>) -> Incoming {
    Incoming::Text { puzzles, program }
}

#[test]
fn a_text_goes_to_the_puzzle_that_it_is_most_like() {
    let ladders = [
        "3 1 4\n1 1",
        "4 2 3\n1 1\n1 2",
        "1 0 3",
        "4 x 5",
        "N=4, H=5, rungs=[[1,1],[1,2]]",
        "99 0 3",
        "4 3\n1 1\n2 2\n4 3",
        "4 2 3\n0 0\n1 0",
        "[[1,1],[2,2],[4,3]]",
        "# 4 3 5\n# 1 1\n# 2 2",
    ];
    let cities = [
        "[[0]]",
        "2 2\n0 0\n0 3",
        "[[1,0],[0,0]]",
        "0 O 0",
        "0 x 0",
        "3 4",
        "100000 100000\n0",
        "[[0,0,0],\n[0,2,0],\n[0,0]]",
        "2 0 1\n0 0 0",
        "solution(3, 3, [[0,0,0],[0,2,0]])",
        "0200\n000",
    ];
    for preferred in Kind::ALL {
        for (kind, texts) in [(Ladder, &ladders[..]), (City, &cities), (preferred, &["hello", ""])] {
            for given in texts {
                assert_eq!(identify(given, preferred), text(Some(kind), None), "{given}");
            }
        }
    }
}

#[test]
fn a_link_is_found_in_whatever_surrounds_it() {
    let (head, tail) = LINK.split_at(41);
    let messages = [
        LINK.to_owned(),
        LINK[1..].to_owned(),
        format!("Look at https://example.org/stepladder/?a=1{LINK}. Step 3!"),
        format!("이것 보세요: \"file:///C:/page.html{LINK}\"입니다"),
        format!("[my ladder](https://example.org/{LINK})"),
        format!("__https://example.org/{LINK}__"),
        format!("<https://example.org/{head}\r\n{tail}>"),
        format!("> {head}\n> {tail}\nThanks\nKim"),
        format!("{LINK}\nThanks"),
        format!("100% https://example.org/{}", LINK.replace('#', "%23").replace('/', "%2F")),
        format!("https://example.org/#v2/docs and {LINK}\n\n3 0 4"),
    ];
    for message in messages {
        assert_eq!(identify(&message, City), Incoming::Link { link: LINK.into() }, "{message}");
    }
}

#[test]
fn a_link_that_does_not_open_is_still_a_link_unless_there_is_a_puzzle() {
    assert_eq!(
        identify("see #v1/ladder/cycles/3/eJx.", City),
        Incoming::Link { link: "#v1/ladder/cycles/3/eJx".into() }
    );
    assert_eq!(identify("(#v99/a=b&c~d)", City), Incoming::Link { link: "#v99/a=b&c~d".into() });
    assert_eq!(identify("https://example.org/#v2/docs\n\n3 0 4", City), text(Some(Ladder), None));
}

#[test]
fn a_sheet_with_blanks_for_free_cells_is_a_city_with_an_empty_cell() {
    for sheet in
        [",2,\n1,,\n,,", ",,,\n,1,2,\n2,,1,\n,,,", "3,3\n,2,1\n1,2,\n,1,", "0,,\n,1,\n,,0", ",1,2,1\r\n,,2,\r\n"]
    {
        for sheet in [sheet, &sheet.replace(',', "\t")] {
            assert_eq!(identify(sheet, Ladder), text(Some(City), None), "{sheet}");
            assert_eq!(crate::city::City::parse(sheet).unwrap_err().code(), "empty-cell", "{sheet}");
        }
    }
}

#[test]
fn a_shelf_file_is_not_one_of_its_links() {
    assert_eq!(
        identify(include_str!("../../../tests/data/format-1/shelf.json"), City),
        Incoming::File(IncomingFile::Shelf)
    );
}

#[test]
fn a_program_is_told_from_a_puzzle_in_code() {
    let python = "def solution(m, n, g):\n    moves = [(0, 1), (1, 0)]\n    return 0\n";
    let cases = [
        (include_str!("../../../tests/data/programs/contest/solution.py"), None, Some(Python)),
        (include_str!("../../../tests/data/programs/contest/solution.cpp"), None, Some(Cpp)),
        (include_str!("../../../tests/data/programs/contest/Solution.java"), None, Some(Java)),
        (&format!("# {LINK}\nn, m, h = map(int, input().split())"), None, Some(Python)),
        ("int main() { scanf(\"%d\", &n); }\n/*\n3 0 4\n*/", Some(Ladder), Some(C)),
        (python, None, Some(Python)),
        (&format!("{python}print(solution(1, 2, [[0, 0]]))"), Some(City), Some(Python)),
        ("print(solution(1, 2, [[0, 0]]))", Some(City), None),
        ("vector<vector<int>> v = {{0, 0}};\ncout << solution(1, 2, v);", Some(City), None),
    ];
    for (given, puzzles, program) in cases {
        assert_eq!(identify(given, Ladder), text(puzzles, program), "{given}");
    }
}

#[test]
fn a_language_is_told_from_a_text() {
    let cases = [
        (include_str!("../../../tests/data/programs/contest/Solution.java"), Some(Java)),
        (include_str!("../../../tests/data/programs/contest/solution.cpp"), Some(Cpp)),
        (include_str!("../../../tests/data/programs/contest/solution.py"), Some(Python)),
        (include_str!("../../../tests/data/programs/runtime/moods.c"), Some(C)),
        (include_str!("../../../tests/data/programs/runtime/values.cpp"), Some(Cpp)),
        ("#include <stdio.h>\nint main() { int* a = new int[3]; delete [] a; }", Some(Cpp)),
        ("int solution(int m, int n, int map[][]) {", Some(Java)),
        ("# using namespace std\nprint(1)", Some(Python)),
        ("12 │ import sys", Some(Python)),
        (">>> def f(): pass", Some(Python)),
        ("3 1 2\n1 1\n", None),
        ("사다리 (예제)", None),
    ];
    for (given, expected) in cases {
        assert_eq!(language(given), expected, "{given}");
    }
}
