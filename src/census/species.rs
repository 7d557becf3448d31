//! What an object is, whatever its place, phase and orientation.

use serde::{Deserialize, Serialize};

use super::evolution::Cycle;
use super::rarity::rarity;
use crate::formats::apgcode;
use crate::life::{Pattern, Rule};
use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Still,
    Oscillator,
    Spaceship,
    /// A gun, a puffer or a switch engine.
    Growing,
}

impl Kind {
    pub fn name(self, lang: Language) -> String {
        lang.text(match self {
            Self::Still => "census-still",
            Self::Oscillator => "census-oscillator",
            Self::Spaceship => "census-spaceship",
            Self::Growing => "census-growing",
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Species {
    apgcode: String,
    rule: Rule,
    period: u32,
    distance: [u32; 2],
    pattern: Pattern,
}

impl Species {
    /// The canonical code is the shortest of all phases and orientations, and among those the first in ASCII.
    pub fn of(cycle: &Cycle, rule: Rule) -> Self {
        let orientations = cycle.phases.iter().flat_map(|phase| {
            let turns = std::iter::successors(Some(phase.pattern()), |pattern| Some(pattern.rotated()));
            turns.take(4).flat_map(|pattern| [pattern.mirrored(), pattern])
        });
        let (cells, pattern) = orientations
            .map(|pattern| (apgcode::encode(&pattern), pattern))
            .min_by(|(a, _), (b, _)| (a.len(), a).cmp(&(b.len(), b)))
            .unwrap_or_default();
        let (period, shift) = (cycle.phases.len() as u32, cycle.shift.abs());
        let distance = [shift.max_element() as u32, shift.min_element() as u32];
        let mut species = Self { apgcode: String::new(), rule, period, distance, pattern };
        species.apgcode = match species.kind() {
            Kind::Still => format!("xs{}_{cells}", species.pattern.population()),
            Kind::Oscillator => format!("xp{period}_{cells}"),
            Kind::Spaceship | Kind::Growing => format!("xq{period}_{cells}"),
        };
        species
    }

    pub fn apgcode(&self) -> &str {
        &self.apgcode
    }

    /// Only the common objects of B3/S23 have one.
    pub fn name(&self, lang: Language) -> Option<String> {
        let key = format!("object-{}", self.apgcode);
        (self.rule == Rule::LIFE && lang.has(&key)).then(|| lang.text(&key))
    }

    /// One in so many objects of a soup is of this kind. That is known only for B3/S23.
    pub fn rarity(&self) -> Option<f64> {
        rarity(&self.apgcode).filter(|_| self.rule == Rule::LIFE)
    }

    pub fn kind(&self) -> Kind {
        match (self.distance, self.period) {
            _ if self.apgcode.starts_with(['y', 'z']) => Kind::Growing,
            ([0, 0], 1) => Kind::Still,
            ([0, 0], _) => Kind::Oscillator,
            _ => Kind::Spaceship,
        }
    }

    pub fn period(&self) -> u32 {
        self.period
    }

    /// How far it moves in a period, as [dx, dy] with dx ≥ dy.
    pub fn distance(&self) -> [u32; 2] {
        self.distance
    }

    /// The phase and orientation that the apgcode describes.
    pub fn pattern(&self) -> &Pattern {
        &self.pattern
    }
}
