//! Hiding the controls, and what stays in its place when a panel or the strip opens.

use egui::{PointerButton, pos2};

use super::*;
use crate::ui::gestures::{button, fingers};
use crate::ui::testing::{booth, send};

impl User {
    fn place_of(&self, role: Role, label: &str) -> Rect {
        self.0.get_by_role_and_label(role, label).rect()
    }

    fn places(&self) -> Vec<(String, Rect)> {
        self.controls().map(|control| (name(&control), control.rect())).collect()
    }
}

#[test]
fn the_controls_go_and_come_back_as_they_were() {
    let mut user = User::new();
    user.press("More").press("Hide the controls");
    assert_eq!(user.controls().map(|it| name(&it)).collect::<Vec<_>>(), ["Show the controls"]);
    assert_eq!(user.0.state().overlay.free_rect(), user.0.ctx.content_rect());
    assert!(user.key(Modifiers::NONE, Key::Escape).sees("Hide the controls"));
    assert!(!user.types("h").sees("Generation") && user.types("h").sees("Generation"));
    assert!(user.types("h").key(Modifiers::NONE, Key::F1).sees("Close: Help"));
}

#[test]
fn a_finger_brings_the_controls_back_and_draws_nothing() {
    let mut app = app::testing::app();
    app.perform_all([FieldCommand::Clear.into(), UiCommand::ToggleControls.into()]);
    let mut screen = booth(app, None);
    let place = controls(&screen).next().unwrap().rect().center();
    send(&mut screen, fingers(&[vec![place]]));
    assert!(controls(&screen).count() > 10);
    assert_eq!(screen.state_mut().app.cells().population(), 0);
}

#[test]
fn no_panel_nor_pair_hides_or_moves_the_counters_in_the_smallest_window() {
    let on = |side| PANELS.into_iter().filter(move |it| it.side() == side).map(Some).chain([None]);
    for lang in Language::ALL {
        let mut user = User::with_size([800.0, 600.0]);
        let label = lang.text("ui-population-plot");
        let counters = user.command(UiCommand::SetLanguage(lang)).place_of(Role::Button, &label);
        for (right, left) in on(Side::Right).flat_map(|right| on(Side::Left).map(move |left| (right, left))) {
            let open: Vec<Panel> = right.into_iter().chain(left).collect();
            open.iter().for_each(|&panel| _ = user.command(UiCommand::OpenPanel(panel)));
            assert_eq!(user.place_of(Role::Button, &label), counters, "{open:?} in {lang:?}");
            let covering = user.0.ctx.memory(|memory| {
                let layers = memory.areas().visible_layer_ids().into_iter();
                let floating = layers.filter(|layer| layer.order != egui::Order::Background);
                floating
                    .filter_map(|layer| memory.area_rect(layer.id))
                    .filter(|it| it.intersects(counters))
                    .count()
            });
            assert_eq!(covering, 1, "{open:?} in {lang:?}");
            open.iter().for_each(|&panel| _ = user.command(UiCommand::ClosePanel(panel)));
        }
    }
}

#[test]
fn no_control_moves_when_the_strip_or_a_panel_opens() {
    let select = || Command::from(EditCommand::SetTool(Tool::Select));
    let open = |panel| Command::from(UiCommand::OpenPanel(panel));
    for size in [[800.0, 600.0], [1280.0, 700.0], [864.0, 1536.0]] {
        for (first, second) in [
            (open(Panel::Look), select()),
            (open(Panel::Explainer), select()),
            (select(), open(Panel::Patterns)),
            (RunCommand::Pause.into(), open(Panel::Duel)),
        ] {
            let mut user = User::with_size(size);
            let before = user.command(first).places();
            let after = user.command(second.clone()).places();
            let moved: Vec<_> = before.iter().filter(|control| !after.contains(control)).collect();
            assert!(moved.is_empty(), "{moved:?} after {second:?} in {size:?}");
        }
    }
}

#[test]
fn a_fitted_field_makes_way_only_after_the_stroke() {
    let (mut screen, at) = (booth(app::testing::app(), None), pos2(600.0, 300.0));
    send(&mut screen, vec![Event::PointerMoved(at), button(at, PointerButton::Primary, true)]);
    let before = screen.state().app.camera().pose();
    screen.state_mut().app.perform(UiCommand::OpenPanel(Panel::Look));
    screen.run_steps(6);
    assert_eq!(screen.state().app.camera().pose(), before);
    send(&mut screen, vec![button(at, PointerButton::Primary, false)]);
    assert_ne!(screen.state().app.camera().pose(), before);
}
