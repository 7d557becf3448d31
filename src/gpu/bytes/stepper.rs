//! Runs shaders/bytes.wgsl on a copy of a field.

use glam::UVec2;
use wgpu::BindingResource::TextureView;
use wgpu::BufferUsages as Usages;

use crate::cpu::ByteField;
use crate::gpu::passes::Pass;
use crate::gpu::{Gpu, bind};
use crate::life::{ByteKernel, Edge, Pending, Point, RangeShape, Region, points_up};

/// More would make a long list of commands, and on the plane a wide margin.
const MOST_GENERATIONS: u64 = 256;
const WIDEST_MARGIN: i64 = 512;
/// The shader steps the whole box around the cells, so they must fill this share of one that is not small.
const LEAST_SHARE: u64 = 16;
const SMALL_CELLS: u64 = 1 << 22;
/// The shader lists a place in 32 bits, and a software driver ends longer loops.
const LONGEST_SIDE: u32 = 1 << 15;
/// `RUN` of the shader, and the cells in a texel.
const CELLS_PER_INVOCATION: [u32; 2] = [16, 4];

/// The `Job` of shaders/bytes.wgsl.
#[repr(C)]
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
pub(super) struct ByteJob {
    pub size: [u32; 2],
    pub wraps: [u32; 2],
    pub rim: u32,
    pub mask: u32,
    pub states: u32,
    pub depth: u32,
    pub first: u32,
    pub second: u32,
    pub is_square: u32,
    pub padding: u32,
}

/// A later generation of a field.
#[derive(Default)]
pub struct Stepped {
    pub generation: u64,
    region: Region,
    bytes: Vec<u8>,
}

impl Stepped {
    pub fn put_on(&self, field: &mut ByteField) {
        field.replace(self.region, &self.bytes, self.generation);
    }
}

pub struct ByteStepper<'a> {
    pub gpu: &'a Gpu,
    pub field: &'a ByteField,
}

impl ByteStepper<'_> {
    /// Starts at least one of the generations. It is `None` if the device cannot hold the field, or would waste its time on it.
    pub fn begin(&self, generations: u64) -> Option<Pending<Stepped>> {
        let Self { gpu, field } = *self;
        let (grid, reach) = (field.grid(), field.rule().reach());
        let most = if grid.is_bounded() { MOST_GENERATIONS } else { (WIDEST_MARGIN / reach.x) as u64 };
        let generations = generations.clamp(1, most.min(MOST_GENERATIONS));
        let stored = grid.across(
            field.stored_region().union(Region::of_cell(Point::ZERO).moved(field.stored_region().corner)),
        );
        let region = grid.across(stored.grown(reach * generations as i64));
        let limits = gpu.device.limits();
        let is_dense =
            grid.is_bounded() || stored.cells() <= SMALL_CELLS.max(field.stored_cells() * LEAST_SHARE);
        let padded = region.grown(reach + Point::new(128, 1));
        let fits = region.extent.max_element() <= limits.max_texture_dimension_2d.min(LONGEST_SIDE).into()
            && Region::EVERYWHERE.encloses(padded)
            && padded.cells().saturating_mul(4)
                <= limits.max_storage_buffer_binding_size.min(limits.max_buffer_size);
        if !is_dense || !fits {
            return None;
        }

        // A copy needs rows of whole multiples of 256 bytes.
        let rows = Region { extent: region.extent.with_x((region.extent.x + 255) & !255), ..region };
        let (jobs, table) = self.rule_data(region);
        let texels = UVec2::new(rows.size().width / 4, rows.size().height);
        let (textures, sums, table_buffer, result) = gpu.try_allocate(|| {
            let is_counting = matches!(field.kernel(), ByteKernel::Counting(_));
            (
                [(); 2].map(|()| gpu.storage_texture("bytes", texels, wgpu::TextureFormat::R32Uint)),
                gpu.buffer("sums", if is_counting { 4 * padded.cells() } else { 4 }, Usages::STORAGE),
                gpu.buffer("rule", size_of_val(&table[..]) as u64, Usages::STORAGE | Usages::COPY_DST),
                gpu.buffer("bytes", rows.cells(), Usages::COPY_SRC | Usages::COPY_DST),
            )
        })?;
        let mut bytes = vec![0; rows.cells() as usize];
        field.copy_into(rows, &mut bytes);
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * texels.x), ..Default::default() };
        let [first, last] = [0, generations as usize % 2].map(|index| textures[index].texture());
        gpu.queue.write_texture(first.as_image_copy(), &bytes, layout, first.size());
        gpu.queue.write_buffer(&table_buffer, 0, bytemuck::cast_slice(&table));

        let (size, around) = (region.size(), region.grown(reach).size());
        let [counting, walking] =
            CELLS_PER_INVOCATION.map(|cells| [size.width.div_ceil(8 * cells), size.height.div_ceil(8)]);
        let passes: &[(Pass, &[usize], [u32; 2])] = match field.kernel() {
            ByteKernel::Walking(_) => &[(Pass::WalkBytes, &[0, 1, 2, 3], walking)],
            ByteKernel::Counting(_) => &[
                (Pass::SumBytes, &[0, 1, 3, 4], [around.width.div_ceil(64), 1]),
                (Pass::CountBytes, &[0, 1, 2, 3, 4], counting),
            ],
        };
        let turns = [0, 1].map(|turn| {
            let uniform =
                gpu.buffer("byte job", size_of::<ByteJob>() as u64, Usages::UNIFORM | Usages::COPY_DST);
            gpu.queue.write_buffer(&uniform, 0, bytemuck::bytes_of(&jobs[turn]));
            let [job, table, sums] = [&uniform, &table_buffer, &sums].map(wgpu::Buffer::as_entire_binding);
            let all = [job, TextureView(&textures[turn]), TextureView(&textures[1 - turn]), table, sums];
            Vec::from_iter(passes.iter().map(|&(pass, used, workgroups)| {
                let (pipeline, bindings) =
                    (gpu.passes().get(pass), used.iter().map(|&it| (it as u32, all[it].clone())));
                (
                    pipeline,
                    bind(&gpu.device, "bytes", &pipeline.get_bind_group_layout(0), &Vec::from_iter(bindings)),
                    workgroups,
                )
            }))
        });
        gpu.submit(|encoder| {
            let mut pass = encoder.begin_compute_pass(&Default::default());
            for (pipeline, group, [x, y]) in turns.iter().cycle().take(generations as usize).flatten() {
                pass.set_pipeline(pipeline);
                pass.set_bind_group(0, group, &[]);
                pass.dispatch_workgroups(*x, *y, 1);
            }
            drop(pass);
            encoder.copy_texture_to_buffer(
                last.as_image_copy(),
                wgpu::TexelCopyBufferInfo { buffer: &result, layout },
                last.size(),
            );
        });
        let generation = field.generation() + generations;
        let stepped = gpu.download(&result, move |words| Stepped {
            generation,
            region: rows,
            bytes: bytemuck::cast_slice(words).to_vec(),
        });
        // A browser would keep their memory until its collector comes by.
        textures.iter().for_each(|view| view.texture().destroy());
        [sums, table_buffer, result].iter().for_each(wgpu::Buffer::destroy);
        Some(stepped)
    }

    /// The jobs of the next generation and of the one after it, and the shader's `table`.
    fn rule_data(&self, region: Region) -> ([ByteJob; 2], Vec<u32>) {
        let (field, grid) = (self.field, self.field.grid());
        let common = ByteJob {
            size: region.extent.as_uvec2().into(),
            wraps: grid.wrapping().into(),
            mask: field.state_mask().into(),
            states: field.rule().family.states().into(),
            ..ByteJob::default()
        };
        let (jobs, mut table): (_, Vec<u32>) = match field.kernel() {
            ByteKernel::Walking(tree) => {
                let offsets =
                    tree.offsets.iter().flatten().flat_map(|offset| [offset.x as u32, offset.y as u32]);
                let (depth, second) = (tree.offsets[0].len() as u32, (!points_up(region.corner)).into());
                let job = |turn: u64| ByteJob {
                    depth,
                    second,
                    first: tree.roots[(field.generation() ^ turn) as usize % 2],
                    ..common
                };
                ([0, 1].map(job), offsets.chain(tree.nodes.iter().copied()).collect())
            }
            ByteKernel::Counting(rule) => {
                let (first, is_square) = (rule.birth.len() as u32, (rule.shape == RangeShape::Square).into());
                let job = ByteJob {
                    depth: rule.range,
                    first,
                    second: first + rule.survival.len() as u32,
                    is_square,
                    ..common
                };
                (
                    [job; 2],
                    rule.half_widths()
                        .chain(rule.birth.iter().chain(&rule.survival).flatten().copied())
                        .collect(),
                )
            }
        };
        if !matches!(grid.edge(), Edge::Twisted(_)) {
            return (jobs, table);
        }
        let rim = table.len() as u32;
        let cells = region.grown(Point::ONE).rim().filter_map(|place| grid.resolve(place));
        table.extend(cells.map(|cell| (cell - region.corner).dot(Point::new(1, 1 << 16)) as u32));
        (jobs.map(|job| ByteJob { rim, ..job }), table)
    }
}
