//! The one bar at the bottom. What does not fit into it moves to the More panel.

use egui::accesskit::Role;
use egui::{Align2, Area, Context, Id, Rect, Sense, Stroke, Ui, vec2};

use super::controls::{Action, Controls};
use super::icons;
use super::theme::{self, Colours};
use super::widgets::{Button, float, redo_if_resized, slider};
use crate::app::{Command, EditCommand, FieldCommand, Panel, RunCommand, Tool, UiCommand};
use crate::sim::Speed;
use crate::text::tr;

const PADDING: f32 = 8.0;
const PHONE_PADDING: f32 = 2.0;
const SPACING: f32 = 2.0;
const DIVIDER_WIDTH: f32 = 11.0;
const LEAST_BUTTON_WIDTH: f32 = 54.0;
const PHONE_SLIDER_WIDTH: f32 = 140.0;
const SLIDER_WIDTHS: std::ops::RangeInclusive<f32> = 124.0..=210.0;

/// The parts of the bar, from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum BarItem {
    Run,
    Step,
    Reset,
    Speed,
    Tool(Tool),
    Panel(Panel),
    Random,
    Clear,
    /// The first or the second of the other languages.
    Language(usize),
    /// Back to the exhibit's few controls.
    Fewer,
}

const GROUPS: [&[BarItem]; 5] = [
    &[BarItem::Run, BarItem::Step, BarItem::Reset, BarItem::Speed],
    &[
        BarItem::Tool(Tool::Finger),
        BarItem::Tool(Tool::Draw),
        BarItem::Tool(Tool::Erase),
        BarItem::Tool(Tool::Move),
        BarItem::Tool(Tool::Lens),
    ],
    &[BarItem::Panel(Panel::Patterns), BarItem::Random, BarItem::Clear],
    &[BarItem::Panel(Panel::Explainer), BarItem::Panel(Panel::Nim), BarItem::Panel(Panel::Duel)],
    &[BarItem::Language(0), BarItem::Language(1), BarItem::Panel(Panel::More), BarItem::Fewer],
];

/// The items that a narrow window does without, in the order in which they go.
const SPARE: [BarItem; 9] = [
    BarItem::Language(1),
    BarItem::Language(0),
    BarItem::Panel(Panel::Duel),
    BarItem::Reset,
    BarItem::Tool(Tool::Lens),
    BarItem::Tool(Tool::Move),
    BarItem::Random,
    BarItem::Panel(Panel::Nim),
    BarItem::Tool(Tool::Finger),
];

/// On a large field the guide takes the place of this item, or on a phone of the second.
const GUIDE_PLACES: [BarItem; 2] = [BarItem::Tool(Tool::Lens), BarItem::Panel(Panel::Nim)];
const GUIDE: BarItem = BarItem::Panel(Panel::Guide);
/// A phone's rows. The other items go to the More panel, or into further rows if that is not offered.
const PHONE_ROWS: [&[BarItem]; 2] = [
    &[BarItem::Run, BarItem::Step, BarItem::Speed, BarItem::Random, BarItem::Clear],
    &[
        BarItem::Tool(Tool::Draw),
        BarItem::Tool(Tool::Erase),
        BarItem::Panel(Panel::Patterns),
        BarItem::Panel(Panel::Explainer),
        BarItem::Panel(Panel::Nim),
        BarItem::Panel(Panel::More),
    ],
];

#[derive(Default)]
pub struct Bar {
    left_out: Vec<BarItem>,
    /// The item whose place the guide has.
    displaced: Option<BarItem>,
}

impl Bar {
    /// Shows the bar at the bottom of `screen`, and returns its place.
    pub fn show(&mut self, ctx: &Context, controls: &mut Controls, screen: Rect) -> Rect {
        let is_phone = theme::is_phone(ctx);
        let has_guide = controls.app.needs_guide()
            && [GUIDE, BarItem::Panel(Panel::More)].iter().all(|it| it.is_offered(controls));
        self.displaced = has_guide.then_some(GUIDE_PLACES[usize::from(is_phone)]);
        let frame = Colours::for_theme(ctx.theme()).floating();
        let frame = if is_phone {
            frame.inner_margin(PHONE_PADDING).corner_radius(theme::CONTROL_RADIUS + 2)
        } else {
            frame.inner_margin(PADDING)
        };
        let room = screen.width() - frame.total_margin().sum().x;
        let id = Id::unique("bar");
        let last_size = ctx.memory(|memory| memory.area_rect(id)).map(|rect| rect.size());
        let area = Area::new(id).role(Role::Toolbar).accessible_name(controls.text("ui-bar"));
        let area = area.pivot(Align2::CENTER_BOTTOM).fixed_pos(screen.center_bottom());
        let shown = float(ctx, area, frame, |ui| {
            ui.spacing_mut().item_spacing = vec2(SPACING, SPACING);
            if is_phone {
                return self.show_on_phone(ui, controls, room);
            }
            let rows = self.rows(ui, controls, room, screen.height() > screen.width());
            let widest = rows.iter().map(|row| row_width(ui, controls, row)).fold(0.0, f32::max);
            for row in &rows {
                let width = row_width(ui, controls, row);
                let has_slider = row.concat().contains(&BarItem::Speed);
                let spare = if rows.len() == 1 { room } else { widest } - width;
                let most = if has_slider { SLIDER_WIDTHS.end() - SLIDER_WIDTHS.start() } else { 0.0 };
                let stretch = spare.clamp(0.0, most);
                ui.horizontal(|ui| {
                    ui.add_space((widest - width - stretch).max(0.0) / 2.0);
                    show_row(ui, controls, row, SLIDER_WIDTHS.start() + stretch);
                });
            }
        });
        // A game's panel needs the room that the menu takes.
        if matches!(controls.commands.last(), Some(&Command::Ui(UiCommand::TogglePanel(panel))) if panel != Panel::More)
        {
            controls.send(UiCommand::ClosePanel(Panel::More));
        }
        redo_if_resized(ctx, last_size.unwrap_or_default(), shown.response.rect.size());
        Align2::CENTER_BOTTOM.align_size_within_rect(shown.response.rect.size(), screen)
    }

    /// Each row is stretched to the width `room`.
    fn show_on_phone(&mut self, ui: &mut Ui, controls: &mut Controls, room: f32) {
        let (usual, has_more) = (PHONE_ROWS.concat(), BarItem::Panel(Panel::More).is_offered(controls));
        let others = GROUPS.concat().into_iter().filter(|item| !usual.contains(item));
        let (left_out, further): (Vec<_>, _) = others.partition(|_| has_more);
        self.left_out = left_out;
        let least = |ui: &Ui, controls: &Controls, item: BarItem| match item.action(controls) {
            None => PHONE_SLIDER_WIDTH,
            Some(_) if item == BarItem::Run => LEAST_BUTTON_WIDTH,
            Some((button, _)) => button.least_width(ui),
        };
        ui.spacing_mut().item_spacing.x = 0.0;
        let items = usual
            .into_iter()
            .map(|item| self.placed(item))
            .chain(further)
            .filter(|item| item.is_offered(controls));
        let mut rows: Vec<Vec<(BarItem, f32)>> = Vec::new();
        let spare = |row: &[(BarItem, f32)]| room - row.iter().map(|(_, width)| width).sum::<f32>();
        for (item, width) in items.map(|item| (item, least(ui, controls, item))) {
            match rows.last_mut().filter(|row| item != PHONE_ROWS[1][0] && spare(row) >= width) {
                Some(row) => row.push((item, width)),
                None => rows.push(vec![(item, width)]),
            }
        }
        for row in rows {
            let stretch = (spare(&row) / row.len() as f32).floor();
            ui.horizontal(|ui| {
                row.iter().for_each(|&(item, width)| item.show(ui, controls, width + stretch))
            });
        }
    }

    fn placed(&self, item: BarItem) -> BarItem {
        if self.displaced == Some(item) { GUIDE } else { item }
    }

    /// The buttons for which there was no room.
    pub fn left_out(&self, controls: &Controls) -> Vec<Action> {
        let items = GROUPS
            .concat()
            .into_iter()
            .filter(|&item| self.left_out.contains(&item) || self.displaced == Some(item));
        items.filter_map(|item| item.action(controls)).collect()
    }

    /// Rows of groups. A low window gives up buttons to keep to one row, and a tall one takes more rows.
    fn rows(&mut self, ui: &Ui, controls: &Controls, room: f32, is_portrait: bool) -> Vec<Vec<Vec<BarItem>>> {
        let is_offered = |item: &BarItem| item.is_offered(controls);
        let groups_without = |left_out: &[BarItem]| -> Vec<Vec<BarItem>> {
            let kept = |group: &[BarItem]| {
                group
                    .iter()
                    .map(|&item| self.placed(item))
                    .filter(|item| is_offered(item) && !left_out.contains(item))
                    .collect()
            };
            GROUPS.into_iter().map(kept).filter(|group: &Vec<BarItem>| !group.is_empty()).collect()
        };
        let may_drop = !is_portrait && is_offered(&BarItem::Panel(Panel::More));
        let mut choices = (0..=if may_drop { SPARE.len() } else { 0 }).map(|count| &SPARE[..count]);
        let fitting = choices.find(|left_out| row_width(ui, controls, &groups_without(left_out)) <= room);
        let left_out = fitting.unwrap_or_default();

        let mut rows: Vec<Vec<Vec<BarItem>>> = Vec::new();
        for group in groups_without(left_out) {
            let width_with = |row| row_width(ui, controls, &[row, std::slice::from_ref(&group)].concat());
            let is_open =
                |row: &[Vec<BarItem>]| fitting.is_some() || row.len() < 2 || !row[0].contains(&BarItem::Run);
            match rows.last_mut() {
                Some(row) if is_open(row) && width_with(row) <= room => row.push(group),
                _ => rows.push(vec![group]),
            }
        }
        self.left_out = left_out.to_vec();
        rows
    }
}

fn row_width(ui: &Ui, controls: &Controls, groups: &[Vec<BarItem>]) -> f32 {
    let items: f32 = groups.iter().flatten().map(|item| item.width(ui, controls) + SPACING).sum();
    items + groups.len().saturating_sub(1) as f32 * (DIVIDER_WIDTH + SPACING) - SPACING
}

fn show_row(ui: &mut Ui, controls: &mut Controls, groups: &[Vec<BarItem>], slider_width: f32) {
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            let (rect, _) = ui.allocate_exact_size(vec2(DIVIDER_WIDTH, 32.0), Sense::hover());
            ui.painter().vline(rect.center().x, rect.y_range(), Stroke::new(1.0, Colours::of(ui).line));
        }
        for &item in group {
            let width = if item == BarItem::Speed { slider_width } else { item.width(ui, controls) };
            item.show(ui, controls, width);
        }
    }
}

impl BarItem {
    fn is_offered(self, controls: &Controls) -> bool {
        self == Self::Speed || self.action(controls).is_some_and(|(_, it)| controls.app.offers(&it))
    }

    fn show(self, ui: &mut Ui, controls: &mut Controls, width: f32) {
        let Some((button, command)) = self.action(controls) else { return speed_slider(ui, controls, width) };
        let button = if self == Self::Run { button.primary() } else { button.quiet() };
        // What a duel refuses keeps its place, or the other buttons would move.
        if button.width(width).enabled(controls.app.allows(&command)).show(ui) {
            controls.send(command);
        }
    }

    fn width(self, ui: &Ui, controls: &Controls) -> f32 {
        match self.action(controls) {
            None => *SLIDER_WIDTHS.start(),
            // Its label changes, and nothing beside it should move then.
            Some(_) if self == Self::Run => 60.0,
            Some((button, _)) => button.size(ui, f32::INFINITY).x.max(LEAST_BUTTON_WIDTH),
        }
    }

    /// The slider has none, and nor has what only some exhibits show.
    fn action(self, controls: &Controls) -> Option<Action> {
        let app = controls.app;
        let button = |icon, key| Button::stacked(icon, controls.text(key));
        Some(match self {
            Self::Speed => return None,
            Self::Run if app.sim().is_running() => {
                (button(icons::PAUSE, "ui-pause"), RunCommand::Pause.into())
            }
            Self::Run => (button(icons::PLAY, "ui-start"), RunCommand::Start.into()),
            Self::Step => (button(icons::STEP, "ui-step"), RunCommand::Step.into()),
            Self::Reset => (button(icons::RESET, "ui-reset"), RunCommand::Reset.into()),
            Self::Random => (button(icons::RANDOM, "ui-random"), FieldCommand::Randomise.into()),
            Self::Clear => (button(icons::CLEAR, "ui-clear"), FieldCommand::Clear.into()),
            Self::Tool(Tool::Finger) | Self::Fewer if app.lock().is_none() => return None,
            Self::Tool(tool) => tool_action(controls, tool),
            Self::Panel(panel) => panel_action(controls, panel),
            Self::Language(index) => language_actions(controls).nth(index)?,
            Self::Fewer => (button(icons::BACK, "exhibit-fewer"), UiCommand::ToggleControls.into()),
        })
    }
}

/// One for each language but the present one, under its own name.
pub fn language_actions(controls: &Controls) -> impl Iterator<Item = Action> + use<> {
    let present = controls.app.settings().language;
    controls.languages().filter(move |&language| language != present).map(|language| {
        let button = Button::stacked(icons::LANGUAGE, language.text("ui-language-name"));
        (button, UiCommand::SetLanguage(language).into())
    })
}

pub fn tool_action(controls: &Controls, tool: Tool) -> Action {
    let (icon, key) = match tool {
        Tool::Draw => (icons::DRAW, "ui-draw"),
        Tool::Finger => (icons::FINGER, "exhibit-finger"),
        Tool::Erase => (icons::ERASE, "ui-erase"),
        Tool::Move => (icons::MOVE, "ui-move"),
        Tool::Select => (icons::SELECT, "ui-select"),
        Tool::Identify => (icons::IDENTIFY, "guide-identify"),
        Tool::Lens => (icons::LENS, "ui-lens"),
    };
    let button = Button::stacked(icon, controls.text(key));
    (button.selected(controls.app.editor().tool() == tool), EditCommand::SetTool(tool).into())
}

pub fn panel_action(controls: &Controls, panel: Panel) -> Action {
    let (icon, key) = match panel {
        Panel::Patterns => (icons::PATTERNS, "ui-patterns"),
        Panel::Rules => (icons::RULES, "ui-rules"),
        Panel::Field => (icons::FIELD, "ui-field"),
        Panel::Look => (icons::LOOK, "ui-look"),
        Panel::Files => (icons::FILES, "ui-files"),
        Panel::Settings => (icons::SETTINGS, "ui-settings"),
        Panel::More => (icons::MORE, "ui-menu"),
        Panel::Population => (icons::PLOT, "ui-population"),
        Panel::Explainer => (icons::EXPLAIN, "ui-explainer"),
        Panel::Puzzles => (icons::PUZZLE, "puzzles-title"),
        Panel::Nim => (icons::NIM, "ui-nim"),
        Panel::Duel => (icons::DUEL, "ui-duel"),
        Panel::Recent => (icons::HISTORY, "recent-title"),
        Panel::Guide => (icons::GUIDE, "guide-title"),
        Panel::Search => (icons::LENS, "search-panel-title"),
        Panel::Places => (icons::PLACES, "guide-places"),
        Panel::About => (icons::INFO, "ui-about"),
        Panel::Help => (icons::HELP, "ui-help"),
    };
    let button = Button::stacked(icon, controls.text(key));
    (button.selected(controls.app.panels().is_open(panel)), UiCommand::TogglePanel(panel).into())
}

fn speed_slider(ui: &mut Ui, controls: &mut Controls, width: f32) {
    let (speed, lang) = (controls.app.sim().speed(), controls.lang);
    let reading = match speed {
        Speed::PerSecond(rate) if rate >= 1e5 => {
            tr!(lang, "ui-speed-reading", rate = lang.power_of_ten(rate))
        }
        Speed::PerSecond(rate) => tr!(lang, "ui-speed-reading", rate = (rate * 100.0).round() / 100.0),
        Speed::Max => lang.text("ui-speed-max"),
    };
    let mut stop = Speed::STOPS.partition_point(|&stop| stop < speed.per_second());
    if slider(ui, &controls.text("ui-speed"), &reading, width, &mut stop, Speed::STOPS.len()) {
        let speed = Speed::STOPS.get(stop).map_or(Speed::Max, |&rate| Speed::PerSecond(rate));
        controls.send(RunCommand::SetSpeed(speed));
    }
}
