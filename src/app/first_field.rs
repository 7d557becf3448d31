//! The field that the program opens with: the Gosper gun, on a field in the shape of the window.

use glam::DVec2;

use crate::library::{self, Entry};
use crate::life::{Cells, Rule};
use crate::setup::{Content, Setup, first_field};

pub fn setup(window: DVec2) -> Setup {
    let ((grid, corner), entry) = (first_field(window), library::find("gosper-gun"));
    let cells = Cells::of(&entry.map(Entry::pattern).unwrap_or_default(), corner);
    Setup { entry, ..Setup::new(grid, Rule::LIFE, Content::Cells(cells)) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{Command, FieldCommand, RunCommand, ViewCommand, testing};
    use crate::life::{Blend, Engine, Reference, Region, Size};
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
            assert_eq!(
                (app.sim().grid().region().size(), app.cells().population()),
                (Size::new(size.0, size.1), 36)
            );
            assert!(app.sim().is_running() && !app.sim().history().can_undo());
        }
        let other_rule = Command::from(FieldCommand::SetRule(Rule::IMMIGRATION));
        for usage in [FieldCommand::Clear.into(), other_rule, RunCommand::GoTo(30).into()] {
            let mut app = testing::app();
            app.perform(usage);
            app.perform(window(800.0, 600.0));
            assert_eq!(app.sim().grid().region().size(), Size::new(160, 90));
        }
    }

    #[test]
    fn the_gun_outlives_what_its_gliders_leave_at_the_wall() {
        let gun = library::find("gosper-gun").unwrap().pattern();
        for window in [(1.0, 1.0), (16.0, 9.0), (9.0, 1.0), (1.0, 1.01), (9.0, 16.0)] {
            let (grid, corner) = first_field(window.into());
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
