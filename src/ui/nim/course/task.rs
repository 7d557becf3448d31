//! One task: what to do, the matches, the reply and the buttons. Each keeps its place throughout.

use egui::{Align, Color32, Layout, Rect, RichText, Ui, vec2};

use super::trays::{self, Trays};
use crate::nim::course::{Aid, Lesson, Phase, Support, TaskGoal};
use crate::nim::{Action, Marks, Move};
use crate::text::{Describe, Language, LessonWords, tr};
use crate::ui::icons;
use crate::ui::nim::board;
use crate::ui::nim::digits::{self, Bit};
use crate::ui::nim::view::{Detail, Highlight, View};
use crate::ui::theme::{self, Colours, GAP, TOUCH};
use crate::ui::widgets::{Button, wrapped};

/// The heights of the task and the reply: two lines and three, and on a phone four of each.
const WORDS_HEIGHTS: [f32; 2] = [42.0, 60.0];
const PHONE_WORDS_HEIGHTS: [f32; 2] = [84.0, 84.0];
const BIT_HEIGHT: f32 = 56.0;
const SPACING: f32 = 6.0;

pub fn show(ui: &mut Ui, lesson: &Lesson, lang: Language, height: f32) -> Vec<Action> {
    let (words, mut view) = (LessonWords { lesson, lang }, view(lesson, lang));
    ui.spacing_mut().item_spacing.y = SPACING;
    let [task_height, reply_height] = if theme::is_phone(ui) { PHONE_WORDS_HEIGHTS } else { WORDS_HEIGHTS };
    lines(ui, RichText::new(words.task()), task_height, Align::Min);
    let height = height - task_height - reply_height - TOUCH - 3.0 * SPACING;
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let match_width = match lesson.task().goal {
        TaskGoal::Bundle => bundling(&mut view, ui, lesson, rect),
        TaskGoal::WriteBits | TaskGoal::AddUp => writing(&mut view, ui, lesson, rect),
        _ => board::show_in(&mut view, ui, rect),
    };
    lines(ui, reply(words, Colours::of(ui)), reply_height, Align::Center);
    buttons(&mut view, ui, lesson, match_width < TOUCH - 0.5);
    view.actions
}

/// The board shows no more than the task gives, the pupil has asked for, or their answer has earned.
fn view(lesson: &Lesson, lang: Language) -> View<'_> {
    let (table, goal) = (lesson.table(), lesson.task().goal);
    let is_explained = lesson.aid() >= Aid::Picture || !lesson.is_working();
    let detail = match goal {
        TaskGoal::WinOneRow if lesson.aid() >= Aid::Picture => Detail::Rounds,
        TaskGoal::FindLimitedMove if is_explained => Detail::Rounds,
        TaskGoal::FindMove if is_explained => Detail::Sum,
        TaskGoal::FindMove => Detail::of(table),
        _ => Detail::Counts,
    };
    let highlight = match lesson.phase() {
        _ if goal == TaskGoal::Bundle || goal.is_written() => Highlight::Nothing,
        Phase::Working(_) if lesson.aid() == Aid::Answer => Highlight::WinningMoves,
        Phase::Slipped(_) => Highlight::Answer,
        _ => Highlight::Outcome,
    };
    let is_live = lesson.is_working() && !goal.is_written();
    let burning = table.taken().filter(|_| goal != TaskGoal::Bundle);
    View { detail, highlight, is_live, burning, ..View::new(table, lang) }
}

fn lines(ui: &mut Ui, text: RichText, height: f32, across: Align) {
    let layout = Layout::top_down(across).with_main_justify(true);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), height), layout, |ui| wrapped(ui, text));
}

/// The loose matches above the trays. Returns the width of a match.
fn bundling(view: &mut View, ui: &Ui, lesson: &Lesson, rect: Rect) -> f32 {
    let (start, (above, below)) = (&lesson.task().start, rect.split_top_bottom_at_fraction(0.45));
    let rows = &[start.rows[0] - view.table.game().rows()[0]];
    let trays = Trays { hint: start, rows, shows_bundles: true, shows_bits: false, shows_partners: false };
    trays.paint(ui, below.with_min_y(below.top() + GAP), view.lang);
    board::show_in(view, ui, above)
}

/// What is to be written in bits or added up, with a bit under each size. No match is touched.
fn writing(view: &mut View, ui: &Ui, lesson: &Lesson, rect: Rect) -> f32 {
    let (task, is_sum) = (lesson.task(), lesson.task().goal == TaskGoal::AddUp);
    let (hint, (above, below)) = (&task.start, rect.split_top_bottom_at_y(rect.bottom() - BIT_HEIGHT));
    let above = above.with_max_y(above.bottom() - GAP);
    let is_explained = lesson.aid() >= Aid::Picture || !lesson.is_working();
    let shows_bundles = task.support >= Support::Bundles || is_explained;
    if shows_bundles || is_sum {
        let shows_partners = is_sum && is_explained;
        Trays { hint, rows: &hint.rows, shows_bundles, shows_bits: is_sum, shows_partners }
            .paint(ui, above, view.lang);
    } else {
        board::show_in(view, ui, above);
    }
    let digits = view.table.draft().map_or(hint.nim_sum, |draft| draft.digits);
    for (value, across) in trays::columns(hint, below.x_range()) {
        let bit = Bit { owner: "course", value, is_set: digits & value != 0 };
        let is_pressed = bit.show(ui, Rect::from_x_y_ranges(across, below.y_range()), view.lang);
        view.actions.extend(is_pressed.then_some(Action::FlipDigit(value)));
    }
    TOUCH
}

fn reply(words: LessonWords, colours: &Colours) -> RichText {
    let LessonWords { lesson, lang } = words;
    let plain = |text: String, ink: Color32| RichText::new(text).size(14.0).color(ink);
    match (lesson.table().refusal(), lesson.phase(), words.aid()) {
        (Some(refusal), ..) if lesson.is_working() => plain(refusal.describe(lang), colours.warning),
        (_, Phase::Working(Some(mistake)) | Phase::Slipped(mistake) | Phase::Lost(mistake), _) => {
            plain(mistake.describe(lang), colours.warning)
        }
        (_, Phase::Solved { .. }, _) => plain(words.praise(), colours.accent).font(theme::bold(theme::BODY)),
        (.., Some(aid)) => plain(aid, colours.blue),
        _ => plain(words.prompt(), colours.weak),
    }
}

/// Help at the left, the lifted matches in the middle, and at the right what Enter does.
fn buttons(view: &mut View, ui: &mut Ui, lesson: &Lesson, has_narrow_matches: bool) {
    let (table, lang, goal) = (view.table, view.lang, lesson.task().goal);
    let button = |key| Button::new(lang.text(key));
    let marks = table.marks().filter(|_| !table.is_computers_turn()).map(Marks::as_move);
    let help = lang.text(match lesson.aid() {
        Aid::Nothing => "course-nudge",
        Aid::Nudge => "course-picture",
        Aid::Picture | Aid::Answer => "course-answer",
    });
    if let Some(draft) = table.draft().filter(|_| view.is_live && marks.is_none()) {
        let help = (Button::icon_only(icons::HINT, help), Action::MoreHelp);
        return view.actions.extend(digits::entry(ui, lang, &table.game().hint(), draft, help));
    }
    let first = if goal == TaskGoal::WinUnaided {
        (button("nim-let-computer-start").enabled(lesson.may_swap_start()), Action::SwapStart)
    } else {
        (Button::new(help).icon(icons::HINT).enabled(lesson.next_aid().is_some()), Action::MoreHelp)
    };
    let last = match (lesson.phase(), marks) {
        (Phase::Slipped(_), _) => button("course-try-again"),
        (Phase::Lost(_), _) => button("nim-new-game"),
        (Phase::Solved { .. } | Phase::Finished, _) => button("course-continue"),
        _ if goal.is_written() => button("nim-check"),
        (_, None) => button(if goal == TaskGoal::Bundle { "course-tie" } else { "nim-take" }).enabled(false),
        (_, Some(Move { take, .. })) if goal == TaskGoal::Bundle => {
            Button::new(tr!(lang, "course-tie-count", take))
        }
        (_, Some(Move { take, .. })) => Button::new(tr!(lang, "nim-take-count", take)),
    };
    let room = ui.available_width() - 2.0 * GAP;
    let (first_share, middle_share) = if theme::is_phone(ui) { (0.33, 0.33) } else { (0.37, 0.3) };
    let (first_width, middle_width) = ((first_share * room).floor(), (middle_share * room).floor());
    ui.horizontal(|ui| {
        let mut add = |ui: &mut Ui, button: Button, width: f32, action| {
            view.actions.extend(button.width(width).show(ui).then_some(action));
        };
        add(ui, first.0, first_width, first.1);
        // In a scope of its own, so that the last button keeps its id, and with it the keyboard's focus.
        ui.scope(|ui| match marks {
            Some(Move { row, .. }) if has_narrow_matches => {
                let width = (middle_width - GAP) / 2.0;
                add(
                    ui,
                    Button::icon_only(icons::MINUS, lang.text("nim-one-fewer")),
                    width,
                    Action::UnmarkOne,
                );
                let more = Button::icon_only(icons::PLUS, lang.text("nim-one-more"));
                add(ui, more, width, Action::MarkAnother { row });
            }
            _ if goal.is_written() => _ = ui.allocate_space(vec2(middle_width, TOUCH)),
            _ => add(ui, button("nim-put-back").enabled(marks.is_some()), middle_width, Action::UnmarkAll),
        });
        add(ui, last.primary(), room - first_width - middle_width, Action::Confirm);
    });
}
