//! The user's own patterns, at the top of the library's.

use egui::accesskit::Role;
use egui::{Color32, Label, Rect, RichText, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2};

use crate::app::{EditCommand, FileCommand, OwnPattern};
use crate::life::{Edge, Grid, Size};
use crate::text::tr;
use crate::ui::controls::Controls;
use crate::ui::icons;
use crate::ui::theme::{self, GAP, TOUCH};
use crate::ui::widgets::{Button, entry, heading, in_screen_order, surface, thumbnail};
use crate::view::Lattice;

const ROW_HEIGHT: f32 = 64.0;

/// Shows those whose names hold `query`, and tells whether there are any. `name` is what was typed for a new one.
pub fn own_patterns(ui: &mut Ui, controls: &mut Controls, query: &str, name: &mut String) -> bool {
    let (Some(all), lang, query) = (controls.app.own_patterns(), controls.lang, query.trim().to_lowercase())
    else {
        return false;
    };
    let found: Vec<_> = all.iter().filter(|own| own.name.to_lowercase().contains(&query)).collect();
    let has_selection = controls.app.editor().selection().is_some();
    if has_selection || !found.is_empty() {
        heading(ui, &lang.text("ui-own-patterns"));
    }
    let unnamed = tr!(lang, "ui-own-pattern-number", number = all.len() + 1);
    let keep = Button::new(lang.text("ui-keep-selection")).primary();
    if has_selection && entry(ui, &lang.text("ui-own-pattern-name"), &unnamed, name, keep) {
        let typed = Some(std::mem::take(name)).filter(|name| !name.trim().is_empty());
        controls.send(FileCommand::KeepSelection(typed.unwrap_or(unnamed)));
    }
    found.iter().for_each(|own| row(ui, controls, own));
    !found.is_empty()
}

/// Pressing the row takes the pattern up as a ghost.
fn row(ui: &mut Ui, controls: &mut Controls, own: &OwnPattern) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &own.name));
    surface(ui, &response, rect, Color32::TRANSPARENT);
    if response.clicked() {
        controls.send(EditCommand::Paste(own.text.clone()));
    }
    let picture = Rect::from_min_size(rect.min, Vec2::splat(ROW_HEIGHT)).shrink(GAP / 2.0);
    let lattice = Lattice::new(Grid::new(Size::square(2), Edge::Wall), own.rule);
    // A new pattern may take the file name of one that was removed, so the picture goes by the cells.
    thumbnail(ui, picture, &own.text, || (own.pattern.clone(), lattice));
    let words = rect.with_min_x(picture.right() + 1.5 * GAP).with_max_x(rect.right() - TOUCH);
    let mut child =
        ui.new_child(UiBuilder::new().id_salt(&own.path).max_rect(words.shrink2(vec2(0.0, 22.0))));
    child.add(
        Label::new(RichText::new(in_screen_order(&own.name)).font(theme::bold(theme::BODY)))
            .selectable(false)
            .truncate(),
    );
    let place = Rect::from_center_size(rect.right_center() - vec2(TOUCH / 2.0, 0.0), Vec2::splat(TOUCH));
    let remove = Button::icon_only(icons::DELETE, tr!(controls.lang, "ui-remove", name = own.name)).quiet();
    let mut corner = ui.new_child(UiBuilder::new().id_salt((&own.path, "remove")).max_rect(place));
    controls.button(&mut corner, (remove, FileCommand::RemoveOwnPattern(own.path.clone())));
}
