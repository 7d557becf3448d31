//! Tests of the renderer, on frames that it really draws. Those of `suite` run on each backend.

mod flashes;
mod flashing_area;
mod shaders;
crate::life::testing::suite_on_each_processor!();

use std::time::Instant;

use glam::{DVec2, UVec2};

use super::*;
use crate::backend::Backend;

impl Photo {
    /// Renders what `camera` sees, and waits for it.
    pub fn take(engine: &mut Backend, camera: &Camera, look: Look, pixels_per_point: f64) -> Self {
        let mut exposure = Exposure::new(engine.gpu(), *camera, look, pixels_per_point);
        let mut turns = std::iter::repeat_with(|| exposure.advance(&**engine, Instant::now()));
        turns.find_map(|photo| photo).unwrap().wait().unwrap()
    }

    fn at(&self, pixel: DVec2) -> Rgb {
        self.pixels[pixel.y as usize * self.size.x as usize + pixel.x as usize]
    }

    /// The mean luminance of a rectangle.
    fn luminance(&self, corner: UVec2, size: UVec2) -> f32 {
        let rows = self.pixels.chunks(self.size.x as usize).skip(corner.y as usize).take(size.y as usize);
        let pixels = rows.flat_map(|row| &row[corner.x as usize..][..size.x as usize]);
        pixels.map(|pixel| pixel.luminance()).sum::<f32>() / size.element_product() as f32
    }
}

/// Whether two colours are the same but for a cell's shading.
fn is_like(a: Rgb, b: Rgb) -> bool {
    (0..3).all(|channel| a.0[channel].abs_diff(b.0[channel]) <= 6)
}
