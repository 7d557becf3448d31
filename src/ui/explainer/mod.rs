//! "How does it work?": the game in five minutes, on pages with small fields to touch.

mod computing;
mod live;
mod rules;
mod zoo;

use egui::style::ScrollAnimation;
use egui::{Align, Context, Ui};

use self::live::Live;
use self::rules::{NineCells, SideBySide};
use self::zoo::Zoo;
use super::controls::Controls;
use super::theme::{self, GAP};
use super::widgets::{Button, FloatingPanel, Part, Slot, heading, note, paragraph, two_line_title};
use super::{icons, panels, puzzles};
use crate::app::{
    Command, EditCommand, FieldCommand, FileCommand, FileJob, Panel, RunCommand, Tool, UiCommand,
};
use crate::library::lesson::{Specimen, entry};
use crate::life::Size;
use crate::text::tr;

const WIDTH: f32 = 440.0;
const CONTROL_WIDTH: f32 = 76.0;
const ROOMY_HEIGHT: f32 = 560.0;

type Body = fn(&mut Explainer, &mut Ui, &mut Controls);

/// Each page's title, and what stands under it.
const PAGES: [(&str, Body); 17] = [
    ("explainer-question-title", Explainer::question),
    ("explainer-neighbours-title", Explainer::neighbours),
    ("lesson-four-rules", Explainer::four_rules),
    ("explainer-try-title", Explainer::fate),
    ("lesson-at-once", Explainer::at_once),
    ("explainer-kinds-title", Explainer::kinds),
    ("explainer-gun-title", Explainer::gun),
    ("explainer-methuselah-title", Explainer::methuselah),
    ("explainer-emergence-title", |_, ui, controls| emergence(ui, controls)),
    ("explainer-collision-title", |it, ui, controls| computing::collision(ui, controls, &mut it.collision)),
    ("explainer-gates-title", |_, ui, controls| computing::gates(ui, controls)),
    ("explainer-machines-title", |_, ui, controls| computing::machines(ui, controls)),
    ("explainer-life-in-life-title", |_, ui, controls| computing::life_in_life(ui, controls)),
    ("explainer-turing-title", |_, ui, controls| computing::turing(ui, controls)),
    ("explainer-screen-title", |_, ui, controls| screen(ui, controls)),
    ("explainer-reading-title", |_, ui, controls| reading(ui, controls)),
    ("explainer-onward-title", |_, ui, controls| onward(ui, controls)),
];

/// The page about the bar is left out where visitors are not offered that.
fn pages(controls: &Controls) -> Vec<(&'static str, Body)> {
    let has_bar = controls.app.offers(&UiCommand::ToggleControls.into());
    PAGES.into_iter().filter(|(title, _)| has_bar || *title != "explainer-screen-title").collect()
}

pub struct Explainer {
    page: usize,
    has_turned: bool,
    /// Set by a page that leads on to the next by itself.
    turns_on: bool,
    opening: Live,
    nine: NineCells,
    side_by_side: SideBySide,
    zoo: Zoo,
    collision: Live,
}

impl Default for Explainer {
    fn default() -> Self {
        let opening = Specimen::of("pi-heptomino", Size::new(53, 21));
        Self {
            page: 0,
            has_turned: false,
            turns_on: false,
            opening: Live::new(entry("pi-heptomino"), opening, Some(140)),
            nine: NineCells::default(),
            side_by_side: SideBySide::default(),
            zoo: Zoo::default(),
            collision: computing::colliding(),
        }
    }
}

impl Explainer {
    pub fn show(&mut self, ctx: &Context, controls: &mut Controls) {
        let (mut page, pages) = (self.page, pages(controls));
        // In a low window the arrows have to do, or most pages would scroll.
        let has_next_button = Slot::current(ctx).room.height() >= ROOMY_HEIGHT;
        let panel = FloatingPanel::new("explainer", controls.text("explainer-title"), controls.lang);
        let closed = panel.width(WIDTH).show_parts(ctx, |ui, part| match part {
            Part::Head => self.head(ui, controls, &mut page, !has_next_button),
            Part::Body => {
                if std::mem::take(&mut self.has_turned) {
                    ui.scroll_to_cursor_animation(Some(Align::TOP), ScrollAnimation::none());
                }
                ui.add_space(GAP / 2.0);
                ui.push_id(self.page, |ui| pages[self.page].1(self, ui, controls));
                if let Some((title, _)) = pages.get(self.page + 1).filter(|_| has_next_button) {
                    ui.add_space(GAP / 2.0);
                    let label = tr!(controls.lang, "explainer-next-page", title = controls.text(title));
                    page += usize::from(Button::new(label).width(ui.available_width()).primary().show(ui));
                }
            }
        });
        controls.commands.extend(closed.then_some(UiCommand::ClosePanel(Panel::Explainer).into()));
        page += usize::from(std::mem::take(&mut self.turns_on));
        if page != self.page {
            (self.page, self.has_turned) = (page.min(pages.len() - 1), true);
            ctx.request_repaint();
        }
    }

    fn head(&self, ui: &mut Ui, controls: &Controls, page: &mut usize, leads_on: bool) {
        let pages = pages(controls);
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        let next = Button::icon_only(icons::NEXT, controls.text("explainer-next"));
        let next = if leads_on { next.primary() } else { next };
        *page += usize::from(next.enabled(self.page + 1 < pages.len()).show(ui));
        let back = Button::icon_only(icons::BACK, controls.text("explainer-back"));
        *page -= usize::from(back.enabled(self.page > 0).show(ui));
        let place = tr!(controls.lang, "explainer-page", page = self.page + 1, pages = pages.len());
        let above = if theme::is_phone(ui) {
            place
        } else {
            format!("{} · {place}", controls.text("explainer-title"))
        };
        two_line_title(ui, &above, controls.text(pages[self.page].0).into());
    }

    fn question(&mut self, ui: &mut Ui, controls: &mut Controls) {
        paragraph(ui, &controls.text("explainer-question"));
        self.opening.show(ui, controls, ui.available_width());
        paragraph(ui, &controls.text("explainer-no-players"));
    }

    fn neighbours(&mut self, ui: &mut Ui, controls: &mut Controls) {
        paragraph(ui, &controls.text("explainer-neighbours"));
        self.nine.neighbours(ui, controls);
    }

    fn four_rules(&mut self, ui: &mut Ui, controls: &mut Controls) {
        if let Some(nine) = rules::four_rules(ui, controls) {
            (self.nine, self.turns_on) = (nine, true);
        }
    }

    fn fate(&mut self, ui: &mut Ui, controls: &mut Controls) {
        self.nine.fate(ui, controls);
        let link = puzzles::link(controls, "slope");
        controls.grid(ui, 1, [link]);
    }

    fn at_once(&mut self, ui: &mut Ui, controls: &mut Controls) {
        paragraph(ui, &controls.text("explainer-at-once"));
        self.side_by_side.show(ui, controls);
    }

    fn kinds(&mut self, ui: &mut Ui, controls: &mut Controls) {
        zoo::beside(ui, controls, &mut self.zoo.still_life, "explainer-still-life", "tub");
        zoo::beside(ui, controls, &mut self.zoo.oscillator, "explainer-oscillator", "blinker");
        zoo::beside(ui, controls, &mut self.zoo.spaceship, "explainer-spaceship", "glider");
    }

    fn gun(&mut self, ui: &mut Ui, controls: &mut Controls) {
        paragraph(ui, &controls.text("explainer-gun"));
        self.zoo.gun.show(ui, controls, ui.available_width());
        zoo::try_out(ui, controls, &["gosper-gun"], "gun");
    }

    fn methuselah(&mut self, ui: &mut Ui, controls: &mut Controls) {
        paragraph(ui, &controls.text("explainer-methuselah"));
        self.zoo.methuselah.show(ui, controls, ui.available_width());
        note(ui, &controls.text("explainer-lifetimes"));
        zoo::try_out(ui, controls, &["r-pentomino", "acorn"], "wildfire");
    }
}

fn emergence(ui: &mut Ui, controls: &mut Controls) {
    let lang = controls.lang;
    paragraph(ui, &lang.text("explainer-emergence"));
    paragraph(ui, &lang.text("explainer-elsewhere"));
    let hunt = Button::new(lang.text("explainer-hunt")).icon(icons::RANDOM);
    controls.grid(ui, 1, [(hunt, FieldCommand::Show(entry("life")))]);
}

fn screen(ui: &mut Ui, controls: &mut Controls) {
    for (icon, label, text, command) in [
        (icons::PLAY, "ui-start", "explainer-control-start", RunCommand::Start.into()),
        (icons::STEP, "ui-step", "explainer-control-step", RunCommand::Step.into()),
        (icons::DRAW, "ui-draw", "explainer-control-draw", EditCommand::SetTool(Tool::Draw).into()),
        (icons::RANDOM, "ui-random", "explainer-control-random", FieldCommand::Randomise.into()),
        (icons::LENS, "ui-lens", "explainer-control-lens", EditCommand::SetTool(Tool::Lens).into()),
    ] {
        if controls.app.allows(&command) {
            let name = controls.text(label);
            // The bar has a button of the same name.
            let spoken = tr!(controls.lang, "explainer-try-out", name = name.as_str());
            ui.horizontal(|ui| {
                controls
                    .button(ui, (Button::stacked(icon, &name).named(spoken).width(CONTROL_WIDTH), command));
                paragraph(ui, &tr!(controls.lang, text, name));
            });
        }
    }
}

fn reading(ui: &mut Ui, controls: &mut Controls) {
    heading(ui, &controls.text("ui-colour-by-age"));
    panels::legend(ui, controls.lang, controls.app.look().palette);
    paragraph(ui, &controls.text("explainer-ages"));
    heading(ui, &controls.text("ui-population"));
    paragraph(ui, &controls.text("explainer-population"));
    let buttons = [("explainer-see-ages", "life"), ("explainer-see-population", "glider")];
    let show = |(key, id)| (Button::new(controls.text(key)).icon(icons::PLAY), FieldCommand::Show(entry(id)));
    controls.grid(ui, 2, buttons.map(show));
}

fn onward(ui: &mut Ui, controls: &mut Controls) {
    paragraph(ui, &controls.text("explainer-onward"));
    let solve = Button::new(controls.text("explainer-onward-puzzles")).icon(icons::PUZZLE).primary();
    controls.grid(ui, 1, [(solve, Command::Puzzle(crate::app::puzzles::Action::Leave))]);
    let buttons = [
        (icons::RANDOM, "explainer-hunt", Command::Field(FieldCommand::Show(entry("life")))),
        (icons::LENS, "explainer-onward-lens", EditCommand::SetTool(Tool::Lens).into()),
        (icons::PRINT, "explainer-onward-handout", FileCommand::ChooseFile(FileJob::Handout).into()),
    ];
    let buttons = buttons.map(|(icon, key, command)| (Button::new(controls.text(key)).icon(icon), command));
    controls.grid(ui, 1, buttons);
}
