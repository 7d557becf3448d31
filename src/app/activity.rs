//! Flies to where the field still evolves.

use super::{App, Notice};
use crate::gpu::Pending;
use crate::life::EngineError;
use crate::view::{ActivityScout, Camera};

#[derive(Default)]
pub struct Search {
    /// Made at the first search, since it has shaders to compile.
    scout: Option<ActivityScout>,
    /// While a search is on: the end of its last slice of work.
    slice: Option<Pending<()>>,
}

impl Search {
    /// The field must stand still meanwhile, or the search would start over and over.
    pub fn is_on(&self) -> bool {
        self.slice.is_some()
    }

    pub fn call_off(&mut self) {
        self.slice = None;
    }
}

impl App {
    pub(super) fn search_activity(&mut self) {
        self.search.slice.get_or_insert_with(|| self.gpu.fence());
    }

    pub(super) fn keep_searching(&mut self) -> Result<(), EngineError> {
        if self.engine.is_changing() {
            return Ok(());
        }
        let Some(done) = self.search.slice.as_mut().and_then(Pending::poll) else { return Ok(()) };
        self.search.slice = None;
        done?;
        let scout = self.search.scout.get_or_insert_with(|| ActivityScout::new(&self.gpu));
        match scout.poll(&mut self.engine).transpose()?.map(|map| map.next(&self.camera)) {
            None => self.search_activity(),
            Some(Some(pose)) => self.camera.fly_to(pose, 2 * Camera::GLIDE, self.now),
            Some(None) => self.tell(Notice::NothingActive),
        }
        Ok(())
    }
}
