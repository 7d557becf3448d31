//! The options of the window's Look panel.

use crate::cli::values;
use crate::view::{CellShape, Look, Palette};

#[derive(Debug, clap::Args)]
pub struct LookOptions {
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = values::palette())]
    pub palette: Option<Palette>,
    #[arg(long, ignore_case = true, conflicts_with = "config")]
    shape: Option<Shape>,
    #[arg(long, conflicts_with = "config")]
    no_colour_by_age: bool,
    #[arg(long, conflicts_with = "config")]
    no_cooling_map: bool,
    #[arg(long, conflicts_with = "config")]
    trails: bool,
    #[arg(long, conflicts_with = "config")]
    preview: bool,
    #[arg(long, conflicts_with_all = ["config", "preview"])]
    activity: bool,
    #[arg(long, conflicts_with = "config")]
    reduced_motion: bool,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Shape {
    #[value(alias = "squares")]
    Tiles,
    Dots,
}

impl LookOptions {
    pub fn look(&self) -> Look {
        Look {
            palette: self.palette.unwrap_or_default(),
            shape: match self.shape {
                Some(Shape::Tiles) | None => CellShape::Squares,
                Some(Shape::Dots) => CellShape::Dots,
            },
            colour_by_age: !self.no_colour_by_age,
            cooling_map: !self.no_cooling_map,
            reduced_motion: self.reduced_motion,
            trails: self.trails,
            activity: self.activity,
            preview: self.preview,
        }
    }
}
