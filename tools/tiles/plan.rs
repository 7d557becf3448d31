//! A tile as it is drawn up: parts, and the stretches that gliders fly between them. Every step is a random
//! choice, which fails if things come too close or gliders meet at the wrong time.

use crate::field::{Glider, PERIOD, Point, step};
use crate::parts::{Catalogue, Outline, Part, meeting, way, way_of};

/// From the middle of a tile to its corners.
pub const RADIUS: i32 = 90;
/// From the middle of a tile's side to the edge of the square that only that side's stream may enter.
pub const PROBE: i32 = 8;

/// The glider that a plain wire carries through the middle of a tile.
pub fn standard(heading: i32) -> Glider {
    Glider { heading, place: Point(0, 0), time: 15 + 30 * heading }
}

/// A stream whose end is still open.
#[derive(Clone, Copy)]
pub struct Stream {
    start: Glider,
    source: usize,
    /// It stays the same from reflector to reflector.
    pub wire: usize,
    pub is_dense: bool,
    is_fresh: bool,
}

#[derive(Clone, Copy)]
pub struct Stretch {
    pub stream: Stream,
    pub from: Glider,
    pub length: i32,
    target: usize,
    outline: Outline,
}

pub struct Plan<'a> {
    catalogue: &'a Catalogue,
    seed: u64,
    pub parts: Vec<(&'a Part, Glider)>,
    pub stretches: Vec<Stretch>,
    /// The room that parts, collisions and ports take, each with its number. The four ports come first.
    sites: Vec<(Outline, usize)>,
    pub collisions: Vec<Point>,
    /// The most cells that the parts may have.
    pub budget: usize,
}

impl<'a> Plan<'a> {
    /// Side `n` is the one that heading `n` leaves by.
    pub fn new(catalogue: &'a Catalogue, seed: u64, sides: &[i32], budget: usize) -> Self {
        let corners = [0, 1, 2, 3].map(|it| step(it) * (PROBE - 1));
        let square = |side| Outline::around(&corners, 0).placed(standard(side).ahead(RADIUS / 2));
        let sites = sides.iter().map(|&side| (square(side), side as usize)).collect();
        Self { catalogue, seed, parts: vec![], stretches: vec![], sites, collisions: vec![], budget }
    }

    pub fn random(&mut self, below: i32) -> i32 {
        self.seed = self.seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (((self.seed >> 32) * below as u64) >> 32) as i32
    }

    fn any<T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.random(choices.len() as i32) as usize]
    }

    /// Takes back each try that fails.
    pub fn retry<T>(&mut self, tries: u32, steps: impl Fn(&mut Self) -> Option<T>) -> Option<T> {
        let before = (self.parts.len(), self.stretches.len(), self.sites.len(), self.collisions.len());
        (0..tries).find_map(|_| {
            steps(self).or_else(|| {
                self.parts.truncate(before.0);
                self.stretches.truncate(before.1);
                self.sites.truncate(before.2);
                self.collisions.truncate(before.3);
                None
            })
        })
    }

    fn next_number(&self) -> usize {
        4 + self.sites.len()
    }

    fn claim(&mut self, outline: Outline, number: usize) -> Option<()> {
        let is_inside = outline.0[2..].iter().all(|range| range.1.max(-range.0) < RADIUS - 1);
        let is_in_the_way =
            |it: &Stretch| it.stream.source != number && it.target != number && it.outline.overlaps(&outline);
        (is_inside
            && !self.sites.iter().any(|(other, owner)| *owner != number && other.overlaps(&outline))
            && !self.stretches.iter().any(is_in_the_way))
        .then(|| self.sites.push((outline, number)))
    }

    fn place(&mut self, part: &'a Part, frame: Glider) -> Option<usize> {
        let number = self.next_number();
        self.parts.push((part, frame));
        (self.weight() <= self.budget).then_some(())?;
        part.outlines.iter().try_for_each(|it| self.claim(it.placed(frame), number))?;
        Some(number)
    }

    pub fn weight(&self) -> usize {
        self.parts.iter().map(|(part, _)| part.weight).sum()
    }

    fn fly(&mut self, stream: Stream, end: Point, target: usize) -> Option<()> {
        let (from, length) = (stream.start, stream.start.bearing(end).0 / 2);
        let mut outline = Outline::around(&[Point(0, 0), Point(length, length)], 2).placed(from);
        let across = &mut outline.0[3 - from.heading as usize % 2];
        *across = (across.0 - 2, across.1 + 2);
        let is_own = |number| number == stream.source || number == target;
        let disturbs = |it: &Stretch| {
            let may_cross =
                (it.from.heading ^ from.heading) & 1 == 1 && !it.stream.is_dense && !stream.is_dense;
            let is_harmless = || {
                is_own(it.stream.source)
                    || is_own(it.target)
                    || may_cross && self.catalogue.crosses[way_of(from, it.from)]
            };
            it.outline.overlaps(&outline) && !is_harmless()
        };
        (length > 0
            && !self.sites.iter().any(|(other, owner)| !is_own(*owner) && other.overlaps(&outline))
            && !self.stretches.iter().any(disturbs))
        .then(|| self.stretches.push(Stretch { stream, from, length, target, outline }))
    }

    pub fn input(&self, heading: i32) -> Stream {
        let (start, side) = (standard(heading).ahead(-RADIUS / 2), (heading as usize + 2) % 4);
        Stream { start, source: side, wire: side, is_dense: false, is_fresh: false }
    }

    /// Gives the wire that leaves.
    pub fn output(&mut self, stream: Stream, heading: i32) -> Option<usize> {
        (is_standard(stream.start, heading) && !stream.is_dense).then_some(())?;
        self.fly(stream, step(heading) * (RADIUS / 2), heading as usize).map(|()| stream.wire)
    }

    /// A place on a stream for something that gives off `result`. With an `aim`, that is fit to leave the tile.
    fn spot(&mut self, stream: Stream, result: Glider, aim: Option<i32>) -> Option<Glider> {
        let room = stream.start.bearing(Point(0, 0)).0 / 2 + RADIUS / 2 - 10;
        let Some(heading) = aim else { return (room > 0).then(|| stream.start.ahead(6 + self.random(room))) };
        let off_by = |cells| standard(heading).bearing(stream.start.ahead(cells).carry(result).place).1;
        let spot = stream.start.ahead(off_by(0).checked_div(off_by(0) - off_by(1))?);
        is_standard(spot.carry(result), heading).then_some(spot)
    }

    pub fn reflect(&mut self, stream: Stream, aim: Option<i32>) -> Option<Stream> {
        // The Snark needs more than 30 generations to recover.
        let part = self.any(&self.catalogue.reflectors[..if stream.is_dense { 2 } else { 4 }]);
        let spot = self.spot(stream, part.output, aim)?;
        let source = self.place(part, spot)?;
        self.fly(stream, spot.place, source)?;
        Some(Stream { start: spot.carry(part.output), source, is_fresh: false, ..stream })
    }

    pub fn eat(&mut self, stream: Stream, after: i32) -> Option<()> {
        let (part, spot) = (self.any(&self.catalogue.eaters), stream.start.ahead(after));
        let number = self.place(part, spot)?;
        self.fly(stream, spot.place, number)
    }

    /// A gun whose gliders pass `target` after so many cells.
    pub fn gun(&mut self, target: Glider, cells: i32, is_dense: bool) -> Option<Stream> {
        let guns = if is_dense { &self.catalogue.dense_guns } else { &self.catalogue.sparse_guns };
        let (part, start) = (self.any(guns), target.ahead(-cells));
        let source = self.place(part, start)?;
        Some(Stream { start, source, wire: source, is_dense, is_fresh: true })
    }

    /// Gives what is left of each stream where the other has no gliders.
    fn collide(&mut self, streams: [Stream; 2]) -> Option<[Stream; 2]> {
        let (starts, source) = (meeting(streams[0].start, streams[1].start), self.next_number());
        self.claim(Outline::around(&[0, 1, 2, 3].map(|it| starts.0.place + step(it) * 2), 2), source)?;
        streams.iter().try_for_each(|&it| self.fly(it, starts.0.place, source))?;
        self.collisions.push(starts.0.place);
        let rest = |stream, start, wire| Stream { start, source, wire, is_fresh: false, ..stream };
        Some([rest(streams[0], starts.0, 100 + source), rest(streams[1], starts.1, 200 + source)])
    }

    /// Lets a sparse stream and any other meet, if they happen to destroy each other.
    pub fn meet(&mut self, sparse: Stream, other: Stream) -> Option<[Stream; 2]> {
        let table = if other.is_dense { &self.catalogue.stops } else { &self.catalogue.cancels };
        ((sparse.start.heading ^ other.start.heading) & 1 == 1 && table[way_of(sparse.start, other.start)])
            .then(|| self.collide([sparse, other]))?
    }

    /// Fires a gun across a stream, in one of the ways in `table`. Gives what is left of the stream and of the gun's.
    pub fn shoot(
        &mut self,
        stream: Stream,
        table: &[bool],
        is_dense: bool,
        aim: Option<i32>,
    ) -> Option<[Stream; 2]> {
        let way =
            way(std::iter::repeat_with(|| self.random(table.len() as i32)).find(|&it| table[it as usize])?);
        let spot = self.spot(stream, way, aim)?;
        let gun = self.retry(6, |plan| {
            let cells = 3 + plan.random(12) + plan.random(12) * plan.random(3);
            plan.gun(spot.carry(way), cells, is_dense)
        })?;
        self.collide([stream, gun])
    }

    /// A stream that has gliders just where this one has none.
    pub fn invert(&mut self, stream: Stream, is_dense: bool, aim: Option<i32>) -> Option<Stream> {
        let table = match (stream.is_dense, is_dense) {
            (true, _) => &self.catalogue.is_stopped,
            (false, true) => &self.catalogue.stops,
            (false, false) => &self.catalogue.cancels,
        };
        Some(self.shoot(stream, table, is_dense, aim)?[1])
    }

    /// The inverse of a dense stream, and what is left of that stream. Both are sparse.
    pub fn tap(&mut self, stream: Stream, aim: Option<i32>) -> Option<[Stream; 2]> {
        let stream = Stream { start: stream.start.later(30 * self.random(2)), ..stream };
        let [rest, inverse] = self.shoot(stream, &self.catalogue.is_halved, false, aim)?;
        Some([inverse, Stream { start: rest.start.later(30), is_dense: false, ..rest }])
    }

    /// The cells to start from. Each gun's gliders have nearly reached their first goal.
    pub fn cells(&self) -> Vec<Point> {
        let mut cells = Vec::from_iter(self.parts.iter().flat_map(|(part, frame)| part.cells(*frame, 0)));
        for stretch in self.stretches.iter().filter(|it| it.stream.is_fresh && it.target >= 4) {
            let period = if stretch.stream.is_dense { 30 } else { PERIOD };
            let ages =
                ((-stretch.from.time).rem_euclid(period)..4 * (stretch.length - 6)).step_by(period as usize);
            cells.extend(ages.flat_map(|age| stretch.from.cells(stretch.from.time + age)));
        }
        cells
    }
}

fn is_standard(glider: Glider, heading: i32) -> bool {
    let Glider { heading, place, time } = standard(heading).relative(glider);
    heading == 0 && place.0 == place.1 && (time - 4 * place.0) % PERIOD == 0
}
