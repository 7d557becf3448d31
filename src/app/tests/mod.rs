//! The app as a whole, on the real device and a made-up clock.

mod backlog;
mod duel;
mod editing;
mod files;
mod finds;
mod giants;
mod guide;
mod large;
mod links;
mod making;
mod model;
mod random;
mod recent;
mod released;
mod running;
mod searching;
mod settings;
mod torus;

use std::time::Duration;

use super::testing::app;
use super::*;
use crate::life::testing::{GLIDER, rule};
use crate::life::{
    Blend, Edge, Engine, EngineError, Grid, Pattern, Point, Reference, Region, Rule, Size, Soup,
};
use crate::platform::files::Folders;
use crate::setup::{Choices, Content, Origin, Room, Setup, Topology};
use crate::sim::Speed;
use crate::text::{Describe, Language};
use crate::view::{Camera, Viewport};
use glam::DVec2;

const HEXAGONS: &str = "B2/S34H";
const TRIANGLES: &str = "B45/S34L";
const SECOND: Duration = Duration::from_secs(1);

/// A paused, empty field with no past.
fn empty(width: u32, height: u32, edge: Edge, rule: Rule) -> App {
    let mut app = app();
    let nothing = Content::Cells(Default::default());
    app.perform(RunCommand::Pause);
    app.load(Setup::new(Grid::new(Size::new(width, height), edge), rule, nothing)).unwrap();
    app.main_mut().sim_mut().forget_past();
    app
}

fn with(picture: &str, side: u32, edge: Edge) -> App {
    let mut app = empty(side, side, edge, Rule::LIFE);
    app.put(picture, crate::life::Region::centred(Pattern::from_picture(picture).size()).corner);
    app
}

fn soup(side: u32) -> App {
    let mut app = empty(side, side, Edge::Torus, Rule::LIFE);
    app.perform(FieldCommand::NewSoup { size: Size::square(side), density: 0.35, seed: Some(42) });
    app
}

/// Drags the mouse from the centre of one cell to that of another.
fn drag(app: &mut App, from: Point, to: Point, erase: bool) {
    app.perform(EditCommand::Press { pointer: 0, at: app.place_of(from), erase });
    app.perform(EditCommand::Drag { pointer: 0, at: app.place_of(to) });
    app.perform(EditCommand::Release { pointer: 0 });
}

fn select(app: &mut App, from: Point, to: Point) {
    app.perform(EditCommand::SetTool(Tool::Select));
    // A drag that began within an earlier selection would move that.
    app.main_mut().editor_mut().deselect();
    drag(app, from, to, false);
}

/// Makes the app store its files in `folder`, and take over the settings that are there.
fn attach(app: &mut App, folder: &std::path::Path) {
    let (autosave, settings) =
        Autosave::new(&Folders { settings: folder.join("config"), state: folder.join("state") });
    app.apply(UiCommand::SetSettings(settings), app.time());
    app.attach(autosave);
}

/// The latest state of the newest entry of recent work in `folder`.
fn last_stored(folder: &std::path::Path) -> crate::formats::Document {
    let mut app = app();
    attach(&mut app, folder);
    app.perform(UiCommand::OpenPanel(Panel::Recent));
    crate::formats::read_file(&app.lists().unwrap().recent().unwrap()[0].file.home).unwrap()
}

fn notice(app: &App) -> String {
    app.messages().notice().map(|notice| notice.describe(Language::En)).unwrap_or_default()
}

/// Generation, rule, grid and every cell with its age.
#[derive(Debug, PartialEq)]
struct State(u64, Rule, Grid, crate::life::Cells);

fn state_of(engine: &mut impl Engine) -> State {
    let checkpoint = engine.checkpoint().unwrap();
    State(checkpoint.generation, checkpoint.rule, checkpoint.grid, crate::life::testing::aged(&checkpoint))
}

fn state(app: &mut App) -> State {
    state_of(app.engine_mut())
}
