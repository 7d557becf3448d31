//! One search, whose soups run batch by batch beside the window.

use std::sync::Arc;
use std::time::Duration;

use crate::app::Notice;
use crate::app::guide::Rarity;
use crate::census::Progress;
use crate::platform::{IS_BROWSER, Instant, Job, aside_watched};
use crate::search::{Batch, Search, Tally};

/// Batches grow until they take this long. Shorter ones would spend their time on learning the common shapes again.
const BATCH_TIME: Duration = Duration::from_millis(700);
/// Under some rules, a single soup takes seconds.
const BATCH_SOUPS: [u64; 2] = [1, 1 << 16];

struct Lane {
    job: Job<Result<Tally, Notice>>,
    progress: Arc<Progress>,
    began: Instant,
}

impl Drop for Lane {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

pub struct SearchRun {
    search: Search,
    tally: Tally,
    is_running: bool,
    lanes: Vec<Lane>,
    /// One core is left to the window. A page keeps only one worker.
    most_lanes: usize,
    /// The first soup that no batch has had, and how many the next one gets.
    next_soup: u64,
    batch_soups: u64,
    soups_per_second: Option<f64>,
    /// The apgcode of the rarest among the latest new kinds, if it is worth pointing out.
    latest: Option<String>,
}

impl SearchRun {
    pub(super) fn new(search: Search) -> Self {
        let cores = if IS_BROWSER { 1 } else { rayon::current_num_threads() };
        let (tally, is_running, lanes, next_soup, soups_per_second, latest) = Default::default();
        let (most_lanes, batch_soups) = ((cores - 1).max(1), BATCH_SOUPS[0]);
        Self {
            search,
            tally,
            is_running,
            lanes,
            most_lanes,
            next_soup,
            batch_soups,
            soups_per_second,
            latest,
        }
    }

    pub fn search(&self) -> &Search {
        &self.search
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn has_begun(&self) -> bool {
        self.is_running || self.next_soup > 0
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    /// Batches that are under way are finished after a pause too, so that the tally has the first soups without a gap.
    pub fn is_busy(&self) -> bool {
        !self.lanes.is_empty()
    }

    pub fn soups_per_second(&self) -> Option<f64> {
        self.soups_per_second.filter(|_| self.is_running)
    }

    pub fn latest_rarity(&self) -> Option<&crate::search::Found> {
        self.tally.objects.get(self.latest.as_ref()?)
    }

    /// The same search on the command line, as far as it has come.
    pub fn command_line(&self) -> String {
        format!("vivarium search --root {} --soups {}{}", self.search.root, self.next_soup, self.flags())
    }

    /// The command line that opens one of its soups.
    pub fn soup_line(&self, soup: u64) -> String {
        format!("vivarium --soup {}{}", self.search.seed(soup), self.flags())
    }

    fn flags(&self) -> String {
        format!(" --symmetry {} --rule {}", self.search.symmetry.name(), self.search.rule)
    }

    pub(super) fn set_running(&mut self, is_running: bool) {
        self.is_running = is_running;
    }

    pub(super) fn tick(&mut self, may_begin: bool, now: Instant) -> Result<bool, Notice> {
        let before = self.tally.soups;
        while let Some((index, result)) =
            self.lanes.iter_mut().enumerate().find_map(|(index, lane)| Some((index, lane.job.poll()?)))
        {
            let took = now.saturating_duration_since(self.lanes.remove(index).began);
            let tally = result.map_err(Notice::from).flatten().inspect_err(|_| self.is_running = false)?;
            self.take(tally, took);
        }
        while may_begin && self.is_running && self.lanes.len() < self.most_lanes {
            let soups = self.next_soup..self.next_soup + self.batch_soups;
            self.next_soup = soups.end;
            // Only the longest life is shown, and measuring the others would take time.
            let least_lifespan = self.tally.longest.first().map_or(0, |it| it.generations);
            let batch = Batch { search: self.search.clone(), soups, least_lifespan };
            let progress = Arc::<Progress>::default();
            let shared = progress.clone();
            let job = Job::start(async move {
                aside_watched(&shared, batch, Batch::run).await?.map_err(Notice::refused)
            });
            self.lanes.push(Lane { job, progress, began: now });
        }
        Ok(self.tally.soups != before)
    }

    fn take(&mut self, tally: Tally, took: Duration) {
        let growth = BATCH_TIME.div_duration_f64(took).clamp(0.5, 4.0);
        self.batch_soups =
            ((tally.soups as f64 * growth).ceil() as u64).clamp(BATCH_SOUPS[0], BATCH_SOUPS[1]);
        if !took.is_zero() {
            let speed = (tally.soups * self.most_lanes as u64) as f64 / took.as_secs_f64();
            self.soups_per_second = Some(self.soups_per_second.map_or(speed, |old| 0.7 * old + 0.3 * speed));
        }
        let new = tally.objects.iter().filter(|(code, _)| !self.tally.objects.contains_key(*code));
        let rarest = new.map(|(code, found)| (Rarity::of(&found.species, self.search.rule), code)).max();
        if let Some((_, code)) = rarest.filter(|(rarity, _)| rarity.is_none_or(Rarity::is_notable)) {
            self.latest = Some(code.clone());
        }
        self.tally.merge(tally);
    }
}
