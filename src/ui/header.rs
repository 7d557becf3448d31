//! The field's name and the counters, along the top.

use egui::accesskit::Role;
use egui::{
    Align, Align2, Area, Color32, Context, FontId, Frame, Id, Label, Layout, Margin, Pos2, Rect, RichText,
    Sense, Ui, UiBuilder, WidgetInfo, vec2,
};
use glam::DVec2;

use super::controls::Controls;
use super::theme::{self, CONTROL_RADIUS, MARGIN, TOUCH};
use super::widgets::{self, Button};
use super::{icons, plot};
use crate::app::{App, Command, Panel, UiCommand};
use crate::setup::Topology;
use crate::sim::Rates;
use crate::text::{Describe, Language, tr};

const PADDING: Margin = Margin::symmetric(14, 8);
const DIGITS_SIZE: f32 = 24.0;
const LONG_DIGITS_SIZE: f32 = 17.0;
const ROOM_FOR_ALL_DIGITS: f32 = 620.0;
const LEAST_COUNTER_WIDTH: f32 = 84.0;
const SPARKLINE_WIDTH: f32 = 104.0;
const COLUMN_GAP: f32 = 18.0;
/// The title would like about this much, and the sparkline gives way to it.
const TITLE_WIDTH: f32 = 300.0;
const TITLE_WITH_RATES_WIDTH: f32 = 520.0;
const LEAST_TITLE_WIDTH: f32 = 220.0;
/// On the plane, about so many cells are computed for each that lives.
const CELLS_PER_LIVE_CELL: f64 = 32.0;

#[derive(Default)]
pub struct Header {
    /// The widths of the counters only grow during a run, or a population around 1,000 would shake them.
    counter_widths: [f32; 2],
    last_generation: u64,
}

impl Header {
    pub const HEIGHT: f32 = 64.0;

    /// Shows the counters at the top of `room`, and returns their place. In a low window they stand on the
    /// left and do without the curve, so that a panel on the right can have the full height.
    pub fn counters(&mut self, ctx: &Context, controls: &mut Controls, room: Rect, is_low: bool) -> Rect {
        let (app, lang) = (controls.app, controls.lang);
        let (generation, population) = app.sim().counters();
        // Where two long numbers have no room, their sizes must do.
        let limit = 10_u128.pow(if room.width() < ROOM_FOR_ALL_DIGITS { 9 } else { 21 });
        let write = |value| lang.number_below(limit, value);
        let counters = [("ui-generation", Some(generation.into())), ("ui-population", population)]
            .map(|(key, value)| (lang.text(key), value.map_or("…".into(), write)));
        if generation < std::mem::replace(&mut self.last_generation, generation) {
            self.counter_widths = Default::default();
        }
        for ((_, digits), width) in counters.iter().zip(&mut self.counter_widths) {
            let font = digits_font(digits);
            let text = ctx.fonts_mut(|fonts| fonts.layout_no_wrap(digits.clone(), font, Color32::WHITE));
            *width = width.max(text.size().x.ceil()).max(LEAST_COUNTER_WIDTH);
        }
        let mut width = self.counter_widths.iter().sum::<f32>() + COLUMN_GAP + PADDING.sum().x;
        let spare = room.width() - width;
        let title_width = if shown_rates(app).is_some() { TITLE_WITH_RATES_WIDTH } else { TITLE_WIDTH };
        let about_width = if about(app).is_some() { TOUCH + MARGIN } else { 0.0 };
        let kept_free = if spare >= LEAST_TITLE_WIDTH + MARGIN { title_width } else { about_width };
        let has_sparkline = !is_low && spare - kept_free >= SPARKLINE_WIDTH + COLUMN_GAP;
        width += if has_sparkline { SPARKLINE_WIDTH + COLUMN_GAP } else { 0.0 };

        let corner = if is_low { Align2::LEFT_TOP } else { Align2::RIGHT_TOP };
        let place = corner.align_size_within_rect(vec2(width, Self::HEIGHT), room);
        let area =
            Area::new(Id::unique("counters")).role(Role::Group).accessible_name(lang.text("ui-counters"));
        area.fixed_pos(place.min).constrain(false).show(ctx, |ui| {
            let command = UiCommand::TogglePanel(Panel::Population).into();
            let sense = if app.allows(&command) && !app.panels().shows_few() {
                Sense::click()
            } else {
                Sense::hover()
            };
            let (rect, response) = ui.allocate_exact_size(vec2(width, Self::HEIGHT), sense);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, lang.text("ui-population-plot")));
            widgets::surface(ui, &response, rect, veil(app, rect));
            if widgets::is_pressed(&response, "counters") {
                controls.send(command);
            }
            let mut column = rect - PADDING;
            if has_sparkline {
                let place = column.with_max_x(column.left() + SPARKLINE_WIDTH).shrink2(vec2(0.0, 6.0));
                plot::sparkline(ui, place, app.sim().populations());
                column.min.x += SPARKLINE_WIDTH + COLUMN_GAP;
            }
            for ((name, digits), width) in counters.iter().zip(self.counter_widths) {
                counter(ui, column.with_max_x(column.left() + width), name, digits);
                column.min.x += width + COLUMN_GAP;
            }
        });
        place
    }
}

/// The colour of what lies under `place`, so that the header hides the cells under it and has no visible box.
fn veil(app: &App, place: Rect) -> Color32 {
    let is_on_field = |at: Pos2| {
        let cell = app.camera().cell_at(DVec2::new(at.x.into(), at.y.into()));
        app.sim().grid().region().contains(cell)
    };
    let colours = app.look().palette.colours();
    let probes = [place.left_center(), place.center(), place.right_center()];
    let [red, green, blue] =
        if probes.into_iter().any(is_on_field) { colours.ground } else { colours.outside }.0;
    Color32::from_rgba_unmultiplied(red, green, blue, 238)
}

fn digits_font(digits: &str) -> FontId {
    theme::bold(if digits.len() > 15 { LONG_DIGITS_SIZE } else { DIGITS_SIZE })
}

fn counter(ui: &mut Ui, rect: Rect, name: &str, digits: &str) {
    let mut ui = ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Max)));
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.add(Label::new(RichText::new(name).small().weak()).extend());
    ui.add(Label::new(RichText::new(digits).font(digits_font(digits))).extend());
}

/// At a visitor's pace, the measured speed would only repeat the slider.
fn shown_rates(app: &App) -> Option<Rates> {
    let sim = app.sim();
    let cells = sim
        .grid()
        .size()
        .map_or(sim.count().population as f64 * CELLS_PER_LIVE_CELL, |size| size.cells() as f64);
    sim.rates().filter(|_| sim.speed().per_second() * cells > 1e7)
}

/// What opens the notes of the field's file, if it has any.
fn about(app: &App) -> Option<Command> {
    Some(UiCommand::TogglePanel(Panel::About).into())
        .filter(|it| app.sim().origin().about().is_some() && app.allows(it))
}

/// Shows the title at the top left of `room`, if it fits. The name of an exhibit's `house` stands in for the field's.
pub fn title(ctx: &Context, controls: &mut Controls, mut room: Rect, house: Option<&str>) {
    if room.width() < TOUCH || house == Some("") {
        return;
    }
    let (app, lang) = (controls.app, controls.lang);
    let (grid, rule) = (app.sim().grid(), app.sim().rule());
    let sides = grid.to_string().replace('x', " × ");
    let mut facts = match Topology::of(grid) {
        Topology::Torus => format!("{rule} · {sides} · {}", lang.text("ui-edge-torus")),
        Topology::Wall => format!("{rule} · {sides} · {}", lang.text("ui-edge-wall")),
        twisted @ Topology::Twisted(_) => {
            format!("{rule} · {sides} · {}", lang.text(&format!("plane-choice-{}", twisted.name())))
        }
        Topology::Plane => format!("{rule} · {}", lang.text("plane-name")),
    };
    if let Some(rates) = shown_rates(app) {
        facts = format!("{facts} · {}", describe_rates(rates, lang));
    }
    let has_room = room.width() >= LEAST_TITLE_WIDTH;
    if let Some(command) = about(app) {
        // Before the title, whose width changes with the measured speed.
        let area =
            Area::new(Id::unique("about")).fixed_pos(room.min + vec2(0.0, (Header::HEIGHT - TOUCH) / 2.0));
        let button = Button::icon_only(icons::INFO, lang.text("ui-about"));
        area.show(ctx, |ui| {
            controls.button(ui, (button.selected(app.panels().is_open(Panel::About)), command))
        });
        room.min.x += TOUCH;
    }
    if !has_room {
        return;
    }
    Area::new(Id::unique("title")).interactable(false).fixed_pos(room.min).show(ctx, |ui| {
        let veil = veil(app, Rect::from_min_size(room.min, vec2(LEAST_TITLE_WIDTH, Header::HEIGHT)));
        Frame::new().fill(veil).corner_radius(CONTROL_RADIUS).inner_margin(PADDING).show(ui, |ui| {
            ui.set_max_width((room.width() - PADDING.sum().x).max(1.0));
            ui.set_min_height(Header::HEIGHT - PADDING.sum().y);
            ui.spacing_mut().item_spacing.y = 2.0;
            let name = house.map_or_else(|| app.sim().origin().describe(lang), String::from);
            ui.add_space(if house.is_some() { 10.0 } else { 0.0 });
            ui.add(
                Label::new(RichText::new(widgets::in_screen_order(&name)).font(theme::bold(22.0))).truncate(),
            );
            if house.is_none() {
                ui.add(Label::new(RichText::new(facts).small().weak()).truncate());
            }
        });
    });
}

/// "1,200 generations/s · 20.1 billion cells/s"
pub fn describe_rates(rates: Rates, lang: Language) -> String {
    let Rates { generations_per_second: generations, cell_updates_per_second: updates } = rates;
    let generations = if generations < 1e7 {
        lang.decimal(generations, usize::from(generations < 100.0))
    } else {
        lang.power_of_ten(generations)
    };
    // Far beyond any hardware, generations are skipped, and cells are not updated one by one.
    if !(1.0..1e14).contains(&updates) {
        return tr!(lang, "ui-generation-rate", generations);
    }
    let units = [(1e12, "ui-trillion"), (1e9, "ui-billion"), (1e6, "ui-million")];
    let updates = match units.into_iter().find(|&(unit, _)| updates >= unit) {
        Some((unit, key)) => tr!(lang, key, count = lang.decimal(updates / unit, 1)),
        None => lang.decimal(updates, 0),
    };
    tr!(lang, "ui-rates", generations = generations, updates = updates)
}
