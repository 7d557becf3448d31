//! The uniforms of shaders/view, where each field is explained, and how they follow from camera and look.

use bytemuck::{Pod, Zeroable};
use glam::DVec2;

use super::cover::{Cover, pitch_pixels};
use super::programs::LookAhead;
use super::{Camera, Ink, Lattice, Look, Rgb};
use crate::gpu::family_code;
use crate::life::{Edge, Family, Point, Region, Size};

/// From this size on, cells have a shape and a gap.
pub(super) const SHAPED_PIXELS: f64 = 3.5;

/// The cooling map is whole where cells are this small, and gone where they are that large.
const FAR_PIXELS: f64 = 0.7;
const CLOSE_PIXELS: f64 = 7.0;

/// How far the copies around a field fade into the ground, if it has at most so many cells a side.
const DIMMING: f32 = 0.55;
const LARGEST_DIMMED: Size = Size::square(512);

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
            (_, Family::Generations(_)) => rgba(colours.ground.mix(colours.dying, 0.7), 0.0),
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
    pub restraint: f32,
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
        let between_dashes = match camera.grid().edge() {
            Edge::Wall => 1.0,
            Edge::Torus => 0.2,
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
            origin: position(field_from_world * camera.world_at(DVec2::ZERO)),
            per_pixel_x: per_pixel.x_axis.as_vec2().into(),
            per_pixel_y: per_pixel.y_axis.as_vec2().into(),
            pitch_pixels: (pitch_pixels(camera, pixels_per_point) * block_side).as_vec2().into(),
            size: cover.texels().as_vec2().into(),
            uv_per_texel: texture_size.recip().as_vec2().into(),
            cell_pixels: cell_pixels as f32,
            pixels_per_point: pixels_per_point as f32,
            roundness: look.shape.roundness(lattice),
            glow: if look.palette.is_light() || look.reduced_motion { 0.0 } else { 0.3 },
            first_points_up: lattice.points_up(cover.region.corner).into(),
            cell_share: 1.0,
            ..Self::zeroed()
        }
    }

    /// Adds the cooling map at this `strength`. It is a faint ground among large cells, and all there is from afar.
    pub fn with_map(self, look: Look, strength: f32, warmth_placing: [f32; 4]) -> Self {
        let (near, far) = (SHAPED_PIXELS.log2(), FAR_PIXELS.log2());
        let nearness = ramp(f64::from(self.cell_pixels).log2(), far, near) as f32;
        let closeness = ramp(f64::from(self.cell_pixels).log2(), near, CLOSE_PIXELS.log2()) as f32;
        // Nearer, the cells are the fire. The map under them keeps to its cool colours, since dim white is grey.
        let mut heat = look.palette.colours().heat();
        for step in 3..heat.len() {
            heat[step] = heat[step].mix(heat[step - 1], nearness * (step - 2) as f32 / 3.0);
        }
        let has_glow = !look.palette.is_light() && !look.reduced_motion;
        Self {
            map_share: strength * (1.0 - 0.75 * nearness * nearness.sqrt()) * (1.0 - closeness),
            cell_share: 1.0 - strength * 0.62 * (1.0 - nearness).powi(2),
            bloom_share: if has_glow { strength * 0.36 * (1.0 - 0.7 * nearness) } else { 0.0 },
            warmth_placing,
            heat: heat.map(|colour| rgba(colour, 1.0)),
            restraint: 0.22 * (1.0 - nearness),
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
            dimming: if dims_copies && size.fits_in(LARGEST_DIMMED) { DIMMING } else { 0.0 },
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
