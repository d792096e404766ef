//! Cuts a text into tokens. A lexer is only a position, so to look ahead is to copy it.

use std::iter;

use super::fast;
use crate::engine::error::{InputError, TextFault, excerpt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Digits, or what was meant as digits: `-1`, `1.5` and `2O` too, so that none is mistaken for a word.
    Number,
    Word,
    Open(char),
    Close(char),
    Comma,
    Tab,
    /// `;`, `|` or `/`, which may stand between cells or between rows.
    Divider,
    Quote,
    /// `=` or `:`, between a name and its value.
    Assign,
    /// `->`, `=>` or `==`, before an answer.
    Arrow,
    /// A bullet, prompt, rule, fence or tag.
    Mark,
    /// A whole comment, with its marks.
    Comment,
    Ellipsis,
    Symbol,
    /// A line break, or one spelled `\n` or `<br>`, which the line count ignores.
    Newline,
    End,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub line: usize,
}

impl<'a> Token<'a> {
    /// What a comment says.
    pub fn inside(self) -> Lexer<'a> {
        let block = BLOCKS.iter().find_map(|(open, close)| Some(self.text.strip_prefix(open)?.trim_end_matches(close)));
        Lexer::new(block.unwrap_or(self.text).trim_start_matches(['#', '/', '!']), self.line)
    }

    pub fn ends_line(self) -> bool {
        matches!(self.kind, Kind::Newline | Kind::End)
    }

    /// Whether it is one of the words in `list`, in any case.
    pub fn is_among(self, list: &str) -> bool {
        let mut words = list.as_bytes().split(|&byte| byte == b' ');
        self.kind == Kind::Word && words.any(|known| known.eq_ignore_ascii_case(self.text.as_bytes()))
    }

    /// A comment, unless it is the `// ...` that stands for what was left out.
    pub fn is_remark(self) -> bool {
        self.kind == Kind::Comment && self.inside().peek().kind != Kind::Ellipsis
    }

    pub fn closes(self, open: Self) -> bool {
        matches!((open.kind, self.kind), (Kind::Open(opened), Kind::Close(closed)) if opened == closed)
    }

    pub fn separates(self) -> bool {
        matches!(self.kind, Kind::Comma | Kind::Tab | Kind::Divider)
    }

    /// A word of two letters or more. A lone letter may be a mistyped cell.
    pub fn is_long_word(self) -> bool {
        let mut letters = self.text.chars().filter(|&c| !fold(c).is_ascii_digit());
        self.kind == Kind::Word && (letters.next().is_some_and(|c| c >= '\u{3400}') || letters.next().is_some())
    }

    /// The error for this token standing where a number belongs.
    pub fn misplaced(self) -> InputError {
        let found = excerpt(self.text);
        match self.kind {
            Kind::Ellipsis => TextFault::Ellipsis {},
            Kind::Open(_) | Kind::Close(_) => TextFault::UnbalancedBracket { found },
            Kind::Comment if self.text.contains(char::is_alphabetic) => TextFault::WordsBetweenRows { found },
            _ => TextFault::NotANumber { found },
        }
        .at(self.line)
    }
}

/// The ASCII character that `c` stands for, or `c` itself.
pub(super) fn fold(c: char) -> char {
    let shifted = |from: char, to: u8| char::from((c as u32 - from as u32) as u8 + to);
    if c.is_ascii() {
        return if matches!(c, '\u{b}' | '\u{c}' | '\u{1a}') { ' ' } else { c };
    }
    match c {
        '！'..='～' => shifted('！', b'!'),
        '\u{660}'..='\u{669}' => shifted('\u{660}', b'0'),
        '\u{6f0}'..='\u{6f9}' => shifted('\u{6f0}', b'0'),
        '\u{966}'..='\u{96f}' => shifted('\u{966}', b'0'),
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{2000}'..='\u{200f}' | '\u{202a}'..='\u{202f}' | '\u{205f}'..='\u{2069}' => ' ',
        _ if c.is_whitespace() || "\u{ad}\u{180e}\u{2800}\u{3164}\u{feff}".contains(c) => ' ',
        '\u{2010}'..='\u{2015}' | '−' | '─' | '━' | '═' => '-',
        '‘'..='‟' => '"',
        '、' => ',',
        '│' | '┃' | '║' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        '•' | '·' | '※' | '■'..='◿' => '*',
        '〉' | '\u{232a}' | '⟩' | '›' | '》' => ':',
        '〈' | '\u{2329}' | '⟨' | '‹' | '《' => '<',
        '【' | '「' => '[',
        '】' | '」' => ']',
        _ => c,
    }
}

/// Takes a folded character. Blocks stand in for Unicode's tables, which would outweigh the reader.
fn is_word_part(c: char) -> bool {
    let is_symbol = matches!(c, '\0'..='¿' | '×' | '\u{2000}'..='\u{2bff}' | '\u{3000}'..='\u{303f}' | '\u{1f000}'..);
    c.is_ascii_alphanumeric() || c == '_' || !is_symbol
}

fn at_digit(text: &str) -> bool {
    text.starts_with(|c| fold(c).is_ascii_digit())
}

fn looks_like_digit(c: char) -> bool {
    c.is_ascii_digit() || matches!(c, 'O' | 'o' | 'l' | 'I' | 'О' | 'о' | 'Ο' | 'ο' | 'ㅇ')
}

const BLOCKS: [(&str, &str); 2] = [("/*", "*/"), ("<!--", "-->")];

/// Spellings from string literals, Markdown, HTML and other languages.
const SPELLINGS: [(Kind, &[&str]); 10] = [
    (Kind::Newline, &["\\r\\n", "\\n", "<br>", "<br/>", "<br />"]),
    (Kind::Tab, &["\\t"]),
    (Kind::Open('['), &["\\["]),
    (Kind::Close('['), &["\\]"]),
    (Kind::Quote, &["\\\""]),
    (Kind::Mark, &["<pre>", "</pre>", "<code>", "</code>", "-->", "*/", "(*", "*)", "...:"]),
    (Kind::Arrow, &["->", "=>"]),
    (Kind::Assign, &[":="]),
    (Kind::Symbol, &["::"]),
    (Kind::Ellipsis, &[". . ."]),
];

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Lexer<'a> {
    pub rest: &'a str,
    pub line: usize,
    pub at_line_start: bool,
    /// Whether a line has begun with `>`. From then on, `...` before more text is a prompt too.
    prompted: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, line: usize) -> Self {
        Self { rest: text, line, at_line_start: true, prompted: false }
    }

    /// The tokens from here to the end of the line.
    pub fn rest_of_line(mut self) -> impl Iterator<Item = Token<'a>> + Clone {
        iter::repeat_with(move || self.next()).take_while(|token| !token.ends_line())
    }

    /// The text from here to a later position, without spaces at its ends.
    pub fn trimmed_until(self, later: Self) -> &'a str {
        self.until(later).trim_matches(|c| matches!(fold(c), ' ' | '\t'))
    }

    /// The text from here to a later position.
    pub fn until(self, later: Self) -> &'a str {
        &self.rest[..self.rest.len() - later.rest.len()]
    }

    pub fn peek(mut self) -> Token<'a> {
        self.next()
    }

    pub fn next_if(&mut self, wanted: impl Fn(Token<'a>) -> bool) -> Option<Token<'a>> {
        let mut ahead = *self;
        Some(ahead.next()).filter(|&token| token.kind != Kind::End && wanted(token)).inspect(|_| *self = ahead)
    }

    pub fn eat(&mut self, kind: Kind) -> bool {
        self.next_if(|token| token.kind == kind).is_some()
    }

    pub fn skip(&mut self, unwanted: impl Fn(Token<'a>) -> bool) {
        while self.next_if(&unwanted).is_some() {}
    }

    pub fn next(&mut self) -> Token<'a> {
        while self.take_while(|c| c == ' ') > 0 || self.take_text("&nbsp;") {}
        let start = *self;
        let number = fast::number(self.rest).inspect(|&(_, rest)| self.rest = rest);
        let (kind, text) =
            number.map_or_else(|| (self.take_token(), start.until(*self)), |(text, _)| (Kind::Number, text));
        self.prompted |= self.at_line_start && text.starts_with('>');
        self.at_line_start = kind == Kind::Newline || self.at_line_start && kind == Kind::Tab;
        Token { kind, text, line: start.line }
    }

    fn take_comment(&mut self) -> bool {
        let start = *self;
        if let Some((_, close)) = BLOCKS.iter().find(|(open, _)| self.take_text(open)) {
            self.rest = self.rest.split_once(close).map_or("", |(_, after)| after);
            let text = start.until(*self);
            self.line += text.matches('\n').count().max(text.matches('\r').count());
            return true;
        }
        let line = self.rest.bytes().take(200).take_while(|byte| !matches!(byte, b'\r' | b'\n'));
        let count = |brackets: &[u8]| line.clone().filter(|byte| brackets.contains(byte)).count();
        // `#N/A` and `#REF!` are cells. Within a line, `#1` is a number, and `n // 2)` or `"#")` is code.
        let is_comment = match self.rest.as_bytes() {
            [b'#', b'A'..=b'Z', b'A'..=b'Z' | b'/', ..] => false,
            [b'#', b'0'..=b'9', ..] => self.at_line_start,
            [b'#', ..] | [b'/', b'/', ..] => self.at_line_start || count(b")]}") <= count(b"([{"),
            _ => false,
        };
        self.rest = &self.rest[if is_comment { fast::line_length(self.rest) } else { 0 }..];
        is_comment
    }

    fn take_token(&mut self) -> Kind {
        if self.rest.starts_with(['#', '/', '<']) && self.take_comment() {
            return Kind::Comment;
        }
        if self.prompted && self.at_line_start && self.take_text("... ") {
            return Kind::Mark;
        }
        if self.rest.starts_with(['\\', '<', '-', '*', '(', '=', ':', '.'])
            && let Some(&(kind, _)) = SPELLINGS.iter().find(|(_, all)| all.iter().any(|text| self.take_text(text)))
        {
            return kind;
        }
        let start = *self;
        let mut chars = self.rest.chars();
        let Some(first) = chars.next().map(fold) else { return Kind::End };
        self.rest = chars.as_str();
        match first {
            '\r' | '\n' => {
                // A Windows file that was converted twice has `\r\r\n`.
                _ = first == '\r' && (self.take_text("\n") || self.take_text("\r\n"));
                self.line += 1;
                Kind::Newline
            }
            '(' | '[' | '{' => Kind::Open(first),
            ')' => Kind::Close('('),
            ']' => Kind::Close('['),
            '}' => Kind::Close('{'),
            ',' => Kind::Comma,
            '\t' => Kind::Tab,
            '/' if self.take_while(|c| c == '/') > 0 => Kind::Mark,
            ';' | '|' | '/' => Kind::Divider,
            '`' | '~' if self.take_while(|c| c == first) >= 2 => {
                if self.rest.starts_with(|c: char| c.is_ascii_alphabetic()) {
                    self.take_while(|c| c.is_ascii_alphanumeric() || c == '+');
                }
                Kind::Mark
            }
            '"' | '\'' | '`' => Kind::Quote,
            ':' => Kind::Assign,
            '=' => match self.take_while(|c| c == '=') {
                0 => Kind::Assign,
                1 | 2 => Kind::Arrow,
                _ => Kind::Mark,
            },
            '→' | '⇒' | '➡' => Kind::Arrow,
            '…' | '‥' | '⋮' | '⋯' | '⋱' => Kind::Ellipsis,
            '.' if self.take_while(|c| c == '.') > 0 => Kind::Ellipsis,
            '-' | '.' if at_digit(self.rest) => self.take_word(start, true),
            '#' | '*' | '-' | '+' | '%' | '<' | '>' | '\\' | '~' => {
                self.take_while(|c| c == first);
                Kind::Mark
            }
            _ if is_word_part(first) => self.take_word(start, false),
            _ => Kind::Symbol,
        }
    }

    fn take_word(&mut self, start: Self, signed: bool) -> Kind {
        self.take_while(is_word_part);
        let mut chars = start.until(*self).chars().map(fold);
        let has_power = matches!(start.rest.as_bytes(), [b'0'..=b'9', b'e' | b'E', b'+' | b'0', ..]);
        if !signed && !has_power && !chars.clone().all(looks_like_digit) {
            return if chars.all(|c| c == '_') { Kind::Mark } else { Kind::Word };
        }
        // A fraction, a range or a date is one token, so that its parts are not taken for two numbers.
        let is_joint = |c, taken: &str| matches!(fold(c), '.' | '/' | '-') || c == '+' && taken.ends_with(['e', 'E']);
        while let Some(rest) = self.rest.strip_prefix(|c| is_joint(c, start.until(*self))).filter(|rest| at_digit(rest))
        {
            self.rest = rest;
            self.take_while(is_word_part);
        }
        Kind::Number
    }

    pub fn take_text(&mut self, text: &str) -> bool {
        self.rest.strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }

    /// Returns the bytes taken.
    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> usize {
        let before = self.rest.len();
        self.rest = self.rest.trim_start_matches(|c| wanted(fold(c)));
        before - self.rest.len()
    }
}
