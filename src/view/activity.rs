//! Finds the places where a field still evolves, without stalling the window.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::canvas::{Counts, Subject, Sweep};
use super::cover::Cover;
use super::programs::Programs;
use super::{Look, Source};
use crate::gpu::Gpu;
use crate::life::{EngineError, Pending, Point, Region, Size};

/// The most blocks that a side of the field is cut into, and the least level of one.
const MOST_BLOCKS: u64 = 256;
const LEAST_LEVEL: u32 = 4;
/// How many cells the camera shows around a place, at least.
const SURROUNDINGS_CELLS: u64 = 96;
/// A changed cell counts three, and a glider changes ten at most.
const LEAST_FIRE: u32 = 3 * 16;

enum ActivitySearch {
    Counting(Box<Sweep>),
    Downloading(Pending<ActivityMap>),
}

/// Makes [`ActivityMap`]s, a slice of work at a time.
pub struct ActivityScout {
    programs: Programs,
    search: Option<ActivitySearch>,
}

impl ActivityScout {
    pub fn new(gpu: &Gpu) -> Self {
        Self { programs: Programs::new(gpu), search: None }
    }

    /// Starts a search or carries it on. Call it once a frame until it gives a result. `whole` has all that lives.
    pub fn poll(&mut self, source: &dyn Source, whole: Region) -> Option<Result<ActivityMap, EngineError>> {
        let (grid, gpu) = (source.grid(), self.programs.gpu().clone());
        let side = (whole.extent.max_element() as u64).div_ceil(MOST_BLOCKS);
        let level = side.next_power_of_two().ilog2().max(LEAST_LEVEL);
        let cover =
            Cover { region: grid.across(whole.snapped(Point::ZERO, Point::splat(32 << level))), level };
        let subject = Subject::new(source, cover, Look { activity: true, ..Look::default() });
        let mut sweep = match self.search.take() {
            Some(ActivitySearch::Downloading(mut pending)) => {
                let result = pending.poll();
                self.search = result.is_none().then_some(ActivitySearch::Downloading(pending));
                return result;
            }
            Some(ActivitySearch::Counting(sweep)) if sweep.subject.has_same_field(&subject) => sweep,
            _ => Box::new(Sweep::new(subject, None)),
        };
        if subject.can_be_read(source) {
            sweep.advance(&mut self.programs, source, gpu.drawing().cells_per_frame);
        }
        self.programs.submit();
        let cover = sweep.subject.cover;
        self.search = Some(match sweep.counts() {
            Some(Counts::InMemory(counts)) => {
                return Some(Ok(ActivityMap::new(cover, counts.words.as_chunks().0)));
            }
            Some(Counts::OnDevice(counts)) => {
                ActivitySearch::Downloading(gpu.download(counts, move |words| ActivityMap::new(cover, words)))
            }
            None => ActivitySearch::Counting(sweep),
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
        let region =
            |block: Point| Region { corner: cover.region.corner + block * side, extent: Point::splat(side) };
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
        for (place, _) in places {
            let side = place.extent.x;
            let view =
                place.grown(Point::splat((SURROUNDINGS_CELLS / 2).div_ceil(side as u64) as i64 * side));
            if !in_view.contains(&place.corner) {
                in_view.extend(view.lattice(place.extent));
                fires.push(view);
            }
        }
        fires
    }
}
