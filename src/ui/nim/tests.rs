//! The pupil's walk, through the panel's labelled controls.

use std::time::Instant;

use egui::accesskit::Role;
use egui::{Key, Order, Rect};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

use crate::nim::course::CourseProgress;
use crate::nim::{Action, Help, Level, Move, Nim, Opponent, Page, Player, Rules, Setup, Table};
use crate::text::{Language, tr};
use crate::ui::testing::{controls, harness};
use crate::ui::theme::GAP;
use crate::ui::widgets::Slot;

/// What the overlay leaves to the panel at 800×600, with the counters at their widest.
const SMALLEST_ROOM: [f32; 2] = [440.0, 486.0];

pub struct Pupil {
    pub screen: Harness<'static, (Nim, CourseProgress)>,
    pub lang: Language,
}

impl Pupil {
    pub fn new(lang: Language, size: [f32; 2]) -> Self {
        let mut screen =
            harness(size, (Nim::new(3), CourseProgress::default()), move |ui, (nim, progress)| {
                for action in super::show(ui.ctx(), nim, None, progress, lang).0 {
                    nim.apply(action, progress);
                    ui.ctx().request_repaint();
                }
            });
        screen.run();
        Self { screen, lang }
    }

    pub fn cramped(lang: Language) -> Self {
        let mut pupil = Self::new(lang, [800.0, 600.0]);
        let slot = Slot::current(&pupil.screen.ctx);
        Slot { room: slot.corner.align_size_within_rect(SMALLEST_ROOM.into(), slot.room), ..slot }
            .reserve(&pupil.screen.ctx);
        pupil.screen.run();
        pupil
    }

    pub fn english() -> Self {
        Self::new(Language::En, [1280.0, 1400.0])
    }

    pub fn nim(&self) -> &Nim {
        &self.screen.state().0
    }

    fn table(&self) -> &Table {
        self.nim().table()
    }

    pub fn apply(&mut self, action: Action) {
        let (nim, progress) = self.screen.state_mut();
        nim.apply(action, progress);
        self.screen.run();
    }

    pub fn tap(&mut self, labels: &[&str]) {
        for label in labels {
            let is_named =
                |node: &egui_kittest::Node| node.accesskit_node().label().as_deref() == Some(label);
            controls(&self.screen).find(is_named).expect(label).click();
            self.screen.run();
        }
    }

    fn panels(&self) -> Vec<Rect> {
        self.screen.ctx.memory(|memory| {
            let layers = memory.areas().visible_layer_ids().into_iter();
            layers
                .filter(|layer| layer.order == Order::Middle)
                .filter_map(|it| memory.area_rect(it.id))
                .collect()
        })
    }

    /// Every text and control lies inside the panel, so there is nothing to scroll to.
    #[track_caller]
    pub fn sees_everything(&self) {
        let [panel] = self.panels()[..] else { panic!("{:?}", self.panels()) };
        assert!(panel.height() <= SMALLEST_ROOM[1] + 0.5, "{panel:?}");
        for node in self.screen.query_all_by_role(Role::Label).chain(controls(&self.screen)) {
            let (name, rect) = (node.accesskit_node().label().or(node.value()), node.rect());
            let is_inside = panel.contains_rect(rect) && rect.bottom() <= panel.bottom() - 2.0 * GAP;
            assert!(is_inside, "{name:?} at {rect:?} sticks out of {panel:?}");
        }
    }

    #[track_caller]
    pub fn sees(&self, texts: &[&str]) {
        for text in texts {
            let is_there = self.screen.query_all_by_label_contains(text).next().is_some();
            assert!(is_there, "no “{text}” on the screen");
        }
    }

    fn play(&mut self, Move { row, take }: Move) {
        for place in 1..=take {
            self.tap(&[&tr!(self.lang, "nim-match", row = row + 1, place)]);
        }
        self.tap(&[&tr!(self.lang, "nim-take-count", take)]);
        self.wait_for_computer();
    }

    pub fn wait_for_computer(&mut self) {
        let mut now = Instant::now();
        while let Some(due) = self.nim().next_tick(now) {
            now = due;
            self.screen.state_mut().0.tick(now);
            self.screen.run();
        }
        self.screen.run();
    }

    /// Plays to the end, making or avoiding the winning moves.
    fn finish(&mut self, plays_well: bool) {
        while self.table().game().turn().is_some() {
            let hint = self.table().game().hint();
            let fits = |step: &Move| hint.moves().any(|winning| winning == *step) == plays_well;
            let legal: Vec<_> = hint.rules.moves(&hint.rows).collect();
            self.play(legal.iter().copied().find(fits).unwrap_or(legal[0]));
        }
    }
}

#[test]
fn matches_are_marked_first_and_taken_only_on_confirming() {
    let mut pupil = Pupil::english();
    pupil.sees(&["Your turn", "The last match wins.", "Row 1: Count 3", "Row 3: Count 5"]);
    pupil.tap(&["Row 2, match 1", "Row 2, match 4", "Row 3, match 1"]);
    pupil.sees(&["One row per move"]);
    pupil.tap(&["Row 2, match 1"]);
    pupil.sees(&["That would leave 3-3-5"]);
    pupil.tap(&["Put back", "Row 3, match 1"]);
    assert_eq!(pupil.table().game().rows(), [3, 4, 5]);
    pupil.tap(&["Take 1"]);
    assert_eq!(pupil.table().game().rows(), [3, 4, 4]);
    pupil.sees(&["The computer’s turn"]);
}

#[test]
fn a_good_player_beats_the_easy_computer_in_both_languages_on_a_small_screen() {
    for (lang, cheer) in [(Language::En, "You win!"), (Language::De, "Sie gewinnen!")] {
        let mut pupil = Pupil::new(lang, [800.0, 600.0]);
        pupil.finish(true);
        pupil.sees(&[cheer, "1 : 0"]);
        pupil.tap(&[&lang.text("nim-stronger")]);
        assert_eq!(pupil.table().setup().opponent, Opponent::Computer(Level::Medium));
    }
}

#[test]
fn a_game_lost_to_the_perfect_computer_can_be_retried_and_won() {
    let mut pupil = Pupil::english();
    pupil.tap(&["Options", "Perfect", "Move history"]);
    pupil.play(Move { row: 0, take: 2 });
    let turning_point = pupil.table().game().rows();
    pupil.finish(false);
    pupil.sees(&["The computer wins!", "Move 3 gave the win away", "This gave the win away."]);
    pupil.tap(&["Retry from there"]);
    assert_eq!(pupil.table().game().rows(), turning_point);
    pupil.finish(true);
    pupil.sees(&["You win!", "1 : 1"]);
}

#[test]
fn the_hints_follow_the_rules() {
    let mut pupil = Pupil::english();
    pupil.tap(&["Can I win?"]);
    pupil.sees(&["Yes, you can still win."]);
    assert!(pupil.screen.query_by_label_contains("011").is_none());
    pupil.tap(&["Hint"]);
    pupil.sees(&["Binary 011", "Binary 100", "Binary 101", "Sum without carry: 010", "bundle of 2 has no"]);
    pupil.tap(&["Show how"]);
    pupil.sees(&["this row needs 7", "this row needs 6", "take 2, from 3 to 1", "Take 2 from row 1"]);

    pupil.tap(&["Options", "Limit each move", "Show how"]);
    pupil.sees(&["Count 3, Remainder 3", "Count 4, Remainder 0", "Count 5, Remainder 1"]);
    pupil.sees(&["rises from 0 to 2", "Take 2 from row 1", "Take 2 from row 3"]);
    pupil.tap(&["Take 2 from row 2"]);
    pupil.sees(&["That would leave 325≡321, sum 000"]);

    pupil.tap(&["Options", "The last match loses", "Show how"]);
    pupil.sees(&["Take 3 from row 1", "Take 2 from row 2", "Take 2 from row 3", "you would take 2"]);
}

#[test]
fn a_hopeless_start_is_admitted_and_can_be_left_to_the_computer() {
    let mut pupil = Pupil::english();
    pupil.tap(&["Options", "Rows", "1-3-5-7", "Hint"]);
    pupil.sees(&["No move wins"]);
    pupil.tap(&["Computer starts"]);
    pupil.wait_for_computer();
    pupil.sees(&["Your turn", "Yes, you can still win."]);
}

#[test]
fn friends_play_by_keyboard_with_hints_off() {
    let mut pupil = Pupil::english();
    pupil.tap(&["Hint", "Options", "Friend", "Hints", "Offer hints"]);
    pupil.tap(&["Rows", "Row 1: less", "Game", "Limit each move", "Move history"]);
    assert!(pupil.screen.query_by_label("Hint").is_none());
    assert!(pupil.screen.query_by_label_contains("Sum without carry").is_none());
    for key in [Key::Num3, Key::Num3, Key::Num3, Key::Backspace, Key::Enter] {
        pupil.screen.key_press(key);
        pupil.screen.run();
    }
    pupil.sees(&["Player 2 to move", "245≡201", "243≡203"]);
    pupil.tap(&["Undo"]);
    pupil.sees(&["Player 1 to move"]);
    pupil.tap(&["Redo"]);
    pupil.finish(true);
    pupil.sees(&["Player 2 wins!", "0 : 1"]);
}

#[test]
fn a_stroke_along_a_row_marks_the_matches_under_it() {
    let mut pupil = Pupil::english();
    let [from, to] =
        ["Row 3, match 2", "Row 3, match 4"].map(|label| pupil.screen.get_by_label(label).rect().center());
    pupil.screen.drag_at(from);
    pupil.screen.hover_at(to);
    pupil.screen.step();
    pupil.screen.drop_at(to);
    pupil.screen.run();
    assert_eq!(pupil.table().preview(), Some(vec![3, 4, 2]));
}

#[test]
fn the_primers_bits_flip() {
    let mut pupil = Pupil::english();
    pupil.tap(&["Binary?", "The bit worth 8", "The bit worth 1"]);
    pupil.sees(&["8 + 4 = 12", "16 = 10000"]);
    pupil.sees(&["1 + 1 = 10", "0 − 1 = −1", "1 ÷ 0 = ?", "1 ⊕ 1 = 0"]);
    pupil.tap(&["Next page"]);
    pupil.sees(&["7 ≡ 3", "1901"]);
}

fn largest_game() -> Setup {
    let rules = Rules { max_take: 8.try_into().ok(), misere: true };
    let rows = vec![16, 15, 0, 13, 12, 11, 10, 16];
    Setup { rows, rules, opponent: Opponent::Computer(Level::Perfect), first: Player::One }
}

#[test]
fn a_blank_sum_gives_nothing_away_until_it_is_filled_in_right() {
    let mut pupil = Pupil::english();
    pupil.tap(&["Options", "Hints", "Work out the sum yourself", "Hint", "Row 1, match 1"]);
    pupil.sees(&["Binary 011", "Sum without carry: ?"]);
    for secret in ["010", "sum 0", "can still win"] {
        assert!(pupil.screen.query_by_label_contains(secret).is_none(), "{secret}");
    }
    pupil.tap(&["Row 1, match 1", "The bit worth 1", "The bit worth 2", "Check"]);
    pupil.sees(&["The bundle of 1 occurs 2 times"]);
    pupil.tap(&["The bit worth 1", "Check"]);
    pupil.sees(&["Sum without carry: 010"]);
    pupil.play(Move { row: 0, take: 2 });
    pupil.sees(&["Sum without carry: ?"]);
}

#[test]
fn no_page_needs_scrolling_in_the_smallest_window() {
    let long_game = Setup { rows: vec![9, 9], opponent: Opponent::Friend, ..largest_game() };
    for lang in Language::ALL {
        let mut pupil = Pupil::cramped(lang);
        let next = lang.text("nim-leaf-next");
        for setup in [Setup::default(), largest_game(), long_game.clone()] {
            pupil.apply(Action::SetUp(setup.clone()));
            if setup == long_game {
                let moves = (0..17).flat_map(|turn| [Action::MarkAnother { row: turn % 2 }, Action::Confirm]);
                moves.for_each(|action| pupil.apply(action));
            }
            pupil.apply(Action::Open(Some(Page::Setup)));
            for tab in ["nim-setup-rows", "nim-setup-help", "nim-setup-game"] {
                pupil.tap(&[&lang.text(tab)]);
                pupil.sees_everything();
            }
            for page in [Page::Steps, Page::History, Page::Primer] {
                pupil.apply(Action::Open(Some(page)));
                pupil.sees_everything();
                while pupil.screen.query_by_label(&next).is_some_and(|it| !it.accesskit_node().is_disabled())
                {
                    pupil.tap(&[&next]);
                    pupil.sees_everything();
                }
            }
            pupil.sees(&["1901"]);
        }
    }
}

#[test]
fn the_preset_games_need_no_scrolling_in_the_smallest_window() {
    let variants = [Rules::default(), Rules { max_take: Rules::USUAL_LIMIT, misere: true }];
    for lang in Language::ALL {
        let mut pupil = Pupil::cramped(lang);
        for (rows, rules) in Setup::PRESETS.into_iter().flat_map(|rows| variants.map(|rules| (rows, rules))) {
            pupil.apply(Action::SetUp(Setup { rows: rows.to_vec(), rules, ..largest_game() }));
            for (help, is_blank) in [(Help::Verdict, false), (Help::Table, true), (Help::Table, false)] {
                pupil.apply(Action::LeaveSumBlank(is_blank));
                pupil.apply(Action::Reveal(help));
                pupil.sees_everything();
            }
            pupil.finish(false);
            pupil.sees_everything();
        }
    }
}

#[test]
fn every_page_of_the_largest_game_stays_inside_the_window() {
    for (lang, size) in
        [(Language::De, [800.0, 600.0]), (Language::En, [600.0, 1000.0]), (Language::De, [600.0, 600.0])]
    {
        let mut pupil = Pupil::new(lang, size);
        pupil.apply(Action::SetUp(largest_game()));
        for page in [Page::Steps, Page::Setup, Page::History, Page::Primer] {
            pupil.apply(Action::Open(Some(page)));
            let (ctx, rects) = (&pupil.screen.ctx, pupil.panels());
            assert!(rects.iter().all(|rect| ctx.content_rect().contains_rect(*rect)), "{page:?} {rects:?}");
            assert!(rects.len() == 1 || !rects[0].intersects(rects[1]), "{page:?} {rects:?}");
        }
    }
}

#[test]
fn matches_are_a_fingertip_wide_or_else_have_buttons_to_count_with() {
    for (size, is_wide_enough) in [([1536.0, 864.0], true), ([800.0, 600.0], false)] {
        for help in [Help::Nothing, Help::Table] {
            let mut pupil = Pupil::new(Language::En, size);
            pupil.apply(Action::SetUp(Setup { rows: vec![16, 15], ..Setup::default() }));
            pupil.apply(Action::Reveal(help));
            assert_eq!(pupil.screen.get_by_label("Row 2, match 9").rect().width() > 43.5, is_wide_enough);
            pupil.tap(&["Row 2, match 9"]);
            if !is_wide_enough {
                pupil.tap(&["One match more", "One match more", "One match fewer"]);
                assert_eq!(pupil.table().preview(), Some(vec![16, 13]));
            }
        }
    }
}

#[test]
fn no_button_moves_during_a_game() {
    for (lang, size) in [(Language::De, [1536.0, 864.0]), (Language::En, [1000.0, 640.0])] {
        let mut pupil = Pupil::new(lang, size);
        let places = |pupil: &Pupil| {
            ["course-open", "nim-undo", "nim-page-primer"]
                .map(|key| pupil.screen.get_by_label(&lang.text(key)).rect())
        };
        let first = places(&pupil);
        let pages = [Page::Setup, Page::History].map(|page| Action::Open(Some(page)));
        let hints = [Help::Verdict, Help::Table, Help::Steps].map(Action::Reveal);
        for action in hints.into_iter().chain(pages).chain([Action::Open(None)]) {
            pupil.apply(action.clone());
            assert_eq!(places(&pupil), first, "{action:?} in {size:?}");
        }
        pupil.finish(false);
        assert_eq!(places(&pupil), first, "at the end in {size:?}");
    }
}

#[test]
fn several_winning_moves_are_alternatives() {
    let mut pupil = Pupil::new(Language::De, [1280.0, 1400.0]);
    pupil.apply(Action::SetUp(Setup {
        rows: vec![5, 6, 4],
        opponent: Opponent::Computer(Level::Perfect),
        ..Setup::default()
    }));
    pupil.apply(Action::Reveal(Help::Steps));
    let texts = pupil.screen.output().shapes.iter().filter_map(|it| match &it.shape {
        egui::Shape::Text(text) if text.galley.text().contains('−') => Some(text.galley.text()),
        _ => None,
    });
    assert_eq!(Vec::from_iter(texts), ["−3", "oder −5", "oder −1"]);
    pupil.sees(&[
        "Jeder dieser Züge gewinnt",
        "Ein Viererbündel, ein Zweierbündel und ein Einerbündel haben keinen",
    ]);
    pupil.finish(false);
    pupil.sees(&["Der Computer gewinnt!", "3 aus Reihe 1, 5 aus Reihe 2 oder 1 aus Reihe 3"]);
}
