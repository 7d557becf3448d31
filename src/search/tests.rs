use std::collections::BTreeMap;

use super::arena::{Arena, PASS};
use super::flights::Flight;
use super::quick::QuickWay;
use super::shapes::Shapes;
use super::*;
use crate::census::{Bitmap, BitmapStepper, Kind};
use crate::cpu::VectorEngine;
use crate::gpu::SoupShader;
use crate::gpu::testing::{gpu, translate_everywhere};
use crate::life::testing::rule;
use crate::life::{Cells, Engine, Grid, Pattern, Point, Region, Rule};
use crate::platform::{aside, block_on, instruction_sets};
use crate::text::Language;

/// One for each way of counting neighbours.
const RULES: [&str; 4] = ["B3/S23", "B36/S125", "B3/S2-i34q", "B3/S12V"];

fn search(rule: Rule, symmetry: &str) -> Search {
    Search { rule, symmetry: SoupSymmetry::named(symmetry).unwrap(), root: "vivarium".into() }
}

fn tally(search: &Search, soups: Range<u64>) -> Tally {
    Batch { search: search.clone(), soups, least_lifespan: 0 }.run(&Progress::default()).unwrap()
}

/// Without lifespans, which take most of the time of a few soups.
fn unmeasured(search: &Search, soups: Range<u64>) -> Tally {
    Worker::new(search.clone()).unwrap().run(soups, u64::MAX, &Progress::default())
}

fn counts(tally: &Tally) -> BTreeMap<String, u64> {
    tally.objects.iter().map(|(code, found)| (code.clone(), found.occurrences.count)).collect()
}

/// The tables are apgluxe's, corrected by Golly where the two differ. docs/search.md says where.
fn assert_counts(soups: u64, table: &str) {
    let rows = table.lines().skip(1).filter_map(|row| row.split_once('\t'));
    let known = rows.map(|(code, count)| (code.to_owned(), count.parse().unwrap())).collect();
    let tally = unmeasured(&search(Rule::LIFE, "C1"), 0..soups);
    assert_eq!((counts(&tally), tally.soups, tally.unsettled.count), (known, soups, 0));
}

#[test]
fn a_thousand_soups_leave_the_known_objects() {
    assert_counts(1000, include_str!("../../tests/search/vivarium-1000.tsv"));
}

#[test]
#[ignore = "takes minutes unless it is optimised"]
fn a_hundred_thousand_soups_leave_the_known_objects() {
    assert_counts(100_000, include_str!("../../tests/search/vivarium-100000.tsv"));
}

#[test]
fn a_seed_gives_catagolues_soup() {
    let soup = search(Rule::LIFE, "C1").soup(0);
    let first_rows = soup.read(Region { corner: Point::ZERO, extent: Point::new(16, 2) });
    assert_eq!(first_rows, Pattern::from_picture(".O.O.O.OO.O..OOO/O....OOOO..OO..."));
    let half_turn = |seed| SoupSymmetry::named("c2_2").unwrap().cells(seed);
    let quarter = |cells: Cells| cells.read(Region { corner: Point::Y, extent: Point::new(16, 15) });
    let is_plain = |seed| quarter(half_turn(seed)) == quarter(SoupSymmetry::default().cells(seed));
    assert_eq!(["l_1", "m_1"].map(is_plain), [true, false]);
}

#[test]
fn each_symmetry_has_its_size_and_its_images() {
    let described = SoupSymmetry::all().map(|symmetry| {
        let soup = symmetry.cells("vivarium0").pattern();
        let turns = std::iter::successors(Some(soup.clone()), |it| Some(it.rotated())).take(4);
        let images = turns.flat_map(|turn| [turn.mirrored(), turn]).filter(|image| *image == soup).count();
        format!("{symmetry} {} {images}", soup.size())
    });
    let expected = "C1 16x16 1, C2_1 31x31 2, C2_2 32x31 2, C2_4 32x32 2, C4_1 31x31 4, C4_4 32x32 4, \
        D2_+1 16x31 2, D2_+2 16x32 2, D2_x 16x16 2, D4_+1 31x31 4, D4_+2 32x31 4, D4_+4 32x32 4, \
        D4_x1 31x31 4, D4_x4 32x32 4, D8_1 31x31 8, D8_4 32x32 8";
    assert_eq!(Vec::from_iter(described).join(", "), expected);
}

#[test]
fn the_arena_and_its_flights_have_the_engines_cells() {
    let mut compared = 0;
    for (search, (_, level)) in RULES
        .map(|it| search(rule(it), "C2_4"))
        .iter()
        .flat_map(|search| instruction_sets().into_iter().map(move |set| (search, set)))
    {
        let mut quick = QuickWay::new(Arena::new(level, search.rule));
        let mut shapes = Shapes::new(BitmapStepper::new(search.rule).unwrap());
        for (soup, passes) in (0..6).zip([1, 2, 5, 20, 60, 100]) {
            let Some(cells) = quick.field_after(&search.rows(soup), &mut shapes, passes) else { continue };
            let mut engine = VectorEngine::without_ages(Grid::PLANE, search.rule).unwrap();
            engine.load(&search.soup(soup)).and_then(|()| engine.advance(passes * PASS as u64)).unwrap();
            assert_eq!(cells, engine.cells().unwrap(), "{search:?}, soup {soup}");
            compared += 1;
        }
    }
    assert!(compared >= 12);
}

#[test]
fn the_quick_way_counts_as_the_long_way_does() {
    let symmetric = SoupSymmetry::all().map(|it| (search(Rule::LIFE, it.name()), 0..2));
    let others = RULES[1..].iter().map(|it| (search(rule(it), "C1"), 0..4));
    // In these, ships that seem to have escaped collide, or the soup flares up late.
    let late = [43001, 49570, 51430, 61723, 90409].map(|soup| (search(Rule::LIFE, "C1"), soup..soup + 1));
    for (search, soups) in symmetric.chain(others).chain(late) {
        let mut expected = BTreeMap::new();
        for entry in
            soups.clone().flat_map(|soup| long::run(&search.soup(soup), search.rule).unwrap().1.entries)
        {
            *expected.entry(entry.species.apgcode().to_owned()).or_default() += entry.count;
        }
        assert_eq!(counts(&unmeasured(&search, soups)), expected, "{search:?}");
    }
}

#[test]
fn flights_meet_if_their_hulls_ever_come_near() {
    let mut shapes = Shapes::new(BitmapStepper::new(Rule::LIFE).unwrap());
    let [glider, across, spaceship] = [".O/..O/OOO", ".O/O/OOO", "O..O/....O/O...O/.OOOO"].map(|rows| {
        let cells = Cells::of(&Pattern::from_picture(rows), Point::ZERO);
        shapes.fleet(Bitmap::read(&cells, Grid::PLANE, cells.bounds())).unwrap()
    });
    let mut meetings = 0;
    for (fleet, place) in [&glider, &across, &spaceship].into_iter().flat_map(|fleet| {
        Region { corner: Point::splat(-30), extent: Point::splat(60) }
            .points()
            .map(move |place| (fleet, place))
    }) {
        let [ours, theirs] =
            [(&glider, Point::ZERO), (fleet, place)].map(|(it, place)| Flight { fleet: it.clone(), place });
        let hull =
            |it: &Flight, pass| it.fleet.hull.moved(it.place + it.fleet.shift * pass).grown(Point::ONE);
        let meets = (0..40).any(|pass: i64| hull(&ours, pass).intersection(hull(&theirs, pass)).is_some());
        assert_eq!([ours.meets(&theirs), theirs.meets(&ours)], [meets; 2], "{place}");
        meetings += u32::from(meets);
    }
    assert!(meetings > 500);
}

#[test]
fn batches_add_up_to_the_same_in_any_order_with_exact_lifespans() {
    let search = search(Rule::LIFE, "C1");
    let (whole, mut sum) = (tally(&search, 0..24), tally(&search, 12..24));
    let batch = Batch { search: search.clone(), soups: 0..12, least_lifespan: sum.least_lifespan() };
    sum.merge(block_on(aside(batch, Batch::run)).unwrap().unwrap());
    assert_eq!(sum, whole);
    let mut lifespans = Vec::from_iter((0..24).map(|soup| search.ending(soup).unwrap().0.since));
    lifespans.sort_unstable_by(|a, b| b.cmp(a));
    assert_eq!(Vec::from_iter(whole.longest.iter().map(|it| it.generations)), lifespans[..10]);
    assert_eq!(whole.objects["xs4_33"].occurrences.soups.len(), 10);
}

#[test]
fn switch_engines_are_named_and_their_soups_listed() {
    for (soup, code, period) in [(105_421, "yl384_1_59_", 384), (215_042, "yl144_1_16_", 144)] {
        let tally = unmeasured(&search(Rule::LIFE, "C1"), soup..soup + 1);
        let species = tally.objects.values().map(|found| &found.species);
        let [engine] = Vec::from_iter(species.filter(|it| it.kind() == Kind::Growing))[..] else {
            panic!("{tally:?}")
        };
        assert!(
            engine.apgcode().starts_with(code)
                && engine.name(Language::En).unwrap().ends_with("switch engine")
        );
        assert_eq!(
            (engine.period(), &tally.growing.soups[..], tally.unsettled.count),
            (period, &[soup][..], 0)
        );
    }
}

#[test]
fn soups_that_explode_are_listed_as_unsettled() {
    let tally = tally(&search(rule("B2/S"), "C1"), 0..2);
    assert_eq!((&tally.unsettled.soups[..], tally.objects.len(), tally.soups), (&[0, 1][..], 0, 2));
}

#[test]
fn the_shader_gives_the_cpus_tally() {
    let gpu = gpu();
    for (search, soups) in [(search(Rule::LIFE, "C1"), 42_970..43_030), (search(Rule::LIFE, "D8_1"), 0..12)] {
        let (mut worker, shader) =
            (Worker::new(search.clone()).unwrap(), SoupShader::new(&gpu, search.rule).unwrap());
        let reports = shader.run(&worker.soups(soups.clone())).wait().unwrap();
        let (mut shapes, count) =
            (Shapes::new(BitmapStepper::new(search.rule).unwrap()), soups.clone().count());
        let read =
            (0..count).filter_map(|soup| reports::read(reports.of(soup)?, &mut shapes, &mut Vec::new()));
        assert!(read.count() * 4 > count * 3, "most soups should not need the CPU");
        let tally = worker.finish_reports(soups.clone(), &reports, u64::MAX);
        assert_eq!(tally.objects, unmeasured(&search, soups).objects);
    }
}

#[test]
fn the_shader_translates_for_every_way_of_counting() {
    for rule in RULES.map(rule) {
        assert_eq!(
            translate_everywhere(&SoupShader::source(rule)).entry_points[0].workgroup_size,
            [256, 1, 1]
        );
    }
}
