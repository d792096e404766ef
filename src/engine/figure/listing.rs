//! A window on a program, around its lit line.

use super::syntax::{Tone, coloured_lines};
use crate::engine::code::Listing;
use crate::engine::scene::{Align, Face, Pen, Point, Rect, Scene, Text};

const LINE_HEIGHT: f64 = 18.0;
const RIM: f64 = 7.0;
/// The size of the type, from a narrow window to a wide one.
const SIZES: [f64; 2] = [11.0, 13.0];
const USUAL_COLUMNS: f64 = 76.0;
/// The lines kept in sight below the lit one.
const LINES_AFTER: usize = 2;

type Letters = [(char, Tone)];

/// A line of the program, or what has been wrapped of one.
struct Row<'a> {
    /// From 1.
    line: usize,
    wrapped: bool,
    /// In columns.
    indent: usize,
    letters: &'a Letters,
}

pub(super) fn height_of(lines: usize) -> f64 {
    lines as f64 * LINE_HEIGHT + 2.0 * RIM
}

fn columns_of(letter: char) -> f64 {
    Face::Code.width(letter.encode_utf8(&mut [0; 4])) / Face::Code.width(" ")
}

fn indent_of(letters: &Letters) -> usize {
    letters.iter().take_while(|(letter, _)| *letter == ' ').count()
}

/// A long line goes on below, further in, from a space if it has one.
fn wrap(lines: &[Vec<(char, Tone)>], columns: f64) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    for (letters, line) in lines.iter().zip(1..) {
        let own = indent_of(letters);
        let (mut rest, mut wrapped) = (&letters[own..], false);
        while !(wrapped && rest.is_empty()) {
            let indent = own.min(columns as usize / 2) + 4 * usize::from(wrapped);
            let mut used = indent as f64;
            let fits = rest.iter().take_while(|&&(letter, _)| {
                used += columns_of(letter);
                used <= columns
            });
            let mut length = fits.count().max(1).min(rest.len());
            if length < rest.len() {
                length = (1..=length).rfind(|&at| rest[at].0 == ' ').unwrap_or(length);
            }
            rows.push(Row { line, wrapped, indent, letters: &rest[..length] });
            (rest, wrapped) = (&rest[length + indent_of(&rest[length..])..], true);
        }
    }
    rows
}

/// The first row in sight. It heads the outermost block that fits, so the window holds still while a function runs.
fn first_row(rows: &[Row], lit: usize, room: usize) -> usize {
    let Some(at) = rows.iter().position(|row| row.line == lit) else { return 0 };
    let end = rows.iter().rposition(|row| row.line <= lit + LINES_AFTER).unwrap_or(at) + 1;
    let earliest = end.saturating_sub(room).min(at);
    let (mut head, mut indent) = (None, rows[at].indent);
    for (number, row) in rows.iter().enumerate().take(at).skip(earliest).rev() {
        if !row.wrapped && !row.letters.is_empty() && row.indent < indent {
            (head, indent) = (Some(number), row.indent);
        }
    }
    // A line that begins a function is its own head.
    let own = (rows[at].indent == 0 && rows.get(at + 1).is_some_and(|next| next.indent > 0)).then_some(at);
    let first = head.or(own).unwrap_or(at.saturating_sub(room / 2).max(earliest));
    first.min(rows.len().saturating_sub(room))
}

pub(super) fn draw(listing: &Listing, lit: Option<usize>, place: Rect, scene: &mut Scene) {
    let (theme, lines) = (scene.theme, coloured_lines(&listing.source, listing.language));
    let size = (place.size().x / USUAL_COLUMNS / Face::Code.width(" ") * 2.0).floor() / 2.0;
    let size = size.clamp(SIZES[0], SIZES[1]);
    let pitch = size * Face::Code.width(" ");
    let numbers = place.min.x + RIM + pitch * lines.len().to_string().len().max(2) as f64 + 2.0;
    let left = numbers + pitch * 1.5;
    let rows = wrap(&lines, (place.max.x - RIM - left) / pitch);
    let room = ((place.size().y - 2.0 * RIM + 0.5) / LINE_HEIGHT) as usize;

    let ground = theme.paper.toward(theme.faint, 0.16);
    scene.fill(place, 8.0, ground);
    let first = first_row(&rows, lit.or(listing.fault).unwrap_or(1), room);
    for (at, row) in rows.iter().skip(first).take(room).enumerate() {
        let top = place.min.y + RIM + at as f64 * LINE_HEIGHT;
        let band = |width: f64| Rect {
            min: Point::new(place.min.x, top),
            max: Point::new(place.min.x + width, top + LINE_HEIGHT),
        };
        let (is_lit, is_fault) = (lit == Some(row.line), listing.fault == Some(row.line));
        let mark = if is_fault { theme.wrong } else { theme.current };
        if is_lit || is_fault {
            scene.fill(band(place.size().x), 0.0, ground.toward(mark, 0.14));
        }
        if is_lit {
            scene.fill(band(3.5), 0.0, theme.current);
        }
        let middle = top + LINE_HEIGHT / 2.0;
        if !row.wrapped {
            let (color, face) = if is_lit || is_fault { (mark, Face::BoldCode) } else { (theme.muted, Face::Code) };
            let words = row.line.to_string();
            scene.write(Text { at: Point::new(numbers, middle), words, size, color, align: Align::End, face });
            if is_fault {
                scene.cross(Point::new(numbers + pitch * 0.85, middle), 2.2, Pen::solid(theme.wrong, 1.4));
            }
        }
        write_row(row.letters, Point::new(left + row.indent as f64 * pitch, middle), size, scene);
    }
    scene.outline(place, 8.0, Pen::solid(theme.faint, 1.0));
}

/// Each stretch of one colour is a text. So is what follows two spaces, which SVG would close up.
fn write_row(letters: &Letters, mut at: Point, size: f64, scene: &mut Scene) {
    let theme = scene.theme;
    for stretch in letters.chunk_by(|a, b| a.1 == b.1 && (a.0, b.0) != (' ', ' ')) {
        let text: String = stretch.iter().map(|&(letter, _)| letter).collect();
        let color = match stretch[0].1 {
            Tone::Plain => theme.ink,
            Tone::Keyword => theme.directions[0],
            Tone::Literal => theme.directions[1],
            Tone::Comment => theme.muted,
        };
        if !text.trim().is_empty() {
            let start = at + Point::new(indent_of(stretch) as f64 * size * Face::Code.width(" "), 0.0);
            scene.write(Text {
                at: start,
                words: text.trim().into(),
                size,
                color,
                align: Align::Start,
                face: Face::Code,
            });
        }
        at.x += Face::Code.width(&text) * size;
    }
}
