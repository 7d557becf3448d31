//! Reads a large RLE file as programs write it, without holding its text, which takes six times the cells' memory.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use super::unpack::MAX_FILE_BYTES;
use super::{Document, Fallback, decode, reader, rule_file, typography};
use crate::platform::files;

/// The most that may stand above the body. A file that is no longer gains nothing.
const HEAD_BYTES: u64 = 1 << 18;

/// The same document that the whole text gives. With `None` the file has to be read whole, which also names any fault.
pub fn read(path: &Path, fallback: Fallback) -> Option<Document> {
    // A pipe, which cannot be read twice, has no length.
    let bytes = Some(files::length(path)).filter(|bytes| (HEAD_BYTES..=MAX_FILE_BYTES).contains(bytes))?;
    let mut file = BufReader::new(files::open(path).ok()?.take(MAX_FILE_BYTES));
    let (mut head, mut start) = (String::new(), 0);
    let mut top = file.by_ref().take(HEAD_BYTES);
    while top.read_line(&mut head).ok()? > 0 && head[start..].starts_with('#') {
        start = head.len();
    }
    if !head.ends_with('\n') {
        return None;
    }
    let head = decode::text(head.as_bytes()).ok()?;
    let head = Some(typography::plain(&head)).filter(|head| rule_file::split(head).is_none())?;
    reader::read_arriving(&head, fallback, file, bytes)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats;
    use crate::life::{Family, Rule, Size, Soup};

    /// Whether the text is read as it arrives. Either way it must give what it gives in memory.
    fn arrives(text: impl AsRef<[u8]>) -> bool {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, &text).unwrap();
        let whole = formats::read(text.as_ref());
        assert_eq!(formats::read_file(file.path()).ok(), whole.ok());
        read(file.path(), Fallback::default()).is_some()
    }

    fn body(size: Size) -> String {
        let soup = Soup::new(0.5, 1).pattern(size, Family::TwoState);
        let text = formats::to_text(&Document::of_pattern(&soup, Rule::LIFE));
        text.split_once("B3/S23\n").unwrap().1.to_owned()
    }

    #[test]
    fn a_file_gives_what_its_whole_text_gives_whatever_stands_around_the_body() {
        let body = body(Size::square(700));
        for (above, below, expected) in [
            ("x = 700, y = 700\n", "", true),
            ("x = 900, y = 801, rule = B45/S34L\n", "\n \n", true),
            (
                "#CXRLE Pos=-3,4 Gen=7\n#N Größe\n#C a – b\nx = 700, y = 700, rule = B36/S23:T800,800\n",
                "",
                true,
            ),
            ("x = 700, y = 700, rule = 345/2/4\n", "", true),
            ("x = 699, y = 700\n", "", false),
            ("x = 700, y = 699\n", "", false),
            ("x = 700, y = 700, rule = Unknown\n", "", false),
            ("x = 700, y = 700\nrule = B2/S\n", "", false),
            ("x = 700, y = 700\n#C between\n", "", false),
            ("x = 700, y = 701 o$\n", "", false),
            ("x = 700, y = 701\u{2028}o$\n", "", false),
            ("#C a\rx = 3, y = 1\r3o!\nx = 700, y = 700\n", "", false),
            ("#C a\0b\nx = 700, y = 700\n", "", false),
            ("#C a\u{2028}@RULE b\nx = 700, y = 700\n", "", false),
            ("#MCell 4.00\nx = 700, y = 700\n", "", false),
            ("A title\nx = 700, y = 700\n", "", false),
            ("x = 700, y = 700\n", "Some words!\n", false),
            ("x = 700, y = 700\n", "o$o!\n", false),
            ("", "", false),
        ] {
            assert_eq!(arrives(format!("{above}{body}{below}")), expected, "{above:?} {below:?}");
        }
        assert!(!arrives(format!("x = 700, y = 700\n{}", &body[..body.len() - 1000])));
        assert!(!arrives([b"#N Gr\xf6\xdfe\nx = 700, y = 700\n", body.as_bytes()].concat()));
    }

    #[test]
    fn rows_of_any_length_and_empty_ones_cross_the_ends_of_pieces() {
        for (size, row_end) in
            [(Size::new(200_000, 2), "$"), (Size::new(3, 70_000), "$2$"), (Size::square(700), "$\n$")]
        {
            let (body, height) = (body(size).replace('$', row_end), 3 * size.height);
            let text = |end: &str| format!("x = {}, y = {height}\n{}", size.width, body.replace('!', end));
            assert!(arrives(text("!")), "{size}");
            // A space before the end leaves the body to the general reader.
            assert_eq!(formats::read(text("!").as_bytes()), formats::read(text(" !").as_bytes()));
        }
    }
}
