//! The values of flags, with their limits.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use glam::UVec2;

use crate::cli::console::Expected;
use crate::life::{Point, Region, Size};
use crate::text::parse_count;
use crate::view::{Camera, Palette};

pub fn generations(text: &str) -> Result<u64, Expected> {
    parse_count(text).ok_or(Expected("usage-expected-generations"))
}

/// In bytes.
pub fn memory(text: &str) -> Result<u64, Expected> {
    let text = text.trim().to_lowercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let power = ["", "k", "m", "g", "t"].iter().position(|&prefix| {
        [prefix.to_owned(), format!("{prefix}b"), format!("{prefix}ib")].contains(&unit.into())
    });
    let base: f64 = if unit.len() == 2 { 1000.0 } else { 1024.0 };
    let bytes = positive(number.trim(), f64::MAX)
        .zip(power)
        .map(|(number, power)| (number * base.powi(power as i32)) as u64);
    bytes.filter(|&bytes| bytes >= 1 << 20).ok_or(Expected("usage-expected-memory"))
}

pub fn resolution(text: &str) -> Result<UVec2, Expected> {
    let size = Size::parse(text).filter(|size| size.cells() > 0 && size.fits_in(Size::square(8192)));
    size.map(|size| UVec2::new(size.width, size.height)).ok_or(Expected("usage-expected-resolution"))
}

pub fn region(text: &str) -> Result<Region, Expected> {
    let numbers: Option<Vec<i64>> = text.split(',').map(|number| number.trim().parse().ok()).collect();
    match numbers.as_deref() {
        Some(&[x, y, width @ 1..=i64::MAX, height @ 1..=i64::MAX])
            if [x, y, x.saturating_add(width), y.saturating_add(height)]
                .iter()
                .all(|it| it.unsigned_abs() <= Camera::FARTHEST_CELL) =>
        {
            Ok(Region { corner: Point::new(x, y), extent: Point::new(width, height) })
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
    positive(text, 1e15).ok_or(Expected("usage-expected-film-speed"))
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

#[test]
fn an_amount_of_memory_is_read_with_its_unit() {
    assert_eq!(
        ["2GiB", "500 mb", "1,5G", "1048576"].map(memory),
        [2 << 30, 500_000_000, 3 << 29, 1 << 20].map(Ok)
    );
    assert!(["", "GiB", "2", "0GiB", "-1G", "2 apples"].iter().all(|text| memory(text).is_err()));
}
