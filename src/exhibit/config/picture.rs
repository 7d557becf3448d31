//! Turns a logo or a photo into cells.

use std::io::Cursor;
use std::path::Path;

use image::imageops::{self, BiLevel};
use image::{DynamicImage, GrayImage, ImageDecoder, ImageError, ImageReader, Limits, Luma, Rgba, RgbaImage};

use super::fault::ConfigCause;
use crate::life::{Pattern, Size};
use crate::platform::files;

const MOST_BYTES: u64 = 32 << 20;
const MOST_PIXELS_A_SIDE: u32 = 8192;
/// A pixel of a rim this near to the rim's usual colour is background.
const SAME_COLOUR: u8 = 24;
/// A logo's pixel is alive from this share of the greatest distance from the background. Pale inks count.
const INK_SHARE: f32 = 0.3;

/// The picture, shrunk to fit `room`.
pub fn shrunk(path: &Path, room: Size) -> Result<RgbaImage, ConfigCause> {
    let image = decoded(path).map_err(|error| match error {
        ImageError::Limits(_) => ConfigCause::ImageTooLarge {
            path: path.into(),
            megabytes: MOST_BYTES >> 20,
            pixels: MOST_PIXELS_A_SIDE,
        },
        ImageError::IoError(error) if error.kind() != std::io::ErrorKind::UnexpectedEof => {
            ConfigCause::Unreadable { path: path.into(), error }
        }
        _ => ConfigCause::NotImage(path.into()),
    })?;
    let is_large = !Size::new(image.width(), image.height()).fits_in(room);
    Ok(if is_large { image.thumbnail(room.width, room.height) } else { image }.into_rgba8())
}

pub fn cells(path: &Path, room: Size) -> Result<Pattern, ConfigCause> {
    let image = shrunk(path, room)?;
    let alive = logo(&image).unwrap_or_else(|| {
        let mut light = imageops::grayscale(&image);
        imageops::dither(&mut light, &BiLevel);
        light
    });
    let mut cells = Pattern::new(Size::new(alive.width(), alive.height()));
    alive.enumerate_pixels().for_each(|(x, y, pixel)| cells.set(x, y, u8::from(pixel[0] > 0)));
    if cells.population() == 0 { Err(ConfigCause::BlankImage(path.into())) } else { Ok(cells.trimmed()) }
}

fn decoded(path: &Path) -> Result<DynamicImage, ImageError> {
    if files::length(path) > MOST_BYTES {
        return Err(ImageError::Limits(image::error::LimitErrorKind::InsufficientMemory.into()));
    }
    let mut reader = ImageReader::new(Cursor::new(files::read(path)?)).with_guessed_format()?;
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(MOST_PIXELS_A_SIDE), Some(MOST_PIXELS_A_SIDE));
    reader.limits(limits);
    let mut decoder = reader.into_decoder()?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok(image)
}

/// What stands out from the background, if most of the rim is of one colour.
fn logo(image: &RgbaImage) -> Option<GrayImage> {
    // What is transparent shows the paper that the ink would be seen on.
    let is_white_ink = image.pixels().all(|pixel| pixel[3] < 128 || pixel.0[..3].iter().all(|&it| it > 160));
    let paper = if is_white_ink { 0 } else { 255 };
    let flat = |&Rgba([red, green, blue, alpha]): &Rgba<u8>| {
        let alpha = u16::from(alpha);
        [red, green, blue].map(|it| ((u16::from(it) * alpha + paper * (255 - alpha)) / 255) as u8)
    };
    let (right, bottom) = (image.width() - 1, image.height() - 1);
    let rim = image.enumerate_pixels().filter(|&(x, y, _)| x == 0 || y == 0 || x == right || y == bottom);
    let mut rim: Vec<_> = rim.map(|(.., pixel)| flat(pixel)).collect();
    rim.sort();
    let has_holes = image.pixels().any(|pixel| pixel[3] < 128);
    let background = if has_holes { [paper as u8; 3] } else { rim[rim.len() / 2] };
    let distance =
        |colour: [u8; 3]| colour.iter().zip(background).map(|(a, b)| a.abs_diff(b)).fold(0, u8::max);
    let plain = rim.iter().filter(|&&colour| distance(colour) <= SAME_COLOUR).count();
    let strongest = image.pixels().map(|pixel| distance(flat(pixel))).max()?;
    let least = SAME_COLOUR.max((f32::from(strongest) * INK_SHARE) as u8);
    let ink = |x, y| Luma([u8::from(distance(flat(image.get_pixel(x, y))) > least)]);
    (has_holes || 3 * plain >= 2 * rim.len()).then(|| GrayImage::from_fn(image.width(), image.height(), ink))
}
