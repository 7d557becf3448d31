// Fills rows of a tile with a soup, one word per invocation. It must give the cells of `Soup::pattern`.

struct Job {
    epoch: Epoch,
    keys: vec2<u32>,
    threshold: u32,
    family: u32,
    first_row: i32,
}

const DIGITS = 24u;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3<u32>) {
    let word = vec2<i32>(id.xy) + vec2(0, job.first_row);
    if word.x >= tile.extent.x {
        return;
    }
    let row = stir(u32(tile.first.y + word.y) ^ job.keys.x);
    let column = stir(u32(tile.first.x + word.x) ^ job.keys.y);
    var alive = select(0u, ALL, job.threshold >> DIGITS != 0u);
    // Digits below the threshold's lowest 1 cannot change the comparison.
    for (var place = countTrailingZeros(job.threshold); place < DIGITS; place++) {
        let zeros = ~digit(row, column, place);
        alive = select(alive & zeros, alive | zeros, ((job.threshold >> place) & 1u) == 1u);
    }
    let top = select(ALL, digit(row, column, DIGITS), job.family == TWO_COLOUR);
    textureStore(destination, word + HALO, vec4(vec3(alive), alive & top));
}

fn digit(row: u32, column: u32, place: u32) -> u32 {
    return stir(stir(row + place * 0x9e3779b9u) ^ column);
}
