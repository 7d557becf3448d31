//! A torus that repeats has no seam: moving the cells is the same as moving the camera.

use super::*;
use crate::life::Region;

const RULES: [&str; 3] = ["B3/S23", "B2/S34H", "B45/S34L"];

fn torus(size: Size, rule: &str) -> Studio {
    let mut studio = Studio::new(size, Edge::Torus, rule);
    studio.camera = studio.camera.wrapping();
    // Paper has no glow, which ends at a seam.
    studio.look.palette = Palette::Paper;
    studio
}

/// Fills the field with the same irregular cells, moved round the torus.
fn scatter(studio: &mut Studio, shift: Point) {
    let size = studio.engine.grid().region().size();
    let mut cells = Pattern::new(size);
    for cell in Region::new(Point::ZERO, size)
        .points()
        .filter(|at| (at.x * at.x + 7 * at.y * at.y + at.x * at.y) % 11 < 4)
    {
        let at = (cell + shift).rem_euclid(size.as_point());
        cells.set(at.x as u32, at.y as u32, 1);
    }
    studio.engine.stamp(&cells, Region::centred(size).corner, Blend::Replace).unwrap();
}

#[test]
fn a_view_across_the_seams_is_the_same_as_one_inside() {
    // Four pieces, two, and one that repeats.
    for (rule, size) in
        RULES.into_iter().flat_map(|rule| [(120, 80), (120, 10), (12, 10)].map(|it| (rule, it)))
    {
        let mut studio = torus(Size::new(size.0, size.1), rule);
        let middle = Point::new(size.0.into(), size.1.into()) / 4 * 2;
        let [across, inside] = [Point::ZERO, middle].map(|shift| {
            scatter(&mut studio, shift);
            studio.zoom_to(studio.engine.grid().anchor() + shift, 9.13);
            studio.photo()
        });
        let unlike = across.pixels.iter().zip(&inside.pixels).filter(|(a, b)| !is_like(**a, **b)).count();
        assert!(unlike < 20, "{unlike} pixels of {size:?} in {rule}");
    }
}

#[test]
fn a_full_field_fills_the_screen_evenly_from_afar() {
    for rule in RULES {
        let mut studio = torus(Size::new(256, 192), rule);
        studio.put(&vec!["O".repeat(256); 192].join("/"), -128, -96);
        for scale in [0.5, 1.0, 3.0] {
            studio.camera.set_pose(Pose {
                centre: studio.camera.lattice().world_from_field() * DVec2::new(-128.0, -96.0) + 0.5 / scale,
                scale,
            });
            let photo = studio.photo();
            assert!(photo.pixels.iter().all(|&pixel| is_like(pixel, photo.pixels[0])), "{rule} at {scale}");
            assert!(!is_like(photo.pixels[0], studio.look.palette.colours().ground));
        }
    }
}

#[test]
fn the_copies_of_a_large_field_are_always_dimmed_and_those_of_a_small_one_if_asked() {
    for (side, dims_copies, is_dimmed) in [(64, false, false), (64, true, true), (640, false, true)] {
        let mut studio = torus(Size::square(side), RULES[0]);
        studio.look.palette = Palette::Aurora;
        scatter(&mut studio, Point::ZERO);
        studio.draw_with(
            &FrameSpec { dims_copies, ..FrameSpec::plain(studio.camera, studio.look) },
            Instant::now(),
        );
        // Both strips show the same cells.
        let [copy, field] =
            [0, 240].map(|x| studio.screen().luminance(UVec2::new(x, 0), UVec2::new(30, 240)));
        let expected = if is_dimmed { 0.1..0.5 } else { 0.97..1.03 };
        assert!(expected.contains(&(copy / field)), "{side}: {copy} {field}");
    }
}
