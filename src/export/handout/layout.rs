//! What all pages share: their type, and sections under one another.

use glam::{Vec2, vec2};
use krilla::Document;
use krilla::page::PageSettings;

use super::sheet::{INK, SOFT_INK, Sheet, Style};
use crate::library::lesson::Specimen;
use crate::text::Language;

pub const WIDTH: f32 = 510.0;
/// The least margin above and below, which office printers can keep.
const MARGIN: f32 = 34.0;

pub const TITLE: Style = Style { size: 27.0, bold: true, grey: INK };
pub const SUBTITLE: Style = Style { size: 11.5, bold: false, grey: SOFT_INK };
const HEADING: Style = Style { size: 13.0, bold: true, grey: INK };
pub const BODY: Style = Style { size: 9.5, bold: false, grey: INK };
pub const TERM: Style = Style { bold: true, ..BODY };
pub const CAPTION: Style = Style { size: 7.8, bold: false, grey: SOFT_INK };

/// From a heading's top to its section's content.
const UNDER_HEADING: Vec2 = vec2(0.0, 24.0);
/// The room for an arrow between two fields.
pub const ARROW_WIDTH: f32 = 16.0;

pub struct Section<Content> {
    pub height: f32,
    pub draw: fn(&mut Sheet, Vec2, Content),
}

/// The sections are the same on either paper; only the gaps between them differ.
pub fn page<Content: Copy>(
    document: &mut Document,
    size: Vec2,
    sections: &[Section<Content>],
    content: Content,
) {
    let mut page = document.start_page_with(PageSettings::from_wh(size.x, size.y).unwrap_or_default());
    let mut sheet = Sheet::new(page.surface());
    let filled: f32 = sections.iter().map(|section| section.height).sum();
    let gap = (size.y - 2.0 * MARGIN - filled) / (sections.len() - 1) as f32;
    let mut at = vec2((size.x - WIDTH) / 2.0, MARGIN);
    for section in sections {
        (section.draw)(&mut sheet, at, content);
        at.y += section.height + gap;
    }
    drop(sheet);
    page.finish();
}

/// Returns the corner at which the section's content starts.
pub fn heading(sheet: &mut Sheet, at: Vec2, text: &str) -> Vec2 {
    sheet.text(at, text, HEADING);
    sheet.line(at + vec2(sheet.width(text, HEADING) + 8.0, 9.0), at + vec2(WIDTH, 9.0), 0.6);
    at + UNDER_HEADING
}

pub fn captioned(sheet: &mut Sheet, at: Vec2, cell: f32, specimen: &Specimen, caption: &str) {
    let size = sheet.field(at, cell, specimen, |_| INK);
    sheet.centred(at + vec2(size.x / 2.0, size.y + 2.0), caption, CAPTION);
}

pub fn footer(sheet: &mut Sheet, at: Vec2, lang: Language) {
    sheet.text(at, &lang.text("handout-footer"), CAPTION);
}
