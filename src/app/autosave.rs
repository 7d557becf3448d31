//! Stores the settings and the field as they change, so that a quit or a crash loses little.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use etcetera::BaseStrategy;

use super::{App, Command, Notice, Settings, Task};
use crate::formats::Fault;
use crate::life::{Engine, EngineError};
use crate::text::Language;

/// Changes are stored this long after the first of them...
const DELAY: Duration = Duration::from_secs(2);
/// ...but the field only so often, with more time for a large one.
const FIELD_SPACING: Duration = Duration::from_secs(20);
const FIELD_NANOS_PER_CELL: u64 = 1000;
/// A quit waits this many times for the GPU, which is a few seconds.
const LAST_BATCHES: u32 = 200;

/// Where the program keeps its own files.
#[derive(Clone, Debug)]
pub struct Store {
    pub settings_folder: PathBuf,
    pub state_folder: PathBuf,
}

impl Store {
    /// The system's usual places. A user without a home folder has none.
    pub fn of_user() -> Option<Self> {
        let base = etcetera::choose_base_strategy().ok()?;
        Some(Self {
            settings_folder: base.config_dir().join("vivarium"),
            state_folder: base.state_dir().unwrap_or_else(|| base.data_dir()).join("vivarium"),
        })
    }

    fn settings(&self) -> PathBuf {
        self.settings_folder.join("settings.toml")
    }

    fn last_field(&self) -> PathBuf {
        self.state_folder.join("last-field.rle")
    }

    /// The last field moves here before it is overwritten, so that it stays on offer.
    fn earlier_field(&self) -> PathBuf {
        self.state_folder.join("earlier-field.rle")
    }
}

#[derive(Debug, Default)]
pub struct Autosave {
    store: Option<Store>,
    /// The file of the field that can be restored.
    offer: Option<PathBuf>,
    settings_due: Option<Instant>,
    field_due: Option<Instant>,
    field_saved: Option<Instant>,
    /// The first field, left to run by itself, is not worth the place of the last one.
    is_touched: bool,
    has_failed: bool,
}

impl Autosave {
    pub fn has_last_field(&self) -> bool {
        self.offer.is_some()
    }

    pub fn next_due(&self) -> Option<Instant> {
        self.settings_due.into_iter().chain(self.field_due).min()
    }
}

impl App {
    /// Takes over the stored settings, offers the last field, and stores both from now on.
    ///
    /// `language` is one that was asked for on the command line.
    pub fn attach(&mut self, store: Store, language: Option<Language>) {
        match Settings::load(&store.settings()) {
            Ok(settings) => self.settings = settings,
            Err(notice) => self.tell(notice),
        }
        self.settings.language = language.unwrap_or(self.settings.language);
        let offer = [store.last_field(), store.earlier_field()].into_iter().find(|path| path.is_file());
        if offer.is_some() && self.notice.is_none() {
            self.tell(Notice::LastFieldKept);
        }
        (self.autosave.store, self.autosave.offer) = (Some(store), offer);
        self.note_run();
    }

    /// Stores what has not been, and waits for every file that is being written.
    ///
    /// Returns a problem that came up, since there will be no frame to show it in.
    pub fn shutdown(&mut self) -> Option<Notice> {
        self.leave_duel();
        self.notice = None;
        if self.finish_replay().is_ok_and(|is_played| is_played) {
            self.store_field();
        }
        self.store_settings();
        self.finish_jobs();
        self.notice().filter(|notice| notice.is_problem()).cloned()
    }

    fn finish_jobs(&mut self) {
        self.jobs.cancel(Task::Loading);
        self.put_engine_away();
        self.jobs.finish();
        self.collect_jobs();
    }

    /// Waits for a replay that is under way, unless it is a long one and no file depends on it.
    fn finish_replay(&mut self) -> Result<bool, EngineError> {
        for batch in 0.. {
            // A step back that was waiting puts the restore off again.
            self.restore_due = self.now;
            if batch >= LAST_BATCHES && !self.deferred.iter().any(|it| matches!(it, Command::File(..))) {
                break;
            }
            // No tick brings the time here, and the batches grow only by what it tells of the device's speed.
            let clock = Instant::now();
            self.finish_jobs();
            self.engine.finish()?;
            self.now += clock.elapsed();
            self.collect_batches()?;
            self.catch_up_with_commands()?;
            if self.history.is_played() && self.deferred.is_empty() && !self.jobs.is_turning() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before && self.autosave.store.is_some() {
            self.autosave.settings_due.get_or_insert(self.now + DELAY);
        }
    }

    /// The user has changed the field.
    pub(super) fn note_change(&mut self) {
        self.autosave.is_touched |= self.visit.is_none();
        self.note_run();
    }

    /// Makes a change that is the program's own, and so no reason to store the field.
    pub(super) fn unnoted<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let before = (self.autosave.is_touched, self.autosave.field_due);
        let outcome = change(self);
        (self.autosave.is_touched, self.autosave.field_due) = before;
        outcome
    }

    pub(super) fn note_run(&mut self) {
        let (size, autosave) = (self.grid().size, &mut self.autosave);
        if self.visit.is_none() && autosave.is_touched && autosave.store.is_some() {
            let writing = Duration::from_nanos(size.cells().saturating_mul(FIELD_NANOS_PER_CELL));
            let rested = autosave.field_saved.map_or(self.now, |saved| saved + FIELD_SPACING);
            let due = (self.now + DELAY + writing).max(rested);
            autosave.field_due = Some(autosave.field_due.map_or(due, |earlier| earlier.min(due)));
        }
    }

    pub(super) fn restore_last_field(&mut self) {
        if let Some(path) = self.autosave.offer.clone() {
            self.open(path);
        }
    }

    pub(super) fn keep_files(&mut self) {
        if self.autosave.settings_due.is_some_and(|due| due <= self.now) {
            self.store_settings();
        }
        if self.autosave.field_due.is_some_and(|due| due <= self.now) {
            if self.history.is_played() && !self.jobs.is_busy() && !self.is_stalled && self.visit.is_none() {
                self.store_field();
            } else {
                self.autosave.field_due = Some(self.now + DELAY);
            }
        }
    }

    fn store_settings(&mut self) {
        if let Some((_, store)) = self.autosave.settings_due.take().zip(self.autosave.store.clone()) {
            let settings = self.settings.clone();
            self.store_quietly(store.settings_folder.clone(), move || settings.save(&store.settings()));
        }
    }

    fn store_field(&mut self) {
        let Some((_, store)) = self.autosave.field_due.take().zip(self.autosave.store.clone()) else {
            return;
        };
        if !self.history.budget().holds(self.grid().size) {
            return;
        }
        // One small rename, and here, so that the offer never names a file that is on the move.
        if self.autosave.field_saved.replace(self.now).is_none()
            && fs::rename(store.last_field(), store.earlier_field()).is_ok()
            && let Some(offer) = &mut self.autosave.offer
        {
            *offer = store.earlier_field();
        }
        let save = self.begin_saving(store.last_field());
        self.store_quietly(store.state_folder, || save().map(drop));
    }

    /// Only the first failure is reported, since a full disk would fail again and again.
    fn store_quietly(
        &mut self,
        folder: PathBuf,
        write: impl FnOnce() -> Result<(), Notice> + Send + 'static,
    ) {
        let work = move || {
            let made =
                fs::create_dir_all(&folder).map_err(|error| Notice::refused(Fault::Write(error).of(&folder)));
            Ok(made.and_then(|()| write()))
        };
        self.jobs.start(None, work, |app, result| match result {
            Err(notice) if !std::mem::replace(&mut app.autosave.has_failed, true) => Err(notice),
            _ => Ok(()),
        });
    }
}
