//! The shader and the vector engine against `bgolly`, cell for cell.

use crate::support::{GOLLY_RULES, Scratch};

/// An RLE file whose cells are random and a third of them alive. Dying states are there too.
fn soup(width: u64, height: u64, rule: &str) -> String {
    let stated = |digits: &str| digits.split(|it: char| !it.is_ascii_digit()).next()?.parse::<u64>().ok();
    let states = rule
        .split('/')
        .nth(2)
        .or(rule.split(",C").nth(1))
        .and_then(stated)
        .unwrap_or(if rule.starts_with("Wire") { 4 } else { 2 })
        .clamp(2, 9);
    let letters = if states == 2 { b"bo......." } else { b".ABCDEFGH" };
    let mut random = width * 1000 + height;
    let mut cell = |_| {
        random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        let state = match (random >> 40) % 6 {
            0 | 1 => 1,
            2 if states > 2 => 2 + (random >> 50) % (states - 2),
            _ => 0,
        };
        char::from(letters[state as usize])
    };
    let rows: Vec<String> = (0..height).map(|_| (0..width).map(&mut cell).collect()).collect();
    format!("x = {width}, y = {height}, rule = {rule}\n{}!\n", rows.join("$\n"))
}

fn agree(scratch: &Scratch, file: &str, rule: &str, generations: u64) {
    scratch.write("start.rle", file);
    let theirs = scratch.golly_cells("start.rle", rule, generations);
    let header = file.lines().find(|line| line.contains(rule)).unwrap();
    assert!(!theirs.is_empty(), "{header} died out, and so shows nothing");
    for engine in ["cpu", "gpu"] {
        let report = scratch.run(&format!(
            "start.rle --rules {GOLLY_RULES} --engine {engine} --generations {generations} --output end.rle"
        ));
        let ours = scratch.cells("end.rle");
        assert!(
            ours == theirs,
            "{header} on the {engine}: first difference {:?}",
            ours.iter().zip(&theirs).find(|(a, b)| a != b)
        );
        assert_eq!(report["population"], theirs.len());
    }
}

/// Runs a rule on both edges at odd sizes, and lets Golly go on from the file that we saved.
fn agree_everywhere(rule: &str) {
    let scratch = Scratch::new();
    for (width, height, grid) in [(67, 45, ":T67,45"), (33, 71, ":P33,71")] {
        agree(&scratch, &soup(width, height, &format!("{rule}{grid}")), rule, 21);
        assert_eq!(
            scratch.golly_cells("end.rle", rule, 30),
            scratch.golly_cells("start.rle", rule, 30),
            "{rule}"
        );
    }
}

#[test]
fn birth_and_survival_rules() {
    ["B3/S23", "B36/S125"].into_iter().for_each(agree_everywhere);
}

#[test]
fn rules_with_b0() {
    ["B03/S23", "B0123478/S01234678", "B01/S2V"].into_iter().for_each(agree_everywhere);
}

#[test]
fn von_neumann_and_hexagonal_rules() {
    ["B13/S012V", "B24/S35H"].into_iter().for_each(agree_everywhere);
}

#[test]
fn generations_rules() {
    ["/2/3", "0235678/3468/9", "2-a34/2ce3/5", "134/2/4H"].into_iter().for_each(agree_everywhere);
}

#[test]
fn isotropic_rules() {
    agree_everywhere("B2ci3-q4ez5y/S2-i3-a4iqt6c");
}

/// Rule `bit` has each letter whose place in its list has that bit, so no two letters can be swapped unseen.
#[test]
fn every_hensel_letter_means_and_is_spelt_what_it_is_in_golly() {
    let scratch = Scratch::new();
    let part = |bit: usize, wanted: usize| -> String {
        let term = |(count, letters): (usize, usize)| {
            let chosen =
                "ceaiknjqrytwz"[..letters].char_indices().filter(|(place, _)| place >> bit & 1 == wanted);
            let chosen: String = chosen.map(|(_, letter)| letter).collect();
            if chosen.is_empty() { chosen } else { format!("{count}{chosen}") }
        };
        (1..).zip([2, 6, 10, 13, 10, 6, 2]).map(term).collect()
    };
    for bit in 0..4 {
        let rule = format!("B{}/S{}", part(bit, 0), part(bit, 1));
        agree(&scratch, &soup(95, 61, &format!("{rule}:T95,61")), &rule, 5);
        let spelling =
            |name| scratch.read(name).split_once("rule = ").unwrap().1.lines().next().unwrap().to_owned();
        assert_eq!(spelling("end.rle"), spelling("golly.rle"));
    }
}

#[test]
fn unbounded_sides_and_positions() {
    let scratch = Scratch::new();
    for rule in ["B2/S", "B2/S:T0,21", "B2/S:P25,0", "B2/S:P26,23"] {
        agree(&scratch, &soup(19, 14, rule), rule, 30);
    }
    agree(&scratch, &format!("#CXRLE Pos=-20,2\n{}", soup(19, 14, "B2/S:P41,33")), "B2/S", 30);
    // Golly centres the box of the header, not that of the cells.
    agree(&scratch, "x = 21, y = 12, rule = B2/S:P31,30\n2$3b2o$4bo!\n", "B2/S", 30);
    agree(&scratch, "[M2]\n#R 345/2/4:P31,30\n1 1 1 0 1\n2 1 0 0 1\n3 0 2 2 0\n", "345/2/4", 25);
    agree(
        &scratch,
        "#MCell 4.00\n#GAME Generations\n#RULE 345/2/4\n#BOARD 31x30\n#WRAP 0\n#L 2A$.A$2.2A$3.A$B\n",
        "345/2/4",
        19,
    );
}

#[test]
fn golly_continues_every_format_that_we_write() {
    let scratch = Scratch::new();
    scratch.write("start.rle", soup(40, 30, "B3/S23"));
    let expected = scratch.golly_cells("start.rle", "B3/S23", 50);
    // Plaintext has no place for the generation that Golly would heed.
    for (name, last) in [("a.rle", 50), ("a.rle.gz", 50), ("a.cells", 30), ("a.cells.gz", 30)] {
        scratch.run(&format!("start.rle --engine cpu --generations 20 --output {name}"));
        assert_eq!(scratch.golly_cells(name, "B3/S23", last), expected, "{name}");
    }
}

#[test]
fn many_states_and_long_ranges() {
    ["345/2/40", "R3,C0,M1,S14..25,B14..19,NM", "R4,C30,M1,S5..20,B6..14,NN", "R3,C0,M1,S9..19,B11..14,NC"]
        .into_iter()
        .for_each(agree_everywhere);
}

#[test]
fn tables_maps_and_wolframs_rules() {
    let map = "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAA8AAAAQ";
    ["WireWorld", "W110", map, "MAPaaZplg"].into_iter().for_each(agree_everywhere);
    let scratch = Scratch::new();
    for rule in ["Langtons-Loops", "Banks-I", "HPP", "LifeOnTheEdge"] {
        agree(&scratch, &soup(40, 30, rule), rule, 5);
    }
}

#[test]
fn twisted_and_shifted_grids() {
    let scratch = Scratch::new();
    let grids = [
        (16, 11, "K16*,11"),
        (15, 12, "K15,12*+1"),
        (16, 11, "K16*+1,11"),
        (13, 10, "C13,10"),
        (13, 13, "S13"),
        (13, 10, "T13+3,10"),
        (13, 10, "T13,10-4"),
    ];
    for (width, height, grid) in grids {
        agree(&scratch, &soup(width, height, &format!("B357/S1358:{grid}")), "B357/S1358", 21);
    }
}
