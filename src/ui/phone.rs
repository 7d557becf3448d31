//! On a phone, one panel at a time takes the screen, in place of the header and the bar.

use egui::Rect;

use super::controls::Controls;
use crate::app::searching::SearchCommand;
use crate::app::{
    Command, EditCommand, FieldCommand, FileCommand, FileJob, GuideCommand, Panel, Side, UiCommand,
    ViewCommand,
};

/// The most of the height that the field gets above a panel. The duel's arena needs no more than the width.
const FIELD_SHARE: f32 = 0.36;

/// Remembers the panel that has the screen.
#[derive(Default)]
pub struct Front(Option<Panel>);

impl Front {
    /// The panel to show. Of two that are open, the earlier one is closed.
    pub fn choose(&mut self, controls: &mut Controls) -> Option<Panel> {
        self.0 = match [Side::Left, Side::Right].map(|side| controls.app.panels().on(side)) {
            [Some(left), Some(right)] => {
                let (earlier, later) = if self.0 == Some(right) { (right, left) } else { (left, right) };
                controls.send(UiCommand::ClosePanel(earlier));
                Some(later)
            }
            [left, right] => left.or(right),
        };
        self.0
    }
}

/// The part of the window that is left to the field, for a panel that is of no use without it.
pub fn field_above(panel: Panel, window: Rect) -> Option<Rect> {
    let height = (FIELD_SHARE * window.height()).round();
    matches!(panel, Panel::Duel | Panel::Look).then(|| window.with_max_y(window.top() + height))
}

/// Whether a panel that hides the field has to make way, so that one sees what this command does.
pub fn shows_on_field(command: &Command) -> bool {
    match command {
        // These are switches, of which one may want to set several.
        Command::Field(FieldCommand::SetRule(_) | FieldCommand::SetEdge(_))
        | Command::Edit(EditCommand::DrawState(_))
        | Command::View(ViewCommand::ToggleAutoFit) => false,
        Command::Run(_) | Command::Field(_) | Command::Edit(_) | Command::View(_) | Command::Machine(_) => {
            true
        }
        Command::File(command) => {
            matches!(command, FileCommand::OpenRecent(_) | FileCommand::ChooseFile(FileJob::Open))
        }
        Command::Guide(command) => matches!(command, GuideCommand::Visit(_) | GuideCommand::VisitRarity(_)),
        Command::Search(command) => matches!(command, SearchCommand::Open(_) | SearchCommand::Replay(_)),
        Command::Ui(_) | Command::Puzzle(_) | Command::Duel(_) | Command::Nim(_) => false,
    }
}
