//! Prepares egui for the overlay.

use egui::Context;

use super::theme;
use super::touch::FingerPointer;
use super::widgets::DoubleTaps;

/// Gives a new context the theme, and our reading of fingers. Call it before the first frame.
pub fn install(ctx: &Context) {
    theme::install(ctx);
    // In this order, since the second reads the pointer that the first makes.
    ctx.add_plugin(FingerPointer::default());
    ctx.add_plugin(DoubleTaps::default());
}
