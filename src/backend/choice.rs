//! Which engine suits a field.

use crate::gpu::Footprint;
use crate::hashlife::HashLife;
use crate::life::{Change, Grid, Rule};

/// A pattern leaves the shader when its box has more cells than this, and this many for each that lives...
const SPARSE: (u64, u64) = (1 << 22, 1024);
/// ...and comes back only when it is well within both, so that it does not go to and fro.
const COMPACT: (u64, u64) = (1 << 20, 256);

/// From so many generations on, HashLife gets its chance with a pattern on the plane of up to so many cells...
const LONG_ON_THE_PLANE: (u64, u128) = (1 << 14, 1 << 20);
/// ...and a bounded field of up to so many may skip whole periods.
const LONG_IN_BOUNDS: (u64, u64) = (1 << 18, 1 << 22);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Processor {
    Gpu,
    Cpu,
}

/// Whether the CPU's shortcuts are likely to beat the shader over so many generations.
pub fn is_long_run(grid: Grid, rule: Rule, cells: Footprint, generations: u64) -> bool {
    match grid.size() {
        Some(size) => generations >= LONG_IN_BOUNDS.0 && size.cells() <= LONG_IN_BOUNDS.1,
        None => {
            generations >= LONG_ON_THE_PLANE.0
                && cells.population <= LONG_ON_THE_PLANE.1
                && HashLife::runs(grid, rule)
        }
    }
}

/// Whether the cells that come with a change are better left as a tree than expanded.
pub fn brings_giant(change: Change, grid: Grid) -> bool {
    match change {
        Change::Restore(checkpoint) => !checkpoint.giant.is_empty(),
        Change::Load(cells, _) => grid.across(cells.bounds()).cells() > SPARSE.0 && cells.is_repetitive(),
        _ => false,
    }
}

/// The shader stores the whole box around the cells, of which its device can hold `most_cells`. Asking for that takes time.
pub fn suiting(
    grid: Grid,
    cells: Footprint,
    present: Processor,
    most_cells: impl FnOnce() -> u64,
) -> Processor {
    let area = grid.across(cells.region).cells();
    let ((small, per_cell), share) = match present {
        Processor::Gpu => (SPARSE, 2),
        Processor::Cpu => (COMPACT, 8),
    };
    let is_dense = || cells.population >= u128::from(area / per_cell) && area <= most_cells() / share;
    if grid.is_bounded() || area <= small || is_dense() { Processor::Gpu } else { Processor::Cpu }
}

#[test]
fn only_what_is_huge_and_sparse_or_beyond_the_device_goes_to_the_cpu() {
    use Processor::*;

    use crate::life::{Edge, Region, Size};
    let choices = |grid, side, population| {
        let cells = Footprint { region: Region::centred(Size::square(side)), population };
        [Gpu, Cpu].map(|present| suiting(grid, cells, present, || 1 << 32))
    };
    assert_eq!(choices(Grid::PLANE, 500, 116), [Gpu, Gpu]);
    assert_eq!(choices(Grid::PLANE, 1500, 116), [Gpu, Cpu]);
    assert_eq!(choices(Grid::PLANE, 50_000, 116), [Cpu, Cpu]);
    assert_eq!(choices(Grid::PLANE, 16_000, 1 << 24), [Gpu, Gpu]);
    assert_eq!(choices(Grid::PLANE, 100_000, 1 << 32), [Cpu, Cpu]);
    assert_eq!(choices(Grid::new(Size::square(50_000), Edge::Torus), 50_000, 116), [Gpu, Gpu]);
}
