// Adds the cells of a tile to square blocks, which shade.wgsl then turns into texels. It follows gather.wgsl's text.
//
// This is the renderer's only compute shader. A field in main memory does not need it.

@group(0) @binding(4) var<storage, read_write> counts: array<atomic<u32>>;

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
