//! Puts each switch above its gun and each lamp under its stream, and keeps them apart where the machine is small.

use egui::{Align2, Pos2, Rect, Stroke, Ui, Vec2, pos2, vec2};

use super::badge::{self, BadgeStyle, TAG_WIDTH};
use super::words::{self, Bit, BitGroup, BitState};
use crate::app::App;
use crate::app::machine::MachineState;
use crate::setup::Design;
use crate::ui::theme::{Colours, GAP};
use crate::ui::widgets::on_screen;

/// The ring around a switch or a lamp on the field is never smaller.
const LEAST_RING: f32 = 3.5;
/// Between two badges, and between a badge and its ring.
const SPACE: f32 = 4.0;

/// Returns the part of `room` in which the machine leaves room for its labels, and the switch that was pressed.
pub fn show(
    ui: &Ui,
    app: &App,
    machine: MachineState,
    room: Rect,
    style: BadgeStyle,
) -> (Rect, Option<usize>) {
    let (lang, side) = (app.language(), style.side());
    let &Design::Circuit(kind, inputs) = machine.design else {
        let corner = (Align2::RIGHT_TOP, room.right_top());
        badge::tag(ui, &words::large_generation(machine, lang), corner, room, style.scale, lang);
        return (room, None);
    };
    let (switches, lamps) = (words::switches(kind, inputs, lang), words::lamps(kind, machine, lang));
    let ring = |bit: &Bit| {
        let centre = bit.port.corner.as_dvec2() + bit.port.extent.as_dvec2() / 2.0;
        let radius = bit.port.extent.as_vec2().length() / 2.0 * app.camera().pose().scale as f32;
        (on_screen(app.camera(), centre), radius.max(LEAST_RING))
    };
    let wish = |bit: &Bit, way: Vec2| ring(bit).0 + way * (ring(bit).1 + SPACE + side / 2.0);
    let rows =
        spread(switches.iter().map(|group| wish(&group.bits[0], Vec2::UP).y).collect(), side + 3.0 * SPACE);
    let mut pressed = None;
    for (group, row) in switches.iter().zip(rows.into_iter().map(Some)).chain(lamps.iter().zip([None; 2])) {
        let way = if group.is_upright() { Vec2::RIGHT } else { Vec2::DOWN };
        let mut places = Vec::from_iter(group.bits.iter().map(|bit| wish(bit, way)));
        let axis = usize::from(group.is_upright());
        let along = spread(places.iter().map(|place| place[axis]).collect(), side + SPACE);
        for (place, along) in places.iter_mut().zip(along) {
            place.y = row.unwrap_or(place.y);
            place[axis] = along;
        }
        // Whatever is half in sight moves in, and the rest is left out. Panels may leave no room at all.
        let inside = |place: Pos2| {
            let centres = room.shrink(side / 2.0);
            (centres.is_positive() && room.expand(side / 2.0).contains(place)).then(|| centres.clamp(place))
        };
        for (bit, place) in group.bits.iter().zip(&places).filter_map(|(bit, &at)| Some((bit, inside(at)?))) {
            lead(ui, group, bit, place, ring(bit));
            if group.state != BitState::Switch {
                badge::lamp(ui, bit, group.state, place, style);
            } else if badge::switch(ui, &group.title, bit, place, style, lang) {
                pressed = Some(bit.index);
            }
        }
        if let Some(first) = inside(places[0]).filter(|_| !group.title.is_empty()) {
            let anchor = if group.is_upright() {
                (Align2::CENTER_BOTTOM, first - Vec2::Y * (side / 2.0 + GAP))
            } else {
                (Align2::RIGHT_CENTER, first - Vec2::X * (side / 2.0 + GAP))
            };
            badge::tag(ui, group, anchor, room, style.scale, lang);
        }
    }
    let left = if switches.len() > 1 { TAG_WIDTH * style.scale + GAP } else { 0.0 };
    let right = if lamps.iter().any(BitGroup::is_upright) { side } else { 0.0 };
    let (min, max) = (room.min + vec2(left, side / 2.0), room.max - vec2(right, side * 0.75));
    (Rect::from_min_max(min, pos2(max.x.max(min.x + side), max.y.max(min.y + side))), pressed)
}

/// Places that are evenly spaced, moved apart from their middle until there is `least` from each to the next.
fn spread(places: Vec<f32>, least: f32) -> Vec<f32> {
    let (first, last, steps) = (places[0], places[places.len() - 1], (places.len() - 1) as f32);
    if last - first >= least * steps {
        return places;
    }
    (0..places.len()).map(|index| first.midpoint(last) + (index as f32 - steps / 2.0) * least).collect()
}

/// Rings a port on the field, and joins it to its badge.
fn lead(ui: &Ui, group: &BitGroup, bit: &Bit, badge: Pos2, (centre, radius): (Pos2, f32)) {
    let colours = Colours::of(ui);
    let lit = if group.state == BitState::Switch { colours.accent } else { colours.warning };
    let stroke = Stroke::new(1.5, if bit.is_on { lit } else { colours.weak });
    ui.painter().circle_stroke(centre, radius, stroke);
    ui.painter().line_segment([badge, centre + (badge - centre).normalized() * radius], stroke);
}

#[test]
fn only_badges_that_would_touch_are_moved() {
    assert_eq!(spread(vec![0.0, 60.0, 120.0], 50.0), [0.0, 60.0, 120.0]);
    assert_eq!(spread(vec![50.0, 60.0, 70.0], 50.0), [10.0, 60.0, 110.0]);
    assert_eq!(spread(vec![7.0], 50.0), [7.0]);
}
