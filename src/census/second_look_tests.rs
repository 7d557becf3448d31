use super::rarity::rarity;
use super::*;
use crate::cpu::VectorEngine;
use crate::formats::apgcode;
use crate::library;
use crate::life::testing::rule;
use crate::life::{Cells, Edge, Engine, Grid, Pattern, Point, Rule, Size};
use crate::text::Language;

fn censuses(
    cells: &Cells,
    grid: Grid,
    generations: impl IntoIterator<Item = u64>,
) -> impl Iterator<Item = (u64, Census)> {
    let mut engine = VectorEngine::without_ages(grid, Rule::LIFE).unwrap();
    engine.load(cells).unwrap();
    generations.into_iter().map(move |generation| {
        engine.advance(generation - engine.generation()).unwrap();
        (generation, take(&engine.cells().unwrap(), grid, Rule::LIFE, &Progress::default()).unwrap())
    })
}

fn of_library(id: &str) -> Cells {
    Cells::centred(&library::find(id).unwrap().pattern())
}

fn growing(census: &Census) -> Vec<(String, u32, [u32; 2], u64)> {
    let entries = census.entries.iter().filter(|entry| entry.species.kind() == Kind::Growing);
    entries
        .map(|it| {
            (it.species.name(Language::En).unwrap(), it.species.period(), it.species.distance(), it.count)
        })
        .collect()
}

#[test]
fn an_object_is_one_in_every_phase_however_late_its_parts_meet() {
    for (code, period, step) in [
        ("xs20_br0rq23z23", 1, 1),
        ("xp8_66625dw660uic", 8, 1),
        ("xp75_y03v3zy09g9zy0cfczy94awee4w4eewa4zzooxsii031zzx33", 75, 7),
        // A pentadecathlon and the twin bees, whose sparks meet once in a period.
        ("xp690_0ooy9vtvzyc757zok4sxs4kozzzz033y133", 690, 173),
        // A glider shuttle of period 100, and a pentadecathlon that it meets in every third round.
        ("xp300_yh75777757z2egoyzy1oge2zy97994w66y666xe72zwggy5e992w66y666x7e4y5ggz4701yzy11074", 300, 225),
    ] {
        // The seams run through it.
        let (cells, grid) = (apgcode::cells(code).unwrap(), Grid::new(Size::square(90), Edge::Torus));
        let cells = cells.iter().map(|(cell, state)| (grid.resolve(cell + 36).unwrap(), state)).collect();
        for (generation, census) in censuses(&cells, grid, (0..period).step_by(step)) {
            let found = Vec::from_iter(census.entries.iter().map(|it| (it.species.apgcode(), it.count)));
            assert_eq!((found, census.unidentified_cells), (vec![(code, 1)], 0), "{generation}");
        }
    }
}

#[test]
fn guns_and_puffers_are_named_with_their_periods() {
    for (id, generations, name, period, distance) in [
        ("gosper-gun", [0, 13, 622], "Gosper glider gun", 30, [0, 0]),
        ("simkin-gun", [0, 63, 400], "Simkin glider gun", 120, [0, 0]),
        ("twin-bees-gun", [0, 24, 150], "Gun", 46, [0, 0]),
        ("space-rake", [0, 4, 208], "Puffer", 20, [10, 0]),
        ("block-layer", [3000, 3076, 3171], "Block-laying switch engine", 144, [12, 12]),
    ] {
        for (generation, census) in censuses(&of_library(id), Grid::PLANE, generations) {
            let expected = (vec![(name.into(), period, distance, 1)], 0);
            assert_eq!((growing(&census), census.unidentified_cells), expected, "{id} {generation}");
        }
    }
}

#[test]
fn a_gun_whose_gliders_are_eaten_nearby_is_an_oscillator() {
    let gun = of_library("gosper-gun").at_origin();
    let eater = Cells::of(&Pattern::from_picture("OO/O.O/..O/..OO"), Point::new(14, 0));
    for (distance, kind) in [(30, Kind::Oscillator), (200, Kind::Growing)] {
        let eater = eater.moved(Point::splat(distance));
        let field = gun.iter().chain(eater.iter()).collect();
        for (generation, census) in censuses(&field, Grid::PLANE, [1000, 1017]) {
            let largest = census.entries.iter().max_by_key(|it| it.species.period()).unwrap();
            assert_eq!((largest.species.kind(), largest.species.period()), (kind, 30), "{generation}");
        }
    }
}

#[test]
fn a_name_needs_the_same_phases_as_in_life() {
    let name = |code: &str, text, period| {
        Species::listed(code.into(), rule(text), period, [0, 0]).name(Language::En)
    };
    assert_eq!(name("xp2_7e", "B36/S23", 2), Some("Toad".into()));
    assert_eq!(name("xp2_7", "B3/S123", 2), None);
}

#[test]
fn the_rarities_are_near_the_published_ones() {
    for (code, published) in [("xs4_33", 3.2), ("xq4_153", 11.0), ("xp2_7e", 460.0), ("xq4_6frc", 7800.0)] {
        assert!((rarity(code).unwrap() / published - 1.0).abs() < 0.05, "{code}");
    }
    assert_eq!(rarity("xq7_3nw17862z6952"), None);
    assert!(rarity_limit() > 1e6);
}
