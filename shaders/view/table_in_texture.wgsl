// A table that the CPU has sent, with a texel for each entry. WebGL has no buffers that a shader could read it from.

@group(0) @binding(2) var table: texture_2d<u32>;

fn word_at(at: vec2<u32>, width: u32) -> u32 {
    return textureLoad(table, at, 0).x;
}

fn triple_at(at: vec2<u32>, width: u32) -> vec3<u32> {
    return textureLoad(table, at, 0).xyz;
}
