//! The app as a whole, on the real device and a made-up clock.

mod backlog;
mod editing;
mod files;
mod guide;
mod large;
mod links;
mod making;
mod model;
mod random;
mod running;
mod stored;
mod torus;

use std::time::Duration;

use super::testing::app;
use super::*;
use crate::life::testing::{GLIDER, rule};
use crate::life::{Blend, Cell, Edge, Engine, Grid, Pattern, Point, Reference, Region, Size, Soup};
use crate::life::{Checkpoint, EngineError, Rule};
use crate::platform::files::Folders;
use crate::sim::{Origin, Speed, Status};
use crate::text::{Describe, Language};
use crate::view::{Camera, Viewport};
use glam::DVec2;

const HEXAGONS: &str = "B2/S34H";
const TRIANGLES: &str = "B45/S34L";
const SECOND: Duration = Duration::from_secs(1);

/// A paused, empty field with no past.
fn empty(width: u32, height: u32, edge: Edge, rule: Rule) -> App {
    let mut app = app();
    let nothing = Content::Pattern { pattern: Pattern::default(), corner: Point::ZERO };
    app.perform(RunCommand::Pause);
    app.load(Setup::new(Grid::new(Size::new(width, height), edge), rule, nothing)).unwrap();
    app.main_mut().sim_mut().forget_past();
    app
}

fn with(picture: &str, side: u32, edge: Edge) -> App {
    let mut app = empty(side, side, edge, Rule::LIFE);
    app.put(picture, app.sim().grid().centred(Pattern::from_picture(picture).size()));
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
    drag(app, from, to, false);
}

/// Makes the app store its files in `folder`, and take over the settings that are there.
fn attach(app: &mut App, folder: &std::path::Path) {
    let (autosave, settings) =
        Autosave::new(&Folders { settings: folder.join("config"), state: folder.join("state") });
    match settings {
        Ok(settings) => app.apply(UiCommand::SetSettings(settings), app.time()),
        Err(notice) => app.tell(notice),
    }
    app.attach(autosave);
}

fn notice(app: &App) -> String {
    app.messages().notice().map(|notice| notice.describe(Language::En)).unwrap_or_default()
}

/// Generation, rule, grid and every cell with its age.
#[derive(Debug, PartialEq)]
struct State(u64, Rule, Grid, Pattern);

fn state_of(engine: &mut impl Engine) -> State {
    let checkpoint = engine.checkpoint().unwrap();
    let mut bits = Pattern::new(checkpoint.grid.size);
    for (point, cell) in checkpoint.cells().filter(|(_, cell)| *cell != Cell::default()) {
        bits.set(point.x as u32, point.y as u32, cell.bits());
    }
    State(checkpoint.generation, checkpoint.rule, checkpoint.grid, bits)
}

fn state(app: &mut App) -> State {
    state_of(app.engine_mut())
}
