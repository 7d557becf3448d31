//! Pointers on the real screen, judged by the cells and the camera.

use egui::{Event, MouseWheelUnit, PointerButton, Pos2, pos2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use super::place;
use crate::app::{self, Command, EditCommand, FieldCommand, Tool, ViewCommand};
use crate::life::{Point, Size};
use crate::ui::gestures::{button, fingers, wheel};
use crate::ui::testing::{Booth, booth, send};
use crate::view::Minimap;

type Screen = Harness<'static, Booth>;

fn empty_field(commands: impl IntoIterator<Item = Command>) -> Screen {
    let mut app = app::testing::app();
    [FieldCommand::Clear.into()].into_iter().chain(commands).for_each(|command| app.perform(command));
    booth(app, None)
}

fn at(screen: &Screen, x: i64, y: i64) -> Pos2 {
    screen
        .state()
        .app
        .place_of(screen.state().app.sim().grid().anchor() + Point::new(x, y))
        .as_vec2()
        .to_array()
        .into()
}

fn cells(screen: &mut Screen) -> Vec<(u32, u32)> {
    screen.state_mut().app.cells().cells().map(|(x, y, _)| (x, y)).collect()
}

fn drag(screen: &mut Screen, which: PointerButton, path: &[Pos2]) {
    let mut events = vec![Event::PointerMoved(path[0]), button(path[0], which, true)];
    events.extend(path.iter().copied().map(Event::PointerMoved));
    events.push(button(path[path.len() - 1], which, false));
    send(screen, events);
}

#[test]
fn a_stroke_within_one_frame_keeps_its_corner_and_the_right_button_erases() {
    let mut screen = empty_field([]);
    let path = [at(&screen, 50, 40), at(&screen, 52, 40), at(&screen, 52, 42)];
    drag(&mut screen, PointerButton::Primary, &path);
    assert_eq!(cells(&mut screen), [(50, 40), (51, 40), (52, 40), (52, 41), (52, 42)]);
    drag(&mut screen, PointerButton::Secondary, &path[1..]);
    assert_eq!(cells(&mut screen), [(50, 40), (51, 40)]);
}

#[test]
fn several_fingers_draw_at_once_and_are_undone_together() {
    let mut screen = empty_field([]);
    let paths = [20, 30, 40].map(|y| vec![at(&screen, 60, y), at(&screen, 62, y)]);
    send(&mut screen, fingers(&paths));
    assert_eq!(cells(&mut screen), [20, 30, 40].map(|y| [(60, y), (61, y), (62, y)]).concat());
    assert_eq!(screen.state().app.hovered_cell(), None);
    screen.state_mut().app.perform(FieldCommand::Undo);
    assert_eq!(cells(&mut screen), []);
}

#[test]
fn a_drag_that_begins_on_a_control_draws_nothing() {
    let mut screen = empty_field([]);
    let path = vec![screen.get_by_label("Step").rect().center(), at(&screen, 80, 40)];
    drag(&mut screen, PointerButton::Primary, &path);
    send(&mut screen, fingers(&[path]));
    assert_eq!(cells(&mut screen), []);
}

#[test]
fn losing_the_focus_ends_a_stroke() {
    let mut screen = empty_field([]);
    let (start, later) = (at(&screen, 50, 40), at(&screen, 70, 40));
    let press = button(start, PointerButton::Primary, true);
    send(&mut screen, vec![press, Event::WindowFocused(false), Event::PointerMoved(later)]);
    assert_eq!(cells(&mut screen), [(50, 40)]);
}

#[test]
fn the_wheel_zooms_at_the_pointer_and_the_middle_button_pans() {
    let mut screen = empty_field([]);
    let (pointer, scale) = (at(&screen, 30, 60), screen.state().app.camera().pose().scale);
    send(&mut screen, vec![Event::PointerMoved(pointer), wheel(MouseWheelUnit::Line, vec2(0.0, 2.0))]);
    screen.state_mut().app.wait(std::time::Duration::from_secs(1));
    assert!((screen.state().app.camera().pose().scale / scale - 1.5625).abs() < 1e-9);
    assert!(at(&screen, 30, 60).distance(pointer) < 0.01);
    drag(&mut screen, PointerButton::Middle, &[pointer, pointer + vec2(40.0, -30.0)]);
    assert!(at(&screen, 30, 60).distance(pointer + vec2(40.0, -30.0)) < 0.01);
    assert_eq!(cells(&mut screen), []);
}

#[test]
fn two_fingers_pinch_with_the_move_tool() {
    let mut screen = empty_field([EditCommand::SetTool(Tool::Move).into()]);
    let (left, right) = (pos2(300.0, 400.0), pos2(700.0, 400.0));
    let paths = [vec![at(&screen, 70, 45), left], vec![at(&screen, 90, 45), right]];
    send(&mut screen, fingers(&paths));
    assert!(at(&screen, 70, 45).distance(left) < 0.01 && at(&screen, 90, 45).distance(right) < 0.01);
}

#[test]
fn a_finger_on_the_minimap_moves_the_view_and_draws_nothing() {
    let zoom = ViewCommand::Zoom { factor: 8.0, at: glam::DVec2::splat(400.0) }.into();
    let mut screen = empty_field([FieldCommand::Resize(Size::square(512)).into(), zoom]);
    let [start, end] = Minimap::of(screen.state().app.camera()).unwrap().corners;
    let path = [0.5, 0.25].map(|share| Pos2::from(start.lerp(end, share).as_vec2().to_array()));
    send(&mut screen, fingers(&[path.into()]));
    let centre = screen.state().app.camera().cell_at(place(pos2(500.0, 400.0)));
    assert!((centre + 128).abs().max_element() <= 4, "{centre}");
    assert_eq!(cells(&mut screen), []);
}
