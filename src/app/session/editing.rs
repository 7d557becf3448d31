//! The commands of the tools and the selection.

use super::Session;
use crate::app::editor::cell_under;
use crate::app::guide::Target;
use crate::app::operation::Operation;
use crate::app::{EditCommand, Ghost, Notice, Settings, Tool};
use crate::life::{Cells, Point, Size};
use crate::platform::Instant;
use crate::setup::Setup;
use crate::view::Lattice;

/// Of a larger selection, only the outline follows a drag.
const LARGEST_LIFTED: Size = Size::square(2048);

impl Session {
    pub fn edit(&mut self, command: EditCommand, settings: &Settings, now: Instant) -> Result<(), Notice> {
        let Self { sim, camera, editor, operation, guide, waiting, .. } = self;
        if matches!(command, EditCommand::Press { .. }) {
            guide.interrupt_tour();
        }
        match command {
            EditCommand::SetTool(tool) => editor.set_tool(tool),
            EditCommand::DrawState(state) => editor.set_brush_state(Some(state)),
            EditCommand::Press { pointer, at, erase } => {
                editor.press((pointer, at), erase, settings.brush_cells, sim, camera)?;
                match editor.dragged(camera) {
                    Some((region, _))
                        if region.cells() <= LARGEST_LIFTED.cells() && sim.status().is_readable() =>
                    {
                        *operation = Some(Operation::lift(region, sim))
                    }
                    // The card would speak of other cells than those that are copied and kept.
                    None if editor.tool() == Tool::Select => guide.dismiss_find(),
                    _ => {}
                }
            }
            EditCommand::Drag { pointer, at } => editor.drag((pointer, at), sim, camera)?,
            EditCommand::Release { pointer } => {
                let (tap, dragged) = (editor.tap(pointer), editor.dragged(camera));
                editor.release(pointer, sim, camera)?;
                match (dragged.filter(|_| editor.dragged(camera).is_none()), tap, editor.tool()) {
                    (Some((_, Point::ZERO)), Some(_), _) => editor.deselect(),
                    (Some((_, by)), ..) => waiting.push_front(EditCommand::Nudge(by).into()),
                    (_, Some(at), Tool::Identify) if let Some(cell) = cell_under(at, camera) => {
                        guide.identify(Target::Cell(cell), sim)?
                    }
                    (_, Some(at), Tool::Draw | Tool::Erase) => {
                        camera.fly_to_cell(camera.cell_at(at), camera.pose().scale, now)
                    }
                    _ => {}
                }
            }
            EditCommand::Hover(at) => editor.hover(at, camera),
            EditCommand::SetStamp(stamp) => editor.sketch_mut().set_stamp(stamp),
            EditCommand::SelectAll => *operation = Some(Operation::count_all(EditCommand::SelectAll, sim)),
            EditCommand::Delete => editor.delete(sim)?,
            EditCommand::Nudge(mut by) => {
                // A triangle has to point the same way afterwards.
                if camera.lattice() == Lattice::Triangular && by.abs().element_sum() == 1 {
                    by *= 2;
                }
                if editor.ghost().is_some() {
                    editor.nudge_ghost(by, camera);
                } else {
                    let last = editor.carried().cloned();
                    *operation = Some(Operation::move_cells(editor.selected()?, by, last, sim, *camera)?);
                }
            }
            EditCommand::FillAtRandom => {
                let region = Ghost::room_for(editor.selected()?, sim.grid())?;
                let soup = settings.soup(region.size(), sim.rule(), Setup::fresh_seed());
                *operation = Some(Operation::fill(region, soup, sim.rule().family));
            }
            EditCommand::StepGhost => {
                *operation =
                    editor.ghost().map(|ghost| Operation::step_ghost(ghost.clone(), sim.rule(), *camera));
            }
            EditCommand::Transform(transform) => {
                *operation = Some(match (editor.ghost(), editor.selection()) {
                    (Some(ghost), _) => Operation::turn_ghost(transform, ghost.clone(), *camera),
                    (_, Some(region)) => {
                        Operation::turn_cells(transform, Ghost::room_for(region, sim.grid())?, sim, *camera)
                    }
                    _ => return Err(Notice::NothingSelected),
                });
            }
            EditCommand::Paste(text) => *operation = Some(Operation::paste(text, sim.grid(), sim.rule())),
            EditCommand::Pick(entry) => {
                let is_at_home = sim.rule().runs_patterns_of(entry.rule) && entry.machine.is_none();
                let ghost = || Ghost::new(&Cells::centred(&entry.pattern()));
                // A pattern that cannot do here what its line promises gets a field of its own.
                if !is_at_home || ghost().and_then(|ghost| editor.take_up(ghost, camera)).is_err() {
                    self.show(entry)?;
                }
            }
            EditCommand::PlaceGhost => editor.place_ghost(sim, camera)?,
        }
        Ok(())
    }
}
