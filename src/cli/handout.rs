//! `vivarium handout --output FILE.pdf [--topic life|nim] [--worksheet [--solutions] [--seed N]]`

use std::path::PathBuf;

use super::console::Failure;
use crate::export::handout::{self, Paper, Printout, Topic};
use crate::formats;
use crate::text::{Language, tr};

/// Not a fresh one, so that solutions which are asked for later belong to the sheet already handed out.
const FIRST_SEED: u64 = 1;

#[derive(Debug, clap::Args)]
pub struct Options {
    #[arg(short, long, value_name = "FILE.pdf")]
    output: PathBuf,
    #[arg(long, ignore_case = true)]
    paper: Option<Paper>,
    #[arg(long, ignore_case = true)]
    topic: Option<Topic>,
    #[arg(long)]
    worksheet: bool,
    #[arg(long, requires = "worksheet")]
    solutions: bool,
    // Named apart from a random field's seed, whose help it would get.
    #[arg(long = "seed", value_name = "N", requires = "worksheet")]
    number: Option<u64>,
}

impl Options {
    pub fn run(self, lang: Language) -> Result<(), Failure> {
        // Another extension is probably a mistake, and could overwrite a pattern file.
        if self.output.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("pdf")) {
            let file = self.output.display().to_string();
            return Err(Failure::new(move |lang| tr!(lang, "handout-not-pdf", file)));
        }
        let paper = self.paper.unwrap_or_else(Paper::system);
        let (topic, seed) = (self.topic.unwrap_or_default(), self.number.unwrap_or(FIRST_SEED));
        let worksheet = Printout::Worksheet { topic, seed, has_solutions: self.solutions };
        let pdf =
            handout::pdf(if self.worksheet { worksheet } else { Printout::Handout(topic) }, paper, lang);
        Ok(formats::write_whole(&self.output, |writer| writer.write_all(&pdf))?)
    }
}
