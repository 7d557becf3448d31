//! What the commands do without a driver, and with one that computes wrong cells.

use std::process::{Command, Output};

use serde_json::{Value, json};

use crate::support::{Scratch, refusal, report, stderr};

const SOUP: &str = "run --size 300 --random 0.5 --seed 1 --generations 20 --json";

fn with_fault(scratch: &Scratch, fault: &str, arguments: &str) -> Command {
    let mut command = scratch.vivarium(arguments);
    command.env("VIVARIUM_FAULT", fault);
    command
}

#[test]
fn without_an_adapter_only_an_explicit_gpu_fails() {
    let scratch = Scratch::new();
    let run = |flags: &str| -> Output {
        let mut command = scratch.vivarium(&format!("run --pattern glider --json {flags}"));
        command.env("VK_ICD_FILENAMES", "none").env("VK_DRIVER_FILES", "none").env("WGPU_BACKEND", "vulkan");
        command.output().unwrap()
    };
    // The second job looks large enough for a GPU.
    for flags in ["--generations 4", "--size 8 --rule B2-a/S12 --generations 100000000000"] {
        let output = run(flags);
        assert_eq!((&report(&output)["engine"], stderr(&output).as_str()), (&json!("cpu"), ""));
    }
    assert_eq!(run("--engine gpu").status.code(), Some(1));
}

#[test]
fn a_wrong_shape_costs_a_note_and_no_cell() {
    let scratch = Scratch::new();
    let expected = report(&scratch.vivarium(&format!("{SOUP} --engine reference")).output().unwrap());
    for fault in ["wrong-shape", "refused-shape"] {
        let output = with_fault(&scratch, fault, &format!("{SOUP} --engine gpu")).output().unwrap();
        assert_eq!(
            (&report(&output)["engine"], &report(&output)["population"]),
            (&json!("gpu"), &expected["population"])
        );
        assert!(stderr(&output).contains("slower method"));
    }
}

#[test]
fn a_wrong_driver_gives_no_result_and_the_next_adapter_gets_its_turn() {
    let scratch = Scratch::new();
    let driver = format!("/usr/share/vulkan/icd.d/lvp_icd.{}.json", std::env::consts::ARCH);
    // A second copy of the driver counts as a second adapter.
    let library = format!("/usr/lib/{}-linux-gnu/libvulkan_lvp.so", std::env::consts::ARCH);
    std::fs::copy(&library, scratch.path("copy.so")).unwrap();
    let copy = json!({"file_format_version": "1.0.0", "ICD": {"api_version": "1.1.0", "library_path": scratch.path("copy.so")}});
    scratch.write("copy.json", copy.to_string());
    for fault in ["wrong-driver", "refusing-driver"] {
        let mut command = with_fault(&scratch, fault, &format!("{SOUP} --engine gpu --output a.rle"));
        command.env("VK_ICD_FILENAMES", format!("{driver}:{}", scratch.path("copy.json").display()));
        let message = refusal(command);
        let lines: Vec<_> = message.lines().collect();
        assert!(
            lines.len() == 2 && lines.iter().all(|line| line.contains("computes wrong cells")),
            "{message}"
        );
        assert!(lines[0].contains("next graphics adapter") && lines[1].starts_with("Error"), "{message}");
        assert!(!scratch.path("a.rle").exists());
    }
}

#[test]
fn check_passes_on_this_driver_and_fails_on_a_wrong_one() {
    let scratch = Scratch::new();
    let right = report(&scratch.vivarium("check --json").output().unwrap());
    assert!(
        right["adapter"].is_string() && right["backend"].is_string() && right["cases"].as_u64() > Some(100)
    );
    assert_eq!(right["failed"], json!([]));
    let output = with_fault(&scratch, "wrong-driver", "check --json").output().unwrap();
    let wrong: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(wrong["failed"].as_array().unwrap().len() > 100 && stderr(&output).contains("wrong cells"));
}
