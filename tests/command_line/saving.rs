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
    let (scratch, name, shown) = (Scratch::new(), "a\n\u{202e}\u{2066}b", r"a\u000a\u202e\u2066b");
    for command in ["run", "census --pattern block --output", "exhibit --check --config", "run --size"] {
        let message = stderr(&scratch.vivarium(command).arg(name).output().unwrap());
        assert!(message.contains(shown) && message.lines().count() == 1, "{message:?}");
    }
    if cfg!(unix) {
        let mut command = scratch.vivarium("render --pattern block --resolution 16 --output");
        let result = command.arg(format!("{name}.png")).output().unwrap().stdout;
        assert!(String::from_utf8_lossy(&result).contains(shown));
    }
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

#[test]
fn an_output_replaces_the_commands_input_only_by_force() {
    let (scratch, table) = (Scratch::new(), "0;1;0\n0;0;1\n1;1;1\n");
    ["a.csv", "a.png", "a.gif"].iter().for_each(|name| scratch.write(name, table));
    scratch.write("hall.toml", "[[scene]]\nfile = 'a.gif'");
    std::fs::hard_link(scratch.path("a.csv"), scratch.path("hard.csv")).unwrap();
    let mut commands = vec![
        "run a.csv --output a.csv",
        "run ./a.csv --output hard.csv",
        "run - --output a.csv",
        "census a.csv --output ./a.csv",
        "census - --output a.csv",
        "render a.png --output a.png",
        "render --config hall.toml --output a.gif",
    ];
    #[cfg(unix)]
    std::os::unix::fs::symlink("a.csv", scratch.path("link.csv")).unwrap();
    if cfg!(unix) {
        commands.extend([
            "run link.csv --output a.csv",
            "run a.csv --output link.csv",
            "run /dev/stdin --output a.csv",
        ]);
    }
    for arguments in commands {
        let mut command = scratch.vivarium(arguments);
        command.stdin(std::fs::File::open(scratch.path("a.csv")).unwrap());
        assert!(refusal(command).contains("--force"), "{arguments}");
        assert_eq!(["a.csv", "a.png", "a.gif"].map(|name| scratch.read(name)), [table; 3]);
    }
    scratch.run("a.png --output hard.csv");
    scratch.run("a.csv --output a.csv --force");
    assert_eq!(["a.csv", "hard.csv"].map(|name| scratch.read(name)), ["generation,population\n0,5\n"; 2]);
}

#[test]
fn a_soup_that_could_not_be_opened_again_is_refused_before_it_runs() {
    for (flags, advice) in
        [("24000 --output a.cells.gz", "As .rle"), ("160000 --output a.rle", "every format")]
    {
        let scratch = Scratch::new();
        let message =
            refusal(scratch.vivarium(&format!("run --random 0.5 --generations 99999999 --size {flags}")));
        assert!(message.contains(advice) && scratch.file_count() == 0, "{message}");
    }
}

#[test]
fn german_tables_have_semicolons() {
    let scratch = Scratch::new();
    for (command, table) in [
        ("run", "generation;population\n0;4\n"),
        ("census", "\u{feff}apgcode;name;kind;period;dx;dy;count;x;y\nxs4_33;Block;still;1;0;0;1;-1;-1\n"),
    ] {
        let output = scratch
            .vivarium(&format!("{command} --pattern block --lang de --output a.csv"))
            .output()
            .unwrap();
        assert_eq!(scratch.read("a.csv"), table, "{}", stderr(&output));
    }
}
