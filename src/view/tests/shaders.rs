use crate::gpu::testing::{assert_same_layout, translate_everywhere};
use crate::view::guard::LEDGER_BYTES;
use crate::view::programs::{LookAhead, Program};
use crate::view::uniforms::{Ages, Field, Gather, Guard, Shade};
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
        assert_same_layout! { &module(program), "Field", Field {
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
        first, field_texels, regions, size, side, wraps, now, span
    }}
    let guard = module(Program::Limit);
    assert_same_layout! { &guard, "Guard", Guard { refill, most_credit, veil } }
    let (_, ledger) = guard.types.iter().find(|(_, ty)| ty.name.as_deref() == Some("Ledger")).unwrap();
    assert_eq!(u64::from(ledger.inner.size(guard.to_ctx())), LEDGER_BYTES);
}
