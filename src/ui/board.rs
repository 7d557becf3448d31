//! Paints a small field, and finds the cell that is touched.

use egui::accesskit::Role;
use egui::{Color32, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo};

use crate::library::lesson::{Example, Specimen};
use crate::life::{Cell, Family, Point, Region};
use crate::text::{Language, tr};
use crate::ui::controls::Controls;
use crate::ui::theme::{self, Colours, TOUCH};
use crate::ui::widgets::{centred_text, colour, focus_ring, image_space, is_pressed};
use crate::view::Look;

/// Smaller empty cells are left out, or they would blur into grey.
const SMALLEST_TILE_POINTS: f32 = 7.0;

/// What a board draws attention to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    None,
    /// The middle of nine cells is outlined, and its live neighbours are numbered.
    Neighbours,
    /// The middle of nine cells is outlined, and the others are faded.
    Outcome,
}

/// A sign on some cells of a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Tapped,
    Hint,
    Wrong,
    Target,
    /// The part that another board shows larger.
    Area,
    /// Where the player of this colour may place cells.
    Half(Color32),
    Finger,
}

pub struct Board<'a> {
    specimen: &'a Specimen,
    /// Its name for screen readers.
    name: &'a str,
    view: Region,
    emphasis: Emphasis,
    marks: Vec<(Region, Mark)>,
    takes_focus: bool,
    look: Look,
    lang: Language,
}

impl<'a> Board<'a> {
    pub fn new(specimen: &'a Specimen, name: &'a str, controls: &Controls) -> Self {
        let (view, look) = (specimen.region(), *controls.app.look());
        let (emphasis, lang) = (Emphasis::None, controls.lang);
        Self { specimen, name, view, emphasis, marks: Vec::new(), takes_focus: false, look, lang }
    }

    /// Shows only this part of the field.
    pub fn view(self, view: Region) -> Self {
        Self { view, ..self }
    }

    pub fn emphasis(self, emphasis: Emphasis) -> Self {
        Self { emphasis, ..self }
    }

    pub fn mark(mut self, places: impl IntoIterator<Item = Region>, mark: Mark) -> Self {
        self.marks.extend(places.into_iter().map(|place| (place, mark)));
        self
    }

    /// Puts the keyboard on the middle cell, if the cells are buttons.
    pub fn focused(self, takes_focus: bool) -> Self {
        Self { takes_focus, ..self }
    }

    /// A board to look at.
    pub fn show(&self, ui: &mut Ui, width: f32) -> Rect {
        let size = self.view.size().as_point().as_vec2();
        let (rect, _) = image_space(ui, Vec2::new(width, width * size.y / size.x), self.name);
        if ui.is_rect_visible(rect) {
            self.paint(ui, rect);
        }
        rect
    }

    /// A board to touch. Returns its place, and the cell that was tapped.
    pub fn touch(&self, ui: &mut Ui, width: f32) -> (Rect, Option<Point>) {
        let (id, rect) = (ui.next_auto_id(), self.show(ui, width));
        let places = self.view.points().map(|cell| (cell, self.place(rect, cell)));
        if self.place(rect, self.view.corner).width() < TOUCH - 0.5 {
            let response = ui.interact(rect, id.with("cells"), Sense::click());
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, self.name));
            focus_ring(ui, &response, rect.expand(4.0));
            // The keyboard cannot point, so it touches the middle.
            let tap = is_pressed(&response, self.name)
                .then(|| response.interact_pointer_pos().unwrap_or(rect.center()));
            let tapped = tap.and_then(|tap| { places }.find(|(_, at)| at.contains(tap)));
            return (rect, tapped.map(|(cell, _)| cell));
        }
        // Cells as large as buttons are buttons, which the keyboard and screen readers can reach.
        let tapped = places.filter(|&(cell, place)| {
            let response = ui.interact(place, id.with((cell - self.view.corner).to_array()), Sense::click());
            response.widget_info(|| {
                let (column, row) = (cell - self.view.corner + 1).as_u64vec2().into();
                let name = tr!(self.lang, "explainer-cell", row, column);
                WidgetInfo::selected(Role::CheckBox, true, self.specimen.is_alive(cell), name)
            });
            if self.takes_focus && cell == self.view.corner + self.view.size().as_point() / 2 {
                response.request_focus();
            }
            focus_ring(ui, &response, place);
            is_pressed(&response, cell)
        });
        (rect, tapped.last().map(|(cell, _)| cell))
    }

    fn place(&self, board: Rect, cell: Point) -> Rect {
        let side = board.width() / self.view.size().width as f32;
        let inside = (cell - self.view.corner).as_vec2() * side;
        Rect::from_min_size(board.min + Vec2::new(inside.x, inside.y), Vec2::splat(side))
    }

    fn paint(&self, ui: &Ui, rect: Rect) {
        let (painter, colours, palette) = (ui.painter(), Colours::of(ui), self.look.palette.colours());
        let side = rect.width() / self.view.size().width as f32;
        let (gap, radius) = ((side * 0.06).min(2.0), side * 0.18);
        painter.rect_filled(rect.expand(2.0), 6, colours.well);
        let mut counted = 0;
        for point in self.view.points() {
            let (cell, tile) = (self.specimen.cell(point), self.place(rect, point).shrink(gap));
            let is_neighbour = self.emphasis != Emphasis::None && point != Example::MIDDLE;
            if !cell.alive {
                if side >= SMALLEST_TILE_POINTS {
                    painter.rect_filled(tile, radius, colours.control);
                }
                continue;
            }
            let shade = match self.specimen.rule().family {
                Family::TwoColour => palette.players[usize::from(cell.state(Family::TwoColour) == 2)],
                _ if self.look.colour_by_age => palette.ages[usize::from(Cell::NEWBORN - cell.countdown)],
                _ => palette.plain,
            };
            let opacity = if is_neighbour && self.emphasis == Emphasis::Outcome { 0.22 } else { 1.0 };
            painter.rect_filled(tile, radius, colour(shade).gamma_multiply(opacity));
            if is_neighbour && self.emphasis == Emphasis::Neighbours {
                counted += 1;
                centred_text(
                    ui,
                    tile.center(),
                    counted,
                    theme::bold(theme::legible(ui, side * 0.5)),
                    colours.well,
                );
            }
        }
        if self.emphasis != Emphasis::None {
            let stroke = Stroke::new((side * 0.1).min(4.0), colours.blue);
            painter.rect_stroke(self.place(rect, Example::MIDDLE), radius + gap, stroke, StrokeKind::Middle);
        }
        for &(cells, mark) in self.marks.iter().filter(|(cells, _)| self.view.contains(cells.corner)) {
            let place = self.place(rect, cells.corner).union(self.place(rect, cells.end() - 1));
            paint_mark(ui, place, side, mark);
        }
    }
}

/// `side` is that of one cell.
fn paint_mark(ui: &Ui, place: Rect, side: f32, mark: Mark) {
    let (painter, colours) = (ui.painter(), Colours::of(ui));
    let outline = |place: Rect, width: f32, ink| {
        painter.rect_stroke(place, side * 0.18, Stroke::new(width, ink), StrokeKind::Inside);
    };
    match mark {
        Mark::Tapped => outline(place.shrink(side * 0.2), 2.0, colours.weak.lerp_to_gamma(colours.well, 0.4)),
        Mark::Hint => _ = painter.circle(place.center(), side * 0.15, colours.warning, (1.5, colours.well)),
        Mark::Wrong => outline(place, 4.0, colours.danger),
        Mark::Target => outline(place, (side * 0.1).clamp(1.5, 3.0), colours.warning),
        Mark::Area => outline(place.expand(1.0), 1.0, colours.blue),
        Mark::Half(ink) => {
            painter.rect_filled(place, 0, ink.gamma_multiply(0.08));
            outline(place, 1.5, ink);
        }
        Mark::Finger => {
            painter.circle(place.center(), 16.0, colours.text.gamma_multiply(0.15), (2.0, colours.text));
        }
    }
}
