//! Binary numbers for someone who has never seen one.

use egui::{Color32, Id, Label, Layout, RichText, Ui, vec2};

use super::digits::Bit;
use super::pager::Pager;
use super::view::View;
use crate::nim::{Rules, Setup};
use crate::text::{Language, tr};
use crate::ui::theme::{self, CONTROL_RADIUS, Colours, GAP, TOUCH};
use crate::ui::widgets::{heading, note, paragraph};

const PLACE_VALUES: [u64; 5] = [16, 8, 4, 2, 1];

type Operation<'a> = (&'a str, fn(i8, i8) -> Option<i8>);
const PLUS: Operation = ("+", i8::checked_add);
const MINUS: Operation = ("−", i8::checked_sub);
const WITHOUT_CARRY: Operation = ("⊕", |a, b| Some(a ^ b));

pub fn show(view: &mut View, ui: &mut Ui, height: f32) {
    let (lang, id) = (view.lang, Id::unique("nim-primer-number"));
    let max_take = view.table.setup().rules.max_take.or(Rules::USUAL_LIMIT);
    let mut number = ui.data(|data| data.get_temp(id)).unwrap_or(5);
    let section = |ui: &mut Ui, key: &str, text: &str| {
        heading(ui, &lang.text(key));
        paragraph(ui, &lang.text(text));
    };
    Pager { name: "primer", lang, height, blocks: 6 }.show(ui, max_take, |ui, block| match block {
        0 => {
            section(ui, "nim-primer-place", "nim-primer-place-text");
            bits(ui, lang, &mut number);
        }
        1 => {
            heading(ui, &lang.text("nim-primer-table"));
            let in_binary = |value| (format!("{value} = {value:05b}"), value == number);
            cells(ui, 3, (0..=Setup::MAX_MATCHES).map(in_binary), true);
        }
        2 => {
            section(ui, "nim-primer-arithmetic", "nim-primer-arithmetic-text");
            let [times, divided] = ["nim-sign-times", "nim-sign-divided"].map(|key| lang.text(key));
            operations(ui, &[PLUS, MINUS]);
            operations(ui, &[(&times, i8::checked_mul), (&divided, i8::checked_div)]);
        }
        3 => {
            section(ui, "nim-primer-carry", "nim-primer-carry-text");
            operations(ui, &[PLUS, WITHOUT_CARRY]);
        }
        4 => remainders(ui, lang, Rules { max_take, misere: false }),
        _ => section(ui, "nim-primer-story", "nim-primer-story-text"),
    });
    ui.data_mut(|data| data.insert_temp(id, number));
}

fn remainders(ui: &mut Ui, lang: Language, rules: Rules) {
    let modulus = rules.modulus().unwrap_or(1);
    heading(ui, &tr!(lang, "nim-primer-remainders", limit = modulus - 1));
    let why = tr!(lang, "nim-why-remainders", modulus);
    paragraph(ui, &format!("{why} {}", lang.text("nim-primer-remainders-text")));
    let remainder = |count| (format!("{count} ≡ {}", rules.residue(count)), rules.residue(count) == 0);
    let columns = if (3..=5).contains(&modulus) { modulus as usize } else { 4 };
    cells(ui, columns, (0..=Setup::MAX_MATCHES).map(remainder), false);
}

/// Five bits to flip, and the number that they make.
fn bits(ui: &mut Ui, lang: Language, number: &mut u64) {
    note(ui, &lang.text("nim-primer-flip"));
    let width = (ui.available_width() + GAP) / PLACE_VALUES.len() as f32 - GAP;
    ui.horizontal(|ui| {
        for value in PLACE_VALUES {
            let (_, rect) = ui.allocate_space(vec2(width.floor(), TOUCH + 16.0));
            if (Bit { owner: "primer", value, is_set: *number & value != 0 }).show(ui, rect, lang) {
                *number ^= value;
                ui.ctx().request_repaint();
            }
        }
    });
    let number = *number;
    let terms: Vec<_> =
        PLACE_VALUES.iter().filter(|&value| number & value != 0).map(u64::to_string).collect();
    let sum = if terms.len() > 1 { format!("{} = {number}", terms.join(" + ")) } else { number.to_string() };
    let equation = RichText::new(format!("{number:05b}  →  {sum}")).font(theme::bold(theme::BODY));
    ui.vertical_centered(|ui| ui.label(equation));
}

/// The one-digit tables of these operations, side by side.
fn operations(ui: &mut Ui, operations: &[Operation]) {
    let lines = operations.iter().flat_map(|&(sign, operation)| {
        [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(a, b)| {
            let result = match operation(a, b) {
                Some(result @ ..0) => format!("−{:b}", -result),
                Some(result) => format!("{result:b}"),
                None => "?".into(),
            };
            (format!("{a} {sign} {b} = {result}"), false)
        })
    });
    cells(ui, operations.len(), lines, true);
}

/// Short texts in columns on a sunken ground, with some of them picked out.
fn cells(ui: &mut Ui, columns: usize, texts: impl Iterator<Item = (String, bool)>, runs_down: bool) {
    let colours = Colours::of(ui);
    let texts: Vec<_> = texts.collect();
    let lines = texts.len().div_ceil(columns);
    let (_, ground) = ui.allocate_space(vec2(ui.available_width(), lines as f32 * 24.0 + 2.0 * GAP));
    ui.painter().rect_filled(ground, CONTROL_RADIUS, colours.well);
    let size = (ground.size() - vec2(GAP, 2.0 * GAP)) / vec2(columns as f32, lines as f32);
    for (index, (text, is_picked)) in texts.into_iter().enumerate() {
        let (column, line) =
            if runs_down { (index / lines, index % lines) } else { (index % columns, index / columns) };
        let corner = ground.min + vec2(GAP / 2.0, GAP) + size * vec2(column as f32, line as f32);
        let cell = egui::Rect::from_min_size(corner, size);
        let (fill, ink) =
            if is_picked { (colours.chosen(), colours.accent) } else { (Color32::TRANSPARENT, colours.text) };
        ui.painter().rect_filled(cell.shrink(1.0), 6, fill);
        let centred = Layout::centered_and_justified(egui::Direction::TopDown);
        let mut inside = ui.new_child(egui::UiBuilder::new().max_rect(cell).layout(centred));
        let text = RichText::new(text).size(if columns > 2 { 14.0 } else { 18.0 }).color(ink);
        inside.add(Label::new(text).extend());
    }
}
