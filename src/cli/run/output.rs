//! What `--output` writes.

use std::io::{self, BufWriter, Seek};
use std::path::Path;

use super::progress::ProgressLine;
use crate::cli::console::{self, Failure};
use crate::export::{self, Encoder, Timelapse};
use crate::formats::{self, Document, Fault, Format};
use crate::life::Engine;
use crate::platform::files;
use crate::setup::{Content, Setup};
use crate::text::{Describe, Language};
use crate::view::Look;

/// A GIF counts in hundredths of a second.
const FRAMES_PER_SECOND: f64 = 100.0 / 7.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum OutputKind {
    Cells,
    Picture,
    Animation,
    Table,
}

pub struct Output<'a> {
    path: &'a Path,
    kind: OutputKind,
}

impl<'a> Output<'a> {
    /// Refuses before the run what could not be written after it.
    pub fn prepare(path: &'a Path, setup: &Setup) -> Result<Self, Failure> {
        let kind = match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "png" => OutputKind::Picture,
            "gif" => OutputKind::Animation,
            "csv" => OutputKind::Table,
            _ => {
                let format = Format::of(path, setup.rule).map_err(|error| match error.fault {
                    Fault::Extension => {
                        Failure::new(|lang| lang.text("cli-run-extension")).about(path.display().to_string())
                    }
                    _ => error.into(),
                })?;
                if let Content::Soup(_, size) = setup.content {
                    format.check_filled(size).map_err(|fault| fault.of(path))?;
                }
                OutputKind::Cells
            }
        };
        formats::check_writable(path)?;
        Ok(Self { path, kind })
    }

    pub fn shows_ages(&self) -> bool {
        matches!(self.kind, OutputKind::Picture | OutputKind::Animation)
    }

    /// A film or a curve comes from a second run, so that the first is fast and finds the end.
    pub fn replays_the_run(&self) -> bool {
        matches!(self.kind, OutputKind::Animation | OutputKind::Table)
    }

    pub fn write(&self, engine: &mut dyn Engine, setup: &Setup, lang: Language) -> Result<(), Failure> {
        let generations = engine.generation() - setup.generation;
        let look = Look::default();
        let progress = ProgressLine::new(Some(generations), "cli-run-recording", lang);
        if self.replays_the_run() {
            setup.apply(engine)?;
        }
        match self.kind {
            OutputKind::Cells => self.write_cells(engine, setup, lang),
            OutputKind::Table => self.write_table(engine, generations, &progress, lang),
            OutputKind::Picture => {
                let bytes = export::field_png(engine, look)?;
                Ok(formats::write_whole(self.path, |out| out.write_all(&bytes))?)
            }
            OutputKind::Animation => {
                let encoder = Encoder::new(self.path, FRAMES_PER_SECOND)?;
                let show = |share| progress.show((share * generations as f64) as u64);
                Ok(Timelapse { look, generations }.record(engine, encoder, show)?)
            }
        }
    }

    fn write_cells(&self, engine: &mut dyn Engine, setup: &Setup, lang: Language) -> Result<(), Failure> {
        let cells = engine.cells()?;
        let mut document = Document::of_field(&cells, setup.grid, setup.rule, engine.generation());
        document.name = setup.name.clone().or_else(|| setup.entry.map(|entry| entry.name(lang)));
        document.about = setup.origin().record();
        for note in formats::save(self.path, &document)? {
            console::note(lang, &format!("{}: {}", self.path.display(), note.describe(lang)));
        }
        Ok(())
    }

    fn write_table(
        &self,
        engine: &mut dyn Engine,
        generations: u64,
        bar: &ProgressLine,
        lang: Language,
    ) -> Result<(), Failure> {
        // The rows wait in a file without a name, so that Ctrl+C during a long run leaves nothing behind.
        let unwritable = |error| Fault::Write(error).of(self.path);
        let mut rows = BufWriter::new(files::nameless_beside(self.path).map_err(unwritable)?);
        let (family, mut failure) = (engine.rule().family, None);
        let counts = (0..=generations).map_while(|done| {
            bar.show(done);
            let count = engine.advance(done.min(1)).and_then(|()| engine.count());
            count.map_err(|error| failure = Some(error)).ok()
        });
        export::population_csv(&mut rows, family, counts, lang)
            .and_then(|()| rows.rewind())
            .map_err(unwritable)?;
        failure.map_or(Ok(()), Err)?;
        Ok(formats::write_whole(self.path, |out| io::copy(rows.get_mut(), out).map(drop))?)
    }
}
