//! Text as part of a link: a zlib stream in base64url.

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD, URL_SAFE_NO_PAD};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

const OPEN_ENDED: GeneralPurpose = GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NotUnpacked {
    Damaged,
    TooLong,
}

/// The length of a text as the formats' limits count it, in UTF-16 code units.
pub(crate) fn characters(text: &str) -> usize {
    text.encode_utf16().count()
}

pub(crate) fn pack_text(text: &str) -> String {
    URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), 6))
}

/// The stream ends itself, with a checksum, so letters after it do no harm.
pub(crate) fn unpack_text(packed: &str, most_characters: usize) -> Result<String, NotUnpacked> {
    let whole_bytes = &packed.as_bytes()[..packed.len() - usize::from(packed.len() % 4 == 1)];
    let zipped = OPEN_ENDED.decode(whole_bytes).map_err(|_| NotUnpacked::Damaged)?;
    let bytes = decompress_to_vec_zlib_with_limit(&zipped, most_characters.saturating_mul(3)).map_err(|error| {
        if error.status == TINFLStatus::HasMoreOutput { NotUnpacked::TooLong } else { NotUnpacked::Damaged }
    })?;
    let text = String::from_utf8(bytes).map_err(|_| NotUnpacked::Damaged)?;
    if characters(&text) > most_characters { Err(NotUnpacked::TooLong) } else { Ok(text) }
}

/// Unpacks what begins a message. Mail wraps and quotes it, Markdown escapes it, and words follow it.
pub(crate) fn unpack_start(message: &str, most_characters: usize) -> Result<String, NotUnpacked> {
    let mut packed = String::new();
    for line in message.replace("\\_", "_").lines() {
        let line = line.trim_start_matches([' ', '\t', '>']);
        let rest = line.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter));
        packed += &line[..line.len() - rest.len()];
        if rest.len() == line.len() || !rest.trim().is_empty() {
            break;
        }
    }
    unpack_text(&packed, most_characters)
}
