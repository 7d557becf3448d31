use super::{Hall, parse};
use crate::app::ViewCommand;
use crate::census::{self, Identity};
use crate::life::{Engine, Region, Rule, Size, Verdict};
use crate::text::{Describe, Language};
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
fn every_built_in_scene_plays_to_its_end_and_shows_what_its_words_say() {
    let config = parse("");
    let mut hall = Hall::new(config.clone());
    let (mut verdicts, mut marked_gliders) = (Vec::new(), 0);
    for (index, scene) in config.scenes.iter().enumerate() {
        assert_eq!(hall.exhibit.scene_index(), Some(index));
        assert_eq!(hall.wait(0.0), []);
        assert_eq!(hall.app.sim().generation(), scene.generations);
        for _ in 1..scene.length_seconds() as u32 {
            assert_eq!(hall.wait(1.0), [], "{}", scene.title.get(Language::En));
            let on_show = hall.exhibit.on_show(&hall.app).unwrap();
            if let Some(lit) = hall.exhibit.lit(hall.app.time()) {
                let title = on_show.cue.unwrap().title.as_ref().unwrap().get(Language::En);
                assert!(title.ends_with(&lit.fate.verdict.describe(Language::En)), "{title}");
                verdicts.push(lit.fate.verdict);
            }
            if let Some(mark) = on_show.mark.filter(|_| scene.title.get(Language::En) == "Four million cells")
            {
                let (camera, cell) = (*hall.app.camera(), mark.floor().as_i64vec2());
                let ringed = hall.app.engine_mut().read(Region::between(cell - 2, cell + 3)).unwrap();
                let Ok(Identity::Object(object)) = census::identify_whole(&ringed, Rule::LIFE) else {
                    panic!("nothing at {cell}")
                };
                assert!(object.species.apgcode() == "xq4_153" && camera.sight().contains(cell), "{cell}");
                marked_gliders += 1;
            }
        }
        assert!(hall.app.sim().count().population > 0);
        assert!(hall.seconds_until_next_scene() <= 2);
    }
    assert_eq!(hall.exhibit.scene_index(), Some(0));
    verdicts.dedup();
    assert_eq!(verdicts, [Verdict::Survival, Verdict::Crowding, Verdict::Loneliness, Verdict::Birth]);
    assert!(marked_gliders > 10);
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
            let shots = scene.stops.shots.iter().filter(|shot| {
                let centre = camera.lattice().centre(shot.cell);
                camera.set_pose(camera.looking_at(centre, 864.0 / shot.span_cells));
                camera.visible() == camera.sight()
            });
            let is_inside = shots.count() == scene.stops.shots.len() && !scene.stops.shots.is_empty();
            assert!(
                is_inside || camera.wraps() || setup.machine.is_some(),
                "{}",
                scene.title.get(Language::En)
            );
        }
    }
}

#[test]
fn explained_cells_take_one_generation_each_even_if_time_leaps_over_them() {
    let stops = "{ second = 1, explain = true }, { second = 2, explain = true, x = 999 }, { second = 8, explain = true }";
    let mut hall = Hall::new(parse(&format!(
        "[[scene]]\npattern = 'glider'\nsize = '20'\nspeed = 0.1\ncamera = [{stops}]"
    )));
    hall.wait(12.5);
    hall.wait(1.0);
    assert!(hall.app.sim().generation() == 3 && hall.app.sim().is_running());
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
    let scene = "offer.guide = false\n[[scene]]\nrandom = 0.35\nseed = 1\nsize = '128'\ngenerations = 5000\nname_objects = true\nseconds = 15";
    let (mut hall, mut names) = (Hall::new(parse(scene)), Vec::new());
    for step in 0..29 {
        hall.wait(0.5);
        let Some(entry) = hall.exhibit.on_show(&hall.app).unwrap().named.filter(|_| step % 6 == 4) else {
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
    assert!(rules.len() >= 3);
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

#[test]
fn a_machine_answers_in_its_scene_whatever_the_limit_and_a_visitor_finds_it_whole() {
    let mut hall =
        Hall::new(parse("largest_field = '512x512'\n[[scene]]\npattern = 'adder'\ninputs = '9, 8'"));
    let answer = |hall: &Hall| hall.app.machine().unwrap().answer().map(|(_, sum)| sum);
    assert_eq!(answer(&hall), None);
    (0..8).for_each(|_| assert_eq!(hall.wait(1.0), []));
    assert_eq!(answer(&hall), Some(17));
    hall.touch();
    hall.wait(1.0);
    assert!(
        answer(&hall) == Some(17) && hall.app.camera().sight().encloses(hall.app.sim().bounds().unwrap())
    );
}

#[test]
fn the_keys_for_machines_are_refused_where_they_cannot_work() {
    for (keys, cause) in [
        ("pattern = 'glider'\ninputs = '1'", "this scene has none"),
        ("pattern = 'nim-machine'\ninputs = '3 4 8'", "3 4 5"),
        ("pattern = 'adder'\ninputs = 'seven'", "7 5"),
        ("random = 0.5\nbuild_from_life = true", "160x90"),
        ("pattern = 'glider'\nrule = 'B36/S23'\nbuild_from_life = true", "B3/S23"),
    ] {
        let fault = super::Config::parse(&format!("[[scene]]\n{keys}"), "".as_ref()).err().unwrap();
        assert!(fault.cause.describe(Language::En).contains(cause), "{keys}");
    }
}
