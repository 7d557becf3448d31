//! A machine runs only its own instructions. So here objdump reads the code back, and the test plays what it prints.

use std::collections::HashMap;
use std::process::Command;

use super::*;
use crate::life::testing::rule;

/// Each instruction's name and operands, up to the end of the first turn.
fn disassembled(code: &[u8]) -> Vec<(String, Vec<String>)> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, code).unwrap();
    let flags = "-D -b binary -m i386:x86-64 -M intel --no-show-raw-insn".split(' ');
    let text =
        String::from_utf8(Command::new("objdump").args(flags).arg(file.path()).output().unwrap().stdout)
            .unwrap();
    assert!(!text.contains("bad") && text.trim_end().ends_with("ret"), "{text}");
    let instructions = text.lines().filter_map(|line| line.split_once(":\t")?.1.split_once(' '));
    let operand = |text: &str| text.trim().rsplit(' ').next().unwrap().to_owned();
    instructions
        .filter(|(name, _)| name.starts_with('v'))
        .map(|(name, rest)| (name.into(), rest.split(',').map(operand).collect()))
        .collect()
}

fn play(instructions: &[(String, Vec<String>)], mut values: HashMap<String, bool>) -> bool {
    for (name, operands) in instructions {
        let input = |index: usize| values[&operands[index]];
        let result = match name.as_str() {
            "vmovdqu" | "vmovdqu64" => input(1),
            "vpand" => input(1) & input(2),
            "vpandn" => !input(1) & input(2),
            "vpor" => input(1) | input(2),
            "vpxor" => input(1) ^ input(2),
            "vpternlogq" => {
                u8::from_str_radix(&operands[3][2..], 16).unwrap()
                    >> (0..3).fold(0, |row, it| row << 1 | u8::from(input(it)))
                    & 1
                    == 1
            }
            _ => panic!("{name}"),
        };
        values.insert(operands[0].clone(), result);
    }
    values["[rsi+0x0]"]
}

#[test]
fn the_code_for_either_instruction_set_gives_the_rules_verdict_on_every_neighbourhood() {
    let rules = [
        "B36/S23",
        "B/S",
        "B/S012345678",
        "B03/S23",
        "B2/S34H",
        "B13/S012V",
        "B2-a/S12",
        "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e",
        "B2ek3-ajny4ajqr5a/S02ack3ackny4aq5y",
    ];
    for (rule, width) in
        rules.map(rule).into_iter().flat_map(|rule| [(rule, Width::Avx2), (rule, Width::Avx512)])
    {
        let instructions = disassembled(&machine_code(rule, &Circuit::of(rule), width).unwrap().0);
        for case in 0..1024_u16 {
            let cell = |x: i32, y: i32| case >> (3 * y + x + 4) & 1 == 1;
            let mut values = HashMap::from([("[rcx+0x0]".into(), true), ("[rcx+0x40]".into(), case >= 512)]);
            for y in -1..=1 {
                let count = (-1..=1).filter(|&x| cell(x, y)).count();

                let planes =
                    if is_counted(rule) { [count & 1 == 1, count > 1] } else { [cell(-1, y), cell(1, y)] };
                values.insert(["[rax-0x8]", "[rax+0x0]", "[rax+0x8]"][(y + 1) as usize].into(), cell(0, y));
                values.extend((0..2).map(|plane| {
                    (format!("[rdi+{:#x}]", 8 * ((plane * STRIDE + VECTOR_WORDS) as i32 + y)), planes[plane])
                }));
            }
            let around: &[(i32, i32)] = match rule.neighbourhood {
                Neighbourhood::Hexagonal => &[(0, -1), (1, 0), (1, 1), (0, 1), (-1, 0), (-1, -1)],
                Neighbourhood::VonNeumann => &[(0, -1), (1, 0), (0, 1), (-1, 0)],
                _ => &[(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)],
            };
            let neighbours = around.iter().rfold(0, |bits, &(x, y)| bits << 1 | u16::from(cell(x, y)));
            assert_eq!(
                play(&instructions, values),
                rule.lives(cell(0, 0), neighbours, (case / 512).into()),
                "{rule}, {case}"
            );
        }
    }
}
