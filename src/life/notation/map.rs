//! Rules that name the outcome of every neighbourhood: `MAP` with a bit for each, and Wolfram's numbers.

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};

use super::{RuleError, parse};
use crate::life::{Condition, Family, Neighbourhood, Rule};

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new()
        .with_encode_padding(false)
        .with_decode_allow_trailing_bits(true)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent),
);
/// Each with the number of characters that its bits take.
const LENGTHS: [(Neighbourhood, usize); 3] =
    [(Neighbourhood::Moore, 86), (Neighbourhood::Hexagonal, 22), (Neighbourhood::VonNeumann, 6)];

/// The number of a neighbourhood's bit: its cells in reading order are the binary digits, the highest first.
fn index(neighbourhood: Neighbourhood, alive: bool, neighbours: u16) -> usize {
    let around = neighbourhood.offsets(true).iter().enumerate();
    let mut cells = Vec::from_iter(around.map(|(bit, &(x, y))| ((y, x), neighbours >> bit & 1 == 1)));
    cells.push(((0, 0), alive));
    cells.sort_unstable();
    cells.into_iter().fold(0, |index, (_, alive)| index << 1 | usize::from(alive))
}

/// `None` if the text is meant as neither.
pub fn parse(text: &str) -> Option<Result<Rule, RuleError>> {
    if let Some(number) =
        text.strip_prefix(['W', 'w']).filter(|it| !it.is_empty() && it.bytes().all(|it| it.is_ascii_digit()))
    {
        let even = number.parse::<u8>().ok().filter(|number| number % 2 == 0);
        return Some(even.map(wolfram).ok_or_else(|| RuleError::Wolfram(text.to_owned())));
    }
    let (tag, rest) = text.split_at_checked(3)?;
    (tag.eq_ignore_ascii_case("map") && rest.len() >= 6).then(|| read(rest, text))
}

fn read(rest: &str, text: &str) -> Result<Rule, RuleError> {
    // The slash before the number of states is a digit of base 64 too.
    let cut = |&(neighbourhood, length): &(Neighbourhood, usize)| {
        let (digits, end) = rest.split_at_checked(length)?;
        let states = match end.trim_start_matches('=') {
            "" => None,
            end => Some(end.strip_prefix('/').filter(|it| it.bytes().all(|it| it.is_ascii_digit()))?),
        };
        Some((neighbourhood, BASE64.decode(digits).ok()?, states))
    };
    let (neighbourhood, bits, states) =
        LENGTHS.iter().find_map(cut).ok_or_else(|| RuleError::Map(text.to_owned()))?;
    let [birth, survival] = [false, true].map(|alive| {
        Condition::of(neighbourhood, |mask| {
            let index = index(neighbourhood, alive, mask);
            bits[index / 8] << (index % 8) >= 0x80
        })
    });
    parse::with_states(Rule { neighbourhood, birth, survival, ..Rule::LIFE }, states, text)
}

/// Each row follows from the one above it, and what lives stays.
fn wolfram(number: u8) -> Rule {
    let above = |mask: u16| index(Neighbourhood::Moore, false, mask) >> 6;
    let birth = Condition::of(Neighbourhood::Moore, |mask| number >> above(mask) & 1 == 1);
    Rule { birth, survival: Condition::Counts(0x1ff), ..Rule::LIFE }
}

/// For a rule that no letters can say.
pub fn spell(rule: Rule) -> String {
    let mut bits = vec![0u8; 1 << (rule.neighbourhood.count() - 2)];
    for (alive, condition) in [(false, rule.birth), (true, rule.survival)] {
        for index in
            rule.masks().filter(|&mask| condition.holds(mask)).map(|it| index(rule.neighbourhood, alive, it))
        {
            bits[index / 8] |= 0x80 >> (index % 8);
        }
    }
    let number = bits.iter().step_by(8).rfold(0, |number, first| number << 1 | first >> 7);
    match rule.family {
        _ if number % 2 == 0 && rule == wolfram(number) => format!("W{number}"),
        Family::Generations(states) => format!("MAP{}/{states}", BASE64.encode(bits)),
        _ => format!("MAP{}", BASE64.encode(bits)),
    }
}
