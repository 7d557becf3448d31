//! What users have stored with released builds, from the copies in tests/released.

use std::fs;
use std::path::Path;

use super::*;
use crate::view::{CellShape, Look};

fn released(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released").join(name)).unwrap()
}

/// Starts with the released file `name` at `place`.
fn start_with(name: &str, place: &str) -> (App, tempfile::TempDir) {
    let (mut app, folder) = (app(), tempfile::tempdir().unwrap());
    let path = folder.path().join(place);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, released(name)).unwrap();
    attach(&mut app, folder.path());
    app.finish();
    assert!(!app.messages().notice().is_some_and(Notice::is_problem), "{}", notice(&app));
    (app, folder)
}

#[test]
fn settings_apply_whole_and_a_change_touches_one_line() {
    let (mut app, folder) = start_with("settings.toml", "config/settings.toml");
    let expected = Settings {
        language: Language::En,
        nim_course: serde_json::from_str("[1, 2]").unwrap(),
        solved_puzzles: ["blinker".into(), "tub".into()].into(),
        look: Look { reduced_motion: true, ..Look::default() },
        bookmarks: vec![Bookmark { name: "Nest".into(), x: -30, y: 12, points_per_cell: 6.0 }],
        ..Settings::default()
    };
    assert_eq!(app.settings(), &expected);
    app.perform(UiCommand::SetLanguage(Language::De));
    app.shutdown();
    let text = fs::read_to_string(folder.path().join("config/settings.toml")).unwrap();
    assert_eq!(text, released("settings.toml").replace("\"en\"", "\"de\""));

    let first = start_with("first-settings.toml", "config/settings.toml").0.settings().clone();
    assert_eq!((first.language, first.text_scale, first.brush_cells), (Language::De, 1.25, 3));
    assert_eq!((first.look.palette.id(), first.look.shape), ("paper", CellShape::Dots));
    assert!(first.pause_when_settled && first.look.trails && !first.look.colour_by_age);
}

#[test]
fn both_slots_for_the_last_field_are_recent_work_and_are_never_written() {
    for slot in ["state/last-field.rle", "state/earlier-field.rle"] {
        let (mut app, folder) = start_with("last-field.rle", slot);
        app.perform(UiCommand::OpenPanel(Panel::Recent));
        let [entry] = app.lists().unwrap().recent().unwrap() else { panic!("{slot} is not listed") };
        assert_eq!(entry.latest.as_ref().unwrap().name.as_deref(), Some("Gosper glider gun"));
        app.perform(FileCommand::OpenRecent(entry.file.home.clone()));
        assert_eq!(
            (app.sim().generation(), app.sim().grid()),
            (270, Grid::new(Size::new(160, 90), Edge::Wall))
        );
        let corner = app.cells().bounds().unwrap().corner + app.sim().grid().anchor();
        assert_eq!((corner, app.cells().population()), (Point::new(-18, -4), 61));
        app.put("OO", Point::ONE);
        app.shutdown();
        assert_eq!(fs::read_to_string(folder.path().join(slot)).unwrap(), released("last-field.rle"));
    }
}

#[test]
fn an_own_pattern_is_listed() {
    let (app, _folder) = start_with("own-pattern.rle", "config/patterns/pattern-1-1.rle");
    let [own] = app.lists().unwrap().own_patterns() else { panic!("it is not listed") };
    assert_eq!((own.name.as_str(), own.pattern.size()), ("Pattern 1", Size::new(54, 40)));
}

#[test]
fn links_without_a_check_open() {
    let links = released("links.txt");
    let opened = links.lines().map(|link| {
        let mut app = app();
        app.perform(EditCommand::Paste(format!("https://school.example/{link}")));
        app
    });
    let Ok([mut glider, mut soup, nim, puzzle]) = <[App; 4]>::try_from(Vec::from_iter(opened)) else {
        panic!("there are four links")
    };
    assert_eq!(glider.cells().trimmed(), Pattern::from_picture(GLIDER));
    let mut reference = Reference::new(Grid::new(Size::new(160, 90), Edge::Torus), Rule::LIFE).unwrap();
    reference.fill(Soup::new(0.35, 42), Size::new(160, 90)).unwrap();
    reference.advance(100).unwrap();
    assert_eq!(state(&mut soup), state_of(&mut reference));
    let (rows, rules) = (nim.nim().table().game().rows(), nim.nim().table().setup().rules);
    assert_eq!((rows, rules.max_take.map(u64::from), rules.misere), (vec![3, 4, 5], Some(3), true));
    assert_eq!(puzzle.puzzle().unwrap().puzzle().id, "blinker");
}
