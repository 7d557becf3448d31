//! Opening, saving, exporting and copying, as jobs that return values.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::autosave::{RecentWork, Reopened, StoreOutcome};
use super::collection::OwnPattern;
use super::film::{Film, FilmProgress};
use super::link::{self, Link, LinkError, Sight};
use super::obstacle::Obstacle;
use super::session::Session;
use super::{FileJob, Notice, Place, Question, Settings, Task, reading};
use crate::export;
use crate::export::handout::{self, Paper, Printout, Topic};
use crate::formats::{self, About, Document, Note};
use crate::life::{Checkpoint, Count, EngineError, Family, Grid, Pending, Region, Rule};
use crate::platform::{Job, Raw, aside, files};
use crate::setup::{Choices, Origin, Room, Setup};
use crate::sim::Simulation;
use crate::text::{Describe, Language, Worded};
use crate::view::{Look, Photo};

/// What a job leaves for the app to do.
pub enum Done {
    Opened(Box<Setup>),
    Linked(Link),
    /// A rule file was opened, and perhaps could not be kept.
    Rule(Rule, Option<Notice>),
    /// The text for the clipboard, and what to say of it.
    Copied(String, Notice),
    /// The user's own patterns as they are now, and what came of changing or reading them.
    Listed(Vec<OwnPattern>, Option<Notice>),
    Tell(Notice),
    Ask(Question),
    /// The newest entries of recent work, and whether there are older ones.
    Recent(Vec<RecentWork>, bool),
    /// With the place to return to, after a reload.
    Reopened(Box<Reopened>, Option<Place>),
    WorkStored(StoreOutcome),
    SettingsStored(Option<Obstacle>),
}

/// What a file is made from.
pub enum FileContent {
    Field(FieldFile),
    FieldPicture(Pending<Checkpoint>, Look),
    Screenshot(Pending<Photo>),
    Animation(Box<Film>),
    Populations(Family, Vec<Count>, Language),
    Handout(Printout, Language),
}

/// The whole field on its way into a pattern file.
pub struct FieldFile {
    cells: Pending<Checkpoint>,
    name: String,
    about: About,
}

impl FieldFile {
    pub fn of(sim: &mut Simulation, lang: Language) -> Self {
        let name = match sim.origin() {
            // As a title, a long name is shortened.
            Origin::File(name, _) if !name.is_empty() => name.clone(),
            origin => origin.describe(lang),
        };
        Self { name, about: sim.origin().record(), cells: sim.begin_checkpoint() }
    }

    pub async fn arrival(self) -> Result<NamedField, EngineError> {
        Ok(NamedField { field: self.cells.arrival().await?, name: Some(self.name), about: self.about })
    }
}

#[derive(Serialize, Deserialize)]
pub struct NamedField {
    pub field: Checkpoint,
    pub name: Option<String>,
    about: About,
}

impl NamedField {
    pub fn document(self) -> Document {
        let Self { field, name, about } = self;
        Document {
            name,
            about,
            ..Document::of_field(&field.cells(), field.grid, field.rule, field.generation)
        }
    }
}

impl FileContent {
    /// Returns what the user should know about the file.
    pub async fn write(self, path: &Path) -> Result<Vec<Note>, Notice> {
        formats::check_writable(path).map_err(Notice::refused)?;
        let Raw(bytes) = match self {
            Self::Field(field) => {
                let saved = aside((path.to_owned(), field.arrival().await?), |(path, field), _| {
                    formats::save(&path, &field.document()).map_err(Worded::of)
                });
                return saved.await?.map_err(Notice::refused);
            }
            Self::FieldPicture(cells, look) => {
                aside((cells.arrival().await?, look), |(cells, look), _| {
                    Raw(export::checkpoint_png(&cells, look))
                })
                .await?
            }
            Self::Screenshot(photo) => {
                aside(photo.arrival().await?, |photo, _| Raw(export::view_png(&photo))).await?
            }
            Self::Animation(film) => {
                return film.record(path).await.map(|()| Vec::new()).map_err(Notice::refused);
            }
            Self::Populations(family, counts, lang) => {
                let mut table = Vec::new();
                export::population_csv(&mut table, family, counts, lang).map_err(|_| Notice::JobFailed)?;
                Raw(table)
            }
            Self::Handout(printout, lang) => {
                // A language is stored without its form of address.
                let says_du = lang == Language::Du;
                let order = (printout, Paper::system(), if says_du { Language::De } else { lang }, says_du);
                aside(order, |(printout, paper, lang, says_du), _| {
                    Raw(handout::pdf(printout, paper, lang.with_du(says_du)))
                })
                .await?
            }
        };
        formats::write_whole(path, |out| out.write_all(&bytes)).map_err(Notice::refused)?;
        Ok(Vec::new())
    }
}

struct Running {
    /// A job without a task is one that the user did not ask for.
    task: Option<Task>,
    film: Option<FilmProgress>,
    /// Jobs on files of one name run in order, so that a file is written before it is read or written again.
    name: OsString,
    job: Job<Result<Done, Notice>>,
}

#[derive(Default)]
pub struct Files {
    running: Vec<Running>,
    /// The folder of the last file that was opened or saved.
    folder: Option<PathBuf>,
    /// Where rule files that were opened are kept, if anything is stored.
    pub rule_folder: Option<PathBuf>,
}

impl Files {
    pub fn is_busy(&self) -> bool {
        !self.running.is_empty()
    }

    pub fn jobs_on(&self, path: &Path) -> usize {
        self.running.iter().filter(|running| running.name == name_of(path)).count()
    }

    pub fn task(&self) -> Option<Task> {
        self.running.iter().find_map(|running| {
            running.film.as_ref().map(|film| Task::Recording { percent: film.percent() }).or(running.task)
        })
    }

    pub fn folder(&self) -> PathBuf {
        self.folder.clone().or_else(|| std::path::absolute(".").ok()).unwrap_or_default()
    }

    /// Begins to open the file, or to write it from the session's field as it is now.
    pub fn use_path(&mut self, job: FileJob, path: PathBuf, session: &mut Session, settings: &Settings) {
        self.folder =
            std::path::absolute(job.complete(&path)).ok().and_then(|it| Some(it.parent()?.to_owned()));
        let (camera, look) = (*session.camera(), settings.look);
        let sim = session.sim_mut();
        let source = match job {
            FileJob::Open => return self.open(job.complete(&path), &path),
            FileJob::ViewPicture => return session.begin_screenshot(path, look),
            FileJob::Save => FileContent::Field(FieldFile::of(sim, settings.lang())),
            FileJob::FieldPicture => FileContent::FieldPicture(sim.begin_checkpoint(), look),
            FileJob::Animation => FileContent::Animation(Film::new(sim, camera, look).into()),
            FileJob::PopulationTable => {
                FileContent::Populations(sim.rule().family, sim.populations().to_vec(), settings.lang())
            }
            FileJob::Handout => FileContent::Handout(Printout::Handout(Topic::Life), settings.lang()),
            FileJob::Worksheet(topic) => {
                let sheet = Printout::Worksheet { topic, seed: Setup::fresh_seed(), has_solutions: true };
                FileContent::Handout(sheet, settings.lang())
            }
        };
        self.write(job, &path, source);
    }

    pub fn start(
        &mut self,
        task: Option<Task>,
        path: &Path,
        work: impl Future<Output = Result<Done, Notice>> + Send + 'static,
    ) {
        let name = name_of(path);
        let earlier = self.running.iter().rfind(|running| running.name == name);
        let job = Job::after(earlier.map(|running| &running.job), work);
        self.running.push(Running { task, film: None, name, job });
    }

    /// Reads `path` once the jobs on `after` are done.
    fn open(&mut self, path: PathBuf, after: &Path) {
        self.cancel_opening();
        let rule_folder = self.rule_folder.clone();
        self.start(Some(Task::Loading), after, async move {
            let bytes = formats::read_bytes(&path).map_err(Notice::refused)?;
            let mut document = reading::parse(&path, bytes).await?;
            if let Some(rule) = document.rule.filter(|_| document.is_only_a_rule) {
                let problem = rule_folder.and_then(|folder| reading::keep_rule(rule, &folder).err());
                return Ok(Done::Rule(rule, problem));
            }
            document.name = document.name.or_else(|| formats::title_of(&path));
            let setup =
                Setup::resolve(Choices::default(), document, Room::SCREEN).map_err(Notice::refused)?;
            Ok(Done::Opened(Box::new(setup)))
        });
    }

    pub fn open_rule(&mut self, name: String) {
        self.start(Some(Task::Loading), Path::new(""), async move {
            Ok(Done::Rule(reading::own_rule(&name)?, None))
        });
    }

    /// Tells whether a file was being opened.
    pub fn cancel_opening(&mut self) -> bool {
        self.running.extract_if(.., |running| running.task == Some(Task::Loading)).count() > 0
    }

    pub fn write(&mut self, job: FileJob, given: &Path, source: FileContent) {
        let path = job.complete(given);
        let is_extended = path.extension() != given.extension();
        let film = if let FileContent::Animation(film) = &source { Some(film.progress()) } else { None };
        self.start(Some(Task::Saving), &path.clone(), async move {
            // The dialog knew nothing of an added extension, and so has not asked before replacing the file.
            if is_extended && files::metadata(&path).is_ok() {
                return Ok(Done::Ask(Question::Path { job, suggestion: path }));
            }
            let notes = source.write(&path).await?;
            Ok(Done::Tell(Notice::Saved { path, notes }))
        });
        if let Some(running) = self.running.last_mut() {
            running.film = film;
        }
    }

    #[cfg(target_family = "wasm")]
    pub fn download_stored(&mut self) {
        let path = PathBuf::from("vivarium.zip");
        self.start(Some(Task::Saving), &path.clone(), async move {
            formats::write_whole(&path, files::zip_own).map_err(Notice::refused)?;
            Ok(Done::Tell(Notice::Saved { path, notes: Vec::new() }))
        });
    }

    pub fn copy(&mut self, document: impl Future<Output = Result<Document, Notice>> + Send + 'static) {
        // Copies share the empty name, so that the last one wins.
        self.start(Some(Task::Copying), Path::new(""), async move {
            let document = document.await?;
            let notice = Notice::Copied { cells: document.cells.population() };
            Ok(Done::Copied(aside(document, |document, _| formats::to_text(&document)).await?, notice))
        });
    }

    pub fn open_link(&mut self, fragment: String) {
        self.cancel_opening();
        self.start(
            Some(Task::Loading),
            Path::new(""),
            async move { Link::parse(&fragment).map(Done::Linked) },
        );
    }

    /// Hands `done` the part of a link after its `#`: this `fragment`, or else the session's field.
    pub fn make_link(
        &mut self,
        fragment: Option<String>,
        sight: Sight,
        session: &mut Session,
        done: impl FnOnce(String) -> Done + Send + 'static,
    ) {
        let sim = session.sim_mut();
        let (grid, rule, generation) = (sim.grid(), sim.rule(), sim.generation());
        let soup_size = sim.history().now().soup.and(sim.origin().soup_size()).filter(|_| !grid.is_bounded());
        // On a tube, the soup's size could not be told from the field's.
        let soup = sim
            .history()
            .now()
            .soup
            .filter(|_| grid.is_bounded() || grid == Grid::PLANE && soup_size.is_some());
        let soup = soup.and_then(|soup| link::of_soup(soup, generation));
        let field = link::of_field(grid, soup_size.filter(|_| soup.is_some()), rule, generation, sight);
        let fragment = fragment.or(soup.map(|soup| format!("{field}&{soup}")));
        let is_read = fragment.is_none() && sim.stored_cells() <= link::MOST_READ_CELLS;
        let cells = is_read.then(|| sim.begin_cells(grid.region()));
        self.start(Some(Task::Copying), Path::new(""), async move {
            let fragment = match cells {
                Some(cells) => format!("{field}&{}", link::of_cells(&cells.arrival().await?, rule)?),
                None => fragment.ok_or(LinkError::TooFull)?,
            };
            Ok(done(link::with_check(&link::within_limit(fragment)?)))
        });
    }

    /// The result of a job that has ended. An opened field stays with its job unless it `may_load`.
    pub fn poll(&mut self, may_load: bool) -> Option<Done> {
        let (index, result) = (0..self.running.len()).find_map(|index| {
            let (earlier, [running, ..]) = self.running.split_at_mut(index) else { return None };
            let is_loading = |it: &Running| it.task == Some(Task::Loading);
            // Two may end between two looks, and are still concluded in their order.
            let is_next = earlier.iter().all(|it| it.name != running.name || is_loading(it));
            (is_next && (may_load || !is_loading(running))).then(|| Some((index, running.job.poll()?)))?
        })?;
        self.running.remove(index);
        Some(result.map_err(Notice::from).flatten().unwrap_or_else(Done::Tell))
    }
}

fn name_of(path: &Path) -> OsString {
    path.file_name().unwrap_or_default().to_ascii_lowercase()
}

/// The cells that are in `region` now.
pub fn read_selection(
    sim: &mut Simulation,
    region: Region,
) -> impl Future<Output = Result<Document, Notice>> + use<> {
    let (rule, cells) = (sim.rule(), sim.begin_cells(region));
    async move { Ok(Document::of_field(&cells.arrival().await?, Grid::PLANE, rule, 0)) }
}
