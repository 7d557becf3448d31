//! How each value of a cell's bits is painted. The shaders and the exports read the same table.

use super::{Look, PaletteColours, Rgb};
use crate::life::{Cell, Family};

/// The paint of one cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    pub colour: Rgb,
    /// From 0 for nothing to 1 for a whole cell.
    pub size: f32,
}

impl Ink {
    /// A `marked` cell changes next (preview), or is near one that is active (activity view).
    pub fn new(cell: Cell, marked: bool, look: Look, family: Family, colours: &PaletteColours) -> Self {
        let ink = Self::unmarked(cell, look, family, colours);
        match (marked, cell.alive) {
            (true, true) if look.preview => Self { colour: colours.death, size: 1.0 },
            (true, false) if look.preview => Self { colour: colours.birth, size: 0.4 },
            _ if look.preview || !look.activity => ink,
            (true, true) if family != Family::TwoColour => Self { colour: colours.plain, ..ink },
            (true, _) => ink,
            (false, true) if family != Family::TwoColour => Self { colour: colours.settled(), ..ink },
            (false, _) => Self { colour: colours.ground.mix(ink.colour, 0.3), ..ink },
        }
    }

    /// The ink of every value of [`Cell::bits`].
    pub fn table(marked: bool, look: Look, family: Family) -> [Self; 16] {
        let colours = look.palette.colours();
        std::array::from_fn(|bits| Self::new(Cell::from_bits(bits as u8), marked, look, family, &colours))
    }

    /// Lets the eight exact ages of a table end at the first of the [deep ones](Colours::deep_ages).
    pub(super) fn leave_room_for_deep_ages(table: &mut [Self; 16], look: Look) {
        let colours = look.palette.colours();
        for (countdown, colour) in (0..).zip(colours.deep_ages()[0].ramp::<8>(colours.ages[0])) {
            table[usize::from(Cell { alive: true, countdown }.bits())].colour = colour;
        }
    }

    /// Takes the last generation's births and deaths back by this share, from 0 to 1.
    pub(super) fn hold_back(table: &mut [Self; 16], family: Family, share: f32) {
        let index = |cell: Cell| usize::from(cell.bits());
        for state in 1..=if family == Family::TwoColour { 2 } else { 1 } {
            table[index(Cell::from_state(state, family))].size *= 1.0 - share;
        }
        // Only two states tell which cells have just died. They do not tell at what age, and most die young.
        if family == Family::TwoState {
            let living = table[index(Cell { alive: true, countdown: Cell::NEWBORN - 1 })];
            let dead = &mut table[index(Cell { alive: false, countdown: Cell::NEWBORN })];
            if share > 0.0 {
                *dead =
                    Self { colour: dead.colour.mix(living.colour, share), size: dead.size.max(share.sqrt()) };
            }
        }
    }

    fn unmarked(cell: Cell, look: Look, family: Family, colours: &PaletteColours) -> Self {
        let whole = |colour| Self { colour, size: 1.0 };
        let countdown = f32::from(cell.countdown);
        match (family, cell.alive) {
            (Family::TwoColour, true) => {
                let colour = colours.players[usize::from(cell.state(family) == 2)];
                // Age only tints, so that the two sides stay far apart in lightness.
                let youth = if look.colour_by_age { f32::from(cell.countdown % 4) / 3.0 } else { 0.0 };
                whole(colour.mix(Rgb::hex(0xffffff), 0.14 * youth))
            }
            (_, true) if look.colour_by_age => {
                whole(colours.ages[usize::from(Cell::NEWBORN - cell.countdown)])
            }
            (_, true) => whole(colours.plain),
            (Family::Generations(states), false) if cell.countdown > 0 => {
                let left = (countdown / f32::from(states - 2)).min(1.0);
                let colour = colours.ground.mix(colours.dying, 0.25 + 0.6 * left);
                Self { colour, size: 0.55 + 0.35 * left }
            }
            (Family::TwoState, false) if cell.countdown > 0 && look.trails => {
                let left = countdown / f32::from(Cell::NEWBORN);
                Self { colour: colours.ground.mix(colours.trail(), left), size: 0.35 + 0.5 * left }
            }
            _ => Self { colour: colours.ground, size: 0.0 },
        }
    }
}
