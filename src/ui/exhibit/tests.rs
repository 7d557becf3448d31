//! Visitors and staff at the real screen.

use std::path::Path;
use std::time::Duration;

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, PointerButton, pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use crate::app::exhibit::{Config, Exhibit};
use crate::app::{self, FieldCommand};
use crate::text::{Describe, Language};
use crate::ui::gestures::{button, fingers, key};
use crate::ui::testing::{Booth, booth, harness, send, tab_through};

type Screen = Harness<'static, Booth>;

fn config(text: &str) -> Config {
    let text = format!("language = 'en'\n{text}");
    Config::parse(&text, Path::new(""))
        .unwrap_or_else(|fault| panic!("{}", fault.cause.describe(Language::En)))
}

fn exhibit(text: &str) -> Screen {
    let mut app = app::testing::app();
    let now = app.time();
    let exhibit = Exhibit::new(config(text), &mut app, now).unwrap();
    booth(app, Some(exhibit))
}

fn wait(screen: &mut Screen, seconds: u64) {
    screen.state_mut().app.wait(Duration::from_secs(seconds));
    screen.run_steps(4);
}

fn tap(screen: &mut Screen, label: &str) {
    let place = screen.get_by_role_and_label(Role::Button, label).rect().center();
    send(screen, fingers(&[vec![place]]));
}

fn tap_field(screen: &mut Screen) {
    send(screen, fingers(&[vec![pos2(150.0, 500.0)]]));
}

fn is_over(screen: &Screen) -> bool {
    screen.state().exhibit.as_ref().unwrap().is_over()
}

fn population(screen: &mut Screen) -> u64 {
    screen.state_mut().app.cells().population()
}

#[test]
fn the_first_touch_brings_the_controls_and_only_the_second_draws() {
    let mut screen = exhibit("");
    send(&mut screen, vec![Event::PointerMoved(pos2(5.0, 5.0))]);
    send(&mut screen, key(Key::AltRight, Modifiers::ALT));
    assert!(screen.query_by_label("Step").is_none());
    tap_field(&mut screen);
    assert!(screen.query_by_label("Step").is_some());
    assert_eq!(population(&mut screen), 36);
    tap_field(&mut screen);
    assert_eq!(population(&mut screen), 37);
}

#[test]
fn a_touch_calls_the_countdown_off_without_drawing() {
    let mut screen = exhibit("idle_seconds = 20");
    tap_field(&mut screen);
    screen.state_mut().app.perform(FieldCommand::Clear);
    wait(&mut screen, 23);
    screen.get_by_label("In 7 seconds everything starts afresh.");
    tap_field(&mut screen);
    wait(&mut screen, 19);
    assert!(screen.query_by_label("Keep playing").is_none());
    assert_eq!(population(&mut screen), 0);
}

#[test]
fn only_the_staffs_keys_end_the_exhibit() {
    let mut screen = exhibit("exit.keys = 'strg + shift + f9'");
    let staff = Modifiers::CTRL | Modifiers::SHIFT;
    for (pressed, modifiers) in [
        (Key::Escape, Modifiers::NONE),
        (Key::F11, Modifiers::NONE),
        (Key::O, Modifiers::COMMAND),
        (Key::S, Modifiers::COMMAND),
        (Key::Q, Modifiers::COMMAND),
        (Key::Q, staff | Modifiers::ALT),
        (Key::F9, Modifiers::CTRL),
    ] {
        send(&mut screen, key(pressed, modifiers));
        assert!(!is_over(&screen) && screen.state_mut().app.take_requests().is_empty(), "{pressed:?}");
    }
    assert!(screen.query_by_label("Exit").is_none());
    send(&mut screen, key(Key::F9, staff));
    assert!(is_over(&screen));
}

#[test]
fn the_held_corner_and_the_right_pin_end_the_exhibit() {
    let mut screen = exhibit("exit.pin = '4701'");
    for (digits, is_right) in [("4711", false), ("4701", true)] {
        let corner = pos2(8.0, 8.0);
        send(&mut screen, vec![Event::PointerMoved(corner), button(corner, PointerButton::Primary, true)]);
        wait(&mut screen, 2);
        assert!(screen.query_by_label("Exit").is_none());
        wait(&mut screen, 1);
        send(&mut screen, vec![button(corner, PointerButton::Primary, false)]);
        assert_eq!(tab_through(&mut screen).0.concat(), "123456789Back0Exit");
        for digit in digits.chars() {
            tap(&mut screen, &digit.to_string());
        }
        tap(&mut screen, "Exit");
        assert_eq!(is_over(&screen), is_right);
    }
}

#[test]
fn the_exit_button_works_while_a_scene_plays() {
    let mut screen = exhibit("exit.button = true");
    tap(&mut screen, "Exit");
    assert!(is_over(&screen));
}

#[test]
fn every_built_in_caption_has_its_glyphs_and_fits_a_small_screen() {
    for scene in config("").scenes {
        for lang in Language::ALL {
            let mut screen =
                harness([800.0, 600.0], (), |ui, ()| super::caption::show(ui.ctx(), &scene, 1.0, lang));
            screen.run();
            let caption = screen.get_by_label(scene.caption.get(lang)).rect();
            assert!(caption.top() > 450.0 && screen.ctx.content_rect().contains_rect(caption), "{caption}");
        }
    }
}
