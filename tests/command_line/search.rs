//! `search` and `--soup`, through the built program.

use serde_json::{Value, json};

use crate::support::{Scratch, refusal, report, stderr};

/// The result but for its time.
fn search(scratch: &Scratch, arguments: &str, cores: &str) -> Value {
    let mut command = scratch.vivarium(&format!("search --json {arguments}"));
    let mut result = report(&command.env("RAYON_NUM_THREADS", cores).output().unwrap());
    assert!(result["seconds"].take().is_f64());
    result
}

#[test]
fn the_result_depends_on_neither_cores_nor_engine_nor_sittings() {
    let scratch = Scratch::new();
    let whole = search(&scratch, "--root vivarium --symmetry d2_x --soups 40 --engine cpu", "1");
    assert_eq!(search(&scratch, "--root vivarium --symmetry D2_x --soups 4e1 --engine gpu", "3"), whole);
    search(&scratch, "--root vivarium --symmetry D2_x --soups 7 --output a.json", "2");
    assert_eq!(search(&scratch, "--soups 40 --output a.json", "2"), whole);
    assert_eq!(serde_json::from_str::<Value>(&scratch.read("a.json")).unwrap()["objects"], whole["objects"]);
    let facts = ["rule", "symmetry", "root", "soups", "unsettled"].map(|key| &whole[key]);
    assert_eq!(json!(facts), json!(["B3/S23", "D2_x", "vivarium", 40, []]));

    let seed = whole["longest"][0]["seed"].as_str().unwrap();
    let replay = scratch.run(&format!("--soup {seed} --symmetry D2_x --until-settled"));
    assert_eq!(
        (&replay["settled"]["since"], &replay["edge"]),
        (&whole["longest"][0]["lifespan"], &json!("plane"))
    );
}

#[test]
fn golly_sees_as_many_gliders_leave_a_soup() {
    let scratch = Scratch::new();
    scratch.run("--soup vivarium648 --output soup.rle");
    let cells = scratch.golly_cells("soup.rle", "B3/S23", 12_000);
    let middle = |axis: fn(&(i64, i64, u8)) -> i64| {
        let mut places = Vec::from_iter(cells.iter().map(axis));
        *places.select_nth_unstable(cells.len() / 2).1
    };
    let (x, y) = (middle(|cell| cell.0), middle(|cell| cell.1));
    let far = cells.iter().filter(|cell| (cell.0 - x).abs() + (cell.1 - y).abs() > 1500).count();
    let census =
        report(&scratch.vivarium("census --json --soup vivarium648 --until-settled").output().unwrap());
    let gliders = census["objects"].as_array().unwrap().iter().find(|it| it["name"] == "Glider").unwrap();
    assert_eq!(Some(far as u64), gliders["count"].as_u64().map(|count| 5 * count));
}

#[test]
fn a_file_of_something_else_is_never_replaced_unasked() {
    let scratch = Scratch::new();
    let root = search(&scratch, "--soups 3 --output a.json", "1")["root"].take();
    scratch.write("b.json", "notes");
    let stored = scratch.read("a.json");
    for (arguments, words) in [
        ("--root other --output a.json", root.as_str().unwrap()),
        ("--rule highlife --output a.json", "another search"),
        ("--soups 2 --output a.json", "already holds 3"),
        ("--output b.json", "holds no search"),
        ("--output c.csv", "JSON"),
        ("--rule B2/S34H", "no census"),
    ] {
        let message = refusal(scratch.vivarium(&format!("search {arguments}")));
        assert!(message.contains(words), "{message}");
    }
    assert_eq!(
        (scratch.read("a.json"), scratch.read("b.json"), scratch.file_count()),
        (stored, "notes".into(), 2)
    );
    assert_eq!(search(&scratch, "--soups 1 --output b.json --force", "1")["soups"], 1);
}

#[test]
fn each_kind_of_soup_has_its_own_symmetries() {
    let scratch = Scratch::new();
    assert!(refusal(scratch.vivarium("run --soup a1 --symmetry C2")).contains("C2_1, C2_2"));
    assert!(refusal(scratch.vivarium("run --random 0.5 --symmetry D8_1")).contains("C1, C2, C4"));
    for flags in ["--random 0.5", "--seed 1", "--pattern glider", "a.rle"] {
        let output = scratch.vivarium(&format!("run --soup a1 {flags}")).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{}", stderr(&output));
    }
}
