//! What an engine must do to serve a window: take its work in slices, and never make anybody wait.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::{
    Blend, Cells, Checkpoint, Count, Grid, Heat, Pattern, Pending, Point, Region, Result, Rule, Size, Soup,
};
use crate::platform::Instant;

/// A change that is no generation. The methods of [`Engine`](super::Engine) tell what most of them do.
#[derive(Clone, Copy)]
pub enum Change<'a> {
    /// An empty field at this generation.
    Reset(Grid, Rule, u64),
    Restore(&'a Checkpoint),
    /// Each cell that the new grid has keeps its place and its age.
    Configure(Grid, Rule),
    Fill(Soup, Size),
    Stamp(&'a Pattern, Point, Blend),
    /// Puts down those of the cells that lie in the region. The others may follow.
    Load(&'a Cells, Region),
    Clear(Region),
}

impl Change<'_> {
    /// Whether the result is the same whatever was there before.
    pub fn is_fresh(self) -> bool {
        matches!(self, Self::Reset(..) | Self::Restore(_))
    }

    /// The grid and the rule that it gives the field, if it does.
    pub fn field(self) -> Option<(Grid, Rule)> {
        match self {
            Self::Reset(grid, rule, _)
            | Self::Configure(grid, rule)
            | Self::Restore(&Checkpoint { grid, rule, .. }) => Some((grid, rule)),
            Self::Fill(..) | Self::Stamp(..) | Self::Load(..) | Self::Clear(_) => None,
        }
    }
}

/// What an engine has yet to do. Each level may include those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Backlog {
    None,
    /// Work that has been handed to the device, or whose result the engine awaits.
    InFlight,
    /// Readings that wait to be handed over. From here on, new work has to queue.
    Reads,
    /// From here on, the cells may lag behind the field, and must not be drawn.
    Generations,
    Edits,
}

/// Work that takes a pass over the field.
#[derive(Clone, Copy, Debug)]
pub enum Chore {
    Generation,
    Count,
    Warming,
}

/// A field whose work is begun by one call, and taken in by later ones.
pub trait PolledEngine {
    fn grid(&self) -> Grid;
    fn rule(&self) -> Rule;
    fn generation(&self) -> u64;
    /// It changes whenever the cells or their rule do. No two engines share one.
    fn revision(&self) -> u64;
    /// How many cells it keeps, empty ones included. Copies and counts cost that much.
    fn stored_cells(&self) -> u64;
    fn backlog(&self) -> Backlog;
    /// Whether generations are under way that its cells do not show yet.
    fn is_amid_run(&self) -> bool {
        false
    }
    /// How long that takes, by the speed that has been measured.
    fn time_for(&self, chore: Chore) -> Duration;

    /// A change that is refused leaves the field as it was.
    fn change(&mut self, change: Change) -> Result<()>;
    /// Takes in what is finished, and tells how many generations have been computed since the last call.
    fn collect(&mut self, now: Instant) -> Result<u64>;
    /// Hands over as much of the backlog as there is room for.
    fn feed(&mut self, now: Instant);
    /// Whether [`PolledEngine::work`] would get anywhere now.
    fn has_room(&self, now: Instant) -> bool;
    /// Does a slice of the work towards `wanted` generations. The field moves on about every `run_time`.
    fn work(&mut self, wanted: u64, run_time: Duration, now: Instant) -> Result<()>;
    /// Makes the work that was just handed over count as [`Backlog::InFlight`] until it is done.
    fn track(&mut self, now: Instant);
    /// Gets ready to show what the cells will be in some generations.
    fn prepare_look_ahead(&mut self) -> Result<()>;

    /// Each of these is about the field as it is at the call.
    fn begin_count(&mut self, region: Region) -> Pending<Count>;
    /// The states in a small `region`, which is empty where it reaches outside the field.
    fn begin_reading(&mut self, region: Region) -> Pending<Pattern>;
    fn begin_cells(&mut self, region: Region) -> Pending<Cells>;
    /// Whether the field has just these states, cell by cell.
    fn begin_comparing(&mut self, cells: Cells) -> Pending<bool>;
    /// If it is taken `in_passing`, the field may run on, and it arrives only as long as the engine is fed.
    fn begin_checkpoint(&mut self, in_passing: bool) -> Pending<Checkpoint>;

    /// Notes in the heat map where the field stirs now. What happens between two calls leaves no trace.
    fn warm(&mut self);
    fn begin_heat(&mut self) -> Pending<Option<Heat>>;
    fn set_heat(&mut self, heat: Option<Heat>);
}

pub fn next_revision() -> u64 {
    static REVISIONS: AtomicU64 = AtomicU64::new(1);
    REVISIONS.fetch_add(1, Ordering::Relaxed)
}
