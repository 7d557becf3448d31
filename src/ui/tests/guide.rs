//! The field guide, worked by its labels.

use super::*;
use crate::life::Point;

/// The census's pictures live, so the screen never comes to rest.
fn tap(user: &mut User, label: &str) {
    user.0.get_by_role_and_label(Role::Button, label).click();
    user.0.run_steps(4);
}

#[test]
fn the_census_lists_kinds_in_either_order_and_a_tap_names_one() {
    let mut user = User::new();
    user.command(FieldCommand::Clear);
    for (picture, x) in [("OO/OO", 10), ("OO/OO", 30), (".O./..O/OOO", 60)] {
        user.0.state_mut().app.put(picture, Point::new(x - 60, -20));
    }
    user.press("More");
    tap(&mut user, "Field guide");
    let order = |user: &User| {
        user.controls().map(|it| name(&it)).filter(|it| it == "Block" || it == "Glider").collect::<Vec<_>>()
    };
    assert!(user.sees("3 objects of 2 kinds") && order(&user) == ["Block", "Glider"]);
    tap(&mut user, "Rarest first");
    assert_eq!(order(&user), ["Glider", "Block"]);
    tap(&mut user, "Still lifes");
    assert_eq!(order(&user), ["Block"]);
    tap(&mut user, "Spaceships");
    tap(&mut user, "Glider");
    assert!(
        ["spaceship, period 4 · c/4 diagonal", "5 cells in 3×3", "one in 11", "xq4_153"]
            .iter()
            .all(|text| user.sees(text))
    );
    tap(&mut user, "Follow");
    assert!(user.app().guide().finder().is_following());
    tap(&mut user, "Copy the code");
    assert_eq!(user.requests(), [Request::SetClipboard("xq4_153".into())]);
}

#[test]
fn a_typed_place_is_flown_to_and_a_bookmark_leads_back() {
    let mut user = User::new();
    let flown = |user: &mut User| {
        user.0.state_mut().app.wait(std::time::Duration::from_secs(1));
        user.0.run();
        user.app().camera().middle_cell()
    };
    user.press("More").press("Places").enter("Go to a place", "900, 0");
    assert!(user.sees("from -80, -45 at the top left to 79, 44"));
    assert_eq!(flown(user.enter("Go to a place", "-30; 12").press("Go")), Point::new(-30, 12));
    user.enter("Name of this view", "Nest").press("Add");
    assert_eq!(flown(user.enter("Go to a place", "5 5").press("Go")), Point::new(5, 5));
    assert_eq!(flown(user.press("Nest · -30, 12")), Point::new(-30, 12));
    assert!(user.press("Remove: Nest · -30, 12").app().settings().bookmarks.is_empty());
    assert_eq!(user.press("Undo removing: Nest · -30, 12").app().settings().bookmarks.len(), 1);
}

#[test]
fn the_exhibit_can_hide_the_guide() {
    for (text, is_offered) in
        [("offer.experts = true", true), ("offer = { experts = true, guide = false }", false)]
    {
        let (mut user, config) = (User::new(), crate::exhibit::Config::parse(text, std::path::Path::new("")));
        user.0.state_mut().app.lock_with(config.ok().unwrap().lock);
        user.press("More");
        assert_eq!(["Field guide", "What is it?", "Places"].map(|label| user.sees(label)), [is_offered; 3]);
    }
}

#[test]
fn keep_proposes_the_name_and_enter_saves_without_starting_the_run() {
    let mut user = User::new();
    let _folder = user.store();
    user.command(FieldCommand::Clear).0.state_mut().app.put(".OO./O..O/.OO.", Point::ZERO);
    user.command(app::GuideCommand::Meet(Point::ONE)).press("Keep").key(Modifiers::NONE, Key::Enter);
    user.command(EditCommand::SelectAll).press("Keep");
    assert_eq!(user.0.get_by_role(Role::TextInput).value().as_deref(), Some("Beehive"));
    user.types("Nest").key(Modifiers::NONE, Key::Enter);
    user.press("Keep").key(Modifiers::NONE, Key::Escape);
    let names = Vec::from_iter(user.app().lists().unwrap().own_patterns().iter().map(|own| &own.name));
    assert_eq!(names, ["Beehive", "Nest"]);
    assert!(!user.sim().is_running() && user.app().messages().question().is_none());
    user.key(Modifiers::NONE, Key::ArrowLeft).key(Modifiers::SHIFT, Key::ArrowDown);
    assert_eq!(user.0.state_mut().app.bounds().corner, Point::new(-1, 10));
}

#[test]
fn a_large_field_has_the_guide_on_the_bar() {
    for (size, displaced) in [([1500.0, 850.0], "Why?"), (PHONE, "Nim")] {
        let mut user = User::with_size(size);
        assert_eq!([displaced, "Field guide"].map(|label| user.sees(label)), [true, false]);
        user.command(FieldCommand::Resize(crate::life::Size::square(1024)));
        assert_eq!([displaced, "Field guide"].map(|label| user.sees(label)), [false, true]);
        assert!(user.press("More").sees(displaced));
    }
}

#[test]
fn a_stale_census_says_so_in_the_place_of_its_summary_and_a_reopened_guide_counts_again() {
    let mut user = User::new();
    user.command(FieldCommand::Clear).0.state_mut().app.put("OO...O./OO..O.O/.....O.", Point::ZERO);
    user.command(UiCommand::OpenPanel(Panel::Guide));
    let row = |user: &User| user.0.get_by_role_and_label(Role::Button, "Block").rect();
    let before = row(&user);
    user.command(RunCommand::Step);
    assert!(user.0.get_by_label_contains("the field has changed since").rect().bottom() < before.top());
    assert_eq!(row(&user), before);
    user.command(UiCommand::ClosePanel(Panel::Guide)).command(UiCommand::OpenPanel(Panel::Guide));
    assert!(user.sees("2 objects of 2 kinds in generation 1."));
}

#[test]
fn the_search_fills_its_table_and_a_tap_replays_a_soup() {
    let mut user = User::new();
    user.0.state_mut().app.searcher_mut().set_root("vivarium");
    user.press("More").press("Search").press("Soup 3");
    assert_eq!(user.sim().origin().describe(Language::En), "vivarium3");
    tap(&mut user, "Start searching");
    while !user.sees("Block") {
        user.0.state_mut().app.finish();
        user.0.step();
    }
    for label in ["Pause the search", "Commonest first", "Still lifes", "Block"] {
        tap(&mut user, label);
    }
    assert_eq!(user.sim().origin().describe(Language::En), "vivarium0");
}
