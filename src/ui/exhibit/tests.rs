//! Visitors and staff at the real screen.

use std::path::Path;
use std::time::Duration;

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, PointerButton, pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use crate::app::{self, FieldCommand};
use crate::exhibit::{Config, OnShow};
use crate::life::Rule;
use crate::text::{Describe, Language};
use crate::ui::gestures::{button, fingers, key};
use crate::ui::testing::{Booth, booth, controls, exhibit_on, harness, name, send, tab_through};

type Screen = Harness<'static, Booth>;

const DOCK: [&str; 6] = ["Glider", "Gun", "Acorn", "Clear", "Pause", "Deutsch"];

fn config(text: &str) -> Config {
    let text = format!("language = 'en'\n{text}");
    Config::parse(&text, Path::new(""))
        .unwrap_or_else(|fault| panic!("{}", fault.cause.describe(Language::En)))
}

fn exhibit(text: &str) -> Screen {
    let mut app = app::testing::app();
    let scene = if text.contains("[[scene]]") { "" } else { "[[scene]]\npattern = 'gosper-gun'" };
    let exhibit = exhibit_on(&mut app, &format!("{text}\n{scene}"));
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

fn buttons(screen: &Screen) -> Vec<String> {
    controls(screen).filter(|it| it.rect().top() > 400.0).map(|it| name(&it)).collect()
}

#[test]
fn the_first_touch_acts_and_brings_a_few_large_controls() {
    let mut screen = exhibit("");
    send(&mut screen, vec![Event::PointerMoved(pos2(5.0, 5.0))]);
    send(&mut screen, key(Key::AltRight, Modifiers::ALT));
    assert_eq!(controls(&screen).count(), 0);
    tap_field(&mut screen);
    assert!(population(&mut screen) > 36 + 5);
    assert_eq!(buttons(&screen), DOCK);
    let size = screen.get_by_label("Acorn").rect().size();
    assert!(size.x >= 120.0 && size.y >= 70.0, "{size}");
}

#[test]
fn single_cells_are_one_step_deeper_and_there_is_a_way_back() {
    let mut screen = exhibit("offer.experts = true");
    tap_field(&mut screen);
    for label in ["Clear", "More", "Draw"] {
        tap(&mut screen, label);
    }
    tap_field(&mut screen);
    assert_eq!(population(&mut screen), 1);
    tap(&mut screen, "Fewer");
    tap_field(&mut screen);
    assert!(population(&mut screen) > 5 && buttons(&screen).len() == DOCK.len() + 1);
}

#[test]
fn conways_rule_is_one_tap_away_and_the_games_are_offered() {
    let mut screen = exhibit("offer.duel = false\n[[scene]]\npattern = 'snowflake'");
    tap_field(&mut screen);
    assert_ne!(screen.state().app.sim().rule(), Rule::LIFE);
    tap(&mut screen, "Conway’s rule");
    assert_eq!(screen.state().app.sim().rule(), Rule::LIFE);
    wait(&mut screen, 7);
    assert_eq!(buttons(&screen)[DOCK.len()..], [EXPLAINER, NIM, "Puzzles: Find the right cells"]);
}

const EXPLAINER: &str = "How does it work?: Discover the four rules";
const NIM: &str = "Matchstick game: Beat the computer";

#[test]
fn a_game_takes_the_middle_and_the_field_behind_it_is_left_alone() {
    let mut screen = exhibit("[[scene]]\npattern = 'block'");
    send(&mut screen, key(Key::A, Modifiers::NONE));
    wait(&mut screen, 7);
    tap(&mut screen, NIM);
    let panel = screen.ctx.memory(|memory| memory.area_rect(egui::Id::unique(("panel", "nim")))).unwrap();
    assert!(panel.center().distance(screen.ctx.content_rect().center()) < 2.0, "{panel}");
    assert!(screen.query_by_label("Generation").is_none() && screen.query_by_label("Clear").is_none());
    send(&mut screen, fingers(&[vec![pos2(30.0, 400.0)]]));
    assert_eq!(population(&mut screen), 4);
    tap(&mut screen, "Close: Nim");
    assert_eq!(buttons(&screen)[..DOCK.len()], DOCK);
}

#[test]
fn the_explainer_has_its_page_about_the_bar_only_where_there_is_one() {
    let pages = ["", "offer.experts = true"].map(|text| {
        let mut screen = exhibit(text);
        send(&mut screen, key(Key::A, Modifiers::NONE));
        screen.state_mut().app.perform(app::UiCommand::OpenPanel(app::Panel::Explainer));
        (0..15).any(|_| {
            screen.run_steps(4);
            tap(&mut screen, &Language::En.text("explainer-next"));
            screen.query_by_label(&Language::En.text("explainer-screen-title")).is_some()
        })
    });
    assert_eq!(pages, [false, true]);
}

#[test]
fn a_stamp_brings_conways_rule_and_is_put_away_by_a_second_tap() {
    let mut screen = exhibit("[[scene]]\npattern = 'snowflake'");
    tap_field(&mut screen);
    for label in ["Glider", "Clear"] {
        tap(&mut screen, label);
    }
    tap_field(&mut screen);
    assert_eq!((population(&mut screen), screen.state().app.sim().rule()), (5, Rule::LIFE));
    tap(&mut screen, "Glider");
    assert!(screen.state().app.editor().sketch().stamp().is_none());
}

#[test]
fn a_houses_accent_stays_legible_and_goes_with_its_file() {
    let accent = |text| {
        let _screen = exhibit(text);
        crate::ui::theme::Colours::for_theme(egui::Theme::Dark).accent
    };
    let usual = accent("");
    assert_eq!(accent("accent = '#ffb000'"), egui::Color32::from_rgb(255, 176, 0));
    let navy = accent("accent = '#000040'");
    assert!(navy.b() > navy.r() && navy.r() > 50, "{navy:?}");
    assert_eq!(accent(""), usual);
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
fn the_right_pin_wakes_a_closed_exhibit() {
    let mut screen = exhibit("exit.pin = '4444'\nhours = 'closed'");
    for (digit, is_right) in [("5", false), ("4", true)] {
        let corner = pos2(8.0, 8.0);
        send(&mut screen, vec![Event::PointerMoved(corner), button(corner, PointerButton::Primary, true)]);
        wait(&mut screen, 3);
        send(&mut screen, vec![button(corner, PointerButton::Primary, false)]);
        [digit; 4].into_iter().chain(["Open for six hours"]).for_each(|label| tap(&mut screen, label));
        assert_eq!(screen.state().exhibit.as_ref().unwrap().is_closed(), !is_right);
        assert!(!is_over(&screen));
    }
}

#[test]
fn the_exit_button_works_while_a_scene_plays() {
    let mut screen = exhibit("exit.button = true");
    tap(&mut screen, "Exit");
    assert!(is_over(&screen));
}

#[test]
fn every_built_in_caption_has_its_glyphs_and_leaves_most_of_any_screen_free() {
    let (config, mut app) = (config("title = 'Science Center'"), app::testing::app());
    for lang in Language::ALL {
        app.perform(app::UiCommand::SetLanguage(lang));
        let parts = config
            .scenes
            .iter()
            .flat_map(|scene| scene.stops.cues.iter().map(Some).chain([None]).map(move |cue| (scene, cue)));
        for ((scene, cue), size) in
            parts.flat_map(|it| [(it, [800.0, 600.0]), (it, [864.0, 1536.0]), (it, [1536.0, 864.0])])
        {
            let on_show = OnShow { scene, named: None, cue, mark: None, opacity: 1.0 };
            let mut screen =
                harness(size, (), |ui, ()| super::caption::show(ui.ctx(), &config, &app, &on_show));
            screen.run();
            let place = |text: &str| screen.get_by_role_and_label(Role::Label, text).rect();
            let caption = cue.and_then(|cue| cue.caption.as_ref()).unwrap_or(&scene.caption);
            let words = place(caption.get(lang)).union(place(scene.title.get(lang)));
            assert!(words.top() > 0.6 * size[1] && screen.ctx.content_rect().contains_rect(words), "{words}");
            assert!(!words.intersects(place(&lang.text("exhibit-invitation"))));
        }
    }
}
