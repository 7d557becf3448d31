//! Where the pointer is, going to a place, and bookmarks. Places are in Golly's coordinates.

use std::collections::BTreeMap;

use egui::{Align2, Area, Context, Id, Label, Margin, Rect, RichText, Ui};

use crate::app::{Bookmark, Panel, Tool, ViewCommand};
use crate::life::{Grid, Point};
use crate::text::tr;
use crate::ui::controls::Controls;
use crate::ui::icons;
use crate::ui::theme::{CONTROL_RADIUS, Colours, GAP, TOUCH};
use crate::ui::widgets::{Button, entry, heading, note, problem};

/// On a smaller field nobody gets lost, and the first screen does without coordinates.
const LARGE_FIELD_CELLS: u64 = 256 * 256;
/// A typed place is shown with at least this many points per cell.
const LEAST_SCALE: f64 = 6.0;
const LONGEST_NAME_CHARS: usize = 40;

#[derive(Default)]
pub struct PlacesPanel {
    place: String,
    name: String,
    /// By their rows, which stay while the panel is open, so that a double tap removes only one.
    removed: BTreeMap<usize, Bookmark>,
    last_pass: u64,
}

impl PlacesPanel {
    pub fn show(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let (camera, grid, lang) = (controls.app.camera(), controls.app.sim().grid(), controls.lang);
        let here = grid.region().nearest(camera.middle_cell());
        note(ui, &tr!(lang, "guide-here", place = spelled(here)));
        if controls.has_keyboard() {
            self.go_to(ui, controls, grid);
        }
        heading(ui, &lang.text("guide-bookmarks"));
        let (label, add) = (
            lang.text("guide-bookmark-name"),
            Button::new(lang.text("guide-add-bookmark")).icon(icons::BOOKMARK),
        );
        let is_added = if controls.has_keyboard() {
            entry(ui, &label, &label, &mut self.name, add)
        } else {
            add.show(ui)
        };
        if is_added {
            let name: String =
                std::mem::take(&mut self.name).trim().chars().take(LONGEST_NAME_CHARS).collect();
            let bookmark = Bookmark { name, x: here.x, y: here.y, points_per_cell: camera.pose().scale };
            controls.settings(|settings| settings.bookmarks.push(bookmark));
        }
        self.bookmarks(ui, controls, grid);
    }

    fn bookmarks(&mut self, ui: &mut Ui, controls: &mut Controls, grid: Grid) {
        let (lang, kept, pass) =
            (controls.lang, &controls.app.settings().bookmarks, ui.ctx().cumulative_pass_nr());
        if std::mem::replace(&mut self.last_pass, pass) + 1 < pass {
            self.removed.clear();
        }
        let removed = self.removed.clone();
        for row in 0..kept.len() + removed.len() {
            let index = row - removed.range(..row).count();
            let Some(bookmark) = removed.get(&row).or(kept.get(index)) else { break };
            let place = Point::new(bookmark.x, bookmark.y);
            let name = if bookmark.name.is_empty() {
                spelled(place)
            } else {
                format!("{} · {}", bookmark.name, spelled(place))
            };
            ui.horizontal(|ui| {
                let width = ui.available_width() - TOUCH - GAP;
                if removed.contains_key(&row) {
                    let undo = Button::new(&name).icon(icons::UNDO).named(tr!(lang, "ui-put-back", name));
                    if undo.quiet().width(width).show(ui) {
                        self.removed.remove(&row);
                        controls.settings(|it| it.bookmarks.insert(index.min(kept.len()), bookmark.clone()));
                    }
                    return;
                }
                let go = Button::new(&name).width(width).enabled(grid.region().contains(place));
                controls.button(ui, (go, ViewCommand::FlyTo(place, bookmark.points_per_cell)));
                if Button::icon_only(icons::DELETE, tr!(lang, "ui-remove", name)).quiet().show(ui) {
                    self.removed.insert(row, bookmark.clone());
                    controls.settings(|settings| _ = settings.bookmarks.remove(index));
                }
            });
        }
    }

    fn go_to(&mut self, ui: &mut Ui, controls: &mut Controls, grid: Grid) {
        let cell = |text: &str| parse(text).filter(|&cell| grid.region().contains(cell));
        let go = Button::new(controls.text("ui-go")).enabled(cell(&self.place).is_some());
        if entry(ui, &controls.text("guide-go-to"), &controls.text("guide-place-hint"), &mut self.place, go) {
            let scale = controls.app.camera().pose().scale.max(LEAST_SCALE);
            controls.send_any(cell(&self.place).map(|cell| ViewCommand::FlyTo(cell, scale)));
        }
        if cell(&self.place).is_none() && !self.place.trim().is_empty() {
            let [first, last] = [grid.region().corner, grid.region().end() - 1].map(spelled);
            problem(ui, &tr!(controls.lang, "guide-bad-place", first = first, last = last));
        }
    }
}

/// Without separators of thousands, so that it can be typed as it is read.
fn spelled(place: Point) -> String {
    format!("{}, {}", place.x, place.y)
}

/// Two whole numbers, with or without brackets and the letters x and y.
fn parse(text: &str) -> Option<Point> {
    let text = text.to_lowercase().replace(['−', '–'], "-");
    let words = text.split(|letter: char| letter.is_whitespace() || ",;|/()[]xy=:".contains(letter));
    let numbers: Vec<i64> =
        words.filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let [x, y] = numbers[..] else { return None };
    Some(Point::new(x, y))
}

/// Names the cell under the mouse in the bottom-left corner of `free`.
pub fn coordinates(ctx: &Context, controls: &Controls, free: Rect) {
    let app = controls.app;
    let is_wanted = app.camera().whole_field().cells() >= LARGE_FIELD_CELLS
        || matches!(app.editor().tool(), Tool::Select | Tool::Identify)
        || app.editor().ghost().is_some()
        || app.panels().is_open(Panel::Places);
    let Some(cell) = app.editor().hovered_cell(app.camera()).filter(|_| is_wanted) else { return };
    let frame = Colours::for_theme(ctx.theme())
        .floating()
        .corner_radius(CONTROL_RADIUS)
        .inner_margin(Margin::symmetric(10, 4));
    let area = Area::new(Id::unique("coordinates")).interactable(false).pivot(Align2::LEFT_BOTTOM);
    area.fixed_pos(free.left_bottom()).show(ctx, |ui| {
        frame.show(ui, |ui| ui.add(Label::new(RichText::new(spelled(cell)).small().weak()).extend()))
    });
}

#[test]
fn a_place_is_read_as_people_write_it() {
    for text in ["12,-5", " 12  -5 ", "(12; −5)", "[12, -5]", "X=12 y: -5", "(12|-5)"] {
        assert_eq!(parse(text), Some(Point::new(12, -5)), "{text}");
    }
    assert_eq!(["12", "1,200, 5", "1.5 2", "a b", "99999999999999999999 1"].map(parse), [None; 5]);
}
