// Fills rows of a tile with a soup, one word per invocation. It must give the cells of `Soup::pattern`.

struct Job {
    epoch: Epoch,
    keys: vec2<u32>,
    threshold: u32,
    family: u32,
    first_row: i32,
    symmetry: u32,
}

const DIGITS = 24u;

const C1 = 0u;
const C2 = 1u;
const C4 = 2u;
const D2 = 3u;
const D8 = 5u;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3<u32>) {
    let word = vec2<i32>(id.xy) + vec2(0, job.first_row);
    if word.x >= tile.extent.x {
        return;
    }
    var cells: vec2<u32>;
    if job.symmetry == C1 {
        cells = plain_word(tile.first + word);
    } else {
        cells = symmetric_word(tile.first + word);
    }
    let top = select(ALL, cells.y, job.family == TWO_COLOUR);
    textureStore(destination, word + HALO, vec4(vec3(cells.x), cells.x & top));
}

// Which cells live, and which would have the second colour.
fn plain_word(word: vec2<i32>) -> vec2<u32> {
    let row = stir(u32(word.y) ^ job.keys.x);
    let column = stir(u32(word.x) ^ job.keys.y);
    var alive = select(0u, ALL, job.threshold >> DIGITS != 0u);
    // Digits below the threshold's lowest 1 cannot change the comparison.
    for (var place = countTrailingZeros(job.threshold); place < DIGITS; place++) {
        let zeros = ~digit(row, column, place);
        alive = select(alive & zeros, alive | zeros, ((job.threshold >> place) & 1u) == 1u);
    }
    return vec2(alive, digit(row, column, DIGITS));
}

fn symmetric_word(word: vec2<i32>) -> vec2<u32> {
    var cells = vec2(0u);
    for (var bit = 0u; bit < 32u; bit++) {
        let point = vec2<u32>(representative(2 * vec2(32 * word.x + i32(bit), word.y) + 1 - tile.field));
        let number = digit(stir(point.y ^ job.keys.x), stir(point.x ^ job.keys.y), 0u);
        cells |= vec2(u32((number >> (32u - DIGITS)) < job.threshold), number & 1u) << vec2(bit);
    }
    return cells;
}

// As `Symmetry::representative`.
fn representative(point: vec2<i32>) -> vec2<i32> {
    let a = abs(point);
    let is_rising = sign(point.x) * sign(point.y) < 0;
    let is_swapped = (job.symmetry == D8 && a.x < a.y) || (job.symmetry == C4 && (is_rising || a.x == 0));
    let is_above = (job.symmetry == C2 && is_rising) || (job.symmetry == D2 && point.y < 0);
    return select(vec2(a.x, select(a.y, -a.y, is_above)), a.yx, is_swapped);
}

fn digit(row: u32, column: u32, place: u32) -> u32 {
    return stir(stir(row + place * 0x9e3779b9u) ^ column);
}
