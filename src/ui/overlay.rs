//! The root of the overlay: where header, bar, panels and messages go.

use egui::{Align2, Context, Rect, Theme, Ui, Vec2, pos2};

use super::bar::Bar;
use super::controls::Controls;
use super::duel::DuelPanel;
use super::explainer::Explainer;
use super::guide::{self, CensusPanel, PlacesPanel};
use super::header::{self, Header};
use super::keep_prompt::KeepPrompt;
use super::keyboard::Keyboard;
use super::layout::{self, Precedence};
use super::panels::{self, FieldPanel, MorePanel, PatternsPanel, RulesPanel};
use super::phone::{self, Front};
use super::puzzles::PuzzlesPanel;
use super::search::SearchPanel;
use super::sharing::{self, LinkCode};
use super::theme::{self, MARGIN};
use super::widgets::{Slot, take_close_buttons};
use super::{advice, calm, dock, edit_strip, lens, machine, messages, stage};
use crate::app::{App, Command, Panel, Side, Tool, UiCommand};
use crate::exhibit::Advice;
use crate::platform;
use crate::view::{Lattice, Minimap};

/// The width of a panel that asks for no other.
const PANEL_WIDTH: f32 = 364.0;
/// Below this height, the right panel reaches up to the window's edge, if it has that much room beside the counters.
const COMFORTABLE_PANEL_HEIGHT: f32 = 480.0;
const LEAST_TALL_ROOM: f32 = 400.0;

/// A smaller window is laid out as if it had this size, and shows a part.
const LEAST_WINDOW: Vec2 = Vec2::new(340.0, 420.0);

/// Where panels leave less than this, the field stays behind them instead of becoming tiny.
const LEAST_FIELD_SIDE: f32 = 140.0;

/// Everything that floats on the field. It keeps only what is half typed or merely on view.
#[derive(Default)]
pub struct Overlay {
    keyboard: Keyboard,
    header: Header,
    bar: Bar,
    patterns: PatternsPanel,
    rules: RulesPanel,
    field: FieldPanel,
    more: MorePanel,
    census: CensusPanel,
    search: SearchPanel,
    places: PlacesPanel,
    explainer: Explainer,
    puzzles: PuzzlesPanel,
    duel: DuelPanel,
    code: LinkCode,
    keep: KeepPrompt,
    front: Front,
    precedence: Precedence,
    address: Address,
    free: Option<Rect>,
    /// What the exhibit tells its visitor, and the name of the house.
    guidance: Option<(Advice, String)>,
    /// The corner that the house's logo takes.
    logo: Option<Rect>,
}

/// That of the page, which links begin with.
struct Address(Option<String>);

impl Default for Address {
    fn default() -> Self {
        Self(platform::page_address())
    }
}

impl Overlay {
    #[cfg(test)]
    pub fn set_address(&mut self, page: &str) {
        self.address = Address(Some(page.into()));
    }

    pub fn set_guidance(&mut self, advice: Advice, title: &str, logo: Option<Rect>) {
        (self.guidance, self.logo) = (Some((advice, title.into())), logo);
    }

    pub fn show(&mut self, ui: &mut Ui, app: &App) -> Vec<Command> {
        let ctx = &ui.ctx().clone();
        follow_look(ctx, app);
        take_close_buttons(ctx);
        let mut controls = Controls::new(app, self.address.0.clone());

        let window = ctx.content_rect();
        let whole = Rect::from_min_size(window.min, window.size().max(LEAST_WINDOW));
        let screen = whole.shrink(theme::margin(ctx));
        let free = if app.panels().are_controls_hidden() {
            calm::way_back(ctx, &mut controls, screen);
            messages::show(ctx, &mut controls, screen, screen);
            window
        } else if theme::is_phone(ctx)
            && let Some(panel) = self.front.choose(&mut controls)
        {
            self.panel_alone(ctx, &mut controls, panel, whole)
        } else if let Some(game) = app.staged_game() {
            let free = self.game_on_stage(ctx, &mut controls, game, screen);
            if stage::dims_field(app) { free } else { machine::controls(ui, &mut controls, free) }
        } else {
            self.controls(ui, &mut controls, screen)
        };
        self.code.show(ctx, &mut controls, screen);
        self.keep.show(ctx, &mut controls);
        self.free = Some(if fills_window(app, window) { window } else { free });
        controls.commands.extend(self.keyboard.commands(ctx, app, free));
        self.keyboard.cursor().paint_ring(ctx, app);
        controls.commands
    }

    /// Gives a phone's screen to a panel, and returns the part of `window` for the field.
    fn panel_alone(&mut self, ctx: &Context, controls: &mut Controls, panel: Panel, window: Rect) -> Rect {
        let (field, before) = (phone::field_above(panel, window), controls.commands.len());
        let room = window.with_min_y(field.map_or(window.top(), |field| field.bottom()));
        Slot::filling(sharing::under_game(ctx, controls, room)).reserve(ctx);
        self.panel(ctx, controls, panel);
        Slot::take_covered(ctx);
        if field.is_none() && controls.commands[before..].iter().any(phone::shows_on_field) {
            controls.send(UiCommand::ClosePanel(panel));
        }
        let margin = theme::margin(ctx);
        messages::show(ctx, controls, window.shrink(margin), Rect::ZERO);
        // A hidden field stays as it was.
        field.map(|field| field.shrink(margin)).or(self.free).unwrap_or(window)
    }

    /// Gives an exhibit's screen to a game, and returns the part of it for the field.
    fn game_on_stage(&mut self, ctx: &Context, controls: &mut Controls, game: Panel, screen: Rect) -> Rect {
        let (slot, before) = (stage::slot(controls.app, game, screen), controls.commands.len());
        slot.reserve(ctx);
        self.panel(ctx, controls, game);
        let covered = Slot::take_covered(ctx).unwrap_or(slot.room);
        if stage::dims_field(controls.app) {
            if controls.commands[before..].iter().any(phone::shows_on_field) {
                controls.send(UiCommand::ClosePanel(game));
            }
            return ctx.content_rect();
        }
        let corner =
            if slot.corner == Align2::RIGHT_CENTER { Align2::RIGHT_TOP } else { Align2::CENTER_BOTTOM };
        layout::beside(
            screen.with_min_y(self.logo.map_or(screen.top(), |logo| logo.bottom() + MARGIN)),
            covered,
            corner,
        )
    }

    /// Shows every control, and returns the part of `screen` that they leave to the field.
    fn controls(&mut self, ui: &Ui, controls: &mut Controls, screen: Rect) -> Rect {
        let (ctx, app) = (ui.ctx(), controls.app);
        // The bar comes first so that the Tab key reaches it first.
        let is_few = app.panels().shows_few();
        let bar =
            if is_few { dock::show(ctx, controls, screen) } else { self.bar.show(ctx, controls, screen) };
        let above_bar =
            screen.with_max_y((bar.top() - theme::margin(ctx)).max(screen.top() + 2.0 * Header::HEIGHT));
        let is_low = !theme::is_phone(ctx) && above_bar.height() < COMFORTABLE_PANEL_HEIGHT + Header::HEIGHT;
        let stage = above_bar.with_min_y(screen.top() + Header::HEIGHT + MARGIN / 2.0);
        let strip_top = edit_strip::show(ctx, controls, self.precedence.strip_room(stage));
        let floor = self.precedence.floor(app, stage, strip_top).max(stage.top() + Header::HEIGHT);
        let head = screen.with_min_x(self.logo.map_or(screen.left(), |logo| logo.right()));
        let counters = self.header.counters(ctx, controls, head, is_low);

        let mut title = if is_low {
            screen.with_min_x(counters.right() + MARGIN)
        } else {
            head.with_max_x(counters.left() - MARGIN)
        };
        let mut free = stage;
        for side in [Side::Left, Side::Right] {
            let Some(panel) = app.panels().on(side) else { continue };
            let mut slot = layout::slot(app, side, stage.with_max_y(floor), bar.width());
            let is_tall = is_low && slot.corner == Align2::RIGHT_TOP && title.width() >= LEAST_TALL_ROOM;
            if is_tall {
                slot.room.min = pos2(slot.room.left().max(title.left()), screen.top());
            }
            slot.reserve(ctx);
            self.panel(ctx, controls, panel);
            free = Slot::take_covered(ctx).map_or(free, |covered| layout::beside(free, covered, slot.corner));
            title.max.x = if is_tall { free.right() } else { title.right() };
        }
        if self.precedence.note_free(free) && strip_top.is_some() {
            ctx.request_repaint();
        }
        // A rule's notation means nothing to a visitor who is not offered the rules.
        let is_plain = is_few || !app.offers(&UiCommand::OpenPanel(Panel::Rules).into());
        let guidance = self.guidance.as_ref().filter(|_| is_plain);
        header::title(ctx, controls, title, guidance.map(|(_, house)| house.as_str()));
        if let Some(&(advice, _)) = guidance.filter(|_| {
            app.panels().is_bare() && app.editor().tool() == Tool::Finger && app.machine().is_none()
        }) {
            advice::show(ctx, controls, advice, stage);
        }
        if free.size().min_elem() < LEAST_FIELD_SIDE {
            free = stage;
        } else {
            let bottom = strip_top.map_or(free.bottom(), |top| free.bottom().min(top - MARGIN));
            let rest = guide::card(ctx, controls, free.with_max_y(bottom));
            if !is_few && app.machine().is_none() {
                guide::coordinates(ctx, controls, rest);
            }
            if controls.app.machine().is_some() {
                free = machine::controls(ui, controls, rest);
            }
        }
        free = self.keyboard.cursor().show_caption(ctx, controls, free);
        lens::show(ui, controls, stage, free);
        messages::show(ctx, controls, stage, free);
        free
    }

    /// The part of the window, in points, that a fitted field should take after the last frame.
    pub fn free_rect(&self) -> Rect {
        self.free.unwrap_or(Rect::ZERO)
    }

    fn panel(&mut self, ctx: &Context, controls: &mut Controls, panel: Panel) {
        let mut show = |title_key, width, body: &mut dyn FnMut(&mut Ui, &mut Controls)| {
            controls.panel(ctx, panel, title_key, width, body);
        };
        match panel {
            Panel::Patterns => show("ui-patterns", PatternsPanel::WIDTH, &mut |ui, controls| {
                self.patterns.show(ui, controls)
            }),
            Panel::Rules => {
                show("ui-rules", RulesPanel::WIDTH, &mut |ui, controls| self.rules.show(ui, controls))
            }
            Panel::Field => show("ui-field", PANEL_WIDTH, &mut |ui, controls| self.field.show(ui, controls)),
            Panel::More => {
                show("ui-menu", MorePanel::WIDTH, &mut |ui, controls| self.more.show(ui, controls, &self.bar))
            }
            Panel::Guide => {
                show("guide-title", PANEL_WIDTH, &mut |ui, controls| self.census.show(ui, controls))
            }
            Panel::Search => show("search-panel-title", SearchPanel::WIDTH, &mut |ui, controls| {
                self.search.show(ui, controls)
            }),
            Panel::Places => {
                show("guide-places", PANEL_WIDTH, &mut |ui, controls| self.places.show(ui, controls))
            }
            Panel::About => show("ui-about", 480.0, &mut panels::about),
            Panel::Look => show("ui-look", PANEL_WIDTH, &mut panels::look),
            Panel::Files => show("ui-files", PANEL_WIDTH, &mut panels::files),
            Panel::Recent => show("recent-title", 440.0, &mut panels::recent),
            Panel::Settings => show("ui-settings", PANEL_WIDTH, &mut panels::settings),
            Panel::Population => show("ui-population", 420.0, &mut panels::population),
            Panel::Help => show("ui-help", 800.0, &mut panels::help),
            Panel::Explainer => self.explainer.show(ctx, controls),
            Panel::Nim => super::nim::panel(ctx, controls),
            Panel::Duel => self.duel.show(ctx, controls),
            Panel::Puzzles => self.puzzles.show(ctx, controls),
        }
    }
}

/// Suits the style to the palette and the window.
pub fn follow_look(ctx: &Context, app: &App) {
    theme::follow_window(ctx);
    ctx.set_theme(if app.look().palette.is_light() { Theme::Light } else { Theme::Dark });
}

/// With every panel closed, a visitor's field that has the window's shape reaches to its edges, and
/// the overlay floats on it. Any other field would only be partly hidden, and gain nothing.
fn fills_window(app: &App, window: Rect) -> bool {
    if app.machine().is_some() {
        return false;
    }
    let Some(size) = app.sim().grid().size() else {
        return !app.panels().has_any() && Minimap::of(app.camera()).is_none();
    };
    let likeness = size.width as f32 / size.height as f32 / window.aspect_ratio();
    !app.panels().has_any()
        && app.camera().lattice() == Lattice::Square
        && (0.9..1.1).contains(&likeness)
        && Minimap::of(app.camera()).is_none()
}
