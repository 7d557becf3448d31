//! Times other programs, where they are installed.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::formats::{self, Document};
use crate::life::{Family, Neighbourhood, Pattern, Rule, Size};

/// How long a command takes from its start to its exit, and what it prints. `None` if it fails.
pub fn time_command(command: &mut Command) -> Option<(Duration, Vec<u8>)> {
    let start = Instant::now();
    let output = command.stdin(Stdio::null()).stderr(Stdio::null()).output().ok()?;
    output.status.success().then(|| (start.elapsed(), output.stdout))
}

pub fn has_golly() -> bool {
    Command::new("bgolly").stdin(Stdio::null()).output().is_ok()
}

/// Golly's whole process for a file, on its unbounded plane, which is its best case.
pub fn golly_process(file: &Path, rule: Rule, generations: u64) -> Option<Duration> {
    let algorithm = match (rule.family, rule.neighbourhood) {
        _ if rule.range().is_some() => "Larger than Life",
        (Family::Table(_), _) => "RuleLoader",
        (Family::TwoColour, _) | (_, Neighbourhood::Triangular) => return None,
        (Family::TwoState, _) => "QuickLife",
        (Family::Generations(_), _) => "Generations",
    };
    let count = generations.to_string();
    // One step of the whole length spares it from counting the population in between.
    let flags = ["-q", "-q", "-a", algorithm, "-m", &count, "-i", &count];
    Some(
        time_command(Command::new("bgolly").args(flags).args(["-s", "/usr/share/golly/Rules/"]).arg(file))?.0,
    )
}

/// The same less the time for loading the cells.
pub fn golly_stepping(cells: Pattern, rule: Rule, generations: u64) -> Option<Duration> {
    let folder = tempfile::tempdir().ok()?;
    let file = folder.path().join("start.rle");
    formats::save(&file, &Document::of_pattern(&cells, rule)).ok()?;
    let loading = golly_process(&file, rule, 0)?;
    Some(golly_process(&file, rule, generations)?.saturating_sub(loading).max(Duration::from_millis(1)))
}

/// The time that lifealg's `avx23` reports for a soup of its own, on one core.
pub fn lifealg_stepping(size: Size, generations: u64) -> Option<Duration> {
    let flags = format!("-w {} -h {} -m {generations} -r avx23", size.width, size.height);
    let (_, output) = time_command(Command::new("lifealgo").args(flags.split(' ')))?;
    let output = String::from_utf8_lossy(&output);
    let rate: f64 = output.split_whitespace().skip_while(|&word| word != "cgps").nth(1)?.parse().ok()?;
    Duration::try_from_secs_f64((size.cells() * generations) as f64 / rate).ok()
}

pub fn median(mut times: Vec<Duration>) -> Option<Duration> {
    times.sort();
    times.get(times.len() / 2).copied()
}
