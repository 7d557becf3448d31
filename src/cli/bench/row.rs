//! The rates of one case, for scripts and for people.

use serde::Serialize;

use super::cases::{BenchCase, BenchStart};
use crate::life::{Edge, Size};
use crate::text::{Language, tr};

/// In cell updates per second. The names of these fields, and of those of a row, are promised to scripts.
#[derive(Default, Serialize)]
pub struct RateRange {
    /// The shader's.
    pub cell_updates_per_second: f64,
    pub cpu_cell_updates_per_second: f64,
    pub one_core_cell_updates_per_second: Option<f64>,
    pub baseline_cell_updates_per_second: Option<f64>,
    pub golly_cell_updates_per_second: Option<f64>,
    pub lifealg_cell_updates_per_second: Option<f64>,
}

#[derive(Serialize)]
pub struct RateRow {
    start: BenchStart,
    rule: String,
    width: u32,
    height: u32,
    edge: Edge,
    generations: u64,
    #[serde(flatten)]
    rates: RateRange,
}

impl RateRow {
    pub fn new(&BenchCase { start, rule, grid, generations, .. }: &BenchCase, rates: RateRange) -> Self {
        let Size { width, height } = grid.region().size();
        Self { start, rule: rule.to_string(), width, height, edge: grid.edge(), generations, rates }
    }

    pub fn heading(adapter: &str, lang: Language) -> String {
        let [start, rule, field, generations] =
            ["bench-start", "cli-run-rule", "cli-run-field", "cli-run-stepping"].map(|key| lang.text(key));
        let heads =
            line([start, rule, field, generations, "GPU".into(), "CPU".into()], &lang.text("bench-others"));
        format!("\n{}\n\n{heads}", tr!(lang, "bench-title", adapter))
    }

    pub fn text(&self, lang: Language) -> String {
        let billions = |rate: f64| lang.decimal(rate / 1e9, if rate < 1e9 { 3 } else { 1 });
        let (rates, [gpu, cpu]) =
            (&self.rates, [self.rates.cell_updates_per_second, self.rates.cpu_cell_updates_per_second]);
        let others = [
            ("Golly".to_owned(), rates.golly_cell_updates_per_second),
            ("lifealg".to_owned(), rates.lifealg_cell_updates_per_second),
            (lang.text("bench-one-core"), rates.one_core_cell_updates_per_second),
            (lang.text("bench-baseline"), rates.baseline_cell_updates_per_second),
        ];
        let others = others.into_iter().filter_map(|(name, rate)| {
            let lead = lang.decimal(gpu.max(cpu) / rate?, 1);
            Some(tr!(lang, "bench-peer", name, figure = billions(rate?), lead))
        });
        let edge = if self.edge == Edge::Torus { "cli-run-torus" } else { "cli-run-walls" };
        let size = Size::new(self.width, self.height);
        let size = if self.width == self.height { format!("{}²", self.width) } else { size.to_string() };
        let field = tr!(lang, edge, size);
        let (start, generations) = (self.start.text(lang), self.generations.to_string());
        let columns = [start, self.rule.clone(), field, generations, billions(gpu), billions(cpu)];
        line(columns, &others.collect::<Vec<_>>().join(", "))
    }
}

fn line([start, rule, field, generations, gpu, cpu]: [String; 6], others: &str) -> String {
    let line = format!("{start:<14}{rule:<13}{field:<16}{generations:>12} {gpu:>11} {cpu:>11}  {others}");
    line.trim_end().to_owned()
}

#[test]
fn rates_of_any_length_stay_apart() {
    for rate in ["1,001,449.7", "100,001,449.7"] {
        let columns = ["acorn", "B3/S23", "torus", "1024", rate, rate];
        assert!(line(columns.map(String::from), "").split_whitespace().eq(columns));
    }
}
