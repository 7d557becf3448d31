//! Fields on which an edit or a reading takes several ticks.

use super::*;

const SIZE: Size = Size::new(8192, 4096);

/// Nearly empty, with a glider in each of two corners.
fn large() -> App {
    let mut app = empty(SIZE.width, SIZE.height, Edge::Wall, Rule::LIFE);
    app.put(GLIDER, -SIZE.as_point() / 2);
    app.put(GLIDER, SIZE.as_point() / 2 - 3);
    app
}

/// Asserts that the command has left work for later ticks, and then does that work.
#[track_caller]
fn perform_in_ticks(app: &mut App, command: impl Into<Command>) {
    app.apply(command, app.time());
    assert!(app.sim().source().backlog().ge(&crate::life::Backlog::Reads));
    app.finish();
}

#[test]
fn filling_resizing_and_going_back_return_before_they_are_done() {
    let mut app = large();
    perform_in_ticks(&mut app, FieldCommand::Resize(Size::new(8190, 4096)));
    assert_eq!(app.messages().question(), Some(&Question::Cut { size: Size::new(8190, 4096), cells: 3 }));
    perform_in_ticks(&mut app, UiCommand::Answer(true));
    assert_eq!(app.sim().count().population, 7);
    perform_in_ticks(&mut app, FieldCommand::Randomise);
    assert!(app.sim().count().population > u128::from(SIZE.cells() / 4));
    perform_in_ticks(&mut app, FieldCommand::Undo);
    assert_eq!((app.sim().grid().region().size().width, app.sim().count().population), (8190, 7));
}

#[test]
fn a_copy_has_the_cells_of_its_moment_whatever_follows() {
    let mut app = large();
    let cells = app.cells();
    app.perform(EditCommand::SelectAll);
    app.apply(FileCommand::Copy, app.time());
    perform_in_ticks(&mut app, FieldCommand::Clear);
    let Some(Request::SetClipboard(text)) = app.take_requests().pop() else { panic!("nothing was copied") };
    assert_eq!(crate::formats::read(text.as_bytes()).unwrap().cells.pattern(), cells);
    assert_eq!(app.sim().count().population, 0);
}

#[test]
fn a_selection_is_flipped_once_it_has_been_read() {
    let mut app = large();
    let cells = app.cells();
    app.perform(EditCommand::SelectAll);
    perform_in_ticks(&mut app, EditCommand::Transform(Transform::FlipLeftRight));
    assert_eq!(app.cells(), cells.mirrored());
}

#[test]
fn files_are_finished_when_the_engine_is_left() {
    let folder = tempfile::tempdir().unwrap();
    let leave: [fn(&mut App); 2] =
        [|app| assert!(app.shutdown().is_none()), |app| app.perform(UiCommand::OpenPanel(Panel::Duel))];
    for (job, name) in [(FileJob::Save, "field.rle"), (FileJob::ViewPicture, "view.png")] {
        for leave in leave {
            let (mut app, path) = (large(), folder.path().join(name));
            app.apply(FileCommand::UsePath(job, path.clone()), app.time());
            assert!(!path.exists());
            leave(&mut app);
            std::fs::remove_file(path).unwrap();
        }
    }
}
