//! What `rolling.rs` does natively, in wasm's SIMD: four bands of four rows advance together, one in each lane.
//!
//! A band needs the routes that leave the band above it, so each lane runs one tile of four columns behind the last.

use std::arch::wasm32::{
    i32x4_shl, i32x4_shr, u32x4, u32x4_add, u32x4_extract_lane, u32x4_min, u32x4_shuffle, u32x4_splat, u32x4_sub, v128,
    v128_andnot, v128_bitselect,
};

use crate::city::{Cell, City, MODULUS};

/// The lanes, the rows of a band, and the columns of a tile.
const SIDE: usize = 4;
/// How far the last lane runs behind the first.
const LAG: usize = SIDE - 1;
/// Routes go straight through no-turn cells, so they fill what lies off the map.
const FILLER: [Cell; SIDE] = [Cell::NoTurn; SIDE];

/// What the lanes cross in one turn. By row of the band and by lane: four cells, the first in the lowest byte.
type Tile = [[u32; SIDE]; SIDE];

pub(crate) fn count(city: &City) -> u32 {
    let across = city.columns().div_ceil(SIDE);
    let mut tiles = vec![[[word(FILLER); SIDE]; SIDE]; across + LAG];
    let mut downs = vec![[0; SIDE]; across + 2 * LAG];
    downs[LAG][0] = 1;
    let filler = vec![Cell::NoTurn; city.columns()];
    for top in (0..city.rows()).step_by(SIDE * SIDE) {
        for offset in 0..SIDE * SIDE {
            let cells = if top + offset < city.rows() { city.row(top + offset) } else { &filler };
            lay(cells, &mut tiles[offset / SIDE..], offset % SIDE, offset / SIDE);
        }
        cross(&tiles, &mut downs);
    }
    downs[LAG..].as_flattened()[city.columns() - 1]
}

#[expect(clippy::inline_always, reason = "inlined, it is one load")]
#[inline(always)]
fn word([first, second, third, fourth]: [Cell; SIDE]) -> u32 {
    u32::from_le_bytes([first as u8, second as u8, third as u8, fourth as u8])
}

#[inline(never)]
fn lay(cells: &[Cell], tiles: &mut [Tile], row: usize, lane: usize) {
    let (whole, rest) = cells.as_chunks();
    let (whole_tiles, last_tiles) = tiles.split_at_mut(whole.len());
    for at in 0..whole.len() {
        whole_tiles[at][row % SIDE][lane % SIDE] = word(whole[at]);
    }
    if !rest.is_empty() {
        let mut last = FILLER;
        last[..rest.len()].copy_from_slice(rest);
        last_tiles[0][row][lane] = word(last);
    }
}

/// From `LAG` on, `downs` holds the routes that come down onto each column, and then those that leave the last band.
#[inline(never)]
#[target_feature(enable = "simd128")]
fn cross(tiles: &[Tile], downs: &mut [[u32; SIDE]]) {
    let modulus = u32x4_splat(MODULUS);
    let mut rights = [u32x4_splat(0); SIDE];
    let mut left_bands = [u32x4_splat(0); SIDE];
    for turn in 0..tiles.len() {
        let [first, second, third, fourth] = &tiles[turn];
        let cells: [v128; SIDE] = [lanes(first), lanes(second), lanes(third), lanes(fourth)];
        // Written out by a macro, since a build for size unrolls no loop.
        macro_rules! cell {
            ($down:ident, $column:literal, $row:literal) => {
                let blocked = i32x4_shr(i32x4_shl(cells[$row], 31 - 8 * $column), 31);
                let no_turn = i32x4_shr(i32x4_shl(cells[$row], 30 - 8 * $column), 31);
                let sum = u32x4_add(rights[$row], v128_andnot($down, no_turn));
                // Below the modulus, the difference wraps round and is the larger.
                rights[$row] = v128_andnot(u32x4_min(sum, u32x4_sub(sum, modulus)), blocked);
                let $down = v128_bitselect($down, rights[$row], no_turn);
            };
        }
        macro_rules! columns {
            ($($column:literal)*) => {$(
                let down = u32x4_shuffle::<3, 4, 5, 6>(u32x4_splat(downs[turn + LAG][$column]), left_bands[$column]);
                cell!(down, $column, 0);
                cell!(down, $column, 1);
                cell!(down, $column, 2);
                cell!(down, $column, 3);
                left_bands[$column] = down;
                downs[turn][$column] = u32x4_extract_lane::<LAG>(down);
            )*};
        }
        columns!(0 1 2 3);
    }
}

#[inline]
#[target_feature(enable = "simd128")]
fn lanes(words: &[u32; SIDE]) -> v128 {
    u32x4(words[0], words[1], words[2], words[3])
}
