// The lists of chunks that are awake, which let a pass skip whatever has settled.
//
// A sparse pass keeps ages and has an even number of generations, the same each time. Suppose that within
// its reach of a chunk nothing differs from one pass ago, not even an age. Then the next pass must give
// the chunk the cells that it has now, and had then. The spare texture holds just those, so nothing needs
// to be done: the chunk sleeps. Whatever does differ wakes the chunks near it.
//
// The passes of a series are numbered. Pass 0 computes everything, and so needs no list.

// In words and rows.
const CHUNK = vec2<i32>(3, 32);

// The lengths of the lists for even and for odd passes. Then three numbers for each chunk: the last pass
// for which it was woken, and one place in each of the two lists.
@group(0) @binding(2) var<storage, read_write> awake: array<atomic<u32>>;

fn chunks_across() -> i32 {
    return (tile.extent.x + CHUNK.x - 1) / CHUNK.x;
}

// The first column and row of chunks with a cell between `first` and `last`, and those past the last.
fn chunks_between(first: vec2<i32>, last: vec2<i32>) -> vec4<i32> {
    const size = CHUNK * vec2(32, 1);
    return vec4(max(first, vec2(0)), min(last, tile.extent * vec2(32, 1) - 1) + size) / size.xyxy;
}

// One bit for each cell of a word that differs, and one for its row if any does.
fn change_in_row(difference: vec4<u32>, row: i32) -> vec2<u32> {
    let cells = any_channel(difference);
    return vec2(cells, u32(cells != 0u) << u32(row));
}

// Lists for pass `number` the chunks within `reach` of the changes in a column of words, which begins at `top`.
fn wake_around(top: vec2<i32>, changed: vec2<u32>, reach: i32, number: u32) {
    if changed.x == 0u {
        return;
    }
    let first = top * vec2(32, 1) + vec2<i32>(firstTrailingBit(changed));
    let last = top * vec2(32, 1) + vec2<i32>(firstLeadingBit(changed));
    let near = chunks_between(first - reach, last + reach);
    for (var y = near.y; y < near.w; y++) {
        for (var x = near.x; x < near.z; x++) {
            let chunk = u32(y * chunks_across() + x);
            if atomicExchange(&awake[2u + 3u * chunk], number) != number {
                let place = atomicAdd(&awake[number & 1u], 1u);
                atomicStore(&awake[3u + 3u * place + (number & 1u)], chunk);
            }
        }
    }
}

// False only if every cell between `first` and `last` slept through pass `number`.
fn was_awake(first: vec2<i32>, last: vec2<i32>, number: u32) -> bool {
    let chunks = chunks_between(first, last);
    var found = false;
    for (var y = chunks.y; y < chunks.w; y++) {
        for (var x = chunks.x; x < chunks.z; x++) {
            found |= atomicLoad(&awake[2 + 3 * (y * chunks_across() + x)]) >= number;
        }
    }
    return found;
}

// The first word and row of a chunk on the list for pass `number`. Past its end, a place beyond the tile.
fn listed_chunk(number: u32, place: u32) -> vec2<i32> {
    if place >= atomicLoad(&awake[number & 1u]) {
        return tile.extent;
    }
    let chunk = i32(atomicLoad(&awake[3u + 3u * place + (number & 1u)]));
    return vec2(chunk % chunks_across(), chunk / chunks_across()) * CHUNK;
}
