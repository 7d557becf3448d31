//! The PDFs for a class: a handout that explains each game, and its worksheets. Lengths are in points.

mod layout;
mod life;
mod life_tasks;
mod life_worksheet;
mod matches;
mod nim;
mod nim_worksheet;
mod sheet;
#[cfg(test)]
mod tests;
mod worksheet;

use glam::{Vec2, vec2};
use krilla::Document;
use krilla::metadata::Metadata;
use serde::{Deserialize, Serialize};

use self::layout::page;
use self::worksheet::Worksheet;
use crate::text::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_family = "wasm"), derive(clap::ValueEnum))]
pub enum Topic {
    #[default]
    Life,
    Nim,
}

impl Topic {
    pub fn worksheet_title(self, lang: Language) -> String {
        lang.text(if self == Self::Life { "worksheet-life" } else { "worksheet-nim" })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Printout {
    Handout(Topic),
    /// The solutions are a second page, so that they cannot get parted from their tasks.
    Worksheet {
        topic: Topic,
        seed: u64,
        has_solutions: bool,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_family = "wasm"), derive(clap::ValueEnum))]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    /// The paper that is usual in the user's country.
    pub fn system() -> Self {
        sys_locale::get_locale().map_or_else(Self::default, |locale| Self::from_locale(&locale))
    }

    fn from_locale(locale: &str) -> Self {
        let mut regions = locale.split(['-', '_', '.']).skip(1);
        if regions.any(|region| ["US", "CA", "MX", "PH"].contains(&region)) { Self::Letter } else { Self::A4 }
    }

    fn size(self) -> Vec2 {
        match self {
            Self::A4 => vec2(595.28, 841.89),
            Self::Letter => vec2(612.0, 792.0),
        }
    }
}

/// The whole file.
pub fn pdf(printout: Printout, paper: Paper, lang: Language) -> Vec<u8> {
    let (mut document, size) = (Document::new(), paper.size());
    let title = match printout {
        Printout::Handout(Topic::Life) => {
            page(&mut document, size, &life::SECTIONS, lang);
            lang.text("handout-title")
        }
        Printout::Handout(Topic::Nim) => {
            page(&mut document, size, &nim::SECTIONS, lang);
            lang.text("nim-title")
        }
        Printout::Worksheet { topic, seed, has_solutions } => {
            let sections =
                if topic == Topic::Life { life_worksheet::SECTIONS } else { nim_worksheet::SECTIONS };
            for is_solved in [false].into_iter().chain(has_solutions.then_some(true)) {
                page(&mut document, size, sections, Worksheet { lang, seed, is_solved });
            }
            topic.worksheet_title(lang)
        }
    };
    let metadata = Metadata::new().title(title).language(lang.code().to_owned());
    document.set_metadata(metadata.creator("Vivarium".to_owned()));
    document.finish().expect("the pages hold only built-in fonts and texts, and tests make each kind")
}
