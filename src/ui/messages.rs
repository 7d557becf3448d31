//! Notices, work in progress, and questions.

use egui::accesskit::{Live, Role};
use egui::{Align2, Area, Context, Id, Label, Margin, Modal, Order, Rect, Vec2};

use super::controls::Controls;
use super::theme::{self, Colours, TOUCH};
use super::widgets::{
    Button, float, inline_icon, paragraph, redo_if_resized, take_close_buttons, with_times_signs,
};
use super::{card, icons};
use crate::app::{Command, FileCommand, FileJob, GuideCommand, Notice, Panel, Question, Task, UiCommand};
use crate::text::Describe;

const WIDEST_NOTICE: f32 = 600.0;
/// A notice covers a panel rather than squeeze into less than this beside it.
const NARROWEST_ROOM: f32 = 340.0;
/// A button goes under the text rather than leave it less than this.
const NARROWEST_TEXT: f32 = 220.0;

/// `free` is the part of `stage` that no panel covers.
pub fn show(ctx: &Context, controls: &mut Controls, stage: Rect, free: Rect) {
    // Over a panel it keeps to the bottom, away from the panel's head.
    let is_squeezed = free.width() < NARROWEST_ROOM;
    toast(ctx, controls, if is_squeezed { stage } else { free }, is_squeezed);
    let (keys, cause) = match controls.app.messages().question() {
        Some(Question::Cut { .. }) => (["ui-cut-title", "ui-cut-no", "ui-cut-yes"], None),
        Some(Question::Quit) => {
            (["recent-quit-title", "recent-quit-no", "recent-quit-yes"], controls.app.loss())
        }
        Some(Question::Path { .. } | Question::Code { .. } | Question::Keep(_)) | None => return,
    };
    confirm(ctx, controls, keys, cause, stage.width());
}

/// The button with which a notice leads on.
fn offer(notice: &Notice) -> Option<(&'static str, Command)> {
    match notice {
        Notice::Rarity(species, _) => {
            Some(("guide-show", GuideCommand::VisitRarity(species.apgcode().into()).into()))
        }
        Notice::WorkKept => Some(("recent-show", UiCommand::OpenPanel(Panel::Recent).into())),
        Notice::WorkNotStored(_) => Some(("ui-save", FileCommand::ChooseFile(FileJob::Save).into())),
        _ => None,
    }
}

/// The work in progress, or else the notice.
fn toast(ctx: &Context, controls: &mut Controls, room: Rect, is_low: bool) {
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
    let id = Id::unique(("notice", text.len()));
    let size = card::size(ctx, id);
    let place = place(size, room, is_low, &take_close_buttons(ctx));
    let area = Area::new(id).order(Order::Foreground).role(Role::Status);
    let shown = float(ctx, area.pivot(Align2::CENTER_TOP).fixed_pos(place.center_top()), frame, |ui| {
        let action = messages.notice().filter(|_| can_dismiss).and_then(offer);
        let action = action.map(|(key, command)| (Button::new(lang.text(key)), command));
        let buttons =
            action.as_ref().map_or(0.0, |(button, _)| button.size(ui, f32::INFINITY).x + theme::GAP);
        let wrap = room.width().min(WIDEST_NOTICE) - frame.total_margin().sum().x - 2.0 * TOUCH;
        let (beside, under) = if wrap - buttons >= NARROWEST_TEXT { (action, None) } else { (None, action) };
        let wrap = if beside.is_some() { wrap - buttons } else { wrap };
        let font = theme::regular(theme::BODY);
        let text = ui.painter().layout(with_times_signs(&text), font, colours.text, wrap.max(TOUCH));
        ui.spacing_mut().interact_size.y = TOUCH.max(text.size().y + 20.0);
        ui.horizontal(|ui| {
            inline_icon(ui, icon, 22.0, ink);
            let label = ui.add(Label::new(text));
            ctx.accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
            beside.into_iter().for_each(|action| controls.button(ui, action));
            if can_dismiss {
                let dismiss = Button::icon_only(icons::CLOSE, controls.text("ui-dismiss")).quiet();
                controls.button(ui, (dismiss, UiCommand::DismissNotice));
            }
        });
        if let Some(action) = under {
            controls.button(ui, action);
            ui.add_space(theme::GAP);
        }
    });
    redo_if_resized(ctx, size, shown.response.rect.size());
}

/// At the top or the bottom of `room`, or else just under a close button, so that it covers none of them.
fn place(size: Vec2, room: Rect, is_low: bool, close_buttons: &[Rect]) -> Rect {
    let [top, bottom] =
        [Align2::CENTER_TOP, Align2::CENTER_BOTTOM].map(|it| it.align_size_within_rect(size, room));
    let ends = if is_low { [bottom, top] } else { [top, bottom] };
    let under = close_buttons
        .iter()
        .map(|button| top.translate(Vec2::Y * (button.bottom() + theme::GAP - top.top())));
    let is_clear = |place: &Rect| !close_buttons.iter().any(|button| button.intersects(*place));
    ends.into_iter().chain(under).find(is_clear).unwrap_or(ends[0])
}

/// The keys are those of the title, and of the buttons for no and for yes.
fn confirm(ctx: &Context, controls: &mut Controls, keys: [&str; 3], cause: Option<Notice>, room_width: f32) {
    let (lang, question) = (controls.lang, controls.app.messages().question());
    let [title, no, yes] = keys.map(|key| lang.text(key));
    let frame = Colours::for_theme(ctx.theme()).floating().inner_margin(24);
    Modal::new(Id::unique("question")).frame(frame).show(ctx, |ui| {
        ui.set_width((room_width - frame.total_margin().sum().x).clamp(TOUCH, 400.0));
        ui.heading(title);
        for text in cause.iter().map(|it| it.describe(lang)).chain(question.map(|it| it.describe(lang))) {
            paragraph(ui, &with_times_signs(&text));
        }
        ui.add_space(theme::GAP);
        // A quit cannot be undone, so there the way back stands out.
        let (no, yes) = match (Button::new(no), Button::new(yes)) {
            (no, yes) if question == Some(&Question::Quit) => (no.primary(), yes),
            (no, yes) => (no, yes.primary()),
        };
        controls.grid(ui, 2, [(no, UiCommand::Answer(false)), (yes, UiCommand::Answer(true))]);
    });
}
