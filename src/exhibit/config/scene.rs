//! One scene of the playlist, as the file describes it.

use glam::DVec2;

use super::fault::{ConfigCause, Result, refused};
use super::machines::MachineKeys;
use super::reader::{TomlTable, Value};
use super::source::{SceneSource, Surroundings};
use super::stops::Stops;
use super::words::SceneText;
use crate::app::machine::build_from_life;
use crate::census::{self, Identity};
use crate::library::{self, Entry};
use crate::life::{Cells, Point, Size, Soup, Symmetry};
use crate::setup::{Choices, Content, Room, Setup, Topology};
use crate::text::Language;

const DEFAULT_SECONDS: f64 = 30.0;
const DEFAULT_GENERATIONS_PER_SECOND: u32 = 10;
/// A text or a picture has to be seen before it comes to life.
const FIGURE_HOLD_SECONDS: f64 = 4.0;
const LARGEST_SPACESHIP: Size = Size::square(4096);
/// It takes 320 GiB, which no graphics card has.
const BEYOND_ANY_DEVICE: Size = Size::square(1 << 19);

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
    /// Whether a machine sets the speed, by how close the camera is.
    pub is_paced_by_machine: bool,
    pub is_built_from_life: bool,
    pub hold_seconds: f64,
    /// How long it runs after that.
    pub seconds: f64,
    pub has_trails: bool,
    pub stops: Stops,
    /// The cells that the camera rides along in a generation.
    pub ride: Option<DVec2>,
    /// Whether the camera keeps the live cells in view.
    pub is_auto_fit: bool,
    pub names_objects: bool,
    pub title: SceneText,
    pub caption: SceneText,
}

impl Scene {
    pub(super) fn read(mut table: TomlTable, around: &mut Surroundings) -> Result<Self> {
        let rule = table.get("rule", |it| {
            let (text, folders) = (it.text()?, crate::formats::rule_folders(None, &[around.folder.into()]));
            library::parse_rule(text).or_else(|error| {
                let found = crate::formats::rule_file::find_rule(text, &folders)
                    .map_err(|error| it.fault(refused(error)))?;
                found.ok_or_else(|| it.fault(refused(crate::formats::Cause::of_rule(text, error))))
            })
        })?;
        let size = table.get("size", |it| it.parsed(r#""160x90""#, Size::parse))?;
        let density = table.get("random", |it| it.number(0.0..=1.0))?;
        let mut sources = SceneSource::read(&mut table, rule, size, around)?;
        sources.extend(density.map(|_| SceneSource::Soup));
        let seed = table.get("seed", |it| it.whole(0..=u64::MAX))?;
        let symmetries = Symmetry::ALL.map(|symmetry| (symmetry.to_string(), symmetry));
        let symmetry = table.get("symmetry", |it| it.word(r#""C2", "C4", "D2", "D4", "D8""#, symmetries))?;
        let topologies = Topology::every().map(|it| (it.name(), it));
        let topology = table.get("edge", |it| it.word(r#""wall", "torus", "plane""#, topologies))?;
        let generations = table.get("generations", |it| it.whole(0..=100_000))?.unwrap_or(0);
        let speed = table.get("speed", |it| it.number(0.1..=10_000.0))?;
        let hold_seconds = table.get("hold_seconds", |it| it.number(0.0..=3600.0))?;
        let seconds = table.get("seconds", |it| it.number(2.0..=3600.0))?;
        let [trails, follow, names] =
            ["trails", "follow", "name_objects"].map(|key| Ok(table.get(key, Value::flag)? == Some(true)));
        let (has_trails, follows, names_objects) = (trails?, follow?, names?);
        let machine_keys = MachineKeys::read(&mut table)?;
        let auto_fit = table.get("auto_fit", Value::flag)?;
        let stops = table.get("camera", |it| Stops::read(it, around.languages))?.unwrap_or_default();
        let [title, caption] =
            ["title", "caption"].map(|key| table.get(key, |it| SceneText::read(it, around.languages)));
        table.finish()?;

        let [source] = <[_; 1]>::try_from(sources).map_err(|_| table.fault(ConfigCause::NotOneSource))?;
        let soup =
            |density| Soup { density, seed: seed.unwrap_or(0), symmetry: symmetry.unwrap_or_default() };
        let choices = Choices {
            sides: size.map(|size| [Some(size.width), Some(size.height)]),
            topology,
            rule,
            soup: density.map(soup),
        };
        let largest = around.largest;
        let mut setup =
            source.setup(choices, Room::SCREEN, largest).map_err(|error| table.fault(refused(error)))?;
        machine_keys.apply(&mut setup).map_err(|cause| table.fault(cause))?;
        let is_machine = setup.machine.is_some() || machine_keys.is_built_from_life;
        if let Some(size) = setup.grid.size().filter(|size| size.cells() >= BEYOND_ANY_DEVICE.cells()) {
            return Err(table.fault(ConfigCause::SceneBeyondAnyDevice(size)));
        }
        if let Some(size) = setup.grid.size().filter(|size| size.cells() > largest.cells()) {
            return Err(table.fault(ConfigCause::SceneTooLarge { size, largest }));
        }
        if !stops.explained.is_empty() && setup.rule.automaton.is_some() {
            return Err(table.fault(ConfigCause::NotExplained));
        }
        if names_objects {
            census::check_rule(setup.rule).map_err(|error| table.fault(refused(error)))?;
        }
        let ride = follows
            .then(|| velocity(&setup).ok_or_else(|| table.fault(ConfigCause::NoSpaceship)))
            .transpose()?;
        let (entry, is_figure) = (setup.entry, matches!(source, SceneSource::Figure(_)));
        // A seed must give the same field everywhere, and another rule may not be alike in all directions.
        let is_free = size.is_none()
            && stops.shots.is_empty()
            && seed.is_none()
            && entry.and(rule).is_none()
            && !follows
            && !is_machine;
        let upright_setup =
            is_free.then(|| source.setup(choices, Room::UPRIGHT_SCREEN, largest).ok()).flatten();
        let own_speed = entry.map_or(DEFAULT_GENERATIONS_PER_SECOND, |entry| entry.generations_per_second);
        let own_words = |words: fn(&Entry, Language) -> String| {
            entry.map(|entry| SceneText::of(around.languages, |lang| words(entry, lang))).unwrap_or_default()
        };
        let has_camera = !stops.shots.is_empty() || follows || is_figure || names_objects || is_machine;
        Ok(Self {
            is_auto_fit: auto_fit.unwrap_or(!setup.grid.is_bounded() && !has_camera),
            setup,
            upright_setup: upright_setup
                .filter(|setup| setup.grid.size().is_none_or(|size| size.cells() <= largest.cells())),
            has_fixed_seed: seed.is_some(),
            is_paced_by_machine: is_machine && speed.is_none(),
            is_built_from_life: machine_keys.is_built_from_life,
            is_figure,
            generations,
            generations_per_second: speed.unwrap_or(own_speed.into()),
            hold_seconds: hold_seconds
                .unwrap_or(if is_figure { FIGURE_HOLD_SECONDS } else { 0.0 })
                .max(stops.least_hold_seconds()),
            seconds: seconds.unwrap_or(DEFAULT_SECONDS),
            has_trails,
            stops,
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
        if let (Content::Soup(soup, _), false) = (&mut setup.content, self.has_fixed_seed) {
            soup.seed = Setup::fresh_seed();
        }
        if !self.is_built_from_life {
            return setup;
        }
        let cells = match setup.content {
            Content::Cells(ref cells) => cells.clone(),
            Content::Soup(soup, size) => Cells::centred(&soup.pattern(size, setup.rule.family)),
        };
        // Only a soup that came out empty can be refused by now.
        build_from_life(&cells, setup.rule).map_or(setup, |(life, _)| Setup::of_machine(life))
    }
}

/// That of the scene's cells, if they are one spaceship.
fn velocity(setup: &Setup) -> Option<DVec2> {
    let Content::Cells(cells) = &setup.content else { return None };
    let pattern =
        &Some(cells.bounds()).filter(|it| it.fits_in(LARGEST_SPACESHIP)).map(|it| cells.read(it))?;
    let Ok(Identity::Object(ship)) = census::identify_whole(pattern, setup.rule) else { return None };
    (ship.shift != Point::ZERO).then(|| ship.shift.as_dvec2() / f64::from(ship.species.period()))
}
