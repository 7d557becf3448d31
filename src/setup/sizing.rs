//! The one place that chooses a field's size where nobody gave one.

use glam::DVec2;

use super::error::SetupError;
use super::{Choices, Topology};
use crate::life::{Edge, Grid, Neighbourhood, Point, Region, Rule, Size, Soup, Twist};

/// The side of a soup that names no size and is not made for a screen.
const SOUP_SIDE: u32 = 256;
/// Between a pattern and an edge that was asked for without a size, there is half its size, within these bounds.
const MARGIN_CELLS: (i64, i64) = (32, 2048);
/// The first field's shorter side, and the bounds of its longer one.
const SHORT_CELLS: u32 = 90;
const LONG_CELLS: (f64, f64) = (108.0, 216.0);

/// What a field is made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Room {
    Headless,
    /// It should be pleasant to watch, and at least this large.
    Screen(Size),
}

impl Room {
    pub const SCREEN: Self = Self::Screen(Size::new(160, 90));
    pub const UPRIGHT_SCREEN: Self = Self::Screen(Size::new(90, 160));

    pub fn screen(is_upright: bool) -> Self {
        if is_upright { Self::UPRIGHT_SCREEN } else { Self::SCREEN }
    }

    pub fn least_size(self) -> Option<Size> {
        if let Self::Screen(size) = self { Some(size) } else { None }
    }

    /// A soup's size where nobody has chosen one.
    pub fn soup_size(self) -> Size {
        self.least_size().unwrap_or(Size::square(SOUP_SIDE))
    }
}

/// The edge that was chosen, or else the file's. A field that has only a size is a torus.
fn edge(choices: Choices, stated: Option<Grid>) -> Edge {
    choices.topology.and_then(Topology::edge).or(stated.map(Grid::edge)).unwrap_or_default()
}

/// The field, and the size of the soup on it. A soup has ends unless it is asked to have none.
pub fn for_soup(choices: Choices, stated: Option<Grid>, soup: Soup, room: Room) -> (Grid, Size) {
    let sides = choices.sides.or(stated.map(Grid::sides));
    let ([width, height], mut usual) = (sides.unwrap_or_default(), room.soup_size());
    if soup.symmetry.needs_square() || edge(choices, stated) == Edge::Twisted(Twist::Sphere) {
        usual = Size::square(width.or(height).unwrap_or(usual.width.max(usual.height)));
    }
    let size = Size::new(width.unwrap_or(usual.width), height.unwrap_or(usual.height));
    let grid = match (choices.topology, sides) {
        (Some(Topology::Plane), _) => Grid::PLANE,
        (_, Some(sides)) => Grid::with_sides(sides, edge(choices, stated)),
        (_, None) => Grid::new(size, edge(choices, stated)),
    };
    (grid, size)
}

/// The field for a pattern in `frame`, and whether its size was chosen to suit that.
pub fn for_pattern(
    choices: Choices,
    stated: Option<Grid>,
    frame: Region,
    rule: Rule,
    room: Room,
) -> Result<(Grid, bool), SetupError> {
    Ok(match (choices.topology, choices.sides.or(stated.map(Grid::sides))) {
        (Some(Topology::Plane), _) if choices.sides.is_some_and(|sides| sides != [None; 2]) => {
            return Err(SetupError::SizeOfThePlane);
        }
        (Some(Topology::Plane), _) | (None, None) => (Grid::PLANE, false),
        (_, Some(sides)) => (Grid::with_sides(sides, edge(choices, stated)), false),
        (Some(_), None) => {
            (Grid::new(room_around(frame, rule, room), edge(choices, stated)).squared_for_sphere(), true)
        }
    })
}

/// A size that leaves a pattern room on every side.
pub fn room_around(frame: Region, rule: Rule, room: Room) -> Size {
    let margin = (frame.extent.max_element() / 2).clamp(MARGIN_CELLS.0, MARGIN_CELLS.1);
    let mut sides = (frame.extent + 2 * margin).max(room.least_size().unwrap_or_default().as_point());
    // Triangles need even sides to wrap, and a cell to spare so that they can point the right way.
    if rule.neighbourhood == Neighbourhood::Triangular {
        sides = (sides + 3) & !1;
    }
    Region { corner: Point::ZERO, extent: sides.min(Point::splat((u32::MAX - 1).into())) }.size()
}

/// What a screen shows at first of an unbounded field with a pattern in `frame`.
pub fn view_of(frame: Region, grid: Grid, least: Size) -> Region {
    let margin = Point::splat(frame.extent.max_element() / 10);
    grid.across(frame.grown(margin).union(Region::centred(least).moved(frame.middle())))
}

/// The field that the program opens with, in the shape of the window, and the Gosper gun's corner on it.
///
/// It has walls, since on a torus the gun's own gliders would wreck it. They always fly equally far to the
/// wall, where they leave nothing that grows.
pub fn first_field(window: DVec2) -> (Grid, Point) {
    let long = f64::from(SHORT_CELLS) * window.max_element() / window.min_element();
    let long = (long.clamp(LONG_CELLS.0, LONG_CELLS.1) / 2.0).round() as u32 * 2;
    if window.x >= window.y {
        (Grid::new(Size::new(long, SHORT_CELLS), Edge::Wall), Point::new(-46, -31))
    } else {
        (Grid::new(Size::new(SHORT_CELLS, long), Edge::Wall), Point::new(-35, -40))
    }
}
