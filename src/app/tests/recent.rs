//! Every way in which a drawing could get lost, and the list that it is found in again.

use std::fs;
use std::path::{Path, PathBuf};

use super::*;

const BLOCK: &str = "OO/OO";

fn start_in(folder: &Path) -> App {
    let mut app = app();
    attach(&mut app, folder);
    app
}

/// A new window, with this picture on a cleared field. No tick has passed since it was drawn.
fn drawing(folder: &Path, picture: &str) -> App {
    let mut app = start_in(folder);
    app.perform(FieldCommand::Clear);
    app.stamp(picture, Point::new(40, 40));
    app
}

fn list(app: &mut App) -> Vec<RecentWork> {
    app.perform_all([
        UiCommand::ClosePanel(Panel::Recent).into(),
        UiCommand::OpenPanel(Panel::Recent).into(),
    ]);
    app.lists().unwrap().recent().unwrap().to_vec()
}

/// The entries that a new start lists as drawn, newest first.
fn drawn(folder: &Path) -> Vec<PathBuf> {
    list(&mut start_in(folder)).into_iter().filter(|it| it.is_drawn).map(|it| it.file.home).collect()
}

fn reopened(folder: &Path, entry: &Path) -> App {
    let mut app = start_in(folder);
    app.perform(FileCommand::OpenRecent(entry.into()));
    app
}

/// What Reset gives for each drawn entry.
fn starts(folder: &Path) -> Vec<Pattern> {
    let start = |entry: PathBuf| {
        let mut app = reopened(folder, &entry);
        app.perform(RunCommand::Reset);
        app.cells().trimmed()
    };
    drawn(folder).into_iter().map(start).collect()
}

fn pictures<const N: usize>(pictures: [&str; N]) -> [Pattern; N] {
    pictures.map(Pattern::from_picture)
}

fn reloaded(folder: &Path, place: &Place) -> App {
    let mut app = start_in(folder);
    app.return_to(serde_json::from_str(&serde_json::to_string(place).unwrap()).unwrap());
    app.finish();
    app
}

#[test]
fn a_drawing_outlasts_whatever_is_done_in_the_very_next_moment() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "4o!").unwrap();
    let deeds: [Command; 8] = [
        FieldCommand::Randomise.into(),
        FieldCommand::Clear.into(),
        FieldCommand::Show(crate::library::find("pulsar").unwrap()).into(),
        FileCommand::UsePath(FileJob::Open, file.path().into()).into(),
        FileCommand::OpenLink("size=8&cells=5o".into()).into(),
        RunCommand::GoTo(30).into(),
        RunCommand::Step.into(),
        UiCommand::OpenPanel(Panel::Duel).into(),
    ];
    for deed in deeds {
        let folder = tempfile::tempdir().unwrap();
        // There is no orderly end here.
        drawing(folder.path(), ".OO/OO./.O.").perform(deed.clone());
        assert_eq!(starts(folder.path()), pictures([".OO/OO./.O."]), "{deed:?}");
    }
}

#[test]
fn fields_that_were_only_viewed_push_no_drawing_out() {
    let folder = tempfile::tempdir().unwrap();
    assert!(drawing(folder.path(), GLIDER).shutdown().is_none());
    let mut last = Pattern::default();
    for _ in 0..6 {
        let mut app = start_in(folder.path());
        app.perform_all([RunCommand::Pause.into(), FieldCommand::Randomise.into()]);
        assert!(app.shutdown().is_none());
        last = app.cells();
    }
    let mut untouched = start_in(folder.path());
    untouched.wait(60 * SECOND);
    untouched.shutdown();
    let entries = list(&mut start_in(folder.path()));
    assert_eq!(Vec::from_iter(entries.iter().map(|it| it.is_drawn)), [false, false, false, false, true]);
    assert_eq!(reopened(folder.path(), &entries[0].file.home).cells(), last);
    assert_eq!(starts(folder.path()), pictures([GLIDER]));
}

#[test]
fn an_entry_opens_at_its_latest_state_and_leads_back_to_its_last_edit_and_its_start() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = drawing(folder.path(), GLIDER);
    let mut states = vec![first.cells()];
    first.perform(RunCommand::GoTo(8));
    first.put("OOOO", Point::new(5, 5));
    states.push(first.cells());
    first.perform(RunCommand::GoTo(21));
    assert!(first.shutdown().is_none());

    let mut app = reopened(folder.path(), &drawn(folder.path())[0]);
    assert_eq!(
        (app.sim().generation(), app.sim().grid(), app.cells()),
        (21, first.sim().grid(), first.cells())
    );
    assert_eq!(app.sim().origin(), &Origin::Drawing);
    for (command, generation) in [(RunCommand::ReturnToEdit, 8), (RunCommand::Reset, 0)] {
        app.perform(command);
        assert_eq!((app.sim().generation(), app.cells()), (generation, states.pop().unwrap()));
    }
    assert!(app.shutdown().is_none());
    assert_eq!(starts(folder.path()), pictures([GLIDER]));
}

#[test]
fn a_drawing_beside_the_gun_outlasts_a_reset_and_the_next_drawing() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = start_in(folder.path());
    app.perform(RunCommand::GoTo(40));
    let mut expected = Vec::new();
    for picture in ["OOOOO", BLOCK] {
        app.put(picture, Point::new(5, 70));
        expected.insert(0, app.cells().trimmed());
        app.perform_all([RunCommand::Step.into(), RunCommand::Reset.into()]);
    }
    assert!(app.shutdown().is_none());
    assert_eq!(starts(folder.path()), expected);
}

#[test]
fn windows_that_edit_one_entry_overwrite_neither_it_nor_each_other() {
    let folder = tempfile::tempdir().unwrap();
    drawing(folder.path(), "O").finish();
    let entry = &drawn(folder.path())[0];
    let mut windows = [(); 2].map(|()| reopened(folder.path(), entry));
    for (window, picture) in windows.iter_mut().zip(["OO", "OOO"]) {
        window.put(picture, Point::new(40, 40));
        assert!(window.shutdown().is_none());
    }
    assert_eq!(starts(folder.path()), pictures(["OOO", "OO", "O"]));
}

#[test]
fn a_reload_comes_back_to_field_view_and_game_and_a_copied_tab_goes_its_own_way() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = drawing(folder.path(), "O");
    assert!(app.has_unstored_work() && app.place().is_none());
    app.perform(ViewCommand::Zoom { factor: 3.0, at: DVec2::new(300.0, 300.0) });
    app.perform(FileCommand::OpenLink("nim=2,5".into()));
    let place = app.place().unwrap();
    assert!(!app.has_unstored_work());

    let mut tabs = [(); 2].map(|()| reloaded(folder.path(), &place));
    assert_eq!((tabs[0].cells(), tabs[0].camera().pose()), (app.cells(), app.camera().pose()));
    assert_eq!((tabs[0].place(), tabs[0].nim().table().game().rows()), (Some(place), vec![2, 5]));
    for (tab, picture) in tabs.iter_mut().zip(["OO", "OOO"]) {
        tab.put(picture, Point::new(40, 40));
        tab.wait(SECOND);
    }
    assert_eq!(starts(folder.path()), pictures(["OOO", "OO"]));
    for tab in &mut tabs {
        assert_eq!(reloaded(folder.path(), &tab.place().unwrap()).cells(), tab.cells());
    }
}

#[test]
fn a_field_beyond_the_budget_for_checkpoints_is_stored_too() {
    let (folder, mut app) = (tempfile::tempdir().unwrap(), empty(64, 64, Edge::Wall, Rule::LIFE));
    let budget = crate::sim::history::Budget { checkpoint_bytes: 0, ..Default::default() };
    *app.main_mut().sim_mut().history_mut() =
        crate::sim::history::History::new(app.sim().grid(), Rule::LIFE, budget);
    attach(&mut app, folder.path());
    app.put(GLIDER, Point::ONE);
    assert_eq!(starts(folder.path()), pictures([GLIDER]));
}

#[test]
fn what_cannot_be_stored_is_told_once_makes_a_quit_ask_and_waits_for_room() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("state"), "a file where the folder should be").unwrap();
    let mut app = drawing(folder.path(), GLIDER);
    app.finish();
    assert!(
        notice(&app).contains("could not be stored") && notice(&app).contains("state"),
        "{}",
        notice(&app)
    );
    app.perform_all([UiCommand::DismissNotice.into(), FieldCommand::Clear.into()]);
    app.put(BLOCK, Point::ONE);
    app.wait(60 * SECOND);
    assert_eq!((notice(&app).as_str(), app.next_tick()), ("", None));
    for (answer, requests) in [(false, vec![]), (true, vec![Request::Quit])] {
        app.perform(UiCommand::Quit);
        assert_eq!((app.messages().question().cloned(), app.take_requests()), (Some(Question::Quit), vec![]));
        app.perform(UiCommand::Answer(answer));
        assert_eq!(app.take_requests(), requests);
    }
    fs::remove_file(folder.path().join("state")).unwrap();
    app.perform(UiCommand::Quit);
    assert_eq!(app.take_requests(), [Request::Quit]);
    assert_eq!(starts(folder.path()), pictures([BLOCK, GLIDER]));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_leaves_the_older_state_whole() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = drawing(folder.path(), GLIDER);
    app.finish();
    let [entry] = &drawn(folder.path())[..] else { panic!("one entry") };
    let before = fs::read(entry).unwrap();
    std::os::unix::fs::symlink("/dev/full", entry.with_extension("start.rle")).unwrap();
    app.perform(RunCommand::GoTo(9));
    assert!(app.shutdown().unwrap().describe(Language::En).contains("full"));
    assert_eq!(fs::read(entry).unwrap(), before);
}

#[test]
fn a_removed_entry_keeps_its_row_and_comes_back_with_its_start() {
    let folder = tempfile::tempdir().unwrap();
    for picture in [BLOCK, GLIDER] {
        let mut app = drawing(folder.path(), picture);
        app.perform(RunCommand::Step);
        app.shutdown();
    }
    let mut app = start_in(folder.path());
    let before = list(&mut app);
    (0..2).for_each(|_| {
        app.perform(FileCommand::ChangeRecent(ListChange::Remove(before[0].file.home.clone())))
    });
    let [removed, other] = app.lists().unwrap().recent().unwrap() else { panic!("a row has gone") };
    assert_eq!((other, starts(folder.path())), (&before[1], pictures([BLOCK]).into()));
    app.perform(FileCommand::ChangeRecent(ListChange::PutBack(removed.file.aside.clone().unwrap())));
    assert_eq!(app.lists().unwrap().recent().unwrap(), before);
}

#[test]
fn a_quit_stores_the_field_that_a_replay_is_on_its_way_to() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = start_in(folder.path());
    app.perform(FieldCommand::NewSoup { size: Size::square(1500), density: 0.3, seed: None });
    app.perform(RunCommand::GoTo(200));
    app.engine_mut().shader().act_huge();
    app.apply(RunCommand::StepBack, app.time());
    app.shutdown();
    assert_eq!(last_stored(folder.path()).generation, 199);
}

#[test]
fn a_field_from_the_command_line_is_stored() {
    let (mut app, folder) = (app(), tempfile::tempdir().unwrap());
    let choices = Choices { soup: Some(Soup::new(0.3, 1)), ..Choices::default() };
    app.load(Setup::resolve(choices, Default::default(), crate::setup::Room::SCREEN).unwrap()).unwrap();
    attach(&mut app, folder.path());
    app.shutdown();
    assert_eq!(last_stored(folder.path()).cells.pattern(), app.cells().trimmed());
}
