//! When generations are due, and how many there really were.

use std::collections::VecDeque;
use std::time::Duration;

use crate::platform::Instant;

/// How fast the field should run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speed {
    PerSecond(f64),
    /// As fast as the device can.
    Max,
}

impl Speed {
    /// The stops of the slider and of the keys, in generations per second. [`Speed::Max`] follows them.
    pub const STOPS: [f64; 23] = [
        1., 2., 3., 4., 5., 6., 7., 8., 9., 10., 15., 20., 30., 60., 120., 250., 1e3, 4e3, 1e5, 1e6, 1e7,
        1e9, 1e12,
    ];

    /// Infinite for [`Speed::Max`].
    pub fn per_second(self) -> f64 {
        match self {
            Self::PerSecond(rate) => rate,
            Self::Max => f64::INFINITY,
        }
    }

    pub fn faster(self) -> Self {
        Self::STOPS.into_iter().find(|&stop| stop > self.per_second()).map_or(Self::Max, Self::PerSecond)
    }

    pub fn slower(self) -> Self {
        Self::STOPS.into_iter().rfind(|&stop| stop < self.per_second()).map_or(self, Self::PerSecond)
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self::PerSecond(10.0)
    }
}

/// Turns time into generations, however often it is asked, and measures the speed that comes of it.
#[derive(Debug, Default)]
pub struct Pacer {
    speed: Speed,
    /// While running: when the debt was last brought up to date.
    counted_until: Option<Instant>,
    owed_generations: f64,
    /// The generation to which the field runs at full speed, to pause there.
    goal: Option<u64>,
    is_held: bool,
    meter: Meter,
}

impl Pacer {
    /// After a stall, no more than this is made up for.
    const LONGEST_DEBT_SECONDS: f64 = 1.0;
    const SLOWEST_PER_SECOND: f64 = 0.01;
    /// Any faster, and a pattern that repeats would use up the generation counter within days.
    const FASTEST_PER_SECOND: f64 = 1e13;
    /// At full speed so many are always due, which is more than any engine steps through in one slice.
    const ALWAYS_DUE: u64 = 1 << 24;

    pub fn speed(&self) -> Speed {
        self.speed
    }

    pub fn is_running(&self) -> bool {
        self.counted_until.is_some()
    }

    pub fn goal(&self) -> Option<u64> {
        self.goal
    }

    pub fn rates(&self) -> Option<Rates> {
        self.meter.rates()
    }

    pub fn set_speed(&mut self, speed: Speed, now: Instant) {
        self.update(now);
        (self.owed_generations, self.meter) = (self.owed_generations.fract(), Meter::default());
        self.speed = match speed {
            Speed::PerSecond(rate) if rate < Self::FASTEST_PER_SECOND => {
                Speed::PerSecond(rate.max(Self::SLOWEST_PER_SECOND))
            }
            _ => Speed::Max,
        };
    }

    pub fn start(&mut self, goal: Option<u64>, now: Instant) {
        (self.counted_until, self.owed_generations, self.goal) = (Some(now), 0.0, goal);
    }

    pub fn pause(&mut self) {
        (self.counted_until, self.goal, self.meter) = Default::default();
    }

    /// While it is held, nothing is due, and that time is not made up for.
    pub fn hold(&mut self, is_held: bool, now: Instant) {
        self.update(now);
        if std::mem::replace(&mut self.is_held, is_held) != is_held {
            self.meter = Meter::default();
        }
    }

    pub fn update(&mut self, now: Instant) {
        let Some(since) = &mut self.counted_until else { return };
        let elapsed = now.saturating_duration_since(*since);
        *since += elapsed;
        if !self.is_held {
            let rate = self.speed.per_second().min(Self::FASTEST_PER_SECOND);
            let most = rate * Self::LONGEST_DEBT_SECONDS + 1.0;
            self.owed_generations = (self.owed_generations + elapsed.as_secs_f64() * rate).min(most);
        }
    }

    /// How many generations a field that is at `generation` should have had by the last update.
    pub fn due(&self, generation: u64) -> u64 {
        match (self.goal, self.speed) {
            _ if self.is_held || !self.is_running() => 0,
            (Some(goal), _) => goal.saturating_sub(generation),
            (None, Speed::Max) => Self::ALWAYS_DUE.max(self.owed_generations as u64),
            // Ten tenths must make a whole, whatever the rounding.
            (None, Speed::PerSecond(_)) => (self.owed_generations + 1e-6) as u64,
        }
    }

    /// How many generations will be wanted soon. A bounded field at full speed is there to be watched, and asks for no number.
    pub fn expected(&self, generation: u64, is_bounded: bool) -> u64 {
        match (self.goal, self.speed) {
            _ if !self.is_running() => 0,
            (Some(goal), _) => goal.saturating_sub(generation),
            (None, Speed::Max) if is_bounded => 0,
            (None, speed) => speed.per_second() as u64,
        }
    }

    pub fn note_submitted(&mut self, generations: u64) {
        self.owed_generations = (self.owed_generations - generations as f64).max(0.0);
    }

    pub fn note_finished(&mut self, generations: u64, cells: u64, now: Instant) {
        if self.is_running() {
            self.meter.count(generations, cells, now);
        }
    }

    /// When the next generation is due, if it runs.
    pub fn next_due(&self) -> Option<Instant> {
        let missing = (1.0 - self.owed_generations).max(0.0);
        let since = self.counted_until.filter(|_| !self.is_held)?;
        Some(since + Duration::from_secs_f64(missing / self.speed.per_second()))
    }
}

/// The speed that was measured.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rates {
    pub generations_per_second: f64,
    /// 0 on an unbounded field.
    pub cell_updates_per_second: f64,
}

/// Counts finished generations over the last moments.
#[derive(Debug, Default)]
struct Meter {
    /// Times at which generations finished, each with the total by then.
    marks: VecDeque<(Instant, u64)>,
    total: u64,
    cells: u64,
}

impl Meter {
    const WINDOW: Duration = Duration::from_secs(2);
    /// Also the time for which a reading stands still, so that it can be read.
    const SPACING: Duration = Duration::from_millis(400);

    fn count(&mut self, generations: u64, cells: u64, now: Instant) {
        (self.total, self.cells) = (self.total.saturating_add(generations), cells);
        if generations > 0 && self.marks.back().is_none_or(|&(time, _)| now >= time + Self::SPACING) {
            self.marks.push_back((now, self.total));
        }
        while self.marks.len() > 2 && self.marks[1].0 + Self::WINDOW < now {
            self.marks.pop_front();
        }
    }

    fn rates(&self) -> Option<Rates> {
        let (&(start, before), &(end, after)) = (self.marks.front()?, self.marks.back()?);
        let rate = (end > start).then(|| (after - before) as f64 / (end - start).as_secs_f64())?;
        Some(Rates { generations_per_second: rate, cell_updates_per_second: rate * self.cells as f64 })
    }
}
