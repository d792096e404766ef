//! The little that is read from a program's text. It only bears out what a recording shows.

#[derive(Clone, Copy)]
pub(crate) struct Source<'a>(pub &'a str);

pub(super) fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

pub(super) fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|letter| !is_in_name(letter)).filter(|word| !word.is_empty())
}

pub(super) fn is_loop(line: &str) -> bool {
    matches!(words(line).next(), Some("for" | "while"))
}

impl<'a> Source<'a> {
    /// Each line with its number, and without its comment.
    pub fn lines(self) -> impl Iterator<Item = (u32, &'a str)> {
        let code = |line: &'a str| line.split("//").next()?.split("# ").next();
        (1..).zip(self.0.lines().map(move |line| code(line).unwrap_or_default().trim()))
    }

    pub fn line(self, number: u32) -> &'a str {
        self.lines().find(|&(own, _)| own == number).map_or("", |(_, line)| line)
    }
}
