//! What is on a field: its objects, with their periods, motions, apgcodes and names. No GPU, no UI, no I/O.
//!
//! `survey` cuts the field into tiles. Each `tile` finds its `islands`, and gives those that cannot stand
//! alone the `group` that they need. `merge` joins groups that overlap, `split` parts them as far as they
//! go, and `species` says what each part is. What is left gets a `second_look`. docs/census.md has the conventions.

mod bitmap;
mod clusters;
mod error;
mod evolution;
mod group;
mod growth;
mod identify;
mod islands;
mod lineage;
mod md5;
mod merge;
mod places;
mod rarity;
mod second_look;
#[cfg(test)]
mod second_look_tests;
mod sighting;
mod species;
mod split;
mod stepper;
mod survey;
mod tally;
#[cfg(test)]
mod tests;
mod tile;
mod vicinity;
mod watch;

pub use crate::platform::Progress;
pub use bitmap::{Bitmap, ones};
pub use clusters::each_cluster;
pub use error::{CensusError, check_rule};
pub use evolution::Cycle;
pub use identify::{Identity, Object, identify, identify_whole};
pub use rarity::rarity_limit;
pub use species::{Kind, Species};
pub use split::split;
pub use stepper::BitmapStepper;
pub use tally::{Census, Entry, MAX_PLACES, take, take_ordered};
