//! Translations. The messages are Fluent files in `assets/locales`, one pair per area.

mod argument;
mod bundle;
mod count;
mod course;
mod engine;
mod files;
mod language;
mod nim;
mod rule;
mod terminal;
#[cfg(test)]
mod tests;
mod translation;
mod verdict;
mod worded;

pub use count::parse_count;
pub use course::{LessonWords, StepWords, as_bundles};
pub use language::{Argument, Language};
pub use nim::{HintWords, listed};
pub use terminal::{printable, printable_line};
pub use translation::{Translation, VISITORS_TEXTS};
pub use worded::Worded;

/// Inter, with digits of equal width.
pub const FONT_REGULAR: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
pub const FONT_BOLD: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");

/// Something that can be put into words for the user, usually an error.
pub trait Describe {
    fn describe(&self, lang: Language) -> String;
}

/// Translates a message: `tr!(lang, "key", count = 3, name)`, where `name` is short for `name = name`.
///
/// Numbers choose plural forms and are written the language's way, as in 1,204 or 1.204. Pass a
/// string for a number that must stay as it is typed, such as a seed.
macro_rules! tr {
    (@value $name:ident) => { $name };
    (@value $name:ident = $value:expr) => { $value };
    ($lang:expr, $key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $lang.text_with($key, &[$((stringify!($name), &$crate::text::tr!(@value $name $(= $value)?))),*])
    };
}
pub(crate) use tr;
