//! Streams frames into a film, which takes its place only when it is whole.

use std::io::{self, Seek};
use std::path::{Path, PathBuf};

use glam::UVec2;

use super::error::FilmError;
use super::ffmpeg::{Codec, Ffmpeg};
use super::gif::Gif;
use crate::formats;
use crate::platform::files;
use crate::view::{Photo, Rgb};

/// More than this wipes out the grid while the camera moves.
const USUAL_TOLERANCE: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FilmFormat {
    Gif,
    Video(Codec),
}

impl FilmFormat {
    pub fn of(path: &Path) -> Result<Self, FilmError> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("gif") => Ok(Self::Gif),
            Some("mp4") => Ok(Self::Video(Codec::Mp4)),
            Some("webm") => Ok(Self::Video(Codec::WebM)),
            _ => Err(FilmError::Extension(path.display().to_string())),
        }
    }

    /// A GIF counts in hundredths of a second, which 30 frames do not divide.
    pub fn usual_frames_per_second(self) -> u32 {
        if self == Self::Gif { 25 } else { 30 }
    }

    pub fn usual_size(self) -> UVec2 {
        if self == Self::Gif { UVec2::new(800, 450) } else { UVec2::new(1920, 1080) }
    }
}

enum Stream {
    Gif(Box<Gif>),
    Video(Ffmpeg),
}

pub struct Encoder {
    path: PathBuf,
    format: FilmFormat,
    frames_per_second: f64,
    tolerance: u32,
    /// It begins with the first frame, which tells the size.
    stream: Option<Stream>,
}

impl Encoder {
    /// Refuses at once what could not be written in the end.
    pub fn new(path: &Path, frames_per_second: f64) -> Result<Self, FilmError> {
        let format = FilmFormat::of(path)?;
        formats::check_writable(path).map_err(FilmError::File)?;
        files::nameless().map_err(FilmError::Scratch)?;
        if let FilmFormat::Video(codec) = format {
            // Only a trial shows whether this ffmpeg was built with the codec.
            let mut trial = Ffmpeg::start(codec, UVec2::splat(16), frames_per_second)?;
            trial.add(&[Rgb::default(); 16 * 16])?;
            trial.finish()?;
        }
        Ok(Self {
            path: path.to_owned(),
            format,
            frames_per_second,
            tolerance: USUAL_TOLERANCE,
            stream: None,
        })
    }

    /// Trades a GIF's fidelity for its size.
    pub fn set_tolerance(&mut self, tolerance: u32) {
        self.tolerance = tolerance;
    }

    /// All frames must be of one size.
    pub async fn add(&mut self, frame: &Photo) -> Result<(), FilmError> {
        let stream = match (self.stream.take(), self.format) {
            (Some(stream), _) => stream,
            (None, FilmFormat::Gif) => Stream::Gif(
                Gif::start(frame.size, self.frames_per_second, self.tolerance)
                    .map_err(FilmError::Scratch)?
                    .into(),
            ),
            (None, FilmFormat::Video(codec)) => {
                Stream::Video(Ffmpeg::start(codec, frame.size, self.frames_per_second)?)
            }
        };
        match self.stream.insert(stream) {
            Stream::Gif(gif) => gif.add(&frame.pixels).await.map_err(FilmError::Scratch),
            Stream::Video(ffmpeg) => ffmpeg.add(&frame.pixels),
        }
    }

    pub fn finish(self) -> Result<(), FilmError> {
        match self.stream {
            Some(Stream::Gif(gif)) => publish(&mut gif.finish().map_err(FilmError::Scratch)?, &self.path),
            Some(Stream::Video(mut ffmpeg)) => publish(ffmpeg.finish()?, &self.path),
            None => Ok(()),
        }
    }
}

fn publish(film: &mut (impl io::Read + Seek), path: &Path) -> Result<(), FilmError> {
    film.rewind().map_err(FilmError::Scratch)?;
    formats::write_whole(path, |out| io::copy(film, out).map(drop)).map_err(FilmError::File)
}
