// Reads the visible words of one tile, for paint.wgsl and count.wgsl.
//
// The program puts the prelude and the constant LOOK_AHEAD before this text.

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

fn load(at: vec2<i32>) -> vec4<u32> {
    return own_cells(cells, Tile(vec2(0), vec2(0), vec2(gather.tile_width, 0)), at);
}

// The cells of a word that looking ahead finds changed.
fn changes(now: vec4<u32>, at: vec2<i32>) -> u32 {
    let later = textureLoad(ahead, at - gather.start, 0) & vec4(low_bits(gather.tile_width - 32 * at.x));
    let differs = state_of(now, gather.family) ^ state_of(later, gather.family);
    return select(any_channel(differs), differs.x, LOOK_AHEAD == PREVIEW);
}
