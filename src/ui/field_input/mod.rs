//! Turns the mouse and the fingers on the field into commands.
//!
//! It reads the raw events and not egui's summary of them, which knows one pointer and only its last place.

mod fingers;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use egui::{Context, CursorIcon, Event, MouseWheelUnit, PointerButton, Pos2, TouchPhase, Ui, Vec2};
use glam::DVec2;

use self::fingers::{Fingers, Situation};
use super::touch::is_on_field;
use super::widgets::is_meant_for_field;
use crate::app::{App, Command, EditCommand, PointerId, Tool, ViewCommand};
use crate::view::Minimap;

/// Fingers are numbered from 0 upward.
const MOUSE: PointerId = PointerId::MAX;
const ZOOM_PER_NOTCH: f64 = 1.25;
const POINTS_PER_NOTCH: f64 = 50.0;

/// What a pointer does from the moment it goes down.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    /// The mouse uses the selected tool, which is up to the app.
    Tool,
    /// It is up to [`Fingers`].
    Finger,
    /// Drags the field, and was last here.
    Pan(DVec2),
    Minimap,
    /// It went down on a panel.
    None,
}

#[derive(Debug, Default)]
pub struct FieldInput {
    down: BTreeMap<PointerId, Role>,
    /// The button that began the mouse's role. Others are ignored until it is released.
    button: Option<PointerButton>,
    fingers: Fingers,
    hover: Option<DVec2>,
    takes_presses: bool,
    commands: Vec<Command>,
}

impl FieldInput {
    pub fn read(&mut self, ui: &Ui, app: &App, takes_presses: bool) -> Vec<Command> {
        self.takes_presses = takes_presses;
        let ctx = ui.ctx();
        for event in ctx.input(|input| input.events.clone()) {
            self.take(&event, ctx, app);
            self.commands.extend(self.fingers.take_commands());
        }
        self.fingers.settle(situation(ctx, app));
        self.commands.extend(self.fingers.take_commands());
        if self.fingers.is_hesitating() {
            ctx.request_repaint();
        }
        if let Some(at) = self.hover {
            ctx.set_cursor_icon(self.cursor(at, app));
        }
        std::mem::take(&mut self.commands)
    }

    /// Where fingers are on the field that have yet to show what they want.
    pub fn waiting_fingers(&self) -> impl Iterator<Item = DVec2> {
        self.fingers.waiting_places()
    }

    fn take(&mut self, event: &Event, ctx: &Context, app: &App) {
        // One of the fingers is reported once more, as a mouse.
        let has_fingers = self.down.keys().any(|&pointer| pointer != MOUSE);
        match *event {
            Event::Touch { id, phase, pos, .. } => match phase {
                TouchPhase::Start => {
                    self.set_hover(None);
                    self.press(id.0, pos, false, ctx, app);
                }
                TouchPhase::Move => self.drag(id.0, place(pos), app),
                TouchPhase::End => {
                    self.fingers.lift(id.0, situation(ctx, app));
                    self.release(id.0);
                }
                TouchPhase::Cancel => self.release(id.0),
            },
            Event::PointerButton { pos, button, pressed: true, modifiers } => {
                if has_fingers || self.button.is_some() {
                    return;
                }
                match button {
                    PointerButton::Primary => self.press(MOUSE, pos, modifiers.shift, ctx, app),
                    PointerButton::Secondary => self.press(MOUSE, pos, true, ctx, app),
                    PointerButton::Middle if is_on_field(ctx, pos) => {
                        self.down.insert(MOUSE, Role::Pan(place(pos)));
                    }
                    _ => return,
                }
                self.button = Some(button);
            }
            Event::PointerButton { button, pressed: false, .. } if self.button == Some(button) => {
                self.release(MOUSE);
            }
            Event::PointerMoved(pos) if !has_fingers => {
                self.drag(MOUSE, place(pos), app);
                let is_free = is_on_field(ctx, pos) && self.down.get(&MOUSE) != Some(&Role::None);
                self.set_hover(is_free.then(|| place(pos)));
            }
            Event::PointerGone => self.set_hover(None),
            // The release may go to another window.
            Event::WindowFocused(false) => {
                self.down.clone().into_keys().for_each(|pointer| self.release(pointer));
            }
            Event::MouseWheel { unit, delta, modifiers, .. } => self.scroll(unit, delta, modifiers.command),
            Event::Zoom(factor) => {
                self.commands
                    .extend(self.hover.map(|at| ViewCommand::Zoom { factor: factor.into(), at }.into()));
            }
            _ => {}
        }
    }

    fn press(&mut self, pointer: PointerId, pos: Pos2, erase: bool, ctx: &Context, app: &App) {
        let at = place(pos);
        let role = if !self.takes_presses || !is_on_field(ctx, pos) || !is_meant_for_field(ctx, pos) {
            Role::None
        } else if let Some(command) = look_through_minimap(at, app) {
            self.commands.push(command);
            Role::Minimap
        } else if pointer == MOUSE {
            self.commands.push(EditCommand::Press { pointer, at, erase }.into());
            Role::Tool
        } else {
            self.fingers.land(pointer, at, situation(ctx, app));
            Role::Finger
        };
        self.down.insert(pointer, role);
    }

    fn drag(&mut self, pointer: PointerId, at: DVec2, app: &App) {
        let command = match self.down.get_mut(&pointer) {
            Some(Role::Tool) => Some(EditCommand::Drag { pointer, at }.into()),
            Some(Role::Finger) => return self.fingers.slide(pointer, at),
            Some(Role::Pan(last)) => Some(ViewCommand::Pan(at - std::mem::replace(last, at)).into()),
            Some(Role::Minimap) => look_through_minimap(at, app),
            Some(Role::None) | None => None,
        };
        self.commands.extend(command);
    }

    fn release(&mut self, pointer: PointerId) {
        self.fingers.cancel(pointer);
        if self.down.remove(&pointer) == Some(Role::Tool) {
            self.commands.push(EditCommand::Release { pointer }.into());
        }
        if pointer == MOUSE {
            self.button = None;
        }
    }

    fn set_hover(&mut self, at: Option<DVec2>) {
        if std::mem::replace(&mut self.hover, at) != at {
            self.commands.push(EditCommand::Hover(at).into());
        }
    }

    /// A wheel zooms. Two fingers on a touchpad pan, and zoom with Ctrl, which is how Windows sends a pinch.
    fn scroll(&mut self, unit: MouseWheelUnit, delta: Vec2, has_ctrl: bool) {
        let Some(at) = self.hover else { return };
        let delta = place(delta.to_pos2());
        let pinch = ZOOM_PER_NOTCH.powf(delta.y / POINTS_PER_NOTCH);
        self.commands.push(Command::View(match unit {
            MouseWheelUnit::Point if has_ctrl => ViewCommand::Zoom { factor: pinch, at },
            MouseWheelUnit::Point => ViewCommand::Pan(delta),
            _ if delta.x.abs() > delta.y.abs() => ViewCommand::Pan(delta * POINTS_PER_NOTCH),
            _ => ViewCommand::GlideZoom { factor: ZOOM_PER_NOTCH.powf(delta.y), at: Some(at) },
        }));
    }

    fn cursor(&self, at: DVec2, app: &App) -> CursorIcon {
        match (self.down.get(&MOUSE), app.editor().tool()) {
            (Some(Role::Pan(_) | Role::Minimap), _) | (Some(Role::Tool), Tool::Move) => CursorIcon::Grabbing,
            _ if look_through_minimap(at, app).is_some() => CursorIcon::PointingHand,
            _ if app.editor().ghost().is_some() => CursorIcon::Move,
            _ if app.editor().is_on_selection(at, app.camera()) => CursorIcon::Move,
            (_, Tool::Draw | Tool::Erase) if moves_view(app) => CursorIcon::Grab,
            (_, Tool::Move) => CursorIcon::Grab,
            (_, Tool::Lens | Tool::Identify) => CursorIcon::Help,
            (_, Tool::Draw | Tool::Finger | Tool::Erase | Tool::Select) => CursorIcon::Crosshair,
        }
    }
}

fn place(pos: Pos2) -> DVec2 {
    DVec2::new(pos.x.into(), pos.y.into())
}

fn moves_view(app: &App) -> bool {
    app.duel().is_none() && app.editor().moves_view(app.settings().brush_cells, app.sim(), app.camera())
}

fn situation(ctx: &Context, app: &App) -> Situation {
    Situation { now_seconds: ctx.time(), is_crowd: app.lock().is_some(), drags_view: moves_view(app) }
}

fn look_through_minimap(at: DVec2, app: &App) -> Option<Command> {
    let world = Minimap::of(app.camera()).filter(|_| app.panels().shows_all())?.world_at(at)?;
    Some(ViewCommand::LookAt(app.camera().lattice().cell_at(world)).into())
}
