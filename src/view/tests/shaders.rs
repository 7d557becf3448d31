use crate::gpu::testing::{assert_same_layout, translate_everywhere};
use crate::view::guard::{BOX_COUNT, LEDGER_BYTES, PROBE_BYTES, PROBES_PER_BOX};
use crate::view::programs::{LookAhead, Program};
use crate::view::uniforms::{Ages, FieldUniforms, Gather, Guard, Shade};
use crate::view::warmth::WarmthJob;

#[test]
fn every_shader_translates_and_agrees_with_its_uniform() {
    let module = |program: Program| translate_everywhere(&program.source().0);
    for (look_ahead, packed) in
        [(LookAhead::None, true), (LookAhead::Preview, false), (LookAhead::Activity, true)]
    {
        assert_same_layout! { &module(Program::CountBlocks { look_ahead, packed }), "Gather", Gather {
            inks, start, end, tile_offset, tile_width, blocks_per_row, level, family, shows_trails
        }}
    }
    let shaped =
        (0..3).flat_map(|lattice| [false, true].map(|wraps| Program::ShapedCells { lattice, wraps }));
    for program in shaped.chain([Program::SmoothImage { soften: true, wraps: true }]) {
        assert_same_layout! { &module(program), "Field", FieldUniforms {
            ground, outside, grid, boundary, extent, frame, seen, repeats, restraint, dimming, origin, per_pixel_x, per_pixel_y,
            pitch_pixels, size, uv_per_texel, cell_pixels, pixels_per_point, roundness, glow, first_points_up,
            map_share, cell_share, bloom_share, warmth_placing, heat
        }}
    }
    assert_same_layout! { &module(Program::ShadeBlocks { packed: false }), "Shade", Shade {
        ground, settled, middle, young, other, size, field_cells, block_side, knee, looks_ahead, map_strength
    }}
    assert_same_layout! { &module(Program::PaintCells(LookAhead::None)), "Ages", Ages { colours, placing } }
    assert_same_layout! { &module(Program::GatherWarmth), "Warmth", WarmthJob {
        first, field_texels, regions, size, side, beyond, now, span
    }}
    let guard = module(Program::Limit);
    assert_same_layout! { &guard, "Guard", Guard { seconds, refill, most_credit, veil, most_lag, easing } }
    let bytes = |name| {
        let (_, found) = guard.types.iter().find(|(_, ty)| ty.name.as_deref() == Some(name)).unwrap();
        u64::from(found.inner.size(guard.to_ctx()))
    };
    assert_eq!([bytes("Ledger"), bytes("Probe")], [LEDGER_BYTES, PROBE_BYTES]);
    for (name, value) in [("BOX_COUNT", BOX_COUNT), ("PROBES_PER_BOX", PROBES_PER_BOX)] {
        let (_, found) = guard.constants.iter().find(|(_, it)| it.name.as_deref() == Some(name)).unwrap();
        let expected = naga::Expression::Literal(naga::Literal::U32(value as u32));
        assert_eq!(guard.global_expressions[found.init], expected);
    }
}
