//! Where each command is allowed, and what it waits for.

// A new command must not get its policy by default.
#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use super::{
    Command, EditCommand, FieldCommand, FileCommand, FileJob, GuideCommand, MachineCommand, Panel,
    RunCommand, Tool, UiCommand, ViewCommand,
};
use crate::life::Size;
use crate::text::Language;

/// The exhibit's limits. Under a lock nobody can quit, leave fullscreen, or reach files or the clipboard.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lock {
    pub hidden_panels: Vec<Panel>,
    pub hidden_tools: Vec<Tool>,
    /// No field may have more cells than this one.
    pub largest_field: Size,
    pub third_language: Option<Language>,
}

impl Lock {
    pub fn languages(&self) -> impl Iterator<Item = Language> + use<> {
        Language::ALL.into_iter().chain(self.third_language)
    }
}

#[derive(Clone, Copy)]
enum InKiosk {
    Allowed,
    Refused,
    /// Unless the exhibit hides it.
    WithPanel(Panel),
    WithTool(Tool),
}

/// No command that changes the cells outside the duel's rules is allowed there.
#[derive(Clone, Copy, PartialEq)]
enum InDuel {
    Allowed,
    Refused,
}

#[derive(Clone, Copy, PartialEq)]
pub enum WaitsFor {
    Nothing,
    /// A stroke that waits is in points of the screen, and must find the view as it was.
    Strokes,
    /// Earlier commands, and an operation that needs the field to stay as it is.
    ItsTurn,
    /// Those, and the end of a replay, since it reads the cells.
    Cells,
}

pub struct Policy(InKiosk, InDuel, WaitsFor);

impl Policy {
    #[rustfmt::skip]
    pub fn of(command: &Command) -> Self {
        use {EditCommand as Edit, FieldCommand as Field, FileCommand as File, RunCommand as Run};
        use {GuideCommand as Guide, InDuel as Duel, InKiosk as Kiosk, UiCommand as Ui, ViewCommand as View, WaitsFor::*};
        match command {
            Command::Run(Run::ToggleRunning | Run::SetSpeed(_) | Run::Faster | Run::Slower)
            | Command::Field(Field::Undo)
            | Command::Edit(Edit::Press { .. } | Edit::Drag { .. } | Edit::Release { .. })
            | Command::Ui(Ui::Answer(_)) => Self(Kiosk::Allowed, Duel::Allowed, ItsTurn),

            Command::Run(Run::Start | Run::Pause | Run::Step | Run::StepBack | Run::GoTo(_) | Run::Reset)
            | Command::Run(Run::ReturnToEdit)
            | Command::Edit(Edit::FillAtRandom | Edit::StepGhost | Edit::SetStamp(_))
            | Command::Field(Field::Redo | Field::Clear | Field::Randomise | Field::NewSoup { .. })
            | Command::Field(Field::SetEdge(_) | Field::SetRule(_) | Field::Show(_))
            | Command::Edit(Edit::DrawState(_) | Edit::Delete | Edit::Pick(_) | Edit::PlaceGhost)
            | Command::View(View::SetCamera(_) | View::FlyToActivity) => Self(Kiosk::Allowed, Duel::Refused, ItsTurn),

            Command::Field(Field::FindRule { .. }) => Self(Kiosk::WithPanel(Panel::Rules), Duel::Refused, ItsTurn),
            Command::File(File::UseRuleFile(_)) => Self(Kiosk::Refused, Duel::Refused, ItsTurn),
            Command::Field(Field::Resize(_))
            | Command::Edit(Edit::Transform(_) | Edit::Nudge(_)) => Self(Kiosk::Allowed, Duel::Refused, Cells),

            Command::Edit(Edit::SetTool(Tool::Identify)) => Self(Kiosk::WithPanel(Panel::Guide), Duel::Refused, ItsTurn),
            Command::Edit(Edit::SetTool(tool)) => Self(Kiosk::WithTool(*tool), Duel::Refused, ItsTurn),
            Command::Edit(Edit::SelectAll) => Self(Kiosk::WithTool(Tool::Select), Duel::Refused, ItsTurn),

            Command::View(View::Zoom { .. } | View::GlideZoom { .. })
            | Command::View(View::Pan(_) | View::Fit | View::ToggleAutoFit | View::ActualSize) => Self(Kiosk::Allowed, Duel::Allowed, Strokes),
            Command::View(View::LookAt(_) | View::FlyTo(..)) => Self(Kiosk::Allowed, Duel::Refused, Strokes),

            Command::Edit(Edit::Hover(_))
            | Command::View(View::SetViewport(_))
            | Command::Ui(Ui::SetSettings(_) | Ui::SetLook(_) | Ui::SetLanguage(_) | Ui::ClosePanel(_))
            | Command::Ui(Ui::DismissNotice | Ui::Cancel) => Self(Kiosk::Allowed, Duel::Allowed, Nothing),
            Command::Ui(Ui::ToggleControls) => Self(Kiosk::WithPanel(Panel::More), Duel::Allowed, Nothing),

            Command::Ui(Ui::ToggleFullscreen | Ui::Quit) => Self(Kiosk::Refused, Duel::Allowed, Nothing),
            Command::Ui(Ui::OpenPanel(panel) | Ui::TogglePanel(panel)) => match panel {
                Panel::Files | Panel::Recent => Self(Kiosk::Refused, Duel::Allowed, Nothing),
                Panel::About | Panel::Search => Self(Kiosk::Refused, Duel::Refused, Nothing),
                Panel::Guide | Panel::Places => Self(Kiosk::WithPanel(Panel::Guide), Duel::Refused, Nothing),
                Panel::Puzzles => Self(Kiosk::WithPanel(Panel::Explainer), Duel::Allowed, Nothing),
                Panel::Patterns | Panel::Rules | Panel::Field => Self(Kiosk::WithPanel(*panel), Duel::Refused, Nothing),
                Panel::Look | Panel::Settings | Panel::More | Panel::Population | Panel::Explainer
                | Panel::Nim | Panel::Duel | Panel::Help => Self(Kiosk::WithPanel(*panel), Duel::Allowed, Nothing),
            },

            Command::File(File::ChooseFile(_) | File::TypePath(_) | File::OpenRecent(_) | File::OpenLink(_))
            | Command::File(File::UsePath(FileJob::Open, _)) => Self(Kiosk::Refused, Duel::Allowed, ItsTurn),
            Command::File(File::ChangeRecent(_) | File::ListOlderWork) => Self(Kiosk::Refused, Duel::Allowed, Nothing),
            #[cfg(target_family = "wasm")]
            Command::File(File::DownloadStored) => Self(Kiosk::Refused, Duel::Allowed, Nothing),
            Command::File(File::UsePath(..)) => Self(Kiosk::Refused, Duel::Allowed, Cells),
            Command::File(File::Copy | File::Cut | File::Keep)
            | Command::File(File::CopyLink { .. } | File::ShowLink { .. } | File::ShareFind { .. }) => Self(Kiosk::Refused, Duel::Refused, Cells),
            Command::File(File::AskPaste | File::CopyRecipe | File::CopyText(_) | File::KeepAs(_) | File::ChangeOwnPatterns(_))
            | Command::Edit(Edit::Paste(_)) => Self(Kiosk::Refused, Duel::Refused, ItsTurn),

            Command::Guide(Guide::TakeCensus | Guide::Visit(_) | Guide::IdentifySelection) => {
                Self(Kiosk::WithPanel(Panel::Guide), Duel::Refused, Cells)
            }
            Command::Guide(Guide::Meet(_) | Guide::Watch(_) | Guide::VisitRarity(_)) => {
                Self(Kiosk::WithPanel(Panel::Guide), Duel::Refused, ItsTurn)
            }
            Command::Search(_) => Self(Kiosk::Refused, Duel::Refused, ItsTurn),
            Command::Guide(Guide::CancelCensus | Guide::Follow(_) | Guide::Dismiss) => {
                Self(Kiosk::Allowed, Duel::Refused, Nothing)
            }

            Command::Machine(MachineCommand::BuildFromLife) => Self(Kiosk::Allowed, Duel::Refused, Cells),
            Command::Machine(
                MachineCommand::Show(..) | MachineCommand::Switch(_) | MachineCommand::Break | MachineCommand::Mend
                | MachineCommand::Fly { .. } | MachineCommand::Leave,
            ) => Self(Kiosk::Allowed, Duel::Refused, ItsTurn),

            Command::Puzzle(_) => Self(Kiosk::WithPanel(Panel::Explainer), Duel::Allowed, Nothing),
            Command::Duel(_) => Self(Kiosk::WithPanel(Panel::Duel), Duel::Allowed, ItsTurn),
            Command::Nim(_) => Self(Kiosk::WithPanel(Panel::Nim), Duel::Refused, Nothing),
        }
    }

    pub fn allows(&self, lock: Option<&Lock>, is_in_duel: bool) -> bool {
        let passes = |lock: &Lock| match self.0 {
            InKiosk::Allowed => true,
            InKiosk::Refused => false,
            InKiosk::WithPanel(panel) => !lock.hidden_panels.contains(&panel),
            InKiosk::WithTool(tool) => !lock.hidden_tools.contains(&tool),
        };
        lock.is_none_or(passes) && (!is_in_duel || self.1 == InDuel::Allowed)
    }

    pub fn waits_for(&self) -> WaitsFor {
        self.2
    }
}
