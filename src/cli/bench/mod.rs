//! `vivarium bench`: measures the engines beside their peers. docs/performance.md has the method.

mod cases;
mod census;
mod check;
mod machine;
mod measure;
mod peers;
mod problem;
mod races;
mod row;
mod search;

use serde::Serialize;

use self::census::CensusTime;
use self::problem::Problem;
use self::races::Race;
use self::row::RateRow;
use self::search::SearchRate;
use super::console::{self, Failure};
use crate::gpu::{self, Adapters};
use crate::life::EngineError;
use crate::platform::instruction_sets;
use crate::text::{Describe, Language};

#[derive(Debug, clap::Args)]
pub struct Options {
    #[arg(long)]
    json: bool,
    #[arg(long)]
    quick: bool,
    #[arg(long, conflicts_with = "json")]
    report: bool,
}

/// The names of these fields are promised to scripts.
#[derive(Serialize)]
struct BenchReport {
    adapter: String,
    instruction_set: &'static str,
    whole_process: Vec<Race>,
    census: CensusTime,
    search: SearchRate,
    rows: Vec<RateRow>,
}

impl Options {
    pub fn run(self, lang: Language) -> Result<(), Failure> {
        let gpu = Adapters::headless().open()?;
        if !peers::has_golly() {
            console::note(lang, &lang.text("bench-no-golly"));
        }
        if self.report {
            return machine::report(&gpu, self.quick);
        }
        let (adapter, instruction_set) = (gpu.name(), instruction_sets()[0].0);
        let print = |text: String| if self.json { Ok(()) } else { console::print(&text) };
        if !self.quick {
            gpu::calibrate(&gpu)?;
        }
        print(Race::heading(lang))?;
        let mut whole_process = Vec::new();
        let census =
            races::run(self.quick, |race| print(race.text(lang)).map(|()| whole_process.push(race)))?;
        print(census.text(lang))?;
        let search = SearchRate::measure(self.quick)?;
        print(search.text(lang))?;
        let mut report =
            BenchReport { adapter, instruction_set, whole_process, census, search, rows: Vec::new() };
        print(RateRow::heading(&report.adapter, lang))?;
        for case in cases::all(self.quick) {
            match measure::measure(&gpu, &case, self.quick).map(|rates| RateRow::new(&case, rates)) {
                Ok(row) => print(row.text(lang)).map(|()| report.rows.push(row))?,
                Err(Problem::Engine(error @ EngineError::TooLarge { .. })) => {
                    console::note(lang, &error.describe(lang))
                }
                Err(problem) => {
                    return Err(Failure::from(problem).about(format!("{} {}", case.rule, case.grid)));
                }
            }
        }
        gpu.take_remarks().iter().for_each(|remark| console::note(lang, &remark.describe(lang)));
        if self.json { console::print_json(&report) } else { Ok(()) }
    }
}
