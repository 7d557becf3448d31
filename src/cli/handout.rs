//! `vivarium handout --output FILE.pdf`

use std::path::PathBuf;

use super::console::Failure;
use crate::export::handout::{self, Paper};
use crate::formats;
use crate::text::{Language, tr};

#[derive(Debug, clap::Args)]
pub struct Options {
    #[arg(short, long, value_name = "FILE.pdf")]
    output: PathBuf,
    #[arg(long, ignore_case = true)]
    paper: Option<Paper>,
}

impl Options {
    pub fn run(self, lang: Language) -> Result<(), Failure> {
        // Another extension is probably a mistake, and could overwrite a pattern file.
        if self.output.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("pdf")) {
            let file = self.output.display().to_string();
            return Err(Failure::new(move |lang| tr!(lang, "handout-not-pdf", file)));
        }
        let paper = self.paper.unwrap_or_else(Paper::system);
        Ok(formats::write_whole(&self.output, |writer| writer.write_all(&handout::pdf(paper, lang)))?)
    }
}
