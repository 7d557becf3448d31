//! Whole duels, and a game of Nim, on the real app.

use std::time::Duration;

use super::*;
use crate::duel::{Action, DuelPhase};
use crate::life::Point;

impl User {
    fn playing(lang: Language, panel: Panel) -> Self {
        let mut user = Self::with_size([1400.0, 1000.0]);
        user.command(UiCommand::SetLanguage(lang)).command(UiCommand::OpenPanel(panel));
        user
    }

    fn touch(&mut self, x: i64, y: i64) -> &mut Self {
        self.command(Command::Duel(Action::Touch(Point::new(x, y))))
    }

    /// Waits for as long as the app has plans.
    pub fn wait(&mut self) -> &mut Self {
        let app = &mut self.0.state_mut().app;
        while let Some(due) = app.next_tick() {
            app.wait(due.saturating_duration_since(app.time()).max(Duration::from_millis(1)));
        }
        self.0.run();
        self
    }
}

#[test]
fn friends_place_see_the_ending_and_have_a_rematch() {
    let mut user = User::playing(Language::En, Panel::Duel);
    user.press("Friend").press("Play").press("Block, 4 cells");
    assert!(user.touch(20, 5).sees("That is the other player’s half."));
    assert!(user.touch(5, 5).sees("20 of 24 cells left"));
    assert!(user.press("Ready").sees("Blue: place your cells in the right half"));
    assert!(user.press("Toad, 6 cells").press("Rotate").touch(24, 12).sees("Gold 4, Blue 6"));
    assert!(user.press("Ready").wait().sees("Blue wins!"));
    assert!(user.sees("The field has settled: it only repeats itself. The larger population wins, 6 to 4."));
    assert!(user.press("Rematch").sees("Blue: place") && user.sees("0 : 1"));
}

#[test]
fn a_demonstration_loops_until_the_visitor_touches_the_field() {
    let mut user = User::playing(Language::En, Panel::Duel);
    for caption in ["Gold places", "Blue places", "take over?", "Gold has more cells", "Gold places"] {
        let comes = (0..20).any(|_| {
            user.0.step();
            user.sees(caption)
        });
        assert!(comes, "{caption}");
    }
    let demo = user.0.get_by_role_and_label(Role::Image, "A short duel as an example").rect();
    let corner = user.app().camera().screen_at(crate::duel::Arena::CORNER.as_dvec2());
    assert!(demo.min.distance(corner.as_vec2().to_array().into()) < 1.0 && demo.width() > 600.0, "{demo:?}");
    assert!(user.touch(5, 5).sees("19 of 24 cells left"));
    assert!(!user.press("Mode and opponent").sees("as an example"), "it would hide the visitor's cells");
    let turns = user.press("Take turns").app().duel().unwrap().referee().arena();
    assert!(user.touch(5, 5).sees("Your move") && user.app().duel().unwrap().referee().arena() == turns);
}

#[test]
fn a_duel_waits_while_its_terms_are_open() {
    let mut user = User::playing(Language::En, Panel::Duel);
    user.touch(5, 5).press("Ready").press("Mode and opponent").wait();
    assert_eq!(user.app().duel().unwrap().referee().arena().populations(), [5, 0]);
    assert!(user.press("Play").wait().sees("Rematch"));
}

#[test]
fn the_smallest_window_shows_every_page_of_the_duel_whole() {
    for lang in Language::ALL {
        let mut user = User::with_size([800.0, 600.0]);
        user.command(UiCommand::SetLanguage(lang)).command(UiCommand::OpenPanel(Panel::Duel));
        let press = |user: &mut User, key| {
            assert!(user.press(&lang.text(key)).shows_panel_whole(), "{key} in {lang:?}")
        };
        for key in [
            "duel-mode-turns",
            "duel-play",
            "duel-options",
            "duel-mode-placement",
            "duel-friend",
            "duel-play",
        ] {
            press(&mut user, key);
        }
        press(user.touch(5, 5), "duel-ready");
        press(user.touch(25, 5), "duel-ready");
        press(&mut user, "duel-skip");
        // A lower window shows that the measure can fail.
        user.0.set_size([800.0, 420.0].into());
        assert!(!user.wait().shows_panel_whole());
    }
}

#[test]
fn a_visitor_takes_turns_with_the_computer_to_the_end() {
    let mut user = User::playing(Language::De, Panel::Duel);
    user.press("Abwechselnd").press("Spielen");
    while !matches!(user.app().duel().unwrap().phase(), DuelPhase::Over(_)) {
        assert!(user.sees("Sie sind am Zug"));
        user.touch(0, 0).wait();
    }
    assert!(user.sees("Revanche"));
}

#[test]
fn the_computer_answers_at_nim_and_life_stays_as_it_was() {
    let mut user = User::playing(Language::En, Panel::Nim);
    let before = user.0.state_mut().app.cells();
    assert!(user.press("Row 1, match 1").key(Modifiers::NONE, Key::Enter).wait().sees("The computer took"));
    user.key(Modifiers::NONE, Key::Enter);
    assert!(!user.sim().is_running(), "an Enter too many must not start Life");
    assert_eq!(user.press("Close: Nim").0.state_mut().app.cells(), before);
}
