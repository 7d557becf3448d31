//! One scene of the playlist, as the file describes it.

use std::path::{Path, PathBuf};

use glam::DVec2;

use super::fault::{Cause, Result, refused};
use super::reader::{Table, Value};
use super::words::Words;
use super::{lettering, picture};
use crate::app::{Choices, Content, Room, Setup, SetupError};
use crate::census::{self, Identity};
use crate::formats::{self, Document};
use crate::library::{self, Entry};
use crate::life::{Edge, Pattern, Point, Rule, Size, Soup, Symmetry};
use crate::text::Language;

const DEFAULT_SECONDS: f64 = 30.0;
const DEFAULT_GENERATIONS_PER_SECOND: u32 = 10;
/// A text or a picture has to be seen before it comes to life.
const FIGURE_HOLD_SECONDS: f64 = 4.0;
/// The most cells that one takes, unless a `size` is given.
const FIGURE_ROOM: Size = Size::new(250, 140);
/// The characters in a line of a text, on a lying and on an upright screen.
const COLUMNS: [usize; 2] = [16, 8];

#[derive(Clone, Debug)]
pub struct Scene {
    pub setup: Setup,
    /// For an upright screen, unless the file has fixed what that would change.
    pub upright_setup: Option<Setup>,
    pub has_fixed_seed: bool,
    /// Whether it is a text or a picture, which the camera begins with.
    pub is_figure: bool,
    /// So many pass before it is seen.
    pub generations: u64,
    pub generations_per_second: f64,
    pub hold_seconds: f64,
    /// How long it runs after that.
    pub seconds: f64,
    pub has_trails: bool,
    /// In order of time. With none, the camera drifts.
    pub shots: Vec<Shot>,
    /// The cells that the camera rides along in a generation.
    pub ride: Option<DVec2>,
    pub names_objects: bool,
    pub title: Words,
    pub caption: Words,
}

/// A stop of the camera.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub second: f64,
    /// The cell in the middle of the screen, counted from the field's centre.
    pub cell: Point,
    /// How many cells are seen along the screen's shorter side.
    pub span_cells: f64,
}

/// What a scene needs to know of the rest of the file.
pub(super) struct Surroundings<'a> {
    pub folder: &'a Path,
    pub largest: Size,
    /// That of the scenes, and all that a visitor can choose.
    pub language: Language,
    pub languages: &'a [Language],
    /// The files that it reads are added here.
    pub sources: &'a mut Vec<PathBuf>,
}

/// Where a scene's cells come from.
enum Source {
    Entry(&'static Entry),
    File(Box<Document>),
    Soup,
    /// For a lying and for an upright screen.
    Figure([Pattern; 2]),
}

impl Scene {
    pub(super) fn read(mut table: Table, around: &mut Surroundings) -> Result<Self> {
        let rule = table
            .get("rule", |it| library::parse_rule(it.text()?).map_err(|error| it.fault(refused(error))))?;
        let size = table.get("size", |it| it.parsed(r#""160x90""#, Size::parse))?;
        let density = table.get("random", |it| it.number(0.0..=1.0))?;
        let mut sources = Source::read(&mut table, rule, size, around)?;
        sources.extend(density.map(|_| Source::Soup));
        let seed = table.get("seed", |it| it.whole(0..=u64::MAX))?;
        let symmetries = Symmetry::ALL.map(|symmetry| (symmetry.to_string(), symmetry));
        let symmetry = table.get("symmetry", |it| it.word(r#""C2", "C4", "D2", "D4", "D8""#, symmetries))?;
        let edges = [("wall", Edge::Wall), ("torus", Edge::Torus)];
        let edge = table.get("edge", |it| it.word(r#""wall", "torus""#, edges))?;
        let generations = table.get("generations", |it| it.whole(0..=100_000))?.unwrap_or(0);
        let speed = table.get("speed", |it| it.number(0.1..=10_000.0))?;
        let hold_seconds = table.get("hold_seconds", |it| it.number(0.0..=3600.0))?;
        let seconds = table.get("seconds", |it| it.number(2.0..=3600.0))?;
        let [trails, follow, names] =
            ["trails", "follow", "name_objects"].map(|key| Ok(table.get(key, Value::flag)? == Some(true)));
        let (has_trails, follows, names_objects) = (trails?, follow?, names?);
        let shots = table.get("camera", shots)?.unwrap_or_default();
        let [title, caption] =
            ["title", "caption"].map(|key| table.get(key, |it| Words::read(it, around.languages)));
        table.finish()?;

        let [source] = <[_; 1]>::try_from(sources).map_err(|_| table.fault(Cause::NotOneSource))?;
        let soup =
            |density| Soup { density, seed: seed.unwrap_or(0), symmetry: symmetry.unwrap_or_default() };
        let choices = Choices {
            sides: size.map(|size| [Some(size.width), Some(size.height)]),
            edge: edge.or(follows.then_some(Edge::Torus)),
            rule,
            soup: density.map(soup),
        };
        let largest = around.largest;
        let setup =
            source.setup(choices, Setup::SCREEN, largest).map_err(|error| table.fault(refused(error)))?;
        if setup.grid.size.cells() > largest.cells() {
            return Err(table.fault(Cause::SceneTooLarge { size: setup.grid.size, largest }));
        }
        if names_objects {
            census::check_rule(setup.rule).map_err(|error| table.fault(refused(error)))?;
        }
        let ride =
            follows.then(|| velocity(&setup).ok_or_else(|| table.fault(Cause::NoSpaceship))).transpose()?;
        let (entry, is_figure) = (setup.entry, matches!(source, Source::Figure(_)));
        // A seed must give the same field everywhere, and another rule may not be alike in all directions.
        let is_free =
            size.is_none() && shots.is_empty() && seed.is_none() && entry.and(rule).is_none() && !follows;
        let upright_setup =
            is_free.then(|| source.setup(choices, Setup::UPRIGHT_SCREEN, largest).ok()).flatten();
        let own_speed = entry.map_or(DEFAULT_GENERATIONS_PER_SECOND, |entry| entry.generations_per_second);
        let own_words = |words: fn(&Entry, Language) -> String| {
            entry.map(|entry| Words::of(around.languages, |lang| words(entry, lang))).unwrap_or_default()
        };
        Ok(Self {
            setup,
            upright_setup: upright_setup.filter(|setup| setup.grid.size.cells() <= largest.cells()),
            has_fixed_seed: seed.is_some(),
            is_figure,
            generations,
            generations_per_second: speed.unwrap_or(own_speed.into()),
            hold_seconds: hold_seconds.unwrap_or(if is_figure { FIGURE_HOLD_SECONDS } else { 0.0 }),
            seconds: seconds.unwrap_or(DEFAULT_SECONDS),
            has_trails,
            shots,
            ride,
            names_objects,
            title: title?.unwrap_or_else(|| own_words(Entry::name)),
            caption: caption?.unwrap_or_else(|| own_words(Entry::line)),
        })
    }

    /// How long it is shown, if all goes as planned.
    pub fn length_seconds(&self) -> f64 {
        self.hold_seconds + self.seconds
    }

    /// The field for one showing.
    pub fn fresh_setup(&self, is_upright: bool) -> Setup {
        let mut setup = self.upright_setup.as_ref().filter(|_| is_upright).unwrap_or(&self.setup).clone();
        setup.notes.clear();
        if let (Content::Soup(soup), false) = (&mut setup.content, self.has_fixed_seed) {
            soup.seed = Setup::fresh_seed();
        }
        setup
    }
}

impl Source {
    /// All that the table names, but for a soup.
    fn read(
        table: &mut Table,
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
                .ok_or_else(|| it.fault(Cause::UnknownPattern(name.into())))
        })?;
        let file = table.get("file", |it| {
            let document = formats::read_file_for(&path(it)?, formats::Fallback { rule, has_grid: false });
            document.map(|document| Self::File(document.into())).map_err(|error| it.fault(refused(error)))
        })?;
        let text = table.get("text", |it| {
            let words = Words::read(it, around.languages)?;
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

    fn setup(&self, choices: Choices, room: Room, largest: Size) -> Result<Setup, SetupError> {
        let is_upright = room == Setup::UPRIGHT_SCREEN;
        let sized = |size: Option<Size>| Choices {
            sides: choices.sides.or(size.map(|size| [Some(size.width), Some(size.height)])),
            ..choices
        };
        match self {
            // A scene ends long before gliders need the room beyond the view.
            Self::Entry(entry) => Setup::of_entry(sized(entry.display(is_upright).view), entry, room),
            // On a torus a pattern would run into its own gliders.
            Self::File(document) => {
                let edge = choices.edge.or(document.grid.is_none().then_some(Edge::Wall));
                Setup::resolve(Choices { edge, ..choices }, (**document).clone(), room)
            }
            Self::Soup => Setup::resolve(choices, Document::default(), room),
            Self::Figure(figures) => {
                let cells = figures[usize::from(is_upright)].clone();
                // No copy of it shall be in sight, whatever the screen's shape.
                let side = (4 * cells.size().width.max(cells.size().height))
                    .max(128)
                    .min(largest.cells().isqrt() as u32);
                let document = Document::of_pattern(cells, choices.rule.unwrap_or_default());
                Setup::resolve(sized(Some(Size::square(side & !1))), document, room)
            }
        }
    }
}

/// That of the scene's cells, if they are one spaceship.
fn velocity(setup: &Setup) -> Option<DVec2> {
    let Content::Pattern { pattern, .. } = &setup.content else { return None };
    let Ok(Identity::Object(ship)) = census::identify_whole(pattern, setup.rule) else { return None };
    (ship.shift != Point::ZERO).then(|| ship.shift.as_dvec2() / f64::from(ship.species.period()))
}

fn shots(value: &Value) -> Result<Vec<Shot>> {
    const EXAMPLE: &str = "[{ second = 0, cells = 90 }, { second = 20, cells = 40, x = 10, y = -5 }]";
    let shot = |mut table: Table| {
        let second = table.get("second", |it| it.number(0.0..=3600.0))?;
        let span_cells = table.get("cells", |it| it.number(4.0..=100_000.0))?;
        let [x, y] = ["x", "y"].map(|key| table.get(key, |it| it.whole(-100_000..=100_000)));
        table.finish()?;
        let (second, span_cells) = second.zip(span_cells).ok_or_else(|| value.unlike(EXAMPLE))?;
        Ok(Shot { second, span_cells, cell: Point::new(x?.unwrap_or(0), y?.unwrap_or(0)) })
    };
    let mut shots = value.tables(EXAMPLE)?.into_iter().map(shot).collect::<Result<Vec<_>, _>>()?;
    shots.sort_by(|a, b| a.second.total_cmp(&b.second));
    Ok(shots)
}
