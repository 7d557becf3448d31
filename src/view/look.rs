//! The choices that change how a field is drawn, and never what it does.

use serde::{Deserialize, Serialize};

use super::Palette;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CellShape {
    /// The lattice's own shape with soft corners: squares, hexagons or triangles.
    #[default]
    Squares,
    Dots,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Look {
    pub palette: Palette,
    pub shape: CellShape,
    pub colour_by_age: bool,
    /// From afar, each region glows by how recently something happened there.
    pub cooling_map: bool,
    /// No glow, and no cells that grow in or fade out.
    pub reduced_motion: bool,
    /// Cells that have died fade out over seven generations.
    pub trails: bool,
    /// Dims what will be the same six generations on. This and `preview` are not stored.
    #[serde(skip)]
    pub activity: bool,
    /// Marks the births and deaths of the next generation. It takes precedence over `activity`.
    #[serde(skip)]
    pub preview: bool,
}

impl Default for Look {
    fn default() -> Self {
        let (palette, shape) = Default::default();
        Self {
            palette,
            shape,
            colour_by_age: true,
            cooling_map: true,
            reduced_motion: false,
            trails: false,
            activity: false,
            preview: false,
        }
    }
}

impl CellShape {
    /// The radius of a cell's corners, as a share of the circle that fits in it.
    pub fn roundness(self, lattice: super::Lattice) -> f32 {
        match (self, lattice) {
            (Self::Dots, _) => 1.0,
            (_, super::Lattice::Triangular) => 0.3,
            _ => 0.42,
        }
    }
}
