// A table that a compute shader has written, row by row. Its entries are single words or triples.

@group(0) @binding(2) var<storage, read> table: array<u32>;

fn word_at(at: vec2<u32>, width: u32) -> u32 {
    return table[at.y * width + at.x];
}

fn triple_at(at: vec2<u32>, width: u32) -> vec3<u32> {
    let first = 3u * (at.y * width + at.x);
    return vec3(table[first], table[first + 1u], table[first + 2u]);
}
