//! The steps and routes below every call of `dfs` or `recursion`.
//!
//! On 500 × 500 these are half a million numbers of up to 1,000 bits. Making a `BigUint` of each would cost far more
//! than the sums, so they lie side by side as bare digits, and only those that a seek reads become numbers.

use num_bigint::BigUint;

use crate::city::state::Visit;
use crate::city::{Cell, City};
use crate::engine::trace::Tally;

/// One digit in base 2^64 of the steps, and the same digit of the routes, which are never more.
type Digits = [u64; 2];

/// Each move at most doubles a size.
const MOST_DIGITS: usize = (2 * City::CONTEST_SIDE + 2).div_ceil(64);

/// The size of one call, lowest digits first. Those from `length` on are 0.
#[derive(Clone, Copy, Default)]
struct Size {
    length: usize,
    digits: [Digits; MOST_DIGITS],
}

struct Row {
    digits: Box<[Digits]>,
    /// For each cell and direction, where its digits start and end.
    spans: Vec<[[u16; 2]; 2]>,
}

const _: () = assert!(2 * City::CONTEST_SIDE * MOST_DIGITS <= u16::MAX as usize);

pub(crate) struct Sizes {
    forward: bool,
    /// Calls are counted from where routes end. For `dfs` that is the goal, so its map is turned half a circle.
    rows: Vec<Row>,
}

impl Sizes {
    pub fn new(city: &City, forward: bool) -> Self {
        let mut counter = Counter {
            above: vec![Size::default(); city.columns()],
            room: vec![[0, 0]; 2 * city.columns() * MOST_DIGITS],
            // `recursion` calls a blocked cell and returns, and `dfs` never enters one.
            blocked_steps: if forward { 0 } else { 2 },
        };
        // One route ends here, and `dfs` takes a step to count it.
        counter.above[0].digits[0] = [forward.into(), 1];
        let row = |row| {
            let mut cells = city.row(if forward { city.rows() - 1 - row } else { row }).to_vec();
            if forward {
                cells.reverse();
            }
            counter.row(&cells)
        };
        Self { forward, rows: (0..city.rows()).map(row).collect() }
    }

    /// The steps of a call, and as the first count, its routes.
    pub fn of(&self, Visit { spot, direction }: Visit) -> Tally {
        let row = &self.rows[if self.forward { self.rows.len() - 1 - spot.row } else { spot.row }];
        let column = if self.forward { row.spans.len() - 1 - spot.column } else { spot.column };
        let [start, end] = row.spans[column][direction as usize];
        let digits = &row.digits[usize::from(start)..usize::from(end)];
        // A `BigUint` is made of half digits.
        let mut halves = [[0; 2 * MOST_DIGITS]; 2];
        let mut length = 0;
        while length < 2 * digits.len() {
            let [steps, routes] = digits[length / 2];
            (halves[0][length], halves[0][length + 1]) = (steps as u32, (steps >> 32) as u32);
            (halves[1][length], halves[1][length + 1]) = (routes as u32, (routes >> 32) as u32);
            length += 2;
        }
        let (steps, routes) = (BigUint::from_slice(&halves[0][..length]), BigUint::from_slice(&halves[1][..length]));
        Tally { steps, counts: [routes, BigUint::ZERO] }
    }

    pub fn bytes(&self) -> usize {
        self.rows.iter().map(|row| size_of_val(&*row.digits) + size_of_val(&*row.spans)).sum()
    }
}

/// Counts a small city and writes to as much memory as a contest-size one takes. The first real count is otherwise
/// several times slower: a browser optimises only code that has run, and maps only pages that have been written to.
#[cfg(target_arch = "wasm32")]
pub(crate) fn warm_up() {
    const SIDE: usize = 250;
    const CONTEST_BYTES: usize = 20 << 20;
    std::hint::black_box(City::new(SIDE, SIDE).ok().map(|city| Sizes::new(&city, true)));
    let mut memory = Vec::new();
    if memory.try_reserve_exact(CONTEST_BYTES / 4096).is_ok() {
        memory.resize(CONTEST_BYTES / 4096, [1u8; 4096]);
    }
    std::hint::black_box(memory);
}

struct Counter {
    /// For each column, the size of the call that the next row makes on this one.
    above: Vec<Size>,
    /// Room for the digits of one row.
    room: Vec<Digits>,
    blocked_steps: u64,
}

impl Counter {
    #[inline(never)]
    fn row(&mut self, cells: &[Cell]) -> Row {
        let mut left = Size::default();
        let mut spans = vec![[[0; 2]; 2]; cells.len()];
        let mut end = 0;
        for column in 0..cells.len() {
            let (above, start) = (&mut self.above[column], end);
            match cells[column] {
                Cell::Free => end += join(above, &mut left, &mut self.room[end..]),
                Cell::Blocked => {
                    *above = Size::default();
                    above.digits[0][0] = self.blocked_steps;
                    above.length = 1;
                    left = *above;
                    self.room[end] = above.digits[0];
                    end += 1;
                }
                Cell::NoTurn => {
                    let middle = start + pass(above, &mut self.room[start..]);
                    end = middle + pass(&mut left, &mut self.room[middle..]);
                    spans[column] = [[start as u16, middle as u16], [middle as u16, end as u16]];
                    continue;
                }
            }
            spans[column] = [[start as u16, end as u16], [start as u16, end as u16]];
        }
        Row { digits: self.room[..end].into(), spans }
    }
}

/// A call's own two steps come in as the first carry.
const OWN: Digits = [2, 0];

/// Makes both sizes that of a call that makes both, and writes it to `out`. Returns its length.
#[inline(never)]
fn join(above: &mut Size, left: &mut Size, out: &mut [Digits]) -> usize {
    let longer = if above.length > left.length { above.length } else { left.length };
    let [mut step_carry, mut route_carry] = OWN;
    let mut at = 0;
    while at < longer || step_carry != 0 {
        let steps = add(above.digits[at][0], left.digits[at][0], &mut step_carry);
        let routes = add(above.digits[at][1], left.digits[at][1], &mut route_carry);
        (above.digits[at], left.digits[at], out[at]) = ([steps, routes], [steps, routes], [steps, routes]);
        at += 1;
    }
    (above.length, left.length) = (at, at);
    at
}

/// Makes a size that of a call that makes only this one, and writes it to `out`. Returns its length.
#[inline(never)]
fn pass(size: &mut Size, out: &mut [Digits]) -> usize {
    let [mut carry, _] = OWN;
    let mut at = 0;
    while at < size.length || carry != 0 {
        let steps = add(size.digits[at][0], 0, &mut carry);
        size.digits[at][0] = steps;
        out[at] = [steps, size.digits[at][1]];
        at += 1;
    }
    size.length = at;
    at
}

#[expect(clippy::inline_always, reason = "a build for size would call it for every digit")]
#[inline(always)]
fn add(first: u64, second: u64, carry: &mut u64) -> u64 {
    let both = first.wrapping_add(second);
    let sum = both.wrapping_add(*carry);
    *carry = u64::from(both < first) + u64::from(sum < both);
    sum
}
