//! The card that names the object found, or the stop of the tour.

use egui::accesskit::Role;
use egui::{Align, Align2, Area, Context, Id, Label, Layout, Margin, Rect, RichText, Ui, Vec2, vec2};

use super::list::rarity_ink;
use super::picture::{kind, living_picture, name, speed};
use crate::app::guide::Find;
use crate::app::{App, Command, EditCommand, FileCommand, GuideCommand, Tool, ViewCommand};
use crate::census::{Identity, Object};
use crate::life::Region;
use crate::text::{Describe, tr};
use crate::ui::card::{self, Subject};
use crate::ui::controls::{Action, Controls};
use crate::ui::icons;
use crate::ui::theme::{self, Colours, GAP, TOUCH};
use crate::ui::widgets::{Button, note, on_screen, paragraph, redo_if_resized};
use crate::view::Minimap;

const WIDTH: f32 = 420.0;
/// In less room the card would cover a panel or the object, and is left out.
const NARROWEST: f32 = 280.0;
const PICTURE_SIDE: f32 = 64.0;

/// Shows the card in `free`, the part of the window that nothing covers, and returns the room for a label
/// in its bottom-left corner.
pub fn card(ctx: &Context, controls: &mut Controls, free: Rect) -> Rect {
    let (app, lang) = (controls.app, controls.lang);
    let (find, stop) = (app.guide().finder().find(), app.guide().tour().stop());
    let is_pointing = app.editor().tool() == Tool::Identify && app.editor().ghost().is_none();
    if free.width() < NARROWEST || find.is_none() && stop.is_none() && !is_pointing {
        return free;
    }
    // It stands beside the minimap, or else at the top.
    let beside = free.with_max_x(free.right() - Minimap::reach_points(app.camera()) as f32 - GAP);
    let (room, corner) = match free.center().x + WIDTH / 2.0 {
        right if right <= beside.right() => (free, Align2::CENTER_BOTTOM),
        _ if beside.width() >= NARROWEST => (beside, Align2::CENTER_BOTTOM),
        _ => (free, Align2::CENTER_TOP),
    };
    let id = Id::unique("guide card");
    let size = card::size(ctx, id);
    let corner = card::corner(ctx, controls, id, room, corner, find.and_then(|find| subject(app, find)));
    let frame =
        Colours::for_theme(ctx.theme()).floating().inner_margin(Margin { left: 12, ..Margin::same(8) });
    let area = Area::new(id).role(Role::Group).accessible_name(lang.text("guide-find")).pivot(corner);
    let shown = area.fixed_pos(corner.pos_in_rect(&room)).show(ctx, |ui| {
        frame.show(ui, |ui| {
            ui.set_width(WIDTH.min(room.width()) - frame.total_margin().sum().x);
            match (stop, find.map(|find| (find, &find.identity))) {
                (Some((number, all)), _) => {
                    let next = (
                        Button::new(lang.text("guide-next-fire")).icon(icons::NEXT),
                        ViewCommand::FlyToActivity.into(),
                    );
                    line(
                        ui,
                        controls,
                        &tr!(lang, "guide-fire", number = number, all = all),
                        Some(next),
                        GuideCommand::Dismiss,
                    );
                }
                (_, Some((find, Identity::Object(found)))) => object(ui, controls, find, found),
                (_, Some((_, Identity::Nothing))) => {
                    line(ui, controls, &lang.text("guide-nothing"), None, GuideCommand::Dismiss)
                }
                (_, Some(_)) => {
                    line(ui, controls, &lang.text("guide-not-periodic"), None, GuideCommand::Dismiss)
                }
                (_, None) => {
                    line(ui, controls, &lang.text("guide-point"), None, EditCommand::SetTool(Tool::Move))
                }
            }
        });
    });
    redo_if_resized(ctx, size, shown.response.rect.size());
    let card = shown.response.rect;
    let is_in_corner = corner.y() == Align::Max && card.left() < free.left() + WIDTH / 3.0;
    if is_in_corner { free.with_max_y(card.top() - GAP) } else { free }
}

/// The object with its outline, in the copy of the field that is nearest to the middle.
fn subject(app: &App, find: &Find) -> Option<Subject> {
    let (camera, bounds) = (app.camera(), find.bounds(app.sim())?);
    let corner = camera.copy_near(bounds.corner, camera.viewport().clear_area().0);
    let (low, high) = camera.lattice().bounds(Region::between(corner - 1, corner + bounds.extent + 1));
    let [low, high] = [low, high].map(|world| on_screen(camera, world));
    Some(Subject { place: Rect::from_min_max(low, high), name: Id::unique(find.object()?.species.apgcode()) })
}

fn close_button(controls: &Controls) -> Button {
    Button::icon_only(icons::CLOSE, controls.text("guide-put-away")).quiet()
}

fn line(ui: &mut Ui, controls: &mut Controls, text: &str, action: Option<Action>, close: impl Into<Command>) {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), TOUCH),
        Layout::right_to_left(Align::Center),
        |ui| {
            controls.button(ui, (close_button(controls), close));
            action.into_iter().for_each(|action| controls.button(ui, action));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| paragraph(ui, text));
        },
    );
}

fn object(
    ui: &mut Ui,
    controls: &mut Controls,
    find: &Find,
    Object { species, bounds, population, .. }: &Object,
) {
    let (app, lang) = (controls.app, controls.lang);
    let speed = speed(species, lang);
    ui.horizontal_top(|ui| {
        let (_, picture) = ui.allocate_space(Vec2::splat(PICTURE_SIDE));
        living_picture(ui, picture, species, app.sim().rule());
        ui.allocate_ui_with_layout(
            vec2(ui.available_width() - TOUCH - GAP, 0.0),
            Layout::top_down(Align::Min),
            |ui| {
                ui.set_min_width(ui.available_width());
                ui.spacing_mut().item_spacing.y = 1.0;
                ui.add(Label::new(RichText::new(name(species, lang)).font(theme::bold(18.0))).truncate());
                note(
                    ui,
                    &[Some(kind(species, lang)), speed.clone()]
                        .into_iter()
                        .flatten()
                        .collect::<Vec<_>>()
                        .join(" · "),
                );
                if let Some(rarity) = find.rarity(app.sim().rule()) {
                    ui.add(
                        Label::new(
                            RichText::new(rarity.describe(lang)).small().color(rarity_ink(ui, Some(rarity))),
                        )
                        .truncate(),
                    );
                }
                let corner = find.bounds(app.sim()).map_or(bounds.corner, |now| now.corner);
                // The box of an object on a torus's seam begins beyond it.
                let corner = app.sim().grid().resolve(corner).unwrap_or(corner);
                let (width, height) = (bounds.extent.x, bounds.extent.y);
                let size = tr!(lang, "guide-size", cells = population, width = width, height = height);
                ui.add(
                    Label::new(RichText::new(format!("{size} · {}, {}", corner.x, corner.y)).small().weak())
                        .truncate(),
                );
                ui.add(
                    Label::new(RichText::new(species.apgcode()).small().color(Colours::of(ui).blue))
                        .truncate(),
                );
            },
        );
        controls.button(ui, (close_button(controls), GuideCommand::Dismiss));
    });
    let is_following = app.guide().finder().is_following();
    let button = |icon, key| Button::stacked(icon, lang.text(key));
    let follow = button(icons::FOLLOW, "guide-follow").selected(is_following);
    let share = match controls.page {
        Some(_) => button(icons::PLACES, "guide-link"),
        None => button(icons::TERMINAL, "guide-command-line"),
    };
    let actions: [Option<Action>; 5] = [
        speed.map(|_| (follow, GuideCommand::Follow(!is_following).into())),
        app.lists().map(|_| (button(icons::BOOKMARK, "ui-keep"), FileCommand::Keep.into())),
        Some((button(icons::COPY, "ui-copy"), FileCommand::Copy.into())),
        Some((
            button(icons::TABLE, "guide-code").named(lang.text("guide-copy-code")),
            FileCommand::CopyText(species.apgcode().into()).into(),
        )),
        Some((share, FileCommand::ShareFind { page: controls.page.clone() }.into())),
    ];
    ui.spacing_mut().item_spacing.x = GAP / 2.0;
    controls.grid(ui, actions.len(), actions.into_iter().flatten());
}
