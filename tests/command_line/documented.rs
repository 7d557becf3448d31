//! Runs the commands that the manual shows, each page in a folder of its own and from top to bottom.
//!
//! - A command that opens a window runs without a display. It must get as far as missing one, which
//!   is after its flags and files have been read. The window has tests of its own.
//! - `bench`, `check`, `soak` and runs on huge fields take minutes, and are only parsed.
//! - All others must succeed.

use std::path::Path;
use std::{env, fs};

use crate::support::{Scratch, project_file, stderr};

const HUGE_SIDE: u32 = 8192;

/// The lines of fenced blocks that start the program, without their comments.
fn commands(page: &str) -> Vec<String> {
    let text = fs::read_to_string(project_file(page)).unwrap();
    let blocks = text.split("```").skip(1).step_by(2);
    let lines = blocks.flat_map(str::lines).map(|line| line.split(" #").next().unwrap().trim());
    let calls = |line: &&str| line.split('|').any(|part| part.split_whitespace().next() == Some("vivarium"));
    lines.filter(calls).map(String::from).collect()
}

fn is_slow(command: &str) -> bool {
    let words: Vec<&str> = command.split_whitespace().collect();
    let side =
        words.iter().skip_while(|&&word| word != "--size").nth(1).and_then(|size| size.split('x').next());
    words.contains(&"bench")
        || words.contains(&"check")
        || words.contains(&"soak")
        || side.is_some_and(|side| side.parse::<u32>().unwrap() >= HUGE_SIDE)
}

fn check(page: &str, least_commands: usize) {
    let scratch = Scratch::new();
    let ours = Path::new(env!("CARGO_BIN_EXE_vivarium")).parent().unwrap().to_owned();
    let path =
        env::join_paths([ours].into_iter().chain(env::split_paths(&env::var_os("PATH").unwrap()))).unwrap();
    let commands = commands(page);
    assert!(commands.len() >= least_commands, "{page} shows only {commands:?}");
    for command in commands {
        // The parser has been through all flags by the time it meets this one.
        let line = if is_slow(&command) { format!("{command} --help") } else { command };
        let mut shell = scratch.program("sh");
        shell.args(["-c", &line]).env("PATH", &path).env("HOME", scratch.path(""));
        let output = shell.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
        let message = stderr(&output);
        let misses_display = ["display", "Bildschirm"].iter().any(|word| message.contains(word));
        assert!(
            output.status.success() || output.status.code() == Some(1) && misses_display,
            "{line}: {message}"
        );
    }
}

#[test]
fn the_command_line_page() {
    check("docs/command-line.md", 15);
}

#[test]
fn the_readme() {
    check("README.md", 1);
}
