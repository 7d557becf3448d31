//! Thousands of random commands, with the field compared to the CPU reference after each.

use super::model::{self, Model};
use super::*;
use crate::sim::history::{Budget, History};

const RULES: [&str; 7] = ["B3/S23", "B3/S23", "345/2/4", "Immigration", "B0123/S5", HEXAGONS, TRIANGLES];
const TRANSFORMS: [Transform; 4] =
    [Transform::Clockwise, Transform::Anticlockwise, Transform::FlipLeftRight, Transform::FlipTopBottom];

struct Trial {
    app: App,
    model: Model,
    seed: u64,
    /// Whether the engine [acts huge](GpuEngine::act_huge).
    is_huge: bool,
}

impl Trial {
    fn below(&mut self, limit: u64) -> u64 {
        self.seed = self.seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.seed >> 33) % limit
    }

    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u64) as usize]
    }

    fn size(&mut self) -> Size {
        // Sparse passes skip something only where there are several chunks.
        let (width, height) = if self.is_huge { self.one_of(&[(220, 8), (8, 100)]) } else { (40, 14) };
        Size::new(1 + self.below(width) as u32, 1 + self.below(height) as u32)
    }

    fn cell(&mut self) -> Point {
        let Size { width, height } = self.app.sim().grid().region().size();
        Point::new(self.below(width.into()) as i64, self.below(height.into()) as i64)
            + self.app.sim().grid().anchor()
    }

    /// Without waiting, so that the next command may find a replay under way.
    fn send(&mut self, command: impl Into<Command>) {
        self.app.apply(command, self.app.time());
        if self.is_huge {
            for _ in 0..self.below(3) {
                self.app.tick(self.app.time());
            }
        }
    }

    fn recover(&mut self) {
        self.app.recover(&crate::gpu::testing::gpu(), self.app.time()).unwrap();
        if self.is_huge {
            self.app.engine_mut().shader().act_huge();
        }
    }

    fn travel(&mut self) {
        let generation = self.model.field().generation();
        match self.below(8) {
            0..=2 => {
                self.send(FieldCommand::Undo);
                self.model.undo();
            }
            3 | 4 => {
                self.send(FieldCommand::Redo);
                self.model.redo();
            }
            5 => {
                self.send(RunCommand::Reset);
                self.model.reset();
            }
            _ if generation > 0 => {
                let earlier = self.below(generation);
                let (command, goal) = if earlier.is_multiple_of(2) {
                    (Command::from(RunCommand::GoTo(earlier)), earlier)
                } else {
                    (RunCommand::StepBack.into(), generation - 1)
                };
                self.send(command);
                self.model.rewind(goal);
            }
            _ => self.recover(),
        }
    }

    fn run(&mut self) {
        let generation = self.model.field().generation();
        let choice = self.below(12);
        self.model.next_begins_step |= choice < 7 || !self.app.sim().is_running();
        match choice {
            0..=4 => {
                self.send(RunCommand::Step);
                self.model.run_to(generation + 1);
            }
            5 | 6 => {
                let goal = generation + self.one_of(&[3, 17, 17, 90, 90, 600]);
                self.app.perform(RunCommand::GoTo(goal));
                self.model.run_to(goal);
            }
            _ => {
                self.app.perform(RunCommand::Start);
                let time = Duration::from_millis(self.below(900));
                self.app.wait(time);
            }
        }
    }

    fn change_field(&mut self) {
        let (old, size) = (self.model.field(), self.size());
        let fresh = Reference::new(Grid::new(size, old.grid().edge()), old.rule());
        match self.below(9) {
            0 => {
                self.send(FieldCommand::Clear);
                self.model.replace(Reference::new(old.grid(), old.rule()).unwrap());
            }
            1..=3 => {
                // Only beside a thin soup do chunks fall asleep.
                let density = if self.is_huge { self.one_of(&[0.03, 0.15, 0.4]) } else { 0.4 };
                let soup = Soup::new(density, self.below(1000));
                self.send(FieldCommand::NewSoup { size, density: soup.density, seed: Some(soup.seed) });
                if let Ok(mut field) = fresh {
                    crate::life::testing::fill(&mut field, soup).unwrap();
                    self.model.replace(field);
                }
            }
            4 => {
                self.app.perform(FieldCommand::Resize(size));
                self.send(UiCommand::Answer(true));
                if fresh.is_ok() && size != old.grid().region().size() {
                    self.model.edit(|field| {
                        model::configure(field, old.rule(), Grid::new(size, old.grid().edge()))
                    });
                }
            }
            choice => {
                let (mut new_rule, mut edge) = (old.rule(), old.grid().edge());
                if choice == 5 {
                    edge = self.one_of(&[Edge::Torus, Edge::Wall]);
                    self.send(FieldCommand::SetEdge(Topology::of(old.grid().with_edge(edge))));
                } else {
                    new_rule = rule(self.one_of(&RULES));
                    self.send(FieldCommand::SetRule(new_rule));
                }
                if (new_rule, edge) != (old.rule(), old.grid().edge()) {
                    self.model.edit(|field| model::configure(field, new_rule, old.grid().with_edge(edge)));
                }
            }
        }
    }

    fn edit(&mut self) {
        let (from, to, lattice) = (self.cell(), self.cell(), self.app.camera().lattice());
        let camera = Camera::new(self.app.sim().grid(), self.app.sim().rule(), self.app.camera().viewport());
        self.app.main_mut().look(ViewCommand::SetCamera(Box::new(camera)), std::time::Instant::now());
        match self.below(4) {
            0 | 1 => {
                let (erase, brush_cells) = (self.below(3) == 0, self.one_of(&[1, 1, 2, 3]));
                self.send(UiCommand::SetSettings(Settings { brush_cells, ..self.app.settings().clone() }));
                self.send(EditCommand::SetTool(Tool::Draw));
                let [start, end] = [from, to].map(|cell| self.app.place_of(cell));
                self.send(EditCommand::Press { pointer: 0, at: start, erase });
                self.send(EditCommand::Drag { pointer: 0, at: end });
                self.send(EditCommand::Release { pointer: 0 });
                let line = lattice.line(self.app.camera().world_at(start), self.app.camera().world_at(end));
                let cells = line.into_iter().flat_map(|cell| lattice.brush(cell, brush_cells));
                self.model.edit(|field| cells.for_each(|cell| model::set(field, cell, u8::from(!erase))));
            }
            2 => {
                select(&mut self.app, from, to);
                self.app.perform(FileCommand::Cut);
                let region = Region::between(from.min(to), from.max(to) + 1);
                let Some(Request::SetClipboard(text)) = self.app.take_requests().pop() else {
                    panic!("nothing was cut")
                };
                let cut = self.model.field().read(region).unwrap().trimmed();
                assert_eq!(crate::formats::read(text.as_bytes()).unwrap().cells.pattern(), cut);
                self.model.edit(|field| region.points().for_each(|cell| model::set(field, cell, 0)));
            }
            // On a smaller field the glider would open a field of its own.
            _ if !Size::square(3).fits_in(self.app.sim().grid().region().size()) => {}
            _ => {
                self.app.perform(EditCommand::Paste("bo$2bo$3o!".into()));
                self.send(EditCommand::Hover(Some(self.app.place_of(to))));
                let transform = self.one_of(&TRANSFORMS);
                self.app.perform(EditCommand::Transform(transform));
                if let Some(Ghost { pattern, corner }) = self.app.editor().ghost().cloned() {
                    self.send(EditCommand::PlaceGhost);
                    self.model.edit(|field| field.stamp(&pattern, corner, Blend::Over).unwrap());
                    let placed = self.model.field().read(Region::new(corner, pattern.size())).unwrap();
                    assert_eq!(pattern.cells().filter(|&(x, y, _)| placed.get(x, y) == 1).count(), 5);
                } else {
                    assert_ne!(lattice, crate::view::Lattice::Square);
                }
            }
        }
    }
}

fn try_commands(seed: u64, checkpoints: usize, rounds: u32, is_huge: bool) {
    let mut app = empty(33, 12, Edge::Torus, Rule::LIFE);
    *app.main_mut().sim_mut().history_mut() =
        History::new(app.sim().grid(), app.sim().rule(), Budget { checkpoints, ..Budget::default() });
    if is_huge {
        app.engine_mut().shader().act_huge();
    }
    let model = Model::new(Reference::new(app.sim().grid(), app.sim().rule()).unwrap());
    let mut trial = Trial { app, model, seed, is_huge };
    for round in 0..rounds {
        match trial.below(10) {
            0..=2 => trial.travel(),
            3..=5 => trial.run(),
            6 | 7 => trial.change_field(),
            _ => trial.edit(),
        }
        if trial.app.sim().is_running() || trial.below(4) > 0 {
            trial.app.finish();
            if trial.app.sim().is_running() {
                trial.model.run_to(trial.app.sim().generation());
            }
            let mut expected = trial.model.field();
            assert_eq!(state(&mut trial.app), state_of(&mut expected), "seed {seed}, round {round}");
            if !trial.app.sim().is_running() {
                assert_eq!(trial.app.sim().count().population, expected.count().unwrap().population);
            }
        }
    }
}

#[test]
fn random_commands_keep_the_field_equal_to_the_reference() {
    for (seed, checkpoints) in [(1, 64), (2, 2), (3, 0)] {
        try_commands(seed, checkpoints, 600, false);
    }
}

#[test]
fn so_they_do_with_a_backlog_and_sparse_passes() {
    for (seed, checkpoints) in [(4, 64), (5, 2), (6, 0)] {
        try_commands(seed, checkpoints, 300, true);
    }
}
