//! Input events as a window reports them, for made-up users.

use egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, TouchDeviceId, TouchId,
    TouchPhase, Vec2,
};

/// Fingers that go down together, move along paths of equal length, and lift.
pub fn fingers(paths: &[Vec<Pos2>]) -> Vec<Event> {
    let last = paths.iter().map(Vec::len).min().unwrap_or(1) - 1;
    let moves = (1..=last).map(|step| (TouchPhase::Move, step));
    let mut events = Vec::new();
    for (phase, step) in [(TouchPhase::Start, 0)].into_iter().chain(moves).chain([(TouchPhase::End, last)]) {
        for (finger, pos) in (0..).zip(paths.iter().map(|path| path[step])) {
            let (device_id, id) = (TouchDeviceId(0), TouchId(finger));
            events.push(Event::Touch { device_id, id, phase, pos, force: None });
            // The first finger is the mouse as well.
            let click = |pressed| button(pos, PointerButton::Primary, pressed);
            match (finger, phase) {
                (0, TouchPhase::Start) => events.extend([Event::PointerMoved(pos), click(true)]),
                (0, TouchPhase::Move) => events.push(Event::PointerMoved(pos)),
                (0, _) => events.extend([click(false), Event::PointerGone]),
                _ => {}
            }
        }
    }
    events
}

pub fn button(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
    Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }
}

pub fn key(key: Key, modifiers: Modifiers) -> Vec<Event> {
    let event = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
    vec![event(true), event(false)]
}

pub fn wheel(unit: MouseWheelUnit, delta: Vec2) -> Event {
    let (phase, source) = (TouchPhase::Move, MouseWheelSource::Unknown);
    Event::MouseWheel { unit, delta, phase, source, modifiers: Modifiers::NONE }
}
