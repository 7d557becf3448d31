//! Where a scene's cells come from, and the field that they get.

use std::path::{Path, PathBuf};

use super::fault::{ConfigCause, Result, refused};
use super::reader::{TomlTable, Value};
use super::words::SceneText;
use super::{lettering, picture};
use crate::formats::{self, Document};
use crate::library::{self, Entry};
use crate::life::{Pattern, Rule, Size};
use crate::setup::{Choices, Room, Setup, SetupError, Topology};
use crate::text::Language;

/// The most cells that a text or a picture takes, unless a `size` is given.
const FIGURE_ROOM: Size = Size::new(250, 140);
/// The characters in a line of a text, on a lying and on an upright screen.
const COLUMNS: [usize; 2] = [16, 8];

/// What a scene needs to know of the rest of the file.
pub struct Surroundings<'a> {
    pub folder: &'a Path,
    pub largest: Size,
    /// That of the scenes, and all that a visitor can choose.
    pub language: Language,
    pub languages: &'a [Language],
    /// The files that it reads are added here.
    pub sources: &'a mut Vec<PathBuf>,
}

pub enum SceneSource {
    Entry(&'static Entry),
    File(Box<Document>),
    Soup,
    /// For a lying and for an upright screen.
    Figure([Pattern; 2]),
}

impl SceneSource {
    /// All that the table names, but for a soup.
    pub fn read(
        table: &mut TomlTable,
        rule: Option<Rule>,
        size: Option<Size>,
        around: &mut Surroundings,
    ) -> Result<Vec<Self>> {
        let mut path =
            |value: &Value| value.path(around.folder).inspect(|path| around.sources.push(path.clone()));
        let room = size.map_or(FIGURE_ROOM, |size| {
            Size::new(size.width - size.width / 8, size.height - size.height / 8)
        });
        let entry = table.get("pattern", |it| {
            let name = it.text()?;
            library::find_any(name)
                .map(Self::Entry)
                .ok_or_else(|| it.fault(ConfigCause::UnknownPattern(name.into())))
        })?;
        let file = table.get("file", |it| {
            let document =
                formats::read_file_for(&path(it)?, formats::Fallback { rule, ..Default::default() }, &[]);
            document.map(|document| Self::File(document.into())).map_err(|error| it.fault(refused(error)))
        })?;
        let text = table.get("text", |it| {
            let words = SceneText::read(it, around.languages)?;
            let text = words.get(around.language);
            let [lying, upright] =
                COLUMNS.map(|columns| lettering::cells(text, columns, room).map_err(|cause| it.fault(cause)));
            Ok(Self::Figure([lying?, upright?]))
        })?;
        let image = table.get("image", |it| {
            let cells = picture::cells(&path(it)?, room).map_err(|cause| it.fault(cause))?;
            Ok(Self::Figure([cells.clone(), cells]))
        })?;
        Ok([entry, file, text, image].into_iter().flatten().collect())
    }

    pub fn setup(&self, choices: Choices, room: Room, largest: Size) -> Result<Setup, SetupError> {
        let is_upright = room == Room::UPRIGHT_SCREEN;
        match self {
            Self::Entry(entry) => Setup::of_entry(choices, entry, room),
            Self::File(document) => Setup::resolve(choices, (**document).clone(), room),
            Self::Soup => Setup::resolve(choices, Document::default(), room),
            Self::Figure(figures) => {
                let cells = &figures[usize::from(is_upright)];
                // No copy of it shall be in sight, whatever the screen's shape.
                let side = (4 * cells.size().width.max(cells.size().height))
                    .max(128)
                    .min(largest.cells().isqrt() as u32);
                let document = Document::of_pattern(cells, choices.rule.unwrap_or_default());
                let sides = choices
                    .sides
                    .or(Some([Some(side & !1); 2]).filter(|_| choices.topology != Some(Topology::Plane)));
                Setup::resolve(Choices { sides, ..choices }, document, room)
            }
        }
    }
}
