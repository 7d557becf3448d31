//! How rare the objects of B3/S23 are, as `vivarium search` has counted them in soups without symmetry.

use std::collections::HashMap;
use std::sync::LazyLock;

/// The first row has the number of all objects, and each other one an apgcode and its count.
const TABLE: &str = include_str!("../../assets/library/rarity.tsv");

static COUNTS: LazyLock<HashMap<&str, u64>> = LazyLock::new(|| {
    let rows = TABLE.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once('\t'));
    rows.filter_map(|(code, count)| Some((code, count.parse().ok()?))).collect()
});

/// One in so many objects is of this kind. There is no figure for what the table's search hardly ever saw.
pub fn rarity(apgcode: &str) -> Option<f64> {
    Some(*COUNTS.get("all")? as f64 / *COUNTS.get(apgcode)? as f64)
}

/// Whatever has no [`rarity`] is rarer than one in so many.
pub fn rarity_limit() -> f64 {
    COUNTS.iter().min_by_key(|&(_, count)| count).and_then(|(code, _)| rarity(code)).unwrap_or(1.0)
}
