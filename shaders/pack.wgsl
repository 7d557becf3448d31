// Copies which cells are alive into a packed texture, at the start of a long run, and back where nothing needs
// the ages. One invocation per texel that is written.

struct Job {
    epoch: Epoch,
    // The rows of the tile to copy. The first is a multiple of PACKED_ROWS.
    first_row: i32,
    end_row: i32,
}

@compute @workgroup_size(64)
fn pack(@builtin(global_invocation_id) id: vec3<u32>) {
    let word = vec2(i32(id.x) % tile.extent.x, job.first_row + i32(id.x) / tile.extent.x * PACKED_ROWS);
    let block = block_at(word);
    if word.y >= job.end_row || !(is_used_in_source(block) || is_used_in_destination(block)) {
        return;
    }
    let at = word + HALO;
    let rows = vec4(
        textureLoad(source, at, 0).x,
        textureLoad(source, at + vec2(0, 1), 0).x,
        textureLoad(source, at + vec2(0, 2), 0).x,
        textureLoad(source, at + vec2(0, 3), 0).x,
    );
    textureStore(destination, at / vec2(1, PACKED_ROWS), rows);
    if any_channel(rows) != 0u {
        mark_used(block);
    }
}

@compute @workgroup_size(64)
fn unpack(@builtin(global_invocation_id) id: vec3<u32>) {
    let word = vec2(i32(id.x) % tile.extent.x, job.first_row + i32(id.x) / tile.extent.x);
    let block = block_at(word);
    if word.y >= job.end_row || !(is_used_in_source(block) || is_used_in_destination(block)) {
        return;
    }
    let rows = textureLoad(source, (word + HALO) >> vec2(0u, 2u), 0);
    let pair = select(rows.xy, rows.zw, (word.y & 2) != 0);
    let alive = select(pair.x, pair.y, (word.y & 1) != 0);
    textureStore(destination, word + HALO, vec4(alive, vec3(0u)));
    if alive != 0u {
        mark_used(block);
    }
}
