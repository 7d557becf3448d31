//! Still pictures. Each function returns the bytes of a file, for `formats::write_whole`.

use glam::UVec2;

use super::raster::{Raster, Sides};
use super::snapshot::Snapshot;
use crate::life::{Checkpoint, Engine, Result};
use crate::view::{Look, Photo};

/// A field of up to 8192 cells a side keeps every cell.
const SIDES: Sides = Sides { wanted_pixels: 2048, most_pixels: 8192 };
const PIXELS_PER_LIVE_CELL: u128 = 1024;

/// A picture of an engine's field. It needs no adapter.
pub fn field_png(engine: &mut dyn Engine, look: Look) -> Result<Vec<u8>> {
    Ok(snapshot_png(&Snapshot::take(engine)?, look))
}

/// A picture of a whole field, which another thread can paint while the engine runs on.
pub fn checkpoint_png(checkpoint: &Checkpoint, look: Look) -> Vec<u8> {
    snapshot_png(&Snapshot::from_checkpoint(checkpoint), look)
}

/// A picture of what the window shows, without its controls.
pub fn view_png(photo: &Photo) -> Vec<u8> {
    let pixels: Vec<u8> = photo.pixels.iter().flat_map(|colour| colour.0).collect();
    encode(photo.size, None, &pixels)
}

fn snapshot_png(snapshot: &Snapshot, look: Look) -> Vec<u8> {
    // On the plane, a picture costs what lives, and not the box around it.
    let worth = (snapshot.values.population().saturating_mul(PIXELS_PER_LIVE_CELL) as f64).sqrt() as u32;
    let most_pixels = if snapshot.grid.is_bounded() {
        SIDES.most_pixels
    } else {
        worth.clamp(SIDES.wanted_pixels, SIDES.most_pixels)
    };
    let raster = Raster::paint(snapshot, snapshot.frame(), look, Sides { most_pixels, ..SIDES });
    encode(raster.size, Some(&raster.palette), &raster.pixels)
}

/// `pixels` are entries of the palette if there is one, and else red, green and blue.
fn encode(size: UVec2, palette: Option<&[u8]>, pixels: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = ::png::Encoder::new(&mut file, size.x, size.y);
    encoder.set_source_srgb(::png::SrgbRenderingIntent::Perceptual);
    encoder.set_color(::png::ColorType::Rgb);
    if let Some(palette) = palette {
        encoder.set_color(::png::ColorType::Indexed);
        encoder.set_palette(palette);
        encoder.set_filter(::png::Filter::NoFilter);
    }
    encoder.set_deflate_compression(::png::DeflateCompression::Level(3));
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(pixels));
    written.expect("the picture has an area, its pixels fill it, and memory takes any write");
    file
}
