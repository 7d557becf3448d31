//! All that the engine does differently from one device to another.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::kernels::Shape;
use crate::platform::files;

/// The Raspberry Pi's GPU has 64 registers for each invocation.
const BROADCOM: u32 = 0x14e4;

/// From the most promising to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DeviceClass {
    Discrete,
    Integrated,
    /// A driver that runs on the CPU.
    Software,
}

impl DeviceClass {
    pub fn of(info: &wgpu::AdapterInfo) -> Self {
        match info.device_type {
            wgpu::DeviceType::DiscreteGpu => Self::Discrete,
            wgpu::DeviceType::Cpu => Self::Software,
            _ => Self::Integrated,
        }
    }
}

/// When a field gets sparse passes, which skip what has settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sparse {
    /// On a field of this many cells or more, while they cost less than dense ones.
    From(u64),
    /// However much is awake. It serves to test them.
    Always,
}

/// How pictures and generations share the device.
#[derive(Clone, Copy, Debug)]
pub struct DrawingBudget {
    /// How many cells one frame may read. That takes some 15 ms on a slow device of its kind.
    pub cells_per_frame: u64,
    /// The time that a field which runs flat out gets between two frames.
    pub running_time: Duration,
    /// While the field is busy, a frame reads as many cells as take this long by the measured speed, if it is given.
    pub reading_time: Option<Duration>,
    /// While a field races by, its picture from afar rests this long for each block that it has.
    pub rest_per_block: Duration,
    /// The minimap looks ahead. While the field is busy, it rests this much more for each of its cells.
    pub minimap_rest_per_cell: Duration,
    /// Whether reading the cells takes as long as drawing them, so that input should not wait for both.
    pub gathers_apart: bool,
}

impl DrawingBudget {
    const ON_A_CARD: Self = Self {
        cells_per_frame: 1 << 30,
        running_time: Duration::ZERO,
        reading_time: Some(Duration::from_millis(4)),
        rest_per_block: Duration::ZERO,
        minimap_rest_per_cell: Duration::ZERO,
        gathers_apart: false,
    };
    /// Every frame takes the engine's own cores.
    const IN_SOFTWARE: Self = Self {
        cells_per_frame: 1 << 26,
        running_time: Duration::from_millis(250),
        reading_time: None,
        rest_per_block: Duration::from_nanos(500),
        minimap_rest_per_cell: Duration::from_nanos(20),
        gathers_apart: true,
    };
}

#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    pub drawing: DrawingBudget,
    /// How long one submission should take: about the most that a frame waits for, and far below any watchdog.
    pub batch_time: Duration,
    /// What a dispatch takes that has to wait for the one before it, however little it computes.
    pub dispatch_time: Duration,
    pub packed_shape: Shape,
    /// Takes its place where that would make too few workgroups to fill a card.
    pub small_field_shape: Option<Shape>,
    pub aged_shape: Shape,
    /// A run of fewer cell updates is not worth a second kernel and a pass that packs the rows.
    pub worth_packing: u64,
    /// A pass over fewer cells takes as long as one over this many, in dispatches alone.
    pub least_cells: u64,
    pub sparse: Sparse,
    /// What repeats every 1, 2, 3, 4 or 6 generations looks the same after twelve: nearly all debris.
    pub sparse_generations: u32,
    /// The texels that one dispatch fills, rewrites or counts in a few milliseconds.
    pub band_texels: u32,
    /// Whether a copy within the device is so quick that a field should run on while it is downloaded.
    pub buffers_checkpoints: bool,
    /// A software driver needs no trial of the shapes: CPUs are much alike.
    pub is_worth_calibrating: bool,
    /// Whether the news that work is done may come long after it is.
    pub has_late_notices: bool,
}

/// In the largest shape, a field of 4096² makes only 171 workgroups.
const SMALL_FIELD_CELLS: u64 = 1 << 25;

impl Tuning {
    /// The shape without ages for a field of so many cells.
    pub fn packed_shape_for(&self, cells: u64) -> Shape {
        self.small_field_shape.filter(|_| cells < SMALL_FIELD_CELLS).unwrap_or(self.packed_shape)
    }

    pub fn of(info: &wgpu::AdapterInfo, features: wgpu::Features) -> Self {
        if DeviceClass::of(info) == DeviceClass::Software {
            let has_subgroups = features.contains(wgpu::Features::SUBGROUP)
                && [info.subgroup_min_size, info.subgroup_max_size] == [Shape::IN_SUBGROUPS[0].lanes; 2];
            let [packed_shape, aged_shape] =
                if has_subgroups { Shape::IN_SUBGROUPS } else { Shape::IN_SOFTWARE };
            return Self {
                drawing: DrawingBudget::IN_SOFTWARE,
                batch_time: Duration::from_millis(20),
                // The least size for sparse passes allows for it.
                dispatch_time: Duration::ZERO,
                packed_shape,
                small_field_shape: None,
                aged_shape,
                worth_packing: 1 << 26,
                least_cells: 1 << 16,
                sparse: Sparse::From(1 << 19),
                sparse_generations: 12,
                band_texels: 1 << 18,
                buffers_checkpoints: false,
                is_worth_calibrating: false,
                has_late_notices: false,
            };
        }
        let is_small = info.vendor == BROADCOM;
        let usual = match DeviceClass::of(info) {
            _ if is_small => Shape::SIMPLEST_PACKED,
            DeviceClass::Discrete => Shape::PACKED[1],
            _ => Shape::PACKED[0],
        };
        Self {
            is_worth_calibrating: true,
            has_late_notices: true,
            drawing: DrawingBudget::ON_A_CARD,
            batch_time: Duration::from_millis(8),
            dispatch_time: Duration::from_micros(8),
            packed_shape: ShapeCache::of_user().and_then(|cache| cache.find(info)).unwrap_or(usual),
            small_field_shape: (DeviceClass::of(info) == DeviceClass::Discrete).then_some(Shape::PACKED[0]),
            aged_shape: if is_small { Shape::SIMPLEST_AGED } else { Shape::AGED },
            worth_packing: 1 << 28,
            least_cells: 1 << 20,
            sparse: Sparse::From(1 << 24),
            sparse_generations: 12,
            band_texels: 1 << 21,
            buffers_checkpoints: true,
        }
    }
}

/// The file in which calibration leaves each adapter's fastest shape.
///
/// It is only a shortcut: if it cannot be read or written, the shapes are tried again.
pub struct ShapeCache(PathBuf);

impl ShapeCache {
    pub fn of_user() -> Option<Self> {
        files::cache_folder().as_deref().map(Self::in_folder)
    }

    pub fn in_folder(folder: &Path) -> Self {
        Self(folder.join("calibration.toml"))
    }

    pub fn find(&self, info: &wgpu::AdapterInfo) -> Option<Shape> {
        let known = self.entries().remove(&key(info))?;
        Shape::PACKED.into_iter().find(|shape| shape.to_string() == known)
    }

    pub fn remember(&self, info: &wgpu::AdapterInfo, shape: Shape) {
        let mut entries = self.entries();
        entries.insert(key(info), shape.to_string());
        let _ = self.0.parent().map(files::create_dir_all);
        let _ = toml::to_string(&entries)
            .map(|text| files::write_whole(&self.0, |out| out.write_all(text.as_bytes())));
    }

    fn entries(&self) -> BTreeMap<String, String> {
        let text = files::read_to_string(&self.0).unwrap_or_default();
        toml::from_str(&text).unwrap_or_default()
    }
}

fn key(info: &wgpu::AdapterInfo) -> String {
    format!("{}, {}, {}, {}", env!("CARGO_PKG_VERSION"), info.name, info.backend, info.driver_info)
}
