//! Makes the frames of an animation small. Each keeps only what differs from the one before, in at most 255 colours.

use rustc_hash::FxHashMap;

type Pixel = [u8; 4];
type Rgb = [u8; 3];

const MOST_COLOURS: usize = 255;

/// The box around all that changed, as indices into a palette.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Patch {
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub indices: Vec<u8>,
    pub palette: Vec<Rgb>,
}

impl Patch {
    /// The index of a pixel that shows the frame before.
    pub const UNCHANGED: u8 = 0;

    /// `before` is empty for the first frame.
    pub fn between(before: &[Pixel], after: &[Pixel], width: usize) -> Self {
        let changed = |at: usize| before.get(at) != Some(&after[at]);
        let row = |y: usize| y * width..(y + 1) * width;
        let rows: Vec<usize> = (0..after.len() / width).filter(|&y| before.get(row(y)) != after.get(row(y))).collect();
        let (mut left, mut right) = (width - 1, 0);
        let mut counts: FxHashMap<Rgb, u32> = FxHashMap::default();
        for at in rows.iter().flat_map(|&y| row(y)).filter(|&at| changed(at)) {
            (left, right) = (left.min(at % width), right.max(at % width));
            *counts.entry(rgb(after[at])).or_default() += 1;
        }
        // A frame like the last is one unchanged pixel.
        let (left, top, bottom) = (left.min(right), rows.first().map_or(0, |&y| y), rows.last().map_or(0, |&y| y));

        let colours = choose_colours(&counts);
        let nearest = |colour: Rgb| (0..colours.len()).min_by_key(|&at| distance(colours[at], colour)).unwrap_or(0);
        let index: FxHashMap<Rgb, u8> = counts.into_keys().map(|colour| (colour, nearest(colour) as u8 + 1)).collect();
        let indices = (top..=bottom)
            .flat_map(|y| y * width + left..=y * width + right)
            .map(|at| if changed(at) { index[&rgb(after[at])] } else { Self::UNCHANGED })
            .collect();
        Self { left, top, width: right - left + 1, indices, palette: [vec![[0; 3]], colours].concat() }
    }
}

fn rgb([red, green, blue, _]: Pixel) -> Rgb {
    [red, green, blue]
}

fn distance(a: Rgb, b: Rgb) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}

/// The commonest colours come first, and stay exact: a ground that was only near the last frame's would show each
/// patch. The rest are thinned until they fit.
fn choose_colours(counts: &FxHashMap<Rgb, u32>) -> Vec<Rgb> {
    const ALWAYS_EXACT: usize = 48;
    let mut by_count: Vec<(u32, Rgb)> = counts.iter().map(|(&colour, &count)| (count, colour)).collect();
    by_count.sort_unstable_by(|a, b| b.cmp(a));
    let thinned = |apart: u8| {
        let mut kept: Vec<Rgb> = Vec::new();
        for &(_, colour) in &by_count {
            if kept.len() < ALWAYS_EXACT || kept.iter().all(|&other| distance(other, colour) > apart) {
                kept.push(colour);
            }
            if kept.len() > MOST_COLOURS {
                return None;
            }
        }
        Some(kept)
    };
    // No 207 colours are all more than 64 apart.
    [0, 2, 4, 7, 12, 20, 36, 64].into_iter().find_map(thinned).unwrap_or_default()
}
