//! The well-known parts, and what two gliders do when they meet at a right angle.

use crate::field::{Field, Glider, PERIOD, Point, picture};

/// Bill Gosper's gun, which fires every 30 generations.
const GUN: &str = "........................O/......................O.O/............OO......OO............OO/\
    ...........O...O....OO............OO/OO........O.....O...OO/OO........O...O.OO....O.O/\
    ..........O.....O.......O/...........O...O/............OO";
const EATER: &str = "OO/O.O/..O/..OO";
/// David Buckingham's buckaroo and Mike Playle's Snark, which both turn a glider.
const BUCKAROO: &str = ".........O/.......O.O/......O.O/OO...O..O/OO....O.O/.......O.O.........OO/\
    .........O.........O.O/.....................O/.....................OO";
const SNARK: &str = "......OO...OO/......OO..O.OOO/..........O....O/......OOOO.OO..O/......O..O.O.O.OO/\
    .........O.O.O.O/..........OO.O.O/..............O//OO/.O.......OO/.O.O.....OO/..OO///////\
    ............OO/............O/.............OOO/...............O";

/// An octagon: the ranges of x, y, x + y and y - x.
#[derive(Clone, Copy)]
pub struct Outline(pub [(i32, i32); 4]);

impl Outline {
    pub fn around(cells: &[Point], margin: i32) -> Self {
        Self([(1, 0), (0, 1), (1, 1), (-1, 1)].map(|(a, b)| {
            let values = cells.iter().map(|cell| a * cell.0 + b * cell.1);
            let (least, most) = values.fold((999, -999), |(l, m), it| (it.min(l), it.max(m)));
            (least - margin, most + margin)
        }))
    }

    pub fn placed(mut self, frame: Glider) -> Self {
        for _ in 0..frame.heading {
            let [x, y, u, v] = self.0;
            self.0 = [(-y.1, -y.0), x, (-v.1, -v.0), u];
        }
        let by = Self::around(&[frame.place], 0).0;
        Self([0, 1, 2, 3].map(|i| (self.0[i].0 + by[i].0, self.0[i].1 + by[i].0)))
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(a, b)| a.0 <= b.1 && b.0 <= a.1)
    }
}

/// A part, so placed that it takes or fires the default glider.
pub struct Part {
    phases: Vec<Vec<Point>>,
    pub outlines: Vec<Outline>,
    /// What leaves a reflector or a gun.
    pub output: Glider,
    pub weight: usize,
}

impl Part {
    /// `cells_at` gives the cells in the coordinates of `anchor`.
    fn new(anchor: Glider, output: Glider, cells_at: impl Fn(i32) -> Vec<Point>) -> Self {
        let local = |cell: Point| (cell - anchor.place).turned(-anchor.heading);
        let phase =
            |time: i32| cells_at((anchor.time + time).rem_euclid(PERIOD)).into_iter().map(local).collect();
        let phases: Vec<Vec<Point>> = (0..PERIOD).map(phase).collect();
        let all = phases.concat();
        let (outlines, weight) = (vec![Outline::around(&all, 1)], all.len() / phases.len());
        Self { phases, outlines, output: anchor.relative(output), weight }
    }

    pub fn cells(&self, frame: Glider, time: i32) -> impl Iterator<Item = Point> {
        let phase = &self.phases[(time - frame.time).rem_euclid(PERIOD) as usize];
        phase.iter().map(move |cell| frame.place + cell.turned(frame.heading))
    }
}

fn both_hands(rows: &str) -> [Vec<Point>; 2] {
    [1, -1].map(|sign| picture(rows).into_iter().map(|Point(x, y)| Point(sign * x, y)).collect())
}

/// Shoots gliders at a part from all sides. Gives those that leave it whole, each with the gliders that come out.
fn shots(cells: &[Point], period: i32) -> Vec<(Glider, Vec<Glider>)> {
    let mut found = Vec::new();
    for (heading, lane, time) in triples(4, 64, period) {
        let shot = Glider { heading, place: Point(lane - 32, 0).turned(heading), time: 180 + time };
        let mut rest = Field::of(cells.iter().copied().chain(shot.cells(0))).after(390).cells();
        let count = rest.len();
        rest.retain(|cell| !cells.contains(cell));
        if count - rest.len() == cells.len() && rest.len() <= 5 {
            found.push((shot, Glider::among(&rest, 390)));
            found.pop_if(|(_, out)| out.len() * 5 != rest.len());
        }
    }
    found
}

fn triples(a: i32, b: i32, c: i32) -> impl Iterator<Item = (i32, i32, i32)> {
    (0..a * b * c).map(move |it| (it / (b * c), it / c % b, it % c))
}

/// Both gliders, described where their lanes cross.
pub fn meeting(a: Glider, b: Glider) -> (Glider, Glider) {
    let a = a.ahead(a.bearing(b.place).0 >> 1);
    let (forward, left) = a.bearing(b.place);
    let cells = if (b.heading - a.heading) & 3 == 1 { left + forward } else { -left - forward };
    (a, b.ahead(cells / 2))
}

/// The second glider of each way to meet the default glider.
fn ways() -> impl Iterator<Item = Glider> {
    (0..4 * PERIOD).map(way)
}

pub fn way(index: i32) -> Glider {
    Glider { heading: 1 + index / 120 * 2, place: Point(0, index / PERIOD % 2), time: index % PERIOD - 30 }
}

/// The place of a meeting among the `ways`.
pub fn way_of(a: Glider, b: Glider) -> usize {
    let (a, b) = meeting(a, b);
    let way = a.relative(b);
    ((way.heading / 2 * 2 + way.place.1) * PERIOD + (way.time + 30).rem_euclid(PERIOD)) as usize
}

/// For each of the `ways`, whether just the gliders `left` remain, both in one beat and in two. Times are given as
/// offsets. With `is_flanked`, the second stream is dense, and its gliders before and after must be spared.
fn outcomes(all: [&[i32]; 2], left: [&[i32]; 2], is_flanked: bool) -> Vec<bool> {
    let field = |way: Glider, times: [&[i32]; 2], beats: i32, time: i32| {
        let gliders = [Glider::default(), way].into_iter().zip(times);
        let gliders = gliders.flat_map(|(glider, times)| times.iter().map(move |&it| glider.later(it)));
        let gliders = gliders.flat_map(|it| (0..beats).map(move |beat| it.later(beat * PERIOD)));
        let flanks = [-30, beats * PERIOD].map(|it| way.later(it)).into_iter().filter(|_| is_flanked);
        Field::of(gliders.chain(flanks).flat_map(|it| it.cells(time)))
    };
    let holds = |way, beats| field(way, all, beats, -110).after(380) == field(way, left, beats, 270);
    ways().map(|way| holds(way, 1) && holds(way, 2)).collect()
}

/// A sparse stream has a glider every 60 generations, and a dense one every 30.
pub struct Catalogue {
    pub eaters: Vec<Part>,
    pub reflectors: Vec<Part>,
    pub dense_guns: Vec<Part>,
    pub sparse_guns: Vec<Part>,
    /// Two sparse streams pass through each other.
    pub crosses: Vec<bool>,
    /// Two sparse streams vanish.
    pub cancels: Vec<bool>,
    /// A sparse stream and a dense one vanish, and the same the other way round.
    pub stops: Vec<bool>,
    pub is_stopped: Vec<bool>,
    /// A dense stream loses half of its gliders to a sparse one.
    pub is_halved: Vec<bool>,
}

impl Catalogue {
    pub fn new() -> Self {
        let dense_guns = Vec::from(both_hands(GUN).map(|cells| gun(&cells)));
        Self {
            eaters: both_hands(EATER).iter().flat_map(|cells| eaters(cells)).collect(),
            reflectors: [(BUCKAROO, 30), (SNARK, 1)]
                .into_iter()
                .flat_map(|(rows, period)| both_hands(rows).map(|cells| reflector(&cells, period)))
                .collect(),
            sparse_guns: sparse_guns(&dense_guns),
            dense_guns,
            crosses: outcomes([&[0], &[0]], [&[0], &[0]], false),
            cancels: outcomes([&[0], &[0]], [&[], &[]], false),
            stops: outcomes([&[0], &[0, 30]], [&[], &[]], true),
            is_stopped: outcomes([&[0, 30], &[0]], [&[], &[]], false),
            is_halved: outcomes([&[0, 30], &[0]], [&[30], &[]], false),
        }
    }
}

fn eaters(cells: &[Point]) -> Vec<Part> {
    let eaten = shots(cells, 1).into_iter().filter(|(_, out)| out.is_empty());
    let at_the_head = |(shot, _): (Glider, _)| shot.ahead(shot.bearing(cells[0]).0 / 2);
    eaten.map(at_the_head).map(|shot| Part::new(shot, shot, |_| cells.to_vec())).collect()
}

fn reflector(cells: &[Point], period: i32) -> Part {
    let mut turned = shots(cells, period).into_iter().filter_map(|(shot, out)| Some((shot, *out.first()?)));
    let (shot, out) = turned.find(|(shot, out)| (shot.heading ^ out.heading) & 1 == 1).unwrap();
    let (shot, out) = meeting(shot, out);
    Part::new(shot, out, |time| Field::of(cells.iter().copied()).after(time).cells())
}

fn gun(cells: &[Point]) -> Part {
    let after = |time| Field::of(cells.iter().copied()).after(time).cells();
    let beyond: Vec<_> = after(60).into_iter().filter(|cell| cell.1 > 11).collect();
    let shot = Glider::among(&beyond, 60)[0];
    let shot = shot.ahead(10 - shot.place.1);
    Part::new(shot, shot, |time| without_fired(after(60 + time), shot, 30, 60 + time))
}

fn without_fired(mut cells: Vec<Point>, shot: Glider, period: i32, time: i32) -> Vec<Point> {
    for fired in (-9..9).map(|it| shot.later(it * period)).filter(|it| it.time <= time) {
        cells.retain(|cell| !fired.cells(time).contains(cell));
    }
    cells
}

/// Two dense guns, of which the second takes every other glider from the first. The closest pairs, that is.
fn sparse_guns(dense: &[Part]) -> Vec<Part> {
    let (mut found, first) = (Vec::new(), Glider::default());
    let halves = [0, 30].map(|left| (left, outcomes([&[0, 30], &[0, 30]], [&[left], &[]], false)));
    for ((left, halves), (index, way)) in
        halves.iter().flat_map(|it| ways().enumerate().map(move |way| (it, way)))
    {
        let mut backs = Vec::from_iter(triples(4, 12, 12).filter(|_| halves[index]));
        backs.sort_by_key(|(_, a, b)| a + b);
        for hands in 0..4 {
            let tries = backs.iter().filter(|it| it.0 == hands);
            found.extend(tries.into_iter().find_map(|&(_, a, b)| {
                let guns = [
                    (&dense[hands as usize / 2], first.ahead(-a)),
                    (&dense[hands as usize % 2], way.ahead(-b)),
                ];
                pair(guns, [first, way], first.later(*left).ahead(6))
            }));
        }
    }
    let area = |gun: &Part| {
        let [x, y, u, v] = Outline::around(&gun.phases.concat(), 0).0.map(|(least, most)| most - least);
        2 * x * y + u * v
    };
    found.sort_by_key(area);
    found.truncate(16);
    found
}

fn pair(guns: [(&Part, Glider); 2], firsts: [Glider; 2], shot: Glider) -> Option<Part> {
    let mut outlines = Vec::from(guns.map(|(gun, frame)| gun.outlines[0].placed(frame)));
    if outlines[0].overlaps(&outlines[1]) {
        return None;
    }
    outlines.push(Outline::around(&[Point(-4, -4), Point(4, -4), Point(-4, 4), Point(4, 4)], 1));
    // The guns start just before they fire the gliders that are to meet.
    let start = guns.iter().map(|(_, frame)| frame.time).max()?.min(-20) - 1;
    let mut cells = Vec::from_iter(guns.iter().flat_map(|(gun, frame)| gun.cells(*frame, start)));
    for ((_, frame), first) in guns.iter().zip(firsts) {
        let fired = (0..3).map(|it| 30 * it).filter(|it| frame.time + it <= start);
        cells.extend(fired.flat_map(|it| first.later(it).cells(start)));
    }
    let settled = Field::of(cells).after(120 - start);
    let at = |time| without_fired(settled.clone().after(time).cells(), shot, PERIOD, 120 + time);
    let is_firing = shot.later(PERIOD).cells(120).iter().all(|&cell| settled.get(cell));
    let outlines = outlines.iter().map(|it| it.placed(shot.relative(Glider::default()))).collect();
    (is_firing && at(0) == at(PERIOD)).then(|| Part { outlines, ..Part::new(shot, shot, at) })
}
