//! Shades for heat maps. They follow the true counts, since the modular ones look like noise.

use super::{Cell, City};

/// A route of this many moves has fewer ways than a float can count.
const MOST_MOVES_FOR_FLOATS: usize = 1020;
/// The scale of shades spans at least this many doublings, so that a few routes do not look like many.
const LEAST_RANGE: usize = 4;

/// A rough count of any size: `value × 2^(512 × scale)`.
#[derive(Clone, Copy, Default)]
struct Rough {
    value: f64,
    scale: i32,
}

impl Rough {
    /// 2^512.
    const STEP: f64 = f64::from_bits((1023 + 512) << 52);

    fn plus(self, other: Self) -> Self {
        let (large, small) = if self.scale >= other.scale { (self, other) } else { (other, self) };
        let value = match large.scale - small.scale {
            0 => large.value + small.value,
            1 => large.value + small.value / Self::STEP,
            _ => large.value,
        };
        if value < Self::STEP {
            Self { value, ..large }
        } else {
            Self { value: value / Self::STEP, scale: large.scale + 1 }
        }
    }

    /// Its base-2 logarithm to about 0.01, read off the float's bits. Zero gives a huge negative number.
    fn log(self) -> f32 {
        if self.value == 0.0 {
            return f32::MIN / 4.0;
        }
        let high = (self.value.to_bits() >> 32) as i32;
        let fraction = (high & 0xf_ffff) as f32 / 1_048_576.0;
        ((high >> 20) - 1023 + 512 * self.scale) as f32 + fraction + 0.346 * fraction * (1.0 - fraction)
    }
}

/// Row by row, the routes that may leave each cell downward and rightward.
fn sweep(city: &City, mut visit: impl FnMut(Cell, Rough, Rough)) {
    let mut downs = vec![Rough::default(); city.columns()];
    downs[0].value = 1.0;
    for row in 0..city.rows() {
        let mut right = Rough::default();
        for (down, &cell) in downs.iter_mut().zip(city.row(row)) {
            if cell != Cell::NoTurn {
                right = if cell == Cell::Free { down.plus(right) } else { Rough::default() };
                *down = right;
            }
            visit(cell, *down, right);
        }
    }
}

/// For each cell, how many routes reach it: 0 for none, then 1 to 255 on a log scale.
pub(super) fn reach(city: &City) -> Vec<u8> {
    if city.rows() + city.columns() <= MOST_MOVES_FOR_FLOATS {
        return reach_in_floats(city);
    }
    let mut logs = Vec::with_capacity(city.cells().len());
    let mut most = LEAST_RANGE as f32;
    sweep(city, |cell, down, right| {
        let log = if cell == Cell::NoTurn { down.plus(right) } else { down }.log();
        most = if log > most { log } else { most };
        logs.push(log);
    });
    let scale = 254.0 / most;
    logs.into_iter().map(|log| (1.5 + log * scale) as u8).collect()
}

/// The same for any map of contest size, fast enough to run on each move of a brush.
fn reach_in_floats(city: &City) -> Vec<u8> {
    // The top bits of a float are its logarithm in sixteenths.
    const ONE: usize = 1023 * 16;
    let (cells, columns) = (city.cells(), city.columns());
    let (mut logs, mut downs) = (vec![0u16; cells.len()], vec![0.0f64; columns]);
    downs[0] = 1.0;
    let (mut right, mut column, mut most) = (0.0, 0, (ONE + LEAST_RANGE * 16) as u16);
    for index in 0..cells.len() {
        let arriving = if cells[index] == Cell::Blocked { 0.0 } else { downs[column] + right };
        if cells[index] != Cell::NoTurn {
            (downs[column], right) = (arriving, arriving);
        }
        logs[index] = (arriving.to_bits() >> 48) as u16;
        most = if logs[index] > most { logs[index] } else { most };
        (column, right) = if column + 1 == columns { (0, 0.0) } else { (column + 1, right) };
    }
    let scale = (254 << 16) / (usize::from(most) - ONE);
    let mut shades = vec![0; cells.len()];
    for index in 0..cells.len() {
        if logs[index] != 0 {
            shades[index] = 1 + (((usize::from(logs[index]) - ONE) * scale) >> 16) as u8;
        }
    }
    shades
}

/// For each cell, the share of all routes that pass through it: 0 for none, then 1 to 255 by its square root.
pub(super) fn traffic(city: &City) -> Vec<u8> {
    let mut onward = Vec::with_capacity(city.cells().len());
    sweep(&city.reversed(), |_, down, right| onward.push([down.log(), right.log()]));
    let all = onward[onward.len() - 1][0];
    let mut shades = Vec::with_capacity(onward.len());
    sweep(city, |cell, down, right| {
        let [on_down, on_right] = onward.pop().unwrap_or_default();
        // A free cell's two counts are the same routes.
        let ways = [down.log() + on_down, if cell == Cell::NoTurn { right.log() + on_right } else { f32::MIN }];
        let share: f32 = ways.iter().map(|log| (log - all).exp2()).sum();
        shades.push(if ways.iter().all(|&log| log < 0.0) { 0 } else { (1.5 + 254.0 * share.sqrt()) as u8 });
    });
    shades
}
