//! The page before a duel: a short one plays in a loop, above the terms to choose.

use egui::{Label, RichText, Ui};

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

/// A panel that stands on the bar is wider than the demonstration should be.
const WIDEST_DEMO: f32 = 420.0;

pub fn show(ui: &mut Ui, controls: &mut Controls, duel: &Duel, playback: &mut Playback) {
    let (lang, mut terms) = (controls.lang, duel.terms());
    let demo = Demo::of(terms.mode);
    let index = playback.picture(ui, demo.moments.iter().map(|moment| moment.seconds));
    ui.vertical_centered(|ui| {
        ui.set_max_width(ui.available_width().min(WIDEST_DEMO));
        moment(ui, controls, demo.view, &demo.moments[index.unwrap_or(0)]);
    });
    let modes = [(Mode::Placement, "duel-mode-placement"), (Mode::Turns, "duel-mode-turns")];
    if segmented(ui, &mut terms.mode, &modes.map(|(mode, key)| (mode, lang.text(key)))) || index.is_none() {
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

fn moment(ui: &mut Ui, controls: &Controls, view: Region, moment: &DemoMoment) {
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
    ui.add(Label::new(caption.color(Colours::of(ui).text)).truncate());

    let half = match moment.deed {
        Deed::Places(player) => Arena::half(player).intersection(view),
        _ => None,
    };
    let ink = marks::colour(controls.app, player.unwrap_or(Player::One));
    let (field, title) = (Specimen::two_coloured(&moment.arena.pattern()), lang.text("duel-title"));
    Board::new(&field, &title, controls)
        .view(view)
        .mark(half, Mark::Half(ink))
        .mark(moment.touch.map(|cell| Region::new(cell, Size::square(1))), Mark::Finger)
        .show(ui, ui.available_width());
    let (id, bar) = ui.allocate_space(egui::vec2(ui.available_width(), marks::BAR_HEIGHT));
    marks::score_bar(ui, controls.app, id, bar, moment.arena.populations());
}
