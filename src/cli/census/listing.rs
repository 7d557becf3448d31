//! The census of one field or of many soups. The names of these fields are promised to scripts.

use std::cmp::Reverse;

use serde::Serialize;

use crate::census::{Census, Entry, Kind, MAX_PLACES};
use crate::cli::run::Report;
use crate::life::Point;
use crate::text::Language;

const MAX_SEEDS: usize = 10;

#[derive(Serialize)]
pub struct Listing {
    #[serde(flatten)]
    pub report: Report,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub soups: Option<u64>,
    pub objects: Vec<ListedObject>,
    pub identified_cells: u64,
    pub unidentified_cells: u64,
}

#[derive(Serialize)]
pub struct ListedObject {
    pub apgcode: String,
    pub name: Option<String>,
    pub kind: Kind,
    pub period: u32,
    pub dx: u32,
    pub dy: u32,
    pub count: u64,
    /// In Golly's coordinates.
    pub at: Vec<[i64; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub seeds: Vec<u64>,
}

impl Listing {
    /// `seed` is given for a soup that is one of several.
    pub fn new(report: Report, census: Census, seed: Option<u64>, lang: Language) -> Self {
        let object = |Entry { species, count, places }| ListedObject {
            apgcode: species.apgcode().to_owned(),
            name: species.name(lang),
            kind: species.kind(),
            period: species.period(),
            dx: species.distance()[0],
            dy: species.distance()[1],
            count,
            at: places.into_iter().map(Point::into).collect(),
            seeds: seed.into_iter().collect(),
        };
        let Census { entries, identified_cells, unidentified_cells } = census;
        let objects = entries.into_iter().map(object).collect();
        Self { report, soups: seed.map(|_| 1), objects, identified_cells, unidentified_cells }
    }

    /// With the soups that came after these.
    pub fn and(mut self, later: Self) -> Self {
        self.report.add(&later.report);
        self.soups = self.soups.zip(later.soups).map(|(ours, theirs)| ours + theirs);
        self.identified_cells += later.identified_cells;
        self.unidentified_cells += later.unidentified_cells;
        for object in later.objects {
            let Some(known) = self.objects.iter_mut().find(|known| known.apgcode == object.apgcode) else {
                self.objects.push(object);
                continue;
            };
            known.count += object.count;
            known.at.extend(object.at.into_iter().take(MAX_PLACES - known.at.len()));
            known.seeds.extend(object.seeds.into_iter().take(MAX_SEEDS - known.seeds.len()));
        }
        self.objects.sort_by(|a, b| (Reverse(a.count), &a.apgcode).cmp(&(Reverse(b.count), &b.apgcode)));
        self
    }
}
