//! The two languages, their messages and their ways of writing numbers.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

/// A value for a variable of a message.
pub trait Argument {
    fn to_fluent(&self, lang: Language) -> FluentValue<'static>;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    De,
    #[default]
    En,
}

static GERMAN: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| Language::De.load());
static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| Language::En.load());

impl Language {
    pub const ALL: [Self; 2] = [Self::De, Self::En];

    /// The first of the user's preferred languages that we speak, else English.
    pub fn system() -> Self {
        sys_locale::get_locales().find_map(|locale| Self::from_locale(&locale)).unwrap_or_default()
    }

    /// Reads a tag such as `de`, `de-AT` or `de_CH.UTF-8`.
    pub fn from_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|lang| lang.code().eq_ignore_ascii_case(code))
    }

    pub const fn code(self) -> &'static str {
        match self {
            Self::De => "de",
            Self::En => "en",
        }
    }

    /// The message with this key. For one with variables, use [`tr!`](super::tr).
    pub fn text(self, key: &str) -> String {
        self.text_with(key, &[])
    }

    /// A missing message shows as its key in a release build, and is a panic in any other.
    pub fn text_with(self, key: &str, arguments: &[(&str, &dyn Argument)]) -> String {
        let bundle = self.bundle();
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message {key} in {self:?}");
        let Some(pattern) = pattern else { return key.to_owned() };
        let arguments: FluentArgs =
            arguments.iter().map(|(name, value)| (*name, value.to_fluent(self))).collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "message {key} in {self:?}: {errors:?}");
        text
    }

    pub fn has(self, key: &str) -> bool {
        self.bundle().has_message(key)
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        match self {
            Self::De => &GERMAN,
            Self::En => &ENGLISH,
        }
    }

    /// 1,204 or 1.204.
    pub fn number(self, value: u64) -> String {
        self.localise_digits(&value.to_string())
    }

    /// 1,204.5 or 1.204,5, with exactly this many decimals.
    pub fn decimal(self, value: f64, decimals: usize) -> String {
        self.localise_digits(&format!("{value:.decimals$}"))
    }

    /// Groups the thousands of a number as Rust prints it, and swaps its decimal point.
    pub(super) fn localise_digits(self, plain: &str) -> String {
        let (separator, point) = match self {
            Self::De => ('.', ','),
            Self::En => (',', '.'),
        };
        let (whole, fraction) = plain.split_once('.').unwrap_or((plain, ""));
        let mut text = String::new();
        for (index, digit) in whole.char_indices() {
            text.push(digit);
            let remaining = whole.len() - 1 - index;
            if digit.is_ascii_digit() && remaining > 0 && remaining % 3 == 0 {
                text.push(separator);
            }
        }
        if !fraction.is_empty() {
            text.push(point);
            text.push_str(fraction);
        }
        text
    }

    /// All of this language's Fluent files, as the build script joined them.
    pub(super) const fn source(self) -> &'static str {
        match self {
            Self::De => include_str!(concat!(env!("OUT_DIR"), "/de.ftl")),
            Self::En => include_str!(concat!(env!("OUT_DIR"), "/en.ftl")),
        }
    }

    fn load(self) -> FluentBundle<FluentResource> {
        let locale: unic_langid::LanguageIdentifier = self.code().parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Both languages run left to right, and terminals print the isolation marks as boxes.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(match self {
            Self::De => |value, _| Self::De.format_number(value),
            Self::En => |value, _| Self::En.format_number(value),
        }));
        // A faulty entry costs only itself. The tests refuse it.
        let resource = FluentResource::try_new(self.source().to_owned()).unwrap_or_else(|(rest, _)| rest);
        bundle.add_resource_overriding(resource);
        bundle
    }

    fn format_number(self, value: &FluentValue) -> Option<String> {
        let FluentValue::Number(number) = value else { return None };
        Some(self.localise_digits(&number.as_string()))
    }
}
