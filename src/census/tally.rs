//! The census itself: how many there are of each species, and where.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::error::CensusError;
use super::progress::Progress;
use super::species::Species;
use super::stepper::Stepper;
use super::survey::{Sighting, survey};
use super::tile;
use crate::life::{Grid, Pattern, Point, Rule};

pub const MAX_PLACES: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Census {
    /// The most common first, and then by apgcode.
    pub entries: Vec<Entry>,
    pub identified_cells: u64,
    pub unidentified_cells: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub species: Species,
    pub count: u64,
    /// One live cell of each of the first [`MAX_PLACES`] instances, in field coordinates.
    pub places: Vec<Point>,
}

/// Counts the objects of `field`, which has the size of `grid`. Places come in reading order.
pub fn take(field: &Pattern, grid: Grid, rule: Rule, progress: &Progress) -> Result<Census, CensusError> {
    take_ordered(field, grid, rule, progress, |place| (place.y, place.x))
}

/// Like [`take`], with the places that come first by `key`.
pub fn take_ordered<Key: Ord>(
    field: &Pattern,
    grid: Grid,
    rule: Rule,
    progress: &Progress,
    key: impl Fn(Point) -> Key,
) -> Result<Census, CensusError> {
    let (sightings, population) = survey(field, grid, &Stepper::new(rule)?, progress)?;
    let (mut entries, mut identified_cells) = (BTreeMap::new(), 0);
    for Sighting { species, cells, mut anchors, .. } in sightings {
        let count = anchors.len();
        identified_cells += count as u64 * cells.population();
        if count > MAX_PLACES {
            anchors.select_nth_unstable_by_key(MAX_PLACES, |&anchor| key(tile::point(anchor)));
        }
        let entry = entries.entry(species.apgcode().to_owned());
        let entry = entry.or_insert(Entry { species, count: 0, places: Vec::new() });
        entry.count += count as u64;
        entry.places.extend(anchors.into_iter().take(MAX_PLACES).map(tile::point));
        entry.places.sort_unstable_by_key(|&place| key(place));
        entry.places.truncate(MAX_PLACES);
    }
    let mut entries: Vec<Entry> = entries.into_values().collect();
    entries.sort_by_key(|entry| Reverse(entry.count));
    Ok(Census { entries, identified_cells, unidentified_cells: population - identified_cells })
}
