//! Holds the shader for bytes to the reference, on the device that is about to use it.

use std::fmt;

use super::{ByteStepper, Stepped};
use crate::cpu::VectorEngine;
use crate::gpu::Gpu;
use crate::life::{Edge, Engine, Grid, Pending, Reference, Result, Rule, Size, Soup, Twist};

const RULES: [&str; 7] = [
    "R2,C3,S6-9,12,B7-8,NC",
    "WireWorld",
    "R3,C0,M1,S14..25,B14..19,NM",
    "R3,C20,S5-11,B6-9,NN",
    "345/2/25",
    "B2o/S2m34H",
    "45/34/12L",
];
const EDGES: [Edge; 6] = [
    Edge::Torus,
    Edge::Twisted(Twist::Klein { axis: 0, is_shifted: true }),
    Edge::Wall,
    Edge::Twisted(Twist::CrossSurface),
    Edge::Twisted(Twist::Sphere),
    Edge::Twisted(Twist::Shifted { axis: 1, by: -3 }),
];
const SIZE: Size = Size::square(38);
const GENERATIONS: u64 = 3;

#[derive(Clone, Copy, Debug)]
pub struct ByteCase {
    grid: Grid,
    rule: Rule,
}

impl ByteCase {
    pub fn all() -> Vec<Self> {
        let rules = RULES.iter().filter_map(|text| text.parse().ok());
        let cases = rules.flat_map(|rule| EDGES.map(|edge| Self { grid: Grid::new(SIZE, edge), rule }));
        cases.filter(|case| crate::life::EngineError::check(case.grid, case.rule).is_ok()).collect()
    }

    /// Whether every cell and age will be the reference's.
    pub fn begin(self, gpu: &Gpu, seed: u64) -> Result<Pending<bool>> {
        let (mut engine, mut reference) =
            (VectorEngine::new(self.grid, self.rule)?, Reference::new(self.grid, self.rule)?);
        engine.fill(Soup::new(0.4, seed), SIZE).and(reference.fill(Soup::new(0.4, seed), SIZE))?;
        reference.advance(GENERATIONS)?;
        let Some(stepped) = engine.bytes().and_then(|field| ByteStepper { gpu, field }.begin(GENERATIONS))
        else {
            return Ok(Pending::ready(Ok(false)));
        };
        Ok(stepped.map(move |stepped: Stepped| {
            engine.bytes_mut().into_iter().for_each(|field| stepped.put_on(field));
            engine.checkpoint().is_ok_and(|found| reference.first_difference(&found).is_none())
        }))
    }
}

impl fmt::Display for ByteCase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in bytes on {} {:?}", self.rule, self.grid, self.grid.edge())
    }
}

/// The shader is the same for all rules, so a case for each way through it will do.
#[derive(Default)]
pub struct ByteTrial {
    under_way: Option<Pending<Vec<bool>>>,
    verdict: Option<bool>,
}

impl ByteTrial {
    /// Whether the shader can be trusted, once that is known.
    pub fn poll(&mut self, gpu: &Gpu) -> Result<Option<bool>> {
        if self.verdict.is_none() && self.under_way.is_none() {
            let cases =
                ByteCase::all().into_iter().filter(|case| EDGES[..2].contains(&case.grid.edge())).take(4);
            self.under_way = Some(Pending::all(cases.map(|case| case.begin(gpu, 1)).collect::<Result<_>>()?));
        }
        if let Some(results) = self.under_way.as_mut().and_then(Pending::poll) {
            (self.under_way, self.verdict) = (None, Some(!results?.contains(&false)));
        }
        Ok(self.verdict)
    }

    pub fn is_under_way(&self) -> bool {
        self.under_way.is_some()
    }
}
