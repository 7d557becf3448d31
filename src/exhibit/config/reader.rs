//! Reads a TOML file key by key, so that every complaint has its line and can be translated.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::fault::{ConfigCause, ConfigFault, Result};
use super::mend::mended;

/// A table whose keys are taken out one by one. What is left in the end is unknown.
pub struct TomlTable<'a> {
    source: &'a str,
    /// In bytes. Lines are counted only for a fault, since that takes a walk through the file.
    start: usize,
    entries: DeTable<'a>,
    known: Vec<&'static str>,
}

pub struct Value<'a> {
    source: &'a str,
    key: &'static str,
    value: Spanned<DeValue<'a>>,
}

pub fn line_at(source: &str, offset: usize) -> usize {
    1 + source.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

impl<'a> TomlTable<'a> {
    pub fn parse(source: &'a str) -> Result<Self> {
        let entries = DeTable::parse(source).map_err(|error| {
            let line = line_at(source, error.span().map_or(0, |span| span.start));
            let cause = match source.lines().nth(line - 1).and_then(mended) {
                Some(mended) => ConfigCause::Mended(mended),
                None => ConfigCause::Syntax(error.message().to_owned()),
            };
            ConfigFault { line, cause }
        })?;
        Ok(Self { source, start: 0, entries: entries.into_inner(), known: Vec::new() })
    }

    /// The value of a key that has these names, in any letter case. Messages use the first.
    pub fn take_any(&mut self, names: &[&'static str]) -> Option<Value<'a>> {
        self.known.push(names[0]);
        let is_wanted = |key: &str| names.iter().any(|name| name.eq_ignore_ascii_case(key));
        let key = self.entries.keys().find(|key| is_wanted(key.get_ref()))?.get_ref().to_string();
        self.entries.remove(key.as_str()).map(|value| Value { source: self.source, key: names[0], value })
    }

    /// The first key in the file that `parse` understands, as it is written and as it is understood, with its
    /// value. Messages call it `name`.
    pub fn take_parsed<T>(
        &mut self,
        name: &'static str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Option<(String, T, Value<'a>)> {
        let understood = self.entries.keys().filter_map(|key| Some((key, parse(key.get_ref())?)));
        let (key, parsed) = understood.min_by_key(|(key, _)| key.span().start)?;
        let key = key.get_ref().to_string();
        let value = self.entries.remove(key.as_str())?;
        Some((key, parsed, Value { source: self.source, key: name, value }))
    }

    /// Adds to the keys that a message lists as possible.
    pub fn suggest(&mut self, keys: &[&'static str]) {
        self.known.extend(keys);
    }

    /// The key's value as `convert` reads it, if the key is there.
    pub fn get<T>(
        &mut self,
        key: &'static str,
        convert: impl FnOnce(&Value<'a>) -> Result<T>,
    ) -> Result<Option<T>> {
        self.take_any(&[key]).as_ref().map(convert).transpose()
    }

    /// Like [`TomlTable::get`], into a place that holds the default.
    pub fn set<T>(
        &mut self,
        key: &'static str,
        place: &mut T,
        convert: impl FnOnce(&Value<'a>) -> Result<T>,
    ) -> Result<()> {
        if let Some(value) = self.get(key, convert)? {
            *place = value;
        }
        Ok(())
    }

    pub fn fault(&self, cause: ConfigCause) -> ConfigFault {
        ConfigFault { line: line_at(self.source, self.start), cause }
    }

    /// Refuses the first key that nobody has asked for.
    pub fn finish(&self) -> Result<()> {
        let Some(key) = self.entries.keys().min_by_key(|key| key.span().start) else { return Ok(()) };
        let (line, key) = (line_at(self.source, key.span().start), key.get_ref().to_string());
        let cause = match self.known.iter().any(|known| known.eq_ignore_ascii_case(&key)) {
            true => ConfigCause::Twice(key),
            false => ConfigCause::UnknownKey { key, known: self.known.join(", ") },
        };
        Err(ConfigFault { line, cause })
    }
}

impl<'a> Value<'a> {
    pub fn fault(&self, cause: ConfigCause) -> ConfigFault {
        ConfigFault { line: self.line(), cause }
    }

    fn line(&self) -> usize {
        line_at(self.source, self.value.span().start)
    }

    /// Refuses this value. `examples` are written as in the file.
    pub fn unlike(&self, examples: &'static str) -> ConfigFault {
        self.fault(ConfigCause::Unlike { key: self.key, examples })
    }

    pub fn flag(&self) -> Result<bool> {
        self.value.get_ref().as_bool().ok_or_else(|| self.unlike("true, false"))
    }

    pub fn text(&self) -> Result<&str> {
        self.value.get_ref().as_str().ok_or_else(|| self.fault(ConfigCause::NotText { key: self.key }))
    }

    /// A string that `parse` understands.
    pub fn parsed<T>(&self, examples: &'static str, parse: impl FnOnce(&str) -> Option<T>) -> Result<T> {
        self.text().ok().and_then(parse).ok_or_else(|| self.unlike(examples))
    }

    /// One of our own words, in any letter case.
    pub fn word<T>(
        &self,
        examples: &'static str,
        words: impl IntoIterator<Item = (impl AsRef<str>, T)>,
    ) -> Result<T> {
        let find = |text: &str| words.into_iter().find(|it| it.0.as_ref().eq_ignore_ascii_case(text.trim()));
        self.parsed(examples, find).map(|it| it.1)
    }

    /// A path that starts from `folder`, unless it is absolute.
    pub fn path(&self, folder: &Path) -> Result<PathBuf> {
        // "C:\temp\new.rle" is TOML, but has a tab and a line break in it.
        let has_escape = self.text()?.contains(char::is_control);
        match has_escape.then(|| self.source.lines().nth(self.line() - 1).and_then(mended)).flatten() {
            Some(mended) => Err(self.fault(ConfigCause::Mended(mended))),
            None => Ok(folder.join(self.text()?)),
        }
    }

    fn integer(&self) -> Option<i128> {
        let integer = self.value.get_ref().as_integer()?;
        i128::from_str_radix(integer.as_str(), integer.radix()).ok()
    }

    pub fn whole<T: TryFrom<i128> + PartialOrd + Display>(&self, range: RangeInclusive<T>) -> Result<T> {
        self.within(self.integer().and_then(|integer| integer.try_into().ok()), range, true)
    }

    pub fn number(&self, range: RangeInclusive<f64>) -> Result<f64> {
        let float = self.value.get_ref().as_float().and_then(|float| float.as_str().parse().ok());
        self.within(float.or(self.integer().map(|integer| integer as f64)), range, false)
    }

    fn within<T: PartialOrd + Display>(
        &self,
        number: Option<T>,
        range: RangeInclusive<T>,
        is_whole: bool,
    ) -> Result<T> {
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            let (least, most) = (range.start().to_string(), range.end().to_string());
            self.fault(ConfigCause::OutOfRange { key: self.key, is_whole, least, most })
        })
    }

    pub fn table(&self, example: &'static str) -> Result<TomlTable<'a>> {
        let entries = self.value.get_ref().as_table().ok_or_else(|| self.unlike(example))?.clone();
        Ok(TomlTable { source: self.source, start: self.value.span().start, entries, known: Vec::new() })
    }

    /// A list of at least one table.
    pub fn tables(&self, example: &'static str) -> Result<Vec<TomlTable<'a>>, ConfigFault> {
        let list = self.value.get_ref().as_array().filter(|list| !list.is_empty());
        let item = |value: &Spanned<DeValue<'a>>| Self { value: value.clone(), ..*self }.table(example);
        list.ok_or_else(|| self.unlike(example))?.iter().map(item).collect()
    }
}
