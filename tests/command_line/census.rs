//! `census`, symmetric soups and apgcodes, through the built program.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::support::{Scratch, refusal, report, stderr};

fn census(scratch: &Scratch, arguments: &str) -> Value {
    let result = report(&scratch.vivarium(&format!("census --json {arguments}")).output().unwrap());
    let cells = ["identified_cells", "unidentified_cells"].map(|key| result[key].as_u64().unwrap());
    assert_eq!(result["population"], cells[0] + cells[1]);
    result
}

fn objects(result: &Value) -> impl Iterator<Item = (String, &Value)> {
    let objects = result["objects"].as_array().unwrap().iter();
    objects.map(|object| (object["apgcode"].as_str().unwrap().to_owned(), object))
}

#[test]
fn the_r_pentomino_leaves_its_known_objects() {
    let result = census(&Scratch::new(), "--pattern r-pentomino --generations 1103");
    let found: Vec<_> =
        objects(&result).map(|(_, object)| json!([object["name"], object["count"]])).collect();
    let expected =
        [("Block", 8), ("Glider", 6), ("Blinker", 4), ("Beehive", 4), ("Boat", 1), ("Ship", 1), ("Loaf", 1)];
    assert_eq!((json!(found), &result["unidentified_cells"]), (json!(expected), &json!(0)));
}

#[test]
fn places_are_in_gollys_coordinates_in_json_and_csv() {
    let scratch = Scratch::new();
    scratch.write("far.rle", "#CXRLE Pos=-2040,17\nx = 3, y = 3\nbo$2bo$3o!");
    let result = census(&scratch, "far.rle --generations 4 --output far.csv");
    let glider = json!({"apgcode": "xq4_153", "name": "Glider", "kind": "spaceship", "period": 4, "dx": 1, "dy": 1,
        "count": 1, "at": [[-2038, 18]]});
    assert_eq!(result["objects"], json!([glider]));
    assert_eq!(
        scratch.read("far.csv"),
        "apgcode,name,kind,period,dx,dy,count,x,y\nxq4_153,Glider,spaceship,4,1,1,1,-2038,18\n"
    );
    let output = scratch.vivarium("census far.rle --lang de").output().unwrap();
    let table = String::from_utf8_lossy(&output.stdout);
    assert!(table.contains("1  100,00 %  Gleiter  Raumschiff, Periode 4  -2039, 17"), "{table}");
}

#[test]
fn soups_are_the_sum_of_their_seeds_on_every_engine() {
    let (scratch, field) = (Scratch::new(), "--size 48 --random 40% --symmetry c2");
    let mut expected: BTreeMap<String, (u64, Vec<u64>)> = BTreeMap::new();
    for seed in 5..17 {
        for (code, object) in objects(&census(&scratch, &format!("{field} --seed {seed} --until-settled"))) {
            let (count, seeds) = expected.entry(code).or_default();
            *count += object["count"].as_u64().unwrap();
            seeds.extend((seeds.len() < 10).then_some(seed));
        }
    }
    let sum = census(&scratch, &format!("{field} --seed 5 --soups 12"));
    let found = objects(&sum).map(|(code, object)| (code, json!([object["count"], object["seeds"]])));
    assert_eq!(Value::from_iter(found), json!(expected));
    let [cpu, reference] = ["cpu", "reference"].map(|engine| {
        census(&scratch, &format!("{field} --seed 5 --soups 3 --generations 200 --engine {engine}"))
    });
    assert_eq!(cpu["objects"], reference["objects"]);
}

#[test]
fn an_apgcode_is_a_file_and_a_pattern() {
    let scratch = Scratch::new();
    scratch.write("code.txt", "xp15_4r4z4r4\r\n");
    for source in ["code.txt", "--pattern XP15_4R4Z4R4"] {
        assert_eq!(census(&scratch, source)["objects"][0]["name"], "Pentadecathlon");
    }
}

#[test]
fn what_cannot_be_done_is_refused_with_its_cause() {
    let scratch = Scratch::new();
    for (arguments, cause) in [
        ("--random 50% --rule B2/S34H", "no census for the rule B2/S34H"),
        ("--random 50% --output objects.rle", ".csv"),
        ("--random 50% --seed 18446744073709551615 --soups 2", "seeds end at"),
        ("--random 50% --size 64x48 --symmetry D8", "square"),
        ("--pattern xs5_33", "damaged"),
        ("--pattern ov_s100", "describes no cells"),
    ] {
        let message = refusal(scratch.vivarium(&format!("census {arguments}")));
        assert!(message.contains(cause), "{message}");
    }
    for arguments in ["--soups 3", "--random 50% --soups 0", "--symmetry C2", "--random 50% --symmetry C3"] {
        let output = scratch.vivarium(&format!("census {arguments}")).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{}", stderr(&output));
    }
    assert_eq!(scratch.file_count(), 0);
}
