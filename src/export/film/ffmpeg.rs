//! MP4 and WebM, through the user's ffmpeg. It never sees the user's file name, and so cannot misread it.

use std::io::{self, ErrorKind};

use glam::UVec2;

use super::error::FilmError;
use crate::platform::Converter;
use crate::platform::files::File;
use crate::view::Rgb;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Codec {
    Mp4,
    WebM,
}

pub struct Ffmpeg(Converter);

impl Ffmpeg {
    pub fn start(codec: Codec, size: UVec2, frames_per_second: f64) -> Result<Self, FilmError> {
        let (padding, output) = match codec {
            // H.264 as players know it has even sides, so an odd one repeats its last pixel.
            Codec::Mp4 => (size % 2, "-c:v libx264 -preset fast -crf 18 -movflags +faststart -f mp4"),
            Codec::WebM => (UVec2::ZERO, "-c:v libvpx-vp9 -crf 26 -b:v 0 -cpu-used 4 -row-mt 1 -f webm"),
        };
        let (UVec2 { x: width, y: height }, UVec2 { x: right, y: bottom }) = (size, padding);
        let pad = format!("pad=iw+{right}:ih+{bottom},fillborders=right={right}:bottom={bottom}:mode=smear,");
        let pad = if padding == UVec2::ZERO { "" } else { &pad };
        let arguments = format!(
            "-v error -xerror -y -f rawvideo -pixel_format rgb24 -video_size {width}x{height} \
             -framerate {frames_per_second} -i pipe:0 -vf {pad}scale=out_color_matrix=bt709,format=yuv420p \
             -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 {output}"
        );
        Converter::start("ffmpeg", arguments.split(' ')).map(Self).map_err(|error| match error.kind() {
            ErrorKind::NotFound => FilmError::NoFfmpeg,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => FilmError::Scratch(error),
            _ => FilmError::Ffmpeg(error.to_string()),
        })
    }

    pub fn add(&mut self, pixels: &[Rgb]) -> Result<(), FilmError> {
        let colours: Vec<_> = pixels.iter().map(|colour| colour.0).collect();
        self.0.feed(colours.as_flattened()).map_err(blame)
    }

    pub fn finish(&mut self) -> Result<&mut File, FilmError> {
        self.0.finish().map_err(blame)
    }
}

fn blame(error: io::Error) -> FilmError {
    if error.kind() == ErrorKind::Other {
        FilmError::Ffmpeg(error.to_string())
    } else {
        FilmError::Scratch(error)
    }
}
