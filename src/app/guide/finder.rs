//! Identifies one object, keeps track of it as the field runs, and lets the camera follow it.

use std::time::Duration;

use glam::DVec2;

use super::Rarity;
use crate::app::Notice;
use crate::census::{self, Identity, Object};
use crate::life::{Pattern, Point, Region, Rule, Size};
use crate::platform::{Instant, Job, aside};
use crate::sim::Simulation;
use crate::view::Camera;

/// The cells that are read on each side of a point. They hold the largest object of a census.
const RADIUS: i64 = 128;
/// Room for the other phases of a spaceship that was selected.
const SHIP_MARGIN: i64 = 4;
/// A larger selection is not read, since no census would know it.
const LARGEST_SELECTION: Size = Size::square(4096);
/// While the field changes, the object is looked for again this often.
const CHECK_SPACING: Duration = Duration::from_millis(300);
/// A passing neighbour can be taken for the object, so it is given up only after several misses in a row.
const MOST_MISSES: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    /// The object at or beside this cell.
    Cell(Point),
    /// All of these cells as one pattern.
    Region(Region),
}

impl Target {
    /// The cells that it takes to tell what is there.
    pub fn window(self) -> Region {
        match self {
            Self::Cell(cell) => Region::between(cell - RADIUS, cell + RADIUS),
            Self::Region(region) => region,
        }
    }
}

/// What was at a target.
#[derive(Clone, Debug, PartialEq)]
pub struct Find {
    pub identity: Identity,
    /// Those of the object alone, as they were read.
    cells: Pattern,
    target: Target,
    /// The [version](Simulation::version) of the field that was read.
    version: (u64, u64),
}

impl Find {
    /// `cells` are those of the target's window, in this version of the field.
    pub(super) async fn among(
        cells: Pattern,
        target: Target,
        rule: Rule,
        version: (u64, u64),
    ) -> Result<Self, Notice> {
        let corner = target.window().corner;
        let point = if let Target::Cell(cell) = target { Some(cell - corner) } else { None };
        let identity = aside((cells.clone(), point, rule), |(cells, point, rule), _| match point {
            Some(point) => census::identify(&cells, point, rule),
            None => census::identify_whole(&cells, rule),
        });
        let (mut identity, mut own) = (identity.await?.map_err(Notice::refused)?, Pattern::default());
        if let Identity::Object(object) = &mut identity {
            // A neighbour may reach into its rectangle.
            own = Some(cells.cropped(object.bounds))
                .filter(|it| it.population() == object.population)
                .unwrap_or_else(|| object.species.pattern().clone());
            object.bounds.corner += corner;
        }
        Ok(Self { identity, cells: own, target, version })
    }

    pub fn generation(&self) -> u64 {
        self.version.1
    }

    /// A selection may be several objects side by side, which no table lists however common they are.
    pub fn rarity(&self, rule: Rule) -> Option<Rarity> {
        Rarity::of(&self.object()?.species, rule)
            .filter(|&it| it != Rarity::Beyond || matches!(self.target, Target::Cell(_)))
    }

    pub fn object(&self) -> Option<&Object> {
        if let Identity::Object(object) = &self.identity { Some(object) } else { None }
    }

    pub fn cells(&self) -> &Pattern {
        &self.cells
    }

    /// A cell near the object's middle that should be one of its own now.
    pub fn cell(&self, sim: &Simulation) -> Option<Point> {
        let bounds = self.bounds(sim)?;
        let cells = self
            .cells
            .cells()
            .map(|(x, y, _)| bounds.nearest(bounds.corner + Point::new(x.into(), y.into())));
        sim.grid().resolve(cells.min_by_key(|cell| cell.distance_squared(bounds.middle()))?)
    }

    /// How far the object has flown by this generation, in cells.
    fn flown(&self, generation: u64) -> DVec2 {
        let elapsed = (i128::from(generation) - i128::from(self.version.1)) as f64;
        self.object().map_or(DVec2::ZERO, |it| it.shift.as_dvec2() * elapsed / f64::from(it.species.period()))
    }

    /// Where the object should be now.
    pub fn bounds(&self, sim: &Simulation) -> Option<Region> {
        let bounds = self.object()?.bounds;
        let middle = bounds.middle().saturating_add(self.flown(sim.generation()).round().as_i64vec2());
        Some(bounds.moved(sim.grid().resolve(middle).unwrap_or(middle) - bounds.middle()))
    }

    /// Where to look for it again.
    pub(super) fn next_target(&self, sim: &Simulation) -> Target {
        let (Some(object), Some(bounds)) = (self.object(), self.bounds(sim)) else { return self.target };
        match self.target {
            _ if object.shift == Point::ZERO => self.target,
            Target::Cell(_) => Target::Cell(bounds.middle()),
            Target::Region(_) => {
                Target::Region(Region::between(bounds.corner - SHIP_MARGIN, bounds.end() + SHIP_MARGIN))
            }
        }
    }
}

#[derive(Default)]
pub struct Finder {
    find: Option<Find>,
    /// The reading under way, and whether it only checks the present find.
    reading: Option<(Job<Result<Find, Notice>>, bool)>,
    checked: Option<Instant>,
    misses: u32,
    /// The find is an earlier one, and has not been seen again yet.
    is_recalled: bool,
    /// While the camera follows: the generation that it has been moved to.
    followed: Option<u64>,
}

impl Finder {
    pub fn find(&self) -> Option<&Find> {
        self.find.as_ref()
    }

    pub fn is_following(&self) -> bool {
        self.followed.is_some()
    }

    pub fn is_waiting(&self) -> bool {
        self.reading.is_some()
    }

    pub fn identify(&mut self, target: Target, sim: &mut Simulation) -> Result<(), Notice> {
        census::check_rule(sim.rule()).map_err(Notice::refused)?;
        if matches!(target, Target::Region(region) if region.cells() > LARGEST_SELECTION.cells()) {
            return Err(Notice::SelectionTooLarge(LARGEST_SELECTION));
        }
        (self.reading, self.misses, self.followed) = (Some((read(target, sim), false)), 0, None);
        Ok(())
    }

    /// Takes up an earlier find, which may be gone by now.
    pub fn recall(&mut self, find: Find) {
        *self = Self { find: Some(find), is_recalled: true, ..Self::default() };
    }

    /// Tells whether there was a find.
    pub fn dismiss(&mut self) -> bool {
        std::mem::take(self).find.is_some()
    }

    /// Centres the spaceship. From then on the camera moves as it does, whatever is panned or zoomed.
    pub fn follow(&mut self, sim: &Simulation, camera: &mut Camera, now: Instant) {
        if let Some(bounds) = self.find().and_then(|find| find.bounds(sim)) {
            camera.fly_to_cell(bounds.middle(), camera.pose().scale, now);
            self.followed = Some(sim.generation());
        }
    }

    pub fn stop_following(&mut self) {
        self.followed = None;
    }

    /// When the find should be looked for again.
    pub fn next_check(&self, sim: &Simulation, now: Instant) -> Option<Instant> {
        let find = self.find().filter(|_| !self.is_waiting())?;
        let is_due = find.version != sim.version() || self.misses > 0;
        is_due.then(|| self.checked.map_or(now, |checked| checked + CHECK_SPACING))
    }

    /// The engine must be at the history's cursor.
    pub fn tick(&mut self, sim: &mut Simulation, camera: &mut Camera, now: Instant) -> Result<(), Notice> {
        if let (Some(find), Some(generation)) = (&self.find, &mut self.followed) {
            let before = find.flown(std::mem::replace(generation, sim.generation()));
            camera.carry(find.flown(*generation) - before);
        }
        if let Some((job, is_check)) = &mut self.reading
            && let (Some(result), is_check) = (job.poll(), *is_check)
        {
            (self.reading, self.checked) = (None, Some(now));
            let found = result.map_err(Notice::from).flatten().inspect_err(|_| _ = self.dismiss())?;
            self.take(found, is_check)?;
        }
        if let Some(find) = self.find().filter(|_| self.next_check(sim, now).is_some_and(|due| due <= now)) {
            self.reading = Some((read(find.next_target(sim), sim), true));
        }
        Ok(())
    }

    fn take(&mut self, found: Find, is_check: bool) -> Result<(), Notice> {
        let known = self.find().and_then(Find::object).filter(|_| is_check);
        let is_same = |known: &Object| {
            found.object().is_some_and(|it| (&it.species, it.shift) == (&known.species, known.shift))
        };
        if known.is_none_or(is_same) {
            (self.find, self.misses, self.is_recalled) = (Some(found), 0, false);
            return Ok(());
        }
        self.misses += 1;
        match (self.misses == MOST_MISSES).then(|| std::mem::take(self)) {
            Some(Self { is_recalled: true, find: Some(find), .. }) => {
                Err(Notice::FindGone { generation: find.generation() })
            }
            Some(finder) if finder.is_following() => Err(Notice::SpaceshipLost),
            _ => Ok(()),
        }
    }
}

pub fn read(target: Target, sim: &mut Simulation) -> Job<Result<Find, Notice>> {
    let (grid, rule, version, window) = (sim.grid(), sim.rule(), sim.version(), target.window());
    // A reading is empty outside the field, so on a torus the field is read once for each side of its seams.
    let copies = grid.shifts(window, grid.region()).map(|shift| window.moved(shift));
    let parts: Vec<_> = copies.map(|copy| sim.begin_reading(copy)).collect();
    Job::start(async move {
        let mut cells = Pattern::new(window.size());
        for part in parts {
            cells.overlay(&part.arrival().await?, Point::ZERO);
        }
        Find::among(cells, target, rule, version).await
    })
}
