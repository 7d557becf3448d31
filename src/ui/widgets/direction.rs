//! Arabic and Hebrew, which egui shapes word by word but sets from left to right.

use unicode_bidi::{BidiClass, BidiInfo, bidi_class};

/// Such a line is broken after about this many characters, since egui would break it at the wrong end.
const LINE_CHARS: usize = 36;

fn is_leftward(character: char) -> bool {
    matches!(bidi_class(character), BidiClass::R | BidiClass::AL)
}

/// One line with its words in the order in which they stand on the screen.
pub fn in_screen_order(line: &str) -> String {
    if !line.contains(is_leftward) {
        return line.to_owned();
    }
    let (info, mut shown) = (BidiInfo::new(line, None), String::new());
    for paragraph in &info.paragraphs {
        let (levels, runs) = info.visual_runs(paragraph, paragraph.range.clone());
        for run in runs {
            if levels[run.start].is_ltr() {
                shown += &line[run];
                continue;
            }
            let characters: Vec<char> = line[run].chars().collect();
            let is_in_word =
                |&c: &char| is_leftward(c) || matches!(bidi_class(c), BidiClass::NSM | BidiClass::BN);
            let words = characters.chunk_by(|a, b| is_in_word(a) && is_in_word(b));
            shown.extend(words.rev().flatten().map(|&character| mirrored(character)));
        }
    }
    shown
}

/// Like [`in_screen_order`], for a line that may not fit.
pub fn broken_in_screen_order(line: &str) -> String {
    if !line.contains(is_leftward) {
        return line.to_owned();
    }
    let mut rows: Vec<String> = Vec::new();
    for word in line.split(' ') {
        match rows.last_mut().filter(|row| row.chars().chain(word.chars()).count() < LINE_CHARS) {
            Some(row) => row.extend([" ", word]),
            None => rows.push(word.to_owned()),
        }
    }
    rows.iter().map(|row| in_screen_order(row)).collect::<Vec<_>>().join("\n")
}

fn mirrored(character: char) -> char {
    const PAIRS: [char; 8] = ['(', ')', '[', ']', '{', '}', '«', '»'];
    PAIRS.iter().position(|&it| it == character).map_or(character, |index| PAIRS[index ^ 1])
}

#[test]
fn the_first_arabic_word_stands_on_the_right() {
    let (first, second) = ("طائرة", "شراعية");
    assert_eq!(in_screen_order("Käfer (1970)"), "Käfer (1970)");
    assert_eq!(in_screen_order(&format!("A {first} {second} B")), format!("A {second} {first} B"));
    assert_eq!(in_screen_order(&format!("{first} ({second}) 12")), format!("12 ({second}) {first}"));
    let long = broken_in_screen_order(&format!("{first}{}", format!(" {second}").repeat(9)));
    assert!(long.lines().count() == 2 && long.lines().next().unwrap().ends_with(first), "{long}");
}
