use super::*;
use crate::life::{Edge, Neighbourhood};

const SCREEN: DVec2 = DVec2::new(1280.0, 720.0);

fn camera(side: u32, neighbourhood: Neighbourhood) -> Camera {
    let grid = Grid::new(Size::square(side), Edge::Wall);
    Camera::new(grid, Rule { neighbourhood, ..Rule::LIFE }, Viewport::new(SCREEN))
}

#[test]
fn zooming_keeps_the_cell_under_the_pointer_at_the_far_corner() {
    for neighbourhood in [Neighbourhood::Moore, Neighbourhood::Hexagonal, Neighbourhood::Triangular] {
        for side in [100, 65536, 1 << 24] {
            let mut camera = camera(side, neighbourhood);
            let last = Point::splat(i64::from(side) - 1);
            camera.zoom_at(SCREEN / 2.0, 0.7);
            let pointer = camera.screen_at(camera.lattice().centre(last));
            for _ in 0..100 {
                camera.zoom_at(pointer, 1.25);
                assert_eq!(camera.cell_at(pointer), last);
                assert!(camera.visible().contains(last));
            }
            assert_eq!(camera.pose().scale, MAX_SCALE);
        }
    }
}

#[test]
fn fitting_keeps_clear_of_the_insets_until_the_user_moves() {
    let mut camera = camera(100, Neighbourhood::Moore);
    let insets = Insets { top: 20.0, bottom: 100.0, ..Insets::default() };
    camera.set_viewport(Viewport { insets, ..Viewport::new(SCREEN) });
    assert!(camera.screen_at(DVec2::ZERO).distance(DVec2::new(340.0, 20.0)) < 1e-9);
    assert!(camera.screen_at(DVec2::splat(100.0)).distance(DVec2::new(940.0, 620.0)) < 1e-9);
    camera.pan(DVec2::new(12.0, 0.0));
    let moved = camera.pose();
    assert!(camera.screen_at(DVec2::ZERO).distance(DVec2::new(352.0, 20.0)) < 1e-9);
    camera.set_viewport(Viewport::new(SCREEN * 2.0));
    assert_eq!(camera.pose(), moved);
}

#[test]
fn the_field_cannot_be_lost() {
    for neighbourhood in [Neighbourhood::Moore, Neighbourhood::Hexagonal] {
        let mut camera = camera(500, neighbourhood);
        camera.set_viewport(Viewport::new(DVec2::ZERO));
        for factor in [0.0, f64::NAN, 1e30, f64::INFINITY, -1.0] {
            camera.zoom_at(DVec2::ZERO, factor);
            camera.pan(DVec2::new(1e12, 1e12));
            assert!(camera.visible().size.cells() > 0, "{factor}");
        }
    }
}

#[test]
fn gliding_zooms_add_up_around_the_pointer() {
    let (mut camera, start) = (camera(1000, Neighbourhood::Moore), Instant::now());
    let pointer = DVec2::new(500.0, 200.0);
    let (world, scale) = (camera.world_at(pointer), camera.pose().scale);
    for frame in 0..30 {
        let now = start + Duration::from_millis(16 * frame);
        camera.tick(now);
        if frame < 3 {
            camera.glide_zoom_at(pointer, 2.0, now);
        }
        assert!(camera.world_at(pointer).distance(world) < 1e-9);
    }
    assert!(!camera.is_moving());
    assert_eq!(camera.pose().scale, scale * 8.0);
}

#[test]
fn a_long_flight_rises_and_lands_on_its_goal() {
    let (mut camera, start) = (camera(16384, Neighbourhood::Moore), Instant::now());
    let place = |corner| Region::new(Point::splat(corner), Size::square(100));
    camera.fit(place(0));
    camera.fly_to_fit(place(16000), Camera::GLIDE, start);
    camera.tick(start + Camera::GLIDE / 2);
    assert!(camera.visible().contains(Point::splat(50)) && camera.visible().contains(Point::splat(16050)));
    camera.tick(start + Camera::GLIDE);
    assert_eq!(camera.pose(), camera.fitting(place(16000)));
}
