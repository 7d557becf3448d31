//! An unbounded field looks like the middle of a bounded one, wherever its cells are.

use super::*;
use crate::platform::block_on;

#[test]
fn the_plane_has_no_edge_and_looks_the_same_far_from_the_origin() {
    let soup = Soup::new(0.4, 2).pattern(Size::square(60), crate::life::Family::TwoState);
    let places =
        [(Grid::new(Size::square(4096), Edge::Wall), 0), (Grid::PLANE, 0), (Grid::PLANE, -(1 << 36))];
    let mut studios = places.map(|(grid, place)| {
        let mut studio = Studio::on(&gpu(), UVec2::new(320, 240), grid, "B3/S23");
        studio.engine.stamp(&soup, Point::splat(place), Blend::Over).unwrap();
        block_on(studio.engine.advance_warm(100, drop)).unwrap();
        studio.look.cooling_map = false;
        studio.look.colour_by_age = false;
        (studio, Point::splat(place + 30))
    });
    for scale in [10.0, 1.5, 0.3] {
        let [walled, near, far] = studios.each_mut().map(|(studio, middle)| {
            studio.zoom_to(*middle, scale);
            studio.photo()
        });
        assert!(walled.pixels.iter().any(|pixel| pixel.luminance() > 0.2));
        for photo in [near, far] {
            let unlike = walled.pixels.iter().zip(&photo.pixels).filter(|(a, b)| !is_like(**a, **b)).count();
            assert_eq!(unlike, 0, "at {scale}");
        }
    }
}

#[test]
fn a_track_stays_while_the_field_moves_on_and_empty_space_is_cold() {
    let mut studio = Studio::on(&gpu(), UVec2::new(320, 240), Grid::PLANE, "B3/S23");
    studio.put(GLIDER, 0, 0);
    block_on(studio.engine.advance_warm(1200, drop)).unwrap();
    studio.zoom_to(Point::splat(300), 0.2);
    let photo = studio.photo();
    let ground = studio.look.palette.colours().ground;
    assert!(!is_like(studio.colour_of(&photo, Point::splat(200)), ground));
    assert!(
        [(-400, 200), (1000, 200), (200, 850)]
            .iter()
            .all(|&it| is_like(studio.colour_of(&photo, it.into()), ground))
    );
}
