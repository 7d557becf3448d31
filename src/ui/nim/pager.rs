//! Breaks a long page into leaves that fit the window, so that nothing has to be scrolled to.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::Range;

use egui::{Id, Label, RichText, Ui};

use crate::text::{Language, tr};
use crate::ui::icons;
use crate::ui::theme::{GAP, TOUCH};
use crate::ui::widgets::Button;

pub struct Pager {
    pub name: &'static str,
    pub lang: Language,
    pub height: f32,
    /// How many parts the page has that must not be broken.
    pub blocks: usize,
}

#[derive(Clone, Default)]
struct Memory {
    /// What `heights` were measured for.
    content: Option<Id>,
    /// Each with the gap under it.
    heights: Vec<f32>,
    leaf: usize,
}

impl Pager {
    /// `content` is whatever the blocks' heights depend on. New content opens at its first leaf.
    pub fn show(self, ui: &mut Ui, content: impl Hash + Debug, mut block: impl FnMut(&mut Ui, usize)) {
        let id = Id::unique(("nim-pager", self.name));
        let content = Some(Id::unique((content, self.lang, self.blocks, ui.available_width() as u32)));
        let mut memory: Memory = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        if memory.content != content {
            // Blocks without a height all fit, so this pass draws and measures every one.
            memory = Memory { content, heights: vec![0.0; self.blocks], leaf: 0 };
        }
        let (leaves, top) = (leaves(&memory.heights, self.height), ui.cursor().top());
        memory.leaf = memory.leaf.min(leaves.len() - 1);
        for index in leaves[memory.leaf].clone() {
            let drawn = ui.push_id(index, |ui| block(ui, index));
            memory.heights[index] = drawn.response.rect.height() + GAP;
        }
        if self::leaves(&memory.heights, self.height) != leaves {
            ui.ctx().request_discard("a page has to be broken elsewhere");
            ui.ctx().request_repaint();
        } else if leaves.len() > 1 {
            // At the foot, where the buttons stay under the finger from leaf to leaf.
            ui.add_space((top + self.height - TOUCH - ui.cursor().top()).max(0.0));
            let foot = egui::UiBuilder::new().scope_id(id.with("foot"));
            ui.scope_builder(foot, |ui| self.turn(ui, &mut memory.leaf, leaves.len()));
        }
        ui.data_mut(|data| data.insert_temp(id, memory));
    }

    fn turn(&self, ui: &mut Ui, leaf: &mut usize, count: usize) {
        let (lang, shown) = (self.lang, *leaf);
        let width = ((ui.available_width() - 2.0 * GAP) / 3.0).floor();
        let button = |icon, key| Button::icon_only(icon, lang.text(key)).width(width);
        ui.horizontal(|ui| {
            *leaf -= usize::from(button(icons::BACK, "nim-leaf-back").enabled(shown > 0).show(ui));
            let place = RichText::new(tr!(lang, "nim-leaf", number = shown + 1, count)).small().weak();
            ui.add_sized([width, TOUCH], Label::new(place).truncate());
            *leaf += usize::from(button(icons::NEXT, "nim-leaf-next").enabled(shown + 1 < count).show(ui));
        });
        if *leaf != shown {
            ui.ctx().request_repaint();
        }
    }
}

/// The blocks of each leaf. There is always one, and a block that is too high gets its own.
fn leaves(heights: &[f32], height: f32) -> Vec<Range<usize>> {
    let is_single = heights.iter().sum::<f32>() <= height + GAP;
    let room = if is_single { f32::INFINITY } else { height - TOUCH };
    let (mut leaves, mut start) = (Vec::new(), 0);
    for end in 1..heights.len() {
        if heights[start..=end].iter().sum::<f32>() > room {
            leaves.push(start..end);
            start = end;
        }
    }
    leaves.push(start..heights.len());
    leaves
}
