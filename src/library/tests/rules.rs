use super::*;
use crate::life::{Condition, Family, Region};

fn start(id: &str) -> Reference {
    shown(find_rule(id).unwrap())
}

/// The same on the vector engine, since the reference is slow at long ranges.
fn quick(entry: &Entry) -> impl Engine + use<> {
    let mut engine = crate::cpu::VectorEngine::new(entry.grid, entry.rule).unwrap();
    engine.load(&crate::life::Cells::centred(&entry.pattern())).unwrap();
    engine
}

/// The share of the field that lies in the rectangle around its cells.
fn spread(field: &Pattern) -> f64 {
    field.bounds().unwrap_or_default().size().cells() as f64 / field.size().cells() as f64
}

/// How many cells have a right-hand neighbour in another state, among the pairs that `counts` accepts.
fn borders(field: &Pattern, counts: fn(u8, u8) -> bool) -> usize {
    let pairs = Region::new(Point::ZERO, field.size()).points().map(|cell| {
        let (x, y) = (cell.x as u32, cell.y as u32);
        (field.get(x, y), field.get(x + 1, y))
    });
    pairs.filter(|&(left, right)| left != right && counts(left, right)).count()
}

/// How many times `field` shows `shape`.
fn copies(field: &Pattern, shape: &Pattern) -> usize {
    let corners = field.bounds().unwrap().points();
    corners.filter(|&corner| field.cropped(Region::new(corner, shape.size())) == *shape).count()
}

/// Whether a small object of the running field is soon found again, whole, in another place.
fn has_glider(engine: &mut Reference, period: u64) -> bool {
    let (before, later) = (after(engine, 0), after(engine, period));
    let window = Size::new(11, 9);
    let mut corners = Region::new(Point::ZERO, before.size()).points();
    corners.any(|corner| {
        let object = before.cropped(Region::new(corner, window));
        let is_alone = object.bounds().is_some_and(|bounds| {
            bounds.corner == Point::splat(2) && bounds.end().cmple(window.as_point() - 2).all()
        });
        let mut shifts = Region::new(Point::splat(-2), Size::square(5)).points();
        is_alone
            && later.cropped(Region::new(corner, window)) != object
            && shifts.any(|shift| later.cropped(Region::new(corner + shift, window)) == object)
    })
}

#[test]
fn the_gallery_has_every_family() {
    let has = |wanted: fn(Rule) -> bool| RULES.iter().any(|entry| wanted(entry.rule));
    assert!(has(|rule| rule.alternates()));
    assert!(has(|rule| matches!(rule.birth, Condition::Shapes(_))));
    assert!(has(|rule| matches!(rule.family, Family::Generations(_))));
    assert!(has(|rule| rule.family == Family::TwoColour));
    assert!(has(|rule| rule.neighbourhood == Neighbourhood::VonNeumann));
    assert!(has(|rule| rule.neighbourhood == Neighbourhood::Hexagonal));
    assert!(has(|rule| rule.neighbourhood == Neighbourhood::Triangular));
}

#[test]
fn every_start_still_moves_after_ten_seconds() {
    for entry in RULES.iter() {
        let mut engine = quick(entry);
        let field = after(&mut engine, 10 * u64::from(entry.generations_per_second));
        let (later, least) = (after(&mut engine, 2), if entry.rule.table().is_some() { 8 } else { 20 });
        let changed =
            field.cells().filter(|&(x, y, state)| later.get(x, y) > 0 && later.get(x, y) != state).count()
                as u64;
        assert!(differences(&field, &later) + changed >= least, "{}", entry.id);
    }
}

#[test]
fn replicators_copy_themselves() {
    for (id, generations, count) in [("highlife", 12, 2), ("replicator", 8, 8)] {
        let entry = find_rule(id).unwrap();
        let (shape, field) = (entry.pattern(), after(&mut shown(entry), generations));
        assert_eq!(copies(&field, &shape), count, "{id}");
        assert_eq!(field.population(), count as u64 * shape.population(), "{id}");
        assert!(numbers(&entry.line(Language::En)).contains(&generations), "{id}");
    }
}

#[test]
fn small_starts_take_over_the_field() {
    for (id, generations) in
        [("seeds", 300), ("maze", 400), ("coral", 600), ("spirals", 150), ("out-of-nothing", 300)]
    {
        let mut engine = start(id);
        assert!(spread(&after(&mut engine, 0)) < 0.15, "{id}");
        assert!(spread(&after(&mut engine, generations)) > 0.6, "{id}");
    }
}

#[test]
fn maze_and_coral_stand_still_behind_their_rims() {
    for id in ["maze", "coral"] {
        let mut engine = start(id);
        let middle = Region::new(engine.grid().region().extent / 2 - 10, Size::square(20));
        let inside = after(&mut engine, 400).cropped(middle);
        assert!(inside.population() > 150, "{id}");
        assert!(differences(&inside, &after(&mut engine, 1).cropped(middle)) < 10, "{id}");
    }
}

#[test]
fn crystals_repeat_themselves_at_every_power_of_two() {
    let mut engine = start("crystal");
    assert_eq!([1, 2, 4, 8, 16].map(|more| after(&mut engine, more).population()), [5, 21, 85, 341, 1365]);
    let flake = after(&mut start("snowflake"), 15);
    assert_eq!((flake.bounds().unwrap().size(), flake.population() % 6), (Size::square(31), 1));
}

#[test]
fn noise_clumps_into_areas() {
    for id in ["anneal", "day-and-night"] {
        let mut engine = start(id);
        let (noise, areas) = (after(&mut engine, 0), after(&mut engine, 200));
        assert!(borders(&areas, |_, _| true) < borders(&noise, |_, _| true) / 4, "{id}");
        assert!(areas.population() > noise.population() / 2, "{id}");
    }
}

#[test]
fn day_and_night_obey_the_same_law() {
    let rule = find_rule("day-and-night").unwrap().rule;
    assert!((0..256).all(|mask| rule.lives(false, mask, 0) != rule.lives(true, mask ^ 255, 0)));
}

#[test]
fn crowds_thin_out() {
    for id in ["life", "honeycomb", "hex-letters"] {
        let mut engine = start(id);
        let crowd = after(&mut engine, 0).population();
        assert!(after(&mut engine, 300).population() < crowd / 4, "{id}");
    }
}

#[test]
fn gliders_arise_where_the_lines_promise_them() {
    for (id, period) in
        [("life", 4), ("just-friends", 6), ("triangles", 18), ("brians-brain", 1), ("star-wars", 1)]
    {
        let mut engine = start(id);
        engine.advance(40).unwrap();
        assert!((0..12).any(|_| has_glider(&mut engine, period)), "{id}");
    }
}

#[test]
fn colours_form_territories() {
    let mut engine = start("immigration");
    let mixed_share = |field: Pattern| borders(&field, |a, b| a * b != 0) as f64 / field.population() as f64;
    assert!(mixed_share(after(&mut engine, 0)) > 0.15);
    assert!(mixed_share(after(&mut engine, 200)) < 0.05);
    let count = engine.count().unwrap();
    assert!((1..count.population).contains(&count.second_colour));
}

#[test]
fn the_gate_of_wires_passes_only_an_electron_that_comes_alone() {
    let mut engine = start("wireworld");
    engine.advance(36).unwrap();
    let output = Region::of_cell(
        Region::centred(find_rule("wireworld").unwrap().pattern().size()).corner + Point::new(25, 4),
    );
    let mut is_head = |_: &u32| engine.advance(1).and_then(|()| engine.read(output)).unwrap().get(0, 0) == 1;
    // In 36 generations the clocks send two and three electrons, of which two meet.
    assert_eq!((0..36).filter(|it| is_head(it)).count(), 3);
}

#[test]
fn wolframs_triangle_has_its_known_middle_column() {
    let mut engine = start("wolfram-30");
    engine.advance(11).unwrap();
    assert_eq!(
        engine.read(Region::new(Point::ZERO, Size::new(1, 12))).unwrap(),
        Pattern::from_picture("O/O/./O/O/O/././O/O/./.")
    );
}
