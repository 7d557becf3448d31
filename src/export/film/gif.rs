//! A GIF in which each frame paints only what has changed, with a palette of its own.
//!
//! A pixel in motion is not painted while it is only slightly off. When it comes to rest it is painted
//! once more as well as can be, and then left alone: no traces stay behind, and nothing that stands flickers.

use std::io::{self, BufWriter};

use glam::UVec2;
use serde::{Deserialize, Serialize};

use super::quantise::{Quantised, commonest_first};
use crate::platform::files::{self, File};
use crate::platform::{Raw, aside, raw};
use crate::view::Rgb;

#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Pixel {
    /// What the last frame asked for.
    wanted: Rgb,
    /// What a viewer has on the screen.
    shown: Rgb,
    /// 1 if `shown` is as near to `wanted` as it will get.
    is_final: u8,
}

/// What a viewer sees.
#[derive(Default, Serialize, Deserialize)]
struct Screen {
    size: UVec2,
    /// How far a pixel in motion may be off amid its like, in each channel.
    tolerance: u32,
    is_blank: bool,
    #[serde(with = "raw")]
    pixels: Vec<Pixel>,
}

/// What a frame paints.
#[derive(Serialize, Deserialize)]
struct Change {
    palette: Vec<u8>,
    transparent: Option<u8>,
    compressed: Raw<u8>,
}

impl Screen {
    fn paint(&mut self, pixels: &[Rgb]) -> Change {
        let is_done = |pixel: &Pixel, colour| pixel.is_final == 1 && pixel.wanted == colour;
        let open = self.pixels.iter().zip(pixels).filter(|(pixel, colour)| !is_done(pixel, **colour));
        let open: Vec<_> = open.map(|(_, &colour)| colour).collect();
        let palette = Quantised::of(&open, commonest_first(pixels)[0], self.tolerance);
        let (colours, transparent) = (palette.colours(), palette.colours().len() as u8);

        let mut indices = vec![transparent; self.pixels.len()];
        for (at, (pixel, &colour)) in self.pixels.iter_mut().zip(pixels).enumerate() {
            if is_done(pixel, colour) {
                continue;
            }
            let (nearest, is_exact) = palette.find(colour);
            (pixel.is_final, pixel.wanted) = ((is_exact || pixel.wanted == colour).into(), colour);
            let slack =
                if pixel.is_final == 1 { 0 } else { slack(self.tolerance, pixels, at, self.size.x as usize) };
            let painted = colours[usize::from(nearest)];
            let good_enough = slack.max(distance(colour, painted));
            if self.is_blank || distance(colour, pixel.shown) > good_enough {
                (indices[at], pixel.shown) = (nearest, painted);
            }
        }

        let mut frame = ::gif::Frame { buffer: indices.into(), ..Default::default() };
        frame.make_lzw_pre_encoded();
        Change {
            palette: colours.iter().flat_map(|colour| colour.0).chain([0; 3]).collect(),
            transparent: (!std::mem::take(&mut self.is_blank)).then_some(transparent),
            compressed: Raw(frame.buffer.into_owned()),
        }
    }
}

pub struct Gif {
    out: ::gif::Encoder<BufWriter<File>>,
    frames_per_second: f64,
    frames: u32,
    screen: Screen,
}

impl Gif {
    pub fn start(size: UVec2, frames_per_second: f64, tolerance: u32) -> io::Result<Self> {
        let file = BufWriter::new(files::nameless()?);
        let mut out = ::gif::Encoder::new(file, size.x as u16, size.y as u16, &[]).map_err(into_io)?;
        out.set_repeat(::gif::Repeat::Infinite).map_err(into_io)?;
        let pixels = vec![Pixel::default(); size.element_product() as usize];
        Ok(Self {
            out,
            frames_per_second,
            frames: 0,
            screen: Screen { size, tolerance, is_blank: true, pixels },
        })
    }

    pub async fn add(&mut self, pixels: &[Rgb]) -> io::Result<()> {
        let order = (std::mem::take(&mut self.screen), Raw(pixels.to_vec()));
        let painted = aside(order, |(mut screen, pixels), _| (screen.paint(&pixels.0), screen));
        let change;
        (change, self.screen) = painted.await.map_err(|_| io::ErrorKind::OutOfMemory)?;

        // Rounding the times, and not the delays, keeps the film's length.
        let hundredths = |frames: u32| (f64::from(frames) * 100.0 / self.frames_per_second).round();
        let frame = ::gif::Frame {
            width: self.screen.size.x as u16,
            height: self.screen.size.y as u16,
            delay: (hundredths(self.frames + 1) - hundredths(self.frames)) as u16,
            dispose: ::gif::DisposalMethod::Keep,
            transparent: change.transparent,
            palette: Some(change.palette),
            buffer: change.compressed.0.into(),
            ..Default::default()
        };
        self.frames += 1;
        self.out.write_lzw_pre_encoded_frame(&frame).map_err(into_io)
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
