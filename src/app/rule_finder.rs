//! Finds rules that are worth watching, by trying candidates on a small soup.

use serde::{Deserialize, Serialize};

use crate::cpu::VectorEngine;
use crate::life::{
    Condition, Edge, Engine, Family, Grid, Neighbourhood, RangeRule, RangeShape, Result, Rule, Size, Soup,
    hensel,
};
use crate::nim::Dice;

const SIZE: Size = Size::square(96);
/// The field on which a find is shown.
pub const SHOWN_SIZE: Size = Size::new(320, 180);
const GENERATIONS: u64 = 120;
const MOST_CANDIDATES: u32 = 600;
const DENSITIES: [f64; 3] = [0.2, 0.35, 0.5];
/// The shares of the field between which a soup has neither died nor filled it.
const LIVELY: std::ops::Range<f64> = 0.005..0.4;
/// Of a rule with a long range, whose shapes are solid, and of one with cells that only fade.
const MOST_IN_USE: f64 = 0.75;
/// A fuller field of single cells is only noise.
const MOST_IN_TWO_STATES: f64 = 0.17;
/// Whatever stands still, or has a period of 2, 3 or 4, is the same again after this many.
const COMMON_PERIOD: u64 = 12;

/// A rule, and the density of the soups that it did well on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FoundRule {
    pub rule: Rule,
    pub density: f64,
}

/// A rule of any kind, or one that differs from `like` in one point. A table has no such neighbours.
pub fn find(like: Option<Rule>, seed: u64) -> Option<FoundRule> {
    let mut dice = Dice::new(seed);
    // The kind is drawn once, or the one with the most lively rules would nearly always win.
    let kind = dice.below(4);
    (0..MOST_CANDIDATES).find_map(|_| {
        let candidate = match like {
            Some(rule) => varied(rule, &mut dice)?,
            None => fresh(kind, &mut dice),
        };
        // By way of the text, which refuses what cannot run.
        let found = FoundRule { rule: candidate.to_string().parse().ok()?, density: dice.pick(&DENSITIES)? };
        (Some(found.rule) != like && is_lively(found, dice.roll()) == Ok(true)).then_some(found)
    })
}

fn fresh(kind: usize, dice: &mut Dice) -> Rule {
    let mut counts =
        |least: u32| Condition::Counts((dice.roll() & dice.roll()) as u16 & 0x1ff & u16::MAX << least);
    let plain = Rule { birth: counts(2), survival: counts(0), ..Rule::LIFE };
    match kind {
        0 => plain,
        1 => Rule { family: Family::Generations(dice.within(&(3..=24)) as u16), ..plain },
        2 => (0..6).fold(Rule::LIFE, |rule, _| flipped(rule, true, dice)),
        _ => {
            let (range, shape) =
                (dice.within(&(3..=7)) as u32, [RangeShape::Square, RangeShape::Circle][dice.below(2)]);
            let mut share = |percent| dice.within(&percent) as u32 * shape.neighbours(range) / 100;
            let (born, stays) = (share(22..=34), share(20..=36));
            let [birth, survival] =
                [[born, born + share(5..=14)], [stays, stays + share(12..=26)]].map(|span| vec![span]);
            Rule::of_range(RangeRule::new(range, shape, birth, survival), [2, 2, 4, 16][dice.below(4)])
        }
    }
}

fn varied(rule: Rule, dice: &mut Dice) -> Option<Rule> {
    let states = rule.family.states();
    let Some(RangeRule { range, shape, mut birth, mut survival }) = rule.range().cloned() else {
        let family = if rule.family == Family::TwoColour { Family::TwoState } else { rule.family };
        return rule.table().is_none().then(|| match dice.below(4) {
            0 if states > 3 => {
                Rule { family: Family::Generations(dice.within(&(3..=2 * u64::from(states))) as u16), ..rule }
            }
            way => flipped(Rule { family, ..rule }, way > 1, dice),
        });
    };
    let (most, spans) =
        (u64::from(shape.neighbours(range) / 40).max(1), birth.iter_mut().chain(&mut survival));
    spans.flatten().for_each(|count| {
        *count = (*count + dice.within(&(0..=2 * most)) as u32).saturating_sub(most as u32)
    });
    // A longer range does not fit the trial's field.
    (range <= 20).then(|| Rule::of_range(RangeRule::new(range, shape, birth, survival), states))
}

/// With one count of the birth or the survival the other way round, or only one of that count's letters.
fn flipped(mut rule: Rule, by_letter: bool, dice: &mut Dice) -> Rule {
    let (around, is_birth) = (rule.neighbourhood, dice.below(2) == 0);
    let count = dice.within(&(u64::from(is_birth)..=around.count().into())) as u32;
    let letter =
        dice.pick(&Vec::from_iter(hensel::letters(around, count).map(|it| it.0))).filter(|_| by_letter);
    let condition = if is_birth { &mut rule.birth } else { &mut rule.survival };
    *condition = match (*condition, around) {
        (Condition::Counts(counts), Neighbourhood::Triangular) => Condition::Counts(counts ^ 1 << count),
        (old, _) => hensel::switched(old, around, count, letter),
    };
    rule
}

/// Whether a soup neither dies nor fills the field, and still changes at the end.
fn is_lively(FoundRule { rule, density }: FoundRule, seed: u64) -> Result<bool> {
    let mut engine = VectorEngine::without_ages(Grid::new(SIZE, Edge::Torus), rule)?;
    engine.fill(Soup::new(density, seed), SIZE)?;
    engine.advance(GENERATIONS)?;
    let cells = engine.cells()?;
    engine.advance(COMMON_PERIOD)?;
    let share = |population: u128| population as f64 / SIZE.cells() as f64;
    let (alive, used) =
        (share(cells.with_states(|state| (state == 1).into()).population()), share(cells.population()));
    let most = if rule.range().is_some() || rule.family != Family::TwoState {
        MOST_IN_USE
    } else {
        MOST_IN_TWO_STATES
    };
    Ok(LIVELY.contains(&alive) && used < most && engine.cells()? != cells)
}

#[test]
fn what_is_found_lives_on_in_a_larger_field_and_leaves_room() {
    let size = Size::square(128);
    for (like, seed) in
        [None, None, None, None, Some(Rule::LIFE), "bosco".parse().ok(), "345/2/4".parse().ok()]
            .into_iter()
            .zip(1..)
    {
        let FoundRule { rule, density } = find(like, seed).unwrap();
        let mut engine = VectorEngine::without_ages(Grid::new(size, Edge::Torus), rule).unwrap();
        engine.fill(Soup::new(density, 99), size).and_then(|()| engine.advance(100)).unwrap();
        assert!((1..size.cells() * 9 / 10).contains(&(engine.count().unwrap().population as u64)), "{rule}");
        assert!(like.is_none_or(|like| like != rule && like.reach() == rule.reach()), "{rule}");
    }
    assert_eq!(find(Some(Rule::wireworld()), 1), None);
}
