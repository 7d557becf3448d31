//! The commands that reach files and the clipboard.

use super::{App, Parts, Which};
use crate::app::files::{Done, read_selection};
use crate::app::recipe::recipe;
use crate::app::{EditCommand, FileCommand, FileJob, Notice, Question, Request};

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
            (command @ (FileCommand::Copy | FileCommand::Cut), _) => {
                let region = session.editor().selected()?;
                files.copy(session.sim_mut(), region);
                if command == FileCommand::Cut {
                    session.edit(EditCommand::Delete, settings)?;
                }
            }
            (FileCommand::CopyText(text), _) => self.copy_text(text, Notice::TextCopied),
            (FileCommand::CopyLink { page }, _) => {
                files.make_link(page, game, session, |link| Done::Copied(link, Notice::LinkCopied))
            }
            (FileCommand::ShowLink { page }, _) => {
                files.make_link(page, game, session, |link| Done::Ask(Question::Code { link }))
            }
            (FileCommand::OpenLink(fragment), _) => files.open_link(fragment),
            (FileCommand::AskPaste, _) => self.requests.push(Request::ReadClipboard),
            (FileCommand::CopyRecipe, _) => {
                let line = recipe(session.sim()).ok_or(Notice::NoRecipe)?;
                self.copy_text(line, Notice::RecipeCopied);
            }
            #[cfg(target_family = "wasm")]
            (FileCommand::DownloadStored, _) => files.download_stored(),
            (FileCommand::KeepSelection(name), Some(autosave)) => {
                let region = session.editor().selected()?;
                autosave.lists.keep_pattern(name, read_selection(session.sim_mut(), region), files);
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
