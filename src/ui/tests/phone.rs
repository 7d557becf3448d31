//! Every screen on a phone: its text, its targets, and one panel at a time.

use std::collections::BTreeSet;
use std::time::Duration;

use egui::epaint::TextShape;
use egui::epaint::text::PlacedRow;
use egui::{MouseWheelUnit, Order, Shape, pos2, vec2};

use super::screens::tour;
use super::*;
use crate::app::{FileCommand, GuideCommand, puzzles};
use crate::library::puzzle::PUZZLES;
use crate::life::Point;
use crate::nim::course::{Phase, Step, TaskGoal};
use crate::nim::{self, Help, Move, Rules, Setup};
use crate::ui::gestures::{fingers, wheel};
use crate::ui::testing::{exhibit_on, quick_booth, send};
use crate::ui::theme::TOUCH;

const LEAST_TEXT: f32 = 14.0;
/// The whole of a phone's screen, and what the browser's bars leave of a smaller one's.
const SIZES: [[f32; 2]; 2] = [PHONE, [360.0, 640.0]];

/// Each text that is painted, with the part of the screen that it is clipped to.
fn texts<State>(screen: &Harness<'_, State>) -> Vec<(TextShape, Rect)> {
    fn gather(shape: &Shape, clip: Rect, texts: &mut Vec<(TextShape, Rect)>) {
        match shape {
            Shape::Vec(shapes) => shapes.iter().for_each(|shape| gather(shape, clip, texts)),
            Shape::Text(text) if text.galley.mesh_bounds.is_positive() => texts.push((text.clone(), clip)),
            _ => {}
        }
    }
    let mut texts = Vec::new();
    screen.output().shapes.iter().for_each(|it| gather(&it.shape, it.clip_rect, &mut texts));
    texts
}

fn overlap(one: Rect, other: Rect) -> bool {
    one.intersect(other).size().min_elem() > 1.0
}

fn pairs<T>(all: &[T]) -> impl Iterator<Item = (&T, &T)> {
    all.iter().enumerate().flat_map(|(index, one)| all[..index].iter().map(move |other| (one, other)))
}

/// What is wrong with the part of the screen that is in sight.
fn faults<State>(screen: &Harness<'_, State>) -> Vec<String> {
    let (mut faults, mut lines, window) = (Vec::new(), Vec::new(), screen.ctx.content_rect());
    let is_across =
        |rect: Rect, room: Rect| rect.left() >= room.left() - 0.5 && rect.right() <= room.right() + 0.5;
    for (TextShape { galley, pos, .. }, clip) in texts(screen) {
        let text = galley.text();
        let is_in_word = |rows: &[PlacedRow]| {
            let ends = [rows[0].glyphs.last(), rows[1].glyphs.first()];
            !rows[0].ends_with_newline && ends.iter().all(|it| it.is_some_and(|it| !" -".contains(it.chr)))
        };
        let is_number =
            |row: &PlacedRow| !row.glyphs.iter().any(|it| it.chr.is_alphabetic()) && !text.starts_with(PAGE);
        let checks = [
            (galley.job.sections.iter().any(|it| it.format.font_id.size < LEAST_TEXT), "is too small"),
            (galley.rows.windows(2).any(is_in_word) && !text.starts_with(PAGE), "has a broken word"),
            (
                matches!(&galley.rows[..], [.., full, last] if !full.ends_with_newline && is_number(last)),
                "strands a number",
            ),
            (galley.elided, "is cut short"),
            (!is_across(galley.mesh_bounds.translate(pos.to_vec2()), clip.intersect(window)), "sticks out"),
        ];
        faults.extend(checks.iter().filter(|check| check.0).map(|(_, fault)| format!("“{text}” {fault}")));
        let rows = galley
            .rows
            .iter()
            .map(|row| row.visuals.mesh_bounds.translate((pos + row.pos.to_vec2()).to_vec2()));
        lines.extend(rows.map(|row| (text.to_owned(), row.intersect(clip))));
    }
    for (name, rect) in controls(screen).map(|control| (name(&control), control.rect())) {
        if rect.size().min_elem() < TOUCH - 0.5 || !is_across(rect, window) {
            faults.push(format!("the control “{name}” is at {rect:?}"));
        }
    }
    let areas = |order| {
        screen.ctx.memory(|memory| {
            let layers = memory.areas().visible_layer_ids().into_iter().filter(|layer| layer.order == order);
            Vec::from_iter(layers.filter_map(|layer| memory.area_rect(layer.id)))
        })
    };
    let (floating, in_front) = (areas(Order::Middle), areas(Order::Foreground));
    let outside = floating.iter().chain(&in_front).filter(|area| !window.expand(0.5).contains_rect(**area));
    faults.extend(outside.map(|area| format!("{area:?} leaves the window")));
    faults.extend(
        pairs(&floating).filter(|it| overlap(*it.0, *it.1)).map(|it| format!("the areas {it:?} overlap")),
    );
    // A notice and a question are meant to lie on other things.
    if in_front.is_empty() {
        let clashes = pairs(&lines).filter(|(one, other)| overlap(one.1, other.1));
        faults.extend(clashes.map(|(one, other)| format!("“{}” overlaps “{}”", one.0, other.0)));
        let targets = screen.ctx.interactive_rects_last_pass();
        let holds = |one: Rect, other| one.expand(1.0).contains_rect(other);
        let clashes = pairs(&targets).filter(|&(&a, &b)| overlap(a, b) && !holds(a, b) && !holds(b, a));
        faults.extend(clashes.map(|it| format!("the targets {it:?} overlap")));
    }
    faults
}

/// Gathers the faults of many screens, so that one run names them all.
#[derive(Default)]
struct Inspection {
    screens: usize,
    faults: BTreeSet<String>,
    report: String,
}

impl Inspection {
    /// Scrolls through the screen, and back to its top.
    fn look<State>(&mut self, screen: &mut Harness<'_, State>, title: &str) {
        let places =
            |screen: &Harness<'_, State>| Vec::from_iter(texts(screen).iter().map(|(text, _)| text.pos));
        let scroll = |screen: &mut Harness<'_, State>, points| {
            let near_edge = screen.ctx.content_rect().left_center() + vec2(4.0, 0.0);
            let events = [Event::PointerMoved(near_edge), wheel(MouseWheelUnit::Point, vec2(0.0, points))];
            screen.input_mut().events.extend(events);
            screen.run_steps(3);
        };
        self.screens += 1;
        screen.run_steps(2);
        for page in 0.. {
            let before = places(screen);
            assert!(!before.is_empty() && page < 40, "{title}");
            for fault in faults(screen).into_iter().filter(|fault| self.faults.insert(fault.clone())) {
                self.report += &format!("\n{fault}, on screen {}: {title:.70}", self.screens);
            }
            scroll(screen, -400.0);
            if places(screen) == before {
                if page > 0 {
                    scroll(screen, 1e5);
                }
                break;
            }
        }
        screen.input_mut().events.push(Event::PointerGone);
    }

    fn conclude(self, least_screens: usize) {
        assert!(self.faults.is_empty(), "{}", self.report);
        assert!(self.screens >= least_screens, "only {} screens", self.screens);
    }
}

/// Walks with a new user for each size and language.
fn inspect(least_screens: usize, walk: impl Fn([f32; 2], Language, &mut dyn FnMut(&mut User, &str))) {
    let mut inspection = Inspection::default();
    for (size, lang) in SIZES.into_iter().flat_map(|size| Language::ALL.map(|lang| (size, lang))) {
        walk(size, lang, &mut |user, title| {
            inspection.look(&mut user.0, &format!("{lang:?} {size:?} {title}"))
        });
    }
    inspection.conclude(4 * least_screens);
}

impl User {
    fn on_phone(size: [f32; 2], lang: Language) -> Self {
        let mut user = Self::with_size(size);
        user.command(UiCommand::SetLanguage(lang));
        user
    }

    fn lesson(&self) -> &nim::course::Lesson {
        self.app().nim().course().unwrap().lesson().unwrap()
    }

    fn plays(&mut self, Move { row, take }: Move) {
        (0..take).for_each(|_| self.0.state_mut().app.perform(nim::Action::MarkAnother { row }));
        self.command(nim::Action::Confirm).wait();
    }
}

#[test]
fn every_screen_suits_a_phone() {
    inspect(70, |size, lang, look| tour(size, lang, look));
}

#[test]
fn the_lists_cards_and_notices_suit_a_phone() {
    inspect(12, |size, lang, look| {
        let mut user = User::on_phone(size, lang);
        let _folder = user.store();
        user.command(UiCommand::OpenPanel(Panel::Patterns));
        let tabs = crate::library::Group::ALL[1..5].iter().map(|group| group.name(lang));
        tabs.chain([lang.text("ui-other-patterns")]).for_each(|tab| look(user.press(&tab), &tab));
        user.command(UiCommand::ClosePanel(Panel::Patterns)).command(FieldCommand::Clear);
        user.0.state_mut().app.put(".O./..O/OOO", Point::ZERO);
        look(user.command(EditCommand::SetTool(Tool::Lens)).taps_cell(Point::new(81, 45)), "lens");
        look(user.command(EditCommand::SetTool(Tool::Identify)), "what is it?");
        for command in [UiCommand::OpenPanel(Panel::Guide).into(), Command::Guide(GuideCommand::Visit(0))] {
            user.0.state_mut().app.perform(command);
            look(&mut user, "field guide");
            user.0.state_mut().app.perform(UiCommand::ClosePanel(Panel::Guide));
        }
        user.0.state_mut().app.perform_all([RunCommand::GoTo(7).into(), FieldCommand::Randomise.into()]);
        look(user.command(UiCommand::OpenPanel(Panel::Recent)), "recent work");
        look(user.command(UiCommand::OpenPanel(Panel::Population)), "curve");
        user.0.state_mut().app.tell(app::Notice::WorkKept);
        look(user.command(UiCommand::ClosePanel(Panel::Population)), "notice with a button");
        look(
            user.command(UiCommand::DismissNotice).command(FileCommand::ShowLink { page: PAGE.into() }),
            "code",
        );
    });
}

#[test]
fn every_puzzle_suits_a_phone() {
    inspect(2 * PUZZLES.len(), |size, lang, look| {
        let mut user = User::on_phone(size, lang);
        for puzzle in PUZZLES.iter() {
            look(user.command(puzzles::Action::Open(puzzle)).command(puzzles::Action::Hint), &puzzle.id);
            puzzle
                .solution
                .iter()
                .for_each(|&cell| user.0.state_mut().app.perform(puzzles::Action::Tap(cell)));
            user.press(&lang.text("puzzles-try")).0.run_steps(24);
            look(&mut user, &puzzle.id);
        }
    });
}

#[test]
fn nim_and_its_whole_course_suit_a_phone() {
    use nim::Action::*;
    inspect(60, |size, lang, look| {
        let mut user = User::on_phone(size, lang);
        user.command(UiCommand::OpenPanel(Panel::Nim));
        let limited = Rules { max_take: Rules::USUAL_LIMIT, misere: true };
        for (rows, rules) in
            [(vec![1, 3, 5, 7], Rules::default()), (vec![16, 15, 0, 13, 12, 11, 10, 16], limited)]
        {
            user.command(SetUp(Setup { rows, rules, ..Setup::default() }));
            let steps = [
                Reveal(Help::Verdict),
                Reveal(Help::Table),
                MarkAnother { row: 1 },
                UnmarkAll,
                LeaveSumBlank(true),
            ];
            for action in steps.into_iter().chain([LeaveSumBlank(false), Reveal(Help::Steps)]) {
                look(user.command(action.clone()), &format!("{action:?}"));
            }
            user.command(Open(Some(nim::Page::Setup)));
            for tab in ["nim-setup-rows", "nim-setup-help", "nim-setup-game"] {
                look(user.press(&lang.text(tab)), tab);
            }
            user.command(Open(Some(nim::Page::Primer)));
            while user
                .controls()
                .any(|it| name(&it) == lang.text("nim-leaf-next") && !it.accesskit_node().is_disabled())
            {
                look(user.press(&lang.text("nim-leaf-next")), "primer");
            }
            user.command(Open(None)).command(Reveal(Help::Nothing));
        }
        user.command(SetUp(Setup { rows: vec![2], ..Setup::default() })).plays(Move { row: 0, take: 1 });
        look(&mut user, "lost game");
        look(user.command(Open(Some(nim::Page::History))), "history");

        user.command(Course).command(Confirm);
        for step in Step::ALL {
            let title = format!("{step:?}");
            while user.lesson().phase() != Phase::Finished {
                (0..2).for_each(|_| look(user.command(MoreHelp), &title));
                while user.lesson().is_working() {
                    let (goal, hint) = (user.lesson().task().goal, user.lesson().table().game().hint());
                    if goal.is_written() {
                        hint.odd_columns()
                            .fold(&mut user, |user, value| user.command(FlipDigit(value)))
                            .command(Confirm);
                    } else if goal == TaskGoal::Bundle {
                        user.plays(Move { row: 0, take: nim::largest_bundle(hint.nim_sum).unwrap() });
                    } else if let Some(winning) = hint.moves().next() {
                        user.plays(winning);
                    } else {
                        user.command(SwapStart).wait();
                    }
                }
                user.command(Confirm);
            }
            look(&mut user, &title);
            user.command(Confirm);
        }
        look(&mut user, "finished course");
    });
}

#[test]
fn the_exhibit_suits_a_phone() {
    let mut inspection = Inspection::default();
    for lang in Language::ALL {
        let mut app = app::testing::app();
        app.perform(UiCommand::SetLanguage(lang));
        let exhibit = exhibit_on(&mut app, "idle_seconds_without_game = 60\noffer.experts = true");
        let mut screen = quick_booth(PHONE, app, Some(exhibit));
        screen.state_mut().app.wait(Duration::from_secs(3));
        screen.run_steps(4);
        assert_eq!(faults(&screen), [""; 0]);
        send(&mut screen, fingers(&[vec![pos2(200.0, 300.0)]]));
        inspection.look(&mut screen, "first touch");
        screen.state_mut().app.perform(UiCommand::ToggleControls);
        inspection.look(&mut screen, "all controls");
        screen.state_mut().app.perform(UiCommand::ToggleControls);
        for seconds in [17, 24] {
            screen.state_mut().app.wait(Duration::from_secs(seconds));
            inspection.look(&mut screen, "lesson and games");
        }
    }
    inspection.conclude(8);
}

#[test]
fn one_panel_at_a_time_takes_the_screen() {
    let mut user = User::with_size(PHONE);
    for panel in PANELS {
        if !user.app().allows(&UiCommand::OpenPanel(panel).into()) {
            user.command(UiCommand::ClosePanel(Panel::Duel));
        }
        user.command(UiCommand::OpenPanel(panel));
        let open = [Side::Left, Side::Right].map(|side| user.app().panels().on(side));
        assert_eq!(Vec::from_iter(open.into_iter().flatten()), [panel]);
        let is_covered = |x, y| !crate::ui::touch::is_on_field(&user.0.ctx, pos2(x, y));
        assert!(is_covered(1.0, 400.0) && is_covered(389.0, 400.0) && is_covered(195.0, 843.0), "{panel:?}");
        assert_eq!(is_covered(1.0, 1.0), ![Panel::Duel, Panel::Look].contains(&panel), "{panel:?}");
    }
}

#[test]
fn a_panel_makes_way_for_what_it_puts_on_the_field() {
    let mut user = User::with_size(PHONE);
    assert!(user.press("Patterns").press("Spaceships").press("Glider").sees("Generation"));
    assert_eq!(user.command(RunCommand::Pause).sim().count().population, 5);
    assert!(user.press("More").press("Rules").press("Birth at 6").sees("Close: Rules"));
}

#[test]
fn every_button_of_the_bar_is_within_a_tap() {
    let mut phone = User::with_size(PHONE);
    let mut names: Vec<_> = phone.controls().map(|control| name(&control)).collect();
    names.extend(phone.press("More").controls().map(|control| name(&control)));
    for label in User::new().controls().map(|control| name(&control)) {
        assert!(names.contains(&label), "{label}");
    }
}

#[test]
fn a_row_of_narrow_matches_is_one_button_that_lifts_one_more() {
    let mut user = User::with_size(PHONE);
    user.press("Nim").command(nim::Action::SetUp(Setup { rows: vec![16, 2], ..Setup::default() }));
    (0..3).for_each(|_| _ = user.press("Row 1: lift a match"));
    assert_eq!(user.press("One match fewer").press("Take 2").app().nim().table().game().rows(), [14, 2]);
}
