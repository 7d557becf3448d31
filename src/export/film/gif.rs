//! A GIF in which each frame paints only what has changed, with a palette of its own.
//!
//! A pixel in motion may be slightly off where that compresses better. When it comes to rest it is painted
//! once more as well as can be, and then left alone: no traces stay behind, and nothing that stands flickers.

use std::io::{self, BufWriter};

use glam::UVec2;

use super::lzw;
use super::quantise::Quantised;
use crate::platform::files::{self, File};
use crate::view::Rgb;

/// How far a pixel in motion may be off, as a [`distance`]: 9 of 255 in every channel.
const TOLERANCE: u32 = 9 * 9 * 9;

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
    frames: u32,
    screen: Vec<Pixel>,
}

impl Gif {
    pub fn start(size: UVec2, frames_per_second: f64) -> io::Result<Self> {
        let file = BufWriter::new(files::nameless()?);
        let mut out = ::gif::Encoder::new(file, size.x as u16, size.y as u16, &[]).map_err(into_io)?;
        out.set_repeat(::gif::Repeat::Infinite).map_err(into_io)?;
        let screen = vec![Pixel::default(); size.element_product() as usize];
        Ok(Self { out, size, frames_per_second, frames: 0, screen })
    }

    pub fn add(&mut self, pixels: &[Rgb]) -> io::Result<()> {
        let is_first = self.frames == 0;
        let is_done = |pixel: &Pixel, colour| pixel.is_final && pixel.wanted == colour;
        let open = self.screen.iter().zip(pixels).filter(|(pixel, colour)| !is_done(pixel, **colour));
        let palette = Quantised::of(&open.map(|(_, &colour)| colour).collect::<Vec<_>>());
        let (colours, transparent) = (palette.colours(), palette.colours().len() as u8);
        let outcome =
            |pixel: &Pixel, index: u8| colours.get(usize::from(index)).map_or(pixel.shown, |it| *it);

        let mut indices = vec![transparent; self.screen.len()];
        for ((pixel, &colour), index) in self.screen.iter_mut().zip(pixels).zip(&mut indices) {
            if !is_done(pixel, colour) {
                let (nearest, is_exact) = palette.find(colour);
                pixel.is_final = is_exact || pixel.wanted == colour;
                pixel.wanted = colour;
                let slack = if pixel.is_final { 0 } else { TOLERANCE };
                if is_first
                    || distance(colour, pixel.shown) > slack.max(distance(colour, outcome(pixel, nearest)))
                {
                    *index = nearest;
                }
            }
        }
        let buffer = lzw::compress(&mut indices, |at, index| {
            let pixel = &self.screen[at];
            let error = distance(pixel.wanted, outcome(pixel, index));
            (error <= if pixel.is_final { 0 } else { TOLERANCE }).then_some(error)
        });
        self.screen.iter_mut().zip(indices).for_each(|(pixel, index)| pixel.shown = outcome(pixel, index));

        // Rounding the times, and not the delays, keeps the film's length.
        let hundredths = |frames: u32| (f64::from(frames) * 100.0 / self.frames_per_second).round();
        let frame = ::gif::Frame {
            width: self.size.x as u16,
            height: self.size.y as u16,
            delay: (hundredths(self.frames + 1) - hundredths(self.frames)) as u16,
            dispose: ::gif::DisposalMethod::Keep,
            transparent: (!is_first).then_some(transparent),
            palette: Some(colours.iter().flat_map(|colour| colour.0).chain([0; 3]).collect()),
            buffer: buffer.into(),
            ..Default::default()
        };
        self.frames += 1;
        self.out.write_lzw_pre_encoded_frame(&frame).map_err(into_io)
    }

    pub fn finish(self) -> io::Result<File> {
        Ok(self.out.into_inner().map_err(into_io)?.into_inner()?)
    }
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
