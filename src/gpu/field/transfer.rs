//! Moves cells between textures and main memory, one band at a time.

use std::sync::Arc;

use super::state::Field;
use super::tile::{TEXEL_BYTES, TRANSFER_TEXELS, TexturePlace};
use crate::gpu::Gpu;
use crate::gpu::pending::Assembly;
use crate::gpu::queue::{Load, Purpose, WorkQueue};
use crate::life::cells::LEAF_SIDE;
use crate::life::{
    Cells, CellsBuilder, Checkpoint, EngineError, Family, Pattern, Pending, Point, Region, cells_of,
    states_of,
};

/// Copying a cell within the device takes about as long as this many updates of it.
const COPY_COST: u64 = 4;

/// How cells get to main memory.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Route {
    /// The field stands still until all of them have left.
    Direct,
    /// Through a copy on the device, if that has room for one, so that the field can run on.
    Buffered,
}

/// Texels per row in a staging buffer, whose rows must be a multiple of 256 bytes.
fn stride(band: Region) -> u32 {
    band.size().words().next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT / TEXEL_BYTES)
}

fn staged_bytes(band: Region) -> u64 {
    u64::from(stride(band) * band.size().height * TEXEL_BYTES)
}

fn layout(stride: u32) -> wgpu::TexelCopyBufferLayout {
    wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(stride * TEXEL_BYTES), rows_per_image: None }
}

/// A band's texels without the padding, and without the halo's bits in the last word.
fn unpad(band: Region, staged: &[[u32; 4]]) -> Vec<[u32; 4]> {
    let words = band.size().words() as usize;
    let inside = u32::MAX >> (band.size().words() * 32 - band.size().width);
    let mut texels = Vec::with_capacity(words * band.size().height as usize);
    for row in staged.chunks(stride(band) as usize) {
        texels.extend_from_slice(&row[..words - 1]);
        texels.push(row[words - 1].map(|channel| channel & inside));
    }
    texels
}

fn copy_out(encoder: &mut wgpu::CommandEncoder, place: &TexturePlace, band: Region, buffer: &wgpu::Buffer) {
    let staging = wgpu::TexelCopyBufferInfo { buffer, layout: layout(stride(band)) };
    encoder.copy_texture_to_buffer(place.corner(), staging, place.extent());
}

/// Starts to read `region` as it is now. Each band's texels go into `result` through `add`.
fn download<T: Send + 'static>(
    (field, queue): (&Field, &mut WorkQueue),
    (region, route): (Region, Route),
    result: T,
    add: impl Fn(&mut T, Region, Vec<[u32; 4]>) + Clone + Send + 'static,
) -> Pending<T> {
    let (gpu, assembly, requested) = (field.gpu(), Assembly::new(result), field.size());
    let (region, corner) = (field.own(region), field.region().corner);
    let is_buffered =
        route == Route::Buffered && field.bytes() + region.size().cells() / 2 <= gpu.byte_limit();
    for (tile, band) in field.bands_of(region, TRANSFER_TEXELS) {
        let (place, bytes) = (tile.locate(field.current(), band), staged_bytes(band));
        let (part, add) = (assembly.part(), add.clone());
        let fetch = move |gpu: &Gpu, copy: &dyn Fn(&mut wgpu::CommandEncoder, &wgpu::Buffer)| {
            let too_large = || EngineError::TooLarge { requested, largest: gpu.largest_field() };
            let add =
                move |result: &mut T, staged: &[_]| add(result, band.moved(corner), unpad(band, staged));
            part.fetch(gpu, bytes, too_large, copy, add);
        };
        let usage = wgpu::BufferUsages::COPY_SRC | wgpu::BufferUsages::COPY_DST;
        if is_buffered && let Some(copy) = gpu.try_allocate(|| gpu.buffer("copy of cells", bytes, usage)) {
            let target = copy.clone();
            queue.call(Purpose::Read, Load::rough(band.size().cells() * COPY_COST), move |gpu| {
                gpu.submit(|encoder| copy_out(encoder, &place, band, &target));
            });
            queue.call_later(move |gpu| {
                fetch(gpu, &|encoder, staging| encoder.copy_buffer_to_buffer(&copy, 0, staging, 0, bytes));
            });
        } else {
            queue.call(Purpose::Read, Load::transfer(bytes), move |gpu| {
                fetch(gpu, &|encoder, staging| copy_out(encoder, &place, band, staging));
            });
        }
    }
    assembly.into_pending(gpu)
}

/// Starts to copy the field into main memory.
pub fn checkpoint(field: &Field, queue: &mut WorkQueue, route: Route) -> Pending<Checkpoint> {
    let (grid, rule, generation) = (field.grid(), field.rule(), field.generation());
    let empty = Checkpoint::empty(grid, rule, generation);
    download((field, queue), (grid.region(), route), empty, move |checkpoint, band, texels| {
        if texels.iter().any(|texel| *texel != [0; 4]) {
            let block = if grid.is_bounded() { (band, texels) } else { without_margins(band, &texels) };
            Arc::make_mut(&mut checkpoint.blocks).push(block);
        }
    })
}

/// The room into which a field may grow is no part of its checkpoint.
fn without_margins(band: Region, texels: &[[u32; 4]]) -> (Region, Vec<[u32; 4]>) {
    let used = band.words().zip(texels).filter(|(_, texel)| **texel != [0; 4]);
    let boxes = used.map(|(corner, _)| Region { corner, extent: Point::new(32, 1) });
    let kept = boxes.fold(Region::default(), Region::union).intersection(band).unwrap_or(band);
    let inside = band.words().zip(texels).filter(|(corner, _)| kept.contains(*corner));
    (kept, inside.map(|(_, texel)| *texel).collect())
}

pub fn cells(field: &Field, queue: &mut WorkQueue, region: Region) -> Pending<Cells> {
    let (family, anchor) = (field.rule().family, field.grid().anchor());
    let builder = download(
        (field, queue),
        (region, Route::Direct),
        CellsBuilder::new(anchor),
        move |builder, band, texels| {
            builder.add_pattern(&states_of(band.size(), &texels, family), band.corner);
        },
    );
    builder.map(move |builder| builder.finish().cropped(region))
}

/// Starts to copy the states in `region`, which is empty where it reaches outside the field.
pub fn read(field: &Field, queue: &mut WorkQueue, region: Region) -> Pending<Pattern> {
    let (family, empty) = (field.rule().family, Pattern::new(region.size()));
    download((field, queue), (region, Route::Direct), empty, move |pattern, band, texels| {
        pattern.overlay(&states_of(band.size(), &texels, family), band.corner - region.corner);
    })
}

/// Starts to find out whether the whole field has these states, cell by cell.
pub fn compare(field: &Field, queue: &mut WorkQueue, states: Cells) -> Pending<bool> {
    let (family, fits) = (field.rule().family, field.region().encloses(states.bounds()));
    download((field, queue), (field.region(), Route::Direct), fits, move |is_same, band, texels| {
        *is_same = *is_same && states_of(band.size(), &texels, family) == states.read(band);
    })
}

/// Writes a checkpoint's blocks into an empty field.
pub fn upload(field: &mut Field, queue: &mut WorkQueue, checkpoint: &Checkpoint) {
    field.mark_all_used();
    for (number, (block, _)) in checkpoint.blocks.iter().enumerate() {
        let block = block.moved(-field.region().corner);
        for (tile, band) in field.bands_of(block, TRANSFER_TEXELS) {
            let Point { x, y } = band.corner - block.corner;
            let first = (y * i64::from(block.size().words()) + x / 32) as usize;
            let (place, blocks) = (tile.locate(field.current(), band), Arc::clone(&checkpoint.blocks));
            queue.call(Purpose::Edit, Load::transfer(staged_bytes(band)), move |gpu| {
                let bytes = bytemuck::cast_slice(&blocks[number].1[first..]);
                gpu.queue.write_texture(place.corner(), bytes, layout(block.size().words()), place.extent());
            });
        }
    }
}

/// Writes fresh cells into a field in which nothing has ever been. That takes no shader.
pub fn upload_cells(field: &Field, queue: &mut WorkQueue, cells: &Cells) {
    let (corner, texture) = (field.region().corner, field.current());
    for (tile, band) in field.bands_of(field.own(cells.bounds()), TRANSFER_TEXELS) {
        let cells = cells.cropped(band.moved(corner));
        let Some(part) = tile.words_of(field.own(cells.bounds())) else { continue };
        let (texels, place) =
            (texels_of(&cells, part.moved(corner), field.rule().family), tile.locate(texture, part));
        let mark = tile.marking(texture, part, field.epoch(texture, texture).now);
        queue.call(Purpose::Edit, Load::transfer(staged_bytes(part)), move |gpu| {
            let bytes = bytemuck::cast_slice(&texels);
            gpu.queue.write_texture(place.corner(), bytes, layout(part.size().words()), place.extent());
            mark(gpu);
        });
    }
}

/// The rows of words of `region`, which has all the cells.
fn texels_of(cells: &Cells, region: Region, family: Family) -> Vec<[u32; 4]> {
    let across = region.size().words() as usize;
    let mut texels = vec![[0; 4]; across * region.size().height as usize];
    for (corner, leaf) in cells.leaves(region) {
        let Point { x, y: top } = corner - region.corner;
        for y in top.max(0)..region.extent.y.min(top + LEAF_SIDE) {
            let planes = leaf.row::<4>((y - top) as usize).map(|bits| u128::from(bits) << (x & 31));
            for part in 0..3 {
                let digits = planes.map(|bits| (bits >> (32 * part)) as u32);
                if digits != [0; 4] {
                    let texel = &mut texels[y as usize * across + ((x >> 5) + part) as usize];
                    texel.iter_mut().zip(cells_of(digits, family)).for_each(|(old, new)| *old |= new);
                }
            }
        }
    }
    texels
}
