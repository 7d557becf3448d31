//! What some soups have left. Tallies add up to the same in any order.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::census::Species;

/// How many soups are named for an object, and as the longest-lived.
pub const MAX_SAMPLES: usize = 10;
/// How many are named of those that grow, and of those that do not settle.
pub const MAX_LISTED: usize = 1000;

/// Soups are known by their numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub soups: u64,
    /// By apgcode.
    pub objects: BTreeMap<String, Found>,
    /// The longest first, and among equals the first soup.
    pub longest: Vec<Lifespan>,
    /// Soups that may belong among them, each with a generation that its lifespan does not exceed. An exact one
    /// costs as much as a hundred soups, and most are outdone before anybody asks [for it](super::Worker::measure).
    pub unmeasured: Vec<Lifespan>,
    /// The soups that grow for ever. Their objects are counted once the growth has become regular.
    pub growing: Sampled<MAX_LISTED>,
    /// Those that came to no ending within the limit, or to one that the census cannot name in full.
    pub unsettled: Sampled<MAX_LISTED>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Found {
    pub species: Species,
    pub occurrences: Sampled<MAX_SAMPLES>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lifespan {
    pub soup: u64,
    pub generations: u64,
}

/// How often something has occurred, and the first soups in which it did.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sampled<const MOST: usize> {
    pub count: u64,
    pub soups: Vec<u64>,
}

impl<const MOST: usize> Sampled<MOST> {
    pub fn add(&mut self, soup: u64) {
        self.count += 1;
        self.name(soup);
    }

    fn name(&mut self, soup: u64) {
        if self.soups.get(MOST - 1).is_none_or(|&last| soup < last)
            && let Err(place) = self.soups.binary_search(&soup)
        {
            self.soups.insert(place, soup);
            self.soups.truncate(MOST);
        }
    }

    fn merge(&mut self, other: Self) {
        self.count = self.count.saturating_add(other.count);
        other.soups.into_iter().for_each(|soup| self.name(soup));
    }
}

impl Tally {
    /// Takes in the tally of other soups of the same search.
    pub fn merge(&mut self, other: Self) {
        self.soups += other.soups;
        for (code, Found { species, occurrences }) in other.objects {
            let known =
                self.objects.entry(code).or_insert(Found { species, occurrences: Sampled::default() });
            known.occurrences.merge(occurrences);
        }
        other.longest.into_iter().for_each(|lifespan| self.add_lifespan(lifespan));
        let least = self.least_lifespan();
        self.unmeasured.extend(other.unmeasured.into_iter().filter(|it| it.generations >= least));
        self.growing.merge(other.growing);
        self.unsettled.merge(other.unsettled);
    }

    pub(super) fn add_lifespan(&mut self, lifespan: Lifespan) {
        self.longest.push(lifespan);
        self.longest.sort_unstable_by_key(|it| (Reverse(it.generations), it.soup));
        self.longest.truncate(MAX_SAMPLES);
    }

    /// A soup that lives shorter is not among the longest.
    pub fn least_lifespan(&self) -> u64 {
        self.longest.get(MAX_SAMPLES - 1).map_or(0, |it| it.generations)
    }

    pub fn object_count(&self) -> u64 {
        self.objects.values().fold(0, |sum, found| sum.saturating_add(found.occurrences.count))
    }

    /// The most common first, and then by apgcode.
    pub fn by_count(&self) -> Vec<&Found> {
        let mut all: Vec<&Found> = self.objects.values().collect();
        all.sort_by_key(|found| Reverse(found.occurrences.count));
        all
    }
}
