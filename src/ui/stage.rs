//! In the exhibit a game has the screen to itself. The window draws it larger meanwhile.

use egui::{Align2, Context, LayerId, Rect, vec2};

use super::widgets::{Slot, colour};
use crate::app::{App, Panel};
use crate::machine::Kind;
use crate::setup::Design;

/// How much of the field's light is taken away.
const DIMMING: f32 = 0.78;
const PANEL_WIDTH: f32 = 700.0;
/// Its pictures grow with the width, and would have to scroll.
const EXPLAINER_WIDTH: f32 = 580.0;
/// Those of the panels under the duel's board and under Nim's machine, on an upright screen.
const DUEL_HEIGHT: f32 = 440.0;
const NIM_HEIGHT: f32 = 500.0;
/// The shares of an upright screen's height between which panels stand: under the logo, and above a grown-up's knees.
const UPRIGHT_SPAN: [f32; 2] = [0.05, 0.8];

/// Whether the field is only a backdrop. The duel is played on it, and Nim may have asked the machine there.
pub fn dims_field(app: &App) -> bool {
    app.staged_game().is_some_and(|game| !needs_field(app, game))
}

fn needs_field(app: &App, game: Panel) -> bool {
    let has_nim_machine = matches!(app.sim().origin().design(), Some(Design::Circuit(Kind::Nim, _)));
    game == Panel::Duel || game == Panel::Nim && has_nim_machine && app.nim().course().is_none()
}

/// The width that a game in the middle leaves on each side of a lying screen.
pub fn margin(app: &App, screen: Rect) -> Option<f32> {
    (dims_field(app) && screen.width() >= screen.height())
        .then(|| (screen.width() - PANEL_WIDTH).max(0.0) / 2.0)
}

pub fn dim(ctx: &Context, app: &App) {
    let veil = colour(app.look().palette.colours().ground).gamma_multiply(DIMMING);
    ctx.layer_painter(LayerId::background()).rect_filled(ctx.viewport_rect(), 0, veil);
}

/// The place of the game's panel in `screen`.
pub fn slot(app: &App, game: Panel, screen: Rect) -> Slot {
    let is_upright = screen.height() > screen.width();
    let width = if game == Panel::Explainer { EXPLAINER_WIDTH } else { PANEL_WIDTH }.min(screen.width());
    let middle = Rect::from_center_size(screen.center(), vec2(width, screen.height()));
    match (needs_field(app, game), is_upright) {
        (true, false) => Slot { room: screen, corner: Align2::RIGHT_CENTER, least_width: 0.0 },
        (true, true) => {
            let height = if game == Panel::Duel { DUEL_HEIGHT } else { NIM_HEIGHT };
            let room = middle.with_min_y(screen.bottom() - height);
            Slot { room, corner: Align2::CENTER_CENTER, least_width: width }
        }
        (_, false) => Slot { room: middle, corner: Align2::CENTER_CENTER, least_width: width },
        (_, true) => {
            let [top, floor] = UPRIGHT_SPAN.map(|share| screen.top() + screen.height() * share);
            let room = middle.with_min_y(top).with_max_y(floor);
            Slot { room, corner: Align2::CENTER_BOTTOM, least_width: width }
        }
    }
}
