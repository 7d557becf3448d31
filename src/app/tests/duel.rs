use std::time::Duration;

use crate::app::testing::app;
use crate::app::{
    App, Command, EditCommand, FieldCommand, FileCommand, FileJob, Panel, RunCommand, UiCommand, ViewCommand,
};
use crate::duel::*;
use crate::life::{Point, Rule};

const FRIENDS: Terms = Terms { mode: Mode::Placement, computer: None };

/// Opens a duel, places an R-pentomino, and lets it run against the computer's cells for a while.
fn start_duel(app: &mut App) {
    app.perform(UiCommand::OpenPanel(Panel::Duel));
    app.perform(EditCommand::Press {
        pointer: 0,
        at: app.place_of(Arena::CORNER + Point::new(8, 10)),
        erase: false,
    });
    app.perform(EditCommand::Release { pointer: 0 });
    app.perform(RunCommand::ToggleRunning);
    while app.sim().generation() < 2 {
        app.wait(Duration::from_millis(100));
    }
}

#[test]
fn the_gpu_shows_what_the_referee_counts_and_it_can_be_saved() {
    let (mut app, folder) = (app(), tempfile::tempdir().unwrap());
    start_duel(&mut app);
    for command in [
        FieldCommand::Clear.into(),
        RunCommand::Step.into(),
        FieldCommand::SetRule(Rule::LIFE).into(),
        Command::Duel(Action::Skip),
    ] {
        app.perform(command);
        let referee = app.duel().unwrap().referee().clone();
        assert_eq!((app.cells(), app.sim().generation()), (referee.arena().pattern(), referee.generation()));
    }
    app.perform(Command::Duel(Action::Agree(Terms { mode: Mode::Turns, ..FRIENDS })));
    let (cells, path) = (app.cells(), folder.path().join("duel.rle"));
    assert_eq!(cells, app.duel().unwrap().referee().arena().pattern());
    app.perform(FileCommand::UsePath(FileJob::Save, path.clone()));
    app.perform(FileCommand::UsePath(FileJob::Open, path));
    assert!(app.duel().is_none());
    assert_eq!((app.cells(), app.sim().rule(), app.sim().grid()), (cells, Rule::IMMIGRATION, Arena::GRID));
}

#[test]
fn leaving_brings_back_the_field_and_its_history() {
    for loses_device in [false, true] {
        let mut app = app();
        app.perform(RunCommand::GoTo(40));
        let gun = app.cells();
        app.perform(FieldCommand::Randomise);
        app.perform(ViewCommand::Zoom { factor: 3.0, at: glam::DVec2::ZERO });
        app.perform(RunCommand::Start);
        let state = |app: &mut App| {
            let (cells, sim) = (app.cells(), app.sim());
            (cells, sim.generation(), sim.rule(), sim.speed(), *app.camera(), sim.is_running())
        };
        let before = state(&mut app);

        start_duel(&mut app);
        if loses_device {
            app.recover(&crate::gpu::testing::gpu(), app.time()).unwrap();
        }
        app.perform(UiCommand::ClosePanel(Panel::Duel));
        assert_eq!(state(&mut app), before);
        while app.cells() != gun {
            assert!(app.sim().history().can_undo());
            app.perform(FieldCommand::Undo);
        }
        assert_eq!(app.sim().generation(), 40);
    }
}

#[test]
fn leaving_a_duel_in_any_way_only_adjourns_it() {
    let mut app = crate::app::testing::app();
    app.perform(UiCommand::OpenPanel(Panel::Duel));
    app.perform(Command::Duel(Action::Agree(Terms { mode: Mode::Turns, computer: None })));
    app.perform(Command::Duel(Action::Brief(false)));
    app.perform(Command::Duel(Action::Touch(Point::new(3, 3))));
    app.wait(Duration::from_secs(5));
    let standing = |app: &mut App| (app.duel().unwrap().phase(), app.sim().generation(), app.cells());
    let before = standing(&mut app);
    assert_eq!(before.1, 1);
    let (help, toggle) = (UiCommand::TogglePanel(Panel::Help), UiCommand::TogglePanel(Panel::Duel));
    for way_out in [help, toggle.clone(), UiCommand::ClosePanel(Panel::Duel), UiCommand::Cancel] {
        app.perform(way_out);
        assert!(app.duel().is_none());
        app.perform(toggle.clone());
        assert_eq!(standing(&mut app), before);
    }
}
