//! Every position of the game so far. Once it is over, the move that decided it is marked.

use egui::{Label, RichText, Sides, Ui};

use super::pager::Pager;
use super::view::View;
use crate::nim::Move;
use crate::text::tr;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::{note, problem, wrapped};

pub fn show(view: &mut View, ui: &mut Ui, height: f32) {
    let (game, lang, modulus) = (view.table.game(), view.lang, view.table.setup().rules.modulus());
    let slip = game.review().and_then(|review| review.slip).map(|(index, _)| index);
    let content = (game.rows_after(0), game.rows(), modulus);
    let pager = Pager { name: "history", lang, height, blocks: game.moves().len() + 1 };
    pager.show(ui, content, |ui, block| {
        let Some(index) = block.checked_sub(1) else {
            modulus.iter().for_each(|modulus| note(ui, &tr!(lang, "nim-history-legend", modulus)));
            return position_line(view, ui, lang.text("nim-history-start"), 0);
        };
        let (Move { row, take }, name) = (game.moves()[index], view.name(game.mover(index)));
        let text = tr!(lang, "nim-history-move", number = block, name, take, row = row + 1);
        if slip == Some(index) {
            let colours = Colours::of(ui);
            colours.card().stroke((1.0, colours.danger)).inner_margin(8).show(ui, |ui| {
                position_line(view, ui, text, block);
                problem(ui, &lang.text("nim-history-slip"));
            });
        } else {
            position_line(view, ui, text, block);
        }
    });
}

fn position_line(view: &View, ui: &mut Ui, text: String, moves: usize) {
    let position = view.notation(&view.table.game().rows_after(moves));
    let is_long = position.chars().count() > 13;
    let position = Label::new(RichText::new(position).font(theme::bold(theme::BODY)));
    let text = RichText::new(text).size(14.0);
    if is_long {
        wrapped(ui, text);
        ui.add(position.wrap());
    } else {
        Sides::new().shrink_left().wrap().show(ui, |ui| ui.label(text), |ui| ui.add(position));
    }
}
