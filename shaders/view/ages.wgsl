// Deep ages: a live cell that is past its eight exact ages takes the age of its region from the heat map.

struct Ages {
    // The colours of 8, 100 and 1000 generations. The first one's alpha is 1 if they are in use.
    colours: array<vec4<f32>, 3>,
    // The factor and the offset from a position on the canvas to one on `warmth`.
    placing: vec4<f32>,
}

@group(0) @binding(6) var<uniform> ages: Ages;
@group(0) @binding(7) var warmth: texture_2d<f32>;
@group(0) @binding(8) var bilinear: sampler;

fn has_deep_ages() -> bool {
    return ages.colours[0].a > 0.0;
}

fn warmth_of(texel: vec2<i32>) -> vec4<f32> {
    let uv = (vec2<f32>(texel) + 0.5) * ages.placing.xy + ages.placing.zw;
    return textureSampleLevel(warmth, bilinear, uv, 0.0);
}

fn deep_colour(texel: vec2<i32>) -> vec4<f32> {
    let doublings = warmth_of(texel).y;
    let way = saturate((doublings - log2(vec2(8.0, 100.0))) / log2(vec2(100.0 / 8.0, 10.0)));
    return vec4(mix(mix(ages.colours[0].rgb, ages.colours[1].rgb, way.x), ages.colours[2].rgb, way.y), 1.0);
}
