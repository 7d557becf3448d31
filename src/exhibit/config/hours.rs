//! The opening hours.

use std::collections::BTreeMap;
use std::ops::Range;

use super::fault::{ConfigCause, Result};
use super::reader::Value;
use crate::platform::{Date, DateTime};

const DAY_MINUTES: i32 = 24 * 60;
const EXAMPLES: &str = r#""9:00-18:00", "9:00-12:00, 14:00-17:00", "closed""#;
const WEEKDAYS: [[&str; 4]; 7] = [
    ["monday", "mon", "montag", "mo"],
    ["tuesday", "tue", "dienstag", "di"],
    ["wednesday", "wed", "mittwoch", "mi"],
    ["thursday", "thu", "donnerstag", "do"],
    ["friday", "fri", "freitag", "fr"],
    ["saturday", "sat", "samstag", "sa"],
    ["sunday", "sun", "sonntag", "so"],
];

const KEYS: [&str; 5] = ["monday … sunday", "mo … so", "di-fr", "2026-12-24", r#""24.12.""#];
/// It has every day that any year has.
const LEAP_YEAR: i16 = 2000;

/// In minutes since the day's midnight. A span may reach into the next day.
type Spans = Vec<Range<i32>>;

#[derive(Clone, Debug, Default)]
pub struct Hours {
    /// From Monday.
    weekdays: [Spans; 7],
    /// These beat the weekdays.
    dates: BTreeMap<Day, Spans>,
}

/// A single date, or without a year the same one in every year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day {
    pub year: Option<i16>,
    pub month: i8,
    pub day: i8,
}

enum Days {
    Weekdays(Vec<usize>),
    Date(Day),
}

impl Hours {
    /// One text for every day, or a table in which a day that is left out is closed.
    pub(super) fn read(value: &Value) -> Result<Self> {
        if value.text().is_ok() {
            let spans = value.parsed(EXAMPLES, spans)?;
            return Ok(Self { weekdays: std::array::from_fn(|_| spans.clone()), ..Self::default() });
        }
        let mut table = value.table(r#""9:00-18:00", { tue-fri = "9:00-18:00" }"#)?;
        // For each weekday, the length of the shortest range that has named it. That one counts.
        let (mut hours, mut lengths) = (Self::default(), [usize::MAX; 7]);
        while let Some((key, days, value)) = table.take_parsed("hours", days) {
            let spans = value.parsed(EXAMPLES, spans)?;
            let mut is_twice = false;
            match days {
                Days::Date(day) => is_twice = hours.dates.insert(day, spans).is_some(),
                Days::Weekdays(days) => {
                    for &day in &days {
                        is_twice |= lengths[day] == days.len();
                        if days.len() < lengths[day] {
                            (hours.weekdays[day], lengths[day]) = (spans.clone(), days.len());
                        }
                    }
                }
            }
            if is_twice {
                return Err(value.fault(ConfigCause::DayTwice(key)));
            }
        }
        table.suggest(&KEYS);
        table.finish().map(|()| hours)
    }

    /// For each day from Monday, its spans as in `9:00–12:00`.
    pub fn by_day(&self) -> [Vec<String>; 7] {
        self.weekdays.each_ref().map(|spans| written(spans))
    }

    pub fn by_date(&self) -> impl Iterator<Item = (Day, Vec<String>)> {
        self.dates.iter().map(|(&day, spans)| (day, written(spans)))
    }

    pub fn is_never_open(&self) -> bool {
        self.weekdays.iter().chain(self.dates.values()).all(Vec::is_empty)
    }

    pub fn is_open(&self, time: DateTime) -> bool {
        let minute = 60 * i32::from(time.hour()) + i32::from(time.minute());
        let has = |date, minute| self.on(date).iter().any(|span| span.contains(&minute));
        has(time.date(), minute) || time.date().yesterday().is_ok_and(|date| has(date, minute + DAY_MINUTES))
    }

    fn on(&self, date: Date) -> &Spans {
        let find = |year| self.dates.get(&Day { year, month: date.month(), day: date.day() });
        let usual = &self.weekdays[date.weekday().to_monday_zero_offset() as usize];
        find(Some(date.year())).or(find(None)).unwrap_or(usual)
    }
}

fn written(spans: &[Range<i32>]) -> Vec<String> {
    let clock = |minute: i32| {
        let minute = if minute > DAY_MINUTES { minute - DAY_MINUTES } else { minute };
        format!("{}:{:02}", minute / 60, minute % 60)
    };
    spans.iter().map(|span| format!("{}–{}", clock(span.start), clock(span.end))).collect()
}

/// `dienstag`, `di-fr`, `sa-mo`, `2026-12-24`, `24.12.2026` or `24.12.`
fn days(key: &str) -> Option<Days> {
    let key = key.trim().to_lowercase();
    if key.starts_with(|first: char| first.is_ascii_digit()) {
        return date(&key).map(Days::Date);
    }
    let weekday = |name: &str| WEEKDAYS.iter().position(|names| names.contains(&name.trim()));
    let (first, last) = key.split_once(['-', '–']).or(key.split_once(" bis ")).unwrap_or((&key, &key));
    let (first, last) = (weekday(first)?, weekday(last)?);
    Some(Days::Weekdays((0..=(last + 7 - first) % 7).map(|later| (first + later) % 7).collect()))
}

fn date(text: &str) -> Option<Day> {
    let (year, month, day) =
        match (&text.split('-').collect::<Vec<_>>()[..], &text.split('.').collect::<Vec<_>>()[..]) {
            (_, &[day, month] | &[day, month, ""]) => (None, month, day),
            (&[year, month, day], _) | (_, &[day, month, year]) if year.len() == 4 => {
                (Some(year.parse().ok()?), month, day)
            }
            _ => return None,
        };
    let (month, day) = (month.parse().ok()?, day.parse().ok()?);
    Date::new(year.unwrap_or(LEAP_YEAR), month, day).is_ok().then_some(Day { year, month, day })
}

fn spans(text: &str) -> Option<Vec<Range<i32>>> {
    let text = text.to_lowercase().replace("uhr", "");
    if ["", "closed", "geschlossen"].contains(&text.trim()) {
        return Some(Vec::new());
    }
    let span = |text: &str| {
        let (start, end) = text.split_once(['-', '–', '—']).or(text.split_once("bis"))?;
        let (start, end) = (minute(start).filter(|&start| start < DAY_MINUTES)?, minute(end)?);
        (start != end).then_some(start..if end < start { end + DAY_MINUTES } else { end })
    };
    text.split([',', ';']).map(span).collect()
}

fn minute(text: &str) -> Option<i32> {
    let (hour, minute) = text.trim().split_once([':', '.']).unwrap_or((text.trim(), "00"));
    let minute = minute.parse::<u8>().ok().filter(|&it| it < 60 && minute.len() == 2)?;
    Some(60 * i32::from(hour.parse::<u8>().ok()?) + i32::from(minute)).filter(|&it| it <= DAY_MINUTES)
}
