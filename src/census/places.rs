//! Many places in little memory.

use crate::life::Point;

/// How far a place lies right of and below a corner.
pub type NearPlace = [u16; 2];

/// A settled field has millions of objects. Each takes four bytes here, wherever on the plane it is.
#[derive(Clone, Default)]
pub struct Places(Vec<(Point, Vec<NearPlace>)>);

impl Places {
    pub fn add(&mut self, place: Point) {
        self.add_near(place, vec![[0, 0]]);
    }

    pub fn add_near(&mut self, corner: Point, places: Vec<NearPlace>) {
        if !places.is_empty() {
            self.0.push((corner, places));
        }
    }

    pub fn retain(&mut self, keeps: impl Fn(Point) -> bool) {
        self.0.iter_mut().for_each(|(corner, places)| places.retain(|&place| keeps(beside(*corner, place))));
        self.0.retain(|(_, places)| !places.is_empty());
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn moved(mut self, by: Point) -> Self {
        self.0.iter_mut().for_each(|(corner, _)| *corner += by);
        self
    }

    pub fn iter(&self) -> impl Iterator<Item = Point> {
        self.0.iter().flat_map(|(corner, places)| places.iter().map(|&place| beside(*corner, place)))
    }
}

pub fn beside(corner: Point, place: NearPlace) -> Point {
    corner + Point::from(place.map(i64::from))
}
