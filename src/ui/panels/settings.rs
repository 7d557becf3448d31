//! Language, text size and fullscreen.

use egui::Ui;

use crate::app::UiCommand;
use crate::text::tr;
use crate::ui::controls::Controls;
use crate::ui::icons;
use crate::ui::widgets::{Button, heading, segmented, switch};

const TEXT_SCALES: [f32; 4] = [0.85, 1.0, 1.25, 1.5];

pub fn settings(ui: &mut Ui, controls: &mut Controls) {
    let lang = controls.lang;
    let languages: Vec<_> = controls.languages().map(|lang| (lang, lang.text("ui-language-name"))).collect();
    controls.settings(|settings| {
        heading(ui, &lang.text("ui-language"));
        segmented(ui, &mut settings.language, &languages);
        if lang.is_german() {
            switch(ui, &lang.text("ui-du"), &mut settings.du);
        }
        heading(ui, &lang.text("ui-text-size"));
        let scales = TEXT_SCALES
            .map(|scale| (scale, tr!(lang, "ui-percent", percent = (scale * 100.0).round() as u32)));
        segmented(ui, &mut settings.text_scale, &scales);
    });
    let fullscreen = Button::new(lang.text("ui-fullscreen")).icon(icons::FULLSCREEN);
    let quit = Button::new(lang.text("ui-quit")).icon(icons::QUIT);
    ui.add_space(8.0);
    // A page is closed by its browser.
    let count = if crate::platform::IS_BROWSER { 1 } else { 2 };
    let buttons = [(fullscreen, UiCommand::ToggleFullscreen), (quit, UiCommand::Quit)];
    controls.grid(ui, count, buttons.into_iter().take(count));
}
