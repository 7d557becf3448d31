//! Notices, work in progress, and questions.

use egui::accesskit::{Live, Role};
use egui::{Align2, Area, Context, Id, Label, Margin, Modal, Order, Rect};

use super::controls::Controls;
use super::icons;
use super::theme::{self, Colours, TOUCH};
use super::widgets::{Button, float, inline_icon, paragraph, with_times_signs};
use crate::app::{Panel, Question, Task, UiCommand};
use crate::text::Describe;

const WIDEST_NOTICE: f32 = 600.0;
/// A notice covers a panel rather than squeeze into less than this beside it.
const NARROWEST_ROOM: f32 = 340.0;

/// `free` is the part of `stage` that no panel covers.
pub fn show(ctx: &Context, controls: &mut Controls, stage: Rect, free: Rect) {
    toast(ctx, controls, if free.width() < NARROWEST_ROOM { stage } else { free });
    if let Some(question @ Question::Cut { .. }) = controls.app.messages().question() {
        confirm_cut(ctx, controls, &question.describe(controls.lang), stage.width());
    }
}

/// The work in progress, or else the notice.
fn toast(ctx: &Context, controls: &mut Controls, room: Rect) {
    let (messages, lang, colours) = (controls.app.messages(), controls.lang, Colours::for_theme(ctx.theme()));
    // The field guide shows its own progress.
    let is_guide_open = controls.app.panels().is_open(Panel::Guide);
    let task = messages.task().filter(|task| !(is_guide_open && matches!(task, Task::Counting { .. })));
    let (icon, ink, text) = match (task, messages.notice()) {
        (Some(task), _) => (icons::HISTORY, colours.blue, task.describe(lang)),
        (_, Some(notice)) if notice.is_problem() => (icons::WARNING, colours.warning, notice.describe(lang)),
        (_, Some(notice)) => (icons::INFO, colours.accent, notice.describe(lang)),
        (None, None) => return,
    };
    let can_dismiss = task.is_none();
    let margin = Margin { left: 16, right: if can_dismiss { 4 } else { 16 }, ..Margin::same(4) };
    let frame = colours.floating().inner_margin(margin);
    // A new text is a new area, which is measured before it is shown.
    let area = Area::new(Id::unique(("notice", text.len()))).order(Order::Foreground).role(Role::Status);
    float(ctx, area.pivot(Align2::CENTER_TOP).fixed_pos(room.center_top()), frame, |ui| {
        let wrap = room.width().min(WIDEST_NOTICE) - frame.total_margin().sum().x - 2.0 * TOUCH;
        let font = theme::regular(theme::BODY);
        let text = ui.painter().layout(with_times_signs(&text), font, colours.text, wrap.max(TOUCH));
        ui.spacing_mut().interact_size.y = TOUCH.max(text.size().y + 20.0);
        ui.horizontal(|ui| {
            inline_icon(ui, icon, 22.0, ink);
            let label = ui.add(Label::new(text));
            ctx.accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
            if can_dismiss {
                let dismiss = Button::icon_only(icons::CLOSE, controls.text("ui-dismiss")).quiet();
                controls.button(ui, (dismiss, UiCommand::DismissNotice));
            }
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
