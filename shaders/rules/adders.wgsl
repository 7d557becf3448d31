// Bitwise arithmetic on 32 cells at once. A number is a vector of words, lowest binary digit first.
//
// Each other file in this folder counts one neighbourhood with it:
//   Sums       what is worth remembering of a row, since three rows' cells will need it
//   sum_row    computes that from a word and the two on either side of it
//   lives      says which cells of the middle row live next. `is_upper` is a constant that alternates
//              from row to row, so that the compiler can share gates between two
// `table` is the rule itself, a circuit that the program derives from it. Its argument `odd` is all ones
// in odd generations, which only B0 rules look at.

fn add2(a: u32, b: u32) -> vec2<u32> {
    return vec2(a ^ b, a & b);
}

fn add3(a: u32, b: u32, c: u32) -> vec2<u32> {
    let partial = a ^ b;
    return vec2(partial ^ c, (a & b) | (partial & c));
}

// The sum of three two-digit numbers.
fn add_rows(a: vec2<u32>, b: vec2<u32>, c: vec2<u32>) -> vec4<u32> {
    let ones = add3(a.x, b.x, c.x);
    let twos = add3(a.y, b.y, c.y);
    let carried = add2(twos.x, ones.y);
    return vec4(ones.x, carried.x, add2(twos.y, carried.y));
}
