//! A scene while it plays: its clock, its camera, and whether it has grown dull.

use std::collections::VecDeque;
use std::time::Duration;

use glam::DVec2;

use super::config::{Cue, Scene, Shot};
use super::naming::Naming;
use super::spotlight::{Lit, Spotlight};
use crate::app::machine::pace;
use crate::app::{App, EditCommand, RunCommand, Tool, ViewCommand};
use crate::census::Entry;
use crate::life::{Point, Region};
use crate::platform::Instant;
use crate::sim::Speed;
use crate::view::Pose;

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
/// The share of the screen's width, and of its height, that a text or a picture may take.
const FIGURE_SHARES: [f64; 2] = [0.84, 0.5];
/// The camera draws back by this factor while one burns.
const FIGURE_DRIFT: f64 = 0.7;

/// At these shares of its scene, the dive into Life in Life begins, arrives, turns back and ends.
const DIVE: [f64; 4] = [0.17, 0.42, 0.53, 0.72];
/// Words take this long to give way to the next.
const CUE_FADE_SECONDS: f64 = 0.35;

pub struct PlayingScene {
    /// `None` while the scene's first generations pass unseen.
    start: Option<Instant>,
    /// Since the start, by the clock on the wall.
    elapsed_seconds: f64,
    /// The place in the script. It waits for the field, so that the camera finds what it came for.
    script_seconds: f64,
    is_standing: bool,
    populations: VecDeque<u128>,
    /// The elapsed time at which it will have grown dull.
    dull_seconds: f64,
    /// The cells of a text or a picture.
    figure: Option<Region>,
    /// Where the camera dives into Life in Life.
    workplace: Option<Point>,
    naming: Option<Naming>,
    /// How many cells have been explained, the one in the spotlight included.
    explained: usize,
    spotlight: Option<Spotlight>,
}

impl PlayingScene {
    /// Puts the scene on an app that has just started over. Returns why it was refused, if it was.
    pub fn begin(scene: &Scene, app: &mut App, now: Instant) -> (Self, Option<crate::life::EngineError>) {
        let setup = scene.fresh_setup(app.camera().viewport().is_upright());
        let figure = scene.is_figure.then(|| setup.bounds());
        let life = setup.machine.as_ref().filter(|_| scene.is_built_from_life);
        let workplace = life.map(|life| life.workplace_near(life.bounds().middle()));
        // The gun that a new app shows stands in for a scene that there is no memory for.
        let refusal = app.load(setup).err();
        app.apply(EditCommand::SetTool(Tool::Finger), now);
        if !scene.is_paced_by_machine {
            app.apply(RunCommand::SetSpeed(Speed::PerSecond(scene.generations_per_second)), now);
        }
        app.apply(RunCommand::GoTo(first_generation(scene)), now);
        let mut playing = Self {
            start: None,
            elapsed_seconds: 0.0,
            script_seconds: 0.0,
            is_standing: true,
            populations: VecDeque::new(),
            dull_seconds: scene.hold_seconds + DULL_SECONDS,
            figure,
            workplace,
            naming: scene.names_objects.then(Naming::default),
            explained: 0,
            spotlight: None,
        };
        playing.advance(scene, app, now);
        (playing, refusal)
    }

    /// Whether its first generations are over.
    pub fn is_ready(&self) -> bool {
        self.start.is_some()
    }

    pub fn advance(&mut self, scene: &Scene, app: &mut App, now: Instant) {
        if self.start.is_some() || app.sim().goal().is_none() || scene.generations == 0 {
            let elapsed = now.saturating_duration_since(*self.start.get_or_insert(now)).as_secs_f64();
            self.follow_script(scene, app, elapsed, now);
            self.watch_for_dullness(scene, app);
        }
        let mut camera = *app.camera();
        let named = self.naming.as_ref().and_then(|naming| naming.pose(app, self.script_seconds, now));
        match named {
            Some(pose) => camera.set_pose(pose),
            None if scene.is_auto_fit && camera.is_tracking() => return,
            None if scene.is_auto_fit => {
                camera.fit(camera.pattern().unwrap_or(camera.whole_field()));
                if self.is_ready() {
                    camera.track_from_here();
                }
            }
            None => camera.set_pose(self.pose(scene, app, now)),
        }
        app.apply(ViewCommand::SetCamera(camera.into()), now);
    }

    fn follow_script(&mut self, scene: &Scene, app: &mut App, elapsed: f64, now: Instant) {
        let step = elapsed - std::mem::replace(&mut self.elapsed_seconds, elapsed);
        let generations = app.sim().generation().saturating_sub(first_generation(scene)) + 1;
        let field_seconds = scene.hold_seconds + generations as f64 / scene.generations_per_second;
        let latest = if scene.is_paced_by_machine { f64::INFINITY } else { field_seconds + LEAD_SECONDS };
        self.script_seconds = (self.script_seconds + step).min(latest);
        self.explain(scene, app, now);
        if self.is_standing && elapsed >= scene.hold_seconds {
            self.is_standing = false;
            app.apply(RunCommand::Start, now);
        }
        if let Some(naming) = self.naming.as_mut().filter(|_| !self.is_standing) {
            naming.advance(app, self.script_seconds - scene.hold_seconds, scene.seconds, now);
        }
    }

    /// Each explained cell takes one generation, also if a slow computer had no time to show it.
    fn explain(&mut self, scene: &Scene, app: &mut App, now: Instant) {
        let has_hold_ended = self.elapsed_seconds >= scene.hold_seconds;
        loop {
            let next = scene.stops.explained.get(self.explained).filter(|it| it.0 <= self.elapsed_seconds);
            if let Some(mut last) =
                self.spotlight.take_if(|it| next.is_some() || has_hold_ended || it.tick(app, now))
            {
                last.step(app, now);
            }
            let Some(&(_, cell)) = next else { return };
            (self.spotlight, self.explained) =
                (Some(Spotlight::new(vec![cell], &[], now)), self.explained + 1);
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.spotlight.as_ref().is_some_and(Spotlight::is_waiting)
    }

    pub fn lit(&self, now: Instant) -> Option<Lit<'_>> {
        self.spotlight.as_ref()?.lit(now)
    }

    /// The words of the last stop that had any, and how far they have faded in.
    pub fn cue<'a>(&self, scene: &'a Scene) -> (Option<&'a Cue>, f64) {
        let (cues, second) = (&scene.stops.cues, self.script_seconds);
        let nearest = cues.iter().map(|cue| (cue.second - second).abs()).fold(f64::INFINITY, f64::min);
        (cues.iter().rfind(|cue| cue.second <= second), (nearest / CUE_FADE_SECONDS).min(1.0))
    }

    /// Where in the world the ring is. From one mark to the next it keeps pace with the generations, as a spaceship does.
    pub fn mark(&self, scene: &Scene, app: &App) -> Option<DVec2> {
        let (marks, lattice) = (&scene.stops.marks, app.camera().lattice());
        let next = marks.partition_point(|mark| mark.0 <= self.script_seconds);
        let (start, from) = marks[next.checked_sub(1)?];
        let from = lattice.centre(from?);
        let Some(&(end, Some(to))) = marks.get(next) else { return Some(from) };
        let generations = app.sim().generation().saturating_sub(first_generation(scene));
        let second = if self.is_standing {
            self.script_seconds
        } else {
            scene.hold_seconds + generations as f64 / scene.generations_per_second
        };
        Some(from.lerp(lattice.centre(to), ((second - start) / (end - start)).clamp(0.0, 1.0)))
    }

    fn watch_for_dullness(&mut self, scene: &Scene, app: &App) {
        let population = app.sim().count().population;
        // A ride, a machine and a settled field are meant to repeat, and words that are still to come must be said.
        let has_more = scene.stops.cues.last().is_some_and(|cue| cue.second > self.script_seconds);
        if !self.populations.contains(&population)
            || scene.ride.is_some()
            || scene.names_objects
            || has_more
            || app.machine().is_some()
        {
            self.populations.truncate(REMEMBERED_POPULATIONS - 1);
            self.populations.push_front(population);
            self.dull_seconds = self.elapsed_seconds.max(scene.hold_seconds) + DULL_SECONDS;
        }
        if population == 0 && app.sim().settled().is_some() {
            self.dull_seconds = self.dull_seconds.min(self.elapsed_seconds + EMPTY_SECONDS);
        }
    }

    pub fn elapsed_seconds(&self) -> f64 {
        self.elapsed_seconds
    }

    pub fn remaining_seconds(&self, scene: &Scene) -> f64 {
        let latest = self.dull_seconds.min(scene.length_seconds() * MOST_STRETCH);
        (scene.length_seconds() - self.script_seconds).min(latest - self.elapsed_seconds)
    }

    /// The kind of object that is being named.
    pub fn named<'a>(&self, app: &'a App) -> Option<&'a Entry> {
        self.naming.as_ref()?.entry(app)
    }

    /// The camera at this moment of the script.
    fn pose(&self, scene: &Scene, app: &App, now: Instant) -> Pose {
        let (camera, second) = (*app.camera(), self.script_seconds);
        let screen = camera.viewport().size_points;
        let pose = |shot: &Shot| Pose {
            centre: camera.lattice().centre(shot.cell),
            scale: screen.min_element() / shot.span_cells,
        };
        let mut stops: Vec<(f64, Pose)> =
            scene.stops.shots.iter().map(|shot| (shot.second, pose(shot))).collect();
        if let Some(machine) = app.machine().filter(|_| stops.is_empty()) {
            let (design, length) = (machine.design, scene.length_seconds());
            let whole = camera.fitting(design.view());
            let Some(workplace) = self.workplace else { return whole };
            let close =
                camera.looking_at(camera.lattice().centre(workplace), pace::close_scale(design, &camera));
            stops = DIVE.map(|share| share * length).into_iter().zip([whole, close, close, whole]).collect();
        } else if stops.is_empty() {
            let (low, high) = camera.lattice().bounds(self.figure.unwrap_or(camera.whole_field()));
            let fitting = (screen * DVec2::from(FIGURE_SHARES) / (high - low)).min_element();
            let (first, drift) = match self.figure {
                Some(_) => {
                    // The caption takes the bottom of the screen.
                    let centre = low.midpoint(high) + DVec2::Y * screen.y / 16.0 / fitting;
                    (Pose { centre, scale: fitting }, FIGURE_DRIFT)
                }
                None => (camera.fitting(camera.whole_field()), DEFAULT_DRIFT),
            };
            let last = Pose { scale: first.scale * drift, ..first };
            stops = vec![(scene.hold_seconds, first), (scene.length_seconds(), last)];
        }
        let next = stops.partition_point(|stop| stop.0 <= second);
        let (from, to) = (stops[next.saturating_sub(1)], stops[next.min(stops.len() - 1)]);
        let pose =
            camera.between([from.1, to.1], Duration::from_secs_f64(to.0 - from.0), second - from.0, now);
        let generations =
            scene.generations as f64 + (second - scene.hold_seconds).max(0.0) * scene.generations_per_second;
        Pose { centre: pose.centre + scene.ride.unwrap_or_default() * generations, ..pose }
    }
}

fn first_generation(scene: &Scene) -> u64 {
    scene.setup.generation.saturating_add(scene.generations)
}
