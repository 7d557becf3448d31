// Reads the visible words of one tile. `paint_cells` gives each cell a texel of the canvas.
// `count_blocks` adds the cells to square blocks, which shade.wgsl then turns into texels.
//
// The program puts the prelude, counts.wgsl, ages.wgsl and the constant LOOK_AHEAD before this text.

struct Gather {
    // Packed colour and size for each value of a cell's four bits, then again for marked cells.
    inks: array<vec4<u32>, 8>,
    // The tile's first word and row to read, and the ones after the last.
    start: vec2<i32>,
    end: vec2<i32>,
    // Where the tile's first cell lies, in cells from the canvas's corner.
    tile_offset: vec2<i32>,
    // How many of the tile's columns belong to the field, and how many blocks make a row.
    tile_width: i32,
    blocks_per_row: u32,
    // A block is 2 to this power cells wide and high.
    level: u32,
    family: u32,
    shows_trails: u32,
}

// `ahead` is one generation on.
const PREVIEW = 1u;
// `ahead` is six generations on.
const ACTIVITY = 2u;

@group(0) @binding(0) var<uniform> gather: Gather;
@group(0) @binding(1) var cells: texture_2d<u32>;
// It has only the words from `start` to `end`, and no halo.
@group(0) @binding(2) var ahead: texture_2d<u32>;
@group(0) @binding(3) var canvas: texture_storage_2d<rgba8unorm, write>;
@group(0) @binding(4) var<storage, read_write> counts: array<atomic<u32>>;

fn load(at: vec2<i32>) -> vec4<u32> {
    return own_cells(cells, Tile(vec2(0), vec2(0), vec2(gather.tile_width, 0)), at);
}

// The cells of a word that looking ahead finds changed.
fn changes(now: vec4<u32>, at: vec2<i32>) -> u32 {
    let later = textureLoad(ahead, at - gather.start, 0) & vec4(low_bits(gather.tile_width - 32 * at.x));
    let differs = state_of(now, gather.family) ^ state_of(later, gather.family);
    return select(any_channel(differs), differs.x, LOOK_AHEAD == PREVIEW);
}

// A glider overlaps its later self, so the cells beside a change count as active too.
fn near_changes(at: vec2<i32>) -> u32 {
    var columns = vec3(0u);
    for (var dy = -1; dy <= 1; dy++) {
        columns |= vec3(changes_beside(at, -1, dy), changes_beside(at, 0, dy), changes_beside(at, 1, dy));
    }
    return columns.y | (columns.y << 1u) | (columns.y >> 1u) | (columns.x >> 31u) | (columns.z << 31u);
}

fn changes_beside(at: vec2<i32>, dx: i32, dy: i32) -> u32 {
    let beside = at + vec2(dx, dy);
    if any(beside < gather.start) || any(beside >= gather.end) {
        return 0u;
    }
    return changes(load(beside), beside);
}

// One invocation per word.
@compute @workgroup_size(8, 8)
fn paint_cells(@builtin(global_invocation_id) id: vec3<u32>) {
    let at = gather.start + vec2<i32>(id.xy);
    if any(at >= gather.end) {
        return;
    }
    let word = load(at);
    var marks = 0u;
    if LOOK_AHEAD == PREVIEW {
        marks = changes(word, at);
    } else if LOOK_AHEAD == ACTIVITY {
        marks = near_changes(at);
    }
    let first = gather.tile_offset + at * vec2(32, 1);
    let old = select(0u, word.x & ~(word.y | word.z | word.w), has_deep_ages());
    for (var bit = 0u; bit < 32u; bit++) {
        let bits = (word >> vec4(bit)) & vec4(1u);
        let ink = gather.inks[bits.z + 2u * bits.w + 4u * ((marks >> bit) & 1u)];
        let pair = select(ink.xy, ink.zw, bits.y == 1u);
        textureStore(canvas, first + vec2(i32(bit), 0), unpack4x8unorm(select(pair.x, pair.y, bits.x == 1u)));
    }
    for (var left = old; left != 0u; left &= left - 1u) {
        let texel = first + vec2(i32(firstTrailingBit(left)), 0);
        textureStore(canvas, texel, deep_colour(texel));
    }
}

// What is counted of a word: live cells, the low and the high bit of youth, and the other kind.
// That is the second colour, or else dying cells and trails, or the preview's births.
fn planes(at: vec2<i32>) -> vec4<u32> {
    let word = load(at);
    if LOOK_AHEAD == PREVIEW {
        let changed = changes(word, at);
        return vec4(word.x, vec2(changed & word.x), changed & ~word.x);
    }
    if LOOK_AHEAD == ACTIVITY {
        let changed = changes(word, at);
        return vec4(word.x, vec2(changed), 0u);
    }
    if gather.family == TWO_COLOUR {
        return vec4(word.x, word.yzw & vec3(word.x));
    }
    let fading = select(word.w * gather.shows_trails, any_channel(word), gather.family == GENERATIONS);
    return vec4(word.x, word.zw & vec2(word.x), fading & ~word.x);
}

// The lower field of each pair of fields that are 2 to the power `level` bits wide.
fn lower_fields(level: u32) -> u32 {
    return select(ALL / ((1u << (1u << level)) + 1u), ALL, level >= 5u);
}

fn add_pairs(fields: vec4<u32>, level: u32, mask: u32) -> vec4<u32> {
    let sums = (fields & vec4(mask)) + ((fields >> vec4(1u << level)) & vec4(mask));
    return select(fields, sums, level < gather.level);
}

// Replaces each block's bits of a word by their count: a population count that stops early.
fn count_fields(bits: vec4<u32>) -> vec4<u32> {
    let nibbles = add_pairs(add_pairs(bits, 0u, 0x55555555u), 1u, 0x33333333u);
    return add_pairs(add_pairs(add_pairs(nibbles, 2u, 0x0f0f0f0fu), 3u, 0x00ff00ffu), 4u, 0x0000ffffu);
}

fn add(index: u32, amount: u32) {
    if amount != 0u {
        atomicAdd(&counts[index], amount);
    }
}

fn add_to_block(block: u32, amounts: vec3<u32>) {
    if PACKED {
        add(block, dot(amounts << COUNT_SHIFTS, vec3(1u)));
    } else {
        add(3u * block, amounts.x);
        add(3u * block + 1u, amounts.y);
        add(3u * block + 2u, amounts.z);
    }
}

// One invocation per word and block row, or per 32 rows of a higher block. Each word is read once,
// and the sums are atomic because blocks may span invocations and tiles.
@compute @workgroup_size(32, 2)
fn count_blocks(@builtin(global_invocation_id) id: vec3<u32>) {
    let word = gather.start.x + i32(id.x);
    let level = min(gather.level, 5u);
    let side = 1u << level;
    let top = (((gather.tile_offset.y + gather.start.y) >> level) + i32(id.y)) << level;
    let first_row = max(top - gather.tile_offset.y, gather.start.y);
    let end_row = min(top - gather.tile_offset.y + i32(side), gather.end.y);
    if word >= gather.end.x || first_row >= end_row {
        return;
    }
    // Alternate blocks are summed apart, which leaves each the room that its sum needs.
    let mask = vec4(lower_fields(level));
    var even = vec4(0u);
    var odd = vec4(0u);
    for (var row = first_row; row < end_row; row++) {
        let fields = count_fields(planes(vec2(word, row)));
        even += fields & mask;
        odd += (fields >> vec4(side % 32u)) & mask;
    }
    let block = vec2<u32>(vec2(gather.tile_offset.x + word * 32, top)) >> vec2(gather.level);
    let sum_mask = vec4(ALL >> (32u - min(2u * side, 32u)));
    for (var i = 0u; i < (32u >> level); i++) {
        let sums = (select(even, odd, (i & 1u) == 1u) >> vec4((i & ~1u) << level)) & sum_mask;
        add_to_block(block.y * gather.blocks_per_row + block.x + i, vec3(sums.x, sums.y + 2u * sums.z, sums.w));
    }
}
