//! The search in the window, and the guide's watch.

use super::*;
use crate::app::searching::SearchCommand;
use crate::census::Progress;
use crate::search::{Batch, SoupSymmetry};

/// Lets the search run until it has so many soups, and then finishes the batches under way.
fn search(app: &mut App, soups: u64) {
    app.perform_all([UiCommand::OpenPanel(Panel::Search).into(), SearchCommand::Start.into()]);
    while app.searcher().run().is_busy() {
        if app.searcher().run().tally().soups >= soups {
            app.perform(SearchCommand::Pause);
        }
        std::thread::sleep(Duration::from_millis(1));
        app.finish();
    }
}

fn searching(root: &str) -> App {
    let mut app = empty(20, 20, Edge::Wall, Rule::LIFE);
    app.searcher_mut().set_root(root);
    app
}

#[test]
fn the_window_counts_what_one_batch_of_the_same_soups_does_and_a_new_search_can_be_taken_back() {
    let mut app = searching("vivarium");
    search(&mut app, 3);
    let (terms, tally) = (app.searcher().run().search().clone(), app.searcher().run().tally().clone());
    let batch = Batch { search: terms, soups: 0..tally.soups, least_lifespan: u64::MAX };
    assert!(tally.soups >= 3 && tally.objects == batch.run(&Progress::default()).unwrap().objects);

    app.perform(SearchCommand::New(SoupSymmetry::named("D8_1").unwrap()));
    app.perform_all([FieldCommand::SetRule(rule(HEXAGONS)).into(), SearchCommand::Start.into()]);
    assert!(notice(&app).contains("no census") && !app.searcher().run().has_begun());
    app.perform(SearchCommand::Back);
    assert_eq!(*app.searcher().run().tally(), tally);
    app.perform_all([UiCommand::ClosePanel(Panel::Search).into(), SearchCommand::Start.into()]);
    assert!(!app.searcher().run().is_busy(), "a search that nobody sees takes no time");
}

#[test]
fn a_find_is_replayed_from_its_soup_and_met_at_the_end() {
    let mut app = searching("vivarium");
    search(&mut app, 1);
    let speed = app.sim().speed();
    app.perform(SearchCommand::Replay("xs4_33".into()));
    assert!(app.sim().is_running() && app.sim().generation() == 0);
    (0..60).for_each(|_| app.wait(SECOND / 10));
    let find = app.guide().finder().find().unwrap();
    assert_eq!(find.object().unwrap().species.apgcode(), "xs4_33");
    assert!(find.bounds(app.sim()).unwrap().contains(app.camera().middle_cell()));
    assert_eq!((app.sim().is_running(), app.sim().speed()), (false, speed));
    app.perform(FileCommand::ShareFind { page: None });
    let [Request::SetClipboard(line)] = &app.take_requests()[..] else { panic!() };
    let start = format!(
        "vivarium --soup vivarium0 --symmetry C1 --rule B3/S23 --generations {} ",
        app.sim().generation()
    );
    assert!(line.starts_with(&start), "{line}");
}

#[test]
fn the_watch_announces_what_is_rare_and_lasts_while_the_field_runs_on() {
    let mut app = empty(1024, 1024, Edge::Torus, Rule::LIFE);
    let place = Point::new(300, -200);
    app.put(GLIDER, Point::ZERO);
    app.put("OOOOOOOO/O.OOOO.O/OOOOOOOO", place);
    // This python is rare enough too, but the glider is about to wreck it.
    app.put("OO.../O.O.O/...OO", Point::new(-300, 0));
    app.put(GLIDER, Point::new(-308, -9));
    app.perform_all([RunCommand::SetSpeed(Speed::PerSecond(100.0)).into(), RunCommand::Start.into()]);
    app.perform(UiCommand::OpenPanel(Panel::Guide));
    (0..15).for_each(|_| app.wait(SECOND / 10));
    let seen =
        Vec::from_iter(app.guide().watch().sightings().iter().map(|it| it.species.apgcode().to_owned()));
    assert_eq!((&seen[..], app.sim().is_running()), (&["xp15_4r4z4r4".to_owned()][..], true));
    assert!(notice(&app).starts_with("A rare find: Pentadecathlon, "), "{}", notice(&app));
    app.perform(GuideCommand::VisitRarity(seen[0].clone()));
    app.wait(SECOND);
    assert!(
        app.camera().middle_cell().chebyshev_distance(place) < 12 && app.guide().finder().find().is_some()
    );

    app.perform_all([RunCommand::Pause.into(), EditCommand::SelectAll.into(), EditCommand::Delete.into()]);
    app.perform(GuideCommand::VisitRarity(seen[0].clone()));
    (0..4).for_each(|_| app.wait(SECOND));
    assert!(notice(&app).contains("destroyed since"));
}
