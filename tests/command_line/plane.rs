//! The unbounded plane, and leaps through time.

use serde_json::json;

use crate::support::{Scratch, refusal};

#[test]
fn a_glider_never_comes_round_to_a_block() {
    let scratch = Scratch::new();
    scratch.write("two.rle", "2o$2o6$9bo$10bo$8b3o!");
    for engine in ["auto", "cpu", "hashlife", "gpu", "reference"] {
        let report = scratch.run(&format!("two.rle --generations 1200 --engine {engine}"));
        assert_eq!(
            [&report["population"], &report["width"], &report["edge"]],
            [&json!(9), &json!(311), &json!("plane")],
            "{engine}"
        );
    }
}

#[test]
fn a_methuselah_has_its_published_lifespan_and_a_gun_grows() {
    let scratch = Scratch::new();
    let report = scratch.run("--pattern r-pentomino --until-settled");
    assert_eq!(
        [&report["settled"], &report["population"]],
        [&json!({"kind": "stable", "since": 1103, "period": 4}), &json!(116)]
    );
    let settled = &scratch.run("--pattern gosper-gun --until-settled")["settled"];
    assert_eq!([&settled["kind"], &settled["period"]], [&json!("growing"), &json!(30)]);
}

#[test]
fn a_giant_is_saved_as_macrocell_and_goes_on_from_there() {
    let scratch = Scratch::new();
    scratch.run("--pattern gosper-gun --generations 5e17 --output half.mc.gz");
    let report = scratch.run("half.mc.gz --generations 5e17 --memory 64MiB --output far.png");
    assert_eq!(
        [&report["population"], &report["engine"]],
        [&json!(166_666_666_666_666_713_u64), &json!("hashlife")]
    );
    for (command, cause) in [
        ("run half.mc.gz --output a.rle", ".mc"),
        ("census half.mc.gz", "too large for a census"),
        ("run --pattern lwss --generations 18e18", "limit"),
        ("run --pattern glider --size 64 --engine hashlife", "unbounded plane"),
    ] {
        let message = refusal(scratch.vivarium(command));
        assert!(message.contains(cause), "{command}: {message}");
    }
}

#[test]
fn a_bounded_field_skips_whole_periods() {
    let scratch = Scratch::new();
    for (generations, name) in [("1099511627781", "far.cells"), ("5", "near.cells")] {
        scratch.run(&format!("--pattern glider --size 64 --generations {generations} --output {name}"));
    }
    let [far, near] = ["far.cells", "near.cells"].map(|name| scratch.read(name));
    assert_eq!(far.replace("1099511627781", "5"), near);
}
