use std::collections::BTreeMap;

use super::*;
use crate::life::Rule;

fn vivarium() -> Search {
    Search { rule: Rule::LIFE, symmetry: SoupSymmetry::default(), root: "vivarium".into() }
}

fn tally(search: &Search, soups: Range<u64>) -> Tally {
    Batch { search: search.clone(), soups, least_lifespan: 0 }.run(&Progress::default()).unwrap()
}

fn counts(tally: &Tally) -> BTreeMap<&str, u64> {
    tally.objects.iter().map(|(code, found)| (code.as_str(), found.occurrences.count)).collect()
}

#[test]
fn the_first_thousand_soups_leave_the_known_objects() {
    let rows = include_str!("../../tests/search/vivarium-1000.tsv").lines().skip(1);
    let known =
        rows.filter_map(|row| row.split_once('\t')).map(|(code, count)| (code, count.parse().unwrap()));
    assert_eq!(counts(&tally(&vivarium(), 0..1000)), known.collect());
}
