//! Machines on the field, and the one that plays Nim.

use std::time::Duration;

use super::*;
use crate::app::MachineCommand;
use crate::app::machine::pace::ANSWER_SECONDS;
use crate::library::lesson::entry;
use crate::life::{Pattern, Point};
use crate::nim::{self, Move, Opponent, Player, Rules, Setup};

impl User {
    fn at_machine(id: &str) -> Self {
        let mut user = Self::new();
        user.command(FieldCommand::Show(entry(id)));
        user
    }

    fn lets_pass(&mut self, seconds: u32) -> &mut Self {
        (0..seconds).for_each(|_| self.0.state_mut().app.wait(Duration::from_secs(1)));
        self.0.run();
        self
    }

    fn awaits_answer(&mut self) -> &mut Self {
        self.lets_pass(ANSWER_SECONDS as u32 + 2)
    }

    fn plays_nim(&mut self, setup: Setup) -> &mut Self {
        self.command(UiCommand::OpenPanel(Panel::Nim)).command(Command::Nim(nim::Action::SetUp(setup)))
    }
}

#[test]
fn a_gate_is_switched_on_the_field_and_says_nothing_until_its_gliders_have_arrived() {
    let mut user = User::at_machine("and-gate");
    assert!(user.sees("Output: working") && user.awaits_answer().sees("Output: 0"));
    assert!(user.press("B").sees("Output: working") && user.awaits_answer().sees("Output: 1"));
    assert!(user.command(RunCommand::Reset).sees("Output: working"));
    assert!(user.press("A").awaits_answer().sees("Output: 0"));
    assert_eq!(user.app().machine().unwrap().answer(), Some((0b10, 0)));
    assert!(user.lets_pass(10).sim().settled().is_none(), "no search for a period halts it");
}

#[test]
fn a_stray_tap_does_nothing_and_a_broken_machine_says_so_until_it_is_mended() {
    let mut user = User::at_machine("or-gate");
    user.awaits_answer().command(RunCommand::Pause);
    let (before, at) = (user.sim().count(), user.app().place_of(Point::ZERO));
    for (tool, erase) in [(Tool::Draw, false), (Tool::Draw, true), (Tool::Finger, false)] {
        user.command(EditCommand::SetTool(tool)).command(EditCommand::Press { pointer: 1, at, erase });
        user.command(EditCommand::Release { pointer: 1 }).lets_pass(5);
    }
    assert!(user.sim().count() == before && user.sees("Output: 1"));

    assert!(user.press("Break it").sees("Output: broken") && user.sim().count().hash != before.hash);
    assert!(user.command(FieldCommand::Undo).sees("Output: 1"));
    assert!(user.command(FieldCommand::SetRule("B36/S23".parse().unwrap())).sees("Output: broken"));
    assert!(user.press("Mend it").awaits_answer().sees("Output: 1"));
}

#[test]
fn labels_speed_and_view_leave_with_the_machine() {
    let ways: [Command; 3] =
        [MachineCommand::Leave.into(), FieldCommand::Clear.into(), FieldCommand::Randomise.into()];
    for way in ways {
        let mut user = User::new();
        let speed = user.command(RunCommand::SetSpeed(Speed::PerSecond(7.0))).sim().speed();
        user.command(FieldCommand::Show(entry("adder"))).press("Number A, bit 8");
        assert!(user.sees("Number A: 15") && user.sim().speed().per_second() > 500.0);
        assert!(!user.command(way.clone()).sees("Number A"), "{way:?}");
        assert!(user.sim().speed() == speed && user.app().camera().pose().scale > 4.0, "{way:?}");
    }
}

#[test]
fn a_close_up_is_slow_and_shows_a_gate() {
    let mut user = User::at_machine("adder");
    user.command(RunCommand::Pause).press("Close up").lets_pass(5);
    let (sight, gates) = (user.app().camera().sight(), &entry("adder").machine.unwrap().machine().gates);
    assert!(sight.extent.y < 100 && gates.iter().any(|gate| sight.contains(gate.place)));
    assert!(user.sim().speed().per_second() <= 20.0 && user.sees("Show all"));
}

#[test]
fn switches_stay_apart_and_in_sight_on_a_phone() {
    for (id, count) in [("or-gate", 2), ("adder", 8), ("nim-machine", 9)] {
        let mut user = User::with_size(PHONE);
        user.command(FieldCommand::Show(entry(id))).command(RunCommand::Pause);
        // This overlay has no screen around it that would fit the view to what is free.
        let mut camera = *user.app().camera();
        camera.set_viewport(crate::view::Viewport::new((260.0, 700.0).into()));
        user.command(ViewCommand::SetCamera(camera.into()));
        let switches = Vec::from_iter(user.0.get_all_by_role(Role::CheckBox).map(|node| node.rect()));
        assert_eq!(switches.len(), count, "{id}");
        for (index, switch) in switches.iter().enumerate() {
            assert!(
                !switches[..index].iter().any(|other| other.shrink(0.5).intersects(*switch)),
                "{id}: {switches:?}"
            );
        }
    }
}

#[test]
fn the_machine_answers_beside_the_table_or_says_why_it_cannot() {
    let mut user = User::new();
    let misere = Rules { misere: true, ..Rules::default() };
    for (rows, rules, why) in [
        (vec![1, 3, 5, 7], Rules::default(), "three rows only"),
        (vec![8, 1], Rules::default(), "only up to seven"),
        (vec![3, 4], misere, "the last match must win"),
    ] {
        user.plays_nim(Setup { rows, rules, ..Setup::default() }).press("Ask the machine");
        assert!(user.sees(why) && user.app().machine().is_none(), "{why}");
    }
    user.plays_nim(Setup { rows: vec![7, 5, 6], ..Setup::default() }).press("Ask the machine");
    assert!(user.sees("The machine’s lamps: ?"));
    assert!(user.awaits_answer().sees("The machine’s lamps: 100") && user.sees("rows 1, 2 and 3"));
    assert!(user.press("Break it").sees("The machine’s lamps: ?") && user.sees("is broken"));
}

#[test]
fn the_machine_moves_only_by_what_its_lamps_say() {
    let mut user = User::new();
    let setup =
        Setup { rows: vec![1, 6], opponent: Opponent::Machine, first: Player::Two, ..Setup::default() };
    let moves = |user: &User| user.app().nim().table().game().moves().to_vec();
    user.plays_nim(setup).command(MachineCommand::Leave).lets_pass(20);
    assert!(moves(&user).is_empty() && user.sees("once you ask it"));
    user.press("Ask the machine").awaits_answer().lets_pass(8);
    assert_eq!(moves(&user), [Move { row: 1, take: 5 }]);
}

#[test]
fn a_drawing_is_built_from_life_toured_and_given_back() {
    let mut user = User::new();
    let notice = |user: &User| user.app().messages().notice().unwrap().describe(Language::En);
    user.command(FieldCommand::Clear).command(MachineCommand::BuildFromLife);
    assert!(notice(&user).contains("nothing to build"));
    user.0.state_mut().app.put("OOO", Point::ZERO);
    user.command(UiCommand::OpenPanel(Panel::More)).press("Build it from Life").command(RunCommand::Pause);
    let (field, _) = user.app().machine().unwrap().large_field().unwrap();
    assert_eq!(field.trimmed(), Pattern::from_picture("OOO"));

    let spans = Vec::from_iter((0..28).map(|_| user.lets_pass(1).app().camera().sight().extent.y));
    assert!(spans[0] > 10_000 && spans.iter().any(|&span| span < 100) && spans[27] > 10_000, "{spans:?}");
    assert_eq!(user.press("Put it away").sim().count().population, 3);
}

#[test]
fn life_in_life_runs_from_one_large_generation_to_the_next() {
    let mut user = User::new();
    user.command(FieldCommand::Clear).0.state_mut().app.put("OOO", Point::ZERO);
    user.command(MachineCommand::BuildFromLife);
    user.command(MachineCommand::Fly { is_inward: false });
    let mut seen = Vec::new();
    for _ in 0..3 {
        let (field, generation) = user.lets_pass(1).app().machine().unwrap().large_field().unwrap();
        assert_eq!(field.trimmed(), Pattern::from_picture(["OOO", "O/O/O"][generation as usize % 2]));
        seen.push(generation);
    }
    assert!(seen.contains(&1), "{seen:?}");
}

#[test]
fn panels_may_leave_a_machine_no_room() {
    for size in [[800.0, 600.0], [640.0, 480.0], [610.0, 320.0], [320.0, 240.0], [60.0, 60.0]] {
        let mut user = User::with_size(size);
        user.command(FieldCommand::Show(entry("and-gate"))).command(RunCommand::Pause);
        for left in [Panel::More, Panel::Patterns, Panel::Guide] {
            for right in [Panel::Nim, Panel::Explainer, Panel::Search, Panel::Population] {
                user.command(UiCommand::OpenPanel(left)).command(UiCommand::OpenPanel(right));
                assert!(user.app().machine().unwrap().is_intact, "{size:?} {left:?} {right:?}");
            }
        }
    }
}
