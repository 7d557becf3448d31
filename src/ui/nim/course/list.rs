//! The eight steps. All are open, since a teacher may begin anywhere.

use egui::accesskit::Role;
use egui::{RichText, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::nim::Action;
use crate::nim::course::{Course, CourseProgress, Step};
use crate::text::{Language, StepWords, tr};
use crate::ui::icons;
use crate::ui::theme::{self, Colours, GAP, TOUCH};
use crate::ui::widgets::{Button, button_grid, centred_text, icon, is_pressed, surface, two_line_title};

const BADGE_RADIUS: f32 = 15.0;

pub fn head(ui: &mut Ui, progress: &CourseProgress, lang: Language) -> Vec<Action> {
    let done = Step::ALL.into_iter().filter(|&step| progress.has(step)).count();
    let above = tr!(lang, "course-progress", done, count = Step::ALL.len());
    two_line_title(ui, &above, RichText::new(lang.text("course-title")));
    Vec::new()
}

pub fn show(
    ui: &mut Ui,
    course: &Course,
    progress: &CourseProgress,
    lang: Language,
    height: f32,
) -> Vec<Action> {
    let mut actions = Vec::new();
    let columns = if theme::is_phone(ui) { 1 } else { 2 };
    let counts = vec2(columns as f32, (Step::ALL.len() / columns) as f32);
    let size = (vec2(ui.available_width() + GAP, height - TOUCH) / counts - Vec2::splat(GAP)).floor();
    for line in Step::ALL.chunks(columns) {
        ui.horizontal(|ui| {
            let pressed = line.iter().filter(|&&step| card(ui, step, progress, lang, size));
            actions.extend(pressed.map(|&step| Action::Begin(step)));
        });
    }
    let button = |key| Button::new(lang.text(key));
    let wipe = if course.can_restore() {
        button("course-restore")
    } else {
        button("course-wipe").enabled(!progress.is_empty())
    };
    let start = button(if progress.is_empty() { "course-start" } else { "course-continue" });
    let buttons = [
        (button("course-leave"), Action::Course),
        (wipe, Action::WipeProgress),
        (start.primary().enabled(progress.first_open().is_some()), Action::Confirm),
    ];
    actions.extend(button_grid(ui, buttons.len(), buttons));
    actions
}

/// A step's number and title, and once it is done the name of its idea. Returns whether it was pressed.
fn card(ui: &mut Ui, step: Step, progress: &CourseProgress, lang: Language, size: Vec2) -> bool {
    let (words, colours) = (StepWords::new(step, lang), Colours::of(ui));
    let (is_done, is_next) = (progress.has(step), progress.first_open() == Some(step));
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let label = format!("{}. {}", step.number(), words.title);
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_done, &label));
    surface(ui, &response, rect, if is_next { colours.chosen() } else { colours.control });

    let (painter, badge) = (ui.painter(), rect.left_center() + vec2(10.0 + BADGE_RADIUS, 0.0));
    if is_done {
        icon(ui, badge, icons::NIM, 2.0 * BADGE_RADIUS, colours.warning);
    } else {
        let ink = if is_next { colours.accent } else { colours.weak };
        painter.circle_stroke(badge, BADGE_RADIUS, (1.5, ink));
        centred_text(ui, badge, step.number(), theme::bold(theme::BODY), ink);
    }
    let room = rect.with_min_x(badge.x + BADGE_RADIUS + 10.0);
    let wrap = room.width() - 4.0;
    let title = painter.layout(words.title, theme::bold(theme::BODY), colours.text, wrap);
    let idea =
        is_done.then(|| painter.layout(words.idea, theme::small(ui, theme::SMALL), colours.accent, wrap));
    let lines: Vec<_> = [title].into_iter().chain(idea).collect();
    let mut at = room.left_center() - vec2(0.0, lines.iter().map(|line| line.size().y).sum::<f32>() / 2.0);
    for line in lines {
        let height = line.size().y;
        painter.galley(at, line, colours.text);
        at.y += height;
    }
    is_pressed(&response, label)
}
