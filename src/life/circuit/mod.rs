//! A rule as a circuit of bitwise gates, which the shader and the vector engine run.

mod builder;
mod gates;

use self::builder::{Builder, Rows, Wanted};
pub use self::gates::{Circuit, LogicGate};
use super::Rule;

impl Circuit {
    pub fn of(rule: Rule) -> Self {
        Self::with(rule, |is_odd| is_odd)
    }

    /// One that serves only generations like this one, and does not read input 0.
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    pub fn at(rule: Rule, generation: u64) -> Self {
        Self::with(rule, |_| generation)
    }

    /// The order in which the truth table is split matters, so it tries several.
    fn with(rule: Rule, generation: impl Fn(u64) -> u64) -> Self {
        let verdict =
            |row: usize, neighbours: u16| rule.lives(row & 2 != 0, neighbours, generation(row as u64 & 1));
        if rule.has_shapes() {
            return Self::of_shapes(wanted(|row| Some(verdict(row, row as u16 >> 2))));
        }
        let (builder, wanted) = (
            Builder::<1>::new(),
            wanted(|row| {
                // Counts that cannot occur may give anything.
                let neighbours = (row as u32 >> 2).checked_sub(row as u32 >> 1 & 1)?;
                (neighbours <= rule.neighbourhood.count()).then(|| verdict(row, (1 << neighbours) - 1))
            }),
        );
        let others = orders(&[1, 2, 3, 4, 5]).into_iter().skip(1);
        let circuit = |order: Vec<usize>| builder.clone().finish(wanted, &[&[0], &order[..]].concat());
        others.map(circuit).fold(circuit(vec![1, 2, 3, 4, 5]), Self::cheaper)
    }

    /// Most such rules go by the count nearly everywhere, so it also tries to decide on that first.
    fn of_shapes(wanted: Wanted<16>) -> Self {
        let [n, ne, e, se, s, sw, w, nw] = std::array::from_fn(|index| index + 2);
        let (plain, edges_first) = (Builder::new(), [n, e, s, w, ne, se, sw, nw]);
        let mut counting = plain.clone();
        let mut add = |wires: &[usize]| {
            let mut add2 = |a, b| [LogicGate::Xor(a, b), LogicGate::And(a, b)].map(|gate| counting.add(gate));
            let [partial, first] = add2(wires[0], wires[1]);
            let Some(&third) = wires.get(2) else { return [partial, first] };
            let [sum, second] = add2(partial, third);
            [sum, counting.add(LogicGate::Or(first, second))]
        };
        let (over, sides, under) = (add(&[nw, ne, n]), add(&[w, e]), add(&[sw, se, s]));
        let ([ones, carry], [some, first]) =
            (add(&[over[0], under[0], sides[0]]), add(&[over[1], under[1], sides[1]]));
        let [twos, second] = add(&[some, carry]);
        let [fours, eights] = add(&[first, second]);
        let circuit = |builder: &Builder<16>, first: &[usize], then: &[usize]| {
            builder.clone().finish(wanted, &[&[0], first, then].concat())
        };
        let by_count =
            [[eights, fours, twos, ones, 1], [1, eights, fours, twos, ones]].into_iter().flat_map(|first| {
                [edges_first, [n, ne, e, se, s, sw, w, nw], [n, s, e, w, ne, sw, se, nw]]
                    .map(|then| circuit(&counting, &first, &then))
            });
        by_count.fold(circuit(&plain, &[1], &edges_first), Self::cheaper)
    }

    /// By the gates of two inputs that each takes.
    fn cheaper(self, other: Self) -> Self {
        let choices =
            |it: &Self| it.gates.iter().filter(|gate| matches!(gate, LogicGate::Select(..))).count();
        std::cmp::min_by_key(self, other, |it| it.gates.len() + 2 * choices(it))
    }
}

/// `truth` is `None` for a row that cannot occur.
fn wanted<const WORDS: usize>(truth: impl Fn(usize) -> Option<bool>) -> Wanted<WORDS> {
    let [set, clear] = [true, false].map(|value| Rows::of(|row| truth(row) == Some(value)));
    Wanted { set, clear }
}

/// Every order of the wires, the given one first.
fn orders(wires: &[usize]) -> Vec<Vec<usize>> {
    let starting_with = |first: usize| {
        let rest = orders(&[&wires[..first], &wires[first + 1..]].concat());
        rest.into_iter().map(move |rest| [&[wires[first]], &rest[..]].concat())
    };
    if wires.is_empty() { vec![Vec::new()] } else { (0..wires.len()).flat_map(starting_with).collect() }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::life::testing::{any_rule, rule, seeded};

    fn output(circuit: &Circuit, inputs: usize) -> bool {
        let mut wires = Vec::from_iter((0..circuit.inputs).map(|bit| inputs >> bit & 1 == 1));
        for &gate in &circuit.gates {
            wires.push(match gate {
                LogicGate::Zero => false,
                LogicGate::Not(a) => !wires[a],
                LogicGate::And(a, b) => wires[a] & wires[b],
                LogicGate::Or(a, b) => wires[a] | wires[b],
                LogicGate::Xor(a, b) => wires[a] ^ wires[b],
                LogicGate::AndNot(a, b) => wires[a] & !wires[b],
                LogicGate::Select(a, b, c) => wires[if wires[a] { b } else { c }],
            });
        }
        wires[circuit.output]
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn a_circuit_gives_its_rules_verdict(rule in any_rule(), generation in 0..2u64) {
            let (both, one) = (Circuit::of(rule), Circuit::at(rule, generation));
            for (mask, alive) in rule.masks().flat_map(|mask| [(mask, 0), (mask, 1)]) {
                let around = if rule.has_shapes() { mask.into() } else { mask.count_ones() as usize + alive };
                let (inputs, lives) = (around << 2 | alive << 1, rule.lives(alive == 1, mask, generation));
                prop_assert_eq!(output(&both, inputs | generation as usize), lives);
                prop_assert_eq!([output(&one, inputs), output(&one, inputs | 1)], [lives; 2]);
            }
        }
    }

    #[test]
    fn well_known_rules_take_few_gates() {
        for (text, most) in [("B36/S23", 4), ("B2/S34H", 4), ("B2-a/S12", 40), ("B3/S2-i34q", 50)] {
            assert!(Circuit::of(rule(text)).gates.len() <= most, "{text}");
        }
    }
}
