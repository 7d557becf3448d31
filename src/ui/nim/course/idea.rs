//! The end of a step: what the pupil has been doing gets its name, with an example.

use egui::{Align, Label, Layout, Rect, RichText, Ui, pos2, vec2};

use super::trays::{self, Trays};
use crate::nim::course::Step;
use crate::nim::{Action, Hint, Rules, Setup, Table};
use crate::text::{Language, StepWords};
use crate::ui::nim::board;
use crate::ui::nim::view::{Detail, View};
use crate::ui::theme::{self, Colours, GAP, TOUCH};
use crate::ui::widgets::{Button, button_grid, centred_text, paragraph};

/// The name, and five lines.
const WORDS_HEIGHT: f32 = 136.0;
const PHONE_WORDS_HEIGHT: f32 = 200.0;
const SUM_HEIGHT: f32 = 34.0;

pub fn show(ui: &mut Ui, step: Step, lang: Language, height: f32) -> Vec<Action> {
    let (words, width) = (StepWords::new(step, lang), ui.available_width());
    let words_height = if theme::is_phone(ui) { PHONE_WORDS_HEIGHT } else { WORDS_HEIGHT };
    let (_, rect) = ui.allocate_space(vec2(width, height - words_height - TOUCH - 2.0 * GAP));
    example(ui, rect, step, lang);
    ui.allocate_ui_with_layout(vec2(width, words_height), Layout::top_down(Align::Min), |ui| {
        ui.set_min_height(words_height);
        ui.spacing_mut().item_spacing.y = 4.0;
        let name = RichText::new(words.idea).font(theme::bold(theme::TITLE)).color(Colours::of(ui).accent);
        ui.add(Label::new(name).wrap());
        paragraph(ui, &words.explanation);
    });
    let onward = lang.text(if step.next().is_some() { "course-next-step" } else { "course-list" });
    let again = Button::new(lang.text("course-repeat"));
    let buttons = [(again, Action::Begin(step)), (Button::new(onward).primary(), Action::Confirm)];
    Vec::from_iter(button_grid(ui, buttons.len(), buttons))
}

/// The position that the explanation speaks of.
fn example(ui: &Ui, rect: Rect, step: Step, lang: Language) {
    let on_board = |rows: &[u64], max_take, detail| {
        let mut table = Table::new(0);
        let rules = Rules { max_take, misere: false };
        table.apply(Action::SetUp(Setup { rows: rows.to_vec(), rules, ..Setup::default() }));
        board::show_in(&mut View { detail, is_live: false, ..View::new(&table, lang) }, ui, rect);
    };
    let in_trays =
        |rows: &[u64], shows_bits| {
            let hint = Hint::new(rows, Rules::default());
            let (is_sum, foot) = (rows.len() > 1, if shows_bits { SUM_HEIGHT } else { 0.0 });
            Trays { hint: &hint, rows, shows_bundles: true, shows_bits: is_sum, shows_partners: is_sum }
                .paint(ui, rect.with_max_y(rect.bottom() - foot), lang);
            for (size, across) in trays::columns(&hint, rect.x_range()).filter(|_| shows_bits) {
                let (at, digit) =
                    (pos2(across.center(), rect.bottom() - foot / 2.0 + 3.0), hint.nim_sum / size % 2);
                centred_text(ui, at, digit, theme::bold(26.0), Colours::of(ui).blue);
            }
        };
    match step {
        Step::OneRow => on_board(&[10], Rules::USUAL_LIMIT, Detail::Rounds),
        Step::TwoRows => on_board(&[5, 5], None, Detail::Counts),
        Step::Bundles => in_trays(&[7], false),
        Step::Bits => in_trays(&[5], true),
        Step::Sum => in_trays(&[3, 4, 5], true),
        Step::WinningMove | Step::Exam => in_trays(&[1, 4, 5], true),
        Step::OtherRules => on_board(&[6, 2], Rules::USUAL_LIMIT, Detail::Rounds),
    }
}
