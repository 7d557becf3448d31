// The flash guard. flashing.wgsl looks at the new frame, `assess` and `limit` decide how far the screen may move
// towards it, and `present` moves it that far. There are two limits.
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
    // Of the screen, in pixels.
    size: vec2<u32>,
}

const PATCHES = vec2(16u, 12u);
const LUMINANCE = vec3(0.2126, 0.7152, 0.0722);

// The share of a field of vision that may flash. The boxes that cover one are 15% larger than it,
// so this is at most 23% of the field itself, where WCAG allows 25%.
const MOST_AREA = 0.2;
// The lag grows while more than this flashes, and shrinks while less does.
const CALM_AREA = 0.16;

// A patch's texel of the ledger.
struct Account {
    shown: f32,
    // That of the window whose top-left patch this is.
    credit: f32,
    // These two are the same in all. The share of the way that the screen has moved last...
    granted: f32,
    // ...and the seconds in which it goes 63% of the way to a picture that stands.
    lag: f32,
}

@group(0) @binding(0) var<uniform> guard: Guard;
@group(0) @binding(1) var picture: texture_2d<f32>;
// Floats are kept as their bits, since not every device can draw them.
@group(0) @binding(2) var ledger: texture_2d<u32>;
@group(0) @binding(3) var assessed: texture_2d<u32>;
// The light on the screen, in 16 bits a channel: 8 would lose the small steps.
@group(0) @binding(4) var history: texture_2d<u32>;

fn light_at(pixel: vec2<u32>) -> vec3<f32> {
    let encoded = textureLoad(picture, pixel, 0).rgb;
    return select(pow((encoded + 0.055) / 1.055, vec3(2.4)), encoded / 12.92, encoded <= vec3(0.04045));
}

fn account_of(at: vec2<u32>) -> Account {
    let numbers = bitcast<vec4<f32>>(textureLoad(ledger, at, 0));
    return Account(numbers.x, numbers.y, numbers.z, numbers.w);
}

fn patch_change(at: vec2<u32>) -> f32 {
    let each = BOXES / PATCHES;
    var light = 0.0;
    for (var i = 0u; i < each.x * each.y; i++) {
        light += bitcast<f32>(textureLoad(boxes, at * each + vec2(i % each.x, i / each.x), 0).y);
    }
    let pixels = guard.size * (at + 1u) / PATCHES - guard.size * at / PATCHES;
    return light / f32(max(pixels.x * pixels.y, 1u)) - account_of(at).shown;
}

// What the whole step to the new frame would cost a window. The last row and column start none.
fn price(at: vec2<u32>) -> f32 {
    if any(at == PATCHES - 1u) {
        return 0.0;
    }
    return abs(patch_change(at) + patch_change(at + vec2(1u, 0u)) + patch_change(at + vec2(0u, 1u)) + patch_change(at + 1u)) / 4.0;
}

fn credit_of(at: vec2<u32>) -> f32 {
    return clamp(account_of(at).credit + guard.refill, 0.0, guard.most_credit);
}

// The share of the way to the new frame that the lag allows.
fn pace() -> f32 {
    let lag = account_of(vec2(0u)).lag;
    return select(1.0, 1.0 - exp(-guard.seconds / max(lag, 1e-4)), lag > 0.0);
}

// One pixel per field of vision: the share of it that would flash, and the share of the way that some window can afford.
@fragment
fn assess(@builtin(position) pixel: vec4<f32>) -> @location(0) vec2<u32> {
    let window = vec2<u32>(pixel.xy) % PATCHES;
    let affordable = (credit_of(window) + 1e-7) / (price(window) + 1e-7);
    return bitcast<vec2<u32>>(vec2(flashing_share(vec2<u32>(pixel.xy)), affordable));
}

// One pixel per patch: its next account.
@fragment
fn limit(@builtin(position) pixel: vec4<f32>) -> @location(0) vec4<u32> {
    var area = 0.0;
    var affordable = pace();
    for (var i = 0u; i < SIGHTS.x * SIGHTS.y; i++) {
        let found = bitcast<vec2<f32>>(textureLoad(assessed, vec2(i % SIGHTS.x, i / SIGHTS.x), 0).xy);
        area = max(area, found.x);
        affordable = min(affordable, found.y);
    }
    // The area was counted for the whole pace. A shorter move makes no other pixel flash.
    let part = select(affordable, 0.0, area > MOST_AREA);
    let at = vec2<u32>(pixel.xy);
    let before = account_of(at);
    let growth = guard.easing * min(area / CALM_AREA - 1.0, 2.0);
    let lag = clamp(before.lag + growth * guard.seconds, 0.0, guard.most_lag);
    return bitcast<vec4<u32>>(vec4(before.shown + part * patch_change(at), credit_of(at) - part * price(at), part, lag));
}

struct Presented {
    @location(0) colour: vec4<f32>,
    @location(1) history: vec2<u32>,
}

@fragment
fn present(@builtin(position) pixel: vec4<f32>) -> Presented {
    let at = vec2<u32>(pixel.xy);
    let before = textureLoad(history, at, 0);
    let light = mix(vec3(unpack2x16unorm(before.x), unpack2x16unorm(before.y).x), light_at(at), account_of(vec2(0u)).granted);
    let encoded = select(1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, 12.92 * light, light <= vec3(0.0031308));
    return Presented(vec4(encoded, 1.0), vec2(pack2x16unorm(light.rg), pack2x16unorm(light.bb)));
}

@fragment
fn veil(@builtin(position) pixel: vec4<f32>) -> @location(0) vec4<f32> {
    return vec4(textureLoad(picture, vec2<u32>(pixel.xy), 0).rgb, guard.veil);
}
