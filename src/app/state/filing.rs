//! The commands that reach files and the clipboard.

use std::path::Path;

use super::sharing::{ask_for_name, outlined};
use super::{App, Parts, Which};
use crate::app::files::Done;
use crate::app::link::Sight;
use crate::app::recipe::{leading_to, recipe};
use crate::app::{EditCommand, FileCommand, FileJob, Notice, Question, Request, Task};

impl App {
    /// The notice waits for [`App::confirm_copy`].
    pub(super) fn copy_text(&mut self, text: String, notice: Notice) {
        self.copy_notice = Some(notice);
        self.requests.push(Request::SetClipboard(text));
    }

    /// The window tells whether the clipboard has taken the text that it was last asked to put there.
    pub fn confirm_copy(&mut self, is_taken: bool) {
        self.copy_notice.take().filter(|_| is_taken).into_iter().for_each(|notice| self.tell(notice));
    }

    pub(super) fn execute_file(&mut self, which: Which, command: FileCommand) -> Result<(), Notice> {
        let (game, now) = (self.game_link(), self.now);
        let Parts { session, settings, messages, files, autosave, .. } = self.parts(which);
        let name = |job: FileJob| job.suggested_name(session.sim().origin(), settings.lang());
        let sight = Sight::of(session.camera());
        match (command, autosave) {
            (FileCommand::ChooseFile(job), _) => {
                let suggested_name = name(job);
                self.requests.push(Request::ChooseFile { job, suggested_name });
            }
            (FileCommand::TypePath(job), _) => {
                messages.ask(Question::Path { job, suggestion: files.folder().join(name(job)) })
            }
            (FileCommand::UsePath(job, path), _) => {
                messages.take_question();
                files.use_path(job, path, session, settings);
            }
            (FileCommand::Copy, _) => files.copy(outlined(session, settings.lang())?),
            (FileCommand::Cut, _) => {
                session.editor().selected()?;
                files.copy(outlined(session, settings.lang())?);
                session.edit(EditCommand::Delete, settings, now)?;
            }
            (FileCommand::CopyText(text), _) => self.copy_text(text, Notice::TextCopied),
            (FileCommand::CopyLink { page }, _) => files.make_link(game, sight, session, move |keys| {
                Done::Copied(format!("{page}#{keys}"), Notice::LinkCopied)
            }),
            (FileCommand::ShowLink { page }, _) => files.make_link(game, sight, session, move |keys| {
                Done::Ask(Question::Code { link: format!("{page}#{keys}") })
            }),
            (FileCommand::ShareFind { page }, _) => self.share_find(which, page)?,
            (FileCommand::UseRuleFile(name), _) => files.open_rule(name),
            (FileCommand::OpenLink(fragment), _) => files.open_link(fragment),
            (FileCommand::AskPaste, _) => self.requests.push(Request::ReadClipboard),
            (FileCommand::CopyRecipe, _) => {
                let is_whole = session.camera().visible().encloses(session.camera().whole_field());
                let line = recipe(session.sim()).ok_or(Notice::NoRecipe)?;
                let line = leading_to(line, session.sim(), Some(sight.view).filter(|_| !is_whole));
                self.copy_text(line, Notice::RecipeCopied);
            }
            #[cfg(target_family = "wasm")]
            (FileCommand::DownloadStored, _) => files.download_stored(),
            (FileCommand::Keep, Some(_)) => {
                let question = ask_for_name(outlined(session, settings.lang())?, settings.lang());
                files.start(Some(Task::Copying), Path::new(""), question);
            }
            (FileCommand::KeepAs(name), Some(autosave)) => {
                if let Some(Question::Keep(document)) = messages.take_question() {
                    autosave.lists.keep_pattern(name, *document, files);
                }
            }
            (FileCommand::ChangeOwnPatterns(change), Some(it)) => it.lists.change_patterns(change, files),
            (FileCommand::ChangeRecent(change), Some(autosave)) => {
                autosave.lists.list_recent(Some(change), files);
                // That may have made room.
                autosave.try_again(files, now);
            }
            (FileCommand::OpenRecent(entry), Some(autosave)) => autosave.lists.reopen(entry, None, files),
            (FileCommand::ListOlderWork, Some(autosave)) => autosave.lists.list_older(files),
            // Nothing is stored.
            (_, None) => {}
        }
        Ok(())
    }
}
