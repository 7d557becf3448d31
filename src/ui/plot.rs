//! The population over time: a sparkline, and a plot with axes.

use egui::{Align2, Color32, Mesh, Pos2, Rect, Stroke, Ui, pos2, remap, vec2};

use super::theme::{self, CONTROL_RADIUS, Colours};
use super::widgets::image_space;
use crate::life::Count;
use crate::text::{Language, tr};

/// Two numbers with more digits would not fit above the curve.
const MOST_WRITTEN_OUT: u128 = 10_000_000_000;

/// The sparkline shows this many of the latest counts.
const RECENT_COUNTS: usize = 100;

/// Maps counts into a rectangle.
struct Scale {
    rect: Rect,
    generations: [u64; 2],
    populations: [u128; 2],
}

impl Scale {
    fn x(&self, generation: u64) -> f32 {
        let [first, last] = self.generations;
        let share = generation.saturating_sub(first) as f32 / last.saturating_sub(first).max(1) as f32;
        self.rect.left() + share * self.rect.width()
    }

    fn y(&self, population: u128) -> f32 {
        let [low, high] = self.populations;
        if low == high {
            return self.rect.center().y;
        }
        remap((population - low) as f32, 0.0..=(high - low) as f32, self.rect.bottom()..=self.rect.top())
    }

    fn place(&self, count: &Count) -> Pos2 {
        pos2(self.x(count.generation), self.y(count.population))
    }
}

pub fn sparkline(ui: &Ui, rect: Rect, counts: &[Count]) {
    let counts = &counts[counts.len().saturating_sub(RECENT_COUNTS)..];
    let [first, .., last] = counts else {
        ui.painter().hline(rect.x_range(), rect.center().y, Stroke::new(1.4, Colours::of(ui).line));
        return;
    };
    let widen =
        |[low, high]: [u128; 2], count: &Count| [low.min(count.population), high.max(count.population)];
    let populations = counts.iter().fold([u128::MAX, 0], widen);
    curve(ui, &Scale { rect, generations: [first.generation, last.generation], populations }, counts);
}

/// The whole run, from a population of 0 up. Pointing at it reads off a count.
pub fn plot(ui: &mut Ui, lang: Language, counts: &[Count]) {
    let (frame, response) =
        image_space(ui, vec2(ui.available_width(), 210.0), &lang.text("ui-population-plot"));
    let (colours, painter, font) = (Colours::of(ui), ui.painter(), theme::small(ui, 12.0));
    painter.rect_filled(frame, CONTROL_RADIUS, colours.well);
    let [first, .., last] = counts else {
        painter.text(frame.center(), Align2::CENTER_CENTER, lang.text("ui-plot-empty"), font, colours.weak);
        return;
    };
    let top = round_up(counts.iter().map(|count| count.population).max().unwrap_or(0));
    let number = |value| lang.number_below(MOST_WRITTEN_OUT, value);
    let label_width = painter.layout_no_wrap(number(top), font.clone(), colours.weak).size().x;
    let rect = Rect::from_min_max(frame.min + vec2(label_width + 20.0, 34.0), frame.max - vec2(14.0, 30.0));
    let scale = Scale { rect, generations: [first.generation, last.generation], populations: [0, top] };
    let label = |place, anchor, value| painter.text(place, anchor, number(value), font.clone(), colours.weak);
    for population in [0, top / 2, top] {
        painter.hline(rect.x_range(), scale.y(population), Stroke::new(1.0, colours.line));
        label(pos2(rect.left() - 8.0, scale.y(population)), Align2::RIGHT_CENTER, population);
    }
    label(rect.left_bottom() + vec2(0.0, 8.0), Align2::LEFT_TOP, first.generation.into());
    label(rect.right_bottom() + vec2(0.0, 8.0), Align2::RIGHT_TOP, last.generation.into());
    curve(ui, &scale, counts);

    let count_at = |pointer: Pos2| counts.iter().find(|count| scale.x(count.generation) >= pointer.x);
    let read = response.hover_pos().and_then(count_at).unwrap_or(last);
    painter.circle_filled(scale.place(read), 3.5, colours.text);
    let reading = tr!(
        lang,
        "ui-plot-reading",
        generation = number(read.generation.into()),
        population = number(read.population)
    );
    painter.text(frame.right_top() + vec2(-14.0, 10.0), Align2::RIGHT_TOP, reading, font, colours.text);
}

/// An even, round number that is at least `value`.
fn round_up(value: u128) -> u128 {
    let unit = 10_u128.pow(value.max(1).ilog10());
    let step = if value < 3 * unit { unit / 5 } else { unit };
    value.max(1).next_multiple_of(step.max(2))
}

/// A line with a glow under it.
fn curve(ui: &Ui, scale: &Scale, counts: &[Count]) {
    let accent = Colours::of(ui).accent;
    let points: Vec<Pos2> = counts.iter().map(|count| scale.place(count)).collect();
    let mut glow = Mesh::default();
    for (index, &point) in (0..).step_by(2).zip(&points) {
        let height = (scale.rect.bottom() - point.y) / scale.rect.height();
        glow.colored_vertex(point, accent.gamma_multiply(0.28 * height.clamp(0.0, 1.0)));
        glow.colored_vertex(pos2(point.x, scale.rect.bottom()), Color32::TRANSPARENT);
        if index > 0 {
            glow.add_triangle(index - 2, index - 1, index);
            glow.add_triangle(index - 1, index, index + 1);
        }
    }
    ui.painter().add(glow);
    // Separate segments, since the mitres of one path would shoot out of a jagged curve.
    for pair in points.windows(2) {
        ui.painter().line_segment([pair[0], pair[1]], Stroke::new(1.4, accent));
    }
}
