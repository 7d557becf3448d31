//! Hensel's letters, which tell apart the ways in which a number of neighbours can stand.

use crate::life::{Condition, Neighbourhood};

/// One example of each letter for 1 to 4 neighbours, as the ring of eight cells clockwise from north.
/// A letter covers its example's turns and reflections. For 5 to 7, live and dead cells swap.
#[rustfmt::skip]
const EXAMPLES: [&[(char, &str)]; 5] = [
    &[],
    &[('c', ".O......"), ('e', "O.......")],
    &[
        ('a', "OO......"), ('c', ".O.O...."), ('e', "O.O....."),
        ('i', "O...O..."), ('k', "O..O...."), ('n', ".O...O.."),
    ],
    &[
        ('a', "OOO....."), ('c', ".O.O.O.."), ('e', "O.O.O..."), ('i', ".OOO...."), ('j', "O.OO...."),
        ('k', "O.O..O.."), ('n', "OO.O...."), ('q', "OO...O.."), ('r', "OO..O..."), ('y', "O..O.O.."),
    ],
    &[
        ('a', "OOOO...."), ('c', ".O.O.O.O"), ('e', "O.O.O.O."), ('i', "OO.OO..."), ('j', "O.O.OO.."),
        ('k', "O.OO.O.."), ('n', ".OOO.O.."), ('q', "OOO..O.."), ('r', "OOO.O..."), ('t', "O..OOO.."),
        ('w', ".OO.OO.."), ('y', "OO.O.O.."), ('z', "OO..OO.."),
    ],
];

/// The same on hexagons, for 2 and 3 neighbours: ortho, meta and para, as on a ring of benzene.
const HEXAGONAL_EXAMPLES: [&[(char, &str)]; 4] = [
    &[],
    &[],
    &[('o', "OO...."), ('m', "O.O..."), ('p', "O..O..")],
    &[('o', "OOO..."), ('m', "OO.O.."), ('p', "O.O.O.")],
];

/// The letters of a neighbour count in their usual order, each with its example as a neighbour mask.
pub fn letters(neighbourhood: Neighbourhood, count: u32) -> impl Iterator<Item = (char, u16)> {
    let most = neighbourhood.count();
    let examples = match neighbourhood {
        Neighbourhood::Moore => EXAMPLES[count.min(most - count) as usize],
        Neighbourhood::Hexagonal => HEXAGONAL_EXAMPLES[count.min(most - count) as usize],
        Neighbourhood::VonNeumann | Neighbourhood::Triangular => &[],
    };
    examples.iter().map(move |&(letter, ring)| {
        let mask = ring.bytes().rfold(0, |mask, cell| mask << 1 | u16::from(cell == b'O'));
        (letter, if 2 * count > most { mask ^ ((1 << most) - 1) } else { mask })
    })
}

/// The letter of a neighbour mask, if its count has any.
pub fn letter_of(neighbourhood: Neighbourhood, mask: u16) -> Option<char> {
    let is_image = |&(_, example): &(char, u16)| neighbourhood.images(example).any(|image| image == mask);
    letters(neighbourhood, mask.count_ones()).find(is_image).map(|(letter, _)| letter)
}

/// One neighbour count's part of a rule, in the shorter of its two spellings.
pub fn spell(condition: Condition, neighbourhood: Neighbourhood, count: u32) -> String {
    let select = |holds: bool| -> String {
        letters(neighbourhood, count)
            .filter(|&(_, mask)| condition.holds(mask) == holds)
            .map(|(c, _)| c)
            .collect()
    };
    let (present, missing) = (select(true), select(false));
    if missing.is_empty() && condition.holds((1 << count) - 1) {
        count.to_string()
    } else if present.is_empty() {
        String::new()
    } else if missing.len() + 1 < present.len() {
        format!("{count}-{missing}")
    } else {
        format!("{count}{present}")
    }
}

/// With one letter of a count the other way round, or the whole count. One that is partly on goes off.
pub fn switched(
    condition: Condition,
    neighbourhood: Neighbourhood,
    count: u32,
    letter: Option<char>,
) -> Condition {
    let is_meant = |mask: u16| {
        mask.count_ones() == count && (letter.is_none() || letter_of(neighbourhood, mask) == letter)
    };
    let was_on = (0..1 << neighbourhood.count()).any(|mask| is_meant(mask) && condition.holds(mask));
    Condition::of(neighbourhood, |mask| if is_meant(mask) { !was_on } else { condition.holds(mask) })
}
