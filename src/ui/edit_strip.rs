//! The strip above the bar that appears while there is a ghost to place or cells to select.

use egui::accesskit::Role;
use egui::{Align2, Area, Context, Id, Rect, vec2};

use super::controls::{Action, Controls};
use super::icons;
use super::theme::Colours;
use super::widgets::{Button, redo_if_resized};
use crate::app::{EditCommand, FileCommand, GuideCommand, Tool, Transform, UiCommand};

/// Shows the strip at the bottom of `room` if it is needed, and returns its top.
pub fn show(ctx: &Context, controls: &mut Controls, room: Rect) -> Option<f32> {
    let mut actions = actions(controls)?;
    actions.retain(|(_, command)| controls.app.allows(command));
    let frame = Colours::for_theme(ctx.theme()).floating().inner_margin(6);
    let id = Id::unique("edit strip");
    let last_size = ctx.memory(|memory| memory.area_rect(id)).map(|rect| rect.size());
    let area = Area::new(id).role(Role::Toolbar).accessible_name(controls.text("ui-edit"));
    let shown = area.pivot(Align2::CENTER_BOTTOM).fixed_pos(room.center_bottom()).show(ctx, |ui| {
        frame.show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
            let widths: Vec<f32> =
                actions.iter().map(|(button, _)| button.size(ui, f32::INFINITY).x + 2.0).collect();
            let room = room.width() - frame.total_margin().sum().x;
            let fits = |&length: &usize| widths.chunks(length).all(|row| row.iter().sum::<f32>() <= room);
            let length = (1..=widths.len()).map(|rows| widths.len().div_ceil(rows)).find(fits);
            for row in actions.chunks(length.unwrap_or(1)) {
                ui.horizontal(|ui| row.iter().for_each(|action| controls.button(ui, action.clone())));
            }
        });
    });
    redo_if_resized(ctx, last_size.unwrap_or_default(), shown.response.rect.size());
    Some(room.bottom() - shown.response.rect.height())
}

fn actions(controls: &Controls) -> Option<Vec<Action>> {
    let app = controls.app;
    let has_cells = app.editor().ghost().is_some() || app.editor().selection().is_some();
    let button = |icon, key| Button::stacked(icon, controls.text(key)).quiet();
    let on_cells = |icon, key, command| (button(icon, key).enabled(has_cells), command);
    let transforms = [
        (icons::RESET, "ui-turn-left", Transform::Anticlockwise),
        (icons::CLOCKWISE, "ui-turn-right", Transform::Clockwise),
        (icons::FLIP_LEFT_RIGHT, "ui-flip-left-right", Transform::FlipLeftRight),
        (icons::FLIP_TOP_BOTTOM, "ui-flip-top-bottom", Transform::FlipTopBottom),
    ]
    .map(|(icon, key, transform)| on_cells(icon, key, EditCommand::Transform(transform).into()));
    let mut actions = if app.editor().ghost().is_some() {
        vec![
            (button(icons::PLACE, "ui-place").primary(), EditCommand::PlaceGhost.into()),
            (button(icons::STEP, "ui-step-ghost"), EditCommand::StepGhost.into()),
        ]
    } else if has_cells || app.editor().tool() == Tool::Select {
        vec![
            (button(icons::SELECT_ALL, "ui-select-all"), EditCommand::SelectAll.into()),
            on_cells(icons::COPY, "ui-copy", FileCommand::Copy.into()),
            on_cells(icons::CUT, "ui-cut", FileCommand::Cut.into()),
            (button(icons::PASTE, "ui-paste"), FileCommand::AskPaste.into()),
            on_cells(icons::DELETE, "ui-delete", EditCommand::Delete.into()),
            on_cells(icons::RANDOM, "ui-fill", EditCommand::FillAtRandom.into()),
            on_cells(icons::IDENTIFY, "guide-identify", GuideCommand::IdentifySelection.into()),
        ]
    } else {
        return None;
    };
    if app.editor().ghost().is_none() && app.lists().is_some() {
        actions.push(on_cells(icons::BOOKMARK, "ui-keep", FileCommand::Keep.into()));
    }
    actions.extend(transforms);
    actions.push((
        button(icons::CLOSE, "ui-cancel"),
        if has_cells { UiCommand::Cancel.into() } else { EditCommand::SetTool(Tool::Draw).into() },
    ));
    Some(actions)
}
