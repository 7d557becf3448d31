//! The puzzles, solved by pointer and by keys.

use super::*;
use crate::app::Lock;
use crate::app::puzzles::Action;
use crate::library::puzzle::{PUZZLES, Puzzle, Text};
use crate::life::{Point, Size};
use crate::text::tr;

impl User {
    fn puzzling(id: &str) -> Self {
        let mut user = Self::with_size([800.0, 600.0]);
        user.command(Action::Open(Puzzle::find(id).unwrap()));
        user
    }

    /// Lets the longest try play to its end.
    fn watch(&mut self) -> &mut Self {
        self.0.run_steps(24);
        self
    }

    fn keys(&mut self, keys: &[Key]) -> &mut Self {
        keys.iter().fold(self, |user, &key| user.key(Modifiers::NONE, key))
    }
}

#[test]
fn all_puzzles_are_solved_in_a_row_and_fit_the_smallest_window() {
    for lang in Language::ALL {
        let mut user = User::with_size([800.0, 600.0]);
        user.command(UiCommand::SetLanguage(lang));
        assert!(user.press(&lang.text("ui-menu")).press(&lang.text("puzzles-title")).shows_panel_whole());
        user.press(&PUZZLES[0].text(Text::Name, lang));
        for puzzle in PUZZLES.iter() {
            let mut check = |key, expected: String| {
                let user = user.press(&lang.text(key)).watch();
                assert!(user.sees(&expected) && user.shows_panel_whole(), "{expected} in {puzzle:?}");
            };
            check("puzzles-hint", puzzle.text(Text::Hint, lang));
            check("puzzles-try", if lang == Language::De { "Noch nicht" } else { "Not yet" }.into());
            for &cell in &puzzle.solution {
                let (column, row) = (cell - puzzle.board.corner + Point::ONE).as_u64vec2().into();
                user.press(&tr!(lang, "explainer-cell", row, column));
            }
            assert!(user.press(&lang.text("puzzles-try")).watch().sees(&puzzle.text(Text::Done, lang)));
            assert!(user.shows_panel_whole(), "{puzzle:?} in {lang:?}");
            user.press(&lang.text("puzzles-next"));
        }
        assert!(user.sees(&tr!(lang, "puzzles-progress", solved = PUZZLES.len(), all = PUZZLES.len())));
        assert!(user.shows_panel_whole());
    }
}

#[test]
fn a_wrong_try_plays_before_it_is_explained() {
    let mut user = User::puzzling("tub");
    assert!(!user.press("Try it").sees("Not yet"));
    assert!(user.watch().sees("The cell outlined in red has one living neighbour. It dies."));
    assert!(user.app().settings().solved_puzzles.is_empty());
}

#[test]
fn taps_keep_to_the_puzzles_limits() {
    let taps = |user: &User| user.app().puzzle().unwrap().taps().len();
    let mut user = User::puzzling("tub");
    assert!(user.tap(2, 3).sees("This cell has to stay"));
    assert_eq!(taps(user.tap(1, 1).tap(4, 3)), 1, "the one cell moves");
    assert!(User::puzzling("one-too-many").tap(1, 1).sees("No cell can be added"));
    let mut user = User::puzzling("toad");
    assert!(user.tap(1, 1).tap(1, 2).tap(1, 3).sees("There are no more cells"));
    assert_eq!(taps(user.tap(1, 2)), 1);
    assert_eq!(taps(user.command(Action::Tap(Point::MIN))), 1);
    assert_eq!(taps(user.press("Start over")), 0);
}

#[test]
fn hints_give_a_thought_and_then_the_cells_one_by_one() {
    let mut user = User::puzzling("toad");
    let hinted = [(); 4].map(|()| user.press("Hint").app().puzzle().unwrap().hinted().len());
    assert_eq!(hinted, [0, 1, 2, 2]);
}

#[test]
fn the_keyboard_goes_from_puzzle_to_puzzle_without_leaving_the_panel() {
    use Key::{ArrowDown, Enter, Space};
    let mut user = User::new();
    user.command(UiCommand::OpenPanel(Panel::Puzzles)).0.get_by_label("The stairs").focus();
    user.0.run();
    assert!(user.keys(&[Enter, Space]).0.get_by_label("Row 3, column 3").is_focused());
    user.keys(&[ArrowDown; 2]).keys(&[Key::Tab; 3]);
    assert!(user.keys(&[Enter]).watch().sees("Right!"));
    assert!(user.keys(&[Enter]).sees("The corner") && user.0.get_by_label("Row 3, column 3").is_focused());
    assert!(!user.sim().is_running());
}

#[test]
fn solved_puzzles_are_stored_but_each_visitor_starts_afresh() {
    let mut user = User::puzzling("tub");
    let folder = user.store();
    user.tap(4, 3).press("Try it").0.state_mut().app.wait(std::time::Duration::from_secs(3));
    let text = std::fs::read_to_string(folder.path().join("settings.toml")).unwrap();
    assert!(text.contains(r#"solved_puzzles = ["tub"]"#), "{text}");

    let (config, app) =
        (crate::exhibit::Config::load(None, Default::default()).ok().unwrap(), &mut user.0.state_mut().app);
    crate::exhibit::Exhibit::new(config, crate::platform::Calendar::System, app, app.time()).unwrap();
    assert!(app.settings().solved_puzzles.is_empty() && app.puzzle().is_none());
    let commands = [UiCommand::OpenPanel(Panel::Puzzles).into(), Action::Leave.into()];
    assert!(commands.iter().all(|command| app.allows(command)));
    let hidden_panels = vec![Panel::Explainer];
    app.lock_with(Lock { hidden_panels, largest_field: Size::square(512), ..Lock::default() });
    assert!(!commands.iter().any(|command| app.allows(command)));
}

#[test]
fn solved_puzzles_are_cleared_for_the_next_pupil_and_can_be_had_back_until_one_is_solved() {
    let mut user = User::puzzling("tub");
    let folder = user.store();
    let is_stored = |user: &mut User| {
        user.0.state_mut().app.wait(std::time::Duration::from_secs(3));
        std::fs::read_to_string(folder.path().join("settings.toml")).unwrap().contains("tub")
    };
    assert!(is_stored(user.tap(4, 3).press("Try it").press("All puzzles")));
    assert!(user.press("Start over").sees("0 of 21 solved") && !is_stored(&mut user));
    assert!(user.press("Undo that").sees("1 of 21 solved") && is_stored(&mut user));
    user.press("Start over").press("Hold still").tap(4, 3).press("Try it");
    assert!(!user.press("All puzzles").sees("Undo that"));
}
