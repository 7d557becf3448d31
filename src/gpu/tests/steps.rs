use super::*;
use crate::life::testing::any_rule;
use crate::life::{Region, states_of};

/// Every shape that some device gets, and whether it keeps ages.
pub fn shapes() -> impl Iterator<Item = (Shape, bool)> {
    let packed = Shape::PACKED.into_iter().chain([Shape::IN_SOFTWARE[0], Shape::IN_SUBGROUPS[0]]);
    let aged = [Shape::AGED, Shape::SIMPLEST_AGED, Shape::IN_SUBGROUPS[1]];
    packed.map(|shape| (shape, false)).chain(aged.map(|shape| (shape, true)))
}

#[test]
fn widths_around_a_word_and_sides_below_the_halo() {
    for edge in [Edge::Torus, Edge::Wall] {
        for width in [1, 2, 3, 7, 15, 16, 17, 31, 32, 33, 47, 63, 64, 65, 95, 96, 97, 127, 128, 129, 225] {
            for height in [1, 2, 4, 5, 18, 35] {
                let mut pair = pair(&gpu(), Size::new(width, height), edge, Rule::LIFE);
                pair.soup(0.4, u64::from(width * height)).advance(1).advance(16).advance(67);
            }
        }
    }
}

#[test]
fn every_family_crosses_every_seam() {
    // 38 words and 8 rows to a tile, so that halos reach across several tiles.
    let gpu = gpu_with_texture_limit(40);
    for (seed, text) in (0..).zip(FAMILIES) {
        for edge in [Edge::Torus, Edge::Wall] {
            let mut pair = pair(&gpu, Size::new(1283, 21), edge, rule(text));
            assert_eq!(pair.tested.tiles().count(), 6);
            pair.soup(0.35, seed).advance(1).advance(26);
        }
    }
    let mut pair = pair(&gpu, Size::new(2501, 43), Edge::Torus, Rule::LIFE);
    pair.soup(0.35, 1).advance(65);
}

#[test]
fn every_shape_agrees() {
    let own = packing(&gpu());
    // Only a device that uses the shapes for subgroups has such subgroups.
    let is_possible =
        |shape: &Shape| !Shape::IN_SUBGROUPS.contains(shape) || own.aged_shape == Shape::IN_SUBGROUPS[1];
    for (shape, is_aged) in shapes().filter(|(shape, _)| is_possible(shape)) {
        let tuning =
            if is_aged { Tuning { aged_shape: shape, ..own } } else { Tuning { packed_shape: shape, ..own } };
        for edge in [Edge::Torus, Edge::Wall] {
            for size in [Size::new(301, 135), Size::new(40, 1000), Size::new(96, 64), Size::new(5, 3)] {
                tuned(&gpu(), tuning, size, edge, Rule::LIFE).soup(0.4, 8).advance(83).advance(16);
            }
        }
    }
}

#[test]
fn every_family_agrees_in_the_shapes_of_this_device() {
    for (text, edge) in FAMILIES[1..].iter().zip([Edge::Wall, Edge::Torus].into_iter().cycle()) {
        tuned(&gpu(), packing(&gpu()), Size::new(101, 42), edge, rule(text)).soup(0.3, 6).advance(65);
    }
}

#[test]
fn looking_ahead_gives_the_future_of_a_region_and_disturbs_no_run() {
    let mut pair = pair(&gpu(), Size::new(300, 600), Edge::Torus, Rule::LIFE);
    pair.soup(0.4, 3);
    assert_eq!(plan(&mut pair, 40, Allowance { run: u64::MAX, batch: 1 << 21 }), 0);
    let (region, mut later) = (Region::new(Point::new(-86, -223), Size::new(160, 9)), pair.reference.clone());
    later.advance(6).unwrap();
    let future = pair.tested.look_ahead(6, region).remove(0).unwrap();
    let copy = gpu().buffer("future", 256 * 9, wgpu::BufferUsages::COPY_SRC | wgpu::BufferUsages::COPY_DST);
    let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(256), ..Default::default() };
    let (texture, place) = (future.texture(), wgpu::TexelCopyBufferInfo { buffer: &copy, layout });
    gpu().submit(|encoder| encoder.copy_texture_to_buffer(texture.as_image_copy(), place, texture.size()));
    let states = gpu().download(&copy, |texels| states_of(Size::new(512, 9), texels, Rule::LIFE.family));
    let found = states.wait().unwrap().cropped(Region::new(Point::ZERO, region.size()));
    assert_eq!(found, later.read(region).unwrap());
    assert!(pair.tested.stepper.is_amid_run());
    assert_eq!(plan(&mut pair, 40, UNLIMITED), 40);
}

#[test]
fn a_long_run_ends_soon_once_less_is_allowed() {
    let mut pair = pair(&gpu(), Size::new(90, 60), Edge::Torus, Rule::LIFE);
    pair.soup(0.4, 3);
    assert_eq!(plan(&mut pair, 10_000, Allowance { run: u64::MAX, batch: 1 << 22 }), 0);
    let mut calls = (0..20).map(|_| plan(&mut pair, 10_000, Allowance { run: 0, batch: 0 }));
    assert!(calls.find(|&progress| progress > 0).is_some_and(|progress| (17..200).contains(&progress)));
}

#[test]
fn colours_cross_seams_and_odd_edges() {
    let gpu = gpu_with_texture_limit(40);
    for size in [Size::new(1250, 19), Size::new(33, 1), Size::new(64, 6)] {
        pair(&gpu, size, Edge::Torus, Rule::IMMIGRATION).soup(0.35, 2).advance(64);
    }
}

#[test]
fn ages_do_not_depend_on_how_a_run_is_cut() {
    let mut pair = pair(&gpu(), Size::new(70, 50), Edge::Torus, Rule::LIFE);
    pair.soup(0.35, 3).advance(100);
    pair.both(|engine| engine.reset(engine.grid(), Rule::LIFE)).soup(0.35, 3);
    for _ in 0..100 {
        pair.advance(1);
    }
}

#[test]
fn gliders_cross_empty_space_seams_and_corners() {
    let glider = Pattern::from_picture(GLIDER);
    for gpu in [gpu(), gpu_with_texture_limit(150)] {
        let mut pair = pair(&gpu, Size::new(601, 333), Edge::Torus, Rule::LIFE);
        pair.advance(64);
        pair.put(&glider, Point::new(590, 322)).put(&glider.rotated().rotated(), Point::new(270, 130));
        for generations in [3, 48, 160, 1, 400] {
            pair.tested.look_ahead(6, pair.reference.grid().region());
            pair.advance(generations);
        }
        assert_eq!(pair.tested.count().unwrap().population, 10);
    }
}

#[test]
fn sliced_work_shows_only_whole_generations_and_takes_edits() {
    let gpu = gpu_with_texture_limit(100);
    for tuning in [like_hardware(&gpu), packing(&gpu)] {
        let mut pair = tuned(&gpu, tuning, Size::new(90, 200), Edge::Torus, Rule::LIFE);
        pair.soup(0.4, 5);
        let mut idle_calls = 0;
        for (call, batch) in (0..240).zip([0, 160_000, 400_000, 1_000_000, 14_000_000].into_iter().cycle()) {
            let wanted = [1, 5, 16, 50][call as usize / 7 % 4];
            let progress =
                plan(&mut pair, wanted, Allowance { run: [u64::MAX, batch][call as usize / 40 % 2], batch });
            assert!(progress <= wanted);
            idle_calls += u32::from(progress == 0);
            if call % 17 == 0 {
                pair.put(&Pattern::from_picture("OOO"), Point::new(call % 90, 2));
            }
        }
        assert!(idle_calls > 10 && pair.tested.generation() > 50);
    }
}

#[test]
fn the_counter_passes_32_bits_and_stops_at_64() {
    let mut pair = pair(&gpu(), Size::square(20), Edge::Torus, rule("B03/S23"));
    for start in [u64::from(u32::MAX) - 2, u64::MAX - 9] {
        pair.tested.set_generation(start);
        pair.reference.set_generation(start);
        pair.soup(0.5, 1).advance(9);
    }
    assert_eq!(pair.tested.advance(1), Err(EngineError::CounterFull));
    assert_eq!(pair.tested.plan(1, UNLIMITED), Err(EngineError::CounterFull));
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn any_rule_agrees(rule in any_rule(), edge in edges(), width in 1..140u32, height in 1..40u32, density in 0.05..0.95, seed: u64) {
        pair(&gpu(), Size::new(width, height), edge, rule).soup(density, seed).advance(19);
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn any_size_and_batch_agrees(
        text in prop::sample::select(&FAMILIES[..]), edge in edges(), width in 1..260u32, height in 1..70u32,
        density in 0.0..1.0, seed: u64, batches in prop::collection::vec(0..44u64, 1..4),
    ) {
        let mut pair = pair(&gpu(), Size::new(width, height), edge, rule(text));
        pair.soup(density, seed);
        for generations in batches {
            pair.advance(generations);
        }
    }
}
