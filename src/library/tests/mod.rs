//! Every line in the library makes a claim, and these tests hold it to that.

mod patterns;
mod rules;

use std::collections::HashSet;

use super::search::find_rule;
use super::*;
use crate::life::testing::centred;
use crate::life::{Blend, Edge, Engine, Grid, Neighbourhood, Pattern, Point, Reference, Rule, Size};
use crate::text::Language;

/// The entry as the window shows it.
fn shown(entry: &Entry) -> Reference {
    centred(&entry.pattern(), entry.grid, entry.rule)
}

/// The entry with this many empty cells on every side.
fn with_margin(entry: &Entry, margin: u32) -> Reference {
    let pattern = entry.pattern();
    let size = Size::new(pattern.size().width + 2 * margin, pattern.size().height + 2 * margin);
    centred(&pattern, Grid::new(size, Edge::Wall), entry.rule)
}

/// The whole field after this many more generations.
fn after(engine: &mut impl Engine, generations: u64) -> Pattern {
    engine.advance(generations).unwrap();
    engine.read(engine.grid().region()).unwrap()
}

/// How many cells are empty in one pattern and not in the other.
fn differences(a: &Pattern, b: &Pattern) -> u64 {
    let mut both = a.clone();
    both.overlay(b, Point::ZERO);
    2 * both.population() - a.population() - b.population()
}

fn numbers(text: &str) -> Vec<u64> {
    let mut numbers: Vec<u64> =
        text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect();
    numbers.sort_unstable();
    numbers
}

fn ids(entries: Vec<&'static Entry>) -> Vec<&'static str> {
    entries.into_iter().map(|entry| entry.id.as_str()).collect()
}

#[test]
fn every_entry_has_its_own_id_and_fits_its_field() {
    let mut seen = HashSet::new();
    for entry in PATTERNS.iter().chain(RULES.iter()) {
        assert!(seen.insert(&entry.id), "{} is there twice", entry.id);
        assert!(entry.pattern().size().fits_in(entry.grid.region().size()), "{}", entry.id);
        assert!(after(&mut shown(entry), 0).population() > 0, "{}", entry.id);
    }
    assert!(PATTERNS.is_sorted_by_key(|entry| entry.group));
    assert_eq!(Group::ALL.map(|group| group.patterns().count()).iter().sum::<usize>(), PATTERNS.len());
}

#[test]
fn an_upright_window_gets_an_upright_field_with_the_same_course() {
    let small = |entry: &&Entry| entry.grid.region().cells() < 20_000;
    for entry in PATTERNS.iter().chain(RULES.iter()).filter(small) {
        let Display { grid, pattern, .. } = entry.display(true);
        let populations = [shown(entry), centred(&pattern, grid, entry.rule)]
            .map(|mut engine| [0, 1, 20].map(|generations| after(&mut engine, generations).population()));
        assert_eq!(populations[0], populations[1], "{}", entry.id);
    }
    let upright = |id| find(id).unwrap().display(true);
    let sizes =
        ["blinker", "gosper-gun"].map(|id| (upright(id).grid.region().size(), upright(id).pattern.size()));
    assert_eq!(sizes, [(Size::new(28, 48), Size::new(3, 1)), (Size::new(90, 160), Size::new(9, 36))]);
    assert_eq!(upright("acorn").view, Some(Size::new(216, 384)));
}

#[test]
fn a_machine_lies_where_its_labels_are() {
    for (entry, kind) in PATTERNS.iter().filter_map(|entry| Some((entry, entry.machine?))) {
        let machine = kind.machine();
        assert!(
            crate::life::Cells::centred(&entry.pattern()) == machine.cells(kind.first_inputs()),
            "{}",
            entry.id
        );
        assert!(entry.grid.region().encloses(machine.bounds), "{}: {:?}", entry.id, machine.bounds);
    }
}

#[test]
fn both_languages_give_the_same_numbers() {
    for entry in PATTERNS.iter().chain(RULES.iter()) {
        assert_eq!(numbers(&entry.line(Language::De)), numbers(&entry.line(Language::En)), "{}", entry.id);
    }
}

#[test]
fn patterns_have_no_margin_and_triangles_start_pointing_up() {
    for entry in PATTERNS.iter() {
        let pattern = entry.pattern();
        assert_eq!(pattern, pattern.trimmed(), "{}", entry.id);
        if entry.rule.neighbourhood == Neighbourhood::Triangular {
            assert!(
                crate::life::points_up(crate::life::Region::centred(pattern.size()).corner),
                "{}",
                entry.id
            );
        }
    }
}

#[test]
fn every_entry_is_found_by_its_id_and_its_names() {
    for (entries, find) in [(&PATTERNS, find as fn(&str) -> _), (&RULES, find_rule)] {
        for entry in entries.iter() {
            let [english, german] = [Language::En, Language::De].map(|lang| entry.name(lang));
            for name in [entry.id.clone(), english, german.to_uppercase()] {
                assert_eq!(find(&name), Some(entry), "{name}");
            }
        }
    }
    assert_eq!(find("R pentomino"), find("r-pentomino"));
    assert_eq!(find("unicorn"), None);
    assert_eq!(find(""), None);
}

#[test]
fn every_name_in_the_gallery_can_be_typed_as_a_rule() {
    for entry in RULES.iter() {
        for name in [entry.id.clone(), entry.name(Language::En), entry.name(Language::De)] {
            assert_eq!(parse_rule(&name), Ok(entry.rule), "{name}");
        }
    }
}

#[test]
fn search_takes_both_languages_groups_people_and_lines() {
    for query in ["toad", "Kröte", "kroete", " KROTE "] {
        assert_eq!(ids(search(query)), ["toad"], "{query}");
    }
    assert_eq!(ids(search("kanonen")), ["gosper-gun", "twin-bees-gun", "simkin-gun"]);
    assert_eq!(ids(search("gun gosper 1970")), ["gosper-gun"]);
    assert_eq!(ids(search("Schach")), ["sir-robin"]);
    assert_eq!(search("  ").len(), PATTERNS.len());
    assert!(search("unicorn").is_empty());
}

#[test]
fn the_manual_lists_every_entry() {
    let (_, manual) = include_str!("../../../docs/rules.md").split_once("## The gallery").unwrap();
    for entry in PATTERNS.iter().chain(RULES.iter()) {
        let row = manual.lines().find(|line| line.contains(&format!("`{}`", entry.id))).expect(&entry.id);
        assert!(entry.rule == Rule::LIFE || row.contains(&format!("`{}`", entry.rule)), "{row}");
    }
}
