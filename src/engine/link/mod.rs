//! Links: a puzzle, its options, a step and the rest of a view, as a URL fragment. `docs/formats.md` specifies the format.

mod packing;
mod setting;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::engine::error::bad_option;
use crate::engine::error::{Fault, InputError};
use crate::engine::puzzle::{Options, Puzzle};
use crate::engine::trace::Position;
pub(crate) use packing::{NotUnpacked, characters, pack_text, unpack_start, unpack_text};
pub(crate) use setting::Setting;

const NEWEST_VERSION: u32 = 2;
const MOST_MEGABYTES: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Link {
    /// The name of its kind of puzzle.
    pub kind: String,
    /// The packed puzzle.
    pub puzzle: Vec<u8>,
    pub options: Options,
    pub position: Position,
    /// How the page shows it. A link that says nothing of that is written in version 1.
    pub setting: Setting,
}

/// Chat tools and Markdown leave these characters alone.
fn is_setting(fields: &str) -> bool {
    !fields.is_empty() && fields.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.=&".contains(&byte))
}

/// Undoes the percent-encoding that mail and chat tools give to a link's signs, even twice over.
pub(crate) fn unescape(text: &str) -> String {
    let mut parts = text.split('%');
    let mut plain = String::from(parts.next().unwrap_or(""));
    for part in parts {
        let coded = part.trim_start_matches("25");
        let sign = coded.get(..2).and_then(|code| u8::from_str_radix(code, 16).ok());
        match sign.filter(|sign| b"=&#/".contains(sign)) {
            Some(sign) => plain.extend([char::from(sign)].into_iter().chain(coded[2..].chars())),
            None => plain.extend(["%", part]),
        }
    }
    plain
}

impl Link {
    /// The fragment, with no `#`.
    pub fn encode<P: Puzzle>(&self) -> Result<String, InputError> {
        let options = P::options(P::settings(&self.options)?);
        let defaults = P::options(P::settings(&Options::default())?);
        let mut settings = vec![options.algorithm.clone()];
        if options != (Options { algorithm: options.algorithm.clone(), ..defaults }) {
            settings.extend([options.budget, options.check, options.prune]);
        }
        let settings: Vec<String> = settings.into_iter().flatten().collect();
        // The puzzle goes last, so that its checksum catches a link that was cut short.
        let puzzle = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&self.puzzle, 4));
        let run = format!("{}/{}/{}", self.kind, settings.join("."), self.position);
        match self.setting.write().as_str() {
            "" => Ok(format!("v1/{run}/{puzzle}")),
            fields if is_setting(fields) => Ok(format!("v2/{run}/{fields}/{puzzle}")),
            fields => Err(bad_option("setting", fields, "key=value&…")),
        }
    }

    /// What a fragment says. Only [`Self::checked`] tells whether that is a puzzle.
    pub fn decode(fragment: &str) -> Result<Self, InputError> {
        let damaged = || InputError::from(Fault::LinkDamaged {});
        let too_large = || InputError::from(Fault::LinkTooLarge { megabytes: MOST_MEGABYTES });
        if fragment.len() > MOST_MEGABYTES << 20 {
            return Err(too_large());
        }
        let fragment = unescape(fragment);
        let parts: Vec<&str> = fragment.trim().trim_start_matches('#').splitn(6, '/').collect();
        let version = parts[0].strip_prefix('v').and_then(|digits| digits.parse().ok());
        let (kind, settings, position, setting, puzzle) = match (version, &parts[1..]) {
            (Some(1), &[kind, settings, position, puzzle]) => (kind, settings, position, Setting::default(), puzzle),
            (Some(2), &[kind, settings, position, fields, puzzle]) if is_setting(fields) => {
                (kind, settings, position, Setting::read(fields), puzzle)
            }
            (Some(version), _) if version > NEWEST_VERSION => return Err(Fault::LinkTooNew { version }.into()),
            _ => return Err(damaged()),
        };
        let mut settings = settings.splitn(4, '.').map(String::from);
        let options = Options {
            algorithm: settings.next(),
            budget: settings.next(),
            check: settings.next(),
            prune: settings.next(),
        };

        let zipped = URL_SAFE_NO_PAD.decode(puzzle).map_err(|_| damaged())?;
        let puzzle = decompress_to_vec_zlib_with_limit(&zipped, MOST_MEGABYTES << 20)
            .map_err(|error| if error.status == TINFLStatus::HasMoreOutput { too_large() } else { damaged() })?;
        Ok(Self { kind: kind.into(), puzzle, options, position: position.parse().map_err(|_| damaged())?, setting })
    }

    /// The link with its options in full, if it holds a valid puzzle of this kind, and each of its runs can be made.
    pub fn checked<P: Puzzle>(self) -> Result<Self, InputError> {
        let settings = P::unpack(&self.puzzle).filter(|_| self.kind == P::KIND).and(P::settings(&self.options).ok());
        let options = P::options(settings.ok_or(Fault::LinkDamaged {})?);
        for run in self.setting.runs.iter().flatten() {
            P::settings(&run.options_over(&options))?;
        }
        Ok(Self { options, ..self })
    }
}
