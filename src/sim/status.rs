//! The one answer to whether a simulation is busy.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Idle,
    /// A huge field is being filled, resized or restored.
    Editing,
    /// The engine has yet to reach the history's cursor, so its cells must not be read.
    Replaying,
    Running,
    /// The engine is what limits the speed, so every frame takes time from the run.
    FlatOut {
        /// Whether generations are under way that a frame would not show yet.
        is_amid_run: bool,
    },
    /// The engine is left alone until the next input or a new device, since it would only fail again.
    Failed,
}

impl Status {
    pub fn is_flat_out(self) -> bool {
        matches!(self, Self::FlatOut { .. })
    }

    /// Whether work that is due has yet to be done.
    pub fn is_behind(self) -> bool {
        matches!(self, Self::Editing | Self::Replaying | Self::FlatOut { .. })
    }

    /// Whether a reading that is begun now gives the cells at the history's cursor.
    pub fn is_readable(self) -> bool {
        !matches!(self, Self::Replaying | Self::Failed)
    }
}
