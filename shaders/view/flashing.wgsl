// The half of the flash guard that counts the area that flashes, as WCAG 2.3.1 does. It follows guard.wgsl's text.
//
// The screen is cut into boxes, and each box has 8 by 8 probes. A probe is one pixel whose luminance is followed.

const BOXES = vec2(48u, 36u);
const BOX_COUNT = BOXES.x * BOXES.y;
const PROBES_PER_BOX = 64u;
// WCAG's field of vision is a third of the screen each way. Wherever it lies, so many boxes cover it.
const SIGHT = BOXES / 3u + 1u;
const SIGHTS = BOXES - SIGHT + 1u;
// WCAG's tenth of white, less what rounding to the screen's 8 bits can add.
const SWING = 0.085;
// More than three flashes in a second are this many swings. The second has room for frames that come late.
const TOO_MANY = 7u;
const SECOND = 1.05;

struct Probe {
    wanted: f32,
    shown: f32,
    // How far the latest swing has got, and whether it went up.
    peak: f32,
    rises: u32,
    // How much longer each swing counts, in seconds from when it last got further. The latest is first.
    swings: array<f32, TOO_MANY>,
}

@group(0) @binding(6) var<storage, read_write> probes: array<Probe>;
// By box, the probes that would flash if the screen moved on.
@group(0) @binding(7) var<storage, read_write> flashing: array<u32, BOX_COUNT>;

// The probe after the screen has moved by `part` of the way to what is wanted.
fn moved(before: Probe, part: f32) -> Probe {
    var probe = before;
    probe.shown = mix(probe.shown, probe.wanted, part);
    let beyond = select(-1.0, 1.0, probe.rises == 1u) * (probe.shown - probe.peak);
    if beyond <= -SWING {
        probe.rises ^= 1u;
        for (var index = TOO_MANY - 1u; index > 0u; index--) {
            probe.swings[index] = probe.swings[index - 1u];
        }
    }
    if beyond <= -SWING || beyond > 0.0 {
        probe.peak = probe.shown;
        probe.swings[0] = SECOND;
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

var<workgroup> flashing_here: atomic<u32>;

// One workgroup per box. It books the last frame's move, and tries this frame's.
@compute @workgroup_size(8, 8)
fn follow(
    @builtin(workgroup_id) group: vec3<u32>,
    @builtin(global_invocation_id) id: vec3<u32>,
    @builtin(local_invocation_index) lane: u32,
) {
    let place = group.y * BOXES.x + group.x;
    let index = place * PROBES_PER_BOX + lane;
    var probe = moved(probes[index], granted);
    for (var swing = 0u; swing < TOO_MANY; swing++) {
        probe.swings[swing] = max(probe.swings[swing] - guard.seconds, 0.0);
    }
    let at = (vec2<f32>(id.xy) + shift(index)) / vec2<f32>(8u * BOXES) * vec2<f32>(textureDimensions(picture));
    probe.wanted = dot(textureLoad(picture, vec2<u32>(at), 0).rgb, LUMINANCE);
    probes[index] = probe;
    if moved(probe, pace()).swings[TOO_MANY - 1u] > 0.0 {
        atomicAdd(&flashing_here, 1u);
    }
    workgroupBarrier();
    if lane == 0u {
        flashing[place] = atomicLoad(&flashing_here);
    }
}

// The most probes that would flash in one field of vision, among those that fall to an invocation of `limit`.
fn most_flashing(invocation: u32) -> u32 {
    var most = 0u;
    for (var sight = invocation; sight < SIGHTS.x * SIGHTS.y; sight += PATCH_COUNT) {
        let corner = sight / SIGHTS.x * BOXES.x + sight % SIGHTS.x;
        var sum = 0u;
        for (var within = 0u; within < SIGHT.x * SIGHT.y; within++) {
            sum += flashing[corner + within / SIGHT.x * BOXES.x + within % SIGHT.x];
        }
        most = max(most, sum);
    }
    return most;
}

fn share_of_sight(count: u32) -> f32 {
    return f32(count) / f32(SIGHT.x * SIGHT.y * PROBES_PER_BOX);
}
