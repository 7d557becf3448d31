//! The exhibit's file. assets/exhibit holds the defaults and explains the keys.

mod exit;
mod fault;
mod hours;
mod lettering;
mod logo;
mod machines;
mod mend;
mod offer;
mod palette;
mod picture;
mod reader;
mod scene;
mod source;
mod stops;
#[cfg(test)]
mod tests;
mod words;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

pub use exit::{Chord, Exit};
pub use fault::ConfigError;
use fault::{ConfigCause, ConfigFault, Result};
use hours::Hours;
pub use logo::Logo;
use reader::{TomlTable, Value};
pub use scene::Scene;
use source::Surroundings;
pub use stops::{Cue, EXPLAINING_SECONDS, Shot};
pub use words::SceneText;

use crate::app::{Lock, Settings};
use crate::formats;
use crate::life::Size;
use crate::text::Language;
use crate::view::{Look, Palette, Rgb};

const GERMAN_SETTINGS: &str = include_str!("../../../assets/exhibit/settings.de.toml");
const ENGLISH_SETTINGS: &str = include_str!("../../../assets/exhibit/settings.en.toml");
const SCENES: &str = include_str!("../../../assets/exhibit/scenes.toml");

/// The library's patterns need this much.
const SMALLEST_LIMIT_CELLS: u64 = 512 * 512;

#[derive(Clone, Debug, Default)]
pub struct Config {
    /// `None` stands for the system's.
    pub language: Option<Language>,
    pub says_du: bool,
    pub flags: Flags,
    pub title: SceneText,
    pub invitation: Option<SceneText>,
    pub palette: Palette,
    /// That of the controls.
    pub accent: Option<Rgb>,
    pub logo: Option<Arc<Logo>>,
    /// Each of the file's colours that is too red, and what is shown in its place.
    pub paled: Vec<[Rgb; 2]>,
    /// With none, it is always open.
    pub hours: Option<Hours>,
    pub statistics: Option<PathBuf>,
    pub idle: Duration,
    pub idle_without_game: Duration,
    pub countdown: Duration,
    pub monitor: Option<MonitorChoice>,
    pub shortest_frame: Duration,
    pub text_scale: f64,
    pub lock: Lock,
    pub exit: Exit,
    /// Never empty.
    pub scenes: Vec<Scene>,
    /// The file itself if there is one, and then all that it names to be read.
    pub sources: Vec<PathBuf>,
}

/// What the command line has chosen, which beats the file.
#[derive(Clone, Copy, Debug, Default)]
pub struct Flags {
    pub language: Option<Language>,
    pub du: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MonitorChoice {
    Number(u32),
    Name(String),
}

impl Config {
    /// The defaults as a file, with comments in this language.
    pub fn default_file(lang: Language) -> String {
        format!("{}\n{SCENES}", if lang.is_german() { GERMAN_SETTINGS } else { ENGLISH_SETTINGS })
    }

    /// The defaults, with the file's keys laid over them if there is a file.
    pub fn load(path: Option<&Path>, flags: Flags) -> Result<Self, ConfigError> {
        let name = path.unwrap_or(Path::new("exhibit.toml"));
        let text = path
            .map(formats::read_text)
            .transpose()
            .map_err(|error| ConfigError::Unreadable(error.into()))?;
        let mut config = Self::read(&text.unwrap_or_default(), name.parent().unwrap_or(name), flags)
            .map_err(|fault| ConfigError::Faulty { path: name.into(), fault })?;
        config.sources.splice(..0, path.map(Path::to_owned));
        Ok(config)
    }

    #[cfg(test)]
    pub fn parse(text: &str, folder: &Path) -> Result<Self> {
        Self::read(text, folder, Flags::default())
    }

    /// `folder` is where the files that it names are looked for.
    fn read(text: &str, folder: &Path, flags: Flags) -> Result<Self> {
        Self::read_keys(text, folder, flags).map_err(|fault| match &fault.cause {
            ConfigCause::UnknownKey { key, .. } => match Self::home_of(key) {
                Some(table) => {
                    ConfigFault { cause: ConfigCause::Misplaced { key: key.clone(), table }, ..fault }
                }
                None => fault,
            },
            _ => fault,
        })
    }

    /// The table that knows a key. Each is asked with a value that no key takes, so there is no list to keep up.
    fn home_of(key: &str) -> Option<&'static str> {
        // Two letters are more likely a language than a weekday, as in `title.fr`.
        if key.len() == 2 {
            return None;
        }
        let key = toml::Value::from(key);
        ["", "[[scene]]", "[exit]", "[offer]", "[hours]", "[palette]", "[[scene.camera]]"].into_iter().find(
            |table| {
                let above = if table.contains('.') { "[[scene]]" } else { "" };
                let outcome = Self::read_keys(
                    &format!("{above}\n{table}\n{key} = []"),
                    Path::new(""),
                    Flags::default(),
                );
                !matches!(
                    outcome,
                    Err(ConfigFault {
                        cause: ConfigCause::UnknownKey { .. }
                            | ConfigCause::Syntax(_)
                            | ConfigCause::Mended(_),
                        ..
                    })
                )
            },
        )
    }

    fn read_keys(text: &str, folder: &Path, flags: Flags) -> Result<Self> {
        let mut config = Self { flags, ..Self::default() };
        config.take_keys(ENGLISH_SETTINGS, folder)?;
        let (scenes, largest) = (config.take_keys(text, folder)?, config.lock.largest_field);
        let languages: Vec<_> = config.lock.languages().map(|it| it.with_du(config.settings().du)).collect();
        let (language, sources) = (config.settings().language, &mut config.sources);
        let mut around = Surroundings { folder, largest, language, languages: &languages, sources };
        config.scenes = match scenes {
            Some(scenes) => {
                scenes.into_iter().map(|scene| Scene::read(scene, &mut around)).collect::<Result<_>>()?
            }
            // A weak computer leaves out the built-in scenes that it cannot afford.
            None => {
                let scenes = TomlTable::parse(SCENES)?.get("scene", |it| it.tables("[[scene]]"))?;
                scenes
                    .into_iter()
                    .flatten()
                    .filter_map(|scene| Scene::read(scene, &mut around).ok())
                    .collect()
            }
        };
        Ok(config)
    }

    /// Returns the scenes, which can be read only when all else is known.
    fn take_keys<'a>(&mut self, text: &'a str, folder: &Path) -> Result<Option<Vec<TomlTable<'a>>>> {
        let mut file = TomlTable::parse(text)?;
        let seconds = |value: &Value| value.whole(1..=86_400).map(Duration::from_secs);
        self.take_texts(&mut file, folder)?;
        file.set("palette", &mut self.palette, |it| palette::read(it, &mut self.paled))?;
        file.set("accent", &mut self.accent, |it| palette::read_colour(it).map(Some))?;
        file.set("logo", &mut self.logo, |it| {
            let path = it.path(folder).inspect(|path| self.sources.push(path.clone()))?;
            Logo::read(&path).map(|logo| Some(logo.into())).map_err(|cause| it.fault(cause))
        })?;
        file.set("hours", &mut self.hours, |it| Hours::read(it).map(Some))?;
        file.set("statistics", &mut self.statistics, |it| statistics(it, folder).map(Some))?;
        file.set("idle_seconds", &mut self.idle, seconds)?;
        file.set("idle_seconds_without_game", &mut self.idle_without_game, seconds)?;
        file.set("countdown_seconds", &mut self.countdown, seconds)?;
        file.set("monitor", &mut self.monitor, |it| MonitorChoice::read(it).map(Some))?;
        let frame_time = |it: &Value| Ok(Duration::from_secs(1) / it.whole(1..=240)?);
        file.set("frames_per_second", &mut self.shortest_frame, frame_time)?;
        file.set("text_size", &mut self.text_scale, |it| it.number(0.5..=4.0))?;
        file.set("largest_field", &mut self.lock.largest_field, |it| {
            let is_enough = |size: &Size| size.cells() >= SMALLEST_LIMIT_CELLS;
            it.parsed(r#""512x512", "4096x4096""#, |text| Size::parse(text).filter(is_enough))
        })?;
        if let Some(exit) = file.get("exit", |it| it.table("[exit]"))? {
            self.exit.take_keys(exit)?;
        }
        if let Some(table) = file.get("offer", |it| it.table("[offer]"))? {
            offer::read(table, &mut self.lock)?;
        }
        let scenes = file.get("scene", |it| it.tables("[[scene]]"))?;
        file.finish().map(|()| scenes)
    }

    fn take_texts(&mut self, file: &mut TomlTable, folder: &Path) -> Result<()> {
        let third = file.get("translations", |it| words::translation(it, folder, &mut self.sources))?;
        self.lock.third_language = third;
        let language = |text: &str| {
            Language::from_locale(text).or(third.filter(|third| third.code().eq_ignore_ascii_case(text)))
        };
        file.set("language", &mut self.language, |it| it.parsed(r#""de", "en""#, language).map(Some))?;
        file.set("du", &mut self.says_du, Value::flag)?;
        let languages: Vec<_> = self.lock.languages().collect();
        file.set("title", &mut self.title, |it| SceneText::read(it, &languages))?;
        file.set("invitation", &mut self.invitation, |it| SceneText::read(it, &languages).map(Some))
    }

    /// What every visitor starts with.
    pub fn settings(&self) -> Settings {
        let default = Settings::default();
        Settings {
            language: self.flags.language.or(self.language).unwrap_or(default.language),
            du: self.says_du || self.flags.du,
            text_scale: self.text_scale as f32,
            look: Look { palette: self.palette, ..default.look },
            ..default
        }
    }
}

/// The extension keeps a slip of the pen from adding rows to a file of another kind.
fn statistics(value: &Value, folder: &Path) -> Result<PathBuf> {
    let path = value.path(folder)?;
    let is_table = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv"));
    if is_table { Ok(path) } else { Err(value.unlike(r#""visits.csv""#)) }
}

impl MonitorChoice {
    fn read(value: &Value) -> Result<Self> {
        match value.text() {
            Ok(name) => Ok(name.parse().map_or_else(|_| Self::Name(name.into()), Self::Number)),
            Err(_) => value.whole(1..=64).map(Self::Number),
        }
    }

    pub fn is(&self, number: u32, name: Option<&str>) -> bool {
        match self {
            Self::Number(wanted) => *wanted == number,
            Self::Name(wanted) => name.is_some_and(|name| name.eq_ignore_ascii_case(wanted)),
        }
    }
}
