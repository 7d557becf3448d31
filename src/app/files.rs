//! Opening, saving and exporting.

use std::path::{Path, PathBuf};

use super::history::{Edit, Origin};
use super::{App, Choices, Content, FileJob, Notice, Question, Setup, Task, Title};
use crate::cpu::VectorEngine;
use crate::export::handout::{self, Paper};
use crate::export::{self, Film, Framing};
use crate::formats::{self, Document, Note};
use crate::life::{Engine, EngineError};
use crate::text::Describe;

const FILM_GENERATIONS: u64 = 120;
const FILM_FRAMES_PER_SECOND: std::ops::RangeInclusive<f64> = 2.0..=25.0;

impl App {
    /// Replaces the field, as one undo step, and shows the whole of it. It runs on if it ran.
    pub fn load(&mut self, setup: Setup, now: std::time::Instant) -> Result<(), EngineError> {
        self.now = self.now.max(now);
        self.leave_duel();
        let Setup { grid, rule, generation, content, name, entry, notes, .. } = setup;
        let soup = if let Content::Soup(soup) = content { Some((soup, grid.size)) } else { None };
        let title = entry.map(Title::Library).or(name.map(Title::Named)).or(soup.map(|_| Title::Soup));
        self.replace(grid, rule, generation, Origin { title: title.unwrap_or_default(), soup })?;
        self.leave_shape();
        self.fit_at_once();
        self.remark(notes);
        if let Some(entry) = entry {
            self.set_speed(super::Speed::PerSecond(entry.generations_per_second.into()));
        }
        match content {
            Content::Pattern { pattern, corner } => self.stamp(pattern, corner),
            Content::Soup(soup) => self.edit(Edit::Fill(soup)),
        }
    }

    pub(super) fn remark(&mut self, notes: Vec<Note>) {
        if !notes.is_empty() {
            self.tell(Notice::Remarks(notes));
        }
    }

    pub(super) fn suggested_name(&self, job: FileJob) -> String {
        let title = match (job, self.title()) {
            (FileJob::Open, _) => return String::new(),
            (FileJob::Handout, _) => self.language().text("app-handout-name"),
            (_, Title::Library(entry)) => entry.id.clone(),
            (_, title) => title.describe(self.language()),
        };
        let words = title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        let stem: String = words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(60).collect();
        format!("{}.{}", if stem.is_empty() { "vivarium" } else { &stem }, job.extensions()[0])
    }

    pub(super) fn ask_path(&mut self, job: FileJob) {
        let folder = self.folder.clone().or_else(|| std::env::current_dir().ok()).unwrap_or_default();
        self.question = Some(Question::Path { job, suggestion: folder.join(self.suggested_name(job)) });
    }

    pub(super) fn begin_file_job(&mut self, job: FileJob, path: &Path) -> Result<(), Notice> {
        let (given, path) = (path, job.complete(path));
        // The dialog knew nothing of an added extension, and so has not asked before replacing the file.
        if path.extension() != given.extension() && path.exists() {
            self.question = Some(Question::Path { job, suggestion: path });
            return Ok(());
        }
        self.question.take_if(|question| matches!(question, Question::Path { .. }));
        self.folder = std::path::absolute(&path).ok().and_then(|path| Some(path.parent()?.to_owned()));
        let look = self.settings.look;
        match job {
            FileJob::Open => self.open(path),
            FileJob::Save => {
                let save = self.begin_saving(path.clone());
                self.jobs.start(Some(Task::Saving), save, |app, notes| {
                    app.tell(Notice::Saved { path, notes });
                    Ok(())
                });
            }
            FileJob::FieldPicture => {
                let field = self.engine.begin_checkpoint();
                self.export(path, move || Ok(export::checkpoint_png(&field.wait()?, look)));
            }
            FileJob::ViewPicture => self.begin_photo(path),
            FileJob::Animation => {
                let (slowest, fastest) = FILM_FRAMES_PER_SECOND.into_inner();
                let film = Film {
                    framing: Framing::Region(self.selection().unwrap_or(self.camera.visible())),
                    look,
                    generations: FILM_GENERATIONS,
                    frames_per_second: self.speed().per_second().clamp(slowest, fastest),
                };
                let field = self.engine.begin_checkpoint();
                self.export(path, move || {
                    let field = field.wait()?;
                    let mut engine = VectorEngine::new(field.grid, field.rule)?;
                    engine.restore(&field)?;
                    Ok(film.record(&mut engine, drop)?)
                });
            }
            FileJob::PopulationTable => {
                let (mut table, counts) = (Vec::new(), self.populations().iter().copied());
                export::population_csv(&mut table, self.rule().family, counts)
                    .map_err(|_| Notice::JobFailed)?;
                self.export(path, || Ok(table));
            }
            FileJob::Handout => {
                let lang = self.language();
                self.export(path, move || Ok(handout::pdf(Paper::system(), lang)));
            }
        }
        Ok(())
    }

    pub(super) fn open(&mut self, path: PathBuf) {
        let read = move || {
            let mut document = formats::read_file(&path).map_err(Notice::refused)?;
            let stem = path.file_stem().map(|stem| stem.to_string_lossy().into_owned());
            document.name = document.name.or(stem);
            Setup::resolve(Choices::default(), document, Setup::SCREEN).map_err(Notice::refused)
        };
        self.jobs.cancel_reading();
        self.jobs.start(Some(Task::Loading), read, |app, setup| {
            app.load(setup, app.now)?;
            app.pause();
            Ok(())
        });
    }

    /// Copies the field as it is now, and returns the rest of the work, for another thread.
    pub(super) fn begin_saving(
        &mut self,
        path: PathBuf,
    ) -> impl FnOnce() -> Result<Vec<Note>, Notice> + use<> {
        let (field, name) = (self.engine.begin_checkpoint(), self.title().describe(self.language()));
        move || {
            let field = field.wait()?;
            let document = Document::of_field(field.pattern(), field.grid, field.rule, field.generation);
            drop(field);
            formats::save(&path, &Document { name: Some(name), ..document }).map_err(Notice::refused)
        }
    }

    pub(super) fn export(
        &mut self,
        path: PathBuf,
        make: impl FnOnce() -> Result<Vec<u8>, Notice> + Send + 'static,
    ) {
        let write = move || {
            formats::check_writable(&path).map_err(Notice::refused)?;
            let bytes = make()?;
            formats::write_whole(&path, |out| out.write_all(&bytes)).map_err(Notice::refused)?;
            Ok(path)
        };
        self.jobs.start(Some(Task::Saving), write, |app, path| {
            app.tell(Notice::Saved { path, notes: Vec::new() });
            Ok(())
        });
    }
}
