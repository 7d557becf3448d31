// The flash guard. `measure` and flashing.wgsl's `follow` look at the new frame, `limit` decides how far
// the screen may move towards it, and `present` moves it that far. There are two limits.
//
// Brightness: every window of 2 by 2 patches pays for changes of its mean luminance from a credit that refills
// slowly. The whole screen moves by no more than the poorest window can afford.
//
// Area: the screen stands still if moving would make too many pixels flash. So that this is rare, it begins
// to lag behind the frames before that, which blurs what flickers.

struct Guard {
    // Since the last frame.
    seconds: f32,
    // The credit gained since the last frame, and the most that a window can save.
    refill: f32,
    most_credit: f32,
    // The opacity of the last scene's picture during a cross-fade.
    veil: f32,
    // The longest lag in seconds, and how much of it goes in a second without flashing.
    most_lag: f32,
    easing: f32,
}

const PATCHES = vec2(16u, 12u);
const PATCH_COUNT = PATCHES.x * PATCHES.y;
// `wanted` is in fixed point, because only integers add atomically.
const WHITE = 16777216.0;
const LUMINANCE = vec3(0.2126, 0.7152, 0.0722);

// The share of a field of vision that may flash. The boxes that cover one are 15% larger than it,
// so this is at most 23% of the field itself, where WCAG allows 25%.
const MOST_AREA = 0.2;
// The lag grows while more than this flashes, and shrinks while less does.
const CALM_AREA = 0.16;

struct Ledger {
    wanted: array<atomic<u32>, PATCH_COUNT>,
    shown: array<f32, PATCH_COUNT>,
    // Kept at each window's top-left patch.
    credit: array<f32, PATCH_COUNT>,
    // The seconds in which the screen goes 63% of the way to a picture that stands.
    lag: f32,
}

@group(0) @binding(0) var<uniform> guard: Guard;
// An sRGB view, so that it reads as light. For `veil` it is a plain one.
@group(0) @binding(1) var picture: texture_2d<f32>;
@group(0) @binding(2) var<storage, read_write> ledger: Ledger;
@group(0) @binding(3) var<storage, read_write> granted: f32;
@group(0) @binding(4) var<uniform> share: f32;
// The light on the screen, in 16 bits a channel: 8 would lose the small steps.
@group(0) @binding(5) var history: texture_2d<u32>;

// One workgroup per patch.
@compute @workgroup_size(8, 8)
fn measure(@builtin(workgroup_id) group: vec3<u32>, @builtin(local_invocation_id) id: vec3<u32>) {
    let start = textureDimensions(picture) * group.xy / PATCHES;
    let end = textureDimensions(picture) * (group.xy + 1u) / PATCHES;
    var light = vec3(0.0);
    for (var y = start.y + id.y; y < end.y; y += 8u) {
        for (var x = start.x + id.x; x < end.x; x += 8u) {
            light += textureLoad(picture, vec2(x, y), 0).rgb;
        }
    }
    let pixels = max((end.x - start.x) * (end.y - start.y), 1u);
    let luminance = dot(light, LUMINANCE) / f32(pixels);
    atomicAdd(&ledger.wanted[group.y * PATCHES.x + group.x], u32(luminance * WHITE));
}

fn patch_change(index: u32) -> f32 {
    return f32(atomicLoad(&ledger.wanted[index])) / WHITE - ledger.shown[index];
}

// What the whole step to the new frame would cost a window. The last row and column start none.
fn price(index: u32) -> f32 {
    let below = index + PATCHES.x;
    if index % PATCHES.x == PATCHES.x - 1u || below >= PATCH_COUNT {
        return 0.0;
    }
    return abs(patch_change(index) + patch_change(index + 1u) + patch_change(below) + patch_change(below + 1u)) / 4.0;
}

// The share of the way to the new frame that the lag allows.
fn pace() -> f32 {
    return select(1.0, 1.0 - exp(-guard.seconds / max(ledger.lag, 1e-4)), ledger.lag > 0.0);
}

// The bits of 1.0 less those of the least share that a window can afford. Positive floats sort as their bits do.
const ONE_BITS = 0x3f800000u;
var<workgroup> unaffordable: atomic<u32>;
var<workgroup> worst_flashing: atomic<u32>;

// One invocation per patch.
@compute @workgroup_size(PATCH_COUNT)
fn limit(@builtin(local_invocation_index) index: u32) {
    let credit = clamp(ledger.credit[index] + guard.refill, 0.0, guard.most_credit);
    let cost = price(index);
    let change = patch_change(index);
    atomicMax(&unaffordable, ONE_BITS - bitcast<u32>(min((credit + 1e-7) / (cost + 1e-7), 1.0)));
    atomicMax(&worst_flashing, most_flashing(index));
    let paced = pace();
    // No patch is closed before its neighbours have priced it.
    storageBarrier();
    workgroupBarrier();
    let affordable = bitcast<f32>(ONE_BITS - atomicLoad(&unaffordable));
    // The area was counted for the whole pace. A shorter move makes no other pixel flash.
    let area = share_of_sight(atomicLoad(&worst_flashing));
    let part = select(min(affordable, paced), 0.0, area > MOST_AREA);
    ledger.credit[index] = credit - part * cost;
    ledger.shown[index] += part * change;
    atomicStore(&ledger.wanted[index], 0u);
    if index == 0u {
        granted = part;
        let growth = guard.easing * min(area / CALM_AREA - 1.0, 2.0);
        ledger.lag = clamp(ledger.lag + growth * guard.seconds, 0.0, guard.most_lag);
    }
}

struct Presented {
    @location(0) colour: vec4<f32>,
    @location(1) history: vec2<u32>,
}

@fragment
fn present(@builtin(position) pixel: vec4<f32>) -> Presented {
    let at = vec2<u32>(pixel.xy);
    let before = textureLoad(history, at, 0);
    let light = mix(vec3(unpack2x16unorm(before.x), unpack2x16unorm(before.y).x), textureLoad(picture, at, 0).rgb, share);
    let encoded = select(1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, 12.92 * light, light <= vec3(0.0031308));
    return Presented(vec4(encoded, 1.0), vec2(pack2x16unorm(light.rg), pack2x16unorm(light.bb)));
}

@fragment
fn veil(@builtin(position) pixel: vec4<f32>) -> @location(0) vec4<f32> {
    return vec4(textureLoad(picture, vec2<u32>(pixel.xy), 0).rgb, guard.veil);
}
