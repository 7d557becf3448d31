use crate::gpu::testing::{assert_same_layout, translate_everywhere};
use crate::view::canvas::SAMPLES;
use crate::view::guard::{BOXES, PATCHES, PROBES, SIGHTS};
use crate::view::programs::{LookAhead, Program};
use crate::view::uniforms::{Ages, FieldUniforms, Gather, Guard, Shade};
use crate::view::uploads::Medium;
use crate::view::warmth::WarmthJob;

#[test]
fn every_shader_translates_and_agrees_with_its_uniform() {
    let module = |program: Program| {
        let module = translate_everywhere(&program.source().0);
        for (_, uniform) in
            module.global_variables.iter().filter(|(_, it)| it.space == naga::AddressSpace::Uniform)
        {
            // WebGL rounds a uniform up to that, and silently draws nothing if the buffer is shorter.
            assert!(
                module.types[uniform.ty].inner.size(module.to_ctx()).is_multiple_of(16),
                "{:?}",
                uniform.name
            );
        }
        module
    };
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
            ground, outside, grid, boundary, extent, frame, seen, repeats, nearness, dimming, origin, per_pixel_x, per_pixel_y,
            pitch_pixels, size, uv_per_texel, cell_pixels, pixels_per_point, roundness, glow, first_points_up,
            map_share, cell_share, bloom_share, warmth_placing, heat
        }}
    }
    for medium in [Medium::Buffer, Medium::Texture] {
        assert_same_layout! { &module(Program::ShadeBlocks { packed: false, counts: medium }), "Shade", Shade {
            ground, settled, middle, young, other, size, field_cells, block_side, knee, looks_ahead, map_strength
        }}
        assert_same_layout! { &module(Program::GatherWarmth(medium)), "Warmth", WarmthJob {
        first, field_texels, regions, size, side, beyond, now, span, spread }}
    }
    assert_same_layout! { &module(Program::PaintCells(LookAhead::Activity)), "Ages", Ages { colours, placing } }
    assert_same_layout! { &module(Program::Limit), "Guard", Guard {
        seconds, refill, most_credit, veil, most_lag, easing, size
    }}
}

#[test]
fn the_textures_between_passes_have_the_sizes_that_their_shaders_expect() {
    let assert_in = |program: Program, claim: String| {
        crate::gpu::testing::validate(&format!("{}\nconst_assert {claim};", program.source().0));
    };
    assert_in(Program::Expose, format!("SAMPLES == {SAMPLES}u"));
    for (name, size) in [("PATCHES", PATCHES), ("BOXES", BOXES), ("PROBES", PROBES), ("SIGHTS", SIGHTS)] {
        assert_in(Program::Limit, format!("{name}.x == {}u && {name}.y == {}u", size.x, size.y));
    }
}
