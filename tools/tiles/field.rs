//! A small field of Life with walls, and the gliders on it.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point(pub i32, pub i32);

impl Point {
    /// Clockwise around the origin.
    pub fn turned(self, quarters: i32) -> Self {
        let Self(x, y) = self;
        [self, Self(-y, x), Self(-x, -y), Self(y, -x)][(quarters & 3) as usize]
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + other * -1
    }
}

impl Mul<i32> for Point {
    type Output = Self;
    fn mul(self, factor: i32) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

/// Heading 0 is down to the right, and the others follow clockwise.
pub fn step(heading: i32) -> Point {
    Point(1, 1).turned(heading)
}

pub fn picture(rows: &str) -> Vec<Point> {
    let row = |(row, y): (&str, i32)| {
        row.chars().zip(0..).filter(|it| it.0 == 'O').map(|(_, x)| Point(x, y)).collect::<Vec<_>>()
    };
    rows.split('/').zip(0..).flat_map(row).collect()
}

const WORDS: usize = 3;
const SIDE: usize = 64 * WORDS;
const HALF: i32 = SIDE as i32 / 2;

/// Columns of 64 cells, with an empty one on either side. The origin is in the middle.
#[derive(Clone, PartialEq)]
pub struct Field([[u64; SIDE]; WORDS + 2]);

impl Field {
    pub fn of(cells: impl IntoIterator<Item = Point>) -> Self {
        let mut field = Self([[0; SIDE]; WORDS + 2]);
        cells.into_iter().for_each(|cell| field.set(cell, true));
        field
    }

    pub fn get(&self, cell: Point) -> bool {
        let (x, y) = ((cell.0 + HALF) as usize, (cell.1 + HALF) as usize);
        self.0[x / 64 + 1][y] >> (x % 64) & 1 == 1
    }

    pub fn set(&mut self, cell: Point, is_alive: bool) {
        let (x, y) = ((cell.0 + HALF) as usize, (cell.1 + HALF) as usize);
        if x < SIDE && y < SIDE {
            let word = &mut self.0[x / 64 + 1][y];
            *word = *word & !(1 << (x % 64)) | u64::from(is_alive) << (x % 64);
        }
    }

    pub fn cells(&self) -> Vec<Point> {
        let mut cells = Vec::new();
        for (y, word) in (0..SIDE).flat_map(|y| (0..WORDS).map(move |word| (y, word))) {
            let mut bits = self.0[word + 1][y];
            while bits != 0 {
                cells.push(Point((64 * word as u32 + bits.trailing_zeros()) as i32 - HALF, y as i32 - HALF));
                bits &= bits - 1;
            }
        }
        cells
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.0.as_flattened().iter().zip(other.0.as_flattened()).fold(0, |any, (a, b)| any | a & b) != 0
    }

    pub fn after(mut self, generations: i32) -> Self {
        (0..generations).for_each(|_| self.advance());
        self
    }

    pub fn advance(&mut self) {
        let old = self.0;
        for word in 1..=WORDS {
            let (mut ones, mut twos) = ([0; SIDE], [0; SIDE]);
            for y in 0..SIDE {
                let own = old[word][y];
                let (left, right) = (own << 1 | old[word - 1][y] >> 63, own >> 1 | old[word + 1][y] << 63);
                (ones[y], twos[y]) = (left ^ own ^ right, left & right | own & (left ^ right));
            }
            for y in 1..SIDE - 1 {
                let add = |[a, b, c]: [u64; 3]| (a ^ b ^ c, a & b | c & (a ^ b));
                let (one, carry) = add([ones[y - 1], ones[y], ones[y + 1]]);
                let (two, four) = add([twos[y - 1], twos[y], twos[y + 1]]);
                // With the cell itself, three always live, and four keep their state.
                let (two, four) = (two ^ carry, four ^ two & carry);
                self.0[word][y] = one & two & !four | !one & !two & four & old[word][y];
            }
        }
    }
}

pub const PERIOD: i32 = 60;
const GLIDER: [[(i32, i32); 5]; 4] = [
    [(0, -1), (1, 0), (-1, 1), (0, 1), (1, 1)],
    [(-1, 0), (1, 0), (0, 1), (1, 1), (0, 2)],
    [(1, 0), (-1, 1), (1, 1), (0, 2), (1, 2)],
    [(0, 0), (1, 1), (2, 1), (0, 2), (1, 2)],
];

/// A glider that is at `place` at `time`, in its first phase.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Glider {
    pub heading: i32,
    pub place: Point,
    pub time: i32,
}

impl Glider {
    pub fn cells(self, time: i32) -> [Point; 5] {
        let age = time - self.time;
        let place = self.place + step(self.heading) * (age >> 2);
        GLIDER[(age & 3) as usize].map(|(x, y)| place + Point(x, y).turned(self.heading))
    }

    /// The same glider, described so many cells further on.
    pub fn ahead(self, cells: i32) -> Self {
        Self { place: self.place + step(self.heading) * cells, time: self.time + 4 * cells, ..self }
    }

    pub fn later(self, generations: i32) -> Self {
        Self { time: self.time + generations, ..self }
    }

    /// How far a point is ahead, and how far to the left, both in half cells.
    pub fn bearing(self, point: Point) -> (i32, i32) {
        let Point(x, y) = (point - self.place).turned(-self.heading);
        (x + y, x - y)
    }

    /// What `other` becomes when the default glider is turned and moved onto this one.
    pub fn carry(self, other: Self) -> Self {
        Self {
            heading: (self.heading + other.heading) & 3,
            place: self.place + other.place.turned(self.heading),
            time: self.time + other.time,
        }
    }

    /// The inverse of `carry`.
    pub fn relative(self, other: Self) -> Self {
        Self {
            heading: (other.heading - self.heading) & 3,
            place: (other.place - self.place).turned(-self.heading),
            time: other.time - self.time,
        }
    }

    /// The gliders among some cells at `time`.
    pub fn among(cells: &[Point], time: i32) -> Vec<Self> {
        let shapes = (0..16).map(|it| Self { heading: it / 4, place: Point(0, 0), time: time - it % 4 });
        let placed =
            |shape: Self| cells.iter().map(move |&it| Self { place: it - shape.cells(time)[0], ..shape });
        shapes.flat_map(placed).filter(|it| it.cells(time).iter().all(|cell| cells.contains(cell))).collect()
    }
}
