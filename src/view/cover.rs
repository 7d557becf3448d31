//! Chooses which cells a picture needs, and how many of them share a texel.

use glam::{DVec2, UVec2};

use super::Camera;
use crate::gpu::Gpu;
use crate::life::{Point, Region};

/// A cover starts and ends on a multiple of this many texels. So it starts on a word, and a short
/// pan needs no new one.
const SNAP_TEXELS: i64 = 32;
/// At this level the whole plane is some hundred texels wide.
const COARSEST_LEVEL: f64 = 54.0;
/// Three counts for each cell of a block of this level still fit a word.
const COARSEST_COUNTED_LEVEL: u32 = 15;

/// The most that a device can hold of a cover.
#[derive(Clone, Copy)]
pub(super) struct CoverLimits {
    side_texels: u32,
    count_bytes: u64,
}

impl CoverLimits {
    pub fn of(gpu: &Gpu) -> Self {
        let limits = gpu.device.limits();
        Self {
            side_texels: limits.max_texture_dimension_2d,
            count_bytes: if gpu.can_compute() { limits.max_storage_buffer_binding_size } else { u64::MAX },
        }
    }
}

/// A part of the field, cut into square blocks of one texel each.
///
/// Blocks are fixed to the field and not to the screen, so nothing shimmers while the camera moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cover {
    pub region: Region,
    /// A block is 2 to this power cells wide and high.
    pub level: u32,
}

impl Cover {
    /// The finest cover of what `camera` sees in which no texel is smaller than a pixel.
    pub(super) fn seen_by(camera: &Camera, pixels_per_point: f64, limits: CoverLimits) -> Self {
        let level = Self::level_for(camera, pixels_per_point);
        let (grid, visible) = (camera.grid(), camera.visible());
        let around = |level: u32| {
            let snap = |region: Region| region.snapped(grid.anchor(), Point::splat(SNAP_TEXELS << level));
            let field = snap(camera.field()).intersection(grid.region()).unwrap_or_default();
            let region = snap(visible.grown(Point::splat(2 << level))).intersection(field);
            Self { region: region.unwrap_or(Region { extent: Point::ONE, ..field }), level }
        };
        let mut cover = around(level);
        while !cover.fits(limits) {
            cover = around(cover.level + 1);
        }
        cover
    }

    pub(super) fn level_for(camera: &Camera, pixels_per_point: f64) -> u32 {
        let narrowest = pitch_pixels(camera, pixels_per_point).min_element();
        // A field that is fitted at one pixel per cell must not lose that to a rounding error.
        (-narrowest.log2() - 1e-6).ceil().clamp(0.0, COARSEST_LEVEL) as u32
    }

    pub fn block_side(self) -> i64 {
        1 << self.level
    }

    pub fn texels(self) -> UVec2 {
        ((self.region.extent - 1).saturating_add(Point::splat(self.block_side())) >> self.level).as_uvec2()
    }

    /// Whether a block's three counts share a word, as shaders/view/counts.wgsl describes.
    pub fn is_packed(self) -> bool {
        self.block_side() <= 16
    }

    /// Each block's live cells, youth and cells of another kind, from a download of the counts.
    pub fn unpack(self, words: &[[u32; 4]]) -> Vec<[u32; 3]> {
        let (words, blocks) = (words.as_flattened(), self.texels().element_product() as usize);
        if self.is_packed() {
            words[..blocks].iter().map(|word| [0, 10, 20].map(|shift| word >> shift & 0x3ff)).collect()
        } else {
            words.as_chunks().0[..blocks].to_vec()
        }
    }

    /// The words of a cover without cells.
    pub fn no_counts(self) -> Vec<u32> {
        vec![0; self.count_bytes() as usize / 4]
    }

    /// Adds to the counts of the block that has this cell, if one does.
    #[inline]
    pub fn add(self, words: &mut [u32], cell: Point, counts: [u32; 3]) {
        if !self.region.contains(cell) {
            return;
        }
        let block = (cell - self.region.corner) >> self.level;
        let index = (block.y * i64::from(self.texels().x) + block.x) as usize;
        if self.is_packed() {
            words[index] += counts[0] | counts[1] << 10 | counts[2] << 20;
        } else {
            words[3 * index..]
                .iter_mut()
                .zip(counts)
                .for_each(|(word, count)| *word = count.saturating_add(*word));
        }
    }

    /// One count stands for a square of 2 to this power cells a side.
    pub fn unit_level(self) -> u32 {
        self.level.saturating_sub(COARSEST_COUNTED_LEVEL)
    }

    /// The size of its counts, rounded up as a download needs it.
    pub fn count_bytes(self) -> u64 {
        let block_bytes = if self.is_packed() { 4 } else { 12 };
        (self.texels().as_u64vec2().element_product() * block_bytes).next_multiple_of(16)
    }

    /// Where a point in continuous field coordinates lies, in texels.
    pub fn position_of(self, field: DVec2) -> DVec2 {
        (field - self.region.corner.as_dvec2()) / self.block_side() as f64
    }

    fn fits(self, limits: CoverLimits) -> bool {
        // Cells are painted in whole words.
        self.texels().max_element().next_multiple_of(32) <= limits.side_texels
            && self.count_bytes() <= limits.count_bytes
    }
}

/// The pixels between two columns and between two rows of cells, at right angles to them.
pub(super) fn pitch_pixels(camera: &Camera, pixels_per_point: f64) -> DVec2 {
    let field_from_world = camera.lattice().world_from_field().inverse();
    camera.pose().scale * pixels_per_point
        / DVec2::new(field_from_world.row(0).length(), field_from_world.row(1).length())
}
