//! What `exhibit --check` tells a curator.

use crate::support::{Scratch, refusal, stderr};

/// The report and the warnings.
fn check(settings: &str) -> [String; 2] {
    let scratch = Scratch::new();
    scratch.write("hall.toml", format!("{settings}\n[[scene]]\npattern = 'block'"));
    let output = scratch.vivarium("exhibit --config hall.toml --check").output().unwrap();
    assert!(output.status.success(), "{}", stderr(&output));
    [String::from_utf8_lossy(&output.stdout).into_owned(), stderr(&output)]
}

#[test]
fn the_hours_are_read_back() {
    let [report, warnings] =
        check("language = 'de'\nhours = { di = '9 bis 12.30 Uhr, 14-24', sunday = '22-2' }");
    let days = "  Montag      geschlossen\n  Dienstag    9:00–12:30, 14:00–24:00\n";
    assert!(report.contains(days) && report.ends_with("  Sonntag     22:00–2:00\n"), "{report}");
    assert_eq!(warnings, "");
    let [report, warnings] = check("hours = { 2026-12-31 = '18-2', '24.12.' = '' }");
    assert!(
        report.ends_with("  24.12.      closed\n  31.12.2026  18:00–2:00\n") && warnings.is_empty(),
        "{report}"
    );
    assert!(check("")[0].contains("open at all hours"));
}

#[test]
fn what_would_surprise_gets_a_warning() {
    for (settings, words) in [
        ("palette = { newborn = '#ff0000', settled = '#2f6bff' }", "#ff0000 will be shown paler"),
        ("exit.keys = ''", "no way out"),
        ("hours = 'closed'", "closed on every day"),
        ("largest_field = '500000'\n[[scene]]\nrandom = 0.3\nsize = '500000'", "Scene 1 is too large"),
    ] {
        let [_, warnings] = check(settings);
        assert!(warnings.contains(words) && warnings.lines().count() == 1, "{warnings}");
    }
    for settings in [
        "palette.newborn = '#ffd166'",
        "exit = { keys = '', pin = '4711' }",
        "exit = { keys = '', button = true }",
    ] {
        assert_eq!(check(settings)[1], "");
    }
}

#[test]
fn the_statistics_do_not_go_into_a_scenes_file() {
    let scratch = Scratch::new();
    scratch.write("a.csv", "0;1;0\n0;0;1\n1;1;1\n");
    scratch.write("hall.toml", "statistics = './a.csv'\n[[scene]]\nfile = 'a.csv'");
    assert!(refusal(scratch.vivarium("exhibit --config hall.toml --check")).contains("reads this file"));
}
