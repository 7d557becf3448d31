//! An open device, which turns everything that can go wrong with it into an ordinary error.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, OnceLock};

use glam::UVec2;
use wgpu::{Buffer, BufferUsages, CommandEncoder, TextureFormat, TextureUsages as Usage, TextureView};

use super::compiler::Compiler;
use super::kernels::{Kernels, Sabotage};
use super::lock::lock;
use super::memory;
use super::passes::{Pass, Passes};
use super::tuning::{DeviceClass, Tuning};
use crate::life::{EngineError, Result, Rule, Size};
use crate::platform;
use crate::text::{Describe, Language, tr};

/// Something about a device that the user should hear of, though it works.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Remark {
    #[error("{adapter} failed the test of the kernel {kernel}, so a slower one is used")]
    SlowerKernel { adapter: String, kernel: String },
    #[error("{adapter} failed its test, so another adapter is used")]
    PassedOver { adapter: String },
    #[error("no GPU is in use: {adapter} runs on the CPU")]
    Software { adapter: String },
    #[error("{adapter} only draws, so the CPU computes the field")]
    OnlyDraws { adapter: String },
}

impl Describe for Remark {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::SlowerKernel { adapter, .. } => tr!(lang, "engine-slower-kernel", adapter),
            Self::PassedOver { adapter } => tr!(lang, "engine-passed-over", adapter),
            Self::Software { .. } => lang.text("engine-software"),
            Self::OnlyDraws { .. } => lang.text("engine-only-draws"),
        }
    }
}

/// The count of shaders/receipt.wgsl, and what it should be.
struct Receipts {
    counter: Buffer,
    group: OnceLock<wgpu::BindGroup>,
    /// It stays locked while something is submitted, so that the two counts keep the same order.
    expected: Mutex<u32>,
}

struct Shared {
    class: DeviceClass,
    tuning: Mutex<Tuning>,
    can_compute: bool,
    compiler: Compiler,
    /// A device that cannot compute would refuse them.
    passes: OnceLock<Passes>,
    kernels: Kernels,
    receipts: Receipts,
    remarks: Mutex<Vec<Remark>>,
    #[cfg(test)]
    model: OnceLock<Arc<super::DeviceModel>>,
}

/// An open device with the pipelines that all its engines share. Clones are handles to the same one.
#[derive(Clone)]
pub struct Gpu {
    pub instance: wgpu::Instance,
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    shared: Arc<Shared>,
    /// The first thing that went wrong. After that, no result of this device is trusted.
    failure: Arc<OnceLock<EngineError>>,
}

impl Gpu {
    pub(super) async fn open(
        instance: wgpu::Instance,
        adapter: wgpu::Adapter,
        required_limits: wgpu::Limits,
        sabotage: Option<Sabotage>,
    ) -> Result<Self, wgpu::RequestDeviceError> {
        // Subgroups serve only lavapipe, and in a browser the shader would have to enable them.
        let wanted = if platform::IS_BROWSER { wgpu::Features::empty() } else { wgpu::Features::SUBGROUP };
        let can_compute = required_limits.max_compute_workgroups_per_dimension > 0;
        let descriptor = wgpu::DeviceDescriptor {
            label: Some("vivarium"),
            required_features: adapter.features() & wanted,
            required_limits,
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) = adapter.request_device(&descriptor).await?;
        let failure = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (Arc::clone(&failure), Arc::clone(&failure));
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            on_error.get_or_init(|| EngineError::Device(error.to_string()));
        }));
        device.set_device_lost_callback(move |reason, message| {
            let cause = format!("the device was lost ({reason:?}) {message}");
            on_loss.get_or_init(|| EngineError::Device(cause.trim().to_owned()));
        });
        let info = adapter.get_info();
        let compiler = Compiler::new(&device, info.clone(), Arc::clone(&failure));
        log::info!("using {} through {} ({} {})", info.name, info.backend, info.driver, info.driver_info);
        let counter = device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("receipts"),
            size: 16,
            usage: BufferUsages::COPY_SRC
                | if can_compute { BufferUsages::STORAGE } else { BufferUsages::COPY_DST },
            mapped_at_creation: false,
        });
        let shared = Arc::new(Shared {
            class: DeviceClass::of(&info),
            tuning: Mutex::new(Tuning::of(&info, device.features())),
            receipts: Receipts { group: OnceLock::new(), counter, expected: Mutex::new(0) },
            can_compute,
            compiler,
            passes: OnceLock::new(),
            kernels: Kernels::new(sabotage),
            remarks: Mutex::default(),
            #[cfg(test)]
            model: OnceLock::new(),
        });
        Ok(Self { instance, adapter, device, queue, shared, failure })
    }

    pub fn name(&self) -> String {
        self.adapter.get_info().name
    }

    pub fn drawing(&self) -> super::tuning::DrawingBudget {
        self.tuning().drawing
    }

    /// Whether the "GPU" is a driver that runs on the CPU.
    pub fn is_software(&self) -> bool {
        self.shared.class == DeviceClass::Software
    }

    /// Whether it has compute shaders. WebGL has none, so there the CPU has every field.
    pub fn can_compute(&self) -> bool {
        self.shared.can_compute
    }

    /// An estimate of the largest square field.
    pub fn largest_field(&self) -> Size {
        if self.can_compute() {
            memory::largest_field(&self.device, &self.adapter)
        } else {
            memory::LARGEST_ON_THE_CPU
        }
    }

    pub(super) fn byte_limit(&self) -> u64 {
        memory::byte_limit(&self.device, &self.adapter)
    }

    pub(super) fn tuning(&self) -> Tuning {
        *lock(&self.shared.tuning)
    }

    /// Engines that already exist keep the old tuning.
    pub(super) fn set_tuning(&self, tuning: Tuning) {
        *lock(&self.shared.tuning) = tuning;
    }

    pub(super) fn passes(&self) -> &Passes {
        self.shared.passes.get_or_init(|| Passes::new(&self.device, self.compiler().clone()))
    }

    pub fn compiler(&self) -> &Compiler {
        &self.shared.compiler
    }

    pub(super) fn kernels(&self) -> &Kernels {
        &self.shared.kernels
    }

    /// Frees the pipelines of all other rules.
    pub fn keep_kernels_of(&self, rules: &[Rule]) {
        self.kernels().keep(rules);
    }

    pub fn remark(&self, remark: Remark) {
        lock(&self.shared.remarks).push(remark);
    }

    pub fn take_remarks(&self) -> Vec<Remark> {
        std::mem::take(&mut lock(&self.shared.remarks))
    }

    /// What broke this device, if anything has. The only cure is to open a new one.
    pub fn failure(&self) -> Option<EngineError> {
        self.failure.get().cloned()
    }

    pub(super) fn check(&self) -> Result<()> {
        self.failure().map_or(Ok(()), Err)
    }

    pub fn fail(&self, cause: impl ToString) -> EngineError {
        self.fail_with(EngineError::Device(cause.to_string()))
    }

    pub(super) fn fail_with(&self, error: EngineError) -> EngineError {
        self.failure.get_or_init(|| error).clone()
    }

    /// For a callback, which must not keep the device alive.
    pub(super) fn failure_slot(&self) -> Arc<OnceLock<EngineError>> {
        Arc::clone(&self.failure)
    }

    /// Submits one compute pass, and ends it with a receipt. `record` must set all binding groups.
    pub(super) fn submit_pass(&self, record: impl FnOnce(&mut wgpu::ComputePass)) -> wgpu::SubmissionIndex {
        let (receipts, pipeline) = (&self.shared.receipts, self.passes().get(Pass::Receipt));
        let mut expected = lock(&receipts.expected);
        *expected = expected.wrapping_add(1);
        self.submit(|encoder| {
            let mut pass = encoder.begin_compute_pass(&Default::default());
            record(&mut pass);
            pass.set_pipeline(pipeline);
            pass.set_bind_group(3, receipts.group.get_or_init(|| self.passes().data(&receipts.counter)), &[]);
            pass.dispatch_workgroups(1, 1, 1);
        })
    }

    /// Submits a copy into `staging`, whose last 16 bytes get the count of receipts. Returns the right count.
    pub(super) fn submit_download(&self, staging: &Buffer, copy: impl FnOnce(&mut CommandEncoder)) -> u32 {
        let expected = lock(&self.shared.receipts.expected);
        self.submit(|encoder| {
            copy(encoder);
            encoder.copy_buffer_to_buffer(&self.shared.receipts.counter, 0, staging, staging.size() - 16, 16);
        });
        #[cfg(test)]
        if self.model().is_some() {
            return 0;
        }
        *expected
    }

    /// What keeps the time of a device that computes nothing.
    #[cfg(test)]
    pub fn model(&self) -> Option<&Arc<super::DeviceModel>> {
        self.shared.model.get()
    }

    #[cfg(test)]
    pub(super) fn set_model(&self, model: super::DeviceModel) {
        self.shared.model.get_or_init(|| model.into());
    }

    /// Plays a driver that drops a submission and says nothing.
    #[cfg(test)]
    pub(super) fn lose_a_submission(&self) {
        *lock(&self.shared.receipts.expected) += 1;
    }

    /// Runs the callbacks of finished work, after waiting for `submission` if there is one.
    pub(super) fn poll(&self, submission: Option<wgpu::SubmissionIndex>) -> Result<()> {
        self.check()?;
        let poll_type = match submission {
            Some(_) => wgpu::PollType::Wait { submission_index: submission, timeout: None },
            None => wgpu::PollType::Poll,
        };
        // wgpu panics here when the driver reports a lost device.
        match catch_unwind(AssertUnwindSafe(|| self.device.poll(poll_type))) {
            Ok(Ok(_)) => self.check(),
            Ok(Err(error)) => Err(self.fail(error)),
            Err(_) => Err(self.fail("the device was lost")),
        }
    }

    pub(super) fn submit(&self, record: impl FnOnce(&mut CommandEncoder)) -> wgpu::SubmissionIndex {
        #[cfg(test)]
        self.model().into_iter().for_each(|model| model.charge_submission());
        let mut encoder = self.encoder("engine");
        record(&mut encoder);
        self.queue.submit([encoder.finish()])
    }

    /// Runs `allocate`, and returns `None` if the device had no memory for it.
    pub(super) fn try_allocate<T>(&self, allocate: impl FnOnce() -> T) -> Option<T> {
        // Whatever is built on a failed allocation reports a validation error in turn.
        let invalid = self.device.push_error_scope(wgpu::ErrorFilter::Validation);
        let memory = self.device.push_error_scope(wgpu::ErrorFilter::OutOfMemory);
        let allocated = allocate();
        // A native driver answers at once. A browser does so too late, and there a shortage breaks the device.
        let errors = [memory, invalid].map(|scope| platform::if_ready(scope.pop()).flatten());
        errors.iter().all(Option::is_none).then_some(allocated)
    }

    /// A texture that shaders can read.
    pub fn texture(&self, label: &str, size: UVec2, format: TextureFormat, usage: Usage) -> TextureView {
        let descriptor = wgpu::TextureDescriptor {
            label: Some(label),
            size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: usage | Usage::TEXTURE_BINDING,
            view_formats: &[],
        };
        self.device.create_texture(&descriptor).create_view(&Default::default())
    }

    /// A texture that shaders read and write, and that is copied both ways.
    pub(super) fn storage_texture(&self, label: &str, size: UVec2, format: TextureFormat) -> TextureView {
        self.texture(label, size, format, Usage::STORAGE_BINDING | Usage::COPY_SRC | Usage::COPY_DST)
    }

    pub fn encoder(&self, label: &str) -> CommandEncoder {
        self.device.create_command_encoder(&wgpu::CommandEncoderDescriptor { label: Some(label) })
    }

    pub fn buffer(&self, label: &str, size: u64, usage: BufferUsages) -> Buffer {
        let descriptor =
            wgpu::BufferDescriptor { label: Some(label), size, usage, mapped_at_creation: false };
        self.device.create_buffer(&descriptor)
    }
}
