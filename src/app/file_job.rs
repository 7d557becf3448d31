//! The kinds of file that the window reads and writes, and their names.

use std::path::{Path, PathBuf};

use crate::export::handout::Topic;
use crate::setup::Origin;
use crate::text::{Describe, Language};

/// What is to be done with a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileJob {
    Open,
    /// RLE, plaintext or macrocell, gzipped or not, by the extension.
    Save,
    FieldPicture,
    ViewPicture,
    Animation,
    PopulationTable,
    Handout,
    /// New tasks each time, with their solutions.
    Worksheet(Topic),
}

impl FileJob {
    /// The file that a typed path stands for: `~` is the home folder, and an extension may be left out.
    pub fn complete(self, path: &Path) -> PathBuf {
        let mut path = match (path.strip_prefix("~"), std::env::home_dir()) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => path.to_owned(),
        };
        if self != Self::Open && path.extension().is_none() && !path.is_dir() {
            path.set_extension(self.extensions()[0]);
        }
        path
    }

    pub fn suggested_name(self, origin: &Origin, lang: Language) -> String {
        let title = match (self, origin) {
            (Self::Open, _) => return String::new(),
            (Self::Handout, _) => lang.text("app-handout-name"),
            (Self::Worksheet(topic), _) => topic.worksheet_title(lang),
            (_, origin) if let Some(entry) = origin.entry() => entry.id.clone(),
            _ => origin.describe(lang),
        };
        let words = title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        let stem: String = words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(60).collect();
        format!("{}.{}", if stem.is_empty() { "vivarium" } else { &stem }, self.extensions()[0])
    }

    /// The extensions to offer. The first is added to a name that has none.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Open => &["rle", "cells", "txt", "lif", "life", "mc", "mcl", "l", "csv", "gz", "rule"],
            Self::Save => &["rle", "cells", "mc", "gz"],
            Self::FieldPicture | Self::ViewPicture => &["png"],
            Self::Animation => &["gif", "mp4", "webm"],
            Self::PopulationTable => &["csv"],
            Self::Handout | Self::Worksheet(_) => &["pdf"],
        }
    }
}
