//! The text of a file, in whatever encoding it was saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// This much is weighed, from the first byte that is not ASCII. A whole large puzzle would take seconds.
const SAMPLE_BYTES: usize = 1 << 16;

pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // Told that the text ends here, it would rule out an encoding for one letter that is cut in two.
    detector.feed(sample, false);
    // Unless it is told to expect Korean, it takes many a short name in CP949 for Cyrillic or Latin.
    let guess = detector.guess(Some(b"kr"), Utf8Detection::Allow);
    // A byte order mark overrules either.
    unmarked_utf16(bytes).unwrap_or(guess).decode(bytes).0
}

/// The detector never answers UTF-16. The zero halves of digits and spaces give it away.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(4096)];
    let [even, odd] = [0, 1].map(|parity| start.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count());
    (even.max(odd) * 8 > start.len()).then_some(if odd > even { UTF_16LE } else { UTF_16BE })
}

#[cfg(test)]
mod tests {
    use encoding_rs::{EUC_KR, WINDOWS_1252};

    use super::decode;

    const KOREAN: [&str; 9] =
        ["김", "이안", "강수", "서준", "허준", "김민수", "똠방각하 햏", "ㅋㅋ", "정답을 출력한다"];
    const WESTERN: [&str; 8] = ["José", "Zoë", "François", "Müller", "Søren", "Renée", "Peña", "João Gonçalves"];

    /// As a file's name, in a hand-in, in a program, and around a puzzle that is longer than the sample.
    fn texts(words: &str) -> [String; 5] {
        let (program, rows) =
            (include_str!("../../../tests/data/programs/contest/solution.py"), "0 0\n".repeat(20_000));
        [
            format!("{words}.py"),
            format!("{{\"format\": \"stepladder-hand-in\", \"student\": \"{words}\"}}"),
            format!("{program}# {words}\r\n"),
            format!("{words}\n{rows}"),
            format!("{rows}{words}\n"),
        ]
    }

    #[test]
    fn a_short_name_is_read_in_cp949_and_in_windows_1252() {
        for (encoding, all) in [(EUC_KR, &KOREAN[..]), (WINDOWS_1252, &WESTERN)] {
            for words in all {
                assert!(texts(words).iter().all(|text| decode(&encoding.encode(text).0) == *text), "{words}");
            }
        }
    }

    #[test]
    fn unicode_is_read_with_a_mark_and_without() {
        for text in KOREAN.iter().chain(&WESTERN).flat_map(|words| texts(words).into_iter().skip(1)) {
            for saved in [text.clone(), format!("\u{feff}{text}")] {
                let wide = |order: fn(u16) -> [u8; 2]| saved.encode_utf16().flat_map(order).collect();
                for bytes in [saved.as_bytes().to_vec(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)] {
                    assert_eq!(decode(&bytes), text);
                }
            }
        }
        assert_eq!(decode(b""), "");
    }

    #[test]
    fn a_letter_that_is_cut_in_two_does_no_harm() {
        let text = "가".repeat(30_000);
        assert_eq!(decode(text.as_bytes()), text);
        let cut = [&EUC_KR.encode("# 사다리 조작 문제의 정답을 출력한다\n#").0[..], &[0xb0]].concat();
        assert!(decode(&cut).starts_with("# 사다리 조작"));
    }
}
