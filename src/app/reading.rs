//! Reads patterns and rule files beside the window.

use std::path::Path;
use std::sync::Arc;

use super::{Notice, obstacle, removal};
use crate::formats::{self, Cause, Document, Fallback, Fault, rule_file};
use crate::life::{Rule, RuleError};
use crate::platform::{Raw, aside, files};
use crate::text::Worded;

/// `bytes` are those of the file at `path`.
pub async fn parse(path: &Path, bytes: Vec<u8>) -> Result<Document, Notice> {
    read(Some(path), bytes, None).await?.map_err(Notice::refused)
}

/// The text may name the field's `rule`, whose file need not be anywhere.
pub async fn parse_pasted(text: String, rule: Rule) -> Result<Document, Notice> {
    read(None, text.into_bytes(), Some(rule)).await?.map_err(|error| Notice::NotPasted(Arc::new(error)))
}

/// A page's worker sees no files, so it hands the bytes back if they need a rule file.
async fn read(
    path: Option<&Path>,
    mut bytes: Vec<u8>,
    mut table: Option<Rule>,
) -> Result<Result<Document, Worded>, Notice> {
    loop {
        let read = aside((path.map(Path::to_owned), Raw(bytes), table), |(path, bytes, table), _| {
            formats::read_for(&bytes.0, Fallback { table, ..Fallback::default() }).map_err(|error| {
                let missing = error.missing_rule().map(|name| (name.to_owned(), bytes));
                let words = match path {
                    Some(path) => Worded::of(Fault::Content(error).of(&path)),
                    None => Worded::of(error),
                };
                (words, missing)
            })
        });
        let (words, name) = match read.await? {
            Err((words, Some((name, unread)))) => {
                bytes = unread.0;
                (words, name)
            }
            result => return Ok(result.map_err(|(words, _)| words)),
        };
        match rule_file::find_rule(&name, &formats::rule_folders(path, &[])).map_err(Notice::refused)? {
            found if found.is_none() || found == table => return Ok(Err(words)),
            found => table = found,
        }
    }
}

/// The rule of this name in the user's folder of rules.
pub fn own_rule(name: &str) -> Result<Rule, Notice> {
    let found = rule_file::find_rule(name, &formats::rule_folders(None, &[])).map_err(Notice::refused)?;
    found.ok_or_else(|| Notice::refused(Cause::of_rule(name, RuleError::Unknown(name.into()))))
}

/// Puts a rule file into `folder`, where patterns find it. Another of its name gets a number.
pub fn keep_rule(rule: Rule, folder: &Path) -> Result<(), Notice> {
    let Some((name, source)) = rule.table().and_then(|table| Some((&table.name, table.source.as_ref()?)))
    else {
        return Ok(());
    };
    if rule_file::find_rule(name, &[folder.into()]).is_ok_and(|kept| kept == Some(rule)) {
        return Ok(());
    }
    let path = folder.join(format!("{name}.rule"));
    if files::exists(&path) {
        files::rename(&path, removal::unused(&path))
            .map_err(|error| Notice::refused(Fault::Write(error).of(&path)))?;
    }
    obstacle::write(&path, source).map_err(Notice::refused)
}

#[test]
fn a_rule_that_is_kept_replaces_no_other() {
    let table = |result| {
        format!("@RULE Own\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n010{result}\n")
    };
    let (folder, rules) =
        (tempfile::tempdir().unwrap(), [1, 2].map(|it| rule_file::read(&table(it), None).unwrap()));
    assert!([0, 0, 1].into_iter().all(|index| keep_rule(rules[index], folder.path()).is_ok()));
    assert_eq!(
        ["Own-2.rule", "Own.rule"].map(|name| files::read_to_string(folder.path().join(name)).unwrap()),
        [1, 2].map(table)
    );
    assert_eq!(files::list(folder.path()).len(), 2);
}
