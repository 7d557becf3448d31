//! The field's size and edge, and the soup maker.

use egui::{Ui, vec2};

use crate::app::{self, FieldCommand, FileCommand};
use crate::life::{Size, Soup, Symmetry};
use crate::setup::{Room, Topology};
use crate::text::{Describe, Language, tr};
use crate::ui::controls::Controls;
use crate::ui::icons;
use crate::ui::theme::TOUCH;
use crate::ui::widgets::{Button, button_grid, heading, named_field, note, problem, segmented, slider};

const PRESETS: [Size; 7] = [
    Size::new(160, 90),
    Size::new(480, 270),
    Size::square(1024),
    Size::square(4096),
    Size::square(8192),
    Size::square(16384),
    Size::square(32768),
];

/// What has been entered, until a button makes it so.
#[derive(Default)]
pub struct FieldPanel {
    sides: [String; 2],
    /// A soup may have come with a finer one than the slider can set.
    density: f64,
    seed: String,
    /// The size and the density that the entries were last filled from.
    followed: (Size, Option<f64>),
}

impl FieldPanel {
    pub fn show(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let app = controls.app;
        self.follow(
            app.sim().grid().size().or(app.sim().origin().soup_size()).unwrap_or(Room::SCREEN.soup_size()),
            app.sim().origin().soup().map_or(app.settings().density, |soup| soup.density),
        );
        let size = self.size(ui, controls);
        let resize = Button::new(controls.text("ui-resize"))
            .enabled(size.is_some_and(|size| Some(size) != app.sim().grid().size()));
        controls.grid(ui, 1, [(resize, FieldCommand::Resize(size.unwrap_or_default()))]);
        let mut topology = Topology::of(app.sim().grid());
        let names = Topology::ALL.map(|it| (it, controls.text(&format!("plane-choice-{}", it.name()))));
        if segmented(ui, &mut topology, &names) {
            controls.send(FieldCommand::SetEdge(topology));
        }
        self.soup(ui, controls, size);
        heading(ui, &controls.text("plane-twisted"));
        let twists = Topology::TWISTED.map(|it| {
            (
                Button::new(controls.text(&format!("plane-choice-{}", it.name())))
                    .selected(it.name() == topology.name()),
                FieldCommand::SetEdge(it),
            )
        });
        controls.grid(ui, 2, twists);
    }

    fn follow(&mut self, size: Size, density: f64) {
        if self.followed.0 != size {
            self.enter(size);
        }
        if self.followed.1 != Some(density) {
            self.density = density;
        }
        self.followed = (size, Some(density));
    }

    fn enter(&mut self, size: Size) {
        self.sides = [size.width, size.height].map(|side| side.to_string());
    }

    fn entered(&self) -> Option<Size> {
        let [width, height] =
            self.sides.each_ref().map(|side| side.trim().parse().ok().filter(|&side| side > 0));
        Some(Size::new(width?, height?))
    }

    fn size(&mut self, ui: &mut Ui, controls: &Controls) -> Option<Size> {
        let (lang, largest) = (controls.lang, controls.app.sim().largest_field());
        let top = with_headroom(largest);
        let presets = PRESETS.into_iter().filter(|size| size.cells() < top.cells());
        let buttons = presets.map(|size| (short_name(size), size)).chain([(lang.text("ui-largest"), top)]);
        let entered = self.entered();
        let pressed = ui.scope(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            button_grid(
                ui,
                4,
                buttons.map(|(name, size)| (Button::new(name).selected(entered == Some(size)), size)),
            )
        });
        if let Some(size) = pressed.inner {
            self.enter(size);
        }
        if !controls.has_keyboard() {
            return self.entered();
        }
        ui.columns_const(|columns: &mut [Ui; 2]| {
            for ((ui, side), key) in columns.iter_mut().zip(&mut self.sides).zip(["ui-width", "ui-height"]) {
                named_field(ui, &lang.text(key), "", side);
            }
        });
        let entered = self.entered();
        match entered {
            None => problem(ui, &tr!(lang, "ui-bad-size", most = u32::MAX)),
            Some(size)
                if size.cells() > largest.cells() && Some(size) != controls.app.sim().grid().size() =>
            {
                problem(ui, &tr!(lang, "ui-too-large", largest = largest))
            }
            Some(_) => {}
        }
        entered
    }

    fn soup(&mut self, ui: &mut Ui, controls: &mut Controls, size: Option<Size>) {
        let lang = controls.lang;
        heading(ui, &lang.text("ui-soup"));
        let label = lang.text("ui-seed");
        ui.columns_const(|[left, right]: &mut [Ui; 2]| {
            let reading = tr!(lang, "ui-density-reading", percent = in_percent(self.density));
            let nearest = (self.density * 100.0).round() as usize;
            let mut percent = nearest;
            slider(
                left,
                &lang.text("ui-density"),
                &reading,
                left.available_width().max(TOUCH),
                &mut percent,
                100,
            );
            if percent != nearest {
                self.density = percent as f64 / 100.0;
            }
            if controls.has_keyboard() {
                right.add_space(4.0);
                named_field(right, &label, &lang.text("ui-seed-hint"), &mut self.seed);
            }
        });
        let seed = Some(self.seed.trim()).filter(|seed| !seed.is_empty()).map(str::parse::<u64>).transpose();
        if seed.is_err() {
            problem(ui, &tr!(lang, "ui-bad-seed", most = u64::MAX));
        }
        let suits =
            controls.app.settings().symmetry.check(size.unwrap_or_default(), controls.app.sim().rule());
        let make = Button::new(lang.text("ui-make-soup")).icon(icons::RANDOM).primary();
        let make = make.enabled(size.is_some() && seed.is_ok() && suits.is_ok());
        let (size, density, seed) = (size.unwrap_or_default(), self.density, seed.unwrap_or_default());
        controls.grid(ui, 1, [(make, FieldCommand::NewSoup { size, density, seed })]);
        let name =
            |it: Symmetry| if it == Symmetry::C1 { lang.text("ui-symmetry-none") } else { it.to_string() };
        controls.settings(|settings| {
            _ = segmented(ui, &mut settings.symmetry, &Symmetry::ALL.map(|it| (it, name(it))))
        });
        note(ui, &lang.text("ui-symmetry"));
        if let Err(error) = suits {
            problem(ui, &error.describe(lang));
        }
        if let Some(soup) = controls.app.sim().origin().soup() {
            note(ui, &recipe(soup, lang));
            let copy = Button::new(lang.text("ui-copy-recipe"))
                .icon(icons::TERMINAL)
                .enabled(app::recipe(controls.app.sim()).is_some());
            controls.grid(ui, 1, [(copy, FileCommand::CopyRecipe)]);
        }
    }
}

/// The estimate moves with the free memory, and a preset has to hold until its button is pressed.
fn with_headroom(largest: Size) -> Size {
    const STEP: u32 = 8192;
    let side = |side: u32| if side < 2 * STEP { side } else { (side - side / 32) / STEP * STEP };
    Size::new(side(largest.width), side(largest.height))
}

fn short_name(Size { width, height }: Size) -> String {
    if width == height { format!("{width}²") } else { format!("{width}×{height}") }
}

fn in_percent(density: f64) -> f64 {
    (density * 1e4).round() / 100.0
}

fn recipe(soup: Soup, lang: Language) -> String {
    tr!(lang, "ui-recipe", percent = in_percent(soup.density), seed = soup.seed.to_string())
}
