//! Plain causes, time-outs and bad indices.

use super::python::{Python, order};
use super::{LEAVING_TABLE, kind_of, line_of};
use crate::city::City;
use crate::ladder::Ladder;
use crate::programs::debug::recording::Recording;
use crate::programs::debug::source::Source;
use crate::programs::debug::{Debugger, Diagnosed, Finding, Seen};
use crate::programs::judge::{Ending, Lapse, Reply};

pub(super) fn finding<P: Diagnosed>(source: &str) -> Finding {
    finding_with::<P>(source, |_| {})
}

/// `change` stands for what only another runtime reports.
fn finding_with<P: Diagnosed>(source: &str, change: fn(&mut Reply)) -> Finding {
    let (mut python, mut debugger) = (Python::start(), Debugger::<P>::new(order(source)));
    while let Some(job) = debugger.next() {
        let (mut reply, recording) = python.run(source, &job);
        change(&mut reply);
        debugger.reply(reply, recording.as_deref().map(str::as_bytes));
        if debugger.progress().phase == "confirming" {
            debugger.hurry();
        }
    }
    debugger.report().finding.expect(source)
}

/// `text` starts on the finding's line, and is empty if it has none.
#[track_caller]
pub(super) fn check<P: Diagnosed>(source: &str, kind: &str, text: &str) -> Finding {
    let (finding, line) = (finding::<P>(source), (!text.is_empty()).then(|| line_of(source, text)));
    assert_eq!((kind_of(&finding).as_str(), finding.line), (kind, line), "{finding:?}\n{source}");
    finding
}

pub(super) const SEARCH: &str = "\
n, m, h = map(int, input().split())
joined = [[0] * 12 for _ in range(32)]
for _ in range(m):
    a, b = map(int, input().split())
    joined[a][b] = 1
def is_repaired():
    for token in range(1, n + 1):
        at = token
        for row in range(1, h + 1):
            if at < n and joined[row][at]:
                at += 1
            elif at > 1 and joined[row][at - 1]:
                at -= 1
        if at != token:
            return False
    return True
def add(first, left):
    if left == 0:
        return is_repaired()
    for r in range(first, h + 1):
        for g in range(1, n):
            if not any(joined[r][g - 1:g + 2]):
                joined[r][g] = 1
                if add(r, left - 1):
                    return True
                joined[r][g] = 0
    return False
answer = -1
for k in range(4):
    if add(1, k):
        answer = k
        break
print(answer)
";

fn city_on_input(main: &str) -> String {
    LEAVING_TABLE.replace("solution", "routes") + main
}

const READS_A_CITY: &str = "\
m, n = map(int, input().split())
city = [[*map(int, input().split())] for _ in range(m)]
print(routes(m, n, city))
";

#[test]
fn rows_that_are_one_list_are_named_where_they_are_made() {
    let rows = SEARCH.replace("[[0] * 12 for _ in range(32)]", "[[0] * 12] * 32");
    let seen = check::<Ladder>(&rows, "shared-rows", "joined = ").seen;
    assert_eq!(seen, Seen::SharedRows { one: "joined[0]".into(), other: "joined[1]".into(), store_line: 5 });
    let cells = LEAVING_TABLE.replace("[[0, 0] for _ in range(n)]", "[[0, 0]] * n");
    check::<City>(&cells.replace("dp[i][j] = [(", "dp[i][j][:] = [("), "shared-rows", "dp = ");
}

#[test]
fn lists_that_are_shared_but_never_stored_to_are_not_blamed() {
    let source = LEAVING_TABLE
        .replace("[[0, 0] for _ in range(n)]", "[[0, 0]] * n")
        .replace("dp[i][j][0], dp[i][j][1] = above, left", "dp[i][j] = [left, above]");
    check::<City>(&source, "wrong-count", "dp[i][j] = [left");
}

#[test]
fn an_answer_that_is_not_given_is_named() {
    check::<City>(&LEAVING_TABLE.replace("return dp[-1][-1][0]", "print(dp[-1][-1][0])"), "prints-answer", "print");
    check::<City>("def solution(m, n, city):\n    pass\n", "returns-nothing", "pass");
    check::<Ladder>("", "no-output", "");
    check::<Ladder>(&SEARCH.replace("print(answer)", "answer"), "no-output", "");
}

#[test]
fn a_starter_gives_the_same_answer_to_every_puzzle() {
    check::<City>("def solution(m, n, city):\n    answer = 0\n    return answer\n", "same-answer", "");
    check::<City>(&READS_A_CITY.replace("routes(m, n, city)", "0"), "same-answer", "");
    let cell_by_cell = "\
m, n, *cells = map(int, __import__('sys').stdin.read().split())
city = [[0] * n for _ in range(m)]
for i in range(m):
    for j in range(n):
        city[i][j] = cells[i * n + j]
print(0)
";
    check::<City>(cell_by_cell, "same-answer", "");
    check::<Ladder>(&format!("{}print(-1)\n", SEARCH.split("def ").next().unwrap()), "same-answer", "");
}

#[test]
fn a_program_for_the_other_puzzle_is_told_so() {
    assert_eq!(check::<City>(SEARCH, "other-input", "n, m, h").seen, Seen::OtherInput { wanted: 3, given: 2 });
    check::<Ladder>(&city_on_input(READS_A_CITY), "other-input", "m, n = ");
    check::<Ladder>(&SEARCH.replace("a, b = map", "a, b, c, d = map"), "exception", "a, b, c");
}

#[test]
fn a_hard_coded_input_is_named() {
    let own = "import io, sys\nsys.stdin = io.StringIO('1 1\\n0\\n')\n";
    check::<City>(&format!("{own}{}", city_on_input(READS_A_CITY)), "input-unread", "sys.stdin");
    check::<City>(&city_on_input("print(routes(1, 1, [[0]]))\n"), "input-unread", "");
}

#[test]
fn a_count_of_tests_is_told_from_a_size_that_is_read_alone() {
    let each = |heading: &str| city_on_input(&format!("{heading}\n    {}", READS_A_CITY.replace('\n', "\n    ")));
    check::<City>(&each("T = int(input())\nfor test in range(1, T + 1):"), "count-of-tests", "T = ");
    check::<City>(&each("for _ in range(int(input())):"), "count-of-tests", "for _ in range(int");
    let size = READS_A_CITY.replace("m, n = map(int, input().split())", "m = int(input())\nn = int(input())");
    check::<City>(&city_on_input(&size), "exception", "m = int");
    check::<City>("m = int(input())\nn = int(input())\nfor _ in range(m):\n    input()\n", "exception", "m = int");
    // As C++ and Java read: word by word.
    let by_words = "\
numbers = map(int, __import__('sys').stdin.read().split())
nextInt = numbers.__next__
tests = nextInt()
for _ in range(tests):
    m = nextInt()
    print(m)
";
    check::<City>(by_words, "count-of-tests", "tests = ");
    let ladder = by_words.replace("tests = nextInt()", "tests = nextInt()\nm = nextInt()\nh = nextInt()");
    check::<City>(&ladder.replace("    m = nextInt()\n", ""), "other-input", "tests = ");
}

#[test]
fn an_entry_is_uninitialised_only_where_a_line_is_sure_to_read_it() {
    let entry = |line: &str, stores: &str| {
        let steps = format!("stepladder-recording 1\nC 1 main\nN 1 list 2,2 ?\nV dp #1\nV i 1\nL 2\n{stores}L 3\n");
        let finding = Recording::read(steps.as_bytes()).unwrap().uninitialised(Source(&format!("\n{line}\n")));
        finding.map(|finding| serde_json::to_value(finding).unwrap()["entry"].as_str().unwrap().to_owned())
    };
    assert_eq!(entry("dp[i][i] = dp[i - 1][i] + 1;", "S 3 1 7\n").as_deref(), Some("dp[0][1]"));
    assert_eq!(entry("dp[i][0] += 1;", "S 3 0 7\n").as_deref(), Some("dp[1][0]"));
    assert_eq!(entry("if (dp[0][0]) i++;", "").as_deref(), Some("dp[0][0]"));
    assert_eq!(entry("fill(dp[i][i]);", "S 3 1 7\n"), None);
    for line in ["if (!i) x = dp[0][0];", "x = i ? 0 : dp[0][0];", "int &x = dp[0][0];", "int dp[1][1];", "// dp[0][0]"]
    {
        assert_eq!(entry(line, ""), None, "{line}");
    }
}

#[test]
fn a_loop_is_endless_only_if_its_states_repeat() {
    let swings = "n = 0\nwhile n < 5:\n    n = (n + 1) % 3\n";
    assert_eq!(
        check::<Ladder>(swings, "endless-loop", "while").seen,
        Seen::EndlessLoop { last_line: 3, is_stuck: false }
    );
    check::<Ladder>("import itertools\nfor x in itertools.repeat(0, 10**10):\n    pass\n", "long-loop", "for");
}

#[test]
fn a_slow_program_gets_its_busiest_line() {
    let source = "for n in range(10**10):\n    m = n\n    m *= m\n";
    let finding = finding_with::<Ladder>(source, |reply| reply.busiest_line = Some(3));
    assert_eq!((finding.line, finding.seen), (Some(3), Seen::BusiestLine));
}

#[test]
fn a_crash_is_laid_to_a_bad_index_of_the_plain_run() {
    let finding = finding_with::<Ladder>("input()\nprint(1 // 0)\n", |reply| {
        let (kind, index, array) = ("out-of-bounds".into(), Some("10".into()), Some("a".into()));
        if reply.ending == Ending::Crash {
            reply.faults = vec![Lapse { kind, line: 1, length: index.clone(), index, array, expression: None }];
        }
    });
    assert_eq!((kind_of(&finding).as_str(), finding.line), ("out-of-bounds", Some(1)));
}
