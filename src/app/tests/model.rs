//! What the app should do, said plainly: a copy of the CPU reference for every state there has been.

use super::*;

#[derive(Clone)]
struct Frame {
    field: Reference,
    begins_step: bool,
    is_fresh: bool,
    /// The field just before it first ran.
    opening: Option<Reference>,
}

pub struct Model {
    frames: Vec<Frame>,
    cursor: usize,
    pub next_begins_step: bool,
}

impl Model {
    pub fn new(field: Reference) -> Self {
        let first = Frame { field, begins_step: false, is_fresh: true, opening: None };
        Self { frames: vec![first], cursor: 0, next_begins_step: false }
    }

    pub fn field(&self) -> Reference {
        self.frames[self.cursor].field.clone()
    }

    fn push(&mut self, field: Reference, is_fresh: bool, opening: Option<Reference>) {
        self.frames.truncate(self.cursor + 1);
        self.frames.push(Frame {
            field,
            begins_step: std::mem::take(&mut self.next_begins_step),
            is_fresh,
            opening,
        });
        self.cursor += 1;
    }

    /// An undo step of its own.
    pub fn edit(&mut self, change: impl FnOnce(&mut Reference)) {
        let mut field = self.field();
        change(&mut field);
        self.next_begins_step = true;
        self.push(field, false, self.frames[self.cursor].opening.clone());
    }

    pub fn replace(&mut self, field: Reference) {
        self.next_begins_step = true;
        self.push(field, true, None);
    }

    pub fn run_to(&mut self, generation: u64) {
        while self.field().generation() < generation {
            let mut field = self.field();
            let opening = self.frames[self.cursor].opening.clone().unwrap_or_else(|| field.clone());
            field.advance(1).unwrap();
            self.push(field, false, Some(opening));
        }
    }

    pub fn rewind(&mut self, generation: u64) {
        let since_fresh = self.frames[..=self.cursor].iter().rposition(|frame| frame.is_fresh).unwrap();
        if let Some(index) =
            (since_fresh..self.cursor).rfind(|&index| self.frames[index].field.generation() == generation)
        {
            (self.cursor, self.next_begins_step) = (index, true);
        }
    }

    pub fn undo(&mut self) {
        if let Some(start) = (1..=self.cursor).rfind(|&index| self.frames[index].begins_step) {
            (self.cursor, self.next_begins_step) = (start - 1, true);
        }
    }

    pub fn redo(&mut self) {
        let last = self.frames.len() - 1;
        let end = (self.cursor + 1..last).find(|&index| self.frames[index + 1].begins_step);
        (self.cursor, self.next_begins_step) =
            (end.unwrap_or(last), self.next_begins_step || self.cursor < last);
    }

    pub fn reset(&mut self) {
        let Some(mut field) = self.frames[self.cursor].opening.clone() else { return };
        let now = self.field();
        let has_room = now.grid().region().encloses(field.grid().region());
        let grid = if has_room { now.grid() } else { field.grid().with_edge(now.grid().edge()) };
        configure(&mut field, now.rule(), grid);
        self.replace(field);
    }
}

pub fn configure(field: &mut Reference, rule: Rule, grid: Grid) {
    if field.configure(rule, grid).is_err() {
        let Size { width, height } = grid.region().size();
        field
            .configure(rule, Grid::new(Size::new(width + width % 2, height + height % 2), grid.edge()))
            .unwrap();
    }
}

pub fn set(field: &mut Reference, point: Point, state: u8) {
    field.stamp(&Pattern::from_picture(&state.to_string()), point, Blend::Replace).unwrap();
}
