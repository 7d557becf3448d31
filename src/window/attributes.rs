//! What a new window is like: its name, icon and size.

use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Icon, Window, WindowAttributes};

use super::Launch;
use super::kiosk::Kiosk;
use crate::platform::Instant;

/// The page's canvas, whose size is its style's business.
#[cfg(target_family = "wasm")]
pub fn attributes(_: &ActiveEventLoop, _: &Launch) -> WindowAttributes {
    use winit::platform::web::WindowAttributesExtWebSys;
    Window::default_attributes().with_title("Vivarium").with_canvas(Some(super::page::canvas()))
}

/// A hidden window that leaves some of the monitor free.
#[cfg(not(target_family = "wasm"))]
pub fn attributes(event_loop: &ActiveEventLoop, launch: &Launch) -> WindowAttributes {
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    let room = monitor.map(|monitor| monitor.size().to_logical::<f64>(monitor.scale_factor()));
    let room = room.unwrap_or(LogicalSize::new(f64::INFINITY, f64::INFINITY));
    let attributes = Window::default_attributes()
        .with_title("Vivarium")
        .with_window_icon(icon())
        .with_inner_size(LogicalSize::new((room.width * 0.9).min(1280.0), (room.height * 0.85).min(800.0)))
        .with_visible(false);
    // The desktop finds assets/vivarium.desktop by this name, on X11 and on Wayland.
    #[cfg(target_os = "linux")]
    let attributes =
        winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "vivarium", "vivarium");
    match launch {
        Launch::Desktop { is_fullscreen, .. } => {
            attributes.with_fullscreen(is_fullscreen.then_some(Fullscreen::Borderless(None)))
        }
        Launch::Exhibit { config, .. } => Kiosk::new(config, Instant::now()).cover(event_loop, attributes),
    }
}

fn icon() -> Option<Icon> {
    let image = image::load_from_memory(include_bytes!("../../assets/vivarium.png")).ok()?.into_rgba8();
    Icon::from_rgba(image.to_vec(), image.width(), image.height()).ok()
}

#[test]
fn the_icon_can_be_read() {
    assert!(icon().is_some());
}
