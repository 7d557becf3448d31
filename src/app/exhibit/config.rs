//! The exhibit's file. assets/exhibit.toml holds the defaults and explains the keys.

use std::path::Path;
use std::time::Duration;

use super::fault::{ConfigError, Result};
use super::reader::{Table, Value};
use super::scene::Scene;
use crate::app::{Lock, Panel, Settings, Tool};
use crate::formats;
use crate::life::Size;
use crate::text::Language;

const PANELS: [(&str, Panel); 10] = [
    ("patterns", Panel::Patterns),
    ("rules", Panel::Rules),
    ("field", Panel::Field),
    ("look", Panel::Look),
    ("settings", Panel::Settings),
    ("population", Panel::Population),
    ("guide", Panel::Guide),
    ("explainer", Panel::Explainer),
    ("nim", Panel::Nim),
    ("duel", Panel::Duel),
];
const TOOLS: [(&str, Tool); 2] = [("lens", Tool::Lens), ("select", Tool::Select)];

/// The library's patterns need this much.
const SMALLEST_LIMIT_CELLS: u64 = 512 * 512;

#[derive(Clone, Debug, Default)]
pub struct Config {
    /// `None` stands for the system's.
    pub language: Option<Language>,
    pub idle: Duration,
    pub countdown: Duration,
    pub monitor: Option<Monitor>,
    pub shortest_frame: Duration,
    pub text_scale: f64,
    pub lock: Lock,
    pub exit: Exit,
    /// Never empty.
    pub scenes: Vec<Scene>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Monitor {
    Number(u32),
    Name(String),
}

/// The ways out of the exhibit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Exit {
    pub keys: Option<Chord>,
    pub pin: Option<String>,
    pub has_button: bool,
}

/// A key with the modifiers that must be held.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chord {
    pub ctrl: bool,
    pub alt: bool,
    pub shift: bool,
    /// A capital letter, a digit, or `F1` to `F12`.
    pub key: String,
}

impl Config {
    pub const DEFAULT_FILE: &str = include_str!("../../../assets/exhibit.toml");

    /// The defaults, with the file's keys laid over them if there is a file.
    pub fn load(path: Option<&Path>) -> Result<Self, ConfigError> {
        let name = path.unwrap_or(Path::new("exhibit.toml"));
        let unreadable = |error: std::io::Error| ConfigError::Unreadable { path: name.into(), error };
        let bytes =
            path.map(crate::platform::files::read).transpose().map_err(unreadable)?.unwrap_or_default();
        // Notepad also saves in other encodings than UTF-8. What is no text at all fails as TOML.
        let recoded = str::from_utf8(&bytes).is_err().then(|| formats::decode_text(&bytes).ok()).flatten();
        let text = recoded.unwrap_or_else(|| String::from_utf8_lossy(&bytes));
        Self::parse(&text, name.parent().unwrap_or(name))
            .map_err(|fault| ConfigError::Faulty { path: name.into(), fault })
    }

    /// `folder` is where the scenes' files are looked for.
    pub fn parse(text: &str, folder: &Path) -> Result<Self> {
        let mut config = Self::default();
        config.take_keys(Self::DEFAULT_FILE, folder)?;
        config.take_keys(text, folder)?;
        Ok(config)
    }

    fn take_keys(&mut self, text: &str, folder: &Path) -> Result<()> {
        let mut file = Table::parse(text)?;
        let seconds = |value: &Value| value.whole(1..=86_400).map(Duration::from_secs);
        let language = |it: &Value| it.parsed(r#""de", "en""#, Language::from_locale).map(Some);
        file.set("language", &mut self.language, language)?;
        file.set("idle_seconds", &mut self.idle, seconds)?;
        file.set("countdown_seconds", &mut self.countdown, seconds)?;
        file.set("monitor", &mut self.monitor, |it| Monitor::read(it).map(Some))?;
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
        if let Some(offer) = file.get("offer", |it| it.table("[offer]"))? {
            self.take_offer(offer)?;
        }
        let largest = self.lock.largest_field;
        let scenes = file.get("scene", |it| it.tables("[[scene]]"))?;
        file.finish()?;
        match scenes {
            Some(scenes) => {
                let read = |scene| Scene::read(scene, folder, largest);
                self.scenes = scenes.into_iter().map(read).collect::<Result<_, _>>()?;
            }
            // A weak computer leaves out the built-in scenes that it cannot afford.
            None => self.scenes.retain(|scene| scene.setup.grid.size.cells() <= largest.cells()),
        }
        Ok(())
    }

    fn take_offer(&mut self, mut offer: Table) -> Result<()> {
        let mut is_hidden = |key| Ok(offer.get(key, Value::flag)? == Some(false));
        for (key, panel) in PANELS {
            self.lock.hidden_panels.extend(is_hidden(key)?.then_some(panel));
        }
        for (key, tool) in TOOLS {
            self.lock.hidden_tools.extend(is_hidden(key)?.then_some(tool));
        }
        offer.finish()
    }

    /// What every visitor starts with.
    pub fn settings(&self) -> Settings {
        let default = Settings::default();
        let language = self.language.unwrap_or(default.language);
        Settings { language, text_scale: self.text_scale as f32, ..default }
    }
}

impl Monitor {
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

impl Exit {
    pub const MOST_PIN_DIGITS: usize = 8;

    fn take_keys(&mut self, mut table: Table) -> Result<()> {
        fn or_none<T>(parse: fn(&str) -> Option<T>) -> impl Fn(&str) -> Option<Option<T>> {
            move |text| if text.is_empty() { Some(None) } else { parse(text).map(Some) }
        }
        let pin = |text: &str| {
            let is_pin = (4..=Self::MOST_PIN_DIGITS).contains(&text.len())
                && text.bytes().all(|byte| byte.is_ascii_digit());
            is_pin.then(|| text.to_owned())
        };
        table.set("keys", &mut self.keys, |it| it.parsed(r#""Ctrl+Shift+F9", """#, or_none(Chord::parse)))?;
        table.set("pin", &mut self.pin, |it| it.parsed(r#""4711", "20261970", """#, or_none(pin)))?;
        table.set("button", &mut self.has_button, Value::flag)?;
        table.finish()
    }
}

impl Chord {
    fn parse(text: &str) -> Option<Self> {
        let text = text.to_uppercase().replace(' ', "");
        let (modifiers, key) = text.rsplit_once('+')?;
        let mut chord = Self { key: key.into(), ..Self::default() };
        for modifier in modifiers.split('+') {
            match modifier {
                "CTRL" | "STRG" => chord.ctrl = true,
                "ALT" => chord.alt = true,
                "SHIFT" | "UMSCHALT" => chord.shift = true,
                _ => return None,
            }
        }
        let is_character = matches!(key.as_bytes(), [byte] if byte.is_ascii_alphanumeric());
        (is_character || (1..=12).any(|number| key == format!("F{number}"))).then_some(chord)
    }
}
