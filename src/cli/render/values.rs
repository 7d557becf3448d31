//! The values of `render`'s flags, with their limits.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use glam::UVec2;

use crate::cli::console::Expected;
use crate::life::{Point, Region, Size};
use crate::view::Palette;

pub fn resolution(text: &str) -> Result<UVec2, Expected> {
    let size = Size::parse(text).filter(|size| size.cells() > 0 && size.fits_in(Size::square(8192)));
    size.map(|size| UVec2::new(size.width, size.height)).ok_or(Expected("usage-expected-resolution"))
}

pub fn region(text: &str) -> Result<Region, Expected> {
    let numbers: Option<Vec<i64>> = text.split(',').map(|number| number.trim().parse().ok()).collect();
    match numbers.as_deref() {
        Some(&[x, y, width @ 1..=0x7fff_ffff, height @ 1..=0x7fff_ffff]) => {
            Ok(Region::new(Point::new(x, y), Size::new(width as u32, height as u32)))
        }
        _ => Err(Expected("usage-expected-region")),
    }
}

pub fn palette() -> impl TypedValueParser<Value = Palette> {
    PossibleValuesParser::new(Palette::ALL.map(Palette::id)).map(|name| {
        Palette::ALL.into_iter().find(|it| name.eq_ignore_ascii_case(it.id())).unwrap_or_default()
    })
}

pub fn seconds(text: &str) -> Result<f64, Expected> {
    positive(text, 3600.0).ok_or(Expected("usage-expected-seconds"))
}

pub fn speed(text: &str) -> Result<f64, Expected> {
    positive(text, 1e6).ok_or(Expected("usage-expected-film-speed"))
}

pub fn frames_per_second(text: &str) -> Result<u32, Expected> {
    text.parse().ok().filter(|rate| (1..=120).contains(rate)).ok_or(Expected("usage-expected-fps"))
}

pub fn tolerance(text: &str) -> Result<u32, Expected> {
    text.parse().ok().filter(|&tolerance| tolerance <= 30).ok_or(Expected("usage-expected-tolerance"))
}

fn positive(text: &str, most: f64) -> Option<f64> {
    text.replace(',', ".").parse().ok().filter(|&number| number > 0.0 && number <= most)
}
