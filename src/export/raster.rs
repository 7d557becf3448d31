//! Paints a snapshot on the CPU, in indexed colour.
//!
//! Files of a whole field want what the window does not: no adapter, a whole number of pixels per
//! cell, and at most 256 colours. Geometry and inks are the window's.

use glam::{DVec2, UVec2};

use super::snapshot::Snapshot;
use crate::life::Region;
use crate::life::cells::LEAF_SIDE;
use crate::view::{Ink, Lattice, Look, Photo, Rgb};

const MAX_PIXELS_PER_CELL: f64 = 24.0;
/// Smaller cells have no room for a gap or for round corners.
const MIN_SHAPED_PIXELS: f64 = 4.0;

/// The sides that a picture may have.
#[derive(Clone, Copy)]
pub(super) struct Sides {
    /// Cells grow as long as the picture stays within this.
    pub wanted_pixels: u32,
    /// Beyond this, a pixel stands for several cells.
    pub most_pixels: u32,
}

pub(super) struct Raster {
    pub size: UVec2,
    /// Red, green and blue of 256 colours. Entry 0 is the ground.
    pub palette: Vec<u8>,
    /// Rows of entries of the palette.
    pub pixels: Vec<u8>,
    /// How many entries each ink has, from the ground to itself.
    shades: u8,
}

impl Raster {
    pub fn paint(snapshot: &Snapshot, region: Region, look: Look, sides: Sides) -> Self {
        let colour_by_age = look.colour_by_age && snapshot.has_ages;
        let look = Look { colour_by_age, activity: false, preview: false, ..look };
        let colours = look.palette.colours();
        let (rule, table) = (snapshot.rule, Ink::table(false, look, snapshot.rule.family));
        let inks = Vec::from_iter((0..rule.family.states().next_power_of_two().max(16)).map(|value| {
            match rule.family.is_wide() {
                true => Ink::of_state(value as u8, rule, look),
                false => table[usize::from(snapshot.cell(value as u8).bits())],
            }
        }));
        // With many states, few shades are left for each.
        let count = (256 / inks.len()) as u8;
        let shade = |ink: &Ink, step: u8| {
            colours
                .ground
                .mix(ink.colour, if count == 1 { 1.0 } else { f32::from(step) / f32::from(count - 1) })
        };
        let shades = inks.iter().flat_map(|ink| (0..count).map(move |step| shade(ink, step)));
        // Places are counted from near the picture's corner, since far ones are not exact as floats. Triangles keep their direction.
        let (lattice, near) = (Lattice::of(snapshot.rule), region.corner & !1);
        let (origin, end) = lattice.bounds(region.moved(-near));
        let longest = (end - origin).max_element();
        let scale = if longest > sides.most_pixels.into() {
            1.0 / (longest / f64::from(sides.most_pixels)).ceil()
        } else {
            (f64::from(sides.wanted_pixels) / longest).floor().clamp(1.0, MAX_PIXELS_PER_CELL)
        };
        let size = ((end - origin) * scale - 1e-6).ceil().as_uvec2().max(UVec2::ONE);
        let palette = shades.flat_map(|colour| colour.0).collect();
        let mut raster =
            Self { size, palette, shades: count, pixels: vec![0; size.element_product() as usize] };

        let values = snapshot.values.cropped(region).moved(-near);
        let cells = values.iter().filter(|&(_, value)| inks[usize::from(value)].size > 0.0);
        let pixel_at = |world: DVec2| (world - origin) * scale;
        let cells_per_pixel = scale.recip() as i64;
        if cells_per_pixel >= LEAF_SIDE {
            // A giant has too many cells to visit each.
            let squares = values.nodes(values.bounds(), cells_per_pixel.ilog2()).map(|(corner, node)| {
                (
                    pixel_at(lattice.centre(corner + node.bounds().middle())),
                    node.highest_state(),
                    node.population() as f32,
                )
            });
            raster.summarise(squares.filter(|&(_, value, _)| inks[usize::from(value)].size > 0.0), scale);
            return raster;
        } else if scale <= 1.0 {
            raster.summarise(cells.map(|(cell, value)| (pixel_at(lattice.centre(cell)), value, 1.0)), scale);
            return raster;
        }
        for (cell, value) in cells {
            let corners: Vec<_> = lattice.corners(cell).into_iter().map(pixel_at).collect();
            let form = (scale >= MIN_SHAPED_PIXELS)
                .then_some((look.shape.roundness(lattice), inks[usize::from(value)].size));
            raster.fill_cell(&corners, form, value);
        }
        raster
    }

    pub fn photo(&self) -> Photo {
        let colours = self.palette.as_chunks().0;
        Photo {
            size: self.size,
            pixels: self.pixels.iter().map(|&it| Rgb(colours[usize::from(it)])).collect(),
        }
    }

    /// Each pixel takes the ink of one of its cells, in a shade that tells how many there are.
    fn summarise(&mut self, cells: impl Iterator<Item = (DVec2, u8, f32)>, scale: f64) {
        let mut counts = vec![0.0; self.pixels.len()];
        for (centre, value, count) in cells {
            let index = self.index(centre.as_uvec2().min(self.size - 1));
            counts[index] += count;
            self.pixels[index] = value * self.shades;
        }
        for (pixel, count) in self.pixels.iter_mut().zip(counts).filter(|&(_, count)| count > 0.0) {
            // Even one cell gets a good share, so that a lone glider is seen.
            let strength = 0.35 + 0.65 * (f64::from(count) * scale * scale).sqrt().min(1.0);
            *pixel += shade(strength, self.shades);
        }
    }

    /// Paints the regular polygon with these corners: plainly, or with a roundness and size, and with a gap.
    fn fill_cell(&mut self, corners: &[DVec2], form: Option<(f32, f32)>, value: u8) {
        let centre = corners.iter().sum::<DVec2>() / corners.len() as f64;
        let inradius = corners[0].midpoint(corners[1]).distance(centre);
        let (low, high) =
            corners.iter().fold((centre, centre), |(low, high), &at| (low.min(at), high.max(at)));
        let (low, high) = (low.as_uvec2(), high.ceil().as_uvec2().min(self.size));
        for pixel in (low.y..high.y).flat_map(|y| (low.x..high.x).map(move |x| UVec2::new(x, y))) {
            let offset = pixel.as_dvec2() + 0.5 - centre;
            let distance = |radius: f64| distance_to_polygon(offset, corners, centre, radius / inradius);
            let coverage = match form {
                None => f64::from(distance(inradius) <= 1e-9),
                Some((roundness, size)) => {
                    let radius = (inradius - (inradius * 0.1).max(0.4)) * f64::from(size);
                    let rounding = radius * f64::from(roundness);
                    (0.5 + rounding - distance(radius - rounding)).clamp(0.0, 1.0)
                }
            };
            let index = self.index(pixel);
            let step = shade(coverage, self.shades);
            if step > self.pixels[index] % self.shades || coverage > 0.5 && self.shades == 1 {
                self.pixels[index] = value * self.shades + step;
            }
        }
    }

    fn index(&self, pixel: UVec2) -> usize {
        pixel.y as usize * self.size.x as usize + pixel.x as usize
    }
}

fn shade(strength: f64, shades: u8) -> u8 {
    (strength * f64::from(shades - 1)).round() as u8
}

/// How far `offset` lies outside a clockwise polygon that is shrunk to `share` around its centre.
fn distance_to_polygon(offset: DVec2, corners: &[DVec2], centre: DVec2, share: f64) -> f64 {
    let (mut nearest, mut is_inside) = (f64::INFINITY, share > 0.0);
    for (index, &corner) in corners.iter().enumerate() {
        let edge = corners[(index + 1) % corners.len()] - corner;
        let from_start = offset - (corner - centre) * share;
        let along = (from_start.dot(edge) / edge.length_squared()).clamp(0.0, share);
        nearest = nearest.min(from_start.distance_squared(edge * along));
        is_inside &= edge.perp_dot(from_start) >= 0.0;
    }
    if is_inside { -nearest.sqrt() } else { nearest.sqrt() }
}
