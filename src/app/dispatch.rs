//! The one door through which every command comes.

use std::time::Instant;

use super::history::History;
use super::{App, Command, FileJob, Notice, Panel, Question, Request, Side, Tool};
use crate::view::Camera;

impl App {
    /// Carries out a command, if the lock allows it. What goes wrong becomes a [`Notice`].
    pub fn apply(&mut self, command: Command, now: Instant) {
        self.now = self.now.max(now);
        if !self.allows(&command) {
            return;
        }
        self.is_stalled = false;
        if !matches!(command, Command::SetViewport(_)) {
            self.attention.note_input(self.now);
        }
        if self.must_wait(&command) {
            self.deferred.push_back(command);
        } else {
            self.attempt(|app| app.dispatch(command));
        }
        self.follow_duel_panel();
        self.follow();
    }

    fn must_wait(&self, command: &Command) -> bool {
        use Command::*;
        let is_early = match command {
            File(FileJob::Open, _) => false,
            // Their reading takes its place in the backlog, where Esc cannot lose it.
            File(..) | Copy | Cut => !self.history.is_played(),
            // These pause the field if their reading is not done at once.
            Transform(_) | Resize(_) => !self.is_at_rest(),
            _ => false,
        };
        // A stroke that waits is in points of the screen, and must find the view as it was.
        let would_shift_stroke = matches!(command, Zoom { .. } | GlideZoom { .. } | Pan(_) | LookAt(_) | Fit)
            && self.deferred.iter().any(|it| matches!(it, Press { .. } | Drag { .. }));
        is_early
            || would_shift_stroke
            || (self.is_amid_command() || !self.deferred.is_empty()) && !leaves_field_alone(command)
    }

    /// Makes a change, and reports what goes wrong.
    pub(super) fn attempt(&mut self, change: impl FnOnce(&mut Self) -> Result<(), Notice>) {
        let (shape, family) = ((self.grid().size, self.lattice()), self.rule().family);
        if let Err(notice) = change(self) {
            self.tell(notice);
        }
        if shape != (self.grid().size, self.lattice()) {
            self.leave_shape();
        }
        // Its states would mean something else now.
        self.editor.ghost.take_if(|_| family != self.history.now().rule.family);
    }

    /// Places on a field of another size or lattice mean nothing on this one.
    pub(super) fn leave_shape(&mut self) {
        (self.editor.selection, self.editor.ghost, self.editor.inspected) = (None, None, None);
        self.editor.let_go();
        self.camera.set_field(self.grid(), self.rule());
    }

    pub(super) fn dispatch(&mut self, command: Command) -> Result<(), Notice> {
        let Some(command) = self.duel_dispatch(command)? else { return Ok(()) };
        let (now, generation) = (self.now, self.history.now().generation);
        match command {
            Command::ToggleRunning if self.is_running() => self.pause(),
            Command::Start | Command::ToggleRunning => self.start(),
            Command::Pause => self.pause(),
            Command::Step => self.step()?,
            Command::StepBack => self.go_to(generation.saturating_sub(1)),
            Command::GoTo(generation) => self.go_to(generation),
            Command::Reset => self.reset()?,
            Command::SetSpeed(speed) => self.set_speed(speed),
            Command::Faster => self.set_speed(self.speed().faster()),
            Command::Slower => self.set_speed(self.speed().slower()),

            Command::Undo => self.travel(History::undo),
            Command::Redo if self.can_redo() => self.travel(History::redo),
            Command::Redo => {}
            Command::Clear => self.clear()?,
            Command::Randomise => self.new_soup(self.grid().size, self.settings.density, None)?,
            Command::NewSoup { size, density, seed } => self.new_soup(size, density, seed)?,
            Command::SetEdge(edge) => self.configure(self.rule(), edge)?,
            Command::SetRule(rule) => self.configure(rule, self.grid().edge)?,
            Command::Resize(size) => self.ask_resize(size)?,
            Command::Show(entry) => self.show(entry)?,
            Command::SetGateInputs(inputs) => self.set_gate_inputs(inputs)?,

            Command::SetTool(tool) => self.set_tool(tool),
            Command::DrawSecondColour(second) => self.editor.draws_second_colour = second,
            Command::Press { pointer, at, erase } => self.press(pointer, at, erase)?,
            Command::Drag { pointer, at } => self.drag(pointer, at)?,
            Command::Release { pointer } => self.release(pointer)?,
            Command::Hover(at) => self.hover(at),
            Command::SelectAll => {
                self.set_tool(Tool::Select);
                self.editor.selection = Some(self.grid().region());
            }
            Command::Copy => self.copy()?,
            Command::Cut => self.copy().and_then(|()| self.delete())?,
            Command::Delete => self.delete()?,
            Command::Transform(transform) => self.transform(transform)?,
            Command::Paste(text) => self.paste(text)?,
            Command::AskPaste => self.requests.push(Request::ReadClipboard),
            Command::Pick(entry) => self.pick(entry)?,
            Command::PlaceGhost => self.place_ghost()?,
            Command::Cancel => self.cancel(),

            Command::SetViewport(viewport) => self.set_viewport(viewport)?,
            Command::Zoom { factor, at } => self.camera.zoom_at(at, factor),
            Command::GlideZoom { factor, at } => {
                self.camera.glide_zoom_at(
                    at.unwrap_or(self.camera.viewport().size_points / 2.0),
                    factor,
                    now,
                );
            }
            Command::Pan(by_points) => self.camera.pan(by_points),
            Command::LookAt(cell) => {
                self.camera
                    .set_pose(self.camera.looking_at(self.lattice().centre(cell), self.camera.pose().scale));
            }
            Command::SetCamera(camera) => {
                self.camera = *camera;
                self.camera.set_field(self.grid(), self.rule());
            }
            Command::Fit => self.camera.fly_to_fit(self.grid().region(), Camera::GLIDE, now),
            Command::FlyToActivity => self.search_activity(),

            Command::SetSettings(new) => self.change_settings(|settings| *settings = new.clamped()),
            Command::SetLook(look) => self.change_settings(|settings| settings.look = look),
            Command::SetLanguage(language) => self.change_settings(|settings| settings.language = language),
            Command::TogglePanel(panel) if self.is_open(panel) => self.close(panel),
            Command::OpenPanel(panel) | Command::TogglePanel(panel) => {
                self.panels[panel.side() as usize] = Some(panel)
            }
            Command::ClosePanel(panel) => self.close(panel),
            Command::Answer(yes) => {
                if let (Some(Question::Cut { size, .. }), true) = (self.question.take(), yes) {
                    self.resize(size)?;
                }
            }
            Command::DismissNotice => self.notice = None,
            Command::Nim(action) => self.nim.apply(action),
            Command::Duel(_) => {}

            Command::ChooseFile(job) => {
                self.requests.push(Request::ChooseFile { job, suggested_name: self.suggested_name(job) });
            }
            Command::TypePath(job) => self.ask_path(job),
            Command::File(job, path) => self.begin_file_job(job, &path)?,
            Command::RestoreLastField => self.restore_last_field(),
            Command::CopyRecipe => self.copy_recipe(),
            Command::ToggleFullscreen => self.requests.push(Request::ToggleFullscreen),
            Command::Quit => self.requests.push(Request::Quit),
        }
        Ok(())
    }

    fn close(&mut self, panel: Panel) {
        self.panels[panel.side() as usize].take_if(|open| *open == panel);
    }

    /// Tells whether any command was waiting. The release of a pointer may be among them.
    fn drop_deferred(&mut self) -> bool {
        let were_waiting = !std::mem::take(&mut self.deferred).is_empty();
        if were_waiting {
            self.editor.let_go();
        }
        were_waiting
    }

    /// Each press of Esc takes back one thing, the most pressing first.
    fn cancel(&mut self) {
        let _ = self.question.take().is_some()
            || self.drop_deferred()
            || self.jobs.cancel_reading()
            || self.editor.ghost.take().is_some()
            || self.editor.selection.take().is_some()
            || self.editor.inspected.take().is_some()
            || self.notice.take().is_some()
            || self.panels[Side::Left as usize].take().is_some()
            || self.panels[Side::Right as usize].take().is_some();
    }
}

/// Whether a command may overtake those that wait. Esc must, to call them off.
fn leaves_field_alone(command: &Command) -> bool {
    use Command::*;
    matches!(command, SetViewport(_) | Zoom { .. } | GlideZoom { .. } | Pan(_) | LookAt(_) | Fit | Hover(_))
        || matches!(command, OpenPanel(_) | ClosePanel(_) | TogglePanel(_) | SetSettings(_) | SetLook(_))
        || matches!(command, SetLanguage(_) | Cancel | DismissNotice | ToggleFullscreen | Quit)
}
