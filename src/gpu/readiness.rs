//! Which kernels an engine may run with: it has those that a method needs tested, one after the other.

use super::GpuEngine;
use super::kernels::{Kernel, Use};
use super::self_test::Trust;
use super::stepper::{CompiledKernel, KernelSet, Method};
use crate::life::Result;

impl GpuEngine {
    /// Gets the kernels for `wanted` generations tested, and tells whether they are.
    pub(super) fn is_ready_for(&mut self, wanted: u64) -> Result<bool> {
        let packs = self.stepper.is_worth_packing(&self.field, wanted);
        Ok(self.kernels(if packs { Method::Packed } else { Method::Aged }, wanted)?.is_some())
    }

    /// Those kernels for `method` that have passed their self-tests, or `None` while one is being tested.
    pub(super) fn kernels(&mut self, method: Method, wanted: u64) -> Result<Option<KernelSet>> {
        let (gpu, tuning, edge) = (self.field.gpu(), self.stepper.tuning(), self.field.grid().edge());
        gpu.check()?;
        let packed_shape = tuning.packed_shape_for(self.field.size().cells());
        let first = Kernel { rule: self.field.rule(), edge, shape: tuning.aged_shape, is_aged: true };
        let packed = Kernel { shape: packed_shape, is_aged: false, ..first };
        if let Some(usage) = self.alone.filter(|_| method == Method::Packed) {
            match self.self_tester.trust(gpu, packed, usage, None)? {
                Trust::Trusted(kernel) => {
                    let packed = Some(CompiledKernel::of(gpu, kernel));
                    return Ok(Some(KernelSet { aged: None, packed, may_skip: false }));
                }
                Trust::BeingTested => return Ok(None),
                Trust::Wrong => {}
            }
        }
        let Trust::Trusted(aged) = self.self_tester.trust(gpu, first, Use::Dense, None)? else {
            if method == Method::Packed {
                // The wait for that test is time in which to compile the next kernel.
                CompiledKernel::of(gpu, packed);
            }
            return Ok(None);
        };
        let compiled = CompiledKernel::of(gpu, aged);
        let mut kernels = KernelSet { aged: Some(compiled.clone()), packed: None, may_skip: false };
        self.trusted = Some(((aged.rule, aged.edge), compiled));
        if method == Method::Sparse {
            match self.self_tester.trust(gpu, aged, Use::Sparse, Some(aged))? {
                Trust::BeingTested => return Ok(None),
                trust => kernels.may_skip = matches!(trust, Trust::Trusted(_)),
            }
        }
        if method != Method::Aged && !kernels.may_skip && self.stepper.is_worth_packing(&self.field, wanted) {
            match self.self_tester.trust(gpu, packed, Use::Dense, Some(aged))? {
                Trust::Trusted(kernel) => kernels.packed = Some(CompiledKernel::of(gpu, kernel)),
                Trust::BeingTested => return Ok(None),
                Trust::Wrong => {}
            }
        }
        Ok(Some(kernels))
    }

    pub(super) fn kernel_for_looking_ahead(&self) -> Option<&CompiledKernel> {
        let (purpose, kernel) = self.trusted.as_ref()?;
        (*purpose == (self.field.rule(), self.field.grid().edge())).then_some(kernel)
    }

    /// Whether its kernel has been got ready. A failed device counts as ready, or the caller would wait for ever.
    pub fn can_look_ahead(&self) -> bool {
        self.kernel_for_looking_ahead().is_some() || self.gpu().failure().is_some()
    }
}
