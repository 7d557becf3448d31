//! What an object is, whatever its place, phase and orientation.

use serde::{Deserialize, Serialize};

use super::bitmap::Bitmap;
use super::evolution::{Cycle, MAX_PATTERN};
use super::rarity::rarity;
use super::stepper::BitmapStepper;
use crate::formats::apgcode;
use crate::life::{Pattern, Point, Rule};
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
        let period = cycle.phases.len() as u32;
        let apgcode = match (cycle.shift, period) {
            (Point::ZERO, 1) => format!("xs{}_{cells}", pattern.population()),
            (Point::ZERO, _) => format!("xp{period}_{cells}"),
            _ => format!("xq{period}_{cells}"),
        };
        Self::new(apgcode, rule, period, cycle.shift, pattern)
    }

    pub(super) fn new(apgcode: String, rule: Rule, period: u32, shift: Point, pattern: Pattern) -> Self {
        let distance = [shift.abs().max_element() as u32, shift.abs().min_element() as u32];
        Self { apgcode, rule, period, distance, pattern }
    }

    /// One that was listed earlier. What grows has no picture then, since its code holds none.
    pub fn listed(apgcode: String, rule: Rule, period: u32, distance: [u32; 2]) -> Self {
        let cells = apgcode::cells(&apgcode).ok().filter(|cells| cells.bounds().fits_in(MAX_PATTERN));
        Self { pattern: cells.unwrap_or_default().pattern(), apgcode, rule, period, distance }
    }

    pub fn apgcode(&self) -> &str {
        &self.apgcode
    }

    /// The common objects of B3/S23 have one, also under a rule in which they go through the same phases.
    pub fn name(&self, lang: Language) -> Option<String> {
        let key = format!("object-{}", self.apgcode);
        match (self.kind(), self.distance) {
            _ if lang.has(&key) && self.is_as_in_life() => Some(lang.text(&key)),

            (Kind::Growing, [0, 0]) => Some(lang.text("census-gun")),
            (Kind::Growing, _) => Some(lang.text("census-puffer")),
            _ => None,
        }
    }

    fn is_as_in_life(&self) -> bool {
        let phases = |rule| {
            let cells = self.pattern.cells().map(|(x, y, _)| Point::new(x.into(), y.into()));
            let cells = Bitmap::of_points(Vec::from_iter(cells).into_iter());
            Some(Cycle::of(cells, &BitmapStepper::new(rule).ok()?)?.phases)
        };
        self.rule == Rule::LIFE || self.kind() != Kind::Growing && phases(self.rule) == phases(Rule::LIFE)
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

    /// The phase and orientation that the apgcode describes. For what grows, its own cells as they were found.
    pub fn pattern(&self) -> &Pattern {
        &self.pattern
    }
}
