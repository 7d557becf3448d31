// Rules that care where the neighbours stand. Nothing is added: the table gets all eight, clockwise
// from north.

// West, centre and east.
alias Sums = vec3<u32>;

fn sum_row(far_west: u32, west: u32, centre: u32, east: u32, far_east: u32) -> Sums {
    return vec3(west, centre, east);
}

fn lives(above: Sums, middle: Sums, below: Sums, alive: u32, odd: u32, points_up: u32, is_upper: bool) -> u32 {
    return table(odd, alive, vec4(above.yz, middle.z, below.z), vec4(below.yx, middle.x, above.x));
}
