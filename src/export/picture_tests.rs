//! Decodes what the picture exports write.

use std::io::Cursor;

use glam::DVec2;

use super::*;
use crate::backend::{Backend, BackendOptions};
use crate::gpu::testing::gpu;
use crate::life::testing::GLIDER;
use crate::life::*;
use crate::view::{Camera, Lattice, Look, Palette, Rgb, Viewport};

fn engine(size: Size, rule: Rule, picture: &str, corner: Point) -> Reference {
    let mut engine = Reference::new(Grid::new(size, Edge::Wall), rule).unwrap();
    engine.stamp(&Pattern::from_picture(picture), engine.grid().anchor() + corner, Blend::Over).unwrap();
    engine
}

fn decode(file: &[u8]) -> (Size, Vec<Rgb>) {
    let mut decoder = ::png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(::png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut bytes).unwrap();
    (Size::new(info.width, info.height), bytes.as_chunks().0.iter().copied().map(Rgb).collect())
}

fn frames(engine: &mut Reference, generations: u64) -> Vec<::gif::Frame<'static>> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.gif");
    let timelapse = Timelapse { look: Look::default(), generations };
    timelapse.record(engine, Encoder::new(&path, 10.0).unwrap(), drop).unwrap();
    ::gif::Decoder::new(std::fs::File::open(path).unwrap()).unwrap().into_iter().map(Result::unwrap).collect()
}

#[test]
fn a_png_shows_every_cell_in_the_colour_of_its_age_on_every_lattice() {
    for neighbourhood in [Neighbourhood::Moore, Neighbourhood::Hexagonal, Neighbourhood::Triangular] {
        let mut engine = engine(Size::new(45, 12), Rule { neighbourhood, ..Rule::LIFE }, "", Point::ZERO);
        crate::life::testing::fill(&mut engine, Soup::new(0.3, 5)).unwrap();
        engine.advance(4).unwrap();
        let region = engine.grid().region();
        let (size, pixels) = decode(&field_png(&mut engine, Look::default()).unwrap());
        let (lattice, colours) = (Lattice::of(engine.rule()), Palette::default().colours());
        for point in region.points() {
            let DVec2 { x, y } = (lattice.centre(point) - lattice.bounds(region).0) * 24.0;
            let cell = engine.cell(point);
            let expected =
                if cell.alive { colours.ages[7 - usize::from(cell.countdown)] } else { colours.ground };
            let shown = pixels[y as usize * size.width as usize + x as usize];
            assert_eq!(shown, expected, "{lattice:?} {point}");
        }
    }
}

#[test]
fn a_large_field_gets_a_pixel_per_cell_and_a_larger_one_keeps_its_glider() {
    let look = Look { palette: Palette::Paper, ..Look::default() };
    let inked = |width| {
        let mut engine = engine(Size::new(width, 6), Rule::LIFE, GLIDER, Point::new(i64::from(width) - 3, 3));
        let (size, pixels) = decode(&checkpoint_png(&engine.checkpoint().unwrap(), look));
        (size, pixels.iter().filter(|pixel| pixel.luminance() < 0.3).count())
    };
    assert_eq!(inked(3000), (Size::new(3000, 6), 5));
    assert_eq!(inked(24000), (Size::new(8000, 2), 1));
}

#[test]
fn a_gif_follows_the_pattern_and_leaves_the_engine_at_its_end() {
    let mut filmed = crate::life::testing::centred(&Pattern::from_picture(GLIDER), Grid::PLANE, Rule::LIFE);
    let mut plain = filmed.clone();
    plain.advance(8).unwrap();
    let frames = frames(&mut filmed, 8);
    assert_eq!((frames.len(), frames[0].width, frames[0].delay), (9, (5 + 8) * 24, 10));
    assert!(frames.windows(2).all(|pair| pair[0].buffer != pair[1].buffer));
    assert_eq!(filmed.count(), plain.count());
}

#[test]
fn a_long_gif_skips_generations() {
    let mut engine = engine(Size::square(1), Rule::LIFE, "", Point::ZERO);
    assert_eq!(frames(&mut engine, 1000).len(), 201);
    assert_eq!(engine.generation(), 1000);
}

#[test]
fn a_png_of_the_view_has_the_windows_size_and_shows_what_the_camera_sees() {
    let start = engine(Size::square(40), Rule::LIFE, "O", Point::new(30, 5)).checkpoint().unwrap();
    let mut engine = Backend::new(&gpu(), BackendOptions::default(), start.grid, start.rule).unwrap();
    engine.restore(&start).unwrap();
    let mut camera = Camera::new(start.grid, start.rule, Viewport::new(DVec2::new(150.0, 100.0)));
    camera.fit(Region::new(Point::new(8, -17), Size::square(5)));
    let photo = crate::view::Photo::take(&mut engine, &camera, Look::default(), 1.5);
    let (size, pixels) = decode(&view_png(&photo));
    assert_eq!(size, Size::new(225, 150));
    assert!(pixels[75 * 225 + 112].luminance() > 0.6 && pixels[75 * 225 + 60].luminance() < 0.02);
}
