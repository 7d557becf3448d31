//! A small field that runs by itself while it is in sight.

use std::time::Duration;

use egui::Ui;

use crate::library::Entry;
use crate::library::lesson::Specimen;
use crate::ui::board::Board;
use crate::ui::controls::Controls;

/// After a tap the field holds still, so that several cells can be changed at once.
const HOLD_SECONDS: f64 = 1.2;
/// A field that was touched heals after this long.
const HEALING_SECONDS: u32 = 15;

pub struct Live {
    entry: &'static Entry,
    start: Specimen,
    field: Specimen,
    /// The generations from one start to the next. Without it, only a touched field starts again.
    run: Option<u32>,
    generations_left: Option<u32>,
    /// On egui's clock.
    next_step_seconds: f64,
}

impl Live {
    pub fn new(entry: &'static Entry, start: Specimen, run: Option<u32>) -> Self {
        Self { entry, field: start.clone(), start, run, generations_left: run, next_step_seconds: 0.0 }
    }

    pub fn entry(&self) -> &'static Entry {
        self.entry
    }

    pub fn show(&mut self, ui: &mut Ui, controls: &Controls, width: f32) {
        let (now, frame_seconds) = ui.input(|input| (input.time, f64::from(input.predicted_dt)));
        // Faster than this, a small field only flickers.
        let speed = self.entry.generations_per_second.min(10);
        if now >= self.next_step_seconds {
            self.step();
            self.next_step_seconds = now + 1.0 / f64::from(speed);
        }
        let name = self.entry.name(controls.lang);
        let (rect, tapped) = Board::new(&self.field, &name, controls).touch(ui, width);
        if let Some(cell) = tapped {
            self.field.toggle(cell);
            self.generations_left = Some(HEALING_SECONDS * speed);
            self.next_step_seconds = now + HOLD_SECONDS;
            ui.ctx().request_repaint();
        }
        if ui.is_rect_visible(rect) {
            // egui wakes a frame early, which would only show the same picture again.
            let wait = Duration::from_secs_f64(self.next_step_seconds - now + frame_seconds);
            ui.ctx().request_repaint_after(wait);
        }
    }

    fn step(&mut self) {
        if self.generations_left == Some(0) {
            (self.field, self.generations_left) = (self.start.clone(), self.run);
        } else {
            self.field.advance(1);
            self.generations_left = self.generations_left.map(|left| left - 1);
        }
    }
}
