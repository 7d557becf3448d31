//! The uniforms of shaders/view, where each field is explained, and how they follow from camera and look.

use bytemuck::{Pod, Zeroable};
use glam::{DVec2, FloatExt};

use super::cover::{Cover, pitch_pixels};
use super::programs::LookAhead;
use super::{Camera, Ink, Lattice, Look, Rgb};
use crate::gpu::family_code;
use crate::life::{Edge, Family, Point, Region, Size};

/// From this size on, in pixels and in points, cells have a shape and a gap.
const SHAPED_SIZE: f64 = 3.5;
/// Between these sizes of a cell, in points, the cooling map turns from the picture into a light behind the cells.
const RECEDING: [f64; 2] = [0.3, 1.0];
/// Between these that light fades, and the glow of the single cells comes up.
const FADING: [f64; 2] = [1.0, 8.0];
const GLOWING: [f64; 2] = [2.0, 5.0];
/// How far the copies around a field fade into the ground.
const DIMMING: f32 = 0.55;
/// The copies of a field of at most this size make a pattern. Those of a larger one would pass for more field.
const LARGEST_TILE: Size = Size::square(512);

/// Squares are the same without their shapes, so a finer screen need not draw those any sooner.
pub(super) fn are_shaped(camera: &Camera, pixels_per_point: f64) -> bool {
    let points = camera.pose().scale;
    points * pixels_per_point >= SHAPED_SIZE && (points >= SHAPED_SIZE || camera.lattice() != Lattice::Square)
}

/// Rises from 0 to 1 as the camera zooms from the one size of a cell to the other.
fn zoomed(size: f64, [from, to]: [f64; 2]) -> f32 {
    ramp(size.log2(), from.log2(), to.log2()) as f32
}

fn has_glow(look: Look) -> bool {
    !look.palette.is_light() && !look.reduced_motion
}

fn rgba(colour: Rgb, alpha: f64) -> [f32; 4] {
    colour.encoded().extend(alpha as f32).into()
}

/// Rises from 0 at `start` to 1 at `end`.
fn ramp(value: f64, start: f64, end: f64) -> f64 {
    ((value - start) / (end - start)).clamp(0.0, 1.0)
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct Gather {
    pub inks: [[u8; 4]; 32],
    pub start: [i32; 2],
    pub end: [i32; 2],
    pub tile_offset: [i32; 2],
    pub tile_width: u32,
    pub blocks_per_row: u32,
    pub level: u32,
    pub family: u32,
    pub shows_trails: u32,
    pub padding: u32,
}

impl Gather {
    /// What is the same for every tile.
    pub fn new(cover: Cover, look: Look, family: Family, is_warm: bool, unborn: f32) -> Self {
        let mut tables = [false, true].map(|marked| Ink::table(marked, look, family));
        if is_warm && look.colour_by_age {
            Ink::leave_room_for_deep_ages(&mut tables[0], look);
        }
        if LookAhead::of(look) == LookAhead::None {
            Ink::hold_back(&mut tables[0], family, unborn);
        }
        let inks = std::array::from_fn(|index| {
            let Ink { colour: Rgb([red, green, blue]), size } = tables[index / 16][index % 16];
            [red, green, blue, (size * 255.0) as u8]
        });
        Self {
            inks,
            blocks_per_row: cover.texels().x,
            level: cover.level,
            family: family_code(family),
            shows_trails: look.trails.into(),
            ..Self::zeroed()
        }
    }

    /// Reads `part`, which starts on a word, of the tile that holds `tile`.
    pub fn reading(self, part: Region, tile: Region, cover: Cover) -> Self {
        let start = (part.corner - tile.corner) / Point::new(32, 1);
        Self {
            start: start.as_ivec2().into(),
            end: (start + Point::new(part.size().words().into(), part.extent.y)).as_ivec2().into(),
            tile_offset: (tile.corner - cover.region.corner).as_ivec2().into(),
            tile_width: tile.size().width,
            ..self
        }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct Ages {
    pub colours: [[f32; 4]; 3],
    pub placing: [f32; 4],
}

impl Ages {
    pub fn new(look: Look, is_warm: bool, placing: [f32; 4]) -> Self {
        let is_used = f64::from(is_warm && look.colour_by_age);
        Self { colours: look.palette.colours().deep_ages().map(|colour| rgba(colour, is_used)), placing }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct Shade {
    pub ground: [f32; 4],
    pub settled: [f32; 4],
    pub middle: [f32; 4],
    pub young: [f32; 4],
    pub other: [f32; 4],
    pub size: [u32; 2],
    pub field_cells: [f32; 2],
    pub block_side: f32,
    pub knee: f32,
    pub looks_ahead: f32,
    pub map_strength: f32,
}

impl Shade {
    /// Each count stands for a square of `unit` cells a side.
    pub fn new(cover: Cover, unit: i64, look: Look, family: Family) -> Self {
        let block_side = (cover.block_side() / unit) as f32;
        let colours = look.palette.colours();
        let (settled, young) = match (LookAhead::of(look), family) {
            (LookAhead::Preview, _) => (colours.ages[7], colours.death),
            (LookAhead::Activity, _) => (colours.settled(), colours.plain),
            (LookAhead::None, Family::TwoColour) => (colours.players[0], colours.players[0]),
            (LookAhead::None, _) if look.colour_by_age => (colours.ages[7], colours.ages[0]),
            (LookAhead::None, _) => (colours.plain, colours.plain),
        };
        let other = match (LookAhead::of(look), family) {
            (LookAhead::Preview, _) => rgba(colours.ground.mix(colours.birth, 0.6), 0.0),
            (_, Family::TwoColour) => rgba(colours.players[1], 1.0),
            (_, Family::Generations(_) | Family::Table(_)) => {
                rgba(colours.ground.mix(colours.dying, 0.7), 0.0)
            }
            (_, Family::TwoState) => rgba(colours.trail(), 0.0),
        };
        Self {
            ground: rgba(colours.ground, 1.0),
            settled: rgba(settled, 1.0),
            middle: rgba(settled.mix(young, 0.5), 1.0),
            young: rgba(young, 1.0),
            other,
            size: cover.texels().into(),
            field_cells: (cover.region.extent / unit).as_vec2().into(),
            block_side,
            // A small block with any cell in it is dense, and needs little help.
            knee: 0.08 + 0.9 / block_side,
            looks_ahead: (LookAhead::of(look) != LookAhead::None).into(),
            map_strength: 0.0,
        }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct FieldUniforms {
    pub ground: [f32; 4],
    pub outside: [f32; 4],
    pub grid: [f32; 4],
    pub boundary: [f32; 4],
    pub extent: [[f32; 2]; 2],
    pub frame: [[f32; 2]; 2],
    pub seen: [[f32; 2]; 2],
    pub repeats: [f32; 2],
    pub nearness: f32,
    pub dimming: f32,
    pub origin: [f32; 2],
    pub per_pixel_x: [f32; 2],
    pub per_pixel_y: [f32; 2],
    pub pitch_pixels: [f32; 2],
    pub size: [f32; 2],
    pub uv_per_texel: [f32; 2],
    pub cell_pixels: f32,
    pub pixels_per_point: f32,
    pub roundness: f32,
    pub glow: f32,
    pub first_points_up: u32,
    pub map_share: f32,
    pub cell_share: f32,
    pub bloom_share: f32,
    pub warmth_placing: [f32; 4],
    pub heat: [[f32; 4]; 6],
}

impl FieldUniforms {
    pub fn new(
        camera: &Camera,
        pixels_per_point: f64,
        look: Look,
        cover: Cover,
        texture_size: DVec2,
    ) -> Self {
        let (colours, lattice) = (look.palette.colours(), camera.lattice());
        let (cell_pixels, block_side) = (camera.pose().scale * pixels_per_point, cover.block_side() as f64);
        let field_from_world = lattice.world_from_field().inverse();
        let per_pixel = field_from_world / (cell_pixels * block_side);
        let position = |field: DVec2| cover.position_of(field).as_vec2().into();
        let [field_start, field_end] = [camera.field().corner, camera.field().end()].map(|it| it.as_dvec2());
        let overhang = match lattice {
            Lattice::Square => DVec2::ZERO,
            Lattice::Hexagonal => DVec2::splat(1.0 / 6.0),
            Lattice::Triangular => DVec2::new(0.5, 0.0),
        };
        let mut origin = field_from_world * camera.world_at(DVec2::ZERO);
        // Cells that are a whole number of pixels wide lie on whole pixels, or each would be smeared over its neighbours.
        if lattice == Lattice::Square
            && cell_pixels < SHAPED_SIZE
            && (cell_pixels / cell_pixels.round() - 1.0).abs() < 1e-6
        {
            origin = (origin * cell_pixels.round() + 0.5).floor() / cell_pixels.round();
        }
        let between_dashes = match camera.grid().edge() {
            Edge::Wall => 1.0,
            Edge::Torus | Edge::Twisted(_) => 0.2,
        };
        Self {
            ground: rgba(colours.ground, 1.0),
            outside: rgba(colours.outside, 1.0),
            grid: rgba(colours.grid, ramp(camera.pose().scale, 4.0, 14.0)),
            boundary: rgba(colours.boundary, between_dashes),
            extent: [position(field_start), position(field_end)],
            frame: [position(field_start - overhang), position(field_end + overhang)],
            seen: Default::default(),
            repeats: [0.0; 2],
            dimming: 0.0,
            origin: position(origin),
            per_pixel_x: per_pixel.x_axis.as_vec2().into(),
            per_pixel_y: per_pixel.y_axis.as_vec2().into(),
            pitch_pixels: (pitch_pixels(camera, pixels_per_point) * block_side).as_vec2().into(),
            size: cover.texels().as_vec2().into(),
            uv_per_texel: texture_size.recip().as_vec2().into(),
            cell_pixels: cell_pixels as f32,
            pixels_per_point: pixels_per_point as f32,
            roundness: look.shape.roundness(lattice),
            glow: if has_glow(look) && cover.level == 0 {
                0.3 * zoomed(camera.pose().scale, GLOWING)
            } else {
                0.0
            },
            first_points_up: lattice.points_up(cover.region.corner).into(),
            cell_share: 1.0,
            ..Self::zeroed()
        }
    }

    /// Adds the cooling map at this `strength`.
    pub fn with_map(self, look: Look, strength: f32, warmth_placing: [f32; 4]) -> Self {
        let cell_points = f64::from(self.cell_pixels / self.pixels_per_point);
        // A fine screen shows single cells from farther away, and the map must not drown them.
        let nearness = zoomed(cell_points, RECEDING).max(0.7 * zoomed(self.cell_pixels.into(), [0.7, 1.0]));
        let left = strength * (1.0 - zoomed(cell_points, FADING));
        // Ink on paper is darker than light in the dark is bright.
        let behind = if look.palette.is_light() { 0.7 } else { 0.85 };
        Self {
            nearness,
            map_share: left * 1.0.lerp(behind, nearness),
            cell_share: 1.0 - strength * 0.3 * (1.0 - nearness),
            bloom_share: if has_glow(look) { left * 0.36.lerp(0.22, nearness) } else { 0.0 },
            warmth_placing,
            heat: look.palette.colours().heat().map(|colour| rgba(colour, 1.0)),
            ..self
        }
    }

    /// Repeats the field if the camera wraps. The frame then stays in the middle of the screen, and the
    /// cells pass through it, so that nothing jumps when the camera crosses a seam.
    pub fn wrapped(self, camera: &Camera, cover: Cover, dims_copies: bool) -> Self {
        if !camera.wraps() {
            return self;
        }
        let (size, middle) = (camera.field().size(), camera.middle(camera.pose()));
        let middle = camera.lattice().world_from_field().inverse() * middle;
        let corner = |side: f64| cover.position_of(middle + side * size.as_point().as_dvec2());
        Self {
            frame: [-0.5, 0.5].map(|side| corner(side).as_vec2().into()),
            repeats: <[bool; 2]>::from(camera.repeats()).map(f32::from),
            dimming: if dims_copies || !size.fits_in(LARGEST_TILE) { DIMMING } else { 0.0 },
            ..self
        }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct Guard {
    pub seconds: f32,
    pub refill: f32,
    pub most_credit: f32,
    pub veil: f32,
    pub most_lag: f32,
    pub easing: f32,
    pub size: [u32; 2],
}
