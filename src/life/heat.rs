//! The heat map in main memory: for small squares of the field, when something last happened there.
//!
//! It is sampled from the cells' own ages, which reach seven generations back. It serves the picture alone.

use std::collections::HashMap;

use foldhash::fast::RandomState;

use super::{Family, Point, Region};

/// Samples this close together give a glider an unbroken track.
const CLOSEST_SAMPLES: u64 = 12;
/// The far past is dim, so its samples are this share of its distance apart.
const SAMPLES_PER_DISTANCE: u64 = 100;
/// What lies so many generations back has cooled down wholly.
const OUT_OF_SIGHT: u64 = 1 << 16;
/// A time must fit a word, so a map that has seen more generations starts afresh.
const LONGEST_LIFE: u64 = 1 << 31;
/// Beyond this many squares, the older half is forgotten.
const MOST_SQUARES: usize = 1 << 18;

/// The time of a heat map. It also passes when the field goes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeatClock {
    /// The generations that the map had lived through at its last sample.
    pub time: u64,
    generation: u64,
}

impl HeatClock {
    pub fn new(generation: u64) -> Self {
        Self { time: 0, generation }
    }

    /// The generations until the next sample, for a map that will be looked at `left` generations from now.
    pub fn stride(left: u64) -> u64 {
        match left {
            // HashLife is fastest at powers of two.
            OUT_OF_SIGHT.. => 1 << (left.ilog2() - 2),
            _ => (left / SAMPLES_PER_DISTANCE).max(CLOSEST_SAMPLES).min(left),
        }
    }

    /// The clock of a sample at this generation, unless the map is too old for one.
    pub fn at(self, generation: u64) -> Option<Self> {
        let time = self.time.saturating_add(generation.abs_diff(self.generation));
        (time < LONGEST_LIFE).then_some(Self { time, generation })
    }

    /// What a map stores of it. 0 stands for never.
    pub fn mark(self) -> u32 {
        self.time as u32 + 1
    }
}

#[derive(Clone, Debug)]
pub struct Heat {
    pub clock: HeatClock,
    /// A square is 2 to this power cells wide.
    level: u32,
    /// A square begins here.
    anchor: Point,
    /// By column and row.
    marks: HashMap<Point, u32, RandomState>,
}

impl Heat {
    pub fn new(clock: HeatClock, level: u32, anchor: Point) -> Self {
        Self { clock, level, anchor, marks: HashMap::default() }
    }

    /// On a field of more than a million cells, squares of 2×2 would be too many for the main memory.
    pub fn finest_level(cells: Region) -> u32 {
        if cells.cells() <= 1 << 20 { 1 } else { 2 }
    }

    pub fn level(&self) -> u32 {
        self.level
    }

    /// The cells among these that have just changed without blinking. `warm.wgsl` explains it.
    #[inline]
    pub fn stirring([alive, low, middle, high]: [u64; 4], family: Family) -> u64 {
        let lingering = (low | middle | high) & !(middle & high);
        match family {
            Family::TwoState => lingering,
            Family::Generations(_) => lingering & alive | (low | middle | high) & !alive,
            Family::TwoColour => low ^ middle,
        }
    }

    /// Gives the square of this cell a [mark](HeatClock::mark).
    pub fn set(&mut self, cell: Point, mark: u32) {
        let known = self.marks.entry((cell - self.anchor) >> self.level).or_default();
        *known = mark.max(*known);
    }

    /// Keeps the map within its memory, as far as that spares the last sample.
    pub fn forget_oldest(&mut self) {
        if self.marks.len() > MOST_SQUARES {
            let mut marks: Vec<u32> = self.marks.values().copied().collect();
            let oldest_kept = *marks.select_nth_unstable_by(MOST_SQUARES / 2, |a, b| b.cmp(a)).1;
            self.marks.retain(|_, mark| *mark > oldest_kept || *mark == self.clock.mark());
        }
    }

    /// The latest mark in each square of `level` that `region` is cut into, in reading order.
    pub fn raster(&self, region: Region, level: u32) -> Vec<u32> {
        let across = (region.extent + (1 << level) - 1) >> level;
        let mut raster = vec![0; across.element_product() as usize];
        for (square, &mark) in &self.marks {
            let own = Region {
                corner: self.anchor + (*square << self.level),
                extent: Point::splat(1 << self.level),
            };
            let Some(shared) = own.intersection(region) else { continue };
            let [first, last] = [shared.corner, shared.end() - 1].map(|cell| (cell - region.corner) >> level);
            for place in Region::between(first, last + 1).points() {
                let entry = &mut raster[(place.y * across.x + place.x) as usize];
                *entry = mark.max(*entry);
            }
        }
        raster
    }
}
