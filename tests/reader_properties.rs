//! Every written form reads back the same, and one damage to it is refused or harmless.
#![cfg(not(target_arch = "wasm32"))]

use std::fmt::Debug;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use stepladder::city::City;
use stepladder::ladder::Ladder;
use stepladder::{InputError, Spot};

/// How rows are written: before them all, before each, between numbers, after each, between rows, after them all.
/// `S` stands for the sizes.
type Layout = [&'static str; 6];

const SIZED: &[Layout] = &[
    ["S\n", "", " ", "", "\n", "\n"],
    ["S\r\n", "", "\t", "", "\r\n", ""],
    ["S\n\n", "", ",", "", "\n\n", ""],
    ["예제 입력 1 복사\nS\n", "", "\u{a0}", " ", "\n", "\n예제 출력 1\n3\n"],
    ["```text\nS\n", "  ", " ", "", "\n", "\n```"],
    ["/*\n * S\n", " * ", " ", "", "\n", "\n */"],
    ["# S\n", "# ", " ", "", "\n", ""],
    ["text = \"S\\n", "", " ", "", "\\n", "\""],
    ["solution(S, [", "[", ", ", "]", ", ", "])"],
    ["solution(S, new int[][] {\n", "  {", ", ", "}", ",\n", "\n});"],
    ["solution(S, arrayOf(", "intArrayOf(", ", ", ")", ",\n", "))"],
    ["입력값 〉 S, [", "[", ",", "]", ",", "]\n기댓값 〉 6"],
];

const UNSIZED: &[Layout] = &[
    ["", "", " ", "", "\n", "\n"],
    ["My map\n", "", "", "", "\n", "\nThe end"],
    ["", "", "\t", "", "\r\n", "\r\n"],
    ["\u{feff}", "", ",", "", "\n", ""],
    ["", "\"", "\";\"", "\"", "\n", ""],
    ["", "| ", " | ", " |", "\n", ""],
    ["", "// ", " ", "", "\n", ""],
    ["", "[", ", ", "]", "\n", ""],
    ["", "v.push_back({", ", ", "});", "\n", ""],
    ["[", "[", ",", "]", ",", "]"],
    ["[\n", "  [\n    ", ",\n    ", "\n  ]", ",\n", "\n]"],
    ["grid = (", "(", ", ", ",)", ",\n", ",)"],
    ["List.of(", "List.of(", ", ", ")", ", ", ");"],
];

const BAD_NUMBERS: &[&str] = &["O", "l", "x", "?", "-1", "1.5", "1/2", "...", "…", "oops", "NaN", "2O", "999"];

#[derive(Clone, Debug)]
struct Written {
    layout: Layout,
    sizes: Vec<usize>,
    rows: Vec<Vec<String>>,
}

impl Written {
    fn text(&self) -> String {
        let [head, open, joint, close, between, tail] = self.layout;
        let sizes: Vec<_> = self.sizes.iter().map(usize::to_string).collect();
        let rows: Vec<_> = self.rows.iter().map(|row| [open, &row.join(joint), close].concat()).collect();
        let sizes = sizes.join(if head.contains("S,") { ", " } else { " " });
        [&head.replace('S', &sizes), &rows.join(between), tail].concat()
    }

    /// Every text that differs by one damage near the chosen number, and that the form has the means to notice.
    fn damaged(&self, row: Index, column: Index) -> Vec<String> {
        let row = row.index(self.rows.len());
        let column = column.index(self.rows[row].len());
        let changed = |change: &dyn Fn(&mut Vec<Vec<String>>)| {
            let mut copy = self.clone();
            change(&mut copy.rows);
            copy.text()
        };
        let mut texts: Vec<_> =
            BAD_NUMBERS.iter().map(|&bad| changed(&|rows| rows[row][column] = bad.into())).collect();
        texts.push(changed(&|rows| rows[row][column].clear()));
        texts.push(changed(&|rows| drop(rows[row].remove(column))));
        texts.push(changed(&|rows| rows[row].insert(column, "1".into())));
        texts.push(changed(&|rows| rows.insert(row.max(1), vec!["oops".into()])));
        if self.layout[0].contains('S') {
            texts.push(changed(&|rows| drop(rows.remove(row))));
            texts.push(changed(&|rows| rows.insert(row, rows[row].clone())));
        }
        let text = self.text();
        let brackets = text.match_indices(['[', ']', '{', '}', '(', ')']);
        texts.extend(brackets.map(|(at, _)| [&text[..at], &text[at + 1..]].concat()));
        texts
    }

    fn check_damage<P: Debug + PartialEq>(
        &self,
        (row, column): (Index, Index),
        puzzle: &P,
        parse_all: fn(&str) -> Result<Vec<P>, InputError>,
    ) {
        for text in self.damaged(row, column) {
            if let Ok(found) = parse_all(&text) {
                assert!(found.iter().eq([puzzle]), "{text:?} was misread as {found:?}");
            }
        }
    }
}

fn cities(least_side: usize) -> impl Strategy<Value = (City, Written)> {
    let cells = (least_side..6, least_side..6).prop_flat_map(|(rows, columns)| vec(vec(0..3_u8, columns), rows));
    (cells, select([SIZED, UNSIZED].concat())).prop_map(|(mut cells, layout)| {
        let sizes = vec![cells.len(), cells[0].len()];
        cells[0][0] = 0;
        cells[sizes[0] - 1][sizes[1] - 1] = 0;
        let mut city = City::new(sizes[0], sizes[1]).unwrap();
        for (index, &digit) in cells.iter().flatten().enumerate() {
            use stepladder::city::Cell::{Blocked, Free, NoTurn};
            city.set(Spot::new(index / sizes[1], index % sizes[1]), [Free, Blocked, NoTurn][usize::from(digit)])
                .unwrap();
        }
        let rows = cells.iter().map(|row| row.iter().map(u8::to_string).collect()).collect();
        (city, Written { layout, sizes, rows })
    })
}

fn ladders(least_rungs: usize) -> impl Strategy<Value = (Ladder, Written)> {
    (2..13_usize, 1..13_usize, vec(any::<(Index, Index)>(), least_rungs..9), select(SIZED)).prop_map(
        |(lines, height, slots, layout)| {
            let mut ladder = Ladder::new(lines, height).unwrap();
            let rows: Vec<_> = slots
                .iter()
                .map(|(row, gap)| Spot::new(row.index(height) + 1, gap.index(lines - 1) + 1))
                .filter(|&rung| ladder.add(rung).is_ok())
                .map(|rung| vec![rung.row.to_string(), rung.column.to_string()])
                .collect();
            (ladder, Written { layout, sizes: vec![lines, rows.len(), height], rows })
        },
    )
}

fn seeded() -> ProptestConfig {
    ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

/// What stands before and after each digit, and what parts two numbers, in the forms that the reader takes in bulk.
const BULK: &[(&str, &str, &str)] = &[
    ("", "", " "),
    ("", "", ", "),
    ("", "", "\t"),
    ("", "", " | "),
    ("\"", "\"", ";"),
    ("", "", ",,"),
    ("", "", ",\n "),
    ("", ".0", ","),
    ("", ".00e+00", " "),
    ("", ".", " "),
    ("", "", " /* 1 */ "),
    ("", "", "; "),
];

/// Rows that are evenly written, but for a few numbers and joints.
fn bulk_texts() -> impl Strategy<Value = String> {
    let odd = select(&["3", "10", "1.5", "0x", "-1", "", "0 ", "0\n", "2.00", "0]", "1;"][..]);
    let cells = (1..5_usize, 1..9_usize)
        .prop_flat_map(|(rows, columns)| vec(vec(select(&["0", "0", "1", "2"][..]), columns), rows));
    (cells, select(BULK), any::<bool>(), vec((any::<Index>(), any::<Index>(), odd), 0..2)).prop_map(
        |(mut cells, (before, after, joint), bracketed, oddities)| {
            cells[0][0] = "0";
            for (row, column, odd) in oddities {
                let (row, column) = (row.index(cells.len()), column.index(cells[0].len()));
                cells[row][column] = odd;
            }
            let cell = |cell: &&str| format!("{before}{cell}{after}");
            let rows: Vec<_> = cells.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(joint)).collect();
            if bracketed { format!("[[{}]]", rows.join("],\n[")) } else { rows.join("\n") }
        },
    )
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_written_city_reads_back((city, written) in cities(1)) {
        prop_assert_eq!(City::parse(&written.text()), Ok(city), "{:?}", written.text());
    }

    #[test]
    fn a_written_ladder_reads_back((ladder, written) in ladders(0)) {
        prop_assert_eq!(Ladder::parse(&written.text()), Ok(ladder), "{:?}", written.text());
    }

    /// No short cut knows a full-width 1 or 2, so the general reader takes every row that has one.
    #[test]
    fn short_cuts_agree_with_the_general_reader(text in bulk_texts()) {
        let wide = text.replace('1', "１").replace('2', "２");
        let outcome = |text: &str| City::parse_all(text).map_err(|error| error.line());
        prop_assert_eq!(outcome(&text), outcome(&wide), "{:?}", text);
    }

    #[test]
    fn a_damaged_city_is_never_misread((city, written) in cities(2), place: (Index, Index)) {
        written.check_damage(place, &city, City::parse_all);
    }

    #[test]
    fn a_damaged_ladder_is_never_misread((ladder, written) in ladders(1), place: (Index, Index)) {
        written.check_damage(place, &ladder, Ladder::parse_all);
    }
}
