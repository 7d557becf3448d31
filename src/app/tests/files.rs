use std::fs;

use super::*;

#[test]
fn a_saved_field_opens_as_it_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    for (name, saved_as, text) in
        [("a", "a.rle", "345/2/4"), ("b.cells", "b.cells", "B3/S23"), ("c.rle.gz", "c.rle.gz", TRIANGLES)]
    {
        let mut app = soup(50);
        app.perform(Command::SetRule(rule(text)));
        app.perform(Command::GoTo(13));
        let before = (app.cells(), app.grid(), app.rule(), 13);
        app.apply(Command::File(FileJob::Save, folder.path().join(name)), app.time());
        app.perform(Command::Show(crate::library::find("glider").unwrap()));
        app.perform(Command::File(FileJob::Open, folder.path().join(saved_as)));
        assert_eq!((app.cells(), app.grid(), app.rule(), app.generation()), before, "{name}");
        assert!(!app.is_running() && !app.can_step_back());
        app.perform(Command::Undo);
        assert_eq!(app.count().population, 5);
    }
}

#[test]
fn an_added_extension_does_not_replace_a_file_unasked() {
    let (folder, mut app) = (tempfile::tempdir().unwrap(), soup(8));
    let suggestion = folder.path().join("work.rle");
    fs::write(&suggestion, "3o!").unwrap();
    app.perform(Command::File(FileJob::Save, folder.path().join("work")));
    assert_eq!(fs::read(&suggestion).unwrap(), b"3o!");
    assert_eq!(app.question(), Some(&Question::Path { job: FileJob::Save, suggestion }));
}

#[test]
fn a_save_during_a_replay_holds_the_generation_that_was_asked_for() {
    let (folder, mut app) = (tempfile::tempdir().unwrap(), soup(1500));
    let path = folder.path().join("field.rle");
    app.perform(Command::GoTo(400));
    app.engine.act_huge();
    app.apply(Command::StepBack, app.time());
    assert!(app.generation() < 399);
    app.apply(Command::File(FileJob::Save, path.clone()), app.time());
    app.perform(Command::Clear);
    assert_eq!(crate::formats::read_file(&path).unwrap().generation, 399);
}

#[test]
fn a_file_that_fails_is_named_and_the_field_stays() {
    let (folder, mut app) = (tempfile::tempdir().unwrap(), soup(30));
    let before = state(&mut app);
    fs::write(folder.path().join("letter.rle"), "Dear all,").unwrap();
    for (job, name) in [
        (FileJob::Open, "letter.rle"),
        (FileJob::Open, "missing.rle"),
        (FileJob::Save, "missing/field.rle"),
        (FileJob::Save, "field.doc"),
        (FileJob::Animation, "missing/run.gif"),
    ] {
        app.perform(Command::File(job, folder.path().join(name)));
        assert!(app.notice().unwrap().is_problem() && notice(&app).contains(name), "{}", notice(&app));
        assert_eq!(state(&mut app), before);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_load_outlasts_a_resize_but_gives_way_to_a_newer_field() {
    let (folder, mut app) = (tempfile::tempdir().unwrap(), soup(30));
    let open = Command::File(FileJob::Open, folder.path().join("row.rle"));
    fs::write(folder.path().join("row.rle"), "x = 3, y = 1, rule = B3/S23:P9,7\n3o!").unwrap();
    app.apply(open.clone(), app.time());
    app.perform(Command::Resize(Size::square(64)));
    assert_eq!((app.grid().size, app.count().population), (Size::new(9, 7), 3));
    assert_eq!(app.title(), &Title::Named("row".into()));
    app.perform(Command::Undo);
    assert_eq!(app.grid().size, Size::square(64));
    app.apply(open, app.time());
    app.perform(Command::Clear);
    assert_eq!((app.grid().size, app.count().population), (Size::square(64), 0));
}

#[test]
fn every_export_writes_its_format_and_leaves_the_field_alone() {
    let (folder, mut app) = (tempfile::tempdir().unwrap(), with("OOO", 8, Edge::Wall));
    app.perform(Command::Step);
    let before = state(&mut app);
    for (job, start) in [
        (FileJob::FieldPicture, &b"\x89PNG"[..]),
        (FileJob::ViewPicture, b"\x89PNG"),
        (FileJob::Animation, b"GIF89a"),
        (FileJob::PopulationTable, b"generation,population\n0,3\n1,3\n"),
        (FileJob::Handout, b"%PDF"),
    ] {
        app.perform(Command::ChooseFile(job));
        let Some(Request::ChooseFile { suggested_name, .. }) = app.take_requests().pop() else {
            panic!("no dialog")
        };
        let path = folder.path().join(suggested_name);
        app.perform(Command::File(job, path.clone()));
        assert!(fs::read(&path).unwrap().starts_with(start), "{job:?}");
        assert_eq!(state(&mut app), before);
        fs::remove_file(path).unwrap();
    }
}

#[test]
fn the_recipe_names_all_that_the_soup_needs() {
    let mut app = soup(64);
    assert_eq!(app.recipe().unwrap(), "vivarium --size 64x64 --random 0.35 --seed 42");
    app.perform(Command::SetEdge(Edge::Wall));
    app.perform(Command::SetRule(rule(HEXAGONS)));
    app.perform(Command::CopyRecipe);
    let line = "vivarium --size 64x64 --random 0.35 --seed 42 --edge wall --rule B2/S34H";
    assert_eq!(app.take_requests(), [Request::SetClipboard(line.into())]);
    app.perform(Command::Clear);
    assert_eq!(app.recipe(), None);
    let mut odd = soup(65);
    odd.perform(Command::SetRule(rule(TRIANGLES)));
    assert_eq!(odd.recipe(), None);
}
