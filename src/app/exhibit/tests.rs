//! The file's checks, and the exhibit on a made-up clock.

use std::path::Path;
use std::time::Duration;

use super::{Config, Event, Exhibit, Monitor};
use crate::app::{
    self, App, EditCommand, FieldCommand, FileCommand, FileJob, Panel, RunCommand, Tool, UiCommand,
    ViewCommand,
};
use crate::life::{Engine, Point, Region, Rule, Size};
use crate::text::{Describe, Language};

/// The config, or the line and the words of its fault.
fn parse(text: &str) -> Result<Config, (usize, String)> {
    Config::parse(text, Path::new("")).map_err(|fault| (fault.line, fault.cause.describe(Language::En)))
}

struct Hall {
    app: App,
    exhibit: Exhibit,
}

impl Hall {
    fn new(config: Config) -> Self {
        let mut app = app::testing::app();
        let now = app.time();
        let mut exhibit = Exhibit::new(config, &mut app, now).unwrap();
        exhibit.take_events();
        Self { app, exhibit }
    }

    fn wait(&mut self, seconds: f64) -> Vec<Event> {
        self.app.wait(Duration::from_secs_f64(seconds));
        let now = self.app.time();
        self.exhibit.tick(&mut self.app, now).unwrap();
        self.exhibit.take_events()
    }

    fn touch(&mut self) {
        let now = self.app.time();
        self.exhibit.touch(&mut self.app, now);
    }

    fn seconds_until_next_scene(&mut self) -> usize {
        (1..).find(|_| !self.wait(1.0).is_empty()).unwrap()
    }
}

#[test]
fn a_file_changes_only_the_keys_it_has() {
    let config =
        parse("\u{feff}language = 'de'\r\nmonitor = 2\r\n[offer]\r\nnim = false\r\nlens = false").unwrap();
    assert_eq!((config.language, config.monitor), (Some(Language::De), Some(Monitor::Number(2))));
    assert_eq!((config.lock.hidden_panels, config.lock.hidden_tools), (vec![Panel::Nim], vec![Tool::Lens]));
    assert_eq!((config.idle.as_secs(), config.scenes.len()), (90, 9));
    assert_eq!(parse("largest_field = '512x512'").unwrap().scenes.len(), 8);
}

#[test]
fn a_fault_has_its_line_and_its_cause() {
    for (text, line, words) in [
        ("\nidle_secnds = 90", 2, "“idle_secnds” is unknown"),
        ("\n\nidle_seconds = '90'", 3, "whole number from 1 to 86400"),
        ("frames_per_second = 0", 1, "from 1 to 240"),
        ("text_size = nan", 1, "from 0.5 to 4"),
        ("language = 'fr'", 1, r#""de", "en""#),
        ("\nlanguage = de", 2, "not valid TOML"),
        ("largest_field = '8x8'", 1, "512x512"),
        ("scene = []", 1, "[[scene]]"),
        ("[exit]\nkeys = 'Ctrl+Banana'", 2, "Ctrl+Shift+F9"),
        ("[exit]\npin = 4711", 2, r#""4711""#),
        ("[offer]\n\nchess = true", 3, "“chess” is unknown"),
        ("[[scene]]\nrandom = 0.3\n[[scene]]\npattern = 'pulsr'", 4, "“pulsr”"),
        ("[[scene]]\n\nfile = 'missing.rle'", 3, "missing.rle"),
        ("[[scene]]\nrandom = 0.3\nrule = 'B9/S23'", 3, "9"),
        ("\n[[scene]]\nseconds = 9", 2, "exactly one"),
        ("\n[[scene]]\npattern = 'pulsar'\nsize = '4x4'", 2, "4x4"),
        ("[[scene]]\nrandom = 0.3\nsize = '4096'", 1, "largest_field"),
        ("[[scene]]\nrandom = 0.3\ntitle.fr = 'Bonjour'", 3, "“fr” is unknown"),
        ("[[scene]]\nrandom = 0.3\ncamera = [\n{ second = 0, cells = 9, z = 1 }]", 4, "“z” is unknown"),
    ] {
        let fault = parse(text).unwrap_err();
        assert!(fault.0 == line && fault.1.contains(words), "{text:?} gave {fault:?}");
    }
}

#[test]
fn an_owners_pattern_and_caption_are_read_from_beside_a_file_that_notepad_saved() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("logo.rle"), "x = 3, y = 1\n3o!").unwrap();
    let text = "[[scene]]\nfile = 'logo.rle'\ncaption.de = 'Grüße'";
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin = text.chars().map(|letter| letter as u8).collect();
    for bytes in [text.as_bytes().to_vec(), utf16, latin] {
        let path = folder.path().join("exhibit.toml");
        std::fs::write(&path, bytes).unwrap();
        let config =
            Config::load(Some(&path)).unwrap_or_else(|error| panic!("{}", error.describe(Language::En)));
        assert_eq!(config.scenes[0].caption.get(Language::En), "Grüße");
        assert_eq!(Hall::new(config).app.cells().population(), 3);
    }
}

#[test]
fn a_scene_ends_early_only_if_it_is_dull() {
    for (scene, expected_seconds) in [
        ("random = 0", 3..=5),
        ("pattern = 'block'", 12..=14),
        ("pattern = 'pulsar'", 12..=16),
        ("pattern = 'glider'\nsize = '97x89'", 12..=14),
        ("random = 0.35\nseed = 1", 40..=40),
    ] {
        let mut hall = Hall::new(parse(&format!("[[scene]]\nseconds = 40\n{scene}")).unwrap());
        let seconds = hall.seconds_until_next_scene();
        assert!(expected_seconds.contains(&seconds), "{scene}: {seconds}");
    }
}

#[test]
fn every_built_in_scene_plays_to_its_end_and_the_dive_finds_its_glider() {
    let config = parse("").unwrap();
    let mut hall = Hall::new(config.clone());
    let is_dive = |title: &str| title == "From chance to a glider";
    let dive = config.scenes.iter().position(|scene| is_dive(scene.title.get(Language::En))).unwrap();
    for (index, scene) in config.scenes.iter().enumerate() {
        assert_eq!(hall.exhibit.scene_index(), Some(index));
        for _ in 1..scene.seconds as u32 {
            assert_eq!(hall.wait(1.0), [], "{}", scene.title.get(Language::En));
        }
        assert!(hall.app.sim().count().population > 0);
        if index == dive {
            let camera = *hall.app.camera();
            let corner = camera.cell_at(camera.viewport().size_points / 2.0) - 4;
            let around =
                |app: &mut App, corner| app.engine_mut().read(Region::new(corner, Size::square(9))).unwrap();
            let glider = around(&mut hall.app, corner);
            (0..4).for_each(|_| hall.app.perform(RunCommand::Step));
            assert_eq!(glider.population(), 5);
            assert_eq!(around(&mut hall.app, corner + Point::new(1, -1)), glider);
            hall.app.perform(RunCommand::Start);
        }
        assert!(hall.seconds_until_next_scene() <= 2);
    }
    assert_eq!(hall.exhibit.scene_index(), Some(0));
}

#[test]
fn after_the_countdown_nothing_of_the_visitor_is_left() {
    let mut hall = Hall::new(parse("language = 'de'").unwrap());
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
    assert_eq!(hall.wait(6.0), [Event::Reset, Event::Scene { number: 2 }]);
    let app = &hall.app;
    assert_eq!((app.language(), app.sim().rule()), (Language::De, Rule::LIFE));
    assert_eq!(app.editor().tool(), Tool::Draw);
    assert!(app.sim().is_running() && !app.panels().is_open(Panel::Nim) && app.lock().is_some());
}

#[test]
fn a_visitor_gets_no_file_and_no_field_that_would_stall_the_exhibit() {
    let mut hall = Hall::new(parse("").unwrap());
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
fn a_visitor_always_begins_with_conways_rule() {
    for (rule, keeps_scene) in [("B3/S23", true), ("Immigration", true), ("/2/3", false), ("B2/S34H", false)]
    {
        let mut hall =
            Hall::new(parse(&format!("[[scene]]\nrandom = 0.3\nsize = '64'\nrule = '{rule}'")).unwrap());
        hall.touch();
        assert_eq!(hall.app.sim().grid().size == Size::square(64), keeps_scene, "{rule}");
        assert!(keeps_scene || !hall.app.camera().is_moving(), "the gun stays in sight");
        let sim = hall.app.sim();
        assert!([Rule::LIFE, Rule::IMMIGRATION].contains(&sim.rule()) && sim.is_running());
    }
}

#[test]
fn scenes_stand_upright_with_the_screen_unless_the_file_has_fixed_them() {
    let scenes =
        ["pattern = 'pulsar'", "random = 0.3", "random = 0.3\nseed = 1", "pattern = 'block'\nsize = '30x20'"];
    let mut hall =
        Hall::new(parse(&scenes.map(|scene| format!("[[scene]]\n{scene}\nseconds = 2\n")).concat()).unwrap());
    hall.app.perform(ViewCommand::SetViewport(crate::view::Viewport::new((864.0, 1536.0).into())));
    for (width, height) in [(28, 48), (90, 160), (160, 90), (30, 20)] {
        hall.seconds_until_next_scene();
        assert_eq!(hall.app.sim().grid().size, Size::new(width, height));
    }
}
