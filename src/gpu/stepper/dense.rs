//! A run of passes over the whole field, which is recorded a slice at a time.
//!
//! A long run packs the field's rows, steps them without ages, and works out the ages in its last pass,
//! or else only unpacks them.
//! Only that pass writes a full texture, the spare one. So until the run ends the field stays as it was:
//! it can be drawn and counted, and an edit just drops the run.

use glam::IVec2;

use super::strips::{CompiledKernel, MOST_WORKGROUPS, StepJob, Strips};
use crate::gpu::field::{Epoch, Field, Texture, Tile, extent_of, halo_cost, halo_dispatches};
use crate::gpu::passes::{PACKED_ROWS, Pass, longest_pass};
use crate::gpu::queue::{Dispatch, Load, Purpose, WorkQueue, Workgroups};
use crate::life::Cell;

/// In cell updates without ages: what packing a cell costs, and what a pass costs for each cell besides
/// its generations, without ages and with them. A generation with ages counts this many times.
const PACKING_COST: u64 = 3;
const PACKED_PASS_COST: u64 = 1;
const AGED_PASS_COST: u64 = 10;
const AGED_FACTOR: u64 = 2;
/// A shorter run gains less by packing than that costs.
pub const SHORTEST_PACKED_RUN: u64 = 17;

/// The `Job` of shaders/pack.wgsl.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub struct PackJob {
    pub epoch: Epoch,
    pub first_row: u32,
    pub end_row: u32,
}

/// What one pass with ages costs for each cell.
pub fn aged_cost(generations: u32) -> u64 {
    AGED_PASS_COST + AGED_FACTOR * u64::from(generations)
}

/// The longest pass with ages whose cost for each cell is at most `cost`. One of a few generations costs
/// little more than a single one, so it is never shorter than that.
pub fn aged_generations_for(cost: u64) -> u64 {
    (cost.saturating_sub(AGED_PASS_COST) / AGED_FACTOR).max(AGED_PASS_COST / AGED_FACTOR)
}

/// The longest packed run whose cost for each cell is at most `cost`.
pub fn packed_generations_for(cost: u64) -> u64 {
    let spare = cost.saturating_sub(PACKING_COST + aged_cost(Cell::NEWBORN.into()));
    u64::from(Cell::NEWBORN) + spare / (16 + PACKED_PASS_COST) * 16
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum PassKind {
    Pack,
    Packed,
    Aged,
    Unpack,
}

pub struct Run {
    aged: Option<CompiledKernel>,
    packed: Option<CompiledKernel>,
    generations: u64,
    /// The generations that finished passes have done, and the texture in which they left the result.
    lead: u64,
    source: Texture,
    /// How far the present pass has come: its tile, and there its workgroup, or its group of rows.
    cursor: Option<(usize, u32)>,
}

impl Run {
    /// Without a kernel for packed rows it is a single pass, which must not be too long.
    pub fn new(
        field: &Field,
        aged: Option<CompiledKernel>,
        packed: Option<CompiledKernel>,
        generations: u64,
    ) -> Run {
        Self { aged, packed, generations, lead: 0, source: field.current(), cursor: None }
    }

    pub fn generations(&self) -> u64 {
        self.generations
    }

    /// How many of its generations keep ages.
    fn aged_generations(&self) -> u64 {
        if self.aged.is_some() { Cell::NEWBORN.into() } else { 0 }
    }

    /// Ends a packed run after `generations`, or as soon after as it can.
    pub fn shorten(&mut self, field: &Field, generations: u64) {
        if let (PassKind::Pack | PassKind::Packed, _, present) = self.pass(field) {
            let soonest = self.lead + u64::from(present) + self.aged_generations();
            self.generations = self.generations.min(generations.max(soonest));
        }
    }

    /// The present pass, its destination and its generations.
    fn pass(&self, field: &Field) -> (PassKind, Texture, u32) {
        let left = self.generations - self.lead;
        let ageless = left.saturating_sub(self.aged_generations()).min(longest_pass(field.rule()).into());
        match self.source {
            Texture::Full(_) if self.packed.is_some() => (PassKind::Pack, Texture::Packed(false), 0),
            Texture::Packed(_) if ageless > 0 => (PassKind::Packed, self.source.twin(), ageless as u32),
            _ if self.aged.is_none() => (PassKind::Unpack, field.spare(), 0),
            _ => (PassKind::Aged, field.spare(), left as u32),
        }
    }

    /// Records the next slice, for about `cell_updates`. Returns its cost, and whether it ended the run.
    ///
    /// A pass is booked at `least_cost` or more, or a small field would never show how fast the device is.
    pub fn record(
        &mut self,
        field: &mut Field,
        queue: &mut WorkQueue,
        cell_updates: u64,
        least_cost: u64,
    ) -> (u64, bool) {
        let (kind, destination, generations) = self.pass(field);
        let kernel = match kind {
            PassKind::Pack | PassKind::Unpack => None,
            PassKind::Packed => self.packed.as_ref(),
            PassKind::Aged => self.aged.as_ref(),
        };
        let mut cost = 0;
        if self.cursor.is_none() {
            cost += if kernel.is_none() { 0 } else { record_halos(field, queue, self.source) };
            field.begin_pass();
        }
        let (index, start) = self.cursor.unwrap_or_default();
        let (tile, textures) = (&field.tiles()[index], [self.source, destination]);
        let extent = extent_of(tile.region());
        let stepping =
            kernel.map(|it| (&it.pipeline, Strips::new(it.shape, IVec2::ZERO, extent, generations)));
        let (units, unit_cost, most) = match stepping {
            None => {
                let cost = u64::from(32 * extent.x * PACKED_ROWS) * PACKING_COST;
                let texels = extent.x * PACKED_ROWS / destination.rows_per_texel();
                (extent.y.div_ceil(PACKED_ROWS), cost, MOST_WORKGROUPS * Pass::WORKGROUP / texels)
            }
            Some((_, strips)) => {
                let packed_cost = PACKED_PASS_COST + u64::from(generations);
                let per_cell = if kind == PassKind::Aged { aged_cost(generations) } else { packed_cost };
                (strips.workgroup_count(), strips.workgroup_cells() * per_cell, MOST_WORKGROUPS)
            }
        };
        // A very small slice would leave most of the device idle.
        let (affordable, left) = (cell_updates.div_ceil(unit_cost).max(1), u64::from(units - start));
        let taken = if left <= affordable.saturating_add(affordable / 3) { left } else { affordable };
        let end = start + taken.min(most.into()) as u32;
        let dispatch = if let Some((pipeline, strips)) = stepping {
            let (job, workgroups) =
                strips.dispatch(StepJob::new(field, textures, self.lead, generations), start..end);
            Dispatch::new(pipeline, tile.groups(self.source, destination), job, workgroups)
        } else {
            repack(field, tile, textures, [start, end].map(|group| (group * PACKED_ROWS).min(extent.y)))
        };
        let next = if end < units { (index, end) } else { (index + 1, 0) };
        self.cursor = Some(next).filter(|(index, _)| *index < field.tiles().len());
        let ends_pass = self.cursor.is_none();
        let mut load = Load { cell_updates: u64::from(end - start) * unit_cost, ..Load::default() };
        if ends_pass {
            (load.generations, load.cell_updates) = (generations.into(), load.cell_updates.max(least_cost));
            field.mark_rewritten(destination);
            (self.source, self.lead) = (destination, self.lead + load.generations);
        }
        queue.dispatch(Purpose::Run, load, dispatch);
        let ends_run = ends_pass && destination == field.spare();
        if ends_run {
            field.swap(self.generations);
        }
        (cost + load.cell_updates, ends_run)
    }
}

/// Packs or unpacks, by the kinds of the textures.
fn repack(field: &Field, tile: &Tile, [source, destination]: [Texture; 2], rows: [u32; 2]) -> Dispatch {
    let [first_row, end_row] = rows;
    let job = PackJob { epoch: field.epoch(source, destination), first_row, end_row };
    let texels = tile.region().size().words() * (end_row - first_row).div_ceil(destination.rows_per_texel());
    let pass = if matches!(destination, Texture::Packed(_)) { Pass::Pack } else { Pass::Unpack };
    let workgroups = Workgroups::Fixed([texels.div_ceil(Pass::WORKGROUP), 1]);
    Dispatch::new(field.gpu().passes().get(pass), tile.groups(source, destination), job, workgroups)
}

/// Returns their cost.
fn record_halos(field: &Field, queue: &mut WorkQueue, texture: Texture) -> u64 {
    let cost = halo_cost(field) / u64::from(texture.rows_per_texel());
    let load = Load { cell_updates: cost, ..Load::default() };
    queue.dispatch_all(Purpose::Run, load, halo_dispatches(field, texture, None));
    cost
}
