//! What the tests of the engines share.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{
    Blend, Condition, Edge, Engine, EngineError, Family, Grid, Neighbourhood, Pattern, Point, Reference,
    Rule, Size, Soup,
};

pub const GLIDER: &str = ".O./..O/OOO";

pub fn seeded(cases: u32) -> Config {
    let rng_seed = RngSeed::Fixed(1970);
    Config { cases, rng_seed, failure_persistence: None, max_shrink_iters: 64, ..Config::default() }
}

pub fn rule(text: &str) -> Rule {
    text.parse().unwrap()
}

/// A reference with `pattern` in the middle of `grid`.
pub fn centred(pattern: &Pattern, grid: Grid, rule: Rule) -> Reference {
    let mut engine = Reference::new(grid, rule).unwrap();
    engine.stamp(pattern, grid.centred(pattern.size()), Blend::Over).unwrap();
    engine
}

/// The hashes of this generation and the following ones.
pub fn hashes<const N: usize>(engine: &mut dyn Engine) -> [u64; N] {
    [(); N].map(|()| {
        let hash = engine.count().unwrap().hash;
        engine.advance(1).unwrap();
        hash
    })
}

pub fn edges() -> impl Strategy<Value = Edge> {
    prop_oneof![Just(Edge::Torus), Just(Edge::Wall)]
}

pub fn any_rule() -> impl Strategy<Value = Rule> {
    use Neighbourhood::*;
    let lattices = prop::sample::select(vec![Moore, Moore, VonNeumann, Hexagonal, Triangular]);
    let counts = (lattices, any::<[u16; 2]>()).prop_map(|(lattice, masks)| {
        (lattice, masks.map(|mask| Condition::Counts(mask & ((2 << lattice.count()) - 1))))
    });
    let shapes = any::<[[u64; 4]; 2]>().prop_map(|tables| (Moore, tables.map(Condition::Shapes)));
    let parts = (prop_oneof![4 => counts, 1 => shapes], 0..=Family::MAX_STATES);
    parts.prop_map(|((neighbourhood, [birth, survival]), states)| {
        let family =
            if states < 3 || birth.holds(0) { Family::TwoState } else { Family::Generations(states) };
        Rule { neighbourhood, birth, survival, family }
    })
}

/// An engine and the reference, given the same commands and compared after each, cells and ages alike.
pub struct Pair<E> {
    pub tested: E,
    pub reference: Reference,
}

impl<E: Engine> Pair<E> {
    /// A side grows by one if the rule needs that.
    pub fn of(size: Size, edge: Edge, rule: Rule, make: impl FnOnce(Grid) -> Result<E, EngineError>) -> Self {
        let even = Size::new(size.width.next_multiple_of(2), size.height.next_multiple_of(2));
        let is_possible = EngineError::check(Grid::new(size, edge), rule).is_ok();
        let grid = Grid::new(if is_possible { size } else { even }, edge);
        Self { tested: make(grid).unwrap(), reference: Reference::new(grid, rule).unwrap() }
    }

    #[track_caller]
    pub fn both(&mut self, command: impl Fn(&mut dyn Engine) -> Result<(), EngineError>) -> &mut Self {
        assert_eq!(command(&mut self.tested), command(&mut self.reference));
        self.compare();
        self
    }

    #[track_caller]
    pub fn soup(&mut self, density: f64, seed: u64) -> &mut Self {
        self.both(|engine| engine.fill(Soup::new(density, seed)))
    }

    #[track_caller]
    pub fn put(&mut self, pattern: &Pattern, corner: Point) -> &mut Self {
        self.both(|engine| engine.stamp(pattern, corner, Blend::Over))
    }

    #[track_caller]
    pub fn advance(&mut self, generations: u64) -> &mut Self {
        self.both(|engine| engine.advance(generations))
    }

    #[track_caller]
    pub fn compare(&mut self) {
        let (expected, found) = (&self.reference, self.tested.checkpoint().unwrap());
        let (grid, rule, generation) = (expected.grid(), expected.rule(), expected.generation());
        assert_eq!((found.grid, found.rule, found.generation), (grid, rule, generation));
        let difference = expected.first_difference(&found);
        assert_eq!(difference, None, "[reference, tested] for {rule} on {grid:?}, generation {generation}");
        let counts =
            |engine: &mut dyn Engine| engine.count().map(|count| (count.population, count.second_colour));
        assert_eq!(counts(&mut self.tested), counts(&mut self.reference));
    }
}
