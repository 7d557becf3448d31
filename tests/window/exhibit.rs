//! `vivarium exhibit` and `vivarium soak`, as a technician meets them.

use std::fs;

use crate::rig::{Rig, until, vivarium};

const LOG: &str = "vivarium/exhibit.log";

#[test]
fn only_the_staff_can_leave_and_a_killed_exhibit_restarts_with_no_prompt() {
    let mut rig = Rig::new(800, 600);
    let config = "idle_seconds = 2\ncountdown_seconds = 1\nframes_per_second = 8\nmonitor = 7";
    fs::write(rig.path("hall.toml"), config).unwrap();
    rig.start("exhibit --config hall.toml", &[]);
    rig.kill();
    rig.start("exhibit --config hall.toml", &[]);
    until("the title", || rig.green_patch());
    let state = rig.window_state();
    assert!(state.is("FULLSCREEN"));
    rig.xdo("key Escape F11 ctrl+o ctrl+q alt+F4");
    until("the reset", || rig.read(LOG).contains("reset").then_some(()));
    assert_eq!(rig.exit(), None);
    assert!(!state.has_changed(), "it has left fullscreen, if only for a moment");

    rig.xdo("key ctrl+alt+shift+q");
    assert!(until("the exit", || rig.exit()).success());
    let log = rig.read(LOG);
    assert!(log.contains("chosen monitor is missing") && log.contains("cannot be kept awake"), "{log}");
    assert!(!rig.path("vivarium/recent").exists());
}

#[test]
fn a_signal_ends_the_exhibit_with_its_visit_counted() {
    let mut rig = Rig::new(640, 480);
    fs::write(rig.path("hall.toml"), "statistics = 'visits.csv'\nframes_per_second = 4").unwrap();
    rig.start("exhibit --config hall.toml", &[]);
    until("the title", || rig.green_patch());
    rig.xdo("mousemove 320 200 click 1");
    until("the visit", || rig.read(LOG).contains("visit").then_some(()));
    assert_eq!(rig.end_by("TERM"), Some(15));
    let table = rig.read("visits.csv");
    assert_eq!(table.lines().last().and_then(|row| row.split([',', ';']).nth(1)), Some("1"), "{table}");
}

#[test]
fn the_exhibit_follows_its_monitor_off_and_on() {
    let mut rig = Rig::with_outputs();
    let plug_in = "--output DUMMY1 --mode 640x480 --right-of DUMMY0";
    for words in ["--output DUMMY0 --mode 800x600 --primary", "--addmode DUMMY1 640x480", plug_in] {
        rig.xrandr(words);
    }
    fs::write(rig.path("hall.toml"), "monitor = 2\nframes_per_second = 2").unwrap();
    rig.start("exhibit --config hall.toml", &[]);
    for (change, geometry) in [
        (plug_in, "X=800 Y=0 WIDTH=640 HEIGHT=480"),
        ("--output DUMMY1 --off", "X=0 Y=0 WIDTH=800 HEIGHT=600"),
        (plug_in, "X=800 Y=0 WIDTH=640 HEIGHT=480"),
    ] {
        rig.xrandr(change);
        let now = || rig.xdo(&format!("getwindowgeometry --shell {}", rig.window)).replace('\n', " ");
        until(geometry, || now().contains(geometry).then_some(()));
    }
}

#[test]
fn check_needs_no_display_and_names_the_line() {
    let home = tempfile::tempdir().unwrap();
    let check = |text: &str| {
        fs::write(home.path().join("hall.toml"), text).unwrap();
        let output = vivarium(&home).args(["exhibit", "--check", "--config", "hall.toml"]).output().unwrap();
        (output.status.code(), String::from_utf8(output.stderr).unwrap())
    };
    let printed = vivarium(&home).args(["exhibit", "--print-config"]).output().unwrap().stdout;
    assert_eq!(check(str::from_utf8(&printed).unwrap()), (Some(0), String::new()));
    let (code, message) = check("# Foyer\n\nidle_secnds = 90");
    assert!(
        code == Some(1) && message.contains("hall.toml, line 3") && message.contains("idle_secnds"),
        "{message}"
    );
}

#[test]
fn a_short_soak_has_scenes_and_visitors_and_measures_the_device() {
    let home = tempfile::tempdir().unwrap();
    let config = "idle_seconds = 30\n[[scene]]\npattern = 'acorn'\n[[scene]]\npattern = 'pulsar'";
    fs::write(home.path().join("hall.toml"), config).unwrap();
    let output =
        vivarium(&home).args(["soak", "--hours", "1", "--json", "--config", "hall.toml"]).output().unwrap();
    let report: serde_json::Value =
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    assert!(output.status.success() && report["flat"].is_null() && report["frames"] == 120, "{report}");
    let last = report["samples"].as_array().unwrap().last().unwrap();
    for count in [
        &report["scenes"],
        &report["visits"],
        &report["input_events"],
        &last["gpu_objects"],
        &last["log_bytes"],
    ] {
        assert!(count.as_u64().unwrap() > 0, "{report}");
    }
}
