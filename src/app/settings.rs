//! The choices that last from one start to the next.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::life::{Rule, Size, Soup, Symmetry};
use crate::nim::course::CourseProgress;
use crate::text::Language;
use crate::view::Look;

/// The keys are those of `settings.toml`. A missing key has its default, and an unknown one is ignored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub language: Language,
    /// Whether German says "du" in place of "Sie".
    pub du: bool,
    /// Enlarges text and controls. 1 is the system's size.
    pub text_scale: f32,
    /// The brush's width in cells.
    pub brush_cells: u32,
    /// The density of the last soup, from 0 to 1.
    pub density: f64,
    pub pause_when_settled: bool,
    /// At top speed, the most generations in place of smooth pictures.
    pub prefers_generations: bool,
    /// That of the next soup, where the field suits it. It is not stored.
    #[serde(skip)]
    pub symmetry: Symmetry,
    #[serde(skip_serializing_if = "CourseProgress::is_empty")]
    pub nim_course: CourseProgress,
    pub look: Look,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub bookmarks: Vec<Bookmark>,
    /// Their ids. One that this version does not know is kept.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub solved_puzzles: BTreeSet<String>,
}

/// A place in Golly's coordinates, which holds on any field that reaches it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    pub name: String,
    pub x: i64,
    pub y: i64,
    pub points_per_cell: f64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: Language::system(),
            du: false,
            text_scale: 1.0,
            brush_cells: 1,
            density: 0.35,
            pause_when_settled: false,
            prefers_generations: false,
            symmetry: Symmetry::C1,
            nim_course: CourseProgress::default(),
            look: Look::default(),
            bookmarks: Vec::new(),
            solved_puzzles: BTreeSet::new(),
        }
    }
}

impl Settings {
    pub const WIDEST_BRUSH_CELLS: u32 = 99;

    /// With every number in its range.
    pub fn clamped(self) -> Self {
        let default = Self::default();
        let or = |value: f64, default: f64| if value.is_nan() { default } else { value };
        Self {
            text_scale: or(self.text_scale.into(), default.text_scale.into()).clamp(0.5, 4.0) as f32,
            brush_cells: self.brush_cells.clamp(1, Self::WIDEST_BRUSH_CELLS),
            density: or(self.density, default.density).clamp(0.0, 1.0),
            ..self
        }
    }

    /// The language that texts are given in.
    pub fn lang(&self) -> Language {
        self.language.with_du(self.du)
    }

    /// A soup of the remembered kind for this field.
    pub fn soup(&self, size: Size, rule: Rule, seed: u64) -> Soup {
        let symmetry = self.symmetry.check(size, rule).map_or(Symmetry::C1, |()| self.symmetry);
        Soup { density: self.density, seed, symmetry }
    }
}
