// The same as workgroup.wgsl, for a workgroup that is one subgroup. A software driver moves workgroup
// memory one word of one lane at a time, but shuffles a whole vector in one instruction.

fn any_lane(lane: u32, says_yes: bool) -> bool {
    return subgroupAny(says_yes);
}

fn exchange(turn: u32, lane: u32, top: Words, bottom: Words) -> array<Words, 2> {
    var rows: array<Words, 2>;
    for (var i = 0u; i < WORDS; i++) { // unrolled
        rows[0][i] = subgroupShuffle(bottom[i], (lane - 1u) % LANES);
        rows[1][i] = subgroupShuffle(top[i], (lane + 1u) % LANES);
    }
    return rows;
}
