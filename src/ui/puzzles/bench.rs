//! An open puzzle: the board to tap, beside it the scene in which a try plays, and the reply.

use egui::accesskit::Live;
use egui::{Color32, RichText, Ui, vec2};

use super::words;
use crate::app::puzzles::{Action, Attempt, Reply};
use crate::library::puzzle::{Flaw, Goal, PUZZLES, Puzzle, Text, Trial};
use crate::life::{Point, Region, Size};
use crate::text::tr;
use crate::ui::board::{Board, Mark};
use crate::ui::controls::Controls;
use crate::ui::icons;
use crate::ui::playback::Playback;
use crate::ui::theme::{self, Colours, GAP, TOUCH};
use crate::ui::widgets::{Button, FloatingPanel, arrow, note, wrapped};

const BOARD_WIDTH: f32 = Puzzle::BOARD.width as f32 * TOUCH;
const ARROW_WIDTH: f32 = 24.0;
const TWO_LINES_HEIGHT: f32 = 42.0;
/// With less room beside the board, the scene stands under it.
const LEAST_SCENE_WIDTH: f32 = 100.0;
/// A phone with this much room has the scene under the board, where it is larger.
const STACKING_HEIGHT: f32 = 690.0;
/// A short try goes slowly enough to follow each cell, and a long one takes no longer than this.
const SLOWEST_GENERATION_SECONDS: f64 = 0.5;
const LONGEST_TRY_SECONDS: f64 = 5.0;
/// How long the true next generation stands after a prediction.
const COMPARING_SECONDS: f64 = 1.2;

#[derive(Default)]
pub struct Bench {
    playback: Playback,
    wants_focus: bool,
}

/// The try as this frame shows it.
#[derive(Clone, Copy)]
struct Showing<'a> {
    trial: &'a Trial,
    generation: usize,
    is_over: bool,
}

impl Bench {
    /// `wants_focus` puts the keyboard on the middle of the board.
    pub fn new(wants_focus: bool) -> Self {
        Self { playback: Playback::default(), wants_focus }
    }

    pub fn show(&mut self, ui: &mut Ui, controls: &mut Controls, attempt: &Attempt) {
        let (puzzle, lang, colours) = (attempt.puzzle(), controls.lang, Colours::of(ui));
        let showing = self.showing(ui, attempt);
        let flaw = showing.filter(|it| it.is_over).map(|it| it.trial.flaw.as_ref());
        let wrong = match flaw {
            Some(Some(Flaw::Cell(fate))) => Some(fate.cell),
            _ => None,
        };
        two_lines(ui, puzzle.text(Text::Task, lang), colours.text);

        let beside = ui.available_width() - BOARD_WIDTH - ARROW_WIDTH;
        let mut pane = |ui: &mut Ui, is_board: bool, scene_room: f32| {
            ui.spacing_mut().item_spacing = vec2(0.0, GAP - 2.0);
            ui.vertical(|ui| match is_board {
                true => self.board(ui, controls, attempt, wrong),
                false => scene(ui, controls, attempt, showing, wrong, scene_room),
            });
        };
        // Time runs from left to right, so a prediction stands after its start.
        let is_board_first = puzzle.goal != Goal::Predict;
        let is_tall_phone = theme::is_phone(ui) && FloatingPanel::body_height(ui) >= STACKING_HEIGHT;
        if beside >= LEAST_SCENE_WIDTH && !is_tall_phone {
            let gap = (ARROW_WIDTH + beside - scene_width(puzzle, beside)).min(4.0 * ARROW_WIDTH);
            ui.horizontal_top(|ui| {
                pane(ui, is_board_first, beside);
                let (_, between) = ui.allocate_space(vec2(gap, BOARD_WIDTH));
                arrow(ui, between.center() + vec2(0.0, TOUCH / 2.0));
                pane(ui, !is_board_first, beside);
            });
        } else {
            let room = ui.available_width();
            for is_board in [is_board_first, !is_board_first] {
                let width = if is_board { BOARD_WIDTH } else { scene_width(puzzle, room) };
                ui.horizontal_top(|ui| {
                    ui.add_space((room - width) / 2.0);
                    pane(ui, is_board, room);
                });
            }
        }

        ui.add_space(2.0);
        buttons(ui, controls, puzzle, flaw == Some(None));
        let (text, ink) = match (attempt.reply(), flaw) {
            (_, Some(None)) => (puzzle.text(Text::Done, lang), colours.accent),
            (_, Some(Some(flaw))) => (words::flaw(flaw, lang), colours.text),
            (Reply::Tried(_), None) => (String::new(), colours.text),
            (Reply::Nothing, _) => (lang.text("puzzles-how"), colours.weak),
            (Reply::Hint, _) if attempt.hinted().is_empty() => {
                (puzzle.text(Text::Hint, lang), colours.warning)
            }
            (Reply::Hint, _) => (lang.text("puzzles-pointed"), colours.warning),
            (Reply::OnlyAdding, _) => (lang.text("puzzles-only-add"), colours.warning),
            (Reply::OnlyRemoving, _) => (lang.text("puzzles-only-remove"), colours.warning),
            (Reply::UsedUp, _) => (lang.text("puzzles-used-up"), colours.warning),
        };
        two_lines(ui, text, ink);
    }

    fn showing<'a>(&mut self, ui: &Ui, attempt: &'a Attempt) -> Option<Showing<'a>> {
        let Reply::Tried(trial) = attempt.reply() else { return None };
        let (last, is_prediction) = (trial.generations.len() - 1, attempt.puzzle().goal == Goal::Predict);
        let pace = (LONGEST_TRY_SECONDS / last as f64).min(SLOWEST_GENERATION_SECONDS);
        let seconds = std::iter::repeat_n(pace, last).chain(is_prediction.then_some(COMPARING_SECONDS));
        let playing = self.playback.picture(ui, seconds);
        // After a prediction the start comes back, so that the neighbours can be counted.
        let end = if is_prediction { 0 } else { last };
        Some(Showing { trial, generation: playing.unwrap_or(end), is_over: playing.is_none() })
    }

    fn board(&mut self, ui: &mut Ui, controls: &mut Controls, attempt: &Attempt, wrong: Option<Point>) {
        let (puzzle, lang) = (attempt.puzzle(), controls.lang);
        let caption = match (puzzle.goal, puzzle.most_added) {
            (Goal::Predict, _) => lang.text("puzzles-prediction"),
            (_, 0) => tr!(lang, "puzzles-removed", used = attempt.used(true), most = puzzle.most_removed),
            (_, most) => tr!(lang, "puzzles-added", used = attempt.used(false), most),
        };
        ui.set_width(BOARD_WIDTH);
        note(ui, &caption);
        let drawing = puzzle.drawing(attempt.taps());
        let board = Board::new(&drawing, &caption, controls)
            .view(puzzle.board)
            .mark(cells(&puzzle.target), Mark::Target)
            .mark(cells(attempt.taps()).filter(|_| puzzle.goal != Goal::Predict), Mark::Tapped)
            .mark(cells(attempt.hinted()), Mark::Hint)
            .mark(cells(wrong.as_slice()), Mark::Wrong)
            .focused(std::mem::take(&mut self.wants_focus));
        controls.send_any(board.touch(ui, BOARD_WIDTH).1.map(Action::Tap));
    }
}

/// The room of two lines, or three on a phone, keeps the controls in their places from one text to the next.
fn two_lines(ui: &mut Ui, text: String, ink: Color32) {
    ui.vertical(|ui| {
        ui.set_min_height(TWO_LINES_HEIGHT * if theme::is_phone(ui) { 1.5 } else { 1.0 });
        let label = wrapped(ui, RichText::new(text).color(ink));
        ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
    });
}

/// The scene is no higher than the board.
fn scene_width(puzzle: &Puzzle, room: f32) -> f32 {
    room.min(BOARD_WIDTH * puzzle.view.size().width as f32 / puzzle.view.size().height as f32)
}

fn cells(cells: &[Point]) -> impl Iterator<Item = Region> {
    cells.iter().map(|&cell| Region::new(cell, Size::square(1)))
}

fn scene(
    ui: &mut Ui,
    controls: &Controls,
    attempt: &Attempt,
    showing: Option<Showing>,
    wrong: Option<Point>,
    room: f32,
) {
    let (puzzle, generation) = (attempt.puzzle(), showing.map_or(0, |it| it.generation));
    let width = scene_width(puzzle, room);
    ui.set_width(width);
    note(ui, &tr!(controls.lang, "puzzles-generation", generation));
    let (start, name) = (puzzle.start(attempt.taps()), controls.text("puzzles-scene"));
    let field = showing.map_or(&start, |it| &it.trial.generations[generation]);
    Board::new(field, &name, controls)
        .view(puzzle.view)
        .mark((puzzle.board != puzzle.view).then_some(puzzle.board), Mark::Area)
        .mark(cells(&puzzle.target), Mark::Target)
        .mark(cells(wrong.filter(|_| generation == 0).as_slice()), Mark::Wrong)
        .show(ui, width);
}

fn buttons(ui: &mut Ui, controls: &mut Controls, puzzle: &Puzzle, is_done: bool) {
    let button = |key, icon| Button::new(controls.text(key)).icon(icon);
    let onward = if is_done {
        let done = &controls.app.settings().solved_puzzles;
        let next = PUZZLES.iter().skip(puzzle.number()).find(|later| !done.contains(&later.id));
        (button("puzzles-next", icons::NEXT).primary(), next.map_or(Action::Leave, Action::Open))
    } else {
        (button("puzzles-try", icons::PLAY).primary(), Action::Try)
    };
    let hint = (button("puzzles-hint", icons::HINT), Action::Hint);
    let restart = (button("explainer-restart", icons::RESET), Action::Restart);
    controls.grid(ui, 3, [onward, hint, restart]);
}
