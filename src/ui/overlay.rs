//! The root of the overlay: where header, bar, panels and messages go.

use egui::{Align2, Context, Rect, Theme, Ui, Vec2};

use super::bar::Bar;
use super::controls::Controls;
use super::explainer::Explainer;
use super::guide::{self, CensusPanel, PlacesPanel};
use super::header::Header;
use super::keyboard::Keyboard;
use super::panels::{self, FieldPanel, MorePanel, PatternsPanel, RulesPanel};
use super::theme::MARGIN;
use super::widgets::Slot;
use super::{edit_strip, gate_labels, lens, messages};
use crate::app::{App, Command, Panel, Side};
use crate::view::{Lattice, Minimap};

/// The width of a panel that asks for no other.
const PANEL_WIDTH: f32 = 364.0;
/// Below this height, panels reach up to the window's edge, and the header keeps to the room beside them.
const COMFORTABLE_PANEL_HEIGHT: f32 = 480.0;

/// A smaller window is laid out as if it had this size, and shows a part.
const LEAST_WINDOW: Vec2 = Vec2::new(480.0, 420.0);

/// Where panels leave less than this, the field stays behind them instead of becoming tiny.
const LEAST_FIELD_SIDE: f32 = 140.0;

/// Everything that floats on the field. It keeps only what is half typed or merely on view.
#[derive(Default)]
pub struct Overlay {
    keyboard: Keyboard,
    header: Header,
    bar: Bar,
    patterns: PatternsPanel,
    rules: RulesPanel,
    field: FieldPanel,
    more: MorePanel,
    census: CensusPanel,
    places: PlacesPanel,
    explainer: Explainer,
    free: Option<Rect>,
}

impl Overlay {
    pub fn show(&mut self, ui: &mut Ui, app: &App) -> Vec<Command> {
        let ctx = &ui.ctx().clone();
        ctx.set_theme(if app.look().palette.is_light() { Theme::Light } else { Theme::Dark });
        let mut controls = Controls::new(app);

        let window = ctx.content_rect();
        let screen = Rect::from_min_size(window.min, window.size().max(LEAST_WINDOW)).shrink(MARGIN);
        // The bar comes first so that the Tab key reaches it first.
        let bar = self.bar.show(ctx, &mut controls, screen);
        let bottom = edit_strip::show(ctx, &mut controls, screen.with_max_y(bar.top() - MARGIN / 2.0))
            .unwrap_or(bar.top());
        let above_bar = screen.with_max_y((bottom - MARGIN).max(screen.top() + 2.0 * Header::HEIGHT));
        let is_low = above_bar.height() < COMFORTABLE_PANEL_HEIGHT + Header::HEIGHT;
        let stage = above_bar.with_min_y(screen.top() + Header::HEIGHT + MARGIN / 2.0);

        let mut free = stage.with_max_y(bar.top() - MARGIN);
        for side in [Side::Left, Side::Right] {
            let Some(panel) = app.panels().on(side) else { continue };
            let slot = slot(app, side, if is_low { above_bar } else { stage }, bar.width());
            slot.reserve(ctx);
            self.panel(ctx, &mut controls, panel);
            free = Slot::take_covered(ctx).map_or(free, |covered| beside(free, covered, slot.corner));
        }
        let across = if is_low { free.x_range() } else { screen.x_range() };
        self.header.show(ctx, &mut controls, Rect::from_x_y_ranges(across, screen.y_range()));
        if free.size().min_elem() < LEAST_FIELD_SIDE {
            free = stage;
        } else {
            let above_strip = free.with_max_y(free.bottom().min(stage.bottom()));
            let rest = guide::card(ctx, &mut controls, above_strip);
            guide::coordinates(ctx, &controls, rest);
            gate_labels::show(ui, &mut controls, free);
        }
        free = self.keyboard.cursor().show_caption(ctx, &controls, free);
        lens::show(ui, &mut controls, stage, free);
        messages::show(ctx, &mut controls, stage, free);
        self.free = Some(if fills_window(app, window) { window } else { free });
        controls.commands.extend(self.keyboard.commands(ctx, app, free));
        self.keyboard.cursor().paint_ring(ctx, app);
        controls.commands
    }

    /// The part of the window, in points, that a fitted field should take after the last frame.
    pub fn free_rect(&self) -> Rect {
        self.free.unwrap_or(Rect::ZERO)
    }

    fn panel(&mut self, ctx: &Context, controls: &mut Controls, panel: Panel) {
        let mut show = |title_key, width, body: &mut dyn FnMut(&mut Ui, &mut Controls)| {
            controls.panel(ctx, panel, title_key, width, body);
        };
        match panel {
            Panel::Patterns => {
                show("ui-patterns", PANEL_WIDTH, &mut |ui, controls| self.patterns.show(ui, controls))
            }
            Panel::Rules => {
                show("ui-rules", RulesPanel::WIDTH, &mut |ui, controls| self.rules.show(ui, controls))
            }
            Panel::Field => show("ui-field", PANEL_WIDTH, &mut |ui, controls| self.field.show(ui, controls)),
            Panel::More => {
                show("ui-menu", MorePanel::WIDTH, &mut |ui, controls| self.more.show(ui, controls, &self.bar))
            }
            Panel::Guide => {
                show("guide-title", PANEL_WIDTH, &mut |ui, controls| self.census.show(ui, controls))
            }
            Panel::Places => {
                show("guide-places", PANEL_WIDTH, &mut |ui, controls| self.places.show(ui, controls))
            }
            Panel::About => show("ui-about", 480.0, &mut panels::about),
            Panel::Look => show("ui-look", PANEL_WIDTH, &mut panels::look),
            Panel::Files => show("ui-files", PANEL_WIDTH, &mut panels::files),
            Panel::Settings => show("ui-settings", PANEL_WIDTH, &mut panels::settings),
            Panel::Population => show("ui-population", 420.0, &mut panels::population),
            Panel::Help => show("ui-help", 800.0, &mut panels::help),
            Panel::Explainer => self.explainer.show(ctx, controls),
            Panel::Nim => super::nim::panel(ctx, controls),
            Panel::Duel => super::duel::show(ctx, controls),
        }
    }
}

/// With every panel closed, a visitor's field that has the window's shape reaches to its edges, and
/// the overlay floats on it. Any other field would only be partly hidden, and gain nothing.
fn fills_window(app: &App, window: Rect) -> bool {
    let size = app.sim().grid().size;
    let likeness = size.width as f32 / size.height as f32 / window.aspect_ratio();
    [Side::Left, Side::Right].iter().all(|&side| app.panels().on(side).is_none())
        && app.camera().lattice() == Lattice::Square
        && (0.9..1.1).contains(&likeness)
        && Minimap::of(app.camera()).is_none()
}

/// Where a side's panel goes. In portrait, panels stand on the bar, and a single one is as wide as it.
fn slot(app: &App, side: Side, stage: Rect, bar_width: f32) -> Slot {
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
fn beside(free: Rect, panel: Rect, corner: Align2) -> Rect {
    match corner {
        Align2::LEFT_TOP => free.with_min_x(panel.right() + MARGIN),
        Align2::RIGHT_TOP => free.with_max_x(panel.left() - MARGIN),
        _ => free.with_max_y(free.bottom().min(panel.top() - MARGIN)),
    }
}
