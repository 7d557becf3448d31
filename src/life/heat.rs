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
/// Squares are kept in patches, whose side is 2 to this power of them.
const PATCH_LEVEL: u32 = 4;
const PATCH_SIDE: usize = 1 << PATCH_LEVEL;
/// Beyond this many patches, the older half is forgotten.
const MOST_PATCHES: usize = 1 << 14;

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
struct Patch {
    /// Its column and row.
    place: Point,
    marks: [[u32; PATCH_SIDE]; PATCH_SIDE],
    latest: u32,
}

#[derive(Clone, Debug)]
pub struct Heat {
    pub clock: HeatClock,
    /// A square is 2 to this power cells wide.
    level: u32,
    /// A square begins here.
    anchor: Point,
    patches: Vec<Patch>,
    /// Of the patches, by their places.
    indices: HashMap<Point, usize, RandomState>,
    /// The patch that was marked last, which the next mark is likely to be in too.
    last: usize,
}

impl Heat {
    pub fn new(clock: HeatClock, level: u32, anchor: Point) -> Self {
        Self { clock, level, anchor, patches: Vec::new(), indices: HashMap::default(), last: 0 }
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
            Family::Table(_) => 0,
        }
    }

    /// Gives the square of this cell a [mark](HeatClock::mark).
    #[inline]
    pub fn set(&mut self, cell: Point, mark: u32) {
        let square = (cell - self.anchor) >> self.level;
        let (place, within) = (square >> PATCH_LEVEL, square & (PATCH_SIDE as i64 - 1));
        if self.patches.get(self.last).is_none_or(|patch| patch.place != place) {
            self.last = *self.indices.entry(place).or_insert_with(|| {
                self.patches.push(Patch { place, marks: Default::default(), latest: 0 });
                self.patches.len() - 1
            });
        }
        let patch = &mut self.patches[self.last];
        let known = &mut patch.marks[within.y as usize][within.x as usize];
        (*known, patch.latest) = (mark.max(*known), mark.max(patch.latest));
    }

    /// Keeps the map within its memory, as far as that spares the last sample.
    pub fn forget_oldest(&mut self) {
        if self.patches.len() > MOST_PATCHES {
            let mut marks = Vec::from_iter(self.patches.iter().map(|patch| patch.latest));
            let oldest_kept = *marks.select_nth_unstable_by(MOST_PATCHES / 2, |a, b| b.cmp(a)).1;
            self.patches.retain(|patch| patch.latest > oldest_kept || patch.latest == self.clock.mark());
            self.indices = self.patches.iter().map(|patch| patch.place).zip(0..).collect();
        }
    }

    /// The latest mark in each square of `level` that `region` is cut into, in reading order.
    pub fn raster(&self, region: Region, level: u32) -> Vec<u32> {
        let across = (region.extent + (1 << level) - 1) >> level;
        let mut raster = vec![0; across.element_product() as usize];
        let extent = Point::splat(1 << (self.level + PATCH_LEVEL));
        for patch in &self.patches {
            let corner = self.anchor + patch.place * extent;
            if region.intersection(Region { corner, extent }).is_none() {
                continue;
            }
            // Along each axis, the entries of the raster that each of the patch's squares reaches into.
            let [columns, rows] = [0, 1].map(|axis| {
                std::array::from_fn::<_, PATCH_SIDE, _>(|square| {
                    let start = corner[axis] - region.corner[axis] + ((square as i64) << self.level);
                    let (first, last) =
                        (start.max(0), (start + (1 << self.level)).min(region.extent[axis]) - 1);
                    if first <= last { (first >> level) as usize..(last >> level) as usize + 1 } else { 0..0 }
                })
            });
            for (marks, y) in
                patch.marks.iter().zip(rows).flat_map(|(marks, rows)| rows.map(move |y| (marks, y)))
            {
                let row = &mut raster[y * across.x as usize..];
                for (&mark, columns) in marks.iter().zip(&columns) {
                    for entry in &mut row[columns.clone()] {
                        *entry = mark.max(*entry);
                    }
                }
            }
        }
        raster
    }
}

#[test]
fn a_raster_has_the_latest_mark_of_each_of_its_squares() {
    let mut heat = Heat::new(HeatClock::new(0), 2, Point::splat(-1));
    for (x, y, mark) in [(-70, 3, 5), (-69, 3, 4), (0, 0, 7), (63, 0, 9), (500, 0, 1)] {
        heat.set(Point::new(x, y), mark);
    }
    let raster =
        |start: [i64; 2], end: [i64; 2], level| heat.raster(Region::between(start.into(), end.into()), level);
    assert_eq!(raster([-128, 0], [128, 64], 6), [5, 7, 9, 9]);
    assert_eq!(raster([-75, 3], [-63, 5], 1), [0, 5, 5, 4, 4, 0]);
    assert_eq!(raster([3, 0], [63, 4], 6), [0]);
}
