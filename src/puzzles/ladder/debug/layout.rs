//! The ways in which programs keep a ladder in an array.

use itertools::{Itertools, iproduct};
use rustc_hash::FxHashMap;

use crate::engine::spot::Spot;
use crate::ladder::Ladder;
use crate::programs::debug::Path;
use crate::programs::debug::recording::{Recording, Value};

/// A row and a gap, counted from 1. It may be off the ladder.
pub(super) type Slot = (i32, i32);
/// The plain values in an array, each with its path.
pub(super) type Leaves = Vec<(Path, i32)>;
type Grid = FxHashMap<(i32, i32), i32>;

/// How an array's values become a grid with two indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Shape {
    /// `a[i][j]`, which covers a set for each row, and a set or a map of pairs.
    Entries,
    /// `a[i][j].field`
    Field(i32),
    /// `j in a[i]`
    Members,
    /// `(i, j) in a`
    Pairs,
    /// `a[i] >> j & 1`
    Bits,
    /// `a[i * (lines + extra) + j]`
    Flat(i32),
}

/// What tells a rung from the other entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Mark {
    Is(i32),
    IsNot(i32),
    /// The entry is its own index plus this: the number of the line across.
    Across(i32),
    /// Both ends hold the same value, which is not this one.
    BothEnds(i32),
}

/// An index is `scale` × the board's number + `offset`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Scale {
    pub scale: i32,
    pub offset: i32,
}

impl Scale {
    fn index(self, number: i32) -> i32 {
        self.scale * number + self.offset
    }

    fn number(self, index: i32) -> Option<i32> {
        let scaled = index.checked_sub(self.offset)?;
        (scaled % self.scale == 0).then_some(scaled / self.scale)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Layout {
    shape: Shape,
    is_transposed: bool,
    pub rows: Scale,
    pub gaps: Scale,
    mark: Mark,
}

pub(super) fn slot_of(spot: Spot) -> Slot {
    (spot.row as i32, spot.column as i32)
}

/// A slot above or left of the ladder is drawn just off its edge.
pub(super) fn spot_of((row, gap): Slot) -> Spot {
    Spot::new(row.max(0) as usize, gap.max(0) as usize)
}

pub(super) fn reach(ladder: &Ladder) -> usize {
    2 * ladder.rows().max(ladder.lines()) + 4
}

pub(super) fn leaves(recording: &Recording, root: Value, at: u32, ladder: &Ladder) -> Leaves {
    let mut leaves = Vec::new();
    recording.walk(root, Path::default(), at, reach(ladder), &mut |path, value, _| {
        leaves.extend(recording.code(value).map(|code| (path, code)));
    });
    leaves
}

impl Shape {
    fn grid(self, leaves: &Leaves, lines: usize) -> Grid {
        if self == Self::Pairs {
            let pair = |((first, i), (second, j)): (&(Path, i32), &(Path, i32))| {
                matches!((&**first, &**second), (&[one, 0], &[other, 1]) if one == other).then_some(((*i, *j), 1))
            };
            return leaves.iter().tuple_windows().filter_map(pair).collect();
        }
        let mut grid = Grid::default();
        for &(path, value) in leaves {
            match (self, &*path) {
                (Self::Members, &[i, _]) => grid.extend([((i, value), 1)]),
                (Self::Bits, &[i]) => grid.extend((0..31).filter(|j| value >> j & 1 == 1).map(|j| ((i, j), 1))),
                _ => grid.extend(self.indices(&path, lines).map(|indices| (indices, value))),
            }
        }
        grid
    }

    /// The two indices of the entry at a path, if they do not depend on its value.
    fn indices(self, path: &[i32], lines: usize) -> Option<(i32, i32)> {
        match (self, path) {
            (Self::Entries, &[i, j]) => Some((i, j)),
            (Self::Field(field), &[i, j, key]) if key == field => Some((i, j)),
            (Self::Flat(extra), &[index]) => Some((index / (lines as i32 + extra), index % (lines as i32 + extra))),
            _ => None,
        }
    }
}

impl Layout {
    /// Every layout under which these values are exactly this ladder, the plainest first.
    pub fn fitting(leaves: &Leaves, ladder: &Ladder) -> Vec<Self> {
        let given: Vec<Slot> = ladder.rungs().map(slot_of).collect();
        let empty_row = (1..=ladder.rows()).find(|&row| ladder.row_flags(row) == 0);
        let (Some(&first), Some(empty_row)) = (given.first(), empty_row) else { return Vec::new() };
        let fields = leaves.iter().filter(|(path, _)| path.len() == 3).map(|(path, _)| Shape::Field(path[2]));
        let shapes = [Shape::Entries, Shape::Members, Shape::Pairs, Shape::Bits].into_iter();
        let mut layouts = Vec::new();
        for shape in shapes.chain((-1..=2).map(Shape::Flat)).chain(fields.unique().take(4)) {
            let grid = shape.grid(leaves, ladder.lines());
            for frame in Self::frames(shape).filter(|_| !grid.is_empty()) {
                let entry = |slot| grid.get(&frame.indices(slot)).copied();
                let blank = |(_, gap): Slot| entry((empty_row as i32, gap));
                let stands_out = |&rung: &Slot| entry(rung).is_some() && entry(rung) != blank(rung);
                let Some(value) = entry(first).filter(|_| given.iter().all(stands_out)) else { continue };
                let (blank, across) = (blank(first).unwrap_or(0), value.wrapping_sub(frame.gaps.index(first.1)));
                let marks = [Mark::Is(value), Mark::IsNot(blank), Mark::Across(across), Mark::BothEnds(blank)];
                layouts.extend(marks.map(|mark| Self { mark, ..frame }).into_iter().filter(|layout| {
                    let rungs = layout.rungs_in(&grid).unwrap_or_default();
                    rungs.iter().filter(|&&slot| ladder.contains(spot_of(slot))).eq(&given)
                }));
            }
        }
        layouts
    }

    /// The ways to list a few slots.
    pub fn of_lists() -> Vec<Self> {
        let is_plain = |layout: &Self| {
            layout.rows.scale == 1 && layout.gaps.scale == 1 && layout.rows == layout.gaps && layout.rows.offset < 1
        };
        [Shape::Pairs, Shape::Entries].into_iter().flat_map(Self::frames).filter(is_plain).collect()
    }

    /// Rows and gaps that start alike come first, so that a rung marked at both ends is read at its left.
    fn frames(shape: Shape) -> impl Iterator<Item = Self> {
        let rows = [(1, 0), (1, -1), (1, 1), (2, 0), (2, -1), (2, -2)];
        let gaps = [(1, 0), (1, -1), (1, 1), (2, 0), (2, -1), (2, 1), (2, -2)];
        let scales = iproduct!(rows, gaps).sorted_by_key(|&(rows, gaps)| (rows.0 + gaps.0, rows != gaps));
        iproduct!(scales, [false, true]).map(move |((rows, gaps), is_transposed)| Self {
            shape,
            is_transposed,
            rows: Scale { scale: rows.0, offset: rows.1 },
            gaps: Scale { scale: gaps.0, offset: gaps.1 },
            mark: Mark::Is(1),
        })
    }

    fn indices(&self, (row, gap): Slot) -> (i32, i32) {
        let (i, j) = (self.rows.index(row), self.gaps.index(gap));
        if self.is_transposed { (j, i) } else { (i, j) }
    }

    fn slot(&self, (i, j): (i32, i32)) -> Option<Slot> {
        let (i, j) = if self.is_transposed { (j, i) } else { (i, j) };
        self.rows.number(i).zip(self.gaps.number(j))
    }

    /// The slot that the entry at a path stands for.
    pub fn slot_at(&self, path: &[i32], ladder: &Ladder) -> Option<Slot> {
        self.slot(self.shape.indices(path, ladder.lines())?)
    }

    /// The marked slots in order, unless a rung is half written.
    pub fn rungs(&self, leaves: &Leaves, ladder: &Ladder) -> Option<Vec<Slot>> {
        self.rungs_in(&self.shape.grid(leaves, ladder.lines()))
    }

    fn rungs_in(&self, grid: &Grid) -> Option<Vec<Slot>> {
        let is_marked = |&((_, gap), value): &(Slot, i32)| match self.mark {
            Mark::Is(mark) => value == mark,
            Mark::IsNot(blank) | Mark::BothEnds(blank) => value != blank,
            Mark::Across(step) => value == self.gaps.index(gap).wrapping_add(step),
        };
        let entries = grid.iter().filter_map(|(&indices, &value)| Some((self.slot(indices)?, value)));
        let marked = entries.filter(is_marked).sorted_unstable().collect_vec();
        if !matches!(self.mark, Mark::BothEnds(_)) {
            return Some(marked.into_iter().map(|(slot, _)| slot).collect());
        }
        let pair = |ends: &[(Slot, i32)]| {
            let &[(left, one), (right, other)] = ends else { return None };
            (one == other && right == (left.0, left.1.saturating_add(1))).then_some(left)
        };
        marked.chunks(2).map(pair).collect()
    }
}
