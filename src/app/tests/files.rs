use std::fs;

use super::*;

/// A picture or film as ffmpeg decodes it, with one byte per pixel.
fn grey_pixels(path: &std::path::Path, options: &[&str]) -> Vec<u8> {
    let mut ffmpeg = std::process::Command::new("ffmpeg");
    ffmpeg.arg("-i").arg(path).args(options).args(["-f", "rawvideo", "-pix_fmt", "gray", "-"]);
    ffmpeg.output().expect("this test needs the package ffmpeg").stdout
}

#[test]
fn a_saved_field_opens_as_it_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    for (name, saved_as, text) in
        [("a", "a.rle", "345/2/4"), ("b.cells", "b.cells", "B3/S23"), ("c.rle.gz", "c.rle.gz", TRIANGLES)]
    {
        let mut app = soup(50);
        app.perform(FieldCommand::SetRule(rule(text)));
        app.perform(RunCommand::GoTo(13));
        let before = (app.cells(), app.sim().grid(), app.sim().rule(), 13);
        app.apply(FileCommand::UsePath(FileJob::Save, folder.path().join(name)), app.time());
        app.perform(FieldCommand::Show(crate::library::find("glider").unwrap()));
        app.perform(FileCommand::UsePath(FileJob::Open, folder.path().join(saved_as)));
        let after = (app.cells(), app.sim().grid(), app.sim().rule(), app.sim().generation());
        assert_eq!(after, before, "{name}");
        assert!(!app.sim().is_running() && !app.sim().can_step_back());
        app.perform(FieldCommand::Undo);
        assert_eq!(app.sim().count().population, 5);
    }
}

#[test]
fn an_added_extension_does_not_replace_a_file_unasked() {
    let (folder, mut app) = (tempfile::tempdir().unwrap(), soup(8));
    let suggestion = folder.path().join("work.rle");
    fs::write(&suggestion, "3o!").unwrap();
    app.perform(FileCommand::UsePath(FileJob::Save, folder.path().join("work")));
    assert_eq!(fs::read(&suggestion).unwrap(), b"3o!");
    assert_eq!(app.messages().question(), Some(&Question::Path { job: FileJob::Save, suggestion }));
}

#[test]
fn a_save_during_a_replay_holds_the_generation_that_was_asked_for() {
    let (folder, mut app) = (tempfile::tempdir().unwrap(), soup(1500));
    let path = folder.path().join("field.rle");
    app.perform(RunCommand::GoTo(400));
    app.engine_mut().shader().act_huge();
    app.apply(RunCommand::StepBack, app.time());
    assert!(app.sim().generation() < 399);
    app.apply(FileCommand::UsePath(FileJob::Save, path.clone()), app.time());
    app.perform(FieldCommand::Clear);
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
        (FileJob::Animation, "run.avi"),
    ] {
        app.perform(FileCommand::UsePath(job, folder.path().join(name)));
        let words = notice(&app);
        assert!(app.messages().notice().unwrap().is_problem() && words.contains(name), "{words}");
        assert_eq!(state(&mut app), before);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_saved_field_keeps_its_files_words_or_its_soups_seed() {
    let (folder, mut app) = (tempfile::tempdir().unwrap(), soup(30));
    let (path, seed) = (folder.path().join("a.rle"), app.sim().origin().soup().unwrap().seed);
    app.perform(FileCommand::UsePath(FileJob::Save, path.clone()));
    assert!(fs::read_to_string(&path).unwrap().contains(&format!(": seed {seed}, density ")));
    let words = "#N Row\n#O Ada\n#C One\n#C [[ ZOOM 4 ]]\n";
    fs::write(&path, format!("{words}3o!")).unwrap();
    for _ in 0..2 {
        app.perform(FileCommand::UsePath(FileJob::Open, path.clone()));
        app.perform(RunCommand::GoTo(3));
        app.perform(FileCommand::UsePath(FileJob::Save, path.clone()));
        assert!(fs::read_to_string(&path).unwrap().contains(&format!("Gen=3\n{words}x = ")));
    }
}

#[test]
fn a_load_outlasts_a_resize_but_gives_way_to_a_newer_field() {
    let (folder, mut app) = (tempfile::tempdir().unwrap(), soup(30));
    let open = Command::from(FileCommand::UsePath(FileJob::Open, folder.path().join("row.rle")));
    fs::write(folder.path().join("row.rle"), "x = 3, y = 1, rule = B3/S23:P9,7\n3o!").unwrap();
    app.apply(open.clone(), app.time());
    app.perform(FieldCommand::Resize(Size::square(64)));
    assert_eq!((app.sim().grid().region().size(), app.sim().count().population), (Size::new(9, 7), 3));
    assert_eq!(app.sim().origin(), &Origin::File("row".into(), Default::default()));
    app.perform(FieldCommand::Undo);
    assert_eq!(app.sim().grid().region().size(), Size::square(64));
    app.apply(open, app.time());
    app.perform(FieldCommand::Clear);
    assert_eq!((app.sim().grid().region().size(), app.sim().count().population), (Size::square(64), 0));
}

#[test]
fn every_export_writes_its_format_and_leaves_the_field_alone() {
    let (folder, mut app) = (tempfile::tempdir().unwrap(), with("OOO", 8, Edge::Wall));
    app.perform(RunCommand::Step);
    let before = state(&mut app);
    for (job, start) in [
        (FileJob::FieldPicture, &b"\x89PNG"[..]),
        (FileJob::ViewPicture, b"\x89PNG"),
        (FileJob::Animation, b"GIF89a"),
        (FileJob::PopulationTable, b"generation,population\n0,3\n1,3\n"),
        (FileJob::Handout, b"%PDF"),
        (FileJob::Worksheet(crate::export::handout::Topic::Nim), b"%PDF"),
    ] {
        app.perform(FileCommand::ChooseFile(job));
        let Some(Request::ChooseFile { suggested_name, .. }) = app.take_requests().pop() else {
            panic!("no dialog")
        };
        let path = folder.path().join(suggested_name);
        app.perform(FileCommand::UsePath(job, path.clone()));
        assert!(fs::read(&path).unwrap().starts_with(start), "{job:?}");
        assert_eq!(state(&mut app), before);
        fs::remove_file(path).unwrap();
    }
}

#[test]
fn a_panel_does_not_push_the_field_aside_in_a_picture_or_film_of_the_view() {
    let (folder, mut app) = (tempfile::tempdir().unwrap(), with("OO/OO", 8, Edge::Wall));
    let insets = crate::view::Insets { left: 60.0, bottom: 20.0, ..Default::default() };
    app.perform(ViewCommand::SetViewport(Viewport { insets, ..Viewport::new([160.0, 100.0].into()) }));
    let mut camera = *app.camera();
    camera.fit(camera.whole_field());
    app.perform(ViewCommand::SetCamera(camera.into()));
    for (job, name) in [(FileJob::ViewPicture, "view.png"), (FileJob::Animation, "view.gif")] {
        let path = folder.path().join(name);
        app.perform(FileCommand::UsePath(job, path.clone()));
        let pixels = grey_pixels(&path, &["-frames:v", "1", "-s", "160x100"]);
        let lit: Vec<_> = (0..160 * 100).filter(|&at| pixels[at] > 100).collect();
        let sum: DVec2 = lit.iter().map(|at| DVec2::new((at % 160) as f64, (at / 160) as f64) + 0.5).sum();
        let middle = sum / lit.len() as f64;
        assert!(middle.distance(DVec2::new(80.0, 50.0)) < 1.0, "{name}: {middle}");
    }
}

#[test]
fn a_film_of_the_view_tells_its_progress_and_outlasts_its_field() {
    let (folder, mut app) = (tempfile::tempdir().unwrap(), soup(30));
    let path = folder.path().join("view.mp4");
    app.perform(ViewCommand::SetViewport(crate::view::Viewport::new([120.0, 90.0].into())));
    app.apply(FileCommand::UsePath(FileJob::Animation, path.clone()), app.time());
    app.apply(FieldCommand::Clear, app.time());
    while !matches!(app.messages().task(), Some(Task::Recording { percent: 1.. })) {
        assert!(!path.exists() && !app.messages().notice().is_some_and(Notice::is_problem));
        app.tick(app.time() + Duration::from_millis(20));
    }
    app.finish();
    let pixels = grey_pixels(&path, &[]);
    let frames: Vec<_> = pixels.chunks(120 * 90).collect();
    assert_eq!(frames.len(), 180);
    assert!(frames[0].iter().zip(frames[30]).filter(|(a, b)| a.abs_diff(**b) > 50).count() > 500);
}

#[test]
fn the_recipe_names_all_that_the_soup_needs() {
    let mut app = soup(64);
    assert_eq!(recipe(app.sim()).unwrap(), "vivarium --size 64x64 --random 0.35 --seed 42");
    app.perform(FieldCommand::SetEdge(crate::setup::Topology::Wall));
    app.perform(FieldCommand::SetRule(rule(HEXAGONS)));
    app.perform(FileCommand::CopyRecipe);
    let line = "vivarium --size 64x64 --random 0.35 --seed 42 --edge wall --rule B2/S34H";
    assert_eq!(app.take_requests(), [Request::SetClipboard(line.into())]);
    app.perform(FieldCommand::Clear);
    assert_eq!(recipe(app.sim()), None);
    let mut odd = soup(65);
    odd.perform(FieldCommand::SetRule(rule(TRIANGLES)));
    assert_eq!(recipe(odd.sim()), None);
}

#[test]
fn only_a_soup_that_has_merely_run_has_a_recipe() {
    let changes: [fn(&mut App); 4] = [
        |app| app.put("O", Point::ONE),
        |app| app.perform(FieldCommand::Resize(Size::square(80))),
        |app| app.perform(FieldCommand::SetEdge(crate::setup::Topology::Wall)),
        |app| app.perform(FieldCommand::SetRule(rule("B36/S23"))),
    ];
    for change in changes {
        let mut app = soup(32);
        app.perform(RunCommand::GoTo(3));
        let recipe = crate::app::recipe::recipe(app.sim()).unwrap();
        change(&mut app);
        app.perform(FileCommand::CopyRecipe);
        assert!(app.take_requests().is_empty() && notice(&app).contains("no command line"));
        app.perform(FieldCommand::Undo);
        assert_eq!(crate::app::recipe::recipe(app.sim()), Some(recipe));
    }
}

#[test]
fn a_copy_is_announced_only_once_the_clipboard_has_taken_it() {
    let mut app = soup(8);
    for is_taken in [false, true] {
        app.perform_all([UiCommand::DismissNotice.into(), FileCommand::CopyRecipe.into()]);
        assert!(!notice(&app).contains("clipboard"));
        app.confirm_copy(is_taken);
        assert_eq!(notice(&app).contains("clipboard"), is_taken);
    }
}

#[test]
#[cfg(unix)]
fn opening_does_not_wait_behind_an_export() {
    let (folder, mut app) = (tempfile::tempdir().unwrap(), soup(30));
    let [pipe, row] = ["table.csv", "row.rle"].map(|name| folder.path().join(name));
    // Writing to a pipe ends only once somebody reads from it.
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    fs::write(&row, "3o!").unwrap();
    app.apply(FileCommand::UsePath(FileJob::PopulationTable, pipe.clone()), app.time());
    app.apply(FileCommand::UsePath(FileJob::Open, row), app.time());
    while app.sim().origin() != &Origin::File("row".into(), Default::default()) {
        app.tick(app.time());
    }
    assert!(fs::read_to_string(pipe).unwrap().starts_with("generation"));
}
