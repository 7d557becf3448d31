//! What `--output` records, and what it leaves behind under stress.

use crate::support::{Scratch, refusal, stderr};

#[test]
fn words_survive_from_rle_to_plaintext_and_back() {
    let scratch = Scratch::new();
    let words = "#N Row\n#O Ada\n#C One\n#C Two\n";
    scratch.write("a.rle", format!("{words}x = 3, y = 1\n3o!"));
    scratch.run("a.rle --output b.cells");
    scratch.run("b.cells --output c.rle");
    assert!(scratch.read("b.cells").starts_with("!Name: Row\n!Author: Ada\n!One\n!Two\n"));
    assert_eq!(
        scratch.read("c.rle"),
        format!("#CXRLE Pos=-1,0 Gen=0\n{words}x = 3, y = 1, rule = B3/S23\n3o!\n")
    );
}

#[test]
fn a_soup_records_how_to_make_it() {
    let scratch = Scratch::new();
    scratch.run("--size 20 --random 35% --seed 42 --symmetry d4 --generations 3 --output a.rle");
    assert!(
        scratch
            .read("a.rle")
            .contains("#C Began as a random field of 20x20: seed 42, density 0.35, symmetry D4\n")
    );
}

#[test]
fn only_a_run_that_reaches_its_edge_is_not_the_planes() {
    let scratch = Scratch::new();
    // A glider takes four generations for each of the margin's 2048 cells.
    for (flags, has_wrapped) in [
        ("--pattern blinker --generations 20000", false),
        ("--pattern glider --generations 8100", false),
        ("--pattern glider --generations 8300", true),
        ("--pattern glider --generations 16400", true),
        ("--pattern glider --generations 8300 --edge wall", true),
    ] {
        let (_, notes) = scratch.run_with_notes(&format!("{flags} --engine cpu --output a.rle"));
        let is_recorded = scratch.read("a.rle").contains("#C This is not the unbounded plane's result");
        assert_eq!([notes.contains("unbounded plane"), is_recorded], [has_wrapped; 2], "{flags}: {notes}");
    }
}

#[test]
fn a_disputed_rule_name_gets_a_note() {
    let (report, notes) = Scratch::new().run_with_notes("--pattern block --rule majority");
    assert!(report["rule"] == "B5678/S45678" && notes.contains("LifeViewer"), "{notes}");
    assert!(refusal(Scratch::new().vivarium("run --pattern block --rule Life++")).contains("Life++"));
}

#[test]
fn a_curve_needs_no_temporary_folder() {
    let scratch = Scratch::new();
    let mut command = scratch.vivarium("run --pattern blinker --generations 1 --output a.csv");
    let output = command.env("TMPDIR", scratch.path("missing")).output().unwrap();
    assert!(output.status.success(), "{}", stderr(&output));
    assert_eq!(
        (scratch.read("a.csv").as_str(), scratch.file_count()),
        ("generation,population\n0,3\n1,3\n", 1)
    );
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    let message = refusal(Scratch::new().vivarium("run a\x1b[2J\u{9b}b.rle"));
    assert!(message.contains("a\\u001b[2J\\u009bb.rle"), "{message:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_result_that_cannot_be_printed_tells_of_its_saved_file() {
    for (command, name) in [("run", "a.rle"), ("census", "a.csv")] {
        let scratch = Scratch::new();
        let mut command = scratch.vivarium(&format!("{command} --pattern block --output {name}"));
        command.stdout(std::fs::File::create("/dev/full").unwrap());
        assert!(refusal(command).contains(&format!("{name} was saved")) && scratch.path(name).exists());
    }
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_even_if_it_leads_nowhere() {
    let scratch = Scratch::new();
    let links = [("a.rle", "b.rle"), ("b.rle", "new.rle"), ("ring.rle", "ring.rle"), ("far.rle", "no/c.rle")];
    links.iter().for_each(|(name, target)| std::os::unix::fs::symlink(target, scratch.path(name)).unwrap());
    scratch.run("--pattern block --output a.rle");
    assert_eq!(scratch.cells("new.rle").len(), 4);
    for name in ["ring.rle", "far.rle"] {
        assert!(refusal(scratch.vivarium(&format!("run --pattern block --output {name}"))).contains(name));
    }
    assert!(links.iter().all(|(name, _)| scratch.path(name).is_symlink()));
}

#[cfg(unix)]
#[test]
fn an_interrupted_save_leaves_the_old_file_and_no_draft() {
    use std::os::unix::process::ExitStatusExt;

    let scratch = Scratch::new();
    scratch.write("a.rle.gz", "old");
    let is_drafting = || {
        let mut entries = scratch.path("").read_dir().unwrap().flatten();
        entries.any(|entry| entry.file_name() != "a.rle.gz" && entry.metadata().is_ok_and(|it| it.len() > 0))
    };
    for signal in [2, 15] {
        let mut command = scratch.vivarium("run --size 8192 --random 0.5 --engine cpu --output a.rle.gz");
        let mut child = command.spawn().unwrap();
        while !is_drafting() {
            assert_eq!(child.try_wait().unwrap(), None);
            std::thread::sleep(std::time::Duration::from_millis(2));
        }
        scratch.program("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status().unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(signal));
        assert_eq!((scratch.read("a.rle.gz").as_str(), scratch.file_count()), ("old", 1));
    }
}
