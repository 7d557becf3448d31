//! Cuts a field into tiles, and holds each tile's textures. shaders/prelude.wgsl describes the layout.

use glam::{IVec2, UVec2};
use wgpu::BindGroup;
use wgpu::BindingResource::TextureView;

use crate::gpu::Gpu;
use crate::gpu::passes::{BindingGroup, HALO, PACKED_ROWS};
use crate::gpu::queue::JobBuffer;
use crate::life::{Point, Region, Size};

/// The words and rows that share one entry of a table of empty space.
pub const BLOCK: UVec2 = UVec2::new(8, 64);
/// The words and rows that sleep or wake together.
pub const CHUNK: UVec2 = UVec2::new(3, 32);
/// The texels that pass through one staging buffer.
pub const TRANSFER_TEXELS: u32 = 1 << 18;
pub const TEXEL_BYTES: u32 = 16;
/// 256 MiB per texture: far below any limit on one allocation, and a tile's cells fit a 32-bit count.
const MOST_TEXELS: u32 = 1 << 24;

/// One of a tile's four textures. Each kind has two, which take turns as source and destination.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Texture {
    /// Cells with their ages.
    Full(bool),
    /// Only which cells are alive, four rows to a texel.
    Packed(bool),
}

impl Texture {
    const ALL: [Self; 4] = [Self::Full(false), Self::Full(true), Self::Packed(false), Self::Packed(true)];

    pub fn index(self) -> usize {
        match self {
            Self::Full(second) => second.into(),
            Self::Packed(second) => 2 + usize::from(second),
        }
    }

    /// The other one of its kind.
    pub fn twin(self) -> Self {
        Self::ALL[self.index() ^ 1]
    }

    pub fn rows_per_texel(self) -> u32 {
        if matches!(self, Self::Packed(_)) { PACKED_ROWS } else { 1 }
    }

    fn texels(self, region: Region) -> UVec2 {
        let words = extent_of(region) + 2 * HALO;
        words.with_y(words.y.div_ceil(self.rows_per_texel()))
    }
}

/// The prelude's `Tile`.
#[repr(C)]
#[derive(Clone, Copy, Debug, bytemuck::Pod, bytemuck::Zeroable)]
pub struct TileUniform {
    pub first: [u32; 2],
    pub extent: [u32; 2],
    pub field: [u32; 2],
}

/// The tiles of a field of this size, all about equally large, in reading order.
pub fn cut(size: Size, largest_side: u32) -> impl Iterator<Item = Region> {
    let even_share = |total: u32, most: u32| total.div_ceil(total.div_ceil(most));
    let largest_side = largest_side.min(16384);
    let words = even_share(size.words(), largest_side - 2 * HALO.x);
    let most_rows = (largest_side - 2 * HALO.y).min(MOST_TEXELS / words);
    // A group of packed rows must not lie across a seam.
    let rows = PACKED_ROWS * even_share(size.height.div_ceil(PACKED_ROWS), most_rows / PACKED_ROWS);
    (0..size.height).step_by(rows as usize).flat_map(move |y| {
        (0..size.width).step_by(32 * words as usize).map(move |x| {
            let extent = Size::new((32 * words).min(size.width - x), rows.min(size.height - y));
            Region::new(Point::new(x.into(), y.into()), extent)
        })
    })
}

/// A region's size in words and rows, if it starts on a word.
pub fn extent_of(region: Region) -> UVec2 {
    UVec2::new(region.size().words(), region.size().height)
}

/// How many texels the halo pass handles, with `depth` rows to a texel.
pub fn halo_texels(region: Region, depth: u32) -> u32 {
    let extent = extent_of(region);
    let rows_beyond = (2 * HALO.y + extent.y % depth).div_ceil(depth);
    3 * (extent.y / depth) + rows_beyond * (extent.x + 2 * HALO.x)
}

/// How many columns of texels it handles after a sparse pass.
pub fn halo_columns(region: Region) -> u32 {
    let extent = extent_of(region);
    3 * extent.y.div_ceil(CHUNK.y) + 2 * (extent.x + 2 * HALO.x)
}

fn halo_bytes(region: Region) -> u64 {
    u64::from((halo_texels(region, 1) + halo_columns(region)) * TEXEL_BYTES)
}

/// The entries across and down a table of empty space.
fn blocks(region: Region) -> UVec2 {
    (extent_of(region) + 2 * HALO - 1) / BLOCK + 1
}

pub fn chunks(region: Region) -> u32 {
    ((extent_of(region) - 1) / CHUNK + 1).element_product()
}

/// The size of `awake` in shaders/chunks.wgsl.
fn list_bytes(region: Region) -> u64 {
    4 * (2 + 3 * u64::from(chunks(region)))
}

/// The memory that a tile takes.
pub fn tile_bytes(region: Region) -> u64 {
    let texels: u64 = Texture::ALL.iter().map(|it| u64::from(it.texels(region).element_product())).sum();
    texels * u64::from(TEXEL_BYTES) + halo_bytes(region) + list_bytes(region)
}

/// A rectangle of texels, as a copy needs it.
pub struct TexturePlace {
    texture: wgpu::Texture,
    origin: wgpu::Origin3d,
    extent: wgpu::Extent3d,
}

impl TexturePlace {
    pub fn corner(&self) -> wgpu::TexelCopyTextureInfo<'_> {
        wgpu::TexelCopyTextureInfo { origin: self.origin, ..self.texture.as_image_copy() }
    }

    pub fn extent(&self) -> wgpu::Extent3d {
        self.extent
    }
}

/// A texture with its table of empty space, and the two ways of binding them.
struct Bound {
    view: wgpu::TextureView,
    used: wgpu::Buffer,
    as_source: BindGroup,
    as_destination: BindGroup,
}

pub struct Tile {
    region: Region,
    uniform: TileUniform,
    group: BindGroup,
    textures: [Bound; 4],
    /// A source and a destination group that read both full textures, and see both their tables.
    comparing: [BindGroup; 2],
    halo: BindGroup,
    awake: wgpu::Buffer,
    neighbours: Vec<usize>,
}

impl Tile {
    pub fn new(gpu: &Gpu, region: Region, field: &[Region], size: Size, jobs: &JobBuffer) -> Self {
        use wgpu::BufferUsages as Buffer;
        let passes = gpu.passes();
        let source = |view, used: &wgpu::Buffer, other| {
            passes
                .bind(BindingGroup::Source, [TextureView(view), used.as_entire_binding(), TextureView(other)])
        };
        let blocks = blocks(region).element_product();
        let parts = Texture::ALL.map(|texture| {
            let used = gpu.buffer("used blocks", u64::from(blocks) * 4, Buffer::STORAGE | Buffer::COPY_DST);
            (cell_texture(gpu, texture.texels(region)), used)
        });
        let comparing =
            [source(&parts[0].0, &parts[0].1, &parts[1].0), destination(gpu, &parts[2].0, &parts[1].1)];
        let textures = parts.each_ref().map(|(view, used)| Bound {
            as_source: source(view, used, view),
            as_destination: destination(gpu, view, used),
            view: view.clone(),
            used: used.clone(),
        });
        let uniform = TileUniform {
            first: [region.corner.x as u32 / 32, region.corner.y as u32],
            extent: extent_of(region).into(),
            field: [size.width, size.height],
        };
        let uniform_buffer = gpu.buffer("tile", 32, Buffer::UNIFORM | Buffer::COPY_DST);
        gpu.queue.write_buffer(&uniform_buffer, 0, bytemuck::bytes_of(&uniform));
        let awake = gpu.buffer("awake", list_bytes(region), Buffer::STORAGE | Buffer::COPY_DST);
        let resources = [uniform_buffer.as_entire_binding(), jobs.binding(), awake.as_entire_binding()];
        let group = passes.bind(BindingGroup::Tile, resources);
        let halo = passes.data(&gpu.buffer("halo", halo_bytes(region), Buffer::STORAGE));
        let neighbours =
            (0..field.len()).filter(|&index| is_within_reach(region, field[index], size)).collect();
        Self { region, uniform, group, textures, comparing, halo, awake, neighbours }
    }

    /// The tile's cells within the field.
    pub fn region(&self) -> Region {
        self.region
    }

    pub fn uniform(&self) -> TileUniform {
        self.uniform
    }

    pub fn view(&self, texture: Texture) -> &wgpu::TextureView {
        &self.textures[texture.index()].view
    }

    /// The lists of shaders/chunks.wgsl.
    pub fn awake(&self) -> &wgpu::Buffer {
        &self.awake
    }

    /// The tiles that have cells for this one's halo, by index.
    pub fn neighbours(&self) -> &[usize] {
        &self.neighbours
    }

    /// The binding groups for a pass. Its data is the halo's buffer, unless the caller replaces that.
    pub fn groups(&self, source: Texture, destination: Texture) -> [&BindGroup; 4] {
        let (source, destination) = (&self.textures[source.index()], &self.textures[destination.index()]);
        [&self.group, &source.as_source, &destination.as_destination, &self.halo]
    }

    /// The binding groups for reading both full textures, the first as the source.
    pub fn groups_for_comparing(&self) -> [&BindGroup; 4] {
        [&self.group, &self.comparing[0], &self.comparing[1], &self.halo]
    }

    /// A destination outside the tile. What is written there counts as used in `texture`, which is harmless.
    pub fn foreign_destination(&self, gpu: &Gpu, view: &wgpu::TextureView, texture: Texture) -> BindGroup {
        destination(gpu, view, &self.textures[texture.index()].used)
    }

    /// The part of `region` that lies in this tile, widened to start on a word.
    pub fn words_of(&self, region: Region) -> Option<Region> {
        let shared = self.region.intersection(region)?;
        Some(Region::between(Point::new(shared.corner.x & !31, shared.corner.y), shared.end()))
    }

    /// The first word and row of `part`, counted within this tile.
    pub fn offset_of(&self, part: Region) -> IVec2 {
        ((part.corner - self.region.corner) / Point::new(32, 1)).as_ivec2()
    }

    /// Notes in a full texture's table that the rows of `part` are used in `epoch`, when it is called.
    pub fn marking(&self, texture: Texture, part: Region, epoch: u32) -> impl FnOnce(&Gpu) + use<> {
        let (used, across) = (self.textures[texture.index()].used.clone(), blocks(self.region).x);
        let top = self.offset_of(part).y as u32 + HALO.y;
        let rows = top / BLOCK.y..(top + part.size().height).div_ceil(BLOCK.y);
        move |gpu| {
            let entries = vec![epoch; rows.len() * across as usize];
            gpu.queue.write_buffer(&used, u64::from(4 * rows.start * across), bytemuck::cast_slice(&entries));
        }
    }

    /// Where `part` lies in a full texture.
    pub fn locate(&self, texture: Texture, part: Region) -> TexturePlace {
        let (UVec2 { x, y }, extent) = ((self.offset_of(part) + HALO.as_ivec2()).as_uvec2(), extent_of(part));
        TexturePlace {
            texture: self.view(texture).texture().clone(),
            origin: wgpu::Origin3d { x, y, z: 0 },
            extent: wgpu::Extent3d { width: extent.x, height: extent.y, depth_or_array_layers: 1 },
        }
    }
}

pub fn cell_texture(gpu: &Gpu, texels: UVec2) -> wgpu::TextureView {
    gpu.storage_texture("cells", texels, wgpu::TextureFormat::Rgba32Uint)
}

fn destination(gpu: &Gpu, view: &wgpu::TextureView, used: &wgpu::Buffer) -> BindGroup {
    gpu.passes().bind(BindingGroup::Destination, [TextureView(view), used.as_entire_binding()])
}

/// Whether `other` lies in the halo of `tile`, on a torus.
fn is_within_reach(tile: Region, other: Region, field: Size) -> bool {
    let reach = Point::new(64, HALO.y.into());
    let (start, end) = (tile.corner - reach, tile.end() + reach);
    (0..2).all(|axis| {
        let overlaps =
            |shift| other.corner[axis] + shift < end[axis] && other.end()[axis] + shift > start[axis];
        [-1, 0, 1].into_iter().any(|turns| overlaps(turns * field.as_point()[axis]))
    })
}

/// Cuts `region` into bands of whole rows, of about `texels` each.
pub fn bands(region: Region, texels: u32) -> impl Iterator<Item = Region> {
    let rows = (texels / region.size().words().next_multiple_of(16)).max(1);
    (0..region.size().height).step_by(rows as usize).map(move |y| {
        let size = Size::new(region.size().width, rows.min(region.size().height - y));
        Region::new(region.corner + Point::new(0, y.into()), size)
    })
}
