//! The commands that replace the field, or change its rule, edge or size.

use std::sync::Arc;

use super::history::{Edit, Origin};
use super::{App, Command, Notice, Question, Speed, Task, Title};
use crate::library::{Display, Entry};
use crate::life::{Blend, Edge, EngineError, Grid, Pattern, Point, Region, Rule, Size, Soup};
use crate::view::Camera;

/// What a new engine holds until it is given a field.
pub const FIRST_GRID: Grid = Grid::new(Size::new(160, 90), Edge::Wall);

impl App {
    /// Begins an undo step with an empty field. One that is refused leaves everything as it was.
    pub(super) fn replace(
        &mut self,
        grid: Grid,
        rule: Rule,
        generation: u64,
        origin: Origin,
    ) -> Result<(), EngineError> {
        self.begin_with(Edit::New { grid, rule, generation, origin: Arc::new(origin) })
    }

    fn begin_with(&mut self, fresh: Edit) -> Result<(), EngineError> {
        self.history.begin_step();
        self.edit(fresh)?;
        self.is_stalled = false;
        if self.goal.is_some() {
            self.pause();
        }
        self.editor.let_go();
        self.jobs.cancel_reading();
        self.question = None;
        Ok(())
    }

    pub(super) fn stamp(&mut self, pattern: Pattern, corner: Point) -> Result<(), EngineError> {
        self.edit(Edit::Stamp { pattern: Arc::new(pattern), corner, blend: Blend::Over })
    }

    pub(super) fn show(&mut self, entry: &'static Entry) -> Result<(), EngineError> {
        let Display { grid, view, pattern } = self.display(entry);
        // Where fields are kept small, the part that is in view will do.
        let is_too_large = grid.size.cells() > self.largest_field().cells();
        let grid = Grid { size: view.filter(|_| is_too_large).unwrap_or(grid.size), ..grid };
        let corner = grid.centred(pattern.size());
        self.replace(grid, entry.rule, 0, Origin { title: Title::Library(entry), soup: None })?;
        self.stamp(pattern, corner)?;
        self.editor.ghost = None;
        self.pause();
        self.set_speed(Speed::PerSecond(entry.generations_per_second.into()));
        self.start();
        self.fit_at_once();
        Ok(())
    }

    fn display(&self, entry: &Entry) -> Display {
        entry.display(self.camera.viewport().is_upright())
    }

    pub(super) fn fit_at_once(&mut self) {
        self.camera = Camera::new(self.grid(), self.rule(), self.camera.viewport());
        if let &Title::Library(entry) = self.title()
            && entry.view.is_some()
            && let Display { view: Some(view), grid, .. } = self.display(entry)
            && grid == self.grid()
        {
            self.camera.fit(Region::new(grid.centred(view), view));
        }
    }

    /// Pauses, or what is drawn next would die under the pen.
    pub(super) fn clear(&mut self) -> Result<(), EngineError> {
        self.pause();
        self.replace(self.grid(), self.rule(), 0, Origin::default())
    }

    pub(super) fn new_soup(
        &mut self,
        size: Size,
        density: f64,
        seed: Option<u64>,
    ) -> Result<(), EngineError> {
        let density = super::Settings { density, ..self.settings.clone() }.clamped().density;
        let soup = Soup::new(density, seed.unwrap_or_else(super::Setup::fresh_seed));
        self.replace(
            Grid { size, ..self.grid() },
            self.rule(),
            0,
            Origin { title: Title::Soup, soup: Some((soup, size)) },
        )?;
        self.change_settings(|settings| settings.density = density);
        self.edit(Edit::Fill(soup))
    }

    /// Plays the opening again, under the rule, edge and room that the field has now.
    pub(super) fn reset(&mut self) -> Result<(), EngineError> {
        self.pause();
        let now = self.history.now().clone();
        let Some((first, rest)) = now.opening.as_deref().and_then(<[Edit]>::split_first) else {
            return Ok(());
        };
        self.begin_with(first.clone())?;
        rest.iter().try_for_each(|edit| self.edit(edit.clone()))?;
        if self.grid().size != now.grid.size && self.grid().size.fits_in(now.grid.size) {
            self.edit(Edit::Configure { rule: now.rule, edge: Edge::Wall })?;
            self.edit(Edit::Resize(now.grid.size))?;
        }
        self.reconfigure(now.rule, now.grid.edge)
    }

    pub(super) fn configure(&mut self, rule: Rule, edge: Edge) -> Result<(), EngineError> {
        if (rule, edge) != (self.rule(), self.grid().edge) {
            self.history.begin_step();
        }
        self.reconfigure(rule, edge)
    }

    fn reconfigure(&mut self, rule: Rule, edge: Edge) -> Result<(), EngineError> {
        if let Err(EngineError::OddTorus(odd)) = EngineError::check(Grid { edge, ..self.grid() }, rule) {
            let even = Size::new(odd.width.next_multiple_of(2), odd.height.next_multiple_of(2));
            self.edit(Edit::Resize(even))?;
            self.tell(Notice::GrownForTriangles(even));
        }
        if (rule, edge) == (self.rule(), self.grid().edge) {
            return Ok(());
        }
        self.edit(Edit::Configure { rule, edge })
    }

    /// Resizes if no cell is lost, and asks otherwise. A field that takes long to count is paused.
    pub(super) fn ask_resize(&mut self, size: Size) -> Result<(), Notice> {
        let (old, revision) = (self.grid(), self.engine.revision());
        EngineError::check(Grid { size, ..old }, self.rule())?;
        if old.size.fits_in(size) {
            return Ok(self.resize(size)?);
        }
        let [all, kept] = [old.region(), Region::new(old.centred(size), size)]
            .map(|region| self.engine.begin_count(region));
        if self.engine.has_backlog() {
            self.pause();
        }
        let count_lost = move || Ok(all.wait()?.population - kept.wait()?.population);
        self.work_on_cells(0, Task::Turning, count_lost, move |app, cells| {
            if app.engine.revision() != revision || !app.history.is_played() {
                app.apply(Command::Resize(size), app.now);
            } else if cells > 0 {
                app.question = Some(Question::Cut { size, cells });
            } else {
                app.resize(size)?;
            }
            Ok(())
        })
    }

    pub(super) fn resize(&mut self, size: Size) -> Result<(), EngineError> {
        if size == self.grid().size {
            return Ok(());
        }
        self.history.begin_step();
        self.edit(Edit::Resize(size))
    }
}
