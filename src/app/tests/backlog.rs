//! Commands that come while the engine is still busy with earlier ones.

use super::*;

/// A glider on a field whose every operation takes several ticks.
fn slow() -> App {
    let mut app = with(GLIDER, 16, Edge::Wall);
    app.engine_mut().shader().act_huge();
    app
}

fn send(app: &mut App, commands: impl IntoIterator<Item = Command>) {
    commands.into_iter().for_each(|command| app.apply(command, app.time()));
}

/// Leaves a reading in the backlog, as a checkpoint does unasked.
fn keep_engine_busy(app: &mut App) {
    drop(app.engine_mut().begin_checkpoint(false));
    assert!(app.sim().source().backlog().ge(&crate::life::Backlog::Reads));
}

#[test]
fn esc_does_not_call_off_a_copy_or_a_save_behind_unseen_work() {
    let (mut app, folder) = (slow(), tempfile::tempdir().unwrap());
    let (cells, path) = (app.cells(), folder.path().join("field.rle"));
    app.perform(EditCommand::SelectAll);
    keep_engine_busy(&mut app);
    let save = FileCommand::UsePath(FileJob::Save, path.clone()).into();
    send(&mut app, [save, FileCommand::Cut.into(), UiCommand::Cancel.into()]);
    app.finish();
    let Some(Request::SetClipboard(text)) = app.take_requests().pop() else { panic!("nothing was cut") };
    assert_eq!(crate::formats::read(text.as_bytes()).unwrap().cells.pattern(), cells.trimmed());
    assert_eq!(crate::formats::read_file(&path).unwrap().cells.pattern(), cells.trimmed());
    assert_eq!((app.sim().count().population, app.editor().selection()), (0, None));
}

#[test]
fn commands_that_read_first_keep_their_order() {
    let turn = || Command::from(EditCommand::Transform(Transform::Clockwise));
    let resize = |side| FieldCommand::Resize(Size::square(side)).into();
    for commands in [
        vec![turn(), turn(), turn()],
        vec![turn(), RunCommand::Step.into()],
        vec![turn(), FieldCommand::Undo.into()],
        vec![resize(12), resize(20)],
        vec![resize(12), FieldCommand::Undo.into()],
        vec![resize(2), UiCommand::Answer(true).into(), RunCommand::Step.into()],
    ] {
        let (mut app, mut patient) = (slow(), with(GLIDER, 16, Edge::Wall));
        for command in [EditCommand::SelectAll.into()].into_iter().chain(commands.clone()) {
            patient.perform(command.clone());
            send(&mut app, [command]);
        }
        app.finish();
        assert_eq!(state(&mut app), state(&mut patient), "{commands:?}");
    }
}

#[test]
fn a_save_has_the_turn_before_it_even_on_quitting() {
    let (mut app, folder) = (slow(), tempfile::tempdir().unwrap());
    let (cells, path) = (app.cells(), folder.path().join("field.rle"));
    let flip = EditCommand::Transform(Transform::FlipLeftRight).into();
    let save = FileCommand::UsePath(FileJob::Save, path.clone()).into();
    send(&mut app, [EditCommand::SelectAll.into(), flip, save]);
    assert!(app.shutdown().is_none());
    assert_eq!(crate::formats::read_file(&path).unwrap().cells.pattern(), cells.trimmed().mirrored());
}

#[test]
fn a_paste_does_not_wait_for_the_engine() {
    let mut app = slow();
    keep_engine_busy(&mut app);
    send(&mut app, [EditCommand::Paste("3o!".into()).into()]);
    while app.editor().ghost().is_none() {
        (0..9).for_each(|_| keep_engine_busy(&mut app));
        app.tick(app.time());
    }
    assert!(app.sim().source().backlog().ge(&crate::life::Backlog::Reads));
}

#[test]
fn fields_that_are_replaced_before_they_are_built_do_not_pile_up() {
    let portions_left_after = |soups: u32| {
        let mut app = slow();
        for _ in 0..soups {
            send(&mut app, [FieldCommand::Randomise.into()]);
            app.tick(app.time());
        }
        std::iter::from_fn(|| {
            app.sim()
                .source()
                .backlog()
                .ge(&crate::life::Backlog::Reads)
                .then(|| app.engine_mut().shader().release(1))
        })
        .count()
    };
    assert!((1..=2 * portions_left_after(1)).contains(&portions_left_after(20)));
}

#[test]
fn a_file_that_arrives_after_a_failure_is_built() {
    let (mut app, folder) = (slow(), tempfile::tempdir().unwrap());
    let path = folder.path().join("row.rle");
    std::fs::write(&path, "3o!").unwrap();
    send(&mut app, [FileCommand::UsePath(FileJob::Open, path).into()]);
    app.main_mut().sim_mut().fail();
    app.finish();
    assert_eq!(
        (app.sim().source().backlog().ge(&crate::life::Backlog::Generations), app.sim().count().population),
        (false, 3)
    );
}

#[test]
fn a_run_at_full_speed_leaves_room_for_everything_else() {
    let mut app = slow();
    send(&mut app, [FieldCommand::SetEdge(crate::setup::Topology::Torus).into()]);
    send(&mut app, [RunCommand::SetSpeed(Speed::Max).into(), RunCommand::Start.into()]);
    let tick_until = |app: &mut App, what: &str, is_done: &dyn Fn(&App) -> bool| {
        let mut ticks = (0..100_000).map(|_| {
            app.tick(app.time() + Duration::from_millis(2));
            app.engine_mut().gpu().fence().wait().unwrap();
            is_done(app)
        });
        assert!(ticks.any(|is_done| is_done), "{what}");
    };
    tick_until(&mut app, "a run", &|app| app.sim().source().is_amid_run());
    tick_until(&mut app, "a gap for a frame", &|app| {
        !app.sim().source().backlog().ge(&crate::life::Backlog::Generations)
    });
    tick_until(&mut app, "a count", &|app| app.sim().count().generation > 0);
    tick_until(&mut app, "a run", &|app| app.sim().source().is_amid_run());
    send(&mut app, [ViewCommand::FlyToActivity.into()]);
    tick_until(&mut app, "the search", &|app| app.camera().is_moving());
    tick_until(&mut app, "a run", &|app| app.sim().source().is_amid_run());
    send(&mut app, [FieldCommand::Resize(Size::square(20)).into()]);
    tick_until(&mut app, "a command that waits", &|app| app.sim().grid().region().size() == Size::square(20));
    tick_until(&mut app, "a run", &|app| app.sim().source().is_amid_run());
    let press = EditCommand::Press { pointer: 0, at: app.place_of(Point::ONE), erase: false }.into();
    send(&mut app, [EditCommand::SetTool(Tool::Lens).into(), press]);
    tick_until(&mut app, "the lens", &|app| app.fate().is_some());
    tick_until(&mut app, "rest", &|app| app.next_tick().is_none());
}

#[test]
fn a_finger_is_let_go_if_esc_calls_off_its_release() {
    let mut app = slow();
    let at = app.place_of(Point::ONE);
    let flip = EditCommand::Transform(Transform::FlipLeftRight).into();
    send(&mut app, [EditCommand::SelectAll.into(), EditCommand::SetTool(Tool::Move).into()]);
    send(&mut app, [EditCommand::Press { pointer: 1, at, erase: false }.into(), flip]);
    send(&mut app, [EditCommand::Release { pointer: 1 }.into(), UiCommand::Cancel.into()]);
    app.finish();
    assert!(!app.editor().is_held());
}

#[test]
fn a_field_whose_storing_was_cut_short_by_a_new_device_is_stored_again() {
    let (mut app, folder) = (slow(), tempfile::tempdir().unwrap());
    attach(&mut app, folder.path());
    let cells = app.cells();
    app.apply(RunCommand::Pause, app.time());
    assert!(app.has_unstored_work() && app.sim().source().backlog() >= crate::life::Backlog::Reads);
    app.recover(&crate::gpu::testing::gpu(), app.time()).unwrap();
    app.finish();
    assert!(app.shutdown().is_none());
    assert_eq!(last_stored(folder.path()).cells.pattern(), cells.trimmed());
}

#[test]
fn a_stroke_that_waits_lands_where_it_was_drawn() {
    let (mut app, cell) = (slow(), Point::new(2, 3));
    let press =
        EditCommand::Press { pointer: 0, at: app.place_of(cell + app.sim().grid().anchor()), erase: false }
            .into();
    let turn = EditCommand::Transform(Transform::Clockwise).into();
    send(&mut app, [EditCommand::SelectAll.into(), turn, EditCommand::SetTool(Tool::Draw).into()]);
    let pan = ViewCommand::Pan(DVec2::splat(200.0)).into();
    send(&mut app, [press, EditCommand::Release { pointer: 0 }.into(), pan]);
    assert!(!app.main_mut().is_free());
    app.finish();
    assert_eq!((app.cells().get(2, 3), app.cells().population()), (1, 6));
}

#[test]
fn a_quit_writes_a_save_that_waits_behind_a_long_replay() {
    let (mut app, folder) = (slow(), tempfile::tempdir().unwrap());
    let path = folder.path().join("field.rle");
    // Each of these takes a batch of its own.
    send(&mut app, std::iter::repeat_n(RunCommand::Step.into(), 500));
    send(&mut app, [FileCommand::UsePath(FileJob::Save, path.clone()).into()]);
    assert!(app.shutdown().is_none());
    assert_eq!(crate::formats::read_file(&path).unwrap().generation, 500);
}
