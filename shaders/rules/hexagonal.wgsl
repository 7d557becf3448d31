// Hexagons on a sheared grid: all neighbours but NE and SW. The count includes the cell itself.

struct Sums {
    western: vec2<u32>,
    eastern: vec2<u32>,
    three: vec2<u32>,
}

fn sum_row(far_west: u32, west: u32, centre: u32, east: u32, far_east: u32) -> Sums {
    return Sums(add2(west, centre), add2(centre, east), add3(west, centre, east));
}

fn lives(above: Sums, middle: Sums, below: Sums, alive: u32, odd: u32, points_up: u32, is_upper: bool) -> u32 {
    return table(odd, alive, add_rows(above.western, middle.three, below.eastern));
}
