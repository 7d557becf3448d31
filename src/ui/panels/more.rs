//! One tap deeper than the bar: the experts' panels, editing, and getting around.

use egui::{Ui, vec2};

use crate::app::{
    Command, EditCommand, FieldCommand, FileCommand, MachineCommand, Panel, RunCommand, Settings, Tool,
    UiCommand, ViewCommand,
};
use crate::life::Family;
use crate::text::parse_count;
use crate::text::tr;
use crate::ui::bar::{Bar, panel_action, tool_action};
use crate::ui::bindings::{ZOOM_IN, ZOOM_OUT};
use crate::ui::controls::Controls;
use crate::ui::theme::{self, GAP};
use crate::ui::widgets::{Button, colour, entry, heading, problem, segmented, stepper, switch};
use crate::ui::{icons, sharing};
use crate::view::Ink;

const COLUMNS: usize = 4;
const PANELS: [Panel; 7] =
    [Panel::Field, Panel::Rules, Panel::Look, Panel::Population, Panel::Files, Panel::Settings, Panel::Help];

#[derive(Default)]
pub struct MorePanel {
    generation: String,
}

impl MorePanel {
    /// Room for four of the longest German labels.
    pub const WIDTH: f32 = 408.0;

    pub fn show(&mut self, ui: &mut Ui, controls: &mut Controls, bar: &Bar) {
        let (app, lang) = (controls.app, controls.lang);
        let button = |icon, key| Button::stacked(icon, lang.text(key));
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        let columns = if theme::is_phone(ui.ctx()) { COLUMNS - 1 } else { COLUMNS };
        let before = controls.commands.len();
        let puzzles = panel_action(controls, Panel::Puzzles);
        controls.grid(
            ui,
            columns,
            bar.left_out(controls).into_iter().chain([puzzles, panel_action(controls, Panel::Search)]),
        );
        if ui.min_rect().height() > 0.0 {
            ui.add_space(GAP);
        }
        let panels = PANELS.map(|panel| panel_action(controls, panel));
        let fullscreen = (button(icons::FULLSCREEN, "ui-fullscreen"), UiCommand::ToggleFullscreen.into());
        controls.grid(ui, columns, panels.into_iter().chain([fullscreen]));

        let tour = (button(icons::ACTIVITY, "ui-next-active"), ViewCommand::FlyToActivity.into());
        let (guide, places) = (panel_action(controls, Panel::Guide), panel_action(controls, Panel::Places));
        controls.grid(ui, COLUMNS, [guide, tool_action(controls, Tool::Identify), tour, places]);

        heading(ui, &lang.text("ui-edit"));
        let history = app.sim().history();
        let edits = [
            (button(icons::UNDO, "ui-undo").enabled(history.can_undo()), FieldCommand::Undo.into()),
            (button(icons::REDO, "ui-redo").enabled(history.can_redo()), FieldCommand::Redo.into()),
            tool_action(controls, Tool::Select),
            (button(icons::PASTE, "ui-paste"), FileCommand::AskPaste.into()),
        ];
        controls.grid(ui, COLUMNS, edits);
        let build = Button::new(lang.text("machine-build")).icon(icons::CONSTRUCTION);
        controls.grid(ui, 1, app.machine().is_none().then_some((build, MachineCommand::BuildFromLife)));
        // What is chosen here needs the room that this panel takes.
        let leads_on = |it: &Command| {
            matches!(it, Command::Ui(UiCommand::TogglePanel(_)) | Command::Edit(EditCommand::SetTool(_)))
                || matches!(
                    it,
                    Command::File(FileCommand::AskPaste)
                        | Command::View(ViewCommand::FlyToActivity)
                        | Command::Machine(_)
                )
        };
        if controls.commands[before..].iter().any(leads_on) {
            controls.send(UiCommand::ClosePanel(Panel::More));
        }
        if app.duel().is_none() {
            brush(ui, controls);
        }

        heading(ui, &lang.text("ui-view"));
        let views = [
            (button(icons::ZOOM_OUT, "ui-zoom-out"), ZOOM_OUT),
            (button(icons::ZOOM_IN, "ui-zoom-in"), ZOOM_IN),
            (button(icons::FIT, "ui-fit"), ViewCommand::Fit.into()),
            (button(icons::ACTUAL_SIZE, "ui-actual-size"), ViewCommand::ActualSize.into()),
        ];
        controls.grid(ui, COLUMNS, views);
        if app.duel().is_none() && switch(ui, &lang.text("plane-auto-fit"), &mut app.camera().is_tracking()) {
            controls.send(ViewCommand::ToggleAutoFit);
        }
        let hide = Button::new(lang.text("ui-hide-controls")).icon(icons::PICTURE);
        controls.grid(ui, 1, app.lock().is_none().then_some((hide, UiCommand::ToggleControls)));
        controls.grid(ui, 2, sharing::actions(controls));

        if !app.allows(&RunCommand::StepBack.into()) {
            return;
        }
        heading(ui, &lang.text("ui-generation"));
        let back =
            Button::new(lang.text("ui-step-back")).icon(icons::STEP_BACK).enabled(app.sim().can_step_back());
        let edit = Button::new(lang.text("ui-return-to-edit"))
            .icon(icons::CONSTRUCTION)
            .enabled(history.can_return_to_edit());
        controls.grid(ui, 2, [(back, RunCommand::StepBack), (edit, RunCommand::ReturnToEdit)]);
        if controls.has_keyboard() {
            self.go_to(ui, controls);
        }
    }

    fn go_to(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let label = controls.text("ui-go-to");
        let typed = |text: &str| parse_count(text).map(RunCommand::GoTo);
        let go = Button::new(controls.text("ui-go")).enabled(typed(&self.generation).is_some());
        if entry(ui, &label, &label, &mut self.generation, go) {
            controls.send_any(typed(&self.generation));
        }
        if typed(&self.generation).is_none() && !self.generation.trim().is_empty() {
            problem(ui, &tr!(controls.lang, "ui-bad-generation", most = u64::MAX));
        }
    }
}

fn brush(ui: &mut Ui, controls: &mut Controls) {
    let (app, lang) = (controls.app, controls.lang);
    controls.settings(|settings| {
        stepper(
            ui,
            lang,
            &lang.text("ui-brush"),
            &mut settings.brush_cells,
            1..=Settings::WIDEST_BRUSH_CELLS,
        );
    });
    let rule = app.sim().rule();
    let mut state = u32::from(app.editor().brush_state(rule));
    let is_changed = match rule.family {
        Family::TwoState => false,
        Family::TwoColour => segmented(
            ui,
            &mut state,
            &[(1, lang.text("ui-first-colour")), (2, lang.text("ui-second-colour"))],
        ),
        Family::Generations(states) | Family::Table(states) => {
            let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), egui::Sense::hover());
            ui.painter().rect_filled(rect, 3.0, colour(Ink::of_state(state as u8, rule, *app.look()).colour));
            stepper(ui, lang, &lang.text("rules-state"), &mut state, 1..=u32::from(states) - 1)
        }
    };
    if is_changed {
        controls.send(EditCommand::DrawState(state as u8));
    }
}
