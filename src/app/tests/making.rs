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
    assert!(recipe(app.sim()).unwrap().ends_with("--symmetry C4"));
    app.perform(FieldCommand::Clear);
    select(&mut app, Point::new(-17, -15), Point::new(2, 4));
    app.perform(EditCommand::FillAtRandom);
    let inside = app.editor().selection().map(|it| app.engine_mut().read(it).unwrap()).unwrap();
    assert!(inside.population() > 40 && inside == inside.rotated());
    assert_eq!(u128::from(inside.population()), app.sim().count().population);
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
    let keep = || [FileCommand::Keep, FileCommand::KeepAs("../Größe: 5\n".into())].map(Command::from);
    first.perform(EditCommand::SelectAll);
    first.perform_all([keep(), keep(), [EditCommand::Delete.into(), FileCommand::Keep.into()]].concat());
    assert!(notice(&first).contains("no living cells") && first.shutdown().is_none());

    let mut app = app();
    attach(&mut app, folder.path());
    app.finish();
    let own = app.lists().unwrap().own_patterns().to_vec();
    assert_eq!(own.iter().map(|own| own.name.as_str()).collect::<Vec<_>>(), ["../Größe: 5"; 2]);
    assert_eq!((&own[0].pattern, &app.settings().bookmarks), (&Pattern::from_picture(GLIDER), &bookmarks));
    fs::write(folder.path().join("config/patterns/by hand.cells"), "OOO").unwrap();
    app.perform(FileCommand::ChangeOwnPatterns(ListChange::Remove(own[0].file.home.clone())));
    let aside = app.lists().unwrap().own_patterns()[0].file.aside.clone().unwrap();
    assert_eq!(crate::formats::read_file(&aside).unwrap().cells.pattern(), own[0].pattern);
    app.perform(UiCommand::OpenPanel(Panel::Patterns));
    let names = Vec::from_iter(app.lists().unwrap().own_patterns().iter().map(|own| own.name.as_str()));
    assert_eq!(names, ["../Größe: 5", "by hand"]);
}

#[test]
fn a_rule_that_drops_states_says_so() {
    for (from, to, is_told) in [
        ("345/2/4", "B3/S23", true),
        ("Immigration", "345/2/4", true),
        ("B3/S23", "345/2/4", false),
        ("345/2/4", "34/2/4", false),
    ] {
        let mut app = empty(16, 16, Edge::Wall, crate::library::parse_rule(from).unwrap());
        app.put("122", Point::ONE);
        app.perform(FieldCommand::SetRule(rule(to)));
        assert_eq!(notice(&app).contains("other states"), is_told, "{from} to {to}");
    }
}

fn opened(text: &str) -> App {
    let (folder, mut app) = (tempfile::tempdir().unwrap(), app());
    fs::write(folder.path().join("pattern.rle"), text).unwrap();
    app.perform(FileCommand::UsePath(FileJob::Open, folder.path().join("pattern.rle")));
    app
}

#[test]
fn an_opened_gun_outlives_its_gliders_on_the_plane_and_a_stated_grid_is_kept() {
    let gun = crate::library::find("gosper-gun").unwrap().pattern();
    let mut app = opened(&crate::formats::to_text(&crate::formats::Document::of_pattern(&gun, Rule::LIFE)));
    let place = app.bounds();
    assert!(app.camera().visible().size().width < 300 && app.camera().visible().contains(place.corner));
    app.perform(RunCommand::GoTo(9000));
    assert_eq!(app.engine_mut().read(place).unwrap(), gun);
    assert_eq!(opened("xq4_153").sim().grid(), Grid::PLANE);
    let stated = opened("x = 3, y = 3, rule = B3/S23:T160,90\nb2o$2o$bo!");
    assert_eq!(stated.sim().grid(), Grid::new(Size::new(160, 90), Edge::Torus));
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
