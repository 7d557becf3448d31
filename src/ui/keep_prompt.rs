//! Asks for the name of a pattern that is to be kept.

use egui::text::{CCursor, CCursorRange};
use egui::{Context, Id, Key, Modal, RichText, TextEdit, Vec2};

use super::controls::Controls;
use super::theme::{self, Colours, MARGIN};
use super::widgets::{Button, note, text_field, thumbnail};
use crate::app::{Command, FileCommand, Question, UiCommand};
use crate::text::{Describe, tr};
use crate::view::Lattice;

const PICTURE_SIDE: f32 = 72.0;

#[derive(Default)]
pub struct KeepPrompt {
    /// What has been typed, while the prompt is open.
    typed: Option<String>,
}

impl KeepPrompt {
    pub fn show(&mut self, ctx: &Context, controls: &mut Controls) {
        let (app, lang) = (controls.app, controls.lang);
        let Some(question @ Question::Keep(document)) = app.messages().question() else {
            self.typed = None;
            return;
        };
        let number = app.lists().map_or(0, |lists| lists.own_patterns().len()) + 1;
        let proposal = document.name.clone().unwrap_or_else(|| tr!(lang, "ui-own-pattern-number", number));
        let is_new = self.typed.is_none();
        let typed = self.typed.get_or_insert_with(|| proposal.clone());
        let frame = Colours::for_theme(ctx.theme()).floating();
        let shown = Modal::new(Id::unique("keep prompt")).frame(frame).show(ctx, |ui| {
            ui.set_width((ctx.content_rect().width() - 6.0 * MARGIN).clamp(200.0, 400.0));
            ui.horizontal_top(|ui| {
                let (_, picture) = ui.allocate_space(Vec2::splat(PICTURE_SIDE));
                let lattice = Lattice::of(document.rule.unwrap_or_default());
                let key = format!("kept {} {lattice:?}", document.cells.hash());
                thumbnail(ui, picture, &key, || (document.cells.pattern(), lattice));
                ui.vertical(|ui| {
                    ui.label(RichText::new(lang.text("guide-keep-title")).font(theme::bold(theme::TITLE)));
                    note(ui, &question.describe(lang));
                });
            });
            let field = text_field(ui, &lang.text("guide-keep-name"), &proposal, typed);
            let has_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            // The proposal is marked, so that typing replaces it.
            if is_new || ctx.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
                let mut state = TextEdit::load_state(ctx, field.id).unwrap_or_default();
                let all = CCursorRange::two(CCursor::new(0), CCursor::new(typed.chars().count()));
                state.cursor.set_char_range(Some(all));
                state.store(ctx, field.id);
            }
            let name = if typed.trim().is_empty() { proposal.clone() } else { typed.clone() };
            let keep = Command::from(FileCommand::KeepAs(name));
            controls.send_any(has_entered.then(|| keep.clone()));
            let cancel = (Button::new(lang.text("ui-cancel")), UiCommand::Answer(false).into());
            controls.grid(ui, 2, [cancel, (Button::new(lang.text("ui-keep")).primary(), keep)]);
        });
        controls.send_any(shown.should_close().then_some(UiCommand::Answer(false)));
    }
}
