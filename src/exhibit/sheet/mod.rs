//! A table of whole numbers by day, which a spreadsheet may have saved in its own way.

mod cell;
#[cfg(test)]
mod tests;

use std::io::{self, Write};

use cell::DateOrder;

use crate::export::csv_cause;
use crate::platform::Date;

/// Of those that part the rows equally well, the last is taken.
const DELIMITERS: [u8; 4] = *b"|\t,;";

type Row = Vec<String>;

pub struct Spreadsheet {
    delimiter: u8,
    rows: Vec<Row>,
    /// Where the date stands, and then each number. A column that somebody has deleted stays away.
    columns: Vec<Option<usize>>,
}

impl Spreadsheet {
    /// The columns are found by their `headings` in any language. An empty table gets those of the first.
    ///
    /// A table that has none of the `newer` last columns gets them, to the right of all that it holds.
    pub fn read(text: &str, headings: &[Row], newer: usize) -> Self {
        let tables = DELIMITERS.map(|delimiter| (delimiter, rows(text, delimiter)));
        let cells = |rows: &[Row]| rows.iter().map(Vec::len).sum::<usize>();
        let (delimiter, mut rows) = tables.into_iter().max_by_key(|it| cells(&it.1)).unwrap_or_default();
        if text.trim().is_empty() {
            rows = vec![headings[0].clone()];
        }
        let places = |row: &Row| -> Vec<Option<usize>> {
            let is = |column: usize, cell: &str| {
                headings.iter().any(|it| it[column].eq_ignore_ascii_case(cell.trim()))
            };
            (0..headings[0].len()).map(|column| row.iter().position(|cell| is(column, cell))).collect()
        };
        let head =
            (0..rows.len()).max_by_key(|&row| places(&rows[row]).iter().flatten().count()).unwrap_or(0);
        let mut found = rows.get(head).map_or(vec![None; headings[0].len()], places);
        let older = found.len() - newer;
        if newer > 0 && found[older..].iter().all(Option::is_none) && found.iter().any(Option::is_some) {
            let width = rows.iter().filter_map(|row| row.iter().rposition(|cell| !cell.is_empty())).max();
            let width = older.max(width.map_or(0, |last| last + 1));
            let language =
                headings.iter().max_by_key(|it| it.iter().filter(|name| rows[head].contains(name)).count());
            rows[head].resize(width, String::new());
            rows[head].extend_from_slice(&language.unwrap_or(&headings[0])[older..]);
            found = places(&rows[head]);
        }
        // A heading that was reworded is taken to follow the one before it still.
        let mut next = 0;
        let place = |&known: &Option<usize>| {
            let place = known.or(Some(next).filter(|&it| !found.contains(&Some(it))));
            place.inspect(|place| next = place + 1)
        };
        // The place after the older columns may hold notes, so a newer one is never guessed.
        let columns = found[..older].iter().map(place).chain(found[older..].iter().copied()).collect();
        Self { delimiter, columns, rows }
    }

    /// Changes the numbers of a day, which are 0 if it has no row yet. All other cells stay as they are.
    pub fn change<const N: usize>(&mut self, date: Date, change: impl Fn([u64; N]) -> [u64; N]) {
        let found = self.rows_of(date).into_iter().find_map(|row| Some((row, self.numbers(row)?)));
        let (row, numbers) = found.unwrap_or_else(|| (self.add_row(date), [0; N]));
        for (column, number) in (1..).zip(change(numbers)) {
            self.set(row, column, number.to_string());
        }
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        // The byte order mark tells Excel the encoding.
        write!(out, "\u{feff}")?;
        let mut builder = csv::WriterBuilder::new();
        builder.delimiter(self.delimiter).terminator(csv::Terminator::CRLF).flexible(true);
        let mut table = builder.from_writer(out);
        self.rows.iter().try_for_each(|row| table.write_record(row)).map_err(csv_cause)?;
        table.flush()
    }

    fn cell(&self, row: usize, column: usize) -> &str {
        let place = self.columns.get(column).copied().flatten();
        place.and_then(|place| self.rows[row].get(place)).map_or("", |cell| cell.trim())
    }

    fn set(&mut self, row: usize, column: usize, text: String) {
        if let (Some(&Some(place)), cells) = (self.columns.get(column), &mut self.rows[row]) {
            cells.resize(cells.len().max(place + 1), String::new());
            cells[place] = text;
        }
    }

    fn numbers<const N: usize>(&self, row: usize) -> Option<[u64; N]> {
        (1..=N)
            .map(|column| cell::number(self.cell(row, column)))
            .collect::<Option<Vec<_>>>()?
            .try_into()
            .ok()
    }

    /// The rows that have a date, in whichever order.
    fn dated_rows(&self) -> Vec<usize> {
        let has_date =
            |&row: &usize| DateOrder::BOTH.iter().any(|&it| cell::date(self.cell(row, 0), it).is_some());
        (0..self.rows.len()).filter(has_date).collect()
    }

    /// 01/06/2026 can be two days. Other rows may show which, and else it can be `date` only in the last row.
    fn rows_of(&self, date: Date) -> Vec<usize> {
        let (mut rows, read) = (self.dated_rows(), |row, order| cell::date(self.cell(row, 0), order));
        let mut orders = DateOrder::BOTH.to_vec();
        orders.retain(|&order| rows.iter().all(|&row| read(row, order).is_some()));
        let (orders, last) =
            (if orders.is_empty() { &DateOrder::BOTH[..] } else { &orders }, rows.last().copied());
        rows.retain(|&row| {
            let mut readings = orders.iter().filter_map(|&order| read(row, order));
            if Some(row) == last { readings.any(|it| it == date) } else { readings.all(|it| it == date) }
        });
        rows
    }

    /// Beside dates that are not German it writes 2026-06-01, which every spreadsheet reads rightly.
    fn add_row(&mut self, date: Date) -> usize {
        let is_german = self.dated_rows().last().is_none_or(|&row| self.cell(row, 0).contains('.'));
        let row = self.rows.len();
        self.rows.push(Row::new());
        self.set(row, 0, date.strftime(if is_german { "%d.%m.%Y" } else { "%Y-%m-%d" }).to_string());
        row
    }
}

fn rows(text: &str, delimiter: u8) -> Vec<Row> {
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    // With rows of any length, from text in memory, nothing can fail.
    reader.into_records().flatten().map(|row| row.iter().map(String::from).collect()).collect()
}
