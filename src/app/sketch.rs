//! A visitor's strokes, which stay as they were drawn until they come to life.
//!
//! They are kept in points of the screen, so they stay under the finger while the camera moves.

use std::collections::VecDeque;
use std::time::Duration;

use glam::DVec2;

use super::PointerId;
use super::spark::spark;
use super::stroke::{is_too_far_to_paint, paint, place};
use crate::library::Entry;
use crate::life::{EngineError, Pattern, Point, Region, Size, points_up};
use crate::platform::{Instant, Job};
use crate::sim::Simulation;
use crate::view::Camera;

pub const PEN_CELLS: u32 = 2;
/// The field is cleared this wide along a stroke, so that it is seen, and lives by itself at first.
pub const CLEARING_CELLS: u32 = 9;
const TAP_CLEARING_CELLS: u32 = 21;
const LARGEST_KEPT: Size = Size::square(512);
/// A finger strays less than this in a tap.
const TAP_POINTS: f64 = 14.0;
/// Finished strokes wait this long for the next one, since a child stops to think between two letters...
const GRACE: Duration = Duration::from_secs(3);
/// ...and no longer than this in all, since a crowd never stops drawing.
const LONGEST_WAIT: Duration = Duration::from_secs(45);
/// A finger that never lifts must not slow the frames down. Its oldest places fade away.
const MOST_PLACES: usize = 2000;

#[derive(Debug)]
pub struct SketchLine {
    pub places: Vec<DVec2>,
    /// The finger that is still on it.
    pub pointer: Option<PointerId>,
}

impl SketchLine {
    fn is_tap(&self) -> bool {
        self.places.iter().all(|place| place.distance(self.places[0]) < TAP_POINTS)
    }

    /// The cells along its middle. They may lie on any copy of the field.
    pub fn cells(&self, camera: &Camera) -> Vec<Point> {
        if is_too_far_to_paint(camera) {
            return Vec::new();
        }
        let ends = self.places.iter().zip(self.places.iter().skip(1).chain(self.places.last()));
        let piece = |(&from, &to)| camera.lattice().line(camera.world_at(from), camera.world_at(to));
        let mut cells: Vec<Point> = ends.flat_map(piece).collect();
        cells.dedup();
        cells
    }
}

/// What has last come to life, as long as the field has not been cleared or replaced since.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    /// It counts from 1.
    pub number: u64,
    /// A cell of the field in the thick of it.
    pub anchor: Point,
    /// It alone, unless it is huge.
    pub cells: Option<Pattern>,
}

#[derive(Default)]
pub struct Sketch {
    lines: Vec<SketchLine>,
    /// What a tap drops in place of a spark.
    stamp: Option<&'static Entry>,
    is_stamp_used: bool,
    /// Taps whose cells are being chosen, the oldest first.
    taps: VecDeque<(Point, Job<Result<Pattern, EngineError>>)>,
    /// Since when no finger has stirred, and since when the oldest finished line waits. A tick sets them.
    quiet_since: Option<Instant>,
    waiting_since: Option<Instant>,
    drawings: u64,
    last: Option<Drawing>,
}

impl Sketch {
    pub fn lines(&self) -> &[SketchLine] {
        &self.lines
    }

    pub fn last_drawing(&self) -> Option<&Drawing> {
        self.last.as_ref()
    }

    pub fn stamp(&self) -> Option<&'static Entry> {
        self.stamp
    }

    pub fn set_stamp(&mut self, stamp: Option<&'static Entry>) {
        (self.stamp, self.is_stamp_used) = (stamp, false);
    }

    /// The stamp, from its choice to its first use.
    pub fn unused_stamp(&self) -> Option<&'static Entry> {
        self.stamp.filter(|_| !self.is_stamp_used)
    }

    /// Where the last finished line ends, and how much of the wait for the next is over, from 0 to 1.
    pub fn patience(&self, now: Instant) -> Option<(DVec2, f32)> {
        let end = *self.lines.iter().rfind(|line| line.pointer.is_none())?.places.last()?;
        let rest = self.next_tick(now)?.saturating_duration_since(now);
        Some((end, 1.0 - rest.div_duration_f32(GRACE).min(1.0)))
    }

    pub fn clear(&mut self) {
        *self = Self { stamp: self.stamp, drawings: self.drawings, ..Self::default() };
    }

    /// Begins this pointer's line, or adds to it.
    pub fn extend(&mut self, pointer: PointerId, at: DVec2) {
        match self.lines.iter_mut().find(|line| line.pointer == Some(pointer)) {
            // A hand that rests on the glass trembles.
            Some(line) if line.places.last().is_some_and(|last| last.distance(at) < 3.0) => return,
            Some(line) => {
                line.places.drain(..line.places.len().saturating_sub(MOST_PLACES));
                line.places.push(at);
            }
            None => self.lines.push(SketchLine { places: vec![at], pointer: Some(pointer) }),
        }
        self.quiet_since = None;
    }

    /// A tap drops a spark or the stamp, unless it is the dot on a word that is being written.
    pub fn lift(&mut self, pointer: PointerId, sim: &Simulation, camera: &Camera) {
        let Some(index) = self.lines.iter().position(|line| line.pointer == Some(pointer)) else { return };
        if !self.lines[index].is_tap() || self.has_finished_lines() {
            (self.lines[index].pointer, self.quiet_since) = (None, None);
            return;
        }
        let cell = camera.field().nearest(camera.cell_at(self.lines.remove(index).places[0]));
        let (rule, seed) = (sim.rule(), (cell.x as u64) << 40 ^ (cell.y as u64) << 20 ^ sim.generation());
        let stamp = self.stamp.filter(|stamp| rule.runs_patterns_of(stamp.rule));
        let cells = async move { stamp.map_or_else(|| spark(rule, seed), |stamp| Ok(stamp.pattern())) };
        self.taps.push_back((cell, Job::start(cells)));
    }

    pub fn is_waiting(&self) -> bool {
        !self.taps.is_empty()
    }

    fn has_finished_lines(&self) -> bool {
        self.lines.iter().any(|line| line.pointer.is_none())
    }

    pub fn next_tick(&self, now: Instant) -> Option<Instant> {
        let end = |since: Option<Instant>, wait| since.unwrap_or(now) + wait;
        self.has_finished_lines()
            .then(|| end(self.quiet_since, GRACE).min(end(self.waiting_since, LONGEST_WAIT)))
    }

    /// Puts sparks and finished lines on the field, once their wait is over.
    pub fn tick(&mut self, sim: &mut Simulation, camera: &Camera, now: Instant) -> Result<(), EngineError> {
        if let Some(spark) = self.taps.front_mut().and_then(|(_, job)| job.poll())
            && let (Some((cell, _)), Ok(spark)) = (self.taps.pop_front(), spark)
        {
            let cells = spark?;
            drop_cells(cell, &cells, sim, camera)?;
            self.bring_to_life(cell, Some(cells), sim);
            return Ok(());
        }
        let Some(due) = self.next_tick(now) else { return Ok(()) };
        self.quiet_since.get_or_insert(now);
        self.waiting_since.get_or_insert(now);
        if now < due {
            return Ok(());
        }
        self.waiting_since = None;
        sim.note_input(now);
        let finished = self.lines.extract_if(.., |line| line.pointer.is_none());
        let lines: Vec<Vec<Point>> = finished.map(|line| line.cells(camera)).collect();
        sim.begin_step();
        for (state, width) in [(0, CLEARING_CELLS), (1, PEN_CELLS)] {
            lines.iter().try_for_each(|cells| paint(cells, state, width, camera, sim))?;
        }
        let middles = lines.concat();
        if let Some(&anchor) = middles.get(middles.len() / 2) {
            self.bring_to_life(anchor, inked(&middles, camera), sim);
        }
        Ok(())
    }

    fn bring_to_life(&mut self, anchor: Point, cells: Option<Pattern>, sim: &mut Simulation) {
        (self.drawings, self.is_stamp_used) = (self.drawings + 1, true);
        let anchor = sim.grid().resolve(anchor).unwrap_or(anchor);
        self.last = Some(Drawing { number: self.drawings, anchor, cells });
        // Generations that are overdue must not pass before it has been seen.
        sim.pause();
        sim.start();
    }
}

fn drop_cells(
    cell: Point,
    cells: &Pattern,
    sim: &mut Simulation,
    camera: &Camera,
) -> Result<(), EngineError> {
    let size = cells.size();
    let mut corner = cell - size.as_point() / 2;
    // Triangles must stand as they did in the trial.
    corner.x += i64::from(points_up(corner) != points_up(Region::centred(size).corner));
    sim.begin_step();
    let reach = i64::from(size.width.saturating_sub(size.height)) * 2 / 3;
    let middle: Vec<Point> = (-reach..=reach).map(|x| cell + x * Point::X).collect();
    paint(&middle, 0, TAP_CLEARING_CELLS, camera, sim)?;
    place(cells.clone().into(), corner, camera, sim)
}

/// The cells that a pen covers along these.
fn inked(middles: &[Point], camera: &Camera) -> Option<Pattern> {
    let covered: Vec<Point> =
        middles.iter().flat_map(|&cell| camera.lattice().brush(cell, PEN_CELLS)).collect();
    let region = covered.iter().map(|&cell| Region::of_cell(cell)).reduce(Region::union)?;
    let mut cells = region.fits_in(LARGEST_KEPT).then(|| Pattern::new(region.size()))?;
    for inside in covered.into_iter().map(|cell| cell - region.corner) {
        cells.set(inside.x as u32, inside.y as u32, 1);
    }
    Some(cells)
}
