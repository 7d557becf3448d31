//! The names of the gates, for whoever comes close enough to tell them apart.

use egui::{Align2, Rect, Stroke, Ui, Vec2};

use crate::app::App;
use crate::app::machine::MachineState;
use crate::machine::{Gate, Logic};
use crate::setup::Design;
use crate::text::{Language, tr};
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::on_screen;

/// They appear between these scales, in points a cell.
const SCALES: [f32; 2] = [0.75, 1.0];
/// The ring leaves the collision free.
const RING_CELLS: f32 = 11.0;
/// The names grow with the screen's shorter side.
const POINTS_PER_LETTER: f32 = 44.0;
const PADDING: Vec2 = Vec2::new(7.0, 3.0);

pub fn paint(ui: &Ui, app: &App, machine: MachineState) {
    let Design::Circuit(kind, _) = machine.design else { return };
    let (camera, colours, mut painter) = (app.camera(), Colours::of(ui), ui.painter().clone());
    let scale = camera.pose().scale as f32;
    if scale <= SCALES[0] {
        return;
    }
    painter.multiply_opacity(((scale - SCALES[0]) / (SCALES[1] - SCALES[0])).min(1.0));
    let font = theme::bold(
        (ui.content_rect().size().min_elem() / POINTS_PER_LETTER).max(theme::legible(ui, theme::SMALL)),
    );
    let mut taken: Vec<Rect> = Vec::new();
    for gate in &kind.machine().gates {
        let (centre, radius) = (on_screen(camera, camera.lattice().centre(gate.place)), RING_CELLS * scale);
        if !ui.content_rect().contains(centre) {
            continue;
        }
        let text = painter.layout_no_wrap(name(gate, app.language()), font.clone(), colours.text);
        let tag =
            Align2::LEFT_CENTER.anchor_size(centre + Vec2::X * (radius + 4.0), text.size() + 2.0 * PADDING);
        painter.circle_stroke(centre, radius, Stroke::new(1.0, colours.weak));
        if !taken.iter().any(|other| other.intersects(tag)) {
            painter.rect_filled(tag, 8, colours.glass);
            painter.galley(tag.min + PADDING, text, colours.text);
            taken.push(tag);
        }
    }
}

fn name(gate: &Gate, lang: Language) -> String {
    let logic = lang.text(match gate.logic {
        Logic::Not => "machine-not",
        Logic::And => "machine-and",
        Logic::AndNot => "machine-and-not",
        Logic::Or => "machine-or",
        Logic::Xor => "machine-xor",
    });
    let meanings =
        [("carry", "machine-gives-carry"), ("sum", "machine-gives-sum"), ("row", "machine-gives-row")];
    let meaning = |(prefix, key)| {
        Some(tr!(lang, key, logic = logic.as_str(), value = gate.name?.strip_prefix(prefix)?))
    };
    meanings.into_iter().find_map(meaning).unwrap_or(logic)
}
