//! Where a canvas gets its cells from. The renderer knows an engine only through this, and only reads.

mod memory;
mod textures;
mod tree;

use glam::UVec2;

use super::Look;
use super::cover::Cover;
use super::programs::LookAhead;
use super::uploads::{Table, Uploads};
use crate::life::{HeatClock, PolledEngine, Region};

/// What a canvas asks for.
#[derive(Clone, Copy)]
pub struct Order {
    pub cover: Cover,
    pub look_ahead: LookAhead,
    pub shows_trails: bool,
}

/// Cells in a texture, laid out as shaders/prelude.wgsl says.
pub struct CellTexture {
    pub region: Region,
    pub cells: wgpu::TextureView,
    /// The words of the band as they will be, if that was asked for.
    pub ahead: Option<wgpu::TextureView>,
}

/// The counts of all of a cover's blocks, as shaders/view/counts.wgsl describes them.
pub struct BlockCounts {
    pub words: Vec<u32>,
    /// One count stands for a square of this many cells a side, so that those of a huge block fit their words.
    pub unit: i64,
}

impl BlockCounts {
    pub fn upload(&self, uploads: &mut Uploads, cover: Cover) -> Table {
        Table::Texture(if cover.is_packed() {
            uploads.words(cover.texels(), &self.words)
        } else {
            let texels =
                self.words.as_chunks().0.iter().map(|&[alive, youth, other]| [alive, youth, other, 0]);
            uploads.quadruples(cover.texels(), &Vec::from_iter(texels))
        })
    }
}

/// A heat map, or a part of one, on the device.
pub struct HeatTable {
    /// Each region's [mark](HeatClock::mark).
    pub times: Table,
    pub cells: Region,
    /// A region is 2 to this power cells wide and high.
    pub level: u32,
    pub clock: HeatClock,
}

impl HeatTable {
    pub fn regions(cells: Region, level: u32) -> UVec2 {
        ((cells.extent + (1 << level) - 1) >> level).as_uvec2()
    }
}

pub trait Source: PolledEngine {
    /// Whether the cells are those of the field's generation, and whether it could look ahead, if it is to.
    fn can_be_read(&self, looks_ahead: bool) -> bool;

    /// Textures that hold all cells of `band`, which is whole rows of the cover. Where there is none, space is empty.
    fn textures(&self, uploads: &mut Uploads, order: Order, band: Region) -> Vec<CellTexture>;

    /// A source may count its cells by itself. If it does not, they are counted from its textures.
    fn block_counts(&self, order: Order) -> Option<BlockCounts>;

    /// The texels of the canvas, if the field has more states than textures of cells can hold.
    fn painted(&self, _order: Order, _look: Look) -> Option<Vec<[u8; 4]>> {
        None
    }

    /// How many samples its heat map has had, and the time of the last.
    fn heat_samples(&self) -> Option<(u64, u64)>;

    /// A map that has all its heat in and around the cover.
    fn heat_table(&self, uploads: &mut Uploads, cover: Cover) -> Option<HeatTable>;
}
