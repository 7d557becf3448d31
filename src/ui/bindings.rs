//! The keys. These tables turn them into commands and fill the help screen.
//!
//! Letters and signs are bound by the character they type, since German keyboards need AltGr for
//! brackets and have plus and minus elsewhere.

use egui::{Event, Key, Modifiers};
use glam::DVec2;

use super::cell_cursor::CursorKey;
use crate::app::{
    Command, EditCommand, FieldCommand, FileCommand, FileJob, Panel, RunCommand, Tool, Transform as Turn,
    UiCommand, ViewCommand,
};
use crate::life::Point;
use crate::nim::Action;
use crate::text::Language;

const ZOOM_FACTOR: f64 = 2.0;
const PAN_POINTS: f64 = 80.0;

pub const ZOOM_IN: Command = View(GlideZoom { factor: ZOOM_FACTOR, at: None });
pub const ZOOM_OUT: Command = View(GlideZoom { factor: 1.0 / ZOOM_FACTOR, at: None });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// A typed character, in lower case.
    Character(char),
    Plain(Key),
    /// With Ctrl, or ⌘ on a Mac.
    Control(Key),
}

/// One line of the help screen.
pub struct Binding<Meaning: 'static = Command> {
    pub label_key: &'static str,
    pub keys: &'static [(Trigger, Meaning)],
}

use Command::{Edit, Field, File, Run, Ui, View};
use Trigger::{Character, Control, Plain};
use {EditCommand::*, FieldCommand::*, FileCommand::*, RunCommand::*, UiCommand::*, ViewCommand::*};

#[rustfmt::skip]
pub static BINDINGS: [Binding; 30] = [
    bind("ui-key-run", &[(Plain(Key::Enter), Run(ToggleRunning))]),
    bind("ui-step", &[(Plain(Key::Space), Run(Step))]),
    bind("ui-step-back", &[(Character('b'), Run(StepBack))]),
    bind("ui-key-speed", &[(Character('-'), Run(Slower)), (Character('+'), Run(Faster))]),
    bind("ui-key-reset", &[(Character('r'), Run(Reset)), (Character('l'), Run(ReturnToEdit))]),
    bind("ui-key-zoom", &[(Character('['), ZOOM_OUT), (Character(']'), ZOOM_IN)]),
    bind("ui-key-fit", &[(Character('f'), View(Fit)), (Character('o'), View(ActualSize))]),
    bind("plane-auto-fit", &[(Character('t'), View(ToggleAutoFit))]),
    bind("ui-key-pan", &[
        (Plain(Key::ArrowLeft), View(Pan(DVec2::new(PAN_POINTS, 0.0)))),
        (Plain(Key::ArrowUp), View(Pan(DVec2::new(0.0, PAN_POINTS)))),
        (Plain(Key::ArrowDown), View(Pan(DVec2::new(0.0, -PAN_POINTS)))),
        (Plain(Key::ArrowRight), View(Pan(DVec2::new(-PAN_POINTS, 0.0)))),
    ]),
    bind("ui-next-active", &[(Character('a'), View(FlyToActivity))]),
    bind("ui-key-tools", &[
        (Character('d'), Edit(SetTool(Tool::Draw))),
        (Character('e'), Edit(SetTool(Tool::Erase))),
        (Character('m'), Edit(SetTool(Tool::Move))),
    ]),
    bind("ui-select", &[(Character('s'), Edit(SetTool(Tool::Select)))]),
    bind("ui-lens", &[(Character('w'), Edit(SetTool(Tool::Lens)))]),
    bind("ui-key-guide", &[
        (Character('g'), Ui(TogglePanel(Panel::Guide))),
        (Character('i'), Edit(SetTool(Tool::Identify))),
    ]),
    bind("ui-key-turn", &[
        (Character('<'), Edit(Transform(Turn::Anticlockwise))),
        (Character('>'), Edit(Transform(Turn::Clockwise))),
    ]),
    bind("ui-key-flip", &[
        (Character('x'), Edit(Transform(Turn::FlipLeftRight))),
        (Character('y'), Edit(Transform(Turn::FlipTopBottom))),
    ]),
    bind("ui-key-place", &[(Character('p'), Edit(PlaceGhost)), (Character('.'), Edit(StepGhost))]),
    bind("ui-key-delete", &[(Plain(Key::Delete), Edit(Delete)), (Plain(Key::Backspace), Edit(Delete))]),
    bind("ui-key-select-all", &[(Control(Key::A), Edit(SelectAll))]),
    bind("ui-key-copy", &[(Control(Key::C), File(Copy)), (Control(Key::X), File(Cut))]),
    bind("ui-paste", &[(Control(Key::V), File(AskPaste))]),
    bind("ui-key-undo", &[(Control(Key::Z), Field(Undo)), (Control(Key::Y), Field(Redo))]),
    bind("ui-open", &[(Control(Key::O), File(ChooseFile(FileJob::Open)))]),
    bind("ui-save", &[(Control(Key::S), File(ChooseFile(FileJob::Save)))]),
    bind("ui-nim", &[(Character('n'), Ui(TogglePanel(Panel::Nim)))]),
    bind("ui-key-cancel", &[(Plain(Key::Escape), Ui(Cancel))]),
    bind("ui-help", &[(Plain(Key::F1), Ui(TogglePanel(Panel::Help)))]),
    bind("ui-hide-controls", &[(Character('h'), Ui(ToggleControls))]),
    bind("ui-fullscreen", &[(Plain(Key::F11), Ui(ToggleFullscreen))]),
    bind("ui-quit", &[(Control(Key::Q), Ui(Quit))]),
];

/// While Nim is open, these come first.
#[rustfmt::skip]
pub static NIM_BINDINGS: [Binding<Action>; 6] = [
    bind("ui-key-mark", &[
        (Plain(Key::Num1), Action::MarkAnother { row: 0 }),
        (Plain(Key::Num2), Action::MarkAnother { row: 1 }),
        (Plain(Key::Num3), Action::MarkAnother { row: 2 }),
        (Plain(Key::Num4), Action::MarkAnother { row: 3 }),
        (Plain(Key::Num5), Action::MarkAnother { row: 4 }),
        (Plain(Key::Num6), Action::MarkAnother { row: 5 }),
        (Plain(Key::Num7), Action::MarkAnother { row: 6 }),
        (Plain(Key::Num8), Action::MarkAnother { row: 7 }),
    ]),
    bind("ui-key-unmark", &[(Plain(Key::Backspace), Action::UnmarkOne)]),
    bind("ui-key-take", &[(Plain(Key::Enter), Action::Confirm)]),
    bind("ui-key-undo", &[(Control(Key::Z), Action::Undo), (Control(Key::Y), Action::Redo)]),
    bind("nim-hint", &[(Character('?'), Action::MoreHelp)]),
    bind("course-key", &[(Character('k'), Action::Course)]),
];

/// While the cell cursor is on, these come first.
#[rustfmt::skip]
pub static CURSOR_BINDINGS: [Binding<CursorKey>; 3] = [
    bind("ui-key-cursor", &[(Character('c'), CursorKey::Toggle), (Plain(Key::Escape), CursorKey::Close)]),
    bind("ui-key-cursor-move", &[
        (Plain(Key::ArrowLeft), CursorKey::Move(Point::NEG_X)),
        (Plain(Key::ArrowUp), CursorKey::Move(Point::NEG_Y)),
        (Plain(Key::ArrowDown), CursorKey::Move(Point::Y)),
        (Plain(Key::ArrowRight), CursorKey::Move(Point::X)),
    ]),
    bind("ui-key-cursor-tap", &[(Plain(Key::Space), CursorKey::Tap)]),
];

const fn bind<Meaning>(label_key: &'static str, keys: &'static [(Trigger, Meaning)]) -> Binding<Meaning> {
    Binding { label_key, keys }
}

impl Trigger {
    pub fn of(event: &Event) -> Option<Self> {
        match *event {
            Event::Text(ref text) => text.to_lowercase().parse().ok().map(Character),
            Event::Copy => Some(Control(Key::C)),
            Event::Cut => Some(Control(Key::X)),
            // Holding one of these would flicker.
            Event::Key { key: Key::Enter | Key::Escape | Key::F1 | Key::F11, repeat: true, .. } => None,
            Event::Key { key, pressed: true, modifiers, .. } => Self::of_key(key, modifiers),
            _ => None,
        }
    }

    fn of_key(key: Key, modifiers: Modifiers) -> Option<Self> {
        match modifiers {
            // Windows reports AltGr as Ctrl and Alt.
            Modifiers { alt: true, .. } => None,
            // The other usual way to redo.
            Modifiers { command: true, shift: true, .. } => (key == Key::Z).then_some(Control(Key::Y)),
            Modifiers { command: true, .. } => Some(Control(key)),
            _ => Some(Plain(key)),
        }
    }

    pub fn meaning<Meaning: Clone>(self, bindings: &[Binding<Meaning>]) -> Option<Meaning> {
        let mut keys = bindings.iter().flat_map(|binding| binding.keys);
        keys.find(|(trigger, _)| *trigger == self).map(|(_, meaning)| meaning.clone())
    }

    /// What is printed on the key.
    pub fn name(self, lang: Language, is_mac: bool) -> String {
        match self {
            Character(character) => character.to_uppercase().to_string(),
            Control(key) if is_mac => format!("⌘{}", key.name()),
            Control(key) => format!("{}+{}", lang.text("ui-cap-control"), key.name()),
            Plain(Key::Enter) => lang.text("ui-cap-enter"),
            Plain(Key::Space) => lang.text("ui-cap-space"),
            Plain(Key::Delete) => lang.text("ui-cap-delete"),
            Plain(Key::Backspace) => "⌫".into(),
            Plain(Key::Escape) => "Esc".into(),
            Plain(Key::ArrowLeft) => "←".into(),
            Plain(Key::ArrowUp) => "↑".into(),
            Plain(Key::ArrowDown) => "↓".into(),
            Plain(Key::ArrowRight) => "→".into(),
            Plain(key) => key.name().into(),
        }
    }
}
