//! The examples that the explainer and the handout share. The engine works out every outcome.

use super::{Entry, find_any};
use crate::life::{
    Blend, Cell, Edge, Engine, Fate, Grid, Pattern, Point, Reference, Region, Rule, Size, Verdict,
};
use crate::text::Language;

/// The pattern or rule of the library that a lesson speaks of.
pub fn entry(id: &str) -> &'static Entry {
    find_any(id).expect("lessons name entries of the library")
}

/// A small field under Conway's rule, in main memory. As in a pattern, its cells are counted from the top-left one.
#[derive(Clone)]
pub struct Specimen(Reference);

/// Such a field is small and far from the counter's limit, which leaves an engine no way to fail.
const SMALL_FIELD: &str = "a small field on the CPU does not fail";

impl Specimen {
    /// `pattern` in the middle of a field.
    pub fn new(pattern: &Pattern, size: Size, edge: Edge) -> Self {
        let grid = Grid::new(size, edge);
        Self::placed(pattern, Region::centred(pattern.size()).corner - grid.anchor(), grid, Rule::LIFE)
    }

    fn placed(pattern: &Pattern, corner: Point, grid: Grid, rule: Rule) -> Self {
        let mut engine = Reference::new(grid, rule).expect(SMALL_FIELD);
        engine.stamp(pattern, grid.anchor() + corner, Blend::Over).expect(SMALL_FIELD);
        Self(engine)
    }

    /// A field of exactly this picture, with walls.
    pub fn from_picture(picture: &str) -> Self {
        let pattern = Pattern::from_picture(picture);
        Self::new(&pattern, pattern.size(), Edge::Wall)
    }

    /// A torus of exactly this pattern, whose states 1 and 2 are the colours of a duel.
    pub fn two_coloured(pattern: &Pattern) -> Self {
        Self::placed(pattern, Point::ZERO, Grid::new(pattern.size(), Edge::Torus), Rule::IMMIGRATION)
    }

    /// A pattern of the library in the middle of a torus.
    pub fn of(id: &str, size: Size) -> Self {
        Self::new(&entry(id).pattern(), size, Edge::Torus)
    }

    /// A pattern of the library next to the top-left corner of a field with walls.
    pub fn cornered(id: &str, size: Size) -> Self {
        Self::placed(&entry(id).pattern(), Point::ONE, Grid::new(size, Edge::Wall), Rule::LIFE)
    }

    pub fn region(&self) -> Region {
        Region { corner: Point::ZERO, ..self.0.grid().region() }
    }

    pub fn rule(&self) -> Rule {
        self.0.rule()
    }

    pub fn cell(&self, cell: Point) -> Cell {
        self.0.cell(self.0.grid().anchor().saturating_add(cell))
    }

    pub fn is_alive(&self, cell: Point) -> bool {
        self.cell(cell).alive
    }

    pub fn cells(&mut self) -> Pattern {
        self.0.read(self.0.grid().region()).expect(SMALL_FIELD)
    }

    pub fn fate(&mut self, cell: Point) -> Fate {
        let anchor = self.0.grid().anchor();
        let mut fate = Fate::of(&mut self.0, anchor + cell).expect(SMALL_FIELD);
        let places = fate.neighbours.iter_mut().filter_map(|neighbour| neighbour.cell.as_mut());
        places.chain([&mut fate.cell]).for_each(|place| *place -= anchor);
        fate
    }

    pub fn toggle(&mut self, cell: Point) {
        self.set(cell, !self.is_alive(cell));
    }

    fn set(&mut self, cell: Point, alive: bool) {
        let blend = if alive { Blend::Over } else { Blend::Erase };
        self.0.stamp(&Pattern::from_picture("O"), self.0.grid().anchor() + cell, blend).expect(SMALL_FIELD);
    }

    pub fn advance(&mut self, generations: u64) {
        self.0.advance(generations).expect(SMALL_FIELD);
    }

    pub fn after(&self, generations: u64) -> Self {
        let mut later = self.clone();
        later.advance(generations);
        later
    }

    /// The beginner's mistake: each cell changes in reading order, and the next already sees that.
    pub fn advance_cell_by_cell(&mut self) {
        for cell in self.region().points() {
            let lives = self.fate(cell).next_state != 0;
            self.set(cell, lives);
        }
    }
}

/// One of Conway's four rules at work on the middle cell of nine.
pub struct Example {
    pub verdict: Verdict,
    pub before: Specimen,
    /// Only the middle cell has changed: the others depend on cells that are not in the picture.
    pub after: Specimen,
}

impl Example {
    pub const MIDDLE: Point = Point::ONE;

    /// Loneliness, survival, crowding and birth.
    pub fn four_rules() -> [Self; 4] {
        let pictures = ["..O/.O./...", "O../.OO/...", "O.O/.OO/.O.", ".O./..O/O.."];
        pictures.map(|picture| Self::of(Specimen::from_picture(picture)))
    }

    pub fn of(mut before: Specimen) -> Self {
        let (fate, mut after) = (before.fate(Self::MIDDLE), before.clone());
        after.set(Self::MIDDLE, fate.next_state != 0);
        Self { verdict: fate.verdict, before, after }
    }

    /// The rule in a sentence.
    pub fn rule(&self, lang: Language) -> String {
        lang.text(match self.verdict {
            Verdict::Loneliness => "lesson-rule-loneliness",
            Verdict::Survival => "lesson-rule-survival",
            Verdict::Crowding => "lesson-rule-crowding",
            _ => "lesson-rule-birth",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_examples_show_the_four_rules() {
        let lives = |specimen: Specimen| specimen.is_alive(Example::MIDDLE);
        let shown = Example::four_rules().map(|it| (it.verdict, lives(it.before), lives(it.after)));
        let expected = [
            (Verdict::Loneliness, true, false),
            (Verdict::Survival, true, true),
            (Verdict::Crowding, true, false),
            (Verdict::Birth, false, true),
        ];
        assert_eq!(shown, expected);
    }

    #[test]
    fn cell_by_cell_a_blinker_goes_wrong() {
        let mut blinker = Specimen::of("blinker", Size::square(5));
        assert_eq!(blinker.after(1).cells().trimmed(), Pattern::from_picture("O/O/O"));
        blinker.advance_cell_by_cell();
        assert_eq!(blinker.cells().trimmed(), Pattern::from_picture(".OO/O.O"));
    }
}
