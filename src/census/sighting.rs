//! Objects that look the same, with their places.

use super::bitmap::Bitmap;
use super::places::Places;
use super::species::Species;
use crate::life::Point;

/// The objects that have one phase and orientation.
pub struct Sighting {
    pub species: Species,
    /// With the anchor at (0, 0).
    pub cells: Bitmap,
    /// How far each moves in a period.
    pub shift: Point,
    /// On a torus, some may lie beyond the seam.
    pub anchors: Places,
}
