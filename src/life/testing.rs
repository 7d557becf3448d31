//! What the tests of the engines share.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{
    Blend, Cells, Condition, Count, Edge, Engine, EngineError, Family, Grid, Neighbourhood, Pattern, Point,
    RangeRule, RangeShape, Reference, Rule, RuleTable, Size, Soup, TreeBuilder, Twist, needs_bytes,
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
    engine.load(&Cells::centred(pattern)).unwrap();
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

/// The plane, and fields with one unbounded side. Their other side is even, which suits every rule.
pub fn open_grids() -> impl Strategy<Value = Grid> {
    let strips = (edges(), 1..40u32, any::<bool>()).prop_map(|(edge, half, is_upright)| {
        Grid::with_sides(if is_upright { [Some(2 * half), None] } else { [None, Some(2 * half)] }, edge)
    });
    prop_oneof![2 => Just(Grid::PLANE), 1 => strips]
}

/// Places near the origin, and far from it in any direction.
pub fn places() -> impl Strategy<Value = Point> {
    let far = || prop_oneof![Just(0), -3000..3000i64, -(1i64 << 61)..1 << 61];
    (far(), far()).prop_map(|(x, y)| Point::new(x, y))
}

pub fn any_rule() -> impl Strategy<Value = Rule> {
    use Neighbourhood::*;
    let lattices = prop::sample::select(vec![Moore, Moore, VonNeumann, Hexagonal, Triangular]);
    let counts = (lattices, any::<[u16; 2]>()).prop_map(|(lattice, masks)| {
        (lattice, masks.map(|mask| Condition::Counts(mask & ((2 << lattice.count()) - 1))))
    });
    let shapes = any::<[[u64; 4]; 2]>().prop_map(|tables| (Moore, tables.map(Condition::Shapes)));
    let parts = (prop_oneof![4 => counts, 1 => shapes], 0..=Family::MOST_NARROW_STATES);
    parts.prop_map(|((neighbourhood, [birth, survival]), states)| {
        let family =
            if states < 3 || birth.holds(0) { Family::TwoState } else { Family::Generations(states) };
        Rule { neighbourhood, birth, survival, family, automaton: None }
    })
}

/// A table whose every node is random, and which leaves empty space empty.
fn random_table(states: u16, seed: u64) -> Rule {
    let mut dice = crate::nim::Dice::new(seed);
    let (mut builder, mut level) = (TreeBuilder::new(states), Vec::from_iter(0..u32::from(states)));
    let around = Neighbourhood::Moore.offsets(true).iter().map(|&offset| Point::from(offset));
    let offsets = Vec::from_iter(around.chain([Point::ZERO]));
    for _ in &offsets {
        let mut entry = |is_empty| level[if is_empty { 0 } else { dice.below(level.len()) }];
        level = (0..6)
            .map(|node| builder.add((0..states).map(|state| entry(node + state == 0)).collect()))
            .collect();
    }
    let tree = builder.finish([offsets.clone(), offsets], [level[0]; 2]);
    Rule::of_table(
        RuleTable { name: "Random".into(), tree, colours: Vec::new(), source: None },
        Neighbourhood::Moore,
    )
}

/// Fields that need bytes, each with the size of a soup for it.
pub fn byte_fields() -> impl Strategy<Value = (Grid, Rule, Size)> {
    let states = || prop_oneof![2..10u16, 10..=256u16, Just(256)];
    let shapes = prop::sample::select(vec![RangeShape::Square, RangeShape::Diamond, RangeShape::Circle]);
    let ranges =
        (prop_oneof![4 => 1..4u32, 1 => Just(8)], shapes, states(), [0..50u32, 0..30, 0..50, 0..30, 0..99])
            .prop_map(|(range, shape, states, shares)| {
                let [born, more, stays, longer, odd] =
                    shares.map(|share| share * shape.neighbours(range) / 100);
                Rule::of_range(
                    RangeRule::new(
                        range,
                        shape,
                        vec![[born, born + more]],
                        vec![[stays, stays + longer], [odd, odd]],
                    ),
                    states,
                )
            });
    let fading = (any_rule(), 10..=256u16).prop_filter_map("B0 has two states", |(rule, states)| {
        (!rule.birth.holds(0)).then_some(Rule { family: Family::Generations(states), ..rule })
    });
    let hexagons = any::<[u64; 2]>().prop_map(|masks| {
        let [birth, survival] = masks.map(|mask| Condition::Shapes([mask, 0, 0, 0]));
        Rule { neighbourhood: Neighbourhood::Hexagonal, birth, survival, ..Rule::LIFE }
    });
    let tables = (states(), any::<u64>()).prop_map(|(states, seed)| random_table(states, seed));
    let rules = prop_oneof![3 => ranges, 2 => fading, 1 => hexagons, 2 => tables, 4 => any_rule(), 1 => Just(Rule::IMMIGRATION)];
    let twists = (0..4, 0..2u8, -9..9).prop_map(|(kind, axis, by)| {
        let kinds = [
            Twist::Klein { axis, is_shifted: by > 0 },
            Twist::CrossSurface,
            Twist::Sphere,
            Twist::Shifted { axis, by },
        ];
        Edge::Twisted(kinds[kind as usize])
    });
    let sizes =
        prop_oneof![3 => (1..24u32, 1..24u32), 1 => (250..270u32, 1..5u32), 1 => (1..9u32, 60..80u32)];
    let bounded = (sizes, prop_oneof![edges(), twists]).prop_map(|((width, height), edge)| match edge {
        Edge::Twisted(Twist::Sphere) => Grid::new(Size::square(height), edge),
        _ => Grid::new(Size::new(width, height), edge),
    });
    (prop_oneof![4 => bounded, 1 => open_grids()], rules).prop_filter_map(
        "it must run in bytes",
        |(grid, rule)| {
            let [width, height] = grid.sides().map(|side| side.unwrap_or(10));
            let is_quick = grid.is_bounded() || rule.reach().x < 4;
            (is_quick && needs_bytes(grid, rule) && EngineError::check(grid, rule).is_ok()).then_some((
                grid,
                rule,
                Size::new(width, height),
            ))
        },
    )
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
        Self::on(grid, rule, make)
    }

    pub fn on(grid: Grid, rule: Rule, make: impl FnOnce(Grid) -> Result<E, EngineError>) -> Self {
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
        self.both(|engine| engine.fill(Soup::new(density, seed), engine.grid().region().size()))
    }

    /// `offset` is counted from the grid's anchor, which is the top-left cell of a bounded one.
    #[track_caller]
    pub fn put(&mut self, pattern: &Pattern, offset: Point) -> &mut Self {
        self.both(|engine| engine.stamp(pattern, engine.grid().anchor() + offset, Blend::Over))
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
        let counts = |engine: &mut dyn Engine| engine.count().map(|count| Count { hash: 0, ..count });
        assert_eq!(self.tested.cells(), self.reference.cells());
        assert_eq!(counts(&mut self.tested), counts(&mut self.reference));
    }
}

/// Fills a bounded field.
pub fn fill(engine: &mut dyn Engine, soup: Soup) -> Result<(), EngineError> {
    engine.fill(soup, engine.grid().region().size())
}

/// Every cell that has a state or a trail, with [`Cell::bits`](super::Cell::bits) for its state.
pub fn aged(checkpoint: &super::Checkpoint) -> Cells {
    checkpoint.aged_cells().map(|(place, cell)| (place, cell.bits())).collect()
}

/// Makes the modules `on_gpu` and `on_cpu`, each with the tests of the folder `suite`, and with its `PROCESSOR`.
macro_rules! suite_on_each_processor {
    () => {
        $crate::life::testing::suite_on_each_processor!(on_gpu: Gpu, on_cpu: Cpu);
    };
    ($($module:ident: $processor:ident),*) => {$(
        #[path = "."]
        #[allow(clippy::duplicate_mod)]
        mod $module {
            const PROCESSOR: $crate::backend::Processor = $crate::backend::Processor::$processor;
            pub mod suite;
        }
    )*};
}
pub(crate) use suite_on_each_processor;

/// The samples with seeded damage: marks that are changed or lost, pieces that are doubled, and huge numbers.
pub fn mutations(samples: &[&str], count: usize) -> Vec<String> {
    const PIECES: [&str; 16] = [
        "0",
        "1",
        "9",
        "255",
        "256",
        "4294967296",
        "99999999999999999999",
        "-",
        ",",
        "\n",
        " ",
        "$",
        "pA",
        "é",
        "=",
        "@",
    ];
    let mut dice = crate::nim::Dice::new(1970);
    let mutate = |number: usize| {
        let mut marks = Vec::from_iter(samples[number % samples.len()].chars());
        for _ in 0..=dice.below(3) {
            let start = dice.below(marks.len() + 1);
            let end = marks.len().min(start + dice.below(4));
            let piece = match dice.below(3) {
                0 => Vec::new(),
                1 => marks[dice.below(marks.len() + 1)..].iter().take(dice.below(20)).copied().collect(),
                _ => PIECES[dice.below(PIECES.len())].chars().collect(),
            };
            marks.splice(start..end, piece);
        }
        String::from_iter(marks)
    };
    (0..count).map(mutate).collect()
}
