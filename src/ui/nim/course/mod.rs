//! The course's panel: the list of steps, a task, or the idea at a step's end.

mod idea;
mod list;
mod task;
#[cfg(test)]
mod tests;
mod trays;

use egui::{Context, RichText, Ui, vec2};

use crate::nim::Action;
use crate::nim::course::{Course, CourseProgress, Lesson, Phase, Step};
use crate::text::{Language, StepWords, tr};
use crate::ui::icons;
use crate::ui::theme::{self, Colours, TOUCH};
use crate::ui::widgets::{Button, FloatingPanel, Part, icon, image_space, two_line_title};

/// Eleven matches are a fingertip wide each.
const WIDTH: f32 = 600.0;
/// Every screen is this high where the window allows, so that the buttons keep their places.
const BODY_HEIGHT: f32 = 500.0;
/// In less, four rows would not be a fingertip high, so the panel scrolls.
const LEAST_BODY_HEIGHT: f32 = 390.0;
/// The same two on a phone, where texts take more lines.
const PHONE_BODY_HEIGHTS: [f32; 2] = [480.0, 700.0];
const FLAME_WIDTH: f32 = 20.0;

/// Returns what the pupil did in this frame, and whether they closed the panel.
pub fn show(
    ctx: &Context,
    course: &Course,
    progress: &CourseProgress,
    lang: Language,
    typed: Vec<Action>,
) -> (Vec<Action>, bool) {
    let lesson = course.lesson();
    let mut actions: Vec<_> = typed.into_iter().map(|action| meaning(action, lesson)).collect();
    let [least, most] =
        if theme::is_phone(ctx) { PHONE_BODY_HEIGHTS } else { [LEAST_BODY_HEIGHT, BODY_HEIGHT] };
    let height = FloatingPanel::body_height(ctx).clamp(least, most);
    let panel = FloatingPanel::new("nim", lang.text("nim-title"), lang).width(WIDTH);
    let closed = panel.show_parts(ctx, |ui, part| {
        actions.extend(match (part, lesson) {
            (Part::Head, None) => list::head(ui, progress, lang),
            (Part::Head, Some(lesson)) => head(ui, lesson, lang),
            (Part::Body, None) => list::show(ui, course, progress, lang, height),
            (Part::Body, Some(lesson)) if lesson.phase() == Phase::Finished => {
                idea::show(ui, lesson.step(), lang, height)
            }
            (Part::Body, Some(lesson)) => task::show(ui, lesson, lang, height),
        });
    });
    (actions, closed)
}

/// Where there is no row to lift a match from, a digit's key names a step or a place value.
fn meaning(typed: Action, lesson: Option<&Lesson>) -> Action {
    let Action::MarkAnother { row } = typed else { return typed };
    match lesson {
        None => Step::ALL.get(row).copied().map_or(typed, Action::Begin),
        Some(lesson) if lesson.task().goal.is_written() => Action::FlipDigit(row as u64 + 1),
        Some(_) => typed,
    }
}

/// The way back to the list, a flame for each solved task, and the step's title.
fn head(ui: &mut Ui, lesson: &Lesson, lang: Language) -> Vec<Action> {
    let (step, solved, colours) = (lesson.step(), lesson.solved(), Colours::of(ui));
    let leaves = Button::icon_only(icons::EXPLAIN, lang.text("course-list")).show(ui);
    let size = vec2(step.tasks() as f32 * FLAME_WIDTH, TOUCH);
    let (rect, _) = image_space(ui, size, &tr!(lang, "course-solved", solved, count = step.tasks()));
    for task in 0..step.tasks() {
        let centre = rect.left_center() + vec2((task as f32 + 0.5) * FLAME_WIDTH, 0.0);
        let ink = if task < solved { colours.warning } else { colours.weak.gamma_multiply(0.3) };
        icon(ui, centre, icons::NIM, if task < solved { 24.0 } else { 17.0 }, ink);
    }
    let place = tr!(lang, "course-place", number = step.number(), count = Step::ALL.len());
    two_line_title(ui, &place, RichText::new(StepWords::new(step, lang).title));
    Vec::from_iter(leaves.then_some(Action::Course))
}
