//! Hands out the selection, the find, and the way to the field as it is now.

use super::{App, Parts, Which};
use crate::app::files::{Done, read_selection};
use crate::app::guide::Find;
use crate::app::link::Sight;
use crate::app::recipe::{leading_to, link_line, recipe};
use crate::app::session::Session;
use crate::app::{Notice, Question, collection};
use crate::census::{self, Identity};
use crate::formats::Document;
use crate::platform::aside;
use crate::text::Language;

/// No larger object has a name, and the question would have to wait for the attempt.
const MOST_NAMED_CELLS: u128 = 150;

type Reading = std::pin::Pin<Box<dyn Future<Output = Result<Document, Notice>> + Send>>;

/// The selected cells, or else the object that is outlined.
pub fn outlined(session: &mut Session, lang: Language) -> Result<Reading, Notice> {
    if let Some(region) = session.editor().selection() {
        return Ok(Box::pin(read_selection(session.sim_mut(), region)));
    }
    let find = session.guide().finder().find();
    let (find, object) = find.zip(find.and_then(Find::object)).ok_or(Notice::NothingSelected)?;
    let document = Document::of_pattern(find.cells(), session.sim().rule());
    let document = Document {
        name: Some(object.species.name(lang).unwrap_or(object.species.apgcode().into())),
        ..document
    };
    Ok(Box::pin(async { Ok(document) }))
}

/// Asks under which name to keep these cells, and proposes their own if they have one.
pub async fn ask_for_name(cells: Reading, lang: Language) -> Result<Done, Notice> {
    let mut document = cells.await?;
    collection::check(&document)?;
    if document.name.is_none() && document.cells.population() <= MOST_NAMED_CELLS {
        let order = (document.cells.pattern(), document.rule.unwrap_or_default());
        let species = aside(order, |(cells, rule), _| match census::identify_whole(&cells, rule) {
            Ok(Identity::Object(object)) => Some(object.species),
            _ => None,
        });
        document.name = species.await?.and_then(|species| species.name(lang));
    }
    Ok(Done::Ask(Question::Keep(document.into())))
}

impl App {
    /// Copies a link to the find, or without the address of a `page` a command line.
    pub(super) fn share_find(&mut self, which: Which, page: Option<String>) -> Result<(), Notice> {
        let soup_line = self.soup_line();
        let Parts { session, files, .. } = self.parts(which);
        let find = session.guide().finder().find();
        let sight =
            find.and_then(|find| Sight::of_find(find, session.sim())).ok_or(Notice::NothingSelected)?;
        let line =
            recipe(session.sim()).or(soup_line).map(|line| leading_to(line, session.sim(), Some(sight.view)));
        match (page, line) {
            (Some(page), _) => files.make_link(None, sight, session, move |keys| {
                Done::Copied(format!("{page}#{keys}"), Notice::LinkCopied)
            }),
            (None, Some(line)) => self.copy_text(line, Notice::RecipeCopied),
            (None, None) => files
                .make_link(None, sight, session, |keys| Done::Copied(link_line(&keys), Notice::RecipeCopied)),
        }
        Ok(())
    }
}
