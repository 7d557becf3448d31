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
    kernel: Kernel,
    /// The one that ends the run of a kernel without ages.
    aged: Option<Kernel>,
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
                if rule.family == Family::TwoState {
                    let packed = |shape| Kernel { shape, is_aged: false, ..aged };
                    ways.extend(shapes.into_iter().map(|shape| (packed(shape), Some(aged), Use::Dense)));
                    ways.push((packed(tuning.packed_shape), None, Use::Alone { fills: false }));
                }
                for (kernel, aged, usage) in ways {
                    cases.extend(SIZES.map(|size| Self { kernel, aged, usage, size }));
                }
            }
        }
        cases
    }

    /// Whether every cell and age is the reference's. It waits for the GPU.
    pub fn passes(self, gpu: &Gpu, seed: u64) -> Result<bool> {
        let sample = Sample { size: self.size, generations: 41, seed };
        let mut test = SelfTest::begin(gpu, self.kernel, self.aged, self.usage, sample)?;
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
        let passes = match self.usage {
            Use::Dense => "dense",
            Use::Sparse => "sparse",
            Use::Alone { .. } => "alone",
        };
        write!(f, "{} {passes} on {}", self.kernel, self.size)
    }
}
