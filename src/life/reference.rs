//! The reference engine. It is plain on purpose: it counts neighbours cell by cell and shares no trick
//! with the shader or the vector engine, so that it can check them.

use std::hash::{DefaultHasher, Hasher};
use std::sync::Arc;

use super::{
    Blend, Cell, Checkpoint, Count, Engine, EngineError, Family, Grid, Pattern, Point, Region, Result, Rule,
    Size, Soup,
};

/// Two generations at two bytes per cell make this 4 GiB.
const LARGEST: Size = Size::square(32768);

#[derive(Clone)]
pub struct Reference {
    grid: Grid,
    rule: Rule,
    generation: u64,
    cells: Vec<Cell>,
}

impl Reference {
    /// Changes rule and edge, and keeps the cells.
    #[cfg(test)]
    pub fn configure(&mut self, rule: Rule, edge: super::Edge) -> Result<()> {
        let grid = Grid { edge, ..self.grid };
        EngineError::check(grid, rule)?;
        if rule.family != self.rule.family {
            self.cells.iter_mut().for_each(|cell| cell.countdown = 0);
        }
        (self.grid, self.rule) = (grid, rule);
        Ok(())
    }

    /// An empty field at generation 0.
    pub fn new(grid: Grid, rule: Rule) -> Result<Self> {
        EngineError::check(grid, rule)?;
        let mut cells = Vec::new();
        if grid.size.cells() > LARGEST.cells() || cells.try_reserve_exact(grid.size.cells() as usize).is_err()
        {
            return Err(EngineError::TooLarge { requested: grid.size, largest: LARGEST });
        }
        cells.resize(grid.size.cells() as usize, Cell::default());
        Ok(Self { grid, rule, generation: 0, cells })
    }

    /// The cell that `point` stands for. Beyond a wall it is empty.
    pub fn cell(&self, point: Point) -> Cell {
        self.grid.resolve(point).map_or(Cell::default(), |point| self.cells[self.index(point)])
    }

    /// The first cell of which `other` has another state or age, with both versions. It has this grid.
    pub fn first_difference(&self, other: &Checkpoint) -> Option<(Point, [Cell; 2])> {
        let mut theirs = vec![Cell::default(); self.cells.len()];
        other.cells().for_each(|(point, cell)| theirs[self.index(point)] = cell);
        let mut pairs = self.grid.region().points().zip(self.cells.iter().zip(theirs));
        pairs.find_map(|(point, (&ours, theirs))| (ours != theirs).then_some((point, [ours, theirs])))
    }

    fn index(&self, point: Point) -> usize {
        (point.y * i64::from(self.grid.size.width) + point.x) as usize
    }

    fn next_cell(&self, point: Point) -> Cell {
        let family = self.rule.family;
        let offsets = self.rule.neighbourhood.offsets(self.grid.points_up(point));
        let (mut neighbours, mut second_colour) = (0, 0);
        for (bit, &(dx, dy)) in offsets.iter().enumerate() {
            let neighbour = self.cell(point + Point::new(dx, dy));
            if neighbour.alive {
                neighbours |= 1 << bit;
                second_colour += u8::from(neighbour.state(family) == 2);
            }
        }
        let cell = self.cell(point);
        let newborn = if second_colour >= 2 { 2 } else { 1 };
        cell.next(self.rule.lives(cell.alive, neighbours, self.generation), newborn, family)
    }

    /// The columns in which row `y` can change: those near a cell of it or of the rows beside it.
    fn busy_columns(&self, occupied: &[Option<(i64, i64)>], y: i64) -> std::ops::Range<i64> {
        let rows = (y - 1..=y + 1).filter_map(|y| self.grid.resolve(Point::new(0, y)));
        let spans = rows.filter_map(|row| occupied[row.y as usize]);
        let Some((first, last)) = spans.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))) else { return 0..0 };
        let (reach, width) = (i64::from(self.rule.neighbourhood.reach()), i64::from(self.grid.size.width));
        if first < reach || last + reach >= width { 0..width } else { first - reach..last + reach + 1 }
    }

    fn step(&mut self) {
        let is_used = |cell: &Cell| *cell != Cell::default();
        let occupied: Vec<_> = (self.cells.chunks(self.grid.size.width as usize))
            .map(|row| Some((row.iter().position(is_used)? as i64, row.iter().rposition(is_used)? as i64)))
            .collect();
        let mut next = vec![Cell::default(); self.cells.len()];
        for y in 0..i64::from(self.grid.size.height) {
            for x in self.busy_columns(&occupied, y) {
                let point = Point::new(x, y);
                next[self.index(point)] = self.next_cell(point);
            }
        }
        self.cells = next;
        self.generation += 1;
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

    fn fill(&mut self, soup: Soup) -> Result<()> {
        self.cells.fill(Cell::default());
        self.stamp(&soup.pattern(self.grid.size, self.rule.family), Point::ZERO, Blend::Over)
    }

    fn stamp(&mut self, pattern: &Pattern, corner: Point, blend: Blend) -> Result<()> {
        let family = self.rule.family;
        let covered = self.grid.region().intersection(Region::new(corner, pattern.size()));
        for point in covered.unwrap_or_default().points() {
            let inside = point - corner;
            let state = match (blend, pattern.get(inside.x as u32, inside.y as u32)) {
                (Blend::Over | Blend::Erase, 0) => continue,
                (Blend::Erase, _) => 0,
                (_, state) => state,
            };
            let (index, placed) = (self.index(point), Cell::from_state(state, family));
            if self.cells[index].state(family) != placed.state(family) {
                self.cells[index] = placed;
            }
        }
        Ok(())
    }

    fn advance(&mut self, generations: u64) -> Result<()> {
        self.generation.checked_add(generations).ok_or(EngineError::CounterFull)?;
        (0..generations).for_each(|_| self.step());
        Ok(())
    }

    fn finish(&mut self) -> Result<()> {
        Ok(())
    }

    fn count(&mut self) -> Result<Count> {
        let family = self.rule.family;
        let states: Vec<u8> = self.cells.iter().map(|cell| cell.state(family)).collect();
        let count = |wanted: fn(u8) -> bool| states.iter().filter(|&&state| wanted(state)).count() as u64;
        let mut hasher = DefaultHasher::new();
        hasher.write(&states);
        Ok(Count {
            generation: self.generation,
            population: count(|state| state != 0),
            second_colour: if family == Family::TwoColour { count(|state| state == 2) } else { 0 },
            hash: hasher.finish(),
        })
    }

    fn read(&mut self, region: Region) -> Result<Pattern> {
        let mut pattern = Pattern::new(region.size);
        for point in self.grid.region().intersection(region).unwrap_or_default().points() {
            let (inside, state) = (point - region.corner, self.cell(point).state(self.rule.family));
            if state != 0 {
                pattern.set(inside.x as u32, inside.y as u32, state);
            }
        }
        Ok(pattern)
    }

    fn checkpoint(&mut self) -> Result<Checkpoint> {
        let rows = self.cells.chunks(self.grid.size.width as usize);
        let words = rows.flat_map(|row| row.chunks(32)).map(|cells| {
            std::array::from_fn(|i| {
                cells.iter().rfold(0, |word, cell| word << 1 | u32::from(cell.bits() >> i & 1))
            })
        });
        let blocks = Arc::new(vec![(self.grid.region(), words.collect())]);
        Ok(Checkpoint { grid: self.grid, rule: self.rule, generation: self.generation, blocks })
    }

    fn restore(&mut self, checkpoint: &Checkpoint) -> Result<()> {
        self.reset(checkpoint.grid, checkpoint.rule)?;
        self.generation = checkpoint.generation;
        for (point, cell) in checkpoint.cells() {
            let index = self.index(point);
            self.cells[index] = cell;
        }
        Ok(())
    }
}
