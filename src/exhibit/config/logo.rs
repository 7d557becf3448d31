//! The house's logo.

use std::path::Path;

use image::RgbaImage;

use super::fault::ConfigCause;
use super::picture;
use crate::life::Size;
use crate::view::Rgb;

/// Enough for the corner of a 4K screen.
const MOST_PIXELS: Size = Size::new(640, 192);

pub struct Logo {
    pub image: RgbaImage,
    /// The mean colour of its ink, if the ground shows through beside that.
    pub ink: Option<Rgb>,
}

impl Logo {
    pub(super) fn read(path: &Path) -> Result<Self, ConfigCause> {
        let image = picture::shrunk(path, MOST_PIXELS)?;
        let inked: Vec<_> = image.pixels().filter(|pixel| pixel[3] >= 128).collect();
        if inked.is_empty() {
            return Err(ConfigCause::BlankImage(path.into()));
        }
        let mean =
            |channel| (inked.iter().map(|it| usize::from(it[channel])).sum::<usize>() / inked.len()) as u8;
        let ink = (inked.len() < image.pixels().len()).then(|| Rgb([0, 1, 2].map(mean)));
        Ok(Self { image, ink })
    }
}

impl std::fmt::Debug for Logo {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "a logo of {:?} pixels", self.image.dimensions())
    }
}
