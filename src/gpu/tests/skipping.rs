use super::*;
use crate::life::Region;

/// With the shape of a real GPU, the device's own, or the simplest.
fn skipping(gpu: &Gpu, size: Size, edge: Edge, rule: Rule, shape: usize) -> Pair {
    let aged_shape = [Shape::AGED, gpu.tuning().aged_shape, Shape::SIMPLEST_AGED][shape];
    let mut pair =
        tuned(gpu, Tuning { aged_shape, sparse: Sparse::Always, ..gpu.tuning() }, size, edge, rule);
    // The self-test of sparse passes comes before the first of them.
    pair.advance(12);
    assert_eq!(gpu.take_remarks(), []);
    pair
}

/// A patch of soup, so that most of the field sleeps beside it.
fn sow(pair: &mut Pair, corner: Point, seed: u64) {
    let patch = Soup::new(0.4, seed).pattern(Size::square(16), pair.reference.rule().family);
    pair.put(&patch, corner);
}

/// Runs one more sparse pass, and checks that it left some chunks asleep and some awake.
#[track_caller]
fn assert_partly_asleep(pair: &mut Pair) {
    // A count that has not been collected would keep this pass from being counted.
    crate::life::PolledEngine::collect(&mut pair.tested, std::time::Instant::now()).unwrap();
    crate::life::PolledEngine::collect(&mut pair.advance(12).tested, std::time::Instant::now()).unwrap();
    let (share, rule) = (pair.tested.awake_share(), pair.reference.rule());
    assert!(share.is_some_and(|share| share > 0.0 && share < 1.0), "{rule}: {share:?} awake");
}

#[test]
fn gliders_wake_debris_across_seams_and_edges() {
    let tiled = gpu_with_texture_limit(100);
    for (gpu, edge, shape) in [(gpu(), Edge::Wall, 2), (tiled, Edge::Torus, 0), (gpu(), Edge::Torus, 1)] {
        let mut pair = skipping(&gpu, Size::new(301, 139), edge, Rule::LIFE, shape);
        pair.soup(0.06, 1).advance(48);
        for (turns, corner) in [(0, Point::new(280, 120)), (2, Point::new(10, 80)), (1, Point::new(100, 20))]
        {
            let glider = (0..turns).fold(Pattern::from_picture(GLIDER), |glider, _| glider.rotated());
            pair.put(&glider, corner).advance(240).advance(29);
        }
    }
}

#[test]
fn changes_at_the_speed_of_light_cross_upright_seams() {
    // Under this rule a domino sends a ship each way at a cell per generation.
    let gpu = gpu_with_texture_limit(40);
    let mut pair = skipping(&gpu, Size::new(1283, 21), Edge::Torus, rule("B2/S"), 0);
    let domino = Pattern::from_picture("O/O");
    pair.put(&domino, Point::new(600, 7)).put(&domino, Point::new(1250, 7));
    assert_partly_asleep(pair.advance(108));
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn life_at_any_edge_of_any_size_agrees(
        edge in edges(), width in 1..330u32, height in 1..150u32, device in 0..2usize,
        places in prop::array::uniform2((-12..4i64, 0..150i64)), seed: u64,
    ) {
        static TILED: std::sync::LazyLock<[Gpu; 2]> = std::sync::LazyLock::new(|| [64, 2048].map(gpu_with_texture_limit));
        let gpu = &TILED[device];
        let mut pair = skipping(gpu, Size::new(width, height), edge, Rule::LIFE, 0);
        let [(near_side, row), (near_top, column)] = places;
        pair.soup(0.05, seed);
        sow(&mut pair, Point::new(near_side.rem_euclid(width.into()), row % i64::from(height)), seed);
        sow(&mut pair, Point::new(column % i64::from(width), near_top.rem_euclid(height.into())), !seed);
        pair.advance(144).advance(72);
    }
}

#[test]
fn every_family_agrees_while_parts_sleep() {
    for (seed, text) in (0..).zip(["B03/S23", "B4/S456L", "345/2/4", "Immigration"]) {
        let mut pair = skipping(&gpu(), Size::new(290, 100), Edge::Torus, rule(text), 0);
        sow(&mut pair, Point::new(280, 20), seed);
        assert_partly_asleep(pair.advance(25).advance(12));
        pair.advance(36);
    }
}

#[test]
fn looking_ahead_slices_and_dropped_passes_leave_sparse_passes_exact() {
    let mut pair = skipping(&gpu(), Size::new(200, 200), Edge::Wall, Rule::LIFE, 0);
    pair.soup(0.06, 2);
    sow(&mut pair, Point::new(88, 56), 5);
    for call in 0..90 {
        let (wanted, batch) = ([100, 12, 100, 5, 30][call / 2 % 5], [u64::MAX, 3_000_000, 90_000][call % 3]);
        plan(&mut pair, wanted, Allowance { run: batch, batch });
        if call % 13 == 0 {
            pair.tested.look_ahead(1, Region::new(Point::new(-100, -10), Size::new(200, 80)));
        }
    }
    assert!(pair.reference.generation() > 400);
}

#[test]
fn debris_costs_next_to_nothing_and_a_soup_is_computed_whole() {
    let cost_of_run = |engine: &mut GpuEngine| {
        engine.advance(112).and_then(|()| engine.finish()).unwrap();
        let (end, mut cost) = (engine.generation() + 96, 0);
        while let left @ 1.. = end - engine.generation() {
            engine
                .finish()
                .and_then(|()| crate::life::PolledEngine::collect(engine, std::time::Instant::now()))
                .unwrap();
            engine.plan(left, UNLIMITED).unwrap();
            cost += engine.release(u64::MAX).cell_updates;
        }
        cost / 96
    };
    let (side, tuning) = (2048, Tuning { sparse: Sparse::From(0), ..packing(&gpu()) });
    let grid = Grid::new(Size::square(side), Edge::Wall);
    let mut engine = GpuEngine::with(&gpu(), tuning, true, grid, Rule::LIFE).unwrap();
    let pulsar = crate::library::find("pulsar").unwrap().pattern();
    for place in Region::new(Point::ZERO, Size::square(16)).points() {
        engine.stamp(&pulsar, grid.anchor() + 8 + place * i64::from(side / 16), Blend::Over).unwrap();
    }
    assert!(cost_of_run(&mut engine) < grid.region().cells() / 32);
    assert_eq!((engine.generation() % 3, engine.count().unwrap().population), (1, 256 * 56));
    crate::life::testing::fill(&mut engine, Soup::new(0.5, 1)).unwrap();
    let soup = engine.checkpoint().unwrap();
    engine.restore(&soup).unwrap();
    assert!((1..=2).contains(&(cost_of_run(&mut engine) / grid.region().cells())));
}
