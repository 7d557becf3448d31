//! The canvases of one view. Where it reaches across the seams of a torus, each side needs its own.

use std::cmp::Reverse;

use super::Camera;
use super::canvas::Canvas;
use super::programs::Programs;
use crate::life::{Point, Region};

/// One to four cameras that see between them what `camera` does, from the top left to the bottom right.
///
/// Along an axis on which the whole field is in sight one will do, since the shader repeats it.
pub(super) fn pieces(camera: &Camera) -> Vec<Camera> {
    let (sight, field, repeats) = (camera.sight(), camera.field(), camera.repeats());
    let start = Point::select(repeats, field.corner, sight.corner);
    let once = Region::between(start, Point::select(repeats, field.end(), sight.end()));
    camera.shifts(field, once).map(|shift| camera.shifted(shift)).collect()
}

/// Each canvas with the part of the field that it was last meant for. The first has the largest.
pub(super) struct Mosaic(Vec<(Region, Canvas)>);

impl Mosaic {
    pub fn new(programs: &Programs) -> Self {
        Self(vec![(Region::default(), Canvas::new(programs))])
    }

    pub fn largest(&self) -> &Canvas {
        &self.0[0].1
    }

    /// Gives each piece the canvas that has most of it, so that a sweep goes on while the view crosses a seam.
    pub fn assign<'a>(
        &'a mut self,
        programs: &Programs,
        mut pieces: Vec<Camera>,
    ) -> impl Iterator<Item = (Camera, &'a mut Canvas)> + use<'a> {
        self.0.resize_with(self.0.len().max(pieces.len()), || (Region::default(), Canvas::new(programs)));
        pieces.sort_by_key(|piece| Reverse(piece.visible().cells()));
        for (index, part) in pieces.iter().map(Camera::visible).enumerate() {
            let best =
                (index..self.0.len()).min_by_key(|&other| Reverse(shared_cells(self.0[other].0, part)));
            self.0.swap(index, best.unwrap_or(index));
            self.0[index].0 = part;
        }
        self.0.truncate(pieces.len().max(1));
        pieces.into_iter().zip(self.0.iter_mut().map(|(_, canvas)| canvas))
    }

    /// The canvas to draw a piece from: its own, or another that shows some of it until that is painted.
    pub fn showing(&mut self, piece: &Camera) -> &mut Canvas {
        let part = piece.visible();
        let merit = |(meant, canvas): &(Region, Canvas)| {
            let cells = canvas.shown().map_or(0, |shown| shared_cells(shown.cover.region, part));
            (cells > 0 && *meant == part, cells)
        };
        let best = (0..self.0.len()).min_by_key(|&index| Reverse(merit(&self.0[index])));
        &mut self.0[best.unwrap_or(0)].1
    }
}

fn shared_cells(a: Region, b: Region) -> u64 {
    a.intersection(b).map_or(0, |shared| shared.cells())
}
