//! The threads of a search. Their tallies come back in the order of the soups.
//!
//! Each thread keeps one run on the GPU, if there is one, and does soups of its own while it waits for that.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::listing::Results;
use crate::census::Progress;
use crate::cli::console::{self, Failure};
use crate::gpu::{Adapters, DeviceClass, GPU_POLL, SoupReports, SoupShader};
use crate::life::{EngineError, Pending};
use crate::search::{Search, Tally, Worker, check_shader};
use crate::text::{Describe, Language};

/// A batch is doubled while it takes less than this, and halved when it takes four times as long.
const BATCH_TIME: Duration = Duration::from_millis(25);
/// How long the caller waits for a tally before it looks after other things.
const PATIENCE: Duration = Duration::from_millis(50);
/// `auto` measures for so long without the GPU, and then for so long with it.
const TRIAL: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum SearchEngine {
    #[default]
    Auto,
    Gpu,
    Cpu,
}

/// What all threads see.
struct Board {
    search: Search,
    engine: SearchEngine,
    next: AtomicU64,
    end: u64,
    /// How many soups are finished, in whatever order.
    done: AtomicU64,
    least_lifespan: AtomicU64,
    shader: OnceLock<(SoupShader, String)>,
    uses_shader: AtomicBool,
}

/// A tally, with the number of its first soup.
type Delivery = Result<(u64, Tally), EngineError>;

pub struct Crew {
    board: Arc<Board>,
    deliveries: Receiver<Delivery>,
    /// Those that wait for an earlier one.
    early: BTreeMap<u64, Tally>,
    threads: Vec<JoinHandle<Option<()>>>,
}

impl Crew {
    pub fn start(
        results: &Results,
        soups: Range<u64>,
        engine: SearchEngine,
        lang: Language,
    ) -> Result<Self, Failure> {
        let board = Arc::new(Board {
            search: results.search.clone(),
            engine,
            next: soups.start.into(),
            end: soups.end,
            done: 0.into(),
            least_lifespan: results.tally.least_lifespan().into(),
            shader: OnceLock::new(),
            uses_shader: false.into(),
        });
        match engine {
            SearchEngine::Gpu => board.open_gpu(&Adapters::headless(), Some(lang))?,
            SearchEngine::Auto => drop(thread::Builder::new().spawn({
                let board = board.clone();
                move || board.try_gpu()
            })),
            SearchEngine::Cpu => {}
        }
        let (sender, deliveries) = mpsc::channel();
        let spawn = |_| {
            let (board, sender) = (board.clone(), sender.clone());
            thread::spawn(move || board.work(&sender))
        };
        let threads = (0..rayon::current_num_threads()).map(spawn).collect();
        Ok(Self { board, deliveries, early: BTreeMap::new(), threads })
    }

    /// The tally of the soups that follow `so_far`, if it comes soon.
    pub fn next_tally(&mut self, so_far: &Tally) -> Result<Option<Tally>, EngineError> {
        self.board.least_lifespan.store(so_far.least_lifespan(), Relaxed);
        if !self.early.contains_key(&so_far.soups) {
            match self.deliveries.recv_timeout(PATIENCE) {
                Ok(delivery) => self.early.extend([delivery?]),
                Err(mpsc::RecvTimeoutError::Timeout) => {}
                Err(mpsc::RecvTimeoutError::Disconnected) => {
                    panic!("the threads have ended before their soups")
                }
            }
        }
        Ok(self.early.remove(&so_far.soups))
    }

    /// Lets the threads end after their batches. It gives the number of cores, and the adapter if it was at work.
    pub fn dismiss(self, so_far: &Tally) -> (usize, Option<String>) {
        // A driver may crash if the program ends while a thread is in it. But a single soup can take seconds.
        if so_far.soups == self.board.end {
            self.threads.into_iter().for_each(|thread| drop(thread.join()));
        }
        (rayon::current_num_threads(), self.board.shader().map(|(_, name)| name.clone()))
    }
}

impl Board {
    fn open_gpu(&self, adapters: &Adapters, lang: Option<Language>) -> Result<(), Failure> {
        let gpu = adapters.open()?;
        let shader = SoupShader::new(&gpu, self.search.rule)?;
        if !check_shader(&shader, self.search.rule)? {
            return Err(EngineError::WrongCells { adapter: gpu.name() }.into());
        }
        if let Some(lang) = lang {
            gpu.take_remarks().iter().for_each(|remark| console::note(lang, &remark.describe(lang)));
        }
        self.shader.get_or_init(|| (shader, gpu.name()));
        self.uses_shader.store(true, Relaxed);
        Ok(())
    }

    /// A GPU that shares its power and its memory with the cores can cost more than it brings.
    fn try_gpu(&self) {
        let soups_in_a_trial = || {
            let before = self.done.load(Relaxed);
            thread::sleep(TRIAL);
            self.done.load(Relaxed) - before
        };
        let without = soups_in_a_trial();
        let is_real = |adapter: &wgpu::Adapter| DeviceClass::of(&adapter.get_info()) != DeviceClass::Software;
        let is_worth_opening = self.end - self.next.load(Relaxed) > 2 * without;
        if is_worth_opening
            && self.open_gpu(&Adapters::headless().only(is_real), None).is_ok()
            && soups_in_a_trial() <= without
        {
            self.uses_shader.store(false, Relaxed);
        }
    }

    fn shader(&self) -> Option<&(SoupShader, String)> {
        self.shader.get().filter(|_| self.uses_shader.load(Relaxed))
    }

    fn claim(&self, count: u64) -> Option<Range<u64>> {
        let end = |start: u64| start.saturating_add(count).min(self.end);
        let start =
            self.next.fetch_update(Relaxed, Relaxed, |start| (start < self.end).then(|| end(start))).ok()?;
        Some(start..end(start))
    }

    /// Until all soups are taken, or nobody listens any more.
    fn work(&self, sender: &Sender<Delivery>) -> Option<()> {
        let mut worker = Worker::new(self.search.clone()).ok()?;
        let (mut own_size, mut gpu_size) = (1, 16);
        let most_on_gpu = (SoupShader::MOST_SOUPS / rayon::current_num_threads() as u64).max(gpu_size);
        let mut running: Option<(Range<u64>, Pending<SoupReports>, Instant)> = None;
        let deliver = |first: u64, tally: Tally| {
            self.done.fetch_add(tally.soups, Relaxed);
            sender.send(Ok((first, tally))).ok()
        };
        loop {
            let arrived = running.as_mut().and_then(|(_, pending, _)| pending.poll());
            let finished = running.take_if(|_| arrived.is_some()).zip(arrived);
            if let (None, Some((shader, _))) = (&running, self.shader()) {
                running = self
                    .claim(gpu_size)
                    .map(|soups| (soups.clone(), shader.run(&worker.soups(soups)), Instant::now()));
            }
            let least_lifespan = self.least_lifespan.load(Relaxed);
            if let Some(((soups, _, start), reports)) = finished {
                // All threads' runs wait for one device, and each thread looks only between its own batches.
                gpu_size = resized(gpu_size, start.elapsed() / 8).min(most_on_gpu);
                if let Err(error) = &reports {
                    self.uses_shader.store(false, Relaxed);
                    if self.engine == SearchEngine::Gpu {
                        return sender.send(Err(error.clone())).ok();
                    }
                }
                deliver(
                    soups.start,
                    worker.finish_reports(soups, &reports.unwrap_or_default(), least_lifespan),
                )?;
            } else if let Some(soups) =
                (self.engine != SearchEngine::Gpu).then(|| self.claim(own_size)).flatten()
            {
                let start = Instant::now();
                deliver(soups.start, worker.run(soups, least_lifespan, &Progress::default()))?;
                own_size = resized(own_size, start.elapsed());
            } else {
                running.as_ref()?;
                thread::sleep(GPU_POLL);
            }
        }
    }
}

fn resized(soups: u64, taken: Duration) -> u64 {
    match taken {
        _ if taken < BATCH_TIME => soups.saturating_mul(2),
        _ if taken > 4 * BATCH_TIME => soups.div_ceil(2),
        _ => soups,
    }
}
