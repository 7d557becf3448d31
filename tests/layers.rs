//! Holds the source to the table of modules in docs/architecture.md, and keeps its files free of cycles.

use std::collections::{BTreeMap, BTreeSet};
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

#[test]
fn nothing_above_the_backend_names_an_engine_but_the_command_line() {
    let names_engine = |file: &PathBuf| {
        ["GpuEngine", "PolledCpuEngine"]
            .iter()
            .any(|name| code(file).split("#[cfg(test)]\nmod tests {").next().unwrap().contains(name))
    };
    let mut users = layers().concat();
    users.retain(|module| program_files(root().join("src").join(module)).iter().any(names_engine));
    assert_eq!(users, ["cli", "backend", "view", "gpu", "auto"]);
}

/// The paths in some code, each as its segments. A group, as in `a::{b, c}`, gives one for each member.
fn paths(code: &str) -> Vec<Vec<String>> {
    let (mut paths, mut prefixes) = (Vec::new(), vec![String::new()]);
    for piece in code.split_inclusive(|c| !is_name_character(c) && c != ':') {
        let word = piece.trim_end_matches(|c| !is_name_character(c) && c != ':');
        let path = format!("{}{word}", prefixes.last().unwrap());
        if piece.ends_with("::{") {
            prefixes.push(path);
        } else if !word.is_empty() {
            paths.push(path.trim_end_matches("::self").split("::").map(String::from).collect());
        }
        if piece.ends_with('}') && prefixes.len() > 1 {
            prefixes.pop();
        }
    }
    paths
}

/// The paths that a file names, apart from its tests.
#[derive(Default)]
struct Names {
    /// In `use` and `pub use`.
    imported: Vec<Vec<String>>,
    /// Everywhere but in `pub use`, which passes an item on without needing it.
    needed: Vec<Vec<String>>,
}

fn names(file: &Path) -> Names {
    let (code, mut names) = (code(file), Names::default());
    let program = code.split("\n#[test]").next().unwrap().split("\nmod tests {").next().unwrap();
    for statement in program.split(';').filter(|it| it.split_whitespace().nth_back(1) != Some("mod")) {
        let import = statement.split_once("use ").filter(|(before, _)| !before.ends_with(is_name_character));
        names.imported.extend(import.into_iter().flat_map(|(_, tree)| paths(tree)).filter(|it| it.len() > 1));
        if import.is_none_or(|(before, _)| !before.ends_with("pub ") && !before.ends_with(") ")) {
            names.needed.extend(paths(statement));
        }
    }
    names
}

/// The file that defines what `path` means in `file`, or `None` if it means a whole module. For a local or
/// foreign name it is `file` itself.
fn definition(files: &BTreeMap<PathBuf, Names>, file: &Path, path: &[String]) -> Option<PathBuf> {
    let (name, rest) = path.split_first()?;
    let file_of = |module: &Path| {
        [module.with_extension("rs"), module.join("mod.rs")].into_iter().find(|it| files.contains_key(it))
    };
    let module = if file.ends_with("mod.rs") { file.parent()?.into() } else { file.with_extension("") };
    let import = files[file].imported.iter().find(|import| import.last() == Some(name));
    match (name.as_str(), file_of(&module.join(name)), import) {
        ("crate", ..) => definition(files, &file_of(&root().join("src").join(rest.first()?))?, &rest[1..]),
        ("self", ..) => definition(files, file, rest),
        ("super", ..) => definition(files, &file_of(module.parent()?)?, rest),
        // A function may be named like the module that it is imported from.
        (_, Some(child), Some(import)) if rest.is_empty() => definition(files, &child, &import[1..]),
        (_, Some(child), _) => definition(files, &child, rest),
        (_, None, Some(import)) if import[0] != *name => definition(files, file, &[import, rest].concat()),
        _ => Some(file.into()),
    }
}

#[test]
fn no_files_import_each_other_in_a_cycle() {
    let files = program_files(root().join("src")).into_iter().map(|file| (file.clone(), names(&file)));
    let files: BTreeMap<_, _> = files.collect();
    let mut edges = BTreeSet::new();
    for (file, names) in &files {
        let targets = names.needed.iter().filter_map(|path| definition(&files, file, path));
        edges.extend(targets.filter(|target| target != file).map(|target| (file.clone(), target)));
    }
    assert!(edges.contains(&(root().join("src/gpu/engine.rs"), root().join("src/life/grid.rs"))));
    // An import that no other leads to, or that leads to no other, is on no cycle.
    loop {
        let (users, used): (BTreeSet<_>, BTreeSet<_>) = edges.iter().cloned().unzip();
        if edges.extract_if(.., |(from, to)| !used.contains(from) || !users.contains(to)).count() == 0 {
            break;
        }
    }
    let lines: Vec<_> =
        edges.iter().map(|(from, to)| format!("{} uses {}", from.display(), to.display())).collect();
    assert!(lines.is_empty(), "{lines:#?}");
}

#[test]
fn the_window_reaches_the_system_only_through_the_platform() {
    let direct = ["std::fs", "std::thread", "pollster", "time::Instant"];
    // The platform has these under the same names.
    let clocks = ["Instant}", "SystemTime}"];
    let waiting = [".wait()", ".join()", "block_on", "block_until"];
    let mut faults = Vec::new();
    for module in layers().concat().iter().filter(|module| !["cli", "platform"].contains(&module.as_str())) {
        for file in program_files(root().join("src").join(module)) {
            let code = code(&file);
            let before_tests =
                code.split("\n#[test]").next().unwrap().split("\n#[cfg(test)]\nmod tests {").next();
            let may_wait = !["app", "sim", "ui"].contains(&module.as_str());
            let found = before_tests.unwrap().lines().filter(|line| {
                let has_any = |words: &[&str]| words.iter().any(|word| line.contains(word));
                has_any(&direct)
                    || has_any(&clocks) && !line.contains("platform::")
                    || has_any(&waiting) && !may_wait
            });
            faults.extend(found.map(|line| format!("{}: {line}", file.display())));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
