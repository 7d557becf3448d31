//! `vivarium handout`, as a user runs it.

use crate::support::{Scratch, refusal, stderr};

#[test]
fn it_writes_a_pdf_for_each_paper() {
    let scratch = Scratch::new();
    let [a4, letter] = ["a4", "Letter"].map(|paper| {
        assert!(
            scratch.vivarium(&format!("handout --paper {paper} --output a.pdf")).status().unwrap().success()
        );
        std::fs::read(scratch.path("a.pdf")).unwrap()
    });
    assert!(a4.starts_with(b"%PDF") && letter.starts_with(b"%PDF") && a4 != letter);
}

#[test]
fn it_does_not_overwrite_a_file_of_another_kind() {
    let scratch = Scratch::new();
    scratch.write("glider.rle", "bo$2bo$3o!");
    assert!(refusal(scratch.vivarium("handout --output glider.rle")).contains("ends in .pdf"));
    assert_eq!(scratch.read("glider.rle"), "bo$2bo$3o!");
}

#[test]
fn the_flags_choose_topic_kind_and_tasks() {
    let scratch = Scratch::new();
    let file = |flags: &str| {
        assert!(scratch.vivarium(&format!("handout --output a.pdf {flags}")).status().unwrap().success());
        std::fs::read(scratch.path("a.pdf")).unwrap()
    };
    let kinds = ["", "--worksheet", "--worksheet --solutions", "--worksheet --seed 2"];
    let files =
        ["life", "nim"].map(|topic| kinds.map(|kind| file(&format!("--topic {topic} {kind}")))).concat();
    assert_eq!(files.iter().collect::<std::collections::BTreeSet<_>>().len(), files.len());
    assert!(file("") == files[0] && file("--worksheet --seed 1") == files[1]);
}

#[test]
fn solutions_and_a_seed_need_a_worksheet() {
    for flag in ["--solutions", "--seed 3"] {
        let output = Scratch::new().vivarium(&format!("handout --output a.pdf {flag}")).output().unwrap();
        assert!(!output.status.success() && stderr(&output).contains("--worksheet"), "{}", stderr(&output));
    }
}
