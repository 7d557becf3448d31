use super::*;
use crate::cpu::VectorEngine;
use crate::life::{Cell, Change, Region, Symmetry};

static TILED: std::sync::LazyLock<Gpu> = std::sync::LazyLock::new(|| gpu_with_texture_limit(40));

/// FNV-1a over the states in reading order, which no release of the standard library can change.
fn fingerprint(engine: &mut dyn Engine) -> u64 {
    let field = engine.read(engine.grid().region()).unwrap();
    let states = Region::new(Point::ZERO, field.size())
        .points()
        .map(|point| field.get(point.x as u32, point.y as u32));
    states.fold(0xcbf2_9ce4_8422_2325, |hash, state| (hash ^ u64::from(state)).wrapping_mul(0x100_0000_01b3))
}

#[test]
fn a_seed_gives_the_same_field_for_good() {
    let pinned = [
        (Size::new(64, 64), Rule::LIFE, 0.5, 0, 0xd9ed_667d_1197_4ddd),
        (Size::new(1301, 77), Rule::LIFE, 0.35, 42, 0xec92_ea0a_5d7c_8d35),
        (Size::new(37, 23), Rule::LIFE, 0.013, u64::MAX, 0x538d_d908_1531_8283),
        (Size::new(100, 60), Rule::IMMIGRATION, 0.35, 1 << 40, 0x3f09_d5c0_5af5_b95f),
    ];
    for (size, rule, density, seed, expected) in pinned {
        let mut pair = pair(&gpu_with_texture_limit(40), size, Edge::Torus, rule);
        pair.soup(density, seed);
        let found = [fingerprint(&mut pair.tested), fingerprint(&mut pair.reference)];
        assert_eq!(found, [expected; 2], "seed {seed}");
    }
}

#[test]
fn a_soup_has_its_density_and_even_colours() {
    let mut engine =
        GpuEngine::new(&gpu(), Grid::new(Size::new(1001, 999), Edge::Wall), Rule::IMMIGRATION).unwrap();
    for density in [0.0, 0.001, 0.35, 0.5, 0.999, 1.0] {
        crate::life::testing::fill(&mut engine, Soup::new(density, 9)).unwrap();
        let (count, cells) = (engine.count().unwrap(), 1001.0 * 999.0);
        let tolerance = 4.0 * f64::sqrt(cells * density * (1.0 - density));
        assert!((count.population as f64 - cells * density).abs() <= tolerance, "{density}: {count:?}");
        let population = count.population as f64;
        assert!((count.second_colour as f64 - population / 2.0).abs() <= 2.0 * population.sqrt());
    }
}

#[test]
fn the_hash_follows_states_and_ignores_ages() {
    let mut engine = GpuEngine::new(&gpu(), Grid::new(Size::new(70, 9), Edge::Torus), Rule::LIFE).unwrap();
    engine.stamp(&Pattern::from_picture("OOO"), Point::new(-4, 0), Blend::Over).unwrap();
    let hashes: [u64; 3] = hashes(&mut engine);
    assert!(hashes[0] == hashes[2] && hashes[0] != hashes[1]);
}

#[test]
fn an_impossible_field_is_refused_and_the_old_one_stays() {
    let mut pair = pair(&gpu(), Size::new(41, 30), Edge::Torus, Rule::LIFE);
    pair.soup(0.4, 2);
    for size in [Size::square(4_000_000), Size::square(u32::MAX), Size::new(1, u32::MAX)] {
        let error = pair.tested.reset(Grid::new(size, Edge::Torus), Rule::LIFE).unwrap_err();
        let EngineError::TooLarge { requested, largest } = error else { panic!("{error}") };
        assert!(requested == size && largest.width >= 1024);
    }
    let empty = pair.tested.reset(Grid::new(Size::new(0, 5), Edge::Wall), Rule::LIFE);
    assert_eq!(empty, Err(EngineError::EmptyField));
    let odd = pair.tested.apply(Change::Configure(pair.tested.grid(), rule("B4/S345L")));
    assert_eq!(odd, Err(EngineError::OddTorus(Size::new(41, 30))));
    pair.advance(3);
}

#[test]
fn a_lost_device_is_an_error_and_a_checkpoint_moves_to_the_next() {
    let doomed = gpu_with_texture_limit(40);
    let mut pair = pair(&doomed, Size::new(1300, 30), Edge::Wall, rule("345/2/4"));
    let checkpoint = pair.soup(0.3, 4).advance(5).tested.checkpoint().unwrap();
    doomed.device.destroy();
    assert!(matches!(pair.tested.advance(1).and_then(|()| pair.tested.count()), Err(EngineError::Device(_))));
    assert!(matches!(pair.tested.checkpoint(), Err(EngineError::Device(_))));
    pair.tested = GpuEngine::new(&gpu(), Grid::new(Size::square(1), Edge::Torus), Rule::LIFE).unwrap();
    pair.tested.restore(&checkpoint).unwrap();
    pair.advance(3);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn resizing_moves_every_cell_with_its_age_and_counts_what_it_cuts(
        text in prop::sample::select(&["B3/S23", "345/2/4"][..]),
        edge in edges(),
        sides in prop::array::uniform2((prop_oneof![1..100u32, 1150..2600u32], 1..30u32)),
    ) {
        let [old, new] = sides.map(|(width, height)| Size::new(width, height));
        let mut pair = pair(&TILED, old, edge, rule(text));
        let before = pair.soup(0.4, 3).advance(3).reference.clone();
        let kept = crate::life::PolledEngine::begin_count(&mut pair.tested, Region::centred(new)).wait().unwrap();
        pair.tested.apply(Change::Configure(Grid::new(new, edge), rule(text))).unwrap();
        pair.reference.restore(&pair.tested.checkpoint().unwrap()).unwrap();
        prop_assert_eq!(pair.reference.count().unwrap().population, kept.population);
        for point in pair.reference.grid().region().points() {
            let expected = if before.grid().region().contains(point) { before.cell(point) } else { Cell::default() };
            prop_assert_eq!(pair.reference.cell(point), expected);
        }
        pair.advance(4);
    }

    #[test]
    fn edits_rule_changes_and_reads_agree(
        rules in prop::array::uniform2(prop::sample::select(&FAMILIES[..])),
        edge in edges(),
        corner in (-115..105i64, -19..17i64),
        size in (1..150u32, 1..20u32),
        cells in prop::collection::vec((0..150u32, 0..20u32, 1..10u8), 0..400),
        blend in prop::sample::select(&[Blend::Over, Blend::Replace, Blend::Erase][..]),
    ) {
        let (corner, mut pattern) = (Point::new(corner.0, corner.1), Pattern::new(Size::new(size.0, size.1)));
        cells.into_iter().for_each(|(x, y, state)| pattern.set(x, y, state));
        let mut pair = pair(&TILED, Size::new(2430, 14), edge, rule(rules[0]));
        pair.soup(0.3, 7).advance(2).both(|engine| engine.stamp(&pattern, corner, blend)).advance(1);
        let region = Region::new(corner - 3, pattern.size());
        prop_assert_eq!(pair.tested.read(region), pair.reference.read(region));
        let checkpoint = pair.reference.checkpoint().unwrap();
        let torus = checkpoint.grid.with_edge(Edge::Torus);
        pair.reference.configure(rule(rules[1]), torus).unwrap();
        pair.tested.apply(Change::Configure(torus, rule(rules[1]))).unwrap();
        pair.advance(2);
        pair.both(|engine| engine.restore(&checkpoint)).advance(1);
    }
}

#[test]
fn a_symmetric_soup_is_the_same_on_every_engine() {
    for (size, text) in
        [((1301, 77), "B3/S23"), ((70, 70), "Immigration"), ((33, 33), "345/2/4"), ((1, 2), "B2/S34H")]
    {
        let (size, rule) = (Size::new(size.0, size.1), text.parse().unwrap());
        let mut shader = pair(&TILED, size, Edge::Torus, rule);
        let mut vector =
            crate::life::testing::Pair::of(size, Edge::Torus, rule, |grid| VectorEngine::new(grid, rule));
        for symmetry in Symmetry::ALL {
            let soup = Soup { density: 0.35, seed: 1 << 40 | 7, symmetry };
            shader.both(|engine| crate::life::testing::fill(engine, soup));
            vector.both(|engine| crate::life::testing::fill(engine, soup));
        }
    }
}

#[test]
fn cells_of_every_family_reach_a_new_field_at_any_place() {
    for (gpu, (seed, text)) in [gpu(), gpu_with_texture_limit(40)].iter().cycle().zip((0..).zip(FAMILIES)) {
        let pattern = Soup::new(0.3, seed).pattern(Size::new(1300, 30), rule(text).family);
        let cells = crate::life::Cells::of(&pattern, Point::new(7 * seed as i64 - 700, -20));
        let mut pair = pair(gpu, Size::new(1284, 22), Edge::Torus, rule(text));
        pair.both(|engine| engine.load(&cells)).advance(2);
    }
}
