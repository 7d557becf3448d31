// `gather_warmth` turns the visible part of the heat map's table into a texture, and `spread_bloom`
// blurs its fires into a smaller one.
//
// A texel holds four means over its regions: of the square of their heat, of the logarithm of their age,
// of whether they burn, and of whether they are warm.
// Means of means are the same, so the picture keeps its light from one zoom to the next.

struct Warmth {
    // The texel of the whole field that the texture starts with, and how many texels the field has.
    first: vec2<i32>,
    field_texels: vec2<i32>,
    regions: vec2<u32>,
    // The texels in use.
    size: vec2<u32>,
    // A texel is this many regions wide and high.
    side: u32,
    // What lies beyond the map: 0 for the same as on its rim, or else WRAPPED or UNTOUCHED.
    beyond: u32,
    // The time of the map's last sample, plus one as the map stores it.
    now: u32,
    // The age at which ash has lost the last of its glow. It is that of the field, within bounds.
    span: f32,
    // How many texels there are for one at a pixel to a point. The bloom is as wide on any screen.
    @size(16) spread: f32,
}

const WRAPPED = 1u;
const UNTOUCHED = 2u;

@group(0) @binding(0) var<uniform> warmth: Warmth;
@group(0) @binding(3) var gathered: texture_2d<f32>;
@group(0) @binding(4) var bilinear: sampler;

// The ages, in generations, around which heat begins to fall and at which its logarithm has run out.
const FLARE = 3.0;
const COLD = 6000.0;

fn region_warmth(time: u32) -> vec4<f32> {
    let age = f32(warmth.now - clamp(time, 1u, warmth.now));
    let doublings = log2(1.0 + age / FLARE);
    let fire = saturate(1.0 - doublings / log2(1.0 + min(COLD, 1.2 * warmth.span) / FLARE));
    // On that scale all old ash is alike. A straight one shows which of it burned last, and gains as fires grow rare.
    let ember = saturate(1.0 - age / warmth.span);
    let heat = select(mix(fire, sqrt(ember), mix(0.18, 0.36, smoothstep(3000.0, 10000.0, warmth.span))), 0.0, time == 0u);
    // A young soup burns all over, and flares grow rare and white only as it ages.
    let maturity = saturate(log2(warmth.span / 100.0) / log2(24.0));
    let glow = heat * mix(0.66, 1.0, maturity);
    return vec4(glow * glow, doublings + log2(FLARE), smoothstep(0.7, 1.0, heat) * maturity, smoothstep(0.3, 0.7, heat));
}

@fragment
fn gather_warmth(@builtin(position) pixel: vec4<f32>) -> @location(0) vec4<f32> {
    let at = warmth.first + vec2<i32>(pixel.xy);
    let wrapped = (at + 8 * warmth.field_texels) % warmth.field_texels;
    let texel = select(clamp(at, vec2(0), warmth.field_texels - 1), wrapped, warmth.beyond == WRAPPED);
    let start = vec2<u32>(texel) * warmth.side;
    let is_untouched = warmth.beyond == UNTOUCHED && any(at != texel);
    let end = min(start + select(warmth.side, 1u, is_untouched), warmth.regions);
    var sum = vec4(0.0);
    for (var y = start.y; y < end.y; y++) {
        for (var x = start.x; x < end.x; x++) {
            sum += region_warmth(word_at(vec2(x, y), warmth.regions.x));
        }
    }
    let mean = sum / f32((end.x - start.x) * (end.y - start.y));
    return select(mean, region_warmth(0u), is_untouched);
}

// The blurred means of whether regions burn, of the square of their heat, and of whether they are warm.
@fragment
fn spread_bloom(@builtin(position) pixel: vec4<f32>) -> @location(0) vec4<f32> {
    let taps = i32(7.0 * max(warmth.spread, 1.0));
    var sum = vec4(0.0);
    for (var i = 0; i < taps * taps; i++) {
        let offset = (vec2<f32>(vec2(i % taps, i / taps)) + 0.5) * 7.0 / f32(taps) - 3.5;
        let at = clamp((4.0 * pixel.xy + 3.0 * offset) * warmth.spread, vec2(0.5), vec2<f32>(warmth.size) - 0.5);
        let means = textureSampleLevel(gathered, bilinear, at / vec2<f32>(textureDimensions(gathered)), 0.0);
        sum += exp2(-0.3 * dot(offset, offset)) * vec4(means.zxw, 1.0);
    }
    return sum / sum.w;
}
