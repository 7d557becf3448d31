use glam::DVec2;

use super::{Hall, parse};
use crate::app::{EditCommand, FieldCommand, FileCommand, FileJob, Panel, RunCommand, Tool, UiCommand};
use crate::exhibit::{Advice, Event};
use crate::life::{Rule, Size};
use crate::text::Language;

impl Hall {
    fn empty(rule: &str) -> Self {
        let mut hall = Self::new(parse(&format!("[[scene]]\nrandom = 0\nrule = '{rule}'\nsize = '160x90'")));
        hall.touch();
        hall
    }

    /// Puts a finger down and moves it.
    fn drag(&mut self, from: (f64, f64), to: (f64, f64)) {
        self.app.perform(EditCommand::Press { pointer: 1, at: from.into(), erase: false });
        self.app.perform(EditCommand::Drag { pointer: 1, at: to.into() });
    }

    fn stroke(&mut self, from: (f64, f64), to: (f64, f64)) {
        self.drag(from, to);
        self.app.perform(EditCommand::Release { pointer: 1 });
    }
}

#[test]
fn after_the_countdown_nothing_of_the_visitor_is_left() {
    let mut hall = Hall::new(parse("language = 'de'"));
    hall.touch();
    hall.app.perform_all([
        RunCommand::Pause.into(),
        UiCommand::SetLanguage(Language::En).into(),
        FieldCommand::SetRule(Rule::IMMIGRATION).into(),
        EditCommand::SetTool(Tool::Erase).into(),
        UiCommand::OpenPanel(Panel::Nim).into(),
    ]);
    assert_eq!(hall.wait(89.0), [Event::Visit]);
    assert_eq!(hall.exhibit.countdown_seconds(), None);
    assert_eq!(hall.wait(5.5), []);
    assert_eq!(hall.exhibit.countdown_seconds(), Some(6));
    assert!(matches!(hall.wait(6.0)[..], [Event::Reset(_), Event::Scene { number: 2 }]));
    let app = &hall.app;
    assert_eq!((app.language(), app.sim().rule()), (Language::De, Rule::LIFE));
    assert_eq!(app.editor().tool(), Tool::Finger);
    assert!(app.sim().is_running() && !app.panels().is_open(Panel::Nim) && app.lock().is_some());
}

#[test]
fn a_visitor_gets_no_file_and_no_field_that_would_stall_the_exhibit() {
    let mut hall = Hall::new(parse(""));
    hall.touch();
    let grid = hall.app.sim().grid();
    let folder = tempfile::tempdir().unwrap();
    let dropped = folder.path().join("dropped.rle");
    std::fs::write(&dropped, "x = 3, y = 1\n3o!").unwrap();
    hall.app.perform(FileCommand::UsePath(FileJob::Open, dropped));
    hall.app.perform(FieldCommand::Resize(Size::square(4096)));
    hall.app.perform(FieldCommand::NewSoup { size: Size::square(4096), density: 0.5, seed: None });
    assert_eq!((hall.app.sim().grid(), hall.app.cells().population()), (grid, 36));
}

#[test]
fn a_tap_drops_something_that_lives_under_the_scenes_own_rule() {
    for rule in ["B3/S23", "/2/3", "B456/S45L"] {
        let mut hall = Hall::empty(rule);
        hall.wait(1.0);
        hall.stroke((400.0, 300.0), (403.0, 300.0));
        let (dropped, cell) = (hall.app.cells(), hall.app.camera().cell_at(DVec2::new(400.0, 300.0)));
        let bounds = hall.app.bounds();
        assert!((bounds.corner + bounds.size().as_point() / 2 - cell).abs().max_element() <= 4, "{rule}");
        (0..2).for_each(|_| drop(hall.wait(1.0)));
        assert!(hall.app.cells().population() > 0 && hall.app.cells() != dropped, "{rule}");
        assert_eq!(hall.app.sim().rule(), rule.parse().unwrap());
    }
}

#[test]
fn strokes_stay_as_drawn_until_the_finger_has_lifted() {
    let mut hall = Hall::empty("B3/S23");
    hall.app.perform(RunCommand::Pause);
    hall.stroke((300.0, 200.0), (300.0, 400.0));
    hall.wait(0.5);
    // A dot joins the word, and drops no spark.
    hall.stroke((300.0, 150.0), (300.0, 150.0));
    assert_eq!((hall.app.cells().population(), hall.app.editor().sketch().lines().len()), (0, 2));
    hall.drag((500.0, 200.0), (500.0, 400.0));
    hall.wait(1.0);
    // The finger that rests keeps its own line, and holds up no other.
    let written = hall.app.cells().bounds().unwrap().size();
    assert!(written.width == 2 && (31..=35).contains(&written.height), "{written}");
    assert!(hall.app.sim().is_running() && hall.app.editor().sketch().lines().len() == 1);
}

#[test]
fn within_a_minute_a_visitor_sees_the_rules_on_their_drawing_and_is_offered_the_games() {
    let mut hall = Hall::empty("B3/S23");
    hall.stroke((400.0, 300.0), (400.0, 300.0));
    let (speed, drawing) = (hall.app.sim().speed(), hall.app.editor().sketch().last_drawing().unwrap());
    let mut told = Vec::new();
    for _ in 0..60 {
        hall.wait(1.0);
        told.extend(hall.exhibit.advice());
        if told.ends_with(&[Advice::Births]) {
            assert!(hall.app.look().preview && hall.app.sim().speed().per_second() < 1.0);
            assert!(drawing.region.contains(hall.app.camera().middle_cell()));
        }
    }
    told.dedup();
    assert_eq!(told, [Advice::Draw, Advice::Deaths, Advice::Births, Advice::Steps, Advice::Games]);
    assert!(!hall.app.look().preview && hall.app.sim().speed() == speed);
}

#[test]
fn a_drawing_that_is_gone_comes_back_for_the_lesson() {
    for end in [(400.0, 300.0), (500.0, 330.0)] {
        let mut hall = Hall::empty("B3/S23");
        hall.stroke((400.0, 300.0), end);
        hall.wait(2.0);
        hall.app.perform(FieldCommand::Clear);
        hall.wait(13.0);
        assert_eq!((hall.exhibit.advice(), hall.app.cells().population()), (Some(Advice::Draw), 0));
        hall.wait(2.0);
        assert!(hall.exhibit.advice() == Some(Advice::Deaths) && hall.app.cells().population() > 5);
    }
}

#[test]
fn the_lesson_gives_way_to_a_panel() {
    for panel in [Panel::Nim, Panel::Duel] {
        let mut hall = Hall::empty("B3/S23");
        hall.wait(7.0);
        hall.stroke((400.0, 300.0), (400.0, 300.0));
        hall.wait(0.1);
        assert_eq!(hall.exhibit.advice(), Some(Advice::Deaths));
        hall.app.perform(UiCommand::OpenPanel(panel));
        hall.wait(0.1);
        assert!(!hall.app.look().preview);
        hall.app.perform(UiCommand::ClosePanel(panel));
        hall.wait(0.1);
        assert_eq!((hall.exhibit.advice(), hall.app.sim().speed().per_second()), (Some(Advice::Games), 10.0));
    }
}
