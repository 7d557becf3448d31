//! The library's patterns, by kind and searchable.

use egui::{Rect, Ui, UiBuilder, Vec2, vec2};

use super::entry_row::entry_row;
use super::own_patterns::own_patterns;
use crate::app::{EditCommand, FieldCommand};
use crate::library::{self, Entry, Group};
use crate::text::tr;
use crate::ui::controls::Controls;
use crate::ui::icons;
use crate::ui::theme::TOUCH;
use crate::ui::widgets::{Button, heading, note, text_field};

#[derive(Default)]
pub struct PatternsPanel {
    query: String,
    /// What has been typed for a pattern of one's own.
    name: String,
    /// What the search found, and for which query.
    found: Option<(String, Vec<&'static Entry>)>,
}

impl PatternsPanel {
    pub fn show(&mut self, ui: &mut Ui, controls: &mut Controls) {
        if controls.has_keyboard() {
            let label = controls.text("ui-search");
            text_field(ui, &label, &format!("{}  {label}", icons::LENS), &mut self.query);
        }
        self.found.take_if(|(query, _)| *query != self.query);
        let (_, found) = self.found.get_or_insert_with(|| (self.query.clone(), library::search(&self.query)));
        if !own_patterns(ui, controls, &self.query, &mut self.name) && found.is_empty() {
            note(ui, &tr!(controls.lang, "ui-nothing-found", query = self.query.trim()));
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        for group in Group::ALL {
            for (index, entry) in group.patterns().filter(|entry| found.contains(entry)).enumerate() {
                if index == 0 {
                    heading(ui, &group.name(controls.lang));
                }
                row(ui, controls, entry);
            }
        }
    }
}

/// Pressing the row shows the pattern on a field of its own. Its button adds it to the present one.
fn row(ui: &mut Ui, controls: &mut Controls, entry: &'static Entry) {
    let (rect, is_pressed) = entry_row(ui, controls, entry, true);
    if is_pressed {
        controls.send(FieldCommand::Show(entry));
    }
    let place = Rect::from_center_size(rect.right_center() - vec2(TOUCH / 2.0, 0.0), Vec2::splat(TOUCH));
    let add = Button::icon_only(
        icons::PLUS,
        tr!(controls.lang, "ui-add-pattern", name = entry.name(controls.lang)),
    );
    let mut corner = ui.new_child(UiBuilder::new().id_salt(&entry.id).max_rect(place));
    controls.button(&mut corner, (add.quiet(), EditCommand::Pick(entry)));
}
