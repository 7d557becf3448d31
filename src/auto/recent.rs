//! A field that HashLife has, and enough of its past to work out the ages, which depend on eight generations only.

use crate::cpu::VectorEngine;
use crate::life::cells::LEAF_SIDE;
use crate::life::{Blend, Cells, Engine, Point, Region, Result};

/// Cells with their generations.
pub struct Recent {
    /// The oldest first. Its cells count as newborn.
    past: Vec<(u64, Cells)>,
    now: (u64, Cells),
    /// How far back it has to reach.
    span: u64,
}

impl Recent {
    pub fn new(generation: u64, cells: Cells, span: u64) -> Self {
        Self { past: Vec::new(), now: (generation, cells), span }
    }

    pub fn generation(&self) -> u64 {
        self.now.0
    }

    pub fn cells(&self) -> &Cells {
        &self.now.1
    }

    pub fn earlier(&self) -> Option<&Cells> {
        self.past.first().map(|(_, cells)| cells)
    }

    /// Moves on to a later generation, or takes in an edit of this one.
    pub fn push(&mut self, generation: u64, cells: Cells) {
        let last = std::mem::replace(&mut self.now, (generation, cells));
        self.past.extend(Some(last).filter(|last| last.0 < generation && self.span > 0));
        let old_enough = self.past.iter().rposition(|(then, _)| generation - then >= self.span);
        self.past.drain(..old_enough.unwrap_or(0));
    }

    /// Makes an empty engine have the cells of `region` with their ages. Around it, it may have wrong ones.
    pub fn replay(&self, region: Region, engine: &mut VectorEngine) -> Result<()> {
        let mut states = self.past.iter().chain([&self.now]);
        let (start, first) = states.next().unwrap_or(&self.now);
        let region = region.grown(Point::splat((self.now.0 - start) as i64));
        engine.set_generation(*start);
        engine.load(&first.cropped(region))?;
        for (generation, cells) in states {
            engine.advance(generation - engine.generation())?;
            // They differ along the region's rim, and where the field was edited.
            let (wanted, found) = (cells.cropped(region), engine.cells_in(region));
            if wanted != found {
                for (ours, theirs) in [(&wanted, &found), (&found, &wanted)] {
                    for (corner, _) in ours.leaves(region).filter(|(at, leaf)| theirs.leaf_at(*at) != **leaf)
                    {
                        let square = Region { corner, extent: Point::splat(LEAF_SIDE) };
                        engine.stamp(&wanted.read(square), corner, Blend::Replace)?;
                    }
                }
            }
        }
        Ok(())
    }
}
