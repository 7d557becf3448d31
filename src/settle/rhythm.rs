//! Finds the stretch at the end of a series of populations in which each period brings the same gain.

use std::cmp::Ordering;

/// The stretch must be this many periods long.
const LEAST_TURNS: usize = 3;

/// The gain may depend on the phase in which one counts, as it does where a puffer leaves beacons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rhythm {
    /// The first entry of the stretch.
    pub first: usize,
    pub period: usize,
    /// How each entry of the stretch compares with the one a period before, if that is the same for all.
    pub trend: Option<Ordering>,
}

impl Rhythm {
    /// The one that reaches back farthest, with its least period.
    pub fn of(populations: &[u128]) -> Option<Self> {
        let last = populations.len().checked_sub(1)?;
        let mut best: Option<(usize, usize)> = None;
        for period in 1..=last / LEAST_TURNS {
            let holds = |index: usize| {
                populations[index] + populations[index + 2 * period] == 2 * populations[index + period]
            };
            let latest = last - LEAST_TURNS * period;
            let Some(needed) = best.map_or(Some(latest), |(first, _)| first.checked_sub(1)) else { break };
            // Most periods fail at once, at one end or the other.
            if holds(needed.min(latest)) {
                let first =
                    (0..=last - 2 * period).rfind(|&index| !holds(index)).map_or(0, |index| index + 1);
                if first <= needed.min(latest) {
                    best = Some((first, period));
                }
            }
        }
        best.map(|(first, period)| {
            let mut trends =
                (first..first + period).map(|index| populations[index + period].cmp(&populations[index]));
            let trend = trends.next().filter(|&trend| trends.all(|other| other == trend));
            Self { first, period, trend }
        })
    }

    /// What the entry at `index` will be if the rhythm goes on. It must not be before the first.
    pub fn foretell(self, populations: &[u128], index: u64) -> i128 {
        let (passed, period) = (index - self.first as u64, self.period as u64);
        let phase = self.first + (passed % period) as usize;
        let [start, next] = [phase, phase + self.period].map(|index| populations[index] as i128);
        start + (next - start) * i128::from(passed / period)
    }
}

#[test]
fn the_longest_stretch_wins_over_the_shortest_period() {
    let rhythm = |first, period, trend| Some(Rhythm { first, period, trend: Some(trend) });
    assert_eq!(Rhythm::of(&[9, 2, 5, 5, 5, 5]), rhythm(2, 1, Ordering::Equal));
    let steps = [0, 7, 1, 1, 1, 1, 3, 3, 3, 3, 5, 5, 5, 5, 7, 7, 7, 7];
    assert_eq!(Rhythm::of(&steps), rhythm(2, 4, Ordering::Greater));
    assert_eq!([&[][..], &[5, 5, 5], &[1, 4, 9, 16, 25, 36, 49]].map(Rhythm::of), [None; 3]);
}

#[test]
fn each_phase_may_have_its_own_gain() {
    let beacons = [6, 8, 12, 16, 18, 24, 24, 32];
    let rhythm = Rhythm::of(&beacons).unwrap();
    assert_eq!(rhythm, Rhythm { first: 0, period: 2, trend: Some(Ordering::Greater) });
    assert_eq!([18, 19].map(|index| rhythm.foretell(&beacons, index)), [60, 80]);
}
