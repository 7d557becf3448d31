//! Editing on any copy of a torus, and across its seams.

use crate::app::{App, EditCommand, FieldCommand, Panel, Tool, UiCommand, testing};
use crate::life::{Point, Region, Size};

fn torus() -> App {
    let mut app = testing::app();
    let commands = [
        FieldCommand::Clear,
        FieldCommand::Resize(Size::square(20)),
        FieldCommand::SetEdge(crate::setup::Topology::Torus),
    ];
    commands.into_iter().for_each(|command| app.perform(command));
    app
}

/// Cells are counted from the top-left one.
fn drag(app: &mut App, from: (i64, i64), to: (i64, i64)) {
    let [from, to] = [from, to].map(|cell| app.place_of(Point::from(cell) - 10));
    app.perform(EditCommand::Press { pointer: 0, at: from, erase: false });
    app.perform(EditCommand::Drag { pointer: 0, at: to });
    app.perform(EditCommand::Release { pointer: 0 });
}

fn cells(app: &mut App) -> Vec<(u32, u32)> {
    app.cells().cells().map(|(x, y, _)| (x, y)).collect()
}

#[test]
fn a_stroke_and_a_ghost_go_on_beyond_a_seam() {
    let mut app = torus();
    drag(&mut app, (18, 5), (21, 5));
    assert_eq!(cells(&mut app), [(0, 5), (1, 5), (18, 5), (19, 5)]);
    app.perform(FieldCommand::Undo);
    app.perform(EditCommand::Paste("x = 2, y = 2\n2o$2o!".into()));
    drag(&mut app, (5, 5), (20, 0));
    assert_eq!(cells(&mut app), [(0, 0), (19, 0), (0, 19), (19, 19)]);
}

#[test]
fn a_selection_stays_in_the_copy_where_it_began() {
    let mut app = torus();
    app.perform(EditCommand::SetTool(Tool::Select));
    drag(&mut app, (-4, 2), (3, 4));
    assert_eq!(app.editor().selection(), Some(Region::new(Point::new(6, -8), Size::new(4, 3))));
}

#[test]
fn walls_and_the_arena_do_not_repeat() {
    let mut app = torus();
    assert!(app.camera().wraps());
    app.perform(FieldCommand::SetEdge(crate::setup::Topology::Wall));
    assert!(!app.camera().wraps());
    app.perform(UiCommand::OpenPanel(Panel::Duel));
    assert!(!app.camera().wraps());
}
