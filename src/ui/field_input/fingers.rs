//! Tells a pinch from strokes. A finger uses the tool only once it is clear that it is not half of a pinch.

use std::collections::BTreeMap;

use glam::DVec2;

use crate::app::{Command, EditCommand, PointerId, ViewCommand};

/// A finger that has strayed less than this may be resting, or tapping.
const SLOP_POINTS: f64 = 10.0;
/// A finger that moves waits this long after landing for a second one.
const PATIENCE_SECONDS: f64 = 0.15;
/// In a crowd, the fingers of one pinch land within this time, or else both of them move.
const TOGETHER_SECONDS: f64 = 0.4;
/// In a crowd, fingers that are farther apart belong to two people.
const HAND_POINTS: f64 = 400.0;

/// A finger that has done nothing yet.
#[derive(Debug)]
struct Waiting {
    landed_seconds: f64,
    path: Vec<DVec2>,
}

impl Waiting {
    fn place(&self) -> DVec2 {
        self.path[self.path.len() - 1]
    }

    fn way(&self) -> DVec2 {
        self.place() - self.path[0]
    }

    fn has_moved(&self) -> bool {
        self.path.iter().any(|at| at.distance(self.path[0]) >= SLOP_POINTS)
    }

    /// Whether the two move as one hand's pinch does, and not as two strokes or a stroke beside a palm.
    fn pinches_with(&self, other: &Self) -> bool {
        let between = other.path[0] - self.path[0];
        let outward = [-self.way(), other.way()].map(|way| way.dot(between.normalize_or_zero()));
        let is_along = (outward[0] + outward[1]).abs() > 0.5 * (self.way().length() + other.way().length());
        let are_opposed =
            outward[0] * outward[1] > 0.0 && outward[0].abs().min(outward[1].abs()) > SLOP_POINTS / 4.0;
        let came_together = (self.landed_seconds - other.landed_seconds).abs() < TOGETHER_SECONDS;
        between.length() < HAND_POINTS && is_along && (came_together || are_opposed)
    }
}

/// What the fingers' meaning depends on.
#[derive(Clone, Copy)]
pub struct Situation {
    pub now_seconds: f64,
    /// At an exhibit, several people draw at once and rest their hands on the glass.
    pub is_crowd: bool,
    /// Whether the tool makes a single finger move the view.
    pub drags_view: bool,
}

#[derive(Debug, Default)]
pub struct Fingers {
    waiting: BTreeMap<PointerId, Waiting>,
    /// Those that hold the view, with their places. They never use the tool.
    grip: BTreeMap<PointerId, DVec2>,
    using_tool: Vec<PointerId>,
    commands: Vec<Command>,
}

impl Fingers {
    pub fn land(&mut self, finger: PointerId, at: DVec2, situation: Situation) {
        self.cancel(finger);
        let is_near = |held: &DVec2| !situation.is_crowd || held.distance(at) < HAND_POINTS;
        if self.grip.len() == 1 && self.grip.values().all(is_near) {
            self.grip.insert(finger, at);
        } else {
            self.waiting.insert(finger, Waiting { landed_seconds: situation.now_seconds, path: vec![at] });
        }
    }

    pub fn slide(&mut self, finger: PointerId, at: DVec2) {
        if let Some(waiting) = self.waiting.get_mut(&finger) {
            // The trembling of a finger that rests is no part of its stroke.
            if !waiting.has_moved() {
                waiting.path.truncate(1);
            }
            waiting.path.push(at);
        } else if self.grip.contains_key(&finger) {
            self.move_grip([(finger, at)]);
        } else if self.using_tool.contains(&finger) {
            self.commands.push(EditCommand::Drag { pointer: finger, at }.into());
        }
    }

    pub fn lift(&mut self, finger: PointerId, situation: Situation) {
        self.find_pinch(situation);
        // Those that have moved with it begin their strokes with it, so that they are undone together.
        self.begin(situation, |id, waiting| id == finger || waiting.has_moved());
        self.cancel(finger);
    }

    /// The system has taken the finger away, as it does with a palm.
    pub fn cancel(&mut self, finger: PointerId) {
        self.waiting.remove(&finger);
        self.grip.remove(&finger);
        let ended = self.using_tool.extract_if(.., |id| *id == finger);
        self.commands.extend(ended.map(|pointer| EditCommand::Release { pointer }.into()));
    }

    /// Ends a frame's events.
    pub fn settle(&mut self, situation: Situation) {
        self.find_pinch(situation);
        let is_due = |it: &Waiting| {
            situation.drags_view || situation.now_seconds >= it.landed_seconds + PATIENCE_SECONDS
        };
        self.begin(situation, |_, waiting| waiting.has_moved() && is_due(waiting));
    }

    pub fn take_commands(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.commands)
    }

    /// Whether a stroke will begin as time passes.
    pub fn is_hesitating(&self) -> bool {
        self.waiting.values().any(Waiting::has_moved)
    }

    pub fn waiting_places(&self) -> impl Iterator<Item = DVec2> {
        self.waiting.values().map(Waiting::place)
    }

    fn find_pinch(&mut self, situation: Situation) {
        let is_only_pair = !situation.is_crowd && self.waiting.len() == 2;
        let mut pairs =
            self.waiting.iter().flat_map(|one| self.waiting.range(..one.0).map(move |other| (one, other)));
        let pinch = pairs.find(|((_, one), (_, other))| {
            (one.has_moved() || other.has_moved()) && (is_only_pair || one.pinches_with(other))
        });
        if let Some(((&one, _), (&other, _))) = pinch {
            self.take_hold(&[one, other]);
        }
    }

    /// Lets these waiting fingers do what a single one does, from where they landed.
    fn begin(&mut self, situation: Situation, is_chosen: impl Fn(PointerId, &Waiting) -> bool) {
        let chosen = self.waiting.iter().filter(|&(&finger, waiting)| is_chosen(finger, waiting));
        for (pointer, has_moved) in
            Vec::from_iter(chosen.map(|(&finger, waiting)| (finger, waiting.has_moved())))
        {
            if situation.drags_view && has_moved {
                self.take_hold(&[pointer]);
            } else if let Some(Waiting { path, .. }) = self.waiting.remove(&pointer) {
                self.using_tool.push(pointer);
                self.commands.push(EditCommand::Press { pointer, at: path[0], erase: false }.into());
                self.commands.extend(path[1..].iter().map(|&at| EditCommand::Drag { pointer, at }.into()));
            }
        }
    }

    /// The view catches up with what these waiting fingers have done.
    fn take_hold(&mut self, fingers: &[PointerId]) {
        let taken: Vec<_> = fingers.iter().filter_map(|finger| self.waiting.remove_entry(finger)).collect();
        self.grip.extend(taken.iter().map(|(finger, waiting)| (*finger, waiting.path[0])));
        self.move_grip(taken.iter().map(|(finger, waiting)| (*finger, waiting.place())));
    }

    fn move_grip(&mut self, places: impl IntoIterator<Item = (PointerId, DVec2)>) {
        let (old_middle, old_spread) = self.middle_and_spread();
        self.grip.extend(places);
        let (middle, spread) = self.middle_and_spread();
        self.commands.push(ViewCommand::Pan(middle - old_middle).into());
        if old_spread.min(spread) > 1.0 {
            self.commands.push(ViewCommand::Zoom { factor: spread / old_spread, at: middle }.into());
        }
    }

    /// The middle of the grip, and the fingers' mean distance from it.
    fn middle_and_spread(&self) -> (DVec2, f64) {
        let count = self.grip.len() as f64;
        let middle = self.grip.values().sum::<DVec2>() / count;
        (middle, self.grip.values().map(|at| at.distance(middle)).sum::<f64>() / count)
    }
}
