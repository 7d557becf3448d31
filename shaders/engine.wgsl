// What the engine's passes share. Each declares its own `Job`, and its own view of binding group 3.

@group(0) @binding(0) var<uniform> tile: Tile;
@group(0) @binding(1) var<uniform> job: Job;
@group(1) @binding(0) var source: texture_2d<u32>;
@group(2) @binding(0) var destination: texture_storage_2d<rgba32uint, write>;

// Empty space: passes are numbered by an epoch. Each texture has a table with the last epoch in which
// anything but zeros was written to each of its blocks. A block is empty if that was before the last pass
// that wrote the whole texture.
@group(1) @binding(1) var<storage, read_write> source_used: array<atomic<u32>>;
@group(2) @binding(1) var<storage, read_write> destination_used: array<atomic<u32>>;

// Every `Job` begins with this.
struct Epoch {
    now: u32,
    // How many epochs ago those last passes were.
    source_age: u32,
    @size(8) destination_age: u32,
}

// In words and rows, whether the rows are packed or not.
const BLOCK = vec2<i32>(8, 64);
// A packed texture has only which cells are alive, with this many rows in the channels of a texel.
const PACKED_ROWS = 4;

// The bits of one of the tile's words that lie from the field's column `columns.x` up to `columns.y`.
fn between_columns(columns: vec2<i32>, word: i32) -> u32 {
    let x = 32 * (tile.first.x + word);
    return low_bits(columns.y - x) & ~low_bits(columns.x - x);
}

// The last word and row of the tile's halo.
fn last_word() -> vec2<i32> {
    return tile.extent + HALO - 1;
}

// The blocks at the corners of some words of the tile, which span no more than a block and one word.
fn blocks_at(first: vec2<i32>, last: vec2<i32>) -> vec4<u32> {
    let corners = vec4<u32>(min(vec4(first, last), last_word().xyxy) + HALO.xyxy) / vec2<u32>(BLOCK).xyxy;
    return corners.yyww * (u32(last_word().x + HALO.x) / u32(BLOCK.x) + 1u) + corners.xzxz;
}

fn block_at(word: vec2<i32>) -> u32 {
    return blocks_at(word, word).x;
}

fn is_used_in_source(block: u32) -> bool {
    return job.epoch.now - atomicLoad(&source_used[block]) <= job.epoch.source_age;
}

fn is_used_in_destination(block: u32) -> bool {
    return job.epoch.now - atomicLoad(&destination_used[block]) <= job.epoch.destination_age;
}

fn mark_used(block: u32) {
    atomicStore(&destination_used[block], job.epoch.now);
}

// The same mixing function as in src/life/soup.rs.
fn stir(value: u32) -> u32 {
    let once = (value ^ (value >> 16u)) * 0x85ebca6bu;
    let twice = (once ^ (once >> 13u)) * 0xc2b2ae35u;
    return twice ^ (twice >> 16u);
}
