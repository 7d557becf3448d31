//! The staff's ways out, as the file describes them.

use super::fault::Result;
use super::reader::{TomlTable, Value};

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

impl Exit {
    pub const MOST_PIN_DIGITS: usize = 8;

    pub fn has_none(&self) -> bool {
        self.keys.is_none() && self.pin.is_none() && !self.has_button
    }

    pub(super) fn take_keys(&mut self, mut table: TomlTable) -> Result<()> {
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
