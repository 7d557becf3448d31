//! The files in tests/patterns, one for each kind that people own, against the table beside them.

use std::fs;

use crate::support::{Scratch, project_file, refusal, report, stderr};

#[test]
fn each_sample_loads_or_is_refused_as_the_table_says() {
    let scratch = Scratch::new();
    let table = fs::read_to_string(project_file("tests/patterns/expected.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    assert!(rows.len() >= 75);
    for row in rows {
        let [name, outcome, rule, population, width, height, population_after_20, ..] = row[..] else {
            panic!("short row {row:?}")
        };
        let run = |flags: &str| {
            let mut command = scratch.vivarium(&format!("run --json --engine cpu {flags}"));
            command.arg(project_file("tests/patterns").join(name));
            command
        };
        if outcome == "refuse" {
            let message = refusal(run("--output refused.rle"));
            assert!(message.contains(name) && message.lines().count() == 1, "{message}");
            assert!(!scratch.path("refused.rle").exists());
            continue;
        }
        let output = run("--output saved.rle").output().unwrap();
        assert!(outcome != "note" || stderr(&output).contains("Note"), "{name}");
        let start = report(&output);
        assert_eq!(
            (start["rule"].as_str(), start["population"].to_string()),
            (Some(rule), population.into()),
            "{name}"
        );
        assert!(scratch.read("saved.rle").contains(&format!("x = {width}, y = {height},")), "{name}");
        let later = report(&run("--generations 20").output().unwrap());
        assert_eq!(later["population"].to_string(), population_after_20, "{name}");
    }
}
