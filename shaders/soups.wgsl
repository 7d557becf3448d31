// One workgroup runs one soup of the search, in a box of 256×256 cells. Each lane keeps a row in its registers.
//
// After every pass of 8 generations, whatever has left the inside of the box is cut out and reported, and the
// place is guarded for a while. Whether it was a spaceship that flies off for good is for the CPU to decide.
// The soup is done when the box is the same after a whole round of passes.
//
// A report is a header and a list of entries. The header has the number of passes, or 0 if the soup was given
// up, and the number of entries. An entry is a word of the box: its place, its cells, and its traces. One that
// was cut out has the pass in the upper half of its place, and no traces.
//
// The rule's `sum_row` and `lives`, and the constants without a value here, are put in front of this text.

const SIDE = 256u;
const PASS = 8u;
const RIM = 8u;
const ROUND = 3u;
// What lies this near a cell outside is cut out with it. That holds the longest common spaceship.
const CUT_RADIUS = 10u;

const IS_OUTSIDE = 1u;
const IS_GUARD_HIT = 2u;
const HAS_CHANGED = 4u;

// Bit 0 of `left.x` is the first cell.
struct Row {
    left: vec4<u32>,
    right: vec4<u32>,
}

// 32 rows of 32 cells for each soup.
@group(0) @binding(0) var<storage, read> soups: array<u32>;
@group(0) @binding(1) var<storage, read_write> reports: array<u32>;

// With an empty row at either end.
var<workgroup> rows: array<Row, SIDE + 2u>;
var<workgroup> raised: atomic<u32>;
var<workgroup> verdict: u32;
var<workgroup> entries: atomic<u32>;

fn either(a: Row, b: Row) -> Row {
    return Row(a.left | b.left, a.right | b.right);
}

fn both(a: Row, b: Row) -> Row {
    return Row(a.left & b.left, a.right & b.right);
}

fn differing(a: Row, b: Row) -> Row {
    return Row(a.left ^ b.left, a.right ^ b.right);
}

fn has_cells(row: Row) -> bool {
    return any((row.left | row.right) != vec4(0u));
}

// Each cell's neighbour to the west.
fn western(row: Row) -> Row {
    let before = Row(vec4(0u, row.left.xyz), vec4(row.left.w, row.right.xyz));
    return Row((row.left << vec4(1u)) | (before.left >> vec4(31u)), (row.right << vec4(1u)) | (before.right >> vec4(31u)));
}

fn eastern(row: Row) -> Row {
    let after = Row(vec4(row.left.yzw, row.right.x), vec4(row.right.yzw, 0u));
    return Row((row.left >> vec4(1u)) | (after.left << vec4(31u)), (row.right >> vec4(1u)) | (after.right << vec4(31u)));
}

// Each argument has the word above, the word itself and the word below.
fn next_word(west: vec3<u32>, centre: vec3<u32>, east: vec3<u32>) -> u32 {
    let above = sum_row(0u, west.x, centre.x, east.x, 0u);
    let own = sum_row(0u, west.y, centre.y, east.y, 0u);
    return lives(above, own, sum_row(0u, west.z, centre.z, east.z, 0u), centre.y, 0u, 0u, true);
}

struct Band {
    above: vec4<u32>,
    own: vec4<u32>,
    below: vec4<u32>,
}

fn column(band: Band, i: u32) -> vec3<u32> {
    return vec3(band.above[i], band.own[i], band.below[i]);
}

fn next_half(west: Band, centre: Band, east: Band) -> vec4<u32> {
    return vec4(
        next_word(column(west, 0u), column(centre, 0u), column(east, 0u)),
        next_word(column(west, 1u), column(centre, 1u), column(east, 1u)),
        next_word(column(west, 2u), column(centre, 2u), column(east, 2u)),
        next_word(column(west, 3u), column(centre, 3u), column(east, 3u)),
    );
}

fn next_row(y: u32, own: Row) -> Row {
    rows[y + 1u] = own;
    workgroupBarrier();
    let above = rows[y];
    let below = rows[y + 2u];
    workgroupBarrier();
    if !has_cells(either(own, either(above, below))) {
        return own;
    }
    let west = array(western(above), western(own), western(below));
    let east = array(eastern(above), eastern(own), eastern(below));
    return Row(
        next_half(
            Band(west[0].left, west[1].left, west[2].left),
            Band(above.left, own.left, below.left),
            Band(east[0].left, east[1].left, east[2].left),
        ),
        next_half(
            Band(west[0].right, west[1].right, west[2].right),
            Band(above.right, own.right, below.right),
            Band(east[0].right, east[1].right, east[2].right),
        ),
    );
}

// This lane's row of the squares around all lanes' cells.
fn spread(y: u32, cells: Row, radius: u32) -> Row {
    rows[y + 1u] = cells;
    workgroupBarrier();
    var near = Row();
    for (var other = max(y, radius) - radius; other <= min(y + radius, SIDE - 1u); other++) {
        near = either(near, rows[other + 1u]);
    }
    workgroupBarrier();
    for (var i = 0u; i < radius; i++) {
        near = either(near, either(western(near), eastern(near)));
    }
    return near;
}

// The flags that any lane has.
fn vote(y: u32, flags: u32) -> u32 {
    if flags != 0u {
        atomicOr(&raised, flags);
    }
    workgroupBarrier();
    if y == 0u {
        verdict = atomicExchange(&raised, 0u);
    }
    return workgroupUniformLoad(&verdict);
}

fn report(start: u32, place: u32, cells: Row, traces: Row) {
    for (var word = 0u; word < 8u; word++) {
        let own = select(cells.left, cells.right, word >= 4u)[word % 4u];
        let traced = select(traces.left, traces.right, word >= 4u)[word % 4u];
        if (own | traced) != 0u {
            let at = HEADER_WORDS + 3u * atomicAdd(&entries, 1u);
            if at + 3u <= REPORT_WORDS {
                reports[start + at] = place + word;
                reports[start + at + 1u] = own;
                reports[start + at + 2u] = traced;
            }
        }
    }
}

@compute @workgroup_size(SIDE)
fn main(@builtin(workgroup_id) group: vec3<u32>, @builtin(local_invocation_index) y: u32) {
    let start = group.x * REPORT_WORDS;
    if y == 0u {
        rows[0] = Row();
        rows[SIDE + 1u] = Row();
        atomicStore(&raised, 0u);
        atomicStore(&entries, 0u);
    }
    var cells = Row();
    if y >= SIDE / 2u - 16u && y < SIDE / 2u + 16u {
        let word = soups[32u * group.x + y + 16u - SIDE / 2u];
        cells = Row(vec4(0u, 0u, 0u, word << 16u), vec4(word >> 16u, 0u, 0u, 0u));
    }
    var outside = Row(vec4((1u << RIM) - 1u, 0u, 0u, 0u), vec4(0u, 0u, 0u, ~(~0u >> RIM)));
    if y < RIM || y >= SIDE - RIM {
        outside = Row(vec4(~0u), vec4(~0u));
    }
    var earlier = cells;
    var traces = cells;
    var guard = Row();
    var guarded_until = 0u;
    var done_after = 0u;
    for (var passes = 1u; passes <= MOST_PASSES; passes++) {
        for (var generation = 0u; generation < PASS; generation++) {
            cells = next_row(y, cells);
            traces = either(traces, cells);
        }
        let beyond = both(cells, outside);
        var flags = vote(
            y,
            (u32(has_cells(beyond)) * IS_OUTSIDE) | (u32(has_cells(differing(cells, earlier))) * HAS_CHANGED)
                | (u32(has_cells(both(cells, guard))) * IS_GUARD_HIT),
        );
        if (flags & IS_OUTSIDE) != 0u {
            let cut = both(cells, spread(y, beyond, CUT_RADIUS));
            report(start, (passes << 16u) | (8u * y), cut, Row());
            cells = differing(cells, cut);
            guard = either(guard, spread(y, beyond, GUARD_RADIUS));
            guarded_until = passes + GUARDED_PASSES;
            flags |= vote(y, u32(has_cells(both(cells, guard))) * IS_GUARD_HIT);
        }
        if (flags & IS_GUARD_HIT) != 0u {
            break;
        }
        if passes >= guarded_until {
            guard = Row();
        }
        if passes % ROUND == 0u {
            if (flags & HAS_CHANGED) == 0u && passes >= guarded_until {
                report(start, 8u * y, cells, traces);
                done_after = passes;
                break;
            }
            earlier = cells;
            traces = cells;
        }
    }
    workgroupBarrier();
    if y == 0u {
        reports[start] = done_after;
        reports[start + 1u] = atomicLoad(&entries);
    }
}
