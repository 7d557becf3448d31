//! One scene of the playlist, as the file describes it.

use std::path::Path;
use std::sync::Arc;

use super::fault::{Cause, Result};
use super::reader::{Table, Value};
use crate::app::{Choices, Content, Room, Setup};
use crate::formats::{self, Document};
use crate::library::{self, Entry};
use crate::life::{Edge, Point, Size, Soup};
use crate::text::{Describe, Language};

const DEFAULT_SECONDS: f64 = 30.0;
const DEFAULT_GENERATIONS_PER_SECOND: u32 = 10;

#[derive(Clone, Debug)]
pub struct Scene {
    pub setup: Setup,
    /// For an upright screen, unless the file has fixed what that would change.
    pub upright_setup: Option<Setup>,
    pub has_fixed_seed: bool,
    pub generations_per_second: f64,
    pub seconds: f64,
    pub has_trails: bool,
    /// In order of time. With none, the camera drifts in from the whole field.
    pub shots: Vec<Shot>,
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

/// A text in each of [`Language::ALL`].
#[derive(Clone, Debug, Default)]
pub struct Words([String; 2]);

impl Scene {
    pub(super) fn read(mut table: Table, folder: &Path, largest: Size) -> Result<Self> {
        let entry = table.get("pattern", entry)?;
        let rule = table
            .get("rule", |it| library::parse_rule(it.text()?).map_err(|error| it.fault(refused(error))))?;
        let fallback = formats::Fallback { rule, has_grid: false };
        let document = table.get("file", |it| {
            formats::read_file_for(&folder.join(it.text()?), fallback)
                .map_err(|error| it.fault(refused(error)))
        })?;
        let density = table.get("random", |it| it.number(0.0..=1.0))?;
        let seed = table.get("seed", |it| it.whole(0..=u64::MAX))?;
        let size = table.get("size", |it| it.parsed(r#""160x90""#, Size::parse))?;
        let edge = table.get("edge", |it| it.parsed(r#""wall", "torus""#, edge))?;
        let speed = table.get("speed", |it| it.number(0.1..=10_000.0))?;
        let seconds = table.get("seconds", |it| it.number(2.0..=3600.0))?;
        let has_trails = table.get("trails", Value::flag)?.unwrap_or(false);
        let shots = table.get("camera", shots)?.unwrap_or_default();
        let (title, caption) = (table.get("title", Words::read)?, table.get("caption", Words::read)?);
        table.finish()?;

        let choices = Choices {
            sides: size.map(|size| [Some(size.width), Some(size.height)]),
            edge,
            rule,
            soup: density.map(|density| Soup::new(density, seed.unwrap_or(0))),
        };
        let setup_for = |room: Room| match (entry, &document, density) {
            (Some(entry), None, None) => {
                // A scene ends long before gliders need the room beyond the view.
                let view = entry.display(room == Setup::UPRIGHT_SCREEN).view;
                let sides = choices.sides.or(view.map(|view| [Some(view.width), Some(view.height)]));
                Some(Setup::of_entry(Choices { sides, ..choices }, entry, room))
            }
            // On a torus a pattern would run into its own gliders.
            (None, Some(document), None) => {
                let edge = edge.or(document.grid.is_none().then_some(Edge::Wall));
                Some(Setup::resolve(Choices { edge, ..choices }, document.clone(), room))
            }
            (None, None, Some(_)) => Some(Setup::resolve(choices, Document::default(), room)),
            _ => None,
        };
        let setup = setup_for(Setup::SCREEN).ok_or_else(|| table.fault(Cause::NotOneSource))?;
        let setup = setup.map_err(|error| table.fault(refused(error)))?;
        if setup.grid.size.cells() > largest.cells() {
            return Err(table.fault(Cause::SceneTooLarge { size: setup.grid.size, largest }));
        }
        // A seed must give the same field everywhere, and another rule may not be alike in all directions.
        let is_free = size.is_none() && shots.is_empty() && seed.is_none() && entry.and(rule).is_none();
        let upright_setup = is_free.then(|| setup_for(Setup::UPRIGHT_SCREEN)?.ok()).flatten();
        let own_speed = entry.map_or(DEFAULT_GENERATIONS_PER_SECOND, |entry| entry.generations_per_second);
        let own_words = |words: fn(&Entry, Language) -> String| {
            entry.map(|entry| Words(Language::ALL.map(|lang| words(entry, lang)))).unwrap_or_default()
        };
        Ok(Self {
            setup,
            upright_setup: upright_setup.filter(|setup| setup.grid.size.cells() <= largest.cells()),
            has_fixed_seed: seed.is_some(),
            generations_per_second: speed.unwrap_or(own_speed.into()),
            seconds: seconds.unwrap_or(DEFAULT_SECONDS),
            has_trails,
            shots,
            title: title.unwrap_or_else(|| own_words(Entry::name)),
            caption: caption.unwrap_or_else(|| own_words(Entry::line)),
        })
    }

    /// The field for one showing.
    pub(super) fn fresh_setup(&self, is_upright: bool) -> Setup {
        let mut setup = self.upright_setup.as_ref().filter(|_| is_upright).unwrap_or(&self.setup).clone();
        setup.notes.clear();
        if let (Content::Soup(soup), false) = (&mut setup.content, self.has_fixed_seed) {
            soup.seed = Setup::fresh_seed();
        }
        setup
    }
}

impl Words {
    pub fn get(&self, lang: Language) -> &str {
        &self.0[lang as usize]
    }

    /// One text for both languages, or a table in which one may stand in for the other.
    fn read(value: &Value) -> Result<Self> {
        if let Ok(text) = value.text() {
            return Ok(Self([text.into(), text.into()]));
        }
        let mut table = value.table(r#""...", { de = "...", en = "..." }"#)?;
        let [de, en] = Language::ALL.map(|lang| table.get(lang.code(), |it| it.text().map(String::from)));
        let (de, en) = (de?, en?);
        table.finish()?;
        Ok(Self([de.clone().or(en.clone()), en.or(de)].map(Option::unwrap_or_default)))
    }
}

fn refused(reason: impl Describe + Send + Sync + 'static) -> Cause {
    Cause::Refused(Arc::new(reason))
}

fn entry(value: &Value) -> Result<&'static Entry> {
    let name = value.text()?;
    library::find_any(name).ok_or_else(|| value.fault(Cause::UnknownPattern(name.into())))
}

fn edge(text: &str) -> Option<Edge> {
    [("wall", Edge::Wall), ("torus", Edge::Torus)].into_iter().find(|(name, _)| *name == text).map(|it| it.1)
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
