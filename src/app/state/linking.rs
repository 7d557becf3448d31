//! The link to the game that is open, and where a link leads.

use super::App;
use crate::app::link::{self, Link};
use crate::app::{GuideCommand, Panel, Side, UiCommand, puzzles};
use crate::life::EngineError;

impl App {
    /// The part after the `#`, if Nim or the puzzles are open.
    pub fn game_link(&self) -> Option<String> {
        Some(match (self.panels.on(Side::Right)?, self.nim.course()) {
            (Panel::Nim, None) => link::of_nim(self.nim.table()),
            (Panel::Nim, Some(course)) => link::of_course(course.lesson().map(|lesson| lesson.step())),
            (Panel::Puzzles, _) => link::of_puzzle(self.puzzle().map(|attempt| attempt.puzzle())),
            _ => return None,
        })
    }

    pub(super) fn follow_link(&mut self, link: Link) -> Result<(), EngineError> {
        let now = self.now;
        // What was open could hide where the link leads.
        self.change_panels(|panels| _ = panels.close_side(Side::Left) | panels.close_side(Side::Right));
        self.messages.take_question();
        match link {
            Link::Field { setup, generation, view, find } => {
                self.load(*setup)?;
                self.turn_to(Some(generation), view);
                find.into_iter().for_each(|cell| self.apply(GuideCommand::Meet(cell), now));
            }
            Link::Nim { setup, offers_hints, leaves_sum_blank } => {
                self.apply(UiCommand::OpenPanel(Panel::Nim), now);
                self.nim.set_up(setup, offers_hints, leaves_sum_blank);
            }
            Link::Course(step) => {
                self.apply(UiCommand::OpenPanel(Panel::Nim), now);
                self.nim.go_to(step);
            }
            Link::Puzzle(puzzle) => {
                self.apply(puzzle.map_or(puzzles::Action::Leave, puzzles::Action::Open), now)
            }
        }
        Ok(())
    }
}
