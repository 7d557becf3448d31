//! The words over a scene. They are large enough to be read from across a room.

use egui::{
    Align, Align2, Area, Color32, Context, FontId, Id, Label, Layout, Margin, Rect, RichText, Vec2, vec2,
};

use crate::app::App;
use crate::exhibit::{Config, OnShow};
use crate::text::{Language, tr};
use crate::ui::guide::{kind, name};
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::colour;

/// These are for a screen whose shorter side has so many points, and shrink with a smaller one.
const FULL_SIDE: f32 = 864.0;
const EDGE: f32 = 28.0;
const CARD_WIDTH: f32 = 1020.0;
const INVITATION_WIDTH: f32 = 440.0;
const TITLE: f32 = 58.0;
const TEXT: f32 = 35.0;
const SMALL_TEXT: f32 = 28.0;

pub fn show(ctx: &Context, config: &Config, app: &App, on_show: &OnShow) {
    let (lang, colours, screen) = (app.language(), Colours::for_theme(ctx.theme()), ctx.content_rect());
    let size = theme::legible(ctx, TEXT * (screen.size().min_elem() / FULL_SIDE).min(1.0)) / TEXT;
    let room = screen.shrink(EDGE * size);
    let (bold, regular) =
        (|points| theme::bold(theme::legible(ctx, points * size)), |points| theme::regular(points * size));
    let card = |name, corner, room, opacity| Card { name, corner, room, size, opacity };

    let title = config.title.get(lang);
    let logo = config.logo.as_ref().map(|logo| super::logo::place(ctx, app, logo));
    let beside_logo = logo
        .map_or(room, |logo| room.with_min_x(logo.right() + EDGE * size / 2.0).with_min_y(EDGE * size / 2.0));
    card("museum", Align2::LEFT_TOP, beside_logo, 1.0).show(ctx, &[(title, bold(TEXT), colours.text)]);
    let accent = if config.accent.is_some() { colours.accent } else { accent(app, colours) };

    let invitation =
        config.invitation.as_ref().map_or_else(|| lang.text("exhibit-invitation"), |it| it.get(lang).into());
    let lines = [(invitation.as_str(), bold(SMALL_TEXT), accent)];
    let is_wide = room.width() >= (CARD_WIDTH + INVITATION_WIDTH) * size;
    let (corner, room) = if is_wide {
        let (left, right) = room.split_left_right_at_x(room.left() + CARD_WIDTH * size);
        card("invitation", Align2::RIGHT_BOTTOM, right.with_min_x(right.left() + EDGE * size), 1.0)
            .show(ctx, &lines);
        (Align2::LEFT_BOTTOM, left)
    } else {
        let height = card("invitation", Align2::CENTER_BOTTOM, room, 1.0).show(ctx, &lines);
        (Align2::CENTER_BOTTOM, room.with_max_y(room.bottom() - height - EDGE * size / 2.0))
    };
    let [chapter, title, caption] = words(on_show, lang);
    let lines = [
        (chapter.as_str(), bold(SMALL_TEXT), accent),
        (title.as_str(), bold(TITLE), colours.text),
        (caption.as_str(), regular(TEXT), colours.text),
    ];
    card("caption", corner, room, on_show.opacity).show(ctx, &lines);
}

/// The chapter, the title and the caption. A scene's title becomes the chapter while a part of it has its own.
fn words(OnShow { scene, named, cue, .. }: &OnShow, lang: Language) -> [String; 3] {
    let own_title = scene.title.get(lang).to_owned();
    if let Some(entry) = named {
        let caption = tr!(lang, "exhibit-named", kind = kind(&entry.species, lang), count = entry.count);
        return [own_title, name(&entry.species, lang), caption];
    }
    let caption = cue.and_then(|cue| cue.caption.as_ref()).unwrap_or(&scene.caption).get(lang).into();
    match cue.and_then(|cue| cue.title.as_ref()) {
        Some(title) => [own_title, title.get(lang).into(), caption],
        None => [String::new(), own_title, caption],
    }
}

/// The colour of newborn cells, if it can be read on a card.
fn accent(app: &App, colours: &Colours) -> Color32 {
    let palette = app.look().palette.colours();
    if palette.plain.contrast(palette.ground) >= 4.5 { colour(palette.plain) } else { colours.text }
}

struct Card {
    name: &'static str,
    corner: Align2,
    room: Rect,
    size: f32,
    opacity: f32,
}

impl Card {
    /// It is as wide as its text needs and its room allows. Returns its height.
    fn show(self, ctx: &Context, lines: &[(&str, FontId, Color32)]) -> f32 {
        let lines: Vec<_> = lines.iter().filter(|(text, ..)| !text.trim().is_empty()).collect();
        let Some(&&(name, ..)) = lines.first() else { return 0.0 };
        let frame = Colours::for_theme(ctx.theme())
            .floating()
            .inner_margin(Margin::from(vec2(28.0, 18.0) * self.size));
        let width = self.room.width() - frame.total_margin().sum().x;
        let measure = |&(text, font, colour): &&(&str, FontId, Color32)| {
            ctx.fonts_mut(|fonts| fonts.layout((*text).into(), font.clone(), *colour, width).size())
        };
        let width = lines.iter().map(measure).fold(Vec2::ZERO, Vec2::max).x.ceil() + 1.0;
        // A new text is a new area, which is measured before it is shown.
        let id = Id::unique((self.name, lines.iter().map(|line| line.0.len()).sum::<usize>()));
        let area = Area::new(id).interactable(false).fade_in(false).accessible_name(name).pivot(self.corner);
        let shown = area.fixed_pos(self.corner.pos_in_rect(&self.room)).show(ctx, |ui| {
            ui.set_opacity(self.opacity);
            frame.show(ui, |ui| {
                ui.set_width(width);
                ui.spacing_mut().item_spacing.y = 4.0 * self.size;
                ui.with_layout(Layout::top_down(Align::Min), |ui| {
                    for (text, font, colour) in lines {
                        ui.add(Label::new(RichText::new(*text).font(font.clone()).color(*colour)).wrap());
                    }
                });
            });
        });
        shown.response.rect.height()
    }
}
