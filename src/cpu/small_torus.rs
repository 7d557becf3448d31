//! The vector engine's gates for the computer players, who try thousands of tiny fields one generation
//! at a time. Such a field needs no halo and no bookkeeping.

use super::gates::{add_rows, add2, add3, life, next_colour};

/// One generation of [`Rule::IMMIGRATION`](crate::life::Rule::IMMIGRATION) on a torus of one word per row.
///
/// The planes are the live cells, and those among them that have the second colour.
pub fn step_small_torus<const ROWS: usize>([alive, second]: [&[u32; ROWS]; 2]) -> [[u32; ROWS]; 2] {
    let [counts, colours] =
        [alive, second].map(|rows| rows.map(|row| add3(row.rotate_left(1), row.rotate_right(1), row)));
    let mut next = [[0; ROWS]; 2];
    for y in 0..ROWS {
        let (above, below, row) = ((y + ROWS - 1) % ROWS, (y + 1) % ROWS, alive[y]);
        let lives = life(counts[above], add2(row.rotate_left(1), row.rotate_right(1)), counts[below], row);
        let around = add_rows(colours[above], colours[y], colours[below]);
        (next[0][y], next[1][y]) = (lives, next_colour(row, lives, second[y], around));
    }
    next
}
