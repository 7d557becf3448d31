//! The flash guard's limit on an area's mean luminance, and cross-fades, measured on the frames.

use std::time::Duration;

use super::on_cpu::suite::Studio;
use super::*;
use crate::gpu::testing::gpu_that_only_draws;
use crate::life::testing::GLIDER;
use crate::life::*;

const SCREEN: UVec2 = UVec2::new(96, 72);
/// 2.8% of the screen, which is the least area that WCAG counts.
const AREA: UVec2 = UVec2::new(16, 12);

fn studio(rule: &str) -> Studio {
    let mut studio =
        Studio::on(&gpu_that_only_draws(), SCREEN, Grid::new(Size::new(48, 36), Edge::Torus), rule);
    studio.look.palette = Palette::Chalk;
    studio
}

/// Pairs of opposing changes by a tenth of white or more.
pub fn flashes(luminances: &[f32]) -> f32 {
    let (mut low, mut high, mut direction, mut changes) = (luminances[0], luminances[0], 0, 0.0);
    for &value in luminances {
        (low, high) = (low.min(value), high.max(value));
        let turn = if value - low >= 0.1 && direction != 1 {
            1
        } else if high - value >= 0.1 && direction != -1 {
            -1
        } else {
            continue;
        };
        (low, high, direction, changes) = (value, value, turn, changes + 1.0);
    }
    changes / 2.0
}

/// Films a second and a half, and returns the flashes of the worst area.
fn worst_flashing(
    studio: &mut Studio,
    guard: bool,
    frames_per_second: usize,
    mut change: impl FnMut(&mut Studio, usize),
) -> f32 {
    let start = Instant::now();
    let frames: Vec<Photo> = (0..=frames_per_second * 3 / 2)
        .map(|frame| {
            change(studio, frame);
            studio.draw(guard, start + Duration::from_secs_f64(frame as f64 / frames_per_second as f64));
            studio.screen()
        })
        .collect();
    // These steps put the areas out of line with the guard's own windows.
    let row = |y| (0..=SCREEN.x - AREA.x).step_by(13).map(move |x| UVec2::new(x, y));
    let corners = (0..=SCREEN.y - AREA.y).step_by(15).flat_map(row);
    let course = |corner| frames.iter().map(|frame| frame.luminance(corner, AREA)).collect::<Vec<_>>();
    let worst_second =
        |corner| course(corner).windows(frames_per_second + 1).map(flashes).fold(0.0, f32::max);
    corners.map(worst_second).fold(0.0, f32::max)
}

#[test]
fn a_strobing_rule_flashes_only_without_the_guard() {
    // Every live cell dies and every empty one beside it is born, so stripes alternate.
    let mut studio = studio("B12345678/S");
    studio.put(&vec!["O".repeat(48); 36].join("/..../"), 0, 0);
    studio.zoom_to(Point::splat(18), 24.0);
    let step = |studio: &mut Studio, _| studio.engine.advance(1).unwrap();
    assert!(worst_flashing(&mut studio, false, 30, step) > 10.0);
    assert!(worst_flashing(&mut studio, true, 30, step) <= 3.0);
}

#[test]
fn no_rhythm_or_frame_rate_gets_past_the_guard() {
    let mut studio = studio("B3/S23");
    for (frames_per_second, frames_per_change) in [(60, 1), (60, 7), (24, 3), (10, 1)] {
        let flip = |studio: &mut Studio, frame: usize| {
            studio
                .engine
                .fill(Soup::new((frame / frames_per_change % 2) as f64, 0), Size::new(48, 36))
                .unwrap();
        };
        assert!(worst_flashing(&mut studio, false, frames_per_second, flip) > 3.0);
        let guarded = worst_flashing(&mut studio, true, frames_per_second, flip);
        assert!(guarded <= 3.0, "{guarded} at {frames_per_second} and {frames_per_change}");
    }
}

#[test]
fn the_guard_leaves_a_calm_scene_alone_and_comes_to_rest() {
    let (mut studio, start) = (studio("B3/S23"), Instant::now());
    studio.put(GLIDER, -4, 2);
    assert!(studio.draw(true, start));
    studio.engine.advance(1).unwrap();
    assert!(studio.draw(true, start + Duration::from_millis(200)));
    let guarded = studio.screen();
    assert!(!studio.draw(true, start + Duration::from_secs(3)));
    assert!(guarded.pixels.iter().zip(studio.photo().pixels).all(|(&a, b)| is_like(a, b)));
}

#[test]
fn a_cross_fade_shows_both_scenes_half_way() {
    let (mut studio, start) = (studio("B3/S23"), Instant::now());
    let (old, new) = (Point::new(-14, -8), Point::new(6, 2));
    studio.put("O", old.x, old.y);
    studio.draw(true, start);
    studio.renderer.begin_fade(Duration::from_secs(2));
    studio.reset(studio.engine.grid(), "B3/S23");
    studio.put("O", new.x, new.y);
    let [first, middle, last] = [5, 6, 7].map(|seconds| {
        studio.draw(true, start + Duration::from_secs(seconds));
        [old, new].map(|cell| studio.colour_of(&studio.screen(), cell).0[1])
    });
    assert!(first[0] > 170 && first[1] < 20 && last[0] < 20 && last[1] > 170, "{first:?} {last:?}");
    let is_half_way = |cell: usize| middle[cell].abs_diff(first[cell].midpoint(last[cell])) < 15;
    assert!(is_half_way(0) && is_half_way(1), "{first:?} {middle:?} {last:?}");
}
