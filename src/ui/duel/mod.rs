//! The panel of Life for two: the score and what to do now, or the page before a duel.

mod briefing;
mod marks;

use egui::accesskit::Role;
use egui::{Align2, Context, Label, RichText, Sense, Sides, Ui, WidgetInfo, vec2};

use super::controls::{self, Controls};
use super::icons;
use super::playback::Playback;
use super::theme::{self, Colours, GAP};
use super::widgets::{Button, is_pressed, note, paragraph, problem, surface, thumbnail};
use crate::app::{Command, FileCommand, FileJob, Panel};
use crate::duel::{
    Action, Duel, DuelEnding, DuelOutcome, DuelPhase, DuelRefusal, Mode, PIECES, Piece, Terms,
};
use crate::life::Pattern;
use crate::nim::Player;
use crate::text::tr;
use crate::view::Lattice;

const WIDTH: f32 = 316.0;
const TILE_COLUMNS: usize = 4;
const TILE_HEIGHT: f32 = 54.0;

/// The duel as one frame sees it.
struct DuelView<'a, 'b> {
    duel: &'a Duel,
    controls: &'b mut Controls<'a>,
}

#[derive(Default)]
pub struct DuelPanel {
    demo: Playback,
}

impl DuelPanel {
    pub fn show(&mut self, ctx: &Context, controls: &mut Controls) {
        let Some(duel) = controls.app.duel() else { return };
        if !briefing::shows_demo(duel) {
            marks::paint(ctx, controls.app, duel);
        }
        controls.panel(ctx, Panel::Duel, "duel-title", WIDTH, |ui, controls| {
            if duel.is_briefing() {
                briefing::show(ui, controls, duel, &mut self.demo);
            } else {
                self.demo = Playback::default();
                DuelView { duel, controls }.show(ui);
            }
        });
    }
}

impl DuelView<'_, '_> {
    fn show(&mut self, ui: &mut Ui) {
        self.score(ui);
        ui.add(Label::new(RichText::new(self.headline()).font(theme::bold(16.0))).wrap());
        match (self.duel.phase(), self.duel.terms().mode) {
            (DuelPhase::Over(outcome), _) => self.ending(ui, outcome),
            (_, Mode::Turns) => note(ui, &self.controls.text("duel-how-to-move")),
            (DuelPhase::Placing(player), _) if self.duel.awaited().is_some() => self.placing(ui, player),
            (DuelPhase::Running | DuelPhase::Paused, _) => {
                let is_paused = self.duel.phase() == DuelPhase::Paused;
                let (icon, key) =
                    if is_paused { (icons::PLAY, "duel-resume") } else { (icons::PAUSE, "duel-pause") };
                let (pause, command) = self.button(key, Action::Proceed);
                let skip = self.button("duel-skip", Action::Skip);
                self.controls.grid(ui, 2, [(pause.icon(icon), command), skip]);
            }
            _ => {}
        }
        let options = self.button("duel-options", Action::Brief(true));
        self.controls.grid(ui, 1, [(options.0.icon(icons::SETTINGS), options.1)]);
        // The pieces take its room, and it matters only once generations pass.
        if !matches!(self.duel.phase(), DuelPhase::Placing(_)) {
            note(ui, &self.controls.text("duel-rule"));
        }
    }

    fn button(&self, key: &str, action: Action) -> controls::Action {
        (Button::new(self.controls.text(key)), Command::Duel(action))
    }

    fn name(&self, player: Player) -> String {
        self.controls.text(match (self.duel.terms().computer, player) {
            (None, Player::One) => "duel-gold",
            (None, Player::Two) => "duel-blue",
            (_, Player::One) => "duel-you",
            (_, Player::Two) => "duel-computer",
        })
    }

    fn headline(&self) -> String {
        let (lang, is_alone) = (self.controls.lang, self.duel.terms().computer.is_some());
        let named = |key, player: Player| tr!(lang, key, name = self.name(player), side = player.index());
        match self.duel.phase() {
            DuelPhase::Placing(player) | DuelPhase::Moving(player) if self.duel.is_computer(player) => {
                lang.text("duel-thinking")
            }
            DuelPhase::Placing(_) if is_alone => lang.text("duel-placing-you"),
            DuelPhase::Placing(player) => named("duel-placing", player),
            DuelPhase::Moving(_) if is_alone => lang.text("duel-moving-you"),
            DuelPhase::Moving(player) => named("duel-moving", player),
            DuelPhase::Running | DuelPhase::Paused => lang.text("duel-running"),
            DuelPhase::Over(DuelOutcome { winner: None, .. }) => lang.text("duel-draw"),
            DuelPhase::Over(DuelOutcome { winner: Some(Player::One), .. }) if is_alone => {
                lang.text("duel-won-you")
            }
            DuelPhase::Over(_) if is_alone => lang.text("duel-won-computer"),
            DuelPhase::Over(DuelOutcome { winner: Some(player), .. }) => named("duel-won", player),
        }
    }

    /// Names and populations over a bar that the two colours share.
    fn score(&self, ui: &mut Ui) {
        let (lang, colours, referee) = (self.controls.lang, Colours::of(ui), self.duel.referee());
        let ([one, two], [first, second]) =
            (referee.arena().populations(), Player::BOTH.map(|player| self.name(player)));
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 38.0), Sense::hover());
        let spoken = tr!(lang, "duel-score", first, one, second, two);
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &spoken));
        let (painter, font, ink) = (ui.painter(), theme::bold(17.0), colours.text);
        painter.text(rect.left_top(), Align2::LEFT_TOP, format!("{first}  {one}"), font.clone(), ink);
        painter.text(rect.right_top(), Align2::RIGHT_TOP, format!("{two}  {second}"), font, ink);

        let bar = rect.with_min_y(rect.bottom() - marks::BAR_HEIGHT);
        marks::score_bar(ui, self.controls.app, response.id, bar, [one, two]);

        let progress = match self.duel.phase() {
            DuelPhase::Placing(player) => {
                tr!(lang, "duel-cells-left", left = self.duel.cells_left(player), budget = Terms::BUDGET)
            }
            _ => tr!(lang, "duel-generation", generation = referee.generation(), limit = referee.limit()),
        };
        let [one, two] = self.duel.wins();
        let small = |text: String| move |ui: &mut Ui| ui.label(RichText::new(text).small().weak());
        Sides::new().show(ui, small(progress), small(tr!(lang, "duel-wins", one, two)));
    }

    fn placing(&mut self, ui: &mut Ui, player: Player) {
        let held = self.duel.held();
        let piece_of =
            |&entry| held.filter(|held| held.entry == entry).unwrap_or(Piece { entry, quarter_turns: 0 });
        let width = ((ui.available_width() + GAP) / TILE_COLUMNS as f32 - GAP).floor();
        ui.horizontal_wrapped(|ui| {
            for piece in [None].into_iter().chain(PIECES.iter().map(piece_of).map(Some)) {
                self.tile(ui, piece, width, self.duel.cells_left(player));
            }
            let turned = held.map(|piece| Piece { quarter_turns: (piece.quarter_turns + 1) % 4, ..piece });
            let turn = Button::stacked(icons::CLOCKWISE, self.controls.text("duel-turn")).width(width);
            self.controls.button(ui, (turn.enabled(held.is_some()), Command::Duel(Action::Hold(turned))));
        });
        let (back, ready) =
            (self.button("duel-take-back", Action::TakeBack), self.button("duel-ready", Action::Proceed));
        let back = (back.0.icon(icons::UNDO).enabled(self.duel.can_take_back()), back.1);
        self.controls.grid(ui, 2, [back, (ready.0.primary(), ready.1)]);
        if let Some(refusal) = self.duel.refusal() {
            let key = match refusal {
                DuelRefusal::OtherHalf => "duel-refusal-half",
                DuelRefusal::OverBudget => "duel-refusal-budget",
                DuelRefusal::NothingPlaced => "duel-refusal-empty",
            };
            problem(ui, &self.controls.text(key));
        } else {
            let lang = self.controls.lang;
            let advice = |piece: Piece| tr!(lang, "duel-held", name = piece.entry.name(lang));
            note(ui, &held.map_or(lang.text("duel-held-cell"), advice));
        }
    }

    /// A picture of a piece with its price in cells.
    fn tile(&mut self, ui: &mut Ui, piece: Option<Piece>, width: f32, cells_left: u32) {
        let (lang, colours) = (self.controls.lang, Colours::of(ui));
        let pattern = piece.map_or(Pattern::from_picture("O"), Piece::pattern);
        let (cells, is_held) = (pattern.population(), piece == self.duel.held());
        let (rect, response) = ui.allocate_exact_size(vec2(width, TILE_HEIGHT), Sense::click());
        let name = piece.map_or(lang.text("duel-cell"), |piece| piece.entry.name(lang));
        let label = tr!(lang, "duel-piece", name, cells);
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_held, &label));
        let fill = if is_held { colours.accent.gamma_multiply(0.35) } else { colours.control };
        surface(ui, &response, rect, fill);
        let picture = rect.shrink(6.0).with_max_x(rect.left() + TILE_HEIGHT - 6.0);
        let key = format!("duel-{:?}", piece.map(|piece| (&piece.entry.id, piece.quarter_turns)));
        thumbnail(ui, picture, &key, || (pattern, Lattice::Square));
        let ink = if cells > cells_left.into() { colours.danger } else { colours.text };
        let price_at = rect.with_min_x(picture.right()).center();
        ui.painter().text(price_at, Align2::CENTER_CENTER, cells, theme::small(ui, theme::SMALL), ink);
        if is_pressed(&response.on_hover_text(name), label) {
            self.controls.send(Command::Duel(Action::Hold(piece)));
        }
    }

    fn ending(&mut self, ui: &mut Ui, outcome: DuelOutcome) {
        let (lang, [one, two]) = (self.controls.lang, self.duel.referee().arena().populations());
        let count = match outcome.winner {
            Some(_) => tr!(lang, "duel-more-cells", more = one.max(two), fewer = one.min(two)),
            None => tr!(lang, "duel-equal-cells", count = one),
        };
        let text = match outcome.ending {
            DuelEnding::Conquest => lang.text("duel-ending-conquest"),
            DuelEnding::Extinction => lang.text("duel-ending-extinction"),
            DuelEnding::Settled => format!("{} {count}", lang.text("duel-ending-settled")),
            DuelEnding::Limit => format!("{} {count}", lang.text("duel-ending-limit")),
        };
        paragraph(ui, &text);
        let (rematch, command) = self.button("duel-rematch", Action::Rematch);
        let save = (Button::new(lang.text("duel-save")), FileCommand::ChooseFile(FileJob::Save).into());
        self.controls.grid(ui, 2, [(rematch.primary(), command), save]);
    }
}
