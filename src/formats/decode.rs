//! Turns bytes in any usual encoding into text with line feeds.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::Cause;

const BINARY_FORMATS: [(&[u8], &str); 8] = [
    (b"PK\x03\x04", "ZIP"),
    (b"\x89PNG", "PNG"),
    (b"GIF8", "GIF"),
    (b"\xff\xd8\xff", "JPEG"),
    (b"%PDF", "PDF"),
    (b"{\\rtf", "RTF"),
    (b"\xfd7zXZ", "xz"),
    (b"BZh", "bzip2"),
];
/// The detector is slow, and learns nothing from the cells of a huge file.
const SAMPLE_BYTES: usize = 1 << 18;

/// UTF-32 and UTF-16, which the detector lacks, by the byte order mark or the zeros of the first character.
fn wide(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let utf32 = |unit: fn([u8; 4]) -> u32| {
        bytes.as_chunks().0.iter().map(|&it| char::from_u32(unit(it)).unwrap_or('\0')).collect()
    };
    match bytes {
        [0xff, 0xfe, 0, 0, ..] | [1..=255, 0, 0, 0, ..] => Some(utf32(u32::from_le_bytes)),
        [0, 0, 0xfe, 0xff, ..] | [0, 0, 0, 1..=255, ..] => Some(utf32(u32::from_be_bytes)),
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => Some(UTF_16LE.decode(&bytes[..bytes.len() & !1]).0),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => Some(UTF_16BE.decode(&bytes[..bytes.len() & !1]).0),
        _ => None,
    }
}

/// Refuses what its first bytes show to be no text.
pub fn check_head(bytes: &[u8]) -> Result<(), Cause> {
    if let Some((_, name)) = BINARY_FORMATS.iter().find(|(mark, _)| bytes.starts_with(mark)) {
        return Err(Cause::Format(name));
    }
    // Some editors pad a file's end with zeros.
    let head = &bytes[..bytes.len().min(1024)];
    let is_binary = match wide(head) {
        Some(text) => text.chars().take(64).any(|c| c == '\0'),
        None => head.first() == Some(&0) || head.windows(2).any(|pair| pair[0] == 0 && pair[1] != 0),
    };
    if is_binary { Err(Cause::Binary) } else { Ok(()) }
}

/// The text without its byte order mark. Apart from the line ends, it stays as it was typed.
pub fn text(bytes: &[u8]) -> Result<Cow<'_, str>, Cause> {
    check_head(bytes)?;
    let text = wide(bytes).unwrap_or_else(|| {
        let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(sample, sample.len() == bytes.len());
        // A few letters fit many encodings, and then that of most of our users is the best guess.
        detector.guess(Some(b"de"), Utf8Detection::Allow).decode(bytes).0
    });
    if !text.contains('\r') && !text.starts_with('\u{feff}') {
        return Ok(text);
    }
    // A line feed takes all carriage returns before it, since text-mode transfers double them.
    let lines = text.trim_start_matches('\u{feff}').split('\n').map(|line| line.trim_end_matches('\r'));
    let mut fed = String::with_capacity(text.len() + 1);
    lines.flat_map(|line| line.split('\r')).for_each(|line| fed.extend([line, "\n"]));
    fed.pop();
    Ok(Cow::Owned(fed))
}
