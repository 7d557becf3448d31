//! The page before a duel: the terms to choose, while a short one plays in a loop on the large board.

use egui::{Area, Context, Id, Label, Order, RichText, Ui};

use super::marks;
use crate::duel::{Action, Arena, Deed, Demo, DemoMoment, Duel, DuelOutcome, Mode, Strength};
use crate::library::lesson::Specimen;
use crate::life::{Region, Size};
use crate::nim::Player;
use crate::text::tr;
use crate::ui::board::{Board, Mark};
use crate::ui::controls::Controls;
use crate::ui::icons;
use crate::ui::playback::Playback;
use crate::ui::theme::{self, Colours, GAP};
use crate::ui::widgets::{Button, note, segmented};

/// It would hide a duel that has begun.
pub fn shows_demo(duel: &Duel) -> bool {
    duel.is_briefing() && !duel.has_begun()
}

pub fn show(ui: &mut Ui, controls: &mut Controls, duel: &Duel, playback: &mut Playback) {
    let (lang, mut terms) = (controls.lang, duel.terms());
    let demo = Demo::of(terms.mode);
    let mut has_ended = false;
    if shows_demo(duel) {
        let index = playback.picture(ui, demo.moments.iter().map(|moment| moment.seconds));
        ui.vertical(|ui| moment(ui, controls, &demo.moments[index.unwrap_or(0)]));
        has_ended = index.is_none();
    }
    let modes = [(Mode::Placement, "duel-mode-placement"), (Mode::Turns, "duel-mode-turns")];
    if segmented(ui, &mut terms.mode, &modes.map(|(mode, key)| (mode, lang.text(key)))) || has_ended {
        *playback = Playback::default();
        ui.ctx().request_repaint();
    }
    note(ui, &lang.text("duel-opponents"));
    let (easy, strong) = (Some(Strength::Easy), Some(Strength::Strong));
    let opponents = [(easy, "duel-easy"), (strong, "duel-strong"), (None, "duel-friend")];
    segmented(ui, &mut terms.computer, &opponents.map(|(computer, key)| (computer, lang.text(key))));
    controls.send_any((terms != duel.terms()).then_some(Action::Agree(terms)));
    let play = Button::new(lang.text("duel-play")).icon(icons::PLAY).primary();
    let anew = duel.has_begun().then(|| (Button::new(lang.text("duel-anew")), Action::Agree(terms)));
    controls.grid(ui, 2, anew.into_iter().chain([(play, Action::Brief(false))]));
}

fn moment(ui: &mut Ui, controls: &Controls, moment: &DemoMoment) {
    let lang = controls.lang;
    let (key, player) = match moment.deed {
        Deed::Places(player) => ("duel-demo-places", Some(player)),
        Deed::Adds(player) => ("duel-demo-adds", Some(player)),
        Deed::Removes(player) => ("duel-demo-removes", Some(player)),
        Deed::Runs => ("duel-running", None),
        Deed::Ends(DuelOutcome { winner: None, .. }) => ("duel-draw", None),
        Deed::Ends(DuelOutcome { winner, .. }) => ("duel-demo-won", winner),
    };
    let name = lang.text(if player == Some(Player::Two) { "duel-blue" } else { "duel-gold" });
    ui.spacing_mut().item_spacing.y = GAP / 2.0 + 1.0;
    let caption = RichText::new(tr!(lang, key, name)).font(theme::bold(theme::BODY));
    note(ui, &lang.text("duel-demo"));
    ui.add(Label::new(caption.color(Colours::of(ui).text)).wrap());
    let (id, bar) = ui.allocate_space(egui::vec2(ui.available_width(), marks::BAR_HEIGHT));
    marks::score_bar(ui, controls.app, id, bar, moment.arena.populations());
    large_board(ui, controls, moment);
}

/// It lies on the field's own arena, and lets touches through to it.
fn large_board(ctx: &Context, controls: &Controls, moment: &DemoMoment) {
    let placer = if let Deed::Places(player) = moment.deed { Some(player) } else { None };
    let ink = marks::colour(controls.app, placer.unwrap_or(Player::One));
    let (field, title) = (Specimen::two_coloured(&moment.arena.pattern()), controls.text("duel-demo"));
    let board = Board::new(&field, &title, controls)
        .view(Arena::BOARD)
        .mark(placer.map(Arena::half), Mark::Half(ink))
        .mark(moment.touch.map(|cell| Region::new(cell, Size::square(1))), Mark::Finger);
    let place = marks::on_screen(controls.app, Arena::BOARD);
    let area = Area::new(Id::unique("demonstration")).order(Order::Background).interactable(false);
    area.constrain(false).fixed_pos(place.min).show(ctx, |ui| board.show(ui, place.width()));
}
