//! The rule as switches and as text, and the gallery of named rules.

use egui::{Ui, vec2};

use super::entry_row::entry_row;
use crate::app::FieldCommand;
use crate::formats::Note;
use crate::library::{self, RULES};
use crate::life::{Condition, Family, Neighbourhood, Rule};
use crate::text::{Describe, tr};
use crate::ui::controls::Controls;
use crate::ui::theme::TOUCH;
use crate::ui::widgets::{Button, button_grid, entry, heading, note, problem, segmented, stepper};

const SWITCH_GAP: f32 = 3.0;

#[derive(Default)]
pub struct RulesPanel {
    text: String,
    /// The rule that `text` was last filled from.
    followed: Option<Rule>,
}

impl RulesPanel {
    /// Room for the switches 0 to 8 in one row.
    pub const WIDTH: f32 = 9.0 * (TOUCH + SWITCH_GAP) + 34.0;

    pub fn show(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let rule = controls.app.sim().rule();
        if self.followed.replace(rule) != Some(rule) {
            self.text = rule.to_string();
        }
        if let Some(edited) = switches(ui, controls, rule) {
            // By way of the text, so that a rule which cannot run is explained like a typed one.
            self.text = edited.to_string();
            controls.send_any(library::parse_rule(&self.text).map(FieldCommand::SetRule));
        }
        if controls.has_keyboard() {
            self.notation(ui, controls);
        }
        match library::parse_rule(&self.text).map(|rule| Note::of_rule_name(&self.text, rule)) {
            Ok(remark) => remark.iter().for_each(|remark| note(ui, &remark.describe(controls.lang))),
            Err(error) => problem(ui, &error.describe(controls.lang)),
        }
        heading(ui, &controls.text("ui-gallery"));
        ui.spacing_mut().item_spacing.y = 2.0;
        for entry in RULES.iter() {
            if entry_row(ui, controls, entry, false).1 {
                controls.send(FieldCommand::Show(entry));
            }
        }
    }

    fn notation(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let label = controls.text("ui-rule-text");
        heading(ui, &label);
        let is_new = library::parse_rule(&self.text).is_ok_and(|rule| rule != controls.app.sim().rule());
        let apply = Button::new(controls.text("ui-apply")).enabled(is_new);
        if entry(ui, &label, "B36/S23", &mut self.text, apply) {
            controls.send_any(library::parse_rule(&self.text).map(FieldCommand::SetRule));
        }
    }
}

/// Returns the rule that the switches describe, if one was touched.
fn switches(ui: &mut Ui, controls: &Controls, rule: Rule) -> Option<Rule> {
    let mut neighbourhood = rule.neighbourhood;
    let lattices = [
        (Neighbourhood::Moore, "ui-lattice-squares"),
        (Neighbourhood::VonNeumann, "ui-lattice-cross"),
        (Neighbourhood::Hexagonal, "ui-lattice-hexagons"),
        (Neighbourhood::Triangular, "ui-lattice-triangles"),
    ];
    let mut is_touched =
        segmented(ui, &mut neighbourhood, &lattices.map(|(kind, key)| (kind, controls.text(key))));
    let most = neighbourhood.count();
    let rows =
        [(rule.birth, "ui-birth", "ui-birth-switch"), (rule.survival, "ui-survival", "ui-survival-switch")];
    let [birth, survival] = rows.map(|(condition, title_key, switch_key)| {
        note(ui, &controls.text(title_key));
        let counts =
            rule.counts(condition).iter().fold(0, |bits, count| bits | 1 << count) & ((2 << most) - 1);
        let buttons = (0..=most).map(|count| {
            let button = Button::new(count.to_string()).named(tr!(controls.lang, switch_key, count));
            (button.selected(counts >> count & 1 == 1), 1 << count)
        });
        let flipped = ui.scope(|ui| {
            ui.spacing_mut().item_spacing = vec2(SWITCH_GAP, SWITCH_GAP);
            let fitting = ((ui.available_width() + SWITCH_GAP) / (TOUCH + SWITCH_GAP)).max(1.0) as u32;
            button_grid(ui, (most + 1).div_ceil((most + 1).div_ceil(fitting)) as usize, buttons)
        });
        is_touched |= flipped.inner.is_some();
        Condition::Counts(counts ^ flipped.inner.unwrap_or(0))
    });
    if rule.has_shapes() {
        note(ui, &controls.text("ui-rule-has-shapes"));
    }
    let mut dying = if let Family::Generations(states) = rule.family { u32::from(states) - 2 } else { 0 };
    let most_dying = u32::from(Family::MAX_STATES) - 2;
    let is_restaged =
        stepper(ui, controls.lang, &controls.text("ui-dying-states"), &mut dying, 0..=most_dying);
    let family = if dying == 0 { Family::TwoState } else { Family::Generations(dying as u8 + 2) };
    if is_restaged {
        return Some(Rule { family, ..rule });
    }
    is_touched.then_some(Rule { neighbourhood, birth, survival, family })
}
