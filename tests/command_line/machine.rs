//! The machines as a script gets them, run by `bgolly`.

use serde_json::{Value, json};

use crate::support::{Scratch, refusal, report, stderr};

fn build(scratch: &Scratch, arguments: &str) -> Value {
    report(&scratch.vivarium(&format!("machine {arguments} --json")).output().unwrap())
}

/// Every live cell after `bgolly` has run a file, in the file's coordinates.
fn in_golly(scratch: &Scratch, file: &str, generation: u64) -> Vec<[i64; 2]> {
    scratch.golly(&scratch.path(file), "B3/S23", generation, &["-q", "-q", "-M", "2000", "-o", "golly.mc"]);
    let end = scratch.run("golly.mc --generations 0 --output end.rle");
    let [left, top] = ["x", "y"].map(|key| end[key].as_i64().unwrap());
    scratch.cells("end.rle").into_iter().map(|(x, y, _)| [left + x, top + y]).collect()
}

fn is_lit(cells: &[[i64; 2]], region: &Value, [right, down]: [i64; 2]) -> bool {
    let [x, y, width, height] = [0, 1, 2, 3].map(|it| region[it].as_i64().unwrap());
    cells.iter().any(|cell| {
        (0..width).contains(&(cell[0] - x - right)) && (0..height).contains(&(cell[1] - y - down))
    })
}

/// The lamps with these names as binary digits, the lowest first.
fn lamps(arguments: &str, names: &[&str]) -> u32 {
    let scratch = Scratch::new();
    let facts = build(&scratch, &format!("{arguments} --output start.mc"));
    let cells = in_golly(&scratch, "start.mc", facts["ready"].as_u64().unwrap());
    assert_eq!(facts["outputs"].as_object().unwrap().len(), names.len());
    names.iter().rfold(0, |bits, name| bits << 1 | u32::from(is_lit(&cells, &facts["outputs"][name], [0, 0])))
}

#[test]
fn golly_adds_and_plays_nim() {
    for [a, b] in (1..5).map(|seed| seed * 175 % 256).map(|it| [it % 16, it / 16]) {
        assert_eq!(lamps(&format!("add {a} {b}"), &["sum1", "sum2", "sum4", "sum8", "sum16"]), a + b);
    }
    for rows @ [a, b, c] in (1..5).map(|seed| seed * 413 % 512).map(|it| [it % 8, it / 8 % 8, it / 64]) {
        let sum = a ^ b ^ c;
        let winning = rows.iter().rfold(0, |bits, row| bits << 1 | u32::from(row ^ sum < *row));
        let names = ["sum1", "sum2", "sum4", "row1", "row2", "row3"];
        assert_eq!(lamps(&format!("nim {a} {b} {c}"), &names), sum | winning << 3, "{rows:?}");
    }
}

/// The lamps of a field of this size in one of its generations.
fn field_in_golly(field: &str, [width, height]: [i64; 2], generation: u64) -> String {
    let scratch = Scratch::new();
    scratch
        .write("field.rle", format!("x = {width}, y = {height}, rule = B3/S23:P{width},{height}\n{field}"));
    let facts = build(&scratch, "life field.rle --output start.mc");
    let [ready, period, pitch] = ["ready", "period", "pitch"].map(|key| facts[key].as_u64().unwrap());
    let cells = in_golly(&scratch, "start.mc", ready + generation * period);
    let sign =
        |x, y| if is_lit(&cells, &facts["lamp"], [x * pitch as i64, y * pitch as i64]) { 'O' } else { '.' };
    Vec::from_iter((0..height).map(|y| String::from_iter((0..width).map(|x| sign(x, y))))).join("/")
}

#[test]
fn golly_plays_a_field_built_from_life() {
    assert_eq!(field_in_golly("3o$3b!", [3, 2], 1), ".O./.O.");
}

#[test]
#[ignore = "bgolly needs a minute"]
fn a_glider_built_from_life_flies_in_golly() {
    assert_eq!(field_in_golly("bo3b$2bo2b$3o2b$5b$5b!", [5, 5], 4), "...../..O../...O./.OOO./.....");
}

#[test]
fn a_pattern_without_walls_gets_some() {
    let scratch = Scratch::new();
    let output = scratch.vivarium("machine life --pattern blinker --output out.mc --json").output().unwrap();
    assert!(stderr(&output).contains("no walls"));
    let sized = build(&scratch, "life --pattern blinker --size 3x4 --output out.mc");
    let sizes = [report(&output), sized].map(|facts| json!([facts["width"], facts["height"]]));
    assert_eq!(sizes, [json!([7, 5]), json!([3, 4])]);
}

#[test]
fn what_no_machine_can_take_is_refused() {
    let scratch = Scratch::new();
    scratch.write("field.rle", "x = 2, y = 2, rule = B3/S23:P2,2\n2o$2o!");
    for (arguments, words) in [
        ("nim 1 2 8 --output out.rle", "0 to 7"),
        ("nim 1 -2 x --output out.rle", "1 -2 x"),
        ("add 16 0 --output out.rle", "0 to 15"),
        ("add 1 2 --output out.cells", ".rle or .mc"),
        ("life field.rle --output field.rle", "--force"),
        ("life field.rle --edge torus --output out.mc", "walls"),
        ("life field.rle --rule B36/S23 --output out.mc", "B36/S23"),
        ("life field.rle --size 33x32 --output out.mc", "at most"),
        ("life field.rle --size 1000000x1000000 --output out.mc", "at most"),
    ] {
        let message = refusal(scratch.vivarium(&format!("machine {arguments}")));
        assert!(message.contains(words), "{arguments}: {message}");
    }
    assert_eq!(scratch.file_count(), 1);
}
