use super::*;
use crate::gpu::{self, GpuEngine};
use crate::life::Region;

/// What a pattern's line says of it.
#[derive(Clone, Copy, Debug)]
enum Claim {
    /// It first has its shape again after this period, moved by (x, y).
    Repeats(u64, (i64, i64)),
    /// In the end it gains this many cells in each period: (period, cells, generations to warm up).
    Gains(u64, u64, u64),
    /// It stops changing at this generation, with this population.
    Settles(u64, u64),
    /// A test of its own says more.
    Special(&'static [u64]),
}

use Claim::{Gains, Repeats, Settles, Special};

fn claim(entry: &Entry) -> Claim {
    let oscillates = |period| Repeats(period, (0, 0));
    match entry.id.as_str() {
        _ if entry.group == Group::StillLife => oscillates(1),
        _ if entry.group == Group::Gate => Special(&[]),
        "blinker" | "toad" | "beacon" | "clock" => oscillates(2),
        "pulsar" | "hex-flower" => oscillates(3),
        "pinwheel" | "hex-spinner" => oscillates(4),
        "octagon" => oscillates(5),
        "figure-eight" | "galaxy" => oscillates(8),
        "tumbler" => oscillates(14),
        "pentadecathlon" => oscillates(15),
        "triangle-crown" => oscillates(22),
        "queen-bee-shuttle" => oscillates(30),
        "twin-bees-shuttle" => oscillates(46),
        "hex-dancer" => oscillates(48),
        "glider" => Repeats(4, (1, 1)),
        "canada-goose" => Repeats(4, (1, -1)),
        "lwss" | "mwss" | "hwss" => Repeats(4, (2, 0)),
        "weekender" => Repeats(7, (2, 0)),
        "loafer" => Repeats(7, (1, 0)),
        "copperhead" => Repeats(10, (1, 0)),
        "sir-robin" => Repeats(6, (2, -1)),
        "hex-glider" => Repeats(10, (-2, -2)),
        "triangle-glider" => Repeats(8, (-1, -1)),
        "triangle-ship" => Repeats(3, (2, 0)),
        "triangle-moth" => Repeats(18, (-1, -1)),
        "gosper-gun" => Gains(30, 5, 30),
        "twin-bees-gun" => Gains(46, 5, 92),
        "simkin-gun" => Gains(120, 5, 120),
        "blinker-puffer" => Gains(8, 3, 40),
        "space-rake" => Gains(20, 5, 100),
        "block-layer" => Gains(288, 8 * 4, 1300),
        "r-pentomino" => Settles(1103, 116),
        "acorn" => Settles(5206, 633),
        "diehard" => Settles(130, 0),
        "pi-heptomino" => Settles(173, 55),
        "b-heptomino" => Settles(148, 28),
        "thunderbird" => Settles(243, 46),
        "puffer-train" => Special(&[10, 20]),
        "spacefiller" => Special(&[]),
        id => panic!("{id} has no claim"),
    }
}

fn claims() -> impl Iterator<Item = (&'static Entry, Claim)> {
    PATTERNS.iter().map(|entry| (entry, claim(entry)))
}

#[test]
fn every_number_in_a_line_is_tested() {
    for (entry, claim) in claims() {
        let mut tested = match claim {
            Repeats(period, (x, _)) => vec![period, x.unsigned_abs()],
            Gains(period, cells, _) => vec![period, cells / 4],
            Settles(generation, population) => vec![generation, population],
            Special(numbers) => numbers.to_vec(),
        };
        tested.push(entry.pattern().population());
        let stated = numbers(&entry.line(Language::En));
        assert!(stated.iter().all(|number| tested.contains(number)), "{}: {stated:?}", entry.id);
    }
}

#[test]
fn periods_and_displacements_are_as_stated() {
    let mut wrong = Vec::new();
    for (entry, claim) in claims() {
        let Repeats(period, shift) = claim else { continue };
        let mut engine = shown(entry);
        let start = after(&mut engine, 0);
        let recurrence = (1..=period).find_map(|generation| {
            let field = after(&mut engine, 1);
            let shift = field.bounds()?.corner - start.bounds()?.corner;
            // On triangles, a shift by an odd number of cells gives another shape.
            let turned =
                entry.rule.neighbourhood == Neighbourhood::Triangular && shift.element_sum() % 2 != 0;
            (field.trimmed() == start.trimmed() && !turned).then_some((generation, shift.into()))
        });
        if recurrence != Some((period, shift)) {
            wrong.push((&entry.id, recurrence));
        }
    }
    assert_eq!(wrong, []);
}

#[test]
fn guns_and_puffers_gain_cells_at_their_rate() {
    for (entry, claim) in claims() {
        let Gains(period, cells, warm_up) = claim else { continue };
        let mut engine = with_margin(entry, 200);
        let start = after(&mut engine, warm_up).population();
        let gains = [1, 2, 3].map(|_| after(&mut engine, period).population() - start);
        assert_eq!(gains, [cells, 2 * cells, 3 * cells], "{}", entry.id);
    }
}

#[test]
fn the_walls_of_their_fields_do_not_wreck_the_guns() {
    for entry in Group::Gun.patterns() {
        let Gains(period, ..) = claim(entry) else { panic!("{} is no gun", entry.id) };
        let size = entry.pattern().size();
        let gun = Region::new(crate::life::Region::centred(size).corner, size);
        let mut engine = shown(entry);
        let early = after(&mut engine, 2 * period).cropped(gun);
        let late = after(&mut engine, 10_000u64.next_multiple_of(period)).cropped(gun);
        assert_eq!(late, early, "{}", entry.id);
    }
}

#[test]
fn methuselahs_settle_when_stated() {
    for (entry, claim) in claims() {
        let Settles(lifetime, population) = claim else { continue };
        // The gliders wrap around on this torus, but meet nothing in time.
        let size = if lifetime > 1000 { Size::new(1024, 1536) } else { Size::square(256) };
        let (grid, pattern) = (Grid::new(size, Edge::Torus), entry.pattern());
        let mut engine = GpuEngine::new(&gpu::testing::gpu(), grid, entry.rule).unwrap();
        engine.stamp(&pattern, crate::life::Region::centred(pattern.size()).corner, Blend::Over).unwrap();
        engine.advance(lifetime - 2).unwrap();
        let fields: Vec<Pattern> = (0..14).map(|_| after(&mut engine, 1)).collect();
        assert_eq!(fields[1].population(), population, "{}", entry.id);
        // Once only gliders move, every span of four generations changes equally many cells.
        let changes = |first: usize| differences(&fields[first], &fields[first + 4]);
        assert_eq!([changes(5), changes(9)], [changes(1); 2], "{} settles later", entry.id);
        assert_ne!(changes(0), changes(4), "{} settles earlier", entry.id);
    }
}

#[test]
fn the_eater_swallows_a_glider() {
    let (eater, glider) = (find("eater").unwrap(), find("glider").unwrap());
    let mut engine = with_margin(eater, 12);
    let alone = after(&mut engine, 0);
    engine.stamp(&glider.pattern(), engine.grid().anchor() + 4, Blend::Over).unwrap();
    assert_eq!(after(&mut engine, 0).population(), 7 + 5);
    assert_eq!(after(&mut engine, 40), alone);
}

#[test]
fn the_puffer_train_keeps_its_pace_and_smokes() {
    let mut engine = with_margin(find("puffer-train").unwrap(), 120);
    let (early, late) = (after(&mut engine, 180), after(&mut engine, 20));
    assert_eq!(late.bounds().unwrap().end().x - early.bounds().unwrap().end().x, 10);
    assert!(late.population() > 200);
}

#[test]
fn the_spacefiller_fills_its_middle_with_stripes() {
    let mut engine = with_margin(find("spacefiller").unwrap(), 70);
    let field = after(&mut engine, 120);
    assert!(Size::square(140).fits_in(field.bounds().unwrap().size()));
    let middle = field.cropped(Region::new(field.size().as_point() / 2 - 20, Size::square(40)));
    assert_eq!(middle.population(), 40 * 40 / 2);
}
