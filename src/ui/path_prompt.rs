//! Asks for a path where the system has no file dialog, or the user prefers to type.

use std::path::Path;

use egui::text::{CCursor, CCursorRange};
use egui::{Align, Context, Id, Key, Layout, Modal, RichText, TextEdit};

use super::theme::{self, Colours, MARGIN};
use super::widgets::{self, Button};
use crate::app::{App, Command, FileCommand, FileJob, Question, UiCommand};
use crate::text::{Describe, Language};

#[derive(Default)]
pub struct PathPrompt {
    /// What has been typed, while the prompt is open.
    typed: Option<String>,
}

impl PathPrompt {
    pub fn show(&mut self, ctx: &Context, app: &App) -> Option<Command> {
        let Some(question @ &Question::Path { job, ref suggestion }) = app.messages().question() else {
            self.typed = None;
            return None;
        };
        let (lang, is_new) = (app.language(), self.typed.is_none());
        let typed = self.typed.get_or_insert_with(|| suggestion.display().to_string());
        let modal = Modal::new(Id::unique("path prompt")).frame(Colours::for_theme(ctx.theme()).floating());
        let shown = modal.show(ctx, |ui| {
            ui.set_width((ctx.content_rect().width() - 6.0 * MARGIN).clamp(200.0, 520.0));
            ui.label(RichText::new(title(job, lang)).font(theme::bold(theme::TITLE)));
            widgets::note(ui, &question.describe(lang));
            let label = if crate::platform::IS_BROWSER { "window-file-name" } else { "window-path" };
            let field = widgets::text_field(ui, &lang.text(label), "", typed);
            let has_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if is_new {
                let mut state = TextEdit::load_state(ctx, field.id).unwrap_or_default();
                state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(typed.chars().count()))));
                state.store(ctx, field.id);
            }
            if ctx.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
            }
            let path = job.complete(Path::new(typed.trim().trim_matches(['"', '\''])));
            let action = match job {
                FileJob::Open => lang.text("window-open"),
                _ if path.is_file() => {
                    widgets::problem(ui, &lang.text("window-file-exists"));
                    lang.text("window-replace")
                }
                _ => lang.text("window-save"),
            };
            let is_ready = !typed.trim().is_empty() && !path.is_dir();
            let buttons = ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                let confirms = Button::new(action).primary().enabled(is_ready).show(ui);
                let cancels = Button::new(lang.text("window-cancel")).show(ui);
                let confirmation =
                    (is_ready && (confirms || has_entered)).then_some(FileCommand::UsePath(job, path).into());
                confirmation.or(cancels.then_some(UiCommand::Answer(false).into()))
            });
            buttons.inner
        });
        let closes = shown.should_close();
        shown.inner.or(closes.then_some(UiCommand::Answer(false).into()))
    }
}

/// The heading of the prompt, and of the system's dialog.
pub fn title(job: FileJob, lang: Language) -> String {
    lang.text(match job {
        FileJob::Open => "window-title-open",
        FileJob::Save => "window-title-save",
        FileJob::FieldPicture | FileJob::ViewPicture => "window-title-picture",
        FileJob::Animation => "window-title-animation",
        FileJob::PopulationTable => "window-title-table",
        FileJob::Handout => "window-title-handout",
        FileJob::Worksheet(_) => "worksheet-save",
    })
}
