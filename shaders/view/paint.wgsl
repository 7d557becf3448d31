// Gives each cell of a tile a texel of the canvas. It follows the texts of gather.wgsl and ages.wgsl.

fn word_of(cell: vec2<i32>) -> vec2<i32> {
    return cell >> vec2(5u, 0u);
}

// The changes in the word of a cell that may lie beyond what is read.
fn changes_at(cell: vec2<i32>) -> u32 {
    let at = clamp(word_of(cell), gather.start, gather.end - 1);
    return select(0u, changes(load(at), at), all(at == word_of(cell)));
}

// A glider overlaps its later self, so the cells beside a change count as active too.
fn is_near_change(cell: vec2<i32>) -> bool {
    var columns = vec2(0u);
    for (var dy = -1; dy <= 1; dy++) {
        columns |= vec2(changes_at(cell + vec2(-1, dy)), changes_at(cell + vec2(1, dy)));
    }
    // The three cells of a row lie in the words of the outer two.
    let first = u32(cell.x - 1) & 31u;
    let last = u32(cell.x + 1) & 31u;
    return ((columns.x & (7u << first)) | (columns.y & (0xe0000000u >> (31u - last)))) != 0u;
}

@fragment
fn paint_cells(@builtin(position) pixel: vec4<f32>) -> @location(0) vec4<f32> {
    let texel = vec2<i32>(pixel.xy);
    let cell = texel - gather.tile_offset;
    let bit = u32(cell.x) & 31u;
    let word = load(word_of(cell));
    var mark = 0u;
    if LOOK_AHEAD == PREVIEW {
        mark = (changes(word, word_of(cell)) >> bit) & 1u;
    } else if LOOK_AHEAD == ACTIVITY {
        mark = u32(is_near_change(cell));
    }
    let bits = (word >> vec4(bit)) & vec4(1u);
    let inks = gather.inks[bits.z + 2u * bits.w + 4u * mark];
    let pair = select(inks.xy, inks.zw, bits.y == 1u);
    let ink = (vec4(select(pair.x, pair.y, bits.x == 1u)) >> vec4(0u, 8u, 16u, 24u)) & vec4(255u);
    let is_old = has_deep_ages() && all(bits == vec4(1u, 0u, 0u, 0u));
    return select(vec4<f32>(ink) / 255.0, deep_colour(texel), is_old);
}
