// Refreshes a tile's halo. A texture cannot be read and written in one pass, so `gather` collects the
// halo in a buffer, once from each tile that has cells for it, and `scatter` writes it out.
//
// One invocation handles one texel: first three for each of the tile's own rows (the left halo, the last
// word, whose spare bits are halo, and the right halo), then the rows above and below the tile.
// With packed rows (see engine.wgsl), a last group that is not full is partly halo in the
// same way. Coordinates wrap as often as needed, so a field may be smaller than the halo.
//
// After a sparse pass (see chunks.wgsl), a texel is still right if its cells come from chunks that slept. There
// one invocation handles a column of texels, and mostly has nothing to do.

struct Job {
    epoch: Epoch,
    // The tile whose halo this is.
    first: vec2<i32>,
    extent: vec2<i32>,
    // Rows to a texel: PACKED_ROWS if they are packed, or else 1.
    depth: i32,
    texels: i32,
    // The sparse pass for which a change wakes the chunks within `reach`.
    next_pass: u32,
    reach: i32,
}

// The texels, and then for each column the last `next_pass` for which it was gathered.
@group(3) @binding(0) var<storage, read_write> halo: array<vec4<u32>>;

// The word and row, counted within its tile, that an invocation handles.
fn place(index: i32) -> vec2<i32> {
    let whole_rows = job.extent.y & -job.depth;
    let beyond = index - 3 * (whole_rows >> countTrailingZeros(u32(job.depth)));
    if beyond < 0 {
        let column = index % 3;
        return vec2(select(job.extent.x - 2 + column, -1, column == 0), index / 3 * job.depth);
    }
    let across = job.extent.x + 2;
    let line = beyond / across;
    let row = line * job.depth - HALO.y;
    return vec2(beyond - line * across - 1, select(row, row + whole_rows, row >= 0));
}

// For values from -32 up.
fn wrap(value: i32, size: i32) -> i32 {
    return i32(u32(value + select(0, (32 / size + 1) * size, value < 0)) % u32(size));
}

// Channel `by` becomes the first.
fn rotate(cells: vec4<u32>, by: i32) -> vec4<u32> {
    let odd = select(cells, cells.yzwx, (by & 1) != 0);
    return select(odd, odd.zwxy, (by & 2) != 0);
}

// The cell of the field with which a texel begins.
fn first_cell(index: i32) -> vec2<i32> {
    let wanted = job.first + place(index);
    return vec2(wrap(32 * wanted.x, tile.field.x), wrap(wanted.y, tile.field.y));
}

fn texel_of(word: vec2<i32>) -> vec2<i32> {
    return (word + HALO) >> vec2(0u, countTrailingZeros(u32(job.depth)));
}

fn gather_texel(index: i32) {
    let start = first_cell(index);
    var cells = halo[index];
    // The bit and packed row to fill next, and the cell of the field that belongs there.
    var filled = vec2(0);
    var cell = start;
    // Each turn copies one run of cells, which ends where a texel or the field does.
    while filled.y < job.depth {
        let within = cell & vec2(31, job.depth - 1);
        let run = min(vec2(32, job.depth) - max(filled, within), tile.field - cell);
        let word = vec2(cell.x >> 5u, cell.y - within.y) - tile.first;
        if all(word >= vec2(0)) && all(word < tile.extent) {
            let found = rotate(textureLoad(source, texel_of(word), 0), within.y - filled.y);
            let row_of_channel = vec4(0, 1, 2, 3) & vec4(job.depth - 1);
            let channels = select(vec4(0u), vec4(ALL), vec4<u32>(row_of_channel - filled.y) < vec4(u32(run.y)));
            let mask = channels & vec4(low_bits(run.x) << u32(filled.x));
            cells = (cells & ~mask) | (((found >> vec4(u32(within.x))) << vec4(u32(filled.x))) & mask);
        }
        let next = select(cell + run, vec2(0), cell + run == tile.field);
        let row_ends = filled.x + run.x == 32;
        cell = select(vec2(next.x, cell.y), vec2(start.x, next.y), row_ends);
        filled = select(vec2(filled.x + run.x, filled.y), vec2(0, filled.y + run.y), row_ends);
    }
    halo[index] = cells;
}

fn scatter_texel(index: i32, word: vec2<i32>) {
    let cells = halo[index];
    textureStore(destination, texel_of(word), cells);
    if any_channel(cells) != 0u {
        mark_used(block_at(word));
    }
}

@compute @workgroup_size(64)
fn gather(@builtin(global_invocation_id) id: vec3<u32>) {
    if i32(id.x) < job.texels {
        gather_texel(i32(id.x));
    }
}

@compute @workgroup_size(64)
fn scatter(@builtin(global_invocation_id) id: vec3<u32>) {
    if i32(id.x) < job.texels {
        scatter_texel(i32(id.x), place(i32(id.x)));
    }
}

// Texels below one another, by their indices. Rows are not packed.
struct Column {
    first: i32,
    stride: i32,
    rows: i32,
}

// First three beside each row of chunks, then those above the tile and those below. Past them, no rows.
fn column(number: i32) -> Column {
    let beyond = number - 3 * ((job.extent.y + CHUNK.y - 1) / CHUNK.y);
    if beyond < 0 {
        let top = number / 3 * CHUNK.y;
        return Column(3 * top + number % 3, 3, min(CHUNK.y, job.extent.y - top));
    }
    let across = job.extent.x + 2;
    let first = 3 * job.extent.y + beyond + select(0, (HALO.y - 1) * across, beyond >= across);
    return Column(first, across, select(0, HALO.y, beyond < 2 * across));
}

@compute @workgroup_size(64)
fn gather_columns(@builtin(global_invocation_id) id: vec3<u32>) {
    let own = column(i32(id.x));
    let start = first_cell(own.first) - tile.first * vec2(32, 1);
    var is_stale = false;
    // Whatever lies beyond the field's right or lower edge comes from its other side.
    for (var turns = 0; turns < 4; turns++) {
        let first = start - vec2(turns & 1, turns >> 1u) * tile.field;
        is_stale |= was_awake(first, first + vec2(31, own.rows - 1), job.next_pass - 1u);
    }
    if is_stale && own.rows > 0 {
        halo[job.texels + i32(id.x)] = vec4(job.next_pass);
        for (var row = 0; row < own.rows; row++) {
            gather_texel(own.first + row * own.stride);
        }
    }
}

// Whatever differs from the other texture's halo wakes the chunks near it.
@compute @workgroup_size(64)
fn scatter_columns(@builtin(global_invocation_id) id: vec3<u32>) {
    let own = column(i32(id.x));
    if own.rows == 0 || halo[job.texels + i32(id.x)].x != job.next_pass {
        return;
    }
    let top = place(own.first);
    var changed = vec2(0u);
    for (var row = 0; row < own.rows; row++) {
        let index = own.first + row * own.stride;
        let word = top + vec2(0, row);
        scatter_texel(index, word);
        changed |= change_in_row(halo[index] ^ textureLoad(source, word + HALO, 0), row);
    }
    wake_around(top, changed, job.reach, job.next_pass);
}
