//! The "why?" lens: a card that tells what will become of a tapped cell, and marks on the field.

pub mod picture;
pub mod words;

use egui::accesskit::Role;
use egui::{Align2, Area, Id, Label, Rect, RichText, Ui};

use super::card::{self, Subject};
use super::controls::Controls;
use super::icons;
use super::theme::{self, Colours, GAP};
use super::widgets::{Button, float, note, paragraph, redo_if_resized, switch};
use crate::app::{EditCommand, Tool, UiCommand};
use crate::life::Fate;
use crate::text::Describe;

const WIDTH: f32 = 560.0;
/// The card covers a panel rather than squeeze into less than this beside it.
const NARROWEST: f32 = 300.0;
/// In a narrower card the words stand under the picture.
const SIDE_BY_SIDE_WIDTH: f32 = 420.0;

/// `free` is the part of `stage` that no panel covers.
pub fn show(ui: &Ui, controls: &mut Controls, stage: Rect, free: Rect) {
    let (app, ctx) = (controls.app, ui.ctx());
    if app.editor().tool() != Tool::Lens || app.editor().ghost().is_some() {
        return;
    }
    let fate = app.fate();
    let subject = fate
        .map(|fate| Subject { place: picture::mark_on_field(ui, app, fate), name: Id::unique(fate.cell) });

    let room = if free.width() < NARROWEST { stage } else { free };
    let id = Id::unique("lens");
    let size = card::size(ctx, id);
    let corner = card::corner(ctx, controls, id, room, Align2::CENTER_BOTTOM, subject);

    let frame = Colours::of(ui).floating().inner_margin(egui::Margin { bottom: 6, ..egui::Margin::same(14) });
    let area = Area::new(id).role(Role::Group).accessible_name(controls.text("ui-lens")).pivot(corner);
    let card = float(ctx, area.fixed_pos(corner.pos_in_rect(&room)), frame, |ui| {
        ui.set_width(WIDTH.min(room.width()) - frame.total_margin().sum().x);
        ui.spacing_mut().item_spacing.y = 4.0;
        match fate {
            Some(fate) => explain(ui, controls, fate),
            None if app.sim().rule().range().is_some() => paragraph(ui, &controls.text("rules-lens-range")),
            None if app.sim().rule().table().is_some() => paragraph(ui, &controls.text("rules-lens-table")),
            None => paragraph(ui, &controls.text("lens-invitation")),
        }
        preview_switch(ui, controls);
    });
    redo_if_resized(ctx, size, card.response.rect.size());
}

fn explain(ui: &mut Ui, controls: &Controls, fate: &Fate) {
    let (app, lang) = (controls.app, controls.lang);
    let words = words::LensWords { fate, rule: app.sim().rule(), generation: app.sim().generation(), lang };
    let is_phone = theme::is_phone(ui);
    let name = RichText::new(fate.verdict.describe(lang)).font(theme::bold(if is_phone {
        theme::BODY
    } else {
        18.0
    }));
    let reason = |ui: &mut Ui| {
        paragraph(ui, &words.reason());
        words.notes().iter().for_each(|text| note(ui, text));
    };
    let is_wide = ui.available_width() >= SIDE_BY_SIDE_WIDTH;
    ui.horizontal_top(|ui| {
        picture::before_and_after(ui, app, fate);
        ui.add_space(if is_phone { 0.0 } else { GAP });
        ui.vertical(|ui| {
            ui.add(Label::new(name).wrap());
            if is_wide {
                reason(ui);
            }
        });
    });
    if !is_wide {
        reason(ui);
    }
}

fn preview_switch(ui: &mut Ui, controls: &mut Controls) {
    let mut look = *controls.app.look();
    ui.horizontal(|ui| {
        let width = ui.available_width() - theme::TOUCH - GAP;
        ui.allocate_ui(egui::vec2(width, theme::TOUCH), |ui| {
            if switch(ui, &controls.text("ui-preview"), &mut look.preview) {
                controls.send(UiCommand::SetLook(look));
            }
        });
        let close = Button::icon_only(icons::CLOSE, controls.text("lens-put-away")).quiet();
        controls.button(ui, (close, EditCommand::SetTool(Tool::Draw)));
    });
    if look.preview {
        note(ui, &controls.text("lens-preview-legend"));
        ui.add_space(GAP / 2.0);
    }
}
