//! The panels behind the bar.

use super::*;
use crate::app::{FieldCommand, Lock, RunCommand, UiCommand};
use crate::life::{Edge, Grid, Rule, Size, Soup};
use crate::view::Palette;

#[test]
fn a_pattern_is_found_shown_and_added() {
    let mut user = User::new();
    user.press("Patterns").enter("Search", "acorn");
    assert!(!user.sees("Toad"));
    assert_eq!(user.press("Acorn").command(RunCommand::Pause).sim().count().population, 7);
    assert!(user.enter("Search", "zzz").sees("No pattern matches"));
    user.enter("Search", "toad").press("Add to the field: Toad").press("Turn right").press("Place");
    assert!(user.sim().count().population > 7);
}

#[test]
fn every_pattern_is_on_exactly_one_tab() {
    let mut user = User::new();
    user.press("Patterns");
    let mut listed = Vec::new();
    for tab in ["Still lifes", "Oscillators", "Spaceships", "Guns", "Methuselahs", "Others"] {
        let names: Vec<_> = user.press(tab).controls().map(|control| name(&control)).collect();
        listed.extend(
            names.iter().filter_map(|name| crate::library::find(name.strip_prefix("Add to the field: ")?)),
        );
    }
    assert_eq!(listed, crate::library::PATTERNS.iter().collect::<Vec<_>>());
}

#[test]
fn a_rule_is_switched_typed_and_explained() {
    let mut user = User::new();
    assert_eq!(user.press("More").press("Rules").press("Birth at 6").sim().rule().to_string(), "B36/S23");
    assert_eq!(user.press("Hexagons").sim().rule().to_string(), "B36/S23H");
    user.enter("Rule as text", "23/3").key(Modifiers::NONE, Key::Enter);
    assert_eq!((user.sim().rule().to_string().as_str(), user.sim().is_running()), ("B3/S23", false));
    user.enter("Rule as text", "B9/S23").press("Apply");
    let reason = "B9/S23".parse::<Rule>().unwrap_err().describe(Language::En);
    assert!(user.sees(&reason));
    assert_eq!(user.sim().rule().to_string(), "B3/S23");
    assert_eq!(user.enter("Rule as text", "HighLife").press("Apply").sim().rule().to_string(), "B36/S23");
}

#[test]
fn a_density_finer_than_the_slider_is_kept() {
    let mut user = User::new();
    user.command(FieldCommand::NewSoup { size: Size::square(64), density: 0.355, seed: Some(1) });
    user.press("More").press("Field").enter("Seed", "2").press("Make a random field");
    assert_eq!(user.sim().origin().soup(), Some(Soup::new(0.355, 2)));
}

#[test]
fn a_soup_is_made_by_recipe_and_resized_only_with_consent() {
    let mut user = User::new();
    user.press("More").press("Field").press("480×270").press("Torus");
    assert!(user.enter("Seed", "4x").sees("A seed is a whole number"));
    user.enter("Seed", "42").press("Make a random field").press("Copy as a command line");
    assert_eq!(user.sim().origin().soup(), Some(Soup::new(0.35, 42)));
    assert_eq!(user.sim().grid(), Grid::new(Size::new(480, 270), Edge::Torus));
    assert!(matches!(&user.requests()[..], [Request::SetClipboard(line)] if line.contains("--seed 42")));

    assert!(user.enter("Width", "0").sees("whole numbers from 1"));
    user.enter("Width", "100").press("Resize and keep the cells").press("Keep the size");
    assert_eq!(user.sim().grid().region().size().width, 480);
    assert_eq!(
        user.press("Resize and keep the cells").press("Cut them off").sim().grid().region().size().width,
        100
    );
}

#[test]
fn the_paper_palette_brings_the_paper_theme() {
    let mut user = User::new();
    user.press("More").press("Look").press("Paper").press("Colour by age");
    assert_eq!((user.app().look().palette, user.app().look().colour_by_age), (Palette::Paper, false));
    assert_eq!(user.0.ctx.theme(), egui::Theme::Light);
}

#[test]
fn a_selection_is_cut_to_the_clipboard() {
    let mut user = User::new();
    user.press("More").press("Select").press("All").press("Cut");
    assert_eq!(user.sim().count().population, 0);
    assert!(matches!(&user.requests()[..], [Request::SetClipboard(text)] if text.contains("x = ")));
}

#[test]
fn a_generation_is_typed_and_the_panel_reopens_at_its_top() {
    let mut user = User::with_size([800.0, 600.0]);
    let top = user.press("More").0.get_by_label("Rules").rect().top();
    assert!(user.enter("Go to generation", "-3").sees("A generation is a whole number"));
    assert_eq!(user.enter("Go to generation", "30").press("Go").sim().generation(), 30);
    assert!(user.0.get_by_label("Rules").rect().top() < top);
    assert_eq!(user.press("Close: More").press("More").0.get_by_label("Rules").rect().top(), top);
}

#[test]
fn the_lock_hides_files_the_way_out_and_parts_not_offered() {
    let mut user = User::new();
    let labels = ["Files", "Open", "Save", "Paste", "Fullscreen", "Quit", "Nim", "Why?", "4096²"];
    let seen_in_any_panel = |user: &mut User| {
        let mut seen = labels.map(|_| false);
        for panel in PANELS {
            user.command(UiCommand::OpenPanel(panel));
            seen.iter_mut().zip(labels).for_each(|(seen, label)| *seen |= user.sees(label));
            user.command(UiCommand::ClosePanel(panel));
        }
        seen
    };
    assert_eq!(seen_in_any_panel(&mut User::new()), labels.map(|_| true), "{labels:?}");
    let (hidden_panels, hidden_tools) = (vec![Panel::Nim], vec![Tool::Lens]);
    user.0.state_mut().app.lock_with(Lock {
        hidden_panels,
        hidden_tools,
        largest_field: Size::square(1024),
        third_language: None,
    });
    assert_eq!(seen_in_any_panel(&mut user), labels.map(|_| false), "{labels:?}");
    assert_eq!(user.key(Modifiers::COMMAND, Key::Q).key(Modifiers::NONE, Key::F11).requests(), []);
}

#[test]
fn the_menu_makes_way_for_what_it_opens_and_offers_no_brush_in_a_duel() {
    let mut user = User::with_size([800.0, 600.0]);
    assert!(user.press("More").sees("Brush size"));
    for choice in ["Help", "Nim", "Why?", "Duel"] {
        user.command(UiCommand::OpenPanel(Panel::More)).press(choice);
        assert_eq!(user.app().panels().on(Side::Left), None, "{choice}");
    }
    assert!(user.press("More").sees("Zoom in") && !user.sees("Brush size"));
}

#[test]
fn letters_have_switches_and_a_found_rule_is_one_tap_from_the_last() {
    let mut user = User::new();
    let rule = |user: &mut User| user.sim().rule().to_string();
    user.press("More").press("Rules").press("Tell apart where the neighbours stand");
    assert_eq!(rule(user.press("Birth at 2").press("Birth at 2, n")), "B2n3/S23");
    assert_eq!(rule(user.press("Tell apart where the neighbours stand").press("Birth at 6")), "B2n36/S23");
    assert_ne!(rule(user.press("A rule like this one")), "B2n36/S23");
    assert_eq!(rule(user.press("Back")), "B2n36/S23");
}
