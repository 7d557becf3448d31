use std::fs;
use std::time::Duration;

use super::{Hall, parse};
use crate::app::{Command, Panel, UiCommand};
use crate::exhibit::{Config, Counts, Event, Statistics, Watch};
use crate::platform::Instant;
use crate::text::Language;

#[test]
fn outside_its_hours_the_exhibit_rests_once_the_last_visitor_has_gone() {
    let mut hall = Hall::new(parse(
        "idle_seconds_without_game = 90\nhours = '9:00-12:01'\n[[scene]]\npattern = 'pulsar'",
    ));
    hall.touch();
    assert_eq!(hall.wait(80.0), [Event::Visit]);
    assert!(matches!(hall.wait(30.0)[..], [Event::Reset(_), Event::Closed]));
    hall.touch();
    assert_eq!(hall.wait(3600.0), []);
    assert!(hall.exhibit.is_closed() && hall.app.next_tick().is_none());
    assert_eq!(hall.wait(20.0 * 3600.0), [Event::Scene { number: 1 }]);
}

#[test]
fn the_staff_can_open_it_for_an_evening_and_take_that_back() {
    let mut hall = Hall::new(parse("hours = '9-11'\n[[scene]]\npattern = 'pulsar'"));
    for hours in [1.0, 6.0] {
        hall.exhibit.set_evening(true, hall.app.time());
        assert_eq!(hall.wait(1.0), [Event::Evening(true), Event::Scene { number: 1 }]);
        hall.wait(hours * 3600.0 - 60.0);
        assert!(!hall.exhibit.is_closed());
        if hours < 6.0 {
            hall.exhibit.set_evening(false, hall.app.time());
        }
        hall.wait(60.0);
        assert!(hall.exhibit.is_closed());
    }
}

#[test]
fn new_settings_wait_for_the_end_of_a_visit() {
    let mut hall = Hall::new(parse("language = 'en'\nidle_seconds_without_game = 90"));
    hall.touch();
    hall.exhibit.set_config(parse("language = 'de'\n[[scene]]\npattern = 'block'"));
    assert_eq!(hall.wait(50.0), [Event::Visit]);
    assert!(matches!(hall.wait(60.0)[..], [Event::Reset(_), Event::NewSettings, Event::Scene { number: 1 }]));
    assert_eq!((hall.app.cells().population(), hall.app.language()), (4, Language::De));
}

#[test]
fn a_changed_file_is_read_and_a_broken_one_is_reported() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut now) = (folder.path().join("hall.toml"), Instant::now());
    fs::write(&path, "").unwrap();
    let mut watch = Watch::new(&Config::load(Some(&path), Default::default()).ok().unwrap(), now);
    let mut after_writing = |name: &str, text: &str| {
        fs::write(folder.path().join(name), text).unwrap();
        now += Duration::from_secs(5);
        let mut news = watch.tick(now);
        crate::platform::block_until(|| {
            news = news.take().or_else(|| watch.tick(now));
            !watch.is_reading()
        });
        news.map(|news| news.map(|config| config.scenes.len()))
    };
    assert_eq!(after_writing("other", ""), None);
    assert!(
        after_writing("hall.toml", "[[scene]]\nfile = 'logo.rle'").unwrap().unwrap_err().contains("line 2")
    );
    assert_eq!(after_writing("other", ""), None, "the same fault is logged once");
    assert_eq!(after_writing("logo.rle", "3o!"), Some(Ok(1)));
}

fn visit_to_nim(seconds: f64) -> Counts {
    visit(UiCommand::OpenPanel(Panel::Nim), seconds)
}

fn visit(command: impl Into<Command>, seconds: f64) -> Counts {
    let mut hall = Hall::new(parse("[[scene]]\npattern = 'and-gate'"));
    hall.wait(0.0);
    hall.touch();
    hall.app.perform(command);
    hall.wait(seconds);
    hall.touch();
    let [Event::Reset(counts), _] = hall.wait(200.0)[..] else { panic!("no reset") };
    counts
}

#[test]
fn statistics_add_up_by_day_and_survive_a_spreadsheet() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut statistics) = (folder.path().join("new/besuche.csv"), Statistics::default());
    statistics.set_file(Some(&path), Language::De);
    let mut add = |date: &str, seconds| {
        statistics.add(date.parse().unwrap(), visit_to_nim(seconds));
        crate::platform::block_until(statistics.last_try());
    };
    // The folder is missing, so this visit has to wait.
    add("2026-06-01", 20.0);
    fs::create_dir(folder.path().join("new")).unwrap();
    add("2026-06-01", 40.0);
    let text = fs::read_to_string(&path).unwrap();
    assert!(
        text.starts_with("\u{feff}Datum;Besuche;") && text.contains("\r\n01.06.2026;2;60;30;40;0;0;2;0;"),
        "{text}"
    );

    let saved = format!("{};Schulklasse grüßt\r\n", text.trim_start_matches('\u{feff}').trim_end());
    fs::write(&path, saved.chars().map(|letter| letter as u8).collect::<Vec<_>>()).unwrap();
    add("2026-06-01", 30.0);
    add("2026-06-02", 5.0);
    let text = fs::read_to_string(&path).unwrap();
    let rows: Vec<_> = text.lines().collect();
    assert!(
        rows.len() == 3 && rows[0].contains("Längster") && rows[2].starts_with("02.06.2026;1;5;"),
        "{text}"
    );
    assert!(
        rows[1].starts_with("01.06.2026;3;90;30;40;") && rows[1].ends_with(";Schulklasse grüßt"),
        "{text}"
    );
}

#[test]
fn the_statistics_of_a_released_build_go_on_in_either_language() {
    let released = include_str!("../../../tests/exhibit-files/visits.csv");
    let (folder, visit) = (tempfile::tempdir().unwrap(), visit_to_nim(10.0));
    let (path, mut statistics) = (folder.path().join("visits.csv"), Statistics::default());
    for lang in Language::ALL {
        fs::write(&path, released).unwrap();
        statistics.set_file(Some(&path), lang);
        statistics.add("2026-12-30".parse().unwrap(), visit);
        crate::platform::block_until(statistics.last_try());
        assert_eq!(
            fs::read_to_string(&path).unwrap(),
            released
                .replace(";2;14;7;7;2;0;0;", ";3;24;8;10;2;0;1;")
                .replace("Einstellungen", "Einstellungen;Rätsel;Rechenmaschinen")
                .replace(";0\r\n", ";0;0;0\r\n")
        );
    }
}

#[test]
fn puzzles_and_machines_are_counted_beside_the_notes_of_an_older_file() {
    let released = include_str!("../../../tests/exhibit-files/visits.csv");
    let folder = tempfile::tempdir().unwrap();
    let (path, mut statistics) = (folder.path().join("visits.csv"), Statistics::default());
    fs::write(&path, format!("{};Regen;17\r\n", released.trim_end())).unwrap();
    statistics.set_file(Some(&path), Language::En);
    let puzzles = visit(UiCommand::OpenPanel(Panel::Puzzles), 1.0);
    for counts in
        [puzzles, visit(crate::app::MachineCommand::Show(crate::machine::Kind::Not, 0), 1.0), puzzles]
    {
        statistics.add("2026-12-30".parse().unwrap(), counts);
        crate::platform::block_until(statistics.last_try());
    }
    let text = fs::read_to_string(&path).unwrap();
    let rows: Vec<_> = text.lines().collect();
    assert!(rows.len() == 2 && rows[0].ends_with(";Einstellungen;;;Rätsel;Rechenmaschinen"), "{text}");
    assert!(rows[1].starts_with("30.12.2026;5;") && rows[1].ends_with(";0;Regen;17;2;1"), "{text}");
}
