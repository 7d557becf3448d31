//! The overlay on a real app, worked by its labels and keys.

mod bar;
mod calm;
mod cards;
mod cell_cursor;
mod duel;
mod explainer;
mod guide;
mod keys;
mod lens;
mod links;
mod machines;
mod panels;
mod phone;
mod puzzles;
mod screens;
mod stored;
mod touch;

use egui::accesskit::{Action, Role};
use egui::{Event, Key, Modifiers, Rect};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};

use super::testing::{Program, controls, name, program};
use crate::app::{
    self, App, Command, EditCommand, FieldCommand, Panel, Request, RunCommand, Side, Tool, UiCommand,
    ViewCommand,
};
use crate::platform::files::Folders;
use crate::sim::{Simulation, Speed};
use crate::text::{Describe, Language};

const PANELS: [Panel; 18] = [
    Panel::Search,
    Panel::Recent,
    Panel::Puzzles,
    Panel::Guide,
    Panel::Places,
    Panel::About,
    Panel::Explainer,
    Panel::Nim,
    Panel::Duel,
    Panel::Patterns,
    Panel::Rules,
    Panel::Field,
    Panel::Look,
    Panel::Files,
    Panel::Settings,
    Panel::More,
    Panel::Population,
    Panel::Help,
];

const PHONE: [f32; 2] = [390.0, 844.0];
const PAGE: &str = "https://school.example/life/";

/// The paused gun in an English window.
struct User(Harness<'static, Program>);

impl User {
    fn new() -> Self {
        Self::with_size([1500.0, 850.0])
    }

    fn with_size(size: [f32; 2]) -> Self {
        let mut user = Self(program(size, app::testing::app()));
        user.0.state_mut().overlay.set_address(PAGE);
        user.command(RunCommand::Pause).command(UiCommand::SetLanguage(Language::En));
        user
    }

    fn app(&self) -> &App {
        &self.0.state().app
    }

    /// From now on the app stores its files, in the folder that this gives.
    fn store(&mut self) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        let folders = Folders { settings: folder.path().into(), state: folder.path().into() };
        self.0.state_mut().app.attach(app::Autosave::new(&folders).0);
        folder
    }

    fn sim(&self) -> &Simulation {
        self.app().sim()
    }

    fn command(&mut self, command: impl Into<Command>) -> &mut Self {
        self.0.state_mut().app.perform(command);
        self.0.run();
        self
    }

    /// Scrolls to a control and clicks where it is drawn.
    fn press(&mut self, label: &str) -> &mut Self {
        fn control<'a>(user: &'a User, label: &'a str) -> Node<'a> {
            let mut named = user.0.get_all_by_label(label);
            named.find(|node| node.accesskit_node().data().supports_action(Action::Click)).expect(label)
        }
        control(self, label).scroll_to_me();
        self.0.run();
        control(self, label).click();
        self.0.run();
        self
    }

    fn enter(&mut self, label: &str, text: &str) -> &mut Self {
        self.0.get_by_role_and_label(Role::TextInput, label).focus();
        self.0.run();
        self.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.types(text)
    }

    fn types(&mut self, text: &str) -> &mut Self {
        self.0.event(Event::Text(text.into()));
        self.0.run();
        self
    }

    fn key(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        self.0.key_press_modifiers(modifiers, key);
        self.0.run();
        self
    }

    fn sees(&self, text: &str) -> bool {
        self.0.query_all_by_label_contains(text).next().is_some()
    }

    /// Taps a cell of a small board.
    fn tap(&mut self, row: u32, column: u32) -> &mut Self {
        self.press(&format!("Row {row}, column {column}"))
    }

    /// Whether the right panel of a low window leaves nothing to scroll to.
    fn shows_panel_whole(&self) -> bool {
        let corner = self.0.ctx.content_rect().right_top() + egui::vec2(-60.0, 40.0);
        let layer = self.0.ctx.layer_id_at(corner).unwrap();
        let panel = self.0.ctx.memory(|memory| memory.area_rect(layer.id)).unwrap();
        let parts = self.0.get_all_by_role(Role::Group).flat_map(|group| group.children_recursive());
        let placed = parts.filter(|part| part.accesskit_node().bounding_box().is_some());
        let bottoms =
            placed.map(|part| part.rect()).filter(|it| it.left() > panel.left()).map(|it| it.bottom());
        bottoms.reduce(f32::max).unwrap() <= panel.bottom() - 8.0
    }

    fn requests(&mut self) -> Vec<Request> {
        self.0.state_mut().app.take_requests()
    }

    fn controls(&self) -> impl Iterator<Item = Node<'_>> {
        controls(&self.0)
    }
}
