//! Bad input gets one message that names the cause, and changes no file.

use crate::support::{Scratch, refusal, stderr};

#[test]
fn refused_input_names_its_cause_and_keeps_the_output() {
    let scratch = Scratch::new();
    scratch.write("kept.rle", "precious");
    scratch.write("cut.rle", "#N Glider\nx = 3, y = 3\nbo$2bo");
    scratch.write("late.rle", "#CXRLE Gen=18446744073709551615\nx = 3, y = 1\n3o!");
    let cases = [
        ("missing.rle", "missing.rle: It cannot be read"),
        (".", "This is a folder"),
        ("cut.rle", "cut.rle: line 3: The pattern is cut short"),
        ("late.rle --generations 1", "late.rle: The generation counter"),
        ("late.rle --size 2x5", "late.rle: The pattern of 3x1 cells does not fit on a field of 2x5"),
        ("--random 0.5 --rule B9/S23", "counts 9 neighbours"),
        ("--random 0.5 --rule 345/2/257", "from 2 to 256"),
        ("--random 0.5 --rule Unheard", "Unheard.rule belongs beside the pattern"),
        ("--random 0.5 --rule bosco --edge klein", "A twisted or shifted edge needs"),
        ("--random 0.5 --rule B4/S34L --size 9x8", "even"),
        ("--random 0.5 --size 0", "at least one cell"),
        ("--random 0.5 --size 4000000000", "too many"),
        ("--pattern gosper", "gosper-gun"),
        ("--lang de cut.rle", "cut.rle: Zeile 3: Das Muster ist unvollständig"),
    ];
    for (arguments, cause) in cases {
        let message = refusal(scratch.vivarium(&format!("run --output kept.rle {arguments}")));
        assert!(message.contains(cause), "{arguments}: {message}");
    }
    for engine in ["auto", "cpu"] {
        assert!(
            refusal(scratch.vivarium(&format!("run --random 0.5 --size 4000000000 --engine {engine}")))
                .contains("largest possible")
        );
    }
    assert_eq!((scratch.read("kept.rle").as_str(), scratch.file_count()), ("precious", 3));
}

#[test]
fn an_output_that_cannot_be_written_is_refused_before_the_run() {
    let scratch = Scratch::new();
    let cases = [
        ("a.doc", "extension"),
        ("no/a.rle", "No such file or folder"),
        ("a.cells --rule /2/3", "two states"),
    ];
    for (output, cause) in cases {
        let endless = format!("run --random 0.5 --generations 1000000000000 --output {output}");
        let message = refusal(scratch.vivarium(&endless));
        assert!(message.contains(cause), "{output}: {message}");
    }
    assert_eq!(scratch.file_count(), 0);
}

#[test]
fn wrong_usage_is_exit_code_2_in_either_language() {
    let cases = [
        ("run --size big", "640x480"),
        ("run --random 35", "100"),
        ("run --edge cube", "torus"),
        ("run --seed 1", "--random"),
        ("run --generation 1", "--generations"),
        ("run a.rle --pattern glider", "--pattern"),
        ("--size 5 run", "--size"),
    ];
    for (arguments, hint) in cases {
        for (lang, opening) in [("en", "Error:"), ("de", "Fehler:")] {
            let output = Scratch::new().vivarium(&format!("{arguments} --lang {lang}")).output().unwrap();
            let message = stderr(&output);
            assert_eq!(output.status.code(), Some(2), "{arguments}");
            assert!(message.starts_with(opening) && message.contains(hint), "{arguments}: {message}");
        }
    }
}

#[test]
fn size_and_edge_together_beat_a_grid_that_is_not_supported() {
    let scratch = Scratch::new();
    scratch.write("klein.rle", "x = 3, y = 1, rule = B3/S23:K64*,64*\n3o!");
    assert!(refusal(scratch.vivarium("run klein.rle --size 64")).contains(":K64*,64* is not supported"));
    for flags in ["--size 64 --edge torus", "--rule B3/S23:T64,64"] {
        let report = scratch.run(&format!("klein.rle {flags}"));
        assert_eq!((&report["width"], &report["population"]), (&64.into(), &3.into()), "{flags}");
    }
}
