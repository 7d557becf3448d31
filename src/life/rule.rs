//! What a rule is, and what it does to one cell.

use serde::{Deserialize, Serialize};

use super::Automaton;

/// The cells that count as neighbours, which also fixes the lattice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Neighbourhood {
    Moore,
    VonNeumann,
    /// Golly's sheared hexagons: a square grid in which NE and SW are not neighbours.
    Hexagonal,
    /// The twelve triangles that share an edge or a corner.
    Triangular,
}

impl Neighbourhood {
    /// The neighbours as (dx, dy). Bit `i` of a neighbour mask stands for entry `i`.
    ///
    /// Only triangles care about `points_up`. The others go clockwise from north.
    #[rustfmt::skip]
    pub const fn offsets(self, points_up: bool) -> &'static [(i64, i64)] {
        match self {
            Self::Moore => &[(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)],
            Self::VonNeumann => &[(0, -1), (1, 0), (0, 1), (-1, 0)],
            Self::Hexagonal => &[(0, -1), (1, 0), (1, 1), (0, 1), (-1, 0), (-1, -1)],
            Self::Triangular if points_up => &[
                          (-1, -1), (0, -1), (1, -1),
                (-2,  0), (-1,  0),          (1,  0), (2,  0),
                (-2,  1), (-1,  1), (0,  1), (1,  1), (2,  1),
            ],
            Self::Triangular => &[
                (-2, -1), (-1, -1), (0, -1), (1, -1), (2, -1),
                (-2,  0), (-1,  0),          (1,  0), (2,  0),
                          (-1,  1), (0,  1), (1,  1),
            ],
        }
    }

    /// How many neighbours a cell has.
    pub const fn count(self) -> u32 {
        self.offsets(true).len() as u32
    }

    /// A neighbour mask in all its turns and reflections. It is not for triangles.
    pub fn images(self, mask: u16) -> impl Iterator<Item = u16> {
        let (count, step) = (self.count(), if self == Self::Moore { 2 } else { 1 });
        let turned = move |mask: u16, by: u32| (mask << by | mask >> (count - by)) & ((1 << count) - 1);
        let mirrored = turned(mask.reverse_bits() >> (16 - count), 1);
        (0..count).step_by(step).flat_map(move |by| [turned(mask, by), turned(mirrored, by)])
    }

    /// How many columns to either side a cell sees. It always sees one row up and one down.
    pub const fn reach(self) -> u32 {
        if matches!(self, Self::Triangular) { 2 } else { 1 }
    }
}

/// The surroundings in which a birth happens, or a cell survives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Condition {
    /// Bit `n` is set if `n` live neighbours will do, wherever they stand.
    Counts(u16),
    /// Bit `m` of these 256 is set if the neighbour mask `m` will do.
    Shapes([u64; 4]),
}

impl Condition {
    /// The one that holds for just these masks, as plain counts if places never matter. It is not for triangles.
    pub fn of(neighbourhood: Neighbourhood, holds: impl Fn(u16) -> bool) -> Self {
        let (masks, mut shapes, mut counts) = (0..1u16 << neighbourhood.count(), [0; 4], 0);
        for mask in masks.clone().filter(|&mask| holds(mask)) {
            shapes[usize::from(mask / 64)] |= 1 << (mask % 64);
            counts |= 1 << mask.count_ones();
        }
        let (shapes, counts) = (Self::Shapes(shapes), Self::Counts(counts));
        if masks.into_iter().all(|mask| shapes.holds(mask) == counts.holds(mask)) { counts } else { shapes }
    }

    pub const fn holds(self, neighbours: u16) -> bool {
        match self {
            Self::Counts(counts) => counts >> neighbours.count_ones() & 1 == 1,
            Self::Shapes(shapes) => shapes[neighbours as usize / 64] >> (neighbours % 64) & 1 == 1,
        }
    }
}

/// Which states a cell can have. States are numbered as in Golly, and 0 is always empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Family {
    /// 1 is alive.
    TwoState,
    /// This many states, from 3 to [`Family::MAX_STATES`]: 1 is alive, and those above it are dying.
    Generations(u16),
    /// 1 and 2 are alive, in the two players' colours. Only [`Rule::IMMIGRATION`] has this family.
    TwoColour,
    /// This many states, whose meaning only the rule's table knows.
    Table(u16),
}

impl Family {
    pub const MAX_STATES: u16 = 256;
    /// A dead cell has three spare bits, which count up to seven dying states.
    pub const MOST_NARROW_STATES: u16 = 9;

    pub const fn states(self) -> u16 {
        match self {
            Self::TwoState => 2,
            Self::Generations(states) | Self::Table(states) => states,
            Self::TwoColour => 3,
        }
    }

    /// Whether its cells do not fit [four bits](super::Cell::bits). They then have no ages.
    pub const fn is_wide(self) -> bool {
        matches!(self, Self::Table(_)) || self.states() > Self::MOST_NARROW_STATES
    }

    /// What is left of a state when a field changes from this family to another.
    pub fn carry(self, state: u8, to: Self) -> u8 {
        match (self, to) {
            _ if self == to => state,
            (Self::Table(_), Self::Table(states)) if u16::from(state) < states => state,
            (Self::TwoColour, _) => state.min(1),
            _ => u8::from(state == 1),
        }
    }
}

/// How one generation follows from the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rule {
    pub neighbourhood: Neighbourhood,
    pub birth: Condition,
    pub survival: Condition,
    pub family: Family,
    /// Takes the place of `birth` and `survival`.
    pub automaton: Option<Automaton>,
}

impl Rule {
    /// Conway's rule, B3/S23.
    pub const LIFE: Self = Self {
        neighbourhood: Neighbourhood::Moore,
        birth: Condition::Counts(1 << 3),
        survival: Condition::Counts(1 << 2 | 1 << 3),
        family: Family::TwoState,
        automaton: None,
    };

    /// Conway's rule in two colours.
    pub const IMMIGRATION: Self = Self { family: Family::TwoColour, ..Self::LIFE };

    /// One rule for each way of counting and each family, for checking an engine.
    pub const SAMPLES: [&str; 10] = [
        "B3/S23",
        "B36/S23",
        "B03/S23",
        "B13/S012V",
        "B24/S35H",
        "B45/S34XL",
        "B2ci3-q4ez5y/S2-i3-a4iqt6c",
        "345/2/4",
        "23/34/9",
        "Immigration",
    ];

    /// Whether births and survivals are those of B3/S23, whatever the family. That has gates of its own.
    pub fn counts_like_life(self) -> bool {
        Self { family: Family::TwoState, ..self } == Self::LIFE
    }

    /// Whether a pattern that was made for `other` takes the same course under this rule.
    pub fn runs_patterns_of(self, other: Self) -> bool {
        self == other || (self, other) == (Self::IMMIGRATION, Self::LIFE)
    }

    /// Whether a cell is alive after `generation`, given the mask of its live neighbours.
    ///
    /// A rule with B0 would fill empty space at once. Like Golly, we store such a field inverted
    /// whenever its background is alive, so that stored emptiness always stays empty.
    pub fn lives(self, alive: bool, neighbours: u16, generation: u64) -> bool {
        let (alive, neighbours) = if self.is_stored_inverted(generation) {
            (!alive, neighbours ^ self.all_neighbours())
        } else {
            (alive, neighbours)
        };
        let condition = if alive { self.survival } else { self.birth };
        condition.holds(neighbours) != self.is_stored_inverted(generation.wrapping_add(1))
    }

    /// Whether a stored live cell stands for a dead one in this generation. Only B0 rules do that.
    pub fn is_stored_inverted(self, generation: u64) -> bool {
        self.birth.holds(0) && (generation % 2 == 1 || self.survival.holds(self.all_neighbours()))
    }

    /// Whether even and odd generations follow different tables, so that equal cells only have the
    /// same future an even number of generations apart.
    pub fn alternates(self) -> bool {
        self.is_stored_inverted(0) != self.is_stored_inverted(1)
    }

    /// The numbers of neighbours with which `condition` can hold, in rising order.
    pub fn counts(self, condition: Condition) -> Vec<u32> {
        let possible = self.masks().filter(|&mask| condition.holds(mask));
        let counts = possible.fold(0u16, |counts, mask| counts | 1 << mask.count_ones());
        (0..u16::BITS).filter(|count| counts >> count & 1 == 1).collect()
    }

    /// Every set of live neighbours that a cell can have.
    pub fn masks(self) -> impl Iterator<Item = u16> {
        0..=self.all_neighbours()
    }

    fn all_neighbours(self) -> u16 {
        (1 << self.neighbourhood.count()) - 1
    }

    /// Whether it takes the same course on a field that is turned or mirrored. Of a table that is not known.
    pub fn is_isotropic(self) -> bool {
        let is_even = |it: Condition| {
            self.masks()
                .all(|mask| self.neighbourhood.images(mask).all(|image| it.holds(image) == it.holds(mask)))
        };
        self.table().is_none() && (!self.has_shapes() || is_even(self.birth) && is_even(self.survival))
    }

    /// Whether it looks at where the neighbours stand, and not only at their number.
    pub fn has_shapes(self) -> bool {
        [self.birth, self.survival].iter().any(|condition| matches!(condition, Condition::Shapes(_)))
    }
}

impl Default for Rule {
    fn default() -> Self {
        Self::LIFE
    }
}
