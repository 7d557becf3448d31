//! The switches at a logic gate's inputs and the label at its output, on the field itself.

use egui::{Align2, Area, Context, Id, Pos2, Rect, RichText, Stroke, Ui, Vec2, vec2};

use super::controls::Controls;
use super::theme::{self, Colours, GAP};
use super::widgets::{float, switch};
use crate::app::FieldCommand;
use crate::life::Point;
use crate::text::tr;

const RING_RADIUS_CELLS: f32 = 5.0;
const SWITCH_WIDTH: f32 = 76.0;
const PADDING: i8 = 12;
/// The switches stand this many rows above the guns, which they would hide otherwise.
const ROWS_ABOVE: i64 = 60;

/// Labels stay inside `free`, the part of the window that no panel covers.
pub fn show(ui: &Ui, controls: &mut Controls, free: Rect) {
    let (app, ctx, colours) = (controls.app, ui.ctx(), Colours::of(ui));
    let Some((gate, [inputs, outputs])) = app.readings().gate else { return };
    let camera = app.camera();
    let machine = gate.machine();
    let on_screen = |cell: Point| Pos2::from(camera.screen_at(cell.as_dvec2()).as_vec2().to_array());
    let radius = RING_RADIUS_CELLS * camera.pose().scale as f32;
    let ink = |is_on: bool| if is_on { colours.accent } else { colours.weak };

    let mut free_from_x = f32::NEG_INFINITY;
    for (bit, port) in machine.inputs.iter().enumerate() {
        let (place, name, is_on) =
            (port.region.middle(), &port.name.to_uppercase(), &mut (inputs >> bit & 1 == 1));
        let (ring, mut foot) = (on_screen(place), on_screen(place - Point::Y * ROWS_ABOVE));
        // On a small field the guns stand closer together than their switches can.
        if machine.inputs.len() == 2 {
            foot.x = foot.x.max(free_from_x);
        }
        free_from_x = foot.x + SWITCH_WIDTH + 2.0 * f32::from(PADDING) + GAP;
        let stroke = Stroke::new(1.5, ink(*is_on));
        ui.painter().circle_stroke(ring, radius, stroke);
        if free.contains(ring) {
            ui.painter().line_segment([foot, ring - vec2(0.0, radius)], Stroke { width: 1.0, ..stroke });
            tag(ctx, name, Align2::CENTER_BOTTOM, foot, free, |ui| {
                ui.set_width(SWITCH_WIDTH);
                switch(ui, name, is_on);
            });
        }
        if *is_on != (inputs >> bit & 1 == 1) {
            controls.send(FieldCommand::SetGateInputs(inputs ^ 1 << bit));
        }
    }

    for (bit, port) in machine.outputs.iter().enumerate() {
        let (ring, is_on) = (on_screen(port.region.middle()), outputs >> bit & 1 == 1);
        ui.painter().circle_stroke(ring, radius, Stroke::new(2.0, ink(is_on)));
        if free.contains(ring) {
            let text = tr!(controls.lang, "library-gate-output", bit = u64::from(is_on));
            tag(ctx, port.name, Align2::LEFT_CENTER, ring + Vec2::X * (radius + GAP), free, |ui| {
                let text = RichText::new(text).font(theme::bold(theme::BODY)).color(ink(is_on));
                let padding = egui::Margin::symmetric(0, PADDING);
                egui::Frame::new()
                    .inner_margin(padding)
                    .show(ui, |ui| ui.add(egui::Label::new(text).extend()));
            });
        }
    }
}

fn tag(ctx: &Context, name: &str, pivot: Align2, at: Pos2, free: Rect, body: impl FnOnce(&mut Ui)) {
    let frame = Colours::for_theme(ctx.theme()).floating().corner_radius(theme::CONTROL_RADIUS);
    let area = Area::new(Id::unique(("gate", name))).pivot(pivot).fixed_pos(at).constrain_to(free);
    float(ctx, area, frame.inner_margin(egui::Margin::symmetric(PADDING, 0)), body);
}
