//! Why one cell will live or die.

use super::{Cell, Engine, Family, Grid, Pattern, Point, Region, Result, Rule, Size, points_up};

/// The part of a rule that decides a cell's next generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Birth,
    Survival,
    /// Fewer neighbours than any survivor has.
    Loneliness,
    /// More neighbours than any survivor has.
    Crowding,
    /// Death by a count between those of survivors, by the neighbours' places, or since no cell survives.
    Death,
    StaysEmpty,
    /// A dying cell of a Generations rule, on which neighbours have no effect.
    Fading,
}

/// One of the places that a cell looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neighbour {
    /// From the cell to this place.
    pub offset: Point,
    /// The cell of the field that stands there, or `None` beyond a wall.
    pub cell: Option<Point>,
    pub state: u8,
    /// Whether the rule takes it for alive. See [`Rule::is_stored_inverted`].
    pub counts: bool,
}

/// A cell, its neighbours and what follows from them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fate {
    pub cell: Point,
    pub state: u8,
    pub neighbours: Vec<Neighbour>,
    pub verdict: Verdict,
    /// Whether equally many neighbours in other places could give another verdict.
    pub places_matter: bool,
    /// The state one generation on.
    pub next_state: u8,
}

/// Works out a cell's fate from a few small regions around it, so that the field need not be read whole.
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    grid: Grid,
    rule: Rule,
    generation: u64,
    cell: Point,
}

impl Lens {
    /// From the middle of a window to its corner.
    const REACH: Point = Point::new(2, 1);

    pub fn new(grid: Grid, rule: Rule, generation: u64, cell: Point) -> Self {
        Self { grid, rule, generation, cell }
    }

    /// The regions to read: one for each side of a torus's seams.
    pub fn windows(self) -> Vec<Region> {
        let mut windows = Vec::new();
        let offsets = Region::between(-Self::REACH, Self::REACH + 1).points();
        for window in offsets.filter_map(|offset| self.window_for(offset)) {
            if !windows.contains(&window) {
                windows.push(window);
            }
        }
        windows
    }

    /// The window that has the neighbour at `offset` in its proper place, or `None` beyond a wall.
    fn window_for(self, offset: Point) -> Option<Region> {
        Some(Region::new(self.grid.resolve(self.cell + offset)? - offset - Self::REACH, Size::new(5, 3)))
    }

    fn surroundings(self, cells: &[Pattern]) -> (u8, Vec<Neighbour>) {
        let (Self { grid, rule, generation, cell }, windows) = (self, self.windows());
        let state_at = |offset: Point| {
            let index = windows.iter().position(|&window| Some(window) == self.window_for(offset));
            let place = Self::REACH + offset;
            index.map_or(0, |index| cells[index].get(place.x as u32, place.y as u32))
        };
        let neighbours = rule.neighbourhood.offsets(points_up(cell)).iter().map(|&offset| {
            let (offset, state) = (Point::from(offset), state_at(offset.into()));
            let counts = Cell::from_state(state, rule.family).alive != rule.is_stored_inverted(generation);
            Neighbour { offset, cell: grid.resolve(cell + offset), state, counts }
        });
        (state_at(Point::ZERO), neighbours.collect())
    }

    /// The answer, given the cells of the [windows](Lens::windows).
    pub fn fate(self, cells: &[Pattern]) -> Fate {
        let (Self { rule, generation, cell, .. }, (state, neighbours)) = (self, self.surroundings(cells));
        let mask = |wanted: &dyn Fn(&Neighbour) -> bool| {
            neighbours.iter().rfold(0u16, |mask, neighbour| mask << 1 | u16::from(wanted(neighbour)))
        };
        let stored = Cell::from_state(state, rule.family);
        let stored_neighbours = mask(&|neighbour| Cell::from_state(neighbour.state, rule.family).alive);
        let mostly_second = rule.family == Family::TwoColour && mask(&|n| n.state == 2).count_ones() >= 2;
        let lives = rule.lives(stored.alive, stored_neighbours, generation);
        let next = stored.next(lives, 1 + u8::from(mostly_second), rule.family);

        let alive = stored.alive != rule.is_stored_inverted(generation);
        let counted = mask(&|neighbour| neighbour.counts);
        let is_fading = state != 0 && !stored.alive;
        let condition = if alive { rule.survival } else { rule.birth };
        let mut alike = rule.masks().filter(|other| other.count_ones() == counted.count_ones());
        Fate {
            cell,
            state,
            verdict: if is_fading { Verdict::Fading } else { verdict(rule, alive, counted) },
            places_matter: !is_fading
                && alike.any(|other| condition.holds(other) != condition.holds(counted)),
            next_state: next.state(rule.family),
            neighbours,
        }
    }
}

impl Fate {
    /// Reads the surroundings of `cell`, which must lie in the field.
    pub fn of(engine: &mut impl Engine, cell: Point) -> Result<Self> {
        let lens = Lens::new(engine.grid(), engine.rule(), engine.generation(), cell);
        let cells: Result<Vec<_>, _> = lens.windows().into_iter().map(|window| engine.read(window)).collect();
        Ok(lens.fate(&cells?))
    }

    /// How many neighbours the rule takes for alive.
    pub fn count(&self) -> usize {
        self.neighbours.iter().filter(|neighbour| neighbour.counts).count()
    }
}

fn verdict(rule: Rule, alive: bool, neighbours: u16) -> Verdict {
    if !alive {
        return if rule.birth.holds(neighbours) { Verdict::Birth } else { Verdict::StaysEmpty };
    }
    let (count, survivable) = (neighbours.count_ones(), rule.counts(rule.survival));
    match (survivable.first(), survivable.last()) {
        _ if rule.survival.holds(neighbours) => Verdict::Survival,
        (Some(&least), _) if count < least => Verdict::Loneliness,
        (_, Some(&most)) if count > most => Verdict::Crowding,
        _ => Verdict::Death,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::life::{Blend, Edge, Reference, Soup};

    fn fate(rule: &str, picture: &str) -> Fate {
        let mut engine =
            Reference::new(Grid::new(Size::square(3), Edge::Wall), rule.parse().unwrap()).unwrap();
        engine.stamp(&Pattern::from_picture(picture), Point::NEG_ONE, Blend::Over).unwrap();
        Fate::of(&mut engine, Point::ZERO).unwrap()
    }

    #[test]
    fn verdicts_name_the_reason() {
        for (rule, picture, count, verdict, places_matter) in [
            ("B3/S23", "O/.O", 1, Verdict::Loneliness, false),
            ("B3/S23", "OO/.O", 2, Verdict::Survival, false),
            ("B3/S23", "OOO/OO", 4, Verdict::Crowding, false),
            ("B3/S23", "OOO", 3, Verdict::Birth, false),
            ("B3/S23", "OO", 2, Verdict::StaysEmpty, false),
            ("B3/S13", "OO/.O", 2, Verdict::Death, false),
            ("B2/S", "OO/.O", 2, Verdict::Death, false),
            ("B2-a/S12", "OO", 2, Verdict::StaysEmpty, true),
            ("B2-a/S12", "O.O", 2, Verdict::Birth, true),
            ("B2/S34H", "OOO", 2, Verdict::Birth, false),
            ("B1/SV", "OOO", 1, Verdict::Birth, false),
            ("/2/3", "OO2/.2", 2, Verdict::Fading, false),
            ("Immigration", "122", 3, Verdict::Birth, false),
            ("B08/S8", "OOO/OOO/OOO", 0, Verdict::Birth, false),
        ] {
            let fate = fate(rule, picture);
            let found = (fate.count(), fate.verdict, fate.places_matter);
            assert_eq!(found, (count, verdict, places_matter), "{rule}");
        }
    }

    #[test]
    fn every_fate_comes_true_for_every_rule_lattice_and_edge() {
        let on_squares = ["B3/S23", "B026/S1", "B0123478/S01234678", "B13/S012V", "B2-a/S12", "345/2/4"];
        for rule in on_squares.into_iter().chain(["B2/S34H", "B4/S456L", "Immigration"]) {
            for size in [Size::new(2, 2), Size::new(4, 2), Size::new(10, 6)] {
                check_fates(rule.parse().unwrap(), Grid::new(size, Edge::Torus));
                check_fates(rule.parse().unwrap(), Grid::new(size, Edge::Wall));
            }
        }
    }

    fn check_fates(rule: Rule, grid: Grid) {
        let mut engine = Reference::new(grid, rule).unwrap();
        engine.fill(Soup::new(0.4, 7), grid.region().size()).unwrap();
        for generation in 1..=4 {
            let fates: Vec<Fate> =
                grid.region().points().map(|cell| Fate::of(&mut engine, cell).unwrap()).collect();
            engine.advance(1).unwrap();
            for fate in fates {
                let next = engine.cell(fate.cell);
                assert_eq!(fate.next_state, next.state(rule.family), "{rule} on {grid:?}: {fate:?}");
                let lives = matches!(fate.verdict, Verdict::Birth | Verdict::Survival);
                assert_eq!(lives, next.alive != rule.is_stored_inverted(generation), "{rule}: {fate:?}");
            }
        }
    }
}
