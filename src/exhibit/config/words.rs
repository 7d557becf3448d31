//! The curator's own texts, and the language that they add.

use std::path::{Path, PathBuf};

use super::fault::{ConfigCause, Result, refused};
use super::reader::{Value, line_at};
use crate::formats;
use crate::platform::files;
use crate::text::{Language, Translation};

/// A text by the codes of its languages.
#[derive(Clone, Debug, Default)]
pub struct SceneText(Vec<(&'static str, String)>);

impl SceneText {
    pub fn of(languages: &[Language], text: impl Fn(Language) -> String) -> Self {
        Self(languages.iter().map(|&lang| (lang.code(), text(lang))).collect())
    }

    /// For a language that it lacks, English stands in, or else any other.
    pub fn get(&self, lang: Language) -> &str {
        let find = |lang: Language| self.0.iter().find(|(code, _)| *code == lang.code());
        find(lang).or(find(Language::En)).or(self.0.first()).map_or("", |(_, text)| text)
    }

    /// One text for all languages, or a table.
    pub(super) fn read(value: &Value, languages: &[Language]) -> Result<Self> {
        if let Ok(text) = value.text() {
            return Ok(Self::of(&[Language::En], |_| text.into()));
        }
        let (mut table, mut words) = (value.table(r#""...", { de = "...", en = "..." }"#)?, Self::default());
        for code in languages.iter().map(|lang| lang.code()) {
            words.0.extend(table.get(code, |it| Ok((code, it.text()?.to_owned())))?);
        }
        table.finish()?;
        Ok(words)
    }
}

/// The language in a folder of Fluent files, which is named after it. What is read is added to `sources`.
pub fn translation(value: &Value, base: &Path, sources: &mut Vec<PathBuf>) -> Result<Language> {
    let folder = value.path(base)?;
    let mut paths = files::list(&folder);
    paths.retain(|path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ftl")));
    paths.sort();
    if paths.is_empty() {
        return Err(value.fault(ConfigCause::NoTranslations(folder)));
    }
    let mut source = String::new();
    for path in &paths {
        let text = formats::read_text(path).map_err(|error| value.fault(refused(error)))?;
        if let Some(offset) = Translation::first_fault(&text) {
            return Err(
                value.fault(ConfigCause::NotFluent { path: path.clone(), line: line_at(&text, offset) })
            );
        }
        source += &(text + "\n");
    }
    let code = folder.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_new = Language::from_locale(&code).is_none();
    sources.extend(paths.into_iter().chain([folder]));
    let translation = is_new.then(|| Translation::new(&code, source)).flatten();
    translation.map(Language::Third).ok_or_else(|| value.unlike(r#""fr", "texts/pl""#))
}
