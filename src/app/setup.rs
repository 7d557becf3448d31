//! Turns what the user asked for, what a file says and the defaults into a field.
//!
//! A choice beats the file, and the file beats the default.

use std::hash::{BuildHasher, RandomState};

use super::growth;
use crate::formats::{About, Document, FileGrid, Note};
use crate::library::{Display, Entry};
use crate::life::{
    Blend, Edge, Engine, EngineError, Family, Grid, Neighbourhood, Pattern, Point, Rule, Size, Soup,
    Symmetry, SymmetryError,
};
use crate::sim::{Origin, Simulation};
use crate::text::{Describe, Language, tr};

/// The widest margin that stands in for the unbounded plane.
const MAX_MARGIN: u64 = 2048;
/// The side of a soup in a headless run that names no size.
const SOUP_SIDE: u32 = 256;

/// What the user asked for in so many words.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Choices {
    /// Width and height. A side that is `None` is left to the [`Room`].
    pub sides: Option<[Option<u32>; 2]>,
    pub edge: Option<Edge>,
    pub rule: Option<Rule>,
    /// Takes the place of the file's cells.
    pub soup: Option<Soup>,
}

/// How to choose a side that nobody gave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Room {
    /// Wide enough that this many generations pass as on the unbounded plane, as far as that goes.
    Plane { generations: u64 },
    /// Pleasant to watch, and at least this large.
    Screen(Size),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Pattern { pattern: Pattern, corner: Point },
    Soup(Soup),
}

/// A field that is ready to be put on an engine.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub grid: Grid,
    pub rule: Rule,
    pub generation: u64,
    pub content: Content,
    pub name: Option<String>,
    pub about: About,
    /// The part around the centre to show at first, if not the whole field.
    pub view: Option<Size>,
    /// Set if the cells are a pattern of the library.
    pub entry: Option<&'static Entry>,
    pub notes: Vec<Note>,
    pub plane: Plane,
}

/// How a field stands in for the unbounded plane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Plane {
    /// Whether the width, and whether the height, only stands in for an unbounded side.
    is_unbounded: [bool; 2],
    /// For this many generations no cell can reach such a side.
    exact_generations: u64,
    offset: Point,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("a pattern of {pattern} does not fit on a field of {field}")]
    DoesNotFit { pattern: Size, field: Size },
    #[error(transparent)]
    Engine(#[from] EngineError),
    #[error(transparent)]
    Symmetry(#[from] SymmetryError),
}

impl Describe for SetupError {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::DoesNotFit { pattern, field } => {
                tr!(lang, "files-does-not-fit", pattern = pattern, field = field)
            }
            Self::Engine(error) => error.describe(lang),
            Self::Symmetry(error) => error.describe(lang),
        }
    }
}

impl Setup {
    /// The smallest field that the window chooses by itself.
    pub const SCREEN: Room = Room::Screen(Size::new(160, 90));
    pub const UPRIGHT_SCREEN: Room = Room::Screen(Size::new(90, 160));

    pub fn new(grid: Grid, rule: Rule, content: Content) -> Self {
        let (name, about, view, entry, notes, plane) = Default::default();
        Self { grid, rule, generation: 0, content, name, about, view, entry, notes, plane }
    }

    /// For a soup or an empty field, pass the default document.
    pub fn resolve(choices: Choices, mut document: Document, room: Room) -> Result<Self, SetupError> {
        let rule = choices.rule.or(document.rule).unwrap_or_default();
        let edge = choices.edge.or(document.grid.map(|grid| grid.edge)).unwrap_or_default();
        let sides = choices.sides.or(document.grid.map(|grid| grid.sides)).unwrap_or_default();
        if let Some(soup) = choices.soup {
            let mut default = if let Room::Screen(size) = room { size } else { Size::square(SOUP_SIDE) };
            if soup.symmetry.needs_square() {
                default = Size::square(sides[0].or(sides[1]).unwrap_or(default.width.max(default.height)));
            }
            let size = Size::new(sides[0].unwrap_or(default.width), sides[1].unwrap_or(default.height));
            let grid = Grid::new(size, edge);
            EngineError::check(grid, rule)?;
            soup.symmetry.check(size, rule)?;
            return Ok(Self::new(grid, rule, Content::Soup(soup)));
        }

        if let Some(pattern) =
            within_family(&document.pattern, document.rule.unwrap_or(rule).family, rule.family)
        {
            document.pattern = pattern;
            document.notes.push(Note::StatesDropped);
        }
        let extent = document.pattern.size();
        let (free, exact_generations) = room.around(extent, rule);
        let size = Size::new(sides[0].unwrap_or(free.width), sides[1].unwrap_or(free.height));
        let is_open = matches!(room, Room::Screen(_)) && sides == [None, None] && choices.edge.is_none();
        let view = (is_open && growth::spreads(&document.pattern, rule)).then_some(size);
        let grid = view.map_or(Grid::new(size, edge), growth::room_around);
        let size = grid.size;
        EngineError::check(grid, rule)?;
        if !extent.fits_in(size) {
            return Err(SetupError::DoesNotFit { pattern: extent, field: size });
        }
        let is_free = sides.map(|side| side.is_none());
        let (corner, offset) = place(&mut document, grid, rule, is_free);
        let plane = match room {
            Room::Plane { .. } => Plane { is_unbounded: is_free, exact_generations, offset },
            Room::Screen(_) => Plane::default(),
        };
        let Document { pattern, name, about, generation, notes, .. } = document;
        Ok(Self {
            generation,
            name,
            about,
            view,
            notes,
            plane,
            ..Self::new(grid, rule, Content::Pattern { pattern, corner })
        })
    }

    /// A pattern of the library. On a screen it brings its own field, unless another is chosen.
    pub fn of_entry(choices: Choices, entry: &'static Entry, room: Room) -> Result<Self, SetupError> {
        let Display { grid, pattern, .. } = entry.display(room == Self::UPRIGHT_SCREEN);
        let brings_grid = matches!(room, Room::Screen(_)) || pattern.size() == grid.size;
        let grid = brings_grid.then(|| grid.into());
        let document = Document { grid, ..Document::of_pattern(pattern, entry.rule) };
        Ok(Self { entry: Some(entry), ..Self::resolve(choices, document, room)? })
    }

    /// Replaces the engine's field. If the engine refuses the size, its old field stays.
    pub fn apply(&self, engine: &mut dyn Engine) -> Result<(), EngineError> {
        engine.reset(self.grid, self.rule)?;
        self.populate(engine)
    }

    /// Like [`Setup::apply`], for an engine that is empty and already has this grid and rule.
    pub fn populate(&self, engine: &mut dyn Engine) -> Result<(), EngineError> {
        engine.set_generation(self.generation);
        match &self.content {
            Content::Pattern { pattern, corner } => engine.stamp(pattern, *corner, Blend::Over),
            Content::Soup(soup) => engine.fill(*soup),
        }
    }

    /// Frees the pattern, which may be as large as the field, once it is on an engine.
    pub fn forget_cells(&mut self) {
        if let Content::Pattern { pattern, .. } = &mut self.content {
            *pattern = Pattern::default();
        }
    }

    pub fn origin(&self) -> Origin {
        match (&self.content, self.entry, &self.name) {
            (&Content::Soup(soup), ..) => Origin::Soup(soup, self.grid.size),
            (_, Some(entry), _) => Origin::Library(entry),
            (.., None) if self.about == About::default() => Origin::Drawing,
            (.., name) => Origin::File(name.clone().unwrap_or_default(), self.about.clone()),
        }
    }

    /// The command line that makes the field's soup, if it began as one that the present rule and edge allow.
    pub fn recipe(sim: &Simulation) -> Option<String> {
        let &Origin::Soup(soup, size) = sim.origin() else { return None };
        EngineError::check(Grid { size, ..sim.grid() }, sim.rule()).ok()?;
        soup.symmetry.check(size, sim.rule()).ok()?;
        let mut line = format!("vivarium --size {size} --random {} --seed {}", soup.density, soup.seed);
        if soup.symmetry != Symmetry::C1 {
            line += &format!(" --symmetry {}", soup.symmetry);
        }
        if sim.grid().edge == Edge::Wall {
            line += " --edge wall";
        }
        if sim.rule() != Rule::LIFE {
            line += &format!(" --rule {}", sim.rule());
        }
        Some(line)
    }

    /// A seed that nobody chose. It is short enough to type again.
    pub fn fresh_seed() -> u64 {
        // In a browser the hasher is the same at every start.
        RandomState::new().hash_one(crate::platform::SystemTime::now()) % 1_000_000_000
    }
}

impl Plane {
    pub fn is_used(self) -> bool {
        self.is_unbounded.contains(&true)
    }

    pub fn exact_generations(self) -> u64 {
        self.exact_generations
    }

    /// The sides beyond which there is still nothing but empty space after this many generations.
    pub fn open_sides(self, generations: u64) -> [bool; 2] {
        self.is_unbounded.map(|is_unbounded| is_unbounded && generations <= self.exact_generations)
    }

    /// Where the field's centre lies on the plane.
    pub fn offset(self) -> Point {
        self.offset
    }

    /// Turns the document of a whole field into that of the plane which the field stood in for.
    pub fn restore(self, document: &mut Document) {
        document.position = document.position.map(|position| position + self.offset);
        let grid = document.grid.map(|grid| FileGrid {
            sides: [0, 1].map(|axis| grid.sides[axis].filter(|_| !self.is_unbounded[axis])),
            ..grid
        });
        document.grid = grid.filter(|grid| grid.sides != [None, None]);
    }
}

impl Room {
    /// The field for a pattern, and for how many generations nothing can reach its edge.
    fn around(self, extent: Size, rule: Rule) -> (Size, u64) {
        let reach = u64::from(rule.neighbourhood.reach());
        let (margins, least) = match self {
            Self::Plane { generations } => (
                [reach, 1].map(|reach| generations.saturating_add(1).saturating_mul(reach).min(MAX_MARGIN)),
                Size::default(),
            ),
            Self::Screen(least) => {
                ([u64::from(extent.width.max(extent.height) / 2).clamp(32, MAX_MARGIN); 2], least)
            }
        };
        let side = |cells: u32, margin: u64, least: u32| {
            let side = (cells + 2 * margin as u32).max(least);
            // Triangles need even sides to wrap, and a cell to spare so that they can point the right way.
            if rule.neighbourhood == Neighbourhood::Triangular {
                (side + 2).next_multiple_of(2)
            } else {
                side
            }
        };
        let size = Size::new(
            side(extent.width, margins[0], least.width),
            side(extent.height, margins[1], least.height),
        );
        (size, margins[0] / reach)
    }
}

/// The pattern's corner on the field, and where the field's centre then lies on the plane.
fn place(document: &mut Document, grid: Grid, rule: Rule, is_free: [bool; 2]) -> (Point, Point) {
    let is_free = glam::BVec2::from(is_free);
    let centred = grid.centred(document.pattern.size());
    let slack = grid.size.as_point() - document.pattern.size().as_point();
    let fits = |corner: &Point| corner.cmpge(Point::ZERO).all() && corner.cmple(slack).all();
    let stated = document.position.map(|position| Point::select(is_free, centred, position + grid.origin()));
    if stated.is_some_and(|corner| !fits(&corner)) {
        document.notes.push(Note::Centred);
    }
    let mut corner = stated.filter(fits).unwrap_or(centred);
    let is_triangular = rule.neighbourhood == Neighbourhood::Triangular;
    let points_up = document.position.is_none_or(|position| position.element_sum() & 1 == 0);
    if is_triangular && grid.points_up(corner) != points_up {
        let steps = if is_free.y {
            [Point::Y, Point::X, -Point::X, -Point::Y]
        } else {
            [Point::X, -Point::X, Point::Y, -Point::Y]
        };
        corner = steps.map(|step| corner + step).into_iter().find(fits).unwrap_or(corner);
    }
    let moved = document.position.map_or(Point::ZERO, |position| position - (corner - grid.origin()));
    let mut offset = Point::select(is_free, moved, Point::ZERO);
    if is_triangular && offset.element_sum() & 1 == 1 {
        offset[usize::from(is_free.y)] += 1;
    }
    (corner, offset)
}

/// The pattern with only the states that both families mean alike, if it has others.
pub(super) fn within_family(pattern: &Pattern, from: Family, to: Family) -> Option<Pattern> {
    let translate = |state: u8| match (from, to) {
        (Family::Generations(_), Family::Generations(states)) if state < states => state,
        (Family::TwoColour, _) => 1,
        _ => u8::from(state == 1),
    };
    if from == to
        || from == Family::TwoState
        || pattern.cells().all(|(_, _, state)| translate(state) == state)
    {
        return None;
    }
    let mut kept = Pattern::new(pattern.size());
    pattern.cells().for_each(|(x, y, state)| kept.set(x, y, translate(state)));
    Some(kept)
}
