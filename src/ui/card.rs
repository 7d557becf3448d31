//! Keeps a card off the thing on the field that it speaks of.

use egui::{Align, Align2, Context, Id, Rect, Vec2};
use glam::DVec2;

use super::controls::Controls;
use super::theme::{GAP, TOUCH};
use crate::app::ViewCommand;

const CORNERS: [Align2; 6] = [
    Align2::CENTER_BOTTOM,
    Align2::CENTER_TOP,
    Align2::LEFT_BOTTOM,
    Align2::RIGHT_BOTTOM,
    Align2::LEFT_TOP,
    Align2::RIGHT_TOP,
];

/// What a card speaks of.
pub struct Subject {
    pub place: Rect,
    /// Tells it from the one before.
    pub name: Id,
}

#[derive(Clone, Copy, Default)]
struct Memory {
    corner: Option<Align2>,
    /// The subject that the view has been moved for.
    moved_for: Option<Id>,
}

/// The size that the card with this id had last.
pub fn size(ctx: &Context, id: Id) -> Vec2 {
    ctx.memory(|memory| memory.area_rect(id)).map_or(Vec2::ZERO, |card| card.size())
}

/// The corner of `room` for the card with this id: the `usual` one, or another that leaves the subject free.
///
/// If none does, the view makes way. It does so once for each tap, so that it does not fight a zoom.
pub fn corner(
    ctx: &Context,
    controls: &mut Controls,
    id: Id,
    room: Rect,
    usual: Align2,
    subject: Option<Subject>,
) -> Align2 {
    let mut memory: Memory = ctx.data_mut(|data| data.remove_temp(id)).unwrap_or_default();
    let Some(Subject { place, name }) = subject else { return usual };
    let size = size(ctx, id);
    // A card takes a frame to grow to its new text.
    let name = name.with(size.y as u32);
    let card = |corner: Align2| corner.align_size_within_rect(size, room).expand(GAP);
    // It stays where it is for as long as it can, since a finger may be on its way to it.
    let mut corners = memory.corner.into_iter().chain([usual]).chain(CORNERS);
    let clear = corners.find(|&corner| !card(corner).intersects(place));
    let corner = *memory.corner.insert(clear.or(memory.corner).unwrap_or(usual));
    memory.moved_for.take_if(|_| ctx.input(|input| input.pointer.any_click()));

    let rest = match corner.y() {
        Align::Min => room.with_min_y(card(corner).bottom()),
        _ => room.with_max_y(card(corner).top()),
    };
    let is_at_rest = !controls.app.editor().is_held() && !controls.app.camera().is_moving();
    if clear.is_none() && is_at_rest && rest.height() >= TOUCH && memory.moved_for.replace(name) != Some(name)
    {
        let points = |at: Vec2| DVec2::new(at.x.into(), at.y.into());
        let factor = (0.8 * rest.size() / place.size()).min_elem().min(1.0).into();
        controls.send(ViewCommand::Zoom { factor, at: points(place.center().to_vec2()) });
        controls.send(ViewCommand::Pan(points(rest.center() - place.center())));
    }
    ctx.data_mut(|data| data.insert_temp(id, memory));
    corner
}
