//! The overlay's colours, type and measures, in a dark and a paper version.

use std::cell::Cell;
use std::sync::Arc;

use egui::style::Widgets;
use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Frame, Margin, Shadow,
    Stroke, Style, TextStyle, Theme, Ui, Visuals, vec2,
};

use crate::text::{FONT_BOLD, FONT_REGULAR};
use crate::view::Rgb;

/// The least height and width of a control, in points: a fingertip.
pub const TOUCH: f32 = 44.0;
/// The space between two controls.
pub const GAP: f32 = 8.0;
/// The space between floating things, and from them to the window's edge.
pub const MARGIN: f32 = 14.0;
pub const CONTROL_RADIUS: u8 = 12;
pub const PANEL_RADIUS: u8 = 20;

pub const SMALL: f32 = 13.0;
pub const BODY: f32 = 15.0;
pub const TITLE: f32 = 20.0;

/// Any other window is scaled to be at least 600 points wide.
const WIDEST_PHONE: f32 = 590.0;
/// As WCAG measures it, and asks for controls and large text.
const LEAST_ACCENT_CONTRAST: f32 = 3.0;
const PHONE_MARGIN: f32 = 6.0;
const LEAST_PHONE_TEXT: f32 = 14.0;

pub fn is_phone(ctx: &Context) -> bool {
    ctx.content_rect().width() < WIDEST_PHONE
}

/// [`MARGIN`], or what a phone can spare.
pub fn margin(ctx: &Context) -> f32 {
    if is_phone(ctx) { PHONE_MARGIN } else { MARGIN }
}

/// The size for a small text, which is larger on a phone.
pub fn legible(ctx: &Context, size: f32) -> f32 {
    if is_phone(ctx) { size.max(LEAST_PHONE_TEXT) } else { size }
}

/// The regular font at a [`legible`] size.
pub fn small(ctx: &Context, size: f32) -> FontId {
    regular(legible(ctx, size))
}

/// Suits the styles' small text to the window.
pub fn follow_window(ctx: &Context) {
    let font = small(ctx, SMALL);
    if ctx.global_style().text_styles.get(&TextStyle::Small) != Some(&font) {
        ctx.all_styles_mut(|style| _ = style.text_styles.insert(TextStyle::Small, font.clone()));
    }
}

pub struct Colours {
    /// The translucent fill of panels and the bar.
    pub glass: Color32,
    /// A control or card on the glass.
    pub control: Color32,
    /// The sunken ground of text fields, thumbnails and plots.
    pub well: Color32,
    /// Hairlines.
    pub line: Color32,
    pub text: Color32,
    /// Secondary text.
    pub weak: Color32,
    pub accent: Color32,
    /// Text on a fill of `accent`.
    pub on_accent: Color32,
    /// The secondary accent: outlines, focus, the other player.
    pub blue: Color32,
    pub warning: Color32,
    pub danger: Color32,
    pub shadow: Color32,
}

const DARK: Colours = Colours {
    glass: Color32::from_rgba_unmultiplied_const(17, 23, 32, 244),
    control: Color32::from_rgba_unmultiplied_const(160, 190, 235, 22),
    well: Color32::from_rgb(9, 12, 17),
    line: Color32::from_rgba_unmultiplied_const(170, 200, 245, 30),
    text: Color32::from_rgb(233, 239, 247),
    weak: Color32::from_rgb(150, 164, 184),
    accent: Color32::from_rgb(92, 242, 154),
    on_accent: Color32::from_rgb(5, 28, 16),
    blue: Color32::from_rgb(112, 160, 255),
    warning: Color32::from_rgb(255, 196, 92),
    danger: Color32::from_rgb(255, 128, 120),
    shadow: Color32::from_black_alpha(110),
};

const PAPER: Colours = Colours {
    glass: Color32::from_rgba_unmultiplied_const(251, 250, 247, 247),
    control: Color32::from_rgba_unmultiplied_const(40, 50, 70, 17),
    well: Color32::WHITE,
    line: Color32::from_rgba_unmultiplied_const(30, 40, 60, 38),
    text: Color32::from_rgb(22, 27, 35),
    weak: Color32::from_rgb(88, 97, 112),
    accent: Color32::from_rgb(8, 116, 72),
    on_accent: Color32::WHITE,
    blue: Color32::from_rgb(36, 86, 214),
    warning: Color32::from_rgb(160, 92, 0),
    danger: Color32::from_rgb(190, 40, 36),
    shadow: Color32::from_black_alpha(34),
};

thread_local! {
/// A house's own accent, and the dark and the paper version with it.
static ACCENTED: Cell<Option<(Rgb, &'static [Colours; 2])>> = const { Cell::new(None) };
}

/// Gives the controls a house's own accent, or else the usual one.
pub fn set_accent(accent: Option<Rgb>) {
    if ACCENTED.get().map(|(known, _)| known) != accent {
        // It changes only when a curator edits the file, so the few bytes may stay.
        let both = |accent| &*Box::leak(Box::new([DARK, PAPER].map(|it| it.with_accent(accent))));
        ACCENTED.set(accent.map(|accent| (accent, both(accent))));
    }
}

impl Colours {
    /// Texts have that colour too, so it is mixed with theirs until it can be read.
    fn with_accent(self, given: Rgb) -> Self {
        let rgb = |colour: Color32| Rgb([colour.r(), colour.g(), colour.b()]);
        let mut mixed = (0..20_u8).map(|step| given.mix(rgb(self.text), f32::from(step) / 20.0));
        let accent = mixed.find(|it| it.contrast(rgb(self.glass)) >= LEAST_ACCENT_CONTRAST).unwrap_or(given);
        let on_accent = if accent.luminance() > 0.18 { Color32::BLACK } else { Color32::WHITE };
        let Rgb([red, green, blue]) = accent;
        Self { accent: Color32::from_rgb(red, green, blue), on_accent, ..self }
    }

    pub fn of(ui: &Ui) -> &'static Self {
        Self::for_theme(ui.ctx().theme())
    }

    pub fn for_theme(theme: Theme) -> &'static Self {
        let [dark, paper] = ACCENTED.get().map_or(&[DARK, PAPER], |(_, both)| both);
        match theme {
            Theme::Dark => dark,
            Theme::Light => paper,
        }
    }

    /// The fill behind something that is chosen.
    pub fn chosen(&self) -> Color32 {
        self.accent.gamma_multiply(0.15)
    }

    /// What floats on the field: a panel, the bar, a notice.
    pub fn floating(&self) -> Frame {
        Frame::new()
            .fill(self.glass)
            .stroke(Stroke::new(1.0, self.line))
            .corner_radius(PANEL_RADIUS)
            .inner_margin(16)
            .shadow(Shadow { offset: [0, 8], blur: 28, spread: 0, color: self.shadow })
    }

    /// What takes a phone's screen from edge to edge. The field does not show through it.
    pub fn sheet(&self) -> Frame {
        let ground = self.glass.to_opaque();
        Frame::new().fill(ground).stroke(Stroke::new(1.0, ground.blend(self.line)))
    }

    /// A group inside a panel.
    pub fn card(&self) -> Frame {
        Frame::new().fill(self.control).corner_radius(CONTROL_RADIUS).inner_margin(12)
    }
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, bold_family())
}

pub fn bold_family() -> FontFamily {
    FontFamily::Name("bold".into())
}

/// Gives a new context its fonts and both styles. Call it before the first frame.
pub fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    for theme in [Theme::Dark, Theme::Light] {
        ctx.style_mut_of(theme, |style| shape(style, theme));
    }
    ctx.set_theme(Theme::Dark);
    ctx.options_mut(|options| {
        // Plus and minus belong to the speed, and the window chooses the overlay's scale.
        options.zoom_with_keyboard = false;
        // Some visitors rest their finger on a button, and a slow frame makes any press look long.
        options.input_options.max_click_duration = 3600.0;
    });
}

fn fonts() -> FontDefinitions {
    let files: [(&str, &'static [u8]); 4] = [
        ("regular", FONT_REGULAR),
        ("bold", FONT_BOLD),
        ("symbols", include_bytes!("../../assets/fonts/DejaVuSans-Symbols.ttf")),
        ("icons", include_bytes!("../../assets/fonts/Phosphor.ttf")),
    ];
    let families =
        [(FontFamily::Proportional, "regular"), (FontFamily::Monospace, "regular"), (bold_family(), "bold")];
    let font = |(name, bytes): (&str, _)| {
        let mut font = FontData::from_static(bytes);
        // On the text's baseline, an icon would sit above the middle of its line.
        font.tweak.y_offset_factor = if name == "icons" { 0.06 } else { 0.0 };
        (name.to_owned(), Arc::new(font))
    };
    let fallbacks = |(family, first)| (family, [first, "symbols", "icons"].map(String::from).into());
    FontDefinitions { font_data: files.map(font).into(), families: families.map(fallbacks).into() }
}

fn shape(style: &mut Style, theme: Theme) {
    style.text_styles = [
        (TextStyle::Small, regular(SMALL)),
        (TextStyle::Body, regular(BODY)),
        (TextStyle::Button, regular(BODY)),
        (TextStyle::Monospace, regular(BODY)),
        (TextStyle::Heading, bold(TITLE)),
    ]
    .into();
    style.animation_time = 0.12;
    style.interaction.selectable_labels = false;
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(GAP, GAP);
    spacing.button_padding = vec2(14.0, 13.0);
    spacing.menu_margin = Margin::symmetric(12, 8);
    spacing.extra_text_line_spacing = 3.0;
    spacing.scroll.bar_width = 8.0;
    spacing.scroll.floating_width = 4.0;
    spacing.scroll.dormant_handle_opacity = 0.3;
    spacing.scroll.active_handle_opacity = 0.4;
    spacing.scroll.active_background_opacity = 0.0;
    colour(&mut style.visuals, Colours::for_theme(theme));
}

/// Makes egui's own widgets, such as text fields and tooltips, look like ours.
fn colour(visuals: &mut Visuals, colours: &Colours) {
    visuals.weak_text_color = Some(colours.weak);
    visuals.hyperlink_color = colours.blue;
    visuals.warn_fg_color = colours.warning;
    visuals.error_fg_color = colours.danger;
    visuals.extreme_bg_color = colours.well;
    visuals.faint_bg_color = colours.control;
    visuals.window_fill = colours.glass;
    visuals.panel_fill = colours.glass;
    visuals.window_stroke = Stroke::new(1.0, colours.line);
    visuals.window_corner_radius = CornerRadius::same(PANEL_RADIUS);
    visuals.menu_corner_radius = CornerRadius::same(CONTROL_RADIUS);
    visuals.popup_shadow = colours.floating().shadow;
    visuals.selection.bg_fill = colours.blue.gamma_multiply(0.35);
    visuals.selection.stroke = Stroke::new(2.0, colours.blue);
    visuals.text_cursor.stroke.color = colours.accent;
    // A blinking cursor would keep a paused window awake.
    visuals.text_cursor.blink = false;
    visuals.disabled_alpha = 0.35;
    let Widgets { noninteractive, inactive, hovered, active, open } = &mut visuals.widgets;
    for state in [noninteractive, inactive, hovered, active, open] {
        state.bg_fill = colours.control;
        state.weak_bg_fill = colours.control;
        state.bg_stroke = Stroke::new(1.0, colours.line);
        state.fg_stroke = Stroke::new(1.5, colours.text);
        state.corner_radius = CornerRadius::same(CONTROL_RADIUS);
        state.expansion = 0.0;
    }
}
