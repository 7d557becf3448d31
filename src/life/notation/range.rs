//! Larger than Life as `R5,C0,M1,S34..58,B34..45,NM`, as `R5,C2,S33-57,B34-45`, and as `5,34,45,34,58`.

use super::RuleError;
use crate::life::{Family, RangeRule, RangeShape, Rule};

const SHAPES: [(&str, RangeShape); 3] =
    [("M", RangeShape::Square), ("N", RangeShape::Diamond), ("C", RangeShape::Circle)];

/// `None` if the text is not meant as such a rule.
pub fn parse(text: &str) -> Option<Result<Rule, RuleError>> {
    let compact: &String = &text.to_lowercase().split_whitespace().collect();
    if let Ok([range, born, last_born, stays, last_stays]) =
        <[&str; 5]>::try_from(Vec::from_iter(compact.split(',')))
        && compact.chars().all(|it| it.is_ascii_digit() || it == ',')
    {
        return Some(read(&format!("r{range},m1,s{stays}-{last_stays},b{born}-{last_born}"), text));
    }
    (compact.strip_prefix('r')?.starts_with(char::is_numeric) && compact.contains(','))
        .then(|| read(compact, text))
}

fn read(compact: &str, text: &str) -> Result<Rule, RuleError> {
    let faulty = |part: &str| RuleError::RangePart { rule: text.to_owned(), part: part.to_uppercase() };
    let (mut range, mut states, mut middle, mut shape) = (0, 2, 0, RangeShape::Square);
    let (mut birth, mut survival, mut tag) = (None, None, ' ');
    for part in compact.split(',').filter(|part| !part.is_empty()) {
        // A part without a letter goes on with the list before it.
        let value = match part.chars().next() {
            Some(letter @ 'a'..='z') => (tag = letter, &part[1..]).1,
            _ if matches!(tag, 'b' | 's') => part,
            _ => return Err(faulty(part)),
        };
        let number = |digits: &str| digits.parse::<u32>().map_err(|_| faulty(part));
        match tag {
            'r' => range = number(value)?,
            'c' => states = number(value)?,
            'm' if matches!(value, "0" | "1") => middle = number(value)?,
            'n' => {
                shape =
                    SHAPES.iter().find(|it| it.0.eq_ignore_ascii_case(value)).ok_or_else(|| faulty(part))?.1
            }
            'b' | 's' => {
                let spans = if tag == 'b' { &mut birth } else { &mut survival }.get_or_insert_with(Vec::new);
                let (first, last) =
                    value.split_once("..").or(value.split_once('-')).unwrap_or((value, value));
                if !value.is_empty() {
                    spans.push(
                        Some([number(first)?, number(last)?])
                            .filter(|it| it[0] <= it[1])
                            .ok_or_else(|| faulty(part))?,
                    );
                }
            }
            _ => return Err(faulty(part)),
        }
    }
    if !(1..=RangeRule::MAX_RANGE).contains(&range) {
        return Err(RuleError::Range(text.to_owned()));
    } else if states > Family::MAX_STATES.into() {
        return Err(RuleError::States(text.to_owned()));
    }
    let (birth, survival) = birth.zip(survival).ok_or_else(|| RuleError::Parts(text.to_owned()))?;
    let most = shape.neighbours(range) + middle;
    if let Some(&[_, count]) = birth.iter().chain(&survival).find(|span| span[1] > most) {
        return Err(RuleError::TooManyNeighbours { rule: text.to_owned(), count, most });
    }
    let others = |[first, last]: [u32; 2]| Some([first.saturating_sub(middle), last.checked_sub(middle)?]);
    let survival = survival.into_iter().filter_map(others).collect();
    Ok(Rule::of_range(RangeRule::new(range, shape, birth, survival), states as u16))
}

/// In the notation that every Golly reads, if that can say it.
pub fn spell(rule: &RangeRule, states: u16) -> String {
    let (range, shape) = (rule.range, SHAPES.iter().find(|it| it.1 == rule.shape).map_or("", |it| it.0));
    if let ([[born, last_born]], [] | [_]) = (&rule.birth[..], &rule.survival[..]) {
        let [stays, last_stays] = rule.survival.first().map_or([0, 0], |span| span.map(|count| count + 1));
        let states = if states > 2 { states } else { 0 };
        return format!("R{range},C{states},M1,S{stays}..{last_stays},B{born}..{last_born},N{shape}");
    }
    let span =
        |&[first, last]: &[u32; 2]| if first == last { first.to_string() } else { format!("{first}-{last}") };
    let [survival, birth] =
        [&rule.survival, &rule.birth].map(|it| Vec::from_iter(it.iter().map(span)).join(","));
    format!("R{range},C{states},S{survival},B{birth},N{shape}")
}
