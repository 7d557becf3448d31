//! What both worksheets share. The page of solutions is the same page, filled in.

use glam::{Vec2, vec2};

use super::layout::{BODY, CAPTION, SUBTITLE, TITLE, WIDTH, heading};
use super::sheet::{Sheet, Style};
use crate::nim::Dice;
use crate::text::{Language, tr};

#[derive(Clone, Copy)]
pub struct Worksheet {
    pub lang: Language,
    pub seed: u64,
    pub is_solved: bool,
}

impl Worksheet {
    /// Each exercise has dice of its own, so that both pages get the same tasks whatever else they draw.
    pub fn dice(self, exercise: u64) -> Dice {
        Dice::new(Dice::new(self.seed).roll() ^ exercise)
    }

    pub fn head(self, sheet: &mut Sheet, at: Vec2, title_key: &str, rules_key: &str) {
        let lang = self.lang;
        sheet.text(at, &lang.text(title_key), Style { size: 22.0, ..TITLE });
        let kind = lang.text(if self.is_solved { "worksheet-solutions" } else { "worksheet" });
        sheet.text(at + vec2(0.0, 28.0), &kind, Style { bold: self.is_solved, ..SUBTITLE });
        if !self.is_solved {
            self.blank(sheet, at + vec2(WIDTH - 210.0, 26.0), 210.0, "worksheet-name", "");
        }
        sheet.paragraph(at + vec2(0.0, 49.0), WIDTH, &lang.text(rules_key), BODY);
    }

    /// A heading and one line that sets the task. Returns the corner of the room under them.
    pub fn exercise(self, sheet: &mut Sheet, at: Vec2, [title_key, task_key]: [&str; 2]) -> Vec2 {
        let top = heading(sheet, at, &self.lang.text(title_key)) - vec2(0.0, 4.0);
        sheet.paragraph(top, WIDTH, &self.lang.text(task_key), BODY);
        top + vec2(0.0, 21.0)
    }

    /// A label, and a line to write on that ends at `width`.
    pub fn blank(self, sheet: &mut Sheet, at: Vec2, width: f32, label_key: &str, answer: &str) {
        let label = self.lang.text(label_key);
        sheet.text(at, &label, BODY);
        let start = sheet.width(&label, BODY) + 4.0;
        sheet.line(at + vec2(start, 12.0), at + vec2(width, 12.0), 0.4);
        if self.is_solved {
            sheet.centred(at + vec2((start + width) / 2.0, 0.0), answer, Style { bold: true, ..BODY });
        }
    }
}

pub fn footer(sheet: &mut Sheet, at: Vec2, Worksheet { lang, seed, .. }: Worksheet) {
    sheet.text(at, &tr!(lang, "worksheet-footer", seed = seed.to_string()), CAPTION);
}

/// Gives each item its corner, so that a line of them, each `width` wide, fills the page from side to side.
pub fn spread<T>(top: Vec2, width: f32, items: Vec<T>) -> impl Iterator<Item = (Vec2, T)> {
    let pitch = (WIDTH - width) / (items.len().max(2) - 1) as f32;
    items.into_iter().enumerate().map(move |(index, item)| (top + vec2(index as f32 * pitch, 0.0), item))
}

/// Draws until it has `count` tasks, no two of which have the same `key`.
pub fn distinct<T, Key: PartialEq>(
    count: usize,
    key: impl Fn(&T) -> Key,
    mut draw: impl FnMut(usize) -> T,
) -> Vec<T> {
    let mut tasks = Vec::new();
    while tasks.len() < count {
        let task = draw(tasks.len());
        if !tasks.iter().any(|earlier| key(earlier) == key(&task)) {
            tasks.push(task);
        }
    }
    tasks
}
