use super::{Hall, parse};
use crate::app::{App, RunCommand, ViewCommand};
use crate::life::{Engine, Point, Region, Size};
use crate::text::Language;
use crate::view::{Camera, Viewport};

#[test]
fn a_scene_ends_early_only_if_it_is_dull() {
    for (scene, expected_seconds) in [
        ("random = 0", 3..=5),
        ("pattern = 'block'", 12..=14),
        ("pattern = 'pulsar'", 12..=16),
        ("pattern = 'glider'\nsize = '97x89'", 12..=14),
        ("random = 0.35\nseed = 1", 40..=40),
    ] {
        let mut hall = Hall::new(parse(&format!("[[scene]]\nseconds = 40\n{scene}")));
        let seconds = hall.seconds_until_next_scene();
        assert!(expected_seconds.contains(&seconds), "{scene}: {seconds}");
    }
}

#[test]
fn every_built_in_scene_plays_to_its_end_and_the_dive_finds_its_glider() {
    let config = parse("");
    let mut hall = Hall::new(config.clone());
    let is_dive = |title: &str| title == "From fire to a glider";
    let dive = config.scenes.iter().position(|scene| is_dive(scene.title.get(Language::En))).unwrap();
    for (index, scene) in config.scenes.iter().enumerate() {
        assert_eq!(hall.exhibit.scene_index(), Some(index));
        assert_eq!(hall.wait(0.0), []);
        assert_eq!(hall.app.sim().generation(), scene.generations);
        for _ in 1..scene.length_seconds() as u32 {
            assert_eq!(hall.wait(1.0), [], "{}", scene.title.get(Language::En));
        }
        assert!(hall.app.sim().count().population > 0);
        if index == dive {
            let camera = *hall.app.camera();
            let corner = camera.cell_at(camera.viewport().size_points / 2.0) - Point::new(4, 8);
            let around =
                |app: &mut App, corner| app.engine_mut().read(Region::new(corner, Size::square(9))).unwrap();
            let glider = around(&mut hall.app, corner);
            (0..4).for_each(|_| hall.app.perform(RunCommand::Step));
            assert_eq!(glider.population(), 5);
            assert_eq!(around(&mut hall.app, corner + Point::new(-1, 1)), glider);
            hall.app.perform(RunCommand::Start);
        }
        assert!(hall.seconds_until_next_scene() <= 2);
    }
    assert_eq!(hall.exhibit.scene_index(), Some(0));
}

#[test]
fn scenes_stand_upright_with_the_screen_unless_the_file_has_fixed_them() {
    let scenes =
        ["random = 0.2", "random = 0.3", "random = 0.3\nseed = 1", "pattern = 'block'\nsize = '30x20'"];
    let mut hall =
        Hall::new(parse(&scenes.map(|scene| format!("[[scene]]\n{scene}\nseconds = 2\n")).concat()));
    hall.app.perform(ViewCommand::SetViewport(crate::view::Viewport::new((864.0, 1536.0).into())));
    for (width, height) in [(90, 160), (90, 160), (160, 90), (30, 20)] {
        hall.seconds_until_next_scene();
        assert_eq!(hall.app.sim().grid().region().size(), Size::new(width, height));
    }
}

#[test]
fn every_built_in_scene_fills_a_lying_and_an_upright_screen() {
    for scene in parse("").scenes {
        for size in [(1536.0, 864.0), (864.0, 1536.0)] {
            let viewport = Viewport::new(size.into());
            let setup = scene.fresh_setup(viewport.is_upright());
            let mut camera = Camera::new(setup.grid, setup.rule, viewport).wrapping();
            let shots = scene.shots.iter().filter(|shot| {
                let centre = camera.lattice().centre(shot.cell);
                camera.set_pose(camera.looking_at(centre, 864.0 / shot.span_cells));
                camera.visible() == camera.sight()
            });
            let is_inside = shots.count() == scene.shots.len() && !scene.shots.is_empty();
            assert!(is_inside || camera.wraps(), "{}", scene.title.get(Language::En));
        }
    }
}

#[test]
fn a_text_stands_for_its_time_and_then_lives() {
    let mut hall = Hall::new(parse("[[scene]]\ntext = 'Größe'\nhold_seconds = 20\nseconds = 5"));
    let written = hall.app.cells();
    assert!((0..19).all(|_| hall.wait(1.0).is_empty()) && hall.app.cells() == written);
    let bounds = hall.app.bounds();
    assert_eq!(hall.app.camera().sight().intersection(bounds), Some(bounds));
    assert!((0..3).all(|_| hall.wait(1.0).is_empty()) && hall.app.cells() != written);
    assert!((3..=4).contains(&hall.seconds_until_next_scene()));
}

#[test]
fn the_camera_rides_along_with_a_spaceship() {
    let scene = "[[scene]]\npattern = 'glider'\nsize = '200'\nfollow = true\nspeed = 20\ncamera = [{ second = 0, cells = 20 }]";
    let mut hall = Hall::new(parse(scene));
    for _ in 0..25 {
        assert_eq!(hall.wait(1.0), []);
        let around = Region::new(hall.app.camera().middle_cell() - 4, Size::square(9));
        let is_at_seam = hall.app.sim().grid().region().intersection(around) != Some(around);
        assert!(is_at_seam || hall.app.engine_mut().read(around).unwrap().population() == 5);
    }
}

#[test]
fn objects_are_named_one_by_one_even_where_visitors_have_no_guide() {
    let scene = "offer.guide = false\n[[scene]]\nrandom = 0.35\nseed = 1\nsize = '128'\ngenerations = 5000\nname_objects = true";
    let (mut hall, mut names) = (Hall::new(parse(scene)), Vec::new());
    for step in 0..58 {
        hall.wait(0.5);
        let Some(entry) = hall.exhibit.on_show(&hall.app).unwrap().named.filter(|_| step % 10 == 8) else {
            continue;
        };
        let find = hall.app.guide().finder().find().unwrap();
        assert_eq!(find.object().unwrap().species, entry.species);
        let (bounds, camera) = (find.bounds(hall.app.sim()).unwrap(), hall.app.camera());
        let middle = camera.viewport().size_points / 2.0;
        assert!(camera.place_of(camera.copy_near(bounds.corner, middle)).distance(middle) < 250.0);
        names.push(entry.species.name(Language::En).unwrap());
    }
    assert!(
        names.len() == 4
            && ["Block", "Blinker", "Beehive"].iter().all(|name| names.contains(&name.to_string())),
        "{names:?}"
    );
}

#[test]
fn a_spark_still_stirs_after_twenty_generations_under_every_rule_of_the_playlist() {
    use crate::auto::AutoEngine;
    use crate::life::{Blend, Engine, Grid, Region};
    let rules =
        std::collections::HashSet::<_>::from_iter(parse("").scenes.iter().map(|scene| scene.setup.rule));
    assert!(rules.len() > 3);
    for (rule, seed) in rules.into_iter().flat_map(|rule| (0..8).map(move |seed| (rule, seed))) {
        let (spark, mut engine) = (
            crate::app::spark(rule, seed).unwrap(),
            AutoEngine::new(Grid::PLANE, rule, Default::default()).unwrap(),
        );
        engine.stamp(&spark, Region::centred(spark.size()).corner, Blend::Over).unwrap();
        let [earlier, later] =
            [20, 6].map(|generations| engine.advance(generations).and_then(|()| engine.cells()).unwrap());
        assert_ne!(earlier, later, "{rule}, seed {seed}");
    }
}

#[test]
fn a_scene_on_the_plane_keeps_its_cells_in_view() {
    let mut hall = Hall::new(parse("[[scene]]\npattern = \"acorn\"\nspeed = 200\nseconds = 60"));
    for _ in 0..10 {
        hall.wait(1.0);
    }
    let bounds = hall.app.bounds();
    assert!(
        bounds.extent.max_element() > 500
            && hall.app.camera().visible().grown(bounds.extent / 8).encloses(bounds)
    );
}
