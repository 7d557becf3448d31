// Triangles: three cells in the row at the tip, and five each in the own row and the row at the base.
// The count includes the cell itself.

struct Sums {
    three: vec2<u32>,
    far_west: u32,
    far_east: u32,
}

fn sum_row(far_west: u32, west: u32, centre: u32, east: u32, far_east: u32) -> Sums {
    return Sums(add3(west, centre, east), far_west, far_east);
}

fn lives(above: Sums, middle: Sums, below: Sums, alive: u32, odd: u32, points_up: u32, is_upper: bool) -> u32 {
    let base_west = (below.far_west & points_up) | (above.far_west & ~points_up);
    let base_east = (below.far_east & points_up) | (above.far_east & ~points_up);
    let far = add3(base_west, base_east, middle.far_west);
    let near = add_rows(above.three, middle.three, below.three);
    let ones = add3(near.x, far.x, middle.far_east);
    let twos = add3(near.y, far.y, ones.y);
    let fours = add2(near.z, twos.y);
    return table(odd, alive, vec4(ones.x, twos.x, fours.x, near.w | fours.y));
}
