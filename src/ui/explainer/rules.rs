//! The pages on how a generation comes about: neighbours, the four rules, and all at once.

use egui::{RichText, Sense, Ui, vec2};

use crate::library::lesson::{Example, Specimen};
use crate::life::Size;
use crate::text::{Describe, tr};
use crate::ui::board::{Board, Emphasis};
use crate::ui::controls::Controls;
use crate::ui::icons;
use crate::ui::theme::{self, Colours, GAP, TOUCH};
use crate::ui::widgets::{Button, arrow, button_grid, heading, note, paragraph, wrapped};

const ARROW_WIDTH: f32 = 14.0;
/// Nine cells to look at, and nine to touch.
const SMALL_BOARD: f32 = 66.0;
const LARGE_BOARD: f32 = 3.0 * TOUCH;

/// Nine cells whose middle one is asked about.
pub struct NineCells(Specimen);

impl Default for NineCells {
    fn default() -> Self {
        Self(Specimen::from_picture("O../.OO/..."))
    }
}

impl NineCells {
    pub fn neighbours(&mut self, ui: &mut Ui, controls: &Controls) {
        ui.horizontal(|ui| {
            self.board(ui, controls);
            ui.add_space(GAP);
            ui.vertical(|ui| {
                wrapped(ui, RichText::new(self.count(controls)).font(theme::bold(theme::BODY)));
                note(ui, &controls.text("explainer-neighbours-touch"));
            });
        });
    }

    pub fn fate(&mut self, ui: &mut Ui, controls: &Controls) {
        let example = Example::of(self.0.clone());
        paragraph(ui, &controls.text("explainer-try"));
        ui.horizontal_top(|ui| {
            self.board(ui, controls);
            outcome(ui, controls, &example, LARGE_BOARD);
        });
        heading(ui, &example.verdict.describe(controls.lang));
        paragraph(ui, &self.count(controls));
    }

    fn count(&mut self, controls: &Controls) -> String {
        tr!(controls.lang, "explainer-neighbours-count", count = self.0.fate(Example::MIDDLE).count())
    }

    fn board(&mut self, ui: &mut Ui, controls: &Controls) {
        let name = controls.text("explainer-neighbours-title");
        let board = Board::new(&self.0, &name, controls).emphasis(Emphasis::Neighbours);
        if let (_, Some(cell)) = board.touch(ui, LARGE_BOARD) {
            self.0.toggle(cell);
            ui.ctx().request_repaint();
        }
    }
}

/// Returns the nine cells of the rule whose picture was tapped.
pub fn four_rules(ui: &mut Ui, controls: &Controls) -> Option<NineCells> {
    let mut chosen = None;
    for example in Example::four_rules() {
        let name = example.verdict.describe(controls.lang);
        ui.horizontal_top(|ui| {
            let label = tr!(controls.lang, "explainer-try-out", name = name.as_str());
            let board = Board::new(&example.before, &label, controls).emphasis(Emphasis::Neighbours);
            if board.touch(ui, SMALL_BOARD).1.is_some() {
                chosen = Some(NineCells(example.before.clone()));
            }
            outcome(ui, controls, &example, SMALL_BOARD);
            ui.add_space(GAP / 2.0);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.label(RichText::new(&name).font(theme::bold(theme::BODY)));
                wrapped(ui, RichText::new(example.rule(controls.lang)).small());
            });
        });
        ui.add_space(2.0);
    }
    note(ui, &controls.text("explainer-rules-faded"));
    chosen
}

fn outcome(ui: &mut Ui, controls: &Controls, example: &Example, width: f32) {
    let (gap, _) = ui.allocate_exact_size(vec2(ARROW_WIDTH, width), Sense::hover());
    arrow(ui, gap.center());
    let name = controls.text("explainer-rules-after");
    Board::new(&example.after, &name, controls).emphasis(Emphasis::Outcome).show(ui, width);
}

/// One start, stepped rightly on the left and wrongly on the right.
pub struct SideBySide {
    right: Specimen,
    wrong: Specimen,
}

impl Default for SideBySide {
    fn default() -> Self {
        let start = Specimen::of("glider", Size::new(10, 6));
        Self { right: start.clone(), wrong: start }
    }
}

impl SideBySide {
    pub fn show(&mut self, ui: &mut Ui, controls: &Controls) {
        let colours = Colours::of(ui);
        let sides =
            [(&self.right, "lesson-right", colours.accent), (&self.wrong, "lesson-wrong", colours.warning)];
        let tapped = ui.columns(2, |columns| {
            let taps = columns.iter_mut().zip(sides).filter_map(|(ui, (field, key, ink))| {
                let name = controls.text(key);
                ui.label(RichText::new(&name).font(theme::bold(theme::legible(ui, theme::SMALL))).color(ink));
                Board::new(field, &name, controls).touch(ui, ui.available_width() - GAP / 2.0).1
            });
            taps.last()
        });
        // A tap on either side makes a new start for both.
        if let Some(cell) = tapped {
            self.right.toggle(cell);
            self.wrong = self.right.clone();
            ui.ctx().request_repaint();
        }
        let step = Button::new(controls.text("explainer-step")).icon(icons::STEP).selected(true);
        let restart = Button::new(controls.text("explainer-restart")).icon(icons::RESET);
        match button_grid(ui, 2, [(step, true), (restart, false)]).inspect(|_| ui.ctx().request_repaint()) {
            Some(true) => {
                self.right.advance(1);
                self.wrong.advance_cell_by_cell();
            }
            Some(false) => *self = Self::default(),
            None => {}
        }
        let are_alike = self.right.cells() == self.wrong.cells();
        let key = if are_alike { "explainer-at-once-alike" } else { "explainer-at-once-apart" };
        paragraph(ui, &controls.text(key));
    }
}
