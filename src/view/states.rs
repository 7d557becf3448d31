//! The picture of a field of many states. Its texels are worked out on the CPU, where such a field lies.

use glam::Vec3;

use super::cover::Cover;
use super::{Ink, Look, PaletteColours, Rgb};
use crate::cpu::ByteField;
use crate::life::{Cell, Family, Point, Rule};

/// A colour from a rule's file is moved away from the ground until it has this contrast.
const LEAST_CONTRAST: f32 = 1.6;
/// With more cells than this in view, only some rows of each block are looked at.
const MOST_READ_CELLS: u64 = 1 << 22;

/// The colour at `share` of the way along some stops.
fn along(stops: &[Rgb], share: f32) -> Rgb {
    let place = share.clamp(0.0, 1.0) * (stops.len() - 1) as f32;
    let first = (place as usize).min(stops.len() - 2);
    stops[first].mix(stops[first + 1], place - first as f32)
}

impl Ink {
    /// That of a newborn cell of any rule.
    pub fn of_state(state: u8, rule: Rule, look: Look) -> Self {
        let (colours, states) = (look.palette.colours(), f32::from(rule.family.states()));
        let PaletteColours { ground, ages: [newborn, .., settled], dying, .. } = colours;
        let own = rule.table().and_then(|table| table.colours.get(usize::from(state)).copied().flatten());
        let colour = match (state, own.map(Rgb), rule.family) {
            _ if state == 0 || !rule.family.is_wide() => {
                return Self::new(Cell::from_state(state, rule.family), false, look, rule.family, &colours);
            }
            (_, Some(own), _) => {
                let opposite = Rgb(ground.0.map(|channel| !channel));
                let mut steps = (0..10).map(|step| own.mix(opposite, step as f32 / 10.0));
                steps.find(|it| it.contrast(ground) >= LEAST_CONTRAST).unwrap_or(own)
            }
            (.., Family::Table(_)) => {
                let stops = [newborn, colours.ages[4], ground.mix(settled, 0.7), dying];
                along(
                    &stops[..if states > 4.0 { 4 } else { 3 }],
                    f32::from(state - 1) / (states - 2.0).max(1.0),
                )
            }
            _ => along(
                &[newborn, settled, ground.mix(dying, 0.6), ground.mix(dying, 0.1)],
                f32::from(state - 1) / (states - 2.0),
            ),
        };
        Self { colour, size: 1.0 }
    }
}

/// The cover's texels, row by row. `ahead` is the field as it will be, for the preview and the activity view.
pub(super) fn texels(field: &ByteField, ahead: Option<&ByteField>, cover: Cover, look: Look) -> Vec<[u8; 4]> {
    let (rule, colours) = (field.rule(), look.palette.colours());
    let inks = Vec::from_iter((0..rule.family.states()).map(|state| Ink::of_state(state as u8, rule, look)));
    let ink = |now: u8, later: u8| match inks[usize::from(now)] {
        _ if look.preview && now == 0 && later != 0 => Ink { colour: colours.birth, size: 0.4 },
        _ if look.preview && now != 0 && later == 0 => Ink { colour: colours.death, size: 1.0 },
        ink if look.activity && !look.preview && now == later => Ink {
            colour: Rgb(std::array::from_fn(|it| (ink.colour.0[it] / 5 * 2) + colours.ground.0[it] / 5 * 3)),
            ..ink
        },
        ink => ink,
    };
    let (width, side) = (cover.texels().x as usize, cover.block_side());
    let row_step = if field.stored_cells().min(cover.region.cells()) > MOST_READ_CELLS {
        (side / 2).clamp(1, 64)
    } else {
        1
    };
    // The sums of red, green, blue and size, and the number of cells.
    let (mut sums, mut versions) =
        (vec![[0u32; 5]; cover.texels().element_product() as usize], [Vec::new(), Vec::new()]);
    let mut parts = Vec::from_iter(
        [field].into_iter().chain(ahead).flat_map(|it| it.tiles_within(cover.region)).map(|it| it.0),
    );
    parts.sort_unstable_by_key(|part| part.corner.to_array());
    parts.dedup();
    for part in parts {
        for (bytes, source) in versions.iter_mut().zip([field, ahead.unwrap_or(field)]) {
            *bytes = vec![0; part.cells() as usize];
            source.copy_into(part, bytes);
        }
        for start in part.lattice(Point::new(part.extent.x, row_step)) {
            let (first, inside) = (part.index_of(start), start - cover.region.corner);
            let row = &mut sums[(inside.y >> cover.level) as usize * width..];
            let cells = versions[0][first..][..part.extent.x as usize].iter().zip(&versions[1][first..]);
            for (x, (&now, &later)) in
                (inside.x..).zip(cells).filter(|(_, (now, later))| **now | **later != 0)
            {
                let Ink { colour: Rgb([red, green, blue]), size } = ink(now, later);
                let parts = [red, green, blue, (size * 255.0) as u8, (size > 0.0).into()];
                let sum = &mut row[(x >> cover.level) as usize];
                sum.iter_mut()
                    .zip(parts)
                    .for_each(|(sum, part)| *sum = sum.saturating_add(u32::from(part * parts[4])));
            }
        }
    }
    let (ground, read) =
        (Vec3::from(colours.ground.0.map(f32::from)), (side as f32).powi(2) / row_step as f32);
    let texel = |&[red, green, blue, size, cells]: &[u32; 5]| {
        let mean = Vec3::new(red as f32, green as f32, blue as f32) / cells.max(1) as f32;
        // Even one cell gets a good share, so that a thin wire is seen.
        let strength = if cells == 0 { 0.0 } else { 0.4 + 0.6 * (cells as f32 / read).min(1.0).sqrt() };
        let colour = ground.lerp(mean, strength).round();
        [colour.x as u8, colour.y as u8, colour.z as u8, if cover.level == 0 { size as u8 } else { 255 }]
    };
    sums.iter().map(texel).collect()
}
