//! Refills the tiles' halos from their neighbours.

use super::state::{Epoch, Field};
use super::tile::{Texture, Tile, TileUniform, halo_columns, halo_texels};
use crate::gpu::passes::Pass;
use crate::gpu::queue::{Dispatch, Workgroups};
use crate::life::Edge;

/// Gathering or scattering a texel takes about as long as this many cell updates.
const TEXEL_COST: u64 = 1250;

/// The `Job` of shaders/halo.wgsl.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub struct HaloJob {
    pub epoch: Epoch,
    pub first: [u32; 2],
    pub extent: [u32; 2],
    pub depth: u32,
    pub texels: u32,
    pub next_pass: u32,
    pub reach: u32,
}

/// For which sparse pass a change wakes the chunks within how many cells.
#[derive(Clone, Copy, Default)]
pub struct Waking {
    pub next_pass: u32,
    pub reach: u32,
}

/// The kernel clears whatever lies beyond a wall, so a lone tile's halo is never looked at.
fn tiles_with_halos(field: &Field) -> &[Tile] {
    match (field.grid().edge(), field.tiles()) {
        (Edge::Wall, [_]) => &[],
        (_, tiles) => tiles,
    }
}

/// What refilling those of a full texture takes, in cell updates.
pub fn halo_cost(field: &Field) -> u64 {
    let texels =
        |tile: &Tile| (tile.neighbours().len() as u64 + 1) * u64::from(halo_texels(tile.region(), 1));
    tiles_with_halos(field).iter().map(texels).sum::<u64>() * TEXEL_COST
}

/// With `waking`, they follow a sparse pass, and whatever has changed wakes the chunks near it.
pub fn halo_dispatches(field: &Field, texture: Texture, waking: Option<Waking>) -> Vec<Dispatch> {
    let (depth, Waking { next_pass, reach }) = (texture.rows_per_texel(), waking.unwrap_or_default());
    let mut dispatches = Vec::new();
    for tile in tiles_with_halos(field) {
        let (TileUniform { first, extent, .. }, texels) = (tile.uniform(), halo_texels(tile.region(), depth));
        let job =
            HaloJob { epoch: field.epoch(texture, texture), first, extent, depth, texels, next_pass, reach };
        let (gather, scatter, invocations) = match waking {
            Some(_) => (Pass::GatherColumns, Pass::ScatterColumns, halo_columns(tile.region())),
            None => (Pass::Gather, Pass::Scatter, texels),
        };
        let writing = tile.groups(texture.twin(), texture);
        let gathers = tile.neighbours().iter().map(|&other| {
            let [tile, source, destination, _] = field.tiles()[other].groups(texture, texture.twin());
            (gather, [tile, source, destination, writing[3]])
        });
        for (pass, groups) in gathers.chain([(scatter, writing)]) {
            let workgroups = Workgroups::Fixed([invocations.div_ceil(Pass::WORKGROUP), 1]);
            dispatches.push(Dispatch::new(field.gpu().passes().get(pass), groups, job, workgroups));
        }
    }
    dispatches
}
