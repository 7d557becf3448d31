use glam::DVec2;

use super::{Hall, parse};
use crate::app::{EditCommand, FieldCommand, FileCommand, FileJob, Panel, RunCommand, Tool, UiCommand};
use crate::exhibit::Event;
use crate::library::lesson::entry;
use crate::life::{Engine, Point, Region, Rule, Size};
use crate::nim::{Action, Player, Setup};
use crate::text::Language;

#[test]
fn after_the_countdown_nothing_of_the_visitor_is_left() {
    let mut hall = Hall::new(parse("language = 'de'\noffer.experts = true"));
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
    assert!(!app.panels().is_open(Panel::Nim) && app.lock().is_some());
}

#[test]
fn a_visitor_gets_no_file_and_no_field_that_would_stall_the_exhibit() {
    let mut hall = Hall::new(parse("[[scene]]\npattern = 'gosper-gun'\nsize = '300'"));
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
    hall.wait(3.1);
    // The finger that rests keeps its own line, and holds up no other.
    let written = hall.app.cells().bounds().unwrap().size();
    assert!(written.width == 2 && (31..=35).contains(&written.height), "{written}");
    assert!(hall.app.sim().is_running() && hall.app.editor().sketch().lines().len() == 1);
}

#[test]
fn a_name_stays_whole_over_pauses_of_two_seconds_and_the_view_stays_under_it() {
    let mut hall = Hall::empty("B3/S23");
    let pose = hall.app.camera().pose();
    for letter in 0..12 {
        let x = 100.0 + 80.0 * f64::from(letter);
        hall.stroke((x, 200.0), (x, 400.0));
        (0..5).for_each(|_| drop(hall.wait(0.5)));
        let (_, share) = hall.app.editor().sketch().patience(hall.app.time()).unwrap();
        assert!((0.7..0.9).contains(&share) && hall.app.cells().population() == 0, "{share}");
    }
    hall.wait(0.6);
    assert!(hall.app.cells().population() > 12 * 30);
    for _ in 0..40 {
        hall.wait(0.5);
        assert_eq!(hall.app.camera().pose(), pose);
    }
}

#[test]
fn a_stamp_drops_its_pattern_on_a_clearing() {
    for id in ["glider", "gosper-gun", "acorn"] {
        let mut hall = Hall::new(parse("[[scene]]\nrandom = 0.4\nsize = '160x90'"));
        hall.touch();
        hall.wait(1.0);
        hall.app.perform(EditCommand::SetStamp(Some(entry(id))));
        hall.stroke((640.0, 360.0), (640.0, 360.0));
        let (pattern, anchor) =
            (entry(id).pattern(), hall.app.editor().sketch().last_drawing().unwrap().anchor);
        let around = Region::centred(pattern.size()).moved(anchor).grown(Point::splat(3));
        assert_eq!(hall.app.engine_mut().read(around).unwrap().trimmed(), pattern, "{id}");
    }
}

#[test]
fn with_no_game_open_the_loop_returns_after_half_a_minute() {
    for (taps, expected) in [(false, 29..=31), (true, 30..=35)] {
        let mut hall = Hall::empty("B3/S23");
        if taps {
            hall.stroke((400.0, 300.0), (400.0, 300.0));
        }
        let seconds = hall.seconds_until_next_scene();
        assert!(expected.contains(&seconds), "{seconds}");
    }
}

#[test]
fn only_a_persons_win_is_cheered_and_only_for_a_while() {
    for (first, is_cheered) in [(Player::One, true), (Player::Two, false)] {
        let mut hall = Hall::empty("B3/S23");
        hall.app.perform(UiCommand::OpenPanel(Panel::Nim));
        hall.app.perform(Action::SetUp(Setup { rows: vec![1], first, ..Setup::default() }));
        if is_cheered {
            hall.app.perform_all([Action::MarkAnother { row: 0 }.into(), Action::Confirm.into()]);
        }
        let cheers = (0..20).filter(|_| {
            hall.wait(0.5);
            hall.exhibit.cheer(hall.app.time()).is_some()
        });
        assert_eq!(cheers.count(), if is_cheered { 8 } else { 0 });
        assert_eq!(hall.app.nim().table().game().winner(), Some(first));
    }
}
