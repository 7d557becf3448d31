//! The floating panel, and the place that the overlay keeps free for it.

use egui::accesskit::Role;
use egui::scroll_area::{DragScroll, ScrollSource};
use egui::{
    Align, Align2, Area, Context, Frame, Id, InnerResponse, Label, Layout, Margin, Rect, RichText,
    ScrollArea, Ui, Vec2, vec2,
};

use super::Button;
use crate::text::{Language, tr};
use crate::ui::icons;
use crate::ui::theme::{self, Colours, GAP, MARGIN, TOUCH};

const PADDING: i8 = 16;
/// A panel that stands on the bar leaves the rest of a tall window to the field.
const TALLEST_STANDING: f32 = 720.0;

/// The room for one side's panel, and the corner of it that the panel clings to.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub room: Rect,
    pub corner: Align2,
    /// A narrower panel is stretched to this.
    pub least_width: f32,
}

#[derive(Clone, Copy, Default)]
struct Covered(Option<Rect>);

impl Slot {
    /// Makes this the place of every panel that is shown from now on.
    pub fn reserve(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
    }

    /// What panels have covered since the last call.
    pub fn take_covered(ctx: &Context) -> Option<Rect> {
        let Covered(rect) = ctx.data_mut(|data| std::mem::take(data.get_temp_mut_or_default(Id::NULL)));
        rect
    }

    /// The slot that was reserved last, or else the whole window.
    pub fn current(ctx: &Context) -> Self {
        let reserved = ctx.data(|data| data.get_temp(Id::NULL));
        let room = ctx.content_rect().shrink(MARGIN);
        reserved.unwrap_or(Self { room, corner: Align2::RIGHT_TOP, least_width: 0.0 })
    }

    /// On a phone, a panel takes all of `room`, from edge to edge.
    pub fn filling(room: Rect) -> Self {
        Self { room, corner: Align2::CENTER_TOP, least_width: room.width() }
    }

    pub fn is_filled(self) -> bool {
        self.corner == Align2::CENTER_TOP
    }

    /// Whether its panels take its whole height. A centred one would else move its controls whenever it grew.
    fn is_taken_whole(self) -> bool {
        self.is_filled() || self.corner.y() == Align::Center
    }

    /// Whether its panels stand on the bar, and so grow upward.
    pub fn is_standing(self) -> bool {
        self.corner.y() == Align::Max
    }
}

/// A panel with a title and a close button, which scrolls when its slot is too low for it.
#[must_use]
pub struct FloatingPanel {
    id: Id,
    title: String,
    lang: Language,
    width: f32,
    is_steady: bool,
}

/// What a panel asks its owner to fill.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// The row beside the close button, from right to left. It does not scroll.
    Head,
    Body,
}

impl FloatingPanel {
    /// What padding and outline take of the width.
    pub const SIDES_WIDTH: f32 = 2.0 * (PADDING as f32 + 1.0);

    /// How high a body can be in the current slot without scrolling.
    pub fn body_height(ctx: &Context) -> f32 {
        let slot = Slot::current(ctx);
        let height = slot.room.height().min(if slot.is_standing() { TALLEST_STANDING } else { f32::MAX });
        // The head, the outline, and the margins above the head and under the body.
        height - TOUCH - 2.0 - 4.0 * GAP - if slot.is_filled() { GAP } else { 0.0 }
    }

    pub fn new(name: &str, title: impl Into<String>, lang: Language) -> Self {
        Self { id: Id::unique(("panel", name)), title: title.into(), lang, width: 356.0, is_steady: false }
    }

    /// The width it would like. It gets less where the slot is narrower.
    pub fn width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    /// For a body whose height changes: a standing panel would move its controls from under the finger.
    pub fn steady(self, is_steady: bool) -> Self {
        Self { is_steady, ..self }
    }

    /// Returns true when the close button was pressed.
    pub fn show(self, ctx: &Context, mut body: impl FnMut(&mut Ui)) -> bool {
        let title = RichText::new(&self.title).font(theme::bold(theme::TITLE));
        self.show_parts(ctx, |ui, part| match part {
            Part::Head => {
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add_space(PADDING.into());
                    ui.add(Label::new(title.clone()).wrap());
                });
            }
            Part::Body => body(ui),
        })
    }

    /// Like [`FloatingPanel::show`], with a head of one's own in place of the title.
    pub fn show_parts(self, ctx: &Context, mut fill: impl FnMut(&mut Ui, Part)) -> bool {
        let slot @ Slot { room, corner, least_width } = Slot::current(ctx);
        let wish =
            vec2(self.width.max(least_width), if slot.is_standing() { TALLEST_STANDING } else { f32::MAX });
        let colours = Colours::for_theme(ctx.theme());
        let frame = if slot.is_filled() { colours.sheet() } else { colours.floating() };
        let frame = frame.inner_margin(Margin { top: 8, ..Margin::ZERO });
        let inside = wish.min(room.size()) - frame.total_margin().sum();
        let area = Area::new(self.id).role(Role::Group).accessible_name(&self.title).pivot(corner);
        let is_opening = !ctx.memory(|memory| memory.areas().visible_last_frame(&area.layer()));
        let last_size = ctx.memory(|memory| memory.area_rect(self.id)).map(|rect| rect.size());
        let area = area.fixed_pos(corner.pos_in_rect(&room)).default_size(inside);
        let shown = float(ctx, area, frame, |ui| {
            ui.set_width(inside.x.max(3.0 * TOUCH));
            let closed = self.header(ui, |ui| fill(ui, Part::Head));
            let height = (inside.y - ui.min_rect().height() - 2.0 * GAP).max(TOUCH);
            ui.spacing_mut().item_spacing.y = 0.0;
            let scroll = ScrollArea::vertical();
            let scroll = if is_opening { scroll.vertical_scroll_offset(0.0) } else { scroll };
            scroll
                // Some touch screens report themselves as a mouse.
                .scroll_source(ScrollSource { drag: DragScroll::Always, ..Default::default() })
                .content_margin(Margin { top: 0, bottom: 8, ..Margin::same(PADDING) })
                .auto_shrink([false, !(slot.is_taken_whole() || self.is_steady && slot.is_standing())])
                .min_scrolled_height(height)
                .max_height(height)
                .show(ui, |ui| {
                    ui.spacing_mut().item_spacing.y = GAP;
                    fill(ui, Part::Body);
                });
            ui.add_space(GAP);
            closed
        });
        redo_if_resized(ctx, last_size.unwrap_or_default(), shown.response.rect.size());
        ctx.data_mut(|data| {
            let Covered(covered) = data.get_temp_mut_or_default(Id::NULL);
            *covered = Some(covered.unwrap_or(Rect::NOTHING).union(shown.response.rect));
        });
        shown.inner
    }

    fn header(&self, ui: &mut Ui, head: impl FnOnce(&mut Ui)) -> bool {
        let size = vec2(ui.available_width() - GAP, TOUCH);
        let row = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            let close = Button::icon_only(icons::CLOSE, tr!(self.lang, "ui-close", name = self.title));
            let closed = close.quiet().show(ui);
            head(ui);
            closed
        });
        row.inner
    }
}

/// Lets `add` fill a frame that floats over the field.
pub fn float<R>(ctx: &Context, area: Area, frame: Frame, add: impl FnOnce(&mut Ui) -> R) -> InnerResponse<R> {
    area.show(ctx, |ui| frame.show(ui, add).inner)
}

/// Lets `add` fill a frame at the bottom of `room`, and returns its place.
pub fn stand(ctx: &Context, area: Area, frame: Frame, room: Rect, add: impl FnOnce(&mut Ui)) -> Rect {
    let last_size =
        ctx.memory(|memory| memory.area_rect(area.layer().id)).map_or(Vec2::ZERO, |rect| rect.size());
    let shown = float(ctx, area.pivot(Align2::CENTER_BOTTOM).fixed_pos(room.center_bottom()), frame, add);
    redo_if_resized(ctx, last_size, shown.response.rect.size());
    Align2::CENTER_BOTTOM.align_size_within_rect(shown.response.rect.size(), room)
}

/// An area is placed by the size that it had before, so a frame in which that changed is laid out again.
pub fn redo_if_resized(ctx: &Context, last_size: Vec2, size: Vec2) {
    if (size - last_size).length() > 1.0 {
        ctx.request_discard("an area changed its size");
        ctx.request_repaint();
    }
}

/// Fills what is left of a panel's head with a title, and a small line above it.
pub fn two_line_title(ui: &mut Ui, above: &str, title: RichText) {
    ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
        ui.add_space(PADDING.into());
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add_space(5.0);
            ui.add(Label::new(RichText::new(above).small().weak()).truncate());
            // A phone has the height for a second line, and lacks the width.
            let title = Label::new(title.font(theme::bold(theme::TITLE - 1.0)));
            ui.add(if theme::is_phone(ui) { title.wrap() } else { title.truncate() });
        });
    });
}
