//! The canvas: a texture with one texel per visible cell, or per block of cells.
//!
//! It is painted only when the cells, the look or the visible part change. Where that means reading
//! more than one frame should, a sweep reads a band of rows per frame while the old canvas stays up.

use std::time::Duration;

use glam::UVec2;
use wgpu::BindingResource::{Sampler, TextureView};
use wgpu::{BufferUsages, TextureUsages};

use super::Look;
use super::cover::Cover;
use super::programs::{FORMAT, LookAhead, Program, Programs, size_of_view, workgroups};
use super::uniforms::{Ages, Gather, Shade};
use super::warmth::Warmth;
use crate::gpu::{Binding, Gpu, GpuEngine};
use crate::life::{Family, Grid, Point, Region, Rule, Size};
use crate::platform::Instant;

const MAP_DAWN_GENERATIONS: f32 = 32.0;
const SHADE_WORKGROUP: [u32; 2] = [16, 4];
/// This many cells of a look-ahead texture take 64 MiB.
const MOST_CELLS_AHEAD: u64 = 1 << 27;

/// How many cells one frame may read. Both take some 15 ms on a slow device of their kind.
pub(super) fn cells_per_frame(gpu: &Gpu) -> u64 {
    if gpu.is_software() { 1 << 26 } else { 1 << 30 }
}

/// Everything that a canvas depends on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Subject {
    pub cover: Cover,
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
    pub fn new(engine: &GpuEngine, cover: Cover, look: Look) -> Self {
        let (grid, rule) = (engine.grid(), engine.rule());
        // The tools have colours of their own, and two colours show who is where.
        let is_warm = LookAhead::of(look) == LookAhead::None && rule.family != Family::TwoColour;
        let heat = engine.heat().filter(|_| is_warm).map(|heat| (heat.samples(), heat.sampled_time()));
        Self {
            cover,
            look,
            grid,
            rule,
            generation: engine.generation(),
            revision: engine.revision(),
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
    fn rows_for(&self, budget: u64) -> u32 {
        let ahead = u64::from(LookAhead::of(self.look).generations_ahead());
        let cells = if ahead == 0 { budget } else { (budget / (1 + ahead)).min(MOST_CELLS_AHEAD) };
        (cells / (u64::from(self.cover.region.size.words().max(1)) * 32)).clamp(1, u32::MAX.into()) as u32
    }

    /// Whether the engine's cells can be read now.
    pub fn can_be_read(&self, engine: &mut GpuEngine) -> bool {
        let looks_ahead = LookAhead::of(self.look) != LookAhead::None;
        if looks_ahead { engine.can_look_ahead() } else { !engine.is_changing() }
    }

    fn shade_uniform(&self, programs: &Programs) -> wgpu::Buffer {
        programs.uniform(Shade {
            map_strength: self.map_strength(),
            ..Shade::new(self.cover, self.look, self.rule.family)
        })
    }

    /// Runs a program of gather.wgsl over `band`, which is whole rows of the cover.
    fn gather(&self, programs: &mut Programs, engine: &mut GpuEngine, band: Region, outputs: &[Binding]) {
        let (look_ahead, level) = (LookAhead::of(self.look), self.cover.level);
        let futures = match look_ahead.generations_ahead() {
            0 => Vec::new(),
            generations => engine.look_ahead(generations, band),
        };
        let gather = Gather::new(self.cover, self.look, self.rule.family, self.heat.is_some(), self.unborn);
        for (index, tile) in engine.tiles().enumerate() {
            let Some(part) = tile.region.intersection(band) else { continue };
            let uniform = programs.uniform(gather.reading(part, tile.region, self.cover));
            let mut bindings = vec![
                (0, uniform.as_entire_binding()),
                (1, TextureView(tile.cells)),
                (2, TextureView(futures.get(index).and_then(Option::as_ref).unwrap_or(tile.cells))),
            ];
            bindings.extend_from_slice(outputs);
            let (words, rows) = (part.size.words(), part.size.height);
            let (program, rows, shape) = if level == 0 {
                (Program::PaintCells(look_ahead), rows, [8, 8])
            } else {
                // The part's first and last strip may both be cut.
                let strips = (rows >> level.min(5)) + 2;
                (Program::CountBlocks { look_ahead, packed: self.cover.is_packed() }, strips, [32, 2])
            };
            programs.dispatch(program, &bindings, workgroups(UVec2::new(words, rows), shape));
        }
    }
}

/// Counts the cells of every block, from the top row down.
///
/// If the field runs on meanwhile, later bands show later generations. At a zoom that needs a sweep
/// no eye can tell, and another sweep follows until one has seen a single generation.
pub(super) struct Sweep {
    pub subject: Subject,
    pub counts: wgpu::Buffer,
    rows_done: u32,
}

impl Sweep {
    /// Reuses the buffer of `earlier` if it is large enough.
    pub fn new(programs: &mut Programs, subject: Subject, earlier: Option<Self>) -> Self {
        let bytes = subject.cover.count_bytes();
        let counts = earlier.map(|sweep| sweep.counts).filter(|counts| counts.size() >= bytes);
        let usage = BufferUsages::STORAGE | BufferUsages::COPY_SRC;
        let counts = counts.unwrap_or_else(|| programs.buffer("block counts", bytes, usage));
        programs.encoder().clear_buffer(&counts, 0, Some(bytes));
        Self { subject, counts, rows_done: 0 }
    }

    pub fn is_done(&self) -> bool {
        self.rows_done == self.subject.cover.region.size.height
    }

    /// Records the next band. The caller submits it before the engine is used again.
    pub fn advance(&mut self, programs: &mut Programs, engine: &mut GpuEngine, budget: u64) {
        let Region { corner, size } = self.subject.cover.region;
        let rows = self.subject.rows_for(budget).min(size.height - self.rows_done);
        let band = Region::new(corner + Point::new(0, self.rows_done.into()), Size::new(size.width, rows));
        self.subject.gather(programs, engine, band, &[(4, self.counts.as_entire_binding())]);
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
        engine: &mut GpuEngine,
        wanted: Subject,
        budget: u64,
        now: Instant,
    ) {
        self.shown = self.shown.filter(|shown| shown.grid.size == wanted.grid.size);
        if self.shown == Some(wanted) {
            self.sweep.take_if(|sweep| !sweep.is_done());
            return;
        }
        if !wanted.can_be_read(engine) {
            return;
        }
        self.painted = Some(now);
        if wanted.cover.level == 0 {
            self.sweep = None;
            self.prepare(programs, engine, wanted);
            let (ages, bilinear) = (programs.uniform(wanted.ages(&self.warmth)), programs.bilinear());
            let outputs = [
                (3, TextureView(&self.texture)),
                (6, ages.as_entire_binding()),
                (7, TextureView(self.warmth.texture())),
                (8, Sampler(&bilinear)),
            ];
            return wanted.gather(programs, engine, wanted.cover.region, &outputs);
        }
        // A long sweep runs to its end, or a moving camera or a running field would restart it for ever.
        let is_long = wanted.rows_for(budget) < wanted.cover.region.size.height;
        let mut sweep = match self.sweep.take() {
            Some(sweep) if is_long && !sweep.is_done() && sweep.subject.has_same_field(&wanted) => sweep,
            earlier => Sweep::new(programs, wanted, earlier),
        };
        sweep.advance(programs, engine, budget);
        if sweep.is_done() {
            self.prepare(programs, engine, sweep.subject);
            self.shade_blocks(programs, &sweep);
        }
        self.sweep = Some(sweep);
    }

    /// The blurred light of the cells, in a texture of the canvas's size.
    pub fn glow(&mut self, programs: &mut Programs) -> wgpu::TextureView {
        if let Some(shown) = self.shown.filter(|_| !self.is_glow_current) {
            if size_of_view(&self.glow) != size_of_view(&self.texture) {
                self.glow = texture_for(programs, size_of_view(&self.texture));
            }
            let uniform = shown.shade_uniform(programs);
            let (glow, cells) = (TextureView(&self.glow), TextureView(&self.texture));
            let bindings = [(0, uniform.as_entire_binding()), (1, glow), (3, cells)];
            let groups = workgroups(shown.cover.texels(), SHADE_WORKGROUP);
            programs.dispatch(Program::SpreadGlow, &bindings, groups);
            self.is_glow_current = true;
        }
        self.glow.clone()
    }

    fn shade_blocks(&self, programs: &mut Programs, sweep: &Sweep) {
        let (uniform, packed) = (sweep.subject.shade_uniform(programs), sweep.subject.cover.is_packed());
        let exposure = programs.buffer("exposure", 32, BufferUsages::STORAGE | BufferUsages::UNIFORM);
        let [uniform, counts, exposure] =
            [&uniform, &sweep.counts, &exposure].map(wgpu::Buffer::as_entire_binding);
        let bindings = [(0, uniform.clone()), (2, counts.clone()), (4, exposure.clone())];
        programs.dispatch(Program::Expose { packed }, &bindings, UVec2::ONE);
        let (ages, bilinear) = (programs.uniform(sweep.subject.ages(&self.warmth)), programs.bilinear());
        let mut bindings = vec![(0, uniform), (1, TextureView(&self.texture)), (2, counts), (5, exposure)];
        bindings.extend([
            (6, ages.as_entire_binding()),
            (7, TextureView(self.warmth.texture())),
            (8, Sampler(&bilinear)),
        ]);
        let groups = workgroups(sweep.subject.cover.texels(), SHADE_WORKGROUP);
        programs.dispatch(Program::ShadeBlocks { packed }, &bindings, groups);
    }

    /// Makes room for `subject`, which is about to be painted, and gathers its warmth.
    fn prepare(&mut self, programs: &mut Programs, engine: &GpuEngine, subject: Subject) {
        let is_current =
            self.shown.is_some_and(|shown| Subject { unborn: subject.unborn, ..shown } == subject);
        if let Some(heat) = engine.heat().filter(|_| subject.heat.is_some() && !is_current) {
            self.warmth.update(programs, heat, subject.grid, subject.cover);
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
    programs.gpu().texture("canvas", size, FORMAT, TextureUsages::STORAGE_BINDING)
}
