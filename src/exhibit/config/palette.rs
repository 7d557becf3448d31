//! A palette by its name, or the museum's own colours.

use super::fault::{ConfigCause, Result};
use super::reader::Value;
use crate::view::{Palette, Rgb};

const EXAMPLES: &str = r##""aurora", "ember", "orchid", "chalk", "paper", { ground = "#0b0f14", newborn = "#5cf29a", settled = "#2f6bff" }"##;
/// As WCAG measures it. Below this, cells are lost in the ground.
const LEAST_CONTRAST: f32 = 1.5;

/// Adds to `paled` each colour that is not shown as it was given, with the one that is.
pub fn read(value: &Value, paled: &mut Vec<[Rgb; 2]>) -> Result<Palette> {
    if value.text().is_ok() {
        return value.word(EXAMPLES, Palette::ALL.map(|palette| (palette.id(), palette)));
    }
    let mut table = value.table(EXAMPLES)?;
    let mut colour = |names: &[&'static str]| table.take_any(names).as_ref().map(read_colour).transpose();
    let (ground, newborn, settled) =
        (colour(&["ground", "background"])?, colour(&["newborn"])?, colour(&["settled"])?);
    table.finish()?;
    let given = [newborn, settled];
    let ground = ground.unwrap_or(Palette::default().colours().ground);
    let newborn = newborn.or(settled).ok_or_else(|| value.unlike(EXAMPLES))?;
    let settled = settled.unwrap_or(newborn.mix(ground, 0.35));
    if [newborn, settled].iter().any(|cell| cell.contrast(ground) < LEAST_CONTRAST) {
        return Err(value.fault(ConfigCause::TooFaint));
    }
    let palette = Palette::own(ground, newborn, settled);
    if let Palette::Own([_, shown @ ..]) = palette {
        let pairs = given.into_iter().zip(shown).filter_map(|(given, shown)| Some([given?, shown]));
        paled.extend(pairs.filter(|[given, shown]| given != shown));
    }
    Ok(palette)
}

pub fn read_colour(value: &Value) -> Result<Rgb> {
    value.parsed(r##""#5cf29a""##, colour)
}

/// `#5cf29a` or `#5f9`, with or without the sign.
fn colour(text: &str) -> Option<Rgb> {
    let digits = text.trim().trim_start_matches('#');
    let digits: String = digits.chars().flat_map(|digit| vec![digit; 6 / digits.len().max(3)]).collect();
    let is_hex = digits.len() == 6 && digits.chars().all(|digit| digit.is_ascii_hexdigit());
    u32::from_str_radix(&digits, 16).ok().filter(|_| is_hex).map(Rgb::hex)
}
