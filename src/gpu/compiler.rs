//! Compiles shaders, and tells a driver that cannot do so from a device that has broken down.

use std::pin::Pin;
use std::sync::{Arc, Mutex, OnceLock};

use wgpu::{ErrorFilter, ShaderModule};

use super::lock::lock;
use crate::life::EngineError;
use crate::platform;

/// Vulkan has no error for a shader that its driver refuses. wgpu then gives up the device with these words.
pub(super) const REFUSAL: &str = "Unexpected error variant (driver implementation is at fault)";

/// The shaders that have cost a device in that way. The next device on their adapter is spared them.
static FATAL: Mutex<Vec<(wgpu::AdapterInfo, String)>> = Mutex::new(Vec::new());

/// Whether a shader has compiled. A native driver says so at once, and a browser later.
pub enum Compilation {
    Awaited(Pin<Box<dyn Future<Output = bool> + Send>>),
    Known(bool),
}

impl Compilation {
    pub fn has_succeeded(&mut self) -> Option<bool> {
        let answer = match self {
            Self::Awaited(answer) => platform::if_ready(answer)?,
            Self::Known(answer) => *answer,
        };
        *self = Self::Known(answer);
        Some(answer)
    }
}

#[derive(Clone)]
pub struct Compiler {
    device: wgpu::Device,
    adapter: wgpu::AdapterInfo,
    failure: Arc<OnceLock<EngineError>>,
}

impl Compiler {
    pub(super) fn new(
        device: &wgpu::Device,
        adapter: wgpu::AdapterInfo,
        failure: Arc<OnceLock<EngineError>>,
    ) -> Self {
        Self { device: device.clone(), adapter, failure }
    }

    /// Has `create` make a pipeline of `source`. It must not be used before it is known to have compiled.
    pub(super) fn attempt<T>(
        &self,
        label: &str,
        source: String,
        create: impl FnOnce(&ShaderModule) -> T,
    ) -> (T, Compilation) {
        log::debug!("compiling {label}");
        let (shader, was_sound) = ((self.adapter.clone(), source), self.failure.get().is_none());
        // An empty text fails too, but harmlessly.
        let source = if lock(&FATAL).contains(&shader) { "" } else { &shader.1 };
        let [invalid, internal] = [ErrorFilter::Validation, ErrorFilter::Internal]
            .map(|filter| self.device.push_error_scope(filter));
        let pipeline = create(&self.module(label, source));
        let (internal, invalid, label) = (internal.pop(), invalid.pop(), label.to_owned());
        if was_sound
            && matches!(self.failure.get(), Some(EngineError::Device(cause)) if cause.contains(REFUSAL))
        {
            lock(&FATAL).push(shader);
        }
        let answer = async move {
            let error = internal.await.or(invalid.await);
            error.inspect(|error| log::info!("{label} does not compile: {error}")).is_none()
        };
        (pipeline, Compilation::Awaited(Box::pin(answer)))
    }

    /// The same for a shader that has no simpler form. If it fails, the next adapter gets its turn.
    pub fn require<T>(&self, label: &str, source: String, create: impl FnOnce(&ShaderModule) -> T) -> T {
        // A browser answers too late, so there the error breaks the device.
        if platform::IS_BROWSER {
            return create(&self.module(label, &source));
        }
        let (pipeline, mut compilation) = self.attempt(label, source, create);
        if compilation.has_succeeded() == Some(false) {
            self.failure.get_or_init(|| EngineError::WrongCells { adapter: self.adapter.name.clone() });
        }
        pipeline
    }

    fn module(&self, label: &str, source: &str) -> ShaderModule {
        let source = wgpu::ShaderSource::Wgsl(source.into());
        self.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some(label), source })
    }
}
