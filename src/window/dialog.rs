//! File dialogs. They are jobs, so that the field runs on.

use std::path::PathBuf;

use winit::window::Window;

use crate::app::{Command, FileCommand, FileJob};
use crate::platform::Job;
use crate::text::Language;
use crate::ui;

/// A dialog that is open, or has been asked for.
pub struct Dialog {
    job: FileJob,
    /// rfd answers alike for "cancelled" and for "this system has no dialogs". But a dialog that
    /// was cancelled has taken the focus from our window.
    has_appeared: bool,
}

impl Dialog {
    /// The browser chooses where a download goes, and a picked file arrives like a dropped one.
    #[cfg(target_family = "wasm")]
    pub fn open(
        job: FileJob,
        name: &str,
        _: Language,
        _: &Window,
        answer: impl FnOnce(Option<PathBuf>),
    ) -> Self {
        if job == FileJob::Open {
            super::page::pick_file();
        }
        answer((job != FileJob::Open).then(|| name.into()));
        Self { job, has_appeared: true }
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn open(
        job: FileJob,
        suggested_name: &str,
        lang: Language,
        window: &Window,
        answer: impl FnOnce(Option<PathBuf>) + Send + 'static,
    ) -> Self {
        let dialog =
            rfd::AsyncFileDialog::new().set_parent(window).set_title(ui::path_prompt::title(job, lang));
        let filtered = dialog.clone().add_filter(job.extensions().join(", "), job.extensions());
        // macOS wants the dialog made on the main thread; only the waiting is done elsewhere.
        let choice: std::pin::Pin<Box<dyn Future<Output = _> + Send>> = match job {
            // There, filters cannot be switched, and `*` would be taken for an extension.
            FileJob::Open if cfg!(target_os = "macos") => Box::pin(dialog.pick_file()),
            FileJob::Open => Box::pin(filtered.add_filter(lang.text("window-all-files"), &["*"]).pick_file()),
            _ => Box::pin(filtered.set_file_name(suggested_name).save_file()),
        };
        Job::start(async move { answer(choice.await.map(PathBuf::from)) });
        Self { job, has_appeared: cfg!(any(windows, target_os = "macos")) }
    }

    pub fn note_lost_focus(&mut self) {
        self.has_appeared = true;
    }

    pub fn close(self, choice: Option<PathBuf>) -> Option<Command> {
        match choice {
            Some(path) => Some(FileCommand::UsePath(self.job, path).into()),
            None => (!self.has_appeared).then_some(FileCommand::TypePath(self.job).into()),
        }
    }
}

#[test]
fn only_a_dialog_that_never_appeared_asks_for_a_typed_path() {
    let dialog = |has_appeared| Dialog { job: FileJob::Save, has_appeared };
    assert_eq!(dialog(false).close(None), Some(FileCommand::TypePath(FileJob::Save).into()));
    assert_eq!(dialog(true).close(None), None);
    let chosen = FileCommand::UsePath(FileJob::Save, "a.rle".into());
    assert_eq!(dialog(true).close(Some("a.rle".into())), Some(chosen.into()));
}
