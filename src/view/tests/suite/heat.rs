//! The cooling map, deep ages, and cells that grow in.

use std::time::Duration;

use super::*;
use crate::life::Region;
use crate::platform::block_on;

fn light_at(studio: &Studio, photo: &Photo, cell: Point, side_pixels: u32) -> f32 {
    let corner = studio.camera.place_of(cell).as_uvec2() - side_pixels / 2;
    photo.luminance(corner, UVec2::splat(side_pixels))
}

#[test]
fn a_sparse_fire_outshines_a_dense_still_region_and_a_blinking_one() {
    let mut studio = Studio::on(
        &crate::gpu::testing::gpu_with_texture_limit(512),
        UVec2::new(320, 240),
        Grid::new(Size::new(1200, 900), Edge::Wall),
        "B3/S23",
    );
    let centres = [-400, 0, 400].map(|x| Point::new(x, 50));
    for ((picture, pitch), centre) in [("OOO/O.O/O.O", 70), ("OO/OO", 3), ("OOO", 5)].into_iter().zip(centres)
    {
        let mut patch = Pattern::new(Size::square(210));
        let spots = Region::new(Point::ZERO, Size::square(210 / pitch)).points();
        spots.for_each(|spot| patch.overlay(&Pattern::from_picture(picture), spot * i64::from(pitch)));
        studio.engine.stamp(&patch, centre - 70, Blend::Over).unwrap();
    }
    block_on(studio.engine.advance_warm(100, drop)).unwrap();
    let photo = studio.photo();
    let [fire, still, blinking] = centres.map(|centre| light_at(&studio, &photo, centre, 8));
    assert!(fire > 2.0 * still && fire > 1.5 * blinking, "{fire} {still} {blinking}");
}

#[test]
fn a_copy_of_the_map_gives_another_engine_the_same_picture() {
    let [mut first, mut second] = [(); 2].map(|()| Studio::new(Size::new(640, 480), Edge::Wall, "B3/S23"));
    first.put(GLIDER, -220, -190);
    block_on(first.engine.advance_warm(400, drop)).unwrap();
    let heat = first.engine.begin_heat().wait().unwrap();
    second.engine.restore(&first.engine.checkpoint().unwrap()).unwrap();
    assert!(second.photo() != first.photo());
    second.engine.set_heat(heat);
    assert!(second.photo() == first.photo());
}

#[test]
fn a_glider_leaves_an_unbroken_track_that_cools_with_distance() {
    let mut studio = Studio::new(Size::new(640, 480), Edge::Wall, "B3/S23");
    studio.put(GLIDER, -220, -190);
    block_on(studio.engine.advance_warm(1200, drop)).unwrap();
    let photo = studio.photo();
    let track = [295, 280, 230, 20].map(|way| light_at(&studio, &photo, Point::new(-219, -189) + way, 4));
    let beside = light_at(&studio, &photo, Point::new(80, -140), 4);
    assert!(track.is_sorted_by(|a, b| a > b) && track[3] > beside, "{track:?} {beside}");
    assert!((100..290).all(|way| light_at(&studio, &photo, Point::new(-219, -189) + way, 2) > 1.5 * beside));
    studio.look.cooling_map = false;
    let plain = studio.photo();
    assert_eq!(light_at(&studio, &plain, Point::new(-219, -189) + 230, 4), beside);
}

#[test]
fn the_far_view_keeps_its_light_from_one_zoom_to_the_next() {
    let mut studio = Studio::new(Size::square(2048), Edge::Torus, "B3/S23");
    crate::life::testing::fill(&mut studio.engine, Soup::new(0.35, 1)).unwrap();
    block_on(studio.engine.advance_warm(600, drop)).unwrap();
    // On either side of each of these, a texel has twice as many cells.
    for scale in [0.25, 0.5, 1.0] {
        let [farther, nearer] = [0.99, 1.01].map(|factor| {
            studio.zoom_to(Point::ZERO, scale * factor);
            studio.photo().luminance(UVec2::ZERO, UVec2::new(320, 240))
        });
        assert!((0.85..1.18).contains(&(farther / nearer)), "{scale}: {farther} {nearer}");
    }
}

#[test]
fn cells_of_10_100_and_1000_generations_differ_in_every_palette() {
    let mut studio = Studio::new(Size::new(32, 24), Edge::Wall, "B3/S23");
    let blocks = [-12, -2, 8].map(|x| Point::new(x, -2));
    for (block, generations) in blocks.into_iter().zip([900, 90, 10]) {
        studio.put("OO/OO", block.x, block.y);
        block_on(studio.engine.advance_warm(4, drop))
            .and_then(|()| block_on(studio.engine.advance_warm(generations - 4, drop)))
            .unwrap();
    }
    for palette in Palette::ALL {
        studio.look.palette = palette;
        let (photo, ground) = (studio.photo(), palette.colours().ground.luminance() + 0.05);
        let contrasts = blocks
            .map(|block| ((studio.colour_of(&photo, block).luminance() + 0.05) / ground).ln().abs().exp());
        assert!(
            contrasts[0] > 2.4 && contrasts.is_sorted_by(|old, young| *young > old * 1.25),
            "{palette:?} {contrasts:?}"
        );
    }
}

#[test]
fn at_a_slow_speed_cells_grow_in_and_fade_out_unless_motion_is_reduced() {
    for (reduced_motion, interval, moves) in [(false, 500, true), (true, 500, false), (false, 20, false)] {
        let (mut studio, start) = (Studio::new(Size::new(8, 6), Edge::Wall, "B3/S23"), Instant::now());
        studio.look.reduced_motion = reduced_motion;
        studio.put("OOO", -2, 0);
        studio.draw(false, start);
        studio.engine.advance(1).unwrap();
        let [(is_moving, first), (still_moves, last)] = [interval, interval + 300].map(|milliseconds| {
            let is_moving = studio.draw(false, start + Duration::from_millis(milliseconds));
            (is_moving, [(-1, -1), (-2, 0)].map(|cell| light_at(&studio, &studio.screen(), cell.into(), 30)))
        });
        assert_eq!((is_moving, still_moves), (moves, false));
        assert_eq!([first[0] < last[0], first[1] > last[1]], [moves; 2], "{first:?} {last:?}");
    }
}

fn burning_soup() -> Studio {
    let mut studio = Studio::new(Size::new(768, 576), Edge::Torus, "B3/S23");
    crate::life::testing::fill(&mut studio.engine, Soup::new(0.35, 7)).unwrap();
    block_on(studio.engine.advance_warm(500, drop)).unwrap();
    studio
}

#[test]
fn wherever_a_cell_has_a_pixel_it_stands_out_from_the_heat() {
    let mut studio = burning_soup();
    let region = Region::centred(Size::new(150, 110));
    let cells = studio.engine.read(region).unwrap();
    for (palette, scale) in Palette::ALL.into_iter().flat_map(|palette| [(palette, 1.0), (palette, 2.0)]) {
        studio.look.palette = palette;
        studio.zoom_to(Point::ZERO, scale);
        let (photo, ground) = (studio.photo(), palette.colours().ground);
        let (mut weakest_live, mut strongest_empty) = (f32::MAX, 0.0_f32);
        for cell in region.points() {
            // The middle of a cell may lie on the border between two pixels.
            let contrast = photo.at(studio.camera.place_of(cell) - 0.25).contrast(ground);
            match cells.get((cell - region.corner).x as u32, (cell - region.corner).y as u32) {
                0 => strongest_empty = strongest_empty.max(contrast),
                _ => weakest_live = weakest_live.min(contrast),
            }
        }
        assert!(
            weakest_live > 1.2 * strongest_empty && strongest_empty > 1.15,
            "{palette:?} at {scale}: {weakest_live} {strongest_empty}"
        );
    }
}

#[test]
fn twice_the_pixels_give_the_same_picture() {
    let mut studio = burning_soup();
    for scale in [0.35, 0.8, 2.4, 5.0] {
        studio.zoom_to(Point::ZERO, scale);
        let [coarse, fine] = [1, 2].map(|pixels| {
            let photo = Photo::take(&mut studio.engine, &studio.camera, studio.look, pixels.into());
            let patches = Region::new(Point::ZERO, Size::new(8, 6)).points();
            Vec::from_iter(patches.map(|patch| {
                photo.luminance(patch.as_uvec2() * 40 * pixels, UVec2::splat(40 * pixels)).sqrt()
            }))
        });
        let apart: f32 = coarse.iter().zip(&fine).map(|(a, b)| (a - b).abs()).sum();
        let share = apart / coarse.iter().sum::<f32>();
        assert!(share < 0.12, "{scale}: {share}");
    }
}

#[test]
fn from_afar_a_field_of_ash_is_easy_to_see() {
    let mut studio = Studio::new(Size::new(1280, 960), Edge::Wall, "B3/S23");
    let mut ash = Pattern::new(Size::new(1280, 960));
    let spots = Region::new(Point::ZERO, ash.size()).lattice(Point::new(11, 13));
    spots.for_each(|spot| ash.overlay(&Pattern::from_picture("OO/OO"), spot));
    studio.engine.stamp(&ash, Point::new(-640, -480), Blend::Over).unwrap();
    block_on(studio.engine.advance_warm(1200, drop)).unwrap();
    for palette in Palette::ALL {
        studio.look.palette = palette;
        let plain = |pixel: &&Rgb| pixel.contrast(palette.colours().ground) > 1.7;
        let seen = studio.photo().pixels.iter().filter(plain).count() as u64;
        assert!(seen > ash.population() / 4 / 2, "{palette:?}: {seen}");
    }
}
