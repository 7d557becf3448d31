//! What the user asked for in so many words.

use crate::life::{Edge, Grid, Rule, Soup, Twist};

/// The kinds of space that one can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topology {
    Torus,
    Wall,
    Plane,
    Twisted(Twist),
}

impl Topology {
    pub const ALL: [Self; 3] = [Self::Torus, Self::Wall, Self::Plane];

    /// One of each kind. The others come with a rule or a file.
    pub const TWISTED: [Self; 4] = [
        Self::Twisted(Twist::Klein { axis: 0, is_shifted: false }),
        Self::Twisted(Twist::CrossSurface),
        Self::Twisted(Twist::Sphere),
        Self::Twisted(Twist::Shifted { axis: 0, by: 1 }),
    ];

    pub fn every() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().chain(Self::TWISTED)
    }

    /// A field with one bounded side is named after that.
    pub fn of(grid: Grid) -> Self {
        match grid.edge() {
            _ if grid == Grid::PLANE => Self::Plane,
            Edge::Torus => Self::Torus,
            Edge::Wall => Self::Wall,
            Edge::Twisted(twist) => Self::Twisted(twist),
        }
    }

    /// As the command line, links and the exhibit's file spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Torus => "torus",
            Self::Wall => "wall",
            Self::Plane => "plane",
            Self::Twisted(Twist::Klein { .. }) => "klein",
            Self::Twisted(Twist::CrossSurface) => "cross-surface",
            Self::Twisted(Twist::Sphere) => "sphere",
            Self::Twisted(Twist::Shifted { .. }) => "shifted-torus",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::every().find(|it| it.name().eq_ignore_ascii_case(name))
    }

    /// The plane has none.
    pub fn edge(self) -> Option<Edge> {
        match self {
            Self::Torus => Some(Edge::Torus),
            Self::Wall => Some(Edge::Wall),
            Self::Plane => None,
            Self::Twisted(twist) => Some(Edge::Twisted(twist)),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Choices {
    /// Width and height. A side that is `None` is unbounded.
    pub sides: Option<[Option<u32>; 2]>,
    pub topology: Option<Topology>,
    pub rule: Option<Rule>,
    /// Takes the place of the file's cells.
    pub soup: Option<Soup>,
}
