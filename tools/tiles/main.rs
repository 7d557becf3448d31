//! Finds the tiles of assets/machine/tiles.toml, and prints them. See docs/machines.md.
//!
//! `tiles ROUNDS [NUMBER…]` draws each recipe, or those with these numbers, so many times, or until one works.

mod field;
mod parts;
mod plan;
mod recipes;
mod trial;

use field::Point;
use parts::Catalogue;
use plan::Plan;
use recipes::{RECIPES, Recipe};
use trial::Trial;

fn main() {
    let numbers: Vec<usize> = std::env::args().skip(1).map(|it| it.parse().expect("a number")).collect();
    let (&rounds, chosen) = numbers.split_first().expect("the number of rounds");
    let catalogue = Catalogue::new();
    for (_, recipe) in RECIPES.iter().enumerate().filter(|(it, _)| chosen.is_empty() || chosen.contains(it)) {
        println!("{}", search(&catalogue, recipe, rounds));
    }
}

/// The tile with the fewest cells that is also quick. A delay is to be slow.
fn search(catalogue: &Catalogue, recipe: &Recipe, rounds: usize) -> String {
    let sides =
        Vec::from_iter(recipe.inputs.iter().map(|it| (it + 2) % 4).chain(recipe.outputs.iter().copied()));
    let (trial, mut best, mut least_cost) = (Trial::new(recipe), None, 9999);
    for round in 0_u64.. {
        if let Some(best) = best.take_if(|_| round >= rounds as u64) {
            return best;
        }
        let seed = round.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
        let mut plan = Plan::new(catalogue, seed, &sides, least_cost);
        let inputs = Vec::from_iter(recipe.inputs.iter().map(|&heading| plan.input(heading)));
        let Some(outputs) = (recipe.draw)(&mut plan, &inputs, recipe.outputs) else { continue };
        let length = plan.stretches.iter().map(|it| it.length as usize).sum::<usize>();
        let cost = if recipe.name == "delay" { 9999 - 8 * length } else { length / 4 } + plan.weight();
        let Some((rest, delays)) = (cost < least_cost).then(|| trial.judge(plan.cells())).flatten() else {
            continue;
        };
        // A source starts without gliders, so that an eater can be put in their way.
        let (cells, delays) = if inputs.is_empty() { (plan.cells(), vec![[0, 0]]) } else { (rest, delays) };
        let wires = Vec::from_iter(inputs.iter().map(|it| it.wire).chain(outputs));
        (best, least_cost) = (Some(written(recipe, &plan, &wires, &cells, &delays)), cost);
    }
    unreachable!("the rounds never end")
}

fn written(recipe: &Recipe, plan: &Plan, wires: &[usize], cells: &[Point], delays: &[[i32; 2]]) -> String {
    let pair = |Point(x, y)| [x, y];
    let path = |wire: &usize| {
        let stretches = Vec::from_iter(plan.stretches.iter().filter(|it| it.stream.wire == *wire));
        let end = stretches.last().map(|it| it.from.ahead(it.length).place);
        Vec::from_iter(stretches.iter().map(|it| it.from.place).chain(end).map(pair))
    };
    let Recipe { name, inputs, outputs, .. } = recipe;
    let paths = Vec::from_iter(wires.iter().map(path));
    let place = pair(plan.collisions.last().copied().unwrap_or_default());
    let corner =
        Point(cells.iter().map(|it| it.0).min().unwrap(), cells.iter().map(|it| it.1).min().unwrap());
    format!(
        "[[tile]]\nrole = {name:?}\ninputs = {inputs:?}\noutputs = {outputs:?}\ndelays = {delays:?}\npaths = {paths:?}\n\
         place = {place:?}\ncorner = {:?}\ncells = \"\"\"\n{}\"\"\"\n",
        pair(corner),
        rle(cells, corner)
    )
}

fn rle(cells: &[Point], corner: Point) -> String {
    let (mut signs, mut next) = (Vec::new(), corner);
    for cell in field::Field::of(cells.iter().copied()).cells() {
        let left = if cell.1 > next.1 { corner.0 } else { next.0 };
        signs.extend((next.1..cell.1).map(|_| '$').chain((left..cell.0).map(|_| 'b')).chain(['o']));
        next = cell + Point(1, 0);
    }
    let mut lines = vec![String::new()];
    for run in signs.chunk_by(|a, b| a == b) {
        lines.extend((lines[lines.len() - 1].len() > 100).then(String::new));
        let count = if run.len() > 1 { run.len().to_string() } else { String::new() };
        *lines.last_mut().unwrap() += &format!("{count}{}", run[0]);
    }
    lines.join("\n") + "!"
}
