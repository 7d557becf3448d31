//! Looks a frame's keys up in the bindings, unless the control that has the focus needs them.

use egui::{Context, Event, Key, Modifiers, Rect};

use super::bindings::Trigger::{self, Control, Plain};
use super::bindings::{BINDINGS, CURSOR_BINDINGS, NIM_BINDINGS};
use super::cell_cursor::{CellCursor, Sight};
use crate::app::{App, Command, EditCommand, UiCommand, ViewCommand};
use crate::nim::Action;

/// With Shift, an arrow moves a ghost or a selection this far.
const LONG_NUDGE_CELLS: i64 = 10;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Focus {
    #[default]
    Field,
    Control,
    Text,
}

impl Focus {
    fn of(ctx: &Context) -> Self {
        match (ctx.text_edit_focused(), ctx.egui_wants_keyboard_input()) {
            (true, _) => Self::Text,
            (_, true) => Self::Control,
            _ => Self::Field,
        }
    }

    /// Whether the control that has the keyboard's focus needs this key for itself.
    fn needs(self, trigger: Trigger) -> bool {
        use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, F1, F11, O, Q, S, Space};
        let is_arrow = matches!(trigger, Plain(ArrowLeft | ArrowUp | ArrowDown | ArrowRight));
        match self {
            Self::Field => false,
            Self::Control => is_arrow || matches!(trigger, Plain(Enter | Space | Escape)),
            Self::Text => !matches!(trigger, Plain(F1 | F11) | Control(O | S | Q)),
        }
    }
}

/// Takes Nim's keys out of the input, in the order of their typing, so that they do not reach the field too.
pub fn take_nim_actions(ctx: &Context) -> Vec<Action> {
    let (focus, mut actions) = (Focus::of(ctx), Vec::new());
    let action = |event: &Event| Trigger::of(event).filter(|it| !focus.needs(*it))?.meaning(&NIM_BINDINGS);
    ctx.input_mut(|input| input.events.retain(|event| action(event).map(|it| actions.push(it)).is_none()));
    actions
}

#[derive(Default)]
pub struct Keyboard {
    /// As the last frame left it. egui drops the focus on Esc before we see that key.
    focus: Focus,
    cursor: CellCursor,
}

impl Keyboard {
    pub fn cursor(&self) -> &CellCursor {
        &self.cursor
    }

    /// The commands of this frame's keys. Call it once a frame, after the controls were shown.
    /// `free` is the part of the window that they have left.
    pub fn commands(&mut self, ctx: &Context, app: &App, free: Rect) -> Vec<Command> {
        let (mut commands, mut sight) = (Vec::new(), Sight::new(app, free));
        let is_asking = app.messages().question().is_some();
        let has_cells = app.editor().ghost().is_some() || app.editor().selection().is_some();
        for event in ctx.input(|input| input.events.clone()) {
            let trigger = Trigger::of(&event).filter(|trigger| !self.focus.needs(*trigger));
            let has_shift = matches!(event, Event::Key { modifiers: Modifiers { shift: true, .. }, .. });
            let cursor_key = trigger.and_then(|trigger| trigger.meaning(&CURSOR_BINDINGS));
            if let Some(key) = cursor_key.filter(|&key| self.cursor.takes(key) && !is_asking) {
                commands.extend(self.cursor.press(key, has_shift, &mut sight));
                // The next arrow is for the cursor, even if Tab has led to a control.
                ctx.memory_mut(|memory| memory.stop_text_input());
                self.focus = Focus::Field;
            } else if let Event::Paste(text) = event {
                commands.extend((self.focus != Focus::Text).then_some(EditCommand::Paste(text).into()));
            } else {
                commands.extend(match trigger.and_then(|trigger| trigger.meaning(&BINDINGS)) {
                    Some(Command::View(ViewCommand::GlideZoom { factor, .. })) => {
                        Some(ViewCommand::GlideZoom { factor, at: self.cursor.place(&sight) }.into())
                    }
                    Some(Command::View(ViewCommand::Pan(by))) if has_cells => {
                        let cells = if has_shift { LONG_NUDGE_CELLS } else { 1 };
                        Some(EditCommand::Nudge(-by.normalize().round().as_i64vec2() * cells).into())
                    }
                    command => command,
                });
            }
        }
        commands
            .retain(|command| app.allows(command) && (!is_asking || *command == UiCommand::Cancel.into()));
        commands.extend(self.cursor.settle(ctx, app, &sight));
        self.focus = Focus::of(ctx);
        commands
    }
}
