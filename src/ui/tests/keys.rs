//! The keys, and where they are listed.

use super::*;
use crate::app::FileJob;
use crate::ui::bindings::{BINDINGS, Binding, CURSOR_BINDINGS, NIM_BINDINGS};
use crate::ui::gestures;
use crate::ui::testing::send;

#[test]
fn keys_work_by_character_and_leave_text_fields_alone() {
    let mut user = User::new();
    user.key(Modifiers::NONE, Key::Space).key(Modifiers::NONE, Key::Space);
    assert_eq!(user.sim().generation(), 2);
    assert_eq!(user.types("B").sim().generation(), 1);
    assert_eq!(user.types("-").sim().speed(), Speed::PerSecond(9.0));
    // AltGr+Q types an @ on a German keyboard, and must not quit.
    assert_eq!(user.key(Modifiers::COMMAND | Modifiers::ALT, Key::Q).requests(), []);
    user.key(Modifiers::COMMAND, Key::S);
    assert!(matches!(user.requests()[..], [Request::ChooseFile { job: FileJob::Save, .. }]));

    user.press("Patterns").enter("Search", "r").key(Modifiers::NONE, Key::Space);
    assert_eq!(user.sim().generation(), 1);
    assert!(user.key(Modifiers::NONE, Key::Escape).app().panels().is_open(Panel::Patterns));
    assert_eq!(user.key(Modifiers::NONE, Key::Escape).app().panels().on(Side::Left), None);
}

#[test]
fn space_presses_the_focused_control_and_nothing_else() {
    let mut user = User::new();
    user.key(Modifiers::NONE, Key::Tab).key(Modifiers::NONE, Key::Tab);
    assert!(user.0.get_by_label("Step").is_focused());
    assert_eq!(user.key(Modifiers::NONE, Key::Space).sim().generation(), 1);
}

#[test]
fn no_key_is_bound_twice_and_the_help_lists_each() {
    fn check<Meaning>(user: &User, bindings: &[Binding<Meaning>]) {
        let triggers: Vec<_> = bindings.iter().flat_map(|binding| binding.keys).map(|key| key.0).collect();
        for (index, trigger) in triggers.iter().enumerate() {
            assert!(!triggers[..index].contains(trigger), "{trigger:?}");
        }
        let labels: Vec<_> = user.0.get_all_by_role(Role::Label).filter_map(|label| label.value()).collect();
        for Binding { label_key, keys } in bindings {
            // A line is laid out from right to left.
            let caps = keys.iter().rev().map(|key| key.0.name(Language::En, user.0.ctx.os().is_mac()));
            let mut line = if *label_key == "ui-key-mark" { vec!["1 … 8".into()] } else { caps.collect() };
            line.push(Language::En.text(label_key));
            assert!(labels.windows(line.len()).any(|shown| shown == line), "no line {line:?}");
        }
    }
    let mut user = User::new();
    user.key(Modifiers::NONE, Key::F1);
    check(&user, &BINDINGS);
    check(&user, &CURSOR_BINDINGS);
    check(&user, &NIM_BINDINGS);
}

#[test]
fn nim_takes_its_keys_in_order_and_keeps_them_from_the_field() {
    let mut user = User::new();
    user.command(UiCommand::OpenPanel(Panel::Nim));
    let keys = [Key::Num1, Key::Backspace, Key::Num3, Key::Num3, Key::Enter];
    send(&mut user.0, keys.into_iter().flat_map(|key| gestures::key(key, Modifiers::NONE)).collect());
    assert_eq!((user.app().nim().table().game().rows(), user.sim().is_running()), (vec![3, 4, 3], false));
}

#[test]
fn the_manual_lists_every_key() {
    let manual = include_str!("../../../docs/controls.md");
    for (trigger, _) in BINDINGS.iter().flat_map(|binding| binding.keys) {
        assert!(manual.contains(&format!("`{}`", trigger.name(Language::En, false))), "{trigger:?}");
    }
}
