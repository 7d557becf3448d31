//! Joins the settings, the work and the lists, and knows what could not be stored.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use super::archive::Archive;
use super::keeper::{DELAY, Keeper};
use super::lists::Lists;
use super::settings_file::{self, SettingsFile};
use super::shelf::StoreOutcome;
use crate::app::files::{Done, Files};
use crate::app::obstacle::Obstacle;
use crate::app::session::Session;
use crate::app::{Notice, Settings};
use crate::platform::files::Folders;
use crate::platform::{Instant, JOB_POLL};

pub struct Autosave {
    pub(in crate::app) keeper: Keeper,
    pub(in crate::app) lists: Lists,
    settings_path: PathBuf,
    settings_file: Arc<Mutex<SettingsFile>>,
    seen_settings: Settings,
    settings_due: Option<Instant>,
    settings_obstacle: Option<Arc<Obstacle>>,
    /// With whether it has kept a drawing from being stored.
    work_obstacle: Option<(Arc<Obstacle>, bool)>,
    greeting: Option<Notice>,
}

impl Autosave {
    /// Looks at the disk, so it is made before the window. Also gives the stored settings.
    pub fn new(folders: &Folders) -> (Self, Settings) {
        let (settings_path, archive) = (folders.settings.join("settings.toml"), Archive::new(&folders.state));
        let (settings, problem) = settings_file::load(&settings_path);
        let autosave = Self {
            greeting: problem.or(archive.entries().next().map(|_| Notice::WorkKept)),
            keeper: Keeper::new(archive.clone()),
            lists: Lists::new(folders.settings.join("patterns"), archive),
            settings_file: Mutex::new(SettingsFile::new(settings_path.clone(), settings.clone())).into(),
            settings_path,
            seen_settings: settings.clone(),
            settings_due: None,
            settings_obstacle: None,
            work_obstacle: None,
        };
        (autosave, settings)
    }

    /// Only settings that differ from these are stored. Gives what there is to say at the start.
    pub(in crate::app) fn begin_with(&mut self, settings: Settings) -> Option<Notice> {
        self.settings_file =
            Mutex::new(SettingsFile::new(self.settings_path.clone(), settings.clone())).into();
        self.seen_settings = settings;
        self.greeting.take()
    }

    /// Says what keeps something that the user has made from being stored.
    pub(in crate::app) fn loss(&self) -> Option<Notice> {
        let work = self.work_obstacle.clone().filter(|(_, is_loss)| *is_loss);
        let work = work.map(|(obstacle, _)| Notice::WorkNotStored(obstacle));
        work.or(self.settings_obstacle.clone().map(|it| Notice::SettingsNotStored(it)))
    }

    pub(in crate::app) fn is_storing_settings(&self, files: &Files) -> bool {
        self.settings_due.is_some() || files.jobs_on(&self.settings_path) > 0
    }

    pub(in crate::app) fn try_again(&mut self, files: &mut Files, now: Instant) {
        if self.work_obstacle.is_some() {
            self.keeper.try_again(files);
        }
        if self.settings_obstacle.is_some() {
            self.settings_due = Some(now);
        }
    }

    /// A failure is news only once, since a full disk would fail again and again.
    pub(in crate::app) fn conclude_settings(&mut self, obstacle: Option<Obstacle>) -> Option<Notice> {
        let before = std::mem::replace(&mut self.settings_obstacle, obstacle.map(Arc::new));
        self.settings_obstacle.clone().filter(|_| before.is_none()).map(|it| Notice::SettingsNotStored(it))
    }

    /// It is news again when it first hits a drawing. A lost device has a notice of its own.
    pub(in crate::app) fn conclude_work(&mut self, outcome: StoreOutcome) -> Option<Notice> {
        self.keeper.conclude(&outcome);
        let before =
            std::mem::replace(&mut self.work_obstacle, outcome.obstacle.map(|it| (it, outcome.is_loss)));
        let is_news = before.is_none_or(|(_, was_loss)| outcome.is_loss && !was_loss);
        let (obstacle, _) = self.work_obstacle.clone().filter(|_| is_news)?;
        let is_of_device = matches!(&*obstacle, Obstacle::Engine(error) if error.is_of_device());
        (!is_of_device).then(|| Notice::WorkNotStored(obstacle))
    }

    pub(in crate::app) fn has_obstacle(&self) -> bool {
        self.work_obstacle.is_some() || self.settings_obstacle.is_some()
    }

    pub(in crate::app) fn next_tick(&self, now: Instant) -> Option<Instant> {
        self.settings_due.into_iter().chain(self.keeper.due()).min().map(|due| due.max(now + JOB_POLL))
    }

    /// Notes what has changed, and stores what is due.
    pub(in crate::app) fn tick(
        &mut self,
        settings: &Settings,
        session: &mut Session,
        files: &mut Files,
        is_quitting: bool,
        now: Instant,
    ) {
        if self.seen_settings != *settings {
            self.seen_settings = settings.clone();
            self.settings_due.get_or_insert(now + DELAY);
        }
        if self.settings_due.take_if(|due| is_quitting || *due <= now).is_some() {
            let (file, settings) = (self.settings_file.clone(), settings.clone());
            files.start(None, &self.settings_path, async move {
                Ok(Done::SettingsStored(
                    file.lock().unwrap_or_else(PoisonError::into_inner).save(settings).err(),
                ))
            });
        }
        self.keeper.tick(files, now);
        if self.keeper.is_due(session.sim(), session.editor().is_held(), is_quitting, now) {
            self.keeper.take(session.sim_mut(), files, settings.lang());
        }
    }
}
