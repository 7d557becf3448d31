//! A visitor's strokes, which stay as they were drawn until they come to life.
//!
//! They are kept in points of the screen, so they stay under the finger while the camera moves.

use std::collections::VecDeque;
use std::time::Duration;

use glam::DVec2;

use super::PointerId;
use super::spark::{self, spark};
use super::stroke::{is_too_far_to_paint, paint, place};
use crate::life::{EngineError, Pattern, Point, Region, points_up};
use crate::platform::{Instant, Job};
use crate::sim::Simulation;
use crate::view::Camera;

pub const PEN_CELLS: u32 = 2;
/// The field is cleared this wide along a stroke, so that it is seen, and lives by itself at first.
pub const CLEARING_CELLS: u32 = 9;
const SPARK_CLEARING_CELLS: u32 = 21;
/// A finger strays less than this in a tap.
const TAP_POINTS: f64 = 14.0;
/// Finished strokes wait this long for the next one, since most letters take several...
const GRACE: Duration = Duration::from_millis(900);
/// ...and no longer than this in all, since a crowd never stops drawing.
const LONGEST_WAIT: Duration = Duration::from_secs(15);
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

/// What has last come to life.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drawing {
    /// It counts from 1.
    pub number: u64,
    pub region: Region,
}

/// What is put on the field, in cells.
#[derive(Debug)]
enum Deposit {
    Tap(Point, Pattern),
    Strokes(Vec<Vec<Point>>),
}

#[derive(Default)]
pub struct Sketch {
    lines: Vec<SketchLine>,
    /// Taps whose sparks are being chosen, the oldest first.
    taps: VecDeque<(Point, Job<Result<Pattern, EngineError>>)>,
    /// Since when no finger has stirred, and since when the oldest finished line waits. A tick sets them.
    quiet_since: Option<Instant>,
    waiting_since: Option<Instant>,
    last: Option<Drawing>,
    last_marks: Option<Deposit>,
}

impl Sketch {
    pub fn lines(&self) -> &[SketchLine] {
        &self.lines
    }

    pub fn last_drawing(&self) -> Option<Drawing> {
        self.last
    }

    pub fn clear(&mut self) {
        *self = Self { last: self.last, last_marks: self.last_marks.take(), ..Self::default() };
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

    /// A tap drops a spark, unless it is the dot on a word that is being written.
    pub fn lift(&mut self, pointer: PointerId, sim: &Simulation, camera: &Camera) {
        let Some(index) = self.lines.iter().position(|line| line.pointer == Some(pointer)) else { return };
        if !self.lines[index].is_tap() || self.has_finished_lines() {
            (self.lines[index].pointer, self.quiet_since) = (None, None);
            return;
        }
        let cell = camera.field().nearest(camera.cell_at(self.lines.remove(index).places[0]));
        let (rule, seed) = (sim.rule(), (cell.x as u64) << 40 ^ (cell.y as u64) << 20 ^ sim.generation());
        self.taps.push_back((cell, Job::start(async move { spark(rule, seed) })));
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
            return self.bring_to_life(Deposit::Tap(cell, spark?), sim, camera);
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
        let marks = Deposit::Strokes(finished.map(|line| line.cells(camera)).collect());
        self.bring_to_life(marks, sim, camera)
    }

    /// Puts the last drawing on the field once more.
    pub fn repeat(&mut self, sim: &mut Simulation, camera: &Camera) -> Result<(), EngineError> {
        self.last_marks.take().map_or(Ok(()), |marks| self.bring_to_life(marks, sim, camera))
    }

    fn bring_to_life(
        &mut self,
        marks: Deposit,
        sim: &mut Simulation,
        camera: &Camera,
    ) -> Result<(), EngineError> {
        let region = match &marks {
            Deposit::Tap(cell, spark) => drop_spark(*cell, spark, sim, camera)?,
            Deposit::Strokes(lines) => paint_strokes(lines, sim, camera)?,
        };
        self.last = Some(Drawing { number: 1 + self.last.map_or(0, |last| last.number), region });
        self.last_marks = Some(marks);
        // Generations that are overdue must not pass before it has been seen.
        sim.pause();
        sim.start();
        Ok(())
    }
}

fn drop_spark(
    cell: Point,
    cells: &Pattern,
    sim: &mut Simulation,
    camera: &Camera,
) -> Result<Region, EngineError> {
    let mut corner = cell - spark::SIZE.as_point() / 2;
    // Triangles must stand as they did in the trial.
    corner.x += i64::from(points_up(corner) != points_up(Region::centred(spark::SIZE).corner));

    sim.begin_step();
    paint(&[cell], 0, SPARK_CLEARING_CELLS, camera, sim)?;
    place(cells.clone().into(), corner, camera, sim)?;
    Ok(Region::new(corner, spark::SIZE))
}

fn paint_strokes(lines: &[Vec<Point>], sim: &mut Simulation, camera: &Camera) -> Result<Region, EngineError> {
    sim.begin_step();
    for (state, width) in [(0, CLEARING_CELLS), (1, PEN_CELLS)] {
        lines.iter().try_for_each(|cells| paint(cells, state, width, camera, sim))?;
    }
    let cells = lines.iter().flatten().map(|&cell| Region::of_cell(cell));
    Ok(cells.reduce(Region::union).unwrap_or_default())
}
