//! Writes a text in cells.

use ab_glyph::{Font, FontRef, ScaleFont, point};
use unicode_normalization::UnicodeNormalization;

use super::fault::ConfigCause;
use crate::life::{Pattern, Size};
use crate::text::FONT_BOLD;

const MOST_CHARACTERS: usize = 200;
/// A line's height in cells, where there is room. Strokes are then about four cells wide.
const LINE_CELLS: f32 = 32.0;
/// Smaller letters cannot be read.
const LEAST_LINE_CELLS: f32 = 9.0;
/// Between letters, as a share of a line's height, so that each lives a while by itself.
const TRACKING: f32 = 0.05;

/// The text in centred lines, which break at spaces beyond `columns` characters. It shrinks to fit `room`.
pub fn cells(text: &str, columns: usize, room: Size) -> Result<Pattern, ConfigCause> {
    // What is pasted on a Mac may have an umlaut as a letter and its dots.
    let text = &text.nfc().collect::<String>();
    if !(1..=MOST_CHARACTERS).contains(&text.trim().chars().count()) {
        return Err(ConfigCause::TextLength { most: MOST_CHARACTERS });
    }
    let font = FontRef::try_from_slice(FONT_BOLD).expect("the tests read this font");
    if let Some(unknown) = text.chars().find(|&it| !it.is_whitespace() && font.glyph_id(it).0 == 0) {
        return Err(ConfigCause::UnknownCharacter(unknown));
    }
    let lines = wrapped(text, columns);
    let unit = font.as_scaled(1.0);
    let advance = |character| unit.h_advance(font.glyph_id(character)) + TRACKING;
    let width_of = |line: &String| line.chars().map(advance).sum::<f32>();
    let widest = lines.iter().map(width_of).fold(0.0, f32::max);
    let fitting = (room.width as f32 / widest).min(room.height as f32 / lines.len() as f32);
    let height = LINE_CELLS.min(fitting.max(LEAST_LINE_CELLS));

    // Accents may reach beyond their line, so all is drawn with a margin of one.
    let side = |lines: f32| ((lines + 2.0) * height).ceil() as u32;
    let mut cells = Pattern::new(Size::new(side(widest), side(lines.len() as f32)));
    for (row, line) in lines.iter().enumerate() {
        let mut x = 1.0 + (widest - width_of(line)) / 2.0;
        for character in line.chars() {
            let place = point((x * height).round(), ((row as f32 + 1.0 + unit.ascent()) * height).round());
            x += advance(character);
            let glyph = font.glyph_id(character).with_scale_and_position(height, place);
            let Some(outline) = font.outline_glyph(glyph) else { continue };
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, coverage| {
                if coverage >= 0.5 {
                    cells.set(corner.x as u32 + x, corner.y as u32 + y, 1);
                }
            });
        }
    }
    Ok(cells.trimmed())
}

fn wrapped(text: &str, columns: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.trim().lines() {
        let mut line = String::new();
        for word in paragraph.split_whitespace() {
            if !line.is_empty() && line.chars().count() + 1 + word.chars().count() > columns {
                lines.push(std::mem::take(&mut line));
            }
            line = format!("{line} {word}").trim_start().to_owned();
        }
        lines.push(line);
    }
    lines
}
