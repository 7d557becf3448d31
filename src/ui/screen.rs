//! Everything on the screen, in order: the field's input, its marks, the overlay and the exhibit.

use egui::{Event, Id, Rect, Ui};
use glam::DVec2;

use super::exhibit::{ExhibitScreen, logo};
use super::field_input::FieldInput;
use super::overlay::follow_look;
use super::path_prompt::PathPrompt;
use super::{Overlay, field_marks, machine, stage, theme};
use crate::app::{App, Command, ViewCommand};
use crate::exhibit::Exhibit;
use crate::platform::Instant;
use crate::view::{Insets, Viewport};

/// How long a fitted field takes to make way for a panel.
const MAKE_WAY_SECONDS: f32 = 0.25;

#[derive(Default)]
pub struct Screen {
    field_input: FieldInput,
    overlay: Overlay,
    /// Whether the overlay has been shown since the last scene.
    is_used: bool,
    path_prompt: PathPrompt,
    exhibit: ExhibitScreen,
}

impl Screen {
    pub fn show(&mut self, ui: &mut Ui, app: &mut App, mut exhibit: Option<&mut Exhibit>, now: Instant) {
        let ctx = ui.ctx().clone();
        let apply = |app: &mut App, commands: Vec<Command>| {
            // The panels have shown the state from before.
            if !commands.is_empty() {
                ctx.request_repaint();
            }
            commands.into_iter().for_each(|command| app.apply(command, now));
        };
        let takes_presses =
            exhibit.as_mut().is_none_or(|it| self.exhibit.notice_visitors(&ctx, it, app, now));
        // The field's commands come first, so that the marks are painted where the field will be.
        let commands = self.field_input.read(ui, app, takes_presses && !stage::dims_field(app));
        commands.into_iter().for_each(|command| app.apply(command, now));

        let mut free = ctx.content_rect();
        theme::set_accent(exhibit.as_ref().and_then(|it| it.config().accent));
        machine::paint(ui, app);
        field_marks::paint(ui, app, self.field_input.waiting_fingers(), now);
        if stage::dims_field(app) {
            stage::dim(&ctx, app);
        }
        if let Some((exhibit, advice)) = exhibit.as_ref().and_then(|it| Some((it, it.advice()?))) {
            let logo = exhibit.config().logo.as_ref().map(|logo| logo::place(&ctx, app, logo));
            self.overlay.set_guidance(advice, exhibit.config().title.get(app.language()), logo);
        }
        if exhibit.as_ref().is_some_and(|exhibit| exhibit.advice().is_none()) {
            follow_look(&ctx, app);
            free = machine::in_scene(ui, app).unwrap_or(free);
            // The next visitor shall not find what the last one typed, or where they had scrolled to.
            if std::mem::take(&mut self.is_used) {
                self.overlay = Overlay::default();
                ctx.data_mut(|data| data.clear());
            }
        } else {
            self.is_used = true;
            let mut commands = self.overlay.show(ui, app);
            commands.extend(self.path_prompt.show(&ctx, app));
            // A second pass shows what came of a key or a click in this very frame.
            if !commands.is_empty() && ctx.input(|input| input.events.iter().any(is_single)) {
                ctx.request_discard("commands have changed what the panels show");
            }
            apply(app, commands);
            free = self.overlay.free_rect();
        }
        if let Some(exhibit) = exhibit {
            self.exhibit.show(&ctx, exhibit, app, now);
        }
        let viewport = viewport(&ctx, free, app);
        if viewport != app.camera().viewport() {
            apply(app, vec![ViewCommand::SetViewport(viewport).into()]);
        }
    }
}

fn is_single(event: &Event) -> bool {
    matches!(
        event,
        Event::Key { pressed: true, repeat: false, .. } | Event::Text(_) | Event::PointerButton { .. }
    )
}

fn viewport(ctx: &egui::Context, free: Rect, app: &App) -> Viewport {
    let whole = ctx.content_rect();
    let old = app.camera().viewport().insets;
    let eased = |side: &str, old: f64, points: f32| {
        let id = Id::unique(("inset", side));
        // A fitted field does not slide away under a stroke. It makes way afterwards.
        if app.editor().is_held() {
            ctx.animate_value_with_time(id, old as f32, 0.0);
            return old;
        }
        f64::from(ctx.animate_value_with_time(id, points.max(0.0), MAKE_WAY_SECONDS))
    };
    let insets = Insets {
        left: eased("left", old.left, free.left() - whole.left()),
        top: eased("top", old.top, free.top() - whole.top()),
        right: eased("right", old.right, whole.right() - free.right()),
        bottom: eased("bottom", old.bottom, whole.bottom() - free.bottom()),
    };
    // egui rounds its rectangle, and the field must cover exactly the window's pixels.
    let size = ctx.input(|input| input.raw.screen_rect).unwrap_or(whole).size();
    Viewport {
        size_points: DVec2::new(size.x.into(), size.y.into()),
        pixels_per_point: ctx.pixels_per_point().into(),
        insets,
    }
}
