//! Tables for spreadsheets.

use std::io::{self, Write};

use crate::life::{Count, Family};
use crate::text::Language;

/// A German spreadsheet splits at semicolons, and takes a comma for a decimal point.
pub fn csv_writer<W: Write>(out: W, lang: Language) -> csv::Writer<W> {
    let delimiter = if lang.is_german() { b';' } else { b',' };
    csv::WriterBuilder::new().has_headers(false).delimiter(delimiter).from_writer(out)
}

/// The error behind that of the `csv` crate, whose own conversion hides a full disk.
pub fn csv_cause(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), cause.to_string()),
        _ => error.into(),
    }
}

/// One row per count. A field of two colours also gets a column for each.
pub fn population_csv(
    out: &mut dyn Write,
    family: Family,
    counts: impl IntoIterator<Item = Count>,
    lang: Language,
) -> io::Result<()> {
    let (mut table, columns) = (csv_writer(out, lang), if family == Family::TwoColour { 4 } else { 2 });
    table.write_record(&["generation", "population", "a", "b"][..columns]).map_err(csv_cause)?;
    for Count { generation, population, second_colour, .. } in counts {
        let row = [generation.into(), population, population - second_colour, second_colour];
        table.serialize(&row[..columns]).map_err(csv_cause)?;
    }
    table.flush()
}

#[test]
fn two_colours_get_a_column_each_and_german_gets_semicolons() {
    let table = |family, lang| {
        let (mut out, count) =
            (Vec::new(), Count { generation: 7, population: 5, second_colour: 2, ..Count::default() });
        population_csv(&mut out, family, [count], lang).unwrap();
        String::from_utf8(out).unwrap()
    };
    assert_eq!(table(Family::TwoState, Language::En), "generation,population\n7,5\n");
    assert_eq!(table(Family::TwoColour, Language::En), "generation,population,a,b\n7,5,3,2\n");
    assert_eq!(table(Family::TwoState, Language::Du), "generation;population\n7;5\n");
}
