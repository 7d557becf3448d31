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
            let last = camera.field().end() - 1;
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
    assert!(camera.screen_at(DVec2::splat(-50.0)).distance(DVec2::new(340.0, 20.0)) < 1e-9);
    assert!(camera.screen_at(DVec2::splat(50.0)).distance(DVec2::new(940.0, 620.0)) < 1e-9);
    camera.pan(DVec2::new(12.0, 0.0));
    let moved = camera.pose();
    assert!(camera.screen_at(DVec2::splat(-50.0)).distance(DVec2::new(352.0, 20.0)) < 1e-9);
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
            assert!(camera.visible().size().cells() > 0, "{factor}");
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
    let place = |corner: i64| Region::new(Point::splat(corner - 8192), Size::square(100));
    camera.fit(place(0));
    camera.fly_to_fit(place(16000), Camera::GLIDE, start);
    camera.tick(start + Camera::GLIDE / 2);
    assert!(camera.visible().contains(Point::splat(-8142)) && camera.visible().contains(Point::splat(7858)));
    camera.tick(start + Camera::GLIDE);
    assert_eq!(camera.pose(), camera.fitting(place(16000)));
}

fn torus(size: Size, neighbourhood: Neighbourhood) -> Camera {
    Camera::new(Grid::new(size, Edge::Torus), Rule { neighbourhood, ..Rule::LIFE }, Viewport::new(SCREEN))
        .wrapping()
}

#[test]
fn the_field_cannot_be_moved_behind_a_panel_nor_be_left_there() {
    let mut camera = camera(100, Neighbourhood::Moore);
    let viewport = Viewport { insets: Insets { left: 500.0, ..Insets::default() }, ..Viewport::new(SCREEN) };
    camera.pan(DVec2::new(-1e6, 0.0));
    camera.set_viewport(viewport);
    for _ in 0..2 {
        assert!(camera.screen_at(DVec2::splat(50.0)).x > 600.0);
        camera.pan(DVec2::new(-1e6, 0.0));
    }
}

#[test]
fn a_torus_pans_without_end_and_keeps_the_cell_under_the_pointer() {
    for neighbourhood in [Neighbourhood::Moore, Neighbourhood::Hexagonal, Neighbourhood::Triangular] {
        let (mut camera, by) = (torus(Size::new(40, 30), neighbourhood), DVec2::new(311.0, -207.0));
        let pointer = DVec2::new(101.3, 602.7);
        for _ in 0..200 {
            let held = camera.cell_at(pointer);
            camera.pan(by);
            assert_eq!(camera.cell_at(pointer + by), held);
            assert!(camera.sight().intersection(camera.whole_field()).is_some());
        }
        for wild in [1e300, f64::NAN, -1e18] {
            camera.pan(DVec2::splat(wild));
            assert!(camera.sight().intersection(camera.whole_field()).is_some());
        }
    }
    assert!(!torus(Size::new(4000, 10), Neighbourhood::Moore).wraps());
}

#[test]
fn a_flight_takes_the_short_way_round() {
    let (mut camera, start) = (torus(Size::square(4096), Neighbourhood::Moore), Instant::now());
    camera.set_pose(Pose { centre: DVec2::new(2042.0, 50.5), scale: 10.0 });
    camera.fly_to_cell(Point::new(-2038, 50), 10.0, start);
    for step in 0..=10 {
        camera.tick(start + Camera::GLIDE * step / 10);
        assert!(!(-2037..2042).contains(&camera.middle_cell().x));
    }
    assert_eq!(camera.pose().centre, DVec2::new(-2037.5, 50.5));
}

#[test]
fn auto_fit_keeps_a_pattern_in_view_however_fast_it_goes_and_rests_when_that_does() {
    for (speed, growth) in [(1, 0), (5000, 0), (0, 3000)] {
        let (mut camera, start) =
            (Camera::new(Grid::PLANE, Rule::LIFE, Viewport::new(SCREEN)), Instant::now());
        camera.track_from_here();
        for frame in 0..600 {
            let steps = frame.min(100);
            let bounds =
                Region { corner: Point::splat(steps * speed), extent: Point::splat(3 + steps * growth) };
            camera.set_bounds(bounds);
            camera.tick(start + Duration::from_millis(16 * frame as u64));
            assert!(camera.sight().encloses(bounds), "{speed} {growth} in frame {frame}");
        }
        let fitted = camera.fitting(camera.pattern().unwrap()).scale;
        assert!(camera.is_tracking() && !camera.is_moving() && camera.pose().scale > 0.98 * fitted);
        camera.pan(DVec2::ONE);
        assert!(!camera.is_tracking());
    }
}

#[test]
fn fit_means_the_pattern_and_a_second_time_the_whole_field() {
    let (mut camera, now) = (camera(4096, Neighbourhood::Moore), Instant::now());
    camera.set_bounds(Region::new(Point::new(900, -70), Size::square(3)));
    for wanted in [camera.pattern().unwrap(), camera.field()] {
        camera.fly_to_pattern(now);
        camera.tick(now + Camera::GLIDE);
        assert_eq!(camera.pose(), camera.fitting(wanted));
    }
}
