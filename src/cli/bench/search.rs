//! Times the whole process of a search on one core.

use std::process::Command;

use serde::Serialize;

use super::{Problem, peers};
use crate::text::{Language, tr};

/// In the full benchmark, and in the quick one.
const SOUPS: [u64; 2] = [100_000, 200];

/// The names of these fields are promised to scripts.
#[derive(Serialize)]
pub struct SearchRate {
    soups: u64,
    seconds: f64,
    soups_per_second: f64,
}

impl SearchRate {
    pub fn measure(is_quick: bool) -> Result<Self, Problem> {
        let soups = SOUPS[usize::from(is_quick)];
        let mut command = Command::new(std::env::current_exe().map_err(|_| Problem::NoRace)?);
        command.args([
            "search",
            "--root",
            "vivarium",
            "--engine",
            "cpu",
            "--json",
            "--soups",
            &soups.to_string(),
        ]);
        let seconds = peers::time_command(command.env("RAYON_NUM_THREADS", "1"))
            .ok_or(Problem::NoRace)?
            .0
            .as_secs_f64();
        Ok(Self { soups, seconds, soups_per_second: soups as f64 / seconds })
    }

    pub fn text(&self, lang: Language) -> String {
        tr!(
            lang,
            "soups-bench",
            soups = self.soups,
            seconds = lang.decimal(self.seconds, 2),
            rate = self.soups_per_second as u64
        )
    }
}
