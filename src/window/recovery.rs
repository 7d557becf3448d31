//! When to try a new device after a failure, and when to give up.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use super::WindowError;
use crate::platform::Instant;

/// Runs `work`, and turns a panic into an error. wgpu and egui both panic on a lost device.
pub fn contained<T>(work: impl FnOnce() -> Result<T, WindowError>) -> Result<T, WindowError> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
        Err(WindowError::graphics(message.unwrap_or("panic")))
    })
}

/// Counts failures that follow one another closely.
#[derive(Debug, Default)]
pub struct Streak {
    failures: u32,
    latest: Option<Instant>,
}

impl Streak {
    /// The waits add up to half a minute, which is enough for a driver to restart.
    const MOST_FAILURES: u32 = 8;
    const FIRST_WAIT: Duration = Duration::from_millis(125);
    const FORGOTTEN_AFTER: Duration = Duration::from_secs(60);

    /// When to try again after a failure at `now`, or `None` if trying has not helped.
    pub fn fail(&mut self, now: Instant) -> Option<Instant> {
        if self.latest.replace(now).is_some_and(|latest| now > latest + Self::FORGOTTEN_AFTER) {
            self.failures = 0;
        }
        self.failures += 1;
        (self.failures <= Self::MOST_FAILURES).then(|| now + Self::FIRST_WAIT * (1 << (self.failures - 1)))
    }

    /// Whether new devices have not helped, so that the cause may lie in what is shown.
    pub fn is_stubborn(&self) -> bool {
        self.failures > 2
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_error_with_its_message() {
        let number = std::hint::black_box(7);
        let message = |result: Result<(), WindowError>| result.unwrap_err().to_string();
        assert_eq!(message(contained(|| panic!("plain"))), "plain");
        assert_eq!(message(contained(|| panic!("number {number}"))), "number 7");
    }

    #[test]
    fn failures_in_a_row_wait_longer_and_longer_and_then_give_up() {
        let (mut streak, start) = (Streak::default(), Instant::now());
        let tries: Vec<Instant> = std::iter::successors(Some(start), |&now| streak.fail(now)).collect();
        assert_eq!(tries.len(), 9);
        assert_eq!((tries[8] - start).as_secs(), 31);
        assert!(streak.is_stubborn());
    }

    #[test]
    fn rare_failures_never_give_up() {
        let (mut streak, start) = (Streak::default(), Instant::now());
        for hour in 0..100 {
            let now = start + Duration::from_secs(hour * 3600);
            assert_eq!(streak.fail(now), Some(now + Streak::FIRST_WAIT));
            assert!(!streak.is_stubborn());
        }
    }
}
