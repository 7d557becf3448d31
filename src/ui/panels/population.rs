//! The population curve, the measured speed and the end of the game.

use egui::Ui;

use crate::app::{FileCommand, FileJob, Notice};
use crate::text::Describe;
use crate::ui::controls::Controls;
use crate::ui::header::describe_rates;
use crate::ui::widgets::{Button, heading, note, paragraph, segmented, switch};
use crate::ui::{icons, plot};

pub fn population(ui: &mut Ui, controls: &mut Controls) {
    let (app, lang) = (controls.app, controls.lang);
    plot::plot(ui, lang, app.sim().populations());
    let rates = app.sim().rates().map(|rates| describe_rates(rates, lang));
    note(ui, &rates.unwrap_or_else(|| lang.text("ui-no-rates")));
    let export = Button::new(lang.text("ui-save-table")).icon(icons::TABLE);
    controls.grid(ui, 1, [(export, FileCommand::ChooseFile(FileJob::PopulationTable))]);

    heading(ui, &lang.text("ui-at-top-speed"));
    controls.settings(|settings| {
        let choices = [(false, lang.text("ui-smooth-pictures")), (true, lang.text("ui-most-generations"))];
        segmented(ui, &mut settings.prefers_generations, &choices);
    });

    heading(ui, &lang.text("ui-end"));
    controls.settings(|settings| {
        switch(ui, &lang.text("ui-pause-at-end"), &mut settings.pause_when_settled);
    });
    match app.sim().settled() {
        Some(settled) => paragraph(ui, &Notice::Settled(settled).describe(lang)),
        None => note(ui, &lang.text("ui-not-ended")),
    }
}
