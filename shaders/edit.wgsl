// Changes a rectangle of words, one per invocation. The result goes to the spare texture, from which the
// program copies it to its place.

struct Job {
    epoch: Epoch,
    // The rectangle's first word and row within the tile, and its size.
    first: vec2<i32>,
    extent: vec2<i32>,
    // The columns of the field that REPLACE covers: the first, and one past the last.
    columns: vec2<i32>,
    blend: u32,
    // By how many cells `shift` moves them to the left, fewer than 32.
    shift: u32,
    family: u32,
}

const OVER = 0u;
const REPLACE = 1u;
const ERASE = 2u;

// The cells to stamp, in the texture's format.
@group(3) @binding(0) var<storage, read_write> stamped: array<vec4<u32>>;

@compute @workgroup_size(64)
fn stamp(@builtin(global_invocation_id) id: vec3<u32>) {
    if i32(id.x) >= job.extent.x {
        return;
    }
    let word = job.first + vec2<i32>(id.xy);
    let given = stamped[id.y * u32(job.extent.x) + id.x];
    let covered = select(any_channel(given), between_columns(job.columns, word.x), job.blend == REPLACE);
    let placed = select(given, vec4(0u), job.blend == ERASE);
    let old = own_cells(source, tile, word);
    let changed = vec4(covered & any_channel(state_of(old, job.family) ^ state_of(placed, job.family)));
    let cells = (old & ~changed) | (placed & changed);
    textureStore(destination, word + HALO, cells);
    if any_channel(cells) != 0u {
        mark_used(block_at(word));
        atomicStore(&source_used[block_at(word)], job.epoch.now);
    }
}

// Keeps only which cells are alive, for a change of family.
@compute @workgroup_size(64)
fn forget(@builtin(global_invocation_id) id: vec3<u32>) {
    let word = job.first + vec2<i32>(id.xy);
    if i32(id.x) < job.extent.x {
        textureStore(destination, word + HALO, vec4(own_cells(source, tile, word).x, vec3(0u)));
    }
}

fn cells_in_field(word: vec2<i32>) -> vec4<u32> {
    return textureLoad(source, word + HALO, 0) & vec4(between_columns(vec2(0, tile.field.x), word.x));
}

// Lines the cells up with the words of a field of another size. It may begin in the left halo.
@compute @workgroup_size(64)
fn shift(@builtin(global_invocation_id) id: vec3<u32>) {
    let word = job.first + vec2<i32>(id.xy);
    if i32(id.x) < job.extent.x {
        let from_next = (cells_in_field(word + vec2(1, 0)) << vec4(1u)) << vec4(31u - job.shift);
        textureStore(destination, word + HALO, (cells_in_field(word) >> vec4(job.shift)) | from_next);
    }
}
