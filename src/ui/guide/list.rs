//! A list of kinds of objects, each with its living picture and its rarity, in either order and filtered by kind.

use std::cmp::Reverse;

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, Color32, Rect, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::picture::{kind, living_picture, name};
use crate::app::guide::Rarity;
use crate::census::{Kind, Species};
use crate::life::Rule;
use crate::text::{Describe, Language, tr};
use crate::ui::icons;
use crate::ui::theme::{self, Colours, GAP};
use crate::ui::widgets::{Button, button_grid, is_pressed, note, segmented, surface};

const ROW_HEIGHT: f32 = 66.0;
const PADDING: f32 = 5.0;
/// A search of symmetric soups finds thousands of kinds.
const MOST_ROWS: usize = 500;
const KINDS: [(Option<Kind>, &str, &str); 5] = [
    (None, icons::PATTERNS, "guide-all"),
    (Some(Kind::Still), icons::PAUSE, "guide-still-lifes"),
    (Some(Kind::Oscillator), icons::CLOCKWISE, "guide-oscillators"),
    (Some(Kind::Spaceship), icons::NEXT, "guide-spaceships"),
    (Some(Kind::Growing), icons::PLOT, "guide-growing"),
];

pub struct Row<'a> {
    pub species: &'a Species,
    pub count: Option<u64>,
    /// It was visited last, and says this in place of its kind.
    pub visit: Option<String>,
}

#[derive(Default)]
pub struct SpeciesList {
    pub is_rarest_first: bool,
    kind: Option<Kind>,
}

impl SpeciesList {
    pub fn choose_order(&mut self, ui: &mut Ui, lang: Language) {
        let orders = [(false, lang.text("guide-commonest-first")), (true, lang.text("guide-rarest-first"))];
        segmented(ui, &mut self.is_rarest_first, &orders);
    }

    /// Every kind is offered, so that nothing moves when the first of one turns up.
    pub fn choose_kind(&mut self, ui: &mut Ui, lang: Language) {
        let buttons = KINDS.map(|(kind, icon, key)| {
            (Button::stacked(icon, lang.text(key)).quiet().selected(kind == self.kind), kind)
        });
        let pressed = ui.scope(|ui| {
            ui.spacing_mut().item_spacing = Vec2::ZERO;
            button_grid(ui, KINDS.len(), buttons)
        });
        self.kind = pressed.inner.unwrap_or(self.kind);
    }

    /// Returns the index in `rows` of the one that was pressed.
    pub fn show(&self, ui: &mut Ui, lang: Language, rule: Rule, rows: &[Row]) -> Option<usize> {
        let is_listed = |(_, row): &(usize, &Row)| self.kind.is_none_or(|kind| kind == row.species.kind());
        let mut listed = Vec::from_iter(rows.iter().enumerate().filter(is_listed));
        if self.is_rarest_first {
            listed.sort_by_cached_key(|(_, row)| (Reverse(Rarity::of(row.species, rule)), row.count));
        } else {
            listed.sort_by_key(|(_, row)| Reverse(row.count));
        }
        if listed.is_empty() && !rows.is_empty() {
            note(ui, &lang.text("guide-none-of-kind"));
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        let mut pressed = None;
        for &(index, row) in listed.iter().take(MOST_ROWS) {
            pressed = row.show(ui, lang, rule).then_some(index).or(pressed);
        }
        if listed.len() > MOST_ROWS {
            note(ui, &tr!(lang, "guide-more-kinds", kinds = listed.len() - MOST_ROWS));
        }
        pressed
    }
}

impl Row<'_> {
    fn show(&self, ui: &mut Ui, lang: Language, rule: Rule) -> bool {
        let (Self { species, count, visit }, colours) = (self, Colours::of(ui));
        // A press belongs to the object, even if a new row pushes it down meanwhile.
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
        let response = ui.interact(rect, ui.scope_id().with(species.apgcode()), Sense::click());
        let (rarity, count) = (Rarity::of(species, rule), count.map(|count| lang.number(count)));
        response
            .widget_info(|| WidgetInfo::selected(Role::Button, true, visit.is_some(), name(species, lang)));
        ui.ctx().accesskit_node_builder(response.id, |node| {
            let facts = count.clone().into_iter().chain(rarity.map(|it| it.describe(lang)));
            node.set_description(Vec::from_iter(facts).join(", "))
        });
        surface(ui, &response, rect, if visit.is_some() { colours.chosen() } else { Color32::TRANSPARENT });
        let is_pressed = is_pressed(&response, species.apgcode());
        if !ui.is_rect_visible(rect) {
            return is_pressed;
        }
        let picture = Rect::from_min_size(rect.min, Vec2::splat(ROW_HEIGHT)).shrink(PADDING);
        living_picture(ui, picture, species, rule);
        let (bold, small) = (theme::bold(theme::BODY), theme::small(ui, theme::SMALL));
        let top = rect.top() + if rarity.is_some() { 6.0 } else { 14.0 };
        let (left, right) = (picture.right() + GAP + 2.0, rect.right() - GAP);
        let number = ui.painter().text(
            [right, top].into(),
            Align2::RIGHT_TOP,
            count.unwrap_or_default(),
            bold.clone(),
            colours.text,
        );
        let lines = [
            (name(species, lang), bold, colours.text, 0.0, number.left() - GAP),
            (visit.clone().unwrap_or_else(|| kind(species, lang)), small.clone(), colours.weak, 21.0, right),
            (
                rarity.map(|it| it.describe(lang)).unwrap_or_default(),
                small,
                rarity_ink(ui, rarity),
                38.0,
                right,
            ),
        ];
        for (text, font, ink, drop, end) in lines {
            let wrap = TextWrapping::truncate_at_width(end - left);
            let line =
                ui.painter().layout_job(LayoutJob { wrap, ..LayoutJob::simple_singleline(text, font, ink) });
            ui.painter().galley([left, top + drop].into(), line, ink);
        }
        is_pressed
    }
}

pub fn rarity_ink(ui: &Ui, rarity: Option<Rarity>) -> Color32 {
    if rarity.is_some_and(Rarity::is_notable) { Colours::of(ui).warning } else { Colours::of(ui).weak }
}
