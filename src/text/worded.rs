//! An error that has been put into words early, so that it can be copied out of a worker.

use serde::{Deserialize, Serialize};

use super::{Describe, Language};

const LANGUAGES: [Language; 3] = [Language::En, Language::De, Language::Du];

/// It has every built-in language, since the user may still change that.
#[derive(Debug, Serialize, Deserialize)]
pub struct Worded([String; 3]);

impl Worded {
    pub fn of(error: impl Describe) -> Self {
        Self(LANGUAGES.map(|lang| error.describe(lang)))
    }
}

impl Describe for Worded {
    fn describe(&self, lang: Language) -> String {
        self.0[LANGUAGES.iter().position(|&it| it == lang).unwrap_or(0)].clone()
    }
}
