//! What `vivarium run` promises to scripts.

use std::fs::{self, File};

use serde_json::json;

use crate::support::{Scratch, stderr};

const GLIDER: &str = "x = 3, y = 3\nbo$2bo$3o!\n";

#[test]
fn the_report_has_its_keys_and_the_textbook_figures() {
    let (mut report, notes) =
        Scratch::new().run_with_notes("--pattern r-pentomino --generations 1103 --engine cpu");
    let seconds = report["seconds"].take().as_f64().unwrap();
    let rate = report["cell_updates_per_second"].take().as_f64().unwrap();
    assert!((rate * seconds / (501.0 * 525.0 * 1103.0) - 1.0).abs() < 1e-6);
    let expected = json!({
        "generation": 1103, "population": 116, "x": -241, "y": -259, "width": 501, "height": 525, "edge": "plane", "rule": "B3/S23",
        "seed": null, "engine": "cpu", "adapter": null, "seconds": null, "cell_updates_per_second": null, "settled": null,
    });
    assert_eq!(report, expected);
    assert!(!notes.contains("Note"), "{notes}");
}

#[test]
fn until_settled_names_the_first_generation_and_the_least_period() {
    let scratch = Scratch::new();
    let cases = [
        ("diehard", json!({"kind": "extinct", "since": 130, "period": 1}), 130),
        ("pulsar", json!({"kind": "cycle", "since": 0, "period": 3}), 3),
        ("glider", json!({"kind": "cycle", "since": 0, "period": 256}), 256),
        ("glider --generations 255", json!(null), 255),
    ];
    for (pattern, settled, generation) in cases {
        let report = scratch.run(&format!("--until-settled --size 64 --pattern {pattern}"));
        assert_eq!((&report["settled"], &report["generation"]), (&settled, &json!(generation)), "{pattern}");
    }
    let (report, notes) = scratch.run_with_notes("--until-settled --pattern block");
    assert_eq!((&report["settled"]["kind"], &report["width"]), (&json!("still"), &json!(2)));
    assert!(!notes.contains("Note"), "{notes}");
}

#[test]
fn two_runs_of_100_equal_one_of_200() {
    let scratch = Scratch::new();
    scratch.write(
        "far.rle",
        "#CXRLE Pos=-7001,1300 Gen=5000000000\nx = 3, y = 3, rule = B03/S23:T0,9\nb2o$2o$bo!",
    );
    scratch.write("triangles.rle", "x = 5, y = 3, rule = B25/S134L\n2ob2o$b3o$obo!");
    let starts = [
        "--pattern acorn",
        "far.rle",
        "triangles.rle",
        "--random 0.4 --seed 1 --size 45x31 --edge wall --rule Immigration",
    ];
    for start in starts {
        scratch.run(&format!("{start} --generations 200 --output once.rle"));
        scratch.run(&format!("{start} --generations 100 --output half.rle"));
        let report = scratch.run("half.rle --generations 100 --output twice.rle");
        assert_eq!(scratch.read("once.rle"), scratch.read("twice.rle"), "{start}");
        assert_ne!(report["population"], 0, "{start}");
    }
}

#[test]
fn a_flag_beats_the_file() {
    let scratch = Scratch::new();
    scratch.write("a.rle", "#CXRLE Pos=10,10\nx = 3, y = 3, rule = Unheard:P30,30\nbo$2bo$3o!");
    let (_, notes) =
        scratch.run_with_notes("a.rle --engine cpu --rule highlife --size 9x7 --edge torus --output b.rle");
    assert_eq!(
        scratch.read("b.rle"),
        "#CXRLE Pos=-1,-1 Gen=0\nx = 3, y = 3, rule = B36/S23:T9,7\nbo$2bo$3o!\n"
    );
    assert!(notes.contains("centred"), "{notes}");
}

#[test]
fn a_drawn_seed_is_reported_and_gives_the_same_field_on_every_engine() {
    let scratch = Scratch::new();
    let first = scratch.run("--random 35% --size 70x9 --rule Immigration --output a.rle");
    let seed = &first["seed"];
    for engine in ["gpu", "cpu", "reference"] {
        let flags = format!("--random 0.35 --size 70x9 --rule Immigration --seed {seed} --engine {engine}");
        let report = scratch.run(&format!("{flags} --output b.rle"));
        assert_eq!(scratch.read("a.rle"), scratch.read("b.rle"), "seed {seed}");
        assert_eq!((&report["engine"], report["adapter"].is_string()), (&json!(engine), engine == "gpu"));
    }
    let count = |state| scratch.cells("a.rle").iter().filter(|cell| cell.2 == state).count();
    assert_eq!(first["populations"], json!([count(1), count(2)]), "seed {seed}");
}

#[test]
fn pictures_have_the_same_ages_on_every_engine() {
    let scratch = Scratch::new();
    for name in ["a.png", "a.gif"] {
        let pictures = ["auto", "gpu", "reference"].map(|engine| {
            scratch.run(&format!(
                "--size 50 --random 0.3 --seed 1 --generations 41 --engine {engine} --output {name}"
            ));
            fs::read(scratch.path(name)).unwrap()
        });
        assert!(pictures[0] == pictures[2] && pictures[1] == pictures[2], "{name}");
    }
}

#[test]
fn it_reads_standard_input_and_speaks_german() {
    let scratch = Scratch::new();
    scratch.write("glider.rle", GLIDER);
    let mut command = scratch.vivarium("--lang de run - --engine cpu --size 8 --generations 1204");
    let output = command.stdin(File::open(scratch.path("glider.rle")).unwrap()).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(text.starts_with("Generation  1.204\nPopulation  5\nRegel"), "{text}");
}

#[test]
fn pictures_and_curves_are_chosen_by_extension() {
    let scratch = Scratch::new();
    for (name, start) in [("a.PNG", &b"\x89PNG"[..]), ("a.gif", b"GIF89a")] {
        scratch.run(&format!("--pattern blinker --size 9 --until-settled --engine cpu --output {name}"));
        assert!(fs::read(scratch.path(name)).unwrap().starts_with(start), "{name}");
    }
    scratch.run("--pattern r-pentomino --generations 3 --output a.csv");
    assert_eq!(scratch.read("a.csv"), "generation,population\n0,5\n1,6\n2,7\n3,9\n");
}

#[test]
fn a_closed_pipe_is_no_failure() {
    for arguments in ["run --pattern glider --engine cpu", "completions bash", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Scratch::new().vivarium(arguments).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {}", stderr(&output));
    }
}
