mod forms;
mod words;

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use proptest::prelude::*;

use super::*;
use crate::life::testing::{GLIDER, edges, seeded};
use crate::life::{Cells, Grid, Pattern, Point, Rule, RuleError, Size};

const SAMPLES: [&str; 6] = [
    "#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$\n3o!\n",
    "!Name: Glider\n.O.\n..O\nOOO\n",
    "#Life 1.05\n#N\n#P -1 -1\n.*\n..*\n#P -1 1\n***\n",
    "#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1\n",
    "[M2] (x)\n#R B3/S23\n$$$$$$.*$..*$\n***$\n4 1 0 2 0\n",
    "#MCell 4.00\n#GAME Life\n#RULE 23/3\n#L .A$..A$\n#L 3A\n",
];

fn document(text: &str) -> Document {
    read(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error:?}"))
}

fn assert_cells(text: &str, picture: &str) {
    assert_eq!(document(text).cells.pattern(), Pattern::from_picture(picture), "{text:?}");
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

#[test]
fn every_format_survives_editors_and_forums() {
    for sample in SAMPLES {
        let each_line = |before: &str, after: &str| {
            sample.lines().map(|line| format!("{before}{line}{after}\n")).collect()
        };
        let texts: [String; 14] = [
            sample.replace('\n', "\r\n"),
            sample.replace('\n', "\r"),
            sample.replace('\n', "\r\r\n"),
            sample.replace(' ', "\u{a0}"),
            sample.to_uppercase(),
            sample.to_lowercase(),
            format!("\u{feff}{}\x1a", sample.trim_end()),
            format!("Look what Bob found in 1970!\n\n{sample}\nIt moves, you know.\n"),
            format!("[quote=\"A\"][code]{}[/code][/quote]", sample.trim_end()),
            format!("```text\n{sample}```\n"),
            format!("Code: Select all\n{sample}"),
            each_line("> > ", ""),
            each_line("\t  ", "  "),
            each_line("", "<br />"),
        ];
        texts.iter().for_each(|text| assert_cells(text, GLIDER));
        let marked = format!("\u{feff}{sample}");
        let encodings: [Vec<u8>; 4] = [
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            [b"#C P\xe9riode\n", sample.as_bytes()].concat(),
            gzip(sample.as_bytes()),
        ];
        for bytes in encodings {
            let cells = read(&bytes).map(|document| document.cells.pattern());
            assert_eq!(cells, Ok(Pattern::from_picture(GLIDER)), "{bytes:?}");
        }
        let unmarked: Vec<u8> = sample.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let utf32 = marked.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect();
        assert!([unmarked, utf32].iter().all(|bytes| read(bytes) == Err(Cause::Binary.into())));
    }
}

#[test]
fn typed_patterns_need_no_header() {
    let gliders = [
        "bo$2bo$3o!",
        "bob$bbo$ooo",
        "x=3,y=3,rule=B3/S23 bo$2bo$3o!",
        "x = 3, y = 3 bo$2bo$3o!",
        "x = 0, y = 0, h = 1, rule = Life, v = 2\nbo$2bo$3o!",
        "`bo$2bo$3o!`",
        "bo\n$2\nbo$3o\n!",
        ". O .\n. . O\nO O O",
        " *\n  *\n***",
        "1,0\n2,1\n0,2\n1,2\n2,2",
    ];
    gliders.into_iter().for_each(|text| assert_cells(text, GLIDER));
    assert_cells("ooo\n$bo!", "OOO/.O.");
    assert_cells("ooo\n\no..", "OOO/.../O..");
    assert_cells("x = 3, y = 1, rule = 345/2/4\nabc!", "123");
    assert_cells("x = 3, y = 1, rule = 345/2/4\nOBO!", "O.O");
    assert_cells("[M2]\n#R /2/3\n1 1 0 0 2\n2 0 0 0 1", "1./.2");
}

#[test]
fn a_rule_is_found_wherever_people_put_it() {
    let places = [
        "x = 1, y = 1\nrule = B36/S23\no!",
        "Rule: B36/S23\nx = 1, y = 1\no!",
        "x = 1; y = 1; rule = \"B36/S23\"\no!",
        "x = 1, y = 1, rule = B36/S23 (HighLife)\no!",
        "#r Life\nx = 1, y = 1, rule = High Life\no!",
        "#R 23/36\no!",
        "!Rule: 23/36\nO",
    ];
    for text in places {
        assert_eq!(document(text).rule, "B36/S23".parse().ok(), "{text:?}");
    }
}

#[test]
fn what_may_be_a_loss_gets_a_note() {
    assert_eq!(document("x = 3, y = 3\nbo$2bo$3o").notes, [Note::NoFinalMark]);
    assert_eq!(document("x = 1, y = 1\no!\nx = 2, y = 1\n2o!").notes, [Note::FurtherPattern(3)]);
    assert_eq!(document("A title\nOO\nOO").notes, [Note::SkippedLine(1)]);
    assert_eq!(document("x = 2, y = 1\nox!").notes, [Note::LetterReadAsAlive('x')]);
    assert!(SAMPLES.iter().all(|sample| document(sample).notes.is_empty()));
}

#[test]
fn refusals_give_line_and_cause() {
    let life = || Box::new(Rule::LIFE);
    let cases = [
        (" \n", None, Cause::Empty),
        ("Dear Bob,\nsee you at 8.", None, Cause::NoPattern),
        ("<html><body>bob</body></html>", None, Cause::WebPage),
        ("PK\x03\x04", None, Cause::Format("ZIP")),
        ("x = 3, y = 3\n", None, Cause::CutShort),
        ("x = 3, y = 3\nbo$2bo$", Some(2), Cause::RowsMissing { found: 2, expected: 3 }),
        ("bo$2bo$\n3", Some(2), Cause::CutShort),
        ("x = 3, y = 3\nbo$2b?o$3o!", Some(2), Cause::Character('?')),
        ("bo$2b?o$\n3o!", Some(1), Cause::Character('?')),
        (".O#O\nOOO.", Some(1), Cause::Character('#')),
        ("OO\nnonsense\nOO", Some(2), Cause::Character('n')),
        ("x = 3, y = 1\n.AB!", Some(2), Cause::State { state: 2, rule: life() }),
        ("x = 3, y = 1, rule = LifeHistory\n.AF!", Some(2), Cause::HistoryBoundary),
        (
            "x = 1, y = 1, rule = Wire\no!",
            Some(1),
            Cause::MissingRule("Wire".into(), RuleError::Unknown("Wire".into())),
        ),
        ("x = 1, y = 1, rule = Life:T8+1,8+1\no!", Some(1), Cause::Grid("T8+1,8+1".into())),
        ("#CXRLE Gen=-1\no!", Some(1), Cause::Number("-1".into())),
        ("#Life 1.06\n0 0\n5000000000000000000 0", Some(3), Cause::TooFar),
        ("#Life 1.06\n0 0\n1", Some(3), Cause::Coordinates("1".into())),
        ("#Life 1.05\n#P 0 0\n*\n#P 3 3", Some(4), Cause::CutShort),
        ("[M2]\n*$\n.*$", Some(3), Cause::CutShort),
        ("[M2]\n*$\n5 1 0 0 0", Some(3), Cause::Node),
    ];
    for (text, line, cause) in cases {
        assert_eq!(read(text.as_bytes()), Err(ReadError { line, cause }), "{text:?}");
    }
    assert_eq!(read(&gzip(SAMPLES[0].as_bytes())[..30]), Err(Cause::Gzip.into()));
}

#[test]
fn sizes_beyond_the_limits_are_refused_unread() {
    let cause = |outcome: Result<Document, Fault>| match outcome {
        Err(Fault::Content(error)) => error.cause,
        other => panic!("{other:?}"),
    };
    assert_eq!(cause(read_all(io::empty(), MAX_FILE_BYTES + 1)), Cause::FileTooLarge);
    assert_eq!(cause(read_all(io::repeat(0), 0)), Cause::Binary);
    let members = gzip(&vec![b'b'; 1 << 20]).repeat((MAX_UNPACKED_BYTES >> 20) as usize + 1);
    assert_eq!(cause(read_all(members.as_slice(), 0)), Cause::UnpackedTooLarge);
    let full: String =
        (4..=100).map(|level| format!("{level}{}\n", format!(" {}", level - 3).repeat(4))).collect();

    assert_eq!(read(format!("[M2]\n*$\n{full}").as_bytes()), Err(Cause::TooFar.into()));
}

#[test]
fn a_failed_write_leaves_the_old_file_and_no_draft() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("field.rle");
    write_whole(&path, |out| out.write_all(b"old")).unwrap();
    let error = write_whole(&path, |out| {
        out.write_all(&[b'x'; 100_000])?;
        Err(io::ErrorKind::StorageFull.into())
    });
    let fault = error.unwrap_err().fault;
    assert!(matches!(fault, Fault::Write(error) if error.kind() == io::ErrorKind::StorageFull));
    assert_eq!(std::fs::read(&path).unwrap(), b"old");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

fn documents() -> impl Strategy<Value = Document> {
    let rule = prop::sample::select(vec!["B3/S23", "B2-a/S12", "B4/S34L", "/2/3", "1/2/9", "Immigration"]);
    let runs = prop::collection::vec((0..130u32, 0..12u32, 1..70u32, 0..9u8), 1..30);
    let grid = prop::option::of((prop::option::of(1..999u32), 1..999u32, edges()));
    let parts = (rule, runs, grid, any::<[i32; 2]>(), any::<u64>());
    parts.prop_map(|(rule, runs, grid, position, generation)| {
        let rule: Rule = rule.parse().unwrap();
        let mut pattern = Pattern::new(Size::new(130, 12));
        for (start, y, length, state) in runs {
            (start..start + length).for_each(|x| pattern.set(x, y, state % rule.family.states() as u8));
        }
        let pattern = pattern.trimmed();
        Document {
            name: Some("Kröte, x = 1".into()),
            grid: grid.map(|(width, height, edge)| Grid::with_sides([width, Some(height)], edge)),
            cells: Cells::of(&pattern, Point::from(position.map(i64::from))),
            is_placed: pattern.population() > 0,
            generation,
            notes: Vec::from_iter((pattern.population() == 0).then_some(Note::NoCells)),
            ..Document::of_pattern(&pattern, rule)
        }
    })
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn what_is_saved_opens_as_it_was(document in documents(), extension in "(rle|cells)(\\.gz)?") {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(format!("field.{extension}"));
        let is_refused = extension.starts_with("cells") && document.rule.unwrap().family.states() > 2;
        match save(&path, &document) {
            Ok(_) => prop_assert_eq!(&read_file(&path).unwrap(), &document),
            Err(error) => prop_assert!(is_refused && matches!(error.fault, Fault::PlaintextStates) && !path.exists()),
        }
        prop_assert!(to_text(&document).lines().skip(3).all(|line| line.len() <= 70));
    }

    #[test]
    fn a_cut_rle_is_refused_or_noted(document in documents(), share in 0.0..1.0f64) {
        let text = to_text(&document);
        let cut = &text.as_bytes()[..(share * (text.len() - 1) as f64) as usize];
        prop_assert!(read(cut).map_or(true, |document| document.notes.contains(&Note::NoFinalMark)));
    }

    #[test]
    fn damage_gives_a_trimmed_pattern_or_an_error(
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..4usize, "[-0-9 \n$!#.*,:=<>`\"\\[\\]boxyAPRé\0]{0,3}"), 1..4),
    ) {
        let others = [".#.\n..#\n###\n", ";1;\n;;1\n1;1;1\n", "!\n.O\n2.O\n3O\n", "#N A #C b x = 3, y = 1 3o! c"];
        for sample in SAMPLES.into_iter().chain(others) {
            let mut bytes = sample.as_bytes().to_vec();
            for (place, removed, inserted) in &edits {
                let start = place.index(bytes.len());
                bytes.splice(start..bytes.len().min(start + removed), inserted.bytes());
            }
            if let Ok(Document { cells, is_placed, notes, .. }) = read(&bytes) {
 prop_assert!(!cells.is_empty() || notes.contains(&Note::NoCells));
 prop_assert!(is_placed || cells.bounds().corner == Point::ZERO);
            }
        }
    }
}

#[test]
fn the_end_of_a_stream_is_asked_for_only_once() {
    /// Gives one line for each read, and an empty one for Ctrl+D.
    struct Terminal(std::slice::Iter<'static, &'static str>);
    impl io::Read for Terminal {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.next().expect("it would wait for more").as_bytes().read(buffer)
        }
    }
    let typed = read_all(Terminal(["bo$2bo$3o!\n", ""].iter()), 0).unwrap();
    assert_eq!(typed.cells.pattern(), Pattern::from_picture(GLIDER));
}

#[test]
fn cells_far_apart_are_saved_and_opened_where_they_were() {
    let folder = tempfile::tempdir().unwrap();
    let cells = Cells::from_iter([Point::splat(-1 << 60), Point::new(1 << 59, 7)].map(|place| (place, 1)));
    for name in ["a.rle", "b.mc", "c.mc.gz"] {
        let path = folder.path().join(name);
        save(&path, &Document::of_field(&cells, Grid::PLANE, Rule::LIFE, 1 << 63)).unwrap();
        let back = read_file(&path).unwrap();
        assert_eq!((&back.cells, back.generation), (&cells, 1 << 63), "{name}");
    }
}

#[test]
fn a_giant_is_kept_as_a_tree_and_other_formats_name_macrocell() {
    let folder = tempfile::tempdir().unwrap();
    let levels: String =
        (4..=40).map(|level| format!("{level}{}\n", format!(" {}", level - 3).repeat(4))).collect();
    let giant = document(&format!("[M2]\n#R B3/S23\n**$**$\n{levels}"));
    assert_eq!(giant.cells.population(), 4 << 74);
    for name in ["a.rle", "a.cells.gz"] {
        assert!(matches!(
            save(&folder.path().join(name), &giant).unwrap_err().fault,
            Fault::TooLargeButForMacrocell
        ));
    }
    save(&folder.path().join("a.mc"), &giant).unwrap();
    assert_eq!(read_file(&folder.path().join("a.mc")).unwrap().cells, giant.cells);
    assert_eq!(
        (document(&to_text(&giant)).cells, folder.path().read_dir().unwrap().count()),
        (giant.cells, 1)
    );
}

#[test]
fn a_text_too_long_to_be_opened_again_leaves_the_old_file_and_names_a_format_that_would_do() {
    let (folder, row) = (tempfile::tempdir().unwrap(), document("o200bo!"));
    for name in ["a.cells", "a.cells.gz"] {
        let path = folder.path().join(name);
        std::fs::write(&path, "old").unwrap();
        let write = |limits| save::write_within(&path, &row, Format::of(&path, Rule::LIFE).unwrap(), limits);
        assert!(matches!(write([100, 100]), Err(Fault::TooLargeButForRle)));
        assert!(matches!(write([100, 10]), Err(Fault::TooLargeForAny)));
        assert_eq!(std::fs::read(&path).unwrap(), b"old");
        write([300, 300]).unwrap();
        assert_eq!(read_file(&path).unwrap().cells.pattern(), row.cells.pattern());
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[test]
fn a_large_plaintext_has_no_dots_at_the_ends_of_its_rows() {
    let (folder, blocks) = (tempfile::tempdir().unwrap(), document("2o$2o8200$8200b2o$8200b2o!"));
    let path = folder.path().join("a.cells");
    save(&path, &blocks).unwrap();
    assert!(
        files::length(&path) < 40_000 && read_file(&path).unwrap().cells.pattern() == blocks.cells.pattern()
    );
}

fn read_all(stream: impl io::Read, known_bytes: u64) -> Result<Document, Fault> {
    Ok(read(&read_stream(stream, known_bytes)?)?)
}

#[test]
fn all_states_are_written_and_read() {
    let cells: Cells = (1..=255)
        .map(|state| (Point::new(i64::from(state) * 3 % 100, i64::from(state) / 100), state))
        .collect();
    let (document, folder) = (
        Document::of_field(&cells, Grid::PLANE, "345/2/256".parse().unwrap(), 0),
        tempfile::tempdir().unwrap(),
    );
    for path in ["all.rle", "all.mc"].map(|name| folder.path().join(name)) {
        save(&path, &document).unwrap();
        assert_eq!(read_file(&path).unwrap().cells, cells, "{path:?}");
    }
    let states = |text: &str| {
        Vec::from_iter(read(text.as_bytes()).unwrap().cells.pattern().cells().map(|cell| cell.2))
    };
    assert_eq!(states("x = 5, y = 1, rule = 345/2/256\nOX2pAyO!"), [15, 24, 25, 25, 255]);
    assert_eq!(
        states("#MCell 4.00\n#GAME Larger than Life\n#RULE R2,C99,M1,S5..9,B7..9,NN\n#L BaAbC"),
        [2, 25, 51]
    );
}

#[test]
fn no_damage_to_a_pattern_ends_in_a_panic() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/patterns")).unwrap();
    let mut paths = Vec::from_iter(files.map(|entry| entry.unwrap().path()));
    paths.sort();
    let texts = Vec::from_iter(
        paths.iter().filter_map(|path| std::fs::read_to_string(path).ok()).filter(|text| text.len() < 1000),
    );
    let others = [
        "x = 3, y = 1, rule = R2,C40,S3-5,7,B4,NC:T9,9\n2pA.X!",
        "x = 1, y = 1, rule = MAPARYXfw/30:K6*+1,4\nA!",
    ];
    let samples = Vec::from_iter(texts.iter().map(String::as_str).chain(others.repeat(10)));
    let sound = crate::life::testing::mutations(&samples, 6000)
        .into_iter()
        .filter_map(|text| read(text.as_bytes()).ok());
    assert!(sound.filter(|document| document.cells.distinct_bytes() <= MAX_CELL_BYTES).count() > 1000);
}
