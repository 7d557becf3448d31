//! A census as a table, for people and for spreadsheets.

use std::io::{self, Write};

use super::listing::{ListedObject, Listing};
use crate::census::Kind;
use crate::export::{csv_cause, csv_writer};
use crate::text::{Language, tr};

pub fn text(listing: &Listing, shows_ending: bool, lang: Language) -> String {
    let total: u64 = listing.objects.iter().map(|object| object.count).sum();
    let mut lines = vec![listing.report.text(shows_ending, lang)];
    lines.extend(
        listing.soups.map(|soups| format!("{:<12}{}", lang.text("census-soups"), lang.number(soups))),
    );
    if total > 0 {
        let place = if listing.soups.is_some() { "census-seed-and-place" } else { "census-place" };
        let heads = ["census-count", "census-share", "census-name", "census-kind", place, "census-apgcode"];
        let rows = listing.objects.iter().map(|object| row(object, total, lang));
        lines.push(String::new());
        lines.extend(aligned([heads.map(|key| lang.text(key))].into_iter().chain(rows).collect()));
    }
    lines.push(String::new());
    lines.push(tr!(
        lang,
        "census-totals",
        objects = total,
        identified = listing.identified_cells,
        unidentified = listing.unidentified_cells
    ));
    lines.join("\n")
}

fn row(object: &ListedObject, total: u64, lang: Language) -> [String; 6] {
    let seed = object.seeds.first().map_or(String::new(), |seed| format!("{seed}: "));
    [
        lang.number(object.count),
        share(object.count, total, lang),
        object.name.clone().unwrap_or_default(),
        kind_text(object.kind, object.period, lang),
        object.at.first().map_or(String::new(), |[x, y]| format!("{seed}{x}, {y}")),
        object.apgcode.clone(),
    ]
}

pub fn kind_text(kind: Kind, period: u32, lang: Language) -> String {
    match period {
        1 => kind.name(lang),
        _ => tr!(lang, "census-kind-with-period", kind = kind.name(lang), period),
    }
}

/// In percent, with as many decimals as it takes to show two digits.
pub fn share(count: u64, total: u64, lang: Language) -> String {
    let percent = 100.0 * count as f64 / total as f64;
    lang.decimal(percent, (1.0 - percent.log10().floor()).clamp(2.0, 20.0) as usize) + " %"
}

/// The first two columns are numbers. The last is not padded, since a code may be very long.
pub fn aligned(rows: Vec<[String; 6]>) -> impl Iterator<Item = String> {
    let [a, b, c, d, e] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
    rows.into_iter().map(move |[count, share, name, kind, place, code]| {
        format!("{count:>a$}  {share:>b$}  {name:<c$}  {kind:<d$}  {place:<e$}  {code}")
    })
}

/// Each cell is one whole number or starts with a letter, so a spreadsheet takes none for a date or a formula.
pub fn csv(out: &mut dyn Write, listing: &Listing, lang: Language) -> io::Result<()> {
    // Without the byte order mark, Excel garbles umlauts.
    write!(out, "{}", if lang.is_german() { "\u{feff}" } else { "" })?;
    let mut table = csv_writer(out, lang);
    let heads = ["apgcode", "name", "kind", "period", "dx", "dy", "count", "x", "y"];
    table.write_record(heads.into_iter().chain(listing.soups.map(|_| "seed"))).map_err(csv_cause)?;
    for ListedObject { apgcode, name, kind, period, dx, dy, count, at, seeds } in &listing.objects {
        let (place, seed) = (at.first().copied().unwrap_or_default(), &seeds[..seeds.len().min(1)]);
        table.serialize((apgcode, name, kind, period, dx, dy, count, place, seed)).map_err(csv_cause)?;
    }
    table.flush()
}
