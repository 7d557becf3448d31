//! The page on which the rules, the opponent and the rows are chosen.

use std::num::NonZeroU64;

use egui::{Id, Label, RichText, Ui};

use super::view::View;
use crate::nim::{Action, Level, Opponent, Player, Rules, Setup};
use crate::text::{Language, tr};
use crate::ui::icons;
use crate::ui::theme::{self, GAP, TOUCH};
use crate::ui::widgets::{Button, button_grid, note, segmented, stepper, switch};

/// Each fits the smallest window.
#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Game,
    Rows,
    Help,
}

pub fn show(view: &mut View, ui: &mut Ui, _height: f32) {
    let (lang, id) = (view.lang, Id::unique("nim-setup-tab"));
    let mut tab = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let tabs = [(Tab::Game, "nim-setup-game"), (Tab::Rows, "nim-setup-rows"), (Tab::Help, "nim-setup-help")];
    segmented(ui, &mut tab, &tabs.map(|(tab, key)| (tab, lang.text(key))));
    ui.data_mut(|data| data.insert_temp(id, tab));
    let mut setup = view.table.setup().clone();
    match tab {
        Tab::Game => game(view, ui, &mut setup),
        Tab::Rows => rows(view, ui, &mut setup.rows),
        Tab::Help => help(view, ui),
    }
    if setup != *view.table.setup() {
        view.actions.push(Action::SetUp(setup));
    }
}

fn game(view: &View, ui: &mut Ui, setup: &mut Setup) {
    let lang = view.lang;
    note(ui, &lang.text(view.of_opponent(["nim-setup-machine-note", "nim-setup-note"])));
    let computers =
        [Level::Easy, Level::Medium, Level::Perfect].map(|it| (Opponent::Computer(it), level_key(it)));
    let opponents = computers
        .into_iter()
        .chain([(Opponent::Machine, "nim-machine"), (Opponent::Friend, "nim-setup-friend")]);
    let opponents = Vec::from_iter(opponents.map(|(it, key)| (it, lang.text(key))));
    if segmented(ui, &mut setup.opponent, &opponents) && setup.opponent == Opponent::Machine {
        *setup = setup.clone().for_machine();
    }
    note(ui, &lang.text("nim-setup-first"));
    segmented(ui, &mut setup.first, &Player::BOTH.map(|player| (player, view.name(player))));
    rules(ui, lang, &mut setup.rules);
}

fn help(view: &mut View, ui: &mut Ui) {
    let (lang, mut hints, mut is_blank) =
        (view.lang, view.table.hints_allowed(), view.table.leaves_sum_blank());
    if switch(ui, &lang.text("nim-setup-hints"), &mut hints) {
        view.actions.push(Action::AllowHints(hints));
    }
    if hints && switch(ui, &lang.text("nim-setup-blank"), &mut is_blank) {
        view.actions.push(Action::LeaveSumBlank(is_blank));
    }
    note(ui, &lang.text("nim-keys"));
}

fn rows(view: &mut View, ui: &mut Ui, rows: &mut Vec<u64>) {
    let lang = view.lang;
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
    let width = (ui.available_width() - 3.0 * GAP) / 2.0;
    for (line, pair) in rows.chunks_mut(2).enumerate() {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for (column, count) in pair.iter_mut().enumerate() {
                ui.add_space(column as f32 * 3.0 * GAP);
                row_counter(ui, lang, 2 * line + column, count, width);
            }
        });
    }
}

/// A stepper with its label between the buttons, so that two fit side by side.
fn row_counter(ui: &mut Ui, lang: Language, row: usize, count: &mut u64, width: f32) {
    let (name, before) = (tr!(lang, "nim-row", row = row + 1), *count);
    let less = Button::icon_only(icons::MINUS, tr!(lang, "ui-less", name));
    *count -= u64::from(less.enabled(before > 0).show(ui));
    ui.vertical(|ui| {
        let width = (width - 2.0 * TOUCH).floor().max(0.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add_sized(
            [width, 18.0],
            Label::new(RichText::new(&name).size(theme::legible(ui, 11.0)).weak()).truncate(),
        );
        ui.add_sized([width, 22.0], Label::new(RichText::new(before.to_string()).font(theme::bold(17.0))));
    });
    let more = Button::icon_only(icons::PLUS, tr!(lang, "ui-more", name));
    *count += u64::from(more.enabled(before < Setup::MAX_MATCHES).show(ui));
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
