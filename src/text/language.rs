//! The languages and their messages.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Deserialize, Serialize};

use super::bundle::{self, Bundle, Digits};
use super::translation::Translation;

/// A value for a variable of a message.
pub trait Argument {
    fn to_fluent(&self, lang: Language) -> FluentValue<'static>;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(not(target_family = "wasm"), derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Language {
    De,
    #[default]
    En,
    // German with "du". It is chosen as `De` and a switch, which stays while the language changes.
    #[serde(skip)]
    #[cfg_attr(not(target_family = "wasm"), value(skip))]
    Du,
    #[serde(skip)]
    #[cfg_attr(not(target_family = "wasm"), value(skip))]
    Third(&'static Translation),
}

static GERMAN: LazyLock<Bundle> = LazyLock::new(|| Language::De.load(Language::De.sources()));
static DU: LazyLock<Bundle> = LazyLock::new(|| Language::Du.load(Language::Du.sources()));
static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| Language::En.load(Language::En.sources()));

/// Parsing all messages takes longer than a short command, so the first few are parsed one by one.
const FEW_MESSAGES: usize = 32;
static MESSAGES_USED: AtomicUsize = AtomicUsize::new(0);

impl Language {
    /// Those that can always be chosen.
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

    pub fn code(self) -> &'static str {
        match self {
            Self::De | Self::Du => "de",
            Self::En => "en",
            Self::Third(translation) => translation.code(),
        }
    }

    pub fn is_german(self) -> bool {
        matches!(self, Self::De | Self::Du)
    }

    /// Only German has the choice.
    pub fn with_du(self, says_du: bool) -> Self {
        if says_du && self == Self::De { Self::Du } else { self }
    }

    /// The message with this key. For one with variables, use [`tr!`](super::tr).
    pub fn text(self, key: &str) -> String {
        self.text_with(key, &[])
    }

    /// A missing message shows as its key in a release build, and is a panic in any other.
    pub fn text_with(self, key: &str, arguments: &[(&str, &dyn Argument)]) -> String {
        let is_early = MESSAGES_USED.fetch_add(1, Ordering::Relaxed) < FEW_MESSAGES;
        let alone = is_early.then(|| self.bundle_of(key)).flatten();
        let bundle = alone.as_ref().unwrap_or_else(|| self.bundle());
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let values: FluentArgs =
            arguments.iter().map(|(name, value)| (*name, value.to_fluent(self))).collect();
        let mut errors = Vec::new();
        let text = pattern.map(|it| bundle.format_pattern(it, Some(&values), &mut errors).into_owned());
        let is_sound = text.is_some() && errors.is_empty();
        if !is_sound && matches!(self, Self::Third(_)) {
            return Self::En.text_with(key, arguments);
        }
        debug_assert!(is_sound, "message {key} in {self:?}: {errors:?}");
        text.unwrap_or_else(|| key.to_owned())
    }

    pub fn has(self, key: &str) -> bool {
        self.bundle().has_message(key)
    }

    /// The built-in ones. Each overrides those before it.
    fn sources(self) -> &'static [&'static str] {
        match self {
            Self::De => &[bundle::GERMAN],
            Self::Du => &[bundle::GERMAN, bundle::DU],
            Self::En => &[bundle::ENGLISH],
            Self::Third(_) => &[],
        }
    }

    /// A bundle of one message, if that needs no other.
    fn bundle_of(self, key: &str) -> Option<Bundle> {
        let start = format!("\n{key} =");
        let rest = self.sources().iter().rev().find_map(|source| {
            Some(&source[memchr::memmem::find(source.as_bytes(), start.as_bytes())? + 1..])
        })?;
        let (line, after) = rest.split_once('\n')?;
        let is_plain = !after.starts_with([' ', '\n'])
            && line.split('{').skip(1).all(|it| it.starts_with(" $") && !it.contains("->"));
        is_plain.then(|| self.load(&[line]))
    }

    fn bundle(self) -> &'static Bundle {
        match self {
            Self::De => &GERMAN,
            Self::Du => &DU,
            Self::En => &ENGLISH,
            Self::Third(translation) => &translation.bundle,
        }
    }

    /// 1,204 or 1.204.
    pub fn number(self, value: impl Into<u128>) -> String {
        self.digits().localise(&value.into().to_string())
    }

    /// All digits below `limit`, and from there on [a power of ten](Language::power_of_ten).
    pub fn number_below(self, limit: u128, value: u128) -> String {
        if value < limit { self.number(value) } else { self.power_of_ten(value as f64) }
    }

    /// 10⁶ or 2.5·10¹², for a value of at least 1.
    pub fn power_of_ten(self, value: f64) -> String {
        let plain = format!("{value:.1e}");
        let (factor, exponent) = plain.split_once('e').unwrap_or_default();
        let raised =
            exponent.chars().filter_map(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize));
        let factor = if factor == "1.0" {
            String::new()
        } else {
            self.digits().localise(factor.trim_end_matches(".0")) + "·"
        };
        format!("{factor}10{}", String::from_iter(raised))
    }

    /// 1,204.5 or 1.204,5, with exactly this many decimals.
    pub fn decimal(self, value: f64, decimals: usize) -> String {
        self.digits().localise(&format!("{value:.decimals$}"))
    }

    pub(super) fn digits(self) -> Digits {
        match self {
            Self::De | Self::Du => Digits::German,
            Self::En => Digits::English,
            Self::Third(_) => Digits::Spaced,
        }
    }

    fn load(self, sources: &[&str]) -> Bundle {
        bundle::new(self.code().parse().unwrap_or_default(), self.digits(), sources)
    }
}

#[test]
fn a_message_alone_reads_as_it_does_among_all() {
    let read = |bundle: &Bundle, key| {
        bundle
            .format_pattern(bundle.get_message(key).unwrap().value().unwrap(), None, &mut Vec::new())
            .into_owned()
    };
    let keys = bundle::ENGLISH
        .lines()
        .filter_map(|line| line.split_once(" ="))
        .map(|(key, _)| key)
        .filter(|key| key.starts_with(char::is_alphabetic));
    for lang in [Language::En, Language::De, Language::Du] {
        let alone = keys.clone().filter_map(|key| Some((key, lang.bundle_of(key)?)));
        assert!(
            alone.inspect(|(key, alone)| assert_eq!(read(alone, key), read(lang.bundle(), key))).count()
                > 1000
        );
    }
}
