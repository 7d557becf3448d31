//! The census itself: how many there are of each species, and where.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::error::CensusError;
use super::sighting::Sighting;
use super::species::Species;
use super::stepper::BitmapStepper;
use super::survey::survey;
use crate::life::{Cells, Grid, Point, Rule};
use crate::platform::Progress;

pub const MAX_PLACES: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Census {
    /// The most common first, and then by apgcode.
    pub entries: Vec<Entry>,
    pub identified_cells: u64,
    pub unidentified_cells: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub species: Species,
    pub count: u64,
    /// One live cell of each of the first [`MAX_PLACES`] instances, in field coordinates.
    pub places: Vec<Point>,
}

/// Counts the objects of `field`. Cells outside `grid` are left out. Places come in reading order.
pub fn take(field: &Cells, grid: Grid, rule: Rule, progress: &Progress) -> Result<Census, CensusError> {
    take_ordered(field, grid, rule, progress, |place| (place.y, place.x))
}

/// Like [`take`], with the places that come first by `key`.
pub fn take_ordered<Key: Ord>(
    field: &Cells,
    grid: Grid,
    rule: Rule,
    progress: &Progress,
    key: impl Fn(Point) -> Key,
) -> Result<Census, CensusError> {
    let (sightings, population) = survey(field, grid, &BitmapStepper::new(rule)?, progress)?;
    let (mut entries, mut identified_cells) = (BTreeMap::new(), 0);
    let keep_first = |places: &mut Vec<Point>| {
        if places.len() > MAX_PLACES {
            places.select_nth_unstable_by_key(MAX_PLACES, |&place| key(place));
            places.truncate(MAX_PLACES);
        }
    };
    for Sighting { species, cells, anchors, .. } in sightings {
        let (entry, each) = (entries.entry(species.apgcode().to_owned()), cells.population());
        let entry = entry.or_insert(Entry { species, count: 0, places: Vec::new() });
        for place in anchors.iter().filter_map(|anchor| grid.resolve(anchor)) {
            entry.count += 1;
            identified_cells += each;
            entry.places.push(place);
            if entry.places.len() > 16 * MAX_PLACES {
                keep_first(&mut entry.places);
            }
        }
        keep_first(&mut entry.places);
        entry.places.sort_unstable_by_key(|&place| key(place));
    }
    let mut entries: Vec<Entry> = entries.into_values().collect();
    entries.sort_by_key(|entry| Reverse(entry.count));
    Ok(Census { entries, identified_cells, unidentified_cells: population - identified_cells })
}
