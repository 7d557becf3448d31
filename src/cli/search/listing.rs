//! A search as JSON, which is also the file that it goes on from. The names of these fields are promised to scripts.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::census::{self, Kind, Species};
use crate::search::{Found, Lifespan, Sampled, Search, SoupSymmetry, Tally};
use crate::text::Language;

/// A search so far. The tally holds its first soups, without a gap.
pub struct Results {
    pub search: Search,
    pub tally: Tally,
    /// On the clock, over all sittings.
    pub seconds: f64,
}

#[derive(Serialize, Deserialize)]
pub struct Listing {
    rule: String,
    symmetry: SoupSymmetry,
    root: String,
    soups: u64,
    seconds: f64,
    unsettled: Vec<String>,
    unsettled_count: u64,
    growing: Vec<String>,
    growing_count: u64,
    objects: Vec<ListedObject>,
    longest: Vec<ListedSoup>,
}

#[derive(Serialize, Deserialize)]
struct ListedObject {
    apgcode: String,
    name: Option<String>,
    kind: Kind,
    period: u32,
    dx: u32,
    dy: u32,
    count: u64,
    seeds: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct ListedSoup {
    seed: String,
    lifespan: u64,
}

impl Listing {
    pub fn new(Results { search, tally, seconds }: &Results, lang: Language) -> Self {
        let seeds = |soups: &[u64]| soups.iter().map(|&soup| search.seed(soup)).collect();
        let object = |Found { species, occurrences }: &Found| ListedObject {
            apgcode: species.apgcode().to_owned(),
            name: species.name(lang),
            kind: species.kind(),
            period: species.period(),
            dx: species.distance()[0],
            dy: species.distance()[1],
            count: occurrences.count,
            seeds: seeds(&occurrences.soups),
        };
        let soup = |it: &Lifespan| ListedSoup { seed: search.seed(it.soup), lifespan: it.generations };
        Self {
            rule: search.rule.to_string(),
            symmetry: search.symmetry,
            root: search.root.clone(),
            soups: tally.soups,
            seconds: *seconds,
            unsettled: seeds(&tally.unsettled.soups),
            unsettled_count: tally.unsettled.count,
            growing: seeds(&tally.growing.soups),
            growing_count: tally.growing.count,
            objects: tally.by_count().into_iter().map(object).collect(),
            longest: tally.longest.iter().map(soup).collect(),
        }
    }

    pub fn read(path: &Path) -> Option<Results> {
        serde_json::from_reader::<_, Self>(BufReader::new(File::open(path).ok()?)).ok()?.results()
    }

    fn results(self) -> Option<Results> {
        let rule = self.rule.parse().ok().filter(|&rule| census::check_rule(rule).is_ok())?;
        let number =
            |seed: &String| seed.strip_prefix(&self.root)?.parse().ok().filter(|&soup| soup < self.soups);
        let numbers = |seeds: &[String]| seeds.iter().map(number).collect::<Option<Vec<u64>>>();
        let object = |object: &ListedObject| {
            let species =
                Species::listed(object.apgcode.clone(), rule, object.period, [object.dx, object.dy]);
            let occurrences = Sampled { count: object.count, soups: numbers(&object.seeds)? };
            Some((object.apgcode.clone(), Found { species, occurrences }))
        };
        let lifespan = |it: &ListedSoup| Some(Lifespan { soup: number(&it.seed)?, generations: it.lifespan });
        let mut tally = Tally::default();
        // Merging puts in order what a hand may have changed.
        tally.merge(Tally {
            soups: self.soups,
            objects: self.objects.iter().map(object).collect::<Option<_>>()?,
            longest: self.longest.iter().map(lifespan).collect::<Option<_>>()?,
            unmeasured: Vec::new(),
            growing: Sampled { count: self.growing_count, soups: numbers(&self.growing)? },
            unsettled: Sampled { count: self.unsettled_count, soups: numbers(&self.unsettled)? },
        });
        let search = Search { rule, symmetry: self.symmetry, root: self.root };
        Some(Results { search, tally, seconds: self.seconds.max(0.0) })
    }
}
