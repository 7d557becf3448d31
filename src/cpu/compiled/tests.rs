//! A machine runs only its own instructions. So here objdump reads the code back, and the test plays what it prints.

use std::collections::HashMap;
use std::process::Command;

use super::*;
use crate::life::testing::rule;
use crate::nim::Dice;

const RULES: [&str; 12] = [
    "B3/S23",
    "B36/S23",
    "B/S",
    "B/S012345678",
    "B03/S23",
    "B2/S34H",
    "B13/S012V",
    "B2-a/S12",
    "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e",
    "B2ek3-ajny4ajqr5a/S02ack3ackny4aq5y",
    // These copy the northern and the eastern neighbour.
    "MAPAAAAAAAAAAAAAAAAAAAAAP////////////////////8AAAAAAAAAAAAAAAAAAAAA/////////////////////w",
    "MAPAP8A/wD/AP8A/wD/AP8A/wD/AP8A/wD/AP8A/wD/AP8A/wD/AP8A/wD/AP8A/wD/AP8A/wD/AP8A/wD/AP8A/w",
];

/// Each instruction's name and operands, up to the end of the first turn.
fn disassembled(code: &[u8]) -> Vec<(String, Vec<String>)> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, code).unwrap();
    let flags = "-D -b binary -m i386:x86-64 -M intel --no-show-raw-insn".split(' ');
    let text =
        String::from_utf8(Command::new("objdump").args(flags).arg(file.path()).output().unwrap().stdout)
            .unwrap();
    assert!(!text.contains("(bad)") && text.trim_end().ends_with("ret"), "{text}");
    let instructions = text.lines().filter_map(|line| line.split_once(":\t")?.1.split_once(' '));
    let operand = |text: &str| text.trim().rsplit(' ').next().unwrap().replace("[rsi", "[rax");
    instructions
        .filter(|(name, _)| name.starts_with('v'))
        .map(|(name, rest)| (name.into(), rest.split(',').map(operand).collect()))
        .collect()
}

/// Plays the first lane. The results overwrite the cells.
fn play(instructions: &[(String, Vec<String>)], values: &mut HashMap<String, u64>) {
    values.insert("[rcx+0x0]".into(), u64::MAX);
    for (name, operands) in instructions {
        let input = |index: usize| values[&operands[index]];
        let number = |index: usize| u8::from_str_radix(&operands[index][2..], 16).unwrap();
        let result = match name.as_str() {
            "vmovdqu" | "vmovdqu64" => input(1),
            "vpand" | "vpandq" => input(1) & input(2),
            "vpandn" | "vpandnq" => !input(1) & input(2),
            "vpor" | "vporq" => input(1) | input(2),
            "vpxor" | "vpxorq" => input(1) ^ input(2),
            "vpsllq" => input(1) << number(2),
            "vpsrlq" => input(1) >> number(2),
            "vpternlogq" => {
                let literal = |row: u8, it: usize| if row << it & 4 == 0 { !input(it) } else { input(it) };
                let rows = (0..8).filter(|row| number(3) >> row & 1 == 1);
                rows.fold(0, |any, row| any | literal(row, 0) & literal(row, 1) & literal(row, 2))
            }
            _ => panic!("{name}"),
        };
        values.insert(operands[0].clone(), result);
    }
}

fn place(base: &str, word: i64) -> String {
    format!("[{base}{}{:#x}]", if word < 0 { '-' } else { '+' }, 8 * word.abs())
}

/// Has `check` compare the code for each rule, generation and instruction set with the verdict on some cells.
fn each_code(bands: usize, check: impl Fn(Rule, u64, &[(String, Vec<String>)])) {
    for (rule, generation) in RULES.map(rule).into_iter().flat_map(|rule| [(rule, 0), (rule, 1)]) {
        let logic = Logic::new(rule, generation);
        for width in [Width::Avx2, Width::Avx512] {
            check(rule, generation, &disassembled(&machine_code(&logic, width, bands).0));
        }
    }
}

fn verdict(rule: Rule, generation: u64, cell: impl Fn(i64, i64) -> bool) -> bool {
    let around = rule.neighbourhood.offsets(true).iter();
    rule.lives(cell(0, 0), around.rfold(0, |bits, &(x, y)| bits << 1 | u16::from(cell(x, y))), generation)
}

fn word(bit: impl Fn(i64) -> bool) -> u64 {
    (0..64).map(|index| u64::from(bit(index)) << index).sum()
}

#[test]
fn the_code_for_a_column_gives_the_rules_verdict_on_every_neighbourhood() {
    each_code(0, |rule, generation, instructions| {
        for first in (0..512).step_by(64) {
            let cell = |bit: i64, x: i64, y: i64| (first + bit) >> (3 * y + x + 4) & 1 == 1;
            let mut values = HashMap::new();
            for y in -1..=1 {
                let [west, centre, east] = [-1, 0, 1].map(|x| word(|bit| cell(bit, x, y)));
                let planes =
                    if is_counted(rule) { crate::cpu::add3(west, centre, east) } else { [west, east] };
                values.insert(place("rax", y), centre);
                values.extend(
                    (0..2).map(|it| (place("rdi", (it * PLANE_WORDS + VECTOR_ROWS) as i64 + y), planes[it])),
                );
            }
            play(instructions, &mut values);
            let expected = word(|bit| verdict(rule, generation, |x, y| cell(bit, x, y)));
            assert_eq!(values["[rax+0x0]"], expected, "{rule}, {first}");
        }
    });
}

#[test]
fn the_code_for_bands_gives_the_rules_verdict_in_place() {
    for bands in [2, 3, MOST_BANDS as i64] {
        each_code(bands as usize, |rule, generation, instructions| {
            let mut dice = Dice::new(7);
            for _ in 0..8 {
                let cells = Vec::from_iter((0..3 * 64 * bands).map(|_| dice.below(2) == 1));
                let cell = |x: i64, y: i64| cells[(3 * y + x) as usize];
                let at = |band: i64, x: i64| place("rax", band * BAND_WORDS as i64 + x);
                let places = (0..bands).flat_map(|band| (0..3).map(move |x| (band, x)));
                let mut values = HashMap::from_iter(
                    places.map(|(band, x)| (at(band, x), word(|bit| cell(x, band + bit * bands)))),
                );
                play(instructions, &mut values);
                for y in 1..64 * bands - 1 {
                    let found = values[&at(y % bands, 0)] >> (y / bands) & 1 == 1;
                    assert_eq!(
                        found,
                        verdict(rule, generation, |x, down| cell(1 + x, y + down)),
                        "{rule}, row {y} of {bands} bands"
                    );
                }
            }
        });
    }
}
