//! The kinds of program that once got a finding on an innocent line.

use super::causes::{SEARCH, check, finding};
use super::line_of;
use crate::city::{Cell, City};
use crate::ladder::Ladder;
use crate::programs::debug::recording::Recording;
use crate::programs::debug::{Finding, Seen};

#[test]
fn a_board_that_is_restored_before_each_try_has_no_rung_left_behind() {
    let source = SEARCH
        .replace("    for r in range(first", "    saved = [row[:] for row in joined]\n    for r in range(first")
        .replace("            if not any", "            joined[:] = [row[:] for row in saved]\n            if not any")
        .replace("                joined[r][g] = 0\n", "")
        .replace(
            "for k in range(4):",
            "given = [row[:] for row in joined]\nfor k in range(4):\n    joined[:] = [row[:] for row in given]",
        );
    check::<Ladder>(&source.replace("g in range(1, n)", "g in range(2, n)"), "repair-never-tried", "for g");
    check::<Ladder>(&source.replace("k in range(4)", "k in range(3)"), "repair-never-tried", "for k");
}

#[test]
fn a_loop_that_copies_the_board_is_not_blamed() {
    let copying = "\
    trial = [[0] * 12 for _ in range(h + 1)]
    for r in range(1, h + 1):
        for g in range(1, n):
            trial[r][g] = joined[r][g]
";
    let each_call = SEARCH
        .replace("def is_repaired(", "def is_repaired(joined")
        .replace("is_repaired()", "is_repaired(joined)")
        .replace("add(first", "add(joined, first")
        .replace("add(r", "add(trial, r")
        .replace("add(1", "add(joined, 1")
        .replace("    for r in range(first", &format!("    {copying}    for r in range(first"))
        .replace("                joined[r][g] =", "                trial[r][g] =");
    let each_test = SEARCH
        .replace("def is_repaired():\n", &format!("def is_repaired():\n    {copying}"))
        .replace("and joined[", "and trial[");
    for source in [each_call, each_test] {
        check::<Ladder>(
            &source.replace("n):\n            if", "n - 1):\n            if"),
            "repair-never-tried",
            "n - 1):",
        );
        let one_token = source.replace("token in range(1, n + 1)", "token in [1]");
        let Finding { seen, line, .. } = finding::<Ladder>(&one_token);
        assert!(matches!(seen, Seen::FalseRepair { .. }), "{seen:?}");
        assert!(["for token", "if at != token"].iter().any(|text| line == Some(line_of(&one_token, text))), "{line:?}");
    }
}

#[test]
fn row_and_gap_that_are_swapped_in_the_input_are_named_there() {
    let source = SEARCH.replace("joined[a][b]", "joined[b][a]").replace("[0] * 12", "[0] * 32");
    check::<Ladder>(&source, "swapped-indices", "joined[b][a]");
}

const UNNAMED_TABLES: &str = "\
def solution(m, n, city):
    a = [[0] * (n + 1) for _ in range(m + 1)]
    b = [[0] * (n + 1) for _ in range(m + 1)]
    a[1][1] = b[1][1] = 1
    for i in range(1, m + 1):
        for j in range(1, n + 1):
            if i + j == 2 or city[i - 1][j - 1] == 1:
                continue
            if city[i - 1][j - 1] != 2:
                a[i][j] = (b[i - 1][j] + a[i][j - 1]) % 20170805
                b[i][j] = a[i][j]
            else:
                a[i][j] = a[i][j - 1]
                b[i][j] = b[i - 1][j]
    return b[m][n]
";

#[test]
fn a_count_from_the_wrong_side_gets_only_its_cell_where_nothing_tells_the_tables_apart() {
    for (right, wrong) in [("= a[i][j - 1]", "= b[i - 1][j]"), ("= b[i - 1][j]", "= a[i][j - 1]")] {
        let seen = check::<City>(&UNNAMED_TABLES.replace(right, wrong), "wrong-cell", "").seen;
        assert_eq!(seen, Seen::WrongCell { lines: vec![13, 14], is_no_turn: true });
    }
}

#[test]
fn an_inverted_no_turn_test_gets_no_innocent_store() {
    let arriving = "\
def solution(m, n, city):
    dp = [[[0, 0] for _ in range(n + 1)] for _ in range(m + 1)]
    dp[0][0][0] = 1
    for i in range(m):
        for j in range(n):
            if city[i][j] == 1:
                continue
            dp[i + 1][j][0] = dp[i][j][0] + (dp[i][j][1] if city[i][j] == 2 else 0)
            dp[i][j + 1][1] = (dp[i][j][1] + (dp[i][j][0] if city[i][j] != 2 else 0)) % 20170805
    return sum(dp[m - 1][n - 1]) % 20170805
";
    check::<City>(arriving, "wrong-cell", "dp[i + 1]");
    let seen = finding::<City>(&UNNAMED_TABLES.replace("!= 2", "== 2")).seen;
    assert_eq!(seen, Seen::WrongCell { lines: vec![13, 14], is_no_turn: false });
}

#[test]
fn a_table_that_ignores_no_turn_cells_has_that_cell_named() {
    let source = "\
def solution(m, n, city):
    dp = [[0] * n for _ in range(m)]
    dp[0][0] = 1
    for i in range(m):
        for j in range(n):
            if city[i][j] == 1 or i == j == 0: continue
            if i > 0: dp[i][j] += dp[i - 1][j]
            if j > 0: dp[i][j] += dp[i][j - 1]
            dp[i][j] %= 20170805
    return dp[m - 1][n - 1]
";
    let report = super::python::Python::start().debug::<City>(source, usize::MAX).report();
    let Some(Finding { seen: Seen::WrongCount { turn: Some(turn), .. }, line: Some(line), .. }) = report.finding else {
        panic!("{:?}", report.finding)
    };
    assert_eq!(City::parse(&report.shown.unwrap()).unwrap().at(turn), Cell::NoTurn);
    assert!((line_of(source, "if i > 0")..=line_of(source, "if j > 0")).contains(&line));
}

#[test]
fn an_index_that_is_always_past_the_end_is_told_from_one_at_an_edge() {
    let is_misread = |every: usize| {
        let step = |nth: usize| if nth.is_multiple_of(every) { "L 7\nW bounds 2 2\n" } else { "L 7\n" };
        let text = format!("stepladder-recording 1\n{}", (0..42).map(step).collect::<String>());
        Recording::read(text.as_bytes()).unwrap().is_mostly_out_of_bounds()
    };
    assert!(is_misread(1) && !is_misread(6));
}

#[test]
fn a_table_of_zeros_is_placed_on_no_cell() {
    let source = "\
across = [[0] * 9 for _ in range(9)]
down = [[0] * 9 for _ in range(9)]
def solution(m, n, city):
    across[1][1] = 1
    down[1][1] = 1
    for i in range(1, m + 1):
        for j in range(1, n + 1):
            across[i][j] = across[i][j - 1] + down[i - 1][j]
            down[i][j] = across[i][j - 1] + down[i - 1][j]
    return down[m - 1][n] + across[m][n - 1]
";
    let finding = finding::<City>(source);
    assert!(finding.spot.is_none_or(|spot| spot == crate::Spot::new(0, 0)), "{finding:?}");
}
