//! What the commands of the search do, and how one of its soups comes onto the field.

use super::App;
use crate::app::searching::{Replay, SearchCommand, Searcher, SoupOnField};
use crate::app::{GuideCommand, Notice, Panel, RunCommand, ViewCommand};
use crate::platform::Job;
use crate::setup::{Room, Setup};

/// A find is met with this many points per cell.
const MEETING_SCALE: f64 = 12.0;

impl App {
    pub fn searcher(&self) -> &Searcher {
        &self.searcher
    }

    #[cfg(test)]
    pub fn searcher_mut(&mut self) -> &mut Searcher {
        &mut self.searcher
    }

    /// The command line of the field, if that is a soup of the search that has only run.
    pub(super) fn soup_line(&self) -> Option<String> {
        self.soup
            .line
            .clone()
            .filter(|(_, changes)| *changes == self.main.sim().changes())
            .map(|(line, _)| line)
    }

    pub(super) fn execute_search(&mut self, command: SearchCommand) -> Result<(), Notice> {
        match command {
            SearchCommand::Start => self.searcher.start()?,
            SearchCommand::Pause => self.searcher.pause(),
            SearchCommand::New(symmetry) => {
                self.soup.plan = None;
                self.searcher.renew(symmetry, self.main.sim().rule());
            }
            SearchCommand::Back => self.searcher.go_back(),
            SearchCommand::Open(soup) => self.show_soup(soup, None)?,
            SearchCommand::Replay(code) => {
                let soup = self.searcher.next_soup(&code);
                self.soup.plan =
                    soup.map(|soup| Replay::plan(self.searcher.run().search().clone(), soup, code));
            }
        }
        Ok(())
    }

    fn show_soup(&mut self, soup: u64, replay: Option<Replay>) -> Result<(), Notice> {
        self.end_replay();
        let (run, room) = (self.searcher.run(), Room::screen(self.camera().viewport().is_upright()));
        let (setup, line) = (run.search().setup(soup, room).map_err(Notice::refused)?, run.soup_line(soup));
        self.load(Setup { view: replay.map(Replay::view).or(setup.view), ..setup })?;
        let sim = self.main.sim_mut();
        self.soup = SoupOnField {
            plan: None,
            replay: replay.map(|it| (it, sim.speed())),
            line: Some((line, sim.changes())),
        };
        replay.into_iter().for_each(|replay| sim.set_speed(replay.speed()));
        sim.pause();
        sim.start();
        Ok(())
    }

    /// A speed that the user has chosen meanwhile stays.
    fn end_replay(&mut self) {
        let sim = self.main.sim_mut();
        if let Some((_, speed)) = self.soup.replay.take().filter(|(replay, _)| replay.speed() == sim.speed())
        {
            sim.set_speed(speed);
        }
    }

    /// Tells whether there is something new to show.
    pub(super) fn tick_search(&mut self) -> Result<bool, Notice> {
        let is_free = self.main.is_free() && self.duel().is_none();
        if let Some(plan) = self.soup.plan.as_mut().filter(|_| is_free).and_then(Job::poll) {
            self.soup.plan = None;
            let replay = plan??;
            self.show_soup(replay.soup, Some(replay))?;
        }
        if let Some((replay, _)) = self.soup.replay {
            let sim = self.main.sim();
            if self.soup_line().is_none() {
                self.end_replay();
            } else if is_free
                && sim.status().is_readable()
                && sim.is_running()
                && replay.is_near_end(sim.generation())
            {
                self.end_replay();
                self.apply(RunCommand::GoTo(replay.generation), self.now);
                // Going back counts as a change, and leaves the soup as it is.
                self.soup.line.iter_mut().for_each(|(_, changes)| *changes = self.main.sim().changes());
                self.apply(ViewCommand::FlyTo(replay.cell, MEETING_SCALE), self.now);
                self.apply(GuideCommand::Meet(replay.cell), self.now);
            }
        }
        let is_shown = self.panels.is_open(Panel::Search) && !self.is_quitting();
        Ok(self.searcher.tick(is_shown, self.main.sim().rule(), self.now)? && is_shown)
    }
}
