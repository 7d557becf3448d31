//! What holds for every screen: names, sizes, places, and the reach of the Tab key.

use super::*;
use crate::app::{EditCommand, FieldCommand, FileCommand, RunCommand, UiCommand};
use crate::duel;
use crate::library::lesson::entry;
use crate::library::puzzle::Puzzle;
use crate::life::{Point, Size};
use crate::nim::{self, Help, Opponent, Page, Setup};
use crate::ui::testing::{booth, send, tab_through};
use crate::ui::theme::TOUCH;

/// In points: the smallest window, one of 1080p or 4K, that screen upright, and a narrow window.
const SIZES: [[f32; 2]; 4] = [[800.0, 600.0], [1536.0, 864.0], [864.0, 1536.0], [600.0, 1000.0]];

/// Brings up each screen of the overlay in turn, and names it to `check`.
pub fn tour(size: [f32; 2], lang: Language, mut check: impl FnMut(&mut User, &str)) {
    let mut user = User::with_size(size);
    user.command(UiCommand::SetLanguage(lang));
    let mut visit = |user: &mut User, commands: Vec<Command>| {
        let screen = format!("{:?}, {lang:?}, {size:?}", commands.last());
        check(commands.into_iter().fold(user, User::command), &screen);
    };
    for tool in [Tool::Draw, Tool::Select] {
        visit(&mut user, vec![EditCommand::SetTool(tool).into()]);
        for panel in PANELS {
            visit(&mut user, vec![UiCommand::OpenPanel(panel).into()]);
            user.command(UiCommand::ClosePanel(panel));
        }
    }
    visit(&mut user, vec![EditCommand::SelectAll.into()]);
    visit(&mut user, vec![UiCommand::Cancel.into(), EditCommand::Pick(entry("glider")).into()]);
    visit(&mut user, vec![UiCommand::Cancel.into(), EditCommand::SetTool(Tool::Lens).into()]);
    user.command(EditCommand::SetTool(Tool::Draw)).command(UiCommand::OpenPanel(Panel::Explainer));
    for _ in 1..17 {
        visit(user.press(&lang.text("explainer-next")), Vec::new());
    }

    for id in ["slope", "gun"] {
        visit(&mut user, vec![app::puzzles::Action::Open(Puzzle::find(id).unwrap()).into()]);
    }

    let play = |action| vec![Command::Nim(action)];
    user.command(UiCommand::OpenPanel(Panel::Nim));
    for rows in [vec![3, 4, 5], vec![16, 15, 9]] {
        visit(&mut user, play(nim::Action::SetUp(Setup { rows, ..Setup::default() })));
        visit(&mut user, play(nim::Action::Reveal(Help::Table)));
        user.command(Command::Nim(nim::Action::Reveal(Help::Nothing)));
    }
    let last_match = Setup { rows: vec![1], opponent: Opponent::Friend, ..Setup::default() };
    user.command(Command::Nim(nim::Action::SetUp(last_match)));
    for page in [Page::Setup, Page::Steps, Page::History, Page::Primer] {
        visit(&mut user, play(nim::Action::Open(Some(page))));
    }
    visit(&mut user, play(nim::Action::MarkAnother { row: 0 }));
    user.command(Command::Nim(nim::Action::Open(None)));
    visit(&mut user, play(nim::Action::Confirm));

    visit(&mut user, play(nim::Action::Course));
    for step in nim::course::Step::ALL {
        visit(&mut user, play(nim::Action::Begin(step)));
    }

    let duel = |action| vec![Command::Duel(action)];
    user.command(UiCommand::OpenPanel(Panel::Duel));
    let terms = duel::Terms { mode: duel::Mode::Placement, computer: None };
    visit(&mut user, duel(duel::Action::Agree(terms)));
    for column in [1, i64::from(duel::Arena::BOARD.size().width) - 2] {
        user.command(Command::Duel(duel::Action::Touch(Point::new(column, 1))));
        visit(&mut user, duel(duel::Action::Proceed));
    }
    visit(&mut user, duel(duel::Action::Skip));
    assert!(user.sees(&lang.text("duel-rematch")));
    visit(&mut user, duel(duel::Action::Agree(duel::Terms { mode: duel::Mode::Turns, ..terms })));

    user.command(UiCommand::ClosePanel(Panel::Duel));
    visit(&mut user, vec![FieldCommand::Show(entry("or-gate")).into(), RunCommand::Pause.into()]);
    visit(&mut user, vec![FileCommand::CopyRecipe.into(), FileCommand::Copy.into()]);
    assert!(user.app().messages().notice().is_some());
    user.command(UiCommand::DismissNotice).command(FieldCommand::Resize(Size::square(4)));
    assert!(user.app().messages().question().is_some());
    visit(&mut user, Vec::new());
}

#[test]
fn every_control_has_a_name_a_fingertips_size_and_a_place_in_the_window() {
    for (size, lang) in SIZES.into_iter().flat_map(|size| Language::ALL.map(|lang| (size, lang))) {
        tour(size, lang, |user, screen| {
            assert!(user.controls().count() > 4, "{screen}");
            for control in user.controls() {
                let (name, rect) = (name(&control), control.rect());
                assert!(!name.is_empty(), "{rect:?} after {screen}");
                // Nim has buttons to count with where a row is too long for the window.
                let is_match = control.accesskit_node().role() == Role::CheckBox && name.contains(", ");
                let is_excused = is_match && user.app().panels().is_open(Panel::Nim) && size[0] < 1000.0;
                let least = if is_excused { rect.height() } else { rect.size().min_elem() };
                assert!(least >= TOUCH - 0.5, "{name} at {rect:?} after {screen}");
                assert!(rect.left() >= 0.0 && rect.right() <= size[0], "{name} at {rect:?} after {screen}");
            }
            for label in user.0.query_all_by_role(Role::Label).filter_map(|label| label.value()) {
                let is_icon = |letter| ('\u{e000}'..='\u{f8ff}').contains(&letter);
                assert!(!label.contains(is_icon), "a screen reader gets {label:?} after {screen}");
            }
            let areas: Vec<Rect> = user.0.ctx.memory(|memory| {
                let layers = memory.areas().visible_layer_ids().into_iter();
                let floating = layers.filter(|layer| layer.order == egui::Order::Middle);
                floating.filter_map(|layer| memory.area_rect(layer.id)).collect()
            });
            assert!(!areas.is_empty(), "{screen}");
            for (index, area) in areas.iter().enumerate() {
                assert!(user.0.ctx.content_rect().contains_rect(*area), "{area:?} after {screen}");
                let is_clear = !areas[..index].iter().any(|other| other.intersects(*area));
                assert!(is_clear, "{areas:?} after {screen}");
            }
        });
    }
}

#[test]
fn the_tab_key_reaches_every_control() {
    for size in &SIZES[..2] {
        tour(*size, Language::En, |user, screen| {
            let is_asking = user.app().messages().question().is_some();
            let (reached, missed) = tab_through(&mut user.0);
            if is_asking {
                assert_eq!(reached, ["Keep the size", "Cut them off"]);
            } else {
                assert!(missed.is_empty(), "{missed:?} after {screen}");
            }
        });
    }
}

#[test]
fn the_tab_key_stays_inside_the_prompt_for_a_path() {
    let mut screen = booth(app::testing::app(), None);
    let app = &mut screen.state_mut().app;
    app.perform_all([RunCommand::Pause.into(), UiCommand::SetLanguage(Language::En).into()]);
    app.perform(FileCommand::TypePath(app::FileJob::Open));
    screen.run_steps(4);
    send(&mut screen, vec![Event::Text("absent.rle".into())]);
    assert_eq!(tab_through(&mut screen).0, ["Path", "Open", "Cancel"]);
}

#[test]
fn the_overlay_survives_a_window_without_room() {
    for size in [[0.0, 0.0], [1.0, 900.0], [900.0, 1.0], [240.0, 180.0]] {
        let mut user = User::new();
        user.command(EditCommand::SelectAll).command(FileCommand::Copy).0.set_size(size.into());
        for panel in PANELS {
            user.0.state_mut().app.perform(UiCommand::OpenPanel(panel));
            user.0.run_steps(2);
            let free = user.0.state().overlay.free_rect();
            assert!(free.is_finite() && !free.is_negative(), "{free:?} with {panel:?} in {size:?}");
        }
    }
}

#[test]
fn the_smallest_window_keeps_the_counters_and_shows_lesson_and_hint_whole() {
    let is_whole = |user: &User| {
        let bar_top = user.0.get_by_role(Role::Slider).rect().top();
        let panel_left = user.0.get_by_label("Generation").rect().right();
        let texts = user.0.get_all_by_role(Role::Label).chain(user.controls()).map(|node| node.rect());
        let in_panel = texts.filter(|rect| rect.left() > panel_left && (rect.top() - bar_top).abs() > 1.0);
        in_panel.map(|rect| rect.bottom()).fold(0.0, f32::max) <= bar_top - 30.0
    };
    for lang in Language::ALL {
        let mut user = User::with_size([800.0, 600.0]);
        user.command(UiCommand::SetLanguage(lang)).command(UiCommand::OpenPanel(Panel::Explainer));
        for page in 1..=12 {
            assert!(is_whole(&user), "page {page} in {lang:?}");
            user.press(&lang.text("explainer-next"));
        }
        user.command(UiCommand::OpenPanel(Panel::Nim))
            .command(Command::Nim(nim::Action::Reveal(Help::Table)));
        for rows in nim::Setup::PRESETS {
            let setup = nim::Setup { rows: rows.to_vec(), ..user.app().nim().table().setup().clone() };
            user.command(Command::Nim(nim::Action::SetUp(setup)));
            user.command(Command::Nim(nim::Action::Reveal(Help::Table)));
            assert!(is_whole(&user), "{rows:?} in {lang:?}");
        }
        assert!(user.command(UiCommand::OpenPanel(Panel::Duel)).sees("Population"));
    }
}

#[test]
fn a_standing_panel_keeps_its_controls_under_the_finger() {
    let mut user = User::with_size([864.0, 1536.0]);
    let before = user.press("Patterns").0.get_by_label("Search").rect();
    assert_eq!(user.enter("Search", "acorn").0.get_by_label("Search").rect(), before);
    let before = user.press("Patterns").press("Nim").press("Options").0.get_by_label("Easy").rect();
    user.0.get_by_label("Limit each move").click();
    user.0.run();
    assert!(user.sees("At most"));
    assert_eq!(user.0.get_by_label("Easy").rect(), before);
}
