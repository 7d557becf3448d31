//! Tied bundles, in a tray for each size.

use egui::accesskit::Role;
use egui::{Color32, Id, Pos2, Rangef, Rect, Sense, StrokeKind, Ui, WidgetInfo, lerp, pos2, vec2};

use crate::nim::Hint;
use crate::text::{Language, tr};
use crate::ui::nim::board;
use crate::ui::nim::matches::Match;
use crate::ui::theme::{self, Colours, GAP};
use crate::ui::widgets::centred_text;

const HEAD_HEIGHT: f32 = 26.0;
const LONGEST_MATCH: f32 = 84.0;
const TYING_SECONDS: f32 = 0.35;

pub struct Trays<'a> {
    /// Gives the sizes.
    pub hint: &'a Hint,
    /// How many matches of each row are tied.
    pub rows: &'a [u64],
    pub shows_bundles: bool,
    pub shows_bits: bool,
    /// Frames each pair, and picks out the bundles without a partner.
    pub shows_partners: bool,
}

/// Each size, with its share of `across`.
pub fn columns(hint: &Hint, across: Rangef) -> impl Iterator<Item = (u64, Rangef)> {
    let width = (across.span() + GAP) / hint.columns() as f32;
    let left = move |column: usize| across.min + column as f32 * width;
    hint.place_values().enumerate().map(move |(at, size)| (size, Rangef::new(left(at), left(at + 1) - GAP)))
}

impl Trays<'_> {
    pub fn paint(&self, ui: &Ui, rect: Rect, lang: Language) {
        for (size, across) in columns(self.hint, rect.x_range()) {
            let tray = Rect::from_x_y_ranges(across, rect.y_range());
            board::well(ui, tray);
            let name = tr!(lang, "course-tray", size);
            let head = tray.center_top() + vec2(0.0, HEAD_HEIGHT / 2.0 + 2.0);
            centred_text(ui, head, &name, theme::small(ui, theme::SMALL), Colours::of(ui).weak);
            self.fill(ui, tray.with_min_y(tray.top() + HEAD_HEIGHT - 4.0).shrink(4.0), size);

            let bits: Vec<_> =
                self.rows.iter().map(|count| if count & size == 0 { "0" } else { "1" }).collect();
            let response = ui.interact(tray, Id::unique(("nim-tray", size)), Sense::hover());
            response.widget_info(|| {
                WidgetInfo::labeled(Role::Image, true, format!("{name}: {}", bits.join(" ")))
            });
        }
    }

    fn fill(&self, ui: &Ui, tray: Rect, size: u64) {
        let (colours, height) = (Colours::of(ui), tray.height() / self.rows.len() as f32);
        let cell = |row: usize| {
            Rect::from_min_size(tray.min + vec2(0.0, row as f32 * height), vec2(tray.width(), height))
        };
        let owners: Vec<_> = (0..self.rows.len()).filter(|&row| self.rows[row] & size != 0).collect();
        for group in owners.chunks(2).filter(|_| self.shows_partners) {
            let frame = group.iter().map(|&row| cell(row)).fold(Rect::NOTHING, Rect::union).shrink(1.0);
            let ink = if group.len() == 2 { colours.accent } else { colours.warning };
            // A pair has a ground and a lone bundle an outline, so that it reads without colour too.
            let outline = if group.len() == 2 { Color32::TRANSPARENT } else { ink };
            ui.painter().rect(frame, 9, ink.gamma_multiply(0.13), (1.5, outline), StrokeKind::Inside);
        }
        for row in 0..self.rows.len() {
            let (is_there, cell) = (owners.contains(&row), cell(row));
            let (mut bundle_room, mut digit_at) = (cell, cell.center());
            if self.shows_bundles && self.shows_bits {
                bundle_room.max.x -= 32.0;
                digit_at.x = cell.right() - 20.0;
            }
            if self.shows_bits {
                let (font, ink) = if is_there {
                    (theme::bold(24.0), colours.text)
                } else {
                    (theme::regular(24.0), colours.weak)
                };
                centred_text(ui, digit_at, u8::from(is_there), font, ink);
            }
            let (id, is_shown) = (Id::unique(("nim-tied", row, size)), is_there && self.shows_bundles);
            let tied =
                ui.ctx().animate_bool_with_time(id, is_shown, if is_shown { TYING_SECONDS } else { 0.0 });
            if is_shown {
                // All are as long as those of the largest bundle, which has to fit its tray.
                let fitting = bundle_room.width() * 4.0 / self.hint.place_values().max().unwrap_or(1) as f32;
                let length = (cell.height() * 0.8).min(LONGEST_MATCH).min(fitting);
                bundle(ui, bundle_room.center(), size, length, tied);
            }
        }
    }
}

/// Matches that draw together, and get a band around them, as `tied` goes from 0 to 1.
fn bundle(ui: &Ui, centre: Pos2, size: u64, length: f32, tied: f32) {
    let pitch = length * lerp(0.4..=0.21, tied);
    let origin = pos2(centre.x - pitch * (size - 1) as f32 / 2.0, centre.y - (1.0 - tied) * length / 3.0);
    for place in 0..size {
        Match::new(place as f32 * pitch, tied, false).paint(ui.painter(), origin, length);
    }
    let band = vec2(pitch * size as f32, 0.12 * length);
    let band = Rect::from_center_size(centre + vec2(0.0, 0.14 * length), band);
    ui.painter().rect_filled(band, 3, Colours::of(ui).blue.gamma_multiply(tied.powi(4)));
}
