//! The census, identifying and following, and the tour.

use super::*;
use crate::census::Identity;

const BLOCK: &str = "OO/OO";

fn tap(app: &mut App, cell: Point) {
    app.perform(EditCommand::SetTool(Tool::Identify));
    drag(app, cell, cell, false);
}

fn found(app: &App) -> Option<&str> {
    app.guide().finder().find()?.object().map(|object| object.species.apgcode())
}

fn run(app: &mut App, tenths_of_seconds: u32) {
    app.perform(RunCommand::Start);
    (0..tenths_of_seconds).for_each(|_| app.wait(SECOND / 10));
}

#[test]
fn opening_the_guide_counts_and_each_visit_goes_to_the_next_instance() {
    let mut app = empty(600, 400, Edge::Torus, Rule::LIFE);
    let blocks = [Point::new(200, 100), Point::new(-280, -170)];
    blocks.into_iter().for_each(|corner| app.put(BLOCK, corner));
    app.put(GLIDER, Point::new(0, 0));
    app.perform_all([RunCommand::Start.into(), UiCommand::OpenPanel(Panel::Guide).into()]);
    let (census, _) = app.guide().census_taker().census().unwrap();
    let kinds: Vec<_> = census.entries.iter().map(|entry| (entry.species.apgcode(), entry.count)).collect();
    assert_eq!((kinds, app.sim().is_running()), (vec![("xs4_33", 2), ("xq4_153", 1)], false));
    for corner in [blocks[0], blocks[1], blocks[0]] {
        app.perform(GuideCommand::Visit(0));
        app.wait(SECOND);
        assert_eq!((app.camera().middle_cell(), found(&app)), (corner, Some("xs4_33")));
    }
    app.perform(RunCommand::Step);
    assert!(app.guide().census_taker().is_outdated(app.sim()));
    app.perform(FieldCommand::Clear);
    assert!(app.guide().census_taker().census().is_none() && found(&app).is_none());
}

#[test]
fn a_census_holds_up_no_command_and_can_be_cancelled() {
    let mut app = soup(512);
    app.apply(GuideCommand::TakeCensus, app.time());
    app.apply(EditCommand::SetTool(Tool::Erase), app.time());
    assert!(app.guide().task().is_some() && app.editor().tool() == Tool::Erase);
    app.perform(UiCommand::Cancel);
    assert!(app.guide().task().is_none() && app.guide().census_taker().census().is_none());
    app.perform_all([FieldCommand::SetRule(rule(HEXAGONS)).into(), GuideCommand::TakeCensus.into()]);
    assert!(notice(&app).contains("no census"));
}

#[test]
fn a_tap_names_an_object_across_the_seams_and_a_selection_counts_as_one() {
    let mut app = empty(50, 40, Edge::Torus, Rule::LIFE);
    [(-25, -20), (24, -20), (-25, 19), (24, 19)].into_iter().for_each(|cell| app.put("O", cell.into()));
    app.put("OO.OO/OO.OO", Point::new(-5, 0));
    tap(&mut app, Point::new(-24, -19));
    assert_eq!(found(&app), Some("xs4_33"));
    tap(&mut app, Point::new(10, -10));
    assert_eq!(app.guide().finder().find().unwrap().identity, Identity::Nothing);
    select(&mut app, Point::new(-7, -2), Point::new(3, 4));
    app.perform(GuideCommand::IdentifySelection);
    assert_eq!(found(&app), Some("xs8_rr"));
    app.perform(EditCommand::Delete);
    (0..4).for_each(|_| app.wait(SECOND));
    assert_eq!((found(&app), app.next_tick()), (None, None));
}

#[test]
fn the_camera_follows_a_glider_round_the_torus_until_it_crashes() {
    let mut app = empty(300, 200, Edge::Torus, Rule::LIFE);
    app.put(GLIDER, Point::new(130, 90));
    tap(&mut app, Point::new(131, 91));
    app.perform(ViewCommand::Zoom { factor: 5.0, at: app.place_of(Point::new(131, 91)) });
    app.perform_all([GuideCommand::Follow(true).into(), RunCommand::SetSpeed(Speed::PerSecond(40.0)).into()]);
    run(&mut app, 50);
    let glider = app.bounds();
    assert_eq!(glider.corner, Point::new(-120, -60));
    assert!(glider.contains(app.camera().middle_cell()) && app.guide().finder().is_following());
    app.put(BLOCK, glider.corner + 8);
    run(&mut app, 30);
    assert!(!app.guide().finder().is_following() && found(&app).is_none());
}

#[test]
fn the_tour_visits_each_fire_in_turn_and_passes_over_ash_and_gliders() {
    let mut app = with("OOO", 1024, Edge::Torus);
    app.perform(ViewCommand::FlyToActivity);
    assert!(matches!(app.messages().notice(), Some(Notice::NothingActive)));
    app.put(GLIDER, Point::new(-12, 388));
    let fires = [Point::new(388, -442), Point::new(-412, -412), Point::new(-212, 188)];
    fires.into_iter().for_each(|corner| app.put("OOO/O.O/O.O", corner));
    app.perform_all([RunCommand::GoTo(30).into(), RunCommand::SetSpeed(Speed::PerSecond(0.01)).into()]);
    let mut seen = Vec::new();
    for number in [1, 2, 3, 1] {
        app.perform(ViewCommand::FlyToActivity);
        app.wait(2 * SECOND);
        assert_eq!(app.guide().tour().stop(), Some((number, 3)));
        seen.extend(fires.iter().position(|&fire| app.camera().visible().contains(fire)));
    }
    assert!(seen[3] == seen[0] && (0..3).all(|fire| seen.contains(&fire)), "{seen:?}");
    app.perform(RunCommand::Start);
    app.wait(7 * SECOND);
    assert_eq!(app.guide().tour().stop(), Some((2, 3)));
    app.perform(ViewCommand::Pan(DVec2::ONE));
    assert_eq!(app.guide().tour().stop(), None);
}
