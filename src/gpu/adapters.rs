//! Chooses among the machine's adapters, and passes over those that do not work.

use super::Gpu;
use super::kernels::Sabotage;
use super::tuning::DeviceClass;
use crate::platform::block_on;
use crate::text::{Describe, Language, tr};

/// Why an adapter is of no use.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GpuError {
    #[error("no graphics driver with Vulkan, Metal or Direct3D 12 was found")]
    NoAdapter,
    #[error("the graphics adapter {adapter} could not be opened: {cause}")]
    NoDevice { adapter: String, cause: String },
}

impl Describe for GpuError {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::NoAdapter => lang.text("engine-no-adapter"),
            Self::NoDevice { adapter, cause } => {
                tr!(lang, "engine-no-device", adapter, cause)
            }
        }
    }
}

/// The adapters of all backends, the most promising first.
pub struct Adapters {
    instance: wgpu::Instance,
    adapters: Vec<wgpu::Adapter>,
}

impl Adapters {
    /// An instance that honours wgpu's environment variables, such as `WGPU_BACKEND`.
    pub fn instance(display: Option<Box<dyn wgpu::wgt::WgpuHasDisplayHandle>>) -> wgpu::Instance {
        let defaults = wgpu::InstanceDescriptor::new_without_display_handle();
        let flags = wgpu::InstanceFlags::empty();
        wgpu::Instance::new(wgpu::InstanceDescriptor { display, flags, ..defaults }.with_env())
    }

    pub fn headless() -> Self {
        block_on(Self::of(Self::instance(None)))
    }

    /// Those that `WGPU_ADAPTER_NAME` names a part of come before all others.
    pub async fn of(instance: wgpu::Instance) -> Self {
        let wanted = std::env::var("WGPU_ADAPTER_NAME").unwrap_or_default().to_lowercase();
        let mut adapters = instance.enumerate_adapters(wgpu::Backends::all()).await;
        adapters.sort_by_cached_key(|adapter| {
            let info = adapter.get_info();
            (!info.name.to_lowercase().contains(&wanted), DeviceClass::of(&info))
        });
        Self { instance, adapters }
    }

    /// Those that can draw on `surface`.
    pub async fn drawing_on(instance: wgpu::Instance, surface: &wgpu::Surface<'_>) -> Self {
        let mut all = Self::of(instance).await;
        // WebGL lists none, since its adapter is a canvas's context.
        if all.adapters.is_empty() {
            let options =
                wgpu::RequestAdapterOptions { compatible_surface: Some(surface), ..Default::default() };
            all.adapters.extend(all.instance.request_adapter(&options).await);
        }
        all.only(|adapter| adapter.is_surface_supported(surface))
    }

    pub fn only(mut self, is_wanted: impl FnMut(&wgpu::Adapter) -> bool) -> Self {
        self.adapters.retain(is_wanted);
        self
    }

    pub fn infos(&self) -> impl Iterator<Item = wgpu::AdapterInfo> {
        self.adapters.iter().map(wgpu::Adapter::get_info)
    }

    /// For the command line and the tests.
    pub fn open(&self) -> Result<Gpu, GpuError> {
        block_on(self.open_first())
    }

    /// Opens the first adapter that can be opened.
    pub async fn open_first(&self) -> Result<Gpu, GpuError> {
        let mut failure = None;
        for adapter in &self.adapters {
            failure.take().into_iter().for_each(|error| log::warn!("{error}"));
            match self.open_one(adapter).await {
                Ok(gpu) => return Ok(gpu),
                Err(error) => failure = Some(error),
            }
        }
        Err(failure.unwrap_or(GpuError::NoAdapter))
    }

    /// Gives `attempt` one device after the other, until it succeeds.
    ///
    /// `passed_over` hears of each failure that another attempt follows. The last one is returned.
    pub fn first_working<T, E: From<GpuError>>(
        &self,
        mut attempt: impl FnMut(Gpu) -> Result<T, E>,
        mut passed_over: impl FnMut(E),
    ) -> Result<T, E> {
        let mut failure = None;
        for adapter in &self.adapters {
            failure.take().into_iter().for_each(&mut passed_over);
            match block_on(self.open_one(adapter)).map_err(E::from).and_then(&mut attempt) {
                Ok(result) => return Ok(result),
                Err(error) => failure = Some(error),
            }
        }
        Err(failure.unwrap_or(GpuError::NoAdapter.into()))
    }

    async fn open_one(&self, adapter: &wgpu::Adapter) -> Result<Gpu, GpuError> {
        let limits = match adapter.limits() {
            own if own.max_compute_workgroups_per_dimension == 0 => own,
            own => wgpu::Limits::downlevel_defaults().using_resolution(own),
        };
        let gpu = Gpu::open(self.instance.clone(), adapter.clone(), limits, Sabotage::from_environment());
        gpu.await.map_err(|error| GpuError::NoDevice {
            adapter: adapter.get_info().name,
            cause: format!("{error}"),
        })
    }
}
