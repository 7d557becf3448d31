//! The folder of recent work: which files make an entry, and reading them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::app::removal::Listed;
use crate::app::{Notice, reading};
use crate::formats::{self, Document};
use crate::life::{Pattern, Rule};
use crate::platform::{Calendar, Instant, Raw, aside, files};
use crate::setup::{Choices, Room, Setup};
use crate::sim::history::Stage;

/// An entry's own file has its latest state. Those with these extensions have its start and its last edit.
pub const EARLIER: [&str; 2] = ["start.rle", "edit.rle"];
/// Version 0.1 kept two fields, in the folder above.
const SLOTS: [&str; 2] = ["last-field.rle", "earlier-field.rle"];
/// How many fields that were only viewed stay, so that each of several tabs finds its own again.
const VIEWED_KEPT: usize = 4;
/// A longer file is not read just for its picture.
const LONGEST_PREVIEW_BYTES: u64 = 8 << 20;
const PICTURE_CELLS: u32 = 128;

/// That of a pattern file, [packed](files::pack) as it is stored.
pub type Text = Arc<[u8]>;

#[derive(Clone, Debug)]
pub struct Archive {
    folder: PathBuf,
}

/// An entry as the list shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct RecentWork {
    pub file: Listed,
    /// Whether somebody has drawn on it or edited it.
    pub is_drawn: bool,
    /// `None` for a file that is very long, or damaged.
    pub latest: Option<Preview>,
    pub start: Option<Preview>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    pub name: Option<String>,
    pub generation: u64,
    pub rule: Rule,
    /// The cells, scaled down if they span much.
    pub picture: Pattern,
    /// Tells the file from any other.
    pub check: u32,
}

/// An entry that has been read.
pub struct Reopened {
    pub path: PathBuf,
    /// Oldest first.
    pub stages: Vec<(Stage, Setup)>,
    /// Those of the start and of the last edit.
    pub texts: [Option<Text>; 2],
    pub check: u32,
}

impl Archive {
    pub fn new(state_folder: &Path) -> Self {
        Self { folder: state_folder.join("recent") }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn removed_folder(&self) -> PathBuf {
        self.folder.join("removed")
    }

    fn viewed_folder(&self) -> PathBuf {
        self.folder.join("viewed")
    }

    pub fn is_drawn(&self, entry: &Path) -> bool {
        !entry.starts_with(self.viewed_folder())
    }

    /// A name that no other window has, and that sorts by time.
    pub fn new_entry(&self, is_drawn: bool) -> PathBuf {
        let time = Calendar::System.at(Instant::now()).strftime("%Y-%m-%d_%H-%M-%S_%6f").to_string();
        let folder = if is_drawn { self.folder.clone() } else { self.viewed_folder() };
        folder.join(format!("{time}_{}.rle", Setup::fresh_seed()))
    }

    pub fn entries(&self) -> impl Iterator<Item = PathBuf> + use<> {
        let slots = SLOTS.map(|name| self.folder.with_file_name(name));
        let own = entries_in(&self.folder).into_iter().chain(entries_in(&self.viewed_folder()));
        own.chain(slots.into_iter().filter(|slot| files::exists(slot)))
    }

    /// The newest `count` of these entries, newest first.
    pub async fn preview(&self, mut entries: Vec<Listed>, count: usize) -> Vec<RecentWork> {
        entries.sort_by_cached_key(|it| {
            (time_of(&it.home).is_some(), it.home.file_name().map(ToOwned::to_owned))
        });
        let mut newest = Vec::new();
        for file in entries.into_iter().rev().take(count) {
            newest.push(RecentWork {
                is_drawn: self.is_drawn(&file.home),
                latest: Preview::of(file.path()).await,
                start: Preview::of(&file.path().with_extension(EARLIER[0])).await,
                file,
            });
        }
        newest
    }

    /// Deletes the oldest of the fields that were only viewed.
    pub fn thin_out(&self) {
        entries_in(&self.viewed_folder()).iter().rev().skip(VIEWED_KEPT).for_each(|entry| delete(entry));
    }

    /// Deletes what the user has removed, and for the sake of a drawing also what was only viewed.
    pub fn make_room(&self, is_for_drawing: bool) {
        let viewed = entries_in(&self.viewed_folder()).into_iter().filter(|_| is_for_drawing);
        entries_in(&self.removed_folder()).into_iter().chain(viewed).for_each(|entry| delete(&entry));
    }

    pub async fn reopen(&self, path: PathBuf) -> Result<Reopened, Notice> {
        let (text, latest) = read(&path).await?;
        let (mut stages, mut texts) = (Vec::new(), [None, None]);
        for extension in EARLIER {
            // Where an earlier state is lost, the others still open.
            let Ok((text, setup)) = read(&path.with_extension(extension)).await else { continue };
            texts[stages.len()] = Some(text);
            stages.push((if stages.is_empty() { Stage::Start } else { Stage::Edited }, setup));
        }
        let stage = match (stages.is_empty(), self.is_drawn(&path)) {
            (false, _) => Stage::Later,
            (true, true) => Stage::Start,
            (true, false) => Stage::Untouched,
        };
        let check = check(&text);
        if stage == Stage::Start {
            texts[0] = Some(text);
        }
        stages.push((stage, latest));
        Ok(Reopened { path, stages, texts, check })
    }
}

impl RecentWork {
    /// When it was first stored: year, month, day, hour and minute.
    pub fn time(&self) -> Option<[&str; 5]> {
        time_of(&self.file.home)
    }
}

impl Preview {
    async fn of(path: &Path) -> Option<Self> {
        let bytes =
            (files::length(path) <= LONGEST_PREVIEW_BYTES).then(|| formats::read_bytes(path).ok())??;
        let preview = aside(Raw(bytes), |Raw(bytes), _| {
            let Document { cells, name, generation, rule, .. } = formats::read(&bytes).ok()?;
            let picture = cells.miniature(PICTURE_CELLS);
            Some(Self { name, generation, rule: rule.unwrap_or_default(), picture, check: check(&bytes) })
        });
        preview.await.ok()?
    }
}

async fn read(path: &Path) -> Result<(Text, Setup), Notice> {
    let bytes = formats::read_bytes(path).map_err(Notice::refused)?;
    let text = Text::from(&*bytes);
    let document = Document { notes: Vec::new(), ..reading::parse(path, bytes).await? };
    Ok((text, Setup::resolve(Choices::default(), document, Room::SCREEN).map_err(Notice::refused)?))
}

fn time_of(entry: &Path) -> Option<[&str; 5]> {
    let parts = entry.file_stem()?.to_str()?.split(['-', '_']);
    Vec::from_iter(parts.take(5).filter(|part| part.parse::<u16>().is_ok())).try_into().ok()
}

/// Oldest first.
fn entries_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths = files::list(folder);
    paths.retain(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.ends_with(".rle") && !EARLIER.iter().any(|it| name.ends_with(&format!(".{it}")))
    });
    paths.sort();
    paths
}

pub fn delete(entry: &Path) {
    for path in EARLIER.map(|it| entry.with_extension(it)).into_iter().chain([entry.into()]) {
        // Another window may have been quicker.
        let _ = files::remove_file(path);
    }
}

pub fn check(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}
