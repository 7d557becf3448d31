//! The page on which the rules, the opponent and the rows are chosen.

use std::num::NonZeroU64;

use egui::Ui;

use super::view::View;
use crate::nim::{Action, Level, Opponent, Player, Rules, Setup};
use crate::text::{Language, tr};
use crate::ui::widgets::{Button, button_grid, heading, note, segmented, stepper, switch};

pub fn show(view: &mut View, ui: &mut Ui) {
    let lang = view.lang;
    let mut setup = view.table.setup().clone();
    note(ui, &lang.text("nim-setup-note"));
    let computers =
        [Level::Easy, Level::Medium, Level::Perfect].map(|it| (Opponent::Computer(it), level_key(it)));
    let opponents = computers.into_iter().chain([(Opponent::Friend, "nim-setup-friend")]);
    segmented(ui, &mut setup.opponent, &Vec::from_iter(opponents.map(|(it, key)| (it, lang.text(key)))));
    rules(ui, lang, &mut setup.rules);
    let mut hints = view.table.hints_allowed();
    if switch(ui, &lang.text("nim-setup-hints"), &mut hints) {
        view.actions.push(Action::AllowHints(hints));
    }
    heading(ui, &lang.text("nim-setup-first"));
    segmented(ui, &mut setup.first, &Player::BOTH.map(|player| (player, view.name(player))));
    rows(view, ui, &mut setup.rows);
    note(ui, &lang.text("nim-keys"));
    if setup != *view.table.setup() {
        view.actions.push(Action::SetUp(setup));
    }
}

fn rows(view: &mut View, ui: &mut Ui, rows: &mut Vec<u64>) {
    let lang = view.lang;
    heading(ui, &lang.text("nim-setup-rows"));
    let presets = Setup::PRESETS.map(|preset| {
        (Button::new(Rules::default().notation(preset)).selected(preset == rows), Some(preset))
    });
    let random = (Button::new(lang.text("nim-setup-random")), None);
    match button_grid(ui, 3, presets.into_iter().chain([random])) {
        Some(Some(preset)) => *rows = preset.to_vec(),
        Some(None) => view.actions.push(Action::RandomRows),
        None => {}
    }
    let mut count = rows.len() as u64;
    counter(ui, lang, &lang.text("nim-setup-row-count"), &mut count, 1, Setup::MAX_ROWS as u64);
    rows.resize(count as usize, 1);
    for (row, count) in rows.iter_mut().enumerate() {
        counter(ui, lang, &tr!(lang, "nim-row", row = row + 1), count, 0, Setup::MAX_MATCHES);
    }
}

pub fn level_key(level: Level) -> &'static str {
    match level {
        Level::Easy => "nim-setup-easy",
        Level::Medium => "nim-setup-medium",
        Level::Perfect => "nim-setup-perfect",
    }
}

fn rules(ui: &mut Ui, lang: Language, rules: &mut Rules) {
    switch(ui, &lang.text("nim-setup-misere"), &mut rules.misere);
    let mut is_limited = rules.max_take.is_some();
    if switch(ui, &lang.text("nim-setup-limited"), &mut is_limited) {
        rules.max_take = Rules::USUAL_LIMIT.filter(|_| is_limited);
    }
    if let Some(mut limit) = rules.max_take.map(NonZeroU64::get) {
        counter(ui, lang, &lang.text("nim-setup-limit"), &mut limit, 1, Setup::MAX_MATCHES - 1);
        rules.max_take = NonZeroU64::new(limit);
    }
}

fn counter(ui: &mut Ui, lang: Language, label: &str, value: &mut u64, least: u64, most: u64) {
    let mut small = *value as u32;
    if stepper(ui, lang, label, &mut small, least as u32..=most as u32) {
        *value = small.into();
    }
}
