//! Life for two. While its panel is open, the duel's arena takes the place of the field, which waits.

mod arena;
mod computer;
mod game;
mod piece;
mod referee;
mod terms;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::mem::swap;
use std::sync::Arc;
use std::time::{Duration, Instant};

pub use arena::Arena;
pub use computer::Strength;
pub use game::Duel;
pub use piece::{PIECES, Piece};
pub use referee::{Ending, Outcome, Referee};
pub use terms::{Action, Mode, Phase, Refusal, Terms};

use super::history::{Budget, Edit, EntryId, History, Origin};
use super::pacing::{Meter, Pacer};
use super::{App, Command, Panel, Side, Speed, Title, editor, watch};
use crate::gpu::{GpuEngine, Pending};
use crate::life::{Blend, Checkpoint, EngineError, Point, Rule};
use crate::nim::Player;
use crate::view::Camera;

const FIRST_TERMS: Terms = Terms { mode: Mode::Placement, computer: Some(Strength::Easy) };
const FIRST_SPEED: Speed = Speed::PerSecond(15.0);

/// A duel, and the field that waits for its end.
pub(super) struct Visit {
    duel: Duel,
    waiting: Stage,
}

/// All that belongs to one field. The engine is kept whole, so that even a huge field is back at once.
struct Stage {
    engine: GpuEngine,
    history: History,
    promised: VecDeque<(EntryId, Pending<Checkpoint>)>,
    deferred: VecDeque<Command>,
    pacer: Pacer,
    goal: Option<u64>,
    watch: watch::Watch,
    camera: Camera,
    editor: editor::Editor,
}

impl App {
    pub fn duel(&self) -> Option<&Duel> {
        self.visit.as_ref().map(|visit| &visit.duel)
    }

    /// Begins or leaves the duel if its panel was opened or closed.
    pub(super) fn follow_duel_panel(&mut self) {
        match (self.is_open(Panel::Duel), self.visit.is_some()) {
            (true, false) => {
                if let Err(error) = self.begin_duel() {
                    self.leave_duel();
                    self.tell(error.into());
                }
            }
            (false, true) => {
                self.leave_duel();
                // Closing the panel ends the duel. Another panel in its place only adjourns it.
                self.adjourned.take_if(|_| self.panels[Panel::Duel.side() as usize].is_none());
            }
            _ => {}
        }
    }

    fn begin_duel(&mut self) -> Result<(), EngineError> {
        let (grid, rule) = (Arena::GRID, Rule::IMMIGRATION);
        let mut waiting = Stage {
            engine: GpuEngine::paced(&self.gpu, grid, rule)?,
            history: History::new(grid, rule, Budget::default()),
            promised: VecDeque::new(),
            deferred: VecDeque::new(),
            pacer: Pacer::default(),
            goal: None,
            watch: watch::Watch::default(),
            camera: Camera::new(grid, rule, self.camera.viewport()),
            editor: editor::Editor::default(),
        };
        self.exchange(&mut waiting);
        self.pacer.set_speed(FIRST_SPEED, self.now);
        self.panels[Side::Left as usize] = None;
        let fresh = || Duel::new(FIRST_TERMS, Player::One, super::Setup::fresh_seed(), self.now);
        let duel = self.adjourned.take().unwrap_or_else(fresh);
        let (generation, arena) = (duel.referee().generation, duel.referee().arena);
        self.visit = Some(Visit { duel, waiting });
        self.set_up_arena(generation, arena)
    }

    fn set_up_arena(&mut self, generation: u64, arena: Arena) -> Result<(), EngineError> {
        self.replace(Arena::GRID, Rule::IMMIGRATION, generation, Origin { title: Title::Duel, soup: None })?;
        self.stamp(arena.pattern(), Point::ZERO)
    }

    /// Brings the field back as it was: cells, history, camera, and running if it ran. The duel is adjourned.
    pub(super) fn leave_duel(&mut self) {
        self.panels[Panel::Duel.side() as usize].take_if(|open| *open == Panel::Duel);
        let Some(mut visit) = self.visit.take() else { return };
        let viewport = self.camera.viewport();
        self.exchange(&mut visit.waiting);
        self.camera.set_viewport(viewport);
        self.adjourned = Some(visit.duel);
        if self.is_running() {
            // The time of the duel is not owed.
            self.pacer.start(self.now);
        }
    }

    fn exchange(&mut self, stage: &mut Stage) {
        self.put_engine_away();
        self.editor.let_go();
        self.search.call_off();
        (self.meter, self.question, self.is_changed) = (Meter::default(), None, true);
        self.notice.take_if(|(notice, _)| !notice.is_problem());
        swap(&mut self.engine, &mut stage.engine);
        swap(&mut self.history, &mut stage.history);
        swap(&mut self.promised, &mut stage.promised);
        swap(&mut self.deferred, &mut stage.deferred);
        swap(&mut self.pacer, &mut stage.pacer);
        swap(&mut self.goal, &mut stage.goal);
        swap(&mut self.watch, &mut stage.watch);
        swap(&mut self.camera, &mut stage.camera);
        swap(&mut self.editor, &mut stage.editor);
    }

    /// Carries out a command if it means something else in a duel, and else hands it back.
    pub(super) fn duel_dispatch(&mut self, command: Command) -> Result<Option<Command>, EngineError> {
        let action = match command {
            _ if self.visit.is_none() => return Ok(Some(command)),
            Command::Duel(action) => action,
            Command::Press { at, .. } => Action::Touch(self.camera.cell_at(at)),
            Command::Drag { at, .. } => Action::Stroke(self.camera.cell_at(at)),
            Command::ToggleRunning => Action::Proceed,
            Command::Undo => Action::TakeBack,
            _ => return Ok(Some(command)),
        };
        self.play_duel(|duel, now| duel.apply(action, now)).map(|()| None)
    }

    /// Lets the duel do what is due.
    pub(super) fn tick_duel(&mut self) -> Result<(), EngineError> {
        if self.duel().and_then(Duel::next_tick).is_none_or(|due| self.now < due) {
            return Ok(());
        }
        let generation_time = Duration::from_secs_f64(1.0 / self.speed().per_second());
        self.play_duel(|duel, now| duel.tick(now, generation_time))
    }

    /// Changes the duel, and makes the field on the GPU follow.
    fn play_duel(&mut self, change: impl FnOnce(&mut Duel, Instant)) -> Result<(), EngineError> {
        let Some(Visit { duel, .. }) = &mut self.visit else { return Ok(()) };
        let state = |duel: &Duel| (duel.referee().generation, duel.referee().arena, duel.phase());
        let (old_generation, old_arena, old_phase) = state(duel);
        change(duel, self.now);
        let (generation, arena, phase) = state(duel);
        self.is_changed |= phase != old_phase;
        if generation > old_generation {
            return self.edit(Edit::RunTo(generation));
        } else if generation < old_generation {
            return self.set_up_arena(generation, arena);
        } else if arena == old_arena {
            return Ok(());
        }
        self.edit(Edit::Stamp {
            pattern: Arc::new(arena.pattern()),
            corner: Point::ZERO,
            blend: Blend::Replace,
        })
    }
}

/// Whether a command is on offer during a duel. None that changes the cells outside its rules is.
pub(super) fn allows(command: &Command) -> bool {
    use Command::*;
    match command {
        OpenPanel(panel) | TogglePanel(panel) => {
            !matches!(panel, Panel::Patterns | Panel::Rules | Panel::Field)
        }
        Duel(_) | Press { .. } | Drag { .. } | Release { .. } | Hover(_) | ToggleRunning | Undo | Cancel => {
            true
        }
        SetSpeed(_) | Faster | Slower | SetViewport(_) | Zoom { .. } | GlideZoom { .. } | Pan(_) | Fit => {
            true
        }
        SetSettings(_) | SetLook(_) | SetLanguage(_) | ClosePanel(_) | Answer(_) | DismissNotice => true,
        ChooseFile(_) | TypePath(_) | File(..) | RestoreLastField | ToggleFullscreen | Quit => true,
        _ => false,
    }
}
