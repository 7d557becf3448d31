// Any rule that counts the eight neighbours. The count includes the cell itself, so all rows add alike.

alias Sums = vec2<u32>;

fn sum_row(far_west: u32, west: u32, centre: u32, east: u32, far_east: u32) -> Sums {
    return add3(west, centre, east);
}

fn lives(above: Sums, middle: Sums, below: Sums, alive: u32, odd: u32, points_up: u32, is_upper: bool) -> u32 {
    return table(odd, alive, add_rows(above, middle, below));
}
