//! The help screen: what pointer and fingers do, and every key of the bindings.

use egui::{Align, Frame, Key, Label, Layout, Margin, RichText, Stroke, Ui, vec2};

use crate::app::{Panel, UiCommand};
use crate::text::Language;
use crate::ui::bindings::{BINDINGS, Binding, CURSOR_BINDINGS, NIM_BINDINGS, Trigger};
use crate::ui::controls::Controls;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::heading;

const TWO_COLUMNS_WIDTH: f32 = 700.0;

/// What is done, and the ways to do it.
const GESTURES: [(&str, &[&str]); 4] = [
    ("ui-draw", &["ui-help-drag"]),
    ("ui-erase", &["ui-help-shift-drag", "ui-help-right-button"]),
    ("ui-move", &["ui-help-middle-button"]),
    ("ui-help-zoom", &["ui-help-wheel", "ui-help-pinch"]),
];

pub fn help(ui: &mut Ui, controls: &mut Controls) {
    let (app, lang) = (controls.app, controls.lang);
    let is_allowed = |binding: &&Binding| binding.keys.iter().any(|(_, command)| app.allows(command));
    let bindings: Vec<_> = BINDINGS.iter().filter(is_allowed).collect();
    // Both columns get about as many lines.
    let half = (bindings.len() + CURSOR_BINDINGS.len() + NIM_BINDINGS.len() - GESTURES.len()) / 2;
    let (first, second) = bindings.split_at(half.min(bindings.len()));
    let first_half = |ui: &mut Ui| {
        heading(ui, &lang.text("ui-help-pointer"));
        for (meaning, ways) in GESTURES {
            line(ui, &lang.text(meaning), ways.iter().map(|way| lang.text(way)));
        }
        heading(ui, &lang.text("ui-help-keys"));
        line(ui, &lang.text("ui-help-tab"), [Trigger::Plain(Key::Tab).name(lang, false)].into_iter());
        first.iter().for_each(|binding| keys(ui, lang, binding));
    };
    let second_half = |ui: &mut Ui| {
        second.iter().for_each(|binding| keys(ui, lang, binding));
        heading(ui, &lang.text("ui-help-cursor"));
        CURSOR_BINDINGS.iter().for_each(|binding| keys(ui, lang, binding));
        line(ui, &lang.text("ui-help-drag"), [lang.text("ui-help-shift-arrows")].into_iter());
        if app.allows(&UiCommand::OpenPanel(Panel::Nim).into()) {
            heading(ui, &lang.text("ui-nim"));
            NIM_BINDINGS.iter().for_each(|binding| keys(ui, lang, binding));
        }
    };
    let spacing = vec2(4.0, 3.0);
    if ui.available_width() < TWO_COLUMNS_WIDTH {
        ui.spacing_mut().item_spacing = spacing;
        first_half(ui);
        return second_half(ui);
    }
    ui.spacing_mut().item_spacing.x = 36.0;
    ui.columns_const(|[left, right]: &mut [Ui; 2]| {
        for (ui, half) in [(left, &first_half as &dyn Fn(&mut Ui)), (right, &second_half)] {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing = spacing;
                half(ui);
            });
        }
    });
}

fn keys<Meaning>(ui: &mut Ui, lang: Language, binding: &Binding<Meaning>) {
    let is_mac = ui.ctx().os().is_mac();
    let mut caps: Vec<_> = binding.keys.iter().map(|(trigger, _)| trigger.name(lang, is_mac)).collect();
    if let [first, _, _, _, .., last] = &caps[..] {
        caps = vec![format!("{first} … {last}")];
    }
    line(ui, &lang.text(binding.label_key), caps.into_iter());
}

fn line(ui: &mut Ui, meaning: &str, caps: impl DoubleEndedIterator<Item = String>) {
    let colours = Colours::of(ui);
    let cap = Frame::new().fill(colours.control).stroke(Stroke::new(1.0, colours.line)).corner_radius(6);
    let size = vec2(ui.available_width(), 24.0);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        for name in caps.rev() {
            cap.inner_margin(Margin::symmetric(8, 2)).show(ui, |ui| {
                ui.label(RichText::new(name).font(theme::bold(theme::legible(ui, theme::SMALL))))
            });
        }
        let meaning = Label::new(RichText::new(meaning).size(14.0)).wrap();
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(meaning));
    });
}
