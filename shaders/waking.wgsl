// Makes the list for the next sparse pass (see chunks.wgsl). `compare` wakes the chunks near whatever this
// one has changed, and the halo pass adds those near a change beyond the tile. `plan` then sizes the dispatches.

struct Job {
    epoch: Epoch,
    sparse_pass: u32,
    // A list is dealt out among this many dispatches, so that each is short.
    part: u32,
    parts: u32,
    // The rows to compare in pass 0, which has no list.
    first_row: i32,
    end_row: i32,
    // How many cells a change travels in one pass.
    reach: i32,
    // Which pair of entries in `dispatch_sizes` is this tile's.
    slot: u32,
    // How many chunks a workgroup of the step kernel takes.
    step_chunks: u32,
}

const WORKGROUP = 64u;

// For each tile: the workgroups for stepping and the length of the list, then the workgroups for comparing.
@group(3) @binding(0) var<storage, read_write> dispatch_sizes: array<vec4<u32>>;
// While comparing, this and `source` are the tile's two full textures, and the two tables are theirs.
@group(1) @binding(2) var stepped: texture_2d<u32>;

// One invocation walks down one word's column of a chunk.
@compute @workgroup_size(WORKGROUP)
fn compare(@builtin(global_invocation_id) id: vec3<u32>) {
    var corner = vec2(i32(id.x) % tile.extent.x, job.first_row + i32(id.x) / tile.extent.x * CHUNK.y);
    if job.sparse_pass != 0u {
        corner = listed_chunk(job.sparse_pass, id.x / u32(CHUNK.x) * job.parts + job.part) + vec2(i32(id.x) % CHUNK.x, 0);
    }
    let bottom = min(corner.y + CHUNK.y, job.end_row);
    let blocks = blocks_at(corner, vec2(corner.x, bottom - 1));
    let is_used = is_used_in_source(blocks.x) | is_used_in_source(blocks.w)
        | is_used_in_destination(blocks.x) | is_used_in_destination(blocks.w);
    if corner.x >= tile.extent.x || corner.y >= bottom || !is_used {
        return;
    }
    var changed = vec2(0u);
    for (var y = corner.y; y < bottom; y++) {
        let word = vec2(corner.x, y);
        changed |= change_in_row(own_cells(source, tile, word) ^ own_cells(stepped, tile, word), y - corner.y);
    }
    wake_around(corner, changed, job.reach, job.sparse_pass + 1u);
}

// Its pass is the coming one.
@compute @workgroup_size(1)
fn plan() {
    let listed = atomicLoad(&awake[job.sparse_pass & 1u]);
    let chunks = (listed + job.parts - 1u) / job.parts;
    dispatch_sizes[2u * job.slot] = vec4((chunks + job.step_chunks - 1u) / job.step_chunks, 1u, 1u, listed);
    dispatch_sizes[2u * job.slot + 1u] = vec4((chunks * u32(CHUNK.x) + WORKGROUP - 1u) / WORKGROUP, 1u, 1u, 0u);
    atomicStore(&awake[~job.sparse_pass & 1u], 0u);
}
