//! `bench` and `info`, through the built program.

use serde_json::Value;

use crate::support::{Scratch, refusal, report};

fn json(arguments: &str) -> Value {
    report(&Scratch::new().vivarium(arguments).output().unwrap())
}

#[test]
fn bench_checks_and_rates_every_family_beside_the_baseline_and_golly() {
    let report = json("bench --quick --json");
    let rows = report["rows"].as_array().unwrap();
    assert_eq!(rows.len(), 12);
    assert!(rows.iter().all(|row| row["cell_updates_per_second"].as_f64().unwrap() > 0.0));
    assert!(rows.iter().all(|row| row["cpu_cell_updates_per_second"].as_f64().unwrap() > 0.0));
    let races = report["whole_process"].as_array().unwrap();
    assert_eq!(
        races.iter().map(|race| &race["engine"]).collect::<Vec<_>>(),
        ["auto", "gpu", "auto", "auto", "auto"]
    );
    assert!(races.iter().all(|race| race["seconds"].is_f64() && race["golly_seconds"].is_f64()));
    assert_eq!(report["census"]["golly_seconds"], races[0]["golly_seconds"]);
    assert!(report["census"]["seconds"].is_f64());
    assert!(report["search"]["soups_per_second"].as_f64().unwrap() > 0.0);
    assert!(rows[0]["baseline_cell_updates_per_second"].is_f64());
    let rules_without_golly = rows[4..].iter().filter(|row| row["golly_cell_updates_per_second"].is_null());
    assert_eq!(rules_without_golly.map(|row| &row["rule"]).collect::<Vec<_>>(), ["B45/S34L", "Immigration"]);
}

#[test]
fn info_names_the_adapter_and_the_largest_field() {
    let report = json("info --json");
    assert!(
        report["adapters"].as_array().unwrap().iter().any(|adapter| adapter["name"] == report["adapter"])
    );
    assert!(report["largest_field"]["width"].as_u64().unwrap() >= 1024);
}

#[test]
fn without_an_adapter_there_is_one_message() {
    for name in ["info", "bench", "check"] {
        let scratch = Scratch::new();
        let mut command = scratch.vivarium(&format!("{name} --lang de"));
        command.env("WGPU_BACKEND", "noop");
        let message = refusal(command);
        assert!(message.starts_with("Fehler: ") && message.lines().count() == 1, "{message}");
    }
}

#[test]
fn the_report_is_one_table_and_needs_no_display() {
    let output = Scratch::new().vivarium("bench --report --quick").env_remove("DISPLAY").output().unwrap();
    let table = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && table.lines().all(|line| line.matches('|').count() == 3), "{table}");
    assert!(
        ["3 of 3 cases right", "Stepping", "× Golly", "pictures/s"].iter().all(|words| table.contains(words)),
        "{table}"
    );
}
