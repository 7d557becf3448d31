use super::*;
use crate::gpu::field::{CarryJob, CountJob, EditJob, Epoch, FillJob, HaloJob, TileUniform, WarmJob};
use crate::gpu::kernels::Kernel;
use crate::gpu::passes::Pass;
use crate::gpu::stepper::{PackJob, StepJob, WakingJob};
use crate::gpu::testing::{assert_same_layout, translate_everywhere};

#[test]
fn every_pass_translates_and_its_uniforms_match() {
    let passes: [Pass; Pass::COUNT] = [
        Pass::Gather,
        Pass::Scatter,
        Pass::GatherColumns,
        Pass::ScatterColumns,
        Pass::Pack,
        Pass::Unpack,
        Pass::Fill,
        Pass::Stamp,
        Pass::Forget,
        Pass::Shift,
        Pass::Count,
        Pass::Warm,
        Pass::Compare,
        Pass::Plan,
        Pass::CarryHeat,
        Pass::WalkBytes,
        Pass::SumBytes,
        Pass::CountBytes,
        Pass::Receipt,
    ];
    for pass in passes {
        let (source, entry) = pass.source();
        let module = &translate_everywhere(&source);
        let lanes = match pass {
            Pass::Plan | Pass::Receipt => [1, 1, 1],
            Pass::CarryHeat | Pass::WalkBytes | Pass::CountBytes => [8, 8, 1],
            _ => [Pass::WORKGROUP, 1, 1],
        };
        assert!(module.entry_points.iter().any(|it| it.name == entry && it.workgroup_size == lanes));
        match pass {
            Pass::Gather | Pass::Scatter | Pass::GatherColumns | Pass::ScatterColumns => {
                assert_same_layout! { module, "Job", HaloJob {
                    epoch, first, extent, depth, texels, next_pass, reach
                }}
            }
            Pass::Warm => assert_same_layout! { module, "Job", WarmJob {
                epoch, first, extent, family, level, regions_per_row, time
            }},
            Pass::Pack | Pass::Unpack => {
                assert_same_layout! { module, "Job", PackJob { epoch, first_row, end_row } }
            }
            Pass::Fill => {
                assert_same_layout! { module, "Job", FillJob { epoch, keys, threshold, family, first_row, symmetry } }
            }
            Pass::Stamp | Pass::Forget | Pass::Shift => {
                assert_same_layout! { module, "Job", EditJob {
                    epoch, first, extent, columns, blend, shift, family
                }}
            }
            Pass::Count => {
                assert_same_layout! { module, "Job", CountJob {
                    epoch, first, extent, columns, family, slot
                }}
            }
            Pass::Compare | Pass::Plan => assert_same_layout! { module, "Job", WakingJob {
                epoch, sparse_pass, part, parts, first_row, end_row, reach, slot, step_chunks
            }},
            Pass::CarryHeat => assert_same_layout! { module, "Job", CarryJob {
                offset, regions, old_regions, level, old_level
            }},
            Pass::WalkBytes | Pass::SumBytes | Pass::CountBytes | Pass::Receipt => {}
        }
    }
}

#[test]
fn every_step_kernel_translates_and_its_uniforms_match() {
    let families =
        FAMILIES.map(|text| Kernel { rule: rule(text), edge: Edge::Wall, shape: Shape::AGED, is_aged: true });
    let shaped = steps::shapes().map(|(shape, is_aged)| Kernel {
        rule: Rule::LIFE,
        edge: Edge::Torus,
        shape,
        is_aged,
    });
    for kernel in families.into_iter().chain(shaped) {
        let module = &translate_everywhere(&kernel.source());
        assert_same_layout! { module, "Tile", TileUniform { first, extent, field } }
        assert_same_layout! { module, "Epoch", Epoch { now, source_age, destination_age } }
        assert_same_layout! { module, "Job", StepJob {
            epoch, first, end, origin, strips_across, first_strip, end_strip, stack, halo_rows, generations,
            generation_parity, lattice_parity, source_is_packed, sparse_pass, part, parts
        }}
    }
}

#[test]
fn the_baseline_translates() {
    assert_eq!(translate_everywhere(crate::gpu::baseline::SOURCE).entry_points.len(), 1);
}

/// The tests above and the renderer's put every shader through `validate`.
#[test]
#[should_panic = "Safari 26 cannot compile"]
fn a_uniform_load_of_an_atomic_is_refused() {
    crate::gpu::testing::validate(
        "var<workgroup> votes: array<atomic<u32>, 2>;
        fn count() -> u32 { loop { return workgroupUniformLoad(&votes[1]); } return 0u; }",
    );
}
