//! Matches: how one looks, and how they move when marked, bundled and taken.

use egui::emath::Rot2;
use egui::{Color32, Id, Painter, Pos2, Shape, Stroke, Ui, Vec2, vec2};

use crate::nim::Marks;

const WOOD: Color32 = Color32::from_rgb(236, 203, 146);
const WOOD_SHADE: Color32 = Color32::from_rgb(190, 146, 88);
const HEAD: Color32 = Color32::from_rgb(232, 72, 58);
const HEAD_SHADE: Color32 = Color32::from_rgb(160, 38, 36);
const FLAME: Color32 = Color32::from_rgb(255, 150, 44);
const FLAME_CORE: Color32 = Color32::from_rgb(255, 238, 170);

/// How fast a match closes in on its place, per second.
const APPROACH_RATE: f32 = 13.0;
const BURNING_SECONDS: f32 = 0.7;

/// One match as it is just now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Match {
    /// From the left end of its row, in points.
    x: f32,
    /// From 0 on the table to 1 in the hand.
    lift: f32,
    opacity: f32,
    /// From 0 to 1 after it is taken.
    burnt: f32,
}

impl Match {
    pub fn new(x: f32, opacity: f32, is_lifted: bool) -> Self {
        Self { x, lift: is_lifted.into(), opacity, burnt: 0.0 }
    }

    /// Draws it in a row whose left end is at `origin`, halfway up.
    pub fn paint(self, painter: &Painter, origin: Pos2, length: f32) {
        let centre = origin + vec2(self.x, -length * (0.2 * self.lift + 0.45 * self.burnt));
        let turn = Rot2::from_angle(0.16 * self.lift + 0.3 * self.burnt);
        // Shapes are in hundredths of the length, with the head towards negative y.
        let place = |point: Vec2| centre + turn * point * (length / 100.0);
        let opacity = self.opacity * (1.0 - self.burnt.powi(3));
        let fill = |points: &[Vec2], colour: Color32| {
            let points = points.iter().copied().map(place).collect();
            painter.add(Shape::convex_polygon(points, colour.gamma_multiply(opacity), Stroke::NONE));
        };
        let bar = |left, right| [vec2(left, -34.0), vec2(right, -34.0), vec2(right, 50.0), vec2(left, 50.0)];
        let shadow = bar(-4.0, 7.0).map(|corner| corner + vec2(3.0, 2.0) + vec2(7.0, 9.0) * self.lift);
        fill(&shadow, Color32::from_black_alpha(40));
        fill(&bar(-5.5, 5.5), WOOD_SHADE);
        fill(&bar(-5.0, 2.0), WOOD);
        if self.burnt > 0.0 {
            let size = (self.burnt * 5.0).min(1.0);
            fill(&drop(vec2(0.0, -36.0 - 16.0 * size), vec2(19.0, 34.0) * size, 0.55), FLAME);
            fill(&drop(vec2(0.0, -36.0 - 8.0 * size), vec2(12.0, 21.0) * size, 0.55), FLAME_CORE);
        }
        fill(&drop(vec2(0.0, -36.0), vec2(10.0, 14.5), 0.1), HEAD_SHADE);
        fill(&drop(vec2(-1.2, -37.2), vec2(8.2, 12.6), 0.1), HEAD);
        fill(&drop(vec2(-3.4, -41.0), vec2(2.2, 4.4), 0.0), Color32::from_white_alpha(130));
    }
}

/// An ellipse that narrows towards its top by `taper`.
fn drop(centre: Vec2, radius: Vec2, taper: f32) -> [Vec2; 20] {
    std::array::from_fn(|corner| {
        let round = Vec2::angled(corner as f32 / 20.0 * std::f32::consts::TAU);
        centre + radius * vec2(round.x * (1.0 + taper * round.y), round.y)
    })
}

/// The matches of one row from frame to frame.
#[derive(Clone, Default)]
struct MatchRow {
    present: Vec<Match>,
    leaving: Vec<Match>,
}

/// Moves a row's matches one frame towards `goals`, and returns all that are to be drawn.
pub fn animate(ui: &Ui, row: usize, goals: &[Match], taken: Option<Marks>) -> Vec<Match> {
    let id = Id::unique(("nim-matches", row));
    let MatchRow { mut present, mut leaving } = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    if let Some(taken) = taken.filter(|taken| taken.as_move().row == row && present.len() > goals.len()) {
        let mut is_taken = (0..).map(|place| taken.contains(row, place));
        leaving.extend(present.extract_if(.., |_| is_taken.next() == Some(true)));
    }
    present.truncate(goals.len());
    present.extend(goals[present.len()..].iter().map(|goal| Match::new(goal.x, 0.0, false)));

    let seconds = ui.input(|input| input.stable_dt).min(0.25);
    let approach = |value: &mut f32, goal: f32, near: f32| {
        *value = goal + (*value - goal) * (-APPROACH_RATE * seconds).exp();
        if (*value - goal).abs() < near {
            *value = goal;
        }
    };
    for (now, goal) in present.iter_mut().zip(goals) {
        approach(&mut now.x, goal.x, 0.2);
        approach(&mut now.lift, goal.lift, 0.01);
        approach(&mut now.opacity, goal.opacity, 0.01);
    }
    leaving.retain_mut(|gone| {
        gone.burnt += seconds / BURNING_SECONDS;
        gone.burnt < 1.0
    });
    if present != goals || !leaving.is_empty() {
        ui.ctx().request_repaint();
    }
    let visible = [present.as_slice(), &leaving].concat();
    ui.data_mut(|data| data.insert_temp(id, MatchRow { present, leaving }));
    visible
}
