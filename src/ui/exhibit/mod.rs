//! What the exhibit adds to the screen: captions, the countdown and the ways out.

mod caption;
mod cheer;
pub mod logo;
mod spotlight;
mod staff;
#[cfg(test)]
mod tests;

use std::time::Duration;

use egui::{Align2, Area, Color32, Context, CursorIcon, Event, Id, LayerId, Modal, Order, RichText, vec2};
use glam::DVec2;

use self::staff::StaffWish;
use super::icons;
use super::theme::{self, Colours, GAP, MARGIN};
use super::widgets::{self, Button};
use crate::app::App;
use crate::exhibit::Exhibit;
use crate::platform::Instant;
use crate::text::{Language, tr};

/// A mouse's arrow stays this long after it has moved.
const CURSOR_TIME: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct ExhibitScreen {
    staff: staff::StaffExit,
    cursor_until: Option<Instant>,
    logo: logo::LogoPainter,
}

impl ExhibitScreen {
    /// Looks at the input before anything else does, and tells whether the field may have it too.
    pub fn notice_visitors(
        &mut self,
        ctx: &Context,
        exhibit: &mut Exhibit,
        app: &mut App,
        now: Instant,
    ) -> bool {
        if self.staff.watch(ctx, &exhibit.config().exit, now) {
            exhibit.leave();
        }
        let has = |wanted: fn(&Event) -> bool| ctx.input(|input| input.events.iter().any(wanted));
        let has_moved = has(|event| matches!(event, Event::PointerMoved(_)));
        let is_finger = has(|event| matches!(event, Event::Touch { .. }));
        if has_moved {
            self.cursor_until = (!is_finger).then_some(now + CURSOR_TIME);
        }
        let has_acted = is_finger
            || has(|event| match event {
                // On Windows, winit presses Alt itself to bring a new fullscreen window to the front.
                Event::Key { key: egui::Key::AltLeft | egui::Key::AltRight, .. } => false,
                Event::PointerButton { pressed, .. } | Event::Key { pressed, .. } => *pressed,
                _ => matches!(event, Event::MouseWheel { .. } | Event::AccessKitActionRequest(_)),
            });
        // A mouse that is merely nudged keeps a visit alive, but begins none.
        if has_acted || (has_moved && exhibit.advice().is_some()) {
            let at = ctx.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.any_pressed()));
            exhibit.touch(app, at.map(|at| DVec2::new(at.x.into(), at.y.into())), now);
        }
        exhibit.advice().is_some() && !self.staff.is_held()
    }

    pub fn show(&mut self, ctx: &Context, exhibit: &mut Exhibit, app: &App, now: Instant) {
        let lang = app.language();
        if exhibit.is_closed() {
            ctx.layer_painter(LayerId::background()).rect_filled(ctx.viewport_rect(), 0, Color32::BLACK);
        }
        if let Some(on_show) = exhibit.on_show(app) {
            self.staff.close();
            if on_show.scene.ride.is_some() {
                spotlight::landmarks(ctx, app);
            }
            on_show.mark.into_iter().for_each(|world| spotlight::mark(ctx, app, world));
            caption::show(ctx, exhibit.config(), app, &on_show);
        }
        if let Some(lit) = exhibit.lit(now).filter(|_| app.panels().is_bare()) {
            spotlight::show(ctx, app, lit);
        }
        if let Some(logo) = exhibit.config().logo.as_ref().filter(|_| !exhibit.is_closed()) {
            self.logo.paint(ctx, app, logo);
        }
        if let Some(progress) = exhibit.cheer(now) {
            cheer::show(ctx, app, progress);
        }
        if let Some(seconds) = exhibit.countdown_seconds() {
            self.staff.close();
            countdown(ctx, seconds, lang);
        }
        let exit = &exhibit.config().exit;
        // On the stage it would cover the game's head.
        let has_button = exit.has_button && app.staged_game().is_none();
        match self.staff.show(ctx, exit, exhibit.has_evening(), lang) {
            Some(StaffWish::Evening(is_wanted)) => exhibit.set_evening(is_wanted, now),
            Some(StaffWish::Leave) => exhibit.leave(),
            None if has_button && exit_button(ctx, lang) => exhibit.leave(),
            None => {}
        }
        match self.cursor_until.and_then(|until| until.checked_duration_since(now)) {
            Some(rest)
                if exhibit.advice().is_some() || self.staff.is_open() || exhibit.config().exit.has_button =>
            {
                ctx.request_repaint_after(rest);
            }
            _ => ctx.set_cursor_icon(CursorIcon::None),
        }
    }
}

/// Any touch cancels the countdown, so the button needs no action of its own.
fn countdown(ctx: &Context, seconds: u64, lang: Language) {
    let colours = Colours::for_theme(ctx.theme());
    Modal::new(Id::unique("countdown")).frame(colours.floating().inner_margin(28)).show(ctx, |ui| {
        ui.set_width((ctx.content_rect().width() - 70.0).clamp(240.0, 340.0));
        ui.vertical_centered(|ui| {
            ui.label(RichText::new(lang.text("exhibit-still-there")).font(theme::bold(26.0)));
            ui.label(RichText::new(seconds.to_string()).font(theme::bold(72.0)).color(colours.accent));
            widgets::paragraph(ui, &tr!(lang, "exhibit-countdown", seconds));
            ui.add_space(GAP);
            Button::new(lang.text("exhibit-keep-playing")).primary().width(240.0).show(ui);
        });
    });
}

fn exit_button(ctx: &Context, lang: Language) -> bool {
    let label = lang.text("exhibit-exit");
    let area = Area::new(Id::unique("exit")).accessible_name(&label).order(Order::Foreground);
    let frame = Colours::for_theme(ctx.theme()).floating().inner_margin(4);
    let button = Button::new(label).icon(icons::QUIT).quiet();
    widgets::float(ctx, area.anchor(Align2::CENTER_TOP, vec2(0.0, MARGIN)), frame, |ui| button.show(ui)).inner
}
