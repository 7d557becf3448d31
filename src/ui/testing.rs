//! Runs panels without a window, so that tests can press their controls by label.

use egui::accesskit::Role;
use egui::{Key, Ui, Vec2};
use egui_kittest::kittest::NodeT;
use egui_kittest::{Harness, Node};

use super::{Overlay, Screen, install};
use crate::app::App;
use crate::exhibit::{Config, Exhibit};

/// A harness with our fonts and theme. It panics on a missing glyph and on an unnamed control.
pub fn harness<'a, State>(
    size: impl Into<Vec2>,
    state: State,
    show: impl FnMut(&mut Ui, &mut State) + 'a,
) -> Harness<'a, State> {
    let builder = Harness::builder().with_size(size).with_max_steps(32);
    builder.with_context_setup(install).build_ui_state(show, state)
}

/// The whole screen on a real app, with or without an exhibit around it.
pub struct Booth {
    pub app: App,
    pub exhibit: Option<Exhibit>,
    screen: Screen,
}

impl Booth {
    fn show(ui: &mut Ui, Self { app, exhibit, screen }: &mut Self) {
        let now = app.time();
        if let Some(exhibit) = exhibit {
            exhibit.tick(app, now).unwrap();
        }
        screen.show(ui, app, exhibit.as_mut(), now);
        app.finish();
    }
}

/// Like [`program`], with the field's input too. Only [`App::wait`] moves the clock.
pub fn booth(app: App, exhibit: Option<Exhibit>) -> Harness<'static, Booth> {
    let mut harness =
        harness([1000.0, 800.0], Booth { app, exhibit, screen: Screen::default() }, Booth::show);
    harness.run_steps(6);
    harness
}

/// A [`booth`] whose frames are as short as a real window's, for what depends on the time between touches.
pub fn quick_booth(size: [f32; 2], app: App, exhibit: Option<Exhibit>) -> Harness<'static, Booth> {
    let builder = Harness::builder().with_size(size).with_step_dt(1.0 / 50.0).with_context_setup(install);
    let mut harness = builder.build_ui_state(Booth::show, Booth { app, exhibit, screen: Screen::default() });
    harness.run_steps(20);
    harness
}

/// Delivers all these events in one frame, as a busy window gets them, and lets the screen settle.
pub fn send<State>(harness: &mut Harness<'_, State>, events: Vec<egui::Event>) {
    harness.input_mut().events.extend(events);
    harness.run_steps(4);
}

/// An exhibit with these settings and the app's language, which takes the app over.
pub fn exhibit_on(app: &mut App, settings: &str) -> Exhibit {
    let settings = format!("language = '{}'\n{settings}", app.language().code());
    let config = Config::parse(&settings, std::path::Path::new("")).ok().unwrap();
    let now = app.time();
    Exhibit::new(config, crate::platform::Calendar::System, app, now).unwrap()
}

/// The whole overlay on a real app, as the window has them.
pub struct Program {
    pub app: App,
    pub overlay: Overlay,
}

/// Shows the overlay, applies its commands, and lets the app finish what they began.
pub fn program(size: impl Into<Vec2>, app: App) -> Harness<'static, Program> {
    let mut harness = harness(size, Program { app, overlay: Overlay::default() }, |ui, program| {
        for command in program.overlay.show(ui, &program.app) {
            program.app.perform(command);
            ui.ctx().request_repaint();
        }
    });
    harness.run();
    harness
}

/// Everything on the screen that can be pressed, moved or typed in.
pub fn controls<'a, State>(harness: &'a Harness<'_, State>) -> impl Iterator<Item = Node<'a>> {
    let roles = [Role::Button, Role::CheckBox, Role::RadioButton, Role::Slider, Role::TextInput];
    harness.root().children_recursive().filter(move |node| roles.contains(&node.accesskit_node().role()))
}

pub fn name(control: &Node) -> String {
    control.accesskit_node().label().unwrap_or_default()
}

/// Presses Tab all the way round. Returns the names of the enabled controls that it reached, and missed.
pub fn tab_through<State>(harness: &mut Harness<'_, State>) -> (Vec<String>, Vec<String>) {
    let id = |control: &Node| control.accesskit_node().id();
    let mut focused = Vec::new();
    for _ in 0..controls(harness).count() + 2 {
        harness.key_press(Key::Tab);
        harness.step();
        focused.extend(controls(harness).find(Node::is_focused).as_ref().map(id));
    }
    let enabled = controls(harness).filter(|control| !control.accesskit_node().is_disabled());
    let (reached, missed): (Vec<_>, Vec<_>) = enabled.partition(|control| focused.contains(&id(control)));
    (reached.iter().map(name).collect(), missed.iter().map(name).collect())
}
