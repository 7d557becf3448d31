// Advances a tile by up to 16 generations.
//
// The register tile: an invocation, or lane, loads WORDS × ROWS words into registers and loops over one
// generation. Some lanes stacked on top of each other make a strip, and a workgroup has one or more strips.
// A strip's outer 16 columns and up to 16 rows are halo, which is not stored: errors creep in from the rim
// by one reach per generation. In each generation a lane gets the rows above and below it from its
// neighbours, as a file of exchange/ tells. At a strip's ends those are another strip's, which is harmless.
//
// Bit order: inside the kernel a row is dealt out like cards, so that word i holds every cell whose
// column is i modulo WORDS. A cell's neighbours are then the same bit of the words beside it, and only
// the first and last word need a shift.
//
// Edges: the texture's halo holds the cells beyond the tile, wrapped around the field, so a torus costs
// nothing here. At a wall, whatever lies outside is cleared before every generation.
//
// Ages: they depend on the last seven generations only. The passes before those go from one packed texture
// to the other and keep none. The kernel with ages reads either kind of texture, and writes the full one.
//
// strips.wgsl has the job and the constants.

// One plane of a row, and all four channels of a row of texels.
alias Words = array<u32, WORDS>;
alias Texels = array<vec4<u32>, WORDS>;

// Converts a row between texel order and dealt order, either way, by exchanging the number of each
// cell's word with the low bits of its place in that word.
fn deal(row: Texels) -> Texels {
    var words = row;
    for (var pass_number = 0u; pass_number < ROUNDS; pass_number++) { // unrolled
        const distance = 1u << pass_number;
        const lower = vec4(ALL / ((1u << distance) + 1u));
        for (var pair = 0u; pair < PAIRS; pair++) { // unrolled
            const i = pair + pair / distance * distance;
            let moved = ((words[i] >> vec4(distance)) ^ words[i + distance]) & lower;
            words[i] ^= moved << vec4(distance);
            words[i + distance] ^= moved;
        }
    }
    return words;
}

// In dealt order, the cells WORDS columns to the west of those in a word. The strip's outermost cell gets
// whatever is cheapest.
fn carry_west(cells: u32) -> u32 {
    return (cells << WORDS) | extractBits(cells, 31u - WORDS, WORDS);
}

fn carry_east(cells: u32) -> u32 {
    return (cells >> WORDS) | ((cells >> 1u) << (32u - WORDS));
}

// A row with two more words on either side.
fn widen(row: Words) -> array<u32, WORDS + 4u> {
    var wide: array<u32, WORDS + 4u>;
    for (var i = 0u; i < WORDS; i++) { // unrolled
        wide[i + 2u] = row[i];
    }
    wide[0] = carry_west(row[WORDS - 2u]);
    wide[1] = carry_west(row[WORDS - 1u]);
    wide[WORDS + 2u] = carry_east(row[0]);
    wide[WORDS + 3u] = carry_east(row[1]);
    return wide;
}

fn sum_words(row: Words) -> array<Sums, WORDS> {
    let wide = widen(row);
    var sums: array<Sums, WORDS>;
    for (var i = 0u; i < WORDS; i++) { // unrolled
        sums[i] = sum_row(wide[i], wide[i + 1u], wide[i + 2u], wide[i + 3u], wide[i + 4u]);
    }
    return sums;
}

// How many of each cell and the two beside it have the second colour.
fn sum_colours(row: Words) -> array<vec2<u32>, WORDS> {
    let wide = widen(row);
    var sums: array<vec2<u32>, WORDS>;
    for (var i = 0u; i < WORDS; i++) { // unrolled
        sums[i] = add3(wide[i + 1u], wide[i + 2u], wide[i + 3u]);
    }
    return sums;
}

// The second half of one word and the first half of the next.
fn straddle(left: vec4<u32>, right: vec4<u32>) -> vec4<u32> {
    return (left >> vec4(16u)) | (right << vec4(16u));
}

// The texels that have row `y` of a strip, in dealt order.
fn load_row(word: i32, y: i32) -> Texels {
    let row = (min(y, last_word().y) + HALO.y) >> (2u * job.source_is_packed);
    var texels: array<vec4<u32>, TEXELS>;
    for (var i = 0u; i < TEXELS; i++) { // unrolled
        texels[i] = textureLoad(source, vec2(min(word + i32(i) - 1, last_word().x) + HALO.x, row), 0);
    }
    var words: Texels;
    for (var i = 0u; i < WORDS; i++) { // unrolled
        words[i] = straddle(texels[i], texels[i + 1u]);
    }
    return deal(words);
}

// Writes a strip's own words to a row of the destination, and returns all their bits in one word.
fn store_row(word: i32, row: i32, dealt: Texels) -> u32 {
    let words = deal(dealt);
    var written = 0u;
    for (var i = 0u; i < OWN_WORDS; i++) { // unrolled
        if word + i32(i) < job.end.x {
            let cells = straddle(words[i], words[i + 1u]);
            textureStore(destination, vec2(job.origin.x + word + i32(i), row), cells);
            written |= any_channel(cells);
        }
    }
    return written;
}

// Which cells of a strip's row lie between the side walls, in dealt order.
fn columns_inside(word: i32) -> Texels {
    var row: Texels;
    for (var i = 0u; i < WORDS; i++) { // unrolled
        let x = 32 * (tile.first.x + word + i32(i)) - 16;
        row[i] = vec4(low_bits(tile.field.x - x) & ~low_bits(-x));
    }
    return deal(row);
}

// One less, stopping at 0, in each of 32 three-bit counters.
fn count_down(digits: vec3<u32>) -> vec3<u32> {
    let borrows = digits.z & ~(digits.x | digits.y);
    return vec3((digits.y | digits.z) & ~digits.x, (digits.x & digits.y) | borrows, digits.z ^ borrows);
}

// A word's four planes one generation on, given the rule's verdict. `Cell::next` says the same for one cell.
fn follow(was: u32, countdown: vec3<u32>, verdict: u32, colours_around: vec4<u32>) -> vec4<u32> {
    if FAMILY == GENERATIONS {
        let alive = verdict & (was | ~(countdown.x | countdown.y | countdown.z));
        let died = vec3(was & ~alive);
        let dying = died & (vec3(0u) - ((vec3(DYING) >> vec3(0u, 1u, 2u)) & vec3(1u)));
        return vec4(alive, (count_down(countdown) & ~died) | dying | vec3(alive & ~was));
    }
    if FAMILY == TWO_COLOUR {
        // A newborn has three parents, so two of a colour are the majority.
        let colour = verdict & (countdown.z | (colours_around.y & ~was));
        let youth = (count_down(vec3(countdown.xy, 0u)).xy | vec2(~was)) & vec2(verdict);
        return vec4(verdict, youth, colour);
    }
    return vec4(verdict, count_down(countdown) | vec3(verdict ^ was));
}

// The first word and row of a lane's strip. A lane that has none gets a place beyond the tile.
fn strip_corner(workgroup: u32, lane: u32) -> vec2<i32> {
    let strips = LANES / job.stack;
    let strip = job.first_strip + workgroup * strips + lane / job.stack;
    if lane >= strips * job.stack || strip >= job.end_strip {
        return tile.extent;
    }
    if AGED_ROWS != 0u && job.sparse_pass != 0u {
        return listed_chunk(job.sparse_pass, strip * job.parts + job.part);
    }
    return place_of_strip(strip);
}

@compute @workgroup_size(LANES)
fn main(@builtin(workgroup_id) workgroup: vec3<u32>, @builtin(local_invocation_index) lane: u32) {
    let corner = strip_corner(workgroup.x, lane);
    let word = corner.x;
    let top = corner.y - job.halo_rows + i32(lane % job.stack * ROWS);
    let bottom = top + i32(ROWS);
    // The rows that this lane stores.
    let own = vec2(max(top, corner.y), min(min(bottom, corner.y + strip_rows()), job.end.y));
    let read = blocks_at(vec2(word - 1, top), vec2(word + i32(OWN_WORDS), bottom - 1));
    let stored = blocks_at(vec2(word, own.x), vec2(word + i32(OWN_WORDS), max(own.y, own.x + 1)) - 1);

    // The workgroup has nothing to do if it would read only zeros, and write them onto zeros.
    var is_used = false;
    for (var i = 0u; i < 4u; i++) {
        is_used |= is_used_in_source(read[i]) | is_used_in_destination(stored[i]);
    }
    if !any_lane(lane, is_used && word < job.end.x) {
        return;
    }

    // Rows 1 to ROWS are the lane's own. The first and the last come from the lanes above and below.
    var alive: array<Words, ROWS + 2u>;
    var countdowns: array<array<vec3<u32>, WORDS>, max(AGED_ROWS, 1u)>;
    // Each turn moves the rows up, so that loading and storing can be real loops without a variable index.
    var y = top;
    loop {
        let texels = load_row(word, y);
        for (var r = 0u; r < ROWS; r++) { // unrolled
            alive[1u + r] = alive[min(1u + r + TEXEL_ROWS, ROWS)];
        }
        for (var r = 0u; r < AGED_ROWS; r++) { // unrolled
            countdowns[r] = countdowns[min(r + 1u, ROWS - 1u)];
        }
        let is_packed = FAMILY == TWO_STATE && job.source_is_packed == 1u;
        let channel = select(0u, u32(y) % 4u, is_packed);
        for (var i = 0u; i < WORDS; i++) { // unrolled
            if AGED == 1u {
                let pair = select(texels[i].xy, texels[i].zw, channel >= 2u);
                alive[ROWS][i] = select(pair.x, pair.y, channel % 2u == 1u);
                countdowns[max(AGED_ROWS, 1u) - 1u][i] = select(texels[i].yzw, vec3(0u), is_packed);
            } else {
                for (var r = 0u; r < TEXEL_ROWS; r++) { // unrolled
                    alive[1u + ROWS - TEXEL_ROWS + r][i] = texels[i][r];
                }
            }
        }
        continuing {
            y += i32(TEXEL_ROWS);
            break if y == bottom;
        }
    }

    let columns = columns_inside(word);
    var generation = 0u;
    loop {
        var colours: array<Words, AGED_ROWS + 2u>;
        for (var r = 0u; r < ROWS; r++) { // unrolled
            for (var i = 0u; i < WORDS; i++) { // unrolled
                alive[1u + r][i] &= select(ALL, columns[i].x & row_inside(top + i32(r)), WALL);
            }
        }
        let neighbours = exchange(SHARED_PLANES * generation, lane, alive[1], alive[ROWS]);
        alive[0] = neighbours[0];
        alive[ROWS + 1u] = neighbours[1];
        if FAMILY == TWO_COLOUR {
            for (var r = 0u; r < AGED_ROWS; r++) { // unrolled
                for (var i = 0u; i < WORDS; i++) { // unrolled
                    colours[1u + r][i] = countdowns[r][i].z & select(ALL, alive[1u + r][i], WALL);
                }
            }
            let neighbours = exchange(2u * generation + 1u, lane, colours[1], colours[AGED_ROWS]);
            colours[0] = neighbours[0];
            colours[AGED_ROWS + 1u] = neighbours[1];
        }

        let odd = 0u - ((job.generation_parity + generation) & 1u);
        let points_up = ((job.lattice_parity + u32(tile.first.y + top)) & 1u) - 1u;
        var above = sum_words(alive[0]);
        var middle = sum_words(alive[1]);
        for (var r = 0u; r < ROWS; r++) { // unrolled
            let below = sum_words(alive[r + 2u]);
            let was = alive[1u + r];
            for (var i = 0u; i < WORDS; i++) { // unrolled
                const flip = ALL * ((r + i) % 2u);
                alive[1u + r][i] = lives(above[i], middle[i], below[i], was[i], odd, points_up ^ flip, r % 2u == 0u);
            }
            for (var once = 0u; once < AGED; once++) { // unrolled
                let around = array(sum_colours(colours[r]), sum_colours(colours[r + 1u]), sum_colours(colours[r + 2u]));
                for (var i = 0u; i < WORDS; i++) { // unrolled
                    let coloured = add_rows(around[0][i], around[1][i], around[2][i]);
                    let next = follow(was[i], countdowns[r][i], alive[1u + r][i], coloured);
                    alive[1u + r][i] = next.x;
                    countdowns[r][i] = next.yzw;
                }
            }
            above = middle;
            middle = below;
        }
        continuing {
            generation++;
            break if generation >= job.generations;
        }
    }

    var written = 0u;
    y = top;
    loop {
        var texels: Texels;
        for (var i = 0u; i < WORDS; i++) { // unrolled
            if AGED == 1u {
                texels[i] = vec4(alive[1][i], countdowns[0][i]);
            } else {
                texels[i] = vec4(alive[1][i], alive[2][i], alive[min(3u, ROWS)][i], alive[min(4u, ROWS)][i]);
            }
        }
        if y >= own.x && y < own.y {
            written |= store_row(word, (job.origin.y + y) >> countTrailingZeros(TEXEL_ROWS), texels);
        }
        for (var r = 0u; r < ROWS; r++) { // unrolled
            alive[1u + r] = alive[min(1u + r + TEXEL_ROWS, ROWS)];
        }
        for (var r = 0u; r < AGED_ROWS; r++) { // unrolled
            countdowns[r] = countdowns[min(r + 1u, ROWS - 1u)];
        }
        continuing {
            y += i32(TEXEL_ROWS);
            break if y >= own.y;
        }
    }
    if written != 0u {
        for (var i = 0u; i < 4u; i++) {
            mark_used(stored[i]);
        }
    }
}
