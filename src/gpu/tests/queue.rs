use super::{
    Allowance, Blend, Edge, EngineError, GpuEngine, Grid, Pattern, Point, Rule, Size, Soup, Tuning,
    UNLIMITED, gpu,
};
use crate::life::{Backlog, Cells, Change, Engine, PolledEngine, Region};

const SOUP: Soup = Soup::new(0.4, 1);

/// Too large for one portion.
fn large(is_paced: bool) -> GpuEngine {
    let grid = Grid::new(Size::new(8192, 4096), Edge::Torus);
    let tuning = Tuning { buffers_checkpoints: true, ..gpu().tuning() };
    let mut engine = GpuEngine::with(&gpu(), tuning, is_paced, grid, Rule::LIFE).unwrap();
    engine.prepare(2).unwrap();
    engine
}

#[test]
fn a_field_runs_on_while_a_checkpoint_is_taken_in_passing() {
    let mut engine = large(true);
    crate::life::testing::fill(&mut engine, SOUP).unwrap();
    let expected = engine.checkpoint().unwrap().cells();
    let mut checkpoint = engine.begin_checkpoint(true);
    engine.release(u64::MAX);
    assert_eq!(engine.backlog(), Backlog::InFlight);
    engine.plan(2, UNLIMITED).unwrap();
    engine.release(u64::MAX);
    gpu().fence().wait().unwrap();
    assert!(engine.field.generation() == 2 && checkpoint.poll().is_none());
    (0..4).for_each(|_| engine.feed(std::time::Instant::now()));
    assert_eq!(checkpoint.wait().unwrap().cells(), expected);
}

#[test]
fn long_work_comes_in_short_portions_and_in_order() {
    let play = |engine: &mut GpuEngine| {
        crate::life::testing::fill(engine, SOUP).unwrap();
        let first = engine.begin_checkpoint(false);
        while engine.field.generation() < 2 {
            engine.plan(2 - engine.field.generation(), Allowance { run: u64::MAX, batch: 1 << 27 }).unwrap();
        }
        engine.stamp(&Pattern::from_picture("OOO"), Point::new(5, 5), Blend::Replace).unwrap();
        engine.change(Change::Configure(Grid::new(Size::new(8001, 4100), Edge::Torus), Rule::LIFE)).unwrap();
        (first, engine.begin_count(Region::EVERYWHERE))
    };
    let (mut at_once, mut paced) = (large(false), large(true));
    let (expected, mut found) = (play(&mut at_once), play(&mut paced));
    assert!(paced.backlog() == Backlog::Edits && found.0.poll().is_none() && found.1.poll().is_none());
    let mut portions = 0;
    while paced.backlog() >= Backlog::Reads {
        let load = paced.release(1 << 27);
        assert!(load.cell_updates <= 1 << 28 && load.bytes <= 4 << 20, "{load:?}");
        portions += 1;
    }
    assert!(portions > 10);
    let first = found.0.wait().unwrap();
    assert_eq!(first.cells(), expected.0.wait().unwrap().cells());
    assert_eq!(found.1.wait(), expected.1.wait());

    paced.restore(&first).unwrap();
    assert!(paced.backlog() == Backlog::Edits);
    let (states, last) = (first.cells(), Point::new(4095, 2047));
    let same = paced.begin_comparing(states.clone());
    let mut other = states.read(first.grid.region());
    other.set(8191, 4095, u8::from(states.cropped(Region::of_cell(last)).is_empty()));
    let different = paced.begin_comparing(Cells::centred(&other));
    paced.queue.flush();
    assert_eq!((same.wait(), different.wait()), (Ok(true), Ok(false)));
}

#[test]
fn a_new_field_drops_only_the_changes_that_nothing_has_read() {
    let mut engine = large(true);
    crate::life::testing::fill(&mut engine, SOUP).unwrap();
    let count = engine.begin_count(Region::EVERYWHERE);
    crate::life::testing::fill(&mut engine, Soup::new(1.0, 0)).unwrap();
    engine.reset(Grid::new(Size::square(8), Edge::Wall), Rule::LIFE).unwrap();
    while engine.backlog() == Backlog::Edits {
        engine.release(1);
    }
    assert!(engine.backlog() >= Backlog::Reads, "the count is the last that is left");
    engine.queue.flush();
    assert!((count.wait().unwrap().population as f64 / f64::from(8192 * 4096) - SOUP.density).abs() < 0.01);
}

#[test]
fn passes_over_a_tiny_field_fill_a_batch_so_that_its_time_tells_the_rate() {
    let tuning = Tuning { least_cells: 1 << 20, ..gpu().tuning() };
    let mut engine =
        GpuEngine::with(&gpu(), tuning, true, Grid::new(Size::square(8), Edge::Wall), Rule::LIFE).unwrap();
    engine.prepare(1).unwrap();
    engine.plan(u64::MAX, Allowance { run: 1 << 30, batch: 1 << 30 }).unwrap();
    let load = engine.release(u64::MAX);
    assert_eq!((load.cell_updates, load.generations), (1 << 30, 1024));
}

#[test]
fn a_reading_fails_if_its_engine_goes_first() {
    let mut engine = large(true);
    let checkpoint = engine.begin_checkpoint(false);
    drop(engine);
    assert!(matches!(checkpoint.wait(), Err(EngineError::Device(_))));
}
