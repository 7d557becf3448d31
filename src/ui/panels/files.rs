//! Opening, saving and exporting.

use egui::Ui;

use crate::app::{FileCommand, FileJob, Panel, UiCommand};
use crate::export::handout::Topic;
use crate::ui::controls::Controls;
use crate::ui::icons;
use crate::ui::widgets::{Button, heading, note};

pub fn files(ui: &mut Ui, controls: &mut Controls) {
    let lang = controls.lang;
    let file = |(icon, key, job)| (Button::new(lang.text(key)).icon(icon), FileCommand::ChooseFile(job));
    let jobs = [(icons::FILES, "ui-open", FileJob::Open), (icons::SAVE, "ui-save", FileJob::Save)];
    controls.grid(ui, 2, jobs.map(file));
    note(ui, &lang.text("ui-files-note"));
    let recent = Button::new(lang.text("recent-title")).icon(icons::HISTORY);
    controls.grid(ui, 1, [(recent, UiCommand::OpenPanel(Panel::Recent))]);

    heading(ui, &lang.text("ui-export"));
    let exports = [
        (icons::PICTURE, "ui-export-field", FileJob::FieldPicture),
        (icons::CAMERA, "ui-export-view", FileJob::ViewPicture),
        (icons::ANIMATION, "ui-export-animation", FileJob::Animation),
        (icons::TABLE, "ui-export-table", FileJob::PopulationTable),
        (icons::PRINT, "ui-export-handout", FileJob::Handout),
        (icons::DRAW, "worksheet-life", FileJob::Worksheet(Topic::Life)),
        (icons::NIM, "worksheet-nim", FileJob::Worksheet(Topic::Nim)),
    ];
    controls.grid(
        ui,
        3,
        exports.map(|(icon, key, job)| (Button::stacked(icon, lang.text(key)), FileCommand::ChooseFile(job))),
    );

    other_ways(ui, controls);
}

#[cfg(not(target_family = "wasm"))]
fn other_ways(ui: &mut Ui, controls: &mut Controls) {
    let lang = controls.lang;
    heading(ui, &lang.text("ui-type-path"));
    let typed = [("ui-type-open", FileJob::Open), ("ui-type-save", FileJob::Save)];
    controls.grid(ui, 2, typed.map(|(key, job)| (Button::new(lang.text(key)), FileCommand::TypePath(job))));
}

/// A page has no paths, but the name of a download chooses its format. And a browser may delete what the page has stored.
#[cfg(target_family = "wasm")]
fn other_ways(ui: &mut Ui, controls: &mut Controls) {
    let lang = controls.lang;
    heading(ui, &lang.text("ui-download"));
    let ways = [
        ("ui-download-named", FileCommand::TypePath(FileJob::Save)),
        ("ui-download-stored", FileCommand::DownloadStored),
    ];
    controls.grid(ui, 2, ways.map(|(key, command)| (Button::new(lang.text(key)), command)));
}
