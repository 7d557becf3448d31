//! Settings, from one start to the next.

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

fn change(app: &mut App, edit: impl FnOnce(&mut Settings)) {
    let mut settings = app.settings().clone();
    edit(&mut settings);
    app.perform(UiCommand::SetSettings(settings));
    app.wait(3 * SECOND);
}

fn stored_text(folder: &Path) -> String {
    fs::read_to_string(folder.join("config/settings.toml")).unwrap()
}

fn bookmark(name: &str) -> Bookmark {
    Bookmark { name: name.into(), x: 1, y: 2, points_per_cell: 6.0 }
}

#[test]
fn a_file_that_is_no_text_is_reported_and_kept() {
    let folder = tempfile::tempdir().unwrap();
    for damaged in [&b"\x89PNG\r\n"[..], b"\0\0"] {
        let mut app = start_with_settings(folder.path(), damaged);
        let Some(Notice::DamagedSettings { kept_as }) = app.messages().notice().cloned() else {
            panic!("no report for {damaged:?}")
        };
        change(&mut app, |settings| settings.brush_cells = 2);
        assert_eq!(fs::read(kept_as).unwrap(), damaged);
    }
}

#[test]
fn one_bad_value_costs_only_itself_and_is_named() {
    for (top, bottom, name) in [
        ("brush_cells = -1", "", "brush_cells"),
        ("brush_cells = 'wide'", "", "brush_cells"),
        ("language = de", "", "language"),
        ("language = \"de", "", "language"),
        ("text_scale = 1,5", "", "text_scale"),
        ("density = 0.9", "", "density"),
        ("nim_course = ['one']", "", "nim_course"),
        ("bookmarks = 7", "", "bookmarks"),
        ("", "palette = 'plaid'", "look.palette"),
        ("", "[[bookmarks]]\nname = 'Nest'\nx = 'left'", "bookmarks"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let text =
            format!("density = 0.5\r\n{top}\r\nsolved_puzzles = ['tub']\n[look]\ntrails = true\n{bottom}");
        let mut app = start_with_settings(folder.path(), text.as_bytes());
        assert!(notice(&app).contains(&format!("used: {name}.")), "{text}: {}", notice(&app));
        let look = crate::view::Look { trails: true, ..Default::default() };
        let expected =
            Settings { density: 0.5, solved_puzzles: ["tub".into()].into(), look, ..Settings::default() };
        assert_eq!(app.settings(), &expected, "{text}");
        change(&mut app, |settings| settings.du = true);
        let stored = stored_text(folder.path());
        assert!(stored.contains(top) && stored.contains(bottom), "{stored}");
        assert_eq!(start_in(folder.path()).settings(), &Settings { du: true, ..expected });
    }
}

#[test]
fn comments_and_unknown_keys_stay() {
    let folder = tempfile::tempdir().unwrap();
    let text = "# Room 12\nsound = true\nbrush_cells = 3 # for small hands\n\n[look]\nglitter = 1\ntrails = false\n\n\
        [[bookmarks]] # ours\nname = 'Nest'\nx = 1\ny = 2\npoints_per_cell = 6\ncolour = 'red'\n";
    let mut app = start_with_settings(folder.path(), text.as_bytes());
    change(&mut app, |it| (it.brush_cells, it.look.trails) = (5, true));
    change(&mut app, |it| it.bookmarks.extend([bookmark("Nest"), bookmark("Gun")]));
    assert!(stored_text(folder.path()).starts_with(&text.replace("= 3", "= 5").replace("false", "true")));
    assert_eq!(start_in(folder.path()).settings(), app.settings());
    change(&mut app, |it| it.bookmarks.clear());
    assert_eq!(start_in(folder.path()).settings(), app.settings());
}

#[test]
fn two_windows_keep_each_others_changes() {
    let folder = tempfile::tempdir().unwrap();
    let text = b"nim_course = [1]\nbookmarks = [{ name = 'Old', x = 1, y = 2, points_per_cell = 6.0 }]";
    let mut windows = [start_with_settings(folder.path(), text), start_in(folder.path())];
    let course = |steps: &str| serde_json::from_str(steps).unwrap();
    change(&mut windows[0], |it| {
        (it.du, it.look.trails, it.nim_course) = (true, true, course("[1, 2]"));
        (it.bookmarks, it.solved_puzzles) = (vec![bookmark("A")], ["tub".into()].into());
    });
    change(&mut windows[1], |it| {
        (it.brush_cells, it.look.cooling_map, it.nim_course) = (4, false, course("[1, 3]"));
        it.solved_puzzles = ["blinker".into(), "tub".into()].into();
        it.bookmarks.push(bookmark("B"));
    });
    let expected = Settings {
        du: true,
        brush_cells: 4,
        nim_course: course("[1, 2, 3]"),
        look: crate::view::Look { trails: true, cooling_map: false, ..Default::default() },
        bookmarks: vec![bookmark("A"), bookmark("B")],
        solved_puzzles: ["blinker".into(), "tub".into()].into(),
        ..Settings::default()
    };
    assert_eq!(start_in(folder.path()).settings(), &expected);
}

#[test]
fn settings_that_cannot_be_stored_are_told_and_make_a_quit_ask() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("config"), "a file where the folder should be").unwrap();
    let mut app = start_in(folder.path());
    app.perform(UiCommand::SetSettings(Settings { brush_cells: 2, ..app.settings().clone() }));
    app.perform(UiCommand::Quit);
    assert!(notice(&app).contains("could not be stored"));
    assert_eq!((app.take_requests(), app.messages().question()), (vec![], Some(&Question::Quit)));
}
