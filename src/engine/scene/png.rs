//! Just enough PNG to put a heat map inside an SVG.

use miniz_oxide::deflate::compress_to_vec_zlib;

pub(super) fn encode(width: usize, pixels: &[[u8; 4]]) -> Vec<u8> {
    let size = [width, pixels.len() / width].map(|side| (side as u32).to_be_bytes());
    // Eight bits for each of red, green, blue and alpha. Each row starts with its filter, 0 for none.
    let header = [size.as_flattened(), &[8, 6, 0, 0, 0]].concat();
    let rows: Vec<u8> = pixels.chunks(width).flat_map(|row| [&[0], row.as_flattened()].concat()).collect();

    let mut png = b"\x89PNG\r\n\x1a\n".to_vec();
    for (name, data) in [(b"IHDR", header), (b"IDAT", compress_to_vec_zlib(&rows, 4)), (b"IEND", Vec::new())] {
        let chunk = [name, &data[..]].concat();
        png.extend((data.len() as u32).to_be_bytes());
        png.extend(&chunk);
        png.extend(crc32fast::hash(&chunk).to_be_bytes());
    }
    png
}
