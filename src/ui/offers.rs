//! The games that the exhibit offers, each with a line that says what it is.

use egui::accesskit::Role;
use egui::{Align2, Area, Context, Id, Rect, Sense, Ui, WidgetInfo, pos2, vec2};

use super::controls::Controls;
use super::icons;
use super::theme::{self, Colours, GAP};
use super::widgets::{icon, is_pressed, stand, surface};
use crate::app::{Panel, UiCommand};

/// The panel, its icon, and the keys of its name and its line.
type Offer = (Panel, &'static str, &'static str, &'static str);

const OFFERS: [Offer; 4] = [
    (Panel::Explainer, icons::EXPLAIN, "exhibit-offer-explainer", "exhibit-offer-explainer-line"),
    (Panel::Nim, icons::NIM, "exhibit-offer-nim", "exhibit-offer-nim-line"),
    (Panel::Duel, icons::DUEL, "exhibit-offer-duel", "exhibit-offer-duel-line"),
    (Panel::Puzzles, icons::PUZZLE, "exhibit-offer-puzzles", "exhibit-offer-puzzles-line"),
];
const TILE_WIDTHS: [f32; 2] = [290.0, 340.0];
const ICON_ROOM: f32 = 62.0;

/// Shows them at the bottom of `room`, and returns their top.
pub fn show(ctx: &Context, controls: &mut Controls, room: Rect) -> f32 {
    let is_offered = |offer: &Offer| controls.app.allows(&UiCommand::OpenPanel(offer.0).into());
    let offers: Vec<Offer> = OFFERS.into_iter().filter(is_offered).collect();
    if offers.is_empty() {
        return room.bottom();
    }
    let frame = Colours::for_theme(ctx.theme()).floating().inner_margin(GAP);
    let inside = room.width() - frame.total_margin().sum().x + GAP;
    let fitting = ((inside / (TILE_WIDTHS[0] + GAP)) as usize).max(1);
    let columns = offers.len().div_ceil(offers.len().div_ceil(fitting));
    let width = (inside / columns as f32 - GAP).floor().min(TILE_WIDTHS[1]);
    let area =
        Area::new(Id::unique("offers")).role(Role::Toolbar).accessible_name(controls.text("exhibit-offers"));
    let place = stand(ctx, area, frame, room, |ui| {
        for row in offers.chunks(columns) {
            ui.horizontal(|ui| row.iter().for_each(|&offer| tile(ui, controls, offer, width)));
        }
    });
    place.top() - GAP
}

fn tile(ui: &mut Ui, controls: &mut Controls, (panel, glyph, name, line): Offer, width: f32) {
    let (colours, name, line) = (Colours::of(ui), controls.text(name), controls.text(line));
    let [name_size, line_size, height] =
        if theme::is_phone(ui) { [16.0, 14.0, 48.0] } else { [23.0, 18.0, 72.0] };
    let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::click());
    let label = format!("{name}: {line}");
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
    surface(ui, &response, rect, colours.chosen());
    icon(ui, rect.left_center() + vec2(ICON_ROOM / 2.0, 0.0), glyph, height / 2.0, colours.accent);
    let start = pos2(rect.left() + ICON_ROOM, rect.center().y + 2.0);
    for (text, font, anchor, ink) in [
        (name, theme::bold(name_size), Align2::LEFT_BOTTOM, colours.accent),
        (line, theme::regular(line_size), Align2::LEFT_TOP, colours.text),
    ] {
        // A curator's translation may be longer than ours.
        let natural = ui.painter().layout_no_wrap(text.clone(), font.clone(), ink).size().x;
        let size = (font.size * ((width - ICON_ROOM - GAP) / natural).min(1.0)).floor().max(1.0);
        ui.painter().text(start, anchor, text, egui::FontId::new(size, font.family), ink);
    }
    if is_pressed(&response, label) {
        controls.send(UiCommand::OpenPanel(panel));
    }
}
