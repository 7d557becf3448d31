//! Fingers as people use them: one lands before the other, a palm rests, a tap comes twice.

use egui::{Pos2, TouchDeviceId, TouchId, TouchPhase, Vec2, pos2, vec2};

use super::*;
use crate::duel::{self, Mode, Terms};
use crate::life::Point;
use crate::ui::gestures::button;
use crate::ui::testing::{Booth, exhibit_on, quick_booth};

const MIDDLE: Pos2 = pos2(330.0, 300.0);
const HALL: &str = "offer.experts = true\n[[scene]]\npattern = 'gosper-gun'";

/// A touch screen with 50 frames a second, which reports as egui-winit does.
struct Glass {
    screen: Harness<'static, Booth>,
    /// The finger that is reported as a mouse too.
    first: Option<u64>,
}

impl Glass {
    /// An empty field.
    fn new(commands: impl IntoIterator<Item = Command>) -> Self {
        let mut app = app::testing::app();
        app.perform_all([FieldCommand::Clear.into()].into_iter().chain(commands));
        Self { screen: quick_booth([1000.0, 800.0], app, None), first: None }
    }

    /// During a visit, on an empty field.
    fn exhibit() -> Self {
        let mut app = app::testing::app();
        let exhibit = exhibit_on(&mut app, HALL);
        let mut glass = Self { screen: quick_booth([1000.0, 800.0], app, Some(exhibit)), first: None };
        glass.tap(MIDDLE).rest(30).app().wait(std::time::Duration::from_secs(1));
        glass.app().perform(FieldCommand::Clear);
        glass
    }

    fn app(&mut self) -> &mut App {
        &mut self.screen.state_mut().app
    }

    fn rest(&mut self, frames: usize) -> &mut Self {
        self.screen.run_steps(frames);
        self
    }

    fn touch(&mut self, finger: u64, phase: TouchPhase, pos: Pos2) -> &mut Self {
        let events = &mut self.screen.input_mut().events;
        events.push(Event::Touch {
            device_id: TouchDeviceId(0),
            id: TouchId(finger),
            phase,
            pos,
            force: None,
        });
        if self.first.is_none_or(|first| first == finger) {
            let click = |pressed| button(pos, egui::PointerButton::Primary, pressed);
            let (echo, first) = match phase {
                TouchPhase::Start => (vec![Event::PointerMoved(pos), click(true)], Some(finger)),
                TouchPhase::Move => (vec![Event::PointerMoved(pos)], self.first),
                TouchPhase::End => (vec![click(false), Event::PointerGone], None),
                TouchPhase::Cancel => (vec![Event::PointerGone], None),
            };
            events.extend(echo);
            self.first = first;
        }
        self
    }

    fn land(&mut self, finger: u64, at: Pos2) -> &mut Self {
        self.touch(finger, TouchPhase::Start, at).rest(1)
    }

    /// Fingers go on together from their places, each by its way, and lift one after the other.
    fn stroke(&mut self, fingers: &[(u64, Pos2, Vec2)]) -> &mut Self {
        for step in 1..=20_u8 {
            for &(finger, from, way) in fingers {
                self.touch(finger, TouchPhase::Move, from + way * f32::from(step) / 20.0);
            }
            self.rest(1);
        }
        fingers.iter().fold(self, |glass, &(finger, from, way)| {
            glass.touch(finger, TouchPhase::End, from + way).rest(2)
        })
    }

    fn tap(&mut self, at: Pos2) -> &mut Self {
        self.land(9, at).rest(3).touch(9, TouchPhase::End, at).rest(5)
    }

    fn place_of(&self, label: &str) -> Pos2 {
        self.screen.get_by_role_and_label(Role::Button, label).rect().center()
    }

    fn double_tap(&mut self, label: &str) -> &mut Self {
        let at = self.rest(25).place_of(label);
        self.tap(at).tap(at + vec2(3.0, -2.0)).rest(25)
    }

    /// Two fingers, 60 points apart, end three times as far apart. Returns by how much that has zoomed.
    fn spread(&mut self, frames_between: usize, is_anchored: bool) -> f64 {
        let (before, other) = (self.app().camera().pose().scale, MIDDLE + vec2(48.0, 36.0));
        let own_way = if is_anchored { Vec2::ZERO } else { vec2(-48.0, -36.0) };
        self.land(1, MIDDLE).rest(frames_between).land(2, other);
        self.stroke(&[(1, MIDDLE, own_way), (2, other, vec2(96.0, 72.0) + own_way)]);
        self.app().camera().pose().scale / before
    }

    fn has_drawn(&mut self) -> bool {
        let app = self.app();
        app.cells().population() > 0 || !app.editor().sketch().lines().is_empty()
    }
}

#[test]
fn two_fingers_that_spread_zoom_with_any_tool_and_do_nothing_else() {
    let tools = [Tool::Draw, Tool::Erase, Tool::Move, Tool::Select, Tool::Lens, Tool::Identify, Tool::Finger];
    let ghost = EditCommand::Paste("x = 3, y = 1\n3o!".into());
    for command in tools.map(EditCommand::SetTool).into_iter().chain([ghost]) {
        for (frames_between, is_anchored) in [(0, false), (5, true), (60, false), (60, true)] {
            let mut glass = Glass::new([command.clone().into()]);
            let changes = glass.app().sim().changes();
            let zoom = glass.spread(frames_between, is_anchored);
            assert!((zoom - 3.0).abs() < 1e-3, "{zoom} with {command:?} after {frames_between}");
            let (has_drawn, app) = (glass.has_drawn(), glass.app());
            assert!(!has_drawn && app.sim().changes() == changes, "{command:?}");
            assert_eq!((app.editor().selection(), app.editor().inspected_cell()), (None, None));
            assert!(app.guide().finder().find().is_none() && !app.editor().is_held());
        }
    }
}

#[test]
fn a_pinch_draws_nothing_if_one_finger_slides_early_or_stays_late() {
    let (mut glass, other) = (Glass::new([]), MIDDLE + vec2(100.0, 0.0));
    let before = glass.app().camera().pose().scale;
    glass.land(1, MIDDLE).touch(1, TouchPhase::Move, MIDDLE - vec2(20.0, 0.0)).rest(3).land(2, other);
    glass.stroke(&[(2, other, vec2(80.0, 0.0))]).stroke(&[(1, MIDDLE - vec2(20.0, 0.0), vec2(0.0, 90.0))]);
    assert!((glass.app().camera().pose().scale / before - 2.0).abs() < 1e-3 && !glass.has_drawn());
}

#[test]
fn one_finger_draws_from_where_it_landed_while_it_moves() {
    let mut glass = Glass::new([]);
    let [from, to] = [Point::ZERO, Point::new(9, 0)]
        .map(|cell| Pos2::from(glass.app().place_of(cell).as_vec2().to_array()));
    glass.land(1, from).touch(1, TouchPhase::Move, to).rest(10);
    assert_eq!(glass.app().cells().population(), 10);
    glass.land(2, MIDDLE).rest(3).touch(2, TouchPhase::Cancel, MIDDLE).rest(3);
    assert_eq!(glass.app().cells().population(), 10, "the system has taken that one for a palm");
}

#[test]
fn a_pinch_plays_no_move_in_a_duel_and_a_tap_does() {
    for (mode, is_exhibit) in [(Mode::Placement, false), (Mode::Turns, false), (Mode::Turns, true)] {
        let mut glass = if is_exhibit { Glass::exhibit() } else { Glass::new([]) };
        let agree = duel::Action::Agree(Terms { mode, computer: None });
        glass.app().perform_all([
            UiCommand::OpenPanel(Panel::Duel).into(),
            agree.into(),
            duel::Action::Brief(false).into(),
        ]);
        let arena = |glass: &mut Glass| glass.app().duel().unwrap().referee().arena();
        let before = arena(glass.rest(30));
        assert!(glass.spread(4, false) > 2.9 && arena(&mut glass) == before, "{mode:?}");
        assert!(arena(glass.tap(MIDDLE - vec2(60.0, 0.0))) != before, "{mode:?}");
    }
}

#[test]
fn in_the_exhibit_a_hand_zooms_and_visitors_still_draw_at_once() {
    for (frames_between, is_anchored) in [(0, false), (5, true), (60, false)] {
        let mut glass = Glass::exhibit();
        assert!(glass.spread(frames_between, is_anchored) > 2.9 && !glass.has_drawn(), "{frames_between}");
    }
    let (near, far, down) = (MIDDLE + vec2(80.0, 0.0), MIDDLE + vec2(500.0, 0.0), vec2(0.0, 120.0));
    for (other, ways) in [(near, [down, down]), (far, [vec2(-90.0, 0.0), vec2(90.0, 0.0)])] {
        let mut glass = Glass::exhibit();
        let pose = glass.app().camera().pose();
        glass.land(1, MIDDLE).land(2, other).stroke(&[(1, MIDDLE, ways[0]), (2, other, ways[1])]);
        assert_eq!((glass.app().editor().sketch().lines().len(), glass.app().camera().pose()), (2, pose));
    }
    let mut glass = Glass::exhibit();
    let pose = glass.app().camera().pose();
    glass.land(1, MIDDLE).rest(40).land(2, near).stroke(&[(2, near, vec2(150.0, 0.0))]);
    assert!(
        glass.has_drawn() && glass.app().camera().pose() == pose,
        "a stroke away from a palm is no pinch"
    );
}

#[test]
fn the_exhibits_buttons_work_while_a_palm_rests_and_a_finger_draws() {
    let mut glass = Glass::exhibit();
    let palm = [MIDDLE, MIDDLE + vec2(25.0, 10.0), MIDDLE + vec2(5.0, 30.0)];
    (1..).zip(palm).for_each(|(finger, at)| _ = glass.land(finger, at));
    glass.rest(30).land(4, pos2(800.0, 200.0));
    for (round, label) in (1_u8..).zip(["Start", "Deutsch", "Mehr", "Nim"]) {
        let at = glass.rest(25).place_of(label);
        glass.land(9, at).touch(1, TouchPhase::Move, MIDDLE + vec2(f32::from(round), 0.0));
        glass.touch(4, TouchPhase::Move, pos2(800.0, 200.0 + 30.0 * f32::from(round))).rest(2);
        glass.touch(9, TouchPhase::End, at).rest(3);
    }
    let app = glass.app();
    assert!(app.sim().is_running() && app.language() == Language::De && app.panels().is_open(Panel::Nim));
    assert_eq!(app.editor().sketch().lines().len(), 1);
}

#[test]
fn a_finger_whose_lift_was_lost_presses_nothing_and_blocks_nothing() {
    let mut glass = Glass::new([]);
    let (lost, step) = (glass.place_of("Random"), glass.place_of("Step"));
    glass.land(1, lost).screen.input_mut().events.push(Event::WindowFocused(false));
    assert_eq!(glass.rest(2).tap(step).app().sim().generation(), 1);
    assert!(!glass.has_drawn());
}

#[test]
fn a_double_tap_presses_nothing_that_appears_in_its_place() {
    let mut glass = Glass::exhibit();
    assert!(glass.double_tap("Start").app().sim().is_running());
    assert_eq!(glass.double_tap("Deutsch").app().language(), Language::De);
    let before = glass.app().sim().changes();
    let app = glass.double_tap("Mehr").app();
    assert!(app.panels().shows_all() && [Side::Left, Side::Right].map(|it| app.panels().on(it)) == [None; 2]);
    assert_eq!((app.sim().changes(), app.language()), (before, Language::De));

    let mut glass = Glass::new([UiCommand::OpenPanel(Panel::Nim).into(), crate::nim::Action::Course.into()]);
    glass.double_tap("Let’s go").double_tap("Tip").place_of("Another tip");
    assert!(!glass.double_tap("Close: Nim").has_drawn());
}

#[test]
fn the_first_touches_of_a_visit_do_not_press_the_controls_that_they_bring() {
    let at = Glass::exhibit().rest(5).place_of("Clear");
    let mut app = app::testing::app();
    let exhibit = exhibit_on(&mut app, HALL);
    let mut glass = Glass { screen: quick_booth([1000.0, 800.0], app, Some(exhibit)), first: None };
    assert!(glass.tap(at).tap(at).app().sim().is_running());
    assert!(!glass.rest(25).tap(at).app().sim().is_running());
}

#[test]
fn quick_taps_on_one_button_or_on_the_field_all_count() {
    let mut glass = Glass::new([]);
    assert_eq!(glass.double_tap("Step").app().sim().generation(), 2);
    assert_eq!(glass.tap(MIDDLE).tap(MIDDLE + vec2(12.0, 0.0)).app().cells().population(), 2);
}
