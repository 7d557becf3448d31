//! A field in main memory sends the device what is in view: its cells from close by, and their counts from afar.

use glam::UVec2;

use super::{BlockCounts, CellTexture, HeatTable, Order, Source, tree};
use crate::auto::{AutoEngine, PolledCpuEngine};
use crate::cpu::VectorEngine;
use crate::gpu::HALO;
use crate::life::cells::{LEAF_LEVEL, Leaf};
use crate::life::{Engine, Family, Point, PolledEngine, Region};
use crate::view::cover::Cover;
use crate::view::programs::LookAhead;
use crate::view::uploads::{Table, Uploads};
use crate::view::{Look, states};

/// A tree with more leaves than this in view is not expanded.
const MOST_EXPANDED_LEAVES: u64 = 1 << 11;
/// The texels of a heat map that lie around the cover, for its bloom.
const HEAT_MARGIN_TEXELS: i64 = 8;
/// The heat is sent as fine as it is kept, while it takes no more.
const MOST_HEAT_TEXELS: f64 = 2e6;

/// An engine that has the cells of `region` as they will be, if the order is for a look ahead.
fn future_of(engine: &VectorEngine, order: Order, region: Region) -> Option<VectorEngine> {
    let generations = Some(order.look_ahead.generations_ahead()).filter(|&ahead| ahead > 0)?;
    let around = engine.grid().across(region.grown(engine.rule().reach() * i64::from(generations)));
    let mut future = VectorEngine::without_ages(engine.grid(), engine.rule()).ok()?;
    future.restore(&engine.checkpoint_of(around)).and_then(|()| future.advance(generations.into())).ok()?;
    Some(future)
}

/// A texture with the words of `region`, inside a margin of `halo` words and rows.
fn upload(uploads: &mut Uploads, engine: &VectorEngine, region: Region, halo: UVec2) -> wgpu::TextureView {
    let size = UVec2::new(region.size().words(), region.size().height) + halo;
    let mut texels = vec![[0; 4]; size.element_product() as usize];
    engine.each_square(region, |corner, planes| {
        let square = Region { corner, extent: Point::new(64, planes[0].len() as i64) };
        for place in square.words().filter(|&place| region.contains(place)) {
            let (inside, texel) =
                (place - corner, ((place - region.corner) / Point::new(32, 1)).as_uvec2() + halo);
            texels[(texel.y * size.x + texel.x) as usize] =
                planes.map(|rows| (rows[inside.y as usize] >> inside.x) as u32);
        }
    });
    uploads.quadruples(size, &texels)
}

/// What is counted of a row's cells. It is the twin of `planes` in shaders/view/count.wgsl.
fn counted([alive, low, middle, high]: [u64; 4], changed: u64, order: Order, family: Family) -> [u64; 4] {
    match (order.look_ahead, family) {
        (LookAhead::Preview, _) => [alive, changed & alive, changed & alive, changed & !alive],
        (LookAhead::Activity, _) => [alive, changed, changed, 0],
        (LookAhead::None, Family::TwoColour) => [alive, low & alive, middle & alive, high & alive],
        (LookAhead::None, Family::Generations(_) | Family::Table(_)) => {
            [alive, middle & alive, high & alive, (low | middle | high) & !alive]
        }
        (LookAhead::None, Family::TwoState) => {
            [alive, middle & alive, high & alive, if order.shows_trails { high & !alive } else { 0 }]
        }
    }
}

/// Gives each block the counts of its part of 64 rows, whose first cell is at `corner`.
fn count_square(cover: Cover, corner: Point, rows: &[[u64; 4]], words: &mut [u32]) {
    let side = cover.block_side().min(64) as usize;
    for (top, rows) in (0..).step_by(side).zip(rows.chunks(side)) {
        let mut left = rows.iter().flatten().fold(0, |any, bits| any | bits);
        while left != 0 {
            let x = left.trailing_zeros() as usize / side * side;
            let (mask, cell) = (u64::MAX >> (64 - side) << x, corner + Point::new(x as i64, top));
            left &= !mask;
            let sum = |kind: usize| rows.iter().map(|row| (row[kind] & mask).count_ones()).sum::<u32>();
            cover.add(words, cell, [sum(0), sum(1) + 2 * sum(2), sum(3)]);
        }
    }
}

/// The cells of a row whose state differs, or for a preview only whether they live.
fn changes(before: &Leaf, after: &Leaf, y: usize, order: Order, family: Family) -> u64 {
    let [before, after] = [before, after].map(|leaf| leaf.row::<8>(y));
    let alive =
        |[low, a, b, c, ..]: [u64; 8]| if family == Family::TwoColour { low | a } else { low & !(a | b | c) };
    match order.look_ahead {
        LookAhead::Preview => alive(before) ^ alive(after),
        _ => (0..8).fold(0, |any, digit| any | before[digit] ^ after[digit]),
    }
}

/// Calls `read` with an engine that has the cells of `region` with their ages, and enough around them to look ahead.
fn with_cells<T>(
    source: &AutoEngine,
    order: Order,
    region: Region,
    read: impl FnOnce(&VectorEngine) -> T,
) -> Option<T> {
    let around = region.grown(Point::splat(2 * i64::from(order.look_ahead.generations_ahead())));
    match source.vector() {
        Some(engine) => Some(read(engine)),
        None => source.excerpt(around).ok().as_ref().map(read),
    }
}

fn block_counts(engine: &VectorEngine, order: Order) -> BlockCounts {
    let (Order { cover, .. }, family, mut words) = (order, engine.rule().family, order.cover.no_counts());
    let states = |engine: &VectorEngine| engine.cells_in(cover.region);
    let versions = future_of(engine, order, cover.region).map(|future| [states(engine), states(&future)]);
    let mut squares = std::collections::HashMap::<Point, Vec<[u64; 4]>>::new();
    engine.each_square(cover.region, |corner, planes| {
        squares.insert(corner, (0..planes[0].len()).map(|y| planes.map(|rows| rows[y])).collect());
    });
    // Cells may be born in a square that is empty now.
    for (corner, _) in versions.iter().flat_map(|[_, later]| later.leaves(cover.region)) {
        squares.entry(corner).or_insert_with(|| vec![[0; 4]; 64]);
    }
    for (corner, mut rows) in squares {
        let leaves = versions.as_ref().map(|versions| versions.each_ref().map(|cells| cells.leaf_at(corner)));
        for (y, row) in rows.iter_mut().enumerate() {
            let changed =
                leaves.as_ref().map_or(0, |[before, after]| changes(before, after, y, order, family));
            *row = counted(*row, changed, order, family);
        }
        count_square(cover, corner, &rows, &mut words);
    }
    let shift = cover.unit_level();

    // The smallest count still shows.
    words.iter_mut().filter(|_| shift > 0).for_each(|word| *word = word.div_ceil(1 << (2 * shift).min(31)));
    BlockCounts { words, unit: 1 << shift }
}

impl Source for PolledCpuEngine {
    fn can_be_read(&self, _: bool) -> bool {
        true
    }

    fn textures(&self, uploads: &mut Uploads, order: Order, band: Region) -> Vec<CellTexture> {
        Vec::from_iter(with_cells(self.engine(), order, band, |engine| {
            let ahead =
                future_of(engine, order, band).map(|future| upload(uploads, &future, band, UVec2::ZERO));
            CellTexture { region: band, cells: upload(uploads, engine, band, HALO), ahead }
        }))
    }

    fn block_counts(&self, order: Order) -> Option<BlockCounts> {
        let region = order.cover.region;
        match self.engine().trees() {
            Some((cells, earlier)) if cells.cropped(region).squares(LEAF_LEVEL) > MOST_EXPANDED_LEAVES => {
                Some(tree::block_counts(cells, earlier, order.cover))
            }
            _ => with_cells(self.engine(), order, region, |engine| block_counts(engine, order)),
        }
    }

    fn painted(&self, order: Order, look: Look) -> Option<Vec<[u8; 4]>> {
        let engine = self.engine().vector().filter(|engine| engine.rule().family.is_wide())?;
        let future = future_of(engine, order, order.cover.region);
        Some(states::texels(
            engine.bytes()?,
            future.as_ref().and_then(VectorEngine::bytes),
            order.cover,
            look,
        ))
    }

    fn heat_samples(&self) -> Option<(u64, u64)> {
        self.heat().map(|(heat, samples)| (*samples, heat.clock.time))
    }

    fn heat_table(&self, uploads: &mut Uploads, cover: Cover) -> Option<HeatTable> {
        let (heat, _) = self.heat()?;
        let coarsest = cover.level.max(heat.level());
        let cells = cover
            .region
            .grown(Point::splat(HEAT_MARGIN_TEXELS << coarsest))
            .intersection(self.grid().region())?;
        let fits = |&level: &u32| {
            let texels = cells.extent.as_dvec2() / f64::from(level).exp2();
            texels.max_element() <= uploads.longest_side().into()
                && (level >= coarsest || texels.element_product() <= MOST_HEAT_TEXELS)
        };
        let level = (heat.level()..=coarsest + 1).find(fits)?;
        let times = uploads.words(HeatTable::regions(cells, level), &heat.raster(cells, level));
        Some(HeatTable { times: Table::Texture(times), cells, level, clock: heat.clock })
    }
}
