//! The user's own patterns, at the top of the library's.

use egui::Ui;

use super::stored_row::{Picture, StoredRow};
use crate::app::{EditCommand, FileCommand, OwnPattern};
use crate::ui::controls::Controls;
use crate::ui::widgets::heading;

/// Shows those whose names hold `query`, and tells whether there are any.
pub fn own_patterns(ui: &mut Ui, controls: &mut Controls, query: &str) -> bool {
    let (Some(all), lang, query) =
        (controls.app.lists().map(|it| it.own_patterns()), controls.lang, query.trim().to_lowercase())
    else {
        return false;
    };
    let found: Vec<_> = all.iter().filter(|own| own.name.to_lowercase().contains(&query)).collect();
    if !found.is_empty() {
        heading(ui, &lang.text("ui-own-patterns"));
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
