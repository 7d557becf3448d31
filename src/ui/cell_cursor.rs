//! Points at a cell with the keys. It gives the commands that a mouse would, so every tool works with it.

use egui::accesskit::{Live, Role};
use egui::{Align2, Area, Context, Id, Label, LayerId, Margin, Pos2, Rect};
use glam::DVec2;

use super::controls::Controls;
use super::theme::{Colours, GAP};
use super::widgets::{float, note};
use crate::app::{App, Command, EditCommand, PointerId, ViewCommand};
use crate::life::Point;
use crate::text::tr;
use crate::view::Camera;

const POINTER: PointerId = PointerId::MAX - 1;
/// Where cells are smaller than this, an arrow moves by several, or it would seem to do nothing.
const LEAST_STEP_POINTS: f64 = 2.0;
const LEAST_RING_POINTS: f32 = 9.0;
/// The view moves on before the cursor comes closer than this to a panel or the window's edge.
const RIM_POINTS: f32 = 12.0;
const WIDEST_CAPTION: f32 = 640.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CursorKey {
    Toggle,
    Move(Point),
    Tap,
    Close,
}

#[derive(Default)]
pub struct CellCursor {
    cell: Option<Point>,
    /// Where it was last on the screen, which tells the copy of a field that wraps.
    last_place: DVec2,
    /// Whether Shift holds the tool down.
    is_down: bool,
}

/// The view within one frame, in which several keys may move it.
pub struct Sight {
    camera: Camera,
    clear: [DVec2; 2],
}

impl Sight {
    /// `free` is the part of the window that nothing covers.
    pub fn new(app: &App, free: Rect) -> Self {
        let clear = free.shrink(RIM_POINTS.min(free.size().min_elem() / 2.0));
        let corners = [clear.min, clear.max].map(|at| DVec2::new(at.x.into(), at.y.into()));
        Self { camera: *app.camera(), clear: corners }
    }

    fn nearest_place(&self, at: DVec2) -> DVec2 {
        at.max(self.clear[0]).min(self.clear[1])
    }

    fn on_field(&self, cell: Point) -> Point {
        self.camera.field().nearest(cell)
    }

    /// The nearest cell in sight. The field or the view may have changed under the cursor.
    fn nearest_cell(&self, place: DVec2) -> Point {
        self.on_field(self.camera.cell_at(self.nearest_place(place)))
    }
}

impl CellCursor {
    /// While the cursor is off, its other keys keep their usual meaning.
    pub fn takes(&self, key: CursorKey) -> bool {
        self.cell.is_some() || key == CursorKey::Toggle
    }

    pub fn place(&self, sight: &Sight) -> Option<DVec2> {
        self.cell.map(|cell| self.place_of(cell, &sight.camera))
    }

    fn place_of(&self, cell: Point, camera: &Camera) -> DVec2 {
        camera.place_of(camera.copy_near(cell, self.last_place))
    }

    /// Puts the cursor on the cell in sight that is nearest to `place`, and tells where that is.
    fn go_to(&mut self, place: DVec2, sight: &Sight) -> DVec2 {
        let cell = *self.cell.insert(sight.nearest_cell(place));
        self.last_place = sight.camera.place_of(sight.camera.copy_near(cell, sight.nearest_place(place)));
        self.last_place
    }

    pub fn press(&mut self, key: CursorKey, has_shift: bool, sight: &mut Sight) -> Vec<Command> {
        let Some(at) = self.place(sight).map(|place| self.go_to(place, sight)) else {
            self.go_to(sight.clear[0].midpoint(sight.clear[1]), sight);
            return Vec::new();
        };
        let press = EditCommand::Press { pointer: POINTER, at, erase: false }.into();
        let drags = has_shift && matches!(key, CursorKey::Move(_));
        let mut commands = Vec::from_iter(self.lift_unless(drags));
        match key {
            CursorKey::Toggle | CursorKey::Close => {
                self.cell = None;
                commands.push(EditCommand::Hover(None).into());
            }
            CursorKey::Tap => commands.extend([press, EditCommand::Release { pointer: POINTER }.into()]),
            CursorKey::Move(direction) => {
                commands.extend((drags && !std::mem::replace(&mut self.is_down, true)).then_some(press));
                let cells = (LEAST_STEP_POINTS / sight.camera.pose().scale).max(1.0) as i64;
                let next = sight.camera.lattice().cell_at(sight.camera.world_at(at)) + direction * cells;
                let place =
                    sight.camera.place_of(if sight.camera.wraps() { next } else { sight.on_field(next) });
                let pan = sight.nearest_place(place) - place;
                if pan != DVec2::ZERO {
                    sight.camera.pan(pan);
                    commands.push(ViewCommand::Pan(pan).into());
                }
                let drag = EditCommand::Drag { pointer: POINTER, at: self.go_to(place + pan, sight) };
                commands.extend(drags.then_some(drag.into()));
            }
        }
        commands
    }

    /// Ends a frame's keys. The brush, the ghost and a duel's piece follow the cursor as they do the mouse.
    pub fn settle(&mut self, ctx: &Context, app: &App, sight: &Sight) -> Vec<Command> {
        let (has_shift, is_pointing) = ctx.input(|it| (it.modifiers.shift, it.pointer.any_pressed()));
        if is_pointing {
            self.cell = None;
        }
        let place = self.place(sight).map(|place| self.go_to(place, sight));
        let place = place.filter(|_| app.editor().hovered_cell(app.camera()) != self.cell);
        let hover = place.map(|at| EditCommand::Hover(Some(at)).into());
        self.lift_unless(has_shift && self.cell.is_some()).into_iter().chain(hover).collect()
    }

    fn lift_unless(&mut self, stays_down: bool) -> Option<Command> {
        let lifts = self.is_down && !stays_down;
        self.is_down &= stays_down;
        lifts.then_some(EditCommand::Release { pointer: POINTER }.into())
    }

    pub fn paint_ring(&self, ctx: &Context, app: &App) {
        let Some(cell) = self.cell else { return };
        let (camera, ink) = (app.camera(), Colours::for_theme(ctx.theme()).warning);
        let centre = Pos2::from(self.place_of(cell, camera).as_vec2().to_array());
        let radius = (camera.pose().scale as f32 * 0.9).max(LEAST_RING_POINTS);
        ctx.layer_painter(LayerId::background()).circle_stroke(centre, radius, (2.5, ink));
    }

    /// Names the cell and the keys at the top of `free`, and returns what is left of that.
    pub fn show_caption(&self, ctx: &Context, controls: &Controls, free: Rect) -> Rect {
        let Some(cell) = self.cell else { return free };
        let position = cell;
        let name = tr!(controls.lang, "ui-cursor-cell", x = position.x, y = position.y);
        let frame = Colours::for_theme(ctx.theme()).floating().inner_margin(Margin::symmetric(14, 8));
        let area = Area::new(Id::unique("cell cursor")).role(Role::Status).interactable(false);
        let shown = float(ctx, area.pivot(Align2::CENTER_TOP).fixed_pos(free.center_top()), frame, |ui| {
            ui.set_max_width((free.width().min(WIDEST_CAPTION) - frame.total_margin().sum().x).max(1.0));
            ui.spacing_mut().item_spacing.y = 2.0;
            let label = ui.add(Label::new(name).extend());
            ctx.accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
            note(ui, &controls.text("ui-cursor-keys"));
        });
        free.with_min_y((free.top() + shown.response.rect.height() + GAP).min(free.center().y))
    }
}
