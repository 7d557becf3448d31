//! Runs the program and Golly in a scratch folder, and reads RLE without the program's help.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// (x, y, state) of each non-empty cell, in reading order, counted from the corner of their rectangle.
pub type Cells = Vec<(i64, i64, u8)>;

pub struct Scratch(TempDir);

pub const GOLLY_RULES: &str = "/usr/share/golly/Rules/";

impl Scratch {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn file_count(&self) -> usize {
        fs::read_dir(self.0.path()).unwrap().count()
    }

    /// A program that runs in this folder, speaks English and leaves the user's own files alone.
    pub fn program(&self, name: &str) -> Command {
        let home = Path::new(env!("CARGO_TARGET_TMPDIR")).join("command-line-home");
        // The driver keeps compiled shaders there from run to run, but only if the folder exists.
        fs::create_dir_all(home.join("CACHE")).unwrap();
        let mut command = Command::new(name);
        command.current_dir(self.0.path()).env("LANGUAGE", "en").env("LC_ALL", "C");
        command.envs(
            ["CACHE", "CONFIG", "DATA", "STATE"].map(|kind| (format!("XDG_{kind}_HOME"), home.join(kind))),
        );
        command
    }

    /// The program with these space-separated arguments.
    pub fn vivarium(&self, arguments: &str) -> Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_vivarium"));
        command.args(arguments.split_whitespace());
        command
    }

    /// The report of a run that must succeed, and its notes.
    pub fn run_with_notes(&self, arguments: &str) -> (Value, String) {
        let output = self.vivarium(&format!("run --json {arguments}")).output().unwrap();
        (report(&output), stderr(&output))
    }

    pub fn run(&self, arguments: &str) -> Value {
        self.run_with_notes(arguments).0
    }

    /// What `bgolly` prints. It runs to the absolute generation `last`.
    pub fn golly(&self, file: &Path, rule: &str, last: u64, flags: &[&str]) -> String {
        let is_macrocell = file.to_string_lossy().contains(".mc");
        let two_states = if is_macrocell { "HashLife" } else { "QuickLife" };
        let algorithm = match rule.matches('/').count() {
            _ if rule.starts_with('R') && rule.contains(',') => "Larger than Life",
            _ if rule.starts_with("MAP") || rule.starts_with('W') && rule[1..].parse::<u8>().is_ok() => {
                two_states
            }
            0 => "RuleLoader",
            1 => two_states,
            _ => "Generations",
        };
        let mut command = self.program("bgolly");
        command.args(["-a", algorithm, "-s", GOLLY_RULES, "-m", &last.to_string()]).args(flags).arg(file);
        let output = command.output().expect("these tests need bgolly, from the package golly");
        String::from_utf8_lossy(&output.stdout).into_owned() + &stderr(&output)
    }

    pub fn golly_cells(&self, name: &str, rule: &str, last: u64) -> Cells {
        let _ = fs::remove_file(self.path("golly.rle"));
        let log = self.golly(&self.path(name), rule, last, &["-q", "-o", "golly.rle"]);
        assert!(self.path("golly.rle").exists(), "bgolly refused {rule}: {log}");
        self.cells("golly.rle")
    }

    pub fn cells(&self, name: &str) -> Cells {
        let text = self.read(name);
        let (mut cells, mut x, mut y, mut count, mut base) = (Cells::new(), 0, 0, 0, 0);
        for mark in text.lines().filter(|line| !line.starts_with(['#', 'x'])).flat_map(str::bytes) {
            if mark.is_ascii_digit() {
                count = count * 10 + i64::from(mark - b'0');
                continue;
            }
            if mark >= b'p' {
                base = 24 * (mark - b'o');
                continue;
            }
            let (length, base) = (std::mem::take(&mut count).max(1), std::mem::take(&mut base));
            match mark {
                b'!' => break,
                b'$' => (x, y) = (-length, y + length),
                b'b' | b'.' => {}
                _ => cells.extend(
                    (x..x + length).map(|x| (x, y, if mark == b'o' { 1 } else { mark - b'@' + base })),
                ),
            }
            x += length;
        }
        let left = cells.iter().map(|cell| cell.0).min().unwrap_or(0);
        cells.iter().map(|&(x, y, state)| (x - left, y - cells[0].1, state)).collect()
    }
}

pub fn stderr(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

pub fn report(output: &Output) -> Value {
    assert!(output.status.success(), "{}", stderr(output));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// The message of a command that must fail with exit code 1 and print no result.
pub fn refusal(mut command: Command) -> String {
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{command:?}: {}", stderr(&output));
    assert!(output.stdout.is_empty(), "{command:?}");
    stderr(&output)
}

pub fn project_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}
