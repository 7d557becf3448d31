//! A field that grows and moves between the processors, against the reference.

use proptest::prelude::*;

use super::*;
use crate::gpu::testing::gpu;
use crate::life::testing::{GLIDER, open_grids, places, rule, seeded};
use crate::life::{Blend, Engine, Pattern, Point, Reference, Size, Soup};
use crate::platform::block_on;

struct Twins {
    backend: Backend,
    reference: Reference,
}

impl Twins {
    fn new(grid: Grid, rule: Rule) -> Self {
        let backend = Backend::new(&gpu(), BackendOptions::default(), grid, rule).unwrap();
        Self { backend, reference: Reference::new(grid, rule).unwrap() }
    }

    fn put(&mut self, pattern: &Pattern, corner: Point, blend: Blend) {
        block_on(self.backend.make(Change::Stamp(pattern, corner, blend))).unwrap();
        self.reference.stamp(pattern, corner, blend).unwrap();
    }

    /// Tells where the field is afterwards.
    #[track_caller]
    fn advance(&mut self, generations: u64) -> Processor {
        block_on(self.backend.advance_warm(generations, drop)).unwrap();
        self.reference.advance(generations).unwrap();
        let found = self.backend.begin_checkpoint(false).wait().unwrap();
        assert_eq!(found.generation, self.reference.generation());
        assert_eq!(self.reference.first_difference(&found), None);
        self.backend.processor()
    }

    fn heat_at(&mut self, cell: Point) -> u32 {
        let heat = self.backend.begin_heat().wait().unwrap().unwrap();
        heat.raster(Region::of_cell(cell).grown(Point::splat(8)), 5)[0]
    }
}

#[test]
fn gliders_that_part_move_to_the_cpu_with_their_ages_and_tracks_and_one_alone_comes_back() {
    let (mut twins, glider) = (Twins::new(Grid::PLANE, Rule::LIFE), Pattern::from_picture(GLIDER));
    twins.put(&glider, Point::new(5, 5), Blend::Over);
    twins.put(&glider.rotated().rotated(), Point::new(-8, -8), Blend::Over);
    assert_eq!(twins.advance(1000), Processor::Gpu);
    let track = twins.heat_at(Point::splat(200));
    assert!((700..900).contains(&track), "{track}");
    assert_eq!(twins.advance(5000), Processor::Cpu);
    assert!(twins.heat_at(Point::splat(200)).abs_diff(track) <= 24);

    twins.put(&Pattern::new(Size::square(40)), Point::splat(-1520), Blend::Replace);
    // Its trail has to fade first.
    twins.advance(9);
    twins.put(&Pattern::default(), Point::ZERO, Blend::Over);
    assert_eq!(twins.advance(3), Processor::Gpu);
    assert_ne!(twins.heat_at(Point::splat(1480)), 0);
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn edits_near_and_far_and_runs_agree_across_moves(
        rule in prop::sample::select(vec!["B3/S23", "B03/S23", "B45/S34XL", "345/2/4", "Immigration"]).prop_map(rule),
        grid in open_grids(), steps in prop::collection::vec((places(), any::<u64>(), 0..25u64), 1..4),
    ) {
        let mut twins = Twins::new(grid, rule);
        for (place, seed, generations) in steps {
            let patch = Soup::new(0.4, seed).pattern(Size::square(9), rule.family);
            twins.put(&patch, Point::select(grid.bounded(), Point::NEG_ONE, place), Blend::Over);
            twins.advance(generations);
        }
    }
}

#[test]
fn a_field_of_bytes_runs_on_the_lent_device_and_returns_to_the_shader() {
    use crate::life::{Edge, Reference, Size, Soup};
    let (grid, wide) = (Grid::new(Size::new(70, 50), Edge::Torus), "345/2/25".parse().unwrap());
    let options = BackendOptions { only: Some(Processor::Gpu), is_paced: false };
    let mut backend = Backend::new(&crate::gpu::testing::gpu(), options, grid, Rule::LIFE).unwrap();
    let mut reference = Reference::new(grid, Rule::LIFE).unwrap();
    let (soup, size) = (Soup::new(0.4, 1), grid.region().size());
    Engine::fill(&mut backend, soup, size).and(reference.fill(soup, size)).unwrap();
    for (rule, goal, processor) in [(wide, 30, Processor::Cpu), (Rule::LIFE, 40, Processor::Gpu)] {
        crate::platform::block_on(backend.make(Change::Configure(grid, rule))).unwrap();
        let carried =
            reference.cells().unwrap().with_states(|state| reference.rule().family.carry(state, rule.family));
        reference
            .restore(&Checkpoint { giant: carried, ..Checkpoint::empty(grid, rule, reference.generation()) })
            .unwrap();
        let mut was_lent = false;
        while let left @ 1.. = goal - Engine::generation(&backend) {
            backend.work(left, Duration::from_millis(10), Instant::now()).unwrap();
            was_lent |= backend.loan.is_waiting();
            crate::platform::block_on(backend.settle()).unwrap();
        }
        reference.advance(goal - reference.generation()).unwrap();
        assert_eq!(
            (Engine::cells(&mut backend), backend.processor(), was_lent),
            (reference.cells(), processor, rule == wide)
        );
    }
}
