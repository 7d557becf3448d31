//! Whole duels, and a game of Nim, on the real app.

use std::time::Duration;

use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use crate::app::duel::{Action, Phase};
use crate::app::testing::app;
use crate::app::{Command, Panel, RunCommand, UiCommand};
use crate::life::Point;
use crate::text::Language;
use crate::ui::testing::{Program, program};

struct Visitor(Harness<'static, Program>);

impl Visitor {
    fn new(lang: Language, panel: Panel) -> Self {
        let mut visitor = Self(program([1400.0, 1000.0], app()));
        visitor.command(RunCommand::Pause.into());
        visitor.command(UiCommand::SetLanguage(lang).into());
        visitor.command(UiCommand::OpenPanel(panel).into());
        visitor
    }

    fn command(&mut self, command: Command) {
        self.0.state_mut().app.perform(command);
        self.0.run();
    }

    fn tap(&mut self, label: &str) {
        self.0.get_by_label(label).click();
        self.0.run();
    }

    fn touch(&mut self, x: i64, y: i64) {
        self.command(Command::Duel(Action::Touch(Point::new(x, y))));
    }

    /// Waits for as long as the app has plans.
    fn wait(&mut self) {
        let app = &mut self.0.state_mut().app;
        while let Some(due) = app.next_tick() {
            app.wait(due.saturating_duration_since(app.time()).max(Duration::from_millis(1)));
        }
        self.0.run();
    }

    #[track_caller]
    fn sees(&self, text: &str) {
        assert!(self.0.query_all_by_label_contains(text).next().is_some(), "no “{text}” on the screen");
    }
}

#[test]
fn friends_place_see_the_ending_and_have_a_rematch() {
    let mut visitor = Visitor::new(Language::En, Panel::Duel);
    visitor.tap("Friend");
    visitor.tap("Block, 4 cells");
    visitor.touch(20, 5);
    visitor.sees("That is the other player’s half.");
    visitor.touch(5, 5);
    visitor.sees("20 of 24 cells left");
    visitor.tap("Ready");
    visitor.sees("Blue: place your cells in the right half");
    visitor.tap("Toad, 6 cells");
    visitor.tap("Rotate");
    visitor.touch(24, 12);
    visitor.sees("Gold 4, Blue 6");
    visitor.tap("Ready");
    visitor.wait();
    visitor.sees("Blue wins!");
    visitor.sees("The field has settled: it only repeats itself. The larger population wins, 6 to 4.");
    visitor.tap("Rematch");
    visitor.sees("Blue: place");
    visitor.sees("0 : 1");
}

#[test]
fn a_visitor_takes_turns_with_the_computer_to_the_end() {
    let mut visitor = Visitor::new(Language::De, Panel::Duel);
    visitor.tap("Abwechselnd");
    while !matches!(visitor.0.state().app.duel().unwrap().phase(), Phase::Over(_)) {
        visitor.sees("Sie sind am Zug");
        visitor.touch(0, 0);
        visitor.wait();
    }
    visitor.sees("Revanche");
}

#[test]
fn the_computer_answers_at_nim_and_life_stays_as_it_was() {
    let mut visitor = Visitor::new(Language::En, Panel::Nim);
    let before = visitor.0.state_mut().app.cells();
    visitor.tap("Row 1, match 1");
    visitor.0.key_press(egui::Key::Enter);
    visitor.0.run();
    visitor.wait();
    visitor.sees("The computer took");
    visitor.0.key_press(egui::Key::Enter);
    visitor.0.run();
    assert!(!visitor.0.state().app.sim().is_running(), "an Enter too many must not start Life");
    visitor.tap("Close: Nim");
    assert_eq!(visitor.0.state_mut().app.cells(), before);
}
