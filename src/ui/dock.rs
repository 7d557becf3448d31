//! The few large controls that a visitor of the exhibit begins with.

use egui::accesskit::Role;
use egui::{Area, Context, Id, Rect, Ui, Vec2, vec2};

use super::bar::language_actions;
use super::controls::Controls;
use super::icons;
use super::theme::{self, Colours, GAP};
use super::widgets::{Button, stand};
use crate::app::{EditCommand, FieldCommand, RunCommand, UiCommand};
use crate::library::Entry;
use crate::library::lesson::entry;
use crate::life::Rule;

const BUTTON_WIDTH: f32 = 132.0;
/// Rather than make them narrower, the stamps get a row of their own.
const LEAST_BUTTON_WIDTH: f32 = 88.0;
const LOW_SCREEN: f32 = 660.0;
/// A pattern of the library, and the keys of its label and of the advice while it is chosen.
const STAMPS: [[&str; 3]; 3] = [
    ["glider", "exhibit-stamp-glider", "exhibit-advice-glider"],
    ["gosper-gun", "exhibit-stamp-gun", "exhibit-advice-gun"],
    ["acorn", "exhibit-stamp-acorn", "exhibit-advice-acorn"],
];

pub fn stamp_advice(stamp: &Entry) -> Option<&'static str> {
    STAMPS.iter().find(|[id, ..]| stamp.id == *id).map(|[.., advice]| *advice)
}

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
    actions.retain(|(_, command)| controls.app.offers(command));

    let frame = Colours::for_theme(ctx.theme()).floating().inner_margin(GAP);
    let inside = screen.width() - frame.total_margin().sum().x + GAP;
    let share = |count: usize| (inside / count as f32 - GAP).floor();
    let is_one_row = share(STAMPS.len() + actions.len()) >= LEAST_BUTTON_WIDTH;
    let width =
        |count| if is_one_row { share(STAMPS.len() + actions.len()).min(BUTTON_WIDTH) } else { share(count) };
    let widths = [STAMPS.len(), actions.len()].map(width);
    // On a low screen a panel needs the height more, and a phone lacks the width.
    let is_large =
        !theme::is_phone(ctx) && (controls.app.panels().is_bare() || screen.height() >= LOW_SCREEN);
    let sized = |button: Button, width| if is_large { button.large() } else { button }.width(width);

    let area = Area::new(Id::unique("dock")).role(Role::Toolbar).accessible_name(controls.text("ui-bar"));
    stand(ctx, area, frame, screen, |ui| {
        let stamps = |ui: &mut Ui, controls: &mut Controls| {
            for [id, key, _] in STAMPS {
                let button = sized(Button::stacked("", controls.text(key)), widths[0]);
                stamp(ui, controls, button, entry(id));
            }
        };
        if !is_one_row {
            ui.horizontal(|ui| stamps(ui, controls));
        }
        ui.horizontal(|ui| {
            if is_one_row {
                stamps(ui, controls);
            }
            for action in actions {
                controls.button(ui, (sized(action.0.quiet(), widths[1]), action.1));
            }
        });
    })
}

/// A button with the pattern in place of an icon. While it is chosen, a tap on the field drops that pattern.
fn stamp(ui: &mut Ui, controls: &mut Controls, button: Button, stamp: &'static Entry) {
    let (app, colours) = (controls.app, Colours::of(ui));
    let is_at_home = app.sim().rule().runs_patterns_of(stamp.rule);
    let is_chosen = is_at_home && app.editor().sketch().stamp() == Some(stamp);
    let shown = ui.scope(|ui| button.selected(is_chosen).show(ui));
    if shown.inner {
        // Under another rule it would not do what its name promises.
        controls.send_any((!is_at_home).then_some(FieldCommand::SetRule(Rule::LIFE)));
        controls.send(EditCommand::SetStamp((!is_chosen).then_some(stamp)));
    }

    let (rect, pattern) = (shown.response.rect, stamp.pattern());
    let room =
        Rect::from_center_size(rect.lerp_inside([0.5, 0.35]), vec2(rect.width() - GAP, 0.42 * rect.height()));
    let cells = vec2(pattern.size().width as f32, pattern.size().height as f32);
    let side = (room.size() / cells).min_elem();
    for (x, y, _) in pattern.cells() {
        let corner = room.center() + (vec2(x as f32, y as f32) - cells / 2.0) * side;
        let cell = Rect::from_min_size(corner, Vec2::splat(side)).shrink(side * 0.07);
        ui.painter().rect_filled(cell, side * 0.2, colours.accent);
    }
}
