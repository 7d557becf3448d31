//! After a game: the move that decided it, and how to go on.

use egui::{RichText, Ui};

use super::view::View;
use crate::nim::{Action, Level, Move, Opponent, Player, Review, Setup};
use crate::text::{listed, tr};
use crate::ui::theme::Colours;
use crate::ui::widgets::{Button, wrapped};

/// A new game in which the other side starts, for a visitor who has no chance against the computer.
pub fn swap_offer(view: &View) -> Option<(Button, Action)> {
    let setup = view.table.setup();
    let key = if setup.first == Player::One { "nim-let-computer-start" } else { "nim-let-me-start" };
    view.table.is_computer(Player::Two).then(|| (Button::new(view.lang.text(key)), Action::SwapStart))
}

/// Returns the buttons with which to go on.
pub fn show(view: &View, ui: &mut Ui, review: &Review) -> Vec<(Button, Action)> {
    let (game, lang) = (view.table.game(), view.lang);
    let beat_computer = view.table.is_computer(review.loser);
    let (text, offer) = match &review.slip {
        Some((index, _)) if beat_computer => {
            (tr!(lang, "nim-review-computer-slip", number = index + 1), stronger_offer(view))
        }
        None if beat_computer => (lang.text("nim-review-flawless"), stronger_offer(view)),
        Some((index, better)) => {
            let (Move { row, take }, rows) = (game.moves()[*index], game.rows_after(*index));
            let position = view.notation(&rows);
            let text = tr!(lang, "nim-review-slip", number = index + 1, take, row = row + 1, position);
            let words = |Move { row, take }: &Move| tr!(lang, "nim-review-move", take, row = row + 1);
            let moves = listed(lang, "lens-or", &Vec::from_iter(better.iter().map(words)));
            let text = format!("{text} {}", tr!(lang, "nim-review-better", moves));
            (text, Some((Button::new(lang.text("nim-retry")), Action::Retry)))
        }
        None => (lang.text("nim-review-no-chance"), swap_offer(view)),
    };
    Colours::of(ui).card().show(ui, |ui| {
        ui.set_width(ui.available_width());
        wrapped(ui, RichText::new(text).size(14.0));
    });
    let again = (Button::new(lang.text("nim-play-again")).primary(), Action::NewGame);
    [again].into_iter().chain(offer).collect()
}

/// A new game against the next better computer, for a visitor who has beaten this one.
fn stronger_offer(view: &View) -> Option<(Button, Action)> {
    let setup = view.table.setup();
    let level = match setup.opponent {
        Opponent::Computer(Level::Easy) => Level::Medium,
        Opponent::Computer(Level::Medium) => Level::Perfect,
        _ => return None,
    };
    let stronger = Setup { opponent: Opponent::Computer(level), ..setup.clone() };
    Some((Button::new(view.lang.text("nim-stronger")), Action::SetUp(stronger)))
}
