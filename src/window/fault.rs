//! A failure on demand, for the tests of the real window.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProvokedFault {
    LostSurface,
    LostDevice,
    Panic,
}

impl ProvokedFault {
    /// The fault that `VIVARIUM_FAULT` names. The Pause key then provokes it.
    pub fn from_environment() -> Option<Self> {
        match std::env::var("VIVARIUM_FAULT").ok()?.as_str() {
            "lost-surface" => Some(Self::LostSurface),
            "lost-device" => Some(Self::LostDevice),
            "panic" => Some(Self::Panic),
            _ => None,
        }
    }
}
