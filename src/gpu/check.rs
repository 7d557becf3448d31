//! The cases of `vivarium check`: every rule family, edge and kernel against the reference.

use std::fmt;

use super::Gpu;
use super::kernels::{Kernel, Shape, Use};
use super::self_test::{Sample, SelfTest};
use crate::life::{Edge, Family, Result, Rule, Size};

/// Several workgroups high, several strips to a workgroup, and smaller than the halo.
const SIZES: [Size; 3] = [Size::new(106, 530), Size::new(458, 42), Size::new(6, 2)];

#[derive(Clone, Copy, Debug)]
pub struct Case {
    aged: Kernel,
    packed: Option<Kernel>,
    usage: Use,
    size: Size,
}

impl Case {
    /// Each rule gets the kernels that the device runs it with. B3/S23 also gets all others that it might.
    pub fn all(gpu: &Gpu) -> Vec<Self> {
        let (tuning, mut cases) = (gpu.tuning(), Vec::new());
        for rule in Rule::SAMPLES.iter().filter_map(|text| text.parse::<Rule>().ok()) {
            for edge in [Edge::Torus, Edge::Wall] {
                let aged = Kernel { rule, edge, shape: tuning.aged_shape, is_aged: true };
                let mut ways = vec![(aged, None, Use::Dense), (aged, None, Use::Sparse)];
                let mut shapes = vec![tuning.packed_shape];
                if rule == Rule::LIFE {
                    ways.extend([Use::Dense, Use::Sparse].map(|usage| (aged.simplest(), None, usage)));
                    shapes.extend(Shape::PACKED.into_iter().filter(|&shape| shape != tuning.packed_shape));
                }
                let packed = |shape| (aged, Some(Kernel { shape, is_aged: false, ..aged }), Use::Dense);
                ways.extend(shapes.into_iter().filter(|_| rule.family == Family::TwoState).map(packed));
                for (aged, packed, usage) in ways {
                    cases.extend(SIZES.map(|size| Self { aged, packed, usage, size }));
                }
            }
        }
        cases
    }

    /// Whether every cell and age is the reference's. It waits for the GPU.
    pub fn passes(self, gpu: &Gpu, seed: u64) -> Result<bool> {
        let sample = Sample { size: self.size, generations: 41, seed };
        let mut test = SelfTest::begin(gpu, self.aged, self.packed, self.usage, sample)?;
        loop {
            match test.poll()? {
                Some(is_right) => return Ok(is_right),
                None => gpu.fence().wait()?,
            }
        }
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let passes = if self.usage == Use::Sparse { "sparse" } else { "dense" };
        write!(f, "{} {passes} on {}", self.packed.unwrap_or(self.aged), self.size)
    }
}
