use std::pin::pin;
use std::task::{Context, Poll, Waker};

use super::{DIEHARD, field, in_life, settle};
use crate::library;
use crate::life::testing::{GLIDER, rule};
use crate::life::{Cells, Condition, Edge, Ending, Engine, Grid, Pattern, Point, Rule, Settled, Size};
use crate::settle::open::run_until_ending;
use crate::settle::paced::PacedEngine;
use crate::settle::seeker::SearchLimit;
use crate::settle::{OpenSearch, SearchState, most_generations, parts};

const R_PENTOMINO: &str = ".OO/OO/.O";
const BLOCK: &str = "OO/OO";
/// It flies to the north-west, against [`GLIDER`].
const ONCOMING: &str = "OOO/O/.O";

fn at(picture: &str, x: i64, y: i64) -> Cells {
    Cells::of(&Pattern::from_picture(picture), Point::new(x, y))
}

fn named(id: &str) -> Cells {
    Cells::of(&library::find(id).unwrap().pattern(), Point::ZERO)
}

fn together<const N: usize>(parts: [Cells; N]) -> Cells {
    parts.iter().flat_map(Cells::iter).collect()
}

fn ending(kind: Ending, since: u64, period: u64) -> Option<Settled> {
    Some(Settled { kind, since, period })
}

#[test]
fn methuselahs_have_their_published_lifespans() {
    let rabbits = at("O...OOO/OOO..O/.O", 0, 0);
    for (cells, since, population) in [
        (named("b-heptomino"), 148, 28),
        (named("r-pentomino"), 1103, 116),
        (named("acorn"), 5206, 633),
        (rabbits, 17331, 1744),
    ] {
        let mut engine = field(&cells, Grid::PLANE, Rule::LIFE);
        assert_eq!(settle(&mut engine, None), ending(Ending::Stable, since, 4));
        assert_eq!((engine.generation(), engine.count().unwrap().population), (since, population));
    }
}

#[test]
fn where_nothing_travels_the_endings_are_those_of_a_bounded_field() {
    assert_eq!(in_life(&Cells::default(), None), ending(Ending::Extinct, 0, 1));
    assert_eq!(in_life(&at(DIEHARD, 0, 0), None), ending(Ending::Extinct, 130, 1));
    assert_eq!(in_life(&at("OO/O", 0, 0), None), ending(Ending::Still, 1, 1));
    assert_eq!(in_life(&named("pi-heptomino"), None), ending(Ending::Cycle, 173, 2));
}

#[test]
fn the_period_is_the_least_common_multiple() {
    let glider = || at(GLIDER, 100, 100);
    assert_eq!(in_life(&together([at(BLOCK, 0, 0), glider()]), None), ending(Ending::Stable, 0, 4));
    assert_eq!(in_life(&together([named("pulsar"), glider()]), None), ending(Ending::Stable, 0, 12));
    assert_eq!(
        in_life(&together([named("twin-bees-shuttle"), glider()]), None),
        ending(Ending::Stable, 0, 92)
    );
    assert_eq!(in_life(&named("sir-robin"), None), ending(Ending::Stable, 0, 6));
}

#[test]
fn ships_that_will_meet_are_not_stable_however_far_apart_they_are() {
    let pair = |distance, lane| together([at(GLIDER, 0, 0), at(ONCOMING, distance + lane, distance)]);
    for lane in -12..=12 {
        // At both distances they meet in the same phase. The near pair shows whether they get past each other.
        let mut near = field(&pair(20, lane), Grid::PLANE, Rule::LIFE);
        let get_past = (1..40).all(|turn| {
            near.advance(4).unwrap();
            near.cells().unwrap()
                == together([at(GLIDER, turn, turn), at(ONCOMING, 20 + lane - turn, 20 - turn)])
        });
        let limit = SearchLimit::Budget { generations: 1000, work: 50_000, slowest_ship: 32 };
        let mut far = field(&pair(1_000_000_000_000, lane), Grid::PLANE, Rule::LIFE);
        let found = run_until_ending(&mut far, limit, |_| {}).unwrap();
        assert_eq!(found, ending(Ending::Stable, 0, 4).filter(|_| get_past), "{lane}");
    }
    let settled = in_life(&together([at(GLIDER, 0, 0), at(BLOCK, 2000, 2000)]), None).unwrap();
    assert!(settled.since > 7980, "{settled:?}");
}

#[test]
fn a_graze_that_leaves_no_trace_still_delays_the_ending() {
    // A lone cell flies east, and an upright pair stands. Between two cells, a spark is born.
    let [north, south, west] = [1, 1 << 4, 1 << 6];
    let shapes = |masks: &[usize]| {
        let mut table = [0; 4];
        masks.iter().for_each(|mask| table[mask / 64] |= 1 << (mask % 64));
        Condition::Shapes(table)
    };
    let (birth, survival) = (shapes(&[west, north | south]), shapes(&[north, south, north | south]));
    for (lane, since) in [(3, 22), (4, 0)] {
        let cells = together([at("O/O", 0, 0), at("O", -20, lane)]);
        let mut engine = field(&cells, Grid::PLANE, Rule { birth, survival, ..Rule::LIFE });
        assert_eq!(settle(&mut engine, None), ending(Ending::Stable, since, 1));
    }
}

#[test]
fn a_spark_that_dies_on_its_own_is_no_part() {
    let cells = together([at(GLIDER, 0, 0), at("OO", -20, 0)]);
    let mut paced = PacedEngine::new(&cells, Grid::PLANE, Rule::LIFE, 0).unwrap();
    let start = paced.keyframe().unwrap();
    let Poll::Ready(parts) =
        pin!(parts::find(&mut paced, &start, 4)).poll(&mut Context::from_waker(Waker::noop()))
    else {
        panic!("so little work fits in one slice");
    };
    assert_eq!(parts.unwrap().unwrap().iter().map(|part| part.period()).collect::<Vec<_>>(), [4]);
}

#[test]
fn guns_and_puffers_grow() {
    for (id, period) in [("gosper-gun", 30), ("twin-bees-gun", 46), ("space-rake", 20), ("block-layer", 144)]
    {
        let mut engine = field(&named(id), Grid::PLANE, Rule::LIFE);
        let settled = settle(&mut engine, None).unwrap();
        assert_eq!((settled.kind, settled.period), (Ending::Growing, period), "{id}");
        assert_eq!(engine.generation(), settled.since + period);
        let mut engine = field(&named(id), Grid::PLANE, Rule::LIFE);
        let next =
            |_| engine.count().and_then(|count| engine.advance(1).map(|()| count.population as i64)).unwrap();
        let populations: Vec<i64> = (0..settled.since + 4 * period).map(next).collect();
        let gains: Vec<i64> =
            populations.windows(period as usize + 1).map(|it| it[it.len() - 1] - it[0]).collect();
        let last_other = gains.iter().rposition(|gain| Some(gain) != gains.last());
        assert_eq!(last_other.map_or(0, |index| index as u64 + 1), settled.since, "{id}");
    }
}

#[test]
fn a_gun_whose_gliders_end_in_a_distant_eater_does_not_grow() {
    let eaten =
        |distance: i64| together([named("gosper-gun"), at("OO/O.O/..O/..OO", 31 + distance, 17 + distance)]);
    let settled = in_life(&eaten(1000), None).unwrap();
    assert!((settled.kind, settled.period) == (Ending::Cycle, 30) && settled.since > 4000, "{settled:?}");
    assert_eq!(in_life(&eaten(1_000_000), Some(5000)), None);
}

#[test]
fn ships_are_found_under_every_kind_of_rule() {
    for (text, picture, period) in
        [("B2/S", "O/.O/.O/O", 1), ("/2/3", "21/21", 1), ("Immigration", ".2/..2/222", 4)]
    {
        let mut engine = field(&at(picture, 0, 0), Grid::PLANE, rule(text));
        assert_eq!(settle(&mut engine, None), ending(Ending::Stable, 0, period), "{text}");
    }
    for (id, text) in
        [("hex-glider", "B245/S3H"), ("triangle-glider", "B456/S45L"), ("triangle-ship", "B4/S456L")]
    {
        let settled = settle(&mut field(&named(id), Grid::PLANE, rule(text)), Some(1000));
        assert_eq!(settled.map(|settled| (settled.kind, settled.since)), Some((Ending::Stable, 0)), "{id}");
    }
}

#[test]
fn a_glider_winds_along_a_tube_but_ends_at_a_wall() {
    let strip = |edge| {
        settle(&mut field(&at(GLIDER, 0, 0), Grid::with_sides([None, Some(600)], edge), Rule::LIFE), None)
    };
    assert_eq!(strip(Edge::Torus), ending(Ending::Stable, 0, 4));
    assert_eq!(strip(Edge::Wall).map(|settled| settled.kind), Some(Ending::Still));
    let mut round = field(&named("lwss"), Grid::with_sides([Some(50), None], Edge::Torus), Rule::LIFE);
    assert_eq!(settle(&mut round, None), ending(Ending::Cycle, 0, 100));
}

#[test]
fn a_last_generation_counts_exactly() {
    for (cells, known_at) in
        [(at(R_PENTOMINO, 0, 0), 1103), (named("gosper-gun"), 30), (at(DIEHARD, 0, 0), 130)]
    {
        for last in [0, known_at - 1, known_at] {
            let mut engine = field(&cells, Grid::PLANE, Rule::LIFE);
            assert_eq!(
                (settle(&mut engine, Some(last)).is_some(), engine.generation()),
                (last == known_at, last)
            );
        }
    }
}

#[test]
fn the_limits_end_what_never_settles() {
    let run = |generations, work| {
        let mut engine = field(&at("OO/O", 0, 0), Grid::PLANE, rule("B1/S012345678"));
        assert_eq!(
            run_until_ending(
                &mut engine,
                SearchLimit::Budget { generations, work, slowest_ship: 32 },
                |_| {}
            ),
            Ok(None)
        );
        engine.generation()
    };
    assert_eq!(run(100, 50_000), 100);
    assert!((200..2000).contains(&run(u64::MAX, 50_000)));
    let limits = [64, 1000, 10_000].map(|side| most_generations(Size::square(side)));
    assert_eq!(limits, [100_000_000, 10_000_000, 1_000_000]);
}

#[test]
fn a_search_goes_on_in_slices_on_any_thread() {
    let mut search = OpenSearch::new(&at(R_PENTOMINO, 0, 0), Grid::PLANE, Rule::LIFE, 500).unwrap();
    assert_eq!((search.generation(), search.advance()), (500, Ok(SearchState::Open)));
    let finish = move || {
        while search.advance() == Ok(SearchState::Open) {}
        (search.advance().unwrap(), search.generation() > 1603)
    };
    let settled = Settled { kind: Ending::Stable, since: 1603, period: 4 };
    assert_eq!(std::thread::spawn(finish).join().unwrap(), (SearchState::Settled(settled), true));
}
