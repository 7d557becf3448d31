//! Whose turn it is, and how far HashLife leaps.
//!
//! The engine that was faster has a long turn. Then the other gets a short trial, if that could pay.

use std::time::Duration;

use super::CpuEngineKind::{self, HashLife, Vector};

/// A trial lasts at least this share of the time so far, and the faster engine's turn is so many trials long.
const TRIALS_IN_TOTAL: u32 = 18;
const TRIALS_IN_TURN: u32 = 8;
/// HashLife's trial may also take this share of what the vector engine would need, up to so many times the time so far.
const TRIALS_IN_WAY: f64 = 12.0;
const MOST_STAKE: f64 = 24.0;
/// What moving the cells of one of the vector engine's blocks to the other engine takes, roughly.
const MOVING_A_BLOCK: Duration = Duration::from_micros(120);
/// What a generation of one takes at best, in seconds, until that has been measured.
const STEPPING_A_BLOCK: f64 = 1e-7;
/// While HashLife is so many times as fast as the vector engine was, that gets no trial.
const CLEAR_LEAD: f64 = 4.0;
const FIRST_LEAP: u64 = 1 << 8;

/// The least and the most that a trial is meant to take, unless the cells are slow to move.
pub type TrialTimes = [Duration; 2];
pub const USUAL_TRIALS: TrialTimes = [Duration::from_millis(5), Duration::MAX];

pub struct Turns {
    trial_times: TrialTimes,
    kind: CpuEngineKind,
    is_trial: bool,
    length: Duration,
    /// The time and the generations of this turn.
    done: (Duration, u64),
    total: Duration,
    /// In generations a second, of each engine's last turn.
    speeds: [Option<f64>; 2],
    last_leap_speed: f64,
    /// A power of two.
    leap_length: u64,
    /// The generations of a leap that is under way, and the time that it has had.
    leap: Option<(u64, Duration)>,
    /// Each leap goes all the way, however long it takes, until memory is short.
    is_bold: bool,
}

impl Turns {
    pub fn new(kind: CpuEngineKind, trial_times: TrialTimes) -> Self {
        Self {
            trial_times,
            kind,
            is_trial: false,
            length: trial_times[0] * if kind == Vector { 1 } else { TRIALS_IN_TURN },
            done: Default::default(),
            total: Duration::ZERO,
            speeds: [None; 2],
            last_leap_speed: 0.0,
            leap_length: FIRST_LEAP,
            leap: None,
            is_bold: false,
        }
    }

    pub fn bold(self, is_bold: bool) -> Self {
        Self { is_bold, ..self }
    }

    pub fn kind(&self) -> CpuEngineKind {
        self.kind
    }

    /// How long the next piece of work may take. A leap that is broken off is wasted, so it gets more.
    pub fn time_left(&self) -> Duration {
        (self.length * if self.kind == Vector { 1 } else { 2 }).saturating_sub(self.done.0)
    }

    /// Takes note of work in this turn.
    pub fn record(&mut self, time: Duration, generations: u64) {
        self.done = (self.done.0 + time, self.done.1.saturating_add(generations));
        self.total += time;
    }

    /// The generations of HashLife's next leap, of those that are `left`.
    pub fn leap_from(&mut self, generation: u64, left: u64) -> u64 {
        // Leaps that begin at multiples of their length meet a periodic pattern in the same phases.
        let aligned = 1 << (generation | self.leap_length).trailing_zeros();
        let fresh = (if self.is_bold || left <= self.leap_length { left } else { aligned }, Duration::ZERO);
        self.leap.insert(self.leap.filter(|&(generations, _)| generations <= left).unwrap_or(fresh)).0
    }

    /// Takes note of work on that leap, which has come so many generations far.
    pub fn record_leap(&mut self, time: Duration, generations: u64) {
        self.record(time, generations);
        let Some((length, earlier)) = self.leap.take() else { return };
        let time = time + earlier;
        if generations == 0 {
            self.leap = Some((length, time));
            // Where memory is short, a long leap can take far more than two short ones.
            if !self.is_bold && time > 4 * (self.total - time) + Duration::from_secs(1) {
                self.shorten_leap();
            }
        } else if generations == length {
            self.last_leap_speed = speed(time, length);
            if length >= self.leap_length && time < self.length / 3 {
                self.leap_length = self.leap_length.checked_mul(2).unwrap_or(self.leap_length);
            }
        }
    }

    /// Gives up the leap that is under way. It tells whether there is a shorter one.
    pub fn shorten_leap(&mut self) -> bool {
        let Some((length @ 2.., _)) = self.leap.take() else { return false };
        (self.leap_length, self.is_bold) = ((length / 2).next_power_of_two(), false);
        true
    }

    /// Begins the next turn if this one is over. `left` generations are to go.
    ///
    /// `blocks` tells how many the field has or would have in the vector engine, unless that is no option.
    pub fn update(&mut self, left: u64, blocks: Option<impl FnOnce() -> u64>) {
        if self.done.0 < self.length * if self.leap.is_some() { 2 } else { 1 } {
            return;
        }
        let (time, generations) = std::mem::take(&mut self.done);
        let own = speed(time, generations).max(std::mem::take(&mut self.last_leap_speed));
        self.speeds[self.kind as usize] = Some(own);
        let (other, was_trial) =
            (self.speeds[self.kind.other() as usize], std::mem::take(&mut self.is_trial));
        let trial = (self.total / TRIALS_IN_TOTAL).max(self.trial_times[0]);
        self.length = trial * TRIALS_IN_TURN;
        let leads_clearly = |vector: f64| self.kind == HashLife && own > CLEAR_LEAD * vector;
        let Some(blocks) = blocks.filter(|_| !other.is_some_and(leads_clearly)) else { return };
        if was_trial {
            if other > Some(own) {
                self.length = self.length.max(time * TRIALS_IN_TURN);
                self.switch();
            }
            return;
        }
        let blocks = blocks();
        let moving = MOVING_A_BLOCK * u32::try_from(blocks).unwrap_or(u32::MAX);
        // HashLife starts slowly, since it has learnt nothing. The longer the way, the longer it may try.
        let stake = (left as f64 / own / TRIALS_IN_WAY).min(self.total.as_secs_f64() * MOST_STAKE);
        let bold = if self.kind == Vector {
            Duration::try_from_secs_f64(stake).unwrap_or_default()
        } else {
            Duration::ZERO
        };
        let trial = trial.max(bold).min(self.trial_times[1]).max(2 * moving);
        let could_pay = match self.kind {
            Vector => left as f64 / own > ((trial + moving) * TRIALS_IN_TURN).as_secs_f64(),
            HashLife => {
                let best = 1.0 / (blocks.max(1) as f64 * STEPPING_A_BLOCK);
                !leads_clearly(*self.speeds[Vector as usize].get_or_insert(best))
            }
        };
        if could_pay && self.total.max(bold / 8) >= 4 * moving {
            (self.is_trial, self.length) = (true, trial);
            self.switch();
        } else if self.kind == Vector {
            self.length = trial.min(self.total.max(self.trial_times[0]));
        }
    }

    fn switch(&mut self) {
        self.shorten_leap();
        self.kind = self.kind.other();
    }
}

fn speed(time: Duration, generations: u64) -> f64 {
    // A browser's clock may not have moved at all.
    generations as f64 / time.as_secs_f64().max(1e-7)
}
