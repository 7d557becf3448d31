//! The patterns that come with Golly, read where they are installed.

use std::path::{Path, PathBuf};

use crate::support::{GOLLY_RULES, Scratch, report, stderr};

const COLLECTION: &str = "/usr/share/golly/Patterns";
const GENERATIONS: u64 = 64;
/// Beyond this many cells, two files are compared as trees.
const MOST_LISTED: u64 = 1 << 21;
/// What is left out: archives, von Neumann's rules, which have no rule file, and the marks of a History rule.
const FAIR_REFUSALS: [&str; 5] = ["ZIP", "“JvN29”", "“Nobili32”", "“Hutton32”", "boundary cell"];

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().expect("this test needs the package golly");
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

#[test]
#[ignore = "takes minutes; run it with --ignored"]
fn every_pattern_of_gollys_collection_takes_gollys_course() {
    let scratch = Scratch::new();
    let (mut agreed, mut left_out, mut faults) = (0, 0, Vec::new());
    let run = |flags: &str, file: &Path| {
        scratch.vivarium(&format!("run --json --rules {GOLLY_RULES} {flags}")).arg(file).output().unwrap()
    };
    for path in
        files(Path::new(COLLECTION)).iter().filter(|path| path.extension().is_some_and(|it| it != "lua"))
    {
        let output = run(&format!("--generations {GENERATIONS} --output ours.mc"), path);
        let message = stderr(&output);
        if FAIR_REFUSALS.iter().any(|fair| message.contains(fair)) || message.contains("marks") {
            left_out += 1;
            continue;
        } else if !output.status.success() {
            faults.push(message);
            continue;
        }
        let ours = report(&output);
        let (rule, last) = (ours["rule"].as_str().unwrap(), ours["generation"].as_u64().unwrap());
        let is_giant = ours["population"].as_u64().is_none_or(|cells| cells > MOST_LISTED)
            || path.to_string_lossy().contains(".mc") && !path.to_string_lossy().contains(".mcl");
        let theirs = if is_giant { "golly.mc" } else { "golly.rle" };
        let _ = std::fs::remove_file(scratch.path(theirs));
        // Some rules that we know by name are tables to Golly.
        for rule in [rule, "a table"].into_iter().take_while(|_| !scratch.path(theirs).exists()) {
            scratch.golly(path, rule, last, &["-q", "-q", "-i", &GENERATIONS.to_string(), "-o", theirs]);
        }
        if !is_giant && scratch.path(theirs).exists() && scratch.read(theirs).contains("LifeHistory") {
            // Golly notes where cells have been, and we keep only those that live.
            std::fs::write(scratch.path(theirs), scratch.read(theirs).replace('B', ".")).unwrap();
        }
        let is_equal = scratch.path(theirs).exists()
            && if is_giant {
                // We write equal trees alike.
                run("--output theirs.mc", Path::new(theirs)).status.success() && {
                    let nodes = |name| {
                        Vec::from_iter(
                            scratch.read(name).lines().filter(|it| !it.starts_with('#')).map(String::from),
                        )
                    };
                    nodes("ours.mc") == nodes("theirs.mc")
                }
            } else {
                run("--output ours.rle", Path::new("ours.mc")).status.success()
                    && scratch.cells("ours.rle") == scratch.cells(theirs)
            };
        agreed += u32::from(is_equal);
        faults.extend((!is_equal).then(|| format!("{} differs", path.display())));
    }
    println!("{agreed} files agree, and {left_out} are left out");
    assert!(faults.is_empty() && agreed > 250, "{faults:#?}");
}
