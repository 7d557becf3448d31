//! Days of an exhibit in minutes, to show that nothing piles up.
//!
//! Scenes, visitors, overlay and drawing are the real ones, on the real device. What is compressed is
//! time: the clock leaps from frame to frame, and the field runs at most one second's generations in a leap.

mod visitor;

use std::time::Duration;

use serde::Serialize;
use visitor::Visitors;

use super::Frontend;
use crate::exhibit::Config;
use crate::exhibit::{Installation, Log, Tally, Usage};
use crate::gpu::Gpu;
use crate::life::EngineError;
use crate::platform::{self, Calendar, Instant};

const SCREEN_POINTS: glam::Vec2 = glam::vec2(800.0, 600.0);
const PIXELS_PER_POINT: f32 = 0.25;
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
const SAMPLES: u32 = 24;
/// A scene's unseen first generations are cut to this many cell updates, or they would take most of the time.
const MOST_UNSEEN_UPDATES: u64 = 1 << 26;
const LEAST_TELLING_HOURS: f64 = 40.0;

/// Allocators and caches breathe by this much.
const SLACK_BYTES: u64 = 16 << 20;
const SLACK_OBJECTS: u64 = 16;

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub length: Duration,
    /// The clock's leap from one frame to the next.
    pub leap: Duration,
    pub seed: u64,
}

#[derive(Debug, Default, Serialize)]
pub struct SoakReport {
    pub frames: u64,
    #[serde(flatten)]
    pub tally: Tally,
    pub input_events: u64,
    pub samples: Vec<UsageSample>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct UsageSample {
    pub hour: f64,
    #[serde(flatten)]
    pub usage: Usage,
    pub log_bytes: u64,
}

impl Plan {
    pub fn run(
        self,
        gpu: &Gpu,
        mut config: Config,
        log: Log,
        mut on_sample: impl FnMut(&UsageSample),
    ) -> Result<SoakReport, EngineError> {
        for scene in &mut config.scenes {
            scene.generations = scene
                .generations
                .min(MOST_UNSEEN_UPDATES / scene.setup.grid.across(scene.setup.bounds()).cells().max(1));
        }
        // A leap is no pause of a visitor's, who would otherwise meet nothing but the countdown.
        config.idle_without_game = config.idle;
        let start = Instant::now();
        let mut frontend = Frontend::of_exhibit(gpu, FORMAT, config, log, Calendar::simulated(start), start)?;
        let pixels = (SCREEN_POINTS * PIXELS_PER_POINT).as_uvec2();
        let target = gpu.texture("soak screen", pixels, FORMAT, wgpu::TextureUsages::RENDER_ATTACHMENT);
        let (mut visitors, mut report) = (Visitors::new(self.seed), SoakReport::default());
        let (mut elapsed, mut sample_due) = (Duration::ZERO, Duration::ZERO);
        while elapsed < self.length {
            elapsed += self.leap;
            frontend.tick(start + elapsed)?;
            while frontend.is_between_scenes() {
                platform::block_on(gpu.fence().arrival())?;
                frontend.tick(start + elapsed)?;
            }
            let scene = frontend.exhibit().and_then(|exhibit| exhibit.scene_index());
            let events = visitors.act(frontend.egui(), scene.is_some());
            report.input_events += events.len() as u64;
            let input = Frontend::scripted_input(SCREEN_POINTS, PIXELS_PER_POINT, events, elapsed);
            frontend.frame(input, &target, false, start + elapsed);
            gpu.fence().wait()?;

            report.frames += 1;
            // Samples are comparable only if the same thing is on show.
            if scene == Some(0) && elapsed >= sample_due {
                sample_due += self.length / SAMPLES;
                let hour = elapsed.as_secs_f64() / 3600.0;
                let log_bytes = frontend.show().map_or(0, Installation::log_bytes);
                let sample = UsageSample { hour, usage: Usage::measure(gpu), log_bytes };
                on_sample(&sample);
                report.samples.push(sample);
            }
        }
        Ok(SoakReport { tally: frontend.show().map(Installation::tally).unwrap_or_default(), ..report })
    }
}

impl SoakReport {
    /// Whether the last quarter of the run gets down to the second's level. The first is for warming up.
    ///
    /// In a short run, caches are still filling, and there is no telling.
    pub fn is_flat(&self) -> Option<bool> {
        let quarter = self.samples.len() / 4;
        self.samples.last().filter(|last| quarter > 0 && last.hour >= LEAST_TELLING_HOURS)?;
        let stays = |slack: u64, measure: fn(&Usage) -> u64| {
            let values =
                |from: usize| self.samples[from * quarter..][..quarter].iter().map(|it| measure(&it.usage));
            values(3).min() <= values(1).max().map(|level| level + slack)
        };
        let bytes_stay = stays(SLACK_BYTES, |usage| usage.memory_bytes.unwrap_or(0))
            && stays(SLACK_BYTES, |usage| usage.gpu_bytes);
        Some(bytes_stay && stays(SLACK_OBJECTS, |usage| usage.gpu_objects))
    }
}

#[test]
fn steady_growth_is_told_from_warming_up_and_from_noise() {
    let report = |objects: fn(u64) -> u64| {
        let usage = |index| Usage { memory_bytes: None, gpu_bytes: 0, gpu_objects: objects(index) };
        let sample = |index| UsageSample { hour: index as f64 * 3.0, usage: usage(index), log_bytes: 0 };
        SoakReport { samples: (0..SAMPLES.into()).map(sample).collect(), ..SoakReport::default() }
    };
    assert_eq!(report(|index| index.min(5) * 100 + index % 3 * 40).is_flat(), Some(true));
    assert_eq!(report(|index| 100 + index * 3).is_flat(), Some(false));
    assert_eq!(SoakReport::default().is_flat(), None);
}
