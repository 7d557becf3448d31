use proptest::prelude::*;

use super::{RuleFault, find_rule, read};
use crate::formats::{self, Cause, Document, ReadError};
use crate::life::testing::seeded;
use crate::life::{Neighbourhood, Pattern, Point, Rule};

pub const WIRES: &str = "@RULE Wires\nA description.\n@TABLE\nn_states:4\nneighborhood:Moore\nsymmetries:permute\n\
    var a={0,1,2,3}\nvar b={a}\nvar c={a}\nvar d={a}\nvar e={a}\nvar f={a}\nvar g={a}\nvar h={a}\n\
    var i={0,2,3}\nvar j={i}\nvar k={i}\nvar l={i}\nvar m={i}\nvar n={i}\n\
    1,a,b,c,d,e,f,g,h,2 # a head\n2,a,b,c,d,e,f,g,h,3\n3,1,a,i,j,k,l,m,n,1\n@COLORS\n1 0 128 255\n";
const PARITY: &str = "@RULE Odd\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=9\n\
    1 0 0\n1 1 1\n2 0 1\n2 1 0\n3 2 3\n3 3 2\n4 4 5\n4 5 4\n5 6 7\n";

/// `cells` are the middle one and its neighbours, clockwise from north.
fn next(rule: Rule, around: Neighbourhood, cells: &[u8]) -> u8 {
    let place = |offset: Point| around.offsets(true).iter().position(|&it| Point::from(it) == offset);
    rule.table().unwrap().tree.next(0, true, |offset| cells[place(offset).map_or(0, |index| index + 1)])
}

fn fault(text: &str) -> (Option<usize>, RuleFault) {
    match read(text, None) {
        Err(ReadError { line, cause: Cause::RuleFile(fault) }) => (line, fault),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_table_of_wires_is_wireworld() {
    let table = read(WIRES, None).unwrap();
    for number in (0..1u32 << 18).step_by(7) {
        let cells = Vec::from_iter((0..9).map(|cell| (number >> (2 * cell) & 3) as u8));
        assert_eq!(
            next(table, Neighbourhood::Moore, &cells),
            next(Rule::wireworld(), Neighbourhood::Moore, &cells)
        );
    }
    assert_eq!(table.table().unwrap().colours, [None, Some([0, 128, 255]), None, None]);
}

#[test]
fn a_tree_counts_its_neighbours() {
    let rule = read(PARITY, None).unwrap();
    for number in 0..32u8 {
        let cells = [0, 1, 2, 3, 4].map(|cell| number >> cell & 1);
        assert_eq!(u32::from(next(rule, Neighbourhood::VonNeumann, &cells)), (number >> 1).count_ones() % 2);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_first_transition_that_fits_counts(
        lines in prop::collection::vec((prop::array::uniform5(0..6usize), 0..3u8), 1..12),
        (name, turns, is_mirrored) in prop::sample::select(vec![("none", 1, false), ("rotate4", 4, false), ("reflect_horizontal", 1, true), ("rotate4reflect", 4, true)]),
    ) {
        const WORDS: [(&str, &[u8]); 6] = [("0", &[0]), ("1", &[1]), ("2", &[2]), ("a", &[0, 1]), ("b", &[1, 2]), ("c", &[0, 1, 2])];
        let mut text = format!("@RULE T\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:{name}\nvar a={{0,1}}\nvar b={{1,2}}\nvar c={{a,b}}\n");
        lines.iter().for_each(|(words, result)| text += &format!("{},{result}\n", words.map(|it| WORDS[it].0).join(",")));
        let rule = read(&text, None).unwrap();
        for number in 0..243 {
            let cells = [0, 1, 2, 3, 4].map(|cell| (number / 3u32.pow(cell) % 3) as u8);
            let fits = |words: &[usize; 5], turn: usize, way: usize| {
                let cell = |at: usize| if at == 0 { cells[0] } else { cells[1 + (turn + way * (at - 1)) % 4] };
                (0..5).all(|i| WORDS[words[i]].1.contains(&cell(i)) && (0..i).all(|j| words[j] != words[i] || cell(j) == cell(i)))
            };
            let first = lines.iter().find(|(words, _)| (0..turns).any(|turn| fits(words, turn, 1) || is_mirrored && fits(words, turn, 3)));
            prop_assert_eq!(next(rule, Neighbourhood::VonNeumann, &cells), first.map_or(cells[0], |line| line.1), "{:?}\n{}", cells, text);
        }
    }
}

#[test]
fn a_fault_names_its_line() {
    let changed = |old, new| fault(&WIRES.replace(old, new));
    assert_eq!(changed("n_states:4", "n_states:400"), (Some(4), RuleFault::Setting("n_states:400".into())));
    assert_eq!(changed("permute", "rotate3"), (Some(6), RuleFault::Setting("symmetries:rotate3".into())));
    assert_eq!(changed("h,3", "z,3"), (Some(22), RuleFault::State("z".into())));
    assert_eq!(changed("h,3", "3"), (Some(22), RuleFault::Entries { found: 9, expected: 10 }));
    assert_eq!(changed("h,3", "h,i"), (Some(22), RuleFault::Unbound("i".into())));
    assert_eq!(changed("Wires", "../Wires"), (Some(1), RuleFault::Name("../Wires".into())));
    assert_eq!(changed("@TABLE", "@ICONS"), (None, RuleFault::NoTable));
    assert_eq!(fault(&PARITY.replace("3 3 2", "3 3 0")), (Some(11), RuleFault::Node));
}

#[test]
fn a_table_that_would_be_huge_is_refused() {
    let all = Vec::from_iter((0..256).map(|state| state.to_string())).join(",");
    let variables: String = "abcd".chars().map(|name| format!("var {name}={{{all}}}\n")).collect();
    let text = format!(
        "@RULE Huge\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:permute\n{variables}1,a,a,b,b,c,c,d,d,2\n"
    );
    assert_eq!(fault(&text), (Some(10), RuleFault::TooLarge));
}

#[test]
fn a_pattern_takes_its_table_along() {
    let document = Document::of_pattern(&Pattern::from_picture("2133"), read(WIRES, None).unwrap());
    for text in [formats::to_text(&document), format!("{WIRES}x = 4, y = 1, rule = wires\nBA2C!")] {
        let found = formats::read(text.as_bytes()).unwrap();
        assert_eq!((found.rule, &found.cells, found.notes), (document.rule, &document.cells, Vec::new()));
    }
    assert!(formats::read(WIRES.as_bytes()).unwrap().is_only_a_rule);
}

#[test]
fn a_name_stays_within_the_folders_and_a_built_in_one_wins() {
    let outer = tempfile::tempdir().unwrap();
    let folders = [outer.path().join("rules")];
    std::fs::create_dir(&folders[0]).unwrap();
    for path in
        [outer.path().join("Outside.rule"), folders[0].join("WIRES.RULE"), folders[0].join("HighLife.rule")]
    {
        std::fs::write(path, WIRES).unwrap();
    }
    let found = |name: &str| find_rule(name, &folders).unwrap().map(|rule| rule.to_string());
    let absolute = outer.path().join("Outside").display().to_string();
    assert_eq!(
        ["Wires", "HighLife", "../Outside", &absolute].map(found),
        [Some("Wires".into()), Some("B36/S23".into()), None, None]
    );
}

#[test]
fn no_damage_to_a_rule_file_ends_in_a_panic() {
    let mut sound = 0;
    for text in crate::life::testing::mutations(&[&WIRES.replace("permute", "rotate4"), PARITY], 1500) {
        let Ok(rule) = read(&text, None) else { continue };
        sound +=
            u32::from(rule.table().is_none_or(|it| u16::from(it.tree.next(0, true, |_| 1)) < it.tree.states));
    }
    assert!(sound > 50, "{sound}");
}
