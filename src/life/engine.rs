//! What the GPU engine, the vector engine and the reference have in common.

use super::{Cells, Checkpoint, Edge, Grid, Neighbourhood, Pattern, Point, Region, Rule, Size, Soup, Twist};

pub type Result<T, E = EngineError> = std::result::Result<T, E>;

/// No field that [needs bytes](needs_bytes) has more cells than this.
pub const LARGEST_IN_BYTES: Size = Size::square(16384);

/// Whether only the byte engine and the reference can run such a field, and none of the engines that slice bits.
pub fn needs_bytes(grid: Grid, rule: Rule) -> bool {
    rule.automaton.is_some()
        || rule.family.is_wide()
        || rule.has_shapes() && rule.neighbourhood != Neighbourhood::Moore
        || matches!(grid.edge(), Edge::Twisted(_))
}

/// Why an engine could not do what it was asked. A refused request leaves the field as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EngineError {
    #[error("a field needs at least one cell")]
    EmptyField,
    /// `largest` is an estimate, since no graphics API tells the free memory.
    #[error("a field of {requested} does not fit in memory; the largest is about {largest}")]
    TooLarge { requested: Size, largest: Size },
    /// On an unbounded field. The field is whole, at this generation.
    #[error("the pattern has outgrown the memory at generation {generation}")]
    Outgrown { generation: u64 },
    #[error("the pattern would pass the limit of the coordinates")]
    TooFar,
    #[error("triangles wrap around only if width and height are even, and {0} is not")]
    OddTorus(Size),
    #[error("a twisted edge needs two bounded sides, and a rule that looks no farther than the next cell")]
    Twist,
    #[error("a sphere needs a square field, and {0} is not")]
    OblongSphere(Size),
    #[error("the rule fills empty space, so it needs a bounded field")]
    FillsSpace,
    #[error("the generation counter would pass its limit of {}", u64::MAX)]
    CounterFull,
    #[error("the graphics device failed: {0}")]
    Device(String),
    #[error("the driver of {adapter} computes wrong cells")]
    WrongCells { adapter: String },
}

impl EngineError {
    /// Whether only another device can help.
    pub fn is_of_device(&self) -> bool {
        matches!(self, Self::Device(_) | Self::WrongCells { .. })
    }

    /// Refuses the combinations that no engine can run.
    pub fn check(grid: Grid, rule: Rule) -> Result<(), Self> {
        let [width, height] = grid.sides();
        // An unbounded side is named as Golly writes it.
        let size = Size::new(width.unwrap_or(0), height.unwrap_or(0));
        match (rule.neighbourhood, grid.edge()) {
            _ if grid.region().is_empty() => Err(Self::EmptyField),
            (Neighbourhood::Triangular, Edge::Torus) if (size.width | size.height) % 2 == 1 => {
                Err(Self::OddTorus(size))
            }
            (_, Edge::Twisted(_)) if !grid.is_bounded() || rule.reach() != Point::ONE => Err(Self::Twist),
            (_, Edge::Twisted(Twist::Sphere)) if width != height => Err(Self::OblongSphere(size)),
            _ if rule.fills_space() && !grid.is_bounded() => Err(Self::FillsSpace),
            _ if needs_bytes(grid, rule) && size.cells() > LARGEST_IN_BYTES.cells() => {
                Err(Self::TooLarge { requested: size, largest: LARGEST_IN_BYTES })
            }
            _ => Ok(()),
        }
    }
}

/// How a stamped pattern meets the cells under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blend {
    /// Its non-empty cells are placed, and the rest stay.
    Over,
    /// Its whole rectangle is copied, empty cells included.
    Replace,
    /// The cells under its non-empty cells are emptied.
    Erase,
}

/// The count of one generation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    pub generation: u64,
    /// Every non-empty cell, dying ones included, as Golly counts.
    pub population: u128,
    /// How many of those have the second colour.
    pub second_colour: u128,
    /// The smallest rectangle around those cells. Without any, it is empty.
    pub bounds: Region,
    /// Equal states give equal hashes on one engine, whatever their ages. The reverse is only likely.
    pub hash: u64,
}

/// A field and the means to run it.
///
/// Changes may still be under way when a call returns. Whatever reads the field waits for them.
pub trait Engine: std::any::Any {
    fn grid(&self) -> Grid;
    fn rule(&self) -> Rule;
    fn generation(&self) -> u64;
    fn set_generation(&mut self, generation: u64);

    /// Starts over with an empty field at generation 0.
    fn reset(&mut self, grid: Grid, rule: Rule) -> Result<()>;

    /// Replaces every cell by a soup of this size around the origin. Along a bounded side, the size is the field's.
    fn fill(&mut self, soup: Soup, size: Size) -> Result<()>;

    /// Puts `pattern` down with its top-left at `corner`. What lies outside the field is dropped.
    ///
    /// A cell that is given the state it already has keeps its age or trail.
    fn stamp(&mut self, pattern: &Pattern, corner: Point, blend: Blend) -> Result<()>;

    /// Puts cells down on an empty field. What lies outside the field is dropped.
    fn load(&mut self, cells: &Cells) -> Result<()>;

    fn advance(&mut self, generations: u64) -> Result<()>;

    /// Gets ready for a run this long, so that it has no compiler to wait for and no driver to find
    /// faulty. Calling it is optional.
    fn prepare(&mut self, _generations: u64) -> Result<()> {
        Ok(())
    }

    /// Waits until all that was asked for is done.
    fn finish(&mut self) -> Result<()>;

    fn count(&mut self) -> Result<Count>;

    /// The states in a small `region`, which is empty where it reaches outside the field.
    fn read(&mut self, region: Region) -> Result<Pattern>;

    /// The states of the whole field.
    fn cells(&mut self) -> Result<Cells>;

    fn checkpoint(&mut self) -> Result<Checkpoint>;

    /// Takes over the checkpoint's grid, rule, generation, cells and ages. It may be any engine's.
    fn restore(&mut self, checkpoint: &Checkpoint) -> Result<()>;
}
