//! What the benchmark runs.

use serde::Serialize;

use crate::life::{Edge, Family, Grid, Rule, Size, Soup};
use crate::text::Language;

pub const SOUP: Soup = Soup::new(0.5, 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum BenchStart {
    /// Half of the cells, at random.
    YoungSoup,
    /// The same, after most of it has become still lifes and blinkers.
    SettledSoup,
    /// The same on the unbounded plane, where gliders have flown far off in all directions.
    SettledOnPlane,
    /// Seven cells in empty space.
    Acorn,
}

impl BenchStart {
    pub fn text(self, lang: Language) -> String {
        lang.text(match self {
            Self::YoungSoup => "bench-young-soup",
            Self::SettledSoup => "bench-settled-soup",
            Self::SettledOnPlane => "bench-settled-on-plane",
            Self::Acorn => "bench-acorn",
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct BenchCase {
    pub start: BenchStart,
    pub rule: Rule,
    pub grid: Grid,
    pub generations: u64,
    /// For how many generations Golly runs the same cells, if at all.
    pub golly_generations: Option<u64>,
    /// Whether it is also run on one core, by lifealg and by a plain shader.
    pub is_headline: bool,
}

/// One rule for each way of counting, and each family.
const RULES: [&str; 8] =
    ["B36/S23", "B03/S23", "B13/S012V", "B2/S34H", "B45/S34L", "B2-a/S12", "345/2/4", "Immigration"];

/// The first case is the headline.
pub fn all(quick: bool) -> Vec<BenchCase> {
    let case = |start: BenchStart, side: u32, edge: Edge, generations: u64| BenchCase {
        start,
        rule: Rule::LIFE,
        grid: Grid::new(Size::square(if quick { 256 } else { side }), edge),
        generations: if quick { 80 } else { generations },
        golly_generations: None,
        is_headline: false,
    };
    let soup = case(BenchStart::YoungSoup, 4096, Edge::Torus, 1024);
    let beside_golly = |case: BenchCase| BenchCase { golly_generations: Some(case.generations), ..case };
    let mut cases = vec![BenchCase { is_headline: true, ..beside_golly(soup) }];
    cases.push(case(BenchStart::YoungSoup, 4096, Edge::Wall, 1024));
    let other_sides = [(256, 1024), (1024, 1024), (16384, 256), (32768, 256)];
    for (side, generations) in other_sides.into_iter().filter(|_| !quick) {
        cases.extend(
            [Edge::Torus, Edge::Wall].map(|edge| case(BenchStart::YoungSoup, side, edge, generations)),
        );
    }
    let odd_sizes =
        [Size::square(64), Size::new(100_000, 8), Size::new(8, 100_000)].into_iter().filter(|_| !quick);
    cases.extend(odd_sizes.map(|size| BenchCase {
        grid: Grid::new(size, Edge::Torus),
        generations: 512,
        ..soup
    }));
    cases.push(beside_golly(BenchCase { start: BenchStart::SettledSoup, ..soup }));
    cases.push(case(BenchStart::Acorn, 16384, Edge::Torus, 1024));
    let rules = RULES.iter().filter_map(|text| text.parse().ok());
    cases.extend(rules.map(|rule: Rule| {
        // For the whole run Golly would need many seconds, and for a Generations rule most of an hour.
        let golly_generations = Some(if rule.family == Family::TwoState { 128 } else { 4 });
        BenchCase { rule, golly_generations, ..soup }
    }));
    cases
}
