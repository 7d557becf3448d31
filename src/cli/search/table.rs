//! A search's result, for people.

use super::listing::Results;
use crate::cli::census::{aligned, kind_text, share};
use crate::platform::instruction_sets;
use crate::search::{Found, Sampled};
use crate::text::{Language, tr};

/// So many seeds are printed of the soups that grow, and of those that do not settle.
const SHOWN_SEEDS: usize = 10;

pub fn text(
    Results { search, tally, seconds }: &Results,
    (cores, adapter): (usize, Option<String>),
    lang: Language,
) -> String {
    let (total, rate) = (tally.object_count(), (tally.soups as f64 / seconds.max(1e-9)) as u64);
    let cpu = format!("{cores} × CPU, {}", instruction_sets()[0].0);
    let facts = [
        ("cli-run-rule", search.rule.to_string()),
        ("soups-symmetry", search.symmetry.to_string()),
        ("soups-root", search.root.clone()),
        ("soups-count", lang.number(tally.soups)),
        ("soups-objects", lang.number(total)),
        ("cli-run-engine", adapter.map_or(cpu.clone(), |adapter| format!("GPU, {adapter}; {cpu}"))),
        ("cli-run-time", tr!(lang, "soups-rate", seconds = lang.decimal(*seconds, 2), rate)),
    ];
    let mut parts = vec![facts.map(|(key, value)| format!("{:<12}{value}", lang.text(key))).join("\n")];
    let row = |Found { species, occurrences }: &Found| {
        [
            lang.number(occurrences.count),
            share(occurrences.count, total, lang),
            species.name(lang).unwrap_or_default(),
            kind_text(species.kind(), species.period(), lang),
            occurrences.soups.first().map_or(String::new(), |&soup| search.seed(soup)),
            species.apgcode().to_owned(),
        ]
    };
    if total > 0 {
        let heads = [
            "census-count",
            "census-share",
            "census-name",
            "census-kind",
            "soups-first-seed",
            "census-apgcode",
        ];
        let rows = [heads.map(|key| lang.text(key))].into_iter().chain(tally.by_count().into_iter().map(row));
        parts.push(Vec::from_iter(aligned(rows.collect())).join("\n"));
    }
    if !tally.longest.is_empty() {
        let lines = tally
            .longest
            .iter()
            .map(|it| format!("\n{:>9}  {}", lang.number(it.generations), search.seed(it.soup)));
        parts.push(lang.text("soups-longest") + &String::from_iter(lines));
    }
    for (key, Sampled { count, soups }) in
        [("soups-growing", &tally.growing), ("soups-unsettled", &tally.unsettled)]
    {
        if *count > 0 {
            let seeds = soups.iter().take(SHOWN_SEEDS).map(|&soup| search.seed(soup));
            let seeds = Vec::from_iter(seeds.chain((*count > SHOWN_SEEDS as u64).then(|| "…".into())));
            parts.push(format!("{}\n  {}", lang.text_with(key, &[("count", count)]), seeds.join(", ")));
        }
    }
    let first = tally.longest.first().map_or(0, |it| it.soup);
    let flags = [
        Some(format!("vivarium --soup {}", quoted(&search.seed(first)))),
        (search.symmetry != Default::default()).then(|| format!("--symmetry {}", search.symmetry)),
        (search.rule != Default::default()).then(|| format!("--rule {}", search.rule)),
    ];
    parts.push(tr!(
        lang,
        "soups-how-to-open",
        command = Vec::from_iter(flags.into_iter().flatten()).join(" ")
    ));
    parts.join("\n\n")
}

/// As one word of a shell.
fn quoted(seed: &str) -> String {
    let is_plain = seed.chars().all(|mark| mark.is_alphanumeric() || "_-.".contains(mark));
    if is_plain { seed.to_owned() } else { format!("'{}'", seed.replace('\'', r"'\''")) }
}
