//! The staff's ways out: a chord of keys, or a held corner and a PIN.

use std::time::Duration;

use egui::{Context, Event, Id, Key, Modal, Modifiers, Rect, RichText, Vec2};

use crate::exhibit::{Chord, Exit};
use crate::platform::Instant;
use crate::text::Language;
use crate::ui::theme::{self, Colours, GAP};
use crate::ui::widgets::{self, Button};

const CORNER_POINTS: f32 = 64.0;
const HOLD_TIME: Duration = Duration::from_secs(3);
const KEY_POINTS: f32 = 96.0;

/// A number pad that nobody uses goes away, since a closed exhibit has no countdown that would take it.
const PAD_TIME: Duration = Duration::from_secs(60);

/// What the right PIN was entered for.
#[derive(Clone, Copy)]
pub enum StaffWish {
    Leave,
    /// To open the exhibit outside its hours, or to go back to those.
    Evening(bool),
}

#[derive(Default)]
pub struct StaffExit {
    held_since: Option<Instant>,
    /// The digits so far, while the number pad is open.
    typed: Option<String>,
    opened: Option<Instant>,
}

impl StaffExit {
    /// Follows the corner, and returns true when the chord is pressed.
    pub fn watch(&mut self, ctx: &Context, exit: &Exit, now: Instant) -> bool {
        let corner = Rect::from_min_size(ctx.content_rect().min, Vec2::splat(CORNER_POINTS));
        let is_held = ctx.input(|input| {
            let places = [input.pointer.press_origin(), input.pointer.latest_pos()];
            places.into_iter().all(|place| place.is_some_and(|place| corner.contains(place)))
        });
        self.held_since = (is_held && exit.pin.is_some()).then(|| self.held_since.unwrap_or(now));
        if let Some(since) = self.held_since {
            match HOLD_TIME.checked_sub(now - since).filter(|rest| !rest.is_zero()) {
                Some(rest) => ctx.request_repaint_after(rest),
                None => (self.typed, self.opened) = (self.typed.take().or(Some(String::new())), Some(now)),
            }
        }
        if let Some(opened) = self.opened.filter(|_| self.is_open()) {
            match PAD_TIME.checked_sub(now - opened).filter(|rest| !rest.is_zero()) {
                Some(rest) => ctx.request_repaint_after(rest),
                None => self.close(),
            }
        }
        exit.keys.as_ref().is_some_and(|chord| ctx.input(|input| input.events.iter().any(|it| is(it, chord))))
    }

    pub fn is_held(&self) -> bool {
        self.held_since.is_some()
    }

    pub fn is_open(&self) -> bool {
        self.typed.is_some()
    }

    pub fn close(&mut self) {
        self.typed = None;
    }

    /// Shows the number pad if it is open, and returns the wish that came with the right PIN.
    pub fn show(
        &mut self,
        ctx: &Context,
        exit: &Exit,
        has_evening: Option<bool>,
        lang: Language,
    ) -> Option<StaffWish> {
        let (Some(typed), Some(pin)) = (&mut self.typed, &exit.pin) else { return None };
        let modal = Modal::new(Id::unique("number pad")).frame(Colours::for_theme(ctx.theme()).floating());
        let shown = modal.show(ctx, |ui| {
            ui.set_width(3.0 * KEY_POINTS + 2.0 * GAP);
            ui.vertical_centered(|ui| {
                widgets::note(ui, &lang.text("exhibit-enter-pin"));
                ui.label(RichText::new(format!(" {} ", "•".repeat(typed.len()))).font(theme::bold(28.0)));
            });
            let key = |ui: &mut egui::Ui, label: String| Button::new(label).width(KEY_POINTS).show(ui);
            let mut digit = |ui: &mut egui::Ui, digit: char| {
                if key(ui, digit.into()) && typed.len() < Exit::MOST_PIN_DIGITS {
                    typed.push(digit);
                }
            };
            for row in ["123", "456", "789"] {
                ui.horizontal(|ui| row.chars().for_each(|it| digit(ui, it)));
            }
            let last_row = ui.horizontal(|ui| {
                let cancels = key(ui, lang.text("exhibit-back"));
                digit(ui, '0');
                (cancels, Button::new(lang.text("exhibit-exit")).primary().width(KEY_POINTS).show(ui))
            });
            let (cancels, leaves) = last_row.inner;
            let evening = has_evening.filter(|&has| {
                let label = lang.text(if has { "exhibit-end-evening" } else { "exhibit-begin-evening" });
                Button::new(label).width(ui.available_width()).show(ui)
            });
            (cancels, leaves.then_some(StaffWish::Leave).or(evening.map(|has| StaffWish::Evening(!has))))
        });
        let (cancels, wish) = shown.inner;
        let is_right = typed == pin;
        // After a wrong PIN the corner has to be held again, which makes guessing slow.
        if cancels || wish.is_some() {
            self.close();
        }
        wish.filter(|_| is_right)
    }
}

fn is(event: &Event, chord: &Chord) -> bool {
    let &Event::Key { key, physical_key, pressed: true, modifiers, .. } = event else { return false };
    let Modifiers { ctrl, alt, shift, .. } = modifiers;
    // With Shift, a digit's key types something else.
    let is_digit = chord.key.starts_with(|first: char| first.is_ascii_digit());
    let pressed = physical_key.filter(|_| is_digit).unwrap_or(key);
    (ctrl, alt, shift) == (chord.ctrl, chord.alt, chord.shift) && Key::from_name(&chord.key) == Some(pressed)
}
