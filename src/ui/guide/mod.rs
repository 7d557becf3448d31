//! The field guide on the screen: the census, the card of a find or a tour, and places.

mod card;
mod census;
mod list;
mod picture;
mod places;

pub use card::card;
pub use census::CensusPanel;
pub use list::{Row, SpeciesList};
pub use picture::{kind, name};
pub use places::{PlacesPanel, coordinates};
