//! Finds the places where a field still evolves, without stalling the window.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::Look;
use super::canvas::{Subject, Sweep, cells_per_frame};
use super::cover::Cover;
use super::programs::Programs;
use crate::gpu::{Gpu, GpuEngine, Pending};
use crate::life::{EngineError, Point, Region, Size};

/// The most blocks that a side of the field is cut into, and the least level of one.
const MOST_BLOCKS: u32 = 256;
const LEAST_LEVEL: u32 = 4;
/// How many cells the camera shows around a place, at least.
const SURROUNDINGS_CELLS: u32 = 96;
/// A changed cell counts three, and a glider changes ten at most.
const LEAST_FIRE: u32 = 3 * 16;

enum Search {
    Counting(Sweep),
    Downloading(Pending<ActivityMap>),
}

/// Makes [`ActivityMap`]s, a slice of work at a time.
pub struct ActivityScout {
    programs: Programs,
    search: Option<Search>,
}

impl ActivityScout {
    pub fn new(gpu: &Gpu) -> Self {
        Self { programs: Programs::new(gpu), search: None }
    }

    /// Starts a search or carries it on. Call it once a frame until it gives a result.
    pub fn poll(&mut self, engine: &mut GpuEngine) -> Option<Result<ActivityMap, EngineError>> {
        let region = engine.grid().region();
        let side = region.size.width.max(region.size.height).div_ceil(MOST_BLOCKS);
        let cover = Cover { region, level: side.next_power_of_two().ilog2().max(LEAST_LEVEL) };
        let subject = Subject::new(engine, cover, Look { activity: true, ..Look::default() });
        let mut sweep = match self.search.take() {
            Some(Search::Downloading(mut pending)) => {
                let result = pending.poll();
                self.search = result.is_none().then_some(Search::Downloading(pending));
                return result;
            }
            Some(Search::Counting(sweep)) if sweep.subject.has_same_field(&subject) => sweep,
            _ => Sweep::new(&mut self.programs, subject, None),
        };
        if subject.can_be_read(engine) {
            sweep.advance(&mut self.programs, engine, cells_per_frame(engine.gpu()));
        }
        self.programs.submit();
        self.search = Some(if sweep.is_done() {
            Search::Downloading(
                engine.gpu().download(&sweep.counts, move |words| ActivityMap::new(cover, words)),
            )
        } else {
            Search::Counting(sweep)
        });
        None
    }
}

/// The blocks of a field that differ from themselves six generations on.
#[derive(Clone, Debug, Default)]
pub struct ActivityMap {
    /// Each with a measure of its change, in reading order.
    places: Vec<(Region, u32)>,
}

impl ActivityMap {
    fn new(cover: Cover, words: &[[u32; 4]]) -> Self {
        let (texels, side) = (cover.texels(), cover.block_side());
        let blocks = Region::new(Point::ZERO, Size::new(texels.x, texels.y)).points();
        let counts = cover.unpack(words).into_iter().map(|[_, changes, _]| changes);
        let places = blocks.zip(counts).filter(|&(_, changes)| changes > 0);
        let region = |block: Point| Region::new(block * i64::from(side), Size::square(side));
        Self { places: places.map(|(block, changes)| (region(block), changes)).collect() }
    }

    /// A view of each fire, the busiest first, such that none has another's heart in it.
    ///
    /// Spaceships and large oscillators count only where nothing burns.
    pub fn fires(&self) -> Vec<Region> {
        let mut places = self.places.clone();
        places.sort_by_key(|&(_, changes)| Reverse(changes));
        let burning = places.partition_point(|&(_, changes)| changes >= LEAST_FIRE);
        places.truncate(if burning > 0 { burning } else { places.len() });
        let (mut fires, mut in_view) = (Vec::new(), HashSet::new());
        for (Region { corner, size }, _) in places {
            let side = i64::from(size.width);
            let (block, reach): (Point, i64) =
                (corner / side, (SURROUNDINGS_CELLS / 2).div_ceil(size.width).into());
            if !in_view.contains(&block) {
                let blocks = Region::between(block - reach, block + 1 + reach);
                in_view.extend(blocks.points());
                fires.push(Region::between(blocks.corner * side, blocks.end() * side));
            }
        }
        fires
    }
}
