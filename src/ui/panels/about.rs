//! The author and the comments of the file that the field came from.

use egui::Ui;

use crate::text::{Describe, tr};
use crate::ui::controls::Controls;
use crate::ui::widgets::{broken_in_screen_order, heading, in_screen_order, note, paragraph};

pub fn about(ui: &mut Ui, controls: &mut Controls) {
    let (origin, lang) = (controls.app.sim().origin(), controls.lang);
    let Some(about) = origin.about() else { return note(ui, &lang.text("ui-about-nothing")) };
    heading(ui, &broken_in_screen_order(&origin.describe(lang)));
    if let Some(author) = &about.author {
        note(ui, &tr!(lang, "ui-author", author = in_screen_order(author)));
    }
    let lines: Vec<_> = about.prose().map(|line| broken_in_screen_order(&line)).collect();
    paragraph(ui, lines.join("\n").trim());
}
