//! No code is run, so a puzzle whose variable is changed after its literal is refused.

use super::program::Program;
use super::reshaping::{self, Derived};
use crate::engine::error::{InputError, TextFault, excerpt};
use crate::engine::text::lexer::{Kind, Lexer, Token};
use crate::engine::text::row::Row;
use crate::engine::text::vocabulary::{APPENDS, SOLVERS};

/// Methods that change their list, and functions that change their first argument.
const CHANGERS: &str = "insert emplace extend addall addfirst addlast push_front appendleft unshift update set setall \
    pop pop_back pop_front popleft shift remove removeif removefirst removelast discard erase clear splice resize \
    assign replace replaceall fill fill_n fill_diagonal memset memcpy reverse rotate shuffle sort swap";
const ACCESSORS: &str = "get at front back first second flat";
const OPERATORS: [&str; 13] = ["+=", "-=", "*=", "/=", "//=", "%=", "|=", "&=", "^=", "<<=", ">>=", "++", "--"];
/// How many variables are watched at once, and how many tokens are looked at after each.
const REACH: usize = 64;

/// A table or a row that was read, by the mention of the variable that takes it.
#[derive(Clone, Copy)]
pub(in crate::engine::text) struct Store<'a> {
    pub name: Token<'a>,
    pub is_table: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Holds {
    Table {
        is_used: bool,
    },
    Rows(usize),
    /// A part of a puzzle, as `row` in `for row in grid`. Only through a reference does `=` change the puzzle.
    Part {
        is_reference: bool,
    },
}

/// What is done to a variable where it is mentioned.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Use {
    Read,
    Set,
    /// `v[1] = …`, with the index if it is a number.
    SetRow(Option<usize>),
    /// `+=` or its like, on the variable itself.
    Step,
    Append,
    Change,
}

/// The first change, up to the line `until`, that the `stores` do not account for.
pub(super) fn find<'a>(text: &'a str, stores: &[Store], program: &mut Program<'a>, until: usize) -> Option<InputError> {
    let (mut lexer, mut stores) = (Lexer::new(if stores.is_empty() { "" } else { text }, 1), stores.iter().peekable());
    let mut watched: Vec<(&str, Holds)> = Vec::new();
    // The last three tokens, latest first.
    let mut before = [Token { kind: Kind::Newline, text: "", line: 1 }; 3];
    // Blocks are told by their indentation: the outermost loop or branch, and the solver with its parameters.
    let (mut indent, mut branch, mut solver) = (0, None, None::<(usize, Lexer)>);
    // The variable whose literal is being passed, as in `grid = np.array([[0, 0], [0, 0]])[::-1]`.
    let mut literal = None;
    // The variable that the statement sets.
    let mut target: Option<Token> = None;
    let mut derived = Derived::default();
    let changed = |name: Token| TextFault::ChangedLater { found: excerpt(name.text) }.at(name.line);
    while let Some(token) = lexer.next_if(|token| token.line <= until) {
        let mut ahead = lexer;
        let is_watched = |name: &str| watched.iter().any(|&(known, _)| known == name);
        if matches!(token.kind, Kind::Open(_)) && Row::take(&mut ahead, true).len > 1 {
            lexer = ahead;
        } else if token.kind == Kind::Newline && !lexer.peek().ends_line() && lexer.peek().text != "{" {
            indent = lexer.rest.len() - lexer.rest.trim_start_matches([' ', '\t']).len();
            (branch, solver) = (branch.filter(|&outer| outer < indent), solver.filter(|&(outer, _)| outer < indent));
        } else if token.is_among("for while if else") {
            branch = branch.or(Some(indent));
        } else if token.is_among(SOLVERS) && before[0].is_among("def int long void function") {
            solver = Some((indent, lexer));
        } else if token.is_among(SOLVERS) && solver.is_none() {
            if ahead.eat(Kind::Open('('))
                && let Some((table, true)) = derived.source(ahead, true, &is_watched)
            {
                return Some(changed(table));
            }
        } else if token.text == "=" && before[0].kind == Kind::Word && solver.is_none() && !watched.is_empty() {
            derived.set(before[0], lexer, &is_watched);
        } else if let (")", Some(name)) = (token.text, literal)
            && reshaping::begins_with_slice(lexer.rest)
        {
            return Some(changed(Token { line: token.line, ..name }));
        }
        if token.kind == Kind::Word && !matches!(before[0].text, "=" | "." | ",") {
            literal = None;
        }
        match token.text {
            "=" => target = Some(before[0]).filter(|name| name.kind == Kind::Word),
            _ if token.text == ";" || token.kind == Kind::Newline => target = None,
            _ => {}
        }
        let is_parameter =
            |(_, list): (usize, Lexer)| list.rest_of_line().take(REACH).any(|name| name.text == token.text);
        if token.text == "def" {
            // A Python function can change a table that is written below it, unless it has a parameter of that name.
            for Store { name, .. } in stores.clone().take(4).filter(|store| store.is_table) {
                watched.retain(|&(known, holds)| known != name.text || !matches!(holds, Holds::Part { .. }));
                let is_new = watched.iter().all(|&(known, _)| known != name.text);
                if is_new && lexer.rest_of_line().take(REACH).all(|word| word.text != name.text) {
                    watched.push((name.text, Holds::Part { is_reference: false }));
                }
            }
        }
        let mut store = None;
        while let Some(next) = stores.next_if(|store| store.name.text.as_ptr() <= token.text.as_ptr()) {
            store = Some(next).filter(|_| next.name.text.as_ptr() == token.text.as_ptr());
        }
        let at = watched.iter().position(|&(name, _)| name == token.text);
        if store.is_some() || at.is_some() && !solver.is_some_and(is_parameter) {
            let (held, mut after) = (at.map(|at| watched.remove(at).1), lexer);
            let done = usage(token, before, &mut after);
            let rows = if let Some(Holds::Rows(rows)) = held { rows } else { 0 };
            let is_table = matches!(held, Some(Holds::Table { .. }));
            let is_rebound = done == Use::Set
                || done == Use::Step
                || matches!(lexer.peek().text, "in" | ":") && before[0].text != "in";
            let holds = match (store, done, held) {
                (Some(_), Use::Set, Some(Holds::Table { is_used: false })) if program.call(token).is_some() => Err(()),
                (Some(store), Use::Set | Use::Read, _) if store.is_table => Ok(Some(Holds::Table { is_used: false })),
                (Some(_), Use::Set | Use::Read, _) => Ok(Some(Holds::Rows(0))),
                // One of several tables, as in `cases.append([[0, 0], [0, 0]])`.
                (Some(store), _, None) if store.is_table => Ok(None),
                (Some(_), Use::Append, _) if !is_table && branch.is_none() => Ok(Some(Holds::Rows(rows + 1))),
                // The first row may be numbered 0 or 1.
                (Some(_), Use::SetRow(Some(row)), _) if !is_table && (row == rows || row == 1 && held.is_none()) => {
                    Ok(Some(Holds::Rows(row + 1)))
                }
                (_, _, Some(Holds::Part { is_reference: false })) if is_rebound => Ok(None),
                (_, Use::Read, _) => Ok(if is_table { Some(Holds::Table { is_used: true }) } else { held }),
                _ => Err(()),
            };
            let Ok(holds) = holds else { return Some(changed(token)) };
            literal = store.map(|store| store.name);
            watched.extend(holds.map(|holds| (token.text, holds)));
            // A copy matters if the solver is given it. A shallow one shares its rows.
            let is_shallow = [".clone()", ".copy()"].iter().any(|call| after.rest.starts_with(call));
            let copy = target
                .filter(|&name| is_table && name.text != token.text && (is_shallow || program.call(name).is_some()));
            let copy = copy.map(|name| (name.text, Holds::Part { is_reference: false }));
            if let Some(part) = alias(before, after).or(copy) {
                watched.retain(|&(name, _)| name != part.0);
                watched.push(part);
            }
            watched.drain(..watched.len().saturating_sub(REACH));
        }
        if token.text != "enumerate" && !(token.text == "(" && before[0].text == "in") && token.kind != Kind::Tab {
            before = [token, before[0], before[1]];
        }
    }
    None
}

/// Takes the subscripts after a variable, and tells what is done to it.
fn usage(name: Token, before: [Token; 3], after: &mut Lexer) -> Use {
    let (mut depth, mut index) = (0, None);
    let method = loop {
        let mut ahead = *after;
        let method = ahead.next_if(|token| matches!(token.text, "." | "->")).map(|_| ahead.next());
        if depth == REACH || !method.map_or(ahead.peek().text == "[", |method| method.is_among(ACCESSORS)) {
            break method;
        }
        if ahead.next_if(|token| matches!(token.kind, Kind::Open(_))).is_some() {
            index = ahead.peek().text.parse().ok().filter(|&index| index < usize::MAX);
            let mut open = 1;
            for _ in 0..REACH {
                match ahead.next().kind {
                    Kind::Open(_) => open += 1,
                    Kind::Close(_) if open == 1 => break,
                    Kind::Close(_) => open -= 1,
                    _ => {}
                }
            }
        }
        (*after, depth) = (ahead, depth + 1);
    };
    let mut line = after.rest_of_line().take(REACH).map(|token| token.text);
    let (next, is_part) = (line.next(), depth > 0);
    let is_handed_on =
        line.clone().next() == Some(name.text) && matches!(line.clone().nth(1), None | Some(")" | "," | ";"));
    let is_target = before[0].kind == Kind::Newline && next == Some(",") && line.any(|text| text == "=");
    let steps = OPERATORS.iter().any(|sign| after.rest.trim_start_matches(' ').starts_with(sign));
    let is_changed = steps
        || method.is_some_and(|method| method.is_among(CHANGERS) || is_part && method.is_among(APPENDS))
        || before[0].text == "(" && before[1].is_among(CHANGERS) && before[2].text != "."
        || before[0].text == "(" && before[1].is_among("fill setall reverse rotate shuffle swap fill_diagonal")
        || is_part && matches!(before[0].text, "del" | "++" | "--" | ">>");
    // After a type, as in `int map[2][3] = …`, subscripts are sizes.
    let is_declared = before[0].kind == Kind::Word && before[0].text != "else" || matches!(before[0].text, ">" | ">>");
    match next {
        Some("=") if depth == 0 && is_handed_on => Use::Read,
        Some("=") if depth == 0 || is_declared => Use::Set,
        Some("=") if depth == 1 => Use::SetRow(index),
        _ if is_target && !is_part => Use::Set,
        _ if steps && !is_part => Use::Step,
        _ if is_changed || is_target || next == Some("=") => Use::Change,
        _ if method.is_some_and(|method| method.is_among(APPENDS)) => Use::Append,
        _ => Use::Read,
    }
}

/// The variable that comes to share a puzzle's cells: in `for row in grid` and `row = grid[1]`, but not by C++'s copying.
fn alias<'a>([sign, name, kind]: [Token<'a>; 3], after: Lexer) -> Option<(&'a str, Holds)> {
    let is_whole = after.peek().ends_line() || matches!(after.peek().text, ";" | ")" | ":");
    let is_copy = matches!(kind.text, "auto" | "int" | ">>") || kind.text == ">" && after.rest.starts_with(';');
    let shares = matches!(sign.text, "in" | ":" | "=") && name.kind == Kind::Word && is_whole && !is_copy;
    shares.then_some((name.text, Holds::Part { is_reference: kind.text == "&" }))
}
