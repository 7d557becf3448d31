//! The far view, the minimap and the search for activity.

use super::*;
use crate::view::canvas::{Counts, Subject, Sweep};
use crate::view::cover::Cover;
use crate::view::programs::Programs;

fn spread(values: impl Iterator<Item = f32>) -> f32 {
    let (low, high) =
        values.fold((f32::MAX, f32::MIN), |(low, high), value| (low.min(value), high.max(value)));
    high - low
}

#[test]
fn blocks_count_every_cell_and_its_youth_once() {
    let grid = Grid::new(Size::new(203, 150), Edge::Torus);
    let mut reference = Reference::new(grid, Default::default()).unwrap();
    let mut engine = Studio::new(grid.region().size(), Edge::Torus, "B3/S23").engine;
    let mut programs = Programs::new(&gpu());
    for (density, generations) in [(1.0, 0), (0.4, 9)] {
        for engine in [&mut reference as &mut dyn Engine, &mut engine] {
            crate::life::testing::fill(engine, Soup::new(density, 8))
                .and_then(|()| engine.advance(generations))
                .unwrap();
        }
        for level in 1..=8 {
            let cover = Cover { region: grid.region(), level };
            let mut sweep = Sweep::new(Subject::new(&*engine, cover, Look::default()), None);
            while !sweep.is_done() {
                sweep.advance(&mut programs, &*engine, 224 * 37);
            }
            programs.submit();
            let counted = match sweep.counts().unwrap() {
                Counts::OnDevice(counts) => {
                    gpu().download(counts, move |words| cover.unpack(words)).wait().unwrap()
                }
                Counts::InMemory(counts) => cover.unpack(counts.words.as_chunks().0),
            };
            let mut expected = vec![[0; 3]; counted.len()];
            for point in grid.region().points().filter(|&point| reference.cell(point).alive) {
                let Point { x, y } = (point - grid.anchor()) >> level;
                let block = (y * i64::from(cover.texels().x) + x) as usize;
                expected[block][0] += 1;
                expected[block][1] += u32::from(reference.cell(point).countdown / 2);
            }
            assert!(counted == expected, "level {level} at density {density}");
        }
    }
}

#[test]
fn a_lone_glider_stays_visible_on_every_lattice() {
    let grid = Grid::new(Size::square(4096), Edge::Wall);
    let mut studio = Studio::new(grid.region().size(), grid.edge(), "B3/S23");
    for rule in ["B3/S23", "B2/S34H", "B45/S34L"] {
        studio.reset(grid, rule);
        studio.put(GLIDER, -1, -738);
        for scale in [0.025, 0.06, 0.13, 0.3, 0.55, 1.1, 2.0] {
            studio.zoom_to(Point::new(-8, -748), scale);
            let brightest = studio.photo().pixels.iter().map(|pixel| pixel.luminance()).fold(0.0, f32::max);
            assert!(brightest > 0.2, "{rule} at {scale}: {brightest}");
        }
    }
}

#[test]
fn a_soup_is_no_solid_block() {
    let mut studio = Studio::new(Size::square(4096), Edge::Torus, "B3/S23");
    crate::life::testing::fill(&mut studio.engine, Soup::new(0.5, 42)).unwrap();
    let photo = studio.photo();
    let mut row: Vec<_> = (60..260).map(|x| photo.at(DVec2::new(x.into(), 120.0)).luminance()).collect();
    row.sort_by(f32::total_cmp);
    assert!(row[180] > 3.0 * row[20], "{} to {}", row[20], row[180]);
}

#[test]
fn stripes_and_checks_make_no_moire() {
    let mut studio = Studio::new(Size::square(1200), Edge::Torus, "B3/S23");
    for slant in [0, 1] {
        let mut pattern = Pattern::new(Size::square(1200));
        for (word, y) in (0..1200).flat_map(|y| (0..38).map(move |word| (word, y))) {
            pattern.set_word(word, y, [0x5555_5555 << (y * slant % 2), 0, 0, 0], u32::MAX);
        }
        studio.engine.stamp(&pattern, Point::splat(-600), Blend::Replace).unwrap();
        for scale in [0.21, 0.47, 0.53, 0.95, 1.04, 1.2] {
            studio.zoom_to(Point::ZERO, scale);
            let photo = studio.photo();
            let patches = (100..220).map(|x| photo.luminance(UVec2::new(x, 120), UVec2::new(3, 1)));
            let mean = photo.luminance(UVec2::new(100, 120), UVec2::new(120, 1));
            let ripple = spread(patches) / mean;
            assert!(mean > 0.02 && ripple < 0.15, "{slant} at {scale}: {ripple} of {mean}");
        }
    }
}

#[test]
fn a_sweep_over_many_frames_ends_in_the_same_picture_and_then_rests() {
    let mut studio = Studio::new(Size::new(1000, 700), Edge::Torus, "B3/S23");
    crate::life::testing::fill(&mut studio.engine, Soup::new(0.3, 4)).unwrap();
    studio.renderer.limit_cells_per_frame(100_000);
    for _ in 0..10 {
        // Only the shader's cells are counted band by band.
        assert!(
            studio.draw(false, Instant::now()) || studio.engine.processor() == crate::backend::Processor::Cpu
        );
        studio.engine.advance(1).unwrap();
    }
    assert!(studio.screen().pixels.iter().any(|pixel| pixel.luminance() > 0.2), "running starves no sweep");
    assert!(studio.photo() == Photo::take(&mut studio.engine, &studio.camera, studio.look, 1.0));
    assert!(!studio.draw(false, Instant::now()));
}

#[test]
fn the_minimap_appears_when_zoomed_in_and_a_tap_on_it_finds_what_it_shows() {
    let mut studio = Studio::new(Size::new(2000, 1000), Edge::Wall, "B3/S23");
    assert_eq!(Minimap::of(&studio.camera), None);
    studio.put(GLIDER, 500, -250);
    studio.zoom_to(Point::new(-700, 200), 8.0);
    let spec = FrameSpec { minimap: true, ..FrameSpec::plain(studio.camera, studio.look) };
    assert!(!studio.draw_with(&spec, Instant::now()));
    let (minimap, photo) = (Minimap::of(&studio.camera).unwrap(), studio.screen());
    let brightest = |measure: fn([i32; 3]) -> i32| {
        let value = |&index: &usize| measure(photo.pixels[index].0.map(i32::from));
        let index = (0..photo.pixels.len()).max_by_key(value).unwrap();
        minimap.world_at(DVec2::new((index % 320) as f64, (index / 320) as f64) + 0.5).unwrap()
    };
    assert!(brightest(|[red, green, _]| green - red).distance(DVec2::new(500.0, -250.0)) < 80.0);
    assert!(brightest(|[red, _, _]| red).distance(DVec2::new(-700.0, 200.0)) < 200.0, "the mark");
    assert_eq!(minimap.world_at(DVec2::ZERO), None);
}

#[test]
fn the_scout_tours_the_gliders_and_passes_over_debris() {
    let mut studio = Studio::new(Size::square(1500), Edge::Wall, "B3/S23");
    let mut scout = ActivityScout::new(&gpu());
    let mut search = |engine: &mut Backend| loop {
        engine.prepare_look_ahead().unwrap();
        if let Some(map) = scout.poll(&**engine, engine.grid().region()) {
            break map.unwrap();
        }
        crate::platform::block_on(engine.settle()).unwrap();
    };
    studio.put("OOO....OO/.......OO", -50, -50);
    assert_eq!(search(&mut studio.engine).fires(), []);

    let gliders = [Point::new(450, -650), Point::new(-550, 150), Point::new(250, 650)];
    gliders.iter().for_each(|glider| studio.put(GLIDER, glider.x, glider.y));
    let map = search(&mut studio.engine);
    let mut tour: Vec<_> =
        map.fires().iter().map(|fire| gliders.iter().position(|&it| fire.contains(it))).collect();
    tour.sort();
    assert_eq!(tour, [Some(0), Some(1), Some(2)]);
}

#[test]
fn after_a_race_the_last_generation_is_shown() {
    let (mut studio, start) = (Studio::new(Size::square(600), Edge::Torus, "B3/S23"), Instant::now());
    crate::life::testing::fill(&mut studio.engine, Soup::new(0.3, 4)).unwrap();
    studio.draw(false, start);
    studio.engine.advance(16).unwrap();
    let asks_for_a_frame = studio.draw(false, start);
    let last = Photo::take(&mut studio.engine, &studio.camera, studio.look, 1.0);
    assert_eq!(asks_for_a_frame, studio.screen() != last);
    assert!(!studio.draw(false, start + std::time::Duration::from_millis(250)));
    assert!(studio.screen() == last);
}
