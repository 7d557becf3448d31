// How a field lies in its textures. Every shader that reads cells starts with this file.
//
// A field is cut into tiles, each with its own rgba32uint textures. One texel is a run of 32 cells,
// and bit 0 is the leftmost. Channel x says which are alive; y, z and w hold bits 0, 1 and 2 of each
// cell's countdown (see `Cell` in src/life/cell.rs).
//
// Around its own cells a texture has a halo, which holds copies of the cells beyond. Only the step
// kernel may read it. The bits past the field's width in a row's last word are halo too.

const HALO = vec2<i32>(1, 16);

const TWO_STATE = 0u;
const GENERATIONS = 1u;
const TWO_COLOUR = 2u;

const ALL = 0xffffffffu;

struct Tile {
    // The tile's first word and first row within the field.
    first: vec2<i32>,
    // How many words and rows it has.
    extent: vec2<i32>,
    // The whole field's width and height in cells.
    field: vec2<i32>,
}

// The lowest `count` bits, for any count.
fn low_bits(count: i32) -> u32 {
    return select((1u << u32(clamp(count, 0, 31))) - 1u, ALL, count >= 32);
}

// The cells of a word, counted within the tile, with everything past the field's width removed.
fn own_cells(cells: texture_2d<u32>, tile: Tile, word: vec2<i32>) -> vec4<u32> {
    let inside = low_bits(tile.field.x - 32 * (tile.first.x + word.x));
    return textureLoad(cells, word + HALO, 0) & vec4(inside);
}

// A texel without its ages and trails: what is left decides the future.
fn state_of(cells: vec4<u32>, family: u32) -> vec4<u32> {
    let dying = cells.yzw & vec3(select(0u, ~cells.x, family == GENERATIONS));
    let colour = select(0u, cells.w, family == TWO_COLOUR);
    return vec4(cells.x, dying.xy, dying.z | colour);
}

// The cells that have a bit set in any channel.
fn any_channel(cells: vec4<u32>) -> u32 {
    return cells.x | cells.y | cells.z | cells.w;
}
