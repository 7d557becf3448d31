// How the lanes of step.wgsl talk to each other: through workgroup memory.
//
// The barrier: in each exchange every lane writes its top and bottom row, passes one barrier, and reads
// the rows of the lanes above and below. Two buffers take turns. So a lane writes to a buffer again only
// after the next exchange's barrier, which no lane reaches before it has done its reading.

// By buffer, side and lane.
var<workgroup> rims: array<Words, 4u * LANES>;
var<workgroup> ayes: atomic<u32>;
// A plain copy, since Safari 26 has no `workgroupUniformLoad` of an atomic.
var<workgroup> answer: u32;

// Whether any lane says yes. It may be asked once.
fn any_lane(lane: u32, says_yes: bool) -> bool {
    if lane == 0u {
        atomicStore(&ayes, 0u);
    }
    workgroupBarrier();
    if says_yes {
        atomicStore(&ayes, 1u);
    }
    workgroupBarrier();
    if lane == 0u {
        answer = atomicLoad(&ayes);
    }
    return workgroupUniformLoad(&answer) == 1u;
}

// The bottom row of the lane above, and the top row of the one below. `turn` counts the exchanges.
fn exchange(turn: u32, lane: u32, top: Words, bottom: Words) -> array<Words, 2> {
    let tops = turn % 2u * 2u * LANES;
    let bottoms = tops + LANES;
    rims[tops + lane] = top;
    rims[bottoms + lane] = bottom;
    workgroupBarrier();
    return array(rims[bottoms + (lane - 1u) % LANES], rims[tops + (lane + 1u) % LANES]);
}
