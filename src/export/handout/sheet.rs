//! Text, grids, matches and arrows on a PDF page. Lengths are in points, from the top-left corner.

use glam::{Vec2, vec2};
use krilla::color::luma;
use krilla::geom::{PathBuilder, Point as PdfPoint};
use krilla::paint::{Fill, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, TextDirection};

use crate::library::lesson::Specimen;
use crate::life::Point;
use crate::text::{FONT_BOLD, FONT_REGULAR};

/// Greys, from 0 for black to 255 for white.
pub const INK: u8 = 0;
pub const SOFT_INK: u8 = 80;
pub const FADED: u8 = 195;
const GRID_LINE: u8 = 165;
const LINE_SPACING: f32 = 1.36;

#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    pub bold: bool,
    pub grey: u8,
}

/// A font for krilla to embed, and the same for measuring, which krilla does not offer.
struct Typeface {
    font: Font,
    metrics: rustybuzz::Face<'static>,
}

impl Typeface {
    fn new(bytes: &'static [u8]) -> Option<Self> {
        Some(Self { font: Font::new(bytes.into(), 0)?, metrics: rustybuzz::Face::from_slice(bytes, 0)? })
    }
}

pub struct Sheet<'a> {
    surface: Surface<'a>,
    typefaces: [Typeface; 2],
}

impl<'a> Sheet<'a> {
    pub fn new(surface: Surface<'a>) -> Self {
        let typefaces = [FONT_REGULAR, FONT_BOLD]
            .map(|bytes| Typeface::new(bytes).expect("the built-in fonts are valid"));
        Self { surface, typefaces }
    }

    pub fn width(&self, text: &str, style: Style) -> f32 {
        let metrics = &self.typefaces[usize::from(style.bold)].metrics;
        let mut buffer = rustybuzz::UnicodeBuffer::new();
        buffer.push_str(text);
        let glyphs = rustybuzz::shape(metrics, &[], buffer);
        let units: i32 = glyphs.glyph_positions().iter().map(|glyph| glyph.x_advance).sum();
        units as f32 * style.size / metrics.units_per_em() as f32
    }

    /// One line with its top-left corner at `at`.
    pub fn text(&mut self, at: Vec2, text: &str, style: Style) {
        self.paint(Some(style.grey), None);
        let font = self.typefaces[usize::from(style.bold)].font.clone();
        let baseline = PdfPoint::from_xy(at.x, at.y + style.size);
        self.surface.draw_text(baseline, font, style.size, text, false, TextDirection::LeftToRight);
    }

    /// One line with the middle of its top at `at`.
    pub fn centred(&mut self, at: Vec2, text: &str, style: Style) {
        self.text(at - vec2(self.width(text, style) / 2.0, 0.0), text, style);
    }

    pub fn paragraph(&mut self, at: Vec2, width: f32, text: &str, style: Style) {
        self.wrapped(at, width, 0.0, text, style);
    }

    /// A paragraph that opens with a word in bold.
    pub fn definition(&mut self, at: Vec2, width: f32, term: &str, text: &str, style: Style) {
        let (term, bold) = (format!("{term} "), Style { bold: true, ..style });
        self.text(at, &term, bold);
        self.wrapped(at, width, self.width(&term, bold), text, style);
    }

    fn wrapped(&mut self, mut at: Vec2, width: f32, mut indent: f32, text: &str, style: Style) {
        let mut line = String::new();
        for word in text.split(' ') {
            if indent + self.width(&format!("{line}{word}"), style) > width {
                self.text(at + vec2(indent, 0.0), &line, style);
                (line, indent, at.y) = (String::new(), 0.0, at.y + style.size * LINE_SPACING);
            }
            line = format!("{line}{word} ");
        }
        self.text(at + vec2(indent, 0.0), line.trim_end(), style);
    }

    /// A field whose live cells have the grey that `shade` gives them. Returns its size.
    pub fn field(&mut self, at: Vec2, cell: f32, specimen: &Specimen, shade: impl Fn(Point) -> u8) -> Vec2 {
        let region = specimen.region();
        let size = region.size().as_point().as_vec2() * cell;
        self.paint(None, Some((luma::Color::new(GRID_LINE).into(), (cell / 24.0).min(0.45))));
        for x in (1..region.size().width).map(|column| column as f32 * cell) {
            self.path(&[at + vec2(x, 0.0), at + vec2(x, size.y)], false);
        }
        for y in (1..region.size().height).map(|row| row as f32 * cell) {
            self.path(&[at + vec2(0.0, y), at + vec2(size.x, y)], false);
        }
        self.rectangle(at, size);
        let inset = cell * 0.11;
        for alive in region.points().filter(|&point| specimen.is_alive(point)) {
            self.paint(Some(shade(alive)), None);
            self.rectangle(at + alive.as_vec2() * cell + inset, Vec2::splat(cell - 2.0 * inset));
        }
        size
    }

    /// Outlines one cell, thickly enough for a photocopy.
    pub fn outline(&mut self, at: Vec2, cell: f32) {
        self.frame(at - 0.7, Vec2::splat(cell + 1.4), 1.6);
    }

    pub fn frame(&mut self, at: Vec2, size: Vec2, thickness: f32) {
        self.paint(None, Some((luma::Color::new(INK).into(), thickness)));
        self.rectangle(at, size);
    }

    /// An upright match with the top of its head at `at`.
    pub fn matchstick(&mut self, at: Vec2, length: f32) {
        let radius = vec2(0.1, 0.15) * length;
        self.frame(at + vec2(-0.05 * length, radius.y), vec2(0.1 * length, length - radius.y), 0.6);
        self.paint(Some(INK), None);
        let corner = |index: usize| Vec2::from_angle(index as f32 * std::f32::consts::TAU / 24.0) * radius;
        self.path(&std::array::from_fn::<_, 24, _>(|index| at + radius.with_x(0.0) + corner(index)), true);
    }

    /// A small arrow to the right, centred on `at`.
    pub fn arrow(&mut self, at: Vec2) {
        self.paint(Some(SOFT_INK), None);
        let corners =
            [(-4.5, -0.6), (0.0, -0.6), (0.0, -2.8), (4.5, 0.0), (0.0, 2.8), (0.0, 0.6), (-4.5, 0.6)];
        self.path(&corners.map(|corner| at + Vec2::from(corner)), true);
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, thickness: f32) {
        self.paint(None, Some((luma::Color::new(INK).into(), thickness)));
        self.path(&[from, to], false);
    }

    fn rectangle(&mut self, at: Vec2, size: Vec2) {
        self.path(&[at, at + size.with_y(0.0), at + size, at + size.with_x(0.0)], true);
    }

    fn path(&mut self, corners: &[Vec2], closed: bool) {
        let mut path = PathBuilder::new();
        path.move_to(corners[0].x, corners[0].y);
        corners[1..].iter().for_each(|corner| path.line_to(corner.x, corner.y));
        if closed {
            path.close();
        }
        if let Some(path) = path.finish() {
            self.surface.draw_path(&path);
        }
    }

    fn paint(&mut self, fill: Option<u8>, stroke: Option<(Paint, f32)>) {
        self.surface
            .set_fill(fill.map(|grey| Fill { paint: luma::Color::new(grey).into(), ..Fill::default() }));
        self.surface.set_stroke(stroke.map(|(paint, width)| Stroke { paint, width, ..Stroke::default() }));
    }
}
