//! A field's tiles, and what the CPU knows about their textures.
//!
//! Tiles and shaders count cells from the corner of what is stored. [`Field::own`] converts to that.

use super::tile::{Texture, Tile, bands, cut, tile_bytes};
use crate::gpu::queue::JobBuffer;
use crate::gpu::{Gpu, memory};
use crate::life::{EngineError, Grid, Point, Region, Result, Rule, Size, next_revision};

/// Columns and rows are signed 32-bit numbers in the shaders, with room for the halo.
const LONGEST_SIDE: u32 = 1 << 30;
/// The tables of empty space start as zeros, which must read as before the first epoch.
const FIRST_EPOCH: u64 = 1;

/// The `Epoch` of shaders/engine.wgsl.
#[repr(C)]
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Epoch {
    pub now: u32,
    pub source_age: u32,
    pub destination_age: u32,
    pub padding: u32,
}

/// A field that lives in textures. The CPU keeps no copy of it.
pub struct Field {
    gpu: Gpu,
    grid: Grid,
    /// The cells that are stored. Along an unbounded side, all beyond them is empty.
    region: Region,
    rule: Rule,
    generation: u64,
    revision: u64,
    tiles: Vec<Tile>,
    /// The full texture that holds the field. Its twin is the spare one.
    current: Texture,
    /// Counts the passes, for the tables of empty space.
    epoch: u64,
    /// For each texture, the epoch since which its table has a record of all that is not empty.
    recorded_since: [Option<u64>; 4],
}

impl Field {
    /// An empty field at generation 0, which stores the cells of `region`.
    pub fn new(gpu: &Gpu, jobs: &JobBuffer, (grid, region): (Grid, Region), rule: Rule) -> Result<Self> {
        EngineError::check(grid, rule)?;
        Ok(Self {
            tiles: allocate(gpu, region, jobs)?,
            region,
            gpu: gpu.clone(),
            grid,
            rule,
            generation: 0,
            revision: next_revision(),
            current: Texture::Full(false),
            epoch: FIRST_EPOCH,
            recorded_since: [Some(FIRST_EPOCH); 4],
        })
    }

    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn region(&self) -> Region {
        self.region
    }

    pub fn size(&self) -> Size {
        self.region.size()
    }

    /// The stored part of `region`, as the tiles count it.
    pub fn own(&self, region: Region) -> Region {
        self.region.intersection(region).map_or_else(Region::default, |part| part.moved(-self.region.corner))
    }

    /// All that is stored, as the tiles count it.
    pub fn whole(&self) -> Region {
        Region::new(Point::ZERO, self.size())
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// A number that changes whenever the cells or their rule do. No two fields share one.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn revise(&mut self) {
        self.revision = next_revision();
    }

    pub fn set_generation(&mut self, generation: u64) {
        self.generation = generation;
    }

    /// The grid must have the cells that are stored.
    pub fn configure(&mut self, grid: Grid, rule: Rule) {
        (self.grid, self.rule) = (grid, rule);
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn current(&self) -> Texture {
        self.current
    }

    pub fn spare(&self) -> Texture {
        self.current.twin()
    }

    pub fn bytes(&self) -> u64 {
        self.tiles.iter().map(|tile| tile_bytes(tile.region())).sum()
    }

    /// The bands that cover `region`, each with its tile.
    pub fn bands_of(&self, region: Region, texels: u32) -> impl Iterator<Item = (&Tile, Region)> {
        let parts = self.tiles.iter().filter_map(move |tile| Some((tile, tile.words_of(region)?)));
        parts.flat_map(move |(tile, part)| bands(part, texels).map(move |band| (tile, band)))
    }

    pub fn epoch(&self, source: Texture, destination: Texture) -> Epoch {
        let [source_age, destination_age] = [source, destination].map(|texture| {
            let age = self.recorded_since[texture.index()].map(|since| self.epoch - since);
            age.and_then(|age| age.try_into().ok()).unwrap_or(u32::MAX)
        });
        Epoch { now: self.epoch as u32, source_age, destination_age, padding: 0 }
    }

    /// Declares that any block may hold cells, after writes that keep no record.
    pub fn mark_all_used(&mut self) {
        self.recorded_since = [None; 4];
    }

    pub fn begin_pass(&mut self) {
        self.epoch += 1;
    }

    /// The pass that began last has written all of `texture`.
    pub fn mark_rewritten(&mut self, texture: Texture) {
        self.recorded_since[texture.index()] = Some(self.epoch);
    }

    /// Makes the spare texture the field, which is then this many generations on.
    pub fn swap(&mut self, generations: u64) {
        (self.current, self.generation) = (self.spare(), self.generation + generations);
        self.revise();
    }
}

fn allocate(gpu: &Gpu, region: Region, jobs: &JobBuffer) -> Result<Vec<Tile>> {
    let size = Region { extent: region.extent.min(Point::splat(u32::MAX.into())), ..region }.size();
    gpu.check()?;
    let limit = gpu.byte_limit();
    let refusal = |largest: Size| EngineError::TooLarge { requested: size, largest };
    if size.cells() > limit || !size.fits_in(Size::square(LONGEST_SIDE)) {
        return Err(refusal(gpu.largest_field()));
    }
    let regions: Vec<Region> = cut(size, gpu.device.limits().max_texture_dimension_2d).collect();
    let bytes = |regions: &[Region]| regions.iter().copied().map(tile_bytes).sum::<u64>();
    if bytes(&regions) > limit {
        return Err(refusal(gpu.largest_field()));
    }
    let mut tiles = Vec::new();
    for &region in &regions {
        let Some(tile) = gpu.try_allocate(|| Tile::new(gpu, region, &regions, size, jobs)) else {
            gpu.check()?;
            return Err(refusal(memory::largest_in(bytes(&regions[..tiles.len()]))));
        };
        tiles.push(tile);
    }
    Ok(tiles)
}
