//! Settings and the last field, from one start to the next.

use std::fs;
use std::path::Path;

use super::*;

fn start_in(folder: &Path) -> App {
    let mut app = app();
    attach(&mut app, folder);
    app
}

fn start_with_settings(folder: &Path, bytes: &[u8]) -> App {
    fs::create_dir_all(folder.join("config")).unwrap();
    fs::write(folder.join("config/settings.toml"), bytes).unwrap();
    start_in(folder)
}

#[test]
fn settings_last_from_one_start_to_the_next() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = start_in(folder.path());
    let look = crate::view::Look { trails: true, ..*app.look() };
    let settings = Settings { language: Language::De, brush_cells: 5, look, ..app.settings().clone() };
    app.perform(UiCommand::SetSettings(settings.clone()));
    assert!(app.shutdown().is_none());
    assert_eq!(start_in(folder.path()).settings(), &settings);
    let text = fs::read_to_string(folder.path().join("config/settings.toml")).unwrap();
    assert!(text.starts_with("version = 1"));
}

#[test]
fn settings_of_another_version_are_read_as_far_as_they_are_known() {
    let folder = tempfile::tempdir().unwrap();
    let app =
        start_with_settings(folder.path(), b"version = 7\nsound = true\nbrush_cells = 5000\ndensity = nan");
    let expected = Settings { brush_cells: Settings::WIDEST_BRUSH_CELLS, ..Settings::default() };
    assert_eq!(app.settings(), &expected);
    assert_eq!(notice(&app), "");
}

#[test]
fn a_finished_step_of_the_nim_course_lasts_to_the_next_start() {
    use crate::nim::Action;
    use crate::nim::course::Step;
    let folder = tempfile::tempdir().unwrap();
    let mut app = start_with_settings(folder.path(), b"version = 1\nnim_course = [1, 99]");
    app.perform_all([Action::Course, Action::Begin(Step::Sum)].map(Command::Nim));
    for _ in 0..Step::Sum.tasks() {
        let start = app.nim().course().unwrap().lesson().unwrap().task().start.clone();
        let answer = start.odd_columns().map(Action::FlipDigit).chain([Action::Confirm, Action::Confirm]);
        answer.for_each(|action| app.perform(Command::Nim(action)));
    }
    assert!(app.shutdown().is_none());
    let progress = start_in(folder.path()).settings().nim_course.clone();
    assert_eq!(
        Vec::from_iter(Step::ALL.into_iter().filter(|&step| progress.has(step))),
        [Step::OneRow, Step::Sum]
    );
}

#[test]
fn damaged_settings_are_reported_and_kept() {
    let folder = tempfile::tempdir().unwrap();
    for damaged in [&b"language = "[..], b"brush_cells = 'wide'", b"\xff\xfe\x01\x02", b"\0\0"] {
        let mut app = start_with_settings(folder.path(), damaged);
        let Some(Notice::DamagedSettings { kept_as, .. }) = app.messages().notice().cloned() else {
            panic!("no report")
        };
        app.perform(UiCommand::SetSettings(Settings { brush_cells: 2, ..app.settings().clone() }));
        app.shutdown();
        assert_eq!(fs::read(kept_as).unwrap(), damaged);
    }
}

#[test]
fn the_last_field_is_on_offer_after_a_crash_even_once_the_new_one_is_stored() {
    let folder = tempfile::tempdir().unwrap();
    let mut crashed = start_in(folder.path());
    assert!(!crashed.can_restore());
    crashed.perform(FieldCommand::Randomise);
    crashed.perform(RunCommand::GoTo(5));
    crashed.wait(3 * SECOND);
    assert_eq!(crashed.next_tick(), None);

    let mut untouched = start_in(folder.path());
    untouched.perform(ViewCommand::SetViewport(Viewport::new(DVec2::new(1280.0, 800.0))));
    assert_eq!(untouched.sim().grid().size, Size::new(144, 90));
    untouched.wait(60 * SECOND);
    untouched.shutdown();

    let mut app = start_in(folder.path());
    assert!(app.can_restore() && app.sim().is_running() && app.messages().question().is_none());
    assert!(notice(&app).contains("restored"));
    app.perform(FieldCommand::Clear);
    app.wait(3 * SECOND);
    for command in [Command::from(FileCommand::RestoreLastField), UiCommand::Cancel.into()] {
        app.apply(command, app.time());
    }
    app.perform(FileCommand::RestoreLastField);
    assert_eq!((app.sim().generation(), app.sim().grid()), (5, crashed.sim().grid()));
    assert_eq!(app.cells(), crashed.cells());
}

#[test]
fn a_quit_stores_the_field_that_a_replay_is_on_its_way_to() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = start_in(folder.path());
    app.perform(FieldCommand::NewSoup { size: Size::square(1500), density: 0.3, seed: None });
    app.perform(RunCommand::GoTo(200));
    app.engine_mut().act_huge();
    app.apply(RunCommand::StepBack, app.time());
    app.shutdown();
    let stored = crate::formats::read_file(&folder.path().join("state/last-field.rle")).unwrap();
    assert_eq!(stored.generation, 199);
}

#[test]
fn a_store_that_cannot_be_written_is_reported_once() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("state"), "a file where the folder should be").unwrap();
    let mut app = start_in(folder.path());
    for is_reported in [true, false] {
        app.perform(FieldCommand::Clear);
        app.wait(60 * SECOND);
        assert_eq!(notice(&app).contains("state"), is_reported);
        app.perform(UiCommand::DismissNotice);
    }
}

#[test]
fn a_field_from_the_command_line_is_stored() {
    let (mut app, folder) = (app(), tempfile::tempdir().unwrap());
    let choices = Choices { soup: Some(Soup::new(0.3, 1)), ..Choices::default() };
    app.load(Setup::resolve(choices, Default::default(), Setup::SCREEN).unwrap()).unwrap();
    attach(&mut app, folder.path());
    app.shutdown();
    let stored = crate::formats::read_file(&folder.path().join("state/last-field.rle")).unwrap();
    assert_eq!(stored.pattern, app.cells().trimmed());
}
