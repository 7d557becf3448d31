//! The bar and the counters.

use super::*;

#[test]
fn a_long_press_counts_as_a_click() {
    let mut user = User::new();
    let pos = user.0.get_by_label("Step").rect().center();
    user.0.event(Event::PointerMoved(pos));
    for pressed in [true, false] {
        let (button, modifiers) = (egui::PointerButton::Primary, Modifiers::NONE);
        user.0.event(Event::PointerButton { pos, button, pressed, modifiers });
        // A step of the harness is a quarter of a second.
        user.0.run_steps(12);
    }
    assert_eq!(user.sim().generation(), 1);
}

#[test]
fn the_bar_steps_clears_and_resets() {
    let mut user = User::new();
    user.press("Step").press("Step");
    assert_eq!((user.sim().generation(), user.sim().count().population), (2, 43));
    assert!(user.0.query_by_label("43").is_some());
    assert_eq!(user.press("Reset").sim().generation(), 0);
    assert_eq!(user.press("Erase").app().editor().tool(), Tool::Erase);
    assert_eq!(user.press("Clear").sim().count().population, 0);
    assert_eq!(user.press("More").press("Undo").sim().count().population, 36);
    assert!(user.press("Start").sim().is_running());
    assert!(!user.press("Deutsch").press("Pause").sim().is_running());
    assert!(user.sees("Schritt"));
}

#[test]
fn the_slider_reaches_every_speed_from_5_to_10_and_both_ends() {
    let mut user = User::with_size([800.0, 600.0]);
    let rail = user.0.get_by_label("Speed").rect();
    let mut speeds = Vec::new();
    for offset in (2..rail.width() as u32).step_by(5) {
        let place = rail.left_center() + egui::vec2(offset as f32, 0.0);
        user.0.drag_at(place);
        user.0.drop_at(place);
        user.0.run();
        speeds.push(user.sim().speed());
    }
    for speed in [1, 5, 6, 7, 8, 9, 10].map(|rate| Speed::PerSecond(rate.into())) {
        assert!(speeds.contains(&speed), "{speed:?}");
    }
    assert_eq!(speeds.last(), Some(&Speed::Max));
    user.0.get_by_label("Speed").focus();
    user.0.run();
    assert_eq!(user.key(Modifiers::NONE, Key::ArrowLeft).sim().speed(), Speed::Max.slower());
}

#[test]
fn a_narrow_window_keeps_every_button_of_the_bar_within_a_tap() {
    let mut narrow = User::with_size([800.0, 600.0]);
    narrow.press("More");
    for label in User::new().controls().map(|control| name(&control)) {
        assert!(narrow.controls().any(|control| name(&control) == label), "{label}");
    }
}

#[test]
fn the_counters_open_the_curve_and_the_field_makes_way() {
    let mut user = User::new();
    assert_eq!(user.0.state().overlay.free_rect(), user.0.ctx.content_rect());
    assert!(user.press("Population curve").press("Pause there").app().settings().pause_when_settled);
    assert!(user.0.state().overlay.free_rect().right() < user.0.get_by_label("Save as CSV").rect().left());
    user.press("Clear").press("Step").press("Step");
    let end = app::Notice::Settled(user.sim().settled().unwrap());
    assert!(user.sees(&end.describe(Language::En)));
}
