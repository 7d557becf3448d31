//! The Nim panel, and the page that opens beside it.

mod board;
mod course;
mod digits;
mod history;
mod layout;
mod matches;
mod pager;
mod play;
mod primer;
mod review;
mod setup;
mod steps;
mod sums;
#[cfg(test)]
mod tests;
mod view;

use egui::{Context, Id, Rect, Ui, vec2};

pub use self::matches::Match;
use self::view::View;
use super::controls::Controls;
use super::keyboard::take_nim_actions;
use super::theme::MARGIN;
use super::widgets::{FloatingPanel, Part, Slot};
use crate::app::{Command, Panel, UiCommand};
use crate::nim::course::CourseProgress;
use crate::nim::{Action, MachineReply, Nim, Page};
use crate::text::Language;

const LEAST_BOARD_WIDTH: f32 = 424.0;
const PAGE_WIDTH: f32 = 380.0;
const LEAST_PAGE_WIDTH: f32 = 320.0;
/// From this height on, an upright or narrow window has the page above the board.
const STACKING_HEIGHT: f32 = 700.0;
const STACKED_BOARD_HEIGHT: f32 = 490.0;

pub fn panel(ctx: &Context, controls: &mut Controls) {
    let app = controls.app;
    let (actions, closed) = show(ctx, app.nim(), app.nim_reply(), &app.settings().nim_course, controls.lang);
    controls.commands.extend(actions.into_iter().map(Command::Nim));
    controls.commands.extend(closed.then_some(UiCommand::ClosePanel(Panel::Nim).into()));
}

/// Returns what the visitor did in this frame, and whether they closed the panel.
fn show(
    ctx: &Context,
    nim: &Nim,
    reply: Option<MachineReply>,
    progress: &CourseProgress,
    lang: Language,
) -> (Vec<Action>, bool) {
    let (table, typed) = (nim.table(), take_nim_actions(ctx));
    if let Some(course) = nim.course() {
        return course::show(ctx, course, progress, lang, typed);
    }
    let mut view = View { actions: typed, reply, ..View::new(table, lang) };
    let slot = Slot::current(ctx);
    let board_width = steady_width(ctx, &view);
    let (board_room, page_room) = share(slot, table.page(), board_width);
    let is_stacked = board_room.zip(page_room).is_some_and(|(board, page)| page.bottom() < board.top());
    let mut closed = false;
    if let Some(room) = board_room {
        Slot { room, ..slot }.reserve(ctx);
        let panel = FloatingPanel::new("nim", lang.text("nim-title"), lang).width(room.width());
        closed = panel.steady(is_stacked).show_parts(ctx, |ui, part| match part {
            Part::Head => play::head(&mut view, ui),
            Part::Body => play::show(&mut view, ui, room.height()),
        });
    }
    if let Some((page, room)) = table.page().zip(page_room) {
        Slot { room, ..slot }.reserve(ctx);
        let (title, body): (_, fn(&mut _, &mut Ui, f32)) = match page {
            Page::Setup => ("nim-page-setup", setup::show),
            Page::Steps => ("nim-page-steps", steps::show),
            Page::History => ("nim-page-history", history::show),
            Page::Primer => ("nim-primer-title", primer::show),
        };
        let panel = FloatingPanel::new(title, lang.text(title), lang).width(room.width());
        let height = FloatingPanel::body_height(ctx);
        if panel.steady(page == Page::Setup).show(ctx, |ui| body(&mut view, ui, height)) {
            view.actions.push(Action::Open(None));
        }
    }
    slot.reserve(ctx);
    (view.actions, closed)
}

/// The width that the board's panel would like. During the set-up it stays as it was, or it would push the
/// page's buttons from under the finger.
fn steady_width(ctx: &Context, view: &View) -> f32 {
    let id = Id::unique("nim-width");
    let earlier = ctx.data(|data| data.get_temp(id)).filter(|_| view.table.page() == Some(Page::Setup));
    let width = earlier
        .unwrap_or_else(|| (board::width(view, ctx) + FloatingPanel::SIDES_WIDTH).max(LEAST_BOARD_WIDTH));
    ctx.data_mut(|data| data.insert_temp(id, width));
    width
}

/// The rooms of the board and of the open page. Where only one fits, it is the page.
fn share(slot: Slot, page: Option<Page>, board_width: f32) -> (Option<Rect>, Option<Rect>) {
    let Slot { room, corner, least_width } = slot;
    let rightmost = |room: Rect, width: f32| room.with_min_x((room.right() - width).max(room.left()));
    let alone = |width: f32| {
        corner.align_size_within_rect(room.size().min(vec2(width.max(least_width), f32::MAX)), room)
    };
    let fit_side_by_side = room.width() >= LEAST_BOARD_WIDTH + MARGIN + LEAST_PAGE_WIDTH;
    let stacks = room.height() >= STACKING_HEIGHT && (slot.is_standing() || !fit_side_by_side);
    // The board leaves room for a page beforehand, so that it keeps its width when one opens.
    let beside_page = (room.width() - MARGIN - PAGE_WIDTH).max(LEAST_BOARD_WIDTH);
    let board_width = if fit_side_by_side && !stacks { board_width.min(beside_page) } else { board_width };
    if page.is_none() {
        (Some(alone(board_width)), None)
    } else if slot.is_filled() {
        (None, Some(room))
    } else if stacks {
        let (page, board) = alone(board_width).split_top_bottom_at_y(room.bottom() - STACKED_BOARD_HEIGHT);
        (Some(board), Some(page.with_max_y(page.bottom() - MARGIN)))
    } else if fit_side_by_side {
        let board = rightmost(room, board_width);
        (Some(board), Some(rightmost(room.with_max_x(board.left() - MARGIN), PAGE_WIDTH)))
    } else {
        (None, Some(alone(LEAST_BOARD_WIDTH)))
    }
}
