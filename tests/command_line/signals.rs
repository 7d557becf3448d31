//! What a command leaves when it is ended from outside.
#![cfg(target_os = "linux")]

use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Stdio};

use serde_json::Value;

use crate::support::{Scratch, report, stderr};

const SOUPS: &str = "census --size 16 --random 0.5 --seed 1 --generations 20 --json";

fn wait_until(child: &mut Child, is_so: impl Fn() -> bool) {
    while !is_so() {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
}

/// Until it has computed for a second, which is a hundred ticks.
fn wait_until_busy(child: &mut Child) {
    let path = format!("/proc/{}/stat", child.id());
    let ticks =
        || std::fs::read_to_string(&path).unwrap().split(' ').nth(13).unwrap().parse::<u64>().unwrap();
    wait_until(child, || ticks() >= 100);
}

fn send(signal: i32, child: &Child) {
    assert!(
        Scratch::new()
            .program("sh")
            .args(["-c", &format!("kill -{signal} {}", child.id())])
            .status()
            .unwrap()
            .success()
    );
}

/// The program, with no signal ignored but these, however the tests were started.
fn start(scratch: &Scratch, ignored: &[&str], arguments: &str) -> Child {
    let mut command = scratch.program("env");
    command.arg("--default-signal").args(ignored.iter().map(|name| format!("--ignore-signal={name}")));
    command.args(["prlimit", "--core=0", env!("CARGO_BIN_EXE_vivarium")]).args(arguments.split(' '));
    command.env("TMPDIR", scratch.path("")).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn an_interrupted_save_leaves_the_old_file_and_no_draft() {
    let scratch = Scratch::new();
    scratch.write("a.rle.gz", "old");
    let is_drafting = || {
        let mut entries = scratch.path("").read_dir().unwrap().flatten();
        entries.any(|entry| entry.file_name() != "a.rle.gz" && entry.metadata().is_ok_and(|it| it.len() > 0))
    };
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT, libc::SIGUSR1, libc::SIGRTMIN()]
    {
        let mut child = start(&scratch, &[], "run --size 8192 --random 0.5 --engine cpu --output a.rle.gz");
        wait_until(&mut child, is_drafting);
        send(signal, &child);
        assert_eq!(child.wait().unwrap().signal(), Some(signal));
        assert_eq!((scratch.read("a.rle.gz").as_str(), scratch.file_count()), ("old", 1));
    }
}

#[test]
fn an_interrupted_film_leaves_nothing() {
    for name in ["a.gif", "a.mp4"] {
        let scratch = Scratch::new();
        let mut child = start(
            &scratch,
            &[],
            &format!("render --pattern pulsar --resolution 64 --seconds 3600 --output {name}"),
        );
        wait_until_busy(&mut child);
        send(libc::SIGHUP, &child);
        assert_eq!((child.wait().unwrap().signal(), scratch.file_count()), (Some(libc::SIGHUP), 0));
    }
}

#[test]
fn ctrl_c_gives_the_table_of_the_soups_so_far_and_nohup_still_protects_them() {
    let scratch = Scratch::new();
    let mut child = start(&scratch, &["HUP"], &format!("{SOUPS} --soups 1000000000 --output a.csv"));
    wait_until_busy(&mut child);
    send(libc::SIGINT, &child);
    send(libc::SIGHUP, &child);
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.signal(), Some(libc::SIGINT));
    assert!(stderr(&output).contains("Stopped early"));
    let so_far: Value = serde_json::from_slice(&output.stdout).unwrap();
    let again = format!("{SOUPS} --soups {} --output b.csv", so_far["soups"]);
    assert_eq!(report(&scratch.vivarium(&again).output().unwrap())["objects"], so_far["objects"]);
    assert_eq!((scratch.read("a.csv"), scratch.file_count()), (scratch.read("b.csv"), 2));
}

#[test]
fn ctrl_c_does_not_wait_for_a_long_soup() {
    let scratch = Scratch::new();
    let arguments =
        "census --size 4096 --random 0.5 --engine cpu --soups 2 --generations 999999999999 --output a.csv";
    let mut child = start(&scratch, &[], arguments);
    wait_until_busy(&mut child);
    send(libc::SIGINT, &child);
    let output = child.wait_with_output().unwrap();
    assert!(stderr(&output).contains("0 of 2") && output.stdout.is_empty() && scratch.file_count() == 0);
}

#[test]
fn a_search_that_is_killed_goes_on_from_its_file_and_ctrl_c_gives_its_result() {
    let scratch = Scratch::new();
    let stored = || {
        let text = std::fs::read_to_string(scratch.path("a.json")).ok()?;
        serde_json::from_str::<Value>(&text).unwrap()["soups"].as_u64()
    };
    let mut result = Value::Null;
    for signal in [libc::SIGKILL, libc::SIGINT] {
        let (before, mut child) =
            (stored().unwrap_or(0), start(&scratch, &[], "search --json --output a.json"));
        wait_until(&mut child, || stored() > Some(before));
        send(signal, &child);
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.signal(), Some(signal));
        result = serde_json::from_slice(&output.stdout).unwrap_or_default();
    }
    assert_eq!(result["soups"].as_u64(), stored());
    let again =
        format!("search --json --root {} --soups {}", result["root"].as_str().unwrap(), result["soups"]);
    let again = report(&scratch.vivarium(&again).output().unwrap());
    assert_eq!([&again["objects"], &again["longest"]], [&result["objects"], &result["longest"]]);
}
