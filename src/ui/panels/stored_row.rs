//! One of the user's files in a list, with its pictures and a way to remove it and to put it back.

use egui::accesskit::Role;
use egui::{Align, Color32, Label, Layout, Rect, RichText, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2};

use crate::app::{FileCommand, ListChange, Listed};
use crate::life::{Pattern, Rule};
use crate::text::tr;
use crate::ui::controls::Controls;
use crate::ui::icons;
use crate::ui::theme::{self, GAP, TOUCH};
use crate::ui::widgets::{Button, in_screen_order, is_pressed, surface, thumbnail};
use crate::view::Lattice;

const HEIGHT: f32 = 64.0;
const LINE_HEIGHT: f32 = 17.5;

pub struct Picture<'a> {
    /// Pictures with one key are alike.
    pub key: String,
    pub cells: &'a Pattern,
    pub rule: Rule,
}

pub struct StoredRow<'a> {
    pub file: &'a Listed,
    pub name: &'a str,
    /// They go below the name.
    pub lines: Vec<String>,
    pub pictures: Vec<Picture<'a>>,
}

impl StoredRow<'_> {
    /// Tells whether it was pressed.
    pub fn show(self, ui: &mut Ui, controls: &mut Controls, command: fn(ListChange) -> FileCommand) -> bool {
        let (Self { file, name, .. }, lang) = (&self, controls.lang);
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
        let corner = Rect::from_center_size(rect.right_center() - vec2(TOUCH / 2.0, 0.0), Vec2::splat(TOUCH));
        let before_corner = rect.with_max_x(corner.left() - GAP);
        let part = |ui: &mut Ui, salt: &str, place: Rect, layout: Layout| {
            ui.new_child(UiBuilder::new().id_salt((file.path(), salt)).max_rect(place).layout(layout))
        };
        let across = Layout::left_to_right(Align::Center);
        if let Some(aside) = &file.aside {
            // Nothing answers where the button to remove it was.
            let mut row = part(ui, "removed", before_corner, across);
            let undo =
                Button::new(lang.text("ui-undo")).icon(icons::UNDO).named(tr!(lang, "ui-put-back", name));
            controls.button(&mut row, (undo, command(ListChange::PutBack(aside.clone()))));
            let words = RichText::new(in_screen_order(&tr!(lang, "ui-removed", name))).weak();
            row.add(Label::new(words).selectable(false).truncate());
            return false;
        }
        let response = part(ui, "row", rect, across).allocate_rect(rect, Sense::click());
        let label = std::iter::once(*name).chain(self.lines.iter().map(String::as_str)).collect::<Vec<_>>();
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label.join(", ")));
        surface(ui, &response, rect, Color32::TRANSPARENT);
        let mut square = Rect::from_min_size(rect.min, Vec2::splat(HEIGHT));
        for &Picture { ref key, cells, rule } in &self.pictures {
            thumbnail(ui, square.shrink(GAP / 2.0), key, || (cells.clone(), Lattice::of(rule)));
            square = square.translate(vec2(HEIGHT - GAP / 2.0, 0.0));
        }
        let margin = vec2(0.0, (HEIGHT - LINE_HEIGHT * label.len() as f32) / 2.0);
        let place = before_corner.with_min_x(square.left() + 1.5 * GAP).shrink2(margin);
        let mut words = part(ui, "words", place, Layout::top_down(Align::Min));
        words.spacing_mut().item_spacing.y = 0.0;
        let title = RichText::new(in_screen_order(name)).font(theme::bold(theme::BODY));
        for text in
            [title].into_iter().chain(self.lines.iter().map(|line| RichText::new(line).small().weak()))
        {
            words.add(Label::new(text).selectable(false).truncate());
        }
        let remove = Button::icon_only(icons::DELETE, tr!(lang, "ui-remove", name)).quiet();
        let action = (remove, command(ListChange::Remove(file.home.clone())));
        controls.button(&mut part(ui, "remove", corner, across), action);
        is_pressed(&response, &label)
    }
}
