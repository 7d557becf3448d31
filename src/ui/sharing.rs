//! The buttons that hand out a link, and the link as a QR code for the projector.

use egui::accesskit::Role;
use egui::{Align2, Area, Color32, Context, Id, Label, Mesh, Modal, Rect, RichText, Ui, Vec2, vec2};
use qrcodegen::{QrCode, QrCodeEcc};

use super::controls::{Action, Controls};
use super::icons;
use super::theme::{Colours, GAP, TOUCH};
use super::widgets::{Button, float, image_space, note, paragraph};
use crate::app::{FileCommand, Question, UiCommand};
use crate::text::Describe;

/// A reader needs this many light modules all around.
const QUIET_MODULES: i32 = 4;
/// Nobody would type a longer link, so it is not spelt out.
const LONGEST_SPELT_CHARS: usize = 160;
/// What the words and the button take under the code.
const FOOT_HEIGHT: f32 = 150.0;

/// There are none where the program has no address, or the lock refuses them.
pub fn actions(controls: &Controls) -> Vec<Action> {
    let Some(page) = controls.page.clone() else { return Vec::new() };
    let button = |icon, key| Button::new(controls.text(key)).icon(icon);
    let mut actions: Vec<Action> = vec![
        (button(icons::COPY, "link-copy"), FileCommand::CopyLink { page: page.clone() }.into()),
        (button(icons::QR_CODE, "link-code"), FileCommand::ShowLink { page }.into()),
    ];
    actions.retain(|(_, command)| controls.app.allows(command));
    actions
}

/// Shows the buttons at the bottom of `room` while a game hides the bar, and returns what is left above them.
pub fn under_game(ctx: &Context, controls: &mut Controls, room: Rect) -> Rect {
    let actions = actions(controls);
    if actions.is_empty() || controls.app.game_link().is_none() {
        return room;
    }
    let frame = Colours::for_theme(ctx.theme()).sheet();
    let area = Area::new(Id::unique("links")).role(Role::Toolbar).accessible_name(controls.text("ui-bar"));
    let shown = float(ctx, area.pivot(Align2::CENTER_BOTTOM).fixed_pos(room.center_bottom()), frame, |ui| {
        ui.set_width(room.width() - frame.total_margin().sum().x);
        controls.grid(ui, 2, actions.into_iter().map(|(button, command)| (button.quiet(), command)));
    });
    room.with_max_y(room.bottom() - shown.response.rect.height())
}

/// Keeps the code from frame to frame, since a long link takes milliseconds to encode.
#[derive(Default)]
pub struct LinkCode(Option<(String, Option<QrCode>)>);

impl LinkCode {
    /// It is as large as `screen` allows.
    pub fn show(&mut self, ctx: &Context, controls: &mut Controls, screen: Rect) {
        let Some(question @ Question::Code { link }) = controls.app.messages().question() else { return };
        self.0.take_if(|(encoded, _)| encoded != link);
        let (_, code) =
            self.0.get_or_insert_with(|| (link.clone(), QrCode::encode_text(link, QrCodeEcc::Low).ok()));
        let frame = Colours::for_theme(ctx.theme()).floating();
        let room = screen.size() - frame.total_margin().sum();
        let side = room.x.min(room.y - FOOT_HEIGHT).max(4.0 * TOUCH);
        let shown = Modal::new(Id::unique("link code")).frame(frame).show(ctx, |ui| {
            ui.set_width(side);
            match code {
                Some(code) => {
                    paint(ui, code, side, &controls.text("link-code"));
                    ui.spacing_mut().item_spacing.y = GAP / 2.0;
                    note(ui, &question.describe(controls.lang));
                    if link.len() <= LONGEST_SPELT_CHARS {
                        ui.add(Label::new(RichText::new(link).small().color(Colours::of(ui).blue)).wrap());
                    }
                }
                None => paragraph(ui, &controls.text("link-too-long-for-code")),
            }
            ui.add_space(GAP / 2.0);
            let close = Button::new(controls.text("link-close")).icon(icons::CLOSE);
            controls.grid(ui, 1, [(close, UiCommand::Answer(false))]);
        });
        controls.send_any(shown.backdrop_response.clicked().then_some(UiCommand::Answer(false)));
    }
}

/// Black on white in any theme, with each module a whole number of pixels.
fn paint(ui: &mut Ui, code: &QrCode, side: f32, name: &str) {
    let (rect, _) = image_space(ui, Vec2::splat(side), name);
    let (pixels, size) = (ui.pixels_per_point(), code.size());
    let module = (side * pixels / (size + 2 * QUIET_MODULES) as f32).floor().max(1.0) / pixels;
    let corner = ((rect.center() - Vec2::splat(module * size as f32 / 2.0)) * pixels).round() / pixels;
    let mut mesh = Mesh::default();
    for (x, y) in
        (0..size).flat_map(|y| (0..size).map(move |x| (x, y))).filter(|&(x, y)| code.get_module(x, y))
    {
        let place = Rect::from_min_size(corner + vec2(x as f32, y as f32) * module, Vec2::splat(module));
        mesh.add_colored_rect(place, Color32::BLACK);
    }
    ui.painter().rect_filled(rect, GAP, Color32::WHITE);
    ui.painter().add(mesh);
}
