use super::*;

#[test]
fn it_starts_with_the_gun_running_between_walls() {
    let mut app = app();
    app.wait(SECOND);
    assert_eq!((app.generation(), app.grid()), (10, Grid::new(Size::new(160, 90), Edge::Wall)));
    assert_eq!(
        app.title().describe(Language::En),
        crate::library::find("gosper-gun").unwrap().name(Language::En)
    );
}

#[test]
fn the_first_gun_still_fires_at_generation_10000() {
    let mut app = app();
    let gun = app.cells().bounds().unwrap();
    // The gun, and the first four gliders of its stream.
    let around = Region::new(gun.corner, Size::new(60, 40));
    app.perform(Command::GoTo(10_000 % 30 + 180));
    let young = app.cells().cropped(around);
    assert!(young.population() >= 36 + 4 * 5);
    app.perform(Command::GoTo(10_000));
    assert_eq!((app.generation(), app.cells().cropped(around)), (10_000, young));
}

#[test]
fn the_speed_does_not_depend_on_the_frame_rate() {
    for (per_second, frames_per_second) in [(7u32, 2), (7, 144), (250, 4), (250, 60)] {
        let mut app = soup(64);
        app.perform(Command::SetSpeed(Speed::PerSecond(per_second.into())));
        app.perform(Command::Start);
        let start = app.time();
        for frame in 1..=2 * frames_per_second {
            app.wait((start + SECOND * frame / frames_per_second) - app.time());
        }
        assert_eq!(app.generation(), 2 * u64::from(per_second), "at {frames_per_second} frames a second");
        let rates = app.rates().unwrap();
        assert!((rates.generations_per_second / f64::from(per_second) - 1.0).abs() < 0.15, "{rates:?}");
        assert_eq!(rates.cell_updates_per_second, rates.generations_per_second * 4096.0);
    }
}

#[test]
fn a_long_stall_is_not_made_up_for() {
    let mut app = app();
    app.wait(3600 * SECOND);
    assert_eq!(app.generation(), 11);
}

#[test]
fn a_step_is_one_generation_and_pauses() {
    let mut app = app();
    app.perform(Command::Step);
    app.wait(SECOND);
    assert_eq!((app.generation(), app.is_running(), app.count().population), (1, false, 39));
}

#[test]
fn ticks_are_due_with_the_generations_and_never_while_paused() {
    let mut app = app();
    app.finish();
    assert_eq!(app.next_tick(), Some(app.time() + SECOND / 10));
    app.perform(Command::Pause);
    assert_eq!(app.next_tick(), None);
    assert!(!app.tick(app.time() + SECOND));
}

#[test]
fn a_tick_submits_only_part_of_a_generation_that_is_too_large() {
    let mut app = empty(16384, 8192, Edge::Torus, Rule::LIFE);
    app.apply(Command::Step, app.time());
    assert_eq!(app.generation(), 0);
    app.finish();
    assert_eq!(app.generation(), 1);
}

#[test]
fn the_keys_go_through_every_speed_and_stop_at_the_ends() {
    let up = std::iter::successors(Some(Speed::PerSecond(1.0)), |speed| Some(speed.faster()));
    let speeds: Vec<Speed> = up.take(Speed::STOPS.len() + 2).collect();
    assert_eq!(speeds[Speed::STOPS.len()..], [Speed::Max; 2]);
    assert!(speeds[..=Speed::STOPS.len()].windows(2).all(|pair| pair[1].slower() == pair[0]));
    assert_eq!(speeds[0].slower(), speeds[0]);
}

#[test]
fn the_textbook_populations_come_out() {
    let mut app = empty(64, 64, Edge::Torus, Rule::LIFE);
    for (id, generation, population) in [("r-pentomino", 1103, 116), ("acorn", 5206, 633)] {
        app.perform(Command::Show(crate::library::find(id).unwrap()));
        assert!(app.camera().visible().size.width < app.grid().size.width / 2);
        app.perform(Command::GoTo(generation));
        assert_eq!((app.count().generation, app.count().population), (generation, population));
    }
}

#[test]
fn the_camera_flies_to_a_glider_and_not_to_a_blinker() {
    let mut app = with("OOO", 1024, Edge::Torus);
    app.perform(Command::FlyToActivity);
    assert!(matches!(app.notice(), Some(Notice::NothingActive)));
    let corner = Point::new(900, 70);
    app.put(GLIDER, corner);
    app.perform(Command::Start);
    app.perform(Command::FlyToActivity);
    app.wait(2 * SECOND);
    assert!(app.camera().visible().contains(corner) && !app.camera().visible().contains(app.grid().origin()));
    assert!(app.generation() > 0);
}

#[test]
fn an_impossible_size_is_refused_with_the_largest_and_the_field_stays() {
    let mut app = soup(40);
    let (before, size) = (state(&mut app), Size::square(3_000_000));
    for command in [Command::Resize(size), Command::NewSoup { size, density: 0.5, seed: None }] {
        app.perform(command);
        assert!(matches!(app.notice(), Some(Notice::Engine(EngineError::TooLarge { .. }))));
        assert_eq!(state(&mut app), before);
        app.perform(Command::DismissNotice);
    }
}

#[test]
fn resizing_keeps_the_cells_and_asks_before_cutting_any() {
    let mut app = with("OOOOOOO", 20, Edge::Wall);
    app.perform(Command::Resize(Size::new(7, 1)));
    assert_eq!((app.question(), app.count().population), (None, 7));
    for (yes, population) in [(false, 7), (true, 4)] {
        app.perform(Command::Resize(Size::new(4, 9)));
        assert_eq!(app.question(), Some(&Question::Cut { size: Size::new(4, 9), cells: 3 }));
        app.perform(Command::Answer(yes));
        assert_eq!((app.question(), app.count().population), (None, population));
    }
}

#[test]
fn triangles_on_an_odd_torus_get_even_sides_and_an_explanation() {
    let mut app = with(GLIDER, 21, Edge::Torus);
    app.perform(Command::SetRule(rule(TRIANGLES)));
    assert_eq!((app.grid().size, app.count().population), (Size::square(22), 5));
    assert!(notice(&app).contains("even"));
    app.perform(Command::Undo);
    assert_eq!((app.grid().size, app.rule()), (Size::square(21), Rule::LIFE));
}

#[test]
fn a_lock_keeps_visitors_in_and_starting_over_forgets_them() {
    let mut app = app();
    let first = state(&mut app);
    let largest_field = Size::square(256);
    app.set_lock(Lock { hidden_panels: vec![Panel::Nim], hidden_tools: vec![Tool::Select], largest_field });
    for command in [
        Command::Quit,
        Command::ToggleFullscreen,
        Command::ChooseFile(FileJob::Save),
        Command::File(FileJob::Open, "dropped.rle".into()),
        Command::AskPaste,
        Command::TogglePanel(Panel::Nim),
        Command::SetTool(Tool::Select),
        Command::SelectAll,
    ] {
        app.perform(command);
    }
    assert_eq!((app.take_requests(), app.is_open(Panel::Nim), app.tool()), (vec![], false, Tool::Draw));
    assert_eq!(notice(&app), "");
    app.perform(Command::Resize(Size::square(257)));
    assert_eq!(state(&mut app), first);
    assert!(notice(&app).contains("256"));

    let settings = app.settings().clone();
    for command in [Command::SetLanguage(Language::De), Command::OpenPanel(Panel::Rules), Command::Clear] {
        app.perform(command);
    }
    app.start_over(settings.clone(), app.time()).unwrap();
    assert_eq!((state(&mut app), app.settings(), app.panel(Side::Left)), (first, &settings, None));
    assert!(app.is_running() && !app.can_undo() && !app.allows(&Command::Quit));
}
