//! The panel of the puzzles: their list, or the one that is open.

mod bench;
mod words;

use egui::{Align, Context, Layout, Ui, vec2};

use self::bench::Bench;
use super::controls::{self, Controls};
use super::icons;
use super::theme::{self, GAP, TOUCH};
use super::widgets::{Button, FloatingPanel, Part, note, two_line_title};
use crate::app::puzzles::Action;
use crate::app::{Command, Panel, UiCommand};
use crate::library::puzzle::{PUZZLES, Puzzle, Text};
use crate::text::tr;

const WIDTH: f32 = 560.0;
/// Room for the longest name with its number.
const LEAST_TILE_WIDTH: f32 = 140.0;
const WIPE_WIDTH: f32 = 112.0;

#[derive(Default)]
pub struct PuzzlesPanel {
    bench: Bench,
}

impl PuzzlesPanel {
    pub fn show(&mut self, ctx: &Context, controls: &mut Controls) {
        let panel = FloatingPanel::new("puzzles", controls.text("puzzles-title"), controls.lang).width(WIDTH);
        // The control that has the keyboard may go with its page, and Tab would begin again at the bar.
        let (before, has_focus) = (controls.commands.len(), ctx.egui_wants_keyboard_input());
        let closed = match controls.app.puzzle() {
            None => panel.show(ctx, |ui| list(ui, controls)),
            Some(attempt) => panel.show_parts(ctx, |ui, part| match part {
                Part::Head => head(ui, controls, attempt.puzzle()),
                Part::Body => self.bench.show(ui, controls, attempt),
            }),
        };
        for command in &controls.commands[before..] {
            if let Command::Puzzle(action @ (Action::Open(_) | Action::Try)) = command {
                self.bench = Bench::new(has_focus && *action != Action::Try);
            }
        }
        controls.send_any(closed.then_some(UiCommand::ClosePanel(Panel::Puzzles)));
    }
}

/// A button for other panels, which opens the puzzle with this id.
pub fn link(controls: &Controls, id: &str) -> controls::Action {
    let puzzle = Puzzle::find(id).expect("links name built-in puzzles");
    let name = tr!(controls.lang, "puzzles-link", name = puzzle.text(Text::Name, controls.lang));
    let button = Button::new(controls.text("puzzles-title-one")).icon(icons::PUZZLE).named(name);
    (button, Action::Open(puzzle).into())
}

fn head(ui: &mut Ui, controls: &mut Controls, puzzle: &Puzzle) {
    let lang = controls.lang;
    ui.spacing_mut().item_spacing.x = GAP / 2.0;
    let all = match theme::is_phone(ui.ctx()) {
        true => Button::icon_only(icons::BACK, lang.text("puzzles-all")),
        false => Button::new(lang.text("puzzles-all")).icon(icons::BACK),
    };
    controls.button(ui, (all, Action::Leave));
    let above = tr!(lang, "puzzles-number", number = puzzle.number(), all = PUZZLES.len());
    two_line_title(ui, &above, puzzle.text(Text::Name, lang).into());
}

fn list(ui: &mut Ui, controls: &mut Controls) {
    let (lang, done) = (controls.lang, &controls.app.settings().solved_puzzles);
    let solved = PUZZLES.iter().filter(|puzzle| done.contains(&puzzle.id)).count();
    let wipe = match controls.app.can_restore_puzzles() {
        true => Button::new(lang.text("puzzles-restore")),
        false => Button::new(lang.text("puzzles-wipe")).enabled(solved > 0),
    };
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), TOUCH),
        Layout::right_to_left(Align::Center),
        |ui| {
            controls.button(ui, (wipe.width(WIPE_WIDTH), Action::WipeProgress));
            let progress = tr!(lang, "puzzles-progress", solved, all = PUZZLES.len());
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| note(ui, &progress));
        },
    );
    let next = PUZZLES.iter().find(|puzzle| !done.contains(&puzzle.id));
    let tile = |puzzle: &'static Puzzle| {
        let name = puzzle.text(Text::Name, lang);
        let button = if done.contains(&puzzle.id) {
            Button::new(format!("✓ {name}")).named(tr!(lang, "puzzles-named-solved", name)).selected(true)
        } else {
            Button::new(format!("{}. {name}", puzzle.number())).named(name)
        };
        (if next == Some(puzzle) { button.primary() } else { button }, Action::Open(puzzle))
    };
    let tiles: Vec<_> = PUZZLES.iter().map(tile).collect();
    let columns = ((ui.available_width() + GAP) / (LEAST_TILE_WIDTH + GAP)) as usize;
    controls.grid(ui, columns.clamp(1, 3), tiles);
}
