//! A GIF in which each frame paints only what has changed, with a palette of its own.
//!
//! A pixel in motion is not painted while it is only slightly off. When it comes to rest it is painted
//! once more as well as can be, and then left alone: no traces stay behind, and nothing that stands flickers.

use std::io::{self, BufWriter};

use glam::UVec2;

use super::quantise::{Quantised, commonest_first};
use crate::platform::files::{self, File};
use crate::view::Rgb;

#[derive(Clone, Copy, Default)]
struct Pixel {
    /// What the last frame asked for.
    wanted: Rgb,
    /// What a viewer has on the screen.
    shown: Rgb,
    /// Whether `shown` is as near to `wanted` as it will get.
    is_final: bool,
}

pub struct Gif {
    out: ::gif::Encoder<BufWriter<File>>,
    size: UVec2,
    frames_per_second: f64,
    /// How far a pixel in motion may be off amid its like, in each channel.
    tolerance: u32,
    frames: u32,
    screen: Vec<Pixel>,
}

impl Gif {
    pub fn start(size: UVec2, frames_per_second: f64, tolerance: u32) -> io::Result<Self> {
        let file = BufWriter::new(files::nameless()?);
        let mut out = ::gif::Encoder::new(file, size.x as u16, size.y as u16, &[]).map_err(into_io)?;
        out.set_repeat(::gif::Repeat::Infinite).map_err(into_io)?;
        let screen = vec![Pixel::default(); size.element_product() as usize];
        Ok(Self { out, size, frames_per_second, tolerance, frames: 0, screen })
    }

    pub fn add(&mut self, pixels: &[Rgb]) -> io::Result<()> {
        let is_first = self.frames == 0;
        let is_done = |pixel: &Pixel, colour| pixel.is_final && pixel.wanted == colour;
        let open = self.screen.iter().zip(pixels).filter(|(pixel, colour)| !is_done(pixel, **colour));
        let open: Vec<_> = open.map(|(_, &colour)| colour).collect();
        let palette = Quantised::of(&open, commonest_first(pixels)[0], self.tolerance);
        let (colours, transparent) = (palette.colours(), palette.colours().len() as u8);

        let mut indices = vec![transparent; self.screen.len()];
        for (at, (pixel, &colour)) in self.screen.iter_mut().zip(pixels).enumerate() {
            if is_done(pixel, colour) {
                continue;
            }
            let (nearest, is_exact) = palette.find(colour);
            (pixel.is_final, pixel.wanted) = (is_exact || pixel.wanted == colour, colour);
            let slack =
                if pixel.is_final { 0 } else { slack(self.tolerance, pixels, at, self.size.x as usize) };
            let painted = colours[usize::from(nearest)];
            let good_enough = slack.max(distance(colour, painted));
            if is_first || distance(colour, pixel.shown) > good_enough {
                (indices[at], pixel.shown) = (nearest, painted);
            }
        }

        // Rounding the times, and not the delays, keeps the film's length.
        let hundredths = |frames: u32| (f64::from(frames) * 100.0 / self.frames_per_second).round();
        let frame = ::gif::Frame {
            width: self.size.x as u16,
            height: self.size.y as u16,
            delay: (hundredths(self.frames + 1) - hundredths(self.frames)) as u16,
            dispose: ::gif::DisposalMethod::Keep,
            transparent: (!is_first).then_some(transparent),
            palette: Some(colours.iter().flat_map(|colour| colour.0).chain([0; 3]).collect()),
            buffer: indices.into(),
            ..Default::default()
        };
        self.frames += 1;
        self.out.write_frame(&frame).map_err(into_io)
    }

    pub fn finish(self) -> io::Result<File> {
        Ok(self.out.into_inner().map_err(into_io)?.into_inner()?)
    }
}

/// An error that would show in a smooth glow is hidden by contrast.
fn slack(tolerance: u32, pixels: &[Rgb], at: usize, width: usize) -> u32 {
    let neighbours = [at.wrapping_sub(1), at + 1, at.wrapping_sub(width), at + width];
    let contrast: u32 =
        neighbours.iter().filter_map(|&it| Some(distance(*pixels.get(it)?, pixels[at]))).sum();
    tolerance * (9 * tolerance + contrast / 32)
}

/// The squared difference, with each channel weighted by how well the eye sees it.
fn distance(a: Rgb, b: Rgb) -> u32 {
    let [red, green, blue] = [0, 1, 2].map(|channel| u32::from(a.0[channel].abs_diff(b.0[channel])).pow(2));
    3 * red + 4 * green + 2 * blue
}

fn into_io(error: ::gif::EncodingError) -> io::Error {
    match error {
        ::gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
