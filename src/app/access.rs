//! What the panels, the renderer and the exhibit may know about the app.

use super::{App, Ghost, Lock, Notice, Panel, Question, Rates, Settings, Side, Speed, Task, Title, Tool};
use crate::gpu::GpuEngine;
use crate::life::{Count, Engine, Grid, Point, Region, Rule, Settled, Size, Soup};
use crate::text::Language;
use crate::view::{Camera, Lattice, Look};

impl App {
    /// For drawing, which may use the engine's spare textures. Changes must go through [`App::apply`].
    pub fn engine_mut(&mut self) -> &mut GpuEngine {
        &mut self.engine
    }

    pub fn lattice(&self) -> Lattice {
        Lattice::new(self.grid(), self.rule())
    }

    pub fn grid(&self) -> Grid {
        self.history.now().grid
    }

    pub fn rule(&self) -> Rule {
        self.history.now().rule
    }

    /// The generation on the screen.
    pub fn generation(&self) -> u64 {
        self.engine.generation()
    }

    /// The latest count. It may be a few generations old while the field runs fast.
    pub fn count(&self) -> Count {
        self.watch.count()
    }

    /// A generation and its own population, which is `None` until a large new field has been counted.
    pub fn counters(&self) -> (u64, Option<u64>) {
        let count = self.count();
        // A small field is counted within a frame, and a gap would only flicker.
        let is_small = self.grid().size.cells() <= 1 << 22;
        if is_small || self.populations().last() == Some(&count) {
            (count.generation, Some(count.population))
        } else {
            (self.generation(), None)
        }
    }

    /// Counts since the field was made, oldest first. Long runs are thinned evenly.
    pub fn populations(&self) -> &[Count] {
        self.watch.populations()
    }

    /// How the game ended, if it has. `since` is the first generation that was seen to recur.
    pub fn settled(&self) -> Option<Settled> {
        // A field that was just cleared has not died out.
        self.watch.settled().filter(|_| self.history.now().opening.is_some())
    }

    /// The measured speed, while the field runs.
    pub fn rates(&self) -> Option<Rates> {
        self.meter.rates()
    }

    pub fn is_running(&self) -> bool {
        self.pacer.is_running()
    }

    pub fn speed(&self) -> Speed {
        self.pacer.speed()
    }

    pub fn title(&self) -> &Title {
        &self.history.now().origin.title
    }

    /// The recipe of the field, if it began as a soup.
    pub fn soup(&self) -> Option<Soup> {
        self.history.now().origin.soup.map(|(soup, _)| soup)
    }

    /// An estimate of the largest field that may be asked for.
    pub fn largest_field(&self) -> Size {
        self.lock.as_ref().map_or_else(|| self.gpu.largest_field(), |lock| lock.largest_field)
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn can_step_back(&self) -> bool {
        self.generation() > self.history.earliest_generation()
    }

    /// Whether the field of the last quit or crash is on offer.
    pub fn can_restore(&self) -> bool {
        self.autosave.has_last_field()
    }

    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn look(&self) -> &Look {
        &self.settings.look
    }

    pub fn language(&self) -> Language {
        self.settings.language
    }

    pub fn tool(&self) -> Tool {
        self.editor.tool
    }

    pub fn draws_second_colour(&self) -> bool {
        self.editor.draws_second_colour
    }

    pub fn selection(&self) -> Option<Region> {
        self.editor.selection
    }

    /// The pasted or picked pattern that waits to be placed.
    pub fn ghost(&self) -> Option<&Ghost> {
        self.editor.ghost.as_ref()
    }

    /// The cell under the mouse.
    pub fn hovered_cell(&self) -> Option<Point> {
        self.cell_under(self.editor.hover?)
    }

    /// The cell that was last tapped with [`Tool::Lens`].
    pub fn inspected_cell(&self) -> Option<Point> {
        self.editor.inspected
    }

    pub fn nim(&self) -> &crate::nim::Table {
        &self.nim
    }

    pub fn panel(&self, side: Side) -> Option<Panel> {
        self.panels[side as usize]
    }

    pub fn is_open(&self, panel: Panel) -> bool {
        self.panel(panel.side()) == Some(panel)
    }

    /// The message to show. Good news fades by itself; a problem stays until it is dismissed.
    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref().map(|(notice, _)| notice)
    }

    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    /// What the user is waiting for, if it takes long enough to say so.
    pub fn task(&self) -> Option<Task> {
        self.task
    }

    /// The exhibit's limits. Without one, everything is allowed.
    pub fn lock(&self) -> Option<&Lock> {
        self.lock.as_ref()
    }

    /// Whether [`App::apply`] would let this through. Controls for other commands should be hidden.
    pub fn allows(&self, command: &super::Command) -> bool {
        self.lock.as_ref().is_none_or(|lock| lock.allows(command))
            && (self.visit.is_none() || super::duel::allows(command))
    }
}
