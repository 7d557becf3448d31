// Counts and hashes a rectangle of a tile. One invocation walks down one word's column, as high as a block.

struct Job {
    epoch: Epoch,
    // The rectangle's first word and row within the tile, and its size.
    first: vec2<i32>,
    extent: vec2<i32>,
    // The columns of the field that count: the first, and one past the last.
    columns: vec2<i32>,
    family: u32,
    // Which entry of `totals` is this tile's.
    slot: u32,
}

// For each tile: population, second colour and two halves of a hash. A tile has fewer than 2³² cells.
// Then the box around its cells. Its first column and row are inverted, so that all four are maxima.
@group(3) @binding(0) var<storage, read_write> totals: array<atomic<u32>>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3<u32>) {
    let word = job.first.x + i32(id.x);
    let top = job.first.y + i32(id.y) * BLOCK.y;
    let bottom = min(top + BLOCK.y, job.first.y + job.extent.y);
    let blocks = blocks_at(vec2(word, top), vec2(word, bottom - 1));
    if i32(id.x) >= job.extent.x || !(is_used_in_source(blocks.x) || is_used_in_source(blocks.w)) {
        return;
    }
    let column = stir(u32(tile.first.x + word) + 1u);
    let counted = vec4(between_columns(job.columns, word));
    var sums = vec4(0u);
    var columns = 0u;
    var rows = vec2(0u);
    for (var y = top; y < bottom; y++) {
        let state = state_of(textureLoad(source, vec2(word, y) + HALO, 0) & counted, job.family);
        let occupied = any_channel(state);
        let key = stir(column + u32(tile.first.y + y) * 0x9e3779b9u);
        let first = stir(key ^ state.x) + stir(state.y + 3u * stir(state.z + 5u * stir(state.w)));
        let hash = select(vec2(0u), vec2(stir(first), stir(first ^ (key >> 7u) ^ column)), occupied != 0u);
        sums += vec4(countOneBits(vec2(occupied, state.x & state.w)), hash);
        columns |= occupied;
        rows = max(rows, select(vec2(0u), vec2(~u32(tile.first.y + y), u32(tile.first.y + y) + 1u), occupied != 0u));
    }
    if sums.x != 0u {
        atomicAdd(&totals[8u * job.slot], sums.x);
        atomicAdd(&totals[8u * job.slot + 1u], sums.y);
        atomicAdd(&totals[8u * job.slot + 2u], sums.z);
        atomicAdd(&totals[8u * job.slot + 3u], sums.w);
        let x = 32u * u32(tile.first.x + word);
        atomicMax(&totals[8u * job.slot + 4u], ~(x + firstTrailingBit(columns)));
        atomicMax(&totals[8u * job.slot + 5u], rows.x);
        atomicMax(&totals[8u * job.slot + 6u], x + firstLeadingBit(columns) + 1u);
        atomicMax(&totals[8u * job.slot + 7u], rows.y);
    }
}
