//! Sets sentences and titles in centred lines.

use crate::engine::scene::{Align, Face, Point, Rect, Scene, Text};

const LEADING: f64 = 1.45;
const SMALLEST: f64 = 8.0;

#[derive(Clone, Copy)]
pub(super) struct Style {
    size: f64,
    face: Face,
    muted: bool,
}

impl Style {
    pub const TITLE: Self = Self { size: 15.0, face: Face::Bold, muted: false };
    pub const SENTENCE: Self = Self { size: 15.0, face: Face::Plain, muted: false };
    pub const NOTE: Self = Self { size: 12.0, face: Face::Plain, muted: true };

    /// No font is at hand, so this allows for the widest that is likely: `DejaVu Sans`.
    pub fn width_of(self, text: &str) -> f64 {
        let advance = |letter: char| match letter {
            ' ' | '\u{a0}' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | ';' | '\'' | '·' => 0.32,
            'f' | 'r' | 't' | '(' | ')' | '[' | ']' | '-' | '/' => 0.41,
            'm' | 'w' | 'M' | 'W' | '+' | '=' => 0.92,
            'A'..='Z' => 0.72,
            'a'..='z' => 0.62,
            _ if letter.is_ascii() => 0.64,
            _ => 1.0,
        };
        text.chars().map(advance).sum::<f64>() * self.size * if self.face == Face::Bold { 1.13 } else { 1.0 }
    }

    pub fn height_of(self, text: &str, measure: f64) -> f64 {
        self.lines(text, measure).len() as f64 * self.size * LEADING
    }

    /// A text that is too long for its place gets smaller type.
    pub fn write(mut self, text: &str, place: Rect, scene: &mut Scene) {
        let room = place.size();
        while self.size > SMALLEST && self.height_of(text, room.x) > room.y + 0.5 {
            self.size -= 0.5;
        }
        // Lines of about one length read better than a full one and a stray word.
        let count = self.lines(text, room.x).len();
        let measures = (12..20).map(|twentieths| room.x * f64::from(twentieths) / 20.0);
        let measure = measures.filter(|_| count > 1).find(|&less| self.lines(text, less).len() == count);
        for (at, line) in self.lines(text, measure.unwrap_or(room.x)).into_iter().enumerate() {
            let middle = Point::new(place.centre().x, place.min.y + (at as f64 + 0.5) * self.size * LEADING);
            self.put(line, middle, Align::Middle, scene);
        }
    }

    pub fn put(self, words: String, at: Point, align: Align, scene: &mut Scene) {
        if !words.is_empty() {
            let color = if self.muted { scene.theme.muted } else { scene.theme.ink };
            scene.write(Text { at, words, size: self.size, color, align, face: self.face });
        }
    }

    /// At least one. A word is broken only if it is longer than a line, and a pair such as `(2, 3)` is one word.
    fn lines(self, text: &str, measure: f64) -> Vec<String> {
        let mut words: Vec<String> = Vec::new();
        for word in text.split_ascii_whitespace() {
            match words.last_mut() {
                Some(last) if opens_pair(last) => last.extend([" ", word]),
                _ => words.push(word.into()),
            }
        }
        let (mut lines, mut line) = (Vec::new(), String::new());
        for word in words {
            if !line.is_empty() {
                if self.width_of(&line) + self.width_of(" ") + self.width_of(&word) <= measure {
                    line.push(' ');
                } else {
                    lines.push(std::mem::take(&mut line));
                }
            }
            for letter in word.chars() {
                if !line.is_empty()
                    && self.width_of(&line) + self.width_of(letter.encode_utf8(&mut [0; 4])) > measure + 0.01
                {
                    lines.push(std::mem::take(&mut line));
                }
                line.push(letter);
            }
        }
        lines.push(line);
        lines
    }
}

fn opens_pair(word: &str) -> bool {
    word.strip_prefix('(').and_then(|rest| rest.strip_suffix(',')).is_some_and(|row| row.parse::<i64>().is_ok())
}
