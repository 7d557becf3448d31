//! An object's living picture, and its name and kind in words.

use std::sync::Arc;
use std::time::Duration;

use egui::{Id, Rect, Ui, Vec2, vec2};

use crate::census::Species;
use crate::life::{Blend, Edge, Engine, EngineError, Grid, Point, Reference, Region, Rule, Size};
use crate::text::{Language, tr};
use crate::ui::theme::Colours;

const PHASE_SECONDS: f64 = 0.3;
/// The picture of a longer period starts again after this many generations.
const MOST_PHASES: u32 = 64;
/// Even a block is shown with this many cells a side, so that it looks small.
const LEAST_SIDE_CELLS: f32 = 5.0;

/// The live cells of each phase, and the rectangle around them all.
#[derive(Default)]
struct Phases(Vec<Vec<Point>>, Region);

impl Phases {
    fn of(species: &Species, rule: Rule) -> Result<Self, EngineError> {
        let (pattern, count) = (species.pattern(), species.period().min(MOST_PHASES));
        let size = Size::new(pattern.size().width + 2 * count, pattern.size().height + 2 * count);
        let grid = Grid::new(size, Edge::Wall);
        let (mut engine, mut phases) = (Reference::new(grid, rule)?, Vec::<Vec<Point>>::new());
        engine.stamp(pattern, Region::centred(pattern.size()).corner, Blend::Over)?;
        for _ in 0..count {
            phases.push(
                engine.read(grid.region())?.cells().map(|(x, y, _)| Point::new(x.into(), y.into())).collect(),
            );
            engine.advance(1)?;
        }
        let around =
            phases.iter().flatten().map(|&cell| Region::between(cell, cell + 1)).reduce(Region::union);
        Ok(Self(phases, around.unwrap_or_default()))
    }
}

/// Plays the object's period in the square `rect`.
pub fn living_picture(ui: &Ui, rect: Rect, species: &Species, rule: Rule) {
    let id = Id::unique(("phases", species.apgcode(), rule));
    let phases = ui.data_mut(|data| {
        data.get_temp_mut_or_insert_with(id, || Arc::new(Phases::of(species, rule).unwrap_or_default()))
            .clone()
    });
    let (Phases(phases, around), colours) = (&*phases, Colours::of(ui));
    let beats = ui.input(|input| input.time) / PHASE_SECONDS;
    if phases.len() > 1 {
        // egui wakes a frame early, which would only show the same picture again.
        let frame_seconds = f64::from(ui.input(|input| input.predicted_dt));
        ui.ctx().request_repaint_after(Duration::from_secs_f64(
            (1.0 - beats.fract()) * PHASE_SECONDS + 1.1 * frame_seconds,
        ));
    }
    ui.painter().rect_filled(rect, 10, colours.well);
    let extent = around.size().as_point().as_vec2();
    let side = rect.width() * 0.84 / extent.max_element().max(LEAST_SIDE_CELLS);
    for cell in phases.get(beats as usize % phases.len().max(1)).into_iter().flatten() {
        let offset = ((cell - around.corner).as_vec2() + 0.5 - extent / 2.0) * side;
        let tile = Rect::from_center_size(
            rect.center() + vec2(offset.x, offset.y),
            Vec2::splat((side * 0.88).max(1.0)),
        );
        ui.painter().rect_filled(tile, side * 0.18, colours.accent);
    }
}

/// An object without a name goes by its code.
pub fn name(species: &Species, lang: Language) -> String {
    species.name(lang).unwrap_or_else(|| species.apgcode().to_owned())
}

/// "spaceship, period 4"
pub fn kind(species: &Species, lang: Language) -> String {
    match (species.kind().name(lang), species.period()) {
        (kind, 1) => kind,
        (kind, period) => tr!(lang, "census-kind-with-period", kind = kind, period = period),
    }
}

/// A spaceship's speed as Life's players write it, where c is a cell in each generation.
pub fn speed(species: &Species, lang: Language) -> Option<String> {
    let ([dx, dy], period) = (species.distance(), species.period());
    let common = (1..=dx).rfind(|divisor| [dx, dy, period].iter().all(|it| it % divisor == 0))?;
    let (dx, dy, period) = (dx / common, dy / common, period / common);
    let per_period = if period == 1 { "c".into() } else { format!("c/{period}") };
    let speed = if dx == 1 { per_period.clone() } else { format!("{dx}{per_period}") };
    Some(match dy {
        0 => tr!(lang, "guide-speed-straight", speed = speed),
        _ if dy == dx => tr!(lang, "guide-speed-diagonal", speed = speed),
        _ => tr!(lang, "guide-speed-oblique", speed = format!("({dx},{dy}){per_period}")),
    })
}
