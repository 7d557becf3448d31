//! Notices, work in progress, and questions.

use egui::accesskit::{Live, Role};
use egui::{Align2, Area, Color32, Context, Id, Label, Margin, Modal, Order, Rect};

use super::controls::Controls;
use super::icons;
use super::theme::{self, Colours, TOUCH};
use super::widgets::{Button, inline_icon, paragraph, with_times_signs};
use crate::app::{Panel, Question, Task, UiCommand};
use crate::text::Describe;

const WIDEST_NOTICE: f32 = 600.0;
/// A notice covers a panel rather than squeeze into less than this beside it.
const NARROWEST_ROOM: f32 = 340.0;

/// `free` is the part of `stage` that no panel covers.
pub fn show(ctx: &Context, controls: &mut Controls, stage: Rect, free: Rect) {
    let app = controls.app;
    let room = if free.width() < NARROWEST_ROOM { stage } else { free };
    let colours = Colours::for_theme(ctx.theme());
    // The field guide shows its own progress.
    let is_in_panel =
        |task: &Task| matches!(task, Task::Counting { .. }) && app.panels().is_open(Panel::Guide);
    if let Some(task) = app.messages().task().filter(|task| !is_in_panel(task)) {
        toast(ctx, controls, room, (icons::HISTORY, colours.blue), &task.describe(controls.lang), false);
    } else if let Some(notice) = app.messages().notice() {
        let icon = if notice.is_problem() {
            (icons::WARNING, colours.warning)
        } else {
            (icons::INFO, colours.accent)
        };
        toast(ctx, controls, room, icon, &notice.describe(controls.lang), true);
    }
    if let Some(question @ Question::Cut { .. }) = app.messages().question() {
        confirm_cut(ctx, controls, &question.describe(controls.lang), stage.width());
    }
}

fn toast(
    ctx: &Context,
    controls: &mut Controls,
    room: Rect,
    icon: (&str, Color32),
    text: &str,
    can_dismiss: bool,
) {
    let margin = Margin { left: 16, right: if can_dismiss { 4 } else { 16 }, ..Margin::same(4) };
    let frame = Colours::for_theme(ctx.theme()).floating().inner_margin(margin);
    // A new text is a new area, which is measured before it is shown.
    let area = Area::new(Id::unique(("notice", text.len()))).order(Order::Foreground).role(Role::Status);
    area.pivot(Align2::CENTER_TOP).fixed_pos(room.center_top()).show(ctx, |ui| {
        frame.show(ui, |ui| {
            let wrap = room.width().min(WIDEST_NOTICE) - frame.total_margin().sum().x - 2.0 * TOUCH;
            let ink = Colours::of(ui).text;
            let text = ui.painter().layout(
                with_times_signs(text),
                theme::regular(theme::BODY),
                ink,
                wrap.max(TOUCH),
            );
            ui.spacing_mut().interact_size.y = TOUCH.max(text.size().y + 20.0);
            ui.horizontal(|ui| {
                inline_icon(ui, icon.0, 22.0, icon.1);
                let label = ui.add(Label::new(text));
                ctx.accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
                if can_dismiss {
                    let dismiss = Button::icon_only(icons::CLOSE, controls.text("ui-dismiss")).quiet();
                    controls.button(ui, (dismiss, UiCommand::DismissNotice));
                }
            });
        });
    });
}

fn confirm_cut(ctx: &Context, controls: &mut Controls, question: &str, room_width: f32) {
    let frame = Colours::for_theme(ctx.theme()).floating().inner_margin(24);
    Modal::new(Id::unique("question")).frame(frame).show(ctx, |ui| {
        ui.set_width((room_width - frame.total_margin().sum().x).clamp(TOUCH, 400.0));
        ui.heading(controls.text("ui-cut-title"));
        paragraph(ui, &with_times_signs(question));
        ui.add_space(theme::GAP);
        let keep = (Button::new(controls.text("ui-cut-no")), UiCommand::Answer(false));
        let cut = (Button::new(controls.text("ui-cut-yes")).primary(), UiCommand::Answer(true));
        controls.grid(ui, 2, [keep, cut]);
    });
}
