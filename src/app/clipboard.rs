//! Patterns and recipes as text, to and from other programs.

use super::setup::within_family;
use super::{App, Notice, Request, Task};
use crate::formats::{self, Document, Note};
use crate::life::{Edge, EngineError, Grid, Region, Rule};

impl App {
    pub(super) fn copy_to_clipboard(&mut self, region: Region) -> Result<(), Notice> {
        let (rule, position) = (self.rule(), Some(region.corner - self.grid().origin()));
        let cells = self.engine.begin_reading(region);
        let write = move || {
            let document = Document { position, ..Document::of_pattern(cells.wait()?, rule) };
            Ok((formats::to_rle(&document), document.pattern.population()))
        };
        self.work_on_cells(region.size.cells(), Task::Copying, write, |app, (text, cells)| {
            app.requests.push(Request::SetClipboard(text));
            app.tell(Notice::Copied { cells });
            Ok(())
        })
    }

    pub(super) fn paste(&mut self, text: String) -> Result<(), Notice> {
        let (length, field, family) = (text.len() as u64, self.grid().size, self.rule().family);
        let read = move || {
            let mut document = formats::read(text.as_bytes()).map_err(Notice::NotPasted)?;
            // A few characters can span billions of cells, which must not be looked through.
            if !document.pattern.size().fits_in(field) {
                return Err(Notice::DoesNotFit { pattern: document.pattern.size(), field });
            }
            if let Some(kept) =
                within_family(&document.pattern, document.rule.map_or(family, |it| it.family), family)
            {
                document.pattern = kept;
                document.notes.push(Note::StatesDropped);
            }
            Ok(document)
        };
        self.work_on(length, Task::Loading, read, |app, document| {
            app.take_up(document.pattern, document.position.unwrap_or_default(), document.rule)?;
            app.remark(document.notes);
            Ok(())
        })
    }

    /// The command line that makes the field's soup, if it began as one that the present rule and edge allow.
    pub fn recipe(&self) -> Option<String> {
        let (soup, size) = self.history.now().origin.soup?;
        EngineError::check(Grid { size, ..self.grid() }, self.rule()).ok()?;
        let mut line = format!("vivarium --size {size} --random {} --seed {}", soup.density, soup.seed);
        if self.grid().edge == Edge::Wall {
            line += " --edge wall";
        }
        if self.rule() != Rule::LIFE {
            line += &format!(" --rule {}", self.rule());
        }
        Some(line)
    }

    pub(super) fn copy_recipe(&mut self) {
        if let Some(line) = self.recipe() {
            self.requests.push(Request::SetClipboard(line));
            self.tell(Notice::RecipeCopied);
        }
    }
}
