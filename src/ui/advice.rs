//! What the exhibit tells its visitor, above the few large controls.

use egui::accesskit::{Live, Role};
use egui::{Align, Area, Context, Id, Label, Layout, Margin, Rect, RichText};

use super::controls::Controls;
use super::theme::{self, Colours, GAP};
use super::widgets::{Button, stand};
use super::{dock, icons, offers};
use crate::app::FieldCommand;
use crate::exhibit::{Advice, Destiny, Reward};
use crate::life::Rule;
use crate::text::{Language, tr};

const WIDTH: f32 = 1300.0;
const TEXT: f32 = 26.0;
const PHONE_TEXT: f32 = 18.0;

/// Shows it at the bottom of `room`.
pub fn show(ctx: &Context, controls: &mut Controls, advice: Advice, mut room: Rect) {
    let (app, lang, colours) = (controls.app, controls.lang, Colours::for_theme(ctx.theme()));
    if !app.sim().rule().runs_patterns_of(Rule::LIFE) {
        let name = controls.text("exhibit-conway");
        let area = Area::new(Id::unique("conway")).role(Role::Toolbar).accessible_name(&name);
        let button = Button::new(name).icon(icons::RULES).primary();
        let button = if theme::is_phone(ctx) { button } else { button.large() };
        let show = |ui: &mut _| controls.button(ui, (button, FieldCommand::SetRule(Rule::LIFE)));
        room.max.y = stand(ctx, area, colours.floating().inner_margin(GAP), room, show).top() - GAP;
    }
    if advice.offers_games {
        room.max.y = offers::show(ctx, controls, room);
    }

    let sketch = app.editor().sketch();
    let said = |key| (lang.text(key), false);
    let (text, is_praise) = match (sketch.unused_stamp().and_then(dock::stamp_advice), advice.reward) {
        _ if !sketch.lines().is_empty() => said("exhibit-advice-writing"),
        (Some(key), _) => said(key),
        _ if advice.is_teaching => said("exhibit-advice-lesson"),
        (None, Some(reward)) => (praise(reward, lang), true),
        (None, None) if sketch.last_drawing().is_some() => said("exhibit-advice-alive"),
        (None, None) => said(sketch.stamp().and_then(dock::stamp_advice).unwrap_or("exhibit-advice-draw")),
    };
    let size = if theme::is_phone(ctx) { PHONE_TEXT } else { TEXT };
    let (font, ink) =
        if is_praise { (theme::bold(size), colours.accent) } else { (theme::regular(size), colours.text) };
    let frame = colours.floating().inner_margin(Margin::symmetric(22, 12));
    let area = Area::new(Id::unique("advice")).interactable(false).role(Role::Status);
    stand(ctx, area, frame, room, |ui| {
        let wrap = WIDTH.min(room.width()) - frame.total_margin().sum().x;
        ui.set_width(ui.painter().layout(text.clone(), font.clone(), ink, wrap).size().x.ceil() + 1.0);
        let label = Label::new(RichText::new(&text).font(font).color(ink)).wrap();
        let label = ui.with_layout(Layout::top_down(Align::Center), |ui| ui.add(label)).inner;
        ctx.accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
    });
}

fn praise(Reward { destiny, is_record }: Reward, lang: Language) -> String {
    let text = match destiny {
        Destiny::Dies { generations } => tr!(lang, "exhibit-reward-dies", generations),
        Destiny::Settles { generations: 0, gliders: 0 } => lang.text("exhibit-reward-lasts"),
        Destiny::Settles { generations: 0, .. } => lang.text("exhibit-reward-flies"),
        Destiny::Settles { generations, gliders: 0 } => tr!(lang, "exhibit-reward-settles", generations),
        Destiny::Settles { generations, gliders } => {
            tr!(lang, "exhibit-reward-gliders", generations, gliders)
        }
        Destiny::GrowsForEver => lang.text("exhibit-reward-grows"),
        Destiny::Endures => lang.text("exhibit-reward-endures"),
    };
    if is_record { format!("{} {text}", lang.text("exhibit-reward-record")) } else { text }
}
