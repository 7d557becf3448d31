//! Small things that several diagrams paint.

use egui::accesskit::Role;
use egui::{Align2, Color32, FontId, Pos2, Rect, Response, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::ui::theme::{self, Colours};
use crate::view::Rgb;

/// A colour of the field's palette.
pub fn colour(Rgb([red, green, blue]): Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// Room for a diagram, which a screen reader calls `name`.
pub fn image_space(ui: &mut Ui, size: Vec2, name: &str) -> (Rect, Response) {
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
    (rect, response)
}

pub fn centred_text(ui: &Ui, centre: Pos2, text: impl ToString, font: FontId, ink: Color32) {
    ui.painter().text(centre, Align2::CENTER_CENTER, text, font, ink);
}

/// The arrow from one generation to the next.
pub fn arrow(ui: &Ui, centre: Pos2) {
    centred_text(ui, centre, "→", theme::regular(theme::BODY), Colours::of(ui).weak);
}

/// An icon, centred by its ink: the font's glyphs stand to the left of the middle of their boxes.
pub fn icon(ui: &Ui, centre: Pos2, icon: &str, size: f32, ink: Color32) {
    let glyph = ui.painter().layout_no_wrap(icon.to_owned(), theme::regular(size), ink);
    ui.painter().galley(centre - vec2(glyph.mesh_bounds.center().x, glyph.size().y / 2.0), glyph, ink);
}

/// An icon in a row of labels. As a label of its own, a screen reader would try to read it.
pub fn inline_icon(ui: &mut Ui, glyph: &str, size: f32, ink: Color32) {
    let (_, place) = ui.allocate_space(vec2(size, size));
    icon(ui, place.center(), glyph, size, ink);
}
