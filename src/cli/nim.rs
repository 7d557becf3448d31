//! `vivarium nim`: the detailed hint for one position, as text or JSON.

use std::num::{IntErrorKind, NonZeroU64};

use serde_json::json;

use super::console::{self, Failure};
use crate::nim::{Hint, Rules};
use crate::text::{Describe, HintWords, Language, tr};

const MAX_ROWS: usize = 64;
/// Below 2⁵³, so that a JSON reader that knows only doubles gets every count and sum right.
const MAX_COUNT: u64 = 1_000_000_000_000_000;

#[derive(Debug, clap::Args)]
pub struct Options {
    #[arg(value_name = "ROW", required = true, allow_negative_numbers = true)]
    rows: Vec<String>,
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    max_take: Option<String>,
    #[arg(long)]
    misere: bool,
    #[arg(long)]
    json: bool,
}

#[derive(Debug)]
enum NimRefusal {
    TooManyRows(usize),
    Count { row: usize, text: String, fault: ArgumentFault },
    Limit(String),
}

#[derive(Debug)]
enum ArgumentFault {
    Negative,
    NotANumber,
    TooLarge,
}

impl Describe for NimRefusal {
    fn describe(&self, lang: Language) -> String {
        match self {
            Self::TooManyRows(count) => tr!(lang, "nim-error-too-many-rows", count, most = MAX_ROWS),
            Self::Count { row, text, fault } => {
                let key = match fault {
                    ArgumentFault::Negative => "nim-error-negative",
                    ArgumentFault::NotANumber => "nim-error-not-a-number",
                    ArgumentFault::TooLarge => "nim-error-too-large",
                };
                tr!(lang, key, row = row + 1, text, most = MAX_COUNT)
            }
            Self::Limit(text) => tr!(lang, "nim-error-limit", text, most = MAX_COUNT),
        }
    }
}

impl Options {
    pub fn run(self, lang: Language) -> Result<(), Failure> {
        let hint = self.hint()?;
        if self.json { console::print_json(&as_json(&hint)) } else { console::print(&as_text(&hint, lang)) }
    }

    fn hint(&self) -> Result<Hint, NimRefusal> {
        if self.rows.len() > MAX_ROWS {
            return Err(NimRefusal::TooManyRows(self.rows.len()));
        }
        let row = |(row, text): (usize, &String)| {
            count(text).map_err(|fault| NimRefusal::Count { row, text: text.clone(), fault })
        };
        let rows = self.rows.iter().enumerate().map(row).collect::<Result<Vec<_>, _>>()?;
        let limit = |text: &String| {
            count(text).ok().and_then(NonZeroU64::new).ok_or_else(|| NimRefusal::Limit(text.clone()))
        };
        let max_take = self.max_take.as_ref().map(limit).transpose()?;
        Ok(Hint::new(&rows, Rules { max_take, misere: self.misere }))
    }
}

fn count(text: &str) -> Result<u64, ArgumentFault> {
    match text.trim().parse::<i64>().map(u64::try_from).map_err(|error| *error.kind()) {
        Ok(Ok(count @ ..=MAX_COUNT)) => Ok(count),
        Ok(Ok(_)) | Err(IntErrorKind::PosOverflow) => Err(ArgumentFault::TooLarge),
        Ok(Err(_)) | Err(IntErrorKind::NegOverflow) => Err(ArgumentFault::Negative),
        Err(_) => Err(ArgumentFault::NotANumber),
    }
}

fn as_json(hint: &Hint) -> serde_json::Value {
    let moves: Vec<_> =
        hint.moves().map(|winning| json!({ "row": winning.row + 1, "take": winning.take })).collect();
    json!({
        "rows": hint.rows,
        "max_take": hint.rules.max_take,
        "misere": hint.rules.misere,
        "residues": hint.residues,
        "nim_sum": hint.nim_sum,
        "winning": hint.is_winning(),
        "moves": moves,
    })
}

fn as_text(hint: &Hint, lang: Language) -> String {
    let words = HintWords { hint, lang };
    if hint.is_over() {
        return words.verdict();
    }
    let terms = [Some(hint.rules.describe(lang)), words.remainders(), words.ending()];
    let mut paragraphs = vec![
        terms.into_iter().flatten().collect::<Vec<_>>().join("\n"),
        table(words, 0..hint.rows.len(), hint.nim_sum),
        format!("{}\n{}", words.sum(), words.verdict()),
    ];
    for trial in hint.trials() {
        let mut lines = vec![tr!(lang, "nim-row", row = trial.row + 1)];
        // With more rows than the window allows, a table for each would make the answer hard to find.
        if (2..=crate::nim::Setup::MAX_ROWS).contains(&hint.rows.len()) {
            lines.push(table(words, (0..hint.rows.len()).filter(|&row| row != trial.row), trial.others_sum));
        }
        lines.extend([words.target(trial), words.outcome(trial)]);
        paragraphs.push(lines.join("\n").replace('\n', "\n    "));
    }
    let moves = hint.moves().map(|winning| format!("\n    {}", winning.describe(lang)));
    paragraphs.push(words.conclusion() + &moves.collect::<String>());
    paragraphs.join("\n\n")
}

/// These rows in right-aligned columns, with their sum and a caret under each odd column.
fn table(HintWords { hint, lang }: HintWords, rows: impl Iterator<Item = usize>, sum: u64) -> String {
    let headings = ["nim-column-row", "nim-column-count", "nim-column-remainder", "nim-column-binary"];
    let mut lines = vec![headings.map(|key| lang.text(key))];
    lines.extend(rows.map(|row| {
        let (count, residue) = (hint.rows[row], hint.residues[row]);
        [(row + 1).to_string(), lang.number(count), lang.number(residue), hint.binary(residue)]
    }));
    let sum = hint.binary(sum);
    let carets = sum.replace('0', " ").replace('1', "^");
    let foot = [(String::new(), "-".repeat(sum.len())), (lang.text("nim-sum"), sum), (String::new(), carets)];
    lines.extend(foot.map(|(label, digits)| [label, String::new(), String::new(), digits]));

    let columns: &[usize] = if hint.rules.max_take.is_some() { &[0, 1, 2, 3] } else { &[0, 1, 3] };
    let width = |column: usize| lines.iter().map(|line| line[column].chars().count()).max().unwrap_or(0);
    let widths = [0, 1, 2, 3].map(width);
    let written = lines.iter().map(|line| {
        let cells: Vec<_> =
            columns.iter().map(|&column| format!("{:>1$}", line[column], widths[column])).collect();
        cells.join("  ").trim_end().to_owned()
    });
    written.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}
