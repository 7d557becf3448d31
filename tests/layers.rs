//! Holds the source to the table of modules in docs/architecture.md.

use std::fs;
use std::path::{Path, PathBuf};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The table's rows from top to bottom, each with the modules that it names.
fn layers() -> Vec<Vec<String>> {
    let page = fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    let lines = page.lines().skip_while(|line| !line.starts_with("| Module |")).skip(2);
    let cells = lines.map_while(|line| line.strip_prefix('|')?.split('|').next());
    cells.map(|cell| cell.split('`').skip(1).step_by(2).map(String::from).collect()).collect()
}

/// The files that go into the program. A file of tests may use any module to check its own.
fn program_files(path: PathBuf) -> Vec<PathBuf> {
    let stem = path.file_stem().unwrap().to_str().unwrap();
    if stem.ends_with("tests") || stem == "testing" {
        Vec::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().flat_map(|entry| program_files(entry.unwrap().path())).collect()
    } else {
        vec![path]
    }
}

fn is_name_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// A file's text without its comment lines, which may speak of anything.
fn code(file: &Path) -> String {
    let text = fs::read_to_string(file).unwrap();
    text.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

/// The module that each `crate::` path starts with. A group, as in `crate::{app, ui}`, gives the empty
/// name, which is in no layer.
fn imports(code: &str) -> impl Iterator<Item = &str> {
    code.split("crate::").skip(1).map(|rest| rest.split(|c| !is_name_character(c)).next().unwrap())
}

#[test]
fn the_table_lists_every_module() {
    let mut listed = layers().concat();
    let entries = fs::read_dir(root().join("src")).unwrap();
    let mut found: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    found.retain(|name| name != "main.rs");
    listed.sort();
    found.sort();
    assert_eq!(listed, found);
}

#[test]
fn imports_point_down_the_table() {
    let (layers, mut faults, mut count) = (layers(), Vec::new(), 0);
    for (row, modules) in layers.iter().enumerate() {
        let below = layers[row + 1..].concat();
        for module in modules {
            for file in program_files(root().join("src").join(module)) {
                let code = code(&file);
                for name in imports(&code) {
                    count += 1;
                    if name != module && !below.iter().any(|lower| lower == name) {
                        faults.push(format!("{} uses crate::{name}", file.display()));
                    }
                }
            }
        }
    }
    assert!(count > 0 && faults.is_empty(), "{faults:#?}");
}

#[test]
fn only_the_window_the_overlay_and_the_platform_name_winit_or_egui() {
    let is_toolkit = |word: &str| matches!(word.split('_').next(), Some("winit" | "egui"));
    let names_toolkit = |file: &PathBuf| code(file).split(|c| !is_name_character(c)).any(is_toolkit);
    let mut users = layers().concat();
    users.retain(|module| program_files(root().join("src").join(module)).iter().any(names_toolkit));
    assert_eq!(users, ["window", "ui", "platform"]);
}
