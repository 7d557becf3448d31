//! Commands that come while the engine is still busy with earlier ones.

use super::*;

/// A glider on a field whose every operation takes several ticks.
fn slow() -> App {
    let mut app = with(GLIDER, 16, Edge::Wall);
    app.engine.act_huge();
    app
}

fn send(app: &mut App, commands: impl IntoIterator<Item = Command>) {
    commands.into_iter().for_each(|command| app.apply(command, app.time()));
}

/// Leaves a reading in the backlog, as a checkpoint does unasked.
fn keep_engine_busy(app: &mut App) {
    drop(app.engine.begin_checkpoint());
    assert!(app.engine.has_backlog());
}

#[test]
fn esc_does_not_call_off_a_copy_or_a_save_behind_unseen_work() {
    let (mut app, folder) = (slow(), tempfile::tempdir().unwrap());
    let (cells, path) = (app.cells(), folder.path().join("field.rle"));
    app.perform(Command::SelectAll);
    keep_engine_busy(&mut app);
    send(&mut app, [Command::File(FileJob::Save, path.clone()), Command::Cut, Command::Cancel]);
    app.finish();
    let Some(Request::SetClipboard(text)) = app.take_requests().pop() else { panic!("nothing was cut") };
    assert_eq!(crate::formats::read(text.as_bytes()).unwrap().pattern, cells.trimmed());
    assert_eq!(crate::formats::read_file(&path).unwrap().pattern, cells.trimmed());
    assert_eq!((app.count().population, app.selection()), (0, None));
}

#[test]
fn commands_that_read_first_keep_their_order() {
    let turn = || Command::Transform(Transform::Clockwise);
    let resize = |side| Command::Resize(Size::square(side));
    for commands in [
        vec![turn(), turn(), turn()],
        vec![turn(), Command::Step],
        vec![turn(), Command::Undo],
        vec![resize(12), resize(20)],
        vec![resize(12), Command::Undo],
        vec![resize(2), Command::Answer(true), Command::Step],
    ] {
        let (mut app, mut patient) = (slow(), with(GLIDER, 16, Edge::Wall));
        for command in [Command::SelectAll].into_iter().chain(commands.clone()) {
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
    let flip = Command::Transform(Transform::FlipLeftRight);
    send(&mut app, [Command::SelectAll, flip, Command::File(FileJob::Save, path.clone())]);
    assert!(app.shutdown().is_none());
    assert_eq!(crate::formats::read_file(&path).unwrap().pattern, cells.trimmed().mirrored());
}

#[test]
fn a_paste_does_not_wait_for_the_engine() {
    let mut app = slow();
    keep_engine_busy(&mut app);
    send(&mut app, [Command::Paste("3o!".into())]);
    assert!(app.ghost().is_some());
}

#[test]
fn fields_that_are_replaced_before_they_are_built_do_not_pile_up() {
    let portions_left_after = |soups: u32| {
        let mut app = slow();
        for _ in 0..soups {
            send(&mut app, [Command::Randomise]);
            // What a tick does if the GPU has no room for another portion.
            app.watch.count_if_new(&mut app.engine, app.now);
        }
        std::iter::from_fn(|| app.engine.has_backlog().then(|| app.engine.release(1))).count()
    };
    assert_eq!(portions_left_after(20), portions_left_after(1));
}

#[test]
fn a_file_that_arrives_after_a_failure_is_built() {
    let (mut app, folder) = (slow(), tempfile::tempdir().unwrap());
    let path = folder.path().join("row.rle");
    std::fs::write(&path, "3o!").unwrap();
    send(&mut app, [Command::File(FileJob::Open, path)]);
    app.is_stalled = true;
    app.jobs.finish();
    app.finish();
    assert_eq!((app.engine.is_changing(), app.count().population), (false, 3));
}

#[test]
fn a_run_at_full_speed_leaves_room_for_everything_else() {
    let mut app = slow();
    send(&mut app, [Command::SetEdge(Edge::Torus), Command::SetSpeed(Speed::Max), Command::Start]);
    let tick_until = |app: &mut App, what: &str, is_done: &dyn Fn(&App) -> bool| {
        let mut ticks = (0..100_000).map(|_| {
            app.tick(app.time() + Duration::from_millis(2));
            app.gpu.fence().wait().unwrap();
            is_done(app)
        });
        assert!(ticks.any(|is_done| is_done), "{what}");
    };
    tick_until(&mut app, "a run", &App::is_amid_run);
    tick_until(&mut app, "a gap for a frame", &|app| !app.engine.is_changing());
    tick_until(&mut app, "a count", &|app| app.count().generation > 0);
    tick_until(&mut app, "a run", &App::is_amid_run);
    send(&mut app, [Command::FlyToActivity]);
    tick_until(&mut app, "the search", &|app| !app.search.is_on());
    tick_until(&mut app, "a run", &App::is_amid_run);
    send(&mut app, [Command::Resize(Size::square(20))]);
    tick_until(&mut app, "a command that waits", &|app| app.grid().size == Size::square(20));
    tick_until(&mut app, "a run", &App::is_amid_run);
    let at = app.place_of(Point::ONE);
    send(&mut app, [Command::SetTool(Tool::Lens), Command::Press { pointer: 0, at, erase: false }]);
    tick_until(&mut app, "the lens", &|app| app.inspected_fate().is_some());
    tick_until(&mut app, "rest", &|app| app.next_tick().is_none());
}

#[test]
fn a_finger_is_let_go_if_esc_calls_off_its_release() {
    let mut app = slow();
    let at = app.place_of(Point::ONE);
    let flip = Command::Transform(Transform::FlipLeftRight);
    send(&mut app, [Command::SelectAll, Command::SetTool(Tool::Move)]);
    send(&mut app, [Command::Press { pointer: 1, at, erase: false }, flip]);
    send(&mut app, [Command::Release { pointer: 1 }, Command::Cancel]);
    app.finish();
    let scale = app.camera().pose().scale;
    drag(&mut app, Point::new(5, 5), Point::new(9, 9), false);
    assert_eq!(app.camera().pose().scale, scale, "one finger does not pinch");
}

#[test]
fn a_field_whose_storing_was_cut_short_by_a_new_device_is_stored_again() {
    let (mut app, folder) = (slow(), tempfile::tempdir().unwrap());
    app.attach(Store { settings_folder: folder.path().into(), state_folder: folder.path().into() }, None);
    app.perform(Command::Step);
    let cells = app.cells();
    app.tick(app.time() + 60 * SECOND);
    assert!(app.jobs.is_busy() && app.engine.has_backlog());
    app.recover(crate::gpu::testing::gpu(), app.time()).unwrap();
    app.finish();
    assert!(app.shutdown().is_none());
    let stored = crate::formats::read_file(&folder.path().join("last-field.rle")).unwrap();
    assert_eq!(stored.pattern, cells.trimmed());
}

#[test]
fn a_stroke_that_waits_lands_where_it_was_drawn() {
    let (mut app, cell) = (slow(), Point::new(2, 3));
    let press = Command::Press { pointer: 0, at: app.place_of(cell), erase: false };
    send(
        &mut app,
        [Command::SelectAll, Command::Transform(Transform::Clockwise), Command::SetTool(Tool::Draw)],
    );
    send(&mut app, [press, Command::Release { pointer: 0 }, Command::Pan(DVec2::splat(200.0))]);
    assert!(!app.deferred.is_empty());
    app.finish();
    assert_eq!((app.cells().get(2, 3), app.cells().population()), (1, 6));
}

#[test]
fn a_quit_writes_a_save_that_waits_behind_a_long_replay() {
    let (mut app, folder) = (slow(), tempfile::tempdir().unwrap());
    let path = folder.path().join("field.rle");
    // Each of these takes a batch of its own.
    app.deferred.extend(std::iter::repeat_n(Command::Step, 500));
    send(&mut app, [Command::File(FileJob::Save, path.clone())]);
    assert!(app.shutdown().is_none());
    assert_eq!(crate::formats::read_file(&path).unwrap().generation, 500);
}
