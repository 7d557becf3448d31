//! The rows of matches, to look at and to tap.

use egui::accesskit::Role;
use egui::epaint::RoundedRect;
use egui::epaint::tessellator::path::rounded_rectangle;
use egui::{
    Align2, Color32, Context, Id, Rangef, Rect, Sense, Shape, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

use super::layout::{self, Bundle};
use super::matches::{self, Match};
use super::sums::Sums;
use super::view::{Detail, Highlight, View};
use crate::nim::{Action, Hint, MachineReply, Move, Player};
use crate::text::{Language, tr};
use crate::ui::icons;
use crate::ui::theme::{self, CONTROL_RADIUS, Colours, TOUCH};
use crate::ui::widgets::{centred_text, focus_ring, icon, is_pressed, surface};

const PADDING: f32 = 8.0;
const NUMBER_WIDTH: f32 = 18.0;
const LAMP_RADIUS: f32 = 9.5;
const TALLEST_ROW: f32 = 84.0;
/// A board may be higher than its rows need, and a single one would look lost on it.
const TALLEST_STRETCHED_ROW: f32 = 120.0;

/// One row's place on the screen.
struct RowArea<'a> {
    row: usize,
    rect: Rect,
    /// The width of a slot.
    pitch: f32,
    bundles: &'a [Bundle],
}

impl RowArea<'_> {
    /// The area of each match.
    fn cells(&self) -> impl Iterator<Item = Rect> {
        layout::centres_slots(self.bundles).map(|centre| self.span(centre - 0.5, centre + 0.5))
    }

    fn span(&self, start_slots: f32, end_slots: f32) -> Rect {
        let x = |slots: f32| self.rect.left() + slots * self.pitch;
        Rect::from_x_y_ranges(x(start_slots)..=x(end_slots), self.rect.y_range())
    }

    fn paint(&self, ui: &Ui, shown: Match) {
        // A longer match would be so thick that its head touches the next.
        let length = (self.rect.height() * 0.72).min(4.0 * self.pitch);
        shown.paint(ui.painter(), self.rect.left_center() + vec2(0.0, 2.0), length);
    }

    /// A ground under each bundle, with its size. Those of an odd column are outlined.
    fn paint_bundles(&self, ui: &Ui, nim_sum: u64) {
        let (colours, painter) = (Colours::of(ui), ui.painter());
        for bundle in self.bundles {
            let rect = self.span(bundle.start_slots, bundle.end_slots()).expand2(vec2(2.0, -3.0));
            let (fill, ink) = match (bundle.is_round, nim_sum & bundle.size != 0) {
                (true, _) => (Color32::TRANSPARENT, colours.line),
                (false, true) => (colours.warning.gamma_multiply(0.1), colours.warning),
                (false, false) => (colours.blue.gamma_multiply(0.16), Color32::TRANSPARENT),
            };
            painter.rect(rect, 9, fill, (1.2, ink), StrokeKind::Inside);
        }
    }

    /// Rings the matches of a move with a dashed line, and tags them in one corner.
    fn paint_move(&self, ui: &Ui, take: u64, (tag, corner): (String, Align2), ink: Color32) {
        let places = layout::places_to_take(self.bundles, take);
        let cells = (0..).zip(self.cells()).filter(|(place, _)| places.contains(place));
        let Some(rect) = cells.map(|(_, cell)| cell).reduce(Rect::union) else { return };
        let rect = rect.expand2(vec2(4.0, -1.0));
        let mut corners = Vec::new();
        rounded_rectangle(&mut corners, RoundedRect::new(rect, 10.0));
        corners.push(corners[0]);
        let painter = ui.painter();
        painter.extend(Shape::dashed_line(&corners, (2.0, ink), 6.0, 4.0));
        let text = painter.layout_no_wrap(tag, theme::bold(theme::legible(ui, 12.0)), Colours::of(ui).well);
        let label = corner.align_size_within_rect(text.size(), rect);
        let label = label.translate(vec2((self.rect.left() - label.left()).max(0.0), 0.0));
        painter.rect_filled(label.expand2(vec2(4.0, 1.0)), 6, ink);
        painter.galley(label.min, text, ink);
    }
}

/// What the board has above and below its rows.
fn trim_height(sums: &Sums) -> f32 {
    sums.head_height() + sums.foot_height() + 2.0 * PADDING
}

/// The width at which each match is a fingertip wide, with or without the hint, in every position that this
/// game can reach.
pub fn width(view: &View, ctx: &Context) -> f32 {
    let setup = view.table.setup();
    let counts: Vec<u64> = (0..=setup.rows.iter().max().copied().unwrap_or(0)).collect();
    let hint = Hint::new(&counts, setup.rules);
    let rows = layout::rows(&hint, Detail::Sum);
    let slots = rows.iter().flatten().map(|bundle| bundle.end_slots()).fold(0.0, f32::max);
    let sums = Sums::new(ctx, &hint, view.lang, Detail::Sum);
    (slots * TOUCH + NUMBER_WIDTH + sums.width() + 3.0 * PADDING).ceil()
}

/// The height at which each row is a fingertip high.
pub fn least_height(view: &View, ctx: &Context) -> f32 {
    let hint = view.table.game().hint();
    trim_height(&Sums::new(ctx, &hint, view.lang, view.detail).with_reply(view.reply))
        + hint.rows.len() as f32 * TOUCH
}

/// The height of a row, if the board is to be as near to `height` as rows of a good size allow.
fn row_height(sums: &Sums, rows: usize, height: f32) -> f32 {
    ((height - trim_height(sums)) / rows as f32).clamp(TOUCH, TALLEST_STRETCHED_ROW).floor()
}

/// What the board would like, with `words_height` to give up for a hint or a review.
pub fn roomy_height(view: &View, ctx: &Context, words_height: f32) -> f32 {
    let hint = view.table.game().hint();
    let (rows, with_table) =
        (hint.rows.len() as f32, trim_height(&Sums::new(ctx, &hint, view.lang, Detail::Sum)));
    (rows * TALLEST_ROW + 2.0 * PADDING).max(with_table + rows * TOUCH + words_height)
}

/// Draws the board `height` high, or higher if its rows need that. Returns the width of a match.
pub fn show(view: &mut View, ui: &mut Ui, height: f32) -> f32 {
    let height = height.max(least_height(view, ui));
    let (_, whole) = ui.allocate_space(vec2(ui.available_width(), height));
    show_in(view, ui, whole)
}

/// The sunken ground on which matches lie.
pub fn well(ui: &Ui, rect: Rect) {
    let colours = Colours::of(ui);
    ui.painter().rect(rect, CONTROL_RADIUS, colours.well, (1.0, colours.line), StrokeKind::Inside);
}

/// Draws the board in the middle of `whole`. Returns the width of a match.
pub fn show_in(view: &mut View, ui: &Ui, whole: Rect) -> f32 {
    let (table, colours) = (view.table, Colours::of(ui));
    let game = table.game();
    // A lost game leaves the position in which it turned on the board, faintly.
    let review = game.review().filter(|_| view.highlight == Highlight::Outcome);
    let slip = review.filter(|review| !table.is_computer(review.loser)).and_then(|review| review.slip);
    let shown = slip.as_ref().map_or(game.moves().len(), |(index, _)| *index);
    let hint = Hint::new(&game.rows_after(shown), table.setup().rules);
    let sums =
        Sums::new(ui.ctx(), &hint, view.lang, view.detail).with_reply(view.reply.filter(|_| slip.is_none()));
    let row_height = row_height(&sums, hint.rows.len(), whole.height());
    well(ui, whole);

    let height = trim_height(&sums) + row_height * hint.rows.len() as f32;
    let inside = Rect::from_center_size(whole.center(), vec2(whole.width(), height)).shrink(PADDING);
    let across = Rangef::new(inside.left() + NUMBER_WIDTH, inside.right() - sums.width() - PADDING);
    let rects: Vec<_> = (0..hint.rows.len())
        .map(|row| inside.top() + sums.head_height() + row as f32 * row_height)
        .map(|top| Rect::from_x_y_ranges(across, top..=top + row_height))
        .collect();
    sums.paint(ui, inside.with_min_x(inside.right() - sums.width()), &rects);

    let rows = layout::rows(&hint, view.detail);
    // The first position sets the pitch, so that the matches keep their places as the game goes on.
    let longest = table.setup().rows.iter().max().copied().unwrap_or(0) as f32;
    let slots = rows.iter().flatten().map(|bundle| bundle.end_slots()).fold(longest, f32::max);
    let pitch = (across.span() / slots.max(1.0)).min(TOUCH + 4.0);
    for (row, (bundles, &rect)) in rows.iter().zip(&rects).enumerate() {
        let area = RowArea { row, rect, pitch, bundles };
        // Beside a single row, a 1 would read as its count.
        if rows.len() > 1 {
            let number_at = pos2(inside.left() + 5.0, rect.center().y);
            let is_lit =
                matches!(view.reply, Some(MachineReply::Lamps(lamps)) if lamps.rows.get(row) == Some(&true));
            if is_lit {
                ui.painter().circle_filled(number_at, LAMP_RADIUS, colours.warning);
            }
            let ink = if is_lit { colours.well } else { colours.weak };
            centred_text(ui, number_at, row + 1, theme::small(ui, theme::SMALL), ink);
        }
        match view.detail {
            Detail::Counts | Detail::Remainders => {}
            Detail::Rounds | Detail::Blank(_) => area.paint_bundles(ui, 0),
            Detail::Sum => area.paint_bundles(ui, hint.nim_sum),
        }
        if let Some((index, better)) = &slip {
            area.cells()
                .for_each(|cell| area.paint(ui, Match::new(cell.center().x - rect.left(), 0.3, false)));
            matches::animate(ui, row, &[], view.burning).into_iter().for_each(|gone| area.paint(ui, gone));
            if let Some(played) = Some(game.moves()[*index]).filter(|played| played.row == row) {
                area.paint_move(
                    ui,
                    played.take,
                    (format!("✗ −{}", played.take), Align2::RIGHT_TOP),
                    colours.danger,
                );
            }
            if let Some((take, tag)) = tagged(better.iter().copied(), row, view.lang) {
                area.paint_move(ui, take, (format!("✓ {tag}"), Align2::RIGHT_BOTTOM), colours.accent);
            }
            continue;
        }
        row_of_matches(view, ui, &area);
        let ringed = match view.highlight {
            Highlight::WinningMoves => tagged(hint.moves(), row, view.lang).zip(Some(colours.accent)),
            Highlight::Answer => tagged(hint.moves().take(1), row, view.lang).zip(Some(colours.blue)),
            Highlight::Nothing | Highlight::Outcome => None,
        };
        if let Some(((take, tag), ink)) = ringed {
            area.paint_move(ui, take, (tag, Align2::RIGHT_BOTTOM), ink);
        }
    }
    if let Some(winner) = game.winner().filter(|_| slip.is_none() && view.highlight == Highlight::Outcome) {
        let ink = if winner == Player::One { colours.accent } else { colours.blue };
        let rows = rects.iter().copied().fold(Rect::NOTHING, Rect::union);
        icon(ui, pos2(whole.center().x, rows.center().y), icons::NIM, (rows.height() * 0.7).min(96.0), ink);
    }
    pitch
}

/// How many the move in this row takes, and its tag. Each but the first says "or", since only one is to be made.
fn tagged(moves: impl Iterator<Item = Move>, row: usize, lang: Language) -> Option<(u64, String)> {
    let (index, Move { take, .. }) = moves.enumerate().find(|(_, it)| it.row == row)?;
    Some((take, if index == 0 { format!("−{take}") } else { tr!(lang, "nim-or-take", take) }))
}

fn row_of_matches(view: &mut View, ui: &Ui, area: &RowArea) {
    let (row, colours) = (area.row, Colours::of(ui));
    let hand = if view.table.is_computers_turn() { colours.blue } else { colours.accent };
    let swept = sweep(ui, area.rect);
    let in_round = area.bundles.iter().flat_map(|bundle| (0..bundle.size).map(|_| bundle.is_round));
    let (marks, lang) = (view.table.marks(), view.lang);
    let is_lifted = |place| marks.is_some_and(|marks| marks.contains(row, place));
    let is_one_button = theme::is_phone(ui) && area.pitch < TOUCH - 0.5;
    if is_one_button && view.is_live {
        view.actions.extend(row_button(ui, area, lang, is_lifted));
    }
    let mut goals = Vec::new();
    for (place, (cell, in_round)) in (0..).zip(area.cells().zip(in_round)) {
        let is_marked = is_lifted(place);
        let opacity = if in_round && !is_marked { 0.5 } else { 1.0 };
        goals.push(Match::new(cell.center().x - area.rect.left(), opacity, is_marked));
        if !view.is_live {
            continue;
        }
        let ground = if is_marked { hand.gamma_multiply(0.22) } else { Color32::TRANSPARENT };
        let mut is_flipped = !is_marked && swept.is_some_and(|swept| swept.intersects(cell.x_range()));
        if is_one_button {
            ui.painter().rect_filled(cell.shrink2(vec2(1.0, 3.0)), CONTROL_RADIUS, ground);
        } else {
            let response = ui.interact(cell, Id::unique(("nim-match", row, place)), Sense::click());
            let label = || tr!(lang, "nim-match", row = row + 1, place = place + 1);
            response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_marked, label()));
            is_flipped |= is_pressed(&response, "match");
            surface(ui, &response, cell.shrink2(vec2(1.0, 3.0)), ground);
        }
        view.actions.extend(is_flipped.then_some(Action::Mark { row, place, marked: !is_marked }));
    }
    matches::animate(ui, row, &goals, view.burning).into_iter().for_each(|shown| area.paint(ui, shown));
}

/// A row whose matches are too narrow for a finger. Each tap lifts one more, the nearest that still lies.
fn row_button(ui: &Ui, area: &RowArea, lang: Language, is_lifted: impl Fn(u64) -> bool) -> Option<Action> {
    let (row, response) =
        (area.row, ui.interact(area.rect, Id::unique(("nim-row", area.row)), Sense::click()));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, tr!(lang, "nim-lift", row = row + 1)));
    focus_ring(ui, &response, area.rect);
    let x = response.interact_pointer_pos().map_or(area.rect.right(), |at| at.x);
    let lying = (0..).zip(area.cells()).filter(|&(place, _)| !is_lifted(place));
    let (place, _) = lying.min_by_key(|(_, cell)| (cell.center().x - x).abs() as u32)?;
    is_pressed(&response, "match").then_some(Action::Mark { row, place, marked: true })
}

/// The stretch of a row that a finger is stroking along. Strokes up and down are left to scroll the panel.
fn sweep(ui: &Ui, row: Rect) -> Option<Rangef> {
    let (origin, now) = ui.input(|input| {
        let pointer = &input.pointer;
        pointer.press_origin().zip(pointer.latest_pos()).filter(|_| pointer.is_decidedly_dragging())
    })?;
    let is_along = (now.x - origin.x).abs() > 2.0 * (now.y - origin.y).abs() + PADDING;
    (is_along && row.contains(origin) && ui.rect_contains_pointer(row))
        .then(|| Rangef::new(origin.x, now.x).as_positive())
}
