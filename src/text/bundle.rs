//! Fluent's bundles, and the ways of writing numbers.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

pub type Bundle = FluentBundle<FluentResource>;

/// All files of a folder in `assets/locales`, as the build script joined them.
pub const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));
pub const GERMAN: &str = include_str!(concat!(env!("OUT_DIR"), "/de.ftl"));
/// Only the German messages that address the reader.
pub const DU: &str = include_str!(concat!(env!("OUT_DIR"), "/du.ftl"));

#[derive(Clone, Copy)]
pub enum Digits {
    /// 1,204.5
    English,
    /// 1.204,5
    German,
    /// 1 204,5, which nobody can misread.
    Spaced,
}

/// Each of the `sources` overrides those before it.
pub fn new(locale: LanguageIdentifier, digits: Digits, sources: &[&str]) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![locale]);
    // Terminals print the isolation marks as boxes.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(match digits {
        Digits::English => |value, _| Digits::English.format(value),
        Digits::German => |value, _| Digits::German.format(value),
        Digits::Spaced => |value, _| Digits::Spaced.format(value),
    }));
    for &source in sources {
        // A faulty entry costs only itself. The tests refuse it.
        let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(rest, _)| rest);
        bundle.add_resource_overriding(resource);
    }
    bundle
}

impl Digits {
    /// Groups the thousands of a number as Rust prints it, and swaps its decimal point.
    pub fn localise(self, plain: &str) -> String {
        let (separator, point) = match self {
            Self::English => (',', '.'),
            Self::German => ('.', ','),
            Self::Spaced => ('\u{a0}', ','),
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

    fn format(self, value: &FluentValue) -> Option<String> {
        let FluentValue::Number(number) = value else { return None };
        Some(self.localise(&number.as_string()))
    }
}
