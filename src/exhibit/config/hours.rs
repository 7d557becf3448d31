//! The opening hours.

use std::ops::Range;

use super::fault::Result;
use super::reader::Value;
use crate::platform::DateTime;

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

/// For each day from Monday, in minutes since its midnight. A span may reach into the next day.
#[derive(Clone, Debug, Default)]
pub struct Hours([Vec<Range<i32>>; 7]);

impl Hours {
    /// One text for every day, or a table in which a day that is left out is closed.
    pub(super) fn read(value: &Value) -> Result<Self> {
        let day = |value: &Value| value.parsed(EXAMPLES, spans);
        if value.text().is_ok() {
            let spans = day(value)?;
            return Ok(Self(std::array::from_fn(|_| spans.clone())));
        }
        let (mut table, mut hours) =
            (value.table(r#""9:00-18:00", { monday = "9:00-18:00" }"#)?, Self::default());
        for (names, spans) in WEEKDAYS.iter().zip(&mut hours.0) {
            *spans = table.take_any(names).as_ref().map(day).transpose()?.unwrap_or_default();
        }
        table.finish()?;
        Ok(hours)
    }

    /// For each day from Monday, its spans as in `9:00–12:00`.
    pub fn by_day(&self) -> [Vec<String>; 7] {
        let clock = |minute: i32| {
            let minute = if minute > DAY_MINUTES { minute - DAY_MINUTES } else { minute };
            format!("{}:{:02}", minute / 60, minute % 60)
        };
        let span = |span: &Range<i32>| format!("{}–{}", clock(span.start), clock(span.end));
        self.0.each_ref().map(|spans| spans.iter().map(span).collect())
    }

    pub fn is_open(&self, time: DateTime) -> bool {
        let (day, minute) = (
            time.weekday().to_monday_zero_offset() as usize,
            60 * i32::from(time.hour()) + i32::from(time.minute()),
        );
        let has = |day: usize, minute| self.0[day % 7].iter().any(|span| span.contains(&minute));
        has(day, minute) || has(day + 6, minute + DAY_MINUTES)
    }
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
