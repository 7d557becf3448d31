use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::*;
use crate::cpu::VectorEngine;
use crate::formats::apgcode;
use crate::library::{self, Group};
use crate::life::cells::Node;
use crate::life::testing::{any_rule, edges, open_grids, places, rule, seeded};
use crate::life::{Cells, Edge, Engine, Grid, Pattern, Point, Reference, Region, Rule, Size, Soup};
use crate::text::Language;

const BLOCK: &str = "xs4_33";
const BLINKER: &str = "xp2_7";
const GLIDER: &str = "xq4_153";

fn census_of(field: &Cells, grid: Grid, rule: Rule) -> Census {
    let census = take(field, grid, rule, &Progress::default()).unwrap();
    assert_eq!(u128::from(census.identified_cells + census.unidentified_cells), field.population());
    for entry in &census.entries {
        assert_eq!(entry.places.len(), MAX_PLACES.min(entry.count as usize));
        assert!(entry.places.is_sorted_by_key(|place| (place.y, place.x)));
        assert!(entry.places.iter().all(|&place| field.read(Region::of_cell(place)).population() == 1));
    }
    census
}

fn census(field: &Pattern, edge: Edge, rule: Rule) -> Census {
    census_of(&Cells::centred(field), Grid::new(field.size(), edge), rule)
}

fn counts(census: &Census) -> BTreeMap<&str, u64> {
    census.entries.iter().map(|entry| (entry.species.apgcode(), entry.count)).collect()
}

#[track_caller]
fn assert_holds(field: &Pattern, edge: Edge, objects: &[(&str, u64)], unidentified: u64) {
    let census = census(field, edge, Rule::LIFE);
    let expected = (objects.iter().copied().collect(), unidentified);
    assert_eq!((counts(&census), census.unidentified_cells), expected, "{field:?}");
}

fn with_margin(cells: &Pattern, margin: u32) -> Pattern {
    cells.cropped(Region::new(Point::ZERO, cells.size()).grown(Point::splat(margin.into())))
}

fn picture(rows: &str) -> Pattern {
    with_margin(&Pattern::from_picture(rows), 12)
}

fn advanced(field: &Pattern, edge: Edge, rule: Rule, generations: u64) -> Pattern {
    let grid = Grid::new(field.size(), edge);
    let mut engine = VectorEngine::without_ages(grid, rule).unwrap();
    engine.load(&Cells::centred(field)).and_then(|()| engine.advance(generations)).unwrap();
    engine.read(grid.region()).unwrap()
}

fn soup(size: Size, edge: Edge, rule: Rule, seed: u64, generations: u64) -> Pattern {
    advanced(&Soup::new(0.4, seed).pattern(size, rule.family), edge, rule, generations)
}

fn shifted(field: &Pattern, dx: u32, dy: u32) -> Pattern {
    let size = field.size();
    field.rearranged(size, |x, y| ((x + dx) % size.width, (y + dy) % size.height))
}

fn object(identity: Result<Identity, CensusError>) -> Object {
    let Ok(Identity::Object(object)) = identity else { panic!("{identity:?}") };
    *object
}

/// The pattern is one object in each phase, wherever a seam runs through it.
fn assert_is_one_object(cells: &Pattern, species: &Species) {
    let mut field = with_margin(cells, 24);
    for phase in 0..species.period() {
        let size = field.size();
        let cut = shifted(&field, size.width / 2 + phase % 3, size.height / 2);
        assert_holds(&cut, Edge::Torus, &[(species.apgcode(), 1)], 0);
        field = advanced(&field, Edge::Torus, Rule::LIFE, 1);
    }
}

#[test]
fn every_name_belongs_to_a_canonical_code_of_one_object() {
    let lines = include_str!("../../assets/locales/en/objects.ftl").lines();
    let codes: Vec<_> = lines
        .filter_map(|line| line.strip_prefix("object-")?.split(' ').next())
        .filter(|code| code.starts_with('x'))
        .collect();
    let mut names = BTreeSet::new();
    for &code in &codes {
        let cells = apgcode::cells(code).unwrap().pattern();
        let species = object(identify_whole(&cells.rotated(), Rule::LIFE)).species;
        assert_eq!((species.apgcode(), species.pattern()), (code, &cells));
        assert_is_one_object(&cells, &species);
        names.extend(Language::ALL.map(|lang| (lang.code(), species.name(lang).unwrap())));
    }
    assert!(codes.len() >= 100 && names.len() == 2 * codes.len());
}

#[test]
fn the_librarys_objects_keep_their_names() {
    let groups = [(Group::StillLife, Kind::Still), (Group::Oscillator, Kind::Oscillator)];
    for (group, kind) in groups.into_iter().chain([(Group::Spaceship, Kind::Spaceship)]) {
        for entry in group.patterns() {
            let species = object(identify_whole(&entry.pattern(), Rule::LIFE)).species;
            assert_eq!(species.kind(), kind);
            assert_is_one_object(&entry.pattern(), &species);
            let name = species.name(Language::De).unwrap_or_default();
            assert!(name.starts_with(&entry.name(Language::De)), "{} {}", entry.id, species.apgcode());
        }
    }
}

#[test]
fn objects_that_only_stand_close_are_split() {
    let holds = |rows, objects: &[_]| assert_holds(&picture(rows), Edge::Torus, objects, 0);
    holds("OO.OO/OO.OO", &[(BLOCK, 2)]);
    holds("..OOO//O.....O/O.....O/O.....O//..OOO", &[(BLINKER, 4)]);
    holds("O..O/OOOO//OO/OO//OO/OO", &[("xs10_32qr", 1), (BLOCK, 1)]);
    holds(".O....O/..O....O/OOO..OOO", &[(GLIDER, 2)]);
}

#[test]
fn islands_that_need_the_same_block_are_one_object() {
    let cells = Pattern::from_picture("O..O/OOOO//OO/OO//OOOO/O..O");
    assert_is_one_object(&cells, &object(identify_whole(&cells, Rule::LIFE)).species);
}

#[test]
fn objects_of_many_islands_are_found_beside_fires() {
    let mut field = Pattern::new(Size::square(500));
    field.overlay(&soup(Size::new(500, 100), Edge::Wall, Rule::LIFE, 1, 50), Point::ZERO);
    let ids = ["pulsar", "twin-bees-shuttle", "hwss", "sir-robin"];
    for (id, x) in ids.into_iter().zip([20, 120, 220, 320]) {
        field.overlay(&library::find(id).unwrap().pattern(), Point::new(x, 300));
    }
    let census = census(&field, Edge::Wall, Rule::LIFE);
    let below = census.entries.iter().filter(|entry| entry.places.iter().any(|place| place.y >= 50));
    let periods: BTreeSet<_> = below.map(|entry| entry.species.period()).collect();
    assert_eq!(periods, [3, 46, 4, 6].into());
}

#[test]
fn a_glider_counts_while_it_grazes_a_block_but_not_while_it_hits_one() {
    let mut field = picture(".O/..O/OOO//..........OO/..........OO");
    for _ in 0..40 {
        assert_holds(&field, Edge::Torus, &[(GLIDER, 1), (BLOCK, 1)], 0);
        field = advanced(&field, Edge::Torus, Rule::LIFE, 1);
    }
    assert_holds(&picture(".O/..O/OOO//...OO/...OO"), Edge::Torus, &[], 9);
}

#[test]
fn what_does_not_recur_is_unidentified() {
    for rows in ["O", "OO/O", ".OO/OO/.O", "OOOO"] {
        assert_holds(&picture(rows), Edge::Torus, &[], rows.matches('O').count() as u64);
    }
    let fresh = census(&soup(Size::square(600), Edge::Torus, Rule::LIFE, 1, 0), Edge::Torus, Rule::LIFE);
    assert!(fresh.identified_cells * 1000 < fresh.unidentified_cells);
}

#[test]
fn an_object_may_touch_a_wall_but_not_lean_on_it_or_on_itself() {
    let holds =
        |rows, edge, objects: &[_], rest| assert_holds(&Pattern::from_picture(rows), edge, objects, rest);
    holds("OO/OO", Edge::Wall, &[(BLOCK, 1)], 0);
    holds(".../OOO/...", Edge::Wall, &[(BLINKER, 1)], 0);
    holds("OOO/.../...", Edge::Wall, &[], 3);
    holds(".OOOO./.O..O./......", Edge::Wall, &[], 6);
    holds("OO./OO./...", Edge::Torus, &[(BLOCK, 1)], 0);
    holds(".OOOO./.O..O./......", Edge::Torus, &[], 6);
    holds("OO/OO", Edge::Torus, &[], 4);
    holds("OOOO/..../OOOO/....", Edge::Torus, &[], 8);
    holds("O", Edge::Torus, &[], 1);
}

#[test]
fn settled_soup_has_the_known_shares() {
    let field = soup(Size::new(1100, 1030), Edge::Torus, Rule::LIFE, 1, 12_000);
    let census = census(&field, Edge::Torus, Rule::LIFE);
    let total: u64 = census.entries.iter().map(|entry| entry.count).sum();
    for (code, percent) in [(BLINKER, 33), (BLOCK, 33), ("xs6_696", 19), ("xs7_2596", 6), ("xs5_253", 5)] {
        let share = 100.0 * counts(&census)[code] as f64 / total as f64;
        assert!((share - f64::from(percent)).abs() < 1.5, "{code}: {share}");
    }
    assert!(census.entries.is_sorted_by(|a, b| a.count >= b.count));
    let later = self::census(&advanced(&field, Edge::Torus, Rule::LIFE, 7), Edge::Torus, Rule::LIFE);
    assert_eq!((counts(&later), later.unidentified_cells), (counts(&census), 0));
}

#[test]
fn other_rules_get_codes_and_the_names_of_what_behaves_alike_or_an_error() {
    for (text, rows, code) in [
        ("B36/S23", "OO/OO", BLOCK),
        ("B2/S", "O/.O", "xp2_12"),
        ("B3/S0V", "O", "xs1_1"),
        ("B2-a/S12", "OO", "xs2_3"),
    ] {
        let census = census(&picture(rows), Edge::Wall, rule(text));
        assert_eq!(counts(&census), [(code, 1)].into());
        assert_eq!(census.entries[0].species.name(Language::En), (code == BLOCK).then(|| "Block".into()));
    }
    for rule in ["B03/S23", "B2/S34H", "B45/S34L", "345/2/4", "Immigration"].map(rule) {
        assert_eq!(identify_whole(&picture("O"), rule), Err(CensusError::Rule(Box::new(rule))));
    }
}

#[test]
fn progress_reaches_the_end_unless_it_is_cancelled() {
    for field in [Cells::default(), Cells::centred(&picture("OO/OO"))] {
        let progress = Progress::default();
        let run = || take(&field, Grid::PLANE, Rule::LIFE, &progress);
        assert_eq!((progress.fraction(), run().is_ok(), progress.fraction()), (0.0, true, 1.0));
        progress.cancel();
        assert_eq!(run(), Err(CensusError::Cancelled));
    }
}

#[test]
fn objects_are_found_in_their_places_anywhere_on_the_plane() {
    let (first, last) = (Region::EVERYWHERE.corner + 2, Region::EVERYWHERE.end() - 3);
    let corners = [first, Point::new(-2, -1), Point::new(1_000_000_000_000, 510), last];
    let glider = Cells::of(&Pattern::from_picture("OOO/O/.O"), Point::ZERO);
    let cells = corners.iter().flat_map(|&corner| glider.iter().map(move |(at, state)| (corner + at, state)));
    let census = census_of(&cells.collect(), Grid::PLANE, Rule::LIFE);
    assert_eq!((counts(&census), &census.entries[0].places[..]), ([(GLIDER, 4)].into(), &corners[..]));
}

#[test]
fn a_strip_wraps_or_ends_along_its_bounded_side_only() {
    let at = |rows, edge| {
        let field = Cells::of(&Pattern::from_picture(rows), Point::new(1 << 40, -4));
        census_of(&field, Grid::with_sides([None, Some(8)], edge), Rule::LIFE)
    };
    assert_eq!(counts(&at("OO///////OO", Edge::Torus)), [(BLOCK, 1)].into());
    assert_eq!(counts(&at("OOO", Edge::Torus)), [(BLINKER, 1)].into());
    assert_eq!(["OO///////OO", "OOO"].map(|rows| at(rows, Edge::Wall).identified_cells), [0, 0]);
}

#[test]
fn cells_outside_the_grid_are_left_out() {
    let field = Cells::of(&Pattern::from_picture("OO...OO/OO...OO"), Point::ZERO);
    let census =
        take(&field, Grid::new(Size::square(8), Edge::Torus), Rule::LIFE, &Progress::default()).unwrap();
    assert_eq!((counts(&census), census.unidentified_cells), ([(BLOCK, 1)].into(), 0));
}

#[test]
fn a_giant_tree_of_shared_parts_is_refused() {
    let block = Cells::of(&Pattern::from_picture("OO/OO"), Point::ZERO).tree().map(|(_, root)| root.clone());
    let root = (0..30).fold(block, |node, _| Node::of_quarters([(); 4].map(|()| node.clone())));
    let refusal = take(&Cells::of_tree(Point::ZERO, root), Grid::PLANE, Rule::LIFE, &Progress::default());
    assert_eq!(refusal, Err(CensusError::TooLarge));
}

#[test]
fn a_point_identifies_the_nearest_object_with_its_heading() {
    let cells = Pattern::from_picture("OOO.......OO/O.........OO/.O///////////.OO/OO/.O");
    let at = |x, y| identify(&cells, Point::new(x, y), Rule::LIFE);
    let Object { species, bounds, population, shift } = object(at(4, 1));
    assert_eq!((species.apgcode(), species.distance(), population), (GLIDER, [1, 1], 5));
    assert_eq!((bounds, shift), (Region::new(Point::ZERO, Size::square(3)), Point::new(-1, -1)));
    assert_eq!(object(at(8, 1)).bounds, Region::new(Point::new(10, 0), Size::square(2)));
    assert_eq!([at(8, 8), at(1, 14)], [Ok(Identity::Nothing), Ok(Identity::NotPeriodic)]);
}

#[test]
fn a_whole_pattern_is_identified_as_one_if_it_recurs() {
    let whole = |cells: &Pattern| identify_whole(cells, Rule::LIFE);
    assert_eq!(object(whole(&picture("OO.OO/OO.OO"))).species.apgcode(), "xs8_rr");
    assert_eq!(object(whole(&library::find("gosper-gun").unwrap().pattern())).species.kind(), Kind::Growing);
    assert_eq!(whole(&picture(".OO/OO/.O")), Ok(Identity::NotPeriodic));
    assert_eq!(whole(&picture("")), Ok(Identity::Nothing));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn counts_do_not_depend_on_place_or_orientation(
        (width, height, dx, dy) in (1..200u32, 1..90u32, 0..200u32, 0..90u32),
        (seed, generations) in (any::<u64>(), 0..1500u64),
        rule in prop::sample::select(vec!["B3/S23", "B3/S23", "B36/S125", "B3/S2-i34q", "B3/S12V"]).prop_map(rule),
        edge in edges(),
    ) {
        let field = soup(Size::new(width, height), edge, rule, seed, generations);
        let moved = if edge == Edge::Torus { shifted(&field, dx, dy) } else { field.mirrored() };
        let [before, after] = [field, moved.rotated()].map(|field| census(&field, edge, rule));
        prop_assert_eq!(counts(&before), counts(&after));
    }

    #[test]
    fn an_unbounded_side_counts_like_one_whose_ends_are_out_of_reach(
        grid in open_grids(),
        (place, seed, generations) in (places(), any::<u64>(), 0..600u64),
    ) {
        let mut engine = VectorEngine::without_ages(grid, Rule::LIFE).unwrap();
        engine.load(&Cells::centred(&Soup::new(0.4, seed).pattern(Size::square(60), Rule::LIFE.family))).unwrap();
        engine.advance(generations).unwrap();
        let (field, shift) = (engine.cells().unwrap(), Point::select(grid.bounded(), Point::ZERO, place));
        let roomy = Grid::with_sides(grid.sides().map(|side| side.or(Some(2000))), grid.edge());
        let (open, bounded) = (census_of(&field.moved(shift), grid, Rule::LIFE), census_of(&field, roomy, Rule::LIFE));
        prop_assert_eq!(counts(&open), counts(&bounded));
        for (open, bounded) in open.entries.iter().zip(&bounded.entries) {
            prop_assert!(open.places.iter().map(|place| place - shift).eq(bounded.places.iter().copied()));
        }
    }

    #[test]
    fn the_stepper_agrees_with_the_reference(
        rule in any_rule().prop_map(|rule| Rule { family: Rule::LIFE.family, ..rule }),
        (width, seed) in (1..140u32, any::<u64>()),
    ) {
        prop_assume!(check_rule(rule).is_ok());
        let field = with_margin(&soup(Size::new(width, 20), Edge::Wall, rule, seed, 0), 1);
        let grid = Grid::new(field.size(), Edge::Wall);
        let mut reference = Reference::new(grid, rule).unwrap();
        let field = Cells::centred(&field);
        reference.load(&field).and_then(|()| reference.advance(1)).unwrap();
        let next = stepper::BitmapStepper::new(rule).unwrap().next(&bitmap::Bitmap::read(&field, grid, grid.region()));
        prop_assert_eq!(next.pattern(), reference.read(grid.region()).unwrap().trimmed());
    }
}
