//! Text to read, and a line to type in.

use egui::{
    Align2, Key, Label, Margin, Response, RichText, TextEdit, TextStyle, TextWrapMode, Ui, WidgetText, vec2,
};

use super::Button;
use crate::ui::theme::{self, Colours, GAP, TOUCH};

/// Text that wraps, but so that no number is left alone on its last line.
pub fn wrapped(ui: &mut Ui, text: impl Into<WidgetText>) -> Response {
    let text = text.into();
    let galley =
        text.clone().into_galley(ui, Some(TextWrapMode::Wrap), ui.available_width(), TextStyle::Body);
    let label = Label::new(text).wrap();
    match &galley.rows[..] {
        [.., full, last]
            if !full.ends_with_newline && !last.glyphs.iter().any(|it| it.chr.is_alphabetic()) =>
        {
            // In a little less room, the word before the number goes along with it.
            let end = full.glyphs.iter().rfind(|it| !it.chr.is_whitespace()).map_or(0.0, |it| it.max_x());
            let narrower = ui.scope(|ui| {
                ui.set_max_width((end - 2.0).max(TOUCH));
                ui.add(label)
            });
            narrower.inner
        }
        _ => ui.add(label),
    }
}

/// The title of a section of a panel.
pub fn heading(ui: &mut Ui, text: &str) {
    if ui.min_rect().height() > 0.0 {
        ui.add_space(GAP);
    }
    wrapped(ui, RichText::new(text).font(theme::bold(theme::BODY)));
}

pub fn paragraph(ui: &mut Ui, text: &str) {
    wrapped(ui, text);
}

/// Small, secondary text.
pub fn note(ui: &mut Ui, text: &str) {
    wrapped(ui, RichText::new(text).small().weak());
}

/// Messages write a size as it is typed in a terminal, 160x90. On the screen it is 160×90.
pub fn with_times_signs(message: &str) -> String {
    let word = |word: &str| {
        let sides = word.trim_end_matches([' ', '.', ',']).split_once('x');
        let is_size =
            sides.is_some_and(|(width, height)| [width, height].iter().all(|it| it.parse::<u64>().is_ok()));
        if is_size { word.replace('x', "×") } else { word.to_owned() }
    };
    message.split_inclusive(' ').map(word).collect()
}

/// Says in place what is wrong with an entry.
pub fn problem(ui: &mut Ui, text: &str) {
    wrapped(ui, RichText::new(with_times_signs(text)).small().color(Colours::of(ui).danger));
}

/// One line across the available width. `label` names it for screen readers, `hint` shows while it is empty.
pub fn text_field(ui: &mut Ui, label: &str, hint: &str, text: &mut String) -> Response {
    show_field(ui, label, hint, TextEdit::singleline(text))
}

/// A [`text_field`] that shows its label before the text, for a value that does not explain itself.
pub fn named_field(ui: &mut Ui, label: &str, hint: &str, text: &mut String) -> Response {
    let prefix = RichText::new(format!("{label} ")).small().weak();
    show_field(ui, label, hint, TextEdit::singleline(text).prefix(prefix))
}

fn show_field(ui: &mut Ui, label: &str, hint: &str, field: TextEdit) -> Response {
    let field = field
        .id_salt(label)
        .hint_text(hint.to_owned())
        .margin(Margin::symmetric(12, 4))
        .align(Align2::LEFT_CENTER)
        .min_size(vec2(0.0, TOUCH))
        .desired_width(f32::INFINITY);
    let response = ui.add(field).accessible_name(label);
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response
}

/// A [`text_field`] with a button beside it. Returns whether that or Enter was pressed.
pub fn entry(ui: &mut Ui, label: &str, hint: &str, text: &mut String, button: Button) -> bool {
    let width = ui.available_width() - button.size(ui, f32::INFINITY).x - ui.spacing().item_spacing.x;
    let row = ui.horizontal(|ui| {
        let field = ui.allocate_ui(vec2(width.max(TOUCH), TOUCH), |ui| text_field(ui, label, hint, text));
        button.show(ui) || field.inner.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    });
    row.inner
}

#[test]
fn only_sizes_get_a_times_sign() {
    let message = "8x8.rle and a-4x4 have 160x90, six 1x1.";
    assert_eq!(with_times_signs(message), "8x8.rle and a-4x4 have 160×90, six 1×1.");
}
