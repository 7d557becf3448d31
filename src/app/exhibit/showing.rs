//! A scene while it plays: its clock, its camera, and whether it has grown dull.

use std::collections::VecDeque;
use std::time::Duration;

use super::scene::{Scene, Shot};
use crate::app::App;
use crate::platform::Instant;
use crate::view::{Camera, Pose};

/// A scene ends when it has shown nothing new for this long...
const DULL_SECONDS: f64 = 12.0;
/// ...and an empty one sooner.
const EMPTY_SECONDS: f64 = 2.0;
/// What repeats, or merely circles the torus, goes through few populations. This many are remembered.
const REMEMBERED_POPULATIONS: usize = 32;
/// How far the camera may run ahead of the field.
const LEAD_SECONDS: f64 = 0.5;
/// On a slow computer a scene may take this much longer than planned.
const MOST_STRETCH: f64 = 1.5;
const DEFAULT_DRIFT: f64 = 1.25;

#[derive(Debug)]
pub struct Showing {
    start: Instant,
    /// Since the start, by the clock on the wall.
    elapsed_seconds: f64,
    /// The place in the script. It waits for the field, so that the camera finds what it came for.
    script_seconds: f64,
    populations: VecDeque<u64>,
    /// The elapsed time at which it will have grown dull.
    dull_seconds: f64,
}

impl Showing {
    pub fn new(now: Instant) -> Self {
        let (populations, dull_seconds) = (VecDeque::new(), DULL_SECONDS);
        Self { start: now, elapsed_seconds: 0.0, script_seconds: 0.0, populations, dull_seconds }
    }

    pub fn advance(&mut self, scene: &Scene, app: &App, now: Instant) {
        let elapsed = now.saturating_duration_since(self.start).as_secs_f64();
        let step = elapsed - std::mem::replace(&mut self.elapsed_seconds, elapsed);
        let generations = app.sim().generation().saturating_sub(scene.setup.generation) + 1;
        let field_seconds = generations as f64 / scene.generations_per_second;
        self.script_seconds = (self.script_seconds + step).min(field_seconds + LEAD_SECONDS);

        let population = app.sim().count().population;
        if !self.populations.contains(&population) {
            self.populations.truncate(REMEMBERED_POPULATIONS - 1);
            self.populations.push_front(population);
            self.dull_seconds = elapsed + DULL_SECONDS;
        }
        if population == 0 && app.sim().settled().is_some() {
            self.dull_seconds = self.dull_seconds.min(elapsed + EMPTY_SECONDS);
        }
    }

    pub fn elapsed_seconds(&self) -> f64 {
        self.elapsed_seconds
    }

    pub fn remaining_seconds(&self, scene: &Scene) -> f64 {
        let latest = self.dull_seconds.min(scene.seconds * MOST_STRETCH);
        (scene.seconds - self.script_seconds).min(latest - self.elapsed_seconds)
    }

    /// The camera at this moment of the script.
    pub fn camera(&self, scene: &Scene, app: &App) -> Camera {
        let mut camera = *app.camera();
        let pose = |shot: &Shot| Pose {
            centre: camera.lattice().centre(app.sim().grid().origin() + shot.cell),
            scale: camera.viewport().size_points.min_element() / shot.span_cells,
        };
        let mut stops: Vec<(f64, Pose)> = scene.shots.iter().map(|shot| (shot.second, pose(shot))).collect();
        if stops.is_empty() {
            let whole = camera.fitting(app.sim().grid().region());
            stops = vec![(0.0, whole), (scene.seconds, Pose { scale: whole.scale * DEFAULT_DRIFT, ..whole })];
        }
        let next = stops.partition_point(|&(second, _)| second <= self.script_seconds);
        let (from, to) = (stops[next.saturating_sub(1)], stops[next.min(stops.len() - 1)]);
        // The camera knows how to fly. Its flight is sampled at the script's time and then called off.
        let since_stop = |second: f64| Duration::from_secs_f64((second - from.0).max(0.0));
        camera.set_pose(from.1);
        camera.fly_to(to.1, since_stop(to.0), self.start);
        camera.tick(self.start + since_stop(self.script_seconds));
        camera.set_pose(camera.pose());
        camera
    }
}
