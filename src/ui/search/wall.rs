//! Some soups of the search, side by side and slowly enough to be watched.

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Color32, ColorImage, Pos2, Rect, Sense, Stroke, StrokeKind, TextureHandle, TextureOptions, Ui, Vec2,
    WidgetInfo, pos2, vec2,
};

use crate::app::searching::SearchRun;
use crate::census::Species;
use crate::cpu::VectorEngine;
use crate::life::{Engine, EngineError, Grid, Region, Size};
use crate::search::Search;
use crate::text::{Language, tr};
use crate::ui::guide::name;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::{colour, focus_ring, is_pressed};
use crate::view::{Look, PaletteColours};

const COLUMNS: usize = 4;
const SPACING: f32 = 4.0;
const SIGHT: Region = Region::centred(Size::square(44));
const GENERATIONS_PER_SECOND: f64 = 24.0;
const CALM_GENERATIONS_PER_SECOND: f64 = 4.0;
/// A soup stays for about so many generations. Its first ones show it as it begins.
const STAY: u32 = 200;
const INTRODUCTION: u32 = 10;
/// The light where a cell has died keeps this share from one generation to the next.
const AFTERGLOW: f32 = 0.93;

struct Tile {
    soup: u64,
    /// The rare object that it is known to leave.
    find: Option<Species>,
    engine: VectorEngine,
    steps: u32,
    /// For each cell in sight: for how long it has lived, and the light that it has left.
    cells: Vec<(u8, f32)>,
    picture: Option<TextureHandle>,
}

#[derive(Default)]
pub struct Wall {
    search: Option<(Search, Look)>,
    tiles: Vec<Tile>,
    /// The beat of the last generation, and how many there have been.
    beat: u64,
    steps: u32,
    /// The apgcode of the last find that got a tile.
    featured: String,
}

impl Wall {
    /// Returns the soup that was pressed.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        run: &SearchRun,
        look: Look,
        lang: Language,
        height: f32,
    ) -> Option<u64> {
        let side = ((ui.available_width() + SPACING) / COLUMNS as f32 - SPACING).floor();
        let rows = (((height + SPACING) / (side + SPACING)) as usize).clamp(1, 6);
        let subject = Some((run.search().clone(), look));
        if self.search != subject || self.tiles.len() != rows * COLUMNS {
            let tiles =
                (0..rows * COLUMNS).filter_map(|soup| Tile::new(run.search(), soup as u64, None).ok());
            *self = Self { search: subject, tiles: tiles.collect(), ..Self::default() };
        }
        if run.is_running() {
            let rate = if look.reduced_motion { CALM_GENERATIONS_PER_SECOND } else { GENERATIONS_PER_SECOND };
            let (beats, frame) = ui.input(|input| (input.time * rate, f64::from(input.predicted_dt)));
            if std::mem::replace(&mut self.beat, beats as u64) != beats as u64 {
                self.step(run);
            }
            // egui wakes a frame early, which would only show the same picture again.
            ui.ctx().request_repaint_after_secs(((1.0 - beats.fract()) / rate + frame) as f32);
        }
        let (_, wall) =
            ui.allocate_space(vec2(ui.available_width(), rows as f32 * (side + SPACING) - SPACING));
        let (colours, mut pressed) = (look.palette.colours(), None);
        for (index, tile) in self.tiles.iter_mut().enumerate() {
            let corner =
                wall.min + vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32) * (side + SPACING);
            let rect = Rect::from_min_size(corner, Vec2::splat(side));
            let response = ui.interact(rect, ui.scope_id().with(("soup", index)), Sense::click());
            response.widget_info(|| {
                WidgetInfo::labeled(Role::Button, true, tr!(lang, "search-panel-soup", number = tile.soup))
            });
            tile.paint(ui, rect, &colours, lang);
            focus_ring(ui, &response, rect);
            pressed = is_pressed(&response.on_hover_cursor(egui::CursorIcon::PointingHand), index)
                .then_some(tile.soup)
                .or(pressed);
        }
        pressed
    }

    fn step(&mut self, run: &SearchRun) {
        self.steps += 1;
        self.tiles.iter_mut().for_each(Tile::step);
        // The tiles take turns in a scattered order, so that one changes at a time.
        let interval = STAY / self.tiles.len().max(1) as u32;
        let index = (self.steps / interval) as usize * 7 % self.tiles.len().max(1);
        if !self.steps.is_multiple_of(interval) || self.tiles.is_empty() {
            return;
        }
        let find = run.latest_rarity().filter(|found| found.species.apgcode() != self.featured);
        let unseen = self.tiles.iter().map(|tile| tile.soup + 1).fold(run.tally().soups, u64::max);
        let soup = find.and_then(|found| found.occurrences.soups.first().copied()).unwrap_or(unseen);
        find.into_iter().for_each(|found| self.featured = found.species.apgcode().into());
        if let Ok(tile) = Tile::new(run.search(), soup, find.map(|found| found.species.clone())) {
            self.tiles[index] = tile;
        }
    }
}

impl Tile {
    fn new(search: &Search, soup: u64, find: Option<Species>) -> Result<Self, EngineError> {
        let mut engine = VectorEngine::without_ages(Grid::PLANE, search.rule)?;
        let cells = search.soup(soup);
        engine.load(&cells.moved(-cells.bounds().middle()))?;
        let mut tile = Self {
            soup,
            find,
            engine,
            steps: 0,
            cells: vec![(0, 0.0); SIGHT.cells() as usize],
            picture: None,
        };
        tile.look()?;
        Ok(tile)
    }

    fn step(&mut self) {
        self.steps += 1;
        if self.steps > INTRODUCTION {
            // A soup that runs out of memory stands still until it is replaced.
            drop(self.engine.advance(1).and_then(|()| self.look()));
        }
    }

    fn look(&mut self) -> Result<(), EngineError> {
        let (now, width) = (self.engine.read(SIGHT)?, SIGHT.size().width);
        for (index, (age, light)) in (0..).zip(&mut self.cells) {
            let is_alive = now.get(index % width, index / width) != 0;
            *light = if *age > 1 && !is_alive { 1.0 } else { *light * AFTERGLOW };
            *age = if is_alive { age.saturating_add(1) } else { 0 };
        }
        self.picture = None;
        Ok(())
    }

    fn paint(&mut self, ui: &Ui, rect: Rect, palette: &PaletteColours, lang: Language) {
        let (ground, glow, colours) = (colour(palette.ground), colour(palette.ages[7]), Colours::of(ui));
        let picture = self.picture.get_or_insert_with(|| {
            let pixels = self.cells.iter().map(|&(age, light)| match usize::from(age) {
                0 => ground.lerp_to_gamma(glow, 0.4 * light),
                age => colour(palette.ages[(age - 1).min(7)]),
            });
            let image = ColorImage::new([SIGHT.extent.x as usize; 2], pixels.collect());
            ui.ctx().load_texture("soup", image, TextureOptions::NEAREST)
        });
        let shape = egui::epaint::RectShape::filled(rect, 8, Color32::WHITE);
        ui.painter().add(shape.with_texture(picture.id(), Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0))));
        let outline = if self.find.is_some() {
            Stroke::new(2.0, colours.warning)
        } else {
            Stroke::new(1.0, colours.line)
        };
        ui.painter().rect_stroke(rect, 8, outline, StrokeKind::Inside);
        if let Some(species) = &self.find {
            let strip = rect.with_min_y(rect.bottom() - 22.0);
            ui.painter().rect_filled(strip, 8, colours.warning);
            let job = LayoutJob::simple_singleline(name(species, lang), theme::small(ui, 12.0), ground);
            let label = ui
                .painter()
                .layout_job(LayoutJob { wrap: TextWrapping::truncate_at_width(strip.width() - 8.0), ..job });
            ui.painter().galley(strip.center() - label.size() / 2.0, label, ground);
        }
    }
}
