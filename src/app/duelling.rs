//! Joins a duel to the commands that it takes and to the simulation that shows it.

use std::sync::Arc;

use crate::app::{Command, EditCommand, FieldCommand, Notice, RunCommand};
use crate::duel::{Action, Arena, Duel, Mode, Strength, Terms};
use crate::life::{Blend, EngineError, Rule};
use crate::nim::Player;
use crate::platform::Instant;
use crate::setup::{Origin, Setup};
use crate::sim::{Edit, Simulation, Speed};
use crate::view::Camera;

const FIRST_TERMS: Terms = Terms { mode: Mode::Placement, computer: Some(Strength::Easy) };
const FIRST_SPEED: Speed = Speed::PerSecond(15.0);

pub fn fresh(now: Instant) -> Duel {
    let mut duel = Duel::new(FIRST_TERMS, Player::One, Setup::fresh_seed(), now);
    duel.apply(Action::Brief(true), now);
    duel
}

/// What a command means in a duel, if that is something else than outside.
pub fn action(command: &Command, camera: &Camera) -> Option<Action> {
    match *command {
        Command::Edit(EditCommand::Press { at, .. }) => {
            Some(Action::Touch(camera.cell_at(at) - Arena::CORNER))
        }
        Command::Edit(EditCommand::Drag { at, .. }) => {
            Some(Action::Stroke(camera.cell_at(at) - Arena::CORNER))
        }
        Command::Run(RunCommand::ToggleRunning) => Some(Action::Proceed),
        Command::Field(FieldCommand::Undo) => Some(Action::TakeBack),
        _ => None,
    }
}

pub fn set_up(duel: &Duel, sim: &mut Simulation) -> Result<(), EngineError> {
    sim.set_speed(FIRST_SPEED);
    show_afresh(duel, sim)
}

/// Changes the duel, and makes the simulation follow.
pub fn play(duel: &mut Duel, sim: &mut Simulation, change: impl FnOnce(&mut Duel)) -> Result<(), Notice> {
    let (generation, arena) = (duel.referee().generation(), duel.referee().arena());
    change(duel);
    if duel.referee().generation() > generation {
        sim.edit(Edit::RunTo(duel.referee().generation()))?;
    } else if duel.referee().generation() < generation {
        show_afresh(duel, sim)?;
    } else if duel.referee().arena() != arena {
        sim.edit(stamp(duel))?;
    }
    Ok(())
}

fn show_afresh(duel: &Duel, sim: &mut Simulation) -> Result<(), EngineError> {
    sim.replace(Arena::GRID, Rule::IMMIGRATION, duel.referee().generation(), Origin::Duel)?;
    sim.edit(stamp(duel))
}

fn stamp(duel: &Duel) -> Edit {
    let pattern = Arc::new(duel.referee().arena().pattern());
    Edit::Stamp { pattern, corner: Arena::CORNER, blend: Blend::Replace }
}
