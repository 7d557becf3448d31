//! A rule's lattice, counts, letters and dying states as switches.

use egui::accesskit::Role;
use egui::{Align2, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::life::{Condition, Family, Neighbourhood, Point, Rule, hensel};
use crate::text::tr;
use crate::ui::controls::Controls;
use crate::ui::theme::{self, Colours, TOUCH};
use crate::ui::widgets::{Button, button_grid, is_pressed, note, segmented, stepper, surface, switch};
use crate::view::Lattice;

pub const SWITCH_GAP: f32 = 3.0;

#[derive(Default)]
pub struct RuleSwitches {
    shows_letters: bool,
    /// While letters are shown: whether the chosen count is a survival's, and the count.
    chosen: Option<(bool, u32)>,
}

impl RuleSwitches {
    /// Returns the rule that the switches describe, if one was touched.
    pub fn show(&mut self, ui: &mut Ui, controls: &Controls, rule: Rule) -> Option<Rule> {
        if rule.automaton.is_some() {
            let reach = rule.range().map(|it| {
                tr!(controls.lang, "rules-range", range = it.range, count = it.shape.neighbours(it.range))
            });
            note(
                ui,
                &reach.unwrap_or_else(|| {
                    tr!(controls.lang, "rules-table", states = u32::from(rule.family.states()))
                }),
            );
            return None;
        }
        let mut next = rule;
        let lattices = [
            (Neighbourhood::Moore, "ui-lattice-squares"),
            (Neighbourhood::VonNeumann, "ui-lattice-cross"),
            (Neighbourhood::Hexagonal, "ui-lattice-hexagons"),
            (Neighbourhood::Triangular, "ui-lattice-triangles"),
        ];
        if segmented(ui, &mut next.neighbourhood, &lattices.map(|(kind, key)| (kind, controls.text(key)))) {
            let bits = |it| {
                rule.counts(it).iter().fold(0, |bits, count| bits | 1 << count)
                    & ((2 << next.neighbourhood.count()) - 1)
            };
            [next.birth, next.survival] = [rule.birth, rule.survival].map(|it| Condition::Counts(bits(it)));
        }
        let has_letters = hensel::letters(rule.neighbourhood, 2).next().is_some();
        for (is_survival, condition) in [(false, &mut next.birth), (true, &mut next.survival)] {
            *condition = self
                .counts(ui, controls, rule, is_survival, has_letters && self.shows_letters)
                .unwrap_or(*condition);
        }
        if has_letters {
            switch(ui, &controls.text("rules-letters"), &mut self.shows_letters);
        }
        // They come below, so that no count moves when they do.
        match self.chosen.filter(|chosen| chosen.1 < rule.neighbourhood.count()) {
            _ if !has_letters || !self.shows_letters => {}
            None => note(ui, &controls.text("rules-letters-choose")),
            Some((is_survival, count)) => {
                let (condition, key) = if is_survival {
                    (&mut next.survival, "ui-survival-switch")
                } else {
                    (&mut next.birth, "ui-birth-switch")
                };
                note(ui, &tr!(controls.lang, key, count));
                if let letter @ Some(_) = letter_switches(ui, controls, rule, *condition, (key, count)) {
                    *condition = hensel::switched(*condition, rule.neighbourhood, count, letter);
                }
            }
        }
        let mut dying = if let Family::Generations(states) = rule.family { u32::from(states) - 2 } else { 0 };
        let is_restaged = stepper(
            ui,
            controls.lang,
            &controls.text("ui-dying-states"),
            &mut dying,
            0..=u32::from(Family::MAX_STATES) - 2,
        );
        let family = if dying == 0 { Family::TwoState } else { Family::Generations(dying as u16 + 2) };
        (next != rule || is_restaged).then_some(Rule { family, ..next })
    }

    /// A count switches all its letters and no other's. While letters are shown, it shows its own instead.
    fn counts(
        &mut self,
        ui: &mut Ui,
        controls: &Controls,
        rule: Rule,
        is_survival: bool,
        shows_letters: bool,
    ) -> Option<Condition> {
        let (condition, title_key, switch_key) = match is_survival {
            false => (rule.birth, "ui-birth", "ui-birth-switch"),
            true => (rule.survival, "ui-survival", "ui-survival-switch"),
        };
        let (around, most, possible) =
            (rule.neighbourhood, rule.neighbourhood.count(), rule.counts(condition));
        note(ui, &controls.text(title_key));
        let buttons = (0..=most).map(|count| {
            let is_partial =
                possible.contains(&count) && hensel::letters(around, count).any(|it| !condition.holds(it.1));
            let label = if is_partial { format!("{count}…") } else { count.to_string() };
            (
                Button::new(label)
                    .named(tr!(controls.lang, switch_key, count))
                    .selected(possible.contains(&count)),
                count,
            )
        });
        let row = ui.scope(|ui| {
            ui.spacing_mut().item_spacing = vec2(SWITCH_GAP, SWITCH_GAP);
            let fitting = ((ui.available_width() + SWITCH_GAP) / (TOUCH + SWITCH_GAP)).max(1.0) as u32;
            let pressed =
                button_grid(ui, (most + 1).div_ceil((most + 1).div_ceil(fitting)) as usize, buttons);
            let opens = |&count: &u32| shows_letters && hensel::letters(around, count).next().is_some();
            self.chosen = pressed.filter(opens).map(|count| (is_survival, count)).or(self.chosen);
            pressed.filter(|count| !opens(count))
        });
        let count = row.inner?;
        Some(match condition {
            Condition::Counts(counts) => Condition::Counts(counts ^ 1 << count),
            Condition::Shapes(_) => hensel::switched(condition, around, count, None),
        })
    }
}

/// A picture for each way in which so many neighbours can stand. Returns the letter of one that was pressed.
fn letter_switches(
    ui: &mut Ui,
    controls: &Controls,
    rule: Rule,
    condition: Condition,
    (key, count): (&str, u32),
) -> Option<char> {
    let (colours, lattice, mut pressed) = (Colours::of(ui), Lattice::of(rule), None);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(SWITCH_GAP);
        for (letter, mask) in hensel::letters(rule.neighbourhood, count) {
            let (is_on, name) =
                (condition.holds(mask), format!("{}, {letter}", tr!(controls.lang, key, count)));
            let (rect, response) = ui.allocate_exact_size(vec2(TOUCH + 10.0, TOUCH + 22.0), Sense::click());
            response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_on, &name));
            surface(ui, &response, rect, if is_on { colours.chosen() } else { colours.control });
            let (middle, ink) =
                (rect.center_top() + vec2(0.0, 25.0), if is_on { colours.accent } else { colours.text });
            for (bit, &offset) in rule.neighbourhood.offsets(true).iter().enumerate() {
                let way =
                    (lattice.centre(Point::from(offset)) - lattice.centre(Point::ZERO)).as_vec2() * 13.0;
                let (radius, fill) = if mask >> bit & 1 == 1 { (5.5, ink) } else { (2.0, colours.weak) };
                ui.painter().circle_filled(middle + vec2(way.x, way.y), radius, fill);
            }
            ui.painter().circle_stroke(middle, 4.5, (1.5, colours.blue));
            ui.painter().text(
                rect.center_bottom() - vec2(0.0, 11.0),
                Align2::CENTER_CENTER,
                letter,
                theme::small(ui, 13.0),
                ink,
            );
            pressed = pressed.or(is_pressed(&response, name).then_some(letter));
        }
    });
    pressed
}
