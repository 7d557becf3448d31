// What the step kernels share: a job of strips, each of which some lanes compute with a halo of their own.
//
// The program supplies the constants below, the exchange, and the counting from rules/. It also writes out
// the loops marked "unrolled", so that every array index is a constant and the arrays become registers.
// The real loops test at their ends, since a software driver runs a `for` once more with no lane active.
//
//   WORDS, ROUNDS    words across a strip, and its binary logarithm
//   OWN_WORDS        WORDS - 1, which are stored; TEXELS is WORDS + 1, and PAIRS is WORDS / 2
//   ROWS, LANES      rows per lane, and lanes per workgroup
//   AGED, AGED_ROWS  1 and ROWS if the kernel keeps ages, and else 0
//   TEXEL_ROWS       rows to a texel that it writes: 1 with ages, and else 4
//   SHARED_PLANES    how many planes a cell sees of its neighbours: 2 with two colours, and else 1
//   WALL             whether the edge is a wall
//   FAMILY, DYING    the rule's family, and its number of dying states

struct Job {
    epoch: Epoch,
    // The first word and row to compute, and those after the last.
    first: vec2<i32>,
    end: vec2<i32>,
    // Where the destination has the tile's first word.
    origin: vec2<i32>,
    // That rectangle is cut into strips, which are numbered in reading order. These are to be computed.
    strips_across: u32,
    first_strip: u32,
    end_strip: u32,
    // Lanes per strip.
    stack: u32,
    // A multiple of 4, and no fewer than the generations.
    halo_rows: i32,
    generations: u32,
    // 1 if the source is an odd generation.
    generation_parity: u32,
    // 1 if the field's top-left triangle points down.
    lattice_parity: u32,
    // 1 if the source is packed.
    source_is_packed: u32,
    // If not 0, the strips are the chunks on this pass's list, which is dealt out among `parts` dispatches.
    sparse_pass: u32,
    part: u32,
    parts: u32,
}

fn row_inside(y: i32) -> u32 {
    return select(0u, ALL, u32(tile.first.y + y) < u32(tile.field.y));
}

fn strip_rows() -> i32 {
    return i32(job.stack * ROWS) - 2 * job.halo_rows;
}

// Its first word and row.
fn place_of_strip(strip: u32) -> vec2<i32> {
    let place = vec2(strip % job.strips_across, strip / job.strips_across);
    return job.first + vec2<i32>(place) * vec2(i32(OWN_WORDS), strip_rows());
}
