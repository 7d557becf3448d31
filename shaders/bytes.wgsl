// One generation of a field of bytes. Its twin on the CPU is src/cpu/bytes/kernels.rs.
//
// A texel holds four cells of a row, the leftmost in its lowest byte. The bits of a byte that are not in `mask`
// count down since its state last changed. All that differs between rules is data, so this is compiled once.
//
// `walk` follows a decision tree. For a rule that counts, `sum` first adds up each column from the top, and
// `count` then takes a column's part of a neighbourhood as the difference of two of those sums.

struct Job {
    // The field's width and height in cells.
    size: vec2<i32>,
    // Not 0 for each axis along which it repeats.
    wraps: vec2<i32>,
    // Where in `table` the cells beyond a twisted edge are listed, or 0 without one.
    rim: u32,
    mask: u32,
    states: u32,
    // The levels of the tree, or the range.
    depth: i32,
    // Where the tree's first node begins in this generation, or how many spans give a birth.
    first: u32,
    // 1 if the top-left cell points down, or how many spans there are in all.
    second: u32,
    // 1 if the neighbourhood is a square.
    is_square: u32,
    padding: u32,
}

// The cells that an invocation of `count` takes.
const RUN = 16;
const NEWBORN = 0x70u;

@group(0) @binding(0) var<uniform> job: Job;
@group(0) @binding(1) var source: texture_2d<u32>;
@group(0) @binding(2) var destination: texture_storage_2d<r32uint, write>;
// For a tree, the offsets of both kinds of cell and then the nodes. Else the half widths, and then the spans.
@group(0) @binding(3) var<storage, read> table: array<u32>;
// The live cells above each place, for the field and the range around it.
@group(0) @binding(4) var<storage, read_write> sums: array<u32>;

fn byte_at(cell: vec2<i32>) -> u32 {
    return (textureLoad(source, vec2(cell.x >> 2u, cell.y), 0).x >> (8u * u32(cell.x & 3))) & 255u;
}

fn is_inside(cell: vec2<i32>) -> bool {
    return all(cell >= vec2(0)) && all(cell < job.size);
}

fn state_at(place: vec2<i32>) -> u32 {
    var cell = place;
    if !is_inside(place) {
        // The rim is listed as top, bottom, left and right.
        let along = select(2 * job.size.x + 4 + place.y + select(0, job.size.y, place.x > 0),
            place.x + 1 + select(0, job.size.x + 2, place.y >= 0), place.y < 0 || place.y >= job.size.y);
        let listed = table[select(0u, job.rim + u32(along), job.rim != 0u)];
        let wrapped = select(place, (place + 512 * job.size) % job.size, job.wraps != vec2(0));
        cell = select(wrapped, vec2(i32(listed & 0xffffu), i32(listed >> 16u)), job.rim != 0u);
    }
    return select(0u, byte_at(clamp(cell, vec2(0), job.size - 1)) & job.mask, is_inside(cell));
}

// A cell's byte with its next state, in its place within the texel.
fn aged(cell: vec2<i32>, next: u32) -> u32 {
    let old = byte_at(cell);
    let countdown = select(NEWBORN, max(old & ~job.mask, 16u) - 16u, next == (old & job.mask));
    return select(0u, next | (countdown & ~job.mask), is_inside(cell)) << (8u * u32(cell.x & 3));
}

@compute @workgroup_size(8, 8)
fn walk(@builtin(global_invocation_id) id: vec3<u32>) {
    let first = vec2(4 * i32(id.x), i32(id.y));
    if !is_inside(first) {
        return;
    }
    let nodes = 4u * u32(job.depth);
    var texel = 0u;
    for (var cell = first; cell.x < min(first.x + 4, job.size.x); cell.x++) {
        let offsets = 2 * job.depth * ((cell.x + cell.y + i32(job.second)) & 1);
        var node = job.first;
        for (var level = 0; level < job.depth; level++) {
            let offset = bitcast<vec2<i32>>(vec2(table[offsets + 2 * level], table[offsets + 2 * level + 1]));
            node = table[nodes + node + state_at(cell + offset)];
        }
        texel |= aged(cell, node);
    }
    textureStore(destination, id.xy, vec4(texel));
}

fn stride() -> i32 {
    return job.size.x + 2 * job.depth;
}

@compute @workgroup_size(64)
fn sum(@builtin(global_invocation_id) id: vec3<u32>) {
    let column = i32(id.x);
    if column >= stride() {
        return;
    }
    var total = 0u;
    for (var row = 0; row < job.size.y + 2 * job.depth; row++) {
        total += u32(state_at(vec2(column, row) - job.depth) == 1u);
        sums[(row + 1) * stride() + column] = total;
    }
}

// The live cells of a column that lie within `half` of a cell's row.
fn column_around(cell: vec2<i32>, half: i32) -> u32 {
    let middle = (cell.y + job.depth) * stride() + cell.x + job.depth;
    return sums[middle + (half + 1) * stride()] - sums[middle - half * stride()];
}

@compute @workgroup_size(8, 8)
fn count(@builtin(global_invocation_id) id: vec3<u32>) {
    let first = vec2(RUN * i32(id.x), i32(id.y));
    if !is_inside(first) {
        return;
    }
    let range = job.depth;
    var total = 0u;
    var texel = 0u;
    for (var cell = first; cell.x < min(first.x + RUN, job.size.x); cell.x++) {
        // A square only loses a column and gains one.
        if job.is_square == 1u && cell.x > first.x {
            total += column_around(cell + vec2(range, 0), range) - column_around(cell - vec2(range + 1, 0), range);
        } else {
            total = 0u;
            for (var dx = -range; dx <= range; dx++) {
                total += column_around(cell + vec2(dx, 0), i32(table[dx + range]));
            }
        }
        let old = byte_at(cell) & job.mask;
        var next = select(old + 1u, 0u, old == 0u || old + 1u == job.states);
        for (var span = select(job.first, 0u, old == 0u); old < 2u && span < select(job.second, job.first, old == 0u); span++) {
            let at = u32(2 * range + 1) + 2u * span;
            next = select(next, 1u, total - old >= table[at] && total - old <= table[at + 1u]);
        }
        texel = select(texel, 0u, (cell.x & 3) == 0) | aged(cell, next);
        if (cell.x & 3) == 3 || cell.x + 1 == job.size.x {
            textureStore(destination, vec2(cell.x >> 2u, cell.y), vec4(texel));
        }
    }
}
