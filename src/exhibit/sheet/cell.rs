//! Dates and whole numbers as spreadsheets write them.

use jiff::ToSpan;

use crate::platform::Date;

/// The beginnings of the names, in English and in German.
const MONTHS: [&str; 12] = [
    "jan jän",
    "feb",
    "mar mär mrz",
    "apr",
    "may mai",
    "jun",
    "jul",
    "aug",
    "sep",
    "oct okt",
    "nov",
    "dec dez",
];
/// A date that has lost its format is the number of days since this one.
const SPREADSHEETS_DAY_ZERO: Date = Date::constant(1899, 12, 30);

/// How to read a date that does not show it, such as 01/06/2026.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

impl DateOrder {
    pub const BOTH: [Self; 2] = [Self::DayFirst, Self::MonthFirst];
}

/// A weekday before it and a time after it do not count.
pub fn date(text: &str, order: DateOrder) -> Option<Date> {
    let text = text.to_lowercase();
    let text = text.split_once(':').map_or(&*text, |(start, _)| start.trim_end_matches(char::is_numeric));
    let numbers: Vec<i32> =
        text.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect();
    let is_named = |names: &&str| {
        text.split(|c: char| !c.is_alphabetic())
            .any(|word| names.split(' ').any(|name| word.starts_with(name)))
    };
    let (year, month, day) = match (&numbers[..], MONTHS.iter().position(is_named)) {
        (&[year @ 1000..=9999, day] | &[day, year], Some(month)) => (year, month as i32 + 1, day),
        (&[days @ 36_526..73_051], None) => return SPREADSHEETS_DAY_ZERO.checked_add(days.days()).ok(),
        (&[joined @ 20_000_000..30_000_000], None) => (joined / 10_000, joined / 100 % 100, joined % 100),
        (&[year @ 1000..=9999, month, day], None) => (year, month, day),
        (&[day, month, year], None) if text.contains('.') || order == DateOrder::DayFirst => {
            (year, month, day)
        }
        (&[month, day, year], None) => (year, month, day),
        _ => return None,
    };
    let year = if year < 100 { year + 2000 } else { year };
    Date::new(year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?).ok()
}

/// Three digits after a mark are thousands, and fewer are decimals, which are dropped. An empty cell is 0.
pub fn number(text: &str) -> Option<u64> {
    let is_decimals = |digits: &str| digits.len() != 3 && digits.bytes().all(|byte| byte.is_ascii_digit());
    let whole = text.rsplit_once(['.', ',']).filter(|it| is_decimals(it.1)).map_or(text, |it| it.0);
    let digits = whole.replace(|c: char| c.is_whitespace() || ".,'’".contains(c), "");
    if matches!(text, "" | "-") { Some(0) } else { digits.parse().ok() }
}
