//! Where the field's places lie among the controls.

use egui::Pos2;
use glam::DVec2;

use crate::view::Camera;

pub fn on_screen(camera: &Camera, world: DVec2) -> Pos2 {
    camera.screen_at(world).as_vec2().to_array().into()
}
