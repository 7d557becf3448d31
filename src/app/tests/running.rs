use super::*;

#[test]
fn it_starts_with_the_gun_running_between_walls() {
    let mut app = app();
    app.wait(SECOND);
    assert_eq!((app.sim().generation(), app.sim().grid()), (10, Grid::new(Size::new(160, 90), Edge::Wall)));
    let gun = crate::library::find("gosper-gun").unwrap();
    assert_eq!(app.sim().origin().describe(Language::En), gun.name(Language::En));
}

#[test]
fn the_first_gun_still_fires_at_generation_10000() {
    let mut app = app();
    let gun = app.bounds();
    // The gun, and the first four gliders of its stream.
    let around = Region::new(gun.corner, Size::new(60, 40));
    app.perform(RunCommand::GoTo(10_000 % 30 + 180));
    let young = app.engine_mut().read(around).unwrap();
    assert!(young.population() >= 36 + 4 * 5);
    app.perform(RunCommand::GoTo(10_000));
    assert_eq!((app.sim().generation(), app.engine_mut().read(around).unwrap()), (10_000, young));
}

#[test]
fn a_step_is_one_generation_and_pauses() {
    let mut app = app();
    app.perform(RunCommand::Step);
    app.wait(SECOND);
    let sim = app.sim();
    assert_eq!((sim.generation(), sim.is_running(), sim.count().population), (1, false, 39));
}

#[test]
fn ticks_are_due_with_the_generations_and_never_while_paused() {
    let mut app = app();
    app.finish();
    assert_eq!(app.next_tick(), Some(app.time() + SECOND / 10));
    app.perform(RunCommand::Pause);
    assert_eq!(app.next_tick(), None);
    assert!(!app.tick(app.time() + SECOND));
}

#[test]
fn the_end_is_announced_and_can_pause_and_the_history_tells_where_it_begins() {
    let (mut app, choices) = (app(), Choices::default());
    let blinker = crate::formats::read(b"#CXRLE Gen=7\nx = 3, y = 1\n3o!").unwrap();
    app.load(Setup::resolve(choices, blinker, Room::SCREEN).unwrap()).unwrap();
    app.perform(UiCommand::SetSettings(Settings { pause_when_settled: true, ..app.settings().clone() }));
    (0..20).for_each(|_| app.wait(SECOND / 10));
    assert_eq!(notice(&app), "The field repeats every 2 generations.");
    assert!(!app.sim().is_running());
    app.perform(RunCommand::GoTo(6));
    assert!(matches!(app.messages().notice(), Some(Notice::HistoryBegins { generation: 7 })));
}

#[test]
fn the_textbook_populations_come_out() {
    let mut app = empty(64, 64, Edge::Torus, Rule::LIFE);
    for (id, generation, population) in [("r-pentomino", 1103, 116), ("acorn", 5206, 633)] {
        app.perform(FieldCommand::Show(crate::library::find(id).unwrap()));
        assert!(app.sim().grid() == Grid::PLANE && app.camera().visible().size().width < 500);
        app.perform(RunCommand::GoTo(generation));
        assert_eq!((app.sim().count().generation, app.sim().count().population), (generation, population));
    }
}

#[test]
fn an_impossible_size_is_refused_with_the_largest_and_the_field_stays() {
    let mut app = soup(40);
    let (before, size) = (state(&mut app), Size::square(3_000_000));
    for command in [FieldCommand::Resize(size), FieldCommand::NewSoup { size, density: 0.5, seed: None }] {
        app.perform(command);
        assert!(matches!(app.messages().notice(), Some(Notice::Engine(EngineError::TooLarge { .. }))));
        assert_eq!(state(&mut app), before);
        app.perform(UiCommand::DismissNotice);
    }
}

#[test]
fn resizing_keeps_the_cells_and_asks_before_cutting_any() {
    let mut app = with("OOOOOOO", 20, Edge::Wall);
    app.perform(FieldCommand::Resize(Size::new(7, 1)));
    assert_eq!((app.messages().question(), app.sim().count().population), (None, 7));
    for (yes, population) in [(false, 7), (true, 4)] {
        app.perform(FieldCommand::Resize(Size::new(4, 9)));
        assert_eq!(app.messages().question(), Some(&Question::Cut { size: Size::new(4, 9), cells: 3 }));
        app.perform(UiCommand::Answer(yes));
        assert_eq!((app.messages().question(), app.sim().count().population), (None, population));
    }
}

#[test]
fn triangles_on_an_odd_torus_get_even_sides_and_an_explanation() {
    let mut app = with(GLIDER, 21, Edge::Torus);
    app.perform(FieldCommand::SetRule(rule(TRIANGLES)));
    assert_eq!((app.sim().grid().region().size(), app.sim().count().population), (Size::square(22), 5));
    assert!(notice(&app).contains("even"));
    app.perform(FieldCommand::Undo);
    assert_eq!((app.sim().grid().region().size(), app.sim().rule()), (Size::square(21), Rule::LIFE));
}

#[test]
fn a_lock_keeps_visitors_in_and_starting_over_forgets_them() {
    let mut app = app();
    let first = state(&mut app);
    let largest_field = Size::square(256);
    let lock = Lock {
        hidden_panels: vec![Panel::Nim],
        hidden_tools: vec![Tool::Select],
        largest_field,
        third_language: None,
    };
    app.start_over(app.settings().clone(), lock.clone(), app.time()).unwrap();
    app.perform_all([
        UiCommand::Quit.into(),
        UiCommand::ToggleFullscreen.into(),
        FileCommand::ChooseFile(FileJob::Save).into(),
        FileCommand::UsePath(FileJob::Open, "dropped.rle".into()).into(),
        FileCommand::AskPaste.into(),
        UiCommand::TogglePanel(Panel::Nim).into(),
        EditCommand::SetTool(Tool::Select).into(),
        EditCommand::SelectAll.into(),
    ]);
    assert_eq!((app.take_requests(), app.editor().tool()), (vec![], Tool::Draw));
    assert!(!app.panels().is_open(Panel::Nim));
    assert_eq!(notice(&app), "");
    app.perform(FieldCommand::Resize(Size::square(257)));
    assert_eq!(state(&mut app), first);
    assert!(notice(&app).contains("256"));

    let settings = app.settings().clone();
    app.perform_all([
        UiCommand::SetLanguage(Language::De).into(),
        UiCommand::OpenPanel(Panel::Rules).into(),
        FieldCommand::Clear.into(),
    ]);
    app.start_over(settings.clone(), lock, app.time()).unwrap();
    assert_eq!((state(&mut app), app.settings(), app.panels().on(Side::Left)), (first, &settings, None));
    assert!(app.sim().is_running() && !app.sim().history().can_undo());
    assert!(!app.allows(&UiCommand::Quit.into()));
}
