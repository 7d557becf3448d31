//! Runs many small soups at once. shaders/soups.wgsl says how, and what it reports of each.

use wgpu::BufferUsages as Usage;

use super::kernels::rule_source;
use super::{Gpu, Pending, bind};
use crate::life::{Point, Region, Result, Rule};

const HEADER_WORDS: usize = 4;
const REPORT_WORDS: usize = 1024;
/// A soup that is still busy then goes back to the CPU. It bounds the time that the device is held.
const MOST_PASSES: usize = 512;

/// For a rule that has a census.
#[derive(Clone)]
pub struct SoupShader {
    gpu: Gpu,
    pipeline: wgpu::ComputePipeline,
}

/// What has become of the soups of one run.
#[derive(Default)]
pub struct SoupReports(Vec<u32>);

/// 32 cells of a row.
#[derive(Clone, Copy)]
pub struct SoupWord {
    pub start: Point,
    pub cells: u32,
    /// The cells that live at any time of the ash's period.
    pub traces: u32,
    /// After so many passes they were cut out. Those of the ash have 0.
    pub cut_after: u64,
}

impl SoupShader {
    /// A soup's 32×32 cells lie in the middle of this.
    pub const BOX: Region = Region { corner: Point::splat(-128), extent: Point::splat(256) };
    /// After each pass, all cells that have not been cut out are in here.
    pub const INSIDE: Region = Region { corner: Point::splat(-120), extent: Point::splat(240) };
    /// So near a cell that was outside, nothing has lived after the cut, nor after each of so many more passes.
    pub const GUARD_RADIUS: i64 = 28;
    pub const GUARDED_PASSES: u64 = 8;
    /// The most soups that should be under way at once. Their reports take 64 MiB.
    pub const MOST_SOUPS: u64 = 1 << 14;

    pub fn source(rule: Rule) -> String {
        let constants = [
            ("HEADER_WORDS", HEADER_WORDS),
            ("REPORT_WORDS", REPORT_WORDS),
            ("MOST_PASSES", MOST_PASSES),
            ("GUARD_RADIUS", Self::GUARD_RADIUS as usize),
            ("GUARDED_PASSES", Self::GUARDED_PASSES as usize),
        ];
        let constants = constants.map(|(name, value)| format!("const {name} = {value}u;\n")).concat();
        let adders = include_str!("../../shaders/rules/adders.wgsl");
        [&constants, adders, &rule_source(rule), include_str!("../../shaders/soups.wgsl")].join("\n")
    }

    pub fn new(gpu: &Gpu, rule: Rule) -> Result<Self> {
        let pipeline = gpu.passes().build("soups", Self::source(rule), "main", None);
        gpu.check().map(|()| Self { gpu: gpu.clone(), pipeline })
    }

    /// There must be at least one soup. A report that a driver fails to write reads as a soup that was given up.
    pub fn run(&self, soups: &[[u32; 32]]) -> Pending<SoupReports> {
        let Self { gpu, pipeline } = self;
        let input = gpu.buffer("soups", size_of_val(soups) as u64, Usage::STORAGE | Usage::COPY_DST);
        let bytes = (soups.len() * REPORT_WORDS * size_of::<u32>()) as u64;
        let output = gpu.buffer("reports of soups", bytes, Usage::STORAGE | Usage::COPY_SRC);
        gpu.queue.write_buffer(&input, 0, bytemuck::cast_slice(soups));
        let bindings = [(0, input.as_entire_binding()), (1, output.as_entire_binding())];
        let group = bind(&gpu.device, "soups", &pipeline.get_bind_group_layout(0), &bindings);
        gpu.submit(|encoder| {
            let mut pass = encoder.begin_compute_pass(&Default::default());
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, &group, &[]);
            pass.dispatch_workgroups(soups.len() as u32, 1, 1);
        });
        gpu.download(&output, |words: &[[u32; 4]]| SoupReports(words.as_flattened().to_vec()))
    }
}

impl SoupReports {
    /// After how many passes a soup was done, and its words in no order, unless it was given up.
    pub fn of(&self, soup: usize) -> Option<(u64, impl Iterator<Item = SoupWord> + Clone)> {
        let (header, entries) = self.0.chunks_exact(REPORT_WORDS).nth(soup)?.split_at(HEADER_WORDS);
        let entries = entries.as_chunks().0.get(..header[1] as usize)?;
        let words = entries.iter().map(|&[place, cells, traces]| SoupWord {
            start: SoupShader::BOX.corner + Point::new((place % 8 * 32).into(), (place / 8 % 256).into()),
            cells,
            traces,
            cut_after: (place >> 16).into(),
        });
        (header[0] > 0).then_some((header[0].into(), words))
    }
}
