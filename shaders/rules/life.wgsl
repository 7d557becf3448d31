// B3/S23 in 17 two-input gates per word: 5 in `sum_row`, 9 of a cell's own, and 6 that two cells on top
// of each other share. They are those of `binary_life` in src/cpu/compiled/logic.rs.

alias Sums = vec2<u32>;

fn sum_row(far_west: u32, west: u32, centre: u32, east: u32, far_east: u32) -> Sums {
    return add3(west, east, centre);
}

fn lives(above: Sums, middle: Sums, below: Sums, alive: u32, odd: u32, points_up: u32, is_upper: bool) -> u32 {
    let far = select(below, above, is_upper);
    let first = select(above, middle, is_upper);
    let second = select(middle, below, is_upper);
    let ones = add2(first.x, second.x);
    let differ = first.y ^ second.y;
    let twos = ones.y ^ differ;
    let some = (twos ^ second.y) | differ;

    let wrong_twos = (ones.x | far.x) ^ twos ^ far.y;
    return ~wrong_twos & ((ones.x ^ far.x) | alive) & ((~twos & far.y) ^ some);
}
