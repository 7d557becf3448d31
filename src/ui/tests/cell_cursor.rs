//! Pointing at cells with the keys alone.

use glam::DVec2;

use super::*;
use crate::life::{Point, Region, Size};
use crate::ui::gestures;
use crate::ui::testing::{Booth, booth, send};

type Screen = Harness<'static, Booth>;

fn with_cursor(commands: impl IntoIterator<Item = Command>) -> Screen {
    let mut app = app::testing::app();
    [FieldCommand::Clear.into()].into_iter().chain(commands).for_each(|command| app.perform(command));
    let mut screen = booth(app, None);
    // Tab has led to a control, which must not keep the arrows.
    keys(&mut screen, Modifiers::NONE, &[Key::Tab]);
    send(&mut screen, vec![Event::Text("c".into())]);
    screen
}

fn keys(screen: &mut Screen, modifiers: Modifiers, keys: &[Key]) {
    send(screen, keys.iter().flat_map(|&key| gestures::key(key, modifiers)).collect());
}

fn cursor(screen: &Screen) -> Point {
    screen.state().app.hovered_cell().unwrap()
}

fn cells_from(screen: &mut Screen, origin: Point) -> Vec<(i64, i64)> {
    let (origin, cells) = (origin - screen.state().app.sim().grid().anchor(), screen.state_mut().app.cells());
    cells.cells().map(|(x, y, _)| (i64::from(x) - origin.x, i64::from(y) - origin.y)).collect()
}

#[test]
fn it_taps_and_drags_and_then_gives_the_keys_back() {
    let mut screen = with_cursor([]);
    let start = cursor(&screen);
    keys(&mut screen, Modifiers::NONE, &[Key::Space, Key::ArrowDown, Key::ArrowDown]);
    keys(&mut screen, Modifiers::SHIFT, &[Key::ArrowRight, Key::ArrowRight]);
    assert_eq!(cells_from(&mut screen, start), [(0, 0), (0, 2), (1, 2), (2, 2)]);
    screen.state_mut().app.perform(FieldCommand::Undo);
    assert_eq!(cells_from(&mut screen, start), [(0, 0)]);
    keys(&mut screen, Modifiers::NONE, &[Key::Escape, Key::Space]);
    assert_eq!((screen.state().app.sim().generation(), screen.state().app.hovered_cell()), (1, None));
}

#[test]
fn it_selects_asks_why_and_carries_a_ghost() {
    let mut screen = with_cursor([EditCommand::SetTool(Tool::Select).into()]);
    let start = cursor(&screen);
    keys(&mut screen, Modifiers::SHIFT, &[Key::ArrowRight, Key::ArrowRight, Key::ArrowDown]);
    assert_eq!(screen.state().app.editor().selection(), Some(Region::new(start, Size::new(3, 2))));
    send(&mut screen, vec![Event::Text("w".into())]);
    keys(&mut screen, Modifiers::NONE, &[Key::ArrowUp, Key::Space]);
    assert_eq!(screen.state().app.editor().inspected_cell(), Some(start + Point::new(2, 0)));
    screen.state_mut().app.perform(EditCommand::Paste("x = 3, y = 1\n3o!".into()));
    keys(&mut screen, Modifiers::NONE, &[Key::ArrowLeft, Key::Space]);
    assert_eq!(cells_from(&mut screen, start), [(0, 0), (1, 0), (2, 0)]);
}

#[test]
fn the_view_follows_it_up_to_the_edge_of_the_field() {
    let mut screen = with_cursor([ViewCommand::Zoom { factor: 8.0, at: DVec2::splat(400.0) }.into()]);
    let start = cursor(&screen);
    keys(&mut screen, Modifiers::NONE, &[Key::ArrowLeft; 30]);
    assert_eq!(cursor(&screen), start - Point::new(30, 0));
    keys(&mut screen, Modifiers::NONE, &[Key::ArrowLeft; 160]);
    assert_eq!(cursor(&screen), start.with_x(screen.state().app.sim().grid().anchor().x));
    assert!(screen.state().app.camera().visible().contains(cursor(&screen)));
    screen.state_mut().app.perform(FieldCommand::Resize(Size::square(1)));
    keys(&mut screen, Modifiers::NONE, &[Key::ArrowDown, Key::Space]);
    assert_eq!(cells_from(&mut screen, Point::ZERO), [(0, 0)]);
}

#[test]
fn it_places_a_piece_in_a_duel() {
    let mut screen = with_cursor([UiCommand::OpenPanel(Panel::Duel).into()]);
    keys(&mut screen, Modifiers::NONE, &[Key::ArrowLeft; 5]);
    keys(&mut screen, Modifiers::NONE, &[Key::Space]);
    assert_eq!(screen.state().app.duel().unwrap().referee().arena().populations(), [5, 0]);
}

#[test]
fn it_draws_across_the_seam_of_a_torus() {
    let torus = [FieldCommand::Resize(Size::square(8)), FieldCommand::SetEdge(crate::setup::Topology::Torus)];
    let mut screen = with_cursor(torus.map(Command::from));
    let start = cursor(&screen);
    keys(&mut screen, Modifiers::NONE, &vec![Key::ArrowRight; (3 - start.x) as usize]);
    keys(&mut screen, Modifiers::SHIFT, &[Key::ArrowRight; 2]);
    assert_eq!(cells_from(&mut screen, start.with_x(-4)), [(0, 0), (1, 0), (7, 0)]);
    keys(&mut screen, Modifiers::NONE, &[Key::ArrowRight; 81]);
    assert_eq!(cursor(&screen), start.with_x(-2));
}
