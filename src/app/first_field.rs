//! The field that the program opens with: the Gosper gun, on a field in the shape of the window.

use glam::DVec2;

use super::{Content, Setup};
use crate::library::{self, Entry};
use crate::life::{Edge, Grid, Point, Rule, Size};

/// The field's shorter side, and the bounds of its longer one.
const SHORT_CELLS: u32 = 90;
const LONG_CELLS: std::ops::RangeInclusive<f64> = 108.0..=216.0;

pub fn setup(window: DVec2) -> Setup {
    let ((grid, corner), entry) = (layout(window), library::find("gosper-gun"));
    let pattern = entry.map(Entry::pattern).unwrap_or_default();
    Setup { entry, ..Setup::new(grid, Rule::LIFE, Content::Pattern { pattern, corner }) }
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
    use crate::app::{Command, FieldCommand, RunCommand, ViewCommand, testing};
    use crate::life::{Blend, Engine, Reference, Region};
    use crate::view::Viewport;

    fn window(width: f64, height: f64) -> Command {
        ViewCommand::SetViewport(Viewport::new(DVec2::new(width, height))).into()
    }

    #[test]
    fn the_first_field_takes_the_shape_of_the_window_until_it_is_used() {
        let mut app = testing::app();
        app.wait(std::time::Duration::from_millis(300));
        assert!(app.sim().generation() > 0);
        for (width, height, size) in [(800.0, 600.0, (120, 90)), (1080.0, 1920.0, (90, 160))] {
            app.perform(window(width, height));
            assert_eq!((app.sim().grid().size, app.cells().population()), (Size::new(size.0, size.1), 36));
            assert!(app.sim().is_running() && !app.sim().history().can_undo());
        }
        let other_rule = Command::from(FieldCommand::SetRule(Rule::IMMIGRATION));
        for usage in [FieldCommand::Clear.into(), other_rule, RunCommand::GoTo(30).into()] {
            let mut app = testing::app();
            app.perform(usage);
            app.perform(window(800.0, 600.0));
            assert_eq!(app.sim().grid().size, Size::new(160, 90));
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
