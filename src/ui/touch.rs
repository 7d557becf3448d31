//! Chooses the finger that works the controls.
//!
//! egui knows one pointer, and egui-winit gives it to the first finger that lands. That may be a palm on the
//! field, so its pointer events are replaced by those of the finger that is on a control.

use std::collections::BTreeMap;

use egui::{Context, Event, Order, Plugin, PointerButton, Pos2, RawInput, TouchId, TouchPhase, Vec2};

use super::gestures::button;
use super::theme::TOUCH;

pub fn is_on_field(ctx: &Context, pos: Pos2) -> bool {
    ctx.layer_id_at(pos).is_none_or(|layer| layer.order == Order::Background)
}

#[derive(Default)]
pub struct FingerPointer {
    /// Where each finger is.
    fingers: BTreeMap<TouchId, Pos2>,
    /// The finger that is the pointer.
    leader: Option<TouchId>,
}

impl Plugin for FingerPointer {
    fn debug_name(&self) -> &'static str {
        "finger pointer"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let touched = input.events.iter().filter_map(|event| match *event {
            Event::Touch { pos, .. } => Some(pos),
            _ => None,
        });
        let places: Vec<Pos2> = touched.chain(self.fingers.values().copied()).collect();
        let mut has_lifted = false;
        for event in std::mem::take(&mut input.events) {
            match event {
                Event::PointerMoved(pos) | Event::PointerButton { pos, .. } if places.contains(&pos) => {}
                Event::PointerGone if !places.is_empty() => {}
                Event::Touch { id, phase, pos, .. } => {
                    let echo = self.follow(ctx, id, phase, pos, has_lifted);
                    has_lifted |= echo.contains(&Event::PointerGone);
                    input.events.extend([event].into_iter().chain(echo));
                }
                // Their lifts may go to another window.
                Event::WindowFocused(false) => {
                    self.fingers.clear();
                    input.events.push(event);
                }
                _ => input.events.push(event),
            }
        }
    }
}

impl FingerPointer {
    /// What the pointer does for this event. `has_lifted` tells that it has ended a press in this frame.
    fn follow(
        &mut self,
        ctx: &Context,
        id: TouchId,
        phase: TouchPhase,
        pos: Pos2,
        has_lifted: bool,
    ) -> Vec<Event> {
        let click = |pos, pressed| button(pos, PointerButton::Primary, pressed);
        // A press that is dragged away first is no click.
        let call_off = |pos| vec![Event::PointerMoved(pos), click(pos, false)];
        match phase {
            TouchPhase::Start | TouchPhase::Move => self.fingers.insert(id, pos),
            TouchPhase::End | TouchPhase::Cancel => self.fingers.remove(&id),
        };
        if phase == TouchPhase::Start {
            let is_free =
                self.leader.is_none_or(|leader| leader == id || !self.fingers.contains_key(&leader));
            let leads = match is_on_field(ctx, pos) {
                // egui looks for what was pressed only where the pointer is at the frame's end.
                true => is_free && !has_lifted,
                // A slider would jump to the new finger.
                false => is_free || ctx.dragged_id().is_none(),
            };
            let before = match leads.then(|| self.leader.replace(id)) {
                None => return Vec::new(),
                Some(None) => vec![Event::PointerMoved(pos)],
                Some(Some(_)) => call_off(pos),
            };
            return [before, vec![click(pos, true)]].concat();
        }
        if self.leader != Some(id) {
            return Vec::new();
        }
        self.leader.take_if(|_| phase != TouchPhase::Move);
        match phase {
            TouchPhase::End => vec![click(pos, false), Event::PointerGone],
            TouchPhase::Cancel => [call_off(pos - Vec2::Y * TOUCH), vec![Event::PointerGone]].concat(),
            _ => vec![Event::PointerMoved(pos)],
        }
    }
}
