//! What each tile is made of. Its first input always has heading 0.

use crate::plan::{Plan, Stream, standard};

/// Gives the wire of each output.
type Draw = fn(&mut Plan, &[Stream], &[i32]) -> Option<Vec<usize>>;

pub struct Recipe {
    pub name: &'static str,
    pub inputs: &'static [i32],
    pub outputs: &'static [i32],
    pub logic: fn(bool, bool) -> bool,
    pub draw: Draw,
}

const fn recipe(
    name: &'static str,
    (inputs, outputs): (&'static [i32], &'static [i32]),
    logic: fn(bool, bool) -> bool,
    draw: Draw,
) -> Recipe {
    Recipe { name, inputs, outputs, logic, draw }
}

pub const RECIPES: [Recipe; 19] = [
    recipe("switch", (&[], &[0]), |_, _| true, source),
    recipe("lamp", (&[0], &[]), |_, _| false, |plan, inputs, _| plan.eat(inputs[0], 28).map(|()| vec![])),
    recipe("wire", (&[0], &[1]), |a, _| a, wire),
    recipe("wire", (&[0], &[3]), |a, _| a, wire),
    recipe("wire", (&[0], &[0, 1]), |a, _| a, split),
    recipe("wire", (&[0], &[0, 3]), |a, _| a, split),
    recipe("wire", (&[0], &[1, 3]), |a, _| a, split),
    recipe("delay", (&[0], &[0]), |a, _| a, delay),
    recipe("not", (&[0], &[0]), |a, _| !a, not),
    recipe("not", (&[0], &[1]), |a, _| !a, not),
    recipe("not", (&[0], &[3]), |a, _| !a, not),
    recipe("and", (&[0, 1], &[0]), |a, b| a && b, and),
    recipe("and", (&[0, 3], &[0]), |a, b| a && b, and),
    recipe("and-not", (&[0, 1], &[0]), |a, b| a && !b, and_not),
    recipe("and-not", (&[0, 3], &[0]), |a, b| a && !b, and_not),
    recipe("or", (&[0, 1], &[0]), |a, b| a || b, or),
    recipe("or", (&[0, 3], &[0]), |a, b| a || b, or),
    recipe("xor", (&[0, 1], &[0]), |a, b| a != b, xor),
    recipe("xor", (&[0, 3], &[0]), |a, b| a != b, xor),
];

/// Leads a stream over some reflectors, or none.
fn wander(plan: &mut Plan, stream: Stream, most: i32) -> Option<Stream> {
    (0..plan.random(most + 1)).try_fold(stream, |stream, _| plan.retry(4, |plan| plan.reflect(stream, None)))
}

/// Leads a stream to a port, on its lane and in time.
fn lead_out(plan: &mut Plan, stream: Stream, heading: i32) -> Option<usize> {
    plan.retry(1, |plan| plan.output(stream, heading)).or_else(|| {
        let stream = wander(plan, stream, 3)?;
        let stream = plan.retry(6, |plan| plan.reflect(stream, Some(heading)))?;
        plan.output(stream, heading)
    })
}

fn lead_out_inverse(plan: &mut Plan, stream: Stream, heading: i32) -> Option<usize> {
    let stream = wander(plan, stream, 2)?;
    let aim = (plan.random(2) == 0).then_some(heading);
    let inverse = plan.retry(30, |plan| plan.invert(stream, false, aim))?;
    plan.retry(10, |plan| lead_out(plan, inverse, heading))
}

fn discard(plan: &mut Plan, stream: Stream) -> Option<()> {
    (8..24).find_map(|cells| plan.retry(2, |plan| plan.eat(stream, cells)))
}

fn source(plan: &mut Plan, _: &[Stream], outputs: &[i32]) -> Option<Vec<usize>> {
    // That leaves room for the eater that switches it off.
    let stream = plan.gun(standard(0), -9, false)?;
    Some(vec![plan.output(stream, outputs[0])?])
}

fn wire(plan: &mut Plan, inputs: &[Stream], outputs: &[i32]) -> Option<Vec<usize>> {
    Some(vec![plan.retry(100, |plan| lead_out(plan, inputs[0], outputs[0]))?])
}

fn delay(plan: &mut Plan, inputs: &[Stream], outputs: &[i32]) -> Option<Vec<usize>> {
    let stream = (0..5).try_fold(inputs[0], |stream, _| plan.retry(20, |plan| plan.reflect(stream, None)))?;
    wire(plan, &[stream], outputs)
}

/// The input stops a dense gun, whose gliders would stop two sparse ones by turns.
fn split(plan: &mut Plan, inputs: &[Stream], outputs: &[i32]) -> Option<Vec<usize>> {
    let first = plan.random(2) as usize;
    let (mut wires, rest) = plan.retry(20, |plan| {
        let input = wander(plan, inputs[0], 1)?;
        let dense = plan.retry(5, |plan| plan.invert(input, true, None))?;
        plan.retry(20, |plan| {
            let dense = wander(plan, dense, 1)?;
            let aim = (plan.random(2) == 0).then_some(outputs[first]);
            let [copy, rest] = plan.retry(30, |plan| plan.tap(dense, aim))?;
            Some((vec![plan.retry(10, |plan| lead_out(plan, copy, outputs[first]))?], rest))
        })
    })?;
    wires.insert(1 - first, plan.retry(500, |plan| lead_out_inverse(plan, rest, outputs[1 - first]))?);
    Some(wires)
}

fn not(plan: &mut Plan, inputs: &[Stream], outputs: &[i32]) -> Option<Vec<usize>> {
    Some(vec![plan.retry(20, |plan| lead_out_inverse(plan, inputs[0], outputs[0]))?])
}

/// What is left of `kept` where `other` has no gliders.
fn without(plan: &mut Plan, kept: Stream, other: Stream) -> Option<Stream> {
    let (kept, other) = (wander(plan, kept, 2)?, wander(plan, other, 2)?);
    let [kept, waste] = if kept.is_dense {
        plan.meet(other, kept).map(|[waste, kept]| [kept, waste])?
    } else {
        plan.meet(kept, other)?
    };
    discard(plan, waste).map(|()| kept)
}

fn and_not(plan: &mut Plan, inputs: &[Stream], outputs: &[i32]) -> Option<Vec<usize>> {
    let kept = plan.retry(100, |plan| without(plan, inputs[0], inputs[1]))?;
    wire(plan, &[kept], outputs)
}

fn inverse(plan: &mut Plan, stream: Stream) -> Option<Stream> {
    let (stream, is_dense) = (wander(plan, stream, 1)?, plan.random(4) > 0);
    plan.retry(10, |plan| plan.invert(stream, is_dense, None))
}

fn and(plan: &mut Plan, inputs: &[Stream], outputs: &[i32]) -> Option<Vec<usize>> {
    let inverse = inverse(plan, inputs[1])?;
    and_not(plan, &[inputs[0], inverse], outputs)
}

/// A gun's stream has to pass both inputs, and then stops another gun's.
fn or(plan: &mut Plan, inputs: &[Stream], outputs: &[i32]) -> Option<Vec<usize>> {
    let neither = plan.retry(30, |plan| {
        let first = plan.random(2) as usize;
        let inverse = inverse(plan, inputs[first])?;
        plan.retry(20, |plan| without(plan, inverse, inputs[1 - first]))
    })?;
    Some(vec![plan.retry(200, |plan| lead_out_inverse(plan, neither, outputs[0]))?])
}

/// The inputs destroy each other, and what is left of either counts.
fn xor(plan: &mut Plan, inputs: &[Stream], outputs: &[i32]) -> Option<Vec<usize>> {
    let rests = plan.retry(100, |plan| {
        let (a, b) = (wander(plan, inputs[0], 2)?, wander(plan, inputs[1], 2)?);
        plan.meet(a, b)
    })?;
    plan.retry(3, |plan| or(plan, &rests, outputs))
}
