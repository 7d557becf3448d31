//! Turns bytes in any usual encoding into text with line feeds.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;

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
/// The detector is slow, and learns nothing from the cells of a huge file. It sees at least this much either side of
/// the first byte that is not ASCII.
const SAMPLE_BYTES: usize = 1 << 18;

/// Refuses what its first bytes show to be no text.
pub fn check_head(bytes: &[u8]) -> Result<(), Cause> {
    if let Some((_, name)) = BINARY_FORMATS.iter().find(|(mark, _)| bytes.starts_with(mark)) {
        return Err(Cause::Format(name));
    }
    // `decode` heeds a byte order mark, whatever the encoding that it is called on.
    let head = UTF_8.decode(&bytes[..bytes.len().min(1024)]).0;
    // Some editors pad a file's end with zeros.
    let is_binary = head.starts_with('\0') || head.trim_end_matches('\0').contains('\0');
    if is_binary { Err(Cause::Binary) } else { Ok(()) }
}

/// The text without its byte order mark. Apart from the line ends, it stays as it was typed.
pub fn text(bytes: &[u8]) -> Result<Cow<'_, str>, Cause> {
    check_head(bytes)?;
    let plain = bytes.chunks(SAMPLE_BYTES).take_while(|chunk| chunk.is_ascii()).count();
    let rest = &bytes[plain.saturating_sub(1) * SAMPLE_BYTES..];
    let sample = &rest[..rest.len().min(3 * SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == rest.len());
    // A few letters fit many encodings, and then that of most of our users is the best guess.
    let text = detector.guess(Some(b"de"), Utf8Detection::Allow).decode(bytes).0;
    if memchr::memchr(b'\r', text.as_bytes()).is_none() && !text.starts_with('\u{feff}') {
        return Ok(text);
    }
    // A line feed takes all carriage returns before it, since text-mode transfers double them.
    let lines = text.trim_start_matches('\u{feff}').split('\n').map(|line| line.trim_end_matches('\r'));
    let mut fed = String::with_capacity(text.len() + 1);
    lines.flat_map(|line| line.split('\r')).for_each(|line| fed.extend([line, "\n"]));
    fed.pop();
    Ok(Cow::Owned(fed))
}
