// Notes the time in each region of the heat map where something has just happened. One invocation walks
// down one word's column, as high as a block.

struct Job {
    epoch: Epoch,
    // The band's first word and row within the tile, and its size.
    first: vec2<i32>,
    extent: vec2<i32>,
    family: u32,
    // A region is 2 to this power cells wide and high.
    level: u32,
    regions_per_row: u32,
    time: u32,
}

@group(3) @binding(0) var<storage, read_write> heat: array<atomic<u32>>;

// A cell of period 2 or 3 changes so often that its countdown stays at 7 or 6, and one at rest has 0.
// Any countdown in between tells of a change that was no blinking.
fn stirring(cells: vec4<u32>) -> u32 {
    if job.family == TWO_COLOUR {
        return cells.y ^ cells.z;
    }
    let lingering = (cells.y | cells.z | cells.w) & ~(cells.z & cells.w);
    return select(lingering, (lingering & cells.x) | (any_channel(cells) & ~cells.x), job.family == GENERATIONS);
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3<u32>) {
    let word = job.first.x + i32(id.x);
    let top = job.first.y + i32(id.y) * BLOCK.y;
    let bottom = min(top + BLOCK.y, job.first.y + job.extent.y);
    let blocks = blocks_at(vec2(word, top), vec2(word, bottom - 1));
    if i32(id.x) >= job.extent.x || !(is_used_in_source(blocks.x) || is_used_in_source(blocks.w)) {
        return;
    }
    let side = 1u << job.level;
    let column = 32u * u32(tile.first.x + word);
    var found = 0u;
    for (var y = top; y < bottom; y++) {
        found |= stirring(own_cells(source, tile, vec2(word, y)));
        let row = u32(tile.first.y + y);
        if (row + 1u) % side != 0u && y + 1 < bottom {
            continue;
        }
        while found != 0u {
            let region = (column + firstTrailingBit(found)) >> job.level;
            atomicStore(&heat[(row >> job.level) * job.regions_per_row + region], job.time);
            found &= ~low_bits(i32(((region + 1u) << job.level) - column));
        }
    }
}
