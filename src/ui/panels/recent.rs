//! The list of recent work.

use egui::Ui;

use super::stored_row::{Picture, StoredRow};
use crate::app::{FileCommand, Preview, RecentWork};
use crate::text::{Describe, tr};
use crate::ui::controls::Controls;
use crate::ui::widgets::{Button, note, paragraph, problem};

pub fn recent(ui: &mut Ui, controls: &mut Controls) {
    let (lists, lang) = (controls.app.lists(), controls.lang);
    note(ui, &lang.text("recent-note"));
    match lists.map_or(Some(&[][..]), |lists| lists.recent()) {
        None => paragraph(ui, &lang.text("app-loading")),
        Some([]) => paragraph(ui, &lang.text("recent-none")),
        Some(recent) => recent.iter().for_each(|work| row(ui, controls, work)),
    }
    if lists.is_some_and(|lists| lists.has_older()) {
        controls.grid(ui, 1, [(Button::new(lang.text("recent-older")), FileCommand::ListOlderWork)]);
    }
    // It is below the rows, which would otherwise move when it goes.
    if let Some(loss) = controls.app.loss() {
        problem(ui, &loss.describe(lang));
    }
}

fn row(ui: &mut Ui, controls: &mut Controls, work: &RecentWork) {
    let (lang, latest) = (controls.lang, work.latest.as_ref());
    let name = latest.and_then(|it| it.name.clone()).unwrap_or_else(|| lang.text("app-title-drawing"));
    let time = work
        .time()
        .map(|[year, month, day, hour, minute]| tr!(lang, "recent-time", year, month, day, hour, minute));
    let generation = latest.map(|it| tr!(lang, "recent-generation", generation = it.generation));
    let state = if work.is_drawn { generation } else { Some(lang.text("recent-viewed")) };
    let pictures = work.start.iter().chain(latest).map(picture).collect();
    let row =
        StoredRow { file: &work.file, name: &name, lines: time.into_iter().chain(state).collect(), pictures };
    if row.show(ui, controls, FileCommand::ChangeRecent) {
        controls.send(FileCommand::OpenRecent(work.file.home.clone()));
    }
}

fn picture(preview: &Preview) -> Picture<'_> {
    Picture { key: format!("recent {}", preview.check), cells: &preview.picture, rule: preview.rule }
}
