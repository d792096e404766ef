//! Links to any of the puzzles.

use super::registry::{Kind, for_kind};
use crate::engine::error::InputError;
use crate::engine::link::Link;

pub(crate) fn encode(link: &Link) -> Result<String, InputError> {
    for_kind!(Kind::named(&link.kind)?, P => link.encode::<P>())
}

pub(crate) fn decode(fragment: &str) -> Result<Link, InputError> {
    let link = Link::decode(fragment)?;
    for_kind!(Kind::named(&link.kind)?, P => link.checked::<P>())
}

/// Lets the fuzzer reach the decoder.
#[cfg(fuzzing)]
pub fn fuzz_link(fragment: &str) {
    if let Ok(link) = decode(fragment) {
        assert_eq!(decode(&encode(&link).expect("its options are valid")), Ok(link));
    }
}
