//! What a panel works with: the app to read, and the commands it has asked for so far.

use egui::{Context, Ui};

use super::widgets::{Button, FloatingPanel, button_grid};
use crate::app::{App, Command, Panel, Settings, UiCommand};
use crate::text::Language;

/// A button with the command that it gives.
pub type Action = (Button, Command);

pub struct Controls<'a> {
    pub app: &'a App,
    pub lang: Language,
    /// The address that links begin with.
    pub page: Option<String>,
    pub commands: Vec<Command>,
}

impl<'a> Controls<'a> {
    pub fn new(app: &'a App, page: Option<String>) -> Self {
        Self { app, lang: app.language(), page, commands: Vec::new() }
    }

    pub fn text(&self, key: &str) -> String {
        self.lang.text(key)
    }

    pub fn languages(&self) -> impl Iterator<Item = Language> + use<> {
        self.app.lock().cloned().unwrap_or_default().languages()
    }

    /// An exhibit is worked by touch alone, so it shows no field that only typing can fill.
    pub fn has_keyboard(&self) -> bool {
        self.app.lock().is_none()
    }

    pub fn send(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }

    pub fn send_any(&mut self, commands: impl IntoIterator<Item = impl Into<Command>>) {
        self.commands.extend(commands.into_iter().map(Into::into));
    }

    /// Shows a button, unless the exhibit's lock would refuse its command.
    pub fn button(&mut self, ui: &mut Ui, (button, command): (Button, impl Into<Command>)) {
        let command = command.into();
        if self.app.allows(&command) && button.show(ui) {
            self.send(command);
        }
    }

    /// Shows those of the buttons that the lock allows, in full rows of at most `columns`.
    pub fn grid(
        &mut self,
        ui: &mut Ui,
        columns: usize,
        actions: impl IntoIterator<Item = (Button, impl Into<Command>)>,
    ) {
        let actions = actions.into_iter().map(|(button, command)| (button, command.into()));
        let allowed: Vec<Action> = actions.filter(|(_, command)| self.app.allows(command)).collect();
        let mut rest = allowed.into_iter();
        for rows_left in (1..=rest.len().div_ceil(columns)).rev() {
            let count = rest.len().div_ceil(rows_left);
            self.commands.extend(button_grid(ui, count, rest.by_ref().take(count)));
        }
    }

    /// Lets `edit` change a copy of the settings, and asks for them if it did.
    pub fn settings(&mut self, edit: impl FnOnce(&mut Settings)) {
        let mut settings = self.app.settings().clone();
        edit(&mut settings);
        if settings != *self.app.settings() {
            self.send(UiCommand::SetSettings(settings));
        }
    }

    /// Shows `body` in a floating panel whose close button closes `panel`.
    pub fn panel(
        &mut self,
        ctx: &Context,
        panel: Panel,
        title_key: &str,
        width: f32,
        mut body: impl FnMut(&mut Ui, &mut Self),
    ) {
        let frame = FloatingPanel::new(title_key, self.text(title_key), self.lang).width(width);
        // Their lists grow and shrink.
        if frame
            .steady(matches!(panel, Panel::Patterns | Panel::Guide | Panel::Search))
            .show(ctx, |ui| body(ui, self))
        {
            self.send(UiCommand::ClosePanel(panel));
        }
    }
}
