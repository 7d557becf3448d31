//! Says which of a series of pictures is due, and wakes the window for the next.

use std::time::Duration;

use egui::Ui;

/// Begins when it is first asked.
#[derive(Default)]
pub struct Playback {
    /// On egui's clock.
    began_seconds: Option<f64>,
}

impl Playback {
    /// The index of the picture, given how many seconds each one stands. After the last there is none.
    pub fn picture(&mut self, ui: &Ui, seconds: impl IntoIterator<Item = f64>) -> Option<usize> {
        let (now, frame_seconds) = ui.input(|input| (input.time, f64::from(input.predicted_dt)));
        let mut end = *self.began_seconds.get_or_insert(now);
        let index = seconds.into_iter().position(|seconds| {
            end += seconds;
            end > now
        })?;
        // egui wakes a frame early, which would only show the same picture again.
        ui.ctx().request_repaint_after(Duration::from_secs_f64(end - now + frame_seconds));
        Some(index)
    }
}
