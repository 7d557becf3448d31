//! Shares the room above the bar between the panels and the edit strip.

use egui::{Align2, Rect, Vec2};

use super::panels::RulesPanel;
use super::theme::MARGIN;
use super::widgets::Slot;
use crate::app::{App, Side};

/// In less room beside the panels, the strip would need too many rows.
const LEAST_STRIP_ROOM: Vec2 = Vec2::new(330.0, 230.0);

/// Whichever came first of panels and strip keeps its place, and the other takes what is left.
#[derive(Default)]
pub struct Precedence {
    /// What the panels left in the last frame.
    free: Option<Rect>,
    /// The height that the panels leave to the strip. They keep to it after the strip has gone.
    reserved: f32,
}

impl Precedence {
    /// The strip stands at the bottom of this part of `stage`.
    pub fn strip_room(&self, stage: Rect) -> Rect {
        let is_enough =
            |free: &Rect| free.width() >= LEAST_STRIP_ROOM.x && free.height() >= LEAST_STRIP_ROOM.y;
        self.free
            .filter(|_| self.reserved == 0.0)
            .map(|free| free.intersect(stage))
            .filter(is_enough)
            .unwrap_or(stage)
    }

    /// Where the panels end, given the top of the strip if there is one.
    pub fn floor(&mut self, app: &App, stage: Rect, strip_top: Option<f32>) -> f32 {
        let needed = strip_top.map_or(0.0, |top| stage.bottom() - top + MARGIN);
        if !app.panels().has_any() {
            self.reserved = needed;
        } else if self.strip_room(stage) == stage {
            self.reserved = self.reserved.max(needed);
        }
        stage.bottom() - self.reserved
    }

    /// Notes what the panels have left, and tells whether that is news.
    pub fn note_free(&mut self, free: Rect) -> bool {
        self.free.replace(free) != Some(free)
    }
}

/// Where a side's panel goes. In portrait, panels stand on the bar, and a single one is as wide as it.
pub fn slot(app: &App, side: Side, stage: Rect, bar_width: f32) -> Slot {
    let is_portrait = stage.height() > stage.width();
    let is_shared = app.panels().on(Side::Left).is_some() && app.panels().on(Side::Right).is_some();
    let mut room = stage;
    if is_portrait {
        room.min.y += stage.height() * 0.22;
    }
    if is_shared {
        let (left, right) =
            room.split_left_right_at_x(room.center().x.min(room.left() + RulesPanel::WIDTH + MARGIN));
        room = match side {
            Side::Left => left.with_max_x(left.right() - MARGIN / 2.0),
            Side::Right => right.with_min_x(right.left() + MARGIN / 2.0),
        };
    }
    let corner = match (side, is_portrait) {
        (Side::Left, false) => Align2::LEFT_TOP,
        (Side::Right, false) => Align2::RIGHT_TOP,
        (_, true) if !is_shared => Align2::CENTER_BOTTOM,
        (Side::Left, true) => Align2::LEFT_BOTTOM,
        (Side::Right, true) => Align2::RIGHT_BOTTOM,
    };
    Slot { room, corner, least_width: if corner == Align2::CENTER_BOTTOM { bar_width } else { 0.0 } }
}

/// What is left of `free` next to a panel that clings to `corner`.
pub fn beside(free: Rect, panel: Rect, corner: Align2) -> Rect {
    match corner {
        Align2::LEFT_TOP => free.with_min_x(panel.right() + MARGIN),
        Align2::RIGHT_TOP => free.with_max_x(panel.left() - MARGIN),
        _ => free.with_max_y(free.bottom().min(panel.top() - MARGIN)),
    }
}
