//! A further language, from Fluent files that are read at run time.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};
use std::{fmt, hash, ptr};

use fluent_bundle::FluentResource;
use fluent_syntax::ast::Entry;
use unic_langid::LanguageIdentifier;

use super::bundle::{self, Bundle, Digits};

/// The English of all that a visitor of the exhibit can meet.
pub const VISITORS_TEXTS: &str = include_str!(concat!(env!("OUT_DIR"), "/visitors.ftl"));

/// A [`Language`](super::Language) is copied freely, so translations stay for good. Equal ones are kept once.
static KEPT: Mutex<Vec<&'static Translation>> = Mutex::new(Vec::new());

pub struct Translation {
    code: String,
    source: String,
    pub(super) bundle: Bundle,
}

impl Translation {
    /// `None` if `code` is no language tag. What `source` lacks is English.
    pub fn new(code: &str, source: String) -> Option<&'static Self> {
        let is_short = |locale: &LanguageIdentifier| locale.language.as_str().len() <= 3;
        let locale = code.parse().ok().filter(is_short)?;
        let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = kept.iter().find(|it| it.code == code && it.source == source) {
            return Some(known);
        }
        // Without a name of its own, its button would say "English".
        let name = format!("ui-language-name = {}", code.to_uppercase());
        let bundle = bundle::new(locale, Digits::Spaced, &[bundle::ENGLISH, &name, &source]);
        kept.push(Box::leak(Box::new(Self { code: code.into(), source, bundle })));
        kept.last().copied()
    }

    /// The offset of the first thing in `source` that is not Fluent.
    pub fn first_fault(source: &str) -> Option<usize> {
        let (_, errors) = FluentResource::try_new(source.to_owned()).err()?;
        errors.first().map(|error| error.slice.as_ref().unwrap_or(&error.pos).start)
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    /// The keys of [`VISITORS_TEXTS`] that it lacks.
    pub fn missing(&self) -> Vec<String> {
        keys(VISITORS_TEXTS).difference(&keys(&self.source)).map(|&key| key.to_owned()).collect()
    }
}

fn keys(source: &str) -> BTreeSet<&str> {
    let resource = fluent_syntax::parser::parse_runtime(source).unwrap_or_else(|(rest, _)| rest);
    let key = |entry| if let Entry::Message(message) = entry { Some(message.id.name) } else { None };
    resource.body.into_iter().filter_map(key).collect()
}

impl PartialEq for Translation {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self, other)
    }
}

impl Eq for Translation {}

impl hash::Hash for Translation {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.code.hash(state);
    }
}

impl fmt::Debug for Translation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.code)
    }
}
