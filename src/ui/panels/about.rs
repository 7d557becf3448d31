//! The author and the comments of the file that the field came from.

use egui::Ui;

use crate::text::{Describe, tr};
use crate::ui::controls::Controls;
use crate::ui::widgets::{heading, note, paragraph};

pub fn about(ui: &mut Ui, controls: &mut Controls) {
    let (origin, lang) = (controls.app.sim().origin(), controls.lang);
    let Some(about) = origin.about() else { return note(ui, &lang.text("ui-about-nothing")) };
    heading(ui, &origin.describe(lang));
    if let Some(author) = &about.author {
        note(ui, &tr!(lang, "ui-author", author = author));
    }
    paragraph(ui, about.prose().collect::<Vec<_>>().join("\n").trim());
}
