//! Symmetric soups, the ghost's phases, the user's own patterns, and what an opened file brings.

use std::fs;

use super::*;
use crate::life::Symmetry;

#[test]
fn soups_and_fills_have_the_chosen_symmetry_where_it_suits() {
    let mut app = empty(40, 40, Edge::Torus, Rule::LIFE);
    app.perform(UiCommand::SetSettings(Settings { symmetry: Symmetry::C4, ..app.settings().clone() }));
    app.perform(FieldCommand::Randomise);
    let cells = app.cells();
    assert!(cells.population() > 300 && cells == cells.rotated());
    assert!(Setup::recipe(app.sim()).unwrap().ends_with("--symmetry C4"));
    app.perform(FieldCommand::Clear);
    select(&mut app, Point::new(3, 5), Point::new(22, 24));
    app.perform(EditCommand::FillAtRandom);
    let inside = app.cells().cropped(app.editor().selection().unwrap());
    assert!(inside.population() > 40 && inside == inside.rotated());
    assert_eq!(inside.population(), app.sim().count().population);
    app.perform(FieldCommand::Undo);
    assert_eq!(app.sim().count().population, 0);
}

#[test]
fn a_ghost_steps_as_it_would_on_the_field() {
    for text in ["B3/S23", "345/2/4", HEXAGONS, TRIANGLES] {
        let mut app = empty(40, 40, Edge::Wall, rule(text));
        let paste = || EditCommand::Paste("4o$ob3o$b2obo!".into()).into();
        app.perform_all([paste(), EditCommand::PlaceGhost.into(), RunCommand::GoTo(2).into()]);
        let expected = app.cells();
        app.perform_all([FieldCommand::Clear.into(), paste()]);
        (0..2).for_each(|_| app.perform(EditCommand::StepGhost));
        app.perform(EditCommand::PlaceGhost);
        assert!(expected.population() > 0 && app.cells() == expected, "{text}");
    }
    let mut app = empty(9, 9, Edge::Wall, Rule::LIFE);
    app.perform_all([EditCommand::Paste("2o!".into()).into(), EditCommand::StepGhost.into()]);
    assert!(app.editor().ghost().is_some() && notice(&app).contains("die out"));
}

#[test]
fn the_latest_construction_is_found_again_even_after_a_reset() {
    let mut app = with(GLIDER, 60, Edge::Torus);
    app.perform(RunCommand::GoTo(20));
    app.put("OOOO", Point::ONE);
    let construction = state(&mut app);
    for detour in [vec![], vec![RunCommand::Reset], vec![RunCommand::Reset, RunCommand::Step]] {
        app.perform(RunCommand::GoTo(70));
        detour.into_iter().for_each(|command| app.perform(command));
        app.perform(RunCommand::ReturnToEdit);
        assert_eq!(state(&mut app), construction);
        assert!(!app.sim().history().can_return_to_edit());
    }
}

#[test]
fn own_patterns_and_bookmarks_are_there_after_a_restart_and_none_is_replaced() {
    let (folder, mut first) = (tempfile::tempdir().unwrap(), with(GLIDER, 20, Edge::Wall));
    attach(&mut first, folder.path());
    let bookmarks = vec![Bookmark { name: "Ecke \"1\"".into(), x: -3, y: 4, points_per_cell: 2.5 }];
    first.perform(UiCommand::SetSettings(Settings {
        bookmarks: bookmarks.clone(),
        ..first.settings().clone()
    }));
    let keep = || FileCommand::KeepSelection("../Größe: 5\n".into()).into();
    first.perform_all([EditCommand::SelectAll.into(), keep(), keep(), EditCommand::Delete.into(), keep()]);
    assert!(notice(&first).contains("no living cells") && first.shutdown().is_none());

    let mut app = app();
    attach(&mut app, folder.path());
    app.finish();
    let own = app.own_patterns().unwrap().to_vec();
    assert_eq!(own.iter().map(|own| own.name.as_str()).collect::<Vec<_>>(), ["../Größe: 5"; 2]);
    assert_eq!((&own[0].pattern, &app.settings().bookmarks), (&Pattern::from_picture(GLIDER), &bookmarks));
    fs::write(folder.path().join("config/patterns/by hand.cells"), "OOO").unwrap();
    app.perform(FileCommand::RemoveOwnPattern(own[0].path.clone()));
    let Some(Notice::MovedAside(path)) = app.messages().notice() else { panic!("{}", notice(&app)) };
    assert_eq!(crate::formats::read_file(path).unwrap().pattern, own[0].pattern);
    assert_eq!(
        app.own_patterns().unwrap().iter().map(|own| own.name.as_str()).collect::<Vec<_>>(),
        ["../Größe: 5", "by hand"]
    );
}

fn opened(text: &str) -> App {
    let (folder, mut app) = (tempfile::tempdir().unwrap(), app());
    fs::write(folder.path().join("pattern.rle"), text).unwrap();
    app.perform(FileCommand::UsePath(FileJob::Open, folder.path().join("pattern.rle")));
    app
}

#[test]
fn an_opened_gun_outlives_its_gliders_and_a_spaceship_keeps_its_torus() {
    let gun = crate::library::find("gosper-gun").unwrap().pattern();
    let mut app =
        opened(&crate::formats::to_rle(&crate::formats::Document::of_pattern(gun.clone(), Rule::LIFE)));
    let place = app.cells().bounds().unwrap();
    assert!(app.camera().visible().size.width < 300 && app.camera().visible().contains(place.corner));
    app.perform(RunCommand::GoTo(9000));
    assert_eq!(app.cells().cropped(place), gun);
    for text in ["xq4_153", "x = 3, y = 3, rule = B3/S23:T160,90\nb2o$2o$bo!"] {
        assert_eq!(opened(text).sim().grid(), Grid::new(Size::new(160, 90), Edge::Torus), "{text}");
    }
}

#[test]
fn every_format_gives_its_author_and_comments() {
    for text in [
        "#N Row\n#O Ada\n#C One\n#C [[ ZOOM 4 ]]\nx = 3, y = 1\n#c Two\x1b\n3o!",
        "!Name: Row\n!Author: Ada\n!One\nOOO\n! Two",
        "#Life 1.05\n#D Author: Ada\n#D One\n#D Two\n#N\n#P 0 0\n***",
        "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#D Author: Ada\n#D One\n#D Two\n#L 3A",
        "[M2]\n#O Ada\n#C One\n#C Two\n***$\n4 1 0 0 0",
    ] {
        let app = opened(text);
        let about = app.sim().origin().about().expect(text);
        assert_eq!(
            (about.author.as_deref(), about.prose().collect::<Vec<_>>().join("|")),
            (Some("Ada"), "One|Two".into()),
            "{text}"
        );
    }
}
