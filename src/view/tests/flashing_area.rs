//! The area that flashes, measured on the frames by the words of WCAG 2.3.1.

use std::time::Duration;

use super::on_cpu::suite::Studio;
use super::*;
use crate::gpu::testing::gpu_that_only_draws;
use crate::life::testing::fill;
use crate::life::*;

/// At 5 pixels a cell it shows as many cells as a 1080p exhibit does to a visitor.
const SCREEN: UVec2 = UVec2::new(640, 360);
const VISITORS_ZOOM: f64 = 5.0;
/// Every third pixel is measured, which meets each part of a cell equally often.
const STRIDE: u32 = 3;
const MEASURED: UVec2 = UVec2::new(SCREEN.x / STRIDE, SCREEN.y / STRIDE);
const FRAMES_PER_SECOND: usize = 30;
const ALLOWED_AREA: f32 = 0.25;

struct Scene {
    rule: &'static str,
    size: Size,
    palette: Palette,
    generations_per_second: usize,
    sow: fn(&mut Studio),
}

const LIFE: Scene = Scene {
    rule: "B3/S23",
    size: Size::new(160, 96),
    palette: Palette::Aurora,
    generations_per_second: 12,
    sow: |studio| fill(&mut studio.engine, Soup::new(0.5, 1)).unwrap(),
};

/// Every live cell dies and every empty one beside it is born, so the stripes swap.
const STRIPES: Scene = Scene {
    rule: "B12345678/S",
    sow: |studio| {
        let Size { width, height } = studio.engine.grid().region().size();
        studio.put(
            &vec!["O.".repeat(width as usize / 2); height as usize].join("/"),
            -i64::from(width / 2),
            -i64::from(height / 2),
        );
    },
    ..LIFE
};

impl Scene {
    /// Two and a half seconds.
    fn film(&self, guard: bool) -> Vec<Photo> {
        let mut studio =
            Studio::on(&gpu_that_only_draws(), SCREEN, Grid::new(self.size, Edge::Torus), self.rule);
        studio.look.palette = self.palette;
        (self.sow)(&mut studio);
        studio.zoom_to(Point::ZERO, VISITORS_ZOOM);
        let (start, mut done) = (Instant::now(), 0);
        let shoot = |frame: usize| {
            let due = frame * self.generations_per_second / FRAMES_PER_SECOND;
            studio.engine.advance((due - std::mem::replace(&mut done, due)) as u64).unwrap();
            studio.draw(guard, start + Duration::from_secs(frame as u64) / FRAMES_PER_SECOND as u32);
            studio.screen()
        };
        (0..FRAMES_PER_SECOND * 5 / 2).map(shoot).collect()
    }
}

/// The greatest share of a field of vision whose pixels flash more than three times in the same second.
fn flashing_area(film: &[Photo]) -> f32 {
    let [width, height] = MEASURED.to_array().map(|side| side as usize);
    let course = |at: usize| -> Vec<f32> {
        let pixel = DVec2::new((at % width) as f64, (at / width) as f64) * f64::from(STRIDE);
        film.iter().map(|frame| frame.at(pixel).luminance()).collect()
    };
    let courses: Vec<_> = (0..width * height).map(course).collect();
    let in_second = |start: usize| {
        let is_flashing =
            |course: &Vec<f32>| flashes::flashes(&course[start..=start + FRAMES_PER_SECOND]) > 3.0;
        let flashing: Vec<u32> = courses.iter().map(|course| is_flashing(course).into()).collect();
        // A field of vision is a third of the screen each way, and may lie anywhere.
        let across: Vec<Vec<u32>> = flashing
            .chunks(width)
            .map(|row| row.windows(width / 3).map(|part| part.iter().sum()).collect())
            .collect();
        let most =
            |rows: &[Vec<u32>]| (0..rows[0].len()).map(|x| rows.iter().map(|row| row[x]).sum::<u32>()).max();
        across.windows(height / 3).filter_map(most).max().unwrap()
    };
    (0..film.len() - FRAMES_PER_SECOND).map(in_second).max().unwrap() as f32
        / (width / 3 * (height / 3)) as f32
}

#[track_caller]
fn assert_flashes_only_without_the_guard(scene: Scene) {
    let [bare, guarded] = [false, true].map(|guard| flashing_area(&scene.film(guard)));
    assert!(bare > ALLOWED_AREA && guarded <= ALLOWED_AREA, "{bare} without, and {guarded} with it");
}

#[test]
fn stripes_that_swap_are_calmed() {
    assert_flashes_only_without_the_guard(STRIPES);
    assert_flashes_only_without_the_guard(Scene {
        palette: Palette::Chalk,
        generations_per_second: 30,
        ..STRIPES
    });
    assert_flashes_only_without_the_guard(Scene {
        palette: Palette::Paper,
        generations_per_second: 7,
        ..STRIPES
    });
}

#[test]
fn stripes_on_a_twentieth_of_the_screen_are_calmed() {
    assert_flashes_only_without_the_guard(Scene { size: Size::new(28, 18), ..STRIPES });
}

#[test]
fn dense_replicator_soup_is_calmed() {
    assert_flashes_only_without_the_guard(Scene { rule: "B1357/S1357", ..LIFE });
    assert_flashes_only_without_the_guard(Scene { rule: "B1357/S1357", generations_per_second: 30, ..LIFE });
}

#[test]
fn a_gun_with_its_gliders_and_a_calm_soup_stay_crisp() {
    let gun = |studio: &mut Studio| {
        let gun = crate::library::find("gosper-gun").unwrap().pattern();
        studio
            .engine
            .stamp(&gun, Point::new(-18, -9), Blend::Over)
            .and_then(|()| studio.engine.advance(60))
            .unwrap();
    };
    let soup = |studio: &mut Studio| {
        fill(&mut studio.engine, Soup::new(0.35, 1)).and_then(|()| studio.engine.advance(100)).unwrap();
    };
    for scene in [Scene { sow: gun, ..LIFE }, Scene { sow: soup, ..LIFE }] {
        let [bare, guarded] = [false, true].map(|guard| scene.film(guard));
        assert!(bare[0] != bare[10]);
        for (frame, (bare, guarded)) in bare.iter().zip(guarded).enumerate() {
            assert!(bare.pixels.iter().zip(guarded.pixels).all(|(&a, b)| is_like(a, b)), "frame {frame}");
        }
    }
}
