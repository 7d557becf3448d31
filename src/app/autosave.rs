//! Stores the settings and the field as they change, so that a quit or a crash loses little.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::files::{Done, Files, Source};
use super::{Notice, Settings};
use crate::formats::Fault;
use crate::platform::files::{self, Folders};
use crate::platform::{IS_BROWSER, Instant, JOB_POLL};
use crate::sim::{Simulation, Status};

/// Changes are stored this long after the first of them, and sooner in a page, which ends without warning...
const DELAY: Duration = Duration::from_millis(if IS_BROWSER { 200 } else { 2000 });
/// ...but the field only so often, with more time for a large one.
const FIELD_SPACING: Duration = Duration::from_secs(if IS_BROWSER { 1 } else { 20 });
const FIELD_NANOS_PER_CELL: u64 = if IS_BROWSER { 5000 } else { 1000 };

pub struct Autosave {
    settings_file: PathBuf,
    last_field: PathBuf,
    /// The last start's field moves here before it is overwritten, so that it stays on offer.
    earlier_field: PathBuf,
    offer: Option<PathBuf>,
    seen_settings: Settings,
    /// The simulation's changes and generation.
    seen_field: (u64, u64),
    settings_due: Option<Instant>,
    field_due: Option<Instant>,
    field_stored: Option<Instant>,
    has_failed: bool,
}

impl Autosave {
    /// Looks at the disk, so it is made before the window. Also gives the stored settings, or why they are lost.
    pub fn new(folders: &Folders) -> (Self, Result<Settings, Notice>) {
        let settings_file = folders.settings.join("settings.toml");
        let fields = ["last-field.rle", "earlier-field.rle"].map(|name| folders.state.join(name));
        let offer = fields.iter().find(|path| files::metadata(path).is_ok_and(|it| it.is_file())).cloned();
        let ([last_field, earlier_field], settings) = (fields, Settings::load(&settings_file));
        let autosave = Self {
            settings_file,
            last_field,
            earlier_field,
            offer,
            seen_settings: Settings::default(),
            seen_field: (0, 0),
            settings_due: None,
            field_due: None,
            field_stored: None,
            has_failed: false,
        };
        (autosave, settings)
    }

    /// Where the user's own patterns are.
    pub fn pattern_folder(&self) -> PathBuf {
        self.settings_file.with_file_name("patterns")
    }

    /// Only settings that differ from these are stored.
    pub fn begin_with(&mut self, settings: Settings) {
        self.seen_settings = settings;
    }

    /// Whether the field of the last quit or crash is on offer.
    pub fn can_restore(&self) -> bool {
        self.offer.is_some()
    }

    pub fn restore(&self, files: &mut Files) {
        if let Some(offer) = &self.offer {
            files.open(offer.clone(), &self.last_field);
        }
    }

    /// The field may have been on its way to the disk when its device was lost.
    pub fn forget_field(&mut self) {
        self.seen_field = (0, 0);
    }

    /// Only the first failure is reported, since a full disk would fail again and again.
    pub fn first_failure(&mut self, result: Result<(), Notice>) -> Option<Notice> {
        result.err().filter(|_| !std::mem::replace(&mut self.has_failed, true))
    }

    pub fn next_tick(&self, now: Instant) -> Option<Instant> {
        self.settings_due.into_iter().chain(self.field_due).min().map(|due| due.max(now + JOB_POLL))
    }

    /// Notes what has changed, and stores what is due. `sim` is `None` while commands wait to change it.
    pub fn tick(
        &mut self,
        settings: &Settings,
        sim: Option<&mut Simulation>,
        files: &mut Files,
        is_quitting: bool,
        now: Instant,
    ) {
        let is_due = |due: &mut Instant| is_quitting || *due <= now;
        if self.seen_settings != *settings {
            self.seen_settings = settings.clone();
            self.settings_due.get_or_insert(now + DELAY);
        }
        if self.settings_due.take_if(is_due).is_some() {
            let (path, settings) = (self.settings_file.clone(), settings.clone());
            store(files, &self.settings_file, async move { settings.save(&path) });
        }

        let Some(sim) = sim else { return };
        let (size, state) = (sim.grid().size, (sim.changes(), sim.history().now().generation));
        // The first field, left to run by itself, is not worth the place of the last one.
        if std::mem::replace(&mut self.seen_field, state) != state && sim.changes() > 0 {
            let writing = Duration::from_nanos(size.cells().saturating_mul(FIELD_NANOS_PER_CELL));
            let due =
                (now + DELAY + writing).max(self.field_stored.map_or(now, |stored| stored + FIELD_SPACING));
            self.field_due = Some(self.field_due.map_or(due, |earlier| earlier.min(due)));
        }
        if self.field_due.take_if(is_due).is_none() || !sim.history().budget().holds(size) {
            return;
        }
        if files.is_busy() || matches!(sim.status(), Status::Replaying | Status::Failed) {
            self.field_due = Some(now + DELAY);
            return;
        }
        let source = Source::field(sim, settings.lang());
        let moves_offer =
            self.field_stored.replace(now).is_none() && self.offer.as_ref() == Some(&self.last_field);
        let (last, earlier) = (self.last_field.clone(), self.earlier_field.clone());
        self.offer = self.offer.take().map(|_| earlier.clone());
        store(files, &self.last_field, async move {
            if moves_offer {
                // The user may have deleted it meanwhile.
                let _ = files::rename(&last, &earlier);
            }
            source.write(&last).await.map(drop)
        });
    }
}

fn store(files: &mut Files, path: &Path, write: impl Future<Output = Result<(), Notice>> + Send + 'static) {
    let folder = path.parent().unwrap_or(path).to_owned();
    files.start(None, path, async move {
        Ok(Done::Stored(match files::create_dir_all(&folder) {
            Ok(()) => write.await,
            Err(error) => Err(Notice::refused(Fault::Write(error).of(&folder))),
        }))
    });
}
