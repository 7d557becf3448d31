//! The tiles that machines are laid with. tools/tiles found them, and assets/machine/tiles.toml has them.
//!
//! A tile is a diamond with a port in the middle of each side. All wires have the same lanes and the same beat, so
//! any tile fits any other. A wire with an odd heading is half a beat late, and so crosses the others unharmed.

use std::sync::LazyLock;

use serde::{Deserialize, Deserializer};

use super::circuit::{Heading, Role};
use crate::cpu::VectorEngine;
use crate::formats::read_bare;
use crate::life::{Cells, Engine, Grid, Point, Region, Rule};

/// The generations from one glider of a stream to the next.
pub const PERIOD: u64 = 60;
/// From the middle of a tile to its corners, in cells.
pub const RADIUS: i64 = 90;
/// The generations that a glider needs straight through a tile.
pub const PASSAGE: u64 = 4 * RADIUS as u64;
/// The cells from one glider of a stream to the next, along either axis.
const SPACING: i64 = PERIOD as i64 / 4;
/// Around a port there is nothing but its stream, this far along either axis.
const PROBE_REACH: i64 = 8;

/// A glider with heading 0 at the start of a beat, as a wire with an even heading has it, and as the others do.
const GLIDERS: [[[i64; 2]; 5]; 2] =
    [[[-5, -4], [-3, -4], [-4, -3], [-3, -3], [-4, -2]], [[3, 3], [4, 4], [5, 4], [3, 5], [4, 5]]];

/// Its first input has heading 0. A switch has none, and its output has that heading.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tile {
    #[serde(deserialize_with = "role")]
    pub role: Role,
    pub inputs: Vec<Heading>,
    pub outputs: Vec<Heading>,
    /// For each output, the least and most generations that a change at an input takes to get there.
    pub delays: Vec<[u64; 2]>,
    /// For each input and then each output, the way that its gliders fly inside the tile.
    pub paths: Vec<Vec<[i64; 2]>>,
    /// Where the deciding collision is.
    pub place: [i64; 2],
    corner: [i64; 2],
    /// While no gliders come. A switch has not yet fired.
    cells: String,
}

fn role<'de, D: Deserializer<'de>>(name: D) -> Result<Role, D::Error> {
    String::deserialize(name).map(|name| Role::named(&name))
}

/// The first is the straight wire, which is empty.
pub static TILES: LazyLock<Vec<Tile>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct TileFile {
        tile: Vec<Tile>,
    }
    let file: TileFile =
        toml::from_str(include_str!("../../assets/machine/tiles.toml")).expect("the tiles are well formed");
    let straight = Tile {
        role: Role::Wire,
        inputs: vec![0],
        outputs: vec![0],
        delays: vec![[PASSAGE; 2]],
        paths: vec![vec![[-RADIUS / 2; 2], [RADIUS / 2; 2]]; 2],
        place: [0; 2],
        corner: [0; 2],
        cells: "!".to_owned(),
    };
    [straight].into_iter().chain(file.tile).collect()
});

/// Clockwise around the origin.
pub fn turned(point: impl Into<Point>, quarters: Heading) -> Point {
    (0..quarters % 4).fold(point.into(), |point, _| point.perp())
}

/// The square around the port that `heading` leaves by. It has cells just while gliders fly there.
pub fn probe(heading: Heading) -> Region {
    Region::of_cell(turned([RADIUS / 2; 2], heading)).grown(Point::splat(PROBE_REACH))
}

/// The glider of a wire that is so many beats past the one nearest to the tile's middle.
pub fn glider(heading: Heading, beats: i64) -> impl Iterator<Item = (Point, u8)> {
    let cells = GLIDERS[heading % 2].into_iter();
    cells.map(move |cell| (turned(Point::from(cell) + beats * SPACING, heading), 1))
}

pub fn is_inside(cell: Point) -> bool {
    cell.abs().element_sum() < RADIUS
}

/// A tile, turned clockwise by so many quarters.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Turned {
    pub number: usize,
    pub quarters: Heading,
}

impl Turned {
    /// The tile with these ports, of which the router asks only for those that exist. A gate's first input is the
    /// one that has the output's heading.
    pub fn with(role: Role, inputs: &[Heading], outputs: &[Heading]) -> Self {
        let all = (0..4 * TILES.len()).map(|it| Self { number: it / 4, quarters: it % 4 });
        let mut fitting = all.filter(|it| {
            let are_same = |own: &[Heading], wanted: &[Heading]| {
                own.len() == wanted.len() && own.iter().all(|own| wanted.contains(&it.heading(*own)))
            };
            it.tile().role == role
                && are_same(&it.tile().inputs, inputs)
                && are_same(&it.tile().outputs, outputs)
        });
        fitting.next().expect("there is a tile for every stance")
    }

    pub fn tile(self) -> &'static Tile {
        &TILES[self.number]
    }

    pub fn heading(self, own: Heading) -> Heading {
        (own + self.quarters) % 4
    }

    /// The place of a port among the tile's inputs or outputs.
    pub fn port(self, ports: &[Heading], heading: Heading) -> usize {
        ports.iter().position(|&own| self.heading(own) == heading).expect("the tile was chosen by its ports")
    }

    /// The cells at the start of a beat, while gliders keep coming with the headings whose bits are set.
    pub fn cells(self, fed: u8) -> Vec<Point> {
        let tile = self.tile();
        let stored = read_bare(&tile.cells, Rule::LIFE, usize::MAX).expect("the tiles are well formed");
        let stored = stored.moved(tile.corner.into());
        let stored =
            Cells::from_iter(stored.iter().map(|(cell, state)| (turned(cell, self.quarters), state)));
        let mut cells = after(&stored, self.quarters as u64 % 2 * PERIOD / 2);
        if fed != 0 {
            // The first glider starts outside, and what is to be eaten may fly on after the outputs have changed.
            let slowest = tile.delays.iter().map(|[_, most]| *most).max().unwrap_or(0);
            let beats = ((slowest + PASSAGE) / PERIOD) as i64;
            let streams = (0..4).filter(|heading| fed >> heading & 1 == 1);
            let gliders =
                streams.flat_map(|heading| (-beats - 4..-3).flat_map(move |beat| glider(heading, beat)));
            cells = after(&cells.joined(&gliders.collect()), beats as u64 * PERIOD);
        }
        cells.iter().map(|(cell, _)| cell).filter(|&cell| is_inside(cell)).collect()
    }
}

fn after(cells: &Cells, generations: u64) -> Cells {
    let run = || {
        let mut engine = VectorEngine::without_ages(Grid::PLANE, Rule::LIFE)?;
        engine.load(cells)?;
        engine.advance(generations)?;
        engine.cells()
    };
    run().expect("a tile is small enough for any engine")
}
