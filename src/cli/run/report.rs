//! The result of a run, as JSON for scripts and as text for people.

use std::time::Duration;

use serde::Serialize;

use super::choice::EngineKind;
use crate::gpu::Gpu;
use crate::life::{Ending, Engine, EngineError, Family, Grid, Region, Settled};
use crate::platform::instruction_sets;
use crate::setup::{Content, Setup, Topology};
use crate::text::{Language, tr};

/// The names of these fields are promised to scripts.
#[derive(Serialize)]
pub struct Report {
    generation: u64,
    population: u128,
    #[serde(skip_serializing_if = "Option::is_none")]
    populations: Option<[u128; 2]>,
    /// Only where a side is unbounded. Along such a side, these four are the box around the cells.
    #[serde(skip_serializing_if = "Option::is_none")]
    x: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    y: Option<i64>,
    width: i64,
    height: i64,
    edge: &'static str,
    rule: String,
    seed: Option<u64>,
    engine: EngineKind,
    adapter: Option<String>,
    seconds: f64,
    /// On the clock, where `seconds` is a sum over soups that ran side by side.
    #[serde(skip_serializing_if = "Option::is_none")]
    elapsed_seconds: Option<f64>,
    cell_updates_per_second: f64,
    settled: Option<Settled>,
    #[serde(skip)]
    grid: Grid,
}

impl Report {
    pub fn new(
        engine: &mut dyn Engine,
        setup: &Setup,
        (kind, gpu): (EngineKind, Option<&Gpu>),
        stepping: Duration,
        settled: Option<Settled>,
    ) -> Result<Self, EngineError> {
        let (count, grid) = (engine.count()?, setup.grid);
        let Region { corner, extent } = grid.across(count.bounds);
        let cell_updates = extent.as_dvec2().element_product() * (count.generation - setup.generation) as f64;
        let colours = [count.population - count.second_colour, count.second_colour];
        Ok(Self {
            generation: count.generation,
            population: count.population,
            populations: (setup.rule.family == Family::TwoColour).then_some(colours),
            x: (!grid.is_bounded()).then_some(corner.x),
            y: (!grid.is_bounded()).then_some(corner.y),
            width: extent.x,
            height: extent.y,
            edge: Topology::of(grid).name(),
            rule: setup.rule.to_string(),
            seed: if let Content::Soup(soup, _) = setup.content { Some(soup.seed) } else { None },
            engine: kind,
            adapter: gpu.map(Gpu::name),
            seconds: stepping.as_secs_f64(),
            elapsed_seconds: None,
            cell_updates_per_second: cell_updates / stepping.as_secs_f64().max(1e-9),
            settled,
            grid,
        })
    }

    pub fn is_settled(&self) -> bool {
        self.settled.is_some()
    }

    /// Takes in the run of a further soup.
    pub fn add(&mut self, other: &Self) {
        let cell_updates = |report: &Self| report.cell_updates_per_second * report.seconds;
        let seconds = self.seconds + other.seconds;
        self.cell_updates_per_second = (cell_updates(self) + cell_updates(other)) / seconds.max(1e-9);
        (self.seconds, self.settled) = (seconds, None);
        self.generation = self.generation.max(other.generation);
        self.population += other.population;
    }

    pub fn set_elapsed(&mut self, elapsed: Duration) {
        self.elapsed_seconds = Some(elapsed.as_secs_f64());
    }

    pub fn text(&self, is_ending_wanted: bool, lang: Language) -> String {
        let colours = self.populations.map(|[a, b]| format!(" (A {}, B {})", lang.number(a), lang.number(b)));
        let seconds = self.elapsed_seconds.unwrap_or(self.seconds);
        let rate = self.cell_updates_per_second * self.seconds / seconds.max(1e-9);
        let (seconds, rate) = (lang.decimal(seconds, 2), lang.decimal(rate / 1e9, 2));
        let engine = match (&self.adapter, self.engine) {
            (Some(name), _) => format!("GPU, {name}"),
            (None, EngineKind::Reference) => lang.text("cli-run-reference"),
            (None, EngineKind::Hashlife) => "CPU, HashLife".into(),
            (None, _) => format!("CPU, {}", instruction_sets()[0].0),
        };
        let rows = [
            ("cli-run-generation", Some(lang.number(self.generation))),
            ("cli-run-population", Some(lang.number(self.population) + &colours.unwrap_or_default())),
            ("cli-run-ending", is_ending_wanted.then(|| describe_ending(self.settled, lang))),
            ("cli-run-rule", Some(self.rule.clone())),
            ("cli-run-field", Some(describe_grid(self.grid, lang))),
            (
                "plane-box",
                self.x
                    .zip(self.y)
                    .filter(|_| self.population > 0)
                    .map(|(x, y)| format!("{x},{y},{},{}", self.width, self.height)),
            ),
            ("cli-run-seed", self.seed.map(|seed| seed.to_string())),
            ("cli-run-engine", Some(engine)),
            (
                "cli-run-time",
                (self.cell_updates_per_second > 0.0 && self.grid.is_bounded())
                    .then(|| tr!(lang, "cli-run-rate", seconds = seconds, rate = rate)),
            ),
        ];
        let lines =
            rows.into_iter().filter_map(|(key, value)| Some(format!("{:<12}{}", lang.text(key), value?)));
        lines.collect::<Vec<_>>().join("\n")
    }
}

fn describe_grid(grid: Grid, lang: Language) -> String {
    match Topology::of(grid) {
        Topology::Torus => tr!(lang, "cli-run-torus", size = grid),
        Topology::Wall => tr!(lang, "cli-run-walls", size = grid),
        twisted @ Topology::Twisted(_) => {
            format!("{grid}, {}", lang.text(&format!("plane-choice-{}", twisted.name())))
        }
        Topology::Plane => lang.text("plane-name"),
    }
}

fn describe_ending(settled: Option<Settled>, lang: Language) -> String {
    let Some(Settled { kind, since, period }) = settled else { return lang.text("cli-run-unsettled") };
    match kind {
        Ending::Extinct => tr!(lang, "cli-run-extinct", since = since),
        Ending::Full => tr!(lang, "cli-run-full", since = since),
        Ending::Still => tr!(lang, "cli-run-still", since = since),
        Ending::Cycle => tr!(lang, "cli-run-cycle", since = since, period = period),
        Ending::Stable => tr!(lang, "cli-run-stable", since, period),
        Ending::Growing => tr!(lang, "cli-run-growing", since, period),
    }
}
