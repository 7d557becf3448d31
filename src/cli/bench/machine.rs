//! `bench --report`: one table about a machine, in Markdown and in English, for the manual or a bug report.

use std::time::{Duration, Instant};

use super::{cases, measure, races};
use crate::app::Settings;
use crate::cli::check::CheckReport;
use crate::cli::console::{self, Failure};
use crate::gpu::{self, Gpu};
use crate::life::{EngineError, Size};
use crate::platform::instruction_sets;
use crate::text::Language;
use crate::window::offscreen::{Clock, Offscreen};

const WINDOW_SIZES: [Size; 4] =
    [Size::new(160, 90), Size::square(4096), Size::square(16384), Size::square(65536)];
/// A field is left out if a generation of it would take longer.
const SLOWEST_GENERATION_SECONDS: f64 = 0.02;

struct RealClock;

impl Clock for RealClock {
    fn now(&self) -> Instant {
        Instant::now()
    }

    fn sleep_until(&self, time: Instant) {
        std::thread::sleep(time.saturating_duration_since(Instant::now()));
    }

    /// A display would not let frames pile up either. A lost device shows in the next turn.
    fn present(&self, gpu: &Gpu) {
        if gpu.drawing().gathers_apart {
            _ = gpu.fence().wait();
        }
    }
}

fn row(what: impl std::fmt::Display, result: impl std::fmt::Display) -> Result<(), Failure> {
    console::print(&format!("| {what} | {result} |"))
}

fn rate(cell_updates_per_second: f64) -> String {
    format!("{}·10⁹ updates/s", Language::En.decimal(cell_updates_per_second / 1e9, 1))
}

pub fn report(gpu: &Gpu, quick: bool) -> Result<(), Failure> {
    let (info, cores) = (gpu.adapter.get_info(), std::thread::available_parallelism().map_or(1, usize::from));
    console::print(&format!(
        "| Vivarium {} on {} | Result |\n|---|---|",
        env!("CARGO_PKG_VERSION"),
        std::env::consts::OS
    ))?;
    row(
        "Adapter",
        format!("{}, {}, {} {}", info.name, info.backend, info.driver, info.driver_info).replace('|', "/"),
    )?;
    row("CPU", format!("{cores} threads, {}", instruction_sets()[0].0))?;
    let CheckReport { cases, failed, .. } = CheckReport::of(gpu, if quick { 3 } else { usize::MAX })?;
    failed.iter().try_for_each(|case| row("Wrong cells", case))?;
    row("Check", format!("{} of {cases} cases right", cases - failed.len()))?;
    if !failed.is_empty() {
        return Err(EngineError::WrongCells { adapter: info.name }.into());
    }
    if !quick {
        gpu::calibrate(gpu)?;
        gpu::shape_rates(gpu)?
            .into_iter()
            .try_for_each(|(shape, it)| row(format!("Stepping, shape {shape}"), rate(it)))?;
    }
    let headline = cases::BenchCase { golly_generations: None, is_headline: false, ..cases::all(quick)[0] };
    let rates = measure::measure(gpu, &headline, quick)?;
    row(format!("Stepping {}, shader", headline.grid), rate(rates.cell_updates_per_second))?;
    row(format!("Stepping {}, CPU", headline.grid), rate(rates.cpu_cell_updates_per_second))?;
    races::run(quick, |race| row(race.title(), race.result()))?;
    let is_feasible = |size: &&Size| {
        size.cells() as f64 / rates.cell_updates_per_second < SLOWEST_GENERATION_SECONDS
            && size.cells() <= gpu.largest_field().cells()
    };
    for &size in WINDOW_SIZES[..if quick { 1 } else { WINDOW_SIZES.len() }].iter().filter(is_feasible) {
        let mut window = Offscreen::new(gpu, size, Settings::default(), RealClock)?;
        let time = Duration::from_secs(if quick { 1 } else { 4 });
        let pace = window.run_for(time).and_then(|_| window.run_for(time))?;
        let result =
            format!("{:.1} pictures/s, {}", pace.pictures, rate(pace.generations * size.cells() as f64));
        row(format!("Window of 1920x1080, {size} at top speed"), result)?;
    }
    Ok(())
}
