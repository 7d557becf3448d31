//! What a visitor is told about their drawing.

use super::Hall;
use crate::app::{EditCommand, FieldCommand, Panel, RunCommand, UiCommand, ViewCommand};
use crate::exhibit::Destiny;
use crate::library::lesson::entry;
use crate::life::{Fate, Pattern, Verdict};

impl Hall {
    fn is_teaching(&self) -> bool {
        self.exhibit.advice().unwrap().is_teaching
    }

    /// A second into the lesson.
    fn taught() -> Self {
        let mut hall = Self::empty("B3/S23");
        hall.app.perform(EditCommand::SetStamp(Some(entry("glider"))));
        hall.stroke((400.0, 300.0), (400.0, 300.0));
        (0..3).for_each(|_| drop(hall.wait(1.0)));
        assert!(hall.is_teaching() && !hall.app.sim().is_running());
        hall
    }
}

#[test]
fn the_lesson_names_fates_that_then_happen_under_any_rule() {
    // The snowflake knows no death, and Brian's Brain no survival. Under a long range there is no lesson.
    for (rule, lives, dies) in [
        ("B3/S23", true, true),
        ("B1/S0123456H", true, false),
        ("/2/3", false, true),
        ("B456/S45L", true, true),
        ("R5,C0,M1,S34..58,B34..45,NM", false, false),
    ] {
        let mut hall = Hall::empty(rule);
        hall.stroke((400.0, 300.0), (400.0, 300.0));
        let mut verdicts = Vec::new();
        for _ in 0..38 {
            hall.wait(0.5);
            let Some(lit) = hall.exhibit.lit(hall.app.time()) else { continue };
            let real = Fate::of(hall.app.engine_mut(), lit.fate.cell).unwrap();
            match lit.has_happened {
                true => assert_eq!(real.state, lit.fate.next_state, "{rule}"),
                false => assert_eq!(&real, lit.fate, "{rule}"),
            }
            assert!(!lit.is_named || lit.counted == lit.fate.count());
            verdicts.push(lit.fate.verdict);
        }
        let is_death = |it: &Verdict| matches!(it, Verdict::Loneliness | Verdict::Crowding | Verdict::Death);
        assert_eq!(
            (verdicts.contains(&Verdict::Survival), verdicts.iter().any(is_death)),
            (lives, dies),
            "{rule}"
        );
        assert!(hall.app.sim().is_running() && hall.exhibit.advice().unwrap().offers_games, "{rule}");
    }
}

#[test]
fn a_drawing_that_was_cleared_stays_away() {
    let mut early = Hall::empty("B3/S23");
    early.stroke((400.0, 300.0), (400.0, 300.0));
    for mut hall in [early, Hall::taught()] {
        hall.app.perform(FieldCommand::Clear);
        for _ in 0..18 {
            hall.wait(1.0);
            assert!(!hall.is_teaching() && hall.exhibit.advice().unwrap().reward.is_none());
            assert!(hall.app.cells().population() == 0 && !hall.app.sim().is_running());
        }
    }
}

#[test]
fn the_lesson_gives_way_to_whatever_the_visitor_does() {
    let interruptions: [fn(&mut Hall); 4] = [
        |hall| hall.app.perform(UiCommand::OpenPanel(Panel::Nim)),
        |hall| hall.drag((700.0, 200.0), (700.0, 400.0)),
        |hall| hall.app.perform(RunCommand::Start),
        |hall| hall.app.perform(ViewCommand::Pan((50.0, 0.0).into())),
    ];
    for interrupt in interruptions {
        let mut hall = Hall::taught();
        interrupt(&mut hall);
        hall.wait(0.1);
        assert!(!hall.is_teaching() && hall.app.sim().is_running());
    }
}

#[test]
fn destinies_are_the_published_ones() {
    let settles = |generations, gliders| Destiny::Settles { generations, gliders };
    for (cells, expected) in [
        (entry("r-pentomino").pattern(), settles(1103, 6)),
        (entry("acorn").pattern(), settles(5206, 13)),
        (entry("glider").pattern(), settles(0, 1)),
        (entry("block").pattern(), settles(0, 0)),
        (entry("gosper-gun").pattern(), Destiny::GrowsForEver),
        (Pattern::from_picture("......O./OO....../.O...OOO"), Destiny::Dies { generations: 130 }),
    ] {
        assert_eq!(Destiny::of(cells, &Default::default()), Some(expected));
    }
}

#[test]
fn the_reward_follows_the_lesson_and_knows_a_record() {
    let mut hall = Hall::taught();
    let reward =
        |hall: &Hall| hall.exhibit.advice().unwrap().reward.map(|it| (it.destiny.lifespan(), it.is_record));
    assert_eq!(reward(&hall), None);
    (0..16).for_each(|_| drop(hall.wait(1.0)));
    assert_eq!(reward(&hall), Some((Some(0), false)));
    hall.app.perform(EditCommand::SetStamp(Some(entry("r-pentomino"))));
    hall.stroke((800.0, 300.0), (800.0, 300.0));
    hall.wait(2.5);
    assert_eq!(reward(&hall), Some((Some(1103), true)));
}
