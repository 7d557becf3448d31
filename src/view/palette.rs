//! The colour schemes. In each, contrast falls with age, so that age also reads without colour vision.

use serde::{Deserialize, Serialize};

use super::Rgb;

/// From this luminance on, a ground carries dark cells better than light ones.
const LIGHT_GROUND: f32 = 0.3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Palette {
    /// Green to blue on near-black.
    #[default]
    Aurora,
    /// Gold to crimson.
    Ember,
    /// Rose to violet.
    Orchid,
    /// White on black.
    Chalk,
    /// Black on white.
    Paper,
    /// A museum's ground, newborn and settled cells. See [`Palette::own`].
    #[serde(skip)]
    Own([Rgb; 3]),
}

/// Everything a picture or its legend needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PaletteColours {
    /// An empty cell.
    pub ground: Rgb,
    /// What surrounds the field.
    pub outside: Rgb,
    pub grid: Rgb,
    pub boundary: Rgb,
    /// Live cells from newborn to settled.
    pub ages: [Rgb; 8],
    /// Live cells when age is not shown.
    pub plain: Rgb,
    /// The first dying state of a Generations rule. Later ones fade towards the ground.
    pub dying: Rgb,
    /// The two colours of Life for two, which differ in lightness.
    pub players: [Rgb; 2],
    /// The preview's mark on a cell that is about to be born.
    pub birth: Rgb,
    /// The preview's colour of a cell that is about to die.
    pub death: Rgb,
}

impl PaletteColours {
    /// A cell that has just died, when trails are shown.
    pub fn trail(&self) -> Rgb {
        self.ground.mix(self.ages[7].mix(self.dying, 0.5), 0.45)
    }

    /// Live cells of 8, 100 and 1000 generations, where the heat map tells those apart. The eight exact ages
    /// then run up to the first.
    pub fn deep_ages(&self) -> [Rgb; 3] {
        [self.ages[3].mix(self.ages[4], 0.5), self.ages[6], self.ages[7].mix(self.ground, 0.2)]
    }

    /// The cooling map in even steps, from cold to burning.
    pub fn heat(&self) -> [Rgb; 6] {
        let is_light = self.ground.luminance() > LIGHT_GROUND;
        let [newborn, .., settled] = self.ages;
        let flare = if is_light { newborn } else { newborn.mix(Rgb::hex(0xffffff), 0.85) };
        // Unlike an even mix, this keeps dark colours saturated.
        let dimmed = |share| {
            Rgb(self.ground.encoded().lerp(settled.encoded(), share).to_array().map(|it| (it * 255.0) as u8))
        };
        [self.ground, dimmed(0.17), dimmed(0.58), self.ages[4], newborn, flare]
    }

    /// A live cell that the activity view dims.
    pub fn settled(&self) -> Rgb {
        self.ground.mix(self.ages[7], 0.4)
    }
}

impl Palette {
    pub const ALL: [Self; 5] = [Self::Aurora, Self::Ember, Self::Orchid, Self::Chalk, Self::Paper];

    /// A saturated red is paled, since the flash guard is not strict enough for one.
    pub fn own(ground: Rgb, newborn: Rgb, settled: Rgb) -> Self {
        let is_safe = |colour: &Rgb| colour.linear().x <= 0.78 * colour.linear().element_sum();
        Self::Own([ground, newborn, settled].map(|colour| {
            let mut paler = (0..50).map(|step| colour.mix(Rgb::hex(0xffffff), step as f32 / 50.0));
            paler.find(is_safe).unwrap_or(colour)
        }))
    }

    /// Its name in stored files, and a stem for translation keys.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Aurora => "aurora",
            Self::Ember => "ember",
            Self::Orchid => "orchid",
            Self::Chalk => "chalk",
            Self::Paper => "paper",
            Self::Own(_) => "own",
        }
    }

    /// Whether cells are dark on a light ground.
    pub fn is_light(self) -> bool {
        self == Self::Paper || matches!(self, Self::Own([ground, ..]) if ground.luminance() > LIGHT_GROUND)
    }

    pub fn colours(self) -> PaletteColours {
        let [ground, outside, line, newborn, settled, dying] = match self {
            Self::Aurora => [0x0b0f14, 0x06080b, 0x6f8fb5, 0x5cf29a, 0x2f6bff, 0x9a5cf2].map(Rgb::hex),
            Self::Ember => [0x120c0b, 0x090606, 0xb58a6f, 0xffe08a, 0xc8456b, 0x7d4fc9].map(Rgb::hex),
            Self::Orchid => [0x0f0b16, 0x08060c, 0x9580bd, 0xffc2e2, 0x7446f0, 0x2a9db0].map(Rgb::hex),
            Self::Chalk => [0x0a0a0a, 0x000000, 0x909090, 0xffffff, 0x858b94, 0x55637d].map(Rgb::hex),
            Self::Paper => [0xffffff, 0xe9ebee, 0x39424e, 0x000000, 0x626b78, 0x8fa9d1].map(Rgb::hex),
            Self::Own([ground, newborn, settled]) => {
                let line = settled.mix(Rgb::hex(0x909090), 0.5);
                [ground, ground.mix(Rgb::default(), 0.1), line, newborn, settled, line]
            }
        };
        let [first, second, birth, death] = if self.is_light() {
            [0xe08a00, 0x1230a0, 0x0a9b4b, 0xd2625a]
        } else {
            [0xffc857, 0x3f74ff, 0xb8ffd4, 0xff6f66]
        }
        .map(Rgb::hex);
        PaletteColours {
            ground,
            outside,
            grid: ground.mix(line, 0.14),
            boundary: ground.mix(line, 0.5),
            ages: newborn.ramp(settled),
            plain: newborn,
            dying,
            players: [first, second],
            birth,
            death,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_runs_from_green_to_blue() {
        let PaletteColours { ground, ages, .. } = Palette::default().colours();
        assert_eq!([ground, ages[0], ages[7]], [0x0b0f14, 0x5cf29a, 0x2f6bff].map(Rgb::hex));
    }

    #[test]
    fn ages_and_players_read_without_colour_vision() {
        for palette in Palette::ALL {
            let PaletteColours { ground, ages, players, .. } = palette.colours();
            let contrasts = ages.map(|age| age.contrast(ground));
            assert!(contrasts.is_sorted_by(|a, b| a > b) && contrasts[7] > 3.0, "{palette:?} {contrasts:?}");
            assert!(players[0].contrast(players[1]) > 2.5, "{palette:?}");
            assert!(players.iter().all(|&player| player.contrast(ground) > 2.5), "{palette:?}");
        }
    }

    /// The flash guard watches luminance. WCAG has a stricter rule for colours that are 80% red.
    #[test]
    fn neither_cell_nor_ground_is_saturated_red() {
        let own = Palette::own(Rgb::hex(0x000000), Rgb::hex(0xff0000), Rgb::hex(0xa00010));
        let on_red = Palette::own(Rgb::hex(0xc00000), Rgb::hex(0xffffff), Rgb::hex(0x000000));
        let palettes = Palette::ALL.into_iter().chain([own, on_red]);
        for PaletteColours { ground, ages, players, dying, death, .. } in palettes.map(Palette::colours) {
            for colour in ages.into_iter().chain(players).chain([ground, dying, death]) {
                let light = colour.linear();
                assert!(light.x <= 0.8 * light.element_sum(), "{colour:?}");
            }
        }
    }

    #[test]
    fn ids_are_the_stored_names() {
        for palette in Palette::ALL {
            assert_eq!(serde_json::to_value(palette).unwrap(), palette.id());
        }
    }
}
