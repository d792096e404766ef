//! Four cells to a byte, the first in the lowest bits. Every edit, link and stored city goes through here.

use crate::city::Cell;

pub(crate) fn pack(cells: &[Cell]) -> Vec<u8> {
    let (whole, rest) = cells.as_chunks::<4>();
    let mut bytes = vec![0; whole.len()];
    for (byte, &[first, second, third, fourth]) in bytes.iter_mut().zip(whole) {
        *byte = first as u8 | (second as u8) << 2 | (third as u8) << 4 | (fourth as u8) << 6;
    }
    bytes.extend(crate::engine::puzzle::pack_bits(&rest.iter().map(|&cell| cell as u8).collect::<Vec<_>>(), 2));
    bytes
}

/// The cells of each byte. The digit 3 is no cell, and is refused before this is read.
static CELLS_OF: [[Cell; 4]; 256] = {
    let mut table = [[Cell::Free; 4]; 256];
    let mut index = 0;
    while index < 1024 {
        let digit = (index / 4) >> (index % 4 * 2) & 3;
        table[index / 4][index % 4] = [Cell::Free, Cell::Blocked, Cell::NoTurn, Cell::Free][digit];
        index += 1;
    }
    table
};

/// The inverse of `pack`, if `bytes` holds exactly `count` cells. The spare bits of the last byte are ignored.
pub(crate) fn unpack(bytes: &[u8], count: usize) -> Option<Vec<Cell>> {
    if bytes.len() != count.div_ceil(4) {
        return None;
    }
    let mut cells = vec![[Cell::Free; 4]; bytes.len()];
    let (mut threes, mut before) = (0, 0);
    for (four, &byte) in cells.iter_mut().zip(bytes) {
        *four = CELLS_OF[usize::from(byte)];
        threes |= before;
        before = byte & byte >> 1;
    }
    threes |= before & u8::MAX >> (2 * (4 * bytes.len() - count));
    let mut cells = cells.into_flattened();
    cells.truncate(count);
    (threes & 0b0101_0101 == 0).then_some(cells)
}
