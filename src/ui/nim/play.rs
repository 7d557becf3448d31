//! The main panel: whose turn it is, the board, and what can be done next.

use egui::{RichText, Ui};

use super::setup::level_key;
use super::view::{Detail, View};
use super::{board, digits, review};
use crate::nim::{Action, Help, Hint, Marks, Move, Opponent, Page, Player};
use crate::text::{Describe, HintWords, tr};
use crate::ui::icons;
use crate::ui::theme::{self, Colours, TOUCH};
use crate::ui::widgets::{Button, button_grid, note, two_line_title, wrapped};

/// What the parts around the board take.
struct Heights {
    /// Everything but the board, the rules and the words that explain it.
    around_board: f32,
    /// With the gap under them.
    rules: f32,
    message: f32,
    hint: f32,
    /// What the card takes more than the message.
    review: f32,
}

const WIDE: Heights = Heights { around_board: 226.0, rules: 42.0, message: 20.0, hint: 36.0, review: 80.0 };
const PHONE: Heights = Heights { around_board: 320.0, rules: 64.0, message: 40.0, hint: 60.0, review: 90.0 };

/// The row under the board, in which a label may take two lines.
const BUTTONS_HEIGHT: f32 = 50.0;

pub fn show(view: &mut View, ui: &mut Ui, height: f32) {
    ui.spacing_mut().item_spacing.y = 6.0;
    let (review, heights) = (view.table.game().review(), if theme::is_phone(ui) { PHONE } else { WIDE });
    let hint_height = if view.shows_table() { heights.hint } else { 0.0 };
    let words_height = if review.is_some() { heights.review } else { hint_height };
    // In a low window the rules, spare lines and a finished game's table give way, so that all stays in sight.
    let is_tight =
        height < heights.around_board + heights.rules + words_height + board::least_height(view, ui.ctx());
    let top = ui.cursor().top();
    if !is_tight {
        note(ui, &view.table.setup().rules.describe(view.lang));
    } else {
        ui.spacing_mut().item_spacing.y = 3.0;
        view.detail = if review.is_some() { Detail::Counts } else { view.detail };
    }
    // The buttons keep their places whatever stands above them.
    let roomy = heights.rules + board::roomy_height(view, ui, heights.review);
    let board_end = top + roomy.min(height - heights.around_board);
    let match_width = board::show(view, ui, board_end - words_height - ui.cursor().top());
    let offers = review.as_ref().map(|review| review::show(view, ui, review));
    if offers.is_none() {
        ui.vertical_centered(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            message(view, ui);
            hint(view, ui);
        });
    }
    ui.add_space((board_end + heights.message + 12.0 - ui.cursor().top()).max(0.0));
    ui.scope(|ui| {
        ui.set_min_height(BUTTONS_HEIGHT);
        match offers {
            Some(buttons) => view.actions.extend(button_grid(ui, buttons.len(), buttons)),
            None => move_buttons(view, ui, match_width < TOUCH - 0.5),
        }
    });
    toolbar(view, ui);
}

/// Whether the player to move is told if they can win.
fn shows_verdict(view: &View) -> bool {
    let table = view.table;
    let is_asked = table.help() > Help::Nothing && table.draft().is_none();
    is_asked && !table.is_computers_turn() && table.game().turn().is_some()
}

/// The panel's head: the way to the course, the score, and whose turn it is.
pub fn head(view: &mut View, ui: &mut Ui) {
    let label = view.lang.text("course-open");
    let course = if theme::is_phone(ui) {
        Button::stacked(icons::EXPLAIN, label)
    } else {
        Button::new(label).icon(icons::EXPLAIN)
    };
    if course.show(ui) {
        view.actions.push(Action::Course);
    }
    let (game, lang, colours) = (view.table.game(), view.lang, Colours::of(ui));
    let is_you = |player| player == Player::One && view.table.setup().opponent != Opponent::Friend;
    let text = match (game.winner(), game.turn()) {
        (Some(winner), _) if is_you(winner) => lang.text("nim-won-you"),
        (Some(winner), _) if view.table.is_computer(winner) => {
            lang.text(view.of_opponent(["nim-won-machine", "nim-won-computer"]))
        }
        (Some(winner), _) => tr!(lang, "nim-won-other", name = view.name(winner)),
        (None, Some(player)) if is_you(player) => lang.text("nim-turn-you"),
        (None, Some(player)) if view.table.is_computer(player) => {
            lang.text(view.of_opponent(["nim-turn-machine", "nim-turn-computer"]))
        }
        (None, Some(player)) => tr!(lang, "nim-turn-other", name = view.name(player)),
        (None, None) => lang.text("nim-no-matches"),
    };
    let ink = if game.winner().or(game.turn()) == Some(Player::Two) { colours.blue } else { colours.accent };
    let [one, two] = view.table.score();
    let [first, second] = Player::BOTH.map(|player| view.name(player));
    let score = match view.table.setup().opponent {
        Opponent::Computer(level) => {
            format!("{first}  {one} : {two}  {second} ({})", lang.text(level_key(level)).to_lowercase())
        }
        Opponent::Machine => format!("{first}  {one} : {two}  {second}"),
        // Their names end in digits, which would run into the score.
        Opponent::Friend => format!("{first} – {second}  ·  {one} : {two}"),
    };
    let above = if theme::is_phone(ui) { score } else { format!("{}  ·  {score}", lang.text("nim-title")) };
    two_line_title(ui, &above, RichText::new(text).color(ink));
}

/// The line under the board: a refusal, the preview, the verdict, or what to do.
fn message(view: &View, ui: &mut Ui) {
    let (table, lang, colours) = (view.table, view.lang, Colours::of(ui));
    let text = match (table.refusal(), table.preview(), table.game().moves().last()) {
        (Some(refusal), ..) => refusal.describe(lang),
        (None, Some(rows), _) if view.detail == Detail::Sum => {
            let sum = table.game().hint().binary(Hint::new(&rows, table.setup().rules).nim_sum);
            tr!(lang, "nim-preview-sum", position = view.notation(&rows), sum)
        }
        (None, Some(rows), _) => tr!(lang, "nim-preview", position = view.notation(&rows)),
        _ if let Some(reply) = view.reply => reply.describe(lang),
        _ if table.awaits_machine() => lang.text("nim-machine-gone"),
        _ if table.is_computers_turn() => lang.text("nim-computer-thinks"),
        _ if shows_verdict(view) => HintWords { hint: &table.game().hint(), lang }.verdict(),
        (.., Some(last)) if table.is_computer(Player::Two) => {
            let key = view.of_opponent(["nim-machine-took", "nim-computer-took"]);
            tr!(lang, key, take = last.take, row = last.row + 1)
        }
        _ => lang.text("nim-prompt"),
    };
    let ink = if table.refusal().is_some() { colours.warning } else { colours.text };
    let font =
        if shows_verdict(view) && table.marks().is_none() { theme::bold(14.0) } else { theme::regular(14.0) };
    wrapped(ui, RichText::new(text).font(font).color(ink));
}

/// Where matches are too narrow for a finger, two buttons lift one fewer or one more.
fn move_buttons(view: &mut View, ui: &mut Ui, has_narrow_matches: bool) {
    let (table, lang) = (view.table, view.lang);
    let button = |key| Button::new(lang.text(key));
    let marks = table.marks().filter(|_| !table.is_computers_turn());
    if let Some(draft) = table.draft().filter(|_| table.marks().is_none() && !table.is_computers_turn()) {
        let hide =
            (Button::icon_only(icons::CLOSE, lang.text("nim-hint-hide")), Action::Reveal(Help::Nothing));
        return view.actions.extend(digits::entry(ui, lang, &table.game().hint(), draft, hide));
    }
    let mut buttons = vec![match table.help() {
        _ if marks.is_some() || !table.hints_allowed() => {
            (button("nim-put-back").enabled(marks.is_some()), Action::UnmarkAll)
        }
        Help::Nothing => (button("nim-ask"), Action::Reveal(Help::Verdict)),
        _ => (button("nim-hint-hide"), Action::Reveal(Help::Nothing)),
    }];
    if let Some(Move { row, .. }) = marks.filter(|_| has_narrow_matches).map(Marks::as_move) {
        buttons.push((Button::icon_only(icons::MINUS, lang.text("nim-one-fewer")), Action::UnmarkOne));
        buttons
            .push((Button::icon_only(icons::PLUS, lang.text("nim-one-more")), Action::MarkAnother { row }));
    } else if table.hints_allowed() && view.shows_table() {
        let more = button("nim-hint-more").icon(icons::HINT).enabled(table.page() != Some(Page::Steps));
        buttons.push((more, Action::Reveal(Help::Steps)));
    } else if table.hints_allowed() {
        buttons.push((button("nim-hint").icon(icons::HINT), Action::Reveal(Help::Table)));
    }
    if table.hints_allowed() && marks.is_none_or(|_| !has_narrow_matches) || table.awaits_machine() {
        buttons.push((button("nim-ask-machine"), Action::AskMachine));
    }
    let take =
        marks.map_or(lang.text("nim-take"), |marks| tr!(lang, "nim-take-count", take = marks.as_move().take));
    let take = (Button::new(take).enabled(marks.is_some()), Action::Confirm);
    let is_hopeless = table.game().moves().is_empty() && !table.game().hint().is_winning();
    let offer = review::swap_offer(view).filter(|_| is_hopeless && shows_verdict(view) && marks.is_none());
    let (next, action) = offer.unwrap_or(take);
    buttons.push((next.primary(), action));
    view.actions.extend(button_grid(ui, buttons.len(), buttons));
}

fn hint(view: &View, ui: &mut Ui) {
    let hint = view.table.game().hint();
    if view.shows_table() && !hint.is_over() {
        let lang = view.lang;
        let text = match view.table.draft().map(|draft| draft.mistake) {
            Some(Some(mistake)) => RichText::new(mistake.describe(lang)).color(Colours::of(ui).warning),
            Some(None) => RichText::new(lang.text("nim-sum-blank")),
            None => RichText::new(HintWords { hint: &hint, lang }.sum()),
        };
        wrapped(ui, text.small());
    }
}

fn toolbar(view: &mut View, ui: &mut Ui) {
    let (table, lang) = (view.table, view.lang);
    let button = |icon, key| Button::stacked(icon, lang.text(key)).quiet();
    let opener = |icon, key, page| {
        let is_open = table.page() == Some(page);
        (button(icon, key).selected(is_open), Action::Open((!is_open).then_some(page)))
    };
    let buttons = [
        (button(icons::UNDO, "nim-undo").enabled(table.undo_target().is_some()), Action::Undo),
        (button(icons::REDO, "nim-redo").enabled(table.redo_target().is_some()), Action::Redo),
        (button(icons::RESET, "nim-new-game"), Action::NewGame),
        opener(icons::SETTINGS, "nim-page-setup", Page::Setup),
        opener(icons::HISTORY, "nim-page-history", Page::History),
        opener(icons::TABLE, "nim-page-primer", Page::Primer),
    ];
    if theme::is_phone(ui) {
        return view.actions.extend(button_grid(ui, 3, buttons));
    }
    let widths = buttons.each_ref().map(|(button, _)| button.size(ui, f32::INFINITY).x);
    let slack = ((ui.available_width() - widths.iter().sum::<f32>()) / buttons.len() as f32).floor().max(0.0);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for ((button, action), width) in buttons.into_iter().zip(widths) {
            if button.width(width + slack).show(ui) {
                view.actions.push(action);
            }
        }
    });
}
