//! Expressions that make another table of one that was read, such as `grid[1:]` and `zip(*grid)`.

use crate::engine::text::lexer::{Kind, Lexer, Token};
use crate::engine::text::vocabulary::{HELPERS, names_type};

const RESHAPERS: &str = "reversed reverse toreversed filter zip transpose flip flipud fliplr rot90 rotate \
    zeros_like ones_like";
const COPIERS: &str = "for in lambda map copy deepcopy slice concat from tolist";
/// A loop with one of these goes by the table's size, as for `visited`, unless it takes cells by their indices.
const MEASURERS: &str = "len length range";
/// How many tokens are looked at.
const REACH: usize = 64;

/// `[:]` only copies.
pub(super) fn begins_with_slice(text: &str) -> bool {
    let inside = text.strip_prefix('[').and_then(|rest| rest.split_once(['[', ']', '\n']));
    inside.is_some_and(|(inside, _)| inside.contains(':') && !inside.chars().all(|sign| ": ,".contains(sign)))
}

/// Whether `[i][:] for` or `[i][j] for j` comes next.
fn copies_by_index(mut lexer: Lexer) -> bool {
    let [open, _, close, again, index, end, word, counter] = std::array::from_fn(|_| lexer.next().text);
    [open, close, again, end, word] == ["[", "]", "[", "]", "for"] && (index == ":" || index == counter)
}

/// The variables that were made from a puzzle, each with the mention at which it came to differ, if it does.
#[derive(Default)]
pub(super) struct Derived<'a>(Vec<(&'a str, Option<Token<'a>>)>);

impl<'a> Derived<'a> {
    /// Notes what `name` is set to. `value` stands after the `=`.
    pub fn set(&mut self, name: Token<'a>, value: Lexer<'a>, is_watched: &dyn Fn(&str) -> bool) {
        let source = self.source(value, false, is_watched).filter(|_| !name.is_among(HELPERS));
        self.0.retain(|&(known, _)| known != name.text);
        if let Some((table, differs)) = source.filter(|_| self.0.len() < REACH) {
            self.0.push((name.text, differs.then_some(table)));
        }
    }

    /// The table that a value or a call's arguments are made from, and whether they differ from it.
    pub fn source(
        &self,
        mut lexer: Lexer<'a>,
        is_call: bool,
        is_watched: &dyn Fn(&str) -> bool,
    ) -> Option<(Token<'a>, bool)> {
        let (mut depth, mut copied, mut before) = (0, None, [","; 2]);
        let (mut table, mut differs, mut loops, mut measures, mut rebuilds) = (None, false, false, false, false);
        // A loop that only copies names its variables twice in the same order, which leaves just the table.
        let mut unpaired = Vec::new();
        for left in (0..REACH).rev() {
            differs |= begins_with_slice(lexer.rest);
            let token = lexer.next();
            depth += i32::from(matches!(token.kind, Kind::Open(_))) - i32::from(matches!(token.kind, Kind::Close(_)));
            let ends = left == 0 || depth < 0 || depth == 0 && !is_call && (token.ends_line() || token.text == ";");
            if ends || depth == 0 && matches!(token.text, "," | "=") {
                differs |= loops && (rebuilds || !measures) && unpaired.len() > 1;
                if let Some(table) = table.filter(|_| token.text != "=") {
                    // Once the table itself is given, the other arguments are the solver's own.
                    if differs || is_watched(before[0]) && before[1] == "," {
                        return Some((table, differs));
                    }
                    copied = Some((table, false));
                }
                if ends {
                    break;
                }
                (table, differs, loops, measures, rebuilds, before) = (None, false, false, false, false, [","; 2]);
                unpaired.clear();
                continue;
            }
            let derived = self.0.iter().find(|&&(name, _)| name == token.text);
            if (derived.is_some() || is_watched(token.text)) && before[1] != "len" {
                let change = derived.and_then(|&(_, change)| change);
                table = change.or(table).or(Some(token));
                differs |= change.is_some() || lexer.peek().text == "+";
                let is_element = before[0] == "[" && copies_by_index(lexer);
                rebuilds |= lexer.peek().text == "["
                    && before[0] != "in"
                    && !is_element
                    && !lexer.rest.starts_with("[0].length");
            }
            differs |= token.is_among(RESHAPERS)
                || [before[0], token.text] == [".", "T"]
                || before[1] == "concat" && token.text != ")"
                || before[1] == "slice" && token.kind == Kind::Number && token.text != "0";
            measures |= token.is_among(MEASURERS) || token.text == "_";
            loops |= matches!(token.text, "for" | "=>" | "lambda");
            if [before[0], token.text] == [".", "map"] {
                unpaired.clear();
            } else if unpaired.first() == Some(&token.text) {
                unpaired.remove(0);
            } else if (matches!(token.kind, Kind::Word | Kind::Number) || matches!(token.text, "+" | "-"))
                && !(token.is_among(COPIERS) || names_type(token))
            {
                unpaired.push(token.text);
            }
            before = [token.text, before[0]];
        }
        copied
    }
}
