//! Reads a pattern file beside the window.

use std::path::Path;

use super::Notice;
use crate::formats::{self, Document, Fault};
use crate::platform::{Raw, aside};
use crate::text::Worded;

/// `bytes` are those of the file at `path`.
pub async fn parse(path: &Path, bytes: Vec<u8>) -> Result<Document, Notice> {
    let read = aside((path.to_owned(), Raw(bytes)), |(path, bytes), _| {
        formats::read(&bytes.0).map_err(|error| Worded::of(Fault::Content(error).of(&path)))
    });
    read.await?.map_err(Notice::refused)
}
