//! The detailed hint: each row is tried against the sum of the others.

use egui::{Align, Grid, Layout, RichText, Ui};

use super::layout;
use super::pager::Pager;
use super::view::{Detail, Highlight, View};
use crate::nim::{Action, Hint, Move, MoveTrial};
use crate::text::{Describe, HintWords, tr};
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::{Button, button_grid, heading, note, paragraph, wrapped};

pub fn show(view: &mut View, ui: &mut Ui, height: f32) {
    let (hint, lang) = (view.table.game().hint(), view.lang);
    let words = HintWords { hint: &hint, lang };
    if hint.is_over() {
        return paragraph(ui, &words.verdict());
    } else if view.highlight != Highlight::WinningMoves {
        return paragraph(ui, &lang.text("nim-hint-wait"));
    }
    let trials: Vec<_> = hint.trials().collect();
    let content = (&hint.rows, hint.rules.max_take, hint.rules.misere);
    Pager { name: "steps", lang, height, blocks: trials.len() + 2 }.show(ui, content, |ui, block| {
        if block == 0 {
            words.ending().iter().for_each(|text| paragraph(ui, text));
            words.remainders().iter().for_each(|text| note(ui, text));
            note(ui, &lang.text("nim-steps-method"));
        } else if let Some(&trial) = trials.get(block - 1) {
            Colours::of(ui).card().show(ui, |ui| trial_card(ui, words, trial));
        } else {
            view.actions.extend(winning_moves(ui, words));
        }
    });
}

/// A button for each, which lifts its matches.
fn winning_moves(ui: &mut Ui, words: HintWords) -> Vec<Action> {
    let HintWords { hint, lang } = words;
    heading(ui, &words.conclusion());
    let moves = hint.moves().map(|winning| (Button::new(winning.describe(lang)), winning));
    let columns = if hint.moves().count() > 3 { 2 } else { 1 };
    let Some(Move { row, take }) = button_grid(ui, columns, moves) else { return Vec::new() };
    let places = layout::places_to_take(&layout::rows(hint, Detail::Sum)[row], take);
    // On a phone this page hides the matches.
    let back_to_board = theme::is_phone(ui).then_some(Action::Open(None));
    back_to_board
        .into_iter()
        .chain([Action::UnmarkAll])
        .chain(places.map(|place| Action::Mark { row, place, marked: true }))
        .collect()
}

fn trial_card(ui: &mut Ui, words: HintWords, trial: MoveTrial) {
    let colours = Colours::of(ui);
    let (sign, ink) = if trial.take.is_ok() { ("✓", colours.accent) } else { ("✗", colours.weak) };
    ui.set_width(ui.available_width());
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
        other_rows(ui, words, trial);
        ui.add_space(4.0);
        ui.vertical(|ui| {
            let title = format!("{sign} {}", tr!(words.lang, "nim-row", row = trial.row + 1));
            ui.label(RichText::new(title).font(theme::bold(theme::BODY)).color(ink));
            note(ui, &words.target(trial));
            let ink = if trial.take.is_ok() { ink } else { colours.text };
            wrapped(ui, RichText::new(words.outcome(trial)).small().color(ink));
        });
    });
}

/// The written sum of all rows but the one on trial.
fn other_rows(ui: &mut Ui, HintWords { hint, lang }: HintWords, trial: MoveTrial) {
    let Hint { residues, .. } = hint;
    let grid =
        Grid::new(("nim-others", trial.row)).spacing([7.0, 2.0]).min_col_width(0.0).min_row_height(0.0);
    grid.show(ui, |ui| {
        for (row, &residue) in residues.iter().enumerate().filter(|&(row, _)| row != trial.row) {
            ui.label(
                RichText::new(tr!(lang, "nim-row", row = row + 1)).size(theme::legible(ui, 11.0)).weak(),
            );
            ui.label(hint.binary(residue));
            ui.end_row();
        }
        ui.label(RichText::new(lang.text("nim-sum")).size(theme::legible(ui, 11.0)).weak());
        let sum = ui.label(RichText::new(hint.binary(trial.others_sum)).font(theme::bold(theme::BODY)));
        ui.painter().hline(sum.rect.x_range(), sum.rect.top() - 1.0, (1.0, Colours::of(ui).weak));
        ui.end_row();
    });
}
