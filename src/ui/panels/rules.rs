//! The rule as switches and as text, and the gallery of named rules.

use egui::Ui;

use super::entry_row::entry_row;
use super::rule_switches::{RuleSwitches, SWITCH_GAP};
use crate::app::{FieldCommand, FileCommand};
use crate::formats::{Note, is_rule_name};
use crate::library::{self, RULES};
use crate::life::{Rule, RuleError};
use crate::text::Describe;
use crate::ui::controls::Controls;
use crate::ui::icons;
use crate::ui::theme::TOUCH;
use crate::ui::widgets::{Button, entry, heading, note, problem};

#[derive(Default)]
pub struct RulesPanel {
    text: String,
    /// The rule that `text` was last filled from.
    followed: Option<Rule>,
    switches: RuleSwitches,
}

impl RulesPanel {
    /// Room for the switches 0 to 8 in one row.
    pub const WIDTH: f32 = 9.0 * (TOUCH + SWITCH_GAP) + 34.0;

    pub fn show(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let rule = controls.app.sim().rule();
        if self.followed.replace(rule) != Some(rule) {
            self.text = rule.to_string();
        }
        let find = |key, is_like_this| {
            (Button::stacked(icons::RANDOM, controls.text(key)), FieldCommand::FindRule { is_like_this })
        };
        let (similar, command) = find("rules-similar", true);
        let back = Button::stacked(icons::UNDO, controls.text("rules-back"))
            .enabled(controls.app.sim().history().can_undo());
        let actions = [
            find("rules-surprise", false),
            (similar.icon(icons::RULES).enabled(rule.table().is_none()), command),
            (back, FieldCommand::Undo),
        ];
        controls.grid(ui, 3, actions);
        if let Some(edited) = self.switches.show(ui, controls, rule) {
            // By way of the text, so that a rule which cannot run is explained like a typed one.
            self.text = edited.to_string();
            controls.send_any(library::parse_rule(&self.text).map(FieldCommand::SetRule));
        }
        if controls.has_keyboard() {
            self.notation(ui, controls);
        }
        match library::parse_rule(&self.text).map(|rule| Note::of_rule_name(&self.text, rule)) {
            Ok(remark) => remark.iter().for_each(|remark| note(ui, &remark.describe(controls.lang))),
            // It may be the name of a rule file.
            Err(RuleError::Unknown(_)) if is_rule_name(self.text.trim()) => {}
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
        let rule = controls.app.sim().rule();
        let is_new = library::parse_rule(&self.text)
            .map_or(is_rule_name(self.text.trim()) && self.text != rule.to_string(), |typed| typed != rule);
        let apply = Button::new(controls.text("ui-apply")).enabled(is_new);
        if entry(ui, &label, "B36/S23", &mut self.text, apply) {
            match library::parse_rule(&self.text) {
                Ok(rule) => controls.send(FieldCommand::SetRule(rule)),
                Err(_) if is_new => controls.send(FileCommand::UseRuleFile(self.text.trim().into())),
                Err(_) => {}
            }
        }
    }
}
