//! The app's notices, questions and titles in words.

use super::collection::LARGEST_PATTERN;
use super::{Notice, Question, Task};
use crate::formats::Note;
use crate::life::Ending;
use crate::setup::Origin;
use crate::text::{Describe, Language, tr};

const LONGEST_TITLE_CHARS: usize = 120;

fn sentences(first: Option<String>, notes: &[Note], lang: Language) -> String {
    first.into_iter().chain(notes.iter().map(|note| note.describe(lang))).collect::<Vec<_>>().join(" ")
}

impl Describe for Notice {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::Engine(error) => error.describe(lang),
            Self::Refused(reason) => reason.describe(lang),
            Self::NotPasted(error) => tr!(lang, "app-not-pasted", cause = error.describe(lang)),
            Self::Remarks(notes) => sentences(None, notes, lang),
            Self::Saved { path, notes } => {
                sentences(Some(tr!(lang, "app-saved", path = path.display())), notes, lang)
            }
            Self::JobFailed => lang.text("app-job-failed"),
            Self::Copied { cells } => tr!(lang, "app-copied", cells = cells),
            Self::LinkCopied => lang.text("link-copied"),
            Self::RecipeCopied => lang.text("app-recipe-copied"),
            Self::NothingSelected => lang.text("app-nothing-selected"),
            Self::NothingToPaste => lang.text("app-nothing-to-paste"),
            Self::DoesNotFit { pattern, field } => {
                tr!(lang, "app-does-not-fit", pattern = pattern, field = field)
            }
            Self::MadeForRule(rule) => tr!(lang, "app-made-for-rule", rule = rule.to_string()),
            Self::GrownForTriangles(size) => tr!(lang, "app-grown-for-triangles", size = size),
            Self::Settled(settled) => match settled.kind {
                Ending::Extinct => lang.text("app-settled-extinct"),
                Ending::Full => lang.text("app-settled-full"),
                Ending::Still => lang.text("app-settled-still"),
                Ending::Cycle => tr!(lang, "app-settled-cycle", period = settled.period),
                Ending::Stable => tr!(lang, "app-settled-stable", since = settled.since),
                Ending::Growing => tr!(lang, "app-settled-growing", period = settled.period),
            },
            Self::Rarity(species, rarity) => {
                let name = species.name(lang).unwrap_or_else(|| species.kind().name(lang));
                tr!(lang, "guide-rare-find", name, rarity = rarity.describe(lang))
            }
            Self::FindGone { generation } => tr!(lang, "guide-gone", generation),
            Self::SpaceshipLost => lang.text("guide-spaceship-lost"),
            Self::SelectionTooLarge(largest) => tr!(lang, "app-selection-too-large", largest = largest),
            Self::GhostWouldDie => lang.text("app-ghost-would-die"),
            Self::NothingToKeep => lang.text("app-nothing-to-keep"),
            Self::Kept(name) => tr!(lang, "app-kept", name = name),
            Self::TooLargeToList(path) => {
                tr!(lang, "app-too-large-to-list", path = path.display(), largest = LARGEST_PATTERN)
            }
            Self::TextCopied => lang.text("app-text-copied"),
            Self::NoRuleFound => lang.text("rules-none-found"),
            Self::NothingActive => lang.text("app-nothing-active"),
            Self::HistoryBegins { generation } => tr!(lang, "app-history-begins", generation = generation),
            Self::DamagedSettings { kept_as } => tr!(lang, "app-damaged-settings", path = kept_as.display()),
            Self::BadSettings { path, names } => {
                tr!(lang, "app-bad-settings", path = path.display(), names = names.join(", "))
            }
            Self::SettingsNotStored(reason) => {
                tr!(lang, "app-settings-not-stored", cause = reason.describe(lang))
            }
            Self::WorkNotStored(reason) => tr!(lang, "recent-not-stored", cause = reason.describe(lang)),
            Self::WorkKept => lang.text("recent-kept"),
            Self::WorkGone => lang.text("recent-gone"),
            Self::StatesDropped => lang.text("app-states-dropped"),
            Self::NoRecipe => lang.text("app-no-recipe"),
            Self::Device(remark) => remark.describe(lang),
            Self::Recovered => lang.text("app-recovered"),
        }
    }
}

impl Describe for Question {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::Cut { size, cells } => tr!(lang, "app-ask-cut", size = size, cells = cells),
            Self::Path { job: super::FileJob::Open, .. } => lang.text("app-ask-path-open"),
            Self::Path { .. } if crate::platform::IS_BROWSER => lang.text("app-ask-name"),
            Self::Path { .. } => lang.text("app-ask-path-save"),
            Self::Code { .. } => lang.text("link-scan"),
            Self::Keep(_) => lang.text("guide-keep-note"),
            Self::Quit => lang.text("recent-ask-quit"),
        }
    }
}

impl Describe for Task {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::Loading => lang.text("app-loading"),
            Self::Saving => lang.text("app-saving"),
            Self::Copying => lang.text("app-copying"),
            Self::Turning => lang.text("app-turning"),
            Self::Counting { percent } => tr!(lang, "guide-counting", percent = percent),
            Self::Recording { percent } => tr!(lang, "film-recording", percent = percent),
            Self::TryingRules => lang.text("rules-trying"),
            Self::Building => lang.text("app-building"),
            Self::Searching => lang.text("app-searching"),
            Self::Replaying { generation } => tr!(lang, "app-replaying", generation = generation),
        }
    }
}

impl Describe for Origin {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::Drawing => lang.text("app-title-drawing"),
            Self::Soup(..) => lang.text("app-title-soup"),
            Self::Duel => lang.text("duel-title"),
            Self::Library(entry) => entry.name(lang),
            Self::Machine(design) => {
                design.entry().map_or_else(|| lang.text("machine-life-in-life"), |entry| entry.name(lang))
            }
            Self::File(name, _) if name.is_empty() => lang.text("app-title-drawing"),
            Self::File(name, _) => name.chars().take(LONGEST_TITLE_CHARS).collect(),
        }
    }
}
