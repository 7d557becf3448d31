//! The library's patterns, in tabs by kind, and searchable.

use egui::{Rect, Ui, UiBuilder, Vec2, vec2};

use super::entry_row::entry_row;
use super::own_patterns::own_patterns;
use crate::app::{EditCommand, FieldCommand};
use crate::library::{self, Entry, Group};
use crate::text::tr;
use crate::ui::controls::Controls;
use crate::ui::icons;
use crate::ui::theme::TOUCH;
use crate::ui::widgets::{Button, heading, note, segmented, text_field};

/// The kinds that have a tab of their own. The others share the last one.
const TABS: [Group; 5] =
    [Group::StillLife, Group::Oscillator, Group::Spaceship, Group::Gun, Group::Methuselah];

#[derive(Default)]
pub struct PatternsPanel {
    /// An index of [`TABS`], or one past them.
    tab: usize,
    query: String,

    /// What the search found, and for which query.
    found: Option<(String, Vec<&'static Entry>)>,
}

impl PatternsPanel {
    /// Room for three tabs in a row.
    pub const WIDTH: f32 = 388.0;

    pub fn show(&mut self, ui: &mut Ui, controls: &mut Controls) {
        if controls.has_keyboard() {
            let label = controls.text("ui-search");
            text_field(ui, &label, &format!("{}  {label}", icons::LENS), &mut self.query);
        }
        self.found.take_if(|(query, _)| *query != self.query);
        let (_, found) = self.found.get_or_insert_with(|| (self.query.clone(), library::search(&self.query)));
        if !own_patterns(ui, controls, &self.query) && found.is_empty() {
            note(ui, &tr!(controls.lang, "ui-nothing-found", query = self.query.trim()));
        }
        // A search goes through all kinds.
        let has_tabs = self.query.trim().is_empty();
        if has_tabs {
            let names = TABS.iter().map(|group| group.name(controls.lang));
            let tabs: Vec<_> = names.chain([controls.text("ui-other-patterns")]).enumerate().collect();
            segmented(ui, &mut self.tab, &tabs);
        }
        let own_tab = TABS.get(self.tab).filter(|_| has_tabs);
        let is_listed =
            |group: &Group| own_tab.map_or(!has_tabs || !TABS.contains(group), |own| own == group);
        ui.spacing_mut().item_spacing.y = 2.0;
        for group in Group::ALL.into_iter().filter(is_listed) {
            for (index, entry) in group.patterns().filter(|entry| found.contains(entry)).enumerate() {
                if index == 0 && own_tab.is_none() {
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
