//! The few large controls that a visitor of the exhibit begins with, and the advice above them.

use egui::accesskit::{Live, Role};
use egui::{Align, Align2, Area, Context, Frame, Id, Label, Layout, Margin, Rect, RichText, Ui, Vec2};

use super::bar::{language_actions, panel_action};
use super::controls::{Action, Controls};
use super::icons;
use super::theme::{self, Colours, GAP};
use super::widgets::{Button, float, redo_if_resized};
use crate::app::{FieldCommand, Panel, RunCommand, UiCommand};
use crate::exhibit::Advice;
use crate::life::Rule;

const BUTTON_WIDTH: f32 = 132.0;
const PADDING: f32 = 8.0;
const LOW_SCREEN: f32 = 660.0;
const ADVICE_WIDTH: f32 = 720.0;
const ADVICE_TEXT: f32 = 24.0;

/// Shows the controls at the bottom of `screen`, and returns their place.
pub fn show(ctx: &Context, controls: &mut Controls, screen: Rect) -> Rect {
    let button = |icon, key| Button::stacked(icon, controls.text(key));
    let run = match controls.app.sim().is_running() {
        true => (button(icons::PAUSE, "ui-pause"), RunCommand::Pause.into()),
        false => (button(icons::PLAY, "ui-start"), RunCommand::Start.into()),
    };
    let mut actions = vec![(button(icons::CLEAR, "ui-clear"), FieldCommand::Clear.into()), run];
    actions.extend(language_actions(controls));
    actions.push((button(icons::MORE, "ui-menu"), UiCommand::ToggleControls.into()));
    let area = Area::new(Id::unique("dock")).role(Role::Toolbar).accessible_name(controls.text("ui-bar"));
    row(ctx, controls, area, screen, actions, true)
}

/// Shows what the visitor is told, at the bottom of `room`.
pub fn advise(ctx: &Context, controls: &mut Controls, advice: Advice, mut room: Rect) {
    let is_conways = controls.app.sim().rule().runs_patterns_of(Rule::LIFE);
    let mut actions = Vec::new();
    if !is_conways {
        let button = Button::stacked(icons::RULES, controls.text("exhibit-conway"));
        actions.push((button, FieldCommand::SetRule(Rule::LIFE).into()));
    }
    // The games get a row of their own, so that the button for the rule keeps its place.
    let games = [Panel::Nim, Panel::Duel, Panel::Explainer].map(|panel| panel_action(controls, panel));
    let games: Vec<_> =
        games.into_iter().filter(|(_, it)| advice == Advice::Games && controls.app.allows(it)).collect();
    let key = match advice {
        Advice::Games if !games.is_empty() => "exhibit-advice-games",
        Advice::Draw | Advice::Games => "exhibit-advice-draw",
        Advice::Deaths if is_conways => "exhibit-advice-deaths",
        Advice::Births if is_conways => "exhibit-advice-births",
        Advice::Deaths => "exhibit-advice-other-deaths",
        Advice::Births => "exhibit-advice-other-births",
        Advice::Steps => "exhibit-advice-steps",
    };
    for (name, actions) in [("exhibit-conway", actions), ("exhibit-advice-games", games)] {
        if !actions.is_empty() {
            let area = Area::new(Id::unique(name)).role(Role::Toolbar).accessible_name(controls.text(name));
            room.max.y = row(ctx, controls, area, room, actions, false).top() - GAP;
        }
    }
    let (text, colours) = (controls.text(key), Colours::for_theme(ctx.theme()));
    let frame = colours.floating().inner_margin(Margin::symmetric(22, 12));
    let area = Area::new(Id::unique("advice")).interactable(false).role(Role::Status);
    stand(ctx, area, frame, room, |ui| {
        let (font, wrap) =
            (theme::regular(ADVICE_TEXT), ADVICE_WIDTH.min(room.width()) - frame.total_margin().sum().x);
        ui.set_width(
            ui.painter().layout(text.clone(), font.clone(), colours.text, wrap).size().x.ceil() + 1.0,
        );
        let label = Label::new(RichText::new(&text).font(font).color(colours.text)).wrap();
        let label = ui.with_layout(Layout::top_down(Align::Center), |ui| ui.add(label)).inner;
        ctx.accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
    });
}

/// Large buttons side by side, at the bottom of `room`. Returns their place.
fn row(
    ctx: &Context,
    controls: &mut Controls,
    area: Area,
    room: Rect,
    actions: Vec<Action>,
    is_dock: bool,
) -> Rect {
    let frame = Colours::for_theme(ctx.theme()).floating().inner_margin(PADDING);
    let share = (room.width() - frame.total_margin().sum().x) / actions.len() as f32 - GAP;
    let width = share.min(if is_dock { BUTTON_WIDTH } else { 1.35 * BUTTON_WIDTH });
    // On a low screen a panel needs the height more, and a phone lacks the width.
    let is_large = !theme::is_phone(ctx) && (controls.app.panels().is_bare() || room.height() >= LOW_SCREEN);
    stand(ctx, area, frame, room, |ui| {
        ui.horizontal(|ui| {
            for (button, command) in actions {
                let button = if is_dock { button.quiet() } else { button.primary() };
                let button = if is_large { button.large() } else { button };
                // What a duel refuses keeps its place, or the other buttons would move.
                if button.width(width).enabled(controls.app.allows(&command)).show(ui) {
                    controls.send(command);
                }
            }
        });
    })
}

/// Lets `add` fill a frame at the bottom of `room`, and returns its place.
fn stand(ctx: &Context, area: Area, frame: Frame, room: Rect, add: impl FnOnce(&mut Ui)) -> Rect {
    let last_size =
        ctx.memory(|memory| memory.area_rect(area.layer().id)).map_or(Vec2::ZERO, |rect| rect.size());
    let shown = float(ctx, area.pivot(Align2::CENTER_BOTTOM).fixed_pos(room.center_bottom()), frame, add);
    redo_if_resized(ctx, last_size, shown.response.rect.size());
    Align2::CENTER_BOTTOM.align_size_within_rect(shown.response.rect.size(), room)
}
