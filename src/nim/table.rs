//! The Nim table: one game after another, the score, and the computer's turns.

use std::time::Duration;

use super::guide::GuidedHelp;
use super::hand::Hand;
use super::machine::{Lamps, MACHINE_ROWS, Unsuited, question};
use super::{Action, Dice, Draft, Game, Help, Marks, Move, Opponent, Page, Player, Refusal, Setup};
use crate::platform::Instant;

/// The computer waits, lifts its matches one by one, and waits again, so that a beginner can follow.
const THINKING: Duration = Duration::from_millis(900);
const LIFTING: Duration = Duration::from_millis(280);
const SHOWING: Duration = Duration::from_millis(800);

#[derive(Clone, Debug)]
pub struct Table {
    setup: Setup,
    game: Game,
    hand: Hand,
    /// The matches that the latest move took, until anything else changes the rows.
    taken: Option<Marks>,
    refusal: Option<Refusal>,
    /// Wins in earlier games. The current one is added on reading, so that undo takes its point back.
    earlier_wins: [u32; 2],
    guide: GuidedHelp,
    draft: Draft,
    /// The move that the computer is making, and when its next step is due.
    plan: Option<(Move, Instant)>,
    dice: Dice,
}

impl Table {
    pub fn new(seed: u64) -> Self {
        let setup = Setup::default();
        Self {
            game: Game::new(setup.rows.clone(), setup.rules, setup.first),
            setup,
            hand: Hand::default(),
            taken: None,
            refusal: None,
            earlier_wins: [0; 2],
            guide: GuidedHelp::FIRST,
            draft: Draft::default(),
            plan: None,
            dice: Dice::new(seed),
        }
    }

    /// A new table, whose computer does not repeat this one's guesses.
    pub(super) fn cleared(&mut self) -> Self {
        Self::new(self.dice.roll())
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn marks(&self) -> Option<Marks> {
        self.hand.marks()
    }

    pub fn taken(&self) -> Option<Marks> {
        self.taken
    }

    pub fn refusal(&self) -> Option<Refusal> {
        self.refusal
    }

    pub fn hints_allowed(&self) -> bool {
        self.guide.hints_allowed
    }

    pub fn leaves_sum_blank(&self) -> bool {
        self.guide.leaves_sum_blank
    }

    /// The pupil's own sum, as long as the hint waits for the right one.
    pub fn draft(&self) -> Option<Draft> {
        let is_blank = self.guide.leaves_sum_blank && self.help() == Help::Table && !self.draft.is_right;
        (is_blank && self.game.turn().is_some()).then_some(self.draft)
    }

    pub fn help(&self) -> Help {
        self.guide.help
    }

    pub fn page(&self) -> Option<Page> {
        self.guide.page
    }

    pub fn score(&self) -> [u32; 2] {
        Player::BOTH
            .map(|player| self.earlier_wins[player.index()] + u32::from(self.game.winner() == Some(player)))
    }

    pub fn is_computer(&self, player: Player) -> bool {
        player == Player::Two && self.setup.opponent != Opponent::Friend
    }

    pub fn is_computers_turn(&self) -> bool {
        self.game.turn().is_some_and(|player| self.is_computer(player))
    }

    /// The present rows, as the machine takes them.
    pub fn question(&self) -> Result<[u32; MACHINE_ROWS], Unsuited> {
        question(&self.game.rows(), self.setup.rules)
    }

    /// Whether it is the machine's turn, and nothing happens until it is [heard](Table::hear).
    pub fn awaits_machine(&self) -> bool {
        self.setup.opponent == Opponent::Machine && self.is_computers_turn() && self.plan.is_none()
    }

    /// The lamps stay to be looked at for a moment, and then the move that they show is made.
    pub fn hear(&mut self, lamps: Lamps, now: Instant) {
        if self.awaits_machine() {
            self.plan = lamps.chosen(&self.game.rows()).map(|chosen| (chosen, now + THINKING));
        }
    }

    /// The rows that the marked move would leave.
    pub fn preview(&self) -> Option<Vec<u64>> {
        Some(self.hand.as_move()?.applied_to(&self.game.rows()))
    }

    /// How many moves are left after an undo: it goes back to the last move that a person made.
    pub fn undo_target(&self) -> Option<usize> {
        (0..self.game.moves().len()).rev().find(|&index| !self.is_computer(self.game.mover(index)))
    }

    /// How many moves are played after a redo, which brings back the computer's answer too.
    pub fn redo_target(&self) -> Option<usize> {
        let known = self.game.known_moves();
        (self.game.moves().len() + 1..=known)
            .find(|&index| index == known || !self.is_computer(self.game.mover(index)))
    }

    pub fn apply(&mut self, action: Action) {
        self.refusal = None;
        match action {
            Action::Mark { .. }
            | Action::MarkAnother { .. }
            | Action::UnmarkOne
            | Action::UnmarkAll
            | Action::FlipDigit(_)
            | Action::Confirm
                if self.is_computers_turn() =>
            {
                self.refusal = Some(Refusal::ComputersTurn);
            }
            Action::Mark { row, place, marked } => {
                self.refusal = self.hand.mark(row, place, marked, &self.game).err();
            }
            Action::MarkAnother { row } => self.mark_another(row),
            Action::UnmarkOne => self.hand.unmark_one(),
            Action::UnmarkAll => self.hand = Hand::default(),
            Action::Confirm if self.marks().is_none() && self.draft().is_some() => {
                self.draft.check(&self.game.hint());
            }
            Action::Confirm => self.take_marked(),
            Action::Undo => self.seek(self.undo_target()),
            Action::Redo => self.seek(self.redo_target()),
            Action::NewGame => self.set_up(self.setup.clone()),
            Action::Retry => {
                if let Some((index, _)) = self.game.review().and_then(|review| review.slip) {
                    self.earlier_wins = self.score();
                    self.game.rewind(index);
                    self.clear_hands();
                }
            }
            Action::SetUp(setup) => self.set_up(setup),
            Action::SwapStart => self.set_up(Setup { first: self.setup.first.other(), ..self.setup.clone() }),
            Action::RandomRows => {
                let rows = (0..3 + self.dice.below(3)).map(|_| 1 + self.dice.below(9) as u64).collect();
                let setup = Setup { rows, ..self.setup.clone() };
                self.set_up(if setup.opponent == Opponent::Machine { setup.for_machine() } else { setup });
            }
            Action::AllowHints(allowed) => self.guide.allow_hints(allowed),
            Action::LeaveSumBlank(is_blank) => self.guide.leaves_sum_blank = is_blank,
            Action::FlipDigit(value) if self.draft().is_some() => self.draft.flip(value, &self.game.hint()),
            Action::MoreHelp => self.guide.reveal_more(),
            Action::Reveal(help) => self.guide.reveal(help),
            Action::AskMachine => match self.question() {
                Ok(_) => self.guide.reveal(Help::Table),
                Err(why) => self.refusal = Some(Refusal::Machine(why)),
            },
            Action::Open(page) => self.guide.open(page),
            Action::FlipDigit(_) | Action::Course | Action::Begin(_) | Action::WipeProgress => {}
        }
    }

    /// When [`Table::tick`] has something to do. On a person's turn, that is never.
    pub fn next_tick(&self, now: Instant) -> Option<Instant> {
        (self.is_computers_turn() && !self.awaits_machine()).then(|| self.plan.map_or(now, |(_, due)| due))
    }

    /// Lets the computer get on with its move, and tells whether it did.
    pub fn tick(&mut self, now: Instant) -> bool {
        match self.plan {
            _ if self.next_tick(now).is_none_or(|due| now < due) => return false,
            None => {
                let Opponent::Computer(level) = self.setup.opponent else { return false };
                let chosen = level.choose(&self.game.rows(), self.setup.rules, &mut self.dice);
                self.plan = chosen.map(|chosen| (chosen, now + THINKING));
            }
            Some((chosen, _)) if self.hand.as_move() == Some(chosen) => self.take_marked(),
            Some((chosen, _)) => {
                self.mark_another(chosen.row);
                let is_complete = self.hand.as_move() == Some(chosen);
                self.plan = Some((chosen, now + if is_complete { SHOWING } else { LIFTING }));
            }
        }
        true
    }

    fn mark_another(&mut self, row: usize) {
        self.refusal = self.hand.mark_another(row, &self.game).err();
    }

    fn take_marked(&mut self) {
        let Some(marks) = self.hand.marks() else { return };
        self.game.play(marks.as_move());
        self.clear_hands();
        self.taken = Some(marks);
        self.guide.hide_answer();
    }

    fn seek(&mut self, moves: Option<usize>) {
        if let Some(moves) = moves {
            self.game.seek(moves);
            self.clear_hands();
        }
    }

    fn set_up(&mut self, setup: Setup) {
        let setup = setup.bounded();
        self.earlier_wins = if setup.opponent == self.setup.opponent { self.score() } else { [0; 2] };
        self.game = Game::new(setup.rows.clone(), setup.rules, setup.first);
        self.setup = setup;
        self.clear_hands();
    }

    fn clear_hands(&mut self) {
        (self.hand, self.taken, self.refusal, self.plan) = (Hand::default(), None, None, None);
        self.draft = Draft::default();
    }
}
