//! Keeps the second tap of a double tap from whatever the first has brought to its place.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{Context, Event, Id, Plugin, PointerButton, Pos2, RawInput, Rect, Response, Vec2};

/// The second tap lands within this time after the first has lifted, and this near to it.
const GAP_SECONDS: f64 = 0.35;
const NEAR_POINTS: f32 = 30.0;

#[derive(Clone, Copy)]
struct Tap {
    at: Pos2,
    /// The name of what it has reached.
    target: Option<Id>,
    lifted_seconds: Option<f64>,
}

#[derive(Default)]
pub struct DoubleTaps {
    latest: Option<Tap>,
    /// The tap that the latest is the second of.
    first: Option<Tap>,
    /// That of the last frame. It changes when the first tap has put a game on the exhibit's stage.
    zoom: Option<f32>,
}

impl Plugin for DoubleTaps {
    fn debug_name(&self) -> &'static str {
        "double taps"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let now = input.time.unwrap_or_else(|| ctx.time() + f64::from(input.predicted_dt));
        if let Some((before, tap)) = self.zoom.replace(ctx.zoom_factor()).zip(self.latest.as_mut()) {
            tap.at *= before / ctx.zoom_factor();
        }
        for event in &input.events {
            let &Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } = event else {
                continue;
            };
            let is_near = |tap: &Tap| tap.at.distance(pos) < NEAR_POINTS;
            if pressed {
                // Within one frame, nothing new can have appeared.
                let is_recent =
                    |tap: &Tap| tap.lifted_seconds.is_some_and(|it| it < now && now < it + GAP_SECONDS);
                let tap = Tap { at: pos, target: None, lifted_seconds: None };
                self.first = self.latest.replace(tap).filter(is_near).filter(is_recent);
            } else if let Some(tap) = self.latest.as_mut().filter(|tap| is_near(tap)) {
                tap.lifted_seconds = Some(now);
            }
        }
    }
}

/// Whether the latest tap is meant for the thing of this name in `rect`.
fn is_meant(ctx: &Context, rect: Rect, name: impl Hash + Debug) -> bool {
    let target = Some(Id::unique(name));
    let judge = |taps: &mut DoubleTaps| {
        let Some(latest) = taps.latest.as_mut().filter(|tap| rect.contains(tap.at)) else { return true };
        latest.target = target;
        taps.first.is_none_or(|first| first.target == target || !rect.contains(first.at))
    };
    ctx.with_plugin(judge).unwrap_or(true)
}

/// Use it in place of [`Response::clicked`]. A control whose `name` has changed counts as another one.
pub fn is_pressed(response: &Response, name: impl Hash + Debug) -> bool {
    let is_tap = response.clicked_by(PointerButton::Primary);
    response.clicked() && (!is_tap || is_meant(&response.ctx, response.rect, name))
}

/// Where the pointer holds a control that follows it.
pub fn held_at(response: &Response, name: &str) -> Option<Pos2> {
    response.interact_pointer_pos().filter(|_| is_meant(&response.ctx, response.rect, name))
}

/// Whether a press there is meant for the field, and not for a control that has just gone.
pub fn is_meant_for_field(ctx: &Context, at: Pos2) -> bool {
    is_meant(ctx, Rect::from_center_size(at, Vec2::splat(2.0 * NEAR_POINTS)), ())
}
