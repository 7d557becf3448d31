//! The close view, cell by cell.

use super::*;
use crate::gpu::testing::gpu_with_texture_limit;

const RULES: [&str; 7] = ["B3/S23", "B2/S34H", "B45/S34L", "345/2/4", "Immigration", "B2-a/S12", "B01/S2V"];

/// Fills and runs the studio's field, and returns the reference with the same cells.
fn run_soup(studio: &mut Studio, generations: u64) -> Reference {
    let mut reference = Reference::new(studio.engine.grid(), studio.engine.rule()).unwrap();
    crate::life::testing::fill(&mut reference, Soup::new(0.35, 3)).unwrap();
    reference.advance(generations).unwrap();
    studio.engine.restore(&reference.checkpoint().unwrap()).unwrap();
    reference
}

fn assert_shows(studio: &mut Studio, reference: &Reference, is_marked: impl Fn(Point) -> bool) {
    let (photo, colours, rule) = (studio.photo(), studio.look.palette.colours(), reference.rule());
    for point in reference.grid().region().points() {
        let ink = Ink::new(reference.cell(point), is_marked(point), studio.look, rule.family, &colours);
        let shown = studio.colour_of(&photo, point);
        assert!(is_like(shown, ink.colour), "{rule} at {point}: {shown:?} for {ink:?}");
    }
}

#[test]
fn every_cell_has_its_ink_on_every_lattice_and_in_every_family() {
    let mut studio =
        Studio::on(&gpu(), UVec2::new(800, 300), Grid::new(Size::square(1), Edge::Wall), RULES[0]);
    // Paper has no glow, so an empty cell is exactly the ground.
    studio.look = Look { palette: Palette::Paper, trails: true, ..Look::default() };
    for (rule, width) in RULES.into_iter().zip([37, 35, 35, 33, 40, 5, 1]).chain([(RULES[2], 37)]) {
        studio.reset(Grid::new(Size::new(width, 11), Edge::Wall), rule);
        let reference = run_soup(&mut studio, 4);
        assert_shows(&mut studio, &reference, |_| false);
    }
}

#[test]
fn the_preview_marks_exactly_the_next_births_and_deaths() {
    let mut studio =
        Studio::on(&gpu(), UVec2::new(800, 300), Grid::new(Size::square(1), Edge::Wall), RULES[0]);
    studio.look = Look { palette: Palette::Paper, preview: true, ..Look::default() };
    for (rule, edge) in RULES.into_iter().flat_map(|rule| [(rule, Edge::Torus), (rule, Edge::Wall)]) {
        studio.reset(Grid::new(Size::new(34, 10), edge), rule);
        let reference = run_soup(&mut studio, 1);
        let mut next = reference.clone();
        next.advance(1).unwrap();
        assert_shows(&mut studio, &reference, |point| reference.cell(point).alive != next.cell(point).alive);
    }
}

#[test]
fn the_drawn_cell_is_the_one_under_the_pointer_at_the_far_corner_and_every_scale_factor() {
    let grid = Grid::new(Size::new(65536, 4), Edge::Wall);
    let mut studio = Studio::new(grid.region().size(), grid.edge(), RULES[0]);
    studio.look.palette = Palette::Paper;
    for (rule, scale_factor) in [(RULES[0], 1.0), (RULES[1], 1.5), (RULES[2], 2.0)] {
        studio.reset(grid, rule);
        studio.camera.set_viewport(Viewport::new(DVec2::new(320.0, 240.0) / scale_factor));
        let last = grid.region().end() - 1;
        studio.put("O", last.x, last.y);
        studio.zoom_to(last, 60.0);
        let photo = studio.photo();
        let pixels = (0..240).flat_map(|y| (0..320).map(move |x| DVec2::new(x.into(), y.into()) + 0.5));
        let (under, beside): (Vec<_>, Vec<_>) =
            pixels.partition(|&pixel| studio.camera.cell_at(pixel / scale_factor) == last);
        let inked =
            |pixels: &[DVec2]| pixels.iter().filter(|&&pixel| photo.at(pixel).luminance() < 0.05).count();
        assert_eq!(inked(&beside), 0, "{rule}");
        assert!(inked(&under) > under.len() * 3 / 4, "{rule}");
    }
}

#[test]
fn the_activity_view_dims_blinkers_and_pulsars_and_lights_a_glider() {
    let mut studio =
        Studio::on(&gpu(), UVec2::new(640, 240), Grid::new(Size::new(64, 24), Edge::Wall), RULES[0]);
    studio.look.activity = true;
    studio.put("OOO", -30, -10);
    let pulsar = crate::library::find("pulsar").unwrap().pattern();
    studio.engine.stamp(&pulsar, Point::new(-28, -4), Blend::Over).unwrap();
    studio.put(GLIDER, -3, -9);
    let colours = Palette::default().colours();
    for _ in 0..12 {
        let photo = studio.photo();
        for (x, y, _) in studio.engine.read(studio.engine.grid().region()).unwrap().cells() {
            let shown = studio.colour_of(&photo, Point::new(x.into(), y.into()) - Point::new(32, 12));
            assert!(is_like(shown, if x > 24 { colours.plain } else { colours.settled() }), "{x} {y}");
        }
        studio.engine.advance(1).unwrap();
    }
}

#[test]
fn tiles_leave_no_seams_at_any_zoom() {
    let grid = Grid::new(Size::new(4100, 230), Edge::Torus);
    let mut studios =
        [gpu(), gpu_with_texture_limit(128)].map(|gpu| Studio::on(&gpu, UVec2::new(64, 48), grid, RULES[0]));
    let tiled = crate::gpu::GpuEngine::new(studios[1].engine.gpu(), grid, Default::default()).unwrap();
    assert!(tiled.tiles().count() >= 6);
    let seam = tiled.tiles().last().unwrap().0.corner;
    for scale in [8.0, 2.5, 0.6, 0.3, 0.15, 0.07, 0.04, 0.02, 0.01] {
        let [whole, tiled] = studios.each_mut().map(|studio| {
            crate::life::testing::fill(&mut studio.engine, Soup::new(0.2, 1)).unwrap();
            studio.zoom_to(seam, scale);
            studio.photo()
        });
        assert!(whole.pixels.iter().any(|pixel| pixel.luminance() > 0.1));
        assert!(whole.pixels.iter().zip(&tiled.pixels).all(|(&a, &b)| is_like(a, b)), "{scale}");
    }
}
