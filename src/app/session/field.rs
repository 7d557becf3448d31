//! The commands that run a field, or change it as a whole.

use super::Session;
use crate::app::operation::Operation;
use crate::app::{FieldCommand, Notice, RunCommand, Settings};
use crate::library::Entry;
use crate::life::{Edge, EngineError, Grid, Region, Rule, Size};
use crate::setup::{Choices, Content, Origin, Room, Setup, Topology};
use crate::sim::{Edit, Seek, Speed};

impl Session {
    pub fn run(&mut self, command: RunCommand) -> Result<(), Notice> {
        let sim = &mut self.sim;
        match command {
            RunCommand::ToggleRunning if sim.is_running() => sim.pause(),
            RunCommand::Start | RunCommand::ToggleRunning => sim.start(),
            RunCommand::Pause => sim.pause(),
            RunCommand::Step => sim.step()?,
            RunCommand::StepBack => {
                return self.run(RunCommand::GoTo(self.sim.history().now().generation.saturating_sub(1)));
            }
            RunCommand::GoTo(generation) if generation < sim.history().earliest_generation() => {
                sim.pause();
                return Err(Notice::HistoryBegins { generation: sim.history().earliest_generation() });
            }
            RunCommand::GoTo(generation) => self.seek(Seek::Generation(generation)),
            RunCommand::Reset => {
                self.editor.let_go();
                sim.reset()?;
            }
            RunCommand::ReturnToEdit => self.seek(Seek::LatestEdit),
            RunCommand::SetSpeed(speed) => sim.set_speed(speed),
            RunCommand::Faster => sim.set_speed(sim.speed().faster()),
            RunCommand::Slower => sim.set_speed(sim.speed().slower()),
        }
        Ok(())
    }

    pub(super) fn seek(&mut self, to: Seek) {
        self.editor.let_go();
        self.sim.seek(to);
    }

    pub fn change(&mut self, command: FieldCommand, settings: &mut Settings) -> Result<(), Notice> {
        let (grid, rule) = (self.sim.grid(), self.sim.rule());
        match command {
            FieldCommand::Undo => self.seek(Seek::Undo),
            FieldCommand::Redo if self.sim.history().can_redo() => self.seek(Seek::Redo),
            FieldCommand::Redo => {}
            FieldCommand::Clear => {
                // Or what is drawn next would die under the pen.
                self.sim.pause();
                self.editor.let_go();
                self.sim.replace(grid, rule, 0, Origin::Drawing)?;
            }
            FieldCommand::Randomise => {
                // A random field is a torus, unless the last one was put into open space.
                let room = Room::screen(self.camera.viewport().is_upright());
                let (grid, size) = match (grid.size(), self.sim.origin()) {
                    (Some(size), _) | (None, &Origin::Soup(_, size))
                        if grid.across(Region::centred(size)) == Region::centred(size) =>
                    {
                        (grid, size)
                    }
                    _ => (Grid::new(room.soup_size(), Edge::Torus), room.soup_size()),
                };
                let soup = settings.soup(size, rule, Setup::fresh_seed());
                self.install(Setup::new(grid, rule, Content::Soup(soup, size)))?;
            }
            FieldCommand::NewSoup { size, density, seed } => {
                let chosen = Settings { density, ..settings.clone() }.clamped();
                let soup = chosen.soup(size, rule, seed.unwrap_or_else(Setup::fresh_seed));
                if grid == Grid::PLANE {
                    self.load(Setup::new(grid, rule, Content::Soup(soup, size)))?;
                } else {
                    self.install(Setup::new(Grid::new(size, grid.edge()), rule, Content::Soup(soup, size)))?;
                }
                *settings = chosen;
            }
            FieldCommand::SetEdge(topology) => match topology.edge() {
                None => self.configure(Grid::PLANE, rule)?,
                Some(edge) if grid != Grid::PLANE => self.configure(grid.with_edge(edge), rule)?,
                Some(_) => {
                    self.operation =
                        Some(Operation::count_all(FieldCommand::SetEdge(topology), &mut self.sim))
                }
            },
            FieldCommand::SetRule(rule) => self.configure(grid, rule)?,
            FieldCommand::FindRule { is_like_this } => {
                self.operation = Some(Operation::find_rule(is_like_this.then_some(rule)))
            }
            FieldCommand::Resize(size) if Region::centred(size).encloses(grid.region()) => {
                self.resize(size)?
            }
            FieldCommand::Resize(size) => {
                EngineError::check(self.sized(size), rule)?;
                self.operation = Some(Operation::count_cut(size, &mut self.sim));
            }
            FieldCommand::Show(entry) => self.show(entry)?,
        }
        Ok(())
    }

    pub(super) fn configure(&mut self, grid: Grid, rule: Rule) -> Result<(), Notice> {
        let grid = grid.squared_for_sphere();
        if (grid, rule) != (self.sim.grid(), self.sim.rule()) {
            self.sim.begin_step();
        }
        self.sim.configure(grid, rule)?;
        if self.sim.grid() == grid { Ok(()) } else { Err(Notice::GrownForTriangles(self.sim.grid())) }
    }

    /// The plane becomes a torus when it is given a size.
    pub(super) fn sized(&self, size: Size) -> Grid {
        Grid::new(size, Topology::of(self.sim.grid()).edge().unwrap_or_default())
    }

    pub fn resize(&mut self, size: Size) -> Result<(), EngineError> {
        if Some(size) == self.sim.grid().size() {
            return Ok(());
        }
        self.sim.begin_step();
        self.sim.edit(Edit::Configure { grid: self.sized(size), rule: self.sim.rule() })
    }

    /// Replaces the field, as one undo step. It runs on if it ran.
    pub(super) fn install(&mut self, setup: Setup) -> Result<(), EngineError> {
        self.sim.replace(setup.grid, setup.rule, setup.generation, setup.origin())?;
        self.operator.follow(&mut self.sim, &mut self.camera);
        self.editor.let_go();
        self.sim.edit(match setup.content {
            Content::Cells(cells) => Edit::Load(cells),
            Content::Soup(soup, size) => Edit::Fill(soup, size),
        })
    }

    /// Replaces the field, and shows the whole of it, or the part that its pattern plays in.
    pub fn load(&mut self, setup: Setup) -> Result<(), EngineError> {
        let (grid, view, auto_fit, bounds) = (setup.grid, setup.view, setup.auto_fit, setup.bounds());
        self.install(setup)?;
        self.editor.forget_places();
        self.guide.follow_field(&self.sim);
        if std::mem::replace(&mut self.family, self.sim.rule().family) != self.family {
            self.editor.set_brush_state(None);
        }
        self.camera.start_over(grid, self.sim.rule());
        self.camera.set_bounds(bounds);
        self.camera.fit(view.unwrap_or(self.camera.whole_field()));
        if auto_fit {
            self.camera.track_from_here();
        }
        Ok(())
    }

    pub(super) fn show(&mut self, entry: &'static Entry) -> Result<(), Notice> {
        let room = Room::screen(self.camera.viewport().is_upright());
        self.load(Setup::of_entry(Choices::default(), entry, room).map_err(Notice::refused)?)?;
        self.sim.pause();
        if self.machine().is_none() {
            self.sim.set_speed(Speed::PerSecond(entry.generations_per_second.into()));
        }
        self.sim.start();
        Ok(())
    }
}
