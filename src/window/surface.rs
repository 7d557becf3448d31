//! Gets a frame to draw into, whatever has happened to the window meanwhile.

use std::sync::Arc;

use glam::UVec2;
use wgpu::{AdapterInfo, CurrentSurfaceTexture as Status};
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use super::WindowError;
use crate::gpu::{Adapters, Gpu, GpuError, Remark};
use crate::life::EngineError;
use crate::platform::Job;

/// What can be done to a surface. No driver fails on demand, so the tests bring their own.
pub trait Swapchain {
    fn configure(&mut self, size_pixels: UVec2);
    fn recreate(&mut self) -> Result<(), WindowError>;
    fn next_texture(&mut self) -> Status;
}

/// A swapchain that follows the window's size and mends itself.
pub struct Surface<S> {
    swapchain: S,
    /// The size it is good for, or `None` if it must be configured first.
    configured_pixels: Option<UVec2>,
}

impl<S: Swapchain> Surface<S> {
    pub fn new(swapchain: S) -> Self {
        Self { swapchain, configured_pixels: None }
    }

    /// The next frame, or `None` if there is none just now. An error asks for a new device.
    pub fn acquire(&mut self, size_pixels: UVec2) -> Result<Option<wgpu::SurfaceTexture>, WindowError> {
        if size_pixels.min_element() == 0 {
            return Ok(None);
        }
        // A second try follows a repair. A surface that fails that too is still changing.
        for _ in 0..2 {
            if self.configured_pixels.replace(size_pixels) != Some(size_pixels) {
                self.swapchain.configure(size_pixels);
            }
            match self.swapchain.next_texture() {
                Status::Success(texture) => return Ok(Some(texture)),
                Status::Suboptimal(texture) => {
                    self.configured_pixels = None;
                    return Ok(Some(texture));
                }
                Status::Timeout | Status::Occluded => return Ok(None),
                Status::Outdated => self.configured_pixels = None,
                Status::Lost => {
                    log::info!("the surface was lost");
                    self.configured_pixels = None;
                    self.swapchain.recreate()?;
                }
                // This is how a lost device shows here.
                Status::Validation => return Err(WindowError::Graphics("the surface gives no frame".into())),
            }
        }
        Ok(None)
    }
}

pub type Opening = Job<Result<WindowSwapchain, WindowError>>;

/// The surface of a real window.
pub struct WindowSwapchain {
    window: Arc<Window>,
    gpu: Gpu,
    surface: wgpu::Surface<'static>,
    format: wgpu::TextureFormat,
    is_lost: bool,
}

impl WindowSwapchain {
    /// Begins to open a device that can draw into the window, on none of the adapters that have proved `faulty`.
    #[cfg(not(target_family = "wasm"))]
    pub fn open(event_loop: &ActiveEventLoop, window: Arc<Window>, faulty: Vec<AdapterInfo>) -> Opening {
        let instance = Adapters::instance(Some(Box::new(event_loop.owned_display_handle())));
        // Only the window's thread may make a surface. Without a driver, this is the first thing to fail.
        let surface = instance.create_surface(window.clone()).map_err(|_| GpuError::NoAdapter);
        Job::start(async move { Self::with_device(instance, window, surface?, &faulty).await })
    }

    /// The same in a page: on WebGPU, unless that is missing or has failed, and then on WebGL.
    #[cfg(target_family = "wasm")]
    pub fn open(_: &ActiveEventLoop, window: Arc<Window>, faulty: Vec<AdapterInfo>) -> Opening {
        let attempt = async move |backends, canvas| {
            let defaults = wgpu::InstanceDescriptor::new_without_display_handle();
            let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
                backends,
                flags: wgpu::InstanceFlags::empty(),
                ..defaults
            });
            let surface = instance
                .create_surface(wgpu::SurfaceTarget::Canvas(canvas))
                .map_err(|_| GpuError::NoAdapter)?;
            Self::with_device(instance, window.clone(), surface, &[]).await
        };
        Job::start(async move {
            if faulty.is_empty() && wgpu::util::is_browser_webgpu_supported().await {
                super::page::remove_webgl_canvas();
                match attempt(wgpu::Backends::BROWSER_WEBGPU, super::page::canvas()).await {
                    Ok(swapchain) => return Ok(swapchain),
                    Err(error) => crate::platform::complain(&format!("WebGPU is passed over: {error}")),
                }
            }
            attempt(wgpu::Backends::GL, super::page::new_webgl_canvas()).await
        })
    }

    async fn with_device(
        instance: wgpu::Instance,
        window: Arc<Window>,
        surface: wgpu::Surface<'static>,
        faulty: &[AdapterInfo],
    ) -> Result<Self, WindowError> {
        let adapters = Adapters::drawing_on(instance, &surface)
            .await
            .only(|adapter| !faulty.contains(&adapter.get_info()));
        let last_faulty = faulty.last().map(|info| info.name.clone());
        let gpu = adapters.open_first().await.map_err(|error| match last_faulty.clone() {
            Some(adapter) if error == GpuError::NoAdapter => EngineError::WrongCells { adapter }.into(),
            _ => WindowError::from(error),
        })?;
        if !gpu.can_compute() {
            gpu.remark(Remark::OnlyDraws { adapter: gpu.name() });
        } else if gpu.is_software() {
            gpu.remark(Remark::Software { adapter: gpu.name() });
        }
        last_faulty.into_iter().for_each(|adapter| gpu.remark(Remark::PassedOver { adapter }));
        // A browser may hand out a device that is lost already, and tell so only later.
        if crate::platform::IS_BROWSER {
            gpu.fence().arrival().await?;
        }
        // The field and egui both write gamma-encoded colours.
        let formats = surface.get_capabilities(&gpu.adapter).formats;
        let format = egui_wgpu::preferred_framebuffer_format(&formats).map_err(WindowError::graphics)?;
        Ok(Self { window, gpu, surface, format, is_lost: false })
    }

    pub fn device(&self) -> (&Gpu, wgpu::TextureFormat) {
        (&self.gpu, self.format)
    }

    pub fn window(&self) -> Arc<Window> {
        self.window.clone()
    }
}

impl Surface<WindowSwapchain> {
    /// Plays a lost surface until it is recreated, for `VIVARIUM_FAULT`.
    pub fn lose(&mut self) {
        self.swapchain.is_lost = true;
    }
}

impl Swapchain for WindowSwapchain {
    fn configure(&mut self, size_pixels: UVec2) {
        let configuration = wgpu::SurfaceConfiguration {
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
            format: self.format,
            color_space: Default::default(),
            width: size_pixels.x,
            height: size_pixels.y,
            // `AutoVsync` prefers a mode that tears when a frame is late.
            present_mode: wgpu::PresentMode::Fifo,
            desired_maximum_frame_latency: 2,
            alpha_mode: wgpu::CompositeAlphaMode::Auto,
            view_formats: Vec::new(),
        };
        self.surface.configure(&self.gpu.device, &configuration);
    }

    fn recreate(&mut self) -> Result<(), WindowError> {
        self.surface =
            self.gpu.instance.create_surface(self.window.clone()).map_err(WindowError::graphics)?;
        self.is_lost = false;
        Ok(())
    }

    fn next_texture(&mut self) -> Status {
        if self.is_lost { Status::Lost } else { self.surface.get_current_texture() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Answers with the given states in turn, and notes what is done to it.
    struct Scripted {
        states: std::vec::IntoIter<Status>,
        calls: Vec<String>,
    }

    impl Swapchain for Scripted {
        fn configure(&mut self, size_pixels: UVec2) {
            self.calls.push(format!("configure {}x{}", size_pixels.x, size_pixels.y));
        }

        fn recreate(&mut self) -> Result<(), WindowError> {
            self.calls.push("recreate".into());
            Ok(())
        }

        fn next_texture(&mut self) -> Status {
            self.calls.push("next".into());
            self.states.next().expect("no more frames are asked for than the script has")
        }
    }

    fn scripted(states: Vec<Status>) -> Surface<Scripted> {
        Surface::new(Scripted { states: states.into_iter(), calls: Vec::new() })
    }

    fn calls(states: Vec<Status>, sizes: &[(u32, u32)]) -> String {
        let mut surface = scripted(states);
        for &size in sizes {
            assert!(matches!(surface.acquire(size.into()), Ok(None)));
        }
        surface.swapchain.calls.join(", ")
    }

    #[test]
    fn a_window_without_area_is_never_configured() {
        assert_eq!(calls(vec![], &[(0, 0), (8, 0), (0, 6)]), "");
    }

    #[test]
    fn only_a_new_size_configures_again() {
        let states = vec![Status::Timeout, Status::Occluded, Status::Timeout];
        let expected = "configure 8x6, next, next, configure 6x8, next";
        assert_eq!(calls(states, &[(8, 6), (0, 0), (8, 6), (6, 8)]), expected);
    }

    #[test]
    fn an_outdated_surface_is_configured_and_a_lost_one_replaced() {
        let outdated = calls(vec![Status::Outdated, Status::Timeout], &[(8, 6)]);
        assert_eq!(outdated, "configure 8x6, next, configure 8x6, next");
        let lost = calls(vec![Status::Lost, Status::Timeout], &[(8, 6)]);
        assert_eq!(lost, "configure 8x6, next, recreate, configure 8x6, next");
    }

    #[test]
    fn a_surface_that_stays_outdated_skips_the_frame() {
        let states = vec![Status::Outdated, Status::Outdated];
        assert_eq!(calls(states, &[(8, 6)]), "configure 8x6, next, configure 8x6, next");
    }

    #[test]
    fn a_refused_frame_asks_for_a_new_device() {
        assert!(scripted(vec![Status::Validation]).acquire(UVec2::new(8, 6)).is_err());
    }
}
