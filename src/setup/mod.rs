//! Turns what the user asked for, what a file says and the defaults into a field.
//!
//! A choice beats the file, and the file beats the default. A side that neither bounds is unbounded.

mod choices;
mod design;
mod error;
mod origin;
mod placing;
mod sizing;
#[cfg(test)]
mod tests;

use std::hash::{BuildHasher, RandomState};

pub use choices::{Choices, Topology};
pub use design::Design;
pub use error::SetupError;
pub use origin::Origin;
pub use placing::within_family;
pub use sizing::{Room, first_field, room_around};

use crate::formats::{About, Document, Note};
use crate::library::{Display, Entry, Group};
use crate::life::{Cells, Change, Edge, Engine, EngineError, Grid, Region, Rule, Size, Soup};

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Cells(Cells),
    /// Of this size, around the origin.
    Soup(Soup, Size),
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
    /// The part to show at first, if not all that there is to see.
    pub view: Option<Region>,
    /// Whether the camera should keep the pattern in view as it travels or grows.
    pub auto_fit: bool,
    /// Set if the cells are a pattern of the library.
    pub entry: Option<&'static Entry>,
    /// Set if the cells are a machine, in its own place and under its own rule.
    pub machine: Option<Design>,
    pub notes: Vec<Note>,
}

impl Setup {
    pub fn new(grid: Grid, rule: Rule, content: Content) -> Self {
        let (name, about, view, auto_fit, entry, machine, notes) = Default::default();
        Self { grid, rule, generation: 0, content, name, about, view, auto_fit, entry, machine, notes }
    }

    /// On the plane.
    pub fn of_machine(design: Design) -> Self {
        let setup = Self::new(Grid::PLANE, Rule::LIFE, Content::Cells(design.cells()));
        Self { entry: design.entry(), view: Some(design.view()), machine: Some(design), ..setup }
    }

    /// For a soup or an empty field, pass the default document.
    pub fn resolve(choices: Choices, document: Document, room: Room) -> Result<Self, SetupError> {
        let rule = choices.rule.or(document.rule).unwrap_or_default();
        let stated = document.grid.filter(|it| *it != Grid::PLANE);
        if let Some(soup) = choices.soup {
            let (grid, size) = sizing::for_soup(choices, stated, soup, room);
            EngineError::check(Grid::new(size, Edge::Wall), rule).and(EngineError::check(grid, rule))?;
            soup.symmetry.check(size, rule)?;
            return Ok(Self::new(grid, rule, Content::Soup(soup, size)));
        }

        let Document { mut cells, is_placed, name, about, generation, mut notes, .. } = document;
        let mut frame = cells.bounds();
        if let Some(kept) = within_family(&cells, document.rule.unwrap_or(rule).family, rule.family) {
            cells = kept;
            notes.push(Note::StatesDropped);
        }
        let (grid, is_made_to_fit) = sizing::for_pattern(choices, stated, frame, rule, room)?;
        EngineError::check(grid, rule)?;
        let is_placed = is_placed && !is_made_to_fit;
        let shift = placing::shift(frame, is_placed, grid, rule, &mut notes)?;
        frame = frame.moved(shift);
        let view =
            room.least_size().filter(|_| !grid.is_bounded()).map(|least| sizing::view_of(frame, grid, least));
        Ok(Self {
            generation,
            name,
            about,
            view,
            notes,
            ..Self::new(grid, rule, Content::Cells(cells.moved(shift)))
        })
    }

    /// A pattern of the library. The start of a rule brings its own field to a screen, and a random one everywhere.
    pub fn of_entry(choices: Choices, entry: &'static Entry, room: Room) -> Result<Self, SetupError> {
        let Display { grid, view, pattern } = entry.display(room == Room::UPRIGHT_SCREEN);
        let (is_on_screen, is_random) = (room.least_size().is_some(), Some(pattern.size()) == grid.size());
        let has_ends = choices.topology.is_some_and(|it| it != Topology::Plane);
        let brings_grid = is_random || is_on_screen && (entry.group == Group::Rule || has_ends);
        let mut document =
            Document { grid: brings_grid.then_some(grid), ..Document::of_pattern(&pattern, entry.rule) };
        if is_random && choices.sides.is_none() {
            (document.cells, document.is_placed) = (Cells::centred(&pattern), true);
        }
        let setup = Self::resolve(choices, document, room)?;
        let is_open = is_on_screen && !setup.grid.is_bounded();
        let view = view.or(grid.size().filter(|_| is_open)).filter(|_| is_open || setup.grid == grid);
        let travels =
            matches!(entry.group, Group::Spaceship | Group::Growth | Group::Hexagonal | Group::Triangular);
        let is_whole = |design: &Design| {
            setup.rule == entry.rule
                && setup.grid.region().encloses(design.bounds())
                && setup.content == Content::Cells(design.cells())
        };
        let machine = entry.machine.map(|kind| Design::Circuit(kind, kind.first_inputs())).filter(is_whole);
        let view = machine.as_ref().filter(|_| is_open).map(Design::view).or(view.map(Region::centred));
        Ok(Self { entry: Some(entry), view, machine, auto_fit: is_open && travels, ..setup })
    }

    /// The box around its cells.
    pub fn bounds(&self) -> Region {
        match &self.content {
            Content::Cells(cells) => cells.bounds(),
            Content::Soup(_, size) => Region::centred(*size),
        }
    }

    /// What makes the field on an engine that is polled.
    pub fn changes(&self) -> [Change<'_>; 2] {
        let cells = match self.content {
            Content::Cells(ref cells) => Change::Load(cells, Region::EVERYWHERE),
            Content::Soup(soup, size) => Change::Fill(soup, size),
        };
        [Change::Reset(self.grid, self.rule, self.generation), cells]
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
            Content::Cells(cells) => engine.load(cells),
            Content::Soup(soup, size) => engine.fill(*soup, *size),
        }
    }

    /// Frees the cells, which may be as many as the field's, once they are on an engine.
    pub fn forget_cells(&mut self) {
        if let Content::Cells(cells) = &mut self.content {
            *cells = Cells::default();
        }
    }

    pub fn origin(&self) -> Origin {
        if let Some(design) = &self.machine {
            return Origin::Machine(design.clone());
        }
        match (&self.content, self.entry, &self.name) {
            (&Content::Soup(soup, size), ..) => Origin::Soup(soup, size),
            (_, Some(entry), _) => Origin::Library(entry),
            (.., None) if self.about == About::default() => Origin::Drawing,
            (.., name) => Origin::File(name.clone().unwrap_or_default(), self.about.clone()),
        }
    }

    /// A seed that nobody chose. It is short enough to type again.
    pub fn fresh_seed() -> u64 {
        // In a browser the hasher is the same at every start.
        RandomState::new().hash_one(crate::platform::SystemTime::now()) % 1_000_000_000
    }
}
