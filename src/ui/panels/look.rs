//! How the field is drawn: palette, cell shape, and what the colours tell.

use egui::accesskit::Role;
use egui::{Align2, Color32, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2};

use crate::text::Language;
use crate::ui::controls::Controls;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::{colour, heading, image_space, is_pressed, note, segmented, surface, switch};
use crate::view::{CellShape, Palette};

pub fn look(ui: &mut Ui, controls: &mut Controls) {
    let lang = controls.lang;
    controls.settings(|settings| {
        let look = &mut settings.look;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            let width = ui.available_width() / Palette::ALL.len() as f32;
            for palette in Palette::ALL {
                if swatch(ui, lang, palette, look.palette == palette, width) {
                    look.palette = palette;
                }
            }
        });
        let shapes = [(CellShape::Squares, "ui-shape-tiles"), (CellShape::Dots, "ui-shape-dots")];
        segmented(ui, &mut look.shape, &shapes.map(|(shape, key)| (shape, lang.text(key))));
        ui.spacing_mut().item_spacing.y = 2.0;
        heading(ui, &lang.text("ui-colours-tell"));
        switch(ui, &lang.text("ui-colour-by-age"), &mut look.colour_by_age);
        if look.colour_by_age {
            legend(ui, lang, look.palette);
        }
        switch(ui, &lang.text("ui-cooling-map"), &mut look.cooling_map);
        switch(ui, &lang.text("ui-trails"), &mut look.trails);
        switch(ui, &lang.text("ui-preview"), &mut look.preview);
        switch(ui, &lang.text("ui-activity"), &mut look.activity);
        note(ui, &lang.text("ui-activity-note"));
        switch(ui, &lang.text("ui-reduced-motion"), &mut look.reduced_motion);
    });
}

/// A glider in the palette's colours, with its name. Returns whether it was pressed.
fn swatch(ui: &mut Ui, lang: Language, palette: Palette, is_chosen: bool, width: f32) -> bool {
    let name = lang.text(&format!("ui-palette-{}", palette.id()));
    let (rect, response) = ui.allocate_exact_size(vec2(width, width + 18.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, &name));
    surface(ui, &response, rect, Color32::TRANSPARENT);
    let (theme, colours, painter) = (Colours::of(ui), palette.colours(), ui.painter());
    let tile = Rect::from_min_size(rect.min, Vec2::splat(width)).shrink(5.0);
    let outline = if is_chosen { Stroke::new(2.0, theme.accent) } else { Stroke::new(1.0, theme.line) };
    painter.rect(tile, 10, colour(colours.ground), outline, StrokeKind::Inside);
    let cell = tile.width() / 5.0;
    for (x, y, age) in [(0.0, -1.0, 7), (1.0, 0.0, 5), (-1.0, 1.0, 0), (0.0, 1.0, 2), (1.0, 1.0, 3)] {
        let place = Rect::from_center_size(tile.center() + vec2(x, y) * cell, Vec2::splat(cell - 1.5));
        painter.rect_filled(place, 2, colour(colours.ages[age]));
    }
    let ink = if is_chosen { theme.accent } else { theme.weak };
    let foot = rect.center_bottom() - vec2(0.0, 4.0);
    painter.text(foot, Align2::CENTER_BOTTOM, name, theme::small(ui, 12.0), ink);
    is_pressed(&response, palette.id())
}

/// The shades of age, from newborn to settled.
pub fn legend(ui: &mut Ui, lang: Language, palette: Palette) {
    let (young, old) = (lang.text("ui-age-young"), lang.text("ui-age-old"));
    let (rect, _) = image_space(ui, vec2(ui.available_width(), 40.0), &format!("{young} → {old}"));
    let ages = palette.colours().ages;
    let step = (rect.width() + 3.0) / ages.len() as f32;
    for (age, shade) in ages.into_iter().enumerate() {
        let corner = pos2(rect.left() + step * age as f32, rect.top());
        ui.painter().rect_filled(Rect::from_min_size(corner, vec2(step - 3.0, 14.0)), 4, colour(shade));
    }
    for (text, anchor) in [(young, Align2::LEFT_BOTTOM), (old, Align2::RIGHT_BOTTOM)] {
        let place = anchor.pos_in_rect(&rect.shrink2(vec2(0.0, 4.0)));
        ui.painter().text(place, anchor, text, theme::small(ui, theme::SMALL), Colours::of(ui).weak);
    }
}
