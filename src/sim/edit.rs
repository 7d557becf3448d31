//! What can be done to a field, in a form that can be played again.

use std::sync::Arc;

use super::history::Work;
use crate::backend::BAND_CELLS;
use crate::life::{
    Blend, Cells, Change, Checkpoint, Grid, Pattern, Point, Region, Rule, Size, Soup, Symmetry,
};
use crate::setup::Origin;

#[derive(Clone, Debug)]
pub enum Edit {
    /// An empty field.
    New {
        grid: Grid,
        rule: Rule,
        generation: u64,
        origin: Arc<Origin>,
    },
    Restore(Checkpoint),
    /// A soup of this size around the origin.
    Fill(Soup, Size),
    /// The cells of a field that is still empty.
    Load(Cells),
    Clear(Region),
    Stamp {
        pattern: Arc<Pattern>,
        corner: Point,
        blend: Blend,
    },
    /// Each cell that the new grid has keeps its place.
    Configure {
        grid: Grid,
        rule: Rule,
    },
    /// Runs up to this generation.
    RunTo(u64),
}

impl Edit {
    /// Whether the result is the same whatever was there before.
    pub fn is_fresh(&self) -> bool {
        matches!(self, Self::New { .. } | Self::Restore(_))
    }

    /// The cells that it puts down, if they are so many that they come band by band, and frames go on.
    pub fn large_region(&self) -> Option<Region> {
        let region = match self {
            Self::Stamp { pattern, corner, .. } => Region::new(*corner, pattern.size()),
            Self::Load(cells) => cells.bounds(),
            _ => return None,
        };
        (region.cells() > BAND_CELLS).then_some(region)
    }

    pub fn bytes(&self) -> usize {
        match self {
            Self::Restore(checkpoint) => checkpoint.bytes(),
            Self::Stamp { pattern, .. } => pattern.bytes(),
            Self::Load(cells) => cells.distinct_bytes(),
            _ => 0,
        }
    }

    /// What an engine has to do for it. A run is no single change, but takes many slices.
    pub fn change(&self) -> Option<Change<'_>> {
        Some(match *self {
            Self::New { grid, rule, generation, .. } => Change::Reset(grid, rule, generation),
            Self::Restore(ref checkpoint) => Change::Restore(checkpoint),
            Self::Fill(soup, size) => Change::Fill(soup, size),
            Self::Load(ref cells) => Change::Load(cells, Region::EVERYWHERE),
            Self::Clear(region) => Change::Clear(region),
            Self::Stamp { ref pattern, corner, blend } => Change::Stamp(pattern, corner, blend),
            Self::Configure { grid, rule } => Change::Configure(grid, rule),
            Self::RunTo(_) => return None,
        })
    }
}

/// What is known about the field after an edit, without asking the engine.
#[derive(Clone, Debug)]
pub struct Moment {
    pub grid: Grid,
    pub rule: Rule,
    pub generation: u64,
    pub origin: Arc<Origin>,
    /// The edits that made the field before it first ran. `None` until it has.
    pub opening: Option<Arc<[Edit]>>,
    /// The soup that this field is, as long as it has only run.
    pub soup: Option<Soup>,
    /// Whether nothing but its own cells and generations has come since it was made.
    pub is_intact: bool,
    pub work: Work,
}

impl Moment {
    pub fn after(&self, edit: &Edit) -> Self {
        let mut next = Self { soup: None, ..self.clone() };
        match *edit {
            Edit::New { grid, rule, generation, ref origin } => {
                next = Self {
                    grid,
                    rule,
                    generation,
                    origin: origin.clone(),
                    opening: None,
                    is_intact: true,
                    ..next
                };
            }
            Edit::Restore(Checkpoint { grid, rule, generation, .. }) => {
                next = Self { grid, rule, generation, opening: None, ..next };
            }
            Edit::Fill(soup, _) => next.soup = Some(soup).filter(|_| self.generation == 0),
            Edit::Load(_) => {}
            Edit::Stamp { .. } | Edit::Clear(_) => next.is_intact = false,
            Edit::Configure { grid, rule } => {
                (next.grid, next.rule) = (grid, rule);
                let has_room = self.origin.design().is_some_and(|it| grid.region().encloses(it.bounds()));
                next.is_intact &= rule == self.rule && has_room;
                // Before its first generation, it is what the same seed gives under the new rule and edge.
                let is_alike = |soup: &Soup| {
                    rule == self.rule || rule.family == self.rule.family && soup.symmetry == Symmetry::C1
                };
                let is_unmoved = self.generation == 0 && grid.size() == self.grid.size();
                next.soup = self.soup.filter(|soup| is_unmoved && is_alike(soup));
            }
            Edit::RunTo(generation) => (next.generation, next.soup) = (generation, self.soup),
        }
        next
    }
}
