// Advances a packed tile by up to 16 generations, on a software driver. It is a fraction of step.wgsl to
// compile, and touches fewer texels for each cell, which is what takes such a driver's time.
//
// A workgroup is one subgroup, and walks down one strip, a texel at a time. Its lanes lie side by side, each
// with one word of every row. The first and the last lane are halo.
//
// Each texel goes through a chain of stages, one for each generation. A stage remembers the last two rows
// that it was given, so for each row that comes in, it gives out the next generation of the row before.
// The stages that a short pass does not need hand their rows on as they are.
//
// strips.wgsl has the job and the constants. STAGES is the most generations of a pass.

fn sum_beside(lane: u32, cells: u32) -> Sums {
    let west = subgroupShuffle(cells, (lane - 1u) % LANES);
    let east = subgroupShuffle(cells, (lane + 1u) % LANES);
    return sum_row(
        (cells << 2u) | (west >> 30u),
        (cells << 1u) | (west >> 31u),
        cells,
        (cells >> 1u) | (east << 31u),
        (cells >> 2u) | (east << 30u),
    );
}

fn block_row(y: i32) -> u32 {
    return u32(y + HALO.y) / u32(BLOCK.y);
}

fn top_of(block_row: u32) -> i32 {
    return i32(block_row) * BLOCK.y - HALO.y;
}

@compute @workgroup_size(LANES)
fn main(@builtin(workgroup_id) workgroup: vec3<u32>, @builtin(local_invocation_index) lane: u32) {
    let corner = place_of_strip(job.first_strip + workgroup.x);
    let word = min(corner.x + i32(lane) - 1, last_word().x);
    let is_own = lane - 1u < OWN_WORDS && word < job.end.x;
    let end = min(corner.y + strip_rows(), job.end.y);

    // Here and in `written`, bit 0 stands for the first block that the strip reads, and the others for those below.
    let first_block = block_row(corner.y - job.halo_rows);
    var used = 0u;
    for (var block = first_block; block <= block_row(end + job.halo_rows - 1); block++) {
        let entry = block_at(vec2(word, top_of(block)));
        used |= u32(is_used_in_source(entry) | is_used_in_destination(entry)) << (block - first_block);
    }
    used = subgroupOr(used);
    if used == 0u {
        return;
    }
    // The other rows would get zeros, and have them already.
    let own = vec2(
        max(corner.y, top_of(first_block + firstTrailingBit(used)) - job.halo_rows),
        min(end, top_of(first_block + firstLeadingBit(used) + 1u) + job.halo_rows),
    );

    let top = own.x - job.halo_rows;
    let columns = between_columns(vec2(0, tile.field.x), word);
    let points_up = 0x55555555u << ((job.lattice_parity + u32(tile.first.y + top)) & 1u);
    var above: array<Sums, STAGES>;
    var middle: array<Sums, STAGES>;
    var alive: array<u32, STAGES>;
    var written = 0u;
    var y = top;
    loop {
        var rows = textureLoad(source, vec2(word + HALO.x, (min(y, last_word().y) + HALO.y) >> 2u), 0);
        for (var stage = 0u; stage < STAGES; stage++) { // unrolled
            let odd = 0u - ((job.generation_parity + stage) & 1u);
            for (var r = 0u; r < TEXEL_ROWS; r++) { // unrolled
                let cells = rows[r] & select(ALL, columns & row_inside(y + (i32(r) - i32(stage))), WALL);
                let below = sum_beside(lane, cells);
                const flip = ALL * ((stage + r + 1u) % 2u);
                let next = lives(above[stage], middle[stage], below, alive[stage], odd, points_up ^ flip, r % 2u == 0u);
                rows[r] = select(alive[stage], next, stage < job.generations);
                above[stage] = middle[stage];
                middle[stage] = below;
                alive[stage] = cells;
            }
        }
        let row = y - i32(STAGES);
        if is_own && row >= own.x {
            textureStore(destination, vec2(job.origin.x + word, (job.origin.y + row) >> 2u), rows);
            written |= u32(any_channel(rows) != 0u) << (block_row(row) - first_block);
        }
        continuing {
            y += PACKED_ROWS;
            break if y - i32(STAGES) >= own.y;
        }
    }
    for (; written != 0u; written &= written - 1u) {
        mark_used(block_at(vec2(word, top_of(first_block + firstTrailingBit(written)))));
    }
}
