//! The exercise: draw three in a row, step, see the blinker, add a fourth cell.

use egui::Ui;
use egui::accesskit::Live;

use super::board::{Board, Press, step_and_restart};
use crate::library::lesson::Specimen;
use crate::library::{Entry, Group};
use crate::life::{Edge, Engine, Pattern, Region, Size};
use crate::text::{Language, tr};
use crate::ui::controls::Controls;
use crate::ui::theme::{Colours, GAP, TOUCH};

/// Room for whatever four cells grow into.
const FIELD: Size = Size::square(21);
/// The cells that are in view at first, from the middle outward. The view grows with the pattern.
const FIRST_RADIUS: u32 = 2;
const BOARD_WIDTH: f32 = (2 * FIRST_RADIUS + 1) as f32 * TOUCH;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Instruction {
    Draw,
    FirstStep,
    SecondStep,
    AddCell,
    /// The blinker was changed, and has had this many steps since.
    Watch(u32),
}

pub struct Exercise {
    field: Specimen,
    radius: u32,
    instruction: Instruction,
}

impl Default for Exercise {
    fn default() -> Self {
        let field = Specimen::new(&Pattern::default(), FIELD, Edge::Wall);
        Self { field, radius: FIRST_RADIUS, instruction: Instruction::Draw }
    }
}

impl Exercise {
    pub fn show(&mut self, ui: &mut Ui, controls: &Controls) {
        let advice = self.advice(controls.lang);
        Colours::of(ui).card().show(ui, |ui| {
            // Two lines' room keeps the cells from moving under the finger when the advice changes.
            ui.set_min_size(egui::vec2(ui.available_width(), TOUCH));
            let label = ui.add(egui::Label::new(advice).wrap());
            ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
        });
        ui.horizontal_top(|ui| {
            let middle = self.field.engine().grid().origin();
            let view = Region::new(middle - i64::from(self.radius), Size::square(2 * self.radius + 1));
            let name = controls.text("explainer-exercise-title");
            let (_, tapped) = Board::new(&self.field, &name, controls).view(view).touch(ui, BOARD_WIDTH);
            if let Some(cell) = tapped {
                self.field.toggle(cell);
                self.notice_drawing();
            }
            ui.add_space(GAP / 2.0);
            ui.vertical(|ui| match step_and_restart(ui, controls, 1) {
                Some(Press::Step) => self.step(),
                Some(Press::Restart) => *self = Self::default(),
                None => {}
            });
        });
    }

    fn is_three_in_a_row(&mut self) -> bool {
        ["OOO", "O/O/O"].map(Pattern::from_picture).contains(&self.field.cells().trimmed())
    }

    fn notice_drawing(&mut self) {
        let has_seen_blinker = matches!(self.instruction, Instruction::AddCell | Instruction::Watch(_));
        self.instruction = match (has_seen_blinker, self.is_three_in_a_row()) {
            (false, false) => Instruction::Draw,
            (false, true) => Instruction::FirstStep,
            (true, false) => Instruction::Watch(0),
            (true, true) => Instruction::AddCell,
        };
    }

    fn step(&mut self) {
        self.field.advance(1);
        match self.instruction {
            Instruction::Draw => self.notice_drawing(),
            Instruction::FirstStep => self.instruction = Instruction::SecondStep,
            Instruction::SecondStep | Instruction::AddCell => self.instruction = Instruction::AddCell,
            Instruction::Watch(steps) => self.instruction = Instruction::Watch(steps.saturating_add(1)),
        }
        let middle = self.field.engine().grid().origin();
        if let Some(bounds) = self.field.cells().bounds() {
            let reach = (middle - bounds.corner).max(bounds.end() - 1 - middle).max_element();
            self.radius = self.radius.max(reach as u32);
        }
    }

    fn advice(&mut self, lang: Language) -> String {
        let cells = self.field.cells();
        lang.text(match (self.instruction, cells.population()) {
            (Instruction::Draw, 0) => "explainer-exercise-draw",
            (Instruction::Draw, 1 | 2) => "explainer-exercise-more",
            (Instruction::Draw, 3) => "explainer-exercise-crooked",
            (Instruction::Draw, _) => "explainer-exercise-too-many",
            (Instruction::FirstStep, _) => "explainer-exercise-step",
            (Instruction::SecondStep, _) => "explainer-exercise-flipped",
            (Instruction::AddCell, _) => "explainer-exercise-blinker",
            (Instruction::Watch(0), _) => "explainer-exercise-changed",
            (Instruction::Watch(_), 0) => "explainer-exercise-extinct",
            _ if self.field.after(1).cells() == cells => match still_life(&cells.trimmed()) {
                Some(entry) => return tr!(lang, "explainer-exercise-named", name = entry.name(lang)),
                None => "explainer-exercise-still",
            },
            _ if self.field.after(2).cells() == cells => "explainer-exercise-oscillates",
            _ => "explainer-exercise-unsettled",
        })
    }
}

/// The library's still life of this shape, however it is turned.
fn still_life(shape: &Pattern) -> Option<&'static Entry> {
    let turns = |first: Pattern| std::iter::successors(Some(first), |last| Some(last.rotated())).take(4);
    let views: Vec<Pattern> = turns(shape.clone()).chain(turns(shape.mirrored())).collect();
    Group::StillLife.patterns().find(|entry| views.contains(&entry.pattern()))
}
