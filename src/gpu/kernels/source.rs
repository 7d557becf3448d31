//! Assembles the step kernel for a rule, an edge and a shape.

use std::fmt::{self, Write};

use super::shape::{Exchange, Shape};
use crate::gpu::passes::{self, PACKED_ROWS, family_code, longest_pass};
use crate::life::{Circuit, Edge, Family, LogicGate, Neighbourhood, Rule};

/// Everything that is fixed when the step kernel is compiled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kernel {
    pub rule: Rule,
    pub edge: Edge,
    pub shape: Shape,
    /// Whether it keeps ages. If not, it works on packed rows, which only a rule of two states can.
    pub is_aged: bool,
}

impl Kernel {
    /// The same work in the shape that asks least of a driver.
    pub fn simplest(self) -> Self {
        Self { shape: if self.is_aged { Shape::SIMPLEST_AGED } else { Shape::SIMPLEST_PACKED }, ..self }
    }

    pub fn source(self) -> String {
        let (Shape { words, rows, lanes, exchange }, aged) = (self.shape, u32::from(self.is_aged));
        let constants = [
            ("WORDS", words),
            ("OWN_WORDS", words - 1),
            ("TEXELS", words + 1),
            ("PAIRS", words / 2),
            ("ROUNDS", words.ilog2()),
            ("ROWS", rows),
            ("LANES", lanes),
            ("STAGES", longest_pass(self.rule)),
            ("AGED", aged),
            ("AGED_ROWS", aged * rows),
            ("TEXEL_ROWS", if self.is_aged { 1 } else { PACKED_ROWS }),
            ("SHARED_PLANES", 1 + u32::from(self.rule.family == Family::TwoColour)),
            ("FAMILY", family_code(self.rule.family)),
            ("DYING", u32::from(self.rule.family.states()) - 2),
        ];
        let mut text = format!("const WALL = {};\n", self.edge == Edge::Wall);
        for (name, value) in constants {
            let _ = writeln!(text, "const {name} = {value}u;");
        }
        text += include_str!("../../../shaders/rules/adders.wgsl");
        text += &rule_source(self.rule);
        text += include_str!("../../../shaders/strips.wgsl");
        let step = include_str!("../../../shaders/step.wgsl");
        let files: &[&str] = match exchange {
            Exchange::Workgroup => &[include_str!("../../../shaders/exchange/workgroup.wgsl"), step],
            Exchange::Subgroup => &[include_str!("../../../shaders/exchange/subgroup.wgsl"), step],
            Exchange::Stream => &[include_str!("../../../shaders/stream.wgsl")],
        };
        let lines = Vec::from_iter(files.iter().flat_map(|file| file.lines()));
        unroll(&lines, &constants, &mut text);
        passes::assemble(&text)
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let edge = if self.edge == Edge::Wall { "wall" } else { "torus" };
        write!(f, "{} {edge} {} {}", self.rule, if self.is_aged { "aged" } else { "packed" }, self.shape)
    }
}

pub fn rule_source(rule: Rule) -> String {
    if rule.counts_like_life() {
        return include_str!("../../../shaders/rules/life.wgsl").to_owned();
    }
    let counting = match rule.neighbourhood {
        Neighbourhood::Moore if rule.has_shapes() => include_str!("../../../shaders/rules/isotropic.wgsl"),
        Neighbourhood::Moore => include_str!("../../../shaders/rules/moore.wgsl"),
        Neighbourhood::VonNeumann => include_str!("../../../shaders/rules/von_neumann.wgsl"),
        Neighbourhood::Hexagonal => include_str!("../../../shaders/rules/hexagonal.wgsl"),
        Neighbourhood::Triangular => include_str!("../../../shaders/rules/triangular.wgsl"),
    };
    table_function(rule) + counting
}

/// The rule's circuit, as the function `table` that the files in shaders/rules/ call.
fn table_function(rule: Rule) -> String {
    let (circuit, inputs) =
        (Circuit::of(rule), ["odd", "alive", "a.x", "a.y", "a.z", "a.w", "b.x", "b.y", "b.z", "b.w"]);
    let more = if rule.has_shapes() { ", b: vec4<u32>" } else { "" };
    let gates = circuit.gates.iter().map(|gate| match gate {
        LogicGate::Zero => "0u".to_owned(),
        LogicGate::Not(a) => format!("~w{a}"),
        LogicGate::And(a, b) => format!("w{a} & w{b}"),
        LogicGate::Or(a, b) => format!("w{a} | w{b}"),
        LogicGate::Xor(a, b) => format!("w{a} ^ w{b}"),
        LogicGate::AndNot(a, b) => format!("w{a} & ~w{b}"),
        LogicGate::Select(a, b, c) => format!("(w{a} & w{b}) | (~w{a} & w{c})"),
    });
    let mut text = format!("fn table(odd: u32, alive: u32, a: vec4<u32>{more}) -> u32 {{\n");
    for (wire, value) in inputs[..circuit.inputs].iter().map(|&name| name.to_owned()).chain(gates).enumerate()
    {
        let _ = writeln!(text, "    let w{wire} = {value};");
    }
    text + &format!("    return w{};\n}}\n", circuit.output)
}

/// Copies `lines` to `text`, writing out each `for (var i = 0u; i < CONSTANT; i++) { // unrolled`.
///
/// Drivers decide by their own measures whether to unroll, and an array that is indexed by a variable
/// goes to memory. The loop ends at the next line that is indented like its head.
fn unroll(mut lines: &[&str], constants: &[(&str, u32)], text: &mut String) {
    while let Some((line, rest)) = lines.split_first() {
        lines = rest;
        let words: Vec<&str> = line.split([' ', ';']).filter(|word| !word.is_empty()).collect();
        let ["for", "(var", variable, "=", "0u", _, "<", bound, .., "unrolled"] = words[..] else {
            let _ = writeln!(text, "{line}");
            continue;
        };
        let closing = format!("{}}}", &line[..line.len() - line.trim_start().len()]);
        let (body, rest) = rest.split_at(rest.iter().take_while(|line| **line != closing).count());
        lines = &rest[1..];
        for (_, count) in constants.iter().filter(|(name, _)| *name == bound) {
            for value in 0..*count {
                let _ = writeln!(text, "{{ const {variable} = {value}u;");
                unroll(body, constants, text);
                text.push_str("}\n");
            }
        }
    }
}
