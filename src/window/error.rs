//! Why the window could not open or go on.

use crate::gpu::GpuError;
use crate::life::EngineError;
use crate::text::{Describe, Language, tr};

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("no window could be opened")]
    NoDisplay,
    #[error(transparent)]
    Gpu(#[from] GpuError),
    #[error(transparent)]
    Engine(#[from] EngineError),
    #[error("{0}")]
    Graphics(String),
}

impl WindowError {
    pub(super) fn graphics(cause: impl ToString) -> Self {
        Self::Graphics(cause.to_string())
    }
}

impl Describe for WindowError {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::NoDisplay => lang.text("window-no-display"),
            Self::Gpu(GpuError::NoAdapter) => lang.text("window-no-adapter"),
            Self::Gpu(error) => error.describe(lang),
            Self::Engine(error) => error.describe(lang),
            Self::Graphics(cause) => tr!(lang, "window-graphics", cause = cause),
        }
    }
}
