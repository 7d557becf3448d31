//! One pattern or rule of the library in a list: picture, name, line and credit.

use egui::accesskit::Role;
use egui::{Color32, Rect, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::cpu::VectorEngine;
use crate::library::{Entry, Group};
use crate::life::{Cells, Edge, Engine, EngineError, Grid, Pattern, Size};
use crate::ui::controls::Controls;
use crate::ui::theme::{self, Colours, TOUCH};
use crate::ui::widgets::{is_pressed, surface, thumbnail};
use crate::view::Lattice;

const PICTURE_SIDE: f32 = 64.0;
const PADDING: f32 = 8.0;

/// Returns the row's rectangle and whether it was pressed. `has_button` leaves room for one by the name.
pub fn entry_row(ui: &mut Ui, controls: &Controls, entry: &'static Entry, has_button: bool) -> (Rect, bool) {
    let colours = Colours::of(ui);
    let is_shown = controls.app.sim().origin().entry() == Some(entry);
    let width = ui.available_width();
    let text_left = PICTURE_SIDE + 2.5 * PADDING;
    let wrap = width - text_left - if has_button { TOUCH } else { PADDING };
    let name = entry.name(controls.lang);
    let lines = [
        (Some(name.clone()), theme::bold(theme::BODY), if is_shown { colours.accent } else { colours.text }),
        (Some(entry.line(controls.lang)), theme::small(ui, theme::SMALL), colours.weak),
        (footnote(entry), theme::small(ui, 12.0), colours.blue),
    ];
    let lay_out =
        |(text, font, ink): (Option<String>, _, _)| Some(ui.painter().layout(text?, font, ink, wrap));
    let lines: Vec<_> = lines.into_iter().filter_map(lay_out).collect();
    let text_height: f32 = lines.iter().map(|line| line.size().y + 2.0).sum();

    let size = vec2(width, text_height.max(PICTURE_SIDE) + 2.0 * PADDING);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_shown, &name));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(lines[1].text()));
    surface(ui, &response, rect, if is_shown { colours.chosen() } else { Color32::TRANSPARENT });
    let picture = Rect::from_min_size(rect.min + Vec2::splat(PADDING), Vec2::splat(PICTURE_SIDE));
    thumbnail(ui, picture, &entry.id, || portrait(entry));
    let mut corner = rect.left_center() + vec2(text_left, 1.0 - text_height / 2.0);
    for line in lines {
        let height = line.size().y;
        ui.painter().galley(corner, line, colours.text);
        corner.y += height + 2.0;
    }
    (rect, is_pressed(&response, name))
}

/// The discoverer, after the notation if the entry is a rule.
fn footnote(entry: &Entry) -> Option<String> {
    let notation = (entry.group == Group::Rule).then(|| entry.rule.to_string());
    // The year keeps to the name before it.
    let with_year = |(names, year)| format!("{names}\u{a0}{year}");
    let credit = entry.credit.as_ref().map(|it| it.rsplit_once(' ').map_or(it.clone(), with_year));
    let parts = notation.into_iter().chain(credit);
    parts.reduce(|notation, credit| format!("{notation} · {credit}"))
}

/// A pattern looks like itself. The starts of rules are mostly soups and look alike, until they have run.
fn portrait(entry: &Entry) -> (Pattern, Lattice) {
    let pattern = entry.pattern();
    let grown = (entry.group == Group::Rule && entry.rule.table().is_none())
        .then(|| grown(entry, &pattern).ok())
        .flatten();
    let lattice = Lattice::of(entry.rule);
    (grown.filter(|grown| grown.population() > 0).unwrap_or(pattern), lattice)
}

fn grown(entry: &Entry, start: &Pattern) -> Result<Pattern, EngineError> {
    let grid = Grid::new(Size::square(if entry.rule.range().is_some() { 64 } else { 28 }), Edge::Torus);
    let mut engine = VectorEngine::without_ages(grid, entry.rule)?;
    engine.load(&Cells::centred(start))?;
    engine.advance(14)?;
    engine.read(grid.region())
}
