//! Times the whole process of a census, beside the time that Golly needs to get the same soup going.

use std::process::Command;

use serde::Serialize;

use super::peers::median;
use super::{Problem, peers};
use crate::formats::{self, Document};
use crate::life::{Cells, Edge, Grid, Pattern, Rule};
use crate::text::{Language, tr};

/// The names of these fields are promised to scripts.
#[derive(Serialize)]
pub struct CensusTime {
    seconds: f64,
    /// For the soup's first generations, as in the first race.
    golly_seconds: Option<f64>,
}

impl CensusTime {
    /// `settled` is a whole torus.
    pub fn measure(settled: Pattern, repeats: usize, golly_seconds: Option<f64>) -> Result<Self, Problem> {
        let folder = tempfile::tempdir().map_err(|_| Problem::NoRace)?;
        let (file, grid) = (folder.path().join("settled.rle"), Grid::new(settled.size(), Edge::Torus));
        formats::save(&file, &Document::of_field(&Cells::centred(&settled), grid, Rule::LIFE, 0))
            .map_err(|_| Problem::NoRace)?;
        let mut command = Command::new(std::env::current_exe().map_err(|_| Problem::NoRace)?);
        command.args(["census", "--json"]).arg(file);
        let times: Option<_> = (0..repeats).map(|_| Some(peers::time_command(&mut command)?.0)).collect();
        Ok(Self { seconds: times.and_then(median).ok_or(Problem::NoRace)?.as_secs_f64(), golly_seconds })
    }

    pub fn text(&self, lang: Language) -> String {
        let golly = self.golly_seconds.map(|golly| {
            let (seconds, lead) = (lang.decimal(golly, 3), lang.decimal(golly / self.seconds, 1));
            format!(" {}", tr!(lang, "bench-census-golly", seconds = seconds, lead = lead))
        });
        let ours = tr!(lang, "bench-census", seconds = lang.decimal(self.seconds, 3));
        format!("\n{ours}{}", golly.unwrap_or_default())
    }
}
