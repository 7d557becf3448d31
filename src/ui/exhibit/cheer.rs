//! A win is an event: gliders fly apart from a banner. Nothing in it flashes, and touches pass through.

use egui::{Align2, Area, Context, Id, Label, LayerId, Order, Rect, RichText, Vec2, vec2};

use crate::app::App;
use crate::library::lesson::Specimen;
use crate::life::Size;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::float;

const GLIDERS: usize = 56;
/// Successive directions are this far apart, which spreads any number of them evenly.
const GOLDEN_ANGLE: f32 = 2.399_963;
const GENERATIONS: f32 = 11.0;
/// The share of the cheer that it takes to fade in, and to fade out.
const FADE: f32 = 0.1;

/// `progress` goes from 0 to 1.
pub fn show(ctx: &Context, app: &App, progress: f32) {
    let (colours, screen) = (Colours::for_theme(ctx.theme()), ctx.content_rect());
    let opacity = (progress.min(1.0 - progress) / FADE).min(1.0);
    let painter = ctx.layer_painter(LayerId::new(Order::Foreground, Id::unique("gliders")));
    let glider =
        Specimen::of("glider", Size::square(12)).after((progress * GENERATIONS) as u64).cells().trimmed();
    for index in (0..GLIDERS).filter(|_| !app.look().reduced_motion) {
        let direction = Vec2::angled(index as f32 * GOLDEN_ANGLE);
        let pace = 0.25 + 0.75 * (index as f32 / GLIDERS as f32).sqrt();
        let centre = screen.center() + direction * pace * progress.sqrt() * screen.size().length() * 0.55;
        let side = screen.size().min_elem() / 70.0 * (0.6 + pace);
        let ink = [colours.accent, colours.warning, colours.blue][index % 3].gamma_multiply(opacity);
        for (x, y, _) in glider.cells() {
            // Each is mirrored so that it heads the way it flies.
            let offset =
                vec2((x as f32 - 1.0) * direction.x.signum(), (y as f32 - 1.0) * direction.y.signum());
            painter.rect_filled(
                Rect::from_center_size(centre + offset * side, Vec2::splat(0.88 * side)),
                side / 5.0,
                ink,
            );
        }
    }

    let text = app.language().text("exhibit-won");
    let area =
        Area::new(Id::unique("cheer")).order(Order::Tooltip).interactable(false).accessible_name(&text);
    let frame =
        colours.floating().fill(colours.accent).inner_margin(vec2(36.0, 14.0)).multiply_with_opacity(opacity);
    let text = RichText::new(text).font(theme::bold((screen.width() / 10.0).round().min(72.0)));
    float(ctx, area.anchor(Align2::CENTER_CENTER, Vec2::ZERO), frame, |ui| {
        ui.add(Label::new(text.color(colours.on_accent.gamma_multiply(opacity))).extend());
    });
    ctx.request_repaint();
}
