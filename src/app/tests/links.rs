//! A link brings another app to the same state, and a bad one changes nothing.

use glam::DVec2;

use crate::app::link::{Link, with_check};
use crate::app::testing::app;
use crate::app::{
    App, EditCommand, FieldCommand, FileCommand, Notice, Panel, Request, RunCommand, UiCommand, ViewCommand,
};
use crate::life::{Point, Size};
use crate::nim::course::{Aid, Step};
use crate::nim::{self, Help, Level, Opponent};
use crate::text::{Describe, Language};

const PAGE: &str = "https://school.example/life/";

fn link(app: &mut App) -> String {
    app.perform(FileCommand::CopyLink { page: PAGE.into() });
    let [Request::SetClipboard(link)] = &app.take_requests()[..] else { panic!("nothing was copied") };
    link.clone()
}

/// A new app into which the link has been pasted.
fn opened(link: &str) -> App {
    let mut other = app();
    other.perform(EditCommand::Paste(link.into()));
    assert!(!other.messages().notice().is_some_and(Notice::is_problem), "{link}");
    other
}

#[test]
fn a_soup_goes_by_its_recipe_until_it_is_touched() {
    for rule in ["B3/S23", "Immigration", "/2/3", "B2-a/S12", "B456/S45L", "B0123/S0"] {
        let mut app = app();
        app.perform_all([
            FieldCommand::SetRule(crate::library::parse_rule(rule).unwrap()).into(),
            FieldCommand::SetEdge(crate::setup::Topology::Wall).into(),
            FieldCommand::NewSoup { size: Size::new(40, 30), density: 0.35, seed: Some(u64::MAX) }.into(),
            RunCommand::GoTo(37).into(),
            ViewCommand::Zoom { factor: 2.0, at: DVec2::new(500.0, 300.0) }.into(),
        ]);
        for is_touched in [false, true] {
            let link = link(&mut app);
            assert_eq!(link.contains("cells="), is_touched, "{link}");
            let mut other = opened(&link);
            let state = |app: &App| (app.sim().grid(), app.sim().rule(), app.sim().generation());
            assert_eq!((state(&other), other.cells()), (state(&app), app.cells()), "{link}");
            assert!(
                (other.camera().middle_cell() - app.camera().middle_cell()).abs().max_element() <= 1,
                "{link}"
            );
            app.put("OOO", Point::new(3, 4));
        }
    }
}

#[test]
fn an_empty_field_has_a_link_and_a_full_one_is_told_to_be_saved() {
    let mut app = app();
    app.perform(FieldCommand::Clear);
    assert_eq!(opened(&link(&mut app)).cells().population(), 0);
    app.perform(FieldCommand::NewSoup { size: Size::square(200), density: 0.5, seed: Some(1) });
    app.put("O", Point::ZERO);
    app.perform(FileCommand::CopyLink { page: PAGE.into() });
    assert!(app.take_requests().is_empty() && app.messages().notice().unwrap().is_problem());
}

#[test]
fn nim_and_puzzles_go_into_a_link_while_they_are_open() {
    for fragment in [
        "nim=3,0,16&limit=3&misere=true&opponent=perfect&hints=false",
        "nim=1,2&opponent=friend&first=2&hints=true&blank=true",
        "course=8",
        "course=list",
        "puzzle=blinker",
        "puzzle=list",
    ] {
        let address = format!("{PAGE}#{fragment}");
        let mut app = opened(&address);
        assert_eq!(link(&mut app), format!("{PAGE}#{}", with_check(fragment)));
        app.perform_all([Panel::Nim, Panel::Puzzles].map(|panel| UiCommand::ClosePanel(panel).into()));
        assert!(link(&mut app).contains("cells="));
    }
}

#[test]
fn a_nim_link_has_the_terms_and_the_position_or_the_start_of_a_finished_game() {
    use nim::Action::{AllowHints, Confirm, MarkAnother, SetUp};
    let mut app = app();
    app.perform(UiCommand::OpenPanel(Panel::Nim));
    let setup = nim::Setup { rows: vec![1, 0, 1], opponent: Opponent::Friend, ..Default::default() };
    app.perform_all(
        [SetUp(setup.clone()), AllowHints(false), MarkAnother { row: 0 }, Confirm].map(Into::into),
    );
    assert!(link(&mut app).ends_with("&nim=0,0,1&opponent=friend&first=2&hints=false"));
    app.perform_all([MarkAnother { row: 2 }, Confirm].map(Into::into));
    let other = opened(&link(&mut app));
    assert_eq!((other.nim().table().setup(), other.nim().table().hints_allowed()), (&setup, false));
}

#[test]
fn a_link_opens_on_a_clean_panel_however_often_it_is_followed() {
    use nim::Action::{Confirm, Course, MarkAnother, MoreHelp, Reveal};
    let mut app = app();
    let follow = |app: &mut App, fragment: &str| {
        app.perform_all([
            UiCommand::OpenPanel(Panel::More).into(),
            FileCommand::OpenLink(fragment.into()).into(),
        ]);
        assert!(!app.panels().is_open(Panel::More));
    };
    for _ in 0..2 {
        follow(&mut app, "nim=1,2&opponent=medium");
        let table = app.nim().table();
        assert_eq!(
            (table.game().rows(), table.setup().opponent),
            (vec![1, 2], Opponent::Computer(Level::Medium))
        );
        assert_eq!(
            (table.help(), table.page(), table.marks(), table.score()),
            (Help::Nothing, None, None, [0, 0])
        );
        app.perform(Course);
        assert!(app.nim().course().is_some_and(|course| course.lesson().is_none()));
        follow(&mut app, "nim=1&opponent=medium");
        app.perform_all([MarkAnother { row: 0 }, Confirm, Reveal(Help::Steps)].map(Into::into));

        follow(&mut app, "puzzle=toad");
        assert!(app.puzzle().unwrap().hinted().is_empty());
        app.perform_all([crate::app::puzzles::Action::Hint; 3].map(Into::into));

        follow(&mut app, "course=3");
        let lesson = app.nim().course().unwrap().lesson().unwrap();
        assert_eq!((lesson.step(), lesson.aid()), (Step::Bundles, Aid::Nothing));
        app.perform_all([MoreHelp, MoreHelp, MoreHelp].map(Into::into));
    }
    follow(&mut app, "size=8&cells=3o");
    assert!(!app.panels().is_open(Panel::Nim));
}

#[test]
fn punctuation_after_a_link_and_capitals_in_a_name_do_no_harm() {
    let mut app = app();
    let (field, puzzle) = (link(&mut app), link(&mut opened(&format!("{PAGE}#puzzle=next-glider"))));
    for end in [".", ",", "!", ").", "“."] {
        assert_eq!(opened(&format!("{field}{end}")).cells(), app.cells());
        assert_eq!(opened(&format!("{PAGE}#nim=3,4{end}")).nim().table().game().rows(), [3, 4]);
    }
    let by_hand = format!("{PAGE}#Puzzle=NEXT-GLIDER.");
    for link in [format!("{puzzle}."), puzzle.replace("next-glider", "Next-Glider"), by_hand] {
        assert_eq!(opened(&link).puzzle().unwrap().puzzle().id, "next-glider");
    }
}

#[test]
fn a_link_that_is_cut_anywhere_is_refused_and_one_that_is_escaped_opens() {
    let mut app = app();
    let cells = link(&mut app);
    app.perform(FieldCommand::NewSoup { size: Size::square(16), density: 0.35, seed: Some(123_456) });
    for link in [cells, link(&mut app), link(&mut opened(&format!("{PAGE}#nim=3,4,15&limit=12")))] {
        let fragment = link.split_once('#').unwrap().1;
        for end in 0..fragment.len() {
            let message = Link::parse(&fragment[..end]).err().map(|notice| notice.describe(Language::En));
            assert!(
                message.is_some_and(|it| it.contains("was cut short or changed")),
                "{}",
                &fragment[..end]
            );
        }
        let escaped = fragment.replace('$', "%24").replace(',', "%2C").replace('/', "%2f");
        assert!(Link::parse(&escaped).is_ok() && Link::parse(&format!("{fragment}1")).is_err());
    }
}

#[test]
fn a_bad_link_names_its_fault_and_leaves_the_field_alone() {
    let mut app = app();
    app.perform(RunCommand::Pause);
    let before = (app.cells(), app.sim().changes());
    for (fragment, words) in [
        ("<b>=1", "“<b>”"),
        ("size=64&random=0.3", "“seed”"),
        ("size=64&random=NaN&seed=1", "“random”"),
        ("size=64&random=0.3&seed=1&generation=1000000001", "“generation”"),
        ("size=64&random=0.3&seed=1&view=0,0,0,-1", "“view”"),
        ("size=64&random=0.3&seed=1&rule=B9", "B9"),
        ("size=4000000000&random=0.3&seed=1", "4000000000"),
        ("size=64&cells=o4000$4000$o", "does not fit"),
        ("size=64&cells=99999999999999999999o", "“cells”"),
        ("size=64&cells=o%0A%23R%20ä", "“cells”"),
        ("size=4&cells=9o", "does not fit"),
        ("nim=3,17", "“nim”"),
        ("nim=3&limit=0", "“limit”"),
        ("nim=3&opponent=me", "“opponent”"),
        ("nim=3&hints=maybe", "“hints”"),
        ("course=9", "“course”"),
        ("puzzle=none", "“puzzle”"),
        (&"o".repeat(20_000), "too long"),
    ] {
        app.perform_all([UiCommand::DismissNotice.into(), FileCommand::OpenLink(fragment.into()).into()]);
        let message = app.messages().notice().map(|notice| notice.describe(Language::En)).unwrap_or_default();
        assert!(message.contains(words), "{fragment:.60} gave {message:?}");
        assert_eq!((app.cells(), app.sim().changes()), before);
    }
}

#[test]
fn a_link_carries_a_twisted_edge_many_states_and_a_table() {
    let table = "@RULE Own\n@TABLE\nn_states:30\nneighborhood:vonNeumann\nsymmetries:rotate4\n0,29,0,0,0,1\n";
    for text in [
        "x = 2, y = 1, rule = 345/2/40:K12*+1,10\npAO!".to_owned(),
        format!("x = 2, y = 1, rule = Own\npEA!\n{table}"),
    ] {
        let (mut app, mut other) = (app(), app());
        let document = crate::formats::read(text.as_bytes()).unwrap();
        app.load(
            crate::setup::Setup::resolve(Default::default(), document, crate::setup::Room::SCREEN).unwrap(),
        )
        .unwrap();
        app.perform(RunCommand::Step);
        app.perform(FileCommand::CopyLink { page: "https://example.org/".into() });
        let [Request::SetClipboard(link)] = &app.take_requests()[..] else { panic!("nothing was copied") };
        other.perform(EditCommand::Paste(link.clone()));
        assert_eq!(
            (other.sim().grid(), other.sim().rule(), other.cells()),
            (app.sim().grid(), app.sim().rule(), app.cells())
        );
    }
}

#[test]
fn no_damage_to_a_link_ends_in_a_panic() {
    let samples = [
        "size=64x48&edge=K64*,48&rule=345/2/40&generation=3&view=-5,-5,20,20&at=-3,4&cells=2pA$.3B",
        "size=100x100&edge=plane&rule=R2,C0,M1,S5..9,B7..9,NM&random=0.3&symmetry=D4&seed=7",
        "nim=3,4,5&limit=2&misere=true&opponent=easy&first=2",
        "course=3",
    ];
    let links = crate::life::testing::mutations(&samples, 2000);
    assert!(links.iter().filter(|text| crate::app::link::Link::parse(text).is_ok()).count() > 50);
}
