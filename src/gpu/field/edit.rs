//! Fills, stamps and moves cells.

use super::halo::{halo_cost, halo_dispatches};
use super::state::{Epoch, Field};
use super::tile::Texture;
use super::tile::{TRANSFER_TEXELS, TexturePlace, Tile, bands, extent_of};
use crate::gpu::passes::{Pass, family_code};
use crate::gpu::queue::{Dispatch, Load, Purpose, WorkQueue, Workgroups};
use crate::life::{Blend, Cells, Grid, Pattern, Point, Region, Result, Rule, Size, Soup, cells_of};

/// Filling or rewriting a cell takes about as long as this many updates of it.
const EDIT_COST: u64 = 20;

/// The `Job` of shaders/fill.wgsl.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub struct FillJob {
    pub epoch: Epoch,
    pub keys: [u32; 2],
    pub threshold: u32,
    pub family: u32,
    pub first_row: u32,
    pub symmetry: u32,
}

/// The `Job` of shaders/edit.wgsl.
#[repr(C)]
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
pub struct EditJob {
    pub epoch: Epoch,
    pub first: [i32; 2],
    pub extent: [u32; 2],
    pub columns: [u32; 2],
    pub blend: u32,
    pub shift: u32,
    pub family: u32,
}

/// One invocation for each word of `region`.
fn workgroups(region: Region) -> Workgroups {
    Workgroups::Fixed([region.size().words().div_ceil(Pass::WORKGROUP), region.size().height])
}

fn load(region: Region) -> Load {
    Load::rough(region.size().cells() * EDIT_COST)
}

pub fn fill(field: &mut Field, queue: &mut WorkQueue, soup: Soup) {
    queue.discard_unread();
    fill_new(field, queue, soup);
}

/// Fills a field that may yet be given up, so that the work on the old one has to stay.
pub fn fill_new(field: &mut Field, queue: &mut WorkQueue, soup: Soup) {
    field.mark_all_used();
    let (keys, threshold, family) = (soup.keys(), soup.threshold(), family_code(field.rule().family));
    let pipeline = field.gpu().passes().get(Pass::Fill);
    for (tile, band) in field.bands_of(field.whole(), field.gpu().tuning().band_texels) {
        let (first_row, symmetry) = (tile.offset_of(band).y as u32, soup.symmetry as u32);
        let job = FillJob { epoch: Epoch::default(), keys, threshold, family, first_row, symmetry };
        let groups = tile.groups(field.spare(), field.current());
        queue.dispatch(Purpose::Edit, load(band), Dispatch::new(pipeline, groups, job, workgroups(band)));
    }
}

/// Keeps only which cells are alive.
pub fn forget_countdowns(field: &mut Field, queue: &mut WorkQueue) {
    field.mark_all_used();
    for (tile, band) in field.bands_of(field.whole(), field.gpu().tuning().band_texels) {
        let rewrite = Rewrite { pass: Pass::Forget, job: EditJob::default(), data: None };
        rewrite.record(field, queue, (tile, band), tile.locate(field.current(), band));
    }
}

pub fn stamp(field: &Field, queue: &mut WorkQueue, pattern: &Pattern, corner: Point, blend: Blend) {
    let covered = field.own(Region::new(corner, pattern.size()));
    let corner = corner - field.region().corner;
    let (gpu, family) = (field.gpu(), field.rule().family);
    let job = EditJob {
        epoch: field.epoch(field.current(), field.spare()),
        columns: [covered.corner.x as u32, covered.end().x as u32],
        blend: blend as u32,
        family: family_code(family),
        ..EditJob::default()
    };
    for (tile, band) in field.bands_of(covered, TRANSFER_TEXELS) {
        let mut rows = (band.corner.y..band.end().y).map(|y| Point::new(band.corner.x, y) - corner);
        if blend != Blend::Replace && rows.all(|start| pattern.is_blank(start, band.size().width)) {
            continue;
        }
        let texels: Vec<_> =
            band.words().map(|start| cells_of(pattern.word_at(start - corner), family)).collect();
        let usage = wgpu::BufferUsages::STORAGE | wgpu::BufferUsages::COPY_DST;
        let buffer = gpu.buffer("stamp", size_of_val(texels.as_slice()) as u64, usage);
        let rewrite = Rewrite { pass: Pass::Stamp, job, data: Some(gpu.passes().data(&buffer)) };
        queue.call(Purpose::Edit, Load::transfer(buffer.size()), move |gpu| {
            gpu.queue.write_buffer(&buffer, 0, bytemuck::cast_slice(&texels));
        });
        rewrite.record(field, queue, (tile, band), tile.locate(field.current(), band));
    }
}

/// Stamps cells band by band, so that they are never held as one rectangle.
pub fn load_cells(field: &Field, queue: &mut WorkQueue, cells: &Cells) {
    for (_, band) in field.bands_of(field.own(cells.bounds()), TRANSFER_TEXELS) {
        let part = cells.cropped(band.moved(field.region().corner));
        if !part.is_empty() {
            stamp(field, queue, &part.read(part.bounds()), part.bounds().corner, Blend::Over);
        }
    }
}

/// A field that stores another region, in which each cell keeps its place and its age.
pub fn relocate(field: &Field, queue: &mut WorkQueue, space: (Grid, Region), rule: Rule) -> Result<Field> {
    let mut resized = Field::new(field.gpu(), queue.job_buffer(), space, rule)?;
    resized.set_generation(field.generation());
    resized.mark_all_used();
    // A new word is made of an old one and the next, which at a seam is in the halo.
    let halos = halo_dispatches(field, field.current(), None);
    queue.dispatch_all(Purpose::Edit, Load::rough(halo_cost(field)), halos);
    let corner = field.region().corner - resized.region().corner;
    let job = EditJob { shift: (-corner.x & 31) as u32, ..EditJob::default() };
    let rewrite = Rewrite { pass: Pass::Shift, job, data: None };
    let by_words = Point::new(corner.x + i64::from(job.shift), corner.y);
    for tile in field.tiles() {
        let (start, size) = (tile.region().corner, tile.region().size());
        let end = start + Size::new(32 * size.words(), size.height).as_point();
        // The field's first cells end up in the word that begins before them.
        let start = if start.x == 0 { start - Point::new(32, 0) } else { start };
        for target in resized.tiles() {
            let part = target.words_of(Region::between(start + by_words, end + by_words));
            for band in part.into_iter().flat_map(|part| bands(part, field.gpu().tuning().band_texels)) {
                let old = band.moved(-by_words);
                rewrite.record(field, queue, (tile, old), target.locate(resized.current(), band));
            }
        }
    }
    Ok(resized)
}

/// A pass of shaders/edit.wgsl.
struct Rewrite {
    pass: Pass,
    job: EditJob,
    data: Option<wgpu::BindGroup>,
}

impl Rewrite {
    /// Runs it over `part` of a tile, and copies the result from the spare texture to `goal`.
    fn record(
        &self,
        field: &Field,
        queue: &mut WorkQueue,
        (tile, part): (&Tile, Region),
        goal: TexturePlace,
    ) {
        let job = EditJob { first: tile.offset_of(part).into(), extent: extent_of(part).into(), ..self.job };
        let mut groups = tile.groups(field.current(), field.spare());
        groups[3] = self.data.as_ref().unwrap_or(groups[3]);
        let dispatch = Dispatch::new(field.gpu().passes().get(self.pass), groups, job, workgroups(part));
        queue.dispatch(Purpose::Edit, load(part), dispatch);
        let from = tile.locate(field.spare(), part);
        queue.call(Purpose::Edit, Load::default(), move |gpu| {
            gpu.submit(|encoder| {
                encoder.copy_texture_to_texture(from.corner(), goal.corner(), goal.extent())
            });
        });
    }
}

/// Frees a field once the steps so far have used it. A browser would keep it until its collector comes by.
pub fn retire(field: Field, queue: &mut WorkQueue) {
    if !crate::platform::IS_BROWSER {
        return;
    }
    let all = [Texture::Full(false), Texture::Full(true), Texture::Packed(false), Texture::Packed(true)];
    let textures =
        Vec::from_iter(field.tiles().iter().flat_map(|tile| all.map(|it| tile.view(it).texture().clone())));
    queue.call(Purpose::Edit, Load::default(), move |_| textures.iter().for_each(wgpu::Texture::destroy));
}
