//! The words over a scene.

use egui::{Align2, Area, Context, Id, Label, Margin, RichText, Theme, vec2};

use crate::app::exhibit::Scene;
use crate::text::Language;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::float;

const EDGE_POINTS: f32 = 32.0;
const CARD_POINTS: f32 = 620.0;

pub fn show(ctx: &Context, scene: &Scene, opacity: f32, lang: Language) {
    // The last visitor may have left the paper theme behind.
    ctx.set_theme(Theme::Dark);
    let colours = Colours::for_theme(Theme::Dark);
    let screen = ctx.content_rect();
    // On a small screen the words must leave some field to look at.
    let size = (screen.size().min_elem() / 864.0).clamp(0.7, 1.0);
    let area = |name: &str, corner: Align2| {
        let offset = -corner.to_sign() * EDGE_POINTS * size;
        Area::new(Id::unique(name)).interactable(false).fade_in(false).anchor(corner, offset)
    };
    let frame = colours.floating().inner_margin(Margin::from(vec2(26.0, 20.0) * size));

    let (title, caption) = (scene.title.get(lang), scene.caption.get(lang));
    let is_upright = screen.height() > screen.width();
    if !title.is_empty() || !caption.is_empty() {
        let corner = if is_upright { Align2::CENTER_BOTTOM } else { Align2::LEFT_BOTTOM };
        area("caption", corner).accessible_name(title).show(ctx, |ui| {
            ui.set_opacity(opacity);
            frame.show(ui, |ui| {
                ui.set_width((CARD_POINTS * size).min(screen.width() - 4.0 * EDGE_POINTS * size));
                let lines = [(title, theme::bold(34.0 * size)), (caption, theme::regular(22.0 * size))];
                for (text, font) in lines.into_iter().filter(|(text, _)| !text.is_empty()) {
                    ui.label(RichText::new(text).font(font).color(colours.text));
                }
            });
        });
    }
    let invitation = lang.text("exhibit-invitation");
    let has_room_below = screen.width() > (CARD_POINTS + 560.0) * size;
    let corner = if has_room_below { Align2::RIGHT_BOTTOM } else { Align2::RIGHT_TOP };
    float(ctx, area("invitation", corner).accessible_name(&invitation), frame, |ui| {
        let text = RichText::new(&invitation).font(theme::bold(22.0 * size)).color(colours.accent);
        ui.add(Label::new(text).extend())
    });
}
