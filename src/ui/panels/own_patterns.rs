//! The user's own patterns, at the top of the library's.

use egui::Ui;

use super::stored_row::{Picture, StoredRow};
use crate::app::{EditCommand, FileCommand, OwnPattern};
use crate::text::tr;
use crate::ui::controls::Controls;
use crate::ui::widgets::{Button, entry, heading};

/// Shows those whose names hold `query`, and tells whether there are any. `name` is what was typed for a new one.
pub fn own_patterns(ui: &mut Ui, controls: &mut Controls, query: &str, name: &mut String) -> bool {
    let (Some(all), lang, query) =
        (controls.app.lists().map(|it| it.own_patterns()), controls.lang, query.trim().to_lowercase())
    else {
        return false;
    };
    let found: Vec<_> = all.iter().filter(|own| own.name.to_lowercase().contains(&query)).collect();
    let has_selection = controls.app.editor().selection().is_some();
    if has_selection || !found.is_empty() {
        heading(ui, &lang.text("ui-own-patterns"));
    }
    let unnamed = tr!(lang, "ui-own-pattern-number", number = all.len() + 1);
    let keep = Button::new(lang.text("ui-keep-selection")).primary();
    if has_selection && entry(ui, &lang.text("ui-own-pattern-name"), &unnamed, name, keep) {
        let typed = Some(std::mem::take(name)).filter(|name| !name.trim().is_empty());
        controls.send(FileCommand::KeepSelection(typed.unwrap_or(unnamed)));
    }
    found.iter().for_each(|own| row(ui, controls, own));
    !found.is_empty()
}

/// Pressing the row takes the pattern up as a ghost.
fn row(ui: &mut Ui, controls: &mut Controls, own: &OwnPattern) {
    // A new pattern may take the file name of one that was removed, so the picture goes by the cells.
    let pictures = vec![Picture { key: own.text.clone(), cells: &own.pattern, rule: own.rule }];
    let row = StoredRow { file: &own.file, name: &own.name, lines: Vec::new(), pictures };
    if row.show(ui, controls, FileCommand::ChangeOwnPatterns) {
        controls.send(EditCommand::Paste(own.text.clone()));
    }
}
