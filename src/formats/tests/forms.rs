//! Patterns as people draw, tabulate and paste them.

use super::*;

fn notes(text: &str) -> Vec<Note> {
    document(text).notes
}

#[test]
fn pictures_and_tables_are_read_without_a_note() {
    let gliders = [
        ".#.\n..#\n###",
        " #\n  #\n###",
        "-#-\n--#\n###",
        "_ O _\n_ _ O\nO O O",
        "-----\n--X--\n---X-\n-XXX-\n-----",
        "# A glider\n.#.\n..#\n###",
        "#####\n.O.\n..O\nOOO",
        "⬜⬛⬜\n⬜⬜⬛\n⬛⬛⬛",
        "010\n001\n111",
        "0 1 0\n\n0 0 1\n\n1 1 1",
        "0, 1, 0,\n0, 0, 1,\n1, 1, 1",
        "\"0\";\"1\";\"0\"\n\"0\";\"0\";\"1\"\n\"1\";\"1\";\"1\"",
        "\t1\t\n\t\t1\n1\t1\t1",
        "\"\"\t\"1\"\n\t\t\"1\"\n1E+00\t1\t1",
        ",,\n,x,\n,,x\nx,x,x",
        "| 0 | 1 | 0 |\n| 0 | 0 | 1 |\n| 1 | 1 | 1 |",
        "field = [[0, 1, 0], [0, 0, 1], [1, 1, 1]]",
        "{\n  {0,1,0},\n  {0,0,1},\n  {1,1,1}\n};",
        "[[0. 1. 0.]\n [0. 0. 1.]\n [1. 1. 1.]]",
        "FALSCH;WAHR;FALSCH\nFALSCH;FALSCH;WAHR\nWAHR;WAHR;WAHR",
        "! dblife\n.O\n2.O\n3O\n! The end",
    ];
    for text in gliders {
        assert_cells(text, GLIDER);
        assert_eq!(notes(text), [], "{text:?}");
    }
    assert_cells("###\n#..\n.#.", "OOO/O../.O.");
    assert_cells("...\n!Name: Glider\n.O.\n..O\nOOO", GLIDER);
    assert_cells("1\n0 -1\n1 0\n-1 1\n0 1\n1 1", GLIDER);
    assert_cells("# Block\n##\n##", "OO/OO");
    assert_cells("---\nOOO\n---", "OOO");
    assert_cells("1\t1\t1\n\n\t1", "OOO/.../.O.");
    assert_cells("3O\nO", "OOO/O..");
    let framed = ["#####\n# A #\n#####\n.#.\n..#\n###", "Glider\n------\n *\n  *\n***", "101\n.O.\n..O\nOOO"];
    for text in framed.into_iter().chain(["3 3\n0 1 0\n0 0 1\n1 1 1", "A;B;C\n0;1;0\n0;0;1\n1;1;1"]) {
        assert_cells(text, GLIDER);
        assert!(matches!(notes(text)[..], [Note::SkippedLine(_)]), "{text:?}");
    }
}

#[test]
fn damage_in_a_picture_or_table_is_refused() {
    let cases = [
        ("0;1;0\n0;0;1\n1;2;1", 3, Cause::TableCell("2".into())),
        ("NaN;1;0\n0;0;1\n1;1;1", 1, Cause::TableCell("NaN".into())),
        ("0;1;0\n#DIV/0!;0;1\n1;1;1", 2, Cause::TableCell("#DIV/0!".into())),
        ("#NV;1;0\n0;0;1\n1;1;1", 1, Cause::TableCell("#NV".into())),
        ("0\t1\n\t#WERT!\n1\t1\t1", 2, Cause::TableCell("#WERT!".into())),
        (".O.\n---\nOOO", 2, Cause::Character('-')),
        (".#.\n.?#\n###", 2, Cause::Character('?')),
        ("2.O\n99999999999999999999O", 2, Cause::CountTooLarge),
        ("2.O\n3O2", 2, Cause::CutShort),
    ];
    for (text, line, cause) in cases {
        assert_eq!(read(text.as_bytes()), Err(cause.at(line)), "{text:?}");
    }
    assert_eq!(notes("..O\n.3O"), [Note::DigitsReadAsCounts]);
}

#[test]
fn two_columns_of_0_and_1_get_a_note() {
    for (text, picture, expected) in [
        ("0 0\n1 0\n1 1", "OO/.O", vec![Note::ReadAsCoordinates]),
        ("1,1\n1,0\n1,1", "OO/O./OO", vec![Note::ReadAsTable]),
        ("#Life 1.06\n1 1\n1 0\n1 1", "O/O", vec![]),
        ("0 0\n0 1\n1 1\n2 1", "O../OOO", vec![]),
        (";1;1;\n;1;1;", "OO/OO", vec![]),
    ] {
        assert_cells(text, picture);
        assert_eq!(notes(text), expected, "{text:?}");
    }
}

#[test]
fn the_body_beats_the_header() {
    let bodies =
        ["1 0\n2 1\n0 2\n1 2\n2 2", ".*\n..*\n***", ".#.\n..#\n###", "bo$2bo$\n3o!", "0 1 0\n0 0 1\n1 1 1"];
    for header in ["#Life 1.05\n#R 23/36", "#Life 1.06\n#R 23/36", "x = 3, y = 3, rule = B36/S23"] {
        for text in bodies.map(|body| format!("{header}\n{body}")) {
            assert_cells(&text, GLIDER);
            assert_eq!(document(&text).rule, "B36/S23".parse().ok(), "{text:?}");
        }
    }
    assert_cells("#Life 1.05\n#P 1 0\n0 0\n1 1\n#P 0 2\n0 0\n1 0\n2 0", GLIDER);
}

#[test]
fn an_rle_may_have_lost_its_line_ends() {
    for end in [" bo$2b o$3o!", "\nbo$2bo$3o!"] {
        let text = format!("#N Glider #O Richard Guy #C It moves. x = 3, y = 3, rule = B36/S23{end}");
        let Document { name, about, rule, .. } = document(&text);
        assert_cells(&text, GLIDER);
        assert_eq!((name.unwrap(), about.author.unwrap()), ("Glider".into(), "Richard Guy".into()));
        assert_eq!((about.comments, rule), (vec!["It moves.".into()], "B36/S23".parse().ok()));
    }
    assert_cells("Look: x=3,y=3 bo$2bo$3o! Nice?", GLIDER);
    assert_cells("#C Not x = 1, y = 1 o! but\nbo$2bo$3o!", GLIDER);
}

#[test]
fn a_stated_rule_is_used_or_noted() {
    let above =
        ["!Rule B36/S23", "!rules: 23/36", "#C Rule = HighLife", "# Regel B36/S23", "!B36/S23", "Rule 23/36"];
    let headers =
        ["rules = B36/S23", "rule B36/S23", "Rulestring: B36/S23"].map(|it| format!("x=1, y=1, {it}\no!"));
    for text in above.map(|line| format!("{line}\nO")).into_iter().chain(headers) {
        let Document { rule, name, about, .. } = document(&text);
        assert_eq!((rule, name, about), ("B36/S23".parse().ok(), None, About::default()), "{text:?}");
    }
    assert_eq!(document("#C Rule B36/S23\nx = 1, y = 1, rule = Life\no!").rule, Some(Rule::LIFE));
    assert_eq!(notes("!Rule Langtons-Loops\nO"), [Note::RuleIgnored(1)]);
    assert_eq!(notes("x = 1, y = 1\no!\nrule = B36/S23"), [Note::RuleIgnored(3)]);
    assert_eq!(notes("!Rule of thumb\n!Rule 110\n#R-pentomino\nO"), []);
    let hexlife = Note::RuleName { name: "HexLife".into(), rule: "B2/S34H".parse().unwrap() };
    assert_eq!(notes("x = 1, y = 1, rule = HexLife\no!"), [hexlife]);
}

#[test]
fn the_odd_states_of_a_super_rule_are_alive() {
    let text = "x = 7, y = 1, rule = B36/S23Super\nAXOBpA2W!";
    assert_cells(text, "O.O.OOO");
    assert_eq!(notes(text), [Note::MarksDropped]);
    assert_eq!(read(b"x = 2, y = 1, rule = LifeSuper\nAF!"), Err(Cause::HistoryBoundary.at(2)));
}

#[test]
fn what_is_left_out_gets_a_note() {
    for sample in SAMPLES {
        let twice = document(&sample.repeat(2));
        assert_eq!(
            (&twice.cells.pattern(), &twice.about),
            (&Pattern::from_picture(GLIDER), &About::default())
        );
        assert!(matches!(twice.notes[..], [Note::FurtherPattern(_)]), "{sample:?}: {:?}", twice.notes);
    }
    assert_eq!(notes("bo$2bo$3o! 2o$2o!"), [Note::FurtherPattern(1)]);
    assert_eq!(notes("bo$2bo$3o!\n.OO\nOO."), [Note::FurtherPattern(2)]);
    assert_eq!(notes(".OO\nOO.\nx = 1, y = 1\no!"), [Note::SkippedLine(1)]);
    assert_eq!(notes("#C [[ ZOOM 4\n#C PASTE 2o! 5 5 ]]\no!"), [Note::ScriptNotRun(2)]);
    assert_eq!(notes("o!\n[[ PASTE 2o! 5 5 ]]"), [Note::ScriptNotRun(2)]);
    assert_eq!(notes("#C [[ ZOOM 4 ]] PASTE it anywhere\no!"), []);
    for text in [
        "x = 0, y = 0\n!",
        "...",
        "0 0 0",
        "#Life 1.06",
        "#MCell 4.00",
        "[M2]",
        "x=1,y=1,rule=LifeHistory\n.!",
    ] {
        assert_eq!(notes(text), [Note::NoCells], "{text:?}");
    }
}

#[test]
fn marks_that_are_left_out_get_a_note() {
    for text in [
        "x = 2, y = 1, rule = LifeHistory\nAB!",
        "x = 1, y = 1, rule = LifeHistory\nC!",
        "x = 1, y = 1, rule = LifeSuper\npA!",
        "[M2]\n#R LifeHistory\n1 1 0 0 4\n2 0 0 0 1",
        "#MCell 4.00\n#GOLLY LifeHistory\n#L AD",
    ] {
        assert_eq!(notes(text), [Note::MarksDropped], "{text:?}");
    }
    for text in ["x = 3, y = 1, rule = LifeHistory\nA.A!", "x = 2, y = 1, rule = /2/3\nAB!"] {
        assert_eq!(notes(text), [], "{text:?}");
    }
}

#[test]
fn two_live_marks_without_an_empty_one_are_ambiguous() {
    for (text, line, marks) in [
        ("ooXoo\noooXo\noXXXo", 1, ['o', 'X']),
        ("o o o\no * o\no o o", 2, ['o', '*']),
        ("oOo\nooO\nOOO", 1, ['o', 'O']),
        ("#Life 1.05\n#P 0 0\noXo\nooX\nXXX", 3, ['o', 'X']),
        ("o;x;o\no;o;x\nx;x;x", 1, ['o', 'x']),
    ] {
        assert_eq!(read(text.as_bytes()), Err(Cause::AmbiguousMarks(marks).at(line)), "{text:?}");
    }
    [".X.\n..o\noXo", ";x;\n;;o\nx;o;x"].into_iter().for_each(|text| assert_cells(text, GLIDER));
    assert_cells("XX\nXX", "OO/OO");
}
