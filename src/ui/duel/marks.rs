//! What a duel draws in its two colours: the half to place in, the piece under the mouse, and the score.

use egui::{Color32, Context, Id, LayerId, Rect, Stroke, StrokeKind, Ui, pos2};

use crate::app::App;
use crate::duel::{Arena, Duel, DuelPhase};
use crate::life::{Point, Region, Size};
use crate::nim::Player;
use crate::ui::theme::Colours;

pub const BAR_HEIGHT: f32 = 13.0;

/// The colour of a player's cells on the field.
pub fn colour(app: &App, player: Player) -> Color32 {
    crate::ui::widgets::colour(app.look().palette.colours().players[player.index()])
}

/// A bar that the two colours share as they share the living cells.
pub fn score_bar(ui: &Ui, app: &App, id: Id, bar: Rect, [one, two]: [u32; 2]) {
    let share = if one + two == 0 { 0.5 } else { one as f32 / (one + two) as f32 };
    let (left, right) = bar.split_left_right_at_fraction(ui.ctx().animate_value_with_time(id, share, 0.15));
    for (part, player) in [left, right].into_iter().zip(Player::BOTH) {
        let fill = colour(app, player).gamma_multiply(if one + two == 0 { 0.35 } else { 1.0 });
        ui.painter().with_clip_rect(part).rect_filled(bar, BAR_HEIGHT / 2.0, fill);
    }
    ui.painter().vline(bar.center().x, bar.y_range().expand(2.0), (2.0, Colours::of(ui).text));
}

/// Where a part of the arena is.
pub fn on_screen(app: &App, region: Region) -> Rect {
    let (low, high) = app.camera().lattice().bounds(region.moved(Arena::CORNER));
    let [low, high] = [low, high].map(|world| app.camera().screen_at(world).as_vec2());
    Rect::from_min_max(pos2(low.x, low.y), pos2(high.x, high.y))
}

pub fn paint(ctx: &Context, app: &App, duel: &Duel) {
    let painter = ctx.layer_painter(LayerId::background());
    let cell_rect = |cell: Point| on_screen(app, Region::new(cell, Size::square(1)));
    let rounding = cell_rect(Point::ZERO).width() * 0.22;

    if let DuelPhase::Placing(player) = duel.phase() {
        let (half, ink) = (on_screen(app, Arena::half(player)), colour(app, player));
        painter.rect(half, 4, ink.gamma_multiply(0.06), Stroke::new(2.0, ink), StrokeKind::Outside);
    }
    if let Some(cell) = duel.last_move() {
        let ring = Stroke::new(2.0, Colours::for_theme(ctx.theme()).text);
        painter.rect_stroke(cell_rect(cell), rounding, ring, StrokeKind::Outside);
    }
    let Some((player, cell)) = duel.awaited().zip(app.editor().hovered_cell(app.camera())) else { return };
    let cell = cell - Arena::CORNER;
    if duel.phase() == DuelPhase::Moving(player) || Arena::half(player).contains(cell) {
        let fill = colour(app, player).gamma_multiply(0.45);
        for cell in duel.held().map_or(vec![cell], |piece| piece.cells(cell, player)) {
            painter.rect_filled(cell_rect(cell).shrink(1.0), rounding, fill);
        }
    }
}
