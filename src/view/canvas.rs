//! The canvas: a texture with one texel per visible cell, or per block of cells.
//!
//! It is painted only when the cells, the look or the visible part change. Where that means reading
//! more than one frame should, a sweep reads a band of rows per frame while the old canvas stays up.

use std::time::Duration;

use glam::UVec2;
use wgpu::BindingResource::{Sampler, TextureView};
use wgpu::BufferUsages;

use super::Look;
use super::cover::Cover;
use super::programs::{FORMAT, FOUR_WORDS, LookAhead, Program, Programs, begin_render_pass, size_of_view};
use super::source::{BlockCounts, Order, Source};
use super::uniforms::{Ages, Gather, Shade};
use super::uploads::Table;
use super::warmth::Warmth;
use crate::gpu::Binding;
use crate::life::{Family, Grid, Point, Region, Rule};
use crate::platform::Instant;

/// Reading a cell for a picture takes about as long as this many updates of it.
pub const READING_COST: u64 = 6;
const MAP_DAWN_GENERATIONS: f32 = 32.0;
/// The rows of samples that shaders/view/shade.wgsl meters.
pub(super) const SAMPLES: u32 = 40;
/// This many cells of a look-ahead texture take 64 MiB.
const MOST_CELLS_AHEAD: u64 = 1 << 27;

/// Everything that a canvas depends on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Subject {
    pub cover: Cover,
    /// The level that the cover would have at one pixel to a point.
    pub point_level: u32,
    pub look: Look,
    pub grid: Grid,
    pub rule: Rule,
    pub generation: u64,
    pub revision: u64,
    /// How many samples the engine's heat map has had and the time of the last, if the look has a use for it.
    pub heat: Option<(u64, u64)>,
    /// How far the last generation's births and deaths have yet to show, from 1 down to 0.
    pub unborn: f32,
}

impl Subject {
    pub fn new(source: &dyn Source, cover: Cover, look: Look) -> Self {
        let (grid, rule) = (source.grid(), source.rule());
        // The tools have colours of their own, and two colours show who is where.
        let is_warm = LookAhead::of(look) == LookAhead::None
            && rule.family != Family::TwoColour
            && !rule.family.is_wide();
        let heat = source.heat_samples().filter(|_| is_warm);
        Self {
            cover,
            point_level: cover.level,
            look,
            grid,
            rule,
            generation: source.generation(),
            revision: source.revision(),
            heat,
            unborn: 0.0,
        }
    }

    /// From 0 to 1. A new field has no past to show, so its map comes in over the first generations.
    pub fn map_strength(&self) -> f32 {
        let time = self.heat.filter(|_| self.look.cooling_map).map_or(0, |(_, time)| time);
        (time as f32 / MAP_DAWN_GENERATIONS).min(1.0)
    }

    fn ages(&self, warmth: &Warmth) -> Ages {
        Ages::new(self.look, self.heat.is_some(), warmth.placing(self.cover))
    }

    /// Whether a picture of the one can stand in for the other for a moment.
    pub fn has_same_field(&self, other: &Self) -> bool {
        (self.grid, self.rule) == (other.grid, other.rule)
    }

    /// How many rows `budget` cells pay for. Looking ahead has to step them first, into a texture of its own.
    fn rows_for(&self, budget: u64, source: &dyn Source) -> i64 {
        let ahead = u64::from(LookAhead::of(self.look).generations_ahead());
        let cells = if ahead == 0 { budget } else { (budget / (1 + ahead)).min(MOST_CELLS_AHEAD) };
        // What is not stored costs nothing.
        let row = (self.cover.region.extent.x as u64).next_multiple_of(32).max(32);
        if source.stored_cells() <= cells { i64::MAX } else { (cells / row).max(1) as i64 }
    }

    pub fn can_be_read(&self, source: &dyn Source) -> bool {
        source.can_be_read(LookAhead::of(self.look) != LookAhead::None)
    }

    fn order(&self) -> Order {
        Order { cover: self.cover, look_ahead: LookAhead::of(self.look), shows_trails: self.look.trails }
    }

    fn shade_uniform(&self, programs: &Programs, unit: i64) -> wgpu::Buffer {
        programs.uniform(Shade {
            map_strength: self.map_strength(),
            ..Shade::new(self.cover, unit, self.look, self.rule.family)
        })
    }

    /// Gives `run` each tile's part of `band`, which is whole rows of the cover, with the bindings of gather.wgsl.
    fn gather(
        &self,
        programs: &mut Programs,
        source: &dyn Source,
        band: Region,
        mut run: impl FnMut(&mut Programs, Region, &[Binding]),
    ) {
        let gather = Gather::new(self.cover, self.look, self.rule.family, self.heat.is_some(), self.unborn);
        for tile in source.textures(&mut programs.uploads, self.order(), band) {
            let Some(part) = tile.region.intersection(band) else { continue };
            #[cfg(test)]
            programs
                .gpu()
                .model()
                .into_iter()
                .for_each(|model| model.charge_step(false, part.cells() * READING_COST));
            let uniform = programs.uniform(gather.reading(part, tile.region, self.cover));
            let bindings = [
                (0, uniform.as_entire_binding()),
                (1, TextureView(&tile.cells)),
                (2, TextureView(tile.ahead.as_ref().unwrap_or(&tile.cells))),
            ];
            run(programs, part, &bindings);
        }
    }
}

/// What a sweep has counted.
pub(super) enum Counts {
    OnDevice(wgpu::Buffer),
    InMemory(BlockCounts),
}

/// Counts the cells of every block, from the top row down.
///
/// If the field runs on meanwhile, later bands show later generations. At a zoom that needs a sweep
/// no eye can tell, and another sweep follows until one has seen a single generation.
pub(super) struct Sweep {
    pub subject: Subject,
    counts: Option<Counts>,
    rows_done: i64,
}

impl Sweep {
    /// Reuses the buffer of `earlier` if it is large enough.
    pub fn new(subject: Subject, earlier: Option<Self>) -> Self {
        Self { subject, counts: earlier.and_then(|sweep| sweep.counts), rows_done: 0 }
    }

    /// Once it is done.
    pub fn counts(&self) -> Option<&Counts> {
        self.counts.as_ref().filter(|_| self.is_done())
    }

    pub fn is_done(&self) -> bool {
        self.rows_done == self.subject.cover.region.extent.y
    }

    /// Records the next band. The caller submits it before the engine is used again.
    pub fn advance(&mut self, programs: &mut Programs, source: &dyn Source, budget: u64) {
        let (cover, look_ahead) = (self.subject.cover, LookAhead::of(self.subject.look));
        let Region { corner, extent } = cover.region;
        if let Some(counts) = source.block_counts(self.subject.order()) {
            (self.counts, self.rows_done) = (Some(Counts::InMemory(counts)), extent.y);
            return;
        }
        let counts = match self.counts.take() {
            Some(Counts::OnDevice(buffer)) if buffer.size() >= cover.count_bytes() => buffer,
            _ => programs.buffer(
                "block counts",
                cover.count_bytes(),
                BufferUsages::STORAGE | BufferUsages::COPY_SRC,
            ),
        };
        if self.rows_done == 0 {
            programs.encoder().clear_buffer(&counts, 0, Some(cover.count_bytes()));
        }
        let rows = self.subject.rows_for(budget, source).min(extent.y - self.rows_done);
        let band = Region { corner: corner + Point::new(0, self.rows_done), extent: extent.with_y(rows) };
        self.subject.gather(programs, source, band, |programs, part, bindings| {
            // The part's first and last strip may both be cut.
            let strips = (part.size().height >> cover.level.min(5)) + 2;
            programs.dispatch(
                Program::CountBlocks { look_ahead, packed: cover.is_packed() },
                &[bindings, &[(4, counts.as_entire_binding())]].concat(),
                UVec2::new(part.size().words().div_ceil(32), strips.div_ceil(2)),
            );
        });
        self.counts = Some(Counts::OnDevice(counts));
        self.rows_done += rows;
    }
}

pub(super) struct Canvas {
    texture: wgpu::TextureView,
    /// What the texture shows, if anything.
    shown: Option<Subject>,
    painted: Option<Instant>,
    sweep: Option<Sweep>,
    glow: wgpu::TextureView,
    is_glow_current: bool,
    warmth: Warmth,
    /// What `meter` and `expose` of shade.wgsl have found.
    metered: [wgpu::TextureView; 2],
}

impl Canvas {
    pub fn new(programs: &Programs) -> Self {
        let [texture, glow] = [(); 2].map(|()| texture_for(programs, UVec2::ONE));
        Self {
            texture,
            shown: None,
            painted: None,
            sweep: None,
            glow,
            is_glow_current: false,
            warmth: Warmth::new(programs),
            metered: [SAMPLES, 1].map(|width| programs.target("exposure", UVec2::new(width, 1), FOUR_WORDS)),
        }
    }

    pub fn texture(&self) -> &wgpu::TextureView {
        &self.texture
    }

    pub fn warmth(&self) -> &Warmth {
        &self.warmth
    }

    pub fn shown(&self) -> Option<Subject> {
        self.shown
    }

    /// Whether nothing but the cells has changed since it was painted.
    pub fn lacks_only_cells(&self, wanted: Subject) -> bool {
        let Subject { revision, generation, heat, unborn, .. } = wanted;
        self.shown.is_some_and(|shown| Subject { revision, generation, heat, unborn, ..shown } == wanted)
    }

    /// Whether it was painted less than `rest` ago, and only the cells have changed since.
    pub fn is_resting(&self, wanted: Subject, rest: Duration, now: Instant) -> bool {
        self.lacks_only_cells(wanted)
            && self.sweep.as_ref().is_none_or(Sweep::is_done)
            && self.painted.is_some_and(|painted| now.saturating_duration_since(painted) < rest)
    }

    /// Works towards showing `wanted`, reading about `budget` cells at most.
    ///
    /// While the engine is amid a change, the old picture stays.
    pub fn update(
        &mut self,
        programs: &mut Programs,
        source: &dyn Source,
        wanted: Subject,
        budget: u64,
        now: Instant,
    ) {
        self.shown =
            self.shown.filter(|shown| shown.grid.sides() == wanted.grid.sides() || !wanted.grid.is_bounded());
        if self.shown == Some(wanted) {
            self.sweep.take_if(|sweep| !sweep.is_done());
            return;
        }
        if !wanted.can_be_read(source) {
            return;
        }
        self.painted = Some(now);
        if let Some(texels) = source.painted(wanted.order(), wanted.look) {
            self.sweep = None;
            self.prepare(programs, source, wanted);
            let painted = programs.uploads.colours(wanted.cover.texels(), &texels);
            let [from, to] = [&painted, &self.texture].map(|view| view.texture());
            return programs.encoder().copy_texture_to_texture(
                from.as_image_copy(),
                to.as_image_copy(),
                from.size(),
            );
        } else if wanted.cover.level == 0 {
            self.sweep = None;
            self.prepare(programs, source, wanted);
            if !wanted.grid.is_bounded() {
                let [red, green, blue] = wanted.look.palette.colours().ground.encoded().as_dvec3().into();
                let empty = wgpu::LoadOp::Clear(wgpu::Color { r: red, g: green, b: blue, a: 0.0 });
                begin_render_pass(programs.encoder(), "empty space", &[&self.texture], empty);
            }
            let (ages, bilinear) = (programs.uniform(wanted.ages(&self.warmth)), programs.bilinear());
            let deep_ages = [
                (6, ages.as_entire_binding()),
                (7, TextureView(self.warmth.texture())),
                (8, Sampler(&bilinear)),
            ];
            let (program, region) = (Program::PaintCells(LookAhead::of(wanted.look)), wanted.cover.region);
            return wanted.gather(programs, source, region, |programs, part, bindings| {
                let start = (part.corner - region.corner).as_uvec2();
                let end = start + UVec2::new(32 * part.size().words(), part.size().height);
                programs.draw_part(program, &[bindings, &deep_ages].concat(), &self.texture, [start, end]);
            });
        }
        // A long sweep runs to its end, or a moving camera or a running field would restart it for ever.
        let is_long = wanted.rows_for(budget, source) < wanted.cover.region.extent.y;
        let mut sweep = match self.sweep.take() {
            Some(sweep) if is_long && !sweep.is_done() && sweep.subject.has_same_field(&wanted) => sweep,
            earlier => Sweep::new(wanted, earlier),
        };
        sweep.advance(programs, source, budget);
        if let Some(counts) = sweep.counts() {
            self.prepare(programs, source, sweep.subject);
            self.shade_blocks(programs, sweep.subject, counts);
        }
        self.sweep = Some(sweep);
    }

    /// The blurred light of the cells, in a texture of the canvas's size.
    pub fn glow(&mut self, programs: &mut Programs) -> wgpu::TextureView {
        if let Some(shown) = self.shown.filter(|_| !self.is_glow_current) {
            if size_of_view(&self.glow) != size_of_view(&self.texture) {
                self.glow = texture_for(programs, size_of_view(&self.texture));
            }
            let uniform = shown.shade_uniform(programs, 1);
            let bindings = [(0, uniform.as_entire_binding()), (3, TextureView(&self.texture))];
            programs.draw_part(
                Program::SpreadGlow,
                &bindings,
                &self.glow,
                [UVec2::ZERO, shown.cover.texels()],
            );
            self.is_glow_current = true;
        }
        self.glow.clone()
    }

    fn shade_blocks(&self, programs: &mut Programs, subject: Subject, counts: &Counts) {
        let (texels, packed) = (subject.cover.texels(), subject.cover.is_packed());
        let (table, unit) = match counts {
            Counts::OnDevice(buffer) => (Table::Buffer(buffer.clone()), 1),
            Counts::InMemory(counts) => (counts.upload(&mut programs.uploads, subject.cover), counts.unit),
        };
        let (uniform, counts, [rows, exposure]) =
            (subject.shade_uniform(programs, unit), table.medium(), &self.metered);
        let (uniform, table) = ((0, uniform.as_entire_binding()), (2, table.resource()));
        let (ages, bilinear) = (programs.uniform(subject.ages(&self.warmth)), programs.bilinear());
        let mut bindings = vec![
            uniform.clone(),
            table,
            (6, ages.as_entire_binding()),
            (7, TextureView(self.warmth.texture())),
            (8, Sampler(&bilinear)),
        ];
        programs.draw(Program::Meter { packed, counts }, &bindings, &[rows], None);
        programs.draw(Program::Expose, &[uniform, (4, TextureView(rows))], &[exposure], None);
        bindings.push((4, TextureView(exposure)));
        programs.draw_part(
            Program::ShadeBlocks { packed, counts },
            &bindings,
            &self.texture,
            [UVec2::ZERO, texels],
        );
    }

    /// Makes room for `subject`, which is about to be painted, and gathers its warmth.
    fn prepare(&mut self, programs: &mut Programs, source: &dyn Source, subject: Subject) {
        let is_current =
            self.shown.is_some_and(|shown| Subject { unborn: subject.unborn, ..shown } == subject);
        if subject.heat.is_some()
            && !is_current
            && let Some(heat) = source.heat_table(&mut programs.uploads, subject.cover)
        {
            self.warmth.update(programs, &heat, subject.grid, subject.cover, subject.point_level);
        }
        let (needed, size) = (subject.cover.texels(), size_of_view(&self.texture));
        if needed.cmpgt(size).any() {
            self.texture = texture_for(programs, needed.max(size));
        }
        (self.shown, self.is_glow_current) = (Some(subject), false);
    }
}

fn texture_for(programs: &Programs, texels: UVec2) -> wgpu::TextureView {
    let largest = programs.gpu().device.limits().max_texture_dimension_2d;
    let size = texels.map(|side| side.next_multiple_of(256).min(largest));
    programs.gpu().texture(
        "canvas",
        size,
        FORMAT,
        wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_DST,
    )
}
