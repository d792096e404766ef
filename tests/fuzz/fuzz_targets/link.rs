//! No link makes the decoder panic, and one that opens can be shared again.
#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut parts = data.splitn(2, |&byte| byte == b'\n');
    let mut link = String::from_utf8_lossy(parts.next().unwrap_or_default()).into_owned();
    // Random bytes never pass the checksum, so whatever follows the first line is packed as the puzzle.
    if let Some(puzzle) = parts.next() {
        link += &URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(puzzle, 0));
    }
    stepladder::fuzz_link(&link);
});
