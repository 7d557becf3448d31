//! Names, authors and comments on their way through files.

use super::*;

fn through(extension: &str, document: &Document) -> Document {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(format!("field.{extension}"));
    save(&path, document).unwrap();
    read_file(&path).unwrap()
}

#[test]
fn words_survive_rle_and_plaintext_once_each() {
    let text = "#N Kröte – 蟾蜍\n#N toad.rle\n#O Ada\n#C Author: Ada\n#O Bob\n#C Rule: B36/S23\n#C Name: none\n\
                #C CXRLE Pos=no\n#C\n#C   1970–71 …\n#C [[ ZOOM 4 ]]\n#Comment\nx = 3, y = 1, rule = Life\n\
                #C Within\n3o!\nBelow";
    let first = document(text);
    let comments = "toad.rle|Author: Bob|Rule: B36/S23|Name: none|CXRLE Pos=no||  1970–71 …|[[ ZOOM 4 ]]|Comment|Within|Below";
    assert_eq!((first.name.as_deref(), first.about.author.as_deref()), (Some("Kröte – 蟾蜍"), Some("Ada")));
    assert_eq!(first.about.comments.join("|"), comments);
    let plaintext = through("cells", &first);
    assert_eq!((&plaintext, &through("rle", &plaintext)), (&first, &first));
}

#[test]
fn comments_beyond_the_limits_get_a_note() {
    for comments in ["#C a\n".repeat(MAX_COMMENTS + 1), format!("#C {}\n", "a".repeat(MAX_COMMENT_CHARS + 1))]
    {
        assert_eq!(document(&(comments + "o!")).notes, [Note::CommentsCut]);
    }
}

#[test]
fn old_encodings_keep_their_letters() {
    let names = [
        (encoding_rs::WINDOWS_1252, "„Kröte“ für 5 € – süß"),
        (encoding_rs::WINDOWS_1252, "Käfer"),
        (encoding_rs::WINDOWS_1251, "Планерное ружьё Госпера"),
        (encoding_rs::SHIFT_JIS, "ライフゲームのグライダー銃"),
    ];
    for (encoding, name) in names {
        let text = format!("#N {name}\no!");
        assert_eq!(read(&encoding.encode(&text).0).unwrap().name.as_deref(), Some(name));
    }
    // Word turns three dots into one character, and web pages indent with no-break spaces.
    let pictures: [(&[u8], &str); 4] = [
        (b"O\x85O\n.O", "O...O/.O..."),
        (b"\x85O\n\x85\x85O\nO", "...O.../......O/O......"),
        (b"\xa0\xa0.O.\n\xa0\xa0..O\n\xa0\xa0OOO", GLIDER),
        (b"x\xa0=\xa03,\xa0y\xa0=\xa03\nbo$2bo$3o!", GLIDER),
    ];
    for (bytes, picture) in pictures {
        assert_eq!(read(bytes).map(|it| it.cells.pattern()), Ok(Pattern::from_picture(picture)), "{bytes:?}");
    }
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn any_comment_comes_back(
        comments in prop::collection::vec("( |#|!|C|N|Rule|Name|CXRLE|:|=|B2/S|x = 1, y = 1|o!|\"|–|ü){0,4}", 0..4),
    ) {
        let comments = comments.iter().map(|text| text.trim_end().to_owned()).collect();
        let about = About { author: Some("Ada".into()), comments };
        let start = Document { about, ..Document::of_pattern(&Pattern::from_picture(GLIDER), Rule::LIFE) };
        for extension in ["rle", "cells"] {
            let back = through(extension, &start);
            prop_assert_eq!((&back.about, &back.cells.pattern(), back.rule), (&start.about, &start.cells.pattern(), start.rule));
        }
    }
}
