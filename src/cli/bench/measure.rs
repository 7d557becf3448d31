//! Times the stepping of one case.

use std::time::{Duration, Instant};

use super::cases::{BenchCase, BenchStart, SOUP};
use super::check::Windows;
use super::peers::{self, median};
use super::problem::Problem;
use super::row::RateRange;
use crate::cpu::VectorEngine;
use crate::gpu::{Baseline, Gpu, GpuEngine};
use crate::library::lesson;
use crate::life::{Blend, Engine, EngineError, Pattern, Point};

/// The last generations of each run, which the reference repeats. They pass through every kernel.
const CHECKED_GENERATIONS: u64 = 64;
const BASELINE_GENERATIONS: u64 = 4;
/// A soup settles in a few times the length of a case.
const SETTLING_FACTOR: u64 = 8;
/// Runs are repeated until they have taken this long, or there are this many.
const ENOUGH: (Duration, usize) = (Duration::from_secs(3), 5);
const TURNS_ON_ONE_CORE: usize = 11;

pub fn measure(gpu: &Gpu, case: &BenchCase, quick: bool) -> Result<RateRange, Problem> {
    let mut engine = GpuEngine::new(gpu, case.grid, case.rule)?;
    engine.prepare(case.generations)?;
    let seams: Vec<Point> = engine.tiles().map(|(tile, _)| tile.corner).collect();
    let mut on_cpu = VectorEngine::without_ages(case.grid, case.rule)?;
    let mut rates = RateRange {
        cell_updates_per_second: median_rate(&mut engine, case, &seams, quick)?,
        cpu_cell_updates_per_second: median_rate(&mut on_cpu, case, &seams, quick)?,
        ..RateRange::default()
    };
    if case.is_headline
        && let Ok(one_core) = rayon::ThreadPoolBuilder::new().num_threads(1).build()
    {
        let (mut ours, mut lifealg) = (Vec::new(), Vec::new());
        // They take turns, since a machine's speed changes from second to second.
        for _ in 0..if quick { 1 } else { TURNS_ON_ONE_CORE } {
            populate(&mut on_cpu, case)?;
            ours.push(one_core.install(|| timed_run(&mut on_cpu, case.generations, &seams))?);
            lifealg.extend(peers::lifealg_stepping(case.grid.region().size(), case.generations));
        }
        [rates.one_core_cell_updates_per_second, rates.lifealg_cell_updates_per_second] =
            [ours, lifealg].map(|times| median(times).map(|time| rate(case, case.generations, time)));
    }
    if let Some(generations) = case.golly_generations {
        populate(&mut engine, case)?;
        let cells = engine.read(case.grid.region())?;
        if case.is_headline {
            let time = time_baseline(&mut engine, &cells)?;
            rates.baseline_cell_updates_per_second = Some(rate(case, BASELINE_GENERATIONS, time));
        }
        let time = peers::golly_stepping(cells, case.rule, generations);
        rates.golly_cell_updates_per_second = time.map(|time| rate(case, generations, time));
    }
    Ok(rates)
}

fn rate(case: &BenchCase, generations: u64, time: Duration) -> f64 {
    (case.grid.region().cells() * generations) as f64 / time.as_secs_f64()
}

fn median_rate(
    engine: &mut dyn Engine,
    case: &BenchCase,
    seams: &[Point],
    quick: bool,
) -> Result<f64, Problem> {
    let mut times = Vec::new();
    while times.is_empty() || !quick && times.iter().sum::<Duration>() < ENOUGH.0 && times.len() < ENOUGH.1 {
        populate(engine, case)?;
        times.push(timed_run(engine, case.generations, seams)?);
    }
    Ok(rate(case, case.generations, median(times).unwrap_or_default()))
}

fn populate(engine: &mut dyn Engine, case: &BenchCase) -> Result<(), EngineError> {
    match case.start {
        BenchStart::YoungSoup => {
            engine.set_generation(0);
            engine.fill(SOUP, case.grid.region().size())
        }
        BenchStart::Acorn => {
            engine.reset(case.grid, case.rule)?;
            // A field that was just cleared counts as used until passes have found it empty.
            engine.advance(CHECKED_GENERATIONS)?;
            engine.stamp(&lesson::entry("acorn").pattern(), Point::ZERO, Blend::Over)
        }
        BenchStart::SettledSoup | BenchStart::SettledOnPlane => {
            let mut settling = VectorEngine::new(case.grid, case.rule)?;
            settling.fill(SOUP, case.grid.region().size())?;
            settling.advance(SETTLING_FACTOR * case.generations)?;
            engine.restore(&settling.checkpoint()?)
        }
    }
}

/// The time for `generations`, of which the last are checked while the clock stands still.
fn timed_run(engine: &mut dyn Engine, generations: u64, seams: &[Point]) -> Result<Duration, Problem> {
    let timed = |engine: &mut dyn Engine, generations: u64| {
        engine.finish()?;
        let start = Instant::now();
        engine.advance(generations).and_then(|()| engine.finish()).map(|()| start.elapsed())
    };
    let first_part = timed(engine, generations - CHECKED_GENERATIONS)?;
    let windows = Windows::take(engine, seams, CHECKED_GENERATIONS)?;
    let second_part = timed(engine, CHECKED_GENERATIONS)?;
    windows.compare(engine)?;
    Ok(first_part + second_part)
}

/// `engine` holds `cells`, and serves to check the result.
fn time_baseline(engine: &mut GpuEngine, cells: &Pattern) -> Result<Duration, Problem> {
    let mut baseline = Baseline::new(engine.gpu(), cells);
    // The first generations pay for compiling, and for touching the memory.
    baseline.advance(2)?;
    let start = Instant::now();
    baseline.advance(BASELINE_GENERATIONS)?;
    let time = start.elapsed();
    engine.advance(2 + BASELINE_GENERATIONS)?;
    if baseline.read()? == engine.read(engine.grid().region())? { Ok(time) } else { Err(Problem::WrongCells) }
}
