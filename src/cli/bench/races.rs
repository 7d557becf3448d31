//! Times whole processes, ours and Golly's, on the same file: what somebody with a stopwatch sees.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use serde::Serialize;

use super::cases::{BenchStart, SOUP};
use super::census::CensusTime;
use super::peers::{self, median};
use super::problem::Problem;
use crate::cpu::VectorEngine;
use crate::formats::{self, Document};
use crate::library::lesson;
use crate::life::{Cells, Edge, Engine, EngineError, Family, Grid, Pattern, Rule, Size};
use crate::text::{Language, tr};

/// The names of these fields are promised to scripts.
#[derive(Serialize)]
pub struct Race {
    start: BenchStart,
    generations: u64,
    /// The value of `--engine`.
    engine: &'static str,
    seconds: f64,
    golly_seconds: Option<f64>,
}

/// Calls `report` with each race as it ends. The census is timed last.
pub fn run<E: From<Problem>>(
    quick: bool,
    mut report: impl FnMut(Race) -> Result<(), E>,
) -> Result<CensusTime, E> {
    let (side, scale, repeats) = if quick { (256, 16, 1) } else { (4096, 1, 5) };
    let soup = SOUP.pattern(Size::square(side), Family::TwoState);
    let settled = |edge| settle(&soup, edge, 16384 / scale).map_err(Problem::from);
    let (ash, mut first_golly_seconds) = (settled(Edge::Torus)?, None);
    let courses = [
        (BenchStart::YoungSoup, soup.clone(), 1024, &["auto", "gpu"][..]),
        (BenchStart::SettledSoup, ash.clone(), 4096, &["auto"]),
        (BenchStart::SettledOnPlane, settled(Edge::Wall)?, 4096, &["auto"]),
        (BenchStart::Acorn, lesson::entry("acorn").pattern(), 5206, &["auto"]),
    ];
    let folder = tempfile::tempdir().map_err(|_| Problem::NoRace)?;
    let file = folder.path().join("start.rle");
    for (start, cells, generations, engines) in courses {
        formats::save(&file, &Document::of_pattern(&cells, Rule::LIFE)).map_err(|_| Problem::NoRace)?;
        let generations = generations / scale;
        let (mut golly, mut ours, mut populations) =
            (Vec::new(), vec![Vec::new(); engines.len()], Vec::new());
        // They take turns, since a machine's speed changes from minute to minute.
        for _ in 0..repeats {
            golly.extend(peers::golly_process(&file, Rule::LIFE, generations));
            for (engine, times) in engines.iter().zip(&mut ours) {
                let (time, population) = own_process(&file, engine, generations).ok_or(Problem::NoRace)?;
                times.push(time);
                populations.push(population);
            }
        }
        if populations.iter().any(|&population| population != populations[0]) {
            return Err(Problem::WrongCells.into());
        }
        let golly_seconds = median(golly).map(|time| time.as_secs_f64());
        first_golly_seconds = first_golly_seconds.or(golly_seconds);
        for (&engine, times) in engines.iter().zip(ours) {
            let seconds = median(times).unwrap_or_default().as_secs_f64();
            report(Race { start, generations, engine, seconds, golly_seconds })?;
        }
    }
    Ok(CensusTime::measure(ash, repeats, first_golly_seconds)?)
}

/// The soup after some generations on a torus, or else on the plane.
fn settle(soup: &Pattern, edge: Edge, generations: u64) -> Result<Pattern, EngineError> {
    let grid = match edge {
        Edge::Torus => Grid::new(soup.size(), edge),
        _ => Grid::PLANE,
    };
    let mut engine = VectorEngine::without_ages(grid, Rule::LIFE)?;
    engine.load(&Cells::centred(soup))?;
    engine.advance(generations)?;
    engine.cells().map(|cells| cells.pattern())
}

/// The time and the population. Mesa's and NVIDIA's drivers get no help from their caches.
fn own_process(file: &Path, engine: &str, generations: u64) -> Option<(Duration, u64)> {
    let mut command = Command::new(std::env::current_exe().ok()?);
    command.args(["run", "--json", "--engine", engine, "--generations", &generations.to_string()]).arg(file);
    command.env("MESA_SHADER_CACHE_DISABLE", "true").env("__GL_SHADER_DISK_CACHE", "0");
    let (time, output) = peers::time_command(&mut command)?;
    Some((time, serde_json::from_slice::<serde_json::Value>(&output).ok()?["population"].as_u64()?))
}

impl Race {
    pub fn heading(lang: Language) -> String {
        let heads =
            ["bench-start", "cli-run-engine", "cli-run-stepping", "bench-rate"].map(|key| lang.text(key));
        format!("{}\n\n{}", lang.text("bench-races"), line(heads, &lang.text("bench-others")))
    }

    pub fn title(&self) -> String {
        format!(
            "Whole process, {}, {} generations, `{}`",
            self.start.text(Language::En),
            self.generations,
            self.engine
        )
    }

    pub fn result(&self) -> String {
        let golly = self.golly_seconds.map(|golly| format!(", {:.1}× Golly", golly / self.seconds));
        format!("{:.3} s{}", self.seconds, golly.unwrap_or_default())
    }

    pub fn text(&self, lang: Language) -> String {
        let golly = self.golly_seconds.map(|golly| {
            tr!(
                lang,
                "bench-peer",
                name = "Golly",
                figure = lang.decimal(golly, 3),
                lead = lang.decimal(golly / self.seconds, 1)
            )
        });
        let columns = [
            self.start.text(lang),
            self.engine.to_owned(),
            self.generations.to_string(),
            lang.decimal(self.seconds, 3),
        ];
        line(columns, &golly.unwrap_or_default())
    }
}

fn line([start, engine, generations, seconds]: [String; 4], others: &str) -> String {
    format!("{start:<24}{engine:<11}{generations:>12}{seconds:>10}  {others}").trim_end().to_owned()
}
