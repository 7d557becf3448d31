//! The field that the program opens with: the Gosper gun, on a field in the shape of the window.

use glam::DVec2;

use super::history::Origin;
use super::{App, Speed, Title};
use crate::library::{self, Entry};
use crate::life::{Edge, EngineError, Grid, Point, Rule, Size};
use crate::view::Viewport;

/// The field's shorter side, and the bounds of its longer one.
const SHORT_CELLS: u32 = 90;
const LONG_CELLS: std::ops::RangeInclusive<f64> = 108.0..=216.0;
/// A new window may change its size several times before it is in place. Later, the run is worth keeping.
const SETTLING_GENERATIONS: u64 = 30;
/// The empty field, and the gun on it.
const OPENING_EDITS: usize = 2;

impl App {
    pub(super) fn show_first_field(&mut self) -> Result<(), EngineError> {
        self.unnoted(Self::place_gun)?;
        self.pause();
        self.set_speed(Speed::default());
        self.start();
        Ok(())
    }

    /// Follows the window, and so does a first field that has barely begun.
    pub(super) fn set_viewport(&mut self, viewport: Viewport) -> Result<(), EngineError> {
        let (grid, _) = layout(self.camera.viewport().size_points);
        let is_fresh = self.generation() < SETTLING_GENERATIONS
            && self.grid() == grid
            && matches!(self.title(), Title::Library(_))
            && self.history.edit_count() == OPENING_EDITS;
        self.camera.set_viewport(viewport);
        if is_fresh && layout(self.camera.viewport().size_points).0 != grid {
            self.unnoted(Self::place_gun)?;
        }
        Ok(())
    }

    fn place_gun(&mut self) -> Result<(), EngineError> {
        let (grid, corner) = layout(self.camera.viewport().size_points);
        let gun = library::find("gosper-gun");
        let title = gun.map_or(Title::Drawing, Title::Library);
        self.replace(grid, Rule::LIFE, 0, Origin { title, soup: None })?;
        self.stamp(gun.map(Entry::pattern).unwrap_or_default(), corner)?;
        self.history.forget_past();
        self.fit_at_once();
        Ok(())
    }
}

/// The field for a window, and the gun's corner on it. It has walls, since on a torus the gun's own
/// gliders would wreck it. They always fly equally far to the wall, where they leave nothing that grows.
fn layout(window: DVec2) -> (Grid, Point) {
    let long = f64::from(SHORT_CELLS) * window.max_element() / window.min_element();
    let long = (long.clamp(*LONG_CELLS.start(), *LONG_CELLS.end()) / 2.0).round() as u32 * 2;
    let (size, corner) = if window.x >= window.y {
        (Size::new(long, SHORT_CELLS), Point::new(i64::from(long / 2) - 46, 14))
    } else {
        (Size::new(SHORT_CELLS, long), Point::new(10, i64::from(long / 2) - 40))
    };
    (Grid::new(size, Edge::Wall), corner)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{Command, testing};
    use crate::life::{Blend, Engine, Reference, Region};

    fn window(width: f64, height: f64) -> Command {
        Command::SetViewport(Viewport::new(DVec2::new(width, height)))
    }

    #[test]
    fn the_first_field_takes_the_shape_of_the_window_until_it_is_used() {
        let mut app = testing::app();
        app.wait(std::time::Duration::from_millis(300));
        assert!(app.generation() > 0);
        for (width, height, size) in [(800.0, 600.0, (120, 90)), (1080.0, 1920.0, (90, 160))] {
            app.perform(window(width, height));
            assert_eq!((app.grid().size, app.cells().population()), (Size::new(size.0, size.1), 36));
            assert!(app.is_running() && !app.can_undo());
        }
        for usage in
            [Command::Clear, Command::SetRule(Rule::IMMIGRATION), Command::GoTo(SETTLING_GENERATIONS)]
        {
            let mut app = testing::app();
            app.perform(usage);
            app.perform(window(800.0, 600.0));
            assert_eq!(app.grid().size, Size::new(160, 90));
        }
    }

    #[test]
    fn the_gun_outlives_what_its_gliders_leave_at_the_wall() {
        let gun = library::find("gosper-gun").unwrap().pattern();
        for window in [(1.0, 1.0), (16.0, 9.0), (9.0, 1.0), (1.0, 1.01), (9.0, 16.0)] {
            let (grid, corner) = layout(window.into());
            let mut engine = Reference::new(grid, Rule::LIFE).unwrap();
            engine.stamp(&gun, corner, Blend::Over).unwrap();
            let [earlier, later] = [600, 240].map(|generations| {
                engine.advance(generations).unwrap();
                engine.read(grid.region()).unwrap()
            });
            assert!(earlier == later, "the field does not repeat in {window:?}");
            assert!(engine.read(Region::new(corner, gun.size())).unwrap() == gun, "{window:?}");
        }
    }
}
