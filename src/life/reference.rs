//! The reference engine. It is plain on purpose: it counts neighbours cell by cell and shares no trick
//! with the shader or the vector engine, so that it can check them.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use foldhash::fast::FixedState;

use super::{
    Blend, Cell, Cells, Checkpoint, Count, Engine, EngineError, Family, Grid, Pattern, Point, RangeShape,
    Region, Result, Rule, Size, Soup, needs_bytes, points_up,
};

/// Two generations at two bytes per cell make this 4 GiB.
const LARGEST: Size = Size::square(32768);
/// A set of this many cells takes about as much.
const MOST_LISTED_CELLS: usize = 1 << 25;

#[derive(Clone)]
enum Store {
    /// Every cell of a bounded field, in reading order.
    Rectangle(Region, Vec<Cell>),
    /// The cells of an unbounded one that have a state or a trail.
    Set(HashMap<Point, Cell, FixedState>),
}

impl Store {
    fn get(&self, point: Point) -> Cell {
        match self {
            Self::Rectangle(region, cells) => cells[region.index_of(point)],
            Self::Set(cells) => cells.get(&point).copied().unwrap_or_default(),
        }
    }

    fn set(&mut self, point: Point, cell: Cell) {
        match self {
            Self::Rectangle(region, cells) => cells[region.index_of(point)] = cell,
            Self::Set(cells) if cell == Cell::default() => _ = cells.remove(&point),
            Self::Set(cells) => _ = cells.insert(point, cell),
        }
    }

    fn emptied(&self) -> Self {
        match self {
            Self::Rectangle(region, cells) => Self::Rectangle(*region, vec![Cell::default(); cells.len()]),
            Self::Set(_) => Self::Set(HashMap::default()),
        }
    }

    /// The cells that have a state or a trail.
    fn used(&self) -> Box<dyn Iterator<Item = (Point, Cell)> + '_> {
        match self {
            Self::Rectangle(region, cells) => {
                Box::new(region.points().zip(cells.iter().copied()).filter(|it| it.1 != Cell::default()))
            }
            Self::Set(cells) => Box::new(cells.iter().map(|(&point, &cell)| (point, cell))),
        }
    }
}

#[derive(Clone)]
pub struct Reference {
    grid: Grid,
    rule: Rule,
    generation: u64,
    store: Store,
}

impl Reference {
    /// Changes rule and grid, and keeps the cells that the new grid has.
    #[cfg(test)]
    pub fn configure(&mut self, rule: Rule, grid: Grid) -> Result<()> {
        let mut next = Self { generation: self.generation, ..Self::new(grid, rule)? };
        for (point, cell) in self.store.used().filter(|(point, _)| grid.region().contains(*point)) {
            next.store.set(
                point,
                if rule.family == self.rule.family { cell } else { Cell { countdown: 0, ..cell } },
            );
        }
        *self = next;
        Ok(())
    }

    /// An empty field at generation 0.
    pub fn new(grid: Grid, rule: Rule) -> Result<Self> {
        EngineError::check(grid, rule)?;
        let Some(size) = grid.size() else {
            return Ok(Self { grid, rule, generation: 0, store: Store::Set(HashMap::default()) });
        };
        let mut cells = Vec::new();
        if size.cells() > LARGEST.cells() || cells.try_reserve_exact(size.cells() as usize).is_err() {
            return Err(EngineError::TooLarge { requested: size, largest: LARGEST });
        }
        cells.resize(size.cells() as usize, Cell::default());
        Ok(Self { grid, rule, generation: 0, store: Store::Rectangle(grid.region(), cells) })
    }

    /// The cell that `point` stands for. Beyond a wall it is empty.
    pub fn cell(&self, point: Point) -> Cell {
        self.grid.resolve(point).map_or(Cell::default(), |point| self.store.get(point))
    }

    /// The first cell of which `other` has another state or age, with both versions. It has this grid.
    pub fn first_difference(&self, other: &Checkpoint) -> Option<(Point, [Cell; 2])> {
        let mut theirs = self.store.emptied();
        other.aged_cells().for_each(|(point, cell)| theirs.set(point, cell));
        other
            .giant
            .iter()
            .for_each(|(point, state)| theirs.set(point, Cell::from_state(state, other.rule.family)));
        let family = self.rule.family;
        let kept =
            |cell: Cell| if family.is_wide() { Cell::from_state(cell.state(family), family) } else { cell };
        let versions = |(point, _)| (point, [kept(self.store.get(point)), theirs.get(point)]);
        let differing = self.store.used().chain(theirs.used()).map(versions).filter(|(_, [a, b])| a != b);
        differing.min_by_key(|(point, _)| (point.y, point.x))
    }

    fn states(&self) -> impl Iterator<Item = (Point, u8)> {
        let states = self.store.used().map(|(point, cell)| (point, cell.state(self.rule.family)));
        states.filter(|&(_, state)| state != 0)
    }

    fn next_cell(&self, point: Point) -> Cell {
        let family = self.rule.family;
        let (cell, near) = (self.cell(point), |offset: Point| self.cell(point + offset));
        if let Some(table) = self.rule.table() {
            let state = table.tree.next(self.generation, true, |offset| near(offset).state(family));
            let is_plain = family == Family::TwoState;
            return if is_plain { cell.next(state == 1, 1, family) } else { Cell::from_state(state, family) };
        } else if let Some(rule) = self.rule.range() {
            let range = i64::from(rule.range);
            let counts = |&offset: &Point| match rule.shape {
                _ if offset == Point::ZERO || !near(offset).alive => false,
                RangeShape::Square => true,
                RangeShape::Diamond => offset.abs().element_sum() <= range,
                RangeShape::Circle => 4 * offset.length_squared() < (2 * range + 1).pow(2),
            };
            let count =
                Region::of_cell(Point::ZERO).grown(self.rule.reach()).points().filter(counts).count() as u32;
            return cell.next(
                if cell.alive { rule.lets_survive(count) } else { rule.gives_birth(count) },
                1,
                family,
            );
        }
        let (mut neighbours, mut second_colour) = (0, 0);
        for (bit, &(dx, dy)) in self.rule.neighbourhood.offsets(points_up(point)).iter().enumerate() {
            let neighbour = self.cell(point + Point::new(dx, dy));
            if neighbour.alive {
                neighbours |= 1 << bit;
                second_colour += u8::from(neighbour.state(family) == 2);
            }
        }
        let newborn = if second_colour >= 2 { 2 } else { 1 };
        cell.next(self.rule.lives(cell.alive, neighbours, self.generation), newborn, family)
    }

    /// The places that can change: at least those beside a cell that is used.
    fn busy_places(&self) -> Box<dyn Iterator<Item = Point> + '_> {
        let reach = self.rule.reach();
        let Store::Rectangle(field, cells) = &self.store else {
            let around =
                self.store.used().flat_map(|(point, _)| Region::of_cell(point).grown(reach).points());
            let places: HashSet<_, FixedState> =
                around.filter_map(|point| self.grid.resolve(point)).collect();
            return Box::new(places.into_iter());
        };
        if needs_bytes(self.grid, self.rule) {
            return Box::new(field.points());
        }
        let is_used = |cell: &Cell| *cell != Cell::default();
        let spans: Vec<_> = (cells.chunks(field.extent.x as usize))
            .map(|row| Some((row.iter().position(is_used)? as i64, row.iter().rposition(is_used)? as i64)))
            .collect();
        Box::new((field.corner.y..field.end().y).flat_map(move |y| {
            let rows = (y - 1..=y + 1).filter_map(|y| self.grid.resolve(Point::new(0, y)));
            let near = rows.filter_map(|row| spans[(row.y - field.corner.y) as usize]);
            let columns = match near.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))) {
                None => 0..0,
                Some((first, last)) if first < reach.x || last + reach.x >= field.extent.x => {
                    0..field.extent.x
                }
                Some((first, last)) => first - reach.x..last + reach.x + 1,
            };
            columns.map(move |column| Point::new(field.corner.x + column, y))
        }))
    }

    fn step(&mut self) -> Result<()> {
        let mut next = self.store.emptied();
        self.busy_places().for_each(|point| next.set(point, self.next_cell(point)));
        if let Store::Set(cells) = &next {
            if cells.len() > MOST_LISTED_CELLS {
                return Err(EngineError::Outgrown { generation: self.generation });
            } else if !cells.keys().all(|&point| Region::EVERYWHERE.contains(point)) {
                return Err(EngineError::TooFar);
            }
        }
        (self.store, self.generation) = (next, self.generation + 1);
        Ok(())
    }

    /// Changes a cell of the field, unless it has that state.
    fn place(&mut self, point: Point, state: u8) {
        let (family, placed) = (self.rule.family, Cell::from_state(state, self.rule.family));
        if self.grid.region().contains(point) && self.store.get(point).state(family) != placed.state(family) {
            self.store.set(point, placed);
        }
    }
}

impl Engine for Reference {
    fn grid(&self) -> Grid {
        self.grid
    }

    fn rule(&self) -> Rule {
        self.rule
    }

    fn generation(&self) -> u64 {
        self.generation
    }

    fn set_generation(&mut self, generation: u64) {
        self.generation = generation;
    }

    fn reset(&mut self, grid: Grid, rule: Rule) -> Result<()> {
        *self = Self::new(grid, rule)?;
        Ok(())
    }

    fn fill(&mut self, soup: Soup, size: Size) -> Result<()> {
        self.store = self.store.emptied();
        self.stamp(&soup.pattern(size, self.rule.family), Region::centred(size).corner, Blend::Over)
    }

    fn stamp(&mut self, pattern: &Pattern, corner: Point, blend: Blend) -> Result<()> {
        let covered = self.grid.region().intersection(Region::new(corner, pattern.size()));
        for point in covered.unwrap_or_default().points() {
            let inside = point - corner;
            match (blend, pattern.get(inside.x as u32, inside.y as u32)) {
                (Blend::Over | Blend::Erase, 0) => {}
                (Blend::Erase, _) => self.place(point, 0),
                (_, state) => self.place(point, state),
            }
        }
        Ok(())
    }

    fn load(&mut self, cells: &Cells) -> Result<()> {
        if !self.grid.is_bounded() && cells.population() > MOST_LISTED_CELLS as u128 {
            return Err(EngineError::Outgrown { generation: self.generation });
        }
        cells.iter().for_each(|(point, state)| self.place(point, state));
        Ok(())
    }

    fn advance(&mut self, generations: u64) -> Result<()> {
        self.generation.checked_add(generations).ok_or(EngineError::CounterFull)?;
        (0..generations).try_for_each(|_| self.step())
    }

    fn finish(&mut self) -> Result<()> {
        Ok(())
    }

    fn count(&mut self) -> Result<Count> {
        let mut count = Count { generation: self.generation, ..Count::default() };
        for (point, state) in self.states() {
            count.population += 1;
            count.second_colour += u128::from(self.rule.family == Family::TwoColour && state == 2);
            count.bounds = count.bounds.union(Region::of_cell(point));
            count.hash ^= BuildHasherDefault::<DefaultHasher>::default().hash_one((point, state));
        }
        Ok(count)
    }

    fn read(&mut self, region: Region) -> Result<Pattern> {
        let mut pattern = Pattern::new(region.size());
        for point in self.grid.region().intersection(region).unwrap_or_default().points() {
            let (inside, state) = (point - region.corner, self.cell(point).state(self.rule.family));
            if state != 0 {
                pattern.set(inside.x as u32, inside.y as u32, state);
            }
        }
        Ok(pattern)
    }

    fn cells(&mut self) -> Result<Cells> {
        Ok(self.states().collect())
    }

    fn checkpoint(&mut self) -> Result<Checkpoint> {
        if self.rule.family.is_wide() {
            return Ok(Checkpoint {
                giant: self.cells()?,
                ..Checkpoint::empty(self.grid, self.rule, self.generation)
            });
        }
        let (mut blocks, side) = (HashMap::<_, _, FixedState>::default(), Point::splat(32));
        for (point, cell) in self.store.used() {
            let block = Region::of_cell(point).snapped(self.grid.anchor(), side);
            let block = block.intersection(self.grid.region()).unwrap_or(block);
            let empty = || (block, vec![[0; 4]; block.extent.y as usize]);
            let (inside, (_, words)) =
                (point - block.corner, blocks.entry(block.corner).or_insert_with(empty));
            for (bit, word) in words[inside.y as usize].iter_mut().enumerate() {
                *word |= u32::from(cell.bits() >> bit & 1) << inside.x;
            }
        }
        let blocks = Arc::new(blocks.into_values().collect());
        Ok(Checkpoint { blocks, ..Checkpoint::empty(self.grid, self.rule, self.generation) })
    }

    fn restore(&mut self, checkpoint: &Checkpoint) -> Result<()> {
        self.reset(checkpoint.grid, checkpoint.rule)?;
        self.generation = checkpoint.generation;
        checkpoint.aged_cells().for_each(|(point, cell)| self.store.set(point, cell));
        if checkpoint.giant.is_empty() { Ok(()) } else { self.load(&checkpoint.giant) }
    }
}
