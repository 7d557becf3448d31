// Works on the canvas. `meter` and `expose` measure the table of counts, and `shade_blocks` then gives each
// block of cells its colour. `spread_glow` blurs the light of single cells.

struct Shade {
    ground: vec4<f32>,
    // The colours of blocks whose cells are all settled, half-way, and all young.
    settled: vec4<f32>,
    middle: vec4<f32>,
    young: vec4<f32>,
    // The colour of the other kind. Its alpha is 1 if those cells live, and 0 if they are a haze.
    other: vec4<f32>,
    // The texels in use.
    size: vec2<u32>,
    // The field's cells right of and below the canvas's corner.
    field_cells: vec2<f32>,
    block_side: f32,
    // The density that gets about half the brightness.
    knee: f32,
    // 1 if "young" stands for what looking ahead has found, else 0.
    looks_ahead: f32,
    // From 0 to 1: how far the cooling map has taken over.
    map_strength: f32,
}

@group(0) @binding(0) var<uniform> shade: Shade;
@group(0) @binding(3) var canvas: texture_2d<f32>;
// The bits of what `meter` or `expose` has found. Not every device can draw floats.
@group(0) @binding(4) var metered: texture_2d<u32>;

// In large blocks a soup's density hardly varies, and a fixed curve would show one flat colour.
struct Exposure {
    // The mean density around the blocks that are not empty.
    mean: f32,
    // The power that stretches their differences over the range of brightness.
    contrast: f32,
    // How far to trust those two: 0 where blocks are small or few are occupied.
    weight: f32,
    // How much a straggler is to be helped: 1 where blocks are large or few are occupied.
    emphasis: f32,
    // 1 where many blocks are occupied.
    crowding: f32,
    // 1 if hardly any of them is warm, so that ash is all that there is to see.
    calm: f32,
}

// The meter looks at the square of this many blocks.
const SAMPLES = 40u;

// Each holds live cells, their summed youth, and cells of the other kind.
struct Tally {
    own: vec3<f32>,
    // The sum of the four blocks beside it.
    around: vec3<f32>,
    // The share of those four without a live cell.
    empty_share: f32,
    area: f32,
    // A weighted mean of all five, which turns grain into clouds.
    smooth_density: f32,
}

fn counts_of(block: vec2<u32>) -> vec3<u32> {
    if PACKED {
        return (vec3(word_at(block, shade.size.x)) >> COUNT_SHIFTS) & COUNT_MASK;
    }
    return triple_at(block, shade.size.x);
}

// A block's counts, and its area: the last column and row may be cut by the field's edge.
fn read_block(block: vec2<u32>, dx: i32, dy: i32) -> vec4<f32> {
    let at = vec2<u32>(clamp(vec2<i32>(block) + vec2(dx, dy), vec2(0), vec2<i32>(shade.size) - 1));
    let sides = clamp(shade.field_cells - vec2<f32>(at) * shade.block_side, vec2(1.0), vec2(shade.block_side));
    return vec4(vec3<f32>(counts_of(at)), sides.x * sides.y);
}

fn tally_at(block: vec2<u32>) -> Tally {
    let own = read_block(block, 0, 0);
    let beside = mat4x4(read_block(block, -1, 0), read_block(block, 1, 0), read_block(block, 0, -1), read_block(block, 0, 1));
    let around = beside[0] + beside[1] + beside[2] + beside[3];
    let empty_share = 1.0 - dot(min(transpose(beside)[0], vec4(1.0)), vec4(0.25));
    return Tally(own.xyz, around.xyz, empty_share, own.w, (2.0 * own.x + around.x) / (2.0 * own.w + around.w));
}

// One pixel per row of samples: how many are occupied, the sums of their densities and of the squares of those, and
// how many of them are warm.
@fragment
fn meter(@builtin(position) pixel: vec4<f32>) -> @location(0) vec4<u32> {
    let row = u32(pixel.x);
    var sums = vec4(0.0);
    for (var i = row * SAMPLES; i < (row + 1u) * SAMPLES; i++) {
        // The slant keeps the samples from falling in step with a regular pattern.
        let place = vec2(i % SAMPLES * SAMPLES + i / SAMPLES, i);
        let block = place * shade.size / (SAMPLES * SAMPLES);
        let tally = tally_at(block);
        let density = tally.smooth_density;
        sums += min(tally.own.x, 1.0) * vec4(1.0, density, density * density, warmth_of(vec2<i32>(block)).w);
    }
    return bitcast<vec4<u32>>(sums);
}

// One pixel: the mean, the contrast, the crowding and the calm.
@fragment
fn expose() -> @location(0) vec4<u32> {
    var sums = vec4(0.0);
    for (var row = 0u; row < SAMPLES; row++) {
        sums += bitcast<vec4<f32>>(textureLoad(metered, vec2(row, 0u), 0));
    }
    let moments = max(sums.yz / max(sums.x, 1.0), vec2(1e-9));
    // Differences smaller than those of a random field are not worth showing.
    let chance = 0.22 * moments.x * (1.0 - moments.x) / (shade.block_side * shade.block_side);
    let deviation = sqrt(max(max(moments.y - moments.x * moments.x, chance), 1e-12));
    let crowding = smoothstep(0.02, 0.2, sums.x / f32(SAMPLES * SAMPLES));
    let calm = 1.0 - smoothstep(0.0, 0.15, sums.w / max(sums.x, 1.0));
    return bitcast<vec4<u32>>(vec4(moments.x, clamp(1.3 * moments.x / deviation, 1.5, 80.0), crowding, calm));
}

fn read_exposure() -> Exposure {
    let found = bitcast<vec4<f32>>(textureLoad(metered, vec2(0), 0));
    let crowding = found.z;
    let largeness = smoothstep(1.0, 8.0, shade.block_side);
    let emphasis = max((1.0 - crowding) * largeness, smoothstep(8.0, 24.0, shade.block_side));
    // A fresh soup is so dense that even small blocks are all alike.
    let sameness = max(largeness, smoothstep(0.14, 0.24, found.x) * smoothstep(1.0, 5.0, shade.block_side));
    return Exposure(found.x, found.y, crowding * sameness, emphasis, crowding, found.w);
}

// Steep where densities are low, because most of Life happens below 15%.
fn brightness(density: f32) -> f32 {
    return density * (1.0 + shade.knee) / (density + shade.knee);
}

@fragment
fn shade_blocks(@builtin(position) pixel: vec4<f32>) -> @location(0) vec4<f32> {
    let exposure = read_exposure();
    let tally = tally_at(vec2<u32>(pixel.xy));
    let is_occupied = tally.own.x > 0.0;
    // From 0 for the thinnest blocks to 1 for the densest. Most stay dark, so that the rest can shine.
    let odds = exp2(min(exposure.contrast * log2(max(tally.smooth_density / exposure.mean, 1e-3)), 20.0));
    let rank = odds / (odds + 3.0 * (1.0 - exposure.mean) + 0.05);
    let metered_light = select(rank * 0.7, 0.14 + 0.86 * rank, is_occupied);
    let cells = select(tally.around, tally.own, is_occupied);
    let young_share = cells.y / max(3.0 * cells.x, 1.0);
    // In ash, stretched density is only noise beside the cooling map. In a fire it shows the flames.
    let stretch = exposure.weight * (1.0 - shade.map_strength * (1.0 - smoothstep(0.4, 0.75, young_share)));
    // The specks of small blocks need help against the map. Larger blocks are brighter by themselves.
    let help = 1.0 + shade.map_strength * mix(0.45, 0.2, young_share) * (1.0 - 0.8 * smoothstep(2.0, 4.0, shade.block_side));
    let flames = metered_light * mix(1.0, metered_light, 0.8 * shade.map_strength);
    // Large blocks of ash would veil the map, unless they are few or it has nothing to show.
    let veil = 0.45 * smoothstep(2.0, 12.0, shade.block_side) * exposure.crowding;
    let sparseness = (1.0 - exposure.crowding) * smoothstep(2.0, 4.0, shade.block_side);
    let gain = 1.0 + shade.map_strength * mix(-veil, 0.9, max(exposure.calm, sparseness));
    let exposed = mix(brightness(tally.own.x / tally.area) * help, flames, stretch) * gain;
    // A straggler is bright however few its cells, and spills into the blocks around it.
    let straggler = mix(0.75 - 0.4 * exposure.weight, 1.0, exposure.emphasis) * sqrt(tally.empty_share);
    let spill = 0.5 * exposure.emphasis * min(tally.around.x, 1.0) * tally.empty_share;
    // What looking ahead finds is bright even amid debris.
    let found = shade.looks_ahead * 0.9 * min(tally.own.y / max(3.0 * tally.own.x, 1.0), 1.0);
    let lone = max(select(spill, straggler, is_occupied) * (1.0 - shade.map_strength * exposure.crowding), found);
    // Dense still life must not outshine a fire.
    let most = 1.0 - 0.3 * shade.map_strength * (1.0 - young_share) * smoothstep(0.1, 0.35, tally.smooth_density);
    let light = min(max(exposed, lone), most);
    // Debris is about a third young, because of its blinkers, and chaos about four fifths. In a crowd,
    // the young colour is kept for the blocks with the most cells.
    let crowd = exposure.weight * (1.0 - tally.empty_share) * (1.0 - shade.looks_ahead);
    var youth = smoothstep(0.1, 0.85, young_share) * mix(1.0, min(0.1 + 1.2 * rank, 1.0), crowd);
    // A faint block takes a deeper colour, since a dim light one is grey.
    youth *= mix(1.0, smoothstep(0.25, 0.95, light), shade.map_strength);
    let settled = select(shade.settled, deep_colour(vec2<i32>(pixel.xy)), has_deep_ages());
    // The colour of the oldest cells is too dark for specks.
    var colour = mix(settled, shade.middle, clamp(2.0 * youth, mix(0.3, 0.6, sparseness) * shade.map_strength, 1.0));
    colour = mix(colour, shade.young, max(2.0 * youth - 1.0, 0.0));
    colour = mix(colour, shade.other, shade.other.a * smoothstep(0.25, 0.75, cells.z / max(cells.x, 1.0)));
    let haze = mix(shade.ground, shade.other, (1.0 - shade.other.a) * brightness(tally.own.z / tally.area));
    return vec4(mix(haze, colour, light).rgb, 1.0);
}

@fragment
fn spread_glow(@builtin(position) pixel: vec4<f32>) -> @location(0) vec4<f32> {
    var light = vec3(0.0);
    for (var i = 0; i < 9; i++) {
        let offset = vec2(i % 3, i / 3) - 1;
        let at = vec2<u32>(vec2<i32>(pixel.xy) + offset);
        if all(at < shade.size) {
            let ink = textureLoad(canvas, at, 0);
            let weights = 0.44 - 0.16 * abs(vec2<f32>(offset));
            light += (ink.rgb - shade.ground.rgb) * ink.a * weights.x * weights.y;
        }
    }
    return vec4(light, 1.0);
}
