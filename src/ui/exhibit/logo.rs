//! The house's logo, which keeps its corner whatever is on.

use std::sync::Arc;

use egui::{
    Color32, ColorImage, Context, LayerId, Pos2, Rect, TextureHandle, TextureOptions, Vec2, pos2, vec2,
};

use crate::app::App;
use crate::exhibit::Logo;
use crate::ui::widgets::colour;
use crate::ui::{stage, theme};
use crate::view::Rgb;

/// As shares of the screen's shorter side: the most room that it takes, and its distance from the edges.
const ROOM: Vec2 = vec2(0.3, 0.074);
const EDGE: f32 = 0.016;
/// Ink with less contrast to the ground gets a plate of its own.
const LEAST_CONTRAST: f32 = 3.0;

#[derive(Default)]
pub struct LogoPainter(Option<(Arc<Logo>, TextureHandle)>);

/// With its plate. It shrinks only to stay beside a game on the stage.
pub fn place(ctx: &Context, app: &App, logo: &Logo) -> Rect {
    let (screen, pixels) = (ctx.content_rect(), vec2(logo.image.width() as f32, logo.image.height() as f32));
    let side = screen.size().min_elem();
    let rim = Vec2::splat(2.0 * padding(ctx, logo));
    let beside = stage::margin(app, screen).map_or(f32::INFINITY, |margin| margin - 2.0 * EDGE * side);
    let room = (ROOM * side).min(vec2(beside, f32::INFINITY));
    let size = pixels * ((room - rim) / pixels).min_elem().max(0.0) + rim;
    Rect::from_min_size(screen.min + vec2(EDGE * side, (EDGE + ROOM.y / 2.0) * side - size.y / 2.0), size)
}

fn padding(ctx: &Context, logo: &Logo) -> f32 {
    logo.ink.map_or(0.0, |_| ctx.content_rect().size().min_elem() * EDGE / 2.0)
}

impl LogoPainter {
    pub fn paint(&mut self, ctx: &Context, app: &App, logo: &Arc<Logo>) {
        self.0.take_if(|(known, _)| !Arc::ptr_eq(known, logo));
        let (_, texture) = self.0.get_or_insert_with(|| {
            let size = [logo.image.width() as usize, logo.image.height() as usize];
            let image = ColorImage::from_rgba_unmultiplied(size, logo.image.as_raw());
            (logo.clone(), ctx.load_texture("logo", image, TextureOptions::LINEAR))
        });
        let (painter, place) = (ctx.layer_painter(LayerId::background()), place(ctx, app, logo));
        if let Some(ink) = logo.ink {
            let plates = [app.look().palette.colours().ground, Rgb::hex(0xffffff), Rgb::hex(0x101418)];
            let plate = plates.into_iter().find(|plate| plate.contrast(ink) >= LEAST_CONTRAST);
            painter.rect_filled(place, theme::CONTROL_RADIUS / 2, colour(plate.unwrap_or(plates[1])));
        }
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        painter.image(texture.id(), place.shrink(padding(ctx, logo)), whole, Color32::WHITE);
    }
}
