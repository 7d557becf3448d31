//! The population curve as a table.

use std::io::{self, Write};

use crate::life::{Count, Family};

/// One row per count. A field of two colours also gets a column for each.
pub fn population_csv(
    out: &mut dyn Write,
    family: Family,
    counts: impl IntoIterator<Item = Count>,
) -> io::Result<()> {
    let has_colours = family == Family::TwoColour;
    writeln!(out, "generation,population{}", if has_colours { ",a,b" } else { "" })?;
    counts.into_iter().try_for_each(|Count { generation, population, second_colour, .. }| {
        if has_colours {
            writeln!(out, "{generation},{population},{},{second_colour}", population - second_colour)
        } else {
            writeln!(out, "{generation},{population}")
        }
    })
}

#[test]
fn two_colours_get_a_column_each() {
    let table = |family| {
        let mut out = Vec::new();
        population_csv(&mut out, family, [Count { generation: 7, population: 5, second_colour: 2, hash: 0 }])
            .unwrap();
        String::from_utf8(out).unwrap()
    };
    assert_eq!(table(Family::TwoState), "generation,population\n7,5\n");
    assert_eq!(table(Family::TwoColour), "generation,population,a,b\n7,5,3,2\n");
}
