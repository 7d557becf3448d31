// The half of the flash guard that counts the area that flashes, as WCAG 2.3.1 does. It follows guard.wgsl's text.
//
// The screen is cut into boxes, and each box has 8 by 8 probes. A probe is one pixel whose luminance is followed.

const BOXES = vec2(48u, 36u);
const PROBES_PER_SIDE = 8u;
const PROBES = BOXES * PROBES_PER_SIDE;
// WCAG's field of vision is a third of the screen each way. Wherever it lies, so many boxes cover it.
const SIGHT = BOXES / 3u + 1u;
const SIGHTS = BOXES - SIGHT + 1u;
// WCAG's tenth of white, less what rounding to the screen's 8 bits can add.
const SWING = 0.085;
// It has room for frames that come late.
const SECOND = 1.05;

struct Probe {
    wanted: f32,
    shown: f32,
    // How far the latest swing has got, and whether it went up.
    peak: f32,
    rises: u32,
    // More than three flashes are seven swings. Each counts for a second from when it last got further,
    // and these are the shares of it that are left. The latest is first.
    newer: vec4<f32>,
    older: vec3<f32>,
}

// A probe takes a texel in each of two textures.
struct StoredProbe {
    // Its three luminances, and the sum over all pixels of its share of the screen.
    @location(0) levels: vec4<u32>,
    // Its swings at 16 bits each, and then a bit for whether it rises and one for whether it would flash.
    @location(1) swings: vec4<u32>,
}

const RISES_BIT = 16u;
const FLASHES_BIT = 17u;

@group(0) @binding(5) var probe_levels: texture_2d<u32>;
@group(0) @binding(6) var probe_swings: texture_2d<u32>;
// By box, the probes that would flash if the screen moved on, and the sum of its pixels' luminance.
@group(0) @binding(7) var boxes: texture_2d<u32>;

fn load_probe(at: vec2<u32>) -> Probe {
    let levels = bitcast<vec4<f32>>(textureLoad(probe_levels, at, 0));
    let swings = textureLoad(probe_swings, at, 0);
    let newer = vec4(unpack2x16unorm(swings.x), unpack2x16unorm(swings.y));
    let older = vec3(unpack2x16unorm(swings.z), unpack2x16unorm(swings.w).x);
    return Probe(levels.x, levels.y, levels.z, (swings.w >> RISES_BIT) & 1u, newer, older);
}

fn stored(probe: Probe, light: f32, flashes: bool) -> StoredProbe {
    let last = pack2x16unorm(vec2(probe.older.z, 0.0)) | (probe.rises << RISES_BIT) | (u32(flashes) << FLASHES_BIT);
    let swings = vec4(pack2x16unorm(probe.newer.xy), pack2x16unorm(probe.newer.zw), pack2x16unorm(probe.older.xy), last);
    return StoredProbe(bitcast<vec4<u32>>(vec4(probe.wanted, probe.shown, probe.peak, light)), swings);
}

// The probe after the screen has moved by `part` of the way to what is wanted.
fn moved(before: Probe, part: f32) -> Probe {
    var probe = before;
    probe.shown = mix(probe.shown, probe.wanted, part);
    let beyond = select(-1.0, 1.0, probe.rises == 1u) * (probe.shown - probe.peak);
    if beyond <= -SWING {
        probe.rises ^= 1u;
        probe.older = vec3(probe.newer.w, probe.older.xy);
        probe.newer = probe.newer.xxyz;
    }
    if beyond <= -SWING || beyond > 0.0 {
        probe.peak = probe.shown;
        probe.newer.x = 1.0;
    }
    return probe;
}

// Probes in even rows and columns could all miss a pattern of stripes, so each is shifted at random.
fn shift(index: u32) -> vec2<f32> {
    var bits = index * 0x9e3779b9u;
    bits = (bits ^ (bits >> 15u)) * 0x85ebca6bu;
    bits = (bits ^ (bits >> 13u)) * 0xc2b2ae35u;
    return 0.99 * unpack2x16unorm(bits ^ (bits >> 16u));
}

// One pixel per probe. It books the last frame's move, and tries this frame's.
@fragment
fn follow(@builtin(position) pixel: vec4<f32>) -> StoredProbe {
    let at = vec2<u32>(pixel.xy);
    var probe = moved(load_probe(at), account_of(vec2(0u)).granted);
    probe.newer = max(probe.newer - guard.seconds / SECOND, vec4(0.0));
    probe.older = max(probe.older - guard.seconds / SECOND, vec3(0.0));
    let place = (vec2<f32>(at) + shift(at.y * PROBES.x + at.x)) / vec2<f32>(PROBES) * vec2<f32>(guard.size);
    probe.wanted = dot(light_at(vec2<u32>(place)), LUMINANCE);

    let start = guard.size * at / PROBES;
    let end = guard.size * (at + 1u) / PROBES;
    var light = vec3(0.0);
    for (var y = start.y; y < end.y; y++) {
        for (var x = start.x; x < end.x; x++) {
            light += light_at(vec2(x, y));
        }
    }
    return stored(probe, dot(light, LUMINANCE), moved(probe, pace()).older.z > 0.0);
}

// One pixel per box.
@fragment
fn sum_boxes(@builtin(position) pixel: vec4<f32>) -> @location(0) vec2<u32> {
    var flashing = 0u;
    var light = 0.0;
    for (var i = 0u; i < PROBES_PER_SIDE * PROBES_PER_SIDE; i++) {
        let at = vec2<u32>(pixel.xy) * PROBES_PER_SIDE + vec2(i % PROBES_PER_SIDE, i / PROBES_PER_SIDE);
        flashing += textureLoad(probe_swings, at, 0).w >> FLASHES_BIT;
        light += bitcast<f32>(textureLoad(probe_levels, at, 0).w);
    }
    return vec2(flashing, bitcast<u32>(light));
}

// The share of the probes that would flash in the field of vision that begins with this box.
fn flashing_share(corner: vec2<u32>) -> f32 {
    var sum = 0u;
    for (var i = 0u; i < SIGHT.x * SIGHT.y; i++) {
        sum += textureLoad(boxes, corner + vec2(i % SIGHT.x, i / SIGHT.x), 0).x;
    }
    return f32(sum) / f32(SIGHT.x * SIGHT.y * PROBES_PER_SIDE * PROBES_PER_SIDE);
}
